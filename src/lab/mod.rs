//! A lab: one machine serves the site, keeps each student's work, and shows the instructor how the class is doing.
//!
//! Nothing that a student's machine reports is trusted with a mark. It is only shown.

mod class;
pub mod client;
mod desk;
mod http;
mod limits;
pub mod link;
mod orders;
mod protocol;
mod roll;
mod routes;
mod session;

use std::collections::HashMap;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::course::site::{self, SiteAssignment};
use crate::grade::lab_folder::Enrolment;
use crate::net::socket::listen;
use crate::text::{Invalid, Language, invalid};
use http::StaticFile;
use roll::Roll;
use session::LabSession;

pub struct LabPlan<'a> {
    pub out: &'a Path,
    pub address: &'a str,
    pub assignment: Option<&'a Path>,
    pub roster: Option<&'a Path>,
    pub is_timed: bool,
}

pub struct Lab {
    pub address: SocketAddr,
    /// The name in `--bind`, by which it may also be asked for.
    host: String,
    assignment: Option<SiteAssignment>,
    /// All that is served without a token, by its path.
    site: HashMap<String, StaticFile>,
    /// Each `course.json`, by its language and its variant.
    courses: HashMap<(&'static str, String), StaticFile>,
    session: Mutex<LabSession>,
    roll: Roll,
}

/// A request that panics leaves nothing half done that the next would trip over.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// In seconds. Unlike an `Instant`, it outlasts a restart.
fn now() -> u64 {
    seconds(SystemTime::now())
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// Letters and digits that are hard to mistake for one another, five bits each.
fn secret(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("every system that we run on has random numbers");
    bytes.into_iter().map(|byte| char::from(b"abcdefghijkmnpqrstuvwxyz23456789"[usize::from(byte % 32)])).collect()
}

/// It takes as long wherever the two differ.
fn is_same_secret(given: &str, own: &str) -> bool {
    crate::text::digest(given.as_bytes()) == crate::text::digest(own.as_bytes())
}

fn courses(assignment: Option<&SiteAssignment>) -> Result<HashMap<(&'static str, String), StaticFile>, Invalid> {
    let mut courses = HashMap::new();
    for language in Language::ALL {
        let variants = match assignment {
            Some(assignment) => language.during(|| assignment.current()).all_variants().iter().map(Some).collect(),
            None => vec![None],
        };
        for variant in variants {
            let (_, data) = language.during(|| site::course_and_data(variant))?;
            let values = variant.map(|variant| variant.varied_values()).unwrap_or_default();
            courses.insert((language.tag(), values), StaticFile::new("course.json", data));
        }
    }
    Ok(courses)
}

impl Lab {
    /// Whatever can be wrong with the plan is found here. Nobody is answered until [`Lab::serve`].
    pub fn open(plan: &LabPlan) -> Result<(Self, TcpListener), Invalid> {
        let mut assignment = plan.assignment.map(SiteAssignment::read).transpose()?;
        let roster = Enrolment::listed(plan.roster, assignment.as_ref().map(SiteAssignment::current))?;
        if let Some(path) = plan.roster.filter(|_| !(1..=limits::STUDENTS).contains(&roster.len())) {
            return Err(invalid!("handouts-bad-roster", path = crate::text::shown(path), limit = limits::STUDENTS));
        }
        site::application_files()?;
        let (address, listener) = listen(plan.address)?;
        let session = LabSession::open(plan.out, assignment.as_ref().map(SiteAssignment::current), plan.is_timed)?;
        if session.is_timed() {
            assignment = assignment.map(SiteAssignment::without_solutions);
        }
        let mut files = site::files(assignment.as_ref(), true)?;
        files.insert("lab/index.html".into(), class::shell().into());
        let lab = Self {
            address,
            host: plan.address.rsplit_once(':').map_or("", |(host, _)| host).to_lowercase(),
            site: files.into_iter().map(|(path, bytes)| (path.clone(), StaticFile::new(&path, bytes))).collect(),
            roll: Roll::open(plan.out, roster)?,
            session: session.into(),
            courses: courses(assignment.as_ref())?,
            assignment,
        };
        Ok((lab, listener))
    }

    /// It opens the instructor's page.
    pub fn key(&self) -> String {
        locked(&self.session).key().into()
    }

    pub fn is_timed(&self) -> bool {
        locked(&self.session).is_timed()
    }
}
