//! Which brace to blame when they do not pair up.
//!
//! Rhai notices many lines later. The indentation shows what the student meant.

use super::tokens::Token;

/// If a `{` is never closed: the first whose block is left by a line that is indented no deeper
/// and does not close it.
pub fn unclosed<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut open: Vec<Token> = Vec::new();
    let mut abandoned = None;
    for &token in tokens {
        let is_outside =
            |brace: &Token| token.column < brace.indent || (token.column == brace.indent && token.text != "}");
        match open.last() {
            // All is well so far, however it was indented.
            None => abandoned = None,
            Some(brace) if is_outside(brace) => abandoned = abandoned.or(Some(*brace)),
            Some(_) => {}
        }
        match token.text {
            "{" => open.push(token),
            "}" => _ = open.pop(),
            _ => {}
        }
    }
    open.pop().map(|last| abandoned.unwrap_or(last))
}

/// If a `}` has nothing to close: the first in its function that is indented deeper than its `{`.
pub fn extra<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut open: Vec<Token> = Vec::new();
    let mut early = None;
    for &token in tokens {
        match token.text {
            "fn" => early = None,
            "{" => open.push(token),
            "}" => match open.pop() {
                None => return early.or(Some(token)),
                Some(brace) if token.indent > brace.indent => early = early.or(Some(token)),
                Some(_) => {}
            },
            _ => {}
        }
    }
    None
}
