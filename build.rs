//! Prepares what is embedded: the lessons, which a build for exams gets without hints or solutions, and for the
//! browser the letters' widths and a fingerprint of the sources.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo would otherwise miss a new file in the folders that the binary embeds.
    for folder in ["assets", "book", "exercises", "lessons", "packs", "rules", "src"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("lessons");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    println!(
        "cargo::rustc-env=RULELAB_SOURCES={:016x}",
        fingerprint(Path::new("src"))? ^ fingerprint(Path::new("assets/text"))?
    );
    fs::write(out.with_file_name("widths.rs"), format!("{:?}", letter_widths()))?;
    prepare_lessons(&out)
}

/// In ems, for each font of `src/picture/font.rs`.
fn letter_widths() -> [Vec<f32>; 3] {
    [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()].map(|data| {
        let face = ttf_parser::Face::parse(data, 0).expect("DejaVu is a valid font");
        let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap_or_default()).unwrap_or(0);
        ('\0'..='ÿ').map(|letter| f32::from(advance(letter)) / f32::from(face.units_per_em())).collect()
    })
}

/// Of the texts in a folder, whatever their line ends. A site must judge by the same sources as the program that writes it.
fn fingerprint(path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_fold(0, |sum: u64, entry| Ok(sum.wrapping_add(fingerprint(&entry?.path())?)));
    } else if path.extension().is_none_or(|end| end != "rs" && end != "ftl") {
        return Ok(0);
    }
    Ok(fs::read(path)?
        .into_iter()
        .filter(|byte| *byte != b'\r')
        .fold(0, |hash: u64, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte)))
}

fn prepare_lessons(out: &Path) -> io::Result<()> {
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
