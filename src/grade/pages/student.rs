//! A student's report.

use serde_json::{Value, json};

use super::{Pages, listing};
use crate::grade::output::{CLASS_PAGE, Output};
use crate::grade::row::Row;
use crate::grade::verdict::{Note, Verdict};
use crate::study::site::slashed;
use crate::text::Invalid;

/// Lines shown on each side of the one to look at.
const CONTEXT: usize = 4;

pub fn report_path(row: &Row) -> String {
    format!("{}/{CLASS_PAGE}", row.folder())
}

impl Pages<'_> {
    /// Writes each one's report into `folder`, with the script beside it.
    pub fn write_students(&self, output: &mut Output, folder: &str, rows: &[&Row]) -> Result<(), Invalid> {
        for row in rows {
            output.add(&format!("{folder}{}", report_path(row)), self.student(row, rows, true))?;
            if let Some(script) = row.script() {
                output.add(
                    &format!("{folder}{}/{}", row.folder(), slashed(&self.assignment.game.script_path())),
                    &script.text,
                )?;
            }
            if let Some(tests) = row.work.as_ref().and_then(|work| work.tests.as_ref()) {
                output.add(&format!("{folder}{}/tests/{}.rhai", row.folder(), self.assignment.game), &tests.text)?;
            }
        }
        Ok(())
    }

    /// It names the members of its group who are among `peers`. A page that goes to the student has no class page to
    /// lead back to.
    pub fn student(&self, row: &Row, peers: &[&Row], leads_back: bool) -> String {
        let source = listing(row.script().map_or("", |script| &script.text), &[]);
        let near = |line: usize, context: usize| {
            source.iter().take(line + context).skip(line.saturating_sub(context + 1)).collect::<Vec<_>>()
        };
        let notes = |pick: fn(&Verdict) -> &Vec<Note>| -> Vec<Value> {
            let note = |note: &Note| json!({"line": note.line, "message": note.message, "lines": near(note.line, 1)});
            row.verdict.iter().flat_map(pick).map(note).collect()
        };
        let is_judged = row.is_judged();
        let mut mistakes: Vec<Value> = Vec::new();
        for (rule, case) in row.verdict.iter().flat_map(|verdict| verdict.failures()) {
            let line = case.line.filter(|_| case.is_crash);
            mistakes.push(json!({
                "rule": rule,
                "message": case.message,
                "command": case.command(),
                "pictures": if is_judged { self.pictures(case) } else { json!([]) },
                "line": line,
                "lines": line.map(|line| near(line, CONTEXT)),
            }));
        }
        let rules = row.verdict.iter().flat_map(|verdict| &verdict.rules);
        let members = peers.iter().filter(|other| row.group.is_some() && other.group == row.group);
        let page = json!({
            "leads_back": leads_back,
            "student": row.student,
            "group": row.group,
            "members": members.map(|member| &member.student.name).collect::<Vec<_>>(),
            "work": row.work.as_ref().map(|work| json!({
                "others": work.others,
                "refusals": work.refusals,
                "is_mailed": work.is_mailed,
            })),
            "script": row.script().map(|script| json!({"file": script.file, "hash": script.hash})),
            "sum": row.sum,
            "points": self.points(row),
            "status": row.status().id(),
            "is_late_unpunished": row.is_late() && self.assignment.late.is_none(),
            "breaks_given_code": row.flags().contains(&"broke-given-code"),
            "breakage": row.verdict.as_ref().map_or(0.0, |verdict| verdict.breakage),
            "variant": row.variant,
            "is_pack": self.assignment.game.edition().is_some(),
            "is_judged": is_judged,
            "is_mended": row.paying_repair().is_some(),
            "suspects": notes(|verdict| &verdict.suspects),
            "warnings": notes(|verdict| &verdict.warnings),
            "rules": rules.clone().collect::<Vec<_>>(),
            "has_blocked": rules.clone().any(|rule| rule.mark.id() == "blocked"),
            "has_touched": rules.clone().any(|rule| rule.touched_by.is_some()),
            "mistakes": mistakes,
            "source": source,
        });
        self.render("student.html", page)
    }
}
