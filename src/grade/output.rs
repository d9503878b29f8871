//! The folder of results. All is written aside first, and moved in once it is whole.
//!
//! Only a file that is as we last wrote it is replaced or removed. One that a person has changed is kept.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::entry::{RESULTS, RESULTS_START};
use crate::text::{Invalid, digest, invalid, shown};

pub const GRADES: &str = "grades.csv";
/// A Brazilian Excel splits at semicolons only, and takes `84.6` for text.
pub const BRAZILIAN_GRADES: &str = "notas.csv";
pub const CLASS_PAGE: &str = "index.html";
pub const WORKSHEET: &str = "moodle-worksheet.csv";
pub const FEEDBACK: &str = "moodle-feedback.zip";
pub const GRADEBOOK: &str = "canvas-gradebook.csv";
pub const LABS: &str = "labs";
pub const PAIRS: &str = "similar";
pub const REPORTS: &str = "reports";
const KEPT: &str = "kept";
const UNFINISHED: &str = ".unfinished-";

/// What a person would open or upload.
const MAIN_FILES: [&str; 7] = [GRADES, BRAZILIAN_GRADES, CLASS_PAGE, LABS, WORKSHEET, FEEDBACK, GRADEBOOK];

/// The digests of files, by their paths within the folder.
pub type Written = BTreeMap<String, String>;

pub struct Output {
    folder: PathBuf,
    aside: TempDir,
    pub written: Written,
}

pub struct Published {
    pub files: Vec<&'static str>,
    /// Where the files that a person may have changed now are, and their paths.
    pub kept: Option<(PathBuf, Vec<String>)>,
}

/// The files that a person may have changed, those of ours that are no longer made, and the new ones.
#[derive(Default)]
struct OutputPlan {
    changed: Vec<String>,
    stale: Vec<PathBuf>,
    fresh: Vec<String>,
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Invalid {
    move |error| invalid!("grade-unwritable", path = shown(path), error = error)
}

impl Output {
    /// Refuses a folder in which results would replace someone's files.
    pub fn may_use(folder: &Path, submissions: &Path) -> Result<(), Invalid> {
        let Ok(existing) = folder.canonicalize() else { return Ok(()) };
        let submissions = submissions.canonicalize().unwrap_or_default();
        let names = || MAIN_FILES.into_iter().chain([RESULTS, REPORTS, PAIRS]);
        if submissions == existing || names().any(|name| submissions.starts_with(existing.join(name))) {
            return Err(invalid!("grade-out-is-in"));
        }
        let is_ours = fs::read(folder.join(RESULTS)).is_ok_and(|bytes| bytes.starts_with(RESULTS_START));
        match names().map(|name| folder.join(name)).find(|path| !is_ours && path.exists()) {
            Some(path) => Err(invalid!("grade-out-in-use", path = shown(&path))),
            None => Ok(()),
        }
    }

    pub fn new(folder: &Path) -> Result<Self, Invalid> {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        for entry in folder.read_dir().map_err(unwritable(folder))?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                // A run that was killed left it. If it will not go, it harms nothing.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let aside = TempDir::with_prefix_in(UNFINISHED, folder).map_err(unwritable(folder))?;
        Ok(Self { folder: folder.into(), aside, written: Written::new() })
    }

    pub fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Invalid> {
        let path = self.aside.path().join(name);
        self.written.insert(name.into(), digest(contents.as_ref()));
        make_room(&path).and_then(|()| fs::write(&path, contents)).map_err(unwritable(&self.folder))
    }

    /// `earlier` is what the run before wrote, if that is known. A file of its that this run did not make goes,
    /// since its grades are stale.
    pub fn publish(mut self, results: &str, earlier: Option<&Written>) -> Result<Published, Invalid> {
        self.add(RESULTS, results)?;
        let unrecorded = if earlier.is_none() { self.likely_ours() } else { Written::new() };
        let earlier = earlier.unwrap_or(&unrecorded);
        let OutputPlan { changed, stale, mut fresh } = self.plan(earlier, unrecorded.is_empty())?;
        let kept = (1..).map(|number| self.folder.join(KEPT).join(number.to_string())).find(|path| !path.exists());
        let kept = kept.expect("there are numbers enough");
        // The results come first, since they mark the folder as ours.
        fresh.sort_by_key(|name| name != RESULTS);
        for name in &changed {
            let (place, copy) = (self.folder.join(name), kept.join(name));
            let keep = || if name == RESULTS { fs::copy(&place, &copy).map(drop) } else { fs::rename(&place, &copy) };
            make_room(&copy).and_then(|()| keep()).map_err(unwritable(&place))?;
        }
        for name in &fresh {
            let place = self.folder.join(name);
            make_room(&place)
                .and_then(|()| fs::rename(self.aside.path().join(name), &place))
                .map_err(unwritable(&place))?;
        }
        for place in &stale {
            fs::remove_file(place).map_err(unwritable(place))?;
        }
        for place in stale.into_iter().chain(changed.iter().map(|name| self.folder.join(name))) {
            // Only an empty folder goes.
            let _ = place.ancestors().skip(1).take_while(|folder| *folder != self.folder).try_for_each(fs::remove_dir);
        }
        let is_written = |name: &&str| self.written.keys().any(|path| Path::new(path).starts_with(name));
        let files = MAIN_FILES.into_iter().filter(is_written).collect();
        Ok(Published { files, kept: if changed.is_empty() { None } else { Some((kept, changed)) } })
    }

    /// `has_record` tells whether `earlier` has digests. The results themselves cannot have their own.
    fn plan(&self, earlier: &Written, has_record: bool) -> Result<OutputPlan, Invalid> {
        let mut plan = OutputPlan::default();
        let gone = earlier.keys().filter(|name| !self.written.contains_key(*name) && is_inside(name));
        for name in self.written.keys().chain(gone) {
            let (place, new) = (self.folder.join(name), self.written.get(name));
            let present = fs::read(&place).ok().map(|bytes| digest(&bytes));
            if present.as_ref() == new {
                continue;
            }
            if place.is_file() {
                // Excel locks a file while it is open. Better to hear of that before anything has moved.
                fs::File::options().append(true).open(&place).map_err(unwritable(&place))?;
            }
            let is_as_we_left_it =
                present.is_some() && (present.as_ref() == earlier.get(name) || (name == RESULTS && has_record));
            if place.exists() && !is_as_we_left_it {
                plan.changed.push(name.clone());
            } else if new.is_none() {
                plan.stale.push(place);
            }
            if new.is_some() {
                plan.fresh.push(name.clone());
            }
        }
        Ok(plan)
    }

    /// The files that results of format 1 had. Whether a person has changed them is not known, so none has a digest.
    fn likely_ours(&self) -> Written {
        let mut names = Written::new();
        for entry in
            WalkDir::new(&self.folder).max_depth(4).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            let path = entry.path().strip_prefix(&self.folder).unwrap_or(entry.path());
            let name = path.to_string_lossy().replace('\\', "/");
            let is_ours = match name.split('/').collect::<Vec<_>>()[..] {
                [file] => file == RESULTS || MAIN_FILES.contains(&file),
                [PAIRS, page] => page.trim_end_matches(".html").parse::<u32>().is_ok(),
                [REPORTS, _, CLASS_PAGE] => true,
                [REPORTS, _, "rules", script] => {
                    script.strip_suffix(".rhai").is_some_and(|game| crate::games::named(game).is_ok())
                }
                _ => false,
            };
            if is_ours {
                names.insert(name, String::new());
            }
        }
        names
    }
}

fn make_room(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// A stored path is only ever followed within the folder.
fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)))
}
