//! What a game supplies so that its positions can be drawn.

use std::fmt::Display;

use super::{Art, Point, Rect, Scene};
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub area: Rect,
    pub is_flipped: bool,
    /// Leave out whatever is off the board, as a diagram does.
    pub is_bare: bool,
    /// It goes on a page, where nothing can be clicked.
    pub is_still: bool,
}

/// A position is its ground and the tokens on it. It must be drawn even if it is not valid.
pub trait Pictured: Game {
    /// A place that can be pointed at.
    type Spot: Copy + PartialEq + Display;
    /// A thing that moves. One that leaves a spot flies to where an equal one arrives.
    type Token: Copy + PartialEq;

    /// The pictures that a theme can replace.
    fn art(&self) -> &'static [Art] {
        &[]
    }

    /// Where spots overlap, the later one is on top.
    fn spots(&self, view: View, position: &Self::Position) -> Vec<(Self::Spot, Rect)>;

    fn tokens(&self, view: View, position: &Self::Position) -> Vec<Placed<Self>>;

    /// Where a move starts, and where it would end.
    fn ends(&self, position: &Self::Position, action: Self::Move) -> (Self::Spot, Self::Spot);

    fn draw_ground(&self, view: View, position: &Self::Position, scene: &mut Scene);

    fn draw_token(&self, token: Self::Token, rect: Rect, scene: &mut Scene);

    /// Draws a token that comes from nowhere, with `progress` from 0 to 1.
    fn draw_appearing(&self, token: Self::Token, rect: Rect, _progress: f32, scene: &mut Scene) {
        self.draw_token(token, rect, scene);
    }

    /// How a script's variable that holds this token shows it, if one can.
    fn token_name(&self, _token: Self::Token) -> Option<String> {
        None
    }

    /// For the stepper: draws what a recording has for one step, which is usually a position.
    fn draw_recorded(&self, view: View, picture: &str, scene: &mut Scene) -> Landmarks {
        let mut landmarks = Landmarks::default();
        let Ok(position) = picture.parse() else { return landmarks };
        draw_position(self, view, &position, scene);
        landmarks.spots.extend(self.spots(view, &position).into_iter().map(|(spot, rect)| (spot.to_string(), rect)));
        for placed in self.tokens(view, &position) {
            landmarks.tokens.extend(self.token_name(placed.token).map(|name| (name, placed.rect)));
        }
        landmarks
    }

    /// The spot that a point on none of them stands for.
    fn spot_near(&self, _view: View, _position: &Self::Position, _point: Point) -> Option<Self::Spot> {
        None
    }

    /// Whether picking up one spot's token lifts another's.
    fn lifts(&self, picked: Self::Spot, other: Self::Spot) -> bool {
        picked == other
    }

    /// Where a move did end, which a faulty script decides.
    fn landing(&self, before: &Self::Position, action: Self::Move, _after: &Self::Position) -> Self::Spot {
        self.ends(before, action).1
    }

    /// The spots that the moving token hops through. With none, it glides.
    fn route(&self, _before: &Self::Position, _action: Self::Move, _after: &Self::Position) -> Vec<Self::Spot> {
        Vec::new()
    }
}

/// Where the things that variables can hold are in a picture, by their names.
#[derive(Default)]
pub struct Landmarks {
    pub spots: Vec<(String, Rect)>,
    pub tokens: Vec<(String, Rect)>,
}

impl Landmarks {
    /// A column of cards, `3`, is all of the spots `3.0`, `3.1` and so on.
    pub fn spot(&self, name: &str) -> Option<Rect> {
        let is_part =
            |spot: &str| spot.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '-']));
        self.spots.iter().filter(|(spot, _)| is_part(spot)).map(|(_, rect)| *rect).reduce(Rect::union)
    }
}

#[derive(Clone, Copy)]
pub struct Placed<G: Pictured> {
    pub token: G::Token,
    pub spot: G::Spot,
    pub rect: Rect,
}

/// Draws a position at rest.
pub fn draw_position<G: Pictured>(game: &G, view: View, position: &G::Position, scene: &mut Scene) {
    game.draw_ground(view, position, scene);
    for placed in game.tokens(view, position) {
        game.draw_token(placed.token, placed.rect, scene);
    }
}
