//! What a handout tells students before anything else.

use super::{Assignment, write_time};
use crate::game::House;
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
        let (facts, mut sentences) = (self.game.facts(), Vec::new());
        for rule in facts.all_rules().iter() {
            let text = self.game.rule_text(rule);
            if text != facts.rule_text(rule, &House::default()) {
                sentences.push(tr!("brief-house-rule", rule = facts.id(rule), text = text));
            }
        }
        sentences
    }
}
