//! The book's list of pages.

use serde::Serialize;

use crate::course::Course;
use crate::text::tr;

#[derive(Serialize)]
pub struct Part {
    pub title: String,
    pub entries: Vec<PageEntry>,
}

#[derive(Clone, Serialize)]
pub struct PageEntry {
    /// Its path, without the ending.
    pub page: String,
    pub title: String,
    /// Its id, if it is a lesson of the course.
    pub lesson: Option<String>,
}

impl PageEntry {
    pub fn new(page: &str, title: &str, course: &Course) -> Self {
        let lesson = page.strip_prefix("lessons/").filter(|id| course.find(id).is_ok());
        Self { page: page.into(), title: title.into(), lesson: lesson.map(String::from) }
    }
}

/// The pages of `SUMMARY.md` that are there, after any lessons that are the course's own.
pub fn parts(summary: &str, course: &Course, is_there: &dyn Fn(&str) -> bool) -> Vec<Part> {
    let mut own = Vec::new();
    for lesson in course.lessons.iter().filter(|lesson| lesson.page.is_some() || course.assignment.is_some()) {
        own.push(PageEntry::new(&format!("lessons/{}", lesson.id), &lesson.words().title, course));
    }
    let title = course.assignment.as_ref().map_or_else(|| tr!("button-lessons"), |assignment| assignment.title.clone());
    let mut parts = vec![Part { title, entries: own.clone() }];
    // Its first line is its own title.
    for line in summary.lines().skip(1) {
        let link = line.trim().strip_prefix("- [").and_then(|link| link.strip_suffix(".md)")?.split_once("]("));
        match (line.strip_prefix("# "), link, parts.last_mut()) {
            (Some(title), ..) => parts.push(Part { title: title.into(), entries: Vec::new() }),
            (_, Some((title, page)), Some(part)) if own.iter().all(|entry| entry.page != page) => {
                part.entries.push(PageEntry::new(page, title, course));
            }
            _ => {}
        }
    }
    for part in &mut parts {
        part.entries.retain(|entry| is_there(&entry.page));
    }
    parts.retain(|part| !part.entries.is_empty());
    parts
}
