//! The theme file beside a student's scripts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{read_bytes, read_text};
use super::watch::Watch;
use crate::games;
use crate::picture::Theme;
use crate::text::{Invalid, invalid, shown};

const FILE: &str = "theme.toml";

/// Calls `changed` from another thread whenever the theme or a picture beside it is saved, while `owner` lives.
pub fn watch<T: Send + Sync + 'static>(folder: PathBuf, owner: &Arc<T>, changed: fn(&T, Result<Theme, Invalid>)) {
    let owner = Arc::downgrade(owner);
    std::thread::spawn(move || {
        let path = Path::new(".").join(folder).join(FILE);
        let (folder, file) = (path.parent().unwrap_or(&path), path.clone());
        // Pictures are large, so their sizes and dates stand for them.
        let stamps = move || {
            let text = read_text(&file).ok()?;
            let stamp = |name: &str| {
                file.with_file_name("").join(name).metadata().ok().map(|found| (found.len(), found.modified().ok()))
            };
            Some((text.split(['"', '\'']).skip(1).step_by(2).map(stamp).collect::<Vec<_>>(), text))
        };
        let (mut watch, mut has_had_one) = (Watch::new(folder, stamps, Option::is_none), false);
        while let (saved, Some(owner)) = (watch.poll(), owner.upgrade()) {
            match saved {
                Some(Some((_, text))) => {
                    let theme = Theme::parse(&text, &games::pictures(), |name| read_bytes(&folder.join(name)));
                    changed(&owner, theme.map_err(|why| invalid!("load-failed", path = shown(&path), why = why)));
                    has_had_one = true;
                }
                Some(None) if has_had_one => changed(&owner, Ok(Theme::default())),
                _ => {}
            }
        }
    });
}
