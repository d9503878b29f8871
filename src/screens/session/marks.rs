//! Where the rules in force and the truth disagree, as marks on the board and in words.

use super::Session;
use crate::board::{Mark, Sight};
use crate::game::{AnyMove, Outcome, Survey};
use crate::games::practice::Activity;
use crate::text::{capitalised, tr};

impl Session {
    /// Every move that the rules in force or the truth have here.
    pub fn marks(&self) -> &[(AnyMove, Mark)] {
        &self.moment.marks
    }

    pub(super) fn find_marks(&self) -> Vec<(AnyMove, Mark)> {
        if self.is_unjudged() {
            return self
                .survey()
                .into_iter()
                .flat_map(Survey::offers)
                .map(|offer| (offer.action, Mark::Legal))
                .collect();
        }
        let mut marks = Vec::new();
        let (Some(survey @ Survey { offers: Ok(offers), .. }), Some(truth)) = (self.survey(), self.truth()) else {
            return marks;
        };
        if self.is_repetition() {
            return marks;
        }
        // In a lesson, a rule still to come is nothing to be wrong about.
        let is_judged = |action| truth.ruling(action).is_within(self.live.marking.scope);
        for offer in offers {
            let is_wrong = truth.next(offer.action).is_none() && is_judged(offer.action);
            marks.push((offer.action, if is_wrong { Mark::Wrong } else { Mark::Legal }));
        }
        for &(action, _) in &truth.legal {
            if survey.offer(action).is_none() && is_judged(action) {
                marks.push((action, Mark::Missed));
            }
        }
        marks
    }

    pub fn sight(&self) -> Sight {
        let offers = self.survey().into_iter().flat_map(Survey::offers);
        let shows_marks = self.game().manners().is_game && !self.is_computers_turn();
        Sight {
            offers: offers.map(|offer| (offer.action, offer.next.clone().and_then(Result::ok))).collect(),
            marks: if shows_marks { self.marks().to_vec() } else { Vec::new() },
            last: self.history().last_step(|action| !self.game().is_chance(action)),
            shown: self.shown,
            probed: self.probed.clone(),
            is_setting_up: self.is_setting_up(),
        }
    }

    /// Why a move is refused, or how the script is wrong about it.
    pub fn remark(&self, action: AnyMove) -> Option<String> {
        let (game, position, survey) = (self.game(), self.position(), self.survey()?);
        if self.is_unjudged() && survey.offer(action).is_none() {
            let described = game.describe(position, action);
            return Some(match game.activity() {
                None => tr!("table-unjudged-move", action = described),
                Some(Activity::Variant) => tr!("variant-refuses", action = described),
                Some(_) => format!("{}.", capitalised(&game.play(position, action).err()?.to_string())),
            });
        }
        let ruling = self.truth()?.ruling(action);
        let (described, reason) = (game.describe(position, action), game.reason(position, action));
        match (survey.offer(action).is_some(), ruling.refused_by.first()) {
            (true, None) => None,
            (true, Some(_)) if !ruling.is_within(self.live.marking.scope) => None,
            (true, Some(_)) => Some(tr!("check-allows", action = described, reason = reason)),
            (false, _) if self.outcome().is_some() => {
                Some(tr!("table-over", outcome = Outcome::clause(self.outcome())))
            }
            (false, None) if !ruling.is_within(self.live.marking.scope) => Some(tr!("table-later")),
            (false, None) => Some(tr!("check-misses", action = described, reason = reason)),
            (false, Some(rule)) => Some(tr!(
                "table-refused",
                reason = capitalised(&reason),
                rule = game.facts().id(rule),
                text = game.rule_text(rule)
            )),
        }
    }
}
