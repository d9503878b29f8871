//! The web pages: one a student, one a similar pair, and one for the class. The templates escape all text.

use std::collections::{BTreeMap, BTreeSet};

use include_dir::{Dir, include_dir};
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use super::output::Output;
use super::results::{Results, Row};
use super::similar::{Prints, leads};
use super::verdict::{Case, Mark, RuleVerdict};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, Language, digest, harmless, message, number, tr, unaccented};

pub const CLASS: &str = "index.html";
pub const REPORTS: &str = "reports";
pub const PAIRS: &str = "similar";

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pages");

/// Lines shown on each side of the one to look at.
const CONTEXT: usize = 4;

/// A name as a file can be called on any system.
pub fn slug(name: &str) -> String {
    let plain: String = unaccented(name).chars().filter(char::is_ascii).collect();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "student".into() } else { words.join("-").to_lowercase().chars().take(40).collect() }
}

fn folder(row: &Row) -> String {
    format!("{REPORTS}/{}-{}", slug(&row.student.name), &digest(json!(row.student).to_string().as_bytes())[..8])
}

pub fn report_path(row: &Row) -> String {
    format!("{}/index.html", folder(row))
}

struct Pages<'a> {
    templates: Environment<'static>,
    results: &'a Results,
    assignment: &'a Assignment,
}

pub fn write(output: &mut Output, results: &Results, assignment: &Assignment) -> Result<(), Invalid> {
    let pages = Pages { templates: templates(), results, assignment };
    for row in &results.rows {
        output.add(&report_path(row), pages.student(row))?;
        if let Some(script) = &row.script {
            output.add(&format!("{}/rules/{}.rhai", folder(row), assignment.game), &script.text)?;
        }
    }
    let pairs = pages.pairs(output)?;
    output.add(CLASS, pages.class(pairs))
}

fn templates() -> Environment<'static> {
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
    templates
}

fn listing(text: &str, is_shown: impl Fn(usize) -> bool, marked: &BTreeSet<usize>) -> Vec<Value> {
    let lines = (1..).zip(text.lines()).filter(|(number, _)| is_shown(*number));
    lines.map(|(number, line)| json!({"number": number, "text": harmless(&line.replace('\t', "    ")), "is_marked": marked.contains(&number)})).collect()
}

fn link(row: &Row) -> Value {
    json!({"name": row.student.name, "id": row.student.id, "page": report_path(row)})
}

