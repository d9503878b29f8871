//! Games as pictures that a page can play back, with no rule of its own.
//!
//! A frame is a list of SVG elements, and differs little from the one before. So it is written as pieces: `7` is
//! element 7, and `0+90` is the 90 elements from place 0 of the frame before.

use std::collections::{BTreeMap, HashMap};

use crate::game::{AnyMove, AnyPosition, History};
use crate::games::AnyGame;
use crate::picture::{Art, Item, Rect, Scene, Theme, View, svg_around, svg_element};

const AREA: Rect = Rect::new(0.0, 0.0, 720.0, 560.0);

enum FramePiece {
    Element(usize),
    Kept { start: usize, count: usize },
}

/// The elements of some games, each once.
#[derive(Default)]
pub struct Reel {
    pub elements: Vec<String>,
    numbers: HashMap<String, usize>,
    art: BTreeMap<&'static str, Art>,
    bounds: Option<Rect>,
}

pub struct Film {
    reel: Reel,
    frames: Vec<Vec<FramePiece>>,
}

impl Film {
    pub fn of(game: &AnyGame, history: &History, theme: &Theme) -> Self {
        let mut film = Self { reel: Reel::default(), frames: Vec::new() };
        let mut before = picture(game, history.position_after(0), None);
        film.add_frame(&[], &before, theme);
        for (from, turn) in history.steps() {
            let after = picture(game, &turn.position, Some((from, turn.action)));
            film.add_frame(&before, &after, theme);
            before = after;
        }
        film
    }

    fn add_frame(&mut self, before: &[Item], items: &[Item], theme: &Theme) {
        let (mut pieces, mut next) = (Vec::new(), 0);
        for item in items {
            let found = (next..before.len()).chain(0..next).find(|index| before[*index] == *item);
            match (found, pieces.last_mut()) {
                (Some(index), Some(FramePiece::Kept { count, .. })) if index == next => *count += 1,
                (Some(start), _) => pieces.push(FramePiece::Kept { start, count: 1 }),
                (None, _) => {
                    self.reel.take_in(item.art(), Some(item.bounds()));
                    pieces.push(FramePiece::Element(self.reel.number(svg_element(item, theme))));
                }
            }
            next = found.map_or(next, |index| index + 1);
        }
        self.frames.push(pieces);
    }
}

impl Reel {
    fn number(&mut self, element: String) -> usize {
        *self.numbers.entry(element).or_insert_with_key(|element| {
            self.elements.push(element.clone());
            self.elements.len() - 1
        })
    }

    fn take_in(&mut self, art: impl IntoIterator<Item = Art>, bounds: Option<Rect>) {
        self.art.extend(art.into_iter().map(|art| (art.name, art)));
        self.bounds = self.bounds.into_iter().chain(bounds).reduce(Rect::union);
    }

    /// Returns the film's frames, split by `;`, in this reel's numbers.
    pub fn add(&mut self, Film { reel, frames }: Film) -> String {
        self.take_in(reel.art.into_values(), reel.bounds);
        let numbers: Vec<usize> = reel.elements.into_iter().map(|element| self.number(element)).collect();
        let written = |piece: &FramePiece| match piece {
            FramePiece::Element(number) => numbers[*number].to_string(),
            FramePiece::Kept { start, count } => format!("{start}+{count}"),
        };
        frames.iter().map(|frame| frame.iter().map(written).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(";")
    }

    /// A picture with one empty group, for a frame's elements.
    pub fn screen(&self) -> String {
        svg_around(r#"<g id="frame"></g>"#, self.art.values().copied(), self.bounds.unwrap_or(AREA))
    }
}

/// With the ends of the last move marked.
fn picture(game: &AnyGame, position: &AnyPosition, last: Option<(&AnyPosition, AnyMove)>) -> Vec<Item> {
    let (mut scene, view) = (Scene::default(), View { area: AREA, is_flipped: false, is_bare: true, is_still: true });
    let landmarks = game.draw_recorded(view, &position.to_string(), &mut scene);
    if let Some((from, to)) = last.map(|(before, action)| game.ends(before, action)) {
        for rect in [from, to].iter().filter_map(|name| landmarks.spot(name)) {
            scene.outline(rect, 4.0, 4.0, "ui.accent");
        }
    }
    scene.items
}
