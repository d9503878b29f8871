//! Keeps a lab up to date while the window is open.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::client::Attendance;
use super::locked;
use super::protocol::{ReportedStanding, SyncReply, SyncRequest};
use crate::check::Report;
use crate::course::Workspace;
use crate::text::{Invalid, harmless, tr};

/// Between two looks for a saved file.
const LOOK: Duration = Duration::from_millis(700);
const HEARTBEAT: Duration = Duration::from_secs(5);

/// What the window and the thread that talks to the lab tell each other.
#[derive(Default)]
pub struct LabLink {
    pub trouble: Option<String>,
    pub place_in_queue: Option<usize>,
    /// Until the lab has heard it.
    pub wants_help: Option<bool>,
    standing: Option<ReportedStanding>,
    has_news: bool,
}

impl LabLink {
    /// Its thread runs for as long as the link lives, and calls `changed` at any news for the window.
    pub fn open(
        mut attendance: Attendance,
        workspace: Workspace,
        changed: impl Fn() + Send + 'static,
    ) -> Arc<Mutex<Self>> {
        let link = Arc::<Mutex<Self>>::default();
        let weak = Arc::downgrade(&link);
        std::thread::spawn(move || {
            let (mut next_heartbeat, mut sent) = (Instant::now(), Vec::new());
            while let Some(link) = weak.upgrade() {
                let unconfirmed = attendance.unconfirmed(&workspace);
                let has_saved = !unconfirmed.is_empty() && unconfirmed != sent;
                let request = locked(&link).request(has_saved || Instant::now() >= next_heartbeat);
                if let Some(request) = request {
                    let wanted_help = request.wants_help;
                    let reply = attendance.sync(&workspace, request);
                    (next_heartbeat, sent) = (Instant::now() + HEARTBEAT, unconfirmed);
                    if locked(&link).take(reply, wanted_help) {
                        changed();
                    }
                }
                drop(link);
                std::thread::sleep(LOOK);
            }
        });
        link
    }

    pub fn broken(why: &Invalid) -> Self {
        Self { trouble: Some(tr!("lab-not-sent", why = why)), ..Self::default() }
    }

    /// With no report, the script does not load.
    pub fn checked(&mut self, game: &str, lesson: &str, report: Option<&Report>) {
        let rules = report.and_then(|report| serde_json::from_value(report.to_json()["rules"].take()).ok());
        self.standing =
            Some(ReportedStanding { game: game.into(), lesson: lesson.into(), rules: rules.unwrap_or_default() });
        self.has_news = true;
    }

    /// `None` if none is due and there is nothing to tell.
    fn request(&mut self, is_due: bool) -> Option<SyncRequest> {
        if !is_due && !self.has_news && self.wants_help.is_none() {
            return None;
        }
        self.has_news = false;
        Some(SyncRequest { standing: self.standing.clone(), wants_help: self.wants_help, ..SyncRequest::default() })
    }

    /// Returns whether the window has something new to show.
    fn take(&mut self, reply: Result<SyncReply, Invalid>, wanted_help: Option<bool>) -> bool {
        let before = (self.trouble.clone(), self.place_in_queue);
        match reply {
            Ok(reply) => {
                // The button may have been pressed again meanwhile.
                if self.wants_help == wanted_help {
                    self.wants_help = None;
                }
                self.trouble = reply.trouble.map(|trouble| harmless(&trouble));
                self.place_in_queue = reply.place_in_queue;
            }
            Err(why) => self.trouble = Some(tr!("lab-not-sent", why = why)),
        }
        before != (self.trouble.clone(), self.place_in_queue)
    }
}
