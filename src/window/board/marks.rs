//! Marks on the board: where a piece can go, and where the script disagrees with the reference.

use crate::picture::{Font, Paint, Point, Rect, Scene};
use crate::window::Playable;
use crate::window::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Legal,
    /// The script allows it, and should not.
    Wrong,
    /// The script leaves it out, and should not.
    Missed,
}

/// Every move that the rules in force or the reference have here.
pub fn marks<G: Playable>(session: &Session<G>) -> Vec<(G::Move, Mark)> {
    let Some(survey) = session.survey().filter(|survey| survey.offers.is_ok() && !session.is_repetition()) else {
        return Vec::new();
    };
    let legal = session.game.legal_moves(session.position());
    // In a lesson, a rule still to come is nothing to be wrong about.
    let is_judged =
        |action: G::Move| session.game.ruling(session.position(), action).is_within(session.live.marking.scope);
    let offered = survey.offers().iter().map(|offer| {
        (
            offer.action,
            if legal.contains(&offer.action) || !is_judged(offer.action) { Mark::Legal } else { Mark::Wrong },
        )
    });
    let missed = legal
        .iter()
        .filter(|action| survey.offer(**action).is_none() && is_judged(**action))
        .map(|action| (*action, Mark::Missed));
    offered.chain(missed).collect()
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
