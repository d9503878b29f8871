//! A workspace on the desktop as a desk in a lab. `packaging/web/lab/sync.ts` does the same for a browser.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::desk::kept_files;
use super::limits;
use super::protocol::{FileSave, JoinRequest, SyncReply, SyncRequest, Ticket, checksum};
use super::session::read_versioned;
use crate::course::files::{is_vacant, read_text, write_whole};
use crate::course::{Plan, Workspace, init};
use crate::grade::lab_folder::FORMAT;
use crate::grade::slug;
use crate::study::Storage;
use crate::study::site::SiteCourse;
use crate::text::{Invalid, Language, digest, harmless, invalid, shown, tr};

const FILE: &str = "lab.json";
const PATIENCE: Duration = Duration::from_secs(20);
const WAITING: Duration = Duration::from_secs(2);

/// Of the texts that were sent and never confirmed, so many are remembered.
const UNCONFIRMED: usize = 50;

/// A workspace's `.rulelab/lab.json`.
#[derive(Serialize, Deserialize)]
pub struct Attendance {
    format: u32,
    address: String,
    pub ticket: Ticket,
    /// By path: the checksum that the lab last confirmed, and then those of the texts sent since.
    sums: BTreeMap<String, Vec<u32>>,
}

fn call<T: DeserializeOwned>(
    address: &str,
    path: &str,
    token: &str,
    body: Option<&impl Serialize>,
) -> Result<T, Invalid> {
    // A lab is on the local network, and a proxy or a redirection would take the work elsewhere.
    let settings = ureq::Agent::config_builder()
        .timeout_global(Some(PATIENCE))
        .http_status_as_error(false)
        .proxy(None)
        .max_redirects(0);
    let (agent, url) = (ureq::Agent::from(settings.build()), format!("http://{address}/lab/{path}"));
    let headers = [("authorization", format!("Bearer {token}")), ("accept-language", Language::current().tag().into())];
    let response = match body {
        Some(body) => headers
            .iter()
            .fold(agent.post(url), |request, (name, value)| request.header(*name, value))
            .content_type("application/json")
            .send(serde_json::json!(body).to_string()),
        None => headers.iter().fold(agent.get(url), |request, (name, value)| request.header(*name, value)).call(),
    };
    let read = |mut response: ureq::http::Response<ureq::Body>| {
        response.body_mut().with_config().limit(64 << 20).read_to_vec()
    };
    let reply: Option<serde_json::Value> =
        response.and_then(read).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let reply = reply.ok_or_else(|| invalid!("lab-unreachable", address = harmless(address)))?;
    match reply["error"].as_str() {
        Some(why) => Err(Invalid::plain(harmless(why))),
        None => serde_json::from_value(reply).map_err(|_| invalid!("lab-bad-request")),
    }
}

impl Attendance {
    /// `address` is as the instructor wrote it on the board.
    pub fn join(address: &str, name: &str, code: &str) -> Result<Self, Invalid> {
        let address = address.trim().to_lowercase();
        let address = address.trim_start_matches("http://").split('/').next().unwrap_or_default();
        let address = if address.contains(':') { address.into() } else { format!("{address}:8080") };
        let ticket = call(&address, "join", "", Some(&JoinRequest { name: name.into(), code: code.into() }))?;
        Ok(Self { format: FORMAT, address, ticket, sums: BTreeMap::new() })
    }

    pub fn of(workspace: &Workspace) -> Result<Option<Self>, Invalid> {
        workspace.private(FILE).exists().then(|| read_versioned(&workspace.private(FILE))).transpose()
    }

    /// Each student has one for each lab, beside the folder of the course.
    pub fn usual_folder(&self) -> PathBuf {
        let name = format!("{}-{}", slug(&self.ticket.name), &digest(self.ticket.owner.as_bytes())[..6]);
        Workspace::usual_folder().with_file_name("rulelab-labs").join(name)
    }

