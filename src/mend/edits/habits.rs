//! Edits that turn the words of other languages into Rhai's. A habit is one slip, however often it shows.

use super::edit::EditKind::{FunctionName, Habit};
use super::edit::Editor;
use crate::sandbox::Signature;
use crate::text::nearest;

/// Each foreign word, and what it may stand for.
const WORDS: &[(&[&str], &[&str])] = &[
    (&["and"], &["&&"]),
    (&["or"], &["||"]),
    (&["not"], &["!"]),
    (&["elif", "elsif", "elseif"], &["else if"]),
    (&["==="], &["=="]),
    (&["!=="], &["!="]),
    (&["=>"], &[">="]),
    (&["++"], &[" += 1"]),
    (&["--"], &[" -= 1"]),
    (&["True"], &["true"]),
    (&["False"], &["false"]),
    (&["None", "null", "nil", "NULL", "undefined"], &["()"]),
    (&["var", "int", "bool", "boolean", "String"], &["let", ""]),
    (&["mut"], &[""]),
    (&["def", "function"], &["fn"]),
    (&["#"], &["//"]),
    (&["“", "”"], &["\""]),
    (&["–", "—", "−"], &["-"]),
    (&["\u{a0}"], &[" "]),
    (&["length", "size", "count"], &["len"]),
    (&["append", "add"], &["push"]),
    (&["includes"], &["contains"]),
];

/// Words that Rhai keeps for itself, and that make good names.
const RESERVED: [&str; 10] = ["new", "match", "go", "default", "case", "is", "with", "public", "static", "exit"];

pub fn edit(editor: &mut Editor) {
    let code = editor.code;
    let places = |words: &[&str]| code.all().filter(|at| words.contains(&code.at(*at))).collect::<Vec<_>>();
    for (words, meanings) in WORDS {
        let places = places(words);
        for meaning in *meanings {
            editor.everywhere(Habit, 1, &places, meaning);
            if places.len() > 1 {
                places.iter().for_each(|at| editor.word(Habit, 2, *at, *meaning));
            }
        }
    }
    for word in RESERVED {
        editor.everywhere(Habit, 1, &places(&[word]), &format!("{word}_"));
    }
    let quoted: Vec<usize> = code.all().filter(|at| code.at(*at).starts_with('\'') && code.at(*at).len() > 3).collect();
    if let (Some(&first), Some(&last)) = (quoted.first(), quoted.last()) {
        let changes = quoted.iter().map(|at| editor.replacing(*at..at + 1, code.at(*at).replace('\'', "\""))).collect();
        editor.add(Habit, 1, first, changes).is_spread = code.line(first) != code.line(last);
    }
    for at in code.all() {
        match (code.at(at), code.at(at + 1)) {
            ("range", "(") if code.arguments(at + 1).len() == 1 => editor.word(Habit, 1, at, "0.."),
            ("for", "(") => for_in_parentheses(editor, at),
            ("=", "<") => editor.replace(Habit, 1, at..at + 2, "<="),
            ("=", "!") => editor.replace(Habit, 2, at..at + 2, "!="),
            _ => {}
        }
    }
}

fn for_in_parentheses(editor: &mut Editor, keyword: usize) {
    let code = editor.code;
    let Some(closer) = code.partner(keyword + 1) else { return };
    let inside: Vec<usize> = code.outermost(keyword + 2..closer).collect();
    let find = |texts: &[&str]| inside.iter().copied().find(|at| texts.contains(&code.at(*at)));
    let stops: Vec<usize> = inside.iter().copied().filter(|at| code.at(*at) == ";").collect();
    let head = match (find(&["="]), find(&["<", "<="]), &stops[..], find(&["in", "of", ":"])) {
        (Some(equals), Some(less), &[first, second], _) => {
            let (from, to) = (code.text_of(equals + 1..first), code.text_of(less + 1..second));
            format!("{} in {from}{}{to}", code.before(equals), if code.at(less) == "<" { ".." } else { "..=" })
        }
        (.., Some(word)) => format!("{} in {}", code.before(word), code.text_of(word + 1..closer)),
        _ => return,
    };
    editor.replace(Habit, 1, keyword + 1..closer + 1, format!(" {head}"));
}

/// A function that the checker calls may be there under a name that is nearly its own.
pub fn rename_functions(editor: &mut Editor, wanted: &[Signature]) {
    let code = editor.code;
    let defined: Vec<usize> = code.all().filter(|at| code.before(*at) == "fn").collect();
    let is_spare = |name: &&str| wanted.iter().all(|function| function.name() != *name);
    for function in wanted.iter().filter(|function| defined.iter().all(|at| code.at(*at) != function.name())) {
        let Some(found) = nearest(function.name(), defined.iter().map(|at| code.at(*at)).filter(is_spare)) else {
            continue;
        };
        let places: Vec<usize> = code.all().filter(|at| code.at(*at) == found && code.at(at + 1) == "(").collect();
        let changes = places.iter().map(|at| editor.replacing(*at..at + 1, function.name())).collect();
        let definition = defined.iter().find(|at| code.at(**at) == found).expect("that is where it was found");
        editor.add(FunctionName, 1, *definition, changes).is_spread = places.len() > 1;
    }
}
