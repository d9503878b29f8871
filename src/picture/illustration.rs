//! A position as a picture for a page.

use super::{Item, Paint, Pictured, Rect, Scene, View, draw_position, svg};

/// SVG of the board alone, with an arrow for the move.
pub fn illustration<G: Pictured>(game: &G, position: &G::Position, action: Option<G::Move>) -> String {
    let mut scene = Scene::default();
    let view = View { area: Rect::new(0.0, 0.0, 540.0, 390.0), is_flipped: false, is_bare: true, is_still: true };
    draw_position(game, view, position, &mut scene);
    if let Some((from, to)) = action.map(|action| game.ends(position, action)) {
        let centre = |wanted| {
            game.spots(view, position).into_iter().find(|(spot, _)| *spot == wanted).map(|(_, rect)| rect.centre())
        };
        match (centre(from), centre(to)) {
            (Some(from), Some(to)) if from != to => {
                // However long it is, it starts on the piece that moves.
                let unit = (to - from) * (1.0 / (to - from).length());
                scene.arrow(from + unit * 9.0, to, 8.0, Paint::faint("ui.on-dark", 0.8));
                scene.arrow(from + unit * 10.0, to - unit * 3.0, 5.5, "ui.accent");
            }
            (None, Some(to)) => scene.ring(to, 18.0, 5.0, "ui.accent"),
            _ => {}
        }
    }
    svg(&scene, scene.items.iter().map(Item::bounds).reduce(Rect::union).unwrap_or(view.area))
}
