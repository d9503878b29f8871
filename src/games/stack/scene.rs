//! A stack as boxes and arrows, above a button for each operation.

use std::fmt;

use super::freecell;
use super::recorded::BoxRow;
use super::{Operation, Position, Seen, Stack};
use crate::games::freecell::{self, Card};
use crate::picture::{Font, Landmarks, Paint, Pictured, Placed, Point, Rect, Scene, Type, View};
use crate::text::tr;

const BUTTONS: [Operation; 8] = [
    Operation::Init,
    Operation::Push(0),
    Operation::Pop,
    Operation::Peek,
    Operation::Size,
    Operation::IsEmpty,
    Operation::Clear,
    Operation::Deal,
];
const CODE: Type = Font::Mono.sized(14.0);
const NOTE: Type = Font::Regular.sized(13.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// By the name of its function.
    Button(&'static str),
    Card(freecell::Spot),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Button(function) => f.write_str(function),
            Self::Card(spot) => spot.fmt(f),
        }
    }
}

/// The view above the buttons.
fn upper(mut view: View) -> View {
    view.area.cut_bottom(46.0);
    view
}

impl Pictured for Stack {
    type Spot = Spot;
    type Token = Card;

    fn spots(&self, mut view: View, _: &Position) -> Vec<(Spot, Rect)> {
        if view.is_still {
            return Vec::new();
        }
        let mut row = view.area.cut_bottom(42.0);
        BUTTONS
            .map(|operation| (Spot::Button(operation.function()), row.cut_left(view.area.width / 8.0).inset(3.0)))
            .into()
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let cards =
            if position.is_card_game() { freecell().tokens(upper(view), &position.table()) } else { Vec::new() };
        cards.into_iter().map(|Placed { token, spot, rect }| Placed { token, spot: Spot::Card(spot), rect }).collect()
    }

    fn ends(&self, _: &Position, operation: Operation) -> (Spot, Spot) {
        (Spot::Button(operation.function()), Spot::Button(operation.function()))
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        for (spot, rect) in self.spots(view, position) {
            scene.fill(rect, 6.0, "ui.button");
            scene.centred(
                rect.centre(),
                &if spot == Spot::Button("deal") { "FreeCell".into() } else { spot.to_string() },
                CODE,
                "ui.on-dark",
            );
        }
        if position.is_card_game() {
            return freecell().draw_ground(upper(view), &position.table(), scene);
        }
        let (area, seen) = (upper(view).area, position.shown());
        scene.fill(area, 8.0, "ui.card");
        scene.outline(area, 8.0, 1.0, "ui.line");
        let mut room = area.inset(16.0);
        let calls = position.calls();
        scene.paragraph(room.cut_top(40.0), &calls[calls.len().saturating_sub(14)..].join(", "), CODE, "ui.ink");
        if let (Some(call), Some(answer)) = (calls.last(), &seen.answer) {
            scene.label(room.cut_top(24.0), &format!("{call} → {answer}"), Font::Bold.sized(18.0), "ui.accent");
        }
        let caption = match (&position.seen, seen.nodes.is_empty()) {
            (None, _) if view.is_still => tr!("stack-caption-still"),
            _ if calls.is_empty() => tr!("stack-caption-new"),
            (None, _) => tr!("stack-caption-model"),
            (_, true) => tr!("stack-caption-array"),
            (_, false) => tr!("stack-caption-list"),
        };
        scene.paragraph(room.cut_bottom(36.0), &caption, NOTE, "ui.faint");
        let middle = Rect::around(area.at(0.5, 0.53), room.width, 48.0);
        match seen.nodes.is_empty() {
            true if calls.is_empty() => {}
            true => draw_array(middle, seen.stacks.first().map_or(&[], |items| items), scene),
            false => drop(draw_list(middle, &seen, true, scene)),
        }
    }

    fn draw_recorded(&self, view: View, picture: &str, scene: &mut Scene) -> Landmarks {
        let (rows, mut landmarks): (Vec<BoxRow>, _) =
            (serde_json::from_str(picture).unwrap_or_default(), Landmarks::default());
        let (mut room, height) = (view.area, view.area.height / rows.len().max(1) as f32);
        for row in rows {
            let middle = Rect::around(room.cut_top(height).centre(), room.width, (0.3 * height).min(48.0));
            if row.nodes.is_empty() {
                draw_array(middle, &row.items, scene);
            } else {
                let boxes = draw_list(middle, &Seen { nodes: row.nodes, ..Seen::default() }, row.has_header, scene);
                landmarks.spots.extend(row.places.into_iter().zip(boxes));
            }
        }
        landmarks
    }

