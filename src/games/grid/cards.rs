//! The sides' colours, and the card that each has beside the board.

use super::side::Side;
use crate::picture::{Font, Rect, Scene};

/// White's colour in a theme, and Black's.
pub struct Colours(pub [&'static str; 2]);

impl Colours {
    /// A side's own colour, and the one that shows on it.
    pub fn of(&self, side: Side) -> (&'static str, &'static str) {
        (self.0[side as usize], self.0[side.other() as usize])
    }

    /// A card with a side's name, lit while it is on turn. `unit` is the width of a square.
    pub fn draw_card(&self, side: Side, on_turn: Side, card: Rect, unit: f32, scene: &mut Scene) {
        let (border, ink) = if side == on_turn { (0.06 * unit, "ui.accent") } else { (1.0, "ui.line") };
        scene.fill(card, 0.18 * unit, "ui.card");
        scene.outline(card, 0.18 * unit, border, ink);
        let (plate, (own, contrast)) = (card.inset(0.14 * unit).cut_top(0.52 * unit), self.of(side));
        scene.fill(plate, 0.26 * unit, own);
        scene.outline(plate, 0.26 * unit, 1.0, self.of(Side::Black).0);
        scene.centred(plate.centre(), &side.player().title(), Font::Bold.sized(0.27 * unit), contrast);
    }
}
