//! A recorded game as lines of text with ANSI colours.

use anstyle::{Ansi256Color, Style};

use crate::check::Trials;
use crate::cli::report::{BOLD, RED, error_line};
use crate::games::chess::pgn::{Cursor, Record};
use crate::games::chess::{Chess, Piece, Position, Side, Square};
use crate::text::{tr, unaccented, wrapped};

pub const INVERSE: Style = Style::new().invert();
pub const FAINT: Style = Style::new().dimmed();
/// The board with its coordinates, and the room beside it.
const BOARD_WIDTH: usize = 31;
const BOARD_HEIGHT: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    Ascii,
    /// Figurines on coloured squares.
    Unicode,
}

impl Charset {
    pub fn of_terminal() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default().to_lowercase();
        // The old console of Windows and that of Linux have no chess pieces in their fonts.
        let has_pieces = variable("WT_SESSION").is_some()
            || (locale.contains("utf") && variable("TERM").is_some_and(|name| name != "linux"));
        if has_pieces && variable("NO_COLOR").is_none() { Self::Unicode } else { Self::Ascii }
    }

    pub fn fit(self, text: &str) -> String {
        match self {
            Self::Unicode => text.into(),
            Self::Ascii => unaccented(text).chars().map(|c| if c.is_ascii() { c } else { '?' }).collect(),
        }
    }

    fn piece(self, piece: Piece) -> char {
        // The solid figurines read best. Their colour tells the side.
        if self == Self::Ascii {
            piece.letter()
        } else {
            ['♟', '♞', '♝', '♜', '♛', '♚'][piece.kind as usize]
        }
    }

    fn cell(self, piece: Option<Piece>, square: Square, is_marked: bool) -> String {
        let sign = piece.map_or(if self == Self::Ascii { '.' } else { ' ' }, |piece| self.piece(piece));
        if self == Self::Ascii {
            return if is_marked { format!("{BOLD}[{sign}]{BOLD:#}") } else { format!(" {sign} ") };
        }
        let ground = [[94, 137], [100, 142]][usize::from(is_marked)][usize::from(square.is_light())];
        let ink = if piece.is_some_and(|piece| piece.side == Side::White) { 231 } else { 16 };
        let style = Ansi256Color(ink).on(Ansi256Color(ground));
        format!("{style} {sign} {style:#}")
    }

    /// What this side has taken.
    fn spoils(self, position: &Position, side: Side) -> String {
        let pieces = position.missing(side.other()).into_iter().rev().map(|kind| kind.of(side.other()));
        let signs: String = pieces.map(|piece| self.piece(piece)).collect();
        tr!("replay-captured", player = side.player().title(), pieces = format!("{signs:-<1}"))
    }
}

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// The whole of a game, for a pipe.
pub fn printed(record: &Record) -> String {
    let mut parts = vec![styled(BOLD, &tr!("replay-game", number = record.number, players = record.players()))];
    parts.extend(Some(record.occasion()).filter(|occasion| !occasion.is_empty()));
    let mut words = Vec::new();
    for index in record.line_from(0) {
        let follows_white = index > 1 && record.before(index).turn == Side::Black;
        words.extend((index > 0).then(|| if follows_white { record.san(index) } else { record.numbered(index) }));
        words.extend(
            Some(record.comment(index)).filter(|comment| !comment.is_empty()).map(|comment| format!("{{{comment}}}")),
        );
    }
    parts.extend(wrapped(&words.join(" "), 79));
    if let Some(last) = record.line_from(0).last().map(|index| &record.nodes[index]) {
        parts.push(format!("\n{}", Chess.diagram(&last.position, last.action)));
        parts.extend(Side::ALL.map(|side| Charset::Ascii.spoils(&last.position, side)));
        parts.push(record.summary());
    }
    parts.extend(problems(record));
    parts.join("\n") + "\n"
}

pub fn problems(record: &Record) -> impl Iterator<Item = String> {
    record.problems().map(|problem| error_line(&tr!("replay-in-game", number = record.number, problem = problem)))
}

