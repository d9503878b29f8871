//! Marks on the board: where a piece can go, and where the script disagrees with the reference.

use crate::picture::{Font, Paint, Point, Rect, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Legal,
    /// The script allows it, and should not.
    Wrong,
    /// The script leaves it out, and should not.
    Missed,
}

pub fn draw_mark(mark: Mark, centre: Point, radius: f32, scene: &mut Scene) {
    let symbol = Font::Bold.sized(1.35 * radius);
    match mark {
        Mark::Legal => {
            scene.disc(centre, 0.8 * radius, Paint::faint("ui.on-dark", 0.9));
            scene.disc(centre, 0.62 * radius, "ui.target");
        }
        Mark::Wrong => {
            scene.disc(centre, 1.12 * radius, "ui.on-dark");
            scene.disc(centre, radius, "ui.fail");
            scene.centred(centre, "✖", symbol, "ui.on-dark");
        }
        Mark::Missed => {
            let square = Rect::around(centre, 2.0 * radius, 2.0 * radius);
            scene.fill(square, 0.3 * radius, "ui.on-dark");
            scene.outline(square, 0.3 * radius, 0.2 * radius, "ui.missed");
            scene.centred(centre, "?", symbol, "ui.missed");
        }
    }
}

pub fn mark_last_move(rect: Rect, scene: &mut Scene) {
    scene.fill(rect.inset(1.0), 4.0, Paint::faint("ui.last-move", 0.6));
    scene.outline(rect.inset(1.0), 4.0, 2.0, Paint::faint("ui.ink", 0.55));
}
