//! Markdown pages as web pages. With an application, they are a site on which scripts run.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use serde_json::{Value, json};

use super::contents::{self, PageEntry, Part};
use super::markdown::{self, events, to_html};
use super::{BookFiles, has_page, search};
use crate::course::{Course, Lesson, templates};
use crate::games::AnyGame;
use crate::games::practice::Activity;
use crate::study::site::slashed;
use crate::text::{Language, decode, escape_markdown, tr};

const STYLE: &str = include_str!("../../../assets/book/book.css");
const SCRIPT: &str = include_str!("../../../assets/book/book.js");

/// What a site adds to the book.
pub struct Application {
    /// It changes with any of the application's files, so that no page runs with stale ones.
    pub version: String,
    /// Each gets a page on which all of its rules are checked.
    pub games: Vec<AnyGame>,
    /// The pages keep their work on the server too.
    pub is_in_lab: bool,
}

/// In the current language.
pub fn web_pages(sources: BookFiles, course: &Course, application: Option<&Application>) -> BookFiles {
    let (mut pages, mut files) = (BTreeMap::new(), BookFiles::new());
    for (path, bytes) in sources {
        match path.strip_suffix(".md") {
            Some(page) => drop(pages.insert(page.to_owned(), decode(&bytes))),
            None => drop(files.insert(path, bytes)),
        }
    }
    let summary = pages.remove("SUMMARY").unwrap_or_default();
    let mut parts = contents::parts(&summary, course, &|page| pages.contains_key(page));
    files.insert(
        "sections.js".into(),
        search::index(pages.iter().map(|(page, text)| (page.as_str(), text.as_str()))).into(),
    );

    let (games, mut entries) = (application.map_or(&[][..], |it| &it.games), Vec::new());
    for game in games {
        let (page, title) = (format!("play/{game}"), game.facts().title());
        let key = if game.activity() == Some(Activity::Bot) { "site-bot-page" } else { "site-game-page" };
        pages.insert(page.clone(), tr!(key, title = escape_markdown(&title), base = game.facts().stem()));
        entries.push(PageEntry::new(&page, &title, course));
    }
    parts.extend((!entries.is_empty()).then(|| Part { title: tr!("site-games"), entries }));
    pages.insert("index".into(), format!("# {}", tr!("book-contents")));

    let writer = PageWriter { course, application, parts, pages: &pages };
    let templates = templates();
    let template = templates.get_template("book.html").expect("it is embedded");
    for (page, markdown) in &pages {
        let html = template.render(Serde(&writer.page(page, markdown))).expect("the template fits its data");
        files.insert(format!("{page}.html"), html.into());
    }
    files.extend([("book.css".into(), STYLE.into()), ("book.js".into(), SCRIPT.into())]);
    files
}

struct PageWriter<'a> {
    course: &'a Course,
    application: Option<&'a Application>,
    parts: Vec<Part>,
    pages: &'a BTreeMap<String, String>,
}

impl PageWriter<'_> {
    fn page(&self, page: &str, markdown: &str) -> Value {
        let folder = page.rsplit_once('/').map(|(folder, _)| folder);
        let is_there = |link: &str| match (link.strip_prefix("../"), folder) {
            (None, Some(folder)) => self.pages.contains_key(&format!("{folder}/{link}")),
            (outer, _) => self.pages.contains_key(outer.unwrap_or(link)),
        };
        let index = page.strip_prefix("lessons/").and_then(|id| self.course.find(id).ok());
        let lesson = index.map(|index| &self.course.lessons[index]);
        let of_page = || self.application?.games.iter().find(|game| page == format!("play/{game}"));
        let game = lesson.map(|lesson| &lesson.game).or_else(of_page);
        let other = Language::ALL[1 - Language::current() as usize];
        let has_twin = has_page(other, page) || !has_page(Language::current(), page);
        let [previous, next] = self.neighbours(page, index);
        json!({
            "language": Language::current().tag(),
            "page": page,
            "root": if folder.is_some() { "../" } else { "" },
            "title": markdown::heading(&events(markdown.lines().next().unwrap_or_default())),
            "body": to_html(markdown, &is_there),
            "parts": self.parts,
            "previous": previous,
            "next": next,
            "other": {
                "language": other.tag(),
                "name": other.during(|| tr!("book-language")),
                "page": if has_twin { page } else { "index" },
            },
            "lesson": lesson.map(|lesson| self.lesson(lesson)),
            "game": game.map(|game| json!({
                "name": game.name(),
                "base": game.facts().stem(),
                "has_rules_page": self.pages.contains_key(&format!("rules/{}", game.facts().stem())),
                "script": slashed(&game.script_path()),
                "has_calls": game.edition().is_none() && game.activity() == Some(Activity::Functions),
            })),
            "first": self.course.lessons.first().map(|lesson| &lesson.id),
            "application": self.application.map(|it| json!({"version": it.version, "is_in_lab": it.is_in_lab})),
        })
    }

    fn lesson(&self, lesson: &Lesson) -> Value {
        let mut later = self.course.lessons.iter().skip_while(|other| other.id != lesson.id);
        let skip = later.find(|other| !other.is_on_ramp).filter(|_| lesson.is_on_ramp);
        json!({"id": lesson.id, "place": self.course.place(lesson), "goal": lesson.words().goal, "skip": skip.map(|it| &it.id)})
    }

    /// In the course for a lesson, and otherwise in the contents.
    fn neighbours(&self, page: &str, lesson: Option<usize>) -> [Option<&PageEntry>; 2] {
        let entries: Vec<&PageEntry> = self.parts.iter().flat_map(|part| &part.entries).collect();
        let place = entries.iter().position(|entry| entry.page == page);
        [-1, 1].map(|step| match lesson {
            Some(index) => {
                let id = &self.course.lessons.get(index.checked_add_signed(step)?)?.id;
                entries.iter().copied().find(|entry| entry.lesson.as_ref() == Some(id))
            }
            None => entries.get(place?.checked_add_signed(step)?).copied(),
        })
    }
}
