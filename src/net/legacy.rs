//! The original server's words, which its clients expect in every game.

pub const WRONG_ARGUMENTS: &str = "Wrong args!";
pub const INVALID_PLAYER: &str = "Invalid player";

/// As Python's `repr` writes a string.
pub fn quoted(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = |c: char| match c {
        '\t' | '\r' | '\\' => c.escape_default().to_string(),
        _ if c == quote => format!("\\{c}"),
        _ if c.is_control() => format!("\\x{:02x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("{quote}{}{quote}", text.chars().map(escaped).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_as_python_does() {
        assert_eq!(["", "it's", "'\"", "a\\\x1b\t"].map(quoted), ["''", "\"it's\"", r#"'\'"'"#, r"'a\\\x1b\t'"]);
    }
}
