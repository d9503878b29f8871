//! From tokens to games, one at a time, with every move validated.

use std::borrow::Cow;
use std::io::{self, Read};

use super::lexer::{Lexer, PgnToken};
use super::record::{numbered, result};
use super::{Node, Problem, Record};
use crate::game::{Game, History};
use crate::games::chess::san::Written;
use crate::games::chess::{Chess, Position};
use crate::text::{Invalid, decode, invalid, shortened, tr};

/// Limits on one game. They keep the memory small whatever the size of the file.
const DEEPEST: usize = 200;
const MOST_MOVES: usize = 50_000;
const MOST_TAGS: usize = 500;
const MOST_TEXT_BYTES: usize = 4 << 20;
const MOST_PROBLEMS: usize = 100;

/// What the `Variant` tag may say of plain chess.
const STANDARD: [&str; 7] = ["", "?", "standard", "chess", "normal", "from position", "fromposition"];
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];
/// By their numbers, `$1` to `$6`.
const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    /// A token that belongs to the next game.
    held: Option<PgnToken>,
    count: usize,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { lexer: Lexer::new(input), held: None, count: 0 }
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        let mut game = Draft::default();
        loop {
            let token = self.held.take().map_or_else(|| self.lexer.next(), Ok)?;
            let (text, line) = (text_of(&self.lexer.text), self.lexer.line);
            match token {
                PgnToken::End => break,
                PgnToken::Tag | PgnToken::Word if game.is_over_at(token, &text, self.lexer.follows_blank_line) => {
                    self.held = Some(token);
                    break;
                }
                PgnToken::Word if game.is_blank() && !starts_a_game(&text) => self.lexer.skip_line()?,
                PgnToken::Open | PgnToken::Close if game.is_blank() => {}
                _ => game.take(token, &text, line),
            }
            if game.record.termination.is_some() {
                break;
            }
        }
        self.count += 1;
        Ok((!game.is_blank()).then(|| game.finish(self.count)))
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The main line of the first game in a text.
pub fn first_game(text: &str) -> Result<History<Chess>, Invalid> {
    let record = Reader::new(text.as_bytes()).next().ok_or_else(|| invalid!("pgn-no-games"))?;
    let record = record.map_err(Invalid::plain)?;
    match (&record.error, record.line_from(0).last()) {
        (None, Some(last)) => Ok(record.history(last)),
        (problem, _) => Err(Invalid::plain(problem.iter().map(Problem::to_string).collect::<String>())),
    }
}

fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| decode(bytes).into(), Cow::Borrowed)
}

/// Anything else before a game, such as a title, is skipped with its line.
fn starts_a_game(word: &str) -> bool {
    Written::parse(word).is_some() || (word.starts_with(|c: char| c.is_ascii_digit()) && without_number(word) != word)
}

/// Without a move number's digits and dots, which may touch the move.
fn without_number(word: &str) -> &str {
    let rest = &word[word.bytes().take_while(u8::is_ascii_digit).count()..];
    if rest.starts_with('.') || rest.starts_with('…') { rest.trim_start_matches(['.', '…']) } else { word }
}

/// A main line or a variation that is being read.
struct Variation {
    /// The last node so far.
    last: usize,
    /// For a variation with no move yet: the move that it stands in for, and what has been said so far.
    replaces: Option<(usize, String)>,
    /// After a move that cannot be played, the rest means nothing.
    is_broken: bool,
    /// Where it begins in the file.
    line: usize,
}

#[derive(Default)]
struct Draft {
    record: Record,
    /// The main line, then the variations that are open. Empty until the header ends.
    lines: Vec<Variation>,
    /// Open variations that are not being read.
    skipped: usize,
    /// What comments have said before the first move.
    preface: String,
    header_line: usize,
    text_bytes: usize,
}

impl Draft {
    fn is_blank(&self) -> bool {
        self.record.tags.is_empty() && self.lines.is_empty()
    }

