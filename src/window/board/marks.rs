//! Marks on the board: where a piece can go, and where the script disagrees with the reference.

use super::Board;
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
    let Some(survey) = session.survey().filter(|survey| survey.offers.is_ok()) else { return Vec::new() };
    let legal = session.game.legal_moves(session.position());
    let offered = survey
        .offers()
        .iter()
        .map(|offer| (offer.action, if legal.contains(&offer.action) { Mark::Legal } else { Mark::Wrong }));
    let missed = legal.iter().filter(|action| survey.offer(**action).is_none()).map(|action| (*action, Mark::Missed));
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

impl<G: Playable> Board<G> {
    /// The last move, what is picked, and the move that is pointed out.
    pub(super) fn draw_under_tokens(&self, session: &Session<G>, scene: &mut Scene) {
        let last = session.history().steps().next_back().map(|(before, turn)| G::ends(before, turn.action));
        for rect in last.into_iter().flat_map(|(from, to)| [from, to]).filter_map(|spot| self.rect_of(spot)) {
            scene.fill(rect.inset(1.0), 4.0, Paint::faint("ui.last-move", 0.6));
            scene.outline(rect.inset(1.0), 4.0, 2.0, Paint::faint("ui.ink", 0.55));
        }
        if let Some(rect) = self.picked.and_then(|spot| self.rect_of(spot)) {
            scene.fill(rect.inset(-1.0), 5.0, "ui.focus");
        }
        let shown = session.shown.map(|action| G::ends(&self.position, action));
        if let Some((from, to)) = shown.and_then(|(from, to)| self.rect_of(from).zip(self.rect_of(to))) {
            let way = to.centre() - from.centre();
            let short = way * (12.0 / way.length().max(1.0));
            scene.arrow(from.centre(), to.centre() - short, 7.0, Paint::faint("ui.ink", 0.7));
        }
    }

    /// With something picked, its targets. Otherwise a small sign on what has a wrong move.
    pub(super) fn draw_marks(&self, session: &Session<G>, scene: &mut Scene) {
        let (spots, marks) = (self.spots(), marks(session));
        let rect_of = |spot| spots.iter().find(|(other, _)| *other == spot).map(|(_, rect)| *rect);
        let ends = |action| G::ends(&self.position, action);
        let mut drawn = Vec::new();
        let mut draw = |mark, spot, (across, down), size: f32, scene: &mut Scene| {
            if let (Some(rect), false) = (rect_of(spot), drawn.contains(&(mark, spot))) {
                draw_mark(mark, rect.at(across, down), (size * rect.width).clamp(6.0, 14.0), scene);
                drawn.push((mark, spot));
            }
        };
        for (action, mark) in marks {
            let (from, to) = ends(action);
            if self.picked == Some(from) || (self.picked.is_none() && session.shown == Some(action)) {
                draw(mark, to, (0.5, 0.5), 0.21, scene);
            } else if self.picked.is_none() && session.shown.is_none() && mark != Mark::Legal && self.motion.is_none() {
                draw(mark, from, (if mark == Mark::Wrong { 0.18 } else { 0.82 }, 0.18), 0.14, scene);
            }
        }
    }
}
