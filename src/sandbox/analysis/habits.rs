//! Habits from other languages that Rhai accepts, with another meaning.

use super::outline::ScriptOutline;
use crate::game::WarningKind::Habit;
use crate::sandbox::Token;
use crate::text::phrase;

pub fn check(outline: &ScriptOutline) {
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let counts_down = |from: &str, to: &str| from.parse::<i64>().ok() > to.parse().ok() && is_number(to);
    let gives_this = outline.has_word("this");
    for (at, token) in outline.tokens.iter().enumerate() {
        let next: [Token; 7] = std::array::from_fn(|ahead| outline.tokens.get(at + ahead).copied().unwrap_or_default());
        let key = match next.map(|token| token.text) {
            ["in", from, ".", ".", to, "{", _] | ["in", from, ".", ".", "=", to, "{"] if counts_down(from, to) => {
                "warn-backwards"
            }
            ["in", "[", _, ".", ".", _, "]"] => "warn-range-in-array",
            [base, "^", ..] if is_number(base) && base != "1" => "warn-caret",
            ["=", "+", ..] if next[1].start == token.end().start => "warn-equals-plus",
            ["for_each", "(", "|", ..] if !gives_this => "warn-for-each",
            [text, ..] if text.starts_with('"') && text.contains("${") => "warn-template",
            _ => continue,
        };
        outline.warn_at((token.line, token.column), Habit, || phrase!(key));
    }
}
