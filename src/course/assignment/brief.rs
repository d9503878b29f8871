//! What a handout tells students before anything else.

use super::{Assignment, write_time};
use crate::game::{Game, House, RuleSet, rule_text};
use crate::games::with_exercise;
use crate::text::{number, tr};

impl Assignment {
    /// Paragraphs: the house rules in words, the instructor's own, then what else makes the mark.
    pub fn brief(&self) -> Vec<String> {
        let mut paragraphs = self.house_rules();
        paragraphs.extend(self.instructions.split(String::is_empty).map(|lines| lines.join("\n")));
        for part in &self.parts {
            let (points, most) = (number(part.points), number(self.points));
            paragraphs.push(tr!("brief-part", name = part.name, points = points, most = most));
        }
        if let Some(late) = self.late {
            let (percent, most) = (number(late.percent_a_day), number(late.most_percent));
            paragraphs.push(tr!("brief-late", deadline = write_time(late.deadline), percent = percent, most = most));
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    /// A sentence for each rule that is not as the lessons have it.
    pub fn house_rules(&self) -> Vec<String> {
        with_exercise!(self.game, G => changed_rules::<G>(&self.house)).unwrap_or_default()
    }
}

fn changed_rules<G: Game>(house: &House) -> Vec<String> {
    let mut sentences = Vec::new();
    for rule in RuleSet::of(G::RULES).iter() {
        let text = rule_text::<G>(rule, house);
        if text != rule_text::<G>(rule, &House::default()) {
            sentences.push(tr!("brief-house-rule", rule = G::RULES[rule.index()], text = text));
        }
    }
    sentences
}
