//! Jungle as a picture.

use twemoji_assets::svg::codes as emoji;

use super::{Animal, Jungle, Move, Piece, Position, Side, Square};
use crate::games::grid::{self, Colours, Frame, GridLayout};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};

const FRAME: Frame = Frame {
    width: 0.36,
    corner: 0.2,
    letter_size: 0.23,
    letter_drop: 0.153,
    colour: "jungle.frame",
    ink: "jungle.coordinates",
};

const WAVES: Art = Art { name: "jungle.waves", svg: include_str!("../../../assets/art/waves.svg") };
const TRAP: Art = Art { name: "jungle.trap", svg: include_str!("../../../assets/art/trap.svg") };
const DEN: Art = Art { name: "jungle.den", svg: emoji::U_1F6D6.data.0 };

/// The animals from the weakest up, then the terrain.
const PICTURES: [Art; 11] = [
    Art { name: "jungle.rat", svg: emoji::U_1F42D.data.0 },
    Art { name: "jungle.cat", svg: emoji::U_1F431.data.0 },
    Art { name: "jungle.dog", svg: emoji::U_1F436.data.0 },
    Art { name: "jungle.wolf", svg: emoji::U_1F43A.data.0 },
    Art { name: "jungle.panther", svg: emoji::U_1F406.data.0 },
    Art { name: "jungle.tiger", svg: emoji::U_1F42F.data.0 },
    Art { name: "jungle.lion", svg: emoji::U_1F981.data.0 },
    Art { name: "jungle.elephant", svg: emoji::U_1F418.data.0 },
    WAVES,
    TRAP,
    DEN,
];

const COLOURS: Colours = Colours(["jungle.white", "jungle.black"]);

pub type Spot = grid::Spot<Square, Piece>;

struct Layout {
    board: GridLayout,
}

impl Layout {
    fn new(view: View) -> Self {
        Self { board: GridLayout::new(Square::GRID, FRAME, view, 12.2, 0.0) }
    }

    /// A side's card: on the left at the top, or on the right at the bottom.
    fn card(&self, side: Side) -> Rect {
        let (width, height, gap) =
            (2.0 * self.board.unit, 4.3 * self.board.unit, (FRAME.width + 0.2) * self.board.unit);
        let frame = self.board.framed();
        match (side == Side::Black) != self.board.is_flipped {
            true => Rect::new(self.board.squares.x - gap - width, frame.y, width, height),
            false => Rect::new(self.board.squares.right() + gap, frame.bottom() - height, width, height),
        }
    }

    fn tray(&self, piece: Piece) -> Rect {
        let index = piece.animal as u8;
        let offset = Point::new(0.56 + 0.88 * f32::from(index % 2), 1.2 + 0.85 * f32::from(index / 2));
        Rect::around(
            self.card(piece.side).at(0.0, 0.0) + offset * self.board.unit,
            0.8 * self.board.unit,
            0.8 * self.board.unit,
        )
    }
}

impl Pictured for Jungle {
    type Spot = Spot;
    type Token = Piece;

    fn art(&self) -> &'static [Art] {
        &PICTURES
    }

    fn spots(&self, view: View, _: &Position) -> Vec<(Spot, Rect)> {
        let layout = Layout::new(view);
        let mut spots: Vec<_> =
            Square::all().map(|square| (Spot::Board(square), layout.board.cell(square.cell()))).collect();
        if !view.is_bare {
            spots.extend(Piece::all().map(|piece| (Spot::Tray(piece), layout.tray(piece))));
        }
        spots
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let token = |spot| match spot {
            Spot::Board(square) => position.at(square),
            Spot::Tray(piece) => position.pieces().all(|(_, other)| other != piece).then_some(piece),
        };
        self.spots(view, position)
            .into_iter()
            .filter_map(|(spot, rect)| Some(Placed { token: token(spot)?, spot, rect }))
            .collect()
    }

    fn ends(&self, _: &Position, action: Move) -> (Spot, Spot) {
        (Spot::Board(action.from), Spot::Board(action.to))
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        let layout = Layout::new(view);
        layout.board.draw_frame(scene);
        for square in Square::all() {
            draw_square(&layout, square, scene);
        }
        if !view.is_bare {
            for side in Side::ALL {
                draw_card(&layout, side, position.turn, scene);
            }
        }
    }

    fn token_name(&self, piece: Piece) -> Option<String> {
        Some(piece.to_string())
    }

    fn draw_token(&self, piece: Piece, rect: Rect, scene: &mut Scene) {
        let ((own, contrast), unit) = (COLOURS.of(piece.side), rect.width);
        scene.disc(rect.at(0.5, 0.54), 0.45 * unit, Paint::faint("ui.shadow", 0.3));
        scene.disc(rect.centre(), 0.45 * unit, own);
        scene.ring(rect.centre(), 0.45 * unit, 0.03 * unit, "jungle.black");
        // Grey animals need some light behind them.
        scene.disc(rect.centre(), 0.37 * unit, if piece.side == Side::Black { "jungle.black-face" } else { own });
        scene.image(Rect::around(rect.at(0.5, 0.48), 0.62 * unit, 0.62 * unit), PICTURES[piece.animal as usize], 1.0);
        let badge = rect.at(0.81, 0.81);
        scene.disc(badge, 0.17 * unit, own);
        scene.ring(badge, 0.17 * unit, 0.025 * unit, contrast);
        scene.centred(badge, &piece.animal.strength().to_string(), Font::Bold.sized(0.23 * unit), contrast);
    }
}

fn draw_square(layout: &Layout, square: Square, scene: &mut Scene) {
    let (rect, unit) = (layout.board.cell(square.cell()), layout.board.unit);
    let tile = rect.inset(0.015 * unit);
    if square.is_water() {
        scene.fill(tile, 0.06 * unit, "jungle.water");
        scene.image(rect.scaled(0.7), WAVES, 0.55);
    } else if let Some(side) = square.den_owner() {
        scene.fill(tile, 0.06 * unit, COLOURS.of(side).0);
        scene.image(rect.scaled(0.76), DEN, 1.0);
    } else if square.trap_owner().is_some() {
        scene.fill(tile, 0.06 * unit, "jungle.sand");
        scene.image(rect.scaled(0.94), TRAP, 0.8);
    } else {
        scene.fill(
            tile,
            0.06 * unit,
            if square.index().is_multiple_of(2) { "jungle.grass" } else { "jungle.dark-grass" },
        );
    }
}

fn draw_card(layout: &Layout, side: Side, on_turn: Side, scene: &mut Scene) {
    let unit = layout.board.unit;
    COLOURS.draw_card(side, on_turn, layout.card(side), unit, scene);
    for animal in Animal::ALL {
        scene.disc(layout.tray(Piece { side, animal }).centre(), 0.34 * unit, "ui.background");
    }
}
