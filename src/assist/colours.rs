//! Which parts of a script an editor colours.

use std::ops::Range;

use crate::sandbox::{KEYWORDS, tokens};

/// Each with its kind: `comment`, `keyword`, `text`, `number` or `function`.
pub fn colours(script: &str) -> Vec<(Range<usize>, &'static str)> {
    let (tokens, mut coloured, mut done) = (tokens(script), Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        // Between two tokens there is nothing but space and comments.
        let gap = done..if token.text.is_empty() { script.len() } else { token.start };
        if !script[gap.clone()].trim().is_empty() {
            coloured.push((gap, "comment"));
        }
        done = token.bytes().end;
        let kind = match token.text {
            word if KEYWORDS.contains(&word) => "keyword",
            quoted if quoted.starts_with(['"', '\'', '`']) => "text",
            digits if digits.starts_with(|c: char| c.is_ascii_digit()) => "number",
            _ if token.is_name() && tokens[index + 1].text == "(" => "function",
            _ => continue,
        };
        coloured.push((token.bytes(), kind));
    }
    coloured
}
