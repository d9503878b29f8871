//! Tokens on their way from one position to the next.

use crate::picture::{Pictured, Placed, Point, Rect, View};

const SECONDS: f32 = 0.22;

pub struct Motion<G: Pictured> {
    before: G::Position,
    /// Where the user let go of what was on this spot, as an offset from it.
    dropped: Option<(G::Spot, Point)>,
    elapsed: f32,
}

impl<G: Pictured> Motion<G> {
    pub fn new(before: G::Position, dropped: Option<(G::Spot, Point)>) -> Self {
        Self { before, dropped, elapsed: 0.0 }
    }

    /// Returns whether it is still going.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.elapsed += seconds;
        self.elapsed < SECONDS
    }

    /// The tokens of `after` where they are now, with the moving ones last.
    pub fn tokens(&self, view: View, after: &G::Position) -> Vec<Placed<G>> {
        let mut departed = G::tokens(view, &self.before);
        let mut take =
            |wanted: &dyn Fn(&Placed<G>) -> bool| departed.iter().position(wanted).map(|index| departed.remove(index));
        let (mut tokens, mut arrived) = (Vec::new(), Vec::new());
        for placed in G::tokens(view, after) {
            match take(&|old| old.token == placed.token && old.spot == placed.spot) {
                Some(old) => tokens.push(self.between(&old, placed)),
                None => arrived.push(placed),
            }
        }
        for placed in arrived {
            let old = take(&|old| old.token == placed.token);
            tokens.push(old.map_or(placed.clone(), |old| self.between(&old, placed)));
        }
        tokens
    }

    fn between(&self, old: &Placed<G>, new: Placed<G>) -> Placed<G> {
        let linear = (self.elapsed / SECONDS).min(1.0);
        let fraction = linear * linear * (3.0 - 2.0 * linear);
        let offset = self.dropped.filter(|(spot, _)| *spot == old.spot).map(|(_, offset)| offset).unwrap_or_default();
        if old.rect.shifted(offset) == new.rect {
            return new;
        }
        let centre = (old.rect.centre() + offset).towards(new.rect.centre(), fraction);
        Placed { rect: Rect::around(centre, new.rect.width, new.rect.height), ..new }
    }
}
