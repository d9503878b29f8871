//! Prepares the lessons for embedding. A build for exams gets them without hints or solutions.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo would otherwise miss a new file in the folders that the binary embeds.
    for folder in ["assets", "book", "exercises", "lessons", "packs", "rules"] {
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
            if let Some(text) = embedded(&file.path())? {
                fs::write(folder.join(file.file_name()), text)?;
            }
        }
    }
    Ok(())
}

fn embedded(path: &Path) -> io::Result<Option<String>> {
    let text = fs::read_to_string(path)?;
    if cfg!(feature = "answers") || path.extension().is_none_or(|end| end != "toml") {
        return Ok(Some(text));
    }
    let mut lesson: toml::Table = text.parse().map_err(io::Error::other)?;
    // Exercises, tests and variants are judged with answers that such a build does not have.
    if !Path::new(&format!("rules/{}.rhai", lesson["game"].as_str().unwrap_or_default())).exists() {
        return Ok(None);
    }
    lesson.remove("edit");
    for words in lesson.iter_mut().filter_map(|(_, value)| value.as_table_mut()) {
        words.insert("hints".into(), toml::Value::Array(Vec::new()));
    }
    Ok(Some(lesson.to_string()))
}
