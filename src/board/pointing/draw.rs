//! The board with all that lies over and under its tokens.

use super::Board;
use crate::board::{Mark, Playable, Sight, draw_mark, mark_last_move};
use crate::game::PlayedMove;
use crate::picture::{Paint, Placed, Rect, Scene};

impl<G: Playable> Board<G> {
    pub(super) fn draw_all(&self, sight: &Sight<G>, scene: &mut Scene) {
        match &self.motion {
            Some(motion) => {
                self.game.draw_ground(self.view, motion.ground(), scene);
                self.draw_last_move(sight, scene);
                motion.draw(self.view, scene);
                self.decorate(sight, scene);
            }
            None => {
                self.game.draw_ground(self.view, &self.position, scene);
                self.draw_last_move(sight, scene);
                self.draw_tokens(sight, scene);
            }
        }
        if let Some(rect) = self.cursor.and_then(|spot| self.rect_of(spot)) {
            scene.outline(rect.inset(-2.0), 7.0, 5.0, "ui.ink");
            scene.outline(rect.inset(-1.0), 6.0, 3.0, "ui.on-dark");
        }
    }

    fn decorate(&self, sight: &Sight<G>, scene: &mut Scene) {
        let aim = self.picked.zip(self.cursor.or_else(|| self.spot_at(self.pointer)));
        let aimed =
            aim.map_or(sight.shown.into_iter().collect(), |(from, to)| self.game.carry(&self.position, from, to));
        self.game.decorate(self.view, &self.position, sight, &aimed, scene);
    }

    fn draw_last_move(&self, sight: &Sight<G>, scene: &mut Scene) {
        let Some(PlayedMove { before, action, after }) = &sight.last else { return };
        let (from, to) = (self.game.ends(before, *action).0, self.game.landing(before, *action, after));
        let is_displacement = self.game.tokens(self.view, after).iter().any(|placed| placed.spot == to);
        if self.game.manners().marks_last_move && is_displacement {
            for rect in [from, to].into_iter().filter_map(|spot| self.rect_of(spot)) {
                mark_last_move(rect, scene);
            }
        }
    }

    fn draw_tokens(&self, sight: &Sight<G>, scene: &mut Scene) {
        let is_lifted = |placed: &Placed<G>| {
            self.picked.is_some_and(|picked| {
                if sight.is_setting_up { picked == placed.spot } else { self.game.lifts(picked, placed.spot) }
            })
        };
        let (held, lying): (Vec<_>, Vec<_>) =
            self.game.tokens(self.view, &self.position).into_iter().partition(is_lifted);
        for placed in lying.iter() {
            self.game.draw_token(placed.token, placed.rect, scene);
        }
        self.decorate(sight, scene);
        self.draw_pointed_out(sight, scene);
        self.draw_marks(sight, scene);
        let offset = self.drag.as_ref().filter(|drag| drag.has_travelled).map(|drag| drag.offset);
        if let Some(whole) = held.iter().map(|placed| placed.rect).reduce(Rect::union) {
            match offset {
                None => scene.fill(whole.inset(-3.0), 8.0, "ui.focus"),
                Some(_) => scene.outline(whole, 6.0, 2.0, "ui.focus"),
            }
        }
        for placed in held.iter() {
            self.game.draw_token(placed.token, placed.rect.shifted(offset.unwrap_or_default()), scene)
        }
    }

    /// An arrow for a hint or a counterexample.
    fn draw_pointed_out(&self, sight: &Sight<G>, scene: &mut Scene) {
        let ends = sight.shown.map(|action| self.game.ends(&self.position, action));
        let Some((from, to)) = ends.and_then(|(from, to)| self.rect_of(from).zip(self.rect_of(to))) else { return };
        let way = to.centre() - from.centre();
        let step = way * (from.width / way.length().max(1.0));
        if way.length() > 0.7 * from.width {
            scene.arrow(from.centre() + step * 0.25, to.centre() - step * 0.12, 7.5, Paint::faint("ui.on-dark", 0.8));
            scene.arrow(from.centre() + step * 0.27, to.centre() - step * 0.17, 5.0, Paint::faint("ui.accent", 0.95));
        }
    }

    /// The targets of what is picked or pointed at, and a sign on what has a move of note.
    fn draw_marks(&self, sight: &Sight<G>, scene: &mut Scene) {
        let spots = self.spots();
        let rect_of = |spot| spots.iter().find(|(other, _)| *other == spot).map(|(_, rect)| *rect);
        let pointed_at = self
            .cursor
            .or_else(|| self.spot_at(self.pointer))
            .map(|spot| self.game.tap(&self.position, spot))
            .unwrap_or_default();
        // Each sign is a mark, a spot, and whether it stands for a target. Many moves share one.
        let mut signs = Vec::new();
        for &(action, mark) in &sight.marks {
            let from = self.game.ends(&self.position, action).0;
            let next = sight.offers.get(&action).and_then(Option::as_ref);
            let to = next.map_or_else(
                || self.game.ends(&self.position, action).1,
                |next| self.game.landing(&self.position, action, next),
            );
            let is_one_click = !self.game.is_chance(action) && self.game.tap(&self.position, from).contains(&action);
            let is_chosen = self.picked.map_or(sight.shown == Some(action), |picked| picked == from);
            let is_targeted = is_chosen || (pointed_at.contains(&action) && !self.game.is_chance(action));
            let is_signed = self.picked.is_none() && sight.shown.is_none() && (mark != Mark::Legal || is_one_click);
            let wanted = [(is_signed, (mark, from, false)), (is_targeted, (mark, to, true))];
            for (_, sign) in wanted.into_iter().filter(|(is_wanted, _)| *is_wanted) {
                if !signs.contains(&sign) {
                    signs.push(sign);
                }
            }
        }
        // A skill can go on any square, which needs no dot on each.
        if signs.iter().filter(|(mark, _, is_target)| *mark == Mark::Legal && *is_target).count() >= 64 {
            signs.retain(|(mark, ..)| *mark != Mark::Legal);
        }
        for (mark, rect, is_target) in
            signs.into_iter().filter_map(|(mark, spot, is_target)| Some((mark, rect_of(spot)?, is_target)))
        {
            match (mark, is_target) {
                (_, true) => draw_mark(mark, rect.centre(), (0.21 * rect.width).clamp(10.0, 13.0), scene),
                (Mark::Legal, false) => {
                    scene.ring(rect.centre(), 0.5 * rect.width + 4.5, 5.0, "ui.ink");
                    scene.ring(rect.centre(), 0.5 * rect.width + 3.5, 3.0, "ui.last-move");
                }
                (_, false) => draw_mark(mark, rect.at(if mark == Mark::Wrong { 0.18 } else { 0.82 }, 0.18), 7.5, scene),
            }
        }
    }
}
