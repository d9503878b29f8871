//! The pages that set two similar scripts side by side.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::{Pages, listing};
use crate::games::answers::model_answer;
use crate::grade::output::{Output, PAIRS};
use crate::grade::similar::{Prints, leads};
use crate::text::{Invalid, tr};

/// A script from an earlier class.
pub struct Earlier {
    pub name: String,
    pub text: String,
}

impl Pages<'_> {
    /// Writes a page for each lead. Returns the class page's lines about them.
    pub fn write_pairs(&self, output: &mut Output, earlier: &[Earlier]) -> Result<Vec<Value>, Invalid> {
        let (mut scripts, mut groups) = (Vec::<(String, &str)>::new(), BTreeSet::new());
        for row in &self.results.rows {
            let Some(script) = row.script() else { continue };
            // A group has one script, and its members are no pair.
            if row.group_name().is_none_or(|group| groups.insert(group)) {
                scripts.push((row.group_name().map_or_else(|| row.student.to_string(), String::from), &script.text));
            }
        }
        let judged = scripts.len();
        scripts.extend(earlier.iter().map(|script| (script.name.clone(), script.text.as_str())));

        let (given, model_text) = (self.handed_out()?, model_answer(self.assignment.game.name()).unwrap_or_default());
        let prints: Vec<Prints> = scripts.iter().map(|(_, text)| Prints::of(text, &given)).collect();
        let model = Prints::of(model_text, &given);
        let side = |index: Option<usize>| match index {
            Some(index) => (scripts[index].0.clone(), scripts[index].1, &prints[index]),
            None => (tr!("page-model-answer"), model_text, &model),
        };
        let mut lines = Vec::new();
        for (number, lead) in (1..).zip(leads(&prints, judged, &model)) {
            let (one, other, page) = (side(Some(lead.script)), side(lead.other), format!("{PAIRS}/{number}.html"));
            let beyond_model = lead.other.map(|_| lead.beyond_model);
            let mut line = json!({"one": one.0, "other": other.0, "shared": lead.shared, "beyond_model": beyond_model, "page": page});
            lines.push(line.clone());
            line["sides"] = [(&one, &other), (&other, &one)]
                .map(|((name, text, ours), (.., theirs))| json!({"name": name, "lines": listing(text, &ours.shared_with(theirs))}))
                .into();
            output.add(&page, self.render("pair.html", line))?;
        }
        Ok(lines)
    }

    /// The fingerprints of the starter, and of each script that `rulelab reset` gives.
    fn handed_out(&self) -> Result<HashSet<u64>, Invalid> {
        let course = self.assignment.lessons()?;
        let starts = course.lessons_of(self.assignment.game.name()).map(|lesson| &lesson.start);
        Ok(starts.chain([&self.assignment.starter]).flat_map(|text| Prints::of(text, &HashSet::new()).set()).collect())
    }
}