impl Pages<'_> {
    fn render(&self, name: &str, mut page: Value) -> String {
        page["language"] = Language::current().tag().into();
        page["assignment"] = json!({"title": self.assignment.title, "points": self.assignment.points(), "game": self.assignment.game,
            "version": self.results.assignment, "checker": self.results.checker});
        self.templates
            .get_template(name)
            .and_then(|template| template.render(Serde(&page)))
            .expect("the templates fit their data")
    }

    fn points(&self, row: &Row) -> Option<f64> {
        row.score().map(|score| in_points(score, self.assignment.points()))
    }

    fn student(&self, row: &Row) -> String {
        let text = row.script.as_ref().map_or("", |script| &script.text);
        let compiles = row.verdict.as_ref().is_some_and(|verdict| verdict.compiles);
        let mistake = |(rule, case): (&RuleVerdict, &Case)| {
            let is_near = |number: usize| case.line.is_some_and(|line| line.abs_diff(number) <= CONTEXT);
            json!({"rule": rule, "message": case.message, "command": case.command(),
                "pictures": if compiles { case.pictures(self.assignment.game) } else { Vec::new() },
                "lines": listing(text, is_near, &case.line.into_iter().collect())})
        };
        let mistakes: Vec<Value> = row.verdict.iter().flat_map(|verdict| verdict.failures()).map(mistake).collect();
        let page = json!({"row": row, "score": row.score(), "points": self.points(row), "status": row.status().id(), "compiles": compiles,
            "mistakes": mistakes, "source": listing(text, |_| true, &BTreeSet::new())});
        self.render("student.html", page)
    }

    /// Writes a page for each lead. Returns the class page's lines about them.
    fn pairs(&self, output: &mut Output) -> Result<Vec<Value>, Invalid> {
        let scripts: Vec<(&Row, &str)> =
            self.results.rows.iter().filter_map(|row| Some((row, row.script.as_ref()?.text.as_str()))).collect();
        let given = Prints::of(&self.assignment.starter, &Prints::default());
        let model_text = crate::course::model_answer(self.assignment.game).unwrap_or_default();
        let (prints, model): (Vec<_>, _) =
            (scripts.iter().map(|(_, text)| Prints::of(text, &given)).collect(), Prints::of(model_text, &given));
        let side = |index: Option<usize>| match index {
            Some(index) => (scripts[index].0.student.to_string(), scripts[index].1, &prints[index]),
            None => (tr!("page-model-answer"), model_text, &model),
        };
        let mut lines = Vec::new();
        for (number, lead) in (1..).zip(leads(&prints, &model)) {
            let (one, other) = (side(Some(lead.script)), side(lead.other));
            let mut line = json!({"one": one.0, "other": other.0, "shared": lead.shared, "beyond_model": lead.other.map(|_| lead.beyond_model),
                "page": format!("{PAIRS}/{number}.html")});
            lines.push(line.clone());
            line["sides"] = [(&one, &other), (&other, &one)]
                .map(|((name, text, ours), (.., theirs))| json!({"name": name, "lines": listing(text, |_| true, &ours.lines_shared_with(theirs))}))
                .into();
            output.add(&format!("{PAIRS}/{number}.html"), self.render("pair.html", line))?;
        }
        Ok(lines)
    }

    fn class(&self, pairs: Vec<Value>) -> String {
        let rows = &self.results.rows;
        let mut scores: Vec<f64> = rows.iter().filter_map(Row::score).collect();
        scores.sort_by(f64::total_cmp);
        let middle = scores.get(scores.len() / 2).map(|upper| (upper + scores[(scores.len() - 1) / 2]) / 2.0);
        let spread: Vec<usize> =
            (0..=10).map(|band| scores.iter().filter(|score| (**score / 10.0) as usize == band).count()).collect();

        let judged: Vec<_> = rows
            .iter()
            .filter_map(|row| {
                Some((row, row.verdict.as_ref().filter(|verdict| verdict.compiles && !verdict.has_timed_out)?))
            })
            .collect();
        let rate = |(id, _): (&str, f64)| {
            let marks = judged.iter().flat_map(|(_, verdict)| &verdict.rules).filter(|rule| rule.id == id);
            let count = |status: &str| marks.clone().filter(|rule| rule.mark.id() == status).count();
            let percent =
                100 * marks.clone().filter(|rule| matches!(rule.mark, Mark::Pass)).count() / judged.len().max(1);
            json!({"id": id, "percent": percent, "pass": count("pass"), "fail": count("fail"), "blocked": count("blocked")})
        };
        // The checker shrinks one mistake to one board, whoever made it.
        let mut groups = BTreeMap::new();
        for (row, verdict) in &judged {
            for (rule, case) in verdict.failures() {
                groups
                    .entry((&rule.id, &case.position, &case.action, case.is_crash))
                    .or_insert((rule, case, Vec::new()))
                    .2
                    .push(link(row));
            }
        }
        let mut groups: Vec<_> = groups.into_values().filter(|(.., students)| students.len() > 1).collect();
        groups.sort_by_key(|(.., students)| std::cmp::Reverse(students.len()));
        let group = |(rule, case, students): (&RuleVerdict, &Case, Vec<Value>)| json!({"rule": rule, "message": case.message, "pictures": case.pictures(self.assignment.game).get(..1), "students": students});
        let student = |row: &Row| json!({"link": link(row), "score": row.score(), "points": self.points(row), "remarks": row.remarks().join("; ")});
        let page = json!({
            "students": rows.iter().map(student).collect::<Vec<_>>(), "scored": scores.len(), "median": middle, "spread": spread,
            "judged": judged.len(), "rules": self.assignment.counted().into_iter().map(rate).collect::<Vec<_>>(),
            "groups": groups.into_iter().map(group).collect::<Vec<_>>(), "pairs": pairs,
        });
        self.render("class.html", page)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_key_in_the_templates_is_in_the_catalogue() {
        let english = include_str!("../../assets/text/en/grade.ftl");
        let text: String = super::TEMPLATES.files().filter_map(|file| file.contents_utf8()).collect();
        for key in
            text.split(" t(\"").skip(1).filter_map(|rest| rest.split('"').next()).filter(|key| key.starts_with("page-"))
        {
            assert!(english.contains(&format!("\n{key}")), "{key}");
        }
    }
}