    /// Makes the lab's workspace, with whatever work the lab has of this student. It waits for a timed exercise to begin,
    /// for as long as `keeps_waiting`, which is told why.
    pub fn settle(
        mut self,
        root: &Path,
        mut keeps_waiting: impl FnMut(&Invalid) -> bool,
    ) -> Result<Workspace, Invalid> {
        let workspace = Workspace { root: root.into() };
        match Self::of(&workspace)? {
            Some(earlier) if earlier.ticket.owner == self.ticket.owner => self.sums = earlier.sums,
            _ if !is_vacant(root) => {
                return Err(invalid!("lab-workspace-in-use", path = shown(root)));
            }
            _ => {}
        }
        let course: SiteCourse = loop {
            match call(&self.address, "course", &self.ticket.token, None::<&()>) {
                Ok(course) => break course,
                Err(why) if keeps_waiting(&why) => std::thread::sleep(WAITING),
                Err(why) => return Err(why),
            }
        };
        self.save(&workspace)?;
        for (path, text) in &course.workspace {
            // No server may write outside the folder, or give the student's editor a task to run.
            let is_plain = |part| matches!(part, Component::Normal(name) if !name.to_string_lossy().starts_with('.'));
            let is_ours =
                [".toml", ".rhai", ".pack", ".md"].iter().any(|ending| path.ends_with(ending)) && !path.contains(':');
            if is_ours && Path::new(path).components().all(is_plain) && !root.join(path).exists() {
                write_whole(&root.join(path), text)?;
                self.sums.insert(path.clone(), vec![checksum(text)]);
            }
        }
        self.sync(&workspace, SyncRequest::default())?;
        self.save(&workspace)?;
        init(root, Plan::Usual)
    }

    fn save(&self, workspace: &Workspace) -> Result<(), Invalid> {
        write_whole(&workspace.private(FILE), serde_json::json!(self).to_string())
    }

    fn is_confirmed(&self, path: &str, text: &str) -> bool {
        self.sums.get(path).is_some_and(|sums| *sums == [checksum(text)])
    }

    /// As many as one request takes.
    pub(super) fn unconfirmed(&self, workspace: &Workspace) -> Vec<(String, String)> {
        let texts = kept_files(workspace.folder()).filter_map(|(path, place)| Some((path, read_text(&place).ok()?)));
        let mut files: Vec<(String, String)> = texts.filter(|(path, text)| !self.is_confirmed(path, text)).collect();
        files.sort_by_key(|(path, text)| (path.starts_with("backups/"), text.len()));
        let mut bytes = 0;
        files.retain(|(_, text)| {
            bytes += text.len();
            bytes < limits::SYNC_BYTES / 3
        });
        files
    }

    pub(super) fn sync(&mut self, workspace: &Workspace, mut request: SyncRequest) -> Result<SyncReply, Invalid> {
        let before = self.sums.clone();
        for (path, text) in self.unconfirmed(workspace) {
            let sums = self.sums.entry(path.clone()).or_insert_with(|| vec![0]);
            if !sums.contains(&checksum(&text)) {
                sums.drain(1..sums.len().saturating_sub(UNCONFIRMED).max(1));
                sums.push(checksum(&text));
            }
            request.saves.push(FileSave { path, text, after: sums.clone() });
        }
        if self.sums != before {
            self.save(workspace)?;
        }
        request.known = self.sums.iter().filter_map(|(path, sums)| Some((path.clone(), *sums.first()?))).collect();
        let mut reply: SyncReply = call(&self.address, "sync", &self.ticket.token, Some(&request))?;
        for save in request.saves.iter().filter(|save| reply.kept.contains(&save.path)) {
            self.sums.insert(save.path.clone(), vec![checksum(&save.text)]);
        }
        for (path, text) in reply.files.iter().filter(|(path, _)| super::protocol::is_kept(path)) {
            let place = workspace.root.join(path);
            if read_text(&place).is_ok_and(|own| own != *text && !self.is_confirmed(path, &own))
                && path.ends_with(".rhai")
            {
                let copy = workspace.replace(
                    &place,
                    text.as_bytes(),
                    &path.trim_end_matches(".rhai").replace(['/', '.'], "-"),
                )?;
                reply.trouble = copy.map(|copy| tr!("lab-other-desk", path = path, copy = shown(&copy)));
            } else {
                write_whole(&place, text)?;
            }
            self.sums.insert(path.clone(), vec![checksum(text)]);
        }
        if !reply.kept.is_empty() || !reply.files.is_empty() {
            self.save(workspace)?;
        }
        Ok(reply)
    }
}
