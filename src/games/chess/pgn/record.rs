//! One recorded game: its tags, and a tree of moves.

use crate::game::{History, Turn};
use crate::games::chess::{Chess, Move, Position, Side, san};
use crate::text::{harmless, tr};

/// The first position, or one that a move leads to.
#[derive(Clone, Debug)]
pub struct Node {
    pub position: Position,
    /// `None` for a null move, and for the first position.
    pub action: Option<Move>,
    pub parent: Option<usize>,
    /// The move that continues this line.
    pub next: Option<usize>,
    /// The first moves of the variations that are played instead of this one.
    pub alternatives: Vec<usize>,
    pub comment: String,
    /// `!`, `?!` and the like.
    pub glyph: &'static str,
    pub line: usize,
}

/// Something that cannot be read or played.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    pub message: String,
    /// The node after which it comes.
    pub node: usize,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&tr!("at-line", line = self.line, why = self.message))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Its place in the file, from 1.
    pub number: usize,
    pub tags: Vec<(String, String)>,
    /// The first position comes first. There are none if that is not one of chess.
    pub nodes: Vec<Node>,
    /// What cut the main line short.
    pub error: Option<Problem>,
    pub variation_errors: Vec<Problem>,
    /// The result after the moves.
    pub termination: Option<&'static str>,
}

/// The standard form of a result.
pub fn result(text: &str) -> Option<&'static str> {
    match text.trim() {
        "1-0" | "1–0" | "1:0" => Some("1-0"),
        "0-1" | "0–1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" | "1/2" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// A tag that says something, ready to be shown.
    fn known(&self, name: &str) -> Option<String> {
        let value = self.tag(name)?.trim().trim_end_matches(".??");
        value.contains(|c: char| !"?.-".contains(c)).then(|| harmless(value))
    }

    pub fn result(&self) -> &'static str {
        self.tag("Result").and_then(result).or(self.termination).unwrap_or("*")
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.error.iter().chain(&self.variation_errors)
    }

    /// The nodes from this one to the end of its line.
    pub fn line_from(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first).filter(|first| *first < self.nodes.len()), |index| self.nodes[*index].next)
    }

    /// The nodes from the first position to this one.
    pub fn path_to(&self, last: usize) -> Vec<usize> {
        let mut path: Vec<usize> = std::iter::successors(Some(last), |index| self.nodes[*index].parent).collect();
        path.reverse();
        path
    }

    /// The last position of the main line.
    pub fn last(&self) -> Option<&Position> {
        self.line_from(0).last().map(|index| &self.nodes[index].position)
    }

    pub fn plies(&self) -> usize {
        self.line_from(0).count().saturating_sub(1)
    }

    pub fn captures(&self) -> usize {
        let lost = |first: &Node, last: &Position| first.position.occupied().len() - last.occupied().len();
        self.nodes.first().zip(self.last()).map_or(0, |(first, last)| lost(first, last))
    }

    /// The position in which a node's move was played.
    pub fn before(&self, index: usize) -> &Position {
        &self.nodes[self.nodes[index].parent.unwrap_or(0)].position
    }

    /// A node's move in SAN, with its glyph.
    pub fn san(&self, index: usize) -> String {
        let node = &self.nodes[index];
        format!("{}{}", node.action.map_or("--".into(), |action| san::write(self.before(index), action)), node.glyph)
    }

    /// The same, with the move's number: `12... Nf6`.
    pub fn numbered(&self, index: usize) -> String {
        numbered(self.before(index), &self.san(index))
    }

    /// Without the `[%clk 0:05:00]` and the like that programs leave for each other.
    pub fn comment(&self, index: usize) -> String {
        let mut parts = self.nodes[index].comment.split("[%");
        let prose =
            parts.next().into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)));
        harmless(&prose.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
    }

    /// The moves that lead to a node, since the last null move.
    pub fn history(&self, last: usize) -> History<Chess> {
        let mut history = History::new(self.nodes[0].position);
        for node in self.path_to(last).into_iter().map(|index| &self.nodes[index]) {
            match node.action {
                Some(action) => history.push(Turn { action, position: node.position, is_automatic: false }),
                None => history = History::new(node.position),
            }
        }
        history
    }

    /// A player's name, with their rating if it is known.
    pub fn player(&self, side: Side) -> String {
        let tag = if side == Side::White { "White" } else { "Black" };
        let name = self.known(tag).unwrap_or_else(|| side.player().title());
        self.known(&format!("{tag}Elo")).map_or(name.clone(), |rating| format!("{name} ({rating})"))
    }

    pub fn players(&self) -> String {
        Side::ALL.map(|side| self.player(side)).join(" - ")
    }

    /// The event, the site, the date and the round, as far as they are known.
    pub fn occasion(&self) -> String {
        let round = self.known("Round").map(|round| tr!("pgn-round", round = round));
        let parts = ["Event", "Site", "Date"].into_iter().filter_map(|name| self.known(name)).chain(round);
        parts.collect::<Vec<_>>().join(", ")
    }

    /// The result, and the counts of moves and captures.
    pub fn summary(&self) -> String {
        let word = match self.result() {
            "1-0" => "white",
            "0-1" => "black",
            "1/2-1/2" => "draw",
            _ => "open",
        };
        let result = format!("{} ({})", self.result(), tr!(format!("outcome-{word}")));
        let moves =
            self.line_from(0).skip(1).filter(|index| *index == 1 || self.before(*index).turn == Side::White).count();
        tr!("pgn-summary", result = result, moves = moves, plies = self.plies(), captures = self.captures())
    }

    /// The game as a row of a list.
    pub fn entry(&self) -> String {
        let flag = if self.problems().next().is_some() { "(!) " } else { "" };
        let text = format!("{:>4}  {:<7}  {flag}{}  {}", self.number, self.result(), self.players(), self.occasion());
        text.chars().take(160).collect()
    }
}

pub fn numbered(position: &Position, text: &str) -> String {
    format!("{}{} {text}", position.number, if position.turn == Side::White { "." } else { "..." })
}
