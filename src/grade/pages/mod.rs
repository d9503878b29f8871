//! The web pages: one a student, one a similar pair, and one for the class or a lab. The templates escape all text.

mod class;
mod pairs;
mod student;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};

use super::results::Results;
use super::row::Row;
use super::verdict::Case;
use crate::check::in_points;
use crate::course::{Assignment, templates};
use crate::text::{Language, harmless};
pub use pairs::Earlier;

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
