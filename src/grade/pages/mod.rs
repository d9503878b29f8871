//! The web pages: one a student, one a similar pair, and one for the class or a lab. The templates escape all text.

mod class;
mod pairs;
mod student;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use include_dir::{Dir, include_dir};
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use super::results::Results;
use super::row::Row;
use super::verdict::Case;
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Language, escape_markup, harmless, message, number};
pub use pairs::Earlier;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pages");

pub struct Pages<'a> {
    templates: Environment<'static>,
    pub results: &'a Results,
    pub assignment: &'a Assignment,
    /// Many students make the same mistake, and a picture is slow to draw.
    pictures: RefCell<HashMap<String, Value>>,
}

impl<'a> Pages<'a> {
    pub fn new(results: &'a Results, assignment: &'a Assignment) -> Self {
        Self { templates: templates(), results, assignment, pictures: RefCell::default() }
    }

    fn render(&self, name: &str, mut page: Value) -> String {
        page["language"] = Language::current().tag().into();
        page["assignment"] = json!({
            "title": self.assignment.title,
            "points": self.assignment.points,
            "checked_points": self.assignment.checked_points(),
            "game": self.assignment.game.name(),
            "version": self.results.assignment,
            "checker": self.results.checker,
        });
        let rendered = self.templates.get_template(name).and_then(|template| template.render(Serde(&page)));
        rendered.expect("the templates fit their data")
    }

    fn points(&self, row: &Row) -> Option<f64> {
        row.score().map(|score| in_points(score, self.assignment.points))
    }

    fn pictures(&self, case: &Case) -> Value {
        let key = json!([case.position, case.action, case.claimed]).to_string();
        self.pictures.borrow_mut().entry(key).or_insert_with(|| json!(case.pictures(&self.assignment.game))).clone()
    }
}

pub fn templates() -> Environment<'static> {
    let mut templates = Environment::new();
    for file in TEMPLATES.files() {
        let (name, text) = file.path().to_str().zip(file.contents_utf8()).expect("the templates are text");
        templates.add_template(name, text).expect("the templates are valid");
    }
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_function("t", |key: &str, arguments: Kwargs| {
        let value = |name| arguments.get::<minijinja::Value>(name).map(|value| value.to_string()).unwrap_or_default();
        message(key, &arguments.args().map(|name| (name, value(name))).collect::<Vec<_>>())
    });
    templates.add_filter("number", |value: f64| number((value * 100.0).round() / 100.0));
    templates.add_filter("prose", |text: &str| minijinja::Value::from_safe_string(prose(text)));
    templates
}

/// A message as HTML, with what stands between two backticks set as code.
fn prose(text: &str) -> String {
    let pieces: Vec<String> = text.split('`').map(escape_markup).collect();
    let marked = pieces.iter().enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.clone(),
        _ if index + 1 < pieces.len() => format!("<code>{piece}</code>"),
        _ => format!("`{piece}"),
    });
    marked.collect()
}

/// The lines of a script with their numbers, each cut into pieces that are `marked` or not.
fn listing(text: &str, marked: &[Range<usize>]) -> Vec<Value> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        let (end, mut pieces, mut at) = (start + line.len(), Vec::new(), start);
        let piece = |bytes: Range<usize>, is_marked| json!([harmless(&text[bytes].replace('\t', "    ")), is_marked]);
        let near = &marked[marked.partition_point(|bytes| bytes.end <= start)..];
        for bytes in near.iter().take_while(|bytes| bytes.start < end) {
            let (indent, last) = (line.len() - line.trim_start().len(), bytes.end.min(end));
            let within = bytes.start.max(at).max(start + indent).min(last)..last;
            pieces.extend([piece(at..within.start, false), piece(within.clone(), true)]);
            at = within.end;
        }
        pieces.push(piece(at..end, false));
        lines.push(json!({"number": number, "pieces": pieces}));
        start = text[end..].find('\n').map_or(text.len(), |length| end + length + 1);
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn backticks_become_code_and_the_rest_stays_text() {
        assert_eq!(super::prose("`<b>` & `x` `"), "<code>&lt;b&gt;</code> &amp; <code>x</code> `");
    }

    #[test]
    fn every_key_in_the_templates_is_in_the_catalogue() {
        let english = include_str!("../../../assets/text/en/grade.ftl").to_owned()
            + include_str!("../../../assets/text/en/tournament.ftl");
        let text: String = super::TEMPLATES.files().filter_map(|file| file.contents_utf8()).collect();
        for key in
            text.split(" t(\"").skip(1).filter_map(|rest| rest.split('"').next()).filter(|key| key.starts_with("page-"))
        {
            assert!(english.contains(&format!("\n{key}")), "{key}");
        }
    }
}
