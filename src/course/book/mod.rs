//! The book, embedded in the binary and written out as web pages that need no network.

mod blocks;
mod contents;
mod html;
mod markdown;
mod search;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::Course;
use super::files::{is_vacant, read_text, write_whole};
use crate::study::HandoutTerms;
use crate::text::{Invalid, Language, decode, escape_markdown, invalid, shown};
pub use html::{Application, web_pages};

/// In the order of `Language::ALL`.
static SOURCES: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/book/src"), include_dir!("$CARGO_MANIFEST_DIR/book/pt-BR/src")];

const FIRST_PAGE: &str = "start";

/// Files by their paths, which use `/`.
pub type BookFiles = BTreeMap<String, Vec<u8>>;

fn collect(folder: &Dir, files: &mut BookFiles) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => collect(inner, files),
            DirEntry::File(file) => {
                drop(files.insert(file.path().to_string_lossy().replace('\\', "/"), file.contents().into()))
            }
        }
    }
}

/// By its path without the ending.
pub fn has_page(language: Language, name: &str) -> bool {
    SOURCES[language as usize].contains(format!("{name}.md"))
}

/// The Markdown in the current language, with its diagrams drawn and its API tables filled in.
pub fn expanded(course: &Course, is_wanted: &dyn Fn(&str) -> bool) -> Result<BookFiles, Invalid> {
    let (mut sources, mut files) = (BookFiles::new(), BookFiles::new());
    collect(&SOURCES[Language::current() as usize], &mut sources);
    sources.extend(
        course
            .lessons
            .iter()
            .filter_map(|lesson| Some((format!("lessons/{}.md", lesson.id), lesson.page.clone()?.into()))),
    );
    if let Some(assignment) = &course.assignment {
        for lesson in &course.lessons {
            if let Some(page) = sources.get_mut(&format!("lessons/{}.md", lesson.id)) {
                *page = with_brief(&decode(page), assignment).into();
            }
        }
    }
    for (path, contents) in sources.into_iter().filter(|(path, _)| is_wanted(path)) {
        let contents = match path.strip_suffix(".md") {
            Some(stem) => blocks::expand(stem, &decode(&contents), &mut files)
                .map_err(|why| invalid!("load-failed", path = path, why = why))?
                .into(),
            None => contents,
        };
        files.insert(path, contents);
    }
    Ok(files)
}

/// A lesson's page with the assignment's own terms under its title.
fn with_brief(page: &str, assignment: &HandoutTerms) -> String {
    let brief = assignment.brief_as_markdown.join("\n\n");
    if brief.is_empty() {
        return page.into();
    }
    let (title, rest) = page.split_once('\n').filter(|(first, _)| first.starts_with("# ")).unwrap_or(("", page));
    let quoted: String = format!("**{}**\n\n{brief}", escape_markdown(&assignment.title))
        .lines()
        .map(|line| format!("> {line}\n"))
        .collect();
    format!("{title}\n\n{quoted}\n{rest}")
}

/// A page of the book in `folder`, by its path without the ending.
pub fn page(folder: &Path, name: &str) -> PathBuf {
    folder.join(Language::current().tag()).join(name.split('/').collect::<PathBuf>()).with_added_extension("html")
}

/// Writes the web pages in each language. Returns the first in the current one.
pub fn write(folder: &Path, course: &Course) -> Result<PathBuf, Invalid> {
    for language in Language::ALL {
        let pages = language.during(|| expanded(course, &|_| true).map(|sources| web_pages(sources, course, None)))?;
        write_files(&folder.join(language.tag()), &pages)?;
    }
    Ok(page(folder, FIRST_PAGE))
}

/// Writes the book in the current language as a folder that mdBook can build.
pub fn write_for_mdbook(folder: &Path, course: &Course) -> Result<(), Invalid> {
    let (settings, pages) = (folder.join("book.toml"), folder.join("src"));
    if !read_text(&settings).is_ok_and(|text| Language::ALL.map(mdbook_settings).contains(&text)) {
        is_free(&settings)?;
        is_free(&pages)?;
    }
    write_whole(&settings, mdbook_settings(Language::current()))?;
    write_files(&pages, &expanded(course, &|_| true)?)
}

fn mdbook_settings(language: Language) -> String {
    format!("[book]\ntitle = \"rulelab\"\nlanguage = \"{}\"\n\n[build]\ncreate-missing = false\n", language.tag())
}

/// Refuses a folder that a person named, if the web pages would replace somebody else's there.
pub fn may_write_in(folder: &Path) -> Result<(), Invalid> {
    let is_ours = |language: &Language| language.during(|| page(folder, FIRST_PAGE)).exists();
    Language::ALL
        .iter()
        .filter(|language| !is_ours(language))
        .try_for_each(|language| is_free(&folder.join(language.tag())))
}

fn is_free(path: &Path) -> Result<(), Invalid> {
    if is_vacant(path) { Ok(()) } else { Err(invalid!("book-folder-in-use", path = shown(path))) }
}

pub fn write_files(folder: &Path, files: &BookFiles) -> Result<(), Invalid> {
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        let written =
            std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(&path, contents));
        written.map_err(|error| invalid!("file-unwritable", path = shown(&path), error = error))
    })
}
