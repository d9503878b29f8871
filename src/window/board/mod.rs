//! The board under the pointer and the keyboard: picking things up and putting them down.

mod marks;

pub use marks::{Mark, draw_mark, marks};

use super::Playable;
use super::input::{Input, Key};
use super::motion::Motion;
use super::session::Session;
use crate::picture::{Point, Rect, Scene, View};

/// How far the pointer must travel for a press to become a drag.
const DRAG_DISTANCE: f32 = 5.0;

struct Drag {
    start: Point,
    offset: Point,
    has_travelled: bool,
    /// The press was on what was already picked, so a plain click puts it down.
    is_second_click: bool,
}

pub struct Board<G: Playable> {
    pub view: View,
    pub picked: Option<G::Spot>,
    /// Hidden until an arrow key is used.
    cursor: Option<G::Spot>,
    drag: Option<Drag>,
    dropped: Option<(G::Spot, Point)>,
    position: G::Position,
    motion: Option<Motion<G>>,
}

impl<G: Playable> Board<G> {
    pub fn new(position: G::Position) -> Self {
        Self { view: View::default(), picked: None, cursor: None, drag: None, dropped: None, position, motion: None }
    }

    /// Starts moving towards `position`, if that is not what the board shows.
    pub fn follow(&mut self, position: &G::Position) {
        let dropped = self.dropped.take();
        if self.position != *position {
            (self.picked, self.drag) = (None, None);
        } else if dropped.is_none() {
            return;
        }
        self.motion = Some(Motion::new(std::mem::replace(&mut self.position, position.clone()), dropped));
    }

    /// Returns whether anything is still moving.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.motion.take_if(|motion| !motion.advance(seconds));
        self.motion.is_some()
    }

    pub fn spots(&self) -> Vec<(G::Spot, Rect)> {
        G::spots(self.view, &self.position)
    }

    fn spot_at(&self, point: Point) -> Option<G::Spot> {
        self.spots().into_iter().rfind(|(_, rect)| rect.contains(point)).map(|(spot, _)| spot)
    }

    fn rect_of(&self, spot: G::Spot) -> Option<Rect> {
        self.spots().into_iter().find(|(other, _)| *other == spot).map(|(_, rect)| rect)
    }

    /// Returns the move that the input completes.
    pub fn handle(&mut self, input: Input, session: &Session<G>) -> Option<G::Move> {
        match input {
            Input::Press(point) => {
                let (spot, was_picked) = (self.spot_at(point), self.picked);
                let is_second_click = spot.is_some() && spot == was_picked;
                let action = if is_second_click { None } else { self.choose(spot, session) };
                self.cursor = None;
                self.drag = self.picked.map(|_| Drag {
                    start: point,
                    offset: Point::default(),
                    has_travelled: false,
                    is_second_click,
                });
                return action;
            }
            Input::Point(point) => self.drag_to(point),
            Input::Release(point) => return self.release(point),
            Input::Key(Key::Arrow(direction)) => self.move_cursor(direction),
            Input::Key(Key::Enter) | Input::Text(' ') if self.cursor.is_some() => {
                return self.choose(self.cursor, session);
            }
            Input::Key(Key::Enter) | Input::Text(' ') => self.move_cursor(Point::default()),
            _ => {}
        }
        None
    }

    fn choose(&mut self, spot: Option<G::Spot>, session: &Session<G>) -> Option<G::Move> {
        let (from, spot) = (self.picked.take(), spot?);
        if from == Some(spot) {
            return None;
        }
        let is_offered = |action: &G::Move| session.survey().is_some_and(|survey| survey.offer(*action).is_some());
        let action = from.and_then(|from| G::carry(&self.position, from, spot));
        let action = action.filter(|action| is_offered(action) || !G::is_own(&self.position, spot));
        self.picked = Some(spot).filter(|spot| action.is_none() && G::can_pick(&self.position, *spot));
        action
    }

    fn drag_to(&mut self, point: Point) {
        if let Some(drag) = &mut self.drag {
            drag.offset = point - drag.start;
            drag.has_travelled |= drag.offset.length() > DRAG_DISTANCE;
        }
    }

    fn release(&mut self, point: Point) -> Option<G::Move> {
        self.drag_to(point);
        let (drag, from, to) = (self.drag.take()?, self.picked?, self.spot_at(point));
        self.dropped = drag.has_travelled.then_some((from, drag.offset));
        if to == Some(from) || !drag.has_travelled {
            self.picked.take_if(|_| drag.is_second_click);
            return None;
        }
        self.picked = None;
        G::carry(&self.position, from, to?)
    }

    /// Goes to the nearest spot in that direction, preferring those in line.
    fn move_cursor(&mut self, direction: Point) {
        let Some(origin) = self.cursor.and_then(|spot| self.rect_of(spot)).map(Rect::centre) else {
            let own = || self.spots().into_iter().map(|(spot, _)| spot).find(|spot| G::is_own(&self.position, *spot));
            self.cursor = self.picked.or_else(own).or(self.spots().first().map(|(spot, _)| *spot));
            return;
        };
        let cost = |(spot, rect): (G::Spot, Rect)| {
            let offset = rect.centre() - origin;
            let (ahead, aside) =
                (offset.x * direction.x + offset.y * direction.y, offset.x * direction.y - offset.y * direction.x);
            (ahead > 1.0).then_some((spot, ahead + 3.0 * aside.abs()))
        };
        let nearest = self.spots().into_iter().filter_map(cost).min_by(|one, other| one.1.total_cmp(&other.1));
        self.cursor = nearest.map(|(spot, _)| spot).or(self.cursor);
    }

    pub fn draw(&self, session: &Session<G>, scene: &mut Scene) {
        G::draw_ground(self.view, &self.position, scene);
        self.draw_under_tokens(session, scene);
        let mut tokens = match &self.motion {
            Some(motion) => motion.tokens(self.view, &self.position),
            None => G::tokens(self.view, &self.position),
        };
        let carried = self.drag.as_ref().filter(|drag| drag.has_travelled).map(|drag| drag.offset);
        let held: Vec<_> =
            tokens.extract_if(.., |placed| carried.is_some() && Some(placed.spot) == self.picked).collect();
        for placed in tokens {
            G::draw_token(placed.token, placed.rect, scene);
        }
        self.draw_marks(session, scene);
        for placed in held {
            G::draw_token(placed.token, placed.rect.shifted(carried.unwrap_or_default()), scene);
        }
        if let Some(rect) = self.cursor.and_then(|spot| self.rect_of(spot)) {
            scene.outline(rect.inset(-2.0), 7.0, 5.0, "ui.ink");
            scene.outline(rect.inset(-1.0), 6.0, 3.0, "ui.focus");
        }
    }
}
