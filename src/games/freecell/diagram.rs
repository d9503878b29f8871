//! The table in a terminal. It is ASCII, and loses nothing without its colours.

use anstyle::{AnsiColor, Style};

use super::{Kind, Move, Pile, Position};
use crate::text::tr;

pub fn draw(position: &Position, action: Option<Move>) -> String {
    let upper: Vec<Pile> = Kind::Cell.piles().chain(Kind::Foundation.piles()).collect();
    let columns: Vec<Pile> = Kind::Column.piles().collect();
    let names = |piles: &[Pile]| piles.iter().map(|pile| format!("  {}  ", pile.name())).collect::<String>();
    let top = |pile: Pile| position.cards(pile).len().saturating_sub(1);
    let mut lines = vec![
        format!("{}  {}", names(&upper), tr!("freecell-legend-piles")),
        upper.iter().map(|pile| cell(position, *pile, top(*pile), action)).collect(),
        String::new(),
        format!("{}  {}", names(&columns), action.map(|_| tr!("legend-move")).unwrap_or_default()),
    ];
    let deepest = columns.iter().map(|pile| top(*pile)).max().unwrap_or(0);
    lines.extend((0..=deepest).map(|depth| columns.iter().map(|pile| cell(position, *pile, depth, action)).collect()));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn cell(position: &Position, pile: Pile, depth: usize, action: Option<Move>) -> String {
    let cards = position.cards(pile);
    if depth >= cards.len().max(1) {
        return "     ".into();
    }
    let from_top = cards.len().saturating_sub(depth + 1);
    let (left, right) = match action {
        Some(action) if action.from == pile && from_top < action.count.into() => ('(', ')'),
        Some(action) if action.to == pile && from_top == 0 => ('[', ']'),
        _ => (' ', ' '),
    };
    match cards.get(depth) {
        Some(card) => {
            let style = if card.is_red() { AnsiColor::Red.on_default().bold() } else { Style::new().bold() };
            format!(" {left}{style}{card}{style:#}{right}")
        }
        None => format!(" {left}--{right}"),
    }
}
