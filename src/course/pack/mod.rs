//! Packs on disk: finding and reading one, writing a new one, and verifying it.

mod desktop;
mod template;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Workspace;
use super::files::{read_script, read_text};
use super::watch::Watch;
use crate::games::answers::model_answer;
use crate::games::pack::{Pack, PackSources, fault};
use crate::games::{self, AnyGame};
use crate::process::OneCore;
use crate::sandbox::limits::FILE_BYTES;
use crate::text::{Invalid, cannot_read, invalid, shortened, shown};
use desktop::Desktop;
pub use template::write_new;
pub use verify::{Survivor, Verification, verify};

pub const MANIFEST: &str = "game.toml";
pub const REFERENCE: &str = "reference.rhai";
const STARTER: &str = "starter.rhai";
const LESSONS: &str = "lessons";
const SEALED: &str = "pack";

/// What a handout and an autograder call a pack's one file.
pub fn sealed_name(game: &AnyGame) -> String {
    format!("{game}.{SEALED}")
}

/// A `GAME` from the command line.
pub fn game(text: &str) -> Result<AnyGame, Invalid> {
    let in_workspace = Workspace::current().map(|workspace| workspace.root.join(format!("{text}.{SEALED}")));
    game_from(Path::new(""), text)
        .or_else(|why| in_workspace.filter(|path| path.is_file()).map_or(Err(why), |path| open(&path)))
}

/// A built-in game by its name, or a pack by its path from `folder`.
pub fn game_from(folder: &Path, text: &str) -> Result<AnyGame, Invalid> {
    let (named, path) = (games::named(text), folder.join(text.replace('\\', "/")));
    if named.as_ref().is_ok_and(|game| game.edition().is_none()) {
        named
    } else if is_pack(&path) {
        open(&path)
    } else if text.contains(['/', '\\', '.']) || (path.is_dir() && !text.is_empty()) {
        Err(invalid!("pack-not-found", path = shown(&path)))
    } else {
        named
    }
}

pub fn is_pack(path: &Path) -> bool {
    let is_sealed = path.extension().is_some_and(|end| end == SEALED);
    path.join(MANIFEST).is_file() || (path.is_file() && (is_sealed || path.ends_with(MANIFEST)))
}

/// Whether a folder of lessons is in a pack, or beside a sealed one.
pub fn holds(lessons: &Path) -> bool {
    let entries = lessons.join("..").read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).any(|path| path.is_file() && is_pack(&path))
}

/// The pack of this name that a folder of lessons is in, or is beside.
pub fn beside(lessons: &Path, name: &str) -> Option<Result<AnyGame, Invalid>> {
    let folder = if lessons.file_name().is_some() { lessons.with_file_name("") } else { lessons.join("..") };
    let path = [folder.join(format!("{name}.{SEALED}")), folder].into_iter().find(|path| is_pack(path))?;
    Some(open(&path).and_then(|_| games::named(name)))
}

/// Reads a pack's folder or its sealed file. From then on it is also known by its name.
pub fn open(path: &Path) -> Result<AnyGame, Invalid> {
    let failed = |path: &Path, why: Invalid| invalid!("load-failed", path = shown(path), why = why);
    let pack = if path.is_file() && !path.ends_with(MANIFEST) {
        Pack::unseal(&read_text(path)?, path.into(), &Desktop).map_err(|why| failed(path, why))?
    } else {
        let folder = if path.is_file() { path.parent().unwrap_or(path) } else { path };
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let sources = PackSources {
            manifest: read_inside(folder, MANIFEST)?,
            reference: read_inside(folder, REFERENCE)?,
            starter: folder.join(STARTER).exists().then(|| read_inside(folder, STARTER)).transpose()?,
            read_art: &|name| read_inside(folder, name),
            model_answer,
        };
        Pack::from_sources(sources, folder.into(), &Desktop).map_err(|why| failed(&folder.join(MANIFEST), why))?
    };
    let game = pack.into_game().map_err(|why| failed(path, why))?;
    games::register(game.clone())?;
    Ok(game)
}

/// A pack may come from a stranger, and its files go into handouts. So no path or link may lead out of it.
fn inside(folder: &Path, path: PathBuf) -> Result<PathBuf, Invalid> {
    let real = |path: &Path| path.canonicalize().map_err(|error| cannot_read(path, &error));
    if real(&path)?.starts_with(real(folder)?) { Ok(path) } else { Err(invalid!("pack-outside", path = shown(&path))) }
}

fn read_inside(folder: &Path, name: &str) -> Result<String, Invalid> {
    let name = name.replace('\\', "/");
    if name.split('/').any(|part| part == "..") || Path::new(&name).has_root() {
        return Err(invalid!("pack-outside", path = shortened(&name)));
    }
    let path = inside(folder, folder.join(name))?;
    if path.metadata().is_ok_and(|found| found.len() > FILE_BYTES as u64) {
        return Err(invalid!("pack-file-too-big", path = shown(&path), limit = FILE_BYTES / 1024));
    }
    Ok(read_script(&path)?.text().into())
}

/// The folder of a pack's own lessons, if it has any.
pub fn lessons(game: &AnyGame) -> Result<Option<PathBuf>, Invalid> {
    let Some(folder) = game.edition().map(|edition| &edition.pack.path) else { return Ok(None) };
    let mut has_lesson = false;
    for entry in walkdir::WalkDir::new(folder.join(LESSONS)).max_depth(2).follow_links(true).into_iter().flatten() {
        has_lesson |= inside(folder, entry.into_path())?.extension().is_some_and(|end| end == "toml");
    }
    Ok(has_lesson.then(|| folder.join(LESSONS)))
}

/// Calls `saved` from another thread each time that the author saves the pack, for as long as `owner` lives.
pub fn follow<T: Send + Sync + 'static>(game: &AnyGame, owner: &Arc<T>, saved: fn(&T, Result<AnyGame, Invalid>)) {
    let Some(pack) = game.edition().map(|edition| Arc::clone(&edition.pack)).filter(|pack| !pack.is_sealed()) else {
        return;
    };
    let (owner, settings, folder) = (Arc::downgrade(owner), game.house().settings(), pack.path.clone());
    std::thread::spawn(move || {
        let read = move || [MANIFEST, REFERENCE, STARTER].map(|name| read_inside(&folder, name).ok());
        let is_gone = |[manifest, reference, _]: &[Option<String>; 3]| {
            [manifest, reference].iter().any(|text| text.as_ref().is_none_or(|text| text.trim().is_empty()))
        };
        let (mut watch, mut is_first) = (Watch::new(&pack.path, read, is_gone), true);
        while let (files, Some(owner)) = (watch.poll(), owner.upgrade()) {
            if files.is_none() {
                continue;
            }
            let reopened = reopen(&pack.path, &settings);
            let is_the_same =
                reopened.as_ref().is_ok_and(|game| game.edition().is_some_and(|it| it.pack.digest() == pack.digest()));
            if !(std::mem::take(&mut is_first) && is_the_same) {
                saved(&owner, reopened);
            }
        }
    });
}

/// Under the same house rules if it still has them, and only if its reference loads.
fn reopen(folder: &Path, settings: &[String]) -> Result<AnyGame, Invalid> {
    let game = open(folder)?;
    let game = game.under_settings(settings).unwrap_or(game);
    if let Some(reference) = game.edition().and_then(|edition| edition.reference_source()) {
        game.load(&OneCore, &reference).map_err(|error| fault(error, None))?;
    }
    Ok(game)
}
