//! The board under the pointer and the keyboard: picking things up and putting them down.

mod draw;

use super::input::{Input, Key};
use super::motion::Motion;
use super::playable::Playable;
use super::sight::Sight;
use crate::game::{AnyMove, AnyPosition, Notation, PlayedMove};
use crate::picture::{Point, Rect, Scene, View};

/// How far the pointer must travel for a press to become a drag.
const DRAG_DISTANCE: f32 = 5.0;

/// What the user wants done.
pub enum Intent {
    /// The first of these that the rules offer.
    Play(Vec<AnyMove>),
    Edit(AnyPosition),
}

impl Intent {
    fn play(moves: Vec<impl Notation>) -> Option<Self> {
        if moves.is_empty() { None } else { Some(Self::Play(moves.into_iter().map(AnyMove::new).collect())) }
    }

    fn edit(position: impl Notation) -> Self {
        Self::Edit(AnyPosition::new(position))
    }
}

/// The board of whichever game.
pub trait AnyBoard {
    fn view(&mut self) -> &mut View;

    /// Starts moving towards this position, if it is not the one on show. `last` is the move that led to it.
    fn follow(&mut self, position: &AnyPosition, last: Option<PlayedMove>);

    fn advance(&mut self, seconds: f32);

    fn is_at_rest(&self) -> bool;

    fn handle(&mut self, input: Input, sight: &Sight) -> Option<Intent>;

    /// Puts back whatever is picked. Returns whether anything was.
    fn put_back(&mut self) -> bool;

    fn draw(&self, sight: &Sight, scene: &mut Scene);

    /// Draws in `rect` what a move would leave where it ends, such as the piece that a pawn becomes.
    fn draw_arrival(&self, action: AnyMove, next: &AnyPosition, rect: Rect, scene: &mut Scene);

    fn named_spots(&self) -> Vec<(String, Rect)>;
}

struct Drag {
    start: Point,
    offset: Point,
    has_travelled: bool,
    /// The press was on what was already picked.
    is_second_click: bool,
}

pub struct Board<G: Playable> {
    game: G,
    view: View,
    picked: Option<G::Spot>,
    /// Hidden until the keyboard is used.
    cursor: Option<G::Spot>,
    pointer: Point,
    drag: Option<Drag>,
    dropped: Option<(G::Spot, Point)>,
    position: G::Position,
    motion: Option<Motion<G>>,
}

impl<G: Playable> AnyBoard for Board<G> {
    fn view(&mut self) -> &mut View {
        &mut self.view
    }

    fn follow(&mut self, position: &AnyPosition, last: Option<PlayedMove>) {
        let (position, dropped) = (position.get::<G::Position>(), self.dropped.take());
        let has_changed = self.position != *position;
        if has_changed || dropped.is_some() {
            let last = last.filter(|step| has_changed && *step.before.get::<G::Position>() == self.position);
            let (action, before) = (last.map(|step| step.action.get()), self.position.clone());
            self.position = position.clone();
            self.motion = Some(Motion::new(self.game.clone(), self.view, before, action, position.clone(), dropped));
        }
        if has_changed {
            (self.picked, self.drag) = (None, None);
            self.cursor = self.cursor.and_then(|spot| self.nearest_to_cursor(spot));
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.motion.take_if(|motion| !motion.advance(seconds));
    }

    fn is_at_rest(&self) -> bool {
        self.motion.is_none()
    }

    fn handle(&mut self, input: Input, sight: &Sight) -> Option<Intent> {
        self.take_input(input, &sight.typed())
    }

    fn put_back(&mut self) -> bool {
        self.picked.take().is_some()
    }

    fn draw(&self, sight: &Sight, scene: &mut Scene) {
        self.draw_all(&sight.typed(), scene);
    }

    fn draw_arrival(&self, action: AnyMove, next: &AnyPosition, rect: Rect, scene: &mut Scene) {
        let (_, goal) = self.game.ends(&self.position, action.get());
        for placed in self.game.tokens(self.view, next.get()) {
            if placed.spot == goal {
                self.game.draw_token(placed.token, rect, scene);
            }
        }
    }

    fn named_spots(&self) -> Vec<(String, Rect)> {
        self.spots().into_iter().map(|(spot, rect)| (spot.to_string(), rect)).collect()
    }
}

impl<G: Playable> Board<G> {
    pub fn new(game: G, position: G::Position) -> Self {
        Self {
            game,
            view: View::default(),
            picked: None,
            cursor: None,
            pointer: Point::default(),
            drag: None,
            dropped: None,
            position,
            motion: None,
        }
    }

    fn spots(&self) -> Vec<(G::Spot, Rect)> {
        self.game.spots(self.view, &self.position)
    }

    fn spot_at(&self, point: Point) -> Option<G::Spot> {
        let exact = self.spots().into_iter().rfind(|(_, rect)| rect.contains(point)).map(|(spot, _)| spot);
        exact.or_else(|| self.game.spot_near(self.view, &self.position, point))
    }

    fn rect_of(&self, spot: G::Spot) -> Option<Rect> {
        self.spots().into_iter().find(|(other, _)| *other == spot).map(|(_, rect)| rect)
    }

