//! Standard algebraic notation: `Nf3`, `exd5`, `O-O`, `e8=Q+`.

use super::rule::{BLOCKED, KING_SAFETY, PROMOTION};
use super::ruling::judge;
use super::{Castling, Ending, Kind, Move, Position, Square, Squares, explain};
use crate::text::{Invalid, invalid, shortened};

pub fn write(position: &Position, action: Move) -> String {
    let next = position.after(action);
    let is_mate = next.ending() == Some(Ending::Checkmate);
    format!("{}{}", unmarked(position, action), mark(&next, is_mate))
}

/// What follows the move that led here.
pub fn mark(next: &Position, is_mate: bool) -> &'static str {
    if is_mate {
        "#"
    } else if next.is_check() {
        "+"
    } else {
        ""
    }
}

/// Without the mark of a check.
pub fn unmarked(position: &Position, action: Move) -> String {
    let (Move { from, to, promotion }, takes) = (action, position.victim(action).is_some());
    if let Some(castling) = position.castling(action) {
        return if castling.is_kingside { "O-O" } else { "O-O-O" }.into();
    }
    let origin = match position.kind_at(from) {
        Some(Kind::Pawn) if from.file() == to.file() => String::new(),
        Some(Kind::Pawn) if takes => from.cell().file_letter().into(),
        Some(Kind::Pawn) | None => from.to_string(),
        Some(kind) => {
            let rivals = movers(position, position.of_kind(kind) - from, to);
            let detail = if rivals.is_empty() {
                String::new()
            } else if rivals.iter().all(|rival| rival.file() != from.file()) {
                from.cell().file_letter().into()
            } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
                (from.rank() + 1).to_string()
            } else {
                from.to_string()
            };
            format!("{}{detail}", kind.letter())
        }
    };
    let promotion = promotion.map(|kind| format!("={}", kind.letter())).unwrap_or_default();
    format!("{origin}{}{to}{promotion}", if takes { "x" } else { "" })
}

/// The pieces on `origins` that may legally go to a square.
fn movers(position: &Position, origins: Squares, to: Square) -> Squares {
    let mut movers = Squares::NONE;
    position.visit_moves(origins, |from, targets, _| {
        if targets.contains(to) {
            movers = movers | from;
        }
    });
    movers
}

/// What a written move says, before it is compared with a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Written {
    Castling { is_kingside: bool },
    Plain { kind: Option<Kind>, file: Option<i8>, rank: Option<i8>, to: Square, promotion: Option<Kind> },
}

impl Written {
    /// Takes loose notation too: `0-0`, `e8Q`, `exd6e.p.`, `Ng1-f3`, `g1f3`, `♘f3`.
    pub fn parse(text: &str) -> Option<Self> {
        let length = text.bytes().rposition(|byte| !matches!(byte, b'+' | b'#' | b'!' | b'?' | 0..=b' '))? + 1;
        let text = &text[..length];
        let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
        let (mut letters, mut length) = ([0; 6], 0);
        for letter in text.chars().filter(|c| !matches!(c, 'x' | 'X' | ':' | '-' | '–' | '×' | '=' | '+' | ' ')) {
            *letters.get_mut(length)? = match letter {
                '♔'..='♟' => b"KQRBNP"[(letter as usize - '♔' as usize) % 6],
                _ => u8::try_from(letter).ok()?,
            };
            length += 1;
        }
        let letters = &letters[..length];
        if (2..=3).contains(&length) && letters.iter().all(|letter| b"Oo0".contains(letter)) {
            return Some(Self::Castling { is_kingside: length == 2 });
        }
        let promotion = Kind::from_letter((*letters.last()?).into());
        let (origin, to) = letters[..length - usize::from(promotion.is_some())].split_last_chunk::<2>()?;
        // A small `b` is a file, and so is a capital that starts a whole square.
        let is_piece = origin.first() != Some(&b'b') && (Square::from_name(origin).is_none() || to[0] >= b'a');
        let kind = match origin.first() {
            Some(letter) if is_piece => Kind::from_letter((*letter).into()),
            _ => None,
        };
        // The `C` of `Cc3` is a piece in another language, and no file.
        let is_cased_alike = |letter: u8| letter.is_ascii_lowercase() || to[0].is_ascii_uppercase();
        let file = |letter: u8| {
            if is_cased_alike(letter) { Square::from_name(&[letter, b'1']).map(Square::file) } else { None }
        };
        let (file, rank) = match origin[usize::from(kind.is_some())..] {
            [] => (None, None),
            [digit @ b'1'..=b'8'] => (None, Some((digit - b'1') as i8)),
            [letter] => (Some(file(letter)?), None),
            ref name => (Some(file(name[0])?), Some(Square::from_name(name)?.rank())),
        };
        Some(Self::Plain { kind, file, rank, to: Square::from_name(to)?, promotion })
    }

