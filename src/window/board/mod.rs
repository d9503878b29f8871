//! The board under the pointer and the keyboard: picking things up and putting them down.

mod draw;
mod marks;

pub use marks::{Mark, draw_mark, mark_last_move, marks};

use super::Playable;
use super::input::{Input, Key};
use super::motion::Motion;
use super::session::Session;
use crate::picture::{Point, Rect, View};

/// How far the pointer must travel for a press to become a drag.
const DRAG_DISTANCE: f32 = 5.0;

/// What the user wants done.
pub enum Intent<G: Playable> {
    /// The first of these that the rules offer.
    Play(Vec<G::Move>),
    Edit(G::Position),
}

struct Drag {
    start: Point,
    offset: Point,
    has_travelled: bool,
    /// The press was on what was already picked.
    is_second_click: bool,
}

pub struct Board<G: Playable> {
    pub view: View,
    pub picked: Option<G::Spot>,
    /// Hidden until the keyboard is used.
    cursor: Option<G::Spot>,
    pointer: Point,
    drag: Option<Drag>,
    dropped: Option<(G::Spot, Point)>,
    position: G::Position,
    motion: Option<Motion<G>>,
}

impl<G: Playable> Board<G> {
    pub fn new(position: G::Position) -> Self {
        Self {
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

    /// Starts moving towards the session's position, if that is not what the board shows.
    pub fn follow(&mut self, session: &Session<G>) {
        let (position, dropped) = (session.position(), self.dropped.take());
        let has_changed = self.position != *position;
        if has_changed || dropped.is_some() {
            let last =
                session.history().steps().next_back().filter(|(before, _)| has_changed && **before == self.position);
            let before = std::mem::replace(&mut self.position, position.clone());
            self.motion =
                Some(Motion::new(self.view, before, last.map(|(_, turn)| turn.action), position.clone(), dropped));
        }
        if has_changed {
            (self.picked, self.drag) = (None, None);
            self.cursor = self.cursor.and_then(|spot| self.nearest_to_cursor(spot));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.motion.take_if(|motion| !motion.advance(seconds));
    }

    pub fn is_at_rest(&self) -> bool {
        self.motion.is_none()
    }

    pub fn spots(&self) -> Vec<(G::Spot, Rect)> {
        G::spots(self.view, &self.position)
    }

    fn spot_at(&self, point: Point) -> Option<G::Spot> {
        let exact = self.spots().into_iter().rfind(|(_, rect)| rect.contains(point)).map(|(spot, _)| spot);
        exact.or_else(|| G::spot_near(self.view, &self.position, point))
    }

    fn rect_of(&self, spot: G::Spot) -> Option<Rect> {
        self.spots().into_iter().find(|(other, _)| *other == spot).map(|(_, rect)| rect)
    }

    pub fn handle(&mut self, input: Input, session: &Session<G>) -> Option<Intent<G>> {
        match input {
            Input::Press(point) => {
                let spot = self.spot_at(point);
                let is_second_click = spot.is_some() && spot == self.picked;
                let intent = if is_second_click { None } else { self.choose(spot, session) };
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
            Input::Release(point) => return self.release(point, session),
            Input::Key(Key::Arrow(direction)) => self.move_cursor(direction, session),
            Input::Key(Key::Enter) | Input::Text(' ') => {
                let had_cursor = self.cursor.is_some_and(|spot| self.targets(session).contains(&spot));
                if !had_cursor {
                    self.move_cursor(Point::default(), session);
                }
                // With one thing to click, as with the dice, there is no need to find it first.
                return (had_cursor || !session.chances().is_empty()).then(|| self.choose(self.cursor, session))?;
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, spot: Option<G::Spot>, session: &Session<G>) -> Option<Intent<G>> {
        let (from, spot) = (self.picked.take(), spot?);
        let intent = match from {
            Some(from) => self.carry(from, spot, from == spot || G::is_own(&self.position, spot), session),
            None if session.is_setting_up() => G::adjusted(&self.position, spot).map(Intent::Edit),
            None => Some(G::tap(&self.position, spot)).filter(|moves| !moves.is_empty()).map(Intent::Play),
        };
        let has_token = || G::tokens(self.view, &self.position).iter().any(|placed| placed.spot == spot);
        self.picked = if intent.is_none() && from != Some(spot) && has_token() { Some(spot) } else { None };
        intent
    }

    /// A tentative move that the rules do not offer is dropped, and not explained.
    fn carry(&self, from: G::Spot, to: G::Spot, is_tentative: bool, session: &Session<G>) -> Option<Intent<G>> {
        if session.is_setting_up() {
            return (from != to).then(|| G::rearranged(&self.position, from, to).map(Intent::Edit))?;
        }
        let mut moves = G::carry(&self.position, from, to);
        moves.retain(|action| !is_tentative || session.offers(*action));
        (!moves.is_empty()).then_some(Intent::Play(moves))
    }

    fn point_at(&mut self, point: Point) {
        self.pointer = point;
        if let Some(drag) = &mut self.drag {
            drag.offset = point - drag.start;
            drag.has_travelled |= drag.offset.length() > DRAG_DISTANCE;
        }
    }

    fn release(&mut self, point: Point, session: &Session<G>) -> Option<Intent<G>> {
        self.point_at(point);
        let (drag, from) = (self.drag.take()?, self.picked?);
        if !drag.has_travelled {
            return drag.is_second_click.then(|| self.choose(Some(from), session))?;
        }
        self.dropped = Some((from, drag.offset));
        let to = self.spot_at(point);
        if to.is_some_and(|to| G::lifts(from, to)) {
            return None;
        }
        self.picked = None;
        self.carry(from, to?, false, session)
    }

    /// Where the cursor can go. In a game played by single clicks, only where one does something.
    fn targets(&self, session: &Session<G>) -> Vec<G::Spot> {
        let spots: Vec<G::Spot> = self.spots().into_iter().map(|(spot, _)| spot).collect();
        let is_useful = |spot: &G::Spot| {
            !session.is_setting_up() && G::tap(&self.position, *spot).iter().any(|action| session.offers(*action))
        };
        Some(spots.iter().copied().filter(is_useful).collect::<Vec<_>>())
            .filter(|useful| !useful.is_empty())
            .unwrap_or(spots)
    }

    /// The spot itself, or the one that has taken its place, as when a card has left a column.
    fn nearest_to_cursor(&self, spot: G::Spot) -> Option<G::Spot> {
        self.spots().into_iter().map(|(other, _)| other).rfind(|other| G::lifts(*other, spot))
    }

    /// Goes to the nearest spot in that direction, preferring those in line.
    fn move_cursor(&mut self, direction: Point, session: &Session<G>) {
        let targets = self.targets(session);
        let Some(origin) =
            self.cursor.filter(|spot| targets.contains(spot)).and_then(|spot| self.rect_of(spot)).map(Rect::centre)
        else {
            let own = || targets.iter().copied().find(|spot| G::is_own(&self.position, *spot));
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
