//! The files of a folder or a zip. Nothing is ever unpacked to disk.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::text::{Invalid, cannot_read, harmless, invalid, shortened, shown};

/// The size of a zip inside a download.
pub const ZIP_BYTES: u64 = 64 << 20;

/// The file that marks a folder of results, and how it starts.
pub const RESULTS: &str = "results.json";
pub const RESULTS_START: &[u8] = br#"{"format":"#;

trait Download: Read + Seek {}
impl<T: Read + Seek> Download for T {}

#[derive(Clone)]
pub struct Entry {
    /// The whole way to it, through any zips.
    pub origin: String,
    /// The part of that way which has not been accounted for yet.
    pub path: Vec<String>,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    Refused(Invalid),
    OnDisk(PathBuf),
    Zipped(Rc<RefCell<ZipArchive<Box<dyn Download>>>>, usize),
}

/// Everything in a folder, apart from what is under `skipped`, or in a zip.
pub fn list(root: &Path, skipped: &Path) -> Result<Vec<Entry>, Invalid> {
    let root = root.canonicalize().map_err(|error| cannot_read(root, &error))?;
    if !root.is_dir() {
        let file = File::open(&root).map_err(|error| cannot_read(&root, &error))?;
        return unzip(BufReader::new(file), "").map_err(|why| invalid!("grade-no-zip", path = shown(&root), why = why));
    }
    let skipped = skipped.canonicalize().unwrap_or_default();
    let is_wanted = |found: &walkdir::DirEntry| found.path() != skipped && found.file_name() != ".git";
    let entry = |found: Result<walkdir::DirEntry, walkdir::Error>| {
        let (path, content) = match found {
            Err(error) => {
                (error.path().unwrap_or(&root).into(), Content::Refused(Invalid::plain(harmless(&error.to_string()))))
            }
            Ok(found) if found.file_type().is_dir() => (found.into_path(), Content::Folder),
            Ok(found) if found.file_type().is_file() => (found.path().into(), Content::OnDisk(found.into_path())),
            Ok(found) => (found.into_path(), Content::Refused(invalid!("refused-link"))),
        };
        Entry::new("", &path.strip_prefix(&root).unwrap_or(&path).to_string_lossy(), content)
    };
    Ok(without_results(WalkDir::new(&root).min_depth(1).into_iter().filter_entry(is_wanted).map(entry).collect()))
}

/// A folder of results holds other students' scripts, and is nobody's submission.
fn without_results(mut entries: Vec<Entry>) -> Vec<Entry> {
    let is_ours = |entry: &&Entry| {
        entry.name() == RESULTS && entry.read(RESULTS_START.len() as u64).is_ok_and(|start| start == RESULTS_START)
    };
    let folders: HashSet<Vec<String>> =
        entries.iter().filter(is_ours).map(|entry| entry.path[..entry.path.len() - 1].to_vec()).collect();
    entries.retain(|entry| (0..=entry.path.len()).all(|depth| !folders.contains(&entry.path[..depth])));
    entries
}

fn unzip(input: impl Download + 'static, origin: &str) -> Result<Vec<Entry>, Invalid> {
    let damaged = |error: zip::result::ZipError| invalid!("refused-damaged", detail = shortened(&error.to_string()));
    let archive = Rc::new(RefCell::new(ZipArchive::new(Box::new(input) as Box<dyn Download>).map_err(damaged)?));
    let listing = archive.borrow();
    if listing.has_duplicate_names() {
        return Err(invalid!("refused-repeats"));
    }
    let entry = |index| {
        let data = listing.by_index_data(index).map_err(damaged)?;
        let content = if data.is_symlink() {
            Content::Refused(invalid!("refused-link"))
        } else if data.is_dir() {
            Content::Folder
        } else if data.encrypted() {
            Content::Refused(invalid!("refused-password"))
        } else {
            Content::Zipped(Rc::clone(&archive), index)
        };
        // Windows zips names in the console's code page and says nothing of it. Brazil's is 850.
        let name = String::from_utf8(data.name_raw().into()).unwrap_or_else(|error| {
            oem_cp::decode_string_complete_table(error.as_bytes(), &oem_cp::code_table::DECODING_TABLE_CP850)
        });
        Ok(Entry::new(origin, &name, content))
    };
    let entries = (0..listing.len()).map(entry).collect::<Result<_, Invalid>>()?;
    drop(listing);
    Ok(without_results(entries))
}

impl Entry {
    fn new(origin: &str, name: &str, content: Content) -> Self {
        let name = harmless(&name.nfc().collect::<String>()).replace('\\', "/");
        let climbs = name.starts_with('/') || name.get(1..3) == Some(":/") || name.split('/').any(|part| part == "..");
        Self {
            origin: format!("{origin}{name}"),
            path: name.split('/').filter(|part| !["", ".", ".."].contains(part)).map(String::from).collect(),
            content: if climbs { Content::Refused(invalid!("refused-climbs")) } else { content },
        }
    }

    /// In lower case.
    pub fn name(&self) -> String {
        self.path.last().map(|name| name.to_lowercase()).unwrap_or_default()
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.name().ends_with(".zip")
    }

    pub fn refusal(&self) -> Option<Invalid> {
        let is_other_archive =
            [".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"].iter().any(|end| self.name().ends_with(end));
        match &self.content {
            Content::Refused(why) => Some(why.clone()),
            _ => (is_other_archive && !self.is_folder()).then(|| invalid!("refused-archive")),
        }
    }

    /// Its first `most` bytes.
    pub fn read(&self, most: u64) -> Result<Vec<u8>, Invalid> {
        let mut bytes = Vec::new();
        let mut read = || -> io::Result<usize> {
            match &self.content {
                Content::Folder | Content::Refused(_) => Ok(0),
                Content::OnDisk(path) => File::open(path)?.take(most).read_to_end(&mut bytes),
                Content::Zipped(archive, index) => {
                    archive.borrow_mut().by_index(*index)?.take(most).read_to_end(&mut bytes)
                }
            }
        };
        read().map_err(|error| invalid!("refused-damaged", detail = shortened(&error.to_string())))?;
        self.refusal().map_or(Ok(bytes), Err)
    }

    /// What is in this zip. Its size comes out of `allowance`.
    pub fn open(&self, allowance: &mut u64) -> Result<Vec<Self>, Invalid> {
        let bytes = self.read(*allowance + 1)?;
        let left = allowance.checked_sub(bytes.len() as u64);
        *allowance = left.unwrap_or(0);
        left.ok_or_else(|| invalid!("refused-large", limit = ZIP_BYTES >> 20))?;
        unzip(Cursor::new(bytes), &format!("{}/", self.origin))
    }
}

/// A zip with no dates in it, so that the same files give the same bytes.
pub fn zipped<Name: ToString>(files: impl IntoIterator<Item = (Name, Vec<u8>)>, is_executable: bool) -> Vec<u8> {
    let options = SimpleFileOptions::default().unix_permissions(if is_executable { 0o755 } else { 0o644 });
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in files {
            zip.start_file(name.to_string(), options)?;
            zip.write_all(&contents)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the names differ, and memory takes any write")
}
