//! Find the script among all that one student handed in.

use std::cmp::Reverse;

use jiff::civil::DateTime;

use super::entry::{Entry, ZIP_BYTES};
use super::student::Student;
use super::wanted::{Wanted, words};
use super::work::{HandedScript, Work};
use crate::course::Assignment;
use crate::sandbox::{Source, tokens};
use crate::text::{Invalid, digest, invalid, shortened, tr};

/// Zips within zips, for one student.
const ZIP_DEPTH: usize = 3;
const ZIP_ENTRIES: usize = 20_000;

/// Files that are read to see which is the script.
const CANDIDATES: usize = 50;

#[derive(Default)]
pub struct Submission {
    pub files: Vec<Handed>,
    pub is_folder: bool,
    pub is_late: bool,
}

pub struct Handed {
    pub entry: Entry,
    /// Higher for a later upload.
    pub upload: u64,
    pub time: Option<DateTime>,
}

/// What systems, editors and version control leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~']) || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name.to_lowercase().as_str())
}

/// From the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Exact,
    /// `jungle (1).rhai`, `ana_jungle.rhai.txt`.
    OfTheGame,
    OtherScript,
    /// It is a script only if it reads like one.
    Text,
    /// `ludo.rhai` in an assignment on Jungle. It is graded only if the instructor names it.
    OfAnotherGame,
}

/// Words that stand before the number of a version.
pub const VERSION_WORDS: [&str; 3] = ["v", "version", "versao"];

impl Handed {
    fn name(&self, wanted: &Wanted) -> Option<Name> {
        let (name, game) = (self.entry.name(), wanted.stem.as_str());
        let has = |word: &str| words(&name).iter().any(|part| part == word);
        let is_script = name.ends_with(".rhai") || name.ends_with(".rhai.txt");
        // Canvas gives a name that was used before a number, and in the end a UUID.
        let suffix = name.strip_prefix(&format!("{game}-")).and_then(|rest| rest.strip_suffix(".rhai"));
        let is_renumbered =
            self.upload > 0 && suffix.is_some_and(|suffix| suffix.chars().all(|c| c == '-' || c.is_ascii_hexdigit()));
        // A lesson's page is named after its game, and quotes its starter.
        if name.ends_with(".d.rhai") || (name.ends_with(".html") && self.entry.path.iter().any(|part| part == "book")) {
            None
        } else if wanted.is_another_named_in(&name) {
            is_script.then_some(Name::OfAnotherGame)
        } else if name == format!("{game}.rhai") || is_renumbered {
            Some(Name::Exact)
        } else if is_script && name.contains(game) {
            Some(Name::OfTheGame)
        } else if is_script {
            Some(Name::OtherScript)
        } else {
            (has("rhai")
                || wanted.is_named_in(&name)
                || !name.contains('.')
                || name.ends_with(".txt")
                || name.ends_with(".rs"))
            .then_some(Name::Text)
        }
    }

    /// What its path says of how late a version it is: `Version 2/`, `jungle_v3.rhai`, `jungle FINAL.rhai`.
    fn version(&self) -> (Vec<u64>, bool) {
        let words = words(&self.entry.path.join("/"));
        let numbered = words.windows(2).filter(|pair| VERSION_WORDS.contains(&pair[0].as_str()));
        let mut numbers: Vec<u64> = numbered.filter_map(|pair| pair[1].parse().ok()).collect();
        let is_final = self::words(&self.entry.name()).iter().any(|word| word == "final");
        if numbers.is_empty() {
            // A name with no version is the first.
            numbers.push(if is_final { u64::MAX } else { 1 });
        }
        (numbers, is_final)
    }

    /// The one that it is right in, in lower case.
    fn folder(&self) -> String {
        self.entry.path.iter().rev().nth(1).map(|folder| folder.to_lowercase()).unwrap_or_default()
    }

    fn numbers(&self) -> Vec<u64> {
        words(&self.entry.path.join("/")).iter().filter_map(|word| word.parse().ok()).collect()
    }

    fn is_backup(&self) -> bool {
        let path = self.entry.path.join("/");
        words(&path)
            .iter()
            .any(|word| ["backup", "backups", "bak", "old", "antigo", "lessons"].contains(&word.as_str()))
            || path.ends_with('~')
    }
}

struct Unpacked {
    files: Vec<Handed>,
    refusals: Vec<String>,
    bytes_left: u64,
    entries_left: usize,
}

impl Unpacked {
    fn add(&mut self, Handed { entry, upload, time }: Handed, depth: usize) {
        if let Some(why) = entry.refusal() {
            self.refuse(&entry, &why);
        } else if entry.is_folder() || entry.path.iter().any(|name| is_litter(name)) {
            // Neither can be the script.
        } else if !entry.is_zip() {
            self.files.push(Handed { entry, upload, time });
        } else {
            match self.open(&entry, depth) {
                Err(why) => self.refuse(&entry, &why),
                Ok(entries) => {
                    for mut inner in entries {
                        inner.path.splice(..0, entry.path.clone());
                        self.add(Handed { entry: inner, upload, time }, depth + 1);
                    }
                }
            }
        }
    }

