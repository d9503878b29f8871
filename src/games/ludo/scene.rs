//! Ludo as a picture.

use std::fmt;

use super::reference::walk;
use super::{Colour, Ludo, Move, Place, Position, Square};
use crate::picture::{Art, Font, Paint, Pictured, Placed, Point, Rect, Scene, View};
use crate::text::tr;

const PAINTS: [&str; 4] = ["ludo.green", "ludo.red", "ludo.blue", "ludo.yellow"];

/// Each colour has a shape too, for those who cannot tell the colours apart.
const EMBLEMS: [Art; 4] = [
    Art { name: "ludo.green-emblem", svg: include_str!("../../../assets/art/triangle.svg") },
    Art { name: "ludo.red-emblem", svg: include_str!("../../../assets/art/circle.svg") },
    Art { name: "ludo.blue-emblem", svg: include_str!("../../../assets/art/square.svg") },
    Art { name: "ludo.yellow-emblem", svg: include_str!("../../../assets/art/cross.svg") },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// Any square but a yard.
    Square(Square),
    /// One of a yard's four seats.
    Seat(Colour, usize),
    Die(usize),
}

impl Spot {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Seat(colour, _) => Some(Square::Yard(colour)),
            Self::Die(_) => None,
        }
    }

    /// For a yard, the seat of the piece that would leave it.
    fn of(position: &Position, square: Square) -> Self {
        match square {
            Square::Yard(colour) => Self::Seat(colour, position.on(square).count().clamp(1, 4) - 1),
            _ => Self::Square(square),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Seat(colour, seat) => write!(f, "{}-{seat}", Square::Yard(*colour)),
            Self::Die(index) => write!(f, "die-{index}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Piece(Colour),
    Die(u8),
    /// How many pieces share a square.
    Count(usize),
}

struct Layout {
    board: Rect,
    /// The card with the dice.
    card: Rect,
    unit: f32,
}

impl Layout {
    fn new(view: View) -> Self {
        let unit = (view.area.width / 21.6).min(view.area.height / 15.4);
        let mut whole = Rect::around(view.area.centre(), 21.2 * unit, 15.0 * unit);
        Self {
            board: whole.cut_left(15.0 * unit),
            card: Rect::around(whole.at(0.55, 0.5), 5.6 * unit, 6.2 * unit),
            unit,
        }
    }

    fn point(&self, (x, y): (f32, f32)) -> Point {
        self.board.at((x + 0.5) / 15.0, (y + 0.5) / 15.0)
    }

    fn rect(&self, spot: Spot) -> Rect {
        let (centre, size) = match spot {
            Spot::Square(square) => (self.point(square.cell()), 1.0),
            Spot::Seat(colour, seat) => (
                self.point(Square::Yard(colour).cell())
                    + Point::new((seat % 2) as f32 - 0.5, (seat / 2) as f32 - 0.5) * (1.7 * self.unit),
                1.0,
            ),
            Spot::Die(index) => (self.card.at(0.28 + 0.44 * index as f32, 0.5), 2.0),
        };
        Rect::around(centre, size * self.unit, size * self.unit)
    }
}

/// Where the mover's piece left from and arrived, if exactly one did.
fn displacement(before: &Position, after: &Position) -> Option<(Place, Place)> {
    let only_in = |one: &Position, other: &Position| {
        let count = |position: &Position, place: &Place| {
            position.places(before.turn).iter().filter(|other| *other == place).count()
        };
        one.places(before.turn).iter().copied().find(|place| count(one, place) > count(other, place))
    };
    only_in(before, after).zip(only_in(after, before))
}

impl Pictured for Ludo {
    type Spot = Spot;
    type Token = Token;

    fn art(&self) -> &'static [Art] {
        &EMBLEMS
    }

    fn spots(&self, view: View, _: &Position) -> Vec<(Spot, Rect)> {
        let layout = Layout::new(view);
        let on_board = Square::all().flat_map(|square| match square {
            Square::Yard(colour) => (0..4).map(|seat| Spot::Seat(colour, seat)).collect(),
            _ => vec![Spot::Square(square)],
        });
        (0..2).map(Spot::Die).chain(on_board).map(|spot| (spot, layout.rect(spot))).collect()
    }

    fn tokens(&self, view: View, position: &Position) -> Vec<Placed<Self>> {
        let layout = Layout::new(view);
        let placed = |token, spot| Placed { token, spot, rect: layout.rect(spot) };
        let mut tokens = Vec::new();
        for square in Square::all() {
            let spot = |seat: usize| {
                if let Square::Yard(owner) = square { Spot::Seat(owner, seat % 4) } else { Spot::Square(square) }
            };
            tokens
                .extend(position.on(square).enumerate().map(|(seat, colour)| placed(Token::Piece(colour), spot(seat))));
            if let (count @ 2.., Spot::Square(_)) = (position.on(square).count(), spot(0)) {
                tokens.push(placed(Token::Count(count), spot(0)));
            }
        }
        tokens.extend(
            position
                .dice
                .into_iter()
                .flat_map(|dice| [placed(Token::Die(dice.0), Spot::Die(0)), placed(Token::Die(dice.1), Spot::Die(1))]),
        );
        tokens
    }

    fn ends(&self, position: &Position, action: Move) -> (Spot, Spot) {
        let spot = |place: Place| Spot::of(position, place.square(position.turn));
        match (action, position.dice) {
            (Move::Enter | Move::Advance(Place::Yard), _) => (spot(Place::Yard), spot(Place::START)),
            (Move::Advance(from @ Place::Progress(progress)), Some(dice)) => {
                (spot(from), spot(walk(progress, dice.sum()).last().map_or(from, Place::Progress)))
            }
            (Move::Advance(from), _) => (spot(from), spot(from)),
            (Move::Roll(_) | Move::Pass, _) => (Spot::Die(0), Spot::Die(1)),
        }
    }

    fn landing(&self, before: &Position, action: Move, after: &Position) -> Spot {
        let (from, to) = self.ends(before, action);
        let stayed = if from.square().is_some() { from } else { to };
        displacement(before, after).map_or(stayed, |(_, to)| Spot::of(after, to.square(before.turn)))
    }

    /// The rules' way if it leads there; else round the ring, as under a script that does not turn in.
    fn route(&self, before: &Position, action: Move, after: &Position) -> Vec<Spot> {
        let (Move::Advance(from), Some(dice)) = (action, before.dice) else { return Vec::new() };
        let (colour, goal) = (before.turn, self.landing(before, action, after));
        let proper: Vec<Square> = match from {
            Place::Progress(progress) => {
                walk(progress, dice.sum()).map(|progress| Place::Progress(progress).square(colour)).collect()
            }
            _ => Vec::new(),
        };
        let straight_on =
            std::iter::successors(from.square(colour).next(), |square| square.next()).take(dice.sum().into()).collect();
        let reaching = |way: Vec<Square>| {
            way.iter().rposition(|square| Spot::Square(*square) == goal).map(|last| way[..=last].to_vec())
        };
        reaching(proper).or_else(|| reaching(straight_on)).unwrap_or_default().into_iter().map(Spot::Square).collect()
    }

    fn draw_ground(&self, view: View, position: &Position, scene: &mut Scene) {
        let layout = Layout::new(view);
        scene.fill(layout.board.inset(-0.2 * layout.unit), 0.4 * layout.unit, "ludo.frame");
        for colour in Colour::ALL {
            draw_quarter(&layout, colour, position, scene);
        }
        for square in Square::all().filter(|square| matches!(square, Square::Ring(_) | Square::Safe(..))) {
            draw_square(&layout, square, scene);
            // A page's text names the squares.
            if view.is_still {
                let (centre, style) = (layout.point(square.cell()), Font::Regular.sized(0.42 * layout.unit));
                scene.centred(centre, &square.to_string(), style, "ludo.frame");
            }
        }
        if position.winners().next().is_none() {
            draw_card(self, &layout, position, view.is_still, scene);
        }
    }

    fn draw_token(&self, token: Token, rect: Rect, scene: &mut Scene) {
        let unit = rect.width;
        match token {
            Token::Piece(colour) => {
                scene.disc(rect.at(0.5, 0.56), 0.47 * unit, Paint::faint("ui.shadow", 0.35));
                scene.disc(rect.centre(), 0.47 * unit, "ludo.frame");
                scene.disc(rect.centre(), 0.43 * unit, "ludo.square");
                scene.disc(rect.centre(), 0.37 * unit, PAINTS[colour as usize]);
                scene.image(rect.scaled(0.5), EMBLEMS[colour as usize], 1.0);
            }
            Token::Die(face) => draw_die(face, rect, 0.0, scene),
            Token::Count(count) => {
                scene.disc(rect.at(0.82, 0.18), 0.3 * unit, "ludo.frame");
                scene.centred(rect.at(0.82, 0.18), &count.to_string(), Font::Bold.sized(0.42 * unit), "ludo.square");
            }
        }
    }

    fn draw_appearing(&self, token: Token, rect: Rect, progress: f32, scene: &mut Scene) {
        if let Token::Die(face) = token {
            let left = 1.0 - progress;
            let shown = (face + (left * 7.0) as u8 * 5 - 1) % 6 + 1;
            let hop = Point::new(0.0, -(left * 9.0).sin().abs() * left * 0.5 * rect.height);
            draw_die(shown, rect.shifted(hop), left * left * (5.0 + f32::from(face)), scene);
        }
    }
}

fn draw_quarter(layout: &Layout, colour: Colour, position: &Position, scene: &mut Scene) {
    let (unit, paint, is_playing) =
        (layout.unit, PAINTS[colour as usize], position.colours().any(|other| other == colour));
    let yard = Rect::around(layout.point(Square::Yard(colour).cell()), 5.94 * unit, 5.94 * unit);
    scene.fill(yard, 0.25 * unit, "ludo.square");
    scene.fill(yard, 0.25 * unit, Paint::faint(paint, if is_playing { 1.0 } else { 0.25 }));
    if position.turn == colour {
        scene.fill(yard.inset(0.62 * unit), 0.75 * unit, "ludo.frame");
        scene.outline(yard.inset(0.12 * unit), 0.2 * unit, 0.16 * unit, "ludo.square");
    }
    scene.fill(
        yard.inset(0.95 * unit),
        0.5 * unit,
        Paint::faint("ludo.square", if position.turn == colour { 1.0 } else { 0.75 }),
    );
    for seat in 0..4 {
        scene.disc(layout.rect(Spot::Seat(colour, seat)).centre(), 0.66 * unit, Paint::faint(paint, 0.3));
    }
    scene.polygon([(5.53, 5.6), (6.94, 7.0), (5.53, 8.4)].map(|corner| layout.point(colour.turned(corner))), paint);
}

fn draw_square(layout: &Layout, square: Square, scene: &mut Scene) {
    let (rect, unit) = (layout.rect(Spot::Square(square)), layout.unit);
    let tile = rect.inset(0.03 * unit);
    scene.fill(tile, 0.1 * unit, "ludo.square");
    let Some(colour) = square.colour() else { return };
    let paint = PAINTS[colour as usize];
    if square.branch().is_some() {
        let ray = |index: u8| {
            let (angle, length) =
                (f32::from(index) * std::f32::consts::PI / 5.0, if index.is_multiple_of(2) { 0.42 } else { 0.18 });
            rect.at(0.5 + length * angle.sin(), 0.53 - length * angle.cos())
        };
        scene.polygon((0..10).map(ray).collect::<Vec<_>>(), paint);
    } else if let Square::Safe(..) = square {
        scene.fill(tile, 0.1 * unit, Paint::faint(paint, 0.6));
    } else {
        scene.fill(tile, 0.1 * unit, paint);
        let [from, to] = [(0.7, 6.0), (1.35, 6.0)].map(|point| layout.point(colour.turned(point)));
        scene.arrow(from, to, 0.15 * unit, "ludo.square");
    }
}

fn draw_card(game: &Ludo, layout: &Layout, position: &Position, is_still: bool, scene: &mut Scene) {
    let (card, unit, turn) = (layout.card, layout.unit, position.turn);
    scene.fill(card, 0.4 * unit, "ui.card");
    scene.outline(card, 0.4 * unit, 0.12 * unit, PAINTS[turn as usize]);
    let mut heading = card.inset(0.45 * unit).cut_top(unit);
    game.draw_token(Token::Piece(turn), heading.cut_left(unit), scene);
    heading.cut_left(0.25 * unit);
    scene.label(heading, &turn.player().title(), Font::Bold.sized(0.55 * unit), "ui.ink");
    if position.dice.is_none() {
        for die in [0, 1].map(|index| layout.rect(Spot::Die(index))) {
            scene.fill(die.scaled(0.9), 0.3 * unit, "ui.background");
            scene.centred(die.centre(), "?", Font::Bold.sized(unit), "ui.faint");
        }
    }
    let (first, second) = (card.at(0.5, 0.79), card.at(0.5, 0.89));
    let caption = match position.dice {
        Some(dice) => tr!("ludo-card-steps", steps = dice.sum()),
        None if is_still => tr!("ludo-card-unrolled"),
        None => tr!("ludo-card-roll"),
    };
    scene.centred(first, &caption, Font::Regular.sized(0.44 * unit), "ui.ink");
    if position.has_entered {
        scene.centred(second, &tr!("ludo-card-entered"), Font::Regular.sized(0.38 * unit), "ui.faint");
    }
}

fn draw_die(face: u8, rect: Rect, angle: f32, scene: &mut Scene) {
    let (sin, cos) = angle.sin_cos();
    let at = |x: f32, y: f32| rect.centre() + Point::new(x * cos - y * sin, x * sin + y * cos) * rect.width;
    // A squircle: a square with soft corners, at any angle.
    let body = |radius: f32| -> Vec<Point> {
        let bulge = |value: f32| value.abs().powf(0.3).copysign(value) * radius;
        (0..48u8)
            .map(|step| (f32::from(step) * std::f32::consts::TAU / 48.0).sin_cos())
            .map(|(y, x)| at(bulge(x), bulge(y)))
            .collect()
    };
    scene.polygon(body(0.47), "ludo.frame");
    scene.polygon(body(0.44), "ludo.square");
    let pairs = [(-1.0, -1.0), (-1.0, 1.0), (-1.0, 0.0)].into_iter().take((face / 2).into());
    for (x, y) in pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0.0, 0.0))) {
        scene.disc(at(0.23 * x, 0.23 * y), 0.085 * rect.width, "ludo.frame");
    }
}
