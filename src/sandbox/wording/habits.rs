//! Habits from Python, Java and C, and what to write instead.
//!
//! These tables are read only after Rhai has raised an error, so they cannot refuse a correct
//! script: a student may still call a variable `and`, or write a function `range`.

use super::tokens::Token;
use crate::text::{Phrase, phrase};

/// A pattern for the tokens of a line, and the advice if it fits.
///
/// In a pattern `^` is where Rhai stopped, `a|b` is either, `NAME` is a word that is no keyword,
/// `TEXT` is in double quotes, `EDGE` is an end of the line, and `…` is any run without a `{`.
type Habit = (&'static str, fn() -> Phrase);

/// The first that fits wins, so the more particular come first.
const HABITS: &[Habit] = &[
    // Pasted from slides.
    ("^ “|”|‘|’", || phrase!("habit-curly-quotes")),
    ("^ \u{a0}|\u{2002}|\u{2003}|\u{2009}|\u{200b}|\u{202f}|\u{feff}", || phrase!("habit-odd-space")),
    ("^ –|—|−", || phrase!("habit-dash")),
    // Words and operators.
    ("^ #", || phrase!("habit-comment")),
    ("If|Else|For|While|Return|Let|Fn … ^", || phrase!("habit-capital")),
    ("elif … ^", || instead("elif", "else if")),
    ("^ and", || instead("and", "&&")),
    ("^ or", || instead("or", "||")),
    ("^ not in", || instead("not in", "!in")),
    ("not ^", || instead("not", "!(...)")),
    ("^ is not", || instead("is not", "!=")),
    ("^ is NAME|TEXT|true|false|(", || instead("is", "==")),
    ("^ ===", || instead("===", "==")),
    ("^ !==", || instead("!==", "!=")),
    ("^ ++", || instead("++", "+= 1")),
    ("^ --", || instead("--", "-= 1")),
    ("= ^ <", || instead("=<", "<=")),
    ("^ =>", || phrase!("habit-arrow")),
    ("^ null|nil", || phrase!("habit-nothing")),
    ("^ new NAME", || phrase!("habit-new")),
    ("lambda ^", || instead("lambda x: ...", "|x| ...")),
    ("f ^ TEXT", || phrase!("habit-format")),
    ("^ print NAME|TEXT", || phrase!("habit-print")),
    // Loops and choices.
    ("for ( … ^ … ;", || phrase!("habit-counting-for")),
    ("for ( … ^ … in|of|:", || phrase!("habit-for-each")),
    ("for NAME ^ =", || phrase!("habit-counting-for")),
    ("for ^ let", || phrase!("habit-for-each")),
    ("for NAME ^ NAME in", || phrase!("habit-for-each")),
    ("[ … ^ for", || phrase!("habit-comprehension")),
    ("if|while … ^ =", || phrase!("habit-equals")),
    ("^ ?", || phrase!("habit-choice")),
    ("^ if … else", || phrase!("habit-choice")),
    ("^ case|default … :|=>", || phrase!("habit-switch")),
    // Functions.
    ("def|function ^ NAME", || phrase!("habit-function")),
    ("^ void|public|protected|static … ) {|EDGE", || phrase!("habit-function")),
    ("EDGE|private NAME ^ NAME ( … ) {|EDGE", || phrase!("habit-function")),
    ("EDGE NAME ( … ) ^ {", || phrase!("habit-function")),
    ("fn … ) ^ ->", || phrase!("habit-function")),
    ("fn NAME ( … NAME ^ NAME|:|[|*", || phrase!("habit-parameter")),
    ("^ ->", || instead("->", ".")),
    // Variables.
    ("^ var NAME", || instead("var", "let")),
    ("int|long|float|double|bool|boolean|char|String ^ NAME", || phrase!("habit-variable")),
    ("EDGE|;|{|let|const NAME ^ NAME =", || phrase!("habit-variable")),
    ("NAME [ ^ ] NAME|=", || phrase!("habit-variable")),
    ("let|const NAME ^ :", || phrase!("habit-variable")),
    // Colons.
    ("if|else|while|for|fn … ^ :", || phrase!("habit-colon")),
    ("EDGE|{ TEXT|NAME ^ :", || phrase!("habit-map")),
];

/// `let` and the like may stand beside a name, where another name may not.
const KEYWORDS: [&str; 12] =
    ["let", "const", "fn", "if", "else", "while", "for", "in", "loop", "switch", "return", "throw"];

/// No pattern looks further than this many tokens, so that a huge line is no slower.
const REACH: usize = 60;

/// Advice on a syntax error at `tokens[stop]`.
pub fn in_syntax(tokens: &[Token], stop: usize) -> Option<Phrase> {
    let is_on_line = |token: &Token| token.line == tokens[stop].line;
    let edge = [Token::default()];
    // Both sides are read outwards from where Rhai stopped.
    let before: Vec<Token> =
        tokens[..stop].iter().copied().rev().take(REACH).take_while(is_on_line).chain(edge).collect();
    let after: Vec<Token> = tokens[stop..].iter().copied().take(REACH).take_while(is_on_line).chain(edge).collect();
    HABITS.iter().find_map(|(pattern, advice)| {
        let (left, right) = pattern.split_once('^')?;
        let left: Vec<&str> = left.split_ascii_whitespace().rev().collect();
        let right: Vec<&str> = right.split_ascii_whitespace().collect();
        (starts_with(&before, &left) && starts_with(&after, &right)).then(advice)
    })
}

fn starts_with(tokens: &[Token], pattern: &[&str]) -> bool {
    match (tokens, pattern) {
        (_, []) => true,
        ([], _) => false,
        ([token, others @ ..], ["…", rest @ ..]) => {
            starts_with(tokens, rest) || (token.text != "{" && starts_with(others, pattern))
        }
        ([token, others @ ..], [choices, rest @ ..]) => {
            choices.split('|').any(|choice| fits(*token, choice)) && starts_with(others, rest)
        }
    }
}

fn fits(token: Token, choice: &str) -> bool {
    match choice {
        "NAME" => token.is_word() && !KEYWORDS.contains(&token.text),
        "TEXT" => token.text.starts_with('"'),
        "EDGE" => token.text.is_empty(),
        _ => token.text == choice,
    }
}

/// Advice on a variable that does not exist.
pub fn in_variable(name: &str) -> Option<Phrase> {
    Some(match name {
        "True" | "False" | "TRUE" | "FALSE" => instead(name, &name.to_lowercase()),
        "None" | "NULL" | "undefined" => phrase!("habit-nothing"),
        "System" | "console" | "cout" => phrase!("habit-print"),
        "Math" | "math" => instead(&format!("{name}.abs(x)"), "abs(x)"),
        "pass" => instead(name, "{ }"),
        _ => return None,
    })
}

/// Advice on a function that does not exist for these types of argument, the first of which perhaps `can_push`.
pub fn in_call(name: &str, types: &[&str], can_push: bool) -> Option<Phrase> {
    Some(match (name, types) {
        ("int", [_]) => instead("int(x)", "parse_int(x)"),
        ("range", [_]) => instead("range(n)", "0..n"),
        ("append" | "add", [_, _]) if can_push => phrase!("habit-push", name = name),
        _ => return in_name(name),
    })
}

/// Advice on a function that does not exist at all.
pub fn in_name(name: &str) -> Option<Phrase> {
    Some(match name {
        "printf" | "println" | "puts" => phrase!("habit-print"),
        "timestamp" | "time" | "now" | "random" | "rand" | "input" => phrase!("habit-outside", name = name),
        "str" => instead("str(x)", "x.to_string()"),
        "pow" => instead("pow(a, b)", "a ** b"),
        "equals" => instead("a.equals(b)", "a == b"),
        "copy" | "clone" => instead(&format!("let b = a.{name}();"), "let b = a;"),
        "includes" | "has" => instead(name, "contains"),
        "indexOf" | "index" => instead(name, "index_of"),
        "substring" => instead(name, "sub_string"),
        "slice" => instead(name, "extract"),
        "extend" => instead(name, "append"),
        "any" => instead(name, "some"),
        "join" | "sum" => instead(name, "for item in items { all += item; }"),
        _ => return None,
    })
}

fn instead(found: &str, wanted: &str) -> Phrase {
    phrase!("habit-instead", found = found, wanted = wanted)
}
