//! War of Nations as a picture: the chess board, with effects on it and skills beside it.

use std::fmt;

use super::{Effect, Move, Nation, Nations, Position, Skill};
use crate::games::chess::scene::{self as plain, Layout};
use crate::games::chess::{Chess, Piece, Side};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};
use crate::text::tr;

const FROST: Art = Art { name: "nations.frost", svg: include_str!("../../../assets/art/frost.svg") };
const WALL: Art = Art { name: "nations.wall", svg: include_str!("../../../assets/art/wall.svg") };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Chess(plain::Spot),
    Nation(Side),
    Points(Side),
    Skill(Side, Skill),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chess(spot) => spot.fmt(f),
            Self::Nation(side) => write!(f, "{} nation", side.player().0),
            Self::Points(side) => write!(f, "{} points", side.player().0),
            Self::Skill(side, skill) => write!(f, "{} {}", side.player().0, skill.name()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Piece(Piece),
    Skill(Nation, Skill),
}

/// Even a diagram has the cards, since points and nations are part of the position.
fn with_cards(view: View) -> View {
    View { is_bare: false, ..view }
}

/// The place of something on a side's card, in squares from its corner.
fn on_card(view: View, side: Side, x: f32, y: f32, width: f32, height: f32) -> Rect {
    let layout = Layout::new(with_cards(view));
    let corner = layout.card(side).at(0.0, 0.0) + Point::new(x, y) * layout.board.unit;
    Rect::new(corner.x, corner.y, width * layout.board.unit, height * layout.board.unit)
}

fn skill_rect(view: View, side: Side, skill: Skill) -> Rect {
    on_card(view, side, 0.2 + 1.25 * f32::from(skill as u8), 2.78, 1.05, 1.0)
}

impl Pictured for Nations {
    type Spot = Spot;
    type Token = Token;

    fn art(&self) -> &'static [Art] {
        &[FROST, WALL]
    }

    fn spots(&self, view: View, position: &Position) -> Vec<(Spot, Rect)> {
        let on_board = Chess.spots(with_cards(view), &position.chess).into_iter();
        let mut spots: Vec<_> = on_board.map(|(spot, rect)| (Spot::Chess(spot), rect)).collect();
        for side in Side::ALL {
            spots.push((Spot::Nation(side), on_card(view, side, 0.2, 2.27, 1.0, 0.44)));
            spots.push((Spot::Points(side), on_card(view, side, 1.2, 2.27, 1.3, 0.44)));
            spots.extend(Skill::ALL.map(|skill| (Spot::Skill(side, skill), skill_rect(view, side, skill))));
        }
        spots
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let pieces = Chess.tokens(with_cards(view), &position.chess).into_iter();
        let skills = Side::ALL.into_iter().flat_map(|side| {
            Skill::ALL.map(|skill| Placed {
                token: Token::Skill(position.nation(side), skill),
                spot: Spot::Skill(side, skill),
                rect: skill_rect(view, side, skill),
            })
        });
        let placed = |Placed { token, spot, rect }: Placed<Chess>| Placed {
            token: Token::Piece(token),
            spot: Spot::Chess(spot),
            rect,
        };
        pieces.map(placed).chain(skills).collect()
    }

    fn ends(&self, position: &Position, action: Move) -> (Spot, Spot) {
        let square = |square| Spot::Chess(plain::Spot::Board(square));
        match action {
            Move::Chess(action) => (square(action.from), square(action.to)),
            Move::Skill(skill, target) => (Spot::Skill(position.chess.turn, skill), square(target)),
        }
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        plain::draw_board(with_cards(view), &position.chess, scene);
        draw_effect(view, position.effect, 1.0, scene);
        for side in Side::ALL {
            let mut row = on_card(view, side, 0.2, 2.27, 2.3, 0.44);
            let style = Font::Bold.sized(0.56 * row.height);
            let points = tr!("nations-points", count = position.points[side as usize]);
            scene.label(row.cut_right(style.width(&points)), &points, style, "ui.accent");
            scene.label(row, &tr!(format!("role-{}", position.nation(side).name())), style, "ui.ink");
        }
    }

    /// A skill is its shape in small.
    fn token_name(&self, token: Token) -> Option<String> {
        if let Token::Piece(piece) = token { Some(piece.to_string()) } else { None }
    }

    fn draw_token(&self, token: Token, rect: Rect, scene: &mut Scene) {
        let (nation, skill) = match token {
            Token::Piece(piece) => return Chess.draw_token(piece, rect, scene),
            Token::Skill(nation, skill) => (nation, skill),
        };
        scene.fill(rect, 0.12 * rect.width, if nation == Nation::Ice { "nations.ice" } else { "nations.stone" });
        scene.outline(rect, 0.12 * rect.width, 1.0, "ui.faint");
        let (art, size) = (if nation == Nation::Ice { FROST } else { WALL }, 0.3 * rect.height);
        let places: &[(f32, f32)] =
            if skill == Skill::Basic { &[(0.5, 0.36)] } else { &[(0.2, 0.36), (0.5, 0.36), (0.8, 0.36)] };
        let size = if skill == Skill::Basic { 1.6 * size } else { size };
        for &(x, y) in places.iter() {
            scene.image(Rect::around(rect.at(x, y), size, size), art, 1.0);
        }
        let name = tr!(format!("nations-skill-{}", skill.name()));
        scene.centred(rect.at(0.5, 0.8), &name, Font::Bold.sized(0.19 * rect.height), "ui.ink");
    }
}

pub fn draw_effect(view: View, effect: Effect, opacity: f32, scene: &mut Scene) {
    let layout = Layout::new(with_cards(view));
    for rect in effect.walls.iter().map(|square| layout.square(square)) {
        scene.image(rect, WALL, 0.9 * opacity);
    }
    for rect in effect.ice.iter().map(|square| layout.square(square)) {
        scene.fill(rect, 0.0, Paint::faint("nations.ice", 0.92 * opacity));
        scene.outline(rect, 0.0, 0.04 * layout.board.unit, Paint::faint("ui.accent", 0.7 * opacity));
        for (x, y) in [(0.18, 0.18), (0.82, 0.18)] {
            scene.image(Rect::around(rect.at(x, y), 0.3 * layout.board.unit, 0.3 * layout.board.unit), FROST, opacity);
        }
    }
}

/// The price under a skill, which is dimmed unless it can be used now.
pub fn draw_cost(view: View, side: Side, skill: Skill, cost: Option<i32>, is_usable: bool, scene: &mut Scene) {
    let rect = skill_rect(view, side, skill);
    match is_usable {
        true => scene.outline(rect, 0.12 * rect.width, 0.06 * rect.width, "ui.accent"),
        false => scene.fill(rect.inset(-1.0), 0.12 * rect.width, Paint::faint("ui.card", 0.55)),
    }
    let text = cost.map_or("–".into(), |cost| tr!("nations-cost", cost = cost));
    scene.centred(rect.at(0.5, 1.19), &text, Font::Regular.sized(0.22 * rect.height), "ui.ink");
}