/// One screen of the viewer.
pub struct Page<'a> {
    pub cursor: &'a Cursor,
    pub charset: Charset,
    pub is_flipped: bool,
    pub is_playing: bool,
    /// Lines of the notes that are scrolled out of sight.
    pub scrolled: usize,
}

impl Page<'_> {
    pub fn lines(&self, width: usize, height: usize) -> Vec<String> {
        let record = &self.cursor.record;
        let top = if self.is_flipped { Side::White } else { Side::Black };
        let spoils = |side| self.charset.spoils(&self.cursor.node().position, side);
        let mut lines = vec![styled(BOLD, &record.players()), record.occasion(), String::new(), spoils(top)];
        let mut moves = self.moves(width.saturating_sub(BOARD_WIDTH)).into_iter();
        lines.extend(self.board().into_iter().map(|row| format!("{row}{}", moves.next().unwrap_or_default())));
        lines.push(spoils(top.other()));
        let keys = wrapped(&tr!("replay-keys", playing = self.is_playing), width);
        let (notes, room) = (self.notes(width), height.saturating_sub(lines.len() + keys.len()));
        let first = self.scrolled.min(notes.len().saturating_sub(room));
        lines.extend(notes.iter().skip(first).take(room).cloned());
        if first + room < notes.len() {
            lines.pop();
            lines.push(styled(FAINT, &tr!("replay-more")));
        }
        lines.resize(height.saturating_sub(keys.len()).max(lines.len()), String::new());
        lines.extend(keys.iter().map(|line| styled(FAINT, line)));
        lines
    }

    fn board(&self) -> Vec<String> {
        let node = self.cursor.node();
        let seen = |index: i8| if self.is_flipped { 7 - index } else { index };
        let row = |rank: i8| {
            let cell = |square| {
                let is_marked = node.action.is_some_and(|action| action.from == square || action.to == square);
                self.charset.cell(node.position.at(square), square, is_marked)
            };
            format!(" {} {}    ", rank + 1, (0..8).map(|file| cell(Square::at(seen(file), rank))).collect::<String>())
        };
        let files: String =
            (0..8).map(|file| format!(" {} ", Square::at(seen(file), 0).cell().file_letter())).collect();
        (0..8).rev().map(|rank| row(seen(rank))).chain([format!("{:<BOARD_WIDTH$}", format!("   {files}"))]).collect()
    }

    /// A row for each pair of moves, in as many columns as fit, around the current one.
    fn moves(&self, width: usize) -> Vec<String> {
        const COLUMN: usize = 23;
        let (record, rows) = (&self.cursor.record, self.cursor.rows());
        let cell = |index: Option<usize>| {
            let text = index.map_or(String::new(), |index| self.cursor.listed(index));
            let padding = " ".repeat(9usize.saturating_sub(text.len()));
            if index == Some(self.cursor.index) {
                format!("{}{padding}", styled(INVERSE, &text))
            } else {
                format!("{text}{padding}")
            }
        };
        let length = BOARD_HEIGHT * (width / COLUMN).max(1);
        let current = rows.iter().position(|row| row.contains(&Some(self.cursor.index))).unwrap_or(0);
        let mut lines = vec![String::new(); BOARD_HEIGHT];
        for (place, row) in rows.iter().skip(current - current % length).take(length).enumerate() {
            let number = row[0].or(row[1]).map_or(0, |index| record.before(index).number);
            lines[place % BOARD_HEIGHT] += &*format!("{number:>3}. {}{}", cell(row[0]), cell(row[1]));
        }
        lines
    }

    fn notes(&self, width: usize) -> Vec<String> {
        let cursor = self.cursor;
        let notes = [
            (BOLD, Some(cursor.place())),
            (RED, cursor.problem()),
            (BOLD, cursor.ending()),
            (Style::new(), cursor.choices().map(|choices| tr!("replay-variations-key", choices = choices))),
            (Style::new(), Some(cursor.comment())),
        ];
        let lines = |(style, text): (Style, Option<String>)| {
            wrapped(&text.unwrap_or_default(), width).into_iter().map(move |line| styled(style, &line))
        };
        [String::new()].into_iter().chain(notes.into_iter().flat_map(lines)).collect()
    }
}
