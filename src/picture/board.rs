//! What a game supplies so that its positions can be drawn.

use std::fmt::Display;

use super::{Rect, Scene};
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub area: Rect,
    pub is_flipped: bool,
    /// Leave out whatever is off the board, as a diagram does.
    pub is_bare: bool,
}

/// A position is its ground and the tokens on it. It must be drawn even if it is not valid.
pub trait Pictured: Game {
    /// A place that can be pointed at.
    type Spot: Copy + PartialEq + Display;
    /// A thing that moves. One that leaves a spot flies to where an equal one arrives.
    type Token: Copy + PartialEq;

    /// Where spots overlap, the later one is on top.
    fn spots(view: View, position: &Self::Position) -> Vec<(Self::Spot, Rect)>;

    fn tokens(view: View, position: &Self::Position) -> Vec<Placed<Self>>;

    /// Where a move starts, and where it would end.
    fn ends(position: &Self::Position, action: Self::Move) -> (Self::Spot, Self::Spot);

    fn draw_ground(view: View, position: &Self::Position, scene: &mut Scene);

    fn draw_token(token: Self::Token, rect: Rect, scene: &mut Scene);
}

#[derive(Clone, Copy)]
pub struct Placed<G: Pictured> {
    pub token: G::Token,
    pub spot: G::Spot,
    pub rect: Rect,
}
