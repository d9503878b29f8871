//! Prepares the lessons for embedding. A build for exams gets them without hints or solutions.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo would otherwise miss a new file in the folders that the binary embeds.
    for folder in ["assets", "book", "lessons", "packs", "rules"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("lessons");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    for part in fs::read_dir("lessons")? {
        let part = part?;
        let folder = out.join(part.file_name());
        fs::create_dir_all(&folder)?;
        for file in fs::read_dir(part.path())? {
            let file = file?;
            fs::write(folder.join(file.file_name()), embedded(&file.path())?)?;
        }
    }
    Ok(())
}

fn embedded(path: &Path) -> io::Result<String> {
    let text = fs::read_to_string(path)?;
    if cfg!(feature = "answers") || path.extension().is_none_or(|end| end != "toml") {
        return Ok(text);
    }
    let mut lesson: toml::Table = text.parse().map_err(io::Error::other)?;
    lesson.remove("edit");
    for words in lesson.iter_mut().filter_map(|(_, value)| value.as_table_mut()) {
        words.insert("hints".into(), toml::Value::Array(Vec::new()));
    }
    Ok(lesson.to_string())
}
