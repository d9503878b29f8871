//! What a board shows besides its position.

use std::collections::HashMap;

use super::marks::Mark;
use crate::game::{AnyPosition, AnyTypes, Game, PlayedMove, Types};

pub struct Sight<G: Types = AnyTypes> {
    /// The moves that the rules in force offer, with where each leads unless `apply` failed.
    pub offers: HashMap<G::Move, Option<G::Position>>,
    pub marks: Vec<(G::Move, Mark)>,
    /// The last move that was not chance's.
    pub last: Option<PlayedMove<G>>,
    /// A move that an arrow points out.
    pub shown: Option<G::Move>,
    /// Where each of [`super::Playable::probes`] leads.
    pub probed: Vec<Option<G::Position>>,
    pub is_setting_up: bool,
}

impl<G: Types> Sight<G> {
    pub fn offers(&self, action: G::Move) -> bool {
        self.offers.contains_key(&action)
    }

    pub fn followed(&self) -> impl Iterator<Item = (G::Move, &G::Position)> {
        self.offers.iter().filter_map(|(action, next)| Some((*action, next.as_ref()?)))
    }
}

impl Sight {
    pub(super) fn typed<G: Game>(&self) -> Sight<G> {
        let position = |position: &AnyPosition| position.get::<G::Position>().clone();
        Sight {
            offers: self.offers.iter().map(|(action, next)| (action.get(), next.as_ref().map(position))).collect(),
            marks: self.marks.iter().map(|(action, mark)| (action.get(), *mark)).collect(),
            last: self.last.as_ref().map(|step| PlayedMove {
                before: position(&step.before),
                action: step.action.get(),
                after: position(&step.after),
            }),
            shown: self.shown.map(|action| action.get()),
            probed: self.probed.iter().map(|next| next.as_ref().map(position)).collect(),
            is_setting_up: self.is_setting_up,
        }
    }
}
