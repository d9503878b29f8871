//! Chess as a picture. War of Nations shares the board.

use super::{Castling, Chess, Kind, Move, Piece, Position, Side, Square, Squares};
use crate::games::two_sides::{self, Colours};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};
use crate::text::tr;

/// The frame around the squares, in squares.
const FRAME: f32 = 0.34;

/// One drawing serves both sides, with its details in `currentColor`.
macro_rules! pictures {
    ($($side:literal $fill:literal $details:literal: $($kind:literal)*;)*) => {
        [$($(Art {
            name: concat!("chess.", $side, "-", $kind),
            svg: concat!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' stroke='#14181f' stroke-width='3.2' ",
                "stroke-linejoin='round' stroke-linecap='round' fill='", $fill, "' color='", $details, "'>",
                include_str!(concat!("../../../assets/art/", $kind, ".svg")),
                "</svg>"
            ),
        },)*)*]
    };
}

const PICTURES: [Art; 12] = pictures! {
    "white" "#fffcf4" "#14181f": "pawn" "knight" "bishop" "rook" "queen" "king";
    "black" "#333b4a" "#e6e9ef": "pawn" "knight" "bishop" "rook" "queen" "king";
};

const COLOURS: Colours = Colours(["chess.white", "chess.black"]);

pub type Spot = two_sides::Spot<Square, Piece>;

pub struct Layout {
    squares: Rect,
    pub unit: f32,
    view: View,
}

impl Layout {
    pub fn new(view: View) -> Self {
        let across = if view.is_bare { 8.0 + 2.0 * FRAME } else { 11.6 };
        let unit = (view.area.width / across).min(view.area.height / (8.0 + 2.0 * FRAME));
        let centre = view.area.centre() - Point::new(if view.is_bare { 0.0 } else { 1.45 * unit }, 0.0);
        Self { squares: Rect::around(centre, 8.0 * unit, 8.0 * unit), unit, view }
    }

    pub fn square(&self, square: Square) -> Rect {
        let (file, rank) = (square.file(), square.rank());
        let (column, row) = if self.view.is_flipped { (7 - file, rank) } else { (file, 7 - rank) };
        let corner = self.squares.at(f32::from(column) / 8.0, f32::from(row) / 8.0);
        Rect::new(corner.x, corner.y, self.unit, self.unit)
    }

    /// A side's card, on the right, at its own end of the board.
    pub fn card(&self, side: Side) -> Rect {
        let (frame, height) = (self.squares.inset(-FRAME * self.unit), 4.24 * self.unit);
        let is_on_top = (side == Side::Black) != self.view.is_flipped;
        let top = if is_on_top { frame.y } else { frame.bottom() - height };
        Rect::new(frame.right() + 0.2 * self.unit, top, 2.7 * self.unit, height)
    }

    /// On the card of the side that has captured it.
    fn tray(&self, piece: Piece) -> Rect {
        let index = piece.kind as u8;
        let offset = Point::new(0.55 + 0.8 * f32::from(index % 3), 1.15 + 0.7 * f32::from(index / 3));
        Rect::around(
            self.card(piece.side.other()).at(0.0, 0.0) + offset * self.unit,
            0.68 * self.unit,
            0.68 * self.unit,
        )
    }
}

impl Pictured for Chess {
    type Spot = Spot;
    type Token = Piece;

