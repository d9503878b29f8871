//! A grid game as a picture.

use std::fmt;

use super::{BareGrid, Move, Piece, Position, Square};
use crate::games::grid::{Colours, Frame, GridLayout, Side};
use crate::picture::{Font, Paint, Pictured, Placed, Point, Rect, Scene, View};
use crate::text::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Board(Square),
    /// On a side's card, where each kind of piece can be taken from.
    Tray(Piece),
    Pass,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Board(square) => square.fmt(f),
            Self::Tray(piece) => piece.letter().fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

pub struct Layout {
    pub board: GridLayout,
    /// The frame and the cards are measured in this, so that they are as large beside any board.
    scale: f32,
    kinds: usize,
}

impl Layout {
    /// On the right, at the side's own end of the board.
    fn card(&self, side: Side) -> Rect {
        let (frame, height) = (self.board.framed(), 3.9 * self.scale);
        let is_on_top = (side == Side::Black) != self.board.is_flipped;
        let top = frame.centre().y + if is_on_top { -height - 0.1 * self.scale } else { 0.1 * self.scale };
        Rect::new(frame.right() + 0.2 * self.scale, top, 2.7 * self.scale, height)
    }

    fn tray(&self, side: Side, index: usize) -> Rect {
        let columns = if self.kinds > 6 { 5 } else { 3 };
        let pitch = 2.4 / columns as f32;
        let offset = Point::new(0.15 + pitch * (index % columns) as f32, 0.78 + pitch * (index / columns) as f32);
        let corner = self.card(side).at(0.0, 0.0) + offset * self.scale;
        Rect::new(corner.x, corner.y, 0.9 * pitch * self.scale, 0.9 * pitch * self.scale)
    }

    fn pass_button(&self, side: Side) -> Rect {
        self.card(side).inset(0.16 * self.scale).cut_bottom(0.48 * self.scale)
    }
}

impl BareGrid {
    pub(super) fn layout(&self, view: View) -> Layout {
        let grid = self.start.grid;
        let size = f32::from(grid.files.max(grid.ranks)) / 8.0;
        let frame = Frame {
            width: 0.34 * size,
            corner: 0.16 * size,
            letter_size: 0.21 * size,
            letter_drop: 0.153 * size,
            colour: self.look.colour("frame", "grid.frame"),
            ink: "grid.coordinates",
        };
        let board = GridLayout::new(grid, frame, view, f32::from(grid.files) + 3.6 * size, 1.45 * size);
        Layout { scale: board.unit * size, board, kinds: self.plan.kinds.len() }
    }

    fn colours(&self) -> Colours {
        Colours([self.look.colour("white", "grid.white"), self.look.colour("black", "grid.black")])
    }

    fn is_chequered(&self) -> bool {
        self.plan.forms.steps || self.look.colours.contains_key("dark")
    }

    fn draw_square(&self, layout: &Layout, square: Square, scene: &mut Scene) {
        let (rect, unit) = (layout.board.cell(square), layout.board.unit);
        if let Some(index) = self.plan.terrain_index(square) {
            let name = &self.plan.terrain[index].0;
            let (colour, art) = self.look.ground(name, index);
            scene.fill(rect, 0.0, colour);
            scene.outline(rect, 0.0, 1.0, Paint::faint("ui.shadow", 0.25));
            if let Some(art) = art {
                scene.image(Rect::around(rect.at(0.5, 0.56), 0.62 * unit, 0.62 * unit), art, 0.6);
            }
            // No meaning rests on colour alone.
            let style = Font::Bold.sized((0.17 * unit).min(13.0));
            scene.label(rect.inset(0.05 * unit).cut_top(style.size), name, style, Paint::faint("ui.ink", 0.85));
        } else if self.is_chequered() {
            let is_light = (square.file + square.rank) % 2 == 1;
            let (part, usual) = if is_light { ("light", "grid.light") } else { ("dark", "grid.dark") };
            scene.fill(rect, 0.0, self.look.colour(part, usual));
        } else {
            // Where nothing moves, diagonals need no colour of their own.
            scene.fill(rect.inset(0.02 * unit), 0.04 * unit, self.look.colour("light", "grid.cloth"));
        }
    }

