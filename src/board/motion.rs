//! Tokens on their way from one position to the next.

use crate::picture::{Pictured, Placed, Point, Rect, Scene, View};

const GLIDE: f32 = 0.2;
const HOP: f32 = 0.12;
const APPEAR: f32 = 0.55;

/// What became of a token.
enum Fate<G: Pictured> {
    Stays(Rect, Placed<G>),
    Travels(Placed<G>, Placed<G>),
    Appears(Placed<G>),
    Vanishes(Placed<G>),
}

pub struct Motion<G: Pictured> {
    game: G,
    before: G::Position,
    after: G::Position,
    /// The spots that the moving token hops through. Others wait until it has.
    route: Vec<G::Spot>,
    /// What the user let go of, and how far from its place.
    dropped: Option<(G::Spot, Point)>,
    elapsed: f32,
    length: f32,
}

impl<G: Pictured> Motion<G> {
    pub fn new(
        game: G,
        view: View,
        before: G::Position,
        action: Option<G::Move>,
        after: G::Position,
        dropped: Option<(G::Spot, Point)>,
    ) -> Self {
        let route = action.map(|action| game.route(&before, action, &after)).unwrap_or_default();
        let mut motion = Self { game, before, after, route, dropped, elapsed: 0.0, length: GLIDE };
        let travellers = motion.fates(view).iter().filter(|fate| matches!(fate, Fate::Travels(..))).count();
        motion.length = match action {
            Some(action) if motion.game.is_chance(action) => APPEAR,
            _ if motion.route.is_empty() || travellers > 1 => motion.hopping() + GLIDE,
            _ => motion.hopping(),
        };
        motion
    }

    fn hopping(&self) -> f32 {
        HOP * self.route.len() as f32
    }

    /// Returns whether it is still going.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.elapsed += seconds;
        self.elapsed < self.length
    }

    /// The position whose ground is on show: whose turn it is changes when the hopping ends.
    pub fn ground(&self) -> &G::Position {
        if self.route.is_empty() { &self.after } else { &self.before }
    }

    /// In the order for drawing, with those that move last.
    fn fates(&self, view: View) -> Vec<Fate<G>> {
        let mut departed = self.game.tokens(view, &self.before);
        let mut take =
            |wanted: &dyn Fn(&Placed<G>) -> bool| departed.iter().position(wanted).map(|index| departed.remove(index));
        let (mut resting, mut arrived) = (Vec::new(), Vec::new());
        for placed in self.game.tokens(view, &self.after) {
            match take(&|old| old.token == placed.token && old.spot == placed.spot) {
                Some(old) => resting.push(Fate::Stays(old.rect, placed)),
                None => arrived.push(placed),
            }
        }
        let moving: Vec<_> = arrived
            .into_iter()
            .map(|new| {
                take(&|old| old.token == new.token).map_or(Fate::Appears(new.clone()), |old| Fate::Travels(old, new))
            })
            .collect();
        let (appearing, travelling): (Vec<_>, Vec<_>) =
            moving.into_iter().partition(|fate| matches!(fate, Fate::Appears(_)));
        departed.into_iter().map(Fate::Vanishes).chain(appearing).chain(resting).chain(travelling).collect()
    }

    pub fn draw(&self, view: View, scene: &mut Scene) {
        let fates = self.fates(view);
        let is_goal = |spot| self.route.last() == Some(&spot);
        // A bounce can end where it began, so the token that hops may be one that stays.
        let hopper = fates
            .iter()
            .rposition(|fate| matches!(fate, Fate::Travels(_, new) | Fate::Stays(_, new) if is_goal(new.spot)));
        let mut on_top = Vec::new();
        for (index, fate) in fates.into_iter().enumerate() {
            match fate {
                Fate::Stays(from, new) | Fate::Travels(Placed { rect: from, .. }, new) if hopper == Some(index) => {
                    on_top.push((new.token, self.hop(view, from)))
                }
                Fate::Stays(from, new) if !self.is_dropped(new.spot) => {
                    self.game.draw_token(new.token, self.glide(from, new.spot, new.rect), scene)
                }
                Fate::Stays(from, new) => on_top.push((new.token, self.glide(from, new.spot, new.rect))),
                Fate::Travels(old, new) => {
                    self.game.draw_token(new.token, self.glide(old.rect, old.spot, new.rect), scene)
                }
                Fate::Appears(new) => self.game.draw_appearing(new.token, new.rect, self.elapsed / self.length, scene),
                Fate::Vanishes(old) => self.game.draw_token(old.token, old.rect, scene),
            }
        }
        for (token, rect) in on_top {
            self.game.draw_token(token, rect, scene);
        }
    }

    fn is_dropped(&self, spot: G::Spot) -> bool {
        self.dropped.is_some_and(|(picked, _)| self.game.lifts(picked, spot))
    }

    fn glide(&self, from: Rect, spot: G::Spot, to: Rect) -> Rect {
        let linear = ((self.elapsed - self.hopping()) / GLIDE).clamp(0.0, 1.0);
        let from = match self.dropped {
            Some((_, offset)) if self.is_dropped(spot) => from.shifted(offset),
            _ => from,
        };
        to.shifted((from.centre() - to.centre()) * (1.0 - linear * linear * (3.0 - 2.0 * linear)))
    }

    fn hop(&self, view: View, from: Rect) -> Rect {
        let spots = self.game.spots(view, &self.after);
        let centre = |spot: &G::Spot| spots.iter().find(|(other, _)| other == spot).map(|(_, rect)| rect.centre());
        let stops: Vec<Point> = [from.centre()].into_iter().chain(self.route.iter().filter_map(centre)).collect();
        let progress = (self.elapsed / HOP).min(stops.len() as f32 - 1.0);
        let (last, next) = (stops[progress.floor() as usize], stops[progress.ceil() as usize]);
        let lift = (progress.fract() * std::f32::consts::PI).sin() * 0.35 * from.height;
        Rect::around(last.towards(next, progress.fract()) - Point::new(0.0, lift), from.width, from.height)
    }
}
