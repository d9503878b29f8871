//! The tokens of a PGN file, read a little at a time.
//!
//! All of PGN's punctuation is ASCII, so the bytes can be split before their encoding is known.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Of a longer comment, tag or word, the rest is dropped.
const TOKEN_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PgnToken {
    /// A move, a move number, a glyph or a result.
    Word,
    /// What stands between `[` and `]`.
    Tag,
    Comment,
    /// A comment that the file or the game ends in.
    UnclosedComment,
    Open,
    Close,
    End,
}

pub struct Lexer<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The last token's text and first line.
    pub text: Vec<u8>,
    pub line: usize,
    pub follows_blank_line: bool,
    current_line: usize,
    last: u8,
    /// An unclosed comment has run into the next game's first tag.
    is_in_tag: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: BufReader::with_capacity(1 << 16, Box::new(utf8)),
            text: Vec::new(),
            line: 1,
            follows_blank_line: false,
            current_line: 1,
            last: b'\n',
            is_in_tag: false,
        }
    }

    #[inline(always)]
    fn peek(&mut self) -> io::Result<Option<u8>> {
        match self.input.buffer().first() {
            Some(byte) => Ok(Some(*byte)),
            None => Ok(self.input.fill_buf()?.first().copied()),
        }
    }

    fn pass(&mut self, byte: u8) {
        self.input.consume(1);
        self.current_line += usize::from(byte == b'\r' || (byte == b'\n' && self.last != b'\r'));
        self.last = byte;
    }

    /// Adds bytes to the text for as long as `goes_on` likes that text and the next byte, which it returns.
    fn take_while(&mut self, goes_on: impl Fn(&[u8], u8) -> bool) -> io::Result<Option<u8>> {
        while let Some(byte) = self.peek()? {
            if !goes_on(&self.text, byte) {
                return Ok(Some(byte));
            }
            self.pass(byte);
            if self.text.len() < TOKEN_BYTES {
                self.text.push(byte);
            }
        }
        Ok(None)
    }

    pub fn skip_line(&mut self) -> io::Result<()> {
        self.take_while(|_, byte| !is_line_end(byte) && byte != 0).map(drop)
    }

    pub fn next(&mut self) -> io::Result<PgnToken> {
        if std::mem::take(&mut self.is_in_tag) {
            (self.text, self.line) = (b"Event ".into(), self.current_line);
            return self.tag();
        }
        let previous_line = self.current_line;
        loop {
            let (Some(byte), is_line_start) = (self.peek()?, is_line_end(self.last)) else { return Ok(PgnToken::End) };
            self.text.clear();
            (self.line, self.follows_blank_line) = (self.current_line, self.current_line > previous_line + 1);
            self.pass(byte);
            match byte {
                b'%' if is_line_start => self.skip_line()?,
                b';' => return self.skip_line().map(|()| PgnToken::Comment),
                b'{' => return self.comment(),
                b'[' => return self.tag(),
                b'(' => return Ok(PgnToken::Open),
                b')' => return Ok(PgnToken::Close),
                0 => return Err(io::Error::new(io::ErrorKind::InvalidData, crate::text::tr!("pgn-binary"))),
                1..=b' ' => {}
                b'*' => {
                    self.text.push(byte);
                    return Ok(PgnToken::Word);
                }
                _ => {
                    self.text.push(byte);
                    self.take_while(|_, byte| {
                        !matches!(byte, 0..=b' ' | b'{' | b'}' | b'[' | b']' | b'(' | b')' | b';' | b'$' | b'*')
                    })?;
                    return Ok(PgnToken::Word);
                }
            }
        }
    }

    fn comment(&mut self) -> io::Result<PgnToken> {
        let is_next_game = |text: &[u8], byte| {
            byte == b'"' && text.strip_suffix(b"[Event ").and_then(<[u8]>::last).is_some_and(|end| is_line_end(*end))
        };
        match self.take_while(|text, byte| byte != b'}' && !is_next_game(text, byte))? {
            Some(b'}') => self.pass(b'}'),
            end => {
                self.is_in_tag = end.is_some();
                return Ok(PgnToken::UnclosedComment);
            }
        }
        Ok(PgnToken::Comment)
    }

    /// A bracket in the value ends the tag only after a quote.
    fn tag(&mut self) -> io::Result<PgnToken> {
        let is_whole = |text: &[u8]| {
            let text = text.trim_ascii_end();
            let escapes = text.iter().rev().skip(1).take_while(|byte| **byte == b'\\').count();
            let opening = text.iter().position(|byte| *byte == b'"');
            opening.is_none_or(|opening| opening + 1 < text.len() && text.ends_with(b"\"") && escapes % 2 == 0)
        };
        let goes_on =
            |text: &[u8], byte| !is_line_end(byte) && (byte != b']' || (text.len() < 1024 && !is_whole(text)));
        if self.take_while(goes_on)? == Some(b']') {
            self.pass(b']');
        }
        Ok(PgnToken::Tag)
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
