//! Each mistake of `tests/beginners.toml` gets the right line, and a message that says what to write.

use serde::Deserialize;
use serde_json::Value;

use crate::support::{Desk, edited, model, read};

#[derive(Deserialize)]
struct Mistakes {
    mistake: Vec<Mistake>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    name: String,
    line: u64,
    /// It raises no error, so only a whole check can find it.
    #[serde(default)]
    silent: bool,
    edits: Vec<(String, String)>,
}

fn moves(game: &str, script: &str, language: &str) -> Value {
    let file = format!("rules/{game}.rhai");
    Desk::with_script(game, script).run(&["moves", game, "--script", &file, "--json", "--lang", language]).json()
}

/// The line and the message that the student sees.
fn verdict(mistake: &Mistake, script: &str, language: &str) -> (Value, Value) {
    if !mistake.silent {
        let answer = moves("jungle", script, language);
        return (answer["line"].clone(), answer["error"].clone());
    }
    let report = Desk::with_script("jungle", script).run(&["check", "jungle", "--json", "--lang", language]).json();
    let case = report["rules"].as_array().unwrap().iter().find_map(|rule| rule.get("counterexample")).unwrap();
    (case["line"].clone(), case["message"].clone())
}

fn all_are_explained(language: &str) {
    let mistakes = toml::from_str::<Mistakes>(&read("tests/beginners.toml")).unwrap().mistake;
    assert!(mistakes.len() >= 30);
    let (mut entries, mut misplaced) = (Vec::new(), Vec::new());
    for mistake in &mistakes {
        let script = mistake.edits.iter().fold(model("jungle"), |script, (from, to)| edited(&script, from, to));
        let (line, message) = verdict(mistake, &script, language);
        if line != mistake.line {
            misplaced.push(format!("{}: line {line}, not {}: {message}", mistake.name, mistake.line));
        }
        let code = script.lines().nth(mistake.line as usize - 1).unwrap().trim();
        entries.push(format!(
            "{}\n{line:>4} | {code}\n{}",
            mistake.name,
            message.as_str().unwrap_or("(no error)"),
            line = mistake.line
        ));
    }
    // Apart from the snapshot, so that accepting new wording cannot accept a wrong line.
    assert!(misplaced.is_empty(), "{}", misplaced.join("\n"));
    insta::assert_snapshot!(language, entries.join("\n\n"));
}

#[test]
fn in_english() {
    all_are_explained("en");
}

#[test]
fn in_portuguese() {
    all_are_explained("pt-BR");
}

/// Correct Rhai that looks like the mistakes, on one line.
const LOOKALIKES: &str = concat!(
    "let and = 1; let None = #{ length: and }; let elif = 'x'; let def = \"# i++ ? “a” : {\"; ",
    "for (item, index) in range(2) { if index == 0 { and = len(def) + None.length; } } /* } */ let moves = []",
);

fn with_lookalikes(ending: &str) -> Value {
    let script = edited(&model("jungle"), "let moves = [];", &format!("{LOOKALIKES}{ending}"));
    moves("jungle", &format!("{script}fn range(n) {{ 0..n }}"), "en")
}

#[test]
fn correct_code_is_never_refused() {
    assert_eq!(with_lookalikes(";"), moves("jungle", &model("jungle"), "en"));
}

#[test]
fn correct_code_is_not_blamed_for_a_mistake_beside_it() {
    let answer = with_lookalikes(" let other = 1;");
    assert_eq!(answer["error"], "A `;` is missing at the end of this statement.");
    assert_eq!(answer["line"], 5);
}

#[test]
fn stacks_and_arrays_each_have_their_word_for_counting() {
    for (code, wanted) in
        [("[].size()", "`.len()`"), ("len(new_stack())", "`.size()`"), ("new_stack().length", "`.size()`")]
    {
        let answer = moves("freecell", &format!("{code};\n{}", model("freecell")), "en");
        assert!(answer["error"].as_str().is_some_and(|message| message.contains(wanted)), "{code}: {answer}");
    }
}