    fn take_input(&mut self, input: Input, sight: &Sight<G>) -> Option<Intent> {
        match input {
            Input::Press(point) => {
                let spot = self.spot_at(point);
                let is_second_click = spot.is_some() && spot == self.picked;
                let intent = if is_second_click { None } else { self.choose(spot, sight) };
                self.cursor = None;
                self.drag = self.picked.map(|_| Drag {
                    start: point,
                    offset: Point::default(),
                    has_travelled: false,
                    is_second_click,
                });
                return intent;
            }
            Input::Point(point) => self.point_at(point),
            Input::Release(point) => return self.release(point, sight),
            Input::Key(Key::Arrow(direction)) => self.move_cursor(direction, sight),
            Input::Key(Key::Enter) | Input::Text(' ') => {
                let had_cursor = self.cursor.is_some_and(|spot| self.targets(sight).contains(&spot));
                if !had_cursor {
                    self.move_cursor(Point::default(), sight);
                }
                // With one thing to click, as with the dice, there is no need to find it first.
                let has_chances = sight.offers.keys().any(|action| self.game.is_chance(*action));
                return (had_cursor || has_chances).then(|| self.choose(self.cursor, sight))?;
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, spot: Option<G::Spot>, sight: &Sight<G>) -> Option<Intent> {
        let (from, spot) = (self.picked.take(), spot?);
        let intent = match from {
            Some(from) => self.carry(from, spot, from == spot || self.game.is_own(&self.position, spot), sight),
            None if sight.is_setting_up => self.game.adjusted(&self.position, spot).map(Intent::edit),
            None => Intent::play(self.game.tap(&self.position, spot)),
        };
        let has_token = || self.game.tokens(self.view, &self.position).iter().any(|placed| placed.spot == spot);
        self.picked = if intent.is_none() && from != Some(spot) && has_token() { Some(spot) } else { None };
        intent
    }

    /// A tentative move that the rules do not offer is dropped, and not explained.
    fn carry(&self, from: G::Spot, to: G::Spot, is_tentative: bool, sight: &Sight<G>) -> Option<Intent> {
        if sight.is_setting_up {
            return (from != to).then(|| self.game.rearranged(&self.position, from, to).map(Intent::edit))?;
        }
        let mut moves = self.game.carry(&self.position, from, to);
        moves.retain(|action| !is_tentative || sight.offers(*action));
        Intent::play(moves)
    }

    fn point_at(&mut self, point: Point) {
        self.pointer = point;
        if let Some(drag) = &mut self.drag {
            drag.offset = point - drag.start;
            drag.has_travelled |= drag.offset.length() > DRAG_DISTANCE;
        }
    }

    fn release(&mut self, point: Point, sight: &Sight<G>) -> Option<Intent> {
        self.point_at(point);
        let (drag, from) = (self.drag.take()?, self.picked?);
        if !drag.has_travelled {
            return drag.is_second_click.then(|| self.choose(Some(from), sight))?;
        }
        self.dropped = Some((from, drag.offset));
        let to = self.spot_at(point);
        if to.is_some_and(|to| self.game.lifts(from, to)) {
            return None;
        }
        self.picked = None;
        self.carry(from, to?, false, sight)
    }

    /// Where the cursor can go. In a game played by single clicks, only where one does something.
    fn targets(&self, sight: &Sight<G>) -> Vec<G::Spot> {
        let spots: Vec<G::Spot> = self.spots().into_iter().map(|(spot, _)| spot).collect();
        let is_useful = |spot: &G::Spot| {
            !sight.is_setting_up && self.game.tap(&self.position, *spot).iter().any(|action| sight.offers(*action))
        };
        Some(spots.iter().copied().filter(is_useful).collect::<Vec<_>>())
            .filter(|useful| !useful.is_empty())
            .unwrap_or(spots)
    }

    /// The spot itself, or the one that has taken its place, as when a card has left a column.
    fn nearest_to_cursor(&self, spot: G::Spot) -> Option<G::Spot> {
        self.spots().into_iter().map(|(other, _)| other).rfind(|other| self.game.lifts(*other, spot))
    }

    /// Goes to the nearest spot in that direction, preferring those in line.
    fn move_cursor(&mut self, direction: Point, sight: &Sight<G>) {
        let targets = self.targets(sight);
        let Some(origin) =
            self.cursor.filter(|spot| targets.contains(spot)).and_then(|spot| self.rect_of(spot)).map(Rect::centre)
        else {
            let own = || targets.iter().copied().find(|spot| self.game.is_own(&self.position, *spot));
            self.cursor = self.picked.or_else(own).or(targets.first().copied());
            return;
        };
        let cost = |(spot, rect): (G::Spot, Rect)| {
            let offset = rect.centre() - origin;
            let (ahead, aside) =
                (offset.x * direction.x + offset.y * direction.y, offset.x * direction.y - offset.y * direction.x);
            (ahead > 1.0 && targets.contains(&spot)).then_some((spot, ahead + 3.0 * aside.abs()))
        };
        let nearest = self.spots().into_iter().filter_map(cost).min_by(|one, other| one.1.total_cmp(&other.1));
        self.cursor = nearest.map(|(spot, _)| spot).or(self.cursor);
    }
}