    fn draw_token(&self, card: Card, rect: Rect, scene: &mut Scene) {
        freecell().draw_token(card, rect, scene);
    }
}

fn draw_box(rect: Rect, text: &str, is_header: bool, scene: &mut Scene) {
    let style = Font::Bold.sized(if is_header { (rect.width / 4.4).min(13.0) } else { (rect.width / 2.0).min(17.0) });
    scene.fill(rect, 6.0, if is_header { "ui.background" } else { "ui.hover" });
    scene.outline(rect, 6.0, 2.0, "ui.ink");
    scene.centred(rect.centre(), &style.clipped(text, rect.width - 4.0), style, "ui.ink");
}

fn draw_array(row: Rect, items: &[String], scene: &mut Scene) {
    let width = (row.width / items.len().max(1) as f32).min(60.0);
    let mut rest = Rect::around(row.centre(), width * items.len() as f32, row.height);
    if items.is_empty() {
        scene.centred(row.centre(), &tr!("stack-empty"), Font::Bold.sized(17.0), "ui.faint");
    }
    for (index, item) in items.iter().enumerate() {
        let cell = rest.cut_left(width);
        draw_box(cell.inset(1.0), item, false, scene);
        scene.centred(cell.at(0.5, 1.3), &index.to_string(), NOTE, "ui.faint");
        if index + 1 == items.len() {
            scene.centred(cell.at(0.5, -0.95), &tr!("stack-top"), NOTE, "ui.accent");
            scene.arrow(cell.at(0.5, -0.7), cell.at(0.5, -0.05), 4.0, "ui.accent");
        }
    }
}

/// `next` links run above the middle of the boxes, and `previous` links below it. Returns the boxes.
fn draw_list(row: Rect, seen: &Seen, has_header: bool, scene: &mut Scene) -> Vec<Rect> {
    let pitch = (row.width / seen.nodes.len() as f32).min(124.0);
    let rect = |index: usize| {
        Rect::around(
            row.centre() + Point::new((index as f32 + 0.5 - seen.nodes.len() as f32 / 2.0) * pitch, 0.0),
            0.56 * pitch,
            row.height,
        )
    };
    for (index, node) in seen.nodes.iter().enumerate() {
        let is_header = has_header && index == 0;
        draw_box(rect(index), if is_header { seen.node_name(Some(index)) } else { &node.value }, is_header, scene);
        let (forward, backward) = seen.is_mutual(index);
        for (target, is_mutual, side, colour) in
            [(node.next, forward, -1.0, "ui.accent"), (node.previous, backward, 1.0, "ui.pass")]
        {
            let (paint, from) = (Paint::from(if is_mutual { colour } else { "ui.fail" }), rect(index));
            let (level, edge) = (0.5 + 0.2 * side, 0.5 + 0.5 * side);
            let sign_at = match target.filter(|target| *target < seen.nodes.len()) {
                Some(target) if target as f32 == index as f32 - side => {
                    let (start, end) = (from.at(0.5 - 0.5 * side, level), rect(target).at(edge, level));
                    scene.arrow(start, end, 3.5, paint);
                    start.towards(end, 0.4) + Point::new(0.0, 13.0 * side)
                }
                Some(target) => {
                    let (start, end) = (from.at(0.5 - 0.25 * side, edge), rect(target).at(0.5 + 0.25 * side, edge));
                    let rise = Point::new(0.0, side * (24.0 + 7.0 * (index % 6) as f32) * row.height / 48.0);
                    for (one, other) in [(start, start + rise), (start + rise, end + rise)] {
                        scene.fill(Rect::around(one, 3.0, 3.0).union(Rect::around(other, 3.0, 3.0)), 0.0, paint);
                    }
                    scene.arrow(end + rise, end, 3.5, paint);
                    (start + rise).towards(end + rise, 0.5) + Point::new(0.0, 12.0 * side)
                }
                None => {
                    let start = from.at(0.5, edge);
                    scene.arrow(start, start + Point::new(0.0, 20.0 * side), 3.5, paint);
                    scene.centred(start + Point::new(0.0, 30.0 * side), "()", CODE, paint);
                    start + Point::new(18.0, 30.0 * side)
                }
            };
            if !is_mutual {
                scene.centred(sign_at, "✖", Font::Bold.sized(15.0), "ui.fail");
            }
        }
    }
    (0..seen.nodes.len()).map(rect).collect()
}