    fn open(&mut self, zip: &Entry, depth: usize) -> Result<Vec<Entry>, Invalid> {
        if depth == ZIP_DEPTH {
            return Err(invalid!("refused-deep", limit = ZIP_DEPTH));
        }
        let entries = zip.open(&mut self.bytes_left)?;
        self.entries_left = self
            .entries_left
            .checked_sub(entries.len())
            .ok_or_else(|| invalid!("refused-many", limit = ZIP_ENTRIES))?;
        Ok(entries)
    }

    /// The scripts that may be the wanted one, the likeliest first, and those that are something else.
    fn find(&mut self, files: &[Handed], wanted: &Wanted) -> (Vec<HandedScript>, Vec<HandedScript>) {
        let mut named: Vec<_> = files.iter().filter_map(|file| Some((file.name(wanted)?, file))).collect();
        named.sort_by_cached_key(|(name, file)| {
            let kind =
                (*name == Name::OfAnotherGame, file.is_backup(), Reverse(file.time), (*name).max(Name::OfTheGame));
            let (lateness, depth) = (Reverse(file.version()), file.entry.path.len());
            (kind, lateness, *name, Reverse(file.upload), depth, Reverse(file.numbers()), &file.entry.origin)
        });
        let is_in_its_place =
            named.iter().any(|(name, file)| *name < Name::Text && wanted.is_its_folder(&file.folder()));
        let (mut scripts, mut others) = (Vec::new(), Vec::new());
        for (name, file) in named.into_iter().take(CANDIDATES) {
            match file.entry.read(Source::MOST_BYTES).and_then(|bytes| script(file, &bytes, name, wanted)) {
                Ok(Some(script)) => {
                    let is_elsewhere = wanted.is_another_folder(&file.folder())
                        && (is_in_its_place || wanted.is_variant() || !wanted.has_its_functions(&script.text));
                    let is_another_kind =
                        wanted.has_only_others_functions(&script.text) && !wanted.is_its_folder(&file.folder());
                    if name == Name::OfAnotherGame || is_elsewhere || is_another_kind {
                        others.push(script);
                    } else {
                        scripts.push((file.is_backup(), script));
                    }
                }
                Err(why) if name < Name::Text => self.refuse(&file.entry, &why),
                Ok(None) | Err(_) => {}
            }
        }
        scripts.sort_by_key(|(is_backup, script)| (*is_backup, script.is_unchanged));
        (scripts.into_iter().map(|(_, script)| script).collect(), others)
    }

    fn refuse(&mut self, entry: &Entry, why: &Invalid) {
        self.refusals.push(tr!("refused-file", path = shortened(&entry.origin), why = why));
    }
}

impl Submission {
    pub fn work(mut self, student: Student, assignment: &Assignment) -> Work {
        let mut unpacked =
            Unpacked { files: Vec::new(), refusals: Vec::new(), bytes_left: ZIP_BYTES, entries_left: ZIP_ENTRIES };
        // A folder's order differs between systems.
        self.files.sort_by(|one, other| one.entry.origin.cmp(&other.entry.origin));
        for file in self.files {
            unpacked.add(file, 0);
        }
        let files = std::mem::take(&mut unpacked.files);

        let (scripts, of_other_games) = unpacked.find(&files, &Wanted::script(assignment));
        let tests = assignment.strength.map(|_| unpacked.find(&files, &Wanted::tests(&assignment.game)).0);

        unpacked.refusals.dedup();
        unpacked.refusals.truncate(Work::NAMED);
        let mut work = Work { is_late: self.is_late, refusals: unpacked.refusals, ..Work::empty(student) };
        work.tests =
            tests.into_iter().flatten().find(|tests| Wanted::tests(&assignment.game).has_its_functions(&tests.text));
        work.spares = scripts;
        match work.spares.first().cloned() {
            Some(likeliest) => work.choose(likeliest),
            None => work.others = files.iter().map(|file| file.entry.origin.clone()).take(Work::NAMED).collect(),
        }
        work.spares.extend(of_other_games);
        work
    }
}

fn script(file: &Handed, bytes: &[u8], name: Name, wanted: &Wanted) -> Result<Option<HandedScript>, Invalid> {
    if bytes.len() as u64 == Source::MOST_BYTES {
        return Err(invalid!("refused-script-size", limit = Source::MOST_BYTES / 1024));
    }
    let source = Source::from_bytes(bytes);
    if !source.is_plain_text() {
        return Err(invalid!("refused-not-text"));
    }
    Ok((name != Name::Text || wanted.has_its_functions(source.text())).then(|| HandedScript {
        file: file.entry.origin.clone(),
        hash: format!("sha256:{}", digest(bytes)),
        has_odd_name: name == Name::Text,
        is_unchanged: source.is_blank() || code(source.text()) == code(&wanted.starter),
        text: source.text().into(),
        time: file.time,
    }))
}

/// Without the comments, which come in either language.
fn code(text: &str) -> Vec<&str> {
    tokens(text).iter().map(|token| token.text).collect()
}
