//! FreeCell as a picture.

use std::fmt;

use twemoji_assets::svg::codes as emoji;

use super::{Card, FreeCell, Kind, Move, Pile, Position};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};

/// The four suits, then the jack, the queen and the king.
const PICTURES: [Art; 7] = [
    Art { name: "freecell.clubs", svg: emoji::U_2663.data.0 },
    Art { name: "freecell.diamonds", svg: emoji::U_2666.data.0 },
    Art { name: "freecell.hearts", svg: emoji::U_2665.data.0 },
    Art { name: "freecell.spades", svg: emoji::U_2660.data.0 },
    Art { name: "freecell.jack", svg: emoji::U_1F482.data.0 },
    Art { name: "freecell.queen", svg: emoji::U_1F478.data.0 },
    Art { name: "freecell.king", svg: emoji::U_1F934.data.0 },
];

/// These are in card widths.
const HEIGHT: f32 = 1.16;
const PITCH: f32 = 1.1;
const FAN: f32 = 0.36;
const NAME: f32 = 0.22;

/// A card's place, or the bottom of an empty stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub pile: Pile,
    pub depth: usize,
}

impl Spot {
    fn from_top(position: &Position, pile: Pile, count: usize) -> Self {
        Self { pile, depth: position.cards(pile).len().saturating_sub(count) }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.pile.name(), self.depth)
    }
}

struct Layout {
    area: Rect,
    unit: f32,
}

impl Layout {
    fn new(view: View) -> Self {
        Self { area: view.area, unit: (view.area.width / (8.0 * PITCH + 0.4)).min(view.area.height / 6.3) }
    }

    fn base(&self, pile: Pile) -> Rect {
        let (across, down) = match pile.kind() {
            Kind::Column => (pile.index() as f32, 2.0 * NAME + HEIGHT + 0.06),
            Kind::Cell => (pile.index() as f32 - 8.08, NAME + 0.04),
            Kind::Foundation => (pile.index() as f32 - 7.92, NAME + 0.04),
        };
        Rect::new(
            self.area.centre().x + ((across - 3.5) * PITCH - 0.5) * self.unit,
            self.area.y + down * self.unit,
            self.unit,
            HEIGHT * self.unit,
        )
    }

    /// A long column closes up to stay on the table.
    fn rect(&self, position: &Position, spot: Spot) -> Rect {
        let (base, gaps) = (self.base(spot.pile), position.cards(spot.pile).len().max(2) as f32 - 1.0);
        let fan = match spot.pile.kind() {
            Kind::Column => (FAN * self.unit).min((self.area.bottom() - 4.0 - base.bottom()) / gaps),
            Kind::Cell => 0.3 * self.unit / gaps,
            Kind::Foundation => 0.0,
        };
        base.shifted(Point::new(0.0, fan * spot.depth as f32))
    }
}

impl Pictured for FreeCell {
    type Spot = Spot;
    type Token = Card;

    fn art(&self) -> &'static [Art] {
        &PICTURES
    }

    fn spots(&self, view: View, position: &Position) -> Vec<(Spot, Rect)> {
        let layout = Layout::new(view);
        let within_reach = |pile: Pile| {
            let top = Spot::from_top(position, pile, 1).depth;
            (if pile.kind() == Kind::Foundation { top } else { 0 }..=top).map(move |depth| Spot { pile, depth })
        };
        Pile::all().flat_map(within_reach).map(|spot| (spot, layout.rect(position, spot))).collect()
    }

    /// The table below a column counts as that column, so a drop need not be exact.
    fn spot_near(&self, view: View, position: &Position, point: Point) -> Option<Spot> {
        let layout = Layout::new(view);
        let lane = |pile: &Pile| {
            Rect { height: view.area.bottom() - layout.base(*pile).y, ..layout.base(*pile) }
                .inset(-0.05 * layout.unit)
                .contains(point)
        };
        Kind::Column.piles().find(lane).map(|pile| Spot::from_top(position, pile, 1))
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let layout = Layout::new(view);
        let cards = |pile: Pile| {
            position.cards(pile).iter().enumerate().map(move |(depth, card)| (*card, Spot { pile, depth }))
        };
        // Of a foundation, only the top card shows, and the one that a moving card uncovers.
        let can_show = |(_, spot): &(Card, Spot)| {
            spot.pile.kind() != Kind::Foundation || spot.depth + 2 >= position.cards(spot.pile).len()
        };
        Pile::all()
            .flat_map(cards)
            .filter(can_show)
            .map(|(token, spot)| Placed { token, spot, rect: layout.rect(position, spot) })
            .collect()
    }

    fn lifts(&self, picked: Spot, other: Spot) -> bool {
        picked.pile == other.pile && picked.depth <= other.depth
    }

    fn ends(&self, position: &Position, action: Move) -> (Spot, Spot) {
        (Spot::from_top(position, action.from, action.count.into()), Spot::from_top(position, action.to, 1))
    }

    fn draw_ground(&self, view: View, _: &Position, scene: &mut Scene) {
        let layout = Layout::new(view);
        let (unit, chalk) = (layout.unit, Paint::faint("freecell.slot", 0.35));
        scene.fill(view.area, 0.12 * unit, "freecell.table");
        for pile in Pile::all() {
            let base = layout.base(pile);
            scene.fill(base, 0.08 * unit, Paint::faint("ui.shadow", 0.14));
            scene.outline(base, 0.08 * unit, 1.5, chalk);
            scene.centred(
                base.at(0.5, 0.0) - Point::new(0.0, 0.55 * NAME * unit),
                pile.name(),
                Font::Bold.sized(0.16 * unit),
                Paint::faint("freecell.slot", 0.85),
            );
            if pile.kind() == Kind::Foundation {
                scene.centred(base.centre(), "A", Font::Bold.sized(0.5 * unit), chalk);
            }
        }
    }

    fn token_name(&self, card: Card) -> Option<String> {
        Some(card.to_string())
    }

    fn draw_token(&self, card: Card, rect: Rect, scene: &mut Scene) {
        let (unit, suit) = (rect.width, PICTURES[card.suit() as usize]);
        scene.fill(rect, 0.08 * unit, "freecell.edge");
        scene.fill(rect.inset(1.0), 0.07 * unit, "freecell.card");
        // The rank and the suit keep to a strip at the top, which is all that shows of a covered card.
        let mut strip = Rect::new(rect.x + 0.08 * unit, rect.y + 0.035 * unit, 0.84 * unit, 0.24 * unit);
        scene.image(strip.cut_right(0.24 * unit), suit, 1.0);
        scene.label(
            strip,
            &card.index(),
            Font::Bold.sized(0.28 * unit),
            if card.is_red() { "freecell.red" } else { "freecell.black" },
        );
        let picture = card.rank().checked_sub(11).map_or(suit, |court| PICTURES[4 + usize::from(court)]);
        scene.image(Rect::around(rect.at(0.5, 0.64), 0.62 * unit, 0.62 * unit), picture, 1.0);
    }
}
