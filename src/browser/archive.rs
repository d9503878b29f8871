//! Work that comes from elsewhere: one script, or a workspace's zip, which the page unpacks.

use std::path::Path;

use super::opening::PageSubject;
use crate::sandbox::{Source, limits};
use crate::study::{Keeper, Storage};
use crate::text::{Invalid, invalid, shown, tr};

const MARKER: &str = "rulelab.toml";

/// A browser stores about twice this for a whole site.
const MOST_BYTES: u64 = 2 << 20;

/// Of a zip's entries and their sizes: the scripts, the saved games and the progress. Each comes with its path in the
/// workspace. There are no entries if the page could not read the zip.
pub fn own_files(entries: Option<Vec<(String, u64)>>) -> Result<Vec<(String, String)>, Invalid> {
    let entries = entries.ok_or_else(|| invalid!("site-import-damaged"))?;
    let names: Vec<String> = entries.iter().map(|(name, _)| name.replace('\\', "/")).collect();
    let roots =
        names.iter().filter_map(|name| name.strip_suffix(MARKER)).filter(|root| root.is_empty() || root.ends_with('/'));
    let root = roots.min_by_key(|root| root.len()).ok_or_else(|| invalid!("site-import-no-workspace"))?;

    let (mut files, mut total) = (Vec::new(), 0_u64);
    for ((entry, size), path) in entries.iter().zip(&names) {
        let Some(path) = path.strip_prefix(root) else { continue };
        let is_left_out =
            ["book/", "lessons/", ".rulelab/history/", ".git/"].iter().any(|folder| path.starts_with(folder))
                || path.split('/').any(|part| part == ".." || part.is_empty() || part.starts_with("._"))
                || [MARKER, "assignment.toml"].contains(&path);
        if !is_left_out && [".rhai", ".toml", ".pgn"].iter().any(|ending| path.ends_with(ending)) {
            total = total.saturating_add(*size).saturating_add(path.len() as u64);
            files.push((entry.clone(), path.to_owned()));
        }
    }
    // The copies come first, so that new ones take other names.
    files.sort_by_key(|(_, path)| !path.starts_with("backups/"));
    if total > MOST_BYTES { Err(invalid!("site-import-too-big", limit = MOST_BYTES >> 20)) } else { Ok(files) }
}

/// Whatever it replaces is copied first. Returns what to tell the student.
pub fn take_in(subject: &PageSubject, files: &[(String, Vec<u8>)]) -> Result<String, Invalid> {
    let sources = files.iter().map(|(path, bytes)| readable(path, bytes)).collect::<Result<Vec<_>, _>>()?;
    let mut count = 0;
    for ((path, _), source) in files.iter().zip(sources) {
        let (place, text) = (Path::new(path), source.text());
        // A starter that was never touched must not take the place of work.
        if subject.files.given.get(path).is_some_and(|given| given == text)
            || subject.files.text(place).as_deref() == Some(text)
        {
            continue;
        } else if path.starts_with(".rulelab/") {
            subject.files.write(place, text.as_bytes())?;
        } else {
            subject.files.replace(place, text.as_bytes(), &path.trim_end_matches(".rhai").replace('/', "-"))?;
            count += 1;
        }
    }
    Ok(tr!("site-imported", count = count))
}

/// As the page's own script.
pub fn take_in_script(subject: &PageSubject, name: &str, bytes: &[u8]) -> Result<String, Invalid> {
    Keeper::new(&subject.files, &subject.game).replace(readable(name, bytes)?.text().as_bytes())?;
    Ok(tr!("site-imported", count = 1))
}

fn readable(name: &str, bytes: &[u8]) -> Result<Source, Invalid> {
    let source = Source::from_bytes(bytes);
    if bytes.len() > limits::FILE_BYTES || !source.is_plain_text() {
        return Err(invalid!(
            "site-import-no-script",
            path = shown(Path::new(name)),
            limit = limits::FILE_BYTES / 1024
        ));
    }
    Ok(source)
}
