//! The board at one step, with what the variables hold lit up on it.

use super::Viewing;
use crate::board::{Mark, draw_mark};
use crate::game::AnyMove;
use crate::picture::{Font, Landmarks, Paint, Point, Rect, Scene, Type, View};
use crate::play::playback::Variable;

const TAG: Type = Font::Bold.sized(10.5);

impl Viewing {
    /// `pointed_at` is the index of a variable to light alone, and `disputed` the move that is in question.
    pub(super) fn draw_board(
        &self,
        view: View,
        pointed_at: Option<usize>,
        disputed: Option<(AnyMove, Mark)>,
        scene: &mut Scene,
    ) {
        let playback = &self.playback;
        let step = playback.recording.steps.get(self.step);
        let mut picture = step
            .and_then(|step| step.picture)
            .map_or(playback.position.to_string(), |it| playback.recording.text(it).into());
        let mut variables = if step.is_some() { playback.variables(self.step) } else { Vec::new() };
        if let Some(index) = pointed_at {
            variables = vec![variables.swap_remove(index)];
            if playback.game.parse_position(&variables[0].value.text).is_ok() && playback.game.manners().is_game {
                picture = variables[0].value.text.clone();
            }
        }
        let landmarks = playback.game.draw_recorded(view, &picture, scene);
        let ends = |action: AnyMove| {
            let (from, to) = playback.game.ends(&playback.position, action);
            // In `apply`, the card that a move names may have left its place already.
            let spot = |name: &str| landmarks.spot(name).or_else(|| landmarks.spot(name.split('.').next()?));
            spot(&from).zip(spot(&to))
        };
        variables.retain(|variable| !variable.is_hidden || pointed_at.is_some());
        let mut tags = Tags::default();
        for variable in &variables {
            let is_faint = variable.value.is_many && pointed_at.is_none();
            for rect in lit_places(variable, &variables, &landmarks) {
                draw_light(rect, is_faint, variable.is_new, scene);
                tags.add(rect, variable);
            }
            for (from, to) in variable.value.moves.iter().filter_map(|text| ends(playback.game.parse_move(text).ok()?))
            {
                draw_arrow(from, to, is_faint, scene);
                tags.add(to, variable);
            }
        }
        tags.draw(view.area, scene);
        if let Some(((_, to), mark)) = disputed.and_then(|(action, mark)| Some((ends(action)?, mark))) {
            draw_mark(mark, to.at(0.85, 0.8), 6.5, scene);
        }
    }
}

/// A piece does not know its square. Of several equal ones, those on squares that other variables hold are meant.
fn lit_places(variable: &Variable, all: &[Variable], landmarks: &Landmarks) -> Vec<Rect> {
    let single = all.iter().filter(|other| !other.value.is_many);
    let squares: Vec<Rect> = single.filter_map(|other| landmarks.spot(other.value.places.first()?)).collect();
    let mut rects = Vec::new();
    for place in variable.value.places.iter().filter(|place| !place.is_empty()) {
        let mut tokens: Vec<Rect> =
            landmarks.tokens.iter().filter(|(name, _)| name == place).map(|(_, rect)| *rect).collect();
        let is_held = |token: &Rect| squares.iter().any(|square| square.contains(token.centre()));
        if tokens.iter().any(is_held) {
            tokens.retain(is_held);
        }
        rects.extend(landmarks.spot(place).into_iter().chain(tokens));
    }
    rects
}

fn draw_light(rect: Rect, is_faint: bool, is_new: bool, scene: &mut Scene) {
    if is_faint {
        return scene.outline(rect, 4.0, 1.5, Paint::faint("ui.accent", 0.8));
    }
    scene.outline(rect.inset(-2.0), 6.0, 4.5, "ui.ink");
    scene.outline(rect.inset(-1.0), 5.0, 2.5, if is_new { "ui.last-move" } else { "ui.on-dark" });
}

fn draw_arrow(from: Rect, to: Rect, is_faint: bool, scene: &mut Scene) {
    if from == to {
        return draw_light(to, is_faint, false, scene);
    }
    let (start, end) = (from.centre().towards(to.centre(), 0.1), to.centre());
    if !is_faint {
        scene.arrow(start, end, 6.0, "ui.on-dark");
    }
    scene.arrow(
        start,
        end,
        if is_faint { 2.5 } else { 4.0 },
        Paint::faint("ui.accent", if is_faint { 0.6 } else { 1.0 }),
    );
}

/// The names of the variables, each beside what it holds.
#[derive(Default)]
struct Tags(Vec<(Rect, String)>);

impl Tags {
    fn add(&mut self, rect: Rect, variable: &Variable) {
        if variable.value.is_many {
            return;
        }
        match self.0.iter_mut().find(|(other, _)| *other == rect) {
            Some((_, names)) => *names = format!("{names}, {}", variable.name),
            None => self.0.push((rect, variable.name.into())),
        }
    }

    /// Each takes the first side of its place on which it covers nothing else that is lit.
    fn draw(&self, area: Rect, scene: &mut Scene) {
        let mut taken: Vec<Rect> = self.0.iter().map(|(rect, _)| rect.inset(2.0)).collect();
        for (rect, names) in &self.0 {
            let text = TAG.clipped(names, 150.0);
            let (width, height) = (TAG.width(&text) + 8.0, 14.0);
            let (across, down) = ((rect.width + width) / 2.0 + 2.0, (rect.height + height) / 2.0 + 2.0);
            let sides = [(0.0, -down), (across, 0.0), (-across, 0.0), (0.0, down)].map(|(x, y)| {
                let tag = Rect::around(rect.centre() + Point::new(x, y), width, height);
                Rect { x: tag.x.min(area.right() - width).max(area.x), y: tag.y.max(area.y - 6.0), ..tag }
            });
            let tag = sides.into_iter().min_by_key(|tag| taken.iter().filter(|other| other.overlaps(*tag)).count());
            let tag = tag.unwrap_or(sides[0]);
            scene.fill(tag, 4.0, Paint::faint("ui.bar", 0.92));
            scene.centred(tag.centre(), &text, TAG, "ui.on-dark");
            taken.push(tag);
        }
    }
}