    fn art(&self) -> &'static [Art] {
        &PICTURES
    }

    fn spots(&self, view: View, _: &Position) -> Vec<(Spot, Rect)> {
        let layout = Layout::new(view);
        let pieces = Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| kind.of(side)));
        let mut spots: Vec<_> =
            Squares::ALL.iter().map(|square| (Spot::Board(square), layout.square(square))).collect();
        if !view.is_bare {
            spots.extend(pieces.map(|piece| (Spot::Tray(piece), layout.tray(piece))));
        }
        spots
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let missing = Side::ALL.map(|side| position.missing(side));
        let here = |(spot, rect)| {
            let pieces = match spot {
                Spot::Board(square) => Vec::from_iter(position.at(square)),
                Spot::Tray(piece) => {
                    missing[piece.side as usize].iter().filter(|kind| **kind == piece.kind).map(|_| piece).collect()
                }
            };
            pieces.into_iter().map(move |token| Placed { token, spot, rect })
        };
        self.spots(view, position).into_iter().flat_map(here).collect()
    }

    fn ends(&self, _: &Position, action: Move) -> (Spot, Spot) {
        (Spot::Board(action.from), Spot::Board(action.to))
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        draw_board(view, position, scene);
        if !view.is_bare {
            for side in Side::ALL {
                draw_state(&Layout::new(view), position, side, scene);
            }
        }
    }

    fn draw_token(&self, piece: Piece, rect: Rect, scene: &mut Scene) {
        scene.image(rect.scaled(0.94), PICTURES[6 * piece.side as usize + piece.kind as usize], 1.0);
    }
}

pub fn draw_board(view: View, position: &Position, scene: &mut Scene) {
    let layout = Layout::new(view);
    scene.fill(layout.squares.inset(-FRAME * layout.unit), 0.16 * layout.unit, "chess.frame");
    scene.fill(layout.squares, 0.0, "chess.light");
    Squares::ALL.iter().for_each(|square| draw_square(&layout, square, scene));
    for side in Side::ALL {
        if let Some(king) = position.king(side)
            && !position.checkers(side).is_empty()
        {
            let centre = layout.square(king).centre();
            scene.disc(centre, 0.49 * layout.unit, Paint::faint("ui.fail", 0.55));
            scene.ring(centre, 0.49 * layout.unit, 0.07 * layout.unit, "ui.fail");
        }
        if !view.is_bare {
            draw_card(&layout, position, side, scene);
        }
    }
}

/// What the rules depend on, and the board does not show.
fn draw_state(layout: &Layout, position: &Position, side: Side, scene: &mut Scene) {
    let rights = Castling::of(side).into_iter().filter(|castling| position.has_right(*castling));
    let rights: Vec<&str> = rights.map(|castling| if castling.is_kingside { "O-O" } else { "O-O-O" }).collect();
    let mut lines = vec![tr!("chess-card-rights", rights = format!("{:–<1}", rights.join(", ")))];
    if side == position.turn {
        lines.push(tr!("chess-card-clock", clock = position.clock));
        lines.extend(position.en_passant.map(|square| tr!("chess-card-en-passant", square = square)));
    }
    let room = layout.card(side).inset(0.2 * layout.unit).cut_bottom(1.5 * layout.unit);
    scene.paragraph(room, &lines.join("\n"), Font::Regular.sized(0.215 * layout.unit), "ui.faint");
}

fn draw_square(layout: &Layout, square: Square, scene: &mut Scene) {
    let (rect, style, out) = (layout.square(square), Font::Bold.sized(0.21 * layout.unit), FRAME * layout.unit / 2.0);
    if !square.is_light() {
        scene.fill(rect, 0.0, "chess.dark");
    }
    if square.rank() == 0 {
        let place = Point::new(rect.centre().x, layout.squares.bottom() + out * 0.9);
        scene.centred(place, &square.file_letter().to_string(), style, "chess.coordinates");
    }
    if square.file() == 0 {
        let place = Point::new(layout.squares.x - out, rect.centre().y);
        scene.centred(place, &square.rank_digit().to_string(), style, "chess.coordinates");
    }
}

fn draw_card(layout: &Layout, position: &Position, side: Side, scene: &mut Scene) {
    let (unit, missing) = (layout.unit, position.missing(side.other()));
    COLOURS.draw_card(side, position.turn, layout.card(side), unit, scene);
    for kind in Kind::ALL {
        let (tray, count) = (layout.tray(kind.of(side.other())), missing.iter().filter(|each| **each == kind).count());
        scene.fill(tray.scaled(0.96), 0.1 * unit, "ui.background");
        if count > 1 {
            scene.centred(tray.at(0.95, 0.2), &count.to_string(), Font::Bold.sized(0.24 * unit), "ui.ink");
        }
    }
}
