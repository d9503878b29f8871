//! What one student or group handed in.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::student::Student;
use crate::text::{Invalid, invalid, shortened};

#[derive(Clone, Serialize, Deserialize)]
pub struct Work {
    /// Whose it is, as the download has it. That may be a group.
    pub student: Student,
    /// What its file was called, where that was more than the name: `jungle - Ana Souza`.
    #[serde(default)]
    pub alias: Option<String>,
    /// The platform says so, whether or not it gives a time.
    pub is_late: bool,
    pub has_namesake: bool,
    /// It was graded apart from the class's download, and stands in for what that has.
    pub is_mailed: bool,
    /// For a mailed one, the hash of the script in the download.
    #[serde(default)]
    pub replaces: Option<String>,
    pub script: Option<HandedScript>,
    /// Only where their strength counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tests: Option<HandedScript>,
    /// The scripts that were passed over, the likeliest first.
    #[serde(default)]
    pub spares: Vec<HandedScript>,
    /// The names of those that differ from it or, if there is no script, of the files that were there.
    pub others: Vec<String>,
    /// A sentence for each file that was not opened.
    pub refusals: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct HandedScript {
    pub file: String,
    pub hash: String,
    pub has_odd_name: bool,
    /// It is empty, or the starter.
    pub is_unchanged: bool,
    pub text: String,
    /// When it was handed in, where the download tells.
    #[serde(default)]
    pub time: Option<DateTime>,
}

impl Work {
    /// Files that are named beside the script.
    pub const NAMED: usize = 5;

    pub fn empty(student: Student) -> Self {
        Self {
            student,
            alias: None,
            is_late: false,
            has_namesake: false,
            is_mailed: false,
            replaces: None,
            script: None,
            tests: None,
            spares: Vec::new(),
            others: Vec::new(),
            refusals: Vec::new(),
        }
    }

    pub fn hash(&self) -> Option<&str> {
        self.script.as_ref().map(|script| script.hash.as_str())
    }

    /// Makes this one the script, and the one before a spare.
    pub fn choose(&mut self, chosen: HandedScript) {
        self.spares.retain(|spare| spare.file != chosen.file);
        self.spares.splice(..0, self.script.take().filter(|before| before.file != chosen.file));
        let others = self.spares.iter().filter(|spare| spare.text != chosen.text);
        self.others = others.map(|other| other.file.clone()).take(Self::NAMED).collect();
        self.script = Some(chosen);
    }

    /// Chooses the script whose path ends as the instructor wrote it.
    pub fn choose_named(&mut self, name: &str) -> Result<(), Invalid> {
        let wanted = name.replace('\\', "/").to_lowercase();
        let all: Vec<&HandedScript> = self.script.iter().chain(&self.spares).collect();
        // A flat download puts the student's name before the file's.
        let ends_so = |script: &HandedScript, separators: &[char]| {
            let path = script.file.to_lowercase();
            path.strip_suffix(&wanted).is_some_and(|before| before.is_empty() || before.ends_with(separators))
        };
        let matching =
            |separators: &[char]| all.iter().copied().filter(|script| ends_so(script, separators)).collect::<Vec<_>>();
        let found = [matching(&['/']), matching(&['_', ' '])].into_iter().find(|found| !found.is_empty());
        match found.as_deref() {
            Some([first, rest @ ..]) if rest.iter().all(|other| other.text == first.text) => {
                self.choose((*first).clone());
                Ok(())
            }
            _ => {
                let files: Vec<&str> = all.iter().map(|script| script.file.as_str()).take(2 * Self::NAMED).collect();
                Err(invalid!(
                    "corrections-bad-file",
                    name = shortened(name),
                    count = files.len(),
                    files = files.join(", ")
                ))
            }
        }
    }
}
