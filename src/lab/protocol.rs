//! What a student's machine and the lab say to each other, as JSON. `packaging/web/lab/` speaks it too.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct JoinRequest {
    /// With a roster, one of its labels.
    pub name: String,
    /// Needed if the name is taken.
    #[serde(default)]
    pub code: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub name: String,
    /// For joining again at another desk.
    pub code: String,
    /// It goes with each later request.
    pub token: String,
    /// Of this student in this lab.
    pub owner: String,
}

/// It is sent at each change, and every few seconds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SyncRequest {
    pub saves: Vec<FileSave>,
    /// The checksum of each file as the lab last confirmed or sent it.
    pub known: BTreeMap<String, u32>,
    pub standing: Option<ReportedStanding>,
    /// `None` leaves it as it is.
    pub wants_help: Option<bool>,
}

#[derive(Serialize, Deserialize)]
pub struct FileSave {
    pub path: String,
    pub text: String,
    /// The checksums of the texts that it may replace: the last that was confirmed, and any sent since, which may
    /// have arrived unconfirmed. Any other text was written at another desk.
    pub after: Vec<u32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SyncReply {
    /// The paths of the saves that are on the disk.
    pub kept: Vec<String>,
    /// Those that the lab has in another version than the student's machine knows.
    pub files: BTreeMap<String, String>,
    /// Why some save is not kept, or that handing in is closed.
    pub trouble: Option<String>,
    /// From 1, while they wait for help.
    pub place_in_queue: Option<usize>,
}

/// The last check, by the student's own machine.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ReportedStanding {
    pub game: String,
    pub lesson: String,
    /// As in `rulelab check --json`. There are none if the script does not load.
    pub rules: Vec<ReportedRule>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReportedRule {
    pub id: String,
    pub status: String,
    pub counterexample: Option<ReportedCase>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ReportedCase {
    pub position: String,
    #[serde(rename = "move")]
    pub action: Option<String>,
    pub message: String,
}

/// FNV-1a. It only tells versions apart, and a page on plain HTTP has no SHA-256.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Whether a lab keeps the file with this path in a workspace.
pub fn is_kept(path: &str) -> bool {
    const RESERVED: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_plain = |name: &str| {
        let is_letter = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_".contains(c);
        let is_device = name.chars().count() <= 4 && RESERVED.contains(&name.trim_end_matches(char::is_numeric));
        (1..=100).contains(&name.len()) && name.chars().all(is_letter) && !is_device
    };
    match path.rsplit_once('/') {
        Some(("rules" | "bots" | "tests" | "backups" | ".rulelab/passed", file)) => {
            file.strip_suffix(".rhai").is_some_and(is_plain)
        }
        Some((".rulelab", "progress.toml")) => true,
        Some((folder, "reference.rhai" | "game.toml")) => folder.strip_suffix("-variant").is_some_and(is_plain),
        _ => false,
    }
}