    /// Whether this token starts the next game, where the last one had no result.
    fn is_over_at(&self, token: PgnToken, text: &str, follows_blank_line: bool) -> bool {
        match token {
            PgnToken::Tag => tag(text).is_some_and(|(name, _)| {
                !self.lines.is_empty() || self.record.tags.first().is_some_and(|(first, _)| first == name)
            }),
            _ => {
                let is_first_move = || text.starts_with("1.") && !text.starts_with("1..");
                follows_blank_line && is_first_move() && self.lines.len() == 1 && self.record.nodes.len() > 2
            }
        }
    }

    fn take(&mut self, token: PgnToken, text: &str, line: usize) {
        match token {
            PgnToken::Tag | PgnToken::Comment => {
                self.text_bytes += text.len();
                let tag = if token == PgnToken::Tag { tag(text) } else { None };
                match tag {
                    _ if self.text_bytes > MOST_TEXT_BYTES || self.record.tags.len() >= MOST_TAGS => self.refuse(line),
                    Some((name, value)) => {
                        self.header_line = if self.record.tags.is_empty() { line } else { self.header_line };
                        self.record.tags.push((name.into(), value));
                    }
                    None => self.comment(text),
                }
            }
            PgnToken::UnclosedComment => self.abandon(line, tr!("pgn-unclosed-comment")),
            PgnToken::Open => self.open(line),
            PgnToken::Close if self.skipped > 0 => self.skipped -= 1,
            PgnToken::Close if self.lines.len() > 1 => drop(self.lines.pop()),
            PgnToken::Close => self.fail(line, tr!("pgn-stray-bracket")),
            PgnToken::Word => self.word(text, line),
            PgnToken::End => {}
        }
    }

    /// The line being read. The first call ends the header.
    fn current(&mut self) -> &mut Variation {
        if self.lines.is_empty() {
            let line = self.header_line.max(1);
            match self.first_position() {
                Ok(position) => {
                    let comment = std::mem::take(&mut self.preface);
                    self.record.nodes.reserve(128);
                    self.record.nodes.push(Node { comment, ..node(position, line) });
                }
                Err(why) => self.record.error = Some(Problem { line, message: why.to_string(), node: 0 }),
            }
            self.lines.push(Variation { last: 0, replaces: None, is_broken: self.record.nodes.is_empty(), line });
        }
        self.lines.last_mut().expect("the main line is never closed")
    }

    fn first_position(&self) -> Result<Position, Invalid> {
        let variant = self.record.tag("Variant").unwrap_or_default().trim();
        if !STANDARD.contains(&variant.to_lowercase().as_str()) {
            return Err(invalid!("pgn-variant", name = shortened(variant)));
        }
        let fen = self.record.tag("FEN").filter(|fen| !fen.trim().is_empty());
        fen.map_or_else(|| Ok(Chess.start()), |fen| Chess.read_position(fen))
            .map_err(|why| invalid!("pgn-bad-fen", why = why))
    }

    /// Ends the line being read.
    fn fail(&mut self, line: usize, message: String) {
        let current = self.current();
        let (was_broken, problem) =
            (std::mem::replace(&mut current.is_broken, true), Problem { line, message, node: current.last });
        match self.lines.len() {
            _ if was_broken => {}
            1 => self.record.error = Some(problem),
            _ if self.record.variation_errors.len() < MOST_PROBLEMS => self.record.variation_errors.push(problem),
            _ => {}
        }
    }

    /// Ends every line.
    fn abandon(&mut self, line: usize, message: String) {
        self.skipped += self.lines.len().saturating_sub(1);
        self.lines.truncate(1);
        self.fail(line, message);
    }

    fn refuse(&mut self, line: usize) {
        self.abandon(line, tr!("pgn-too-big", moves = MOST_MOVES, tags = MOST_TAGS, megabytes = MOST_TEXT_BYTES >> 20));
    }

    fn comment(&mut self, text: &str) {
        let target = match self.lines.last_mut() {
            None => &mut self.preface,
            Some(current) if current.is_broken || self.skipped > 0 => return,
            Some(Variation { replaces: Some((_, preface)), .. }) => preface,
            Some(current) => &mut self.record.nodes[current.last].comment,
        };
        target.extend([text, " "]);
    }

