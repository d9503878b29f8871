//! A new pack, as a copy of one of those in `packs/`.

use std::path::Path;

use include_dir::{Dir, DirEntry, File};

use super::MANIFEST;
use crate::course::files::{is_vacant, write_whole};
use crate::games;
use crate::text::{Invalid, decode, invalid, shown, unaccented};

/// A variant's reference has its base game's answer in it, so a build for exams has none.
#[cfg(feature = "answers")]
static SHIPPED: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/packs");
#[cfg(not(feature = "answers"))]
static SHIPPED: Dir = Dir::new("", &[]);

/// The grid game that a pack starts as, unless another is named.
const USUAL: &str = "marsh";

/// The name and the base of a shipped pack.
fn names(pack: &Dir) -> [String; 2] {
    let manifest = pack.get_file(pack.path().join(MANIFEST)).and_then(File::contents_utf8);
    let manifest: toml::Table = manifest.and_then(|text| text.parse().ok()).expect("a shipped pack is valid");
    ["name", "base"].map(|key| manifest[key].as_str().unwrap_or_default().to_owned())
}

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    let inner = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(folder) => files(folder),
        DirEntry::File(file) => vec![file],
    };
    folder.entries().iter().flat_map(inner).collect()
}

/// `from` is a built-in game, or the name of a shipped pack.
pub fn write_new(folder: &Path, from: Option<&str>) -> Result<(), Invalid> {
    let wanted = from.map(|name| name.trim().to_lowercase()).filter(|name| name != "grid").unwrap_or(USUAL.into());
    let Some(pack) = SHIPPED.dirs().find(|pack| names(pack).contains(&wanted)) else {
        let known: std::collections::BTreeSet<String> = SHIPPED.dirs().flat_map(names).collect();
        let unknown = Invalid::unknown("word-template", &wanted, &known.iter().map(String::as_str).collect::<Vec<_>>());
        return Err(if known.is_empty() { invalid!("pack-exam-build") } else { unknown });
    };
    if !is_vacant(folder) {
        return Err(invalid!("pack-folder-in-use", path = shown(folder)));
    }
    let ([old, _], new) = (names(pack), name_for(folder));
    for file in files(pack) {
        let path = file.path().strip_prefix(pack.path()).unwrap_or(file.path()).to_string_lossy().replace(&old, &new);
        let mut text = decode(file.contents());
        for start in ["\nname = \"", "\ngame = \"", "\nid = \"", "rules/"] {
            text = text.replace(&format!("{start}{old}"), &format!("{start}{new}"));
        }
        if path == MANIFEST
            && let Some(title) = text.lines().find(|line| line.starts_with("title = "))
        {
            text = text.replacen(
                title,
                &format!("title = \"{}{}\"", new[..1].to_uppercase(), new[1..].replace('-', " ")),
                1,
            );
        }
        write_whole(&folder.join(path), text)?;
    }
    Ok(())
}

/// The folder's own, as a script can be called on any system.
fn name_for(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let plain = unaccented(&folder.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(28).collect();
    match name.as_str() {
        "" => "my-game".into(),
        _ if name == "grid" || games::named(&name).is_ok() => format!("my-{name}"),
        _ => name,
    }
}