    /// The legal move that it names, or why there is none.
    pub fn resolve(self, position: &Position) -> Result<Move, Invalid> {
        let (origins, to, promotion) = self.candidates(position);
        let (legal, action) = (movers(position, origins, to), |from| Move { from, to, promotion });
        let may_promote =
            |from| promotion.is_some() || (to.rank() % 7 == 0 && position.kind_at(from) == Some(Kind::Pawn));
        match legal.first() {
            Some(_) if legal.has_several() => {
                let choices: Vec<String> = legal.iter().map(|from| unmarked(position, action(from))).collect();
                Err(invalid!("chess-ambiguous", choices = choices.join(", ")))
            }
            Some(from) if !may_promote(from) || judge(position, action(from)).is_legal() => Ok(action(from)),
            _ => Err(Invalid::plain(explain::reason(position, self.likeliest(position)?))),
        }
    }

    /// The move that it most probably means, legal or not.
    fn likeliest(self, position: &Position) -> Result<Move, Invalid> {
        let (origins, to, promotion) = self.candidates(position);
        let moves = origins.iter().map(|from| Move { from, to, promotion });
        let nearness = |action: &Move| match judge(position, *action).refused_by.first() {
            Some(KING_SAFETY | PROMOTION) => 2,
            refuser => i8::from(refuser == Some(BLOCKED)) * 10 - action.from.distance(to) - 9,
        };
        moves.max_by_key(nearness).ok_or_else(|| invalid!("chess-no-such-piece", square = to))
    }

    /// Where the move may start, where it ends, and what the piece becomes.
    fn candidates(self, position: &Position) -> (Squares, Square, Option<Kind>) {
        let side = position.turn;
        let (kind, file, rank, to, promotion) = match self {
            Self::Castling { is_kingside } => {
                let action = Castling { side, is_kingside }.king_move();
                return (position.of(side, Kind::King) & action.from, action.to, None);
            }
            Self::Plain { kind, file, rank, to, promotion } => (kind, file, rank, to, promotion),
        };
        let is_whole_square = file.is_some() && rank.is_some();
        let kind = kind.or((!is_whole_square).then_some(Kind::Pawn));
        let file = file.or((kind == Some(Kind::Pawn)).then_some(to.file()));
        let fits = |from: &Square| {
            file.is_none_or(|file| file == from.file())
                && rank.is_none_or(|rank| rank == from.rank())
                && (is_whole_square || position.castling(Move::new(*from, to)).is_none())
        };
        (
            kind.map_or(position.of_side(side), |kind| position.of(side, kind)).iter().filter(fits).collect(),
            to,
            promotion,
        )
    }
}

/// Reads two squares, whether or not that move is legal, or else a legal move in SAN.
pub fn read(position: &Position, text: &str) -> Result<Move, Invalid> {
    let written = Written::parse(text).ok_or_else(|| invalid!("chess-bad-move", text = shortened(text)))?;
    written.resolve(position).or_else(|why| text.parse().map_err(|_| why))
}
