//! The board in a terminal. It is ASCII, and loses nothing without its colours.

use anstyle::{AnsiColor, Style};

use super::{Colour, Ludo, Move, Place, Position, Spot, Square};
use crate::picture::Pictured;
use crate::text::tr;

const SIDE: usize = 15;

fn style(colour: Option<Colour>) -> Style {
    let colours = [AnsiColor::Green, AnsiColor::Red, AnsiColor::Blue, AnsiColor::Yellow];
    colour.map_or(Style::new(), |colour| colours[colour as usize].on_default())
}

pub fn draw(game: &Ludo, position: &Position, action: Option<Move>) -> String {
    let ends = action.map(|action| game.ends(position, action));
    let mut grid = vec![vec![String::from("   "); SIDE]; SIDE];
    for square in Square::all() {
        let (x, y) = square.cell();
        let (left, right) = match ends {
            Some((Spot::Square(from), _)) if from == square => ('(', ')'),
            Some((_, Spot::Square(to))) if to == square => ('[', ']'),
            _ => (' ', ' '),
        };
        grid[y as usize][x as usize] = cell(position, square, left, right);
    }

    let player = position.turn.player().title();
    let mut notes = vec![position.dice.map_or_else(
        || tr!("ludo-legend-to-roll", player = player),
        |dice| tr!("ludo-legend-rolled", player = player, dice = dice),
    )];
    notes.extend(position.has_entered.then(|| tr!("ludo-legend-entered")));
    notes.push(String::new());
    for colour in position.colours() {
        let places: Vec<String> = position.places(colour).iter().map(Place::to_string).collect();
        notes.push(format!("{} {}: {}", colour.initial().to_uppercase(), colour.player().title(), places.join(", ")));
    }
    notes.extend([String::new(), tr!("ludo-legend-progress"), tr!("ludo-legend-ground")]);
    notes.extend(action.filter(|action| matches!(action, Move::Enter | Move::Advance(_))).map(|_| tr!("legend-move")));
    notes.resize(SIDE, String::new());
    grid.iter().zip(notes).map(|(row, note)| format!("{}  {note}", row.concat()).trim_end().to_owned() + "\n").collect()
}

fn cell(position: &Position, square: Square, left: char, right: char) -> String {
    let pieces: Vec<Colour> = position.on(square).collect();
    let Some(&colour) = pieces.first() else {
        let ground = match square {
            Square::Yard(_) => ' ',
            Square::Safe(..) => '=',
            Square::Final(_) => '#',
            Square::Ring(_) if square.branch().is_some() => '*',
            Square::Ring(_) if square.colour().is_some() => '>',
            Square::Ring(_) => '.',
        };
        let style = style(square.colour());
        return format!("{left}{style}{ground}{style:#}{right}");
    };
    let (letter, style) = (colour.initial().to_uppercase(), style(Some(colour)).bold());
    match pieces.len() {
        1 => format!("{left}{style}{letter}{style:#}{right}"),
        count => format!("{left}{style}{letter}{}{style:#}", count.min(9)),
    }
}
