//! Handling text that users wrote.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A file's bytes as text with `\n` line ends, whichever editor saved it.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The SHA-256 of some bytes, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `text` on one line, with nothing that a terminal would obey.
pub fn harmless(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// `text` made harmless, and short enough to quote in a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => harmless(&text[..end]) + "…",
        None => harmless(text),
    }
}

/// Splits at spaces, except those beside one of the `joiners`: `a, b c` is `a,b` and `c`.
pub fn fields(text: &str, joiners: &[char]) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match fields.last_mut() {
            Some(field) if field.ends_with(joiners) || word.starts_with(joiners) => field.push_str(word),
            _ => fields.push(word.into()),
        }
    }
    fields
}

/// `text` as it must be written in HTML or SVG to stay text.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A message as HTML, with what stands between two backticks set as code.
pub fn prose(text: &str) -> String {
    let pieces: Vec<String> = text.split('`').map(escape_markup).collect();
    let marked = pieces.iter().enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.clone(),
        _ if index + 1 < pieces.len() => format!("<code>{piece}</code>"),
        _ => format!("`{piece}"),
    });
    marked.collect()
}

/// `text` as it must be written in Markdown to stay text. What stands between two backticks stays code.
pub fn escape_markdown(text: &str) -> String {
    let (mut escaped, pieces) = (String::new(), text.split('`').collect::<Vec<_>>());
    for (index, piece) in pieces.iter().enumerate() {
        if index % 2 == 1 && index + 1 < pieces.len() && !piece.is_empty() {
            escaped.extend(["`", piece, "`"]);
            continue;
        } else if index % 2 == 1 {
            escaped += if index + 1 < pieces.len() { "\\`\\`" } else { "\\`" };
        }
        for letter in piece.chars() {
            escaped.extend("\\[]<>*_#&|".contains(letter).then_some('\\'));
            escaped.push(letter);
        }
    }
    escaped
}

pub fn unaccented(text: &str) -> String {
    text.nfkd().filter(|c| !is_combining_mark(*c)).collect()
}

/// Lines of at most so many characters, unless one word is longer.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The choice that `word` is probably a misspelling of.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shortened(word).to_lowercase();
    let letters = word.chars().count();
    let distance = |choice: &str| strsim::damerau_levenshtein(&word, &choice.to_lowercase());
    let is_part = |choice: &str| letters > 2 && choice.contains(&word);
    choices
        .into_iter()
        .filter(|choice| distance(choice) <= letters.div_ceil(3) || is_part(choice))
        .min_by_key(|choice| (distance(choice), *choice))
}

/// However many digits it has.
pub fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_counts_letters_and_not_bytes() {
        assert_eq!(nearest("Ana Conceicao", ["Ana Conceição"]), Some("Ana Conceição"));
        assert_eq!(nearest("王小明", ["Ana"]), None);
    }

    #[test]
    fn editors_encodings_give_the_same_text() {
        let text = "// A peça do leão\nlet peça = 1;\n";
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let ansi = encoding_rs::WINDOWS_1252.encode(text).0;
        let old_mac = text.replace('\n', "\r");
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big, &ansi, old_mac.as_bytes()] {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn escape_codes_are_disarmed() {
        assert_eq!(harmless("a\x1b[2J\u{9b}\nb"), "a\u{fffd}[2J\u{fffd} b");
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(nearest("tigre", ["lion", "tiger"]), Some("tiger"));
        assert_eq!(nearest("water", ["is_water", "rank"]), Some("is_water"));
        assert_eq!(nearest("zebra", ["lion", "tiger"]), None);
    }
}
