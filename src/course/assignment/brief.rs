//! What a handout tells students before anything else.

use super::{Assignment, write_time};
use crate::game::House;
use crate::study::HandoutTerms;
use crate::text::{escape_markdown, number, tr};

impl Assignment {
    /// Paragraphs: the rules that no lesson can have told, the instructor's own words, then what else makes the mark.
    pub fn brief(&self) -> Vec<String> {
        self.brief_with(self.own_rules())
    }

    pub fn handout_terms(&self) -> HandoutTerms {
        HandoutTerms {
            title: self.title.clone(),
            game: self.game.clone(),
            marking: self.marking.clone(),
            brief: self.brief(),
            brief_as_markdown: self.brief_as_markdown(),
            starter: self.starter.clone(),
            offers_hints: self.offers_hints,
            offers_solutions: self.offers_solutions,
        }
    }

    fn brief_as_markdown(&self) -> Vec<String> {
        self.brief_with(self.own_rules().iter().map(|sentence| escape_markdown(sentence)).collect())
    }

    fn brief_with(&self, mut paragraphs: Vec<String>) -> Vec<String> {
        paragraphs.extend(self.instructions.split(String::is_empty).map(|lines| lines.join("\n")));
        if let Some(points) = self.strength {
            let key = if self.game.edition().is_some() { "brief-strength-sealed" } else { "brief-strength" };
            paragraphs.push(tr!(key, game = self.game, points = number(points), most = number(self.points)));
        }
        for part in &self.parts {
            let (points, most) = (number(part.points), number(self.points));
            paragraphs.push(tr!("brief-part", name = part.name, points = points, most = most));
        }
        paragraphs.extend(self.slip_cost.map(|cost| tr!("brief-slip-cost", cost = number(cost))));
        if let Some(late) = self.late {
            let (percent, most) = (number(late.percent_a_day), number(late.most_percent));
            paragraphs.push(tr!("brief-late", deadline = write_time(late.deadline), percent = percent, most = most));
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    /// "reach = 2, mud = shelters", for the house rules that differ between students.
    pub fn varied_values(&self) -> String {
        let values = self.varied.iter().map(|rule| format!("{} = {}", rule.name, self.game.house().value(rule)));
        values.collect::<Vec<_>>().join(", ")
    }

    /// A sentence for each rule of a pack's own, and for each that a house rule changes here or for a classmate.
    fn own_rules(&self) -> Vec<String> {
        let (facts, mut sentences) = (self.game.facts(), Vec::new());
        if !self.varied.is_empty() {
            sentences.push(tr!("brief-varied", values = self.varied_values()));
        }
        let mut others = vec![House::default()];
        for house_rule in &self.varied {
            others.extend(house_rule.values.iter().map(|value| self.game.house().with(house_rule, value)));
        }
        for rule in facts.all_rules().iter() {
            let text = self.game.rule_text(rule);
            if self.game.edition().is_some() && (facts.marked_rules() | facts.tasks()).contains(rule) {
                sentences.push(format!("`{}`: {text}", facts.id(rule)));
            } else if others.iter().any(|house| text != facts.rule_text(rule, house)) {
                sentences.push(tr!("brief-house-rule", rule = facts.id(rule), text = text));
            }
        }
        sentences
    }
}
