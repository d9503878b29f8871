//! The page of a class, or of one lab.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Pages;
use super::student::report_path;
use crate::grade::row::Row;
use crate::grade::verdict::{Case, RuleMark, RuleVerdict};

/// The pictures that one rule gets. Its rarer mistakes have only their sentences.
const PICTURES: usize = 3;

fn link(row: &Row) -> Value {
    json!({"name": row.student.name, "id": row.student.id, "page": report_path(row)})
}

impl Pages<'_> {
    /// `more` has what only the whole class's page shows: `pairs`, `labs`, `changes` and `warnings`. A lab's has `lab`.
    pub fn class(&self, rows: &[&Row], more: Value) -> String {
        let mut scores: Vec<f64> = rows.iter().filter_map(|row| row.score()).collect();
        scores.sort_by(f64::total_cmp);
        let middle = scores.get(scores.len() / 2).map(|upper| (upper + scores[(scores.len() - 1) / 2]) / 2.0);
        let spread: Vec<usize> =
            (0..=10).map(|band| scores.iter().filter(|score| (**score / 10.0) as usize == band).count()).collect();

        let judged: Vec<&Row> = rows.iter().copied().filter(|row| row.is_judged()).collect();
        let rules = self.assignment.game.facts().rules.iter().filter_map(|id| self.rule(id, &judged));
        let student = |row: &&Row| {
            json!({
                "link": link(row),
                "group": row.group_name(),
                "score": row.score(),
                "points": self.points(row),
                "remarks": row.remarks().join("; "),
            })
        };
        let repair = |row: &&Row| {
            let (mended, checked) = (row.mended()?, row.checked_score());
            Some(json!({"link": link(row), "checked": checked, "mended": mended, "net": mended.net_score()}))
        };
        let page = json!({
            "repairs": rows.iter().filter_map(repair).collect::<Vec<_>>(),
            "students": rows.iter().map(student).collect::<Vec<_>>(),
            "has_groups": rows.iter().any(|row| row.group.is_some()),
            "scored": scores.len(),
            "median": middle,
            "spread": spread,
            "judged": judged.len(),
            "rules": rules.collect::<Vec<_>>(),
            "more": more,
        });
        self.render("class.html", page)
    }

    /// How a rule fared, and who failed it in which way. `None` if nobody was judged on it.
    fn rule(&self, id: &str, rows: &[&Row]) -> Option<Value> {
        let mut verdicts: Vec<(&Row, &RuleVerdict)> = Vec::new();
        for row in rows {
            verdicts.extend(
                row.verdict.iter().flat_map(|it| &it.rules).find(|rule| rule.id == id).map(|rule| (*row, rule)),
            );
        }
        let (_, rule) = verdicts.first()?;
        // The checker shrinks one mistake to one board and one sentence, whoever made it.
        let mut ways = BTreeMap::<_, (&Case, Vec<Value>)>::new();
        for (row, rule) in &verdicts {
            if let RuleMark::Fail(case) = &rule.mark {
                let way = (&case.message, &case.position, &case.action, &case.claimed);
                ways.entry(way).or_insert((case, Vec::new())).1.push(link(row));
            }
        }
        let mut ways: Vec<_> = ways.into_values().collect();
        ways.sort_by_key(|(_, students)| std::cmp::Reverse(students.len()));
        let ways = ways.into_iter().enumerate().map(|(index, (case, students))| {
            let pictures = if index < PICTURES && students.len() > 1 { self.pictures(case) } else { json!([]) };
            json!({"message": case.message, "pictures": pictures, "students": students})
        });
        let count = |status: &str| verdicts.iter().filter(|(_, rule)| rule.mark.id() == status).count();
        Some(json!({
            "id": id,
            "text": rule.text,
            "counts": rule.share > 0.0,
            "percent": 100 * count("pass") / rows.len(),
            "fail": count("fail"),
            "blocked": count("blocked"),
            "ways": ways.collect::<Vec<_>>(),
        }))
    }
}
