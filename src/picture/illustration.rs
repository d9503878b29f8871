//! A position as a picture for a page.

use super::{Item, Paint, Pictured, Rect, Scene, View, draw_position, svg};

/// SVG of the board alone, with an arrow for the move.
pub fn illustration<G: Pictured>(position: &G::Position, action: Option<G::Move>) -> String {
    let mut scene = Scene::default();
    let view = View { area: Rect::new(0.0, 0.0, 540.0, 390.0), is_flipped: false, is_bare: true, is_still: true };
    draw_position::<G>(view, position, &mut scene);
    if let Some((from, to)) = action.map(|action| G::ends(position, action)) {
        let centre = |wanted| {
            G::spots(view, position).into_iter().find(|(spot, _)| *spot == wanted).map(|(_, rect)| rect.centre())
        };
        match (centre(from), centre(to)) {
            (Some(from), Some(to)) if from != to => {
                scene.arrow(from.towards(to, 0.15), to, 8.0, Paint::faint("ui.on-dark", 0.8));
                scene.arrow(from.towards(to, 0.16), to.towards(from, 0.02), 5.5, "ui.accent");
            }
            (None, Some(to)) => scene.ring(to, 18.0, 5.0, "ui.accent"),
            _ => {}
        }
    }
    svg(&scene, scene.items.iter().map(Item::bounds).reduce(Rect::union).unwrap_or(view.area))
}