    fn open(&mut self, line: usize) {
        let &mut Variation { last, is_broken, ref replaces, .. } = self.current();
        let replaced = replaces.as_ref().map_or(last, |(replaced, _)| *replaced);
        if self.lines.len() > DEEPEST {
            self.abandon(line, tr!("pgn-too-deep", limit = DEEPEST));
        }
        match self.record.nodes.get(replaced).and_then(|node| node.parent) {
            Some(parent) if !is_broken && self.skipped == 0 => {
                self.lines.push(Variation { last: parent, replaces: Some((replaced, String::new())), is_broken, line });
            }
            _ => self.skipped += 1,
        }
    }

    fn word(&mut self, word: &str, line: usize) {
        let &mut Variation { last, is_broken, .. } = self.current();
        let text = without_number(word);
        let written = Written::parse(text);
        if text.is_empty() {
            return;
        } else if let Some(result) = written.map_or_else(|| result(word).or(result(text)), |_| None) {
            self.record.termination = if self.lines.len() == 1 && self.skipped == 0 { Some(result) } else { None };
            return;
        } else if is_broken || self.skipped > 0 {
            return;
        }
        let before = self.record.nodes[last].position;
        let is_null = || NULL_MOVES.contains(&text.trim_end_matches(['!', '?']));
        let played = match written {
            Some(written) => written.resolve(&before).map(Some),
            None if is_null() && before.is_check() => Err(invalid!("pgn-null-in-check")),
            None if is_null() => Ok(None),
            None if is_remark(text) => {
                if let Some(glyph) = glyph(text) {
                    self.record.nodes[last].glyph = glyph;
                }
                return;
            }
            None => Err(invalid!("pgn-not-a-move")),
        };
        match played {
            Err(why) => self.fail(line, tr!("pgn-illegal", action = numbered(&before, &shortened(text)), why = why)),
            Ok(_) if self.record.nodes.len() > MOST_MOVES => self.refuse(line),
            Ok(action) => {
                let position = action.map_or_else(|| before.passed(), |action| before.after(action));
                self.add(Node { action, parent: Some(last), glyph: glyph(text).unwrap_or(""), ..node(position, line) });
            }
        }
    }

    fn add(&mut self, mut node: Node) {
        let index = self.record.nodes.len();
        let current = self.current();
        let (last, replaces) = (std::mem::replace(&mut current.last, index), current.replaces.take());
        match replaces {
            Some((replaced, preface)) => {
                self.record.nodes[replaced].alternatives.push(index);
                node.comment = preface;
            }
            None => self.record.nodes[last].next = Some(index),
        }
        self.record.nodes.push(node);
    }

    fn finish(mut self, number: usize) -> Record {
        self.current();
        if let Some(line) = self.lines.get(1).map(|variation| variation.line) {
            self.abandon(line, tr!("pgn-unclosed-variation"));
        }
        Record { number, ..self.record }
    }
}

fn node(position: Position, line: usize) -> Node {
    let (alternatives, comment) = Default::default();
    Node { position, action: None, parent: None, next: None, alternatives, comment, glyph: "", line }
}

/// A bare number, a glyph, or a sign such as `+-`, `N` or `e.p.`.
fn is_remark(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_alphabetic())
        || ["e.p.", "e.p", "ep", "N", "TN", "D"].contains(&text.trim_end_matches(['+', '#']))
}

fn glyph(text: &str) -> Option<&'static str> {
    match text.strip_prefix('$') {
        Some(number) => GLYPHS.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        None => {
            let signs = text.bytes().rev().take_while(|byte| matches!(byte, b'!' | b'?')).count();
            GLYPHS.into_iter().find(|glyph| glyph.len() == signs && text.ends_with(glyph))
        }
    }
}

/// The name and the value of what stood between brackets.
fn tag(text: &str) -> Option<(&str, String)> {
    let (name, rest) = text.split_once(['"', '“'])?;
    let value = rest.rsplit_once(['"', '”']).map_or(rest, |(value, _)| value);
    let unescape = || value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\");
    let unescaped = if value.contains('\\') { unescape() } else { value.into() };
    Some((name.trim(), unescaped)).filter(|(name, _)| !name.is_empty())
}
