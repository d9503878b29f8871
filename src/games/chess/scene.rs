//! Chess as a picture. War of Nations shares the board.

use super::{Castling, Chess, Kind, Move, Piece, Position, Side, Square};
use crate::games::grid::{self, Colours, Frame, GridLayout};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};
use crate::text::tr;

const FRAME: Frame = Frame {
    width: 0.34,
    corner: 0.16,
    letter_size: 0.21,
    letter_drop: 0.153,
    colour: "chess.frame",
    ink: "chess.coordinates",
};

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

pub type Spot = grid::Spot<Square, Piece>;

pub struct Layout {
    pub board: GridLayout,
}

impl Layout {
    pub fn new(view: View) -> Self {
        Self { board: GridLayout::new(Square::GRID, FRAME, view, 11.6, 1.45) }
    }

    pub fn square(&self, square: Square) -> Rect {
        self.board.cell(square.cell())
    }

    /// A side's card, on the right, at its own end of the board.
    pub fn card(&self, side: Side) -> Rect {
        let (frame, height) = (self.board.framed(), 4.24 * self.board.unit);
        let is_on_top = (side == Side::Black) != self.board.is_flipped;
        let top = if is_on_top { frame.y } else { frame.bottom() - height };
        Rect::new(frame.right() + 0.2 * self.board.unit, top, 2.7 * self.board.unit, height)
    }

    /// On the card of the side that has captured it.
    fn tray(&self, piece: Piece) -> Rect {
        let index = piece.kind as u8;
        let offset = Point::new(0.55 + 0.8 * f32::from(index % 3), 1.15 + 0.7 * f32::from(index / 3));
        Rect::around(
            self.card(piece.side.other()).at(0.0, 0.0) + offset * self.board.unit,
            0.68 * self.board.unit,
            0.68 * self.board.unit,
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
        let mut spots: Vec<_> = Square::all().map(|square| (Spot::Board(square), layout.square(square))).collect();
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

    fn token_name(&self, piece: Piece) -> Option<String> {
        Some(piece.to_string())
    }

    fn draw_token(&self, piece: Piece, rect: Rect, scene: &mut Scene) {
        scene.image(rect.scaled(0.94), PICTURES[6 * piece.side as usize + piece.kind as usize], 1.0);
    }
}

pub fn draw_board(view: View, position: &Position, scene: &mut Scene) {
    let layout = Layout::new(view);
    layout.board.draw_frame(scene);
    scene.fill(layout.board.squares, 0.0, "chess.light");
    for square in Square::all().filter(|square| !square.is_light()) {
        scene.fill(layout.square(square), 0.0, "chess.dark");
    }
    for side in Side::ALL {
        if let Some(king) = position.king(side)
            && !position.checkers(side).is_empty()
        {
            let centre = layout.square(king).centre();
            scene.disc(centre, 0.49 * layout.board.unit, Paint::faint("ui.fail", 0.55));
            scene.ring(centre, 0.49 * layout.board.unit, 0.07 * layout.board.unit, "ui.fail");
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
    let room = layout.card(side).inset(0.2 * layout.board.unit).cut_bottom(1.5 * layout.board.unit);
    scene.paragraph(room, &lines.join("\n"), Font::Regular.sized(0.215 * layout.board.unit), "ui.faint");
}

fn draw_card(layout: &Layout, position: &Position, side: Side, scene: &mut Scene) {
    let (unit, missing) = (layout.board.unit, position.missing(side.other()));
    COLOURS.draw_card(side, position.turn, layout.card(side), unit, scene);
    for kind in Kind::ALL {
        let (tray, count) = (layout.tray(kind.of(side.other())), missing.iter().filter(|each| **each == kind).count());
        scene.fill(tray.scaled(0.96), 0.1 * unit, "ui.background");
        if count > 1 {
            scene.centred(tray.at(0.95, 0.2), &count.to_string(), Font::Bold.sized(0.24 * unit), "ui.ink");
        }
    }
}