    fn draw_card(&self, layout: &Layout, position: &Position, side: Side, scene: &mut Scene) {
        let (card, scale) = (layout.card(side), layout.scale);
        self.colours().draw_card(side, position.turn, card, scale, scene);
        let mut lines = vec![tr!("grid-card-pieces", count = position.count(|piece| piece.side == side))];
        if side == position.turn {
            let counters = self.plan.counters.iter().zip(&position.counters);
            lines.push(counters.map(|(name, value)| format!("{name}\u{a0}{value}")).collect::<Vec<_>>().join(", "));
        }
        let mut room = card.inset(0.2 * scale);
        room.cut_top(layout.tray(side, layout.kinds.saturating_sub(1)).bottom() - room.y + 0.08 * scale);
        scene.paragraph(room, &lines.join("\n"), Font::Regular.sized(0.225 * scale), "ui.faint");
        if self.plan.forms.passes && side == position.turn {
            let button = layout.pass_button(side);
            scene.fill(button, 0.1 * scale, "ui.button");
            scene.centred(button.centre(), &tr!("grid-pass"), Font::Bold.sized(0.24 * scale), "ui.on-dark");
        }
    }
}

impl Pictured for BareGrid {
    type Spot = Spot;
    type Token = Piece;

    fn spots(&self, view: View, position: &Position) -> Vec<(Spot, Rect)> {
        let layout = self.layout(view);
        let mut spots: Vec<_> =
            self.start.grid.cells().map(|square| (Spot::Board(square), layout.board.cell(square))).collect();
        if !view.is_bare {
            for (index, piece) in self.pieces().into_iter().enumerate() {
                spots.push((Spot::Tray(piece), layout.tray(piece.side, index % layout.kinds)));
            }
            if self.plan.forms.passes {
                spots.push((Spot::Pass, layout.pass_button(position.turn)));
            }
        }
        spots
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let token = |spot| match spot {
            Spot::Board(square) => position.at(square),
            Spot::Tray(piece) => Some(piece),
            Spot::Pass => None,
        };
        let spots = self.spots(view, position).into_iter();
        spots.filter_map(|(spot, rect)| Some(Placed { token: token(spot)?, spot, rect })).collect()
    }

    fn ends(&self, position: &Position, action: Move) -> (Spot, Spot) {
        match action {
            Move::Step { from, to, .. } => (Spot::Board(from), Spot::Board(to)),
            Move::Place(kind, to) => (Spot::Tray(Piece { side: position.turn, kind }), Spot::Board(to)),
            Move::Pass => (Spot::Pass, Spot::Pass),
        }
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        let layout = self.layout(view);
        layout.board.draw_frame(scene);
        if self.is_chequered() {
            // Or the frame would show where rounding leaves a gap between two squares.
            scene.fill(layout.board.squares, 0.0, self.look.colour("dark", "grid.dark"));
        }
        for square in self.start.grid.cells() {
            self.draw_square(&layout, square, scene);
        }
        if !view.is_bare {
            for side in Side::ALL {
                self.draw_card(&layout, position, side, scene);
            }
        }
    }

    fn token_name(&self, piece: Piece) -> Option<String> {
        let (_, kind) = &self.plan.kinds[self.plan.kind_index(piece.kind)?];
        Some(format!("{} {kind}", piece.side.player().0))
    }

    fn draw_token(&self, piece: Piece, rect: Rect, scene: &mut Scene) {
        let art = self.look.piece(&self.plan.kind_name(piece.kind), piece.side);
        let shows_its_side = art != self.look.piece(&self.plan.kind_name(piece.kind), piece.side.other());
        if let (Some(art), true) = (art, shows_its_side) {
            return scene.image(rect.scaled(0.9), art, 1.0);
        }
        let ((own, contrast), unit) = (self.colours().of(piece.side), rect.width);
        scene.disc(rect.at(0.5, 0.54), 0.4 * unit, Paint::faint("ui.shadow", 0.3));
        scene.disc(rect.centre(), 0.4 * unit, own);
        scene.ring(rect.centre(), 0.4 * unit, 0.025 * unit, "grid.black");
        if let Some(art) = art {
            scene.image(rect.scaled(0.56), art, 1.0);
        } else if self.plan.kinds.len() > 1 {
            let letter = piece.kind.letter().to_ascii_uppercase().to_string();
            scene.centred(rect.centre(), &letter, Font::Bold.sized(0.4 * unit), contrast);
        } else {
            scene.ring(rect.centre(), 0.28 * unit, 0.02 * unit, Paint::faint(contrast, 0.2));
        }
    }
}
