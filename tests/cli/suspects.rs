//! The faulty line, and the warnings.

use serde_json::Value;

use crate::support::mutants::mutants;
use crate::support::{Desk, check, edited, games, model, on_lesson, project_file, read};

fn lines(report: &Value, field: &str) -> Vec<usize> {
    report[field].as_array().unwrap().iter().map(|entry| entry["line"].as_u64().unwrap() as usize).collect()
}

fn searched(game: &str, script: &str) -> Value {
    Desk::with_script(game, script).run(&["check", game, "--json"]).json()
}

fn line_of(script: &str, text: &str) -> usize {
    script.lines().position(|line| line.contains(text)).unwrap() + 1
}

#[test]
fn each_beginners_mistake_has_its_line_named_first() {
    for line in read("tests/scripts/mistakes/index.jsonl").lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        let script = read(&format!("tests/scripts/mistakes/{}", entry["file"].as_str().unwrap()));
        let report = on_lesson(entry["lesson"].as_str().unwrap(), &script).run(&["check", "--json"]).json();
        let suspects = lines(&report, "suspects");
        assert!(
            suspects.len() <= 3 && entry["lines"].as_array().unwrap().contains(&suspects[0].into()),
            "{line} {suspects:?}"
        );
    }
}

#[test]
fn two_slips_are_each_proven_and_the_mended_text_is_never_shown() {
    let script = read("tests/scripts/mistakes/44-two-bugs.rhai");
    let report = searched("jungle", &script);
    assert_eq!(lines(&report, "suspects"), [5, 23]);
    assert!(report["suspects"].as_array().unwrap().iter().all(|suspect| suspect["proven"] == true));
    let said = Desk::with_script("jungle", script).run(&["check", "jungle"]).stdout;
    assert!(said.contains("mends `capture`. Look at the comparison.") && !said.contains("] >= POWER"), "{said}");
    assert!(said.find("Score").or(said.find("score")) < said.find("A small change"), "the verdict comes first: {said}");
}

#[test]
fn missing_code_is_a_guess_that_names_the_function() {
    let script = edited(&model("jungle"), "if legal_moves(state).is_empty() { return state.opponent; }", "");
    let suspect = &searched("jungle", &script)["suspects"][0];
    let message = suspect["message"].as_str().unwrap();
    assert!(
        suspect["proven"] == false && message.contains("guess") && message.contains("missing in `outcome`"),
        "{suspect}"
    );
}

#[test]
fn a_lost_bracket_is_found_where_it_is_missing() {
    let whole = read("tests/scripts/correct/jungle-7.rhai");
    for (from, to, place) in [
        ("let n = legal_moves(state).len();", "let n = legal_moves(state.len();", "let n ="),
        ("let me = state[a];", "let me = state[a;", "let me"),
        ("let him = state[b];", "let him = state[b]", "let him"),
        ("{ blocked = true; }", "{ blocked = true;", "blocked = true"),
        ("if inside(x, y) {", "if inside(x, y)", "if inside"),
        ("!= \"rat\" {", "!= \"rat {", "!= \"rat"),
    ] {
        let script = edited(&whole, from, to);
        let suspect = &searched("jungle", &script)["suspects"][0];
        assert_eq!((&suspect["line"], &suspect["proven"]), (&line_of(&script, place).into(), &true.into()), "{to}");
    }
}

#[test]
fn it_works_in_a_handout_that_has_no_reference() {
    let desk = Desk::with_pack("marsh");
    desk.save("a.toml", "game = \"marsh\"\nseed = 7");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    let script = edited(&desk.read("rules/marsh.rhai"), " == ", " != ");
    desk.save("handout/rules/marsh.rhai", &script);
    let output = desk.command(&["check", "--json"]).current_dir(desk.path("handout")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let changed = script.lines().zip(desk.read("rules/marsh.rhai").lines()).position(|(one, other)| one != other);
    assert_eq!((lines(&report, "suspects")[0], &report["suspects"][0]["proven"]), (changed.unwrap() + 1, &true.into()));
}

#[test]
fn a_script_that_passes_is_warned_too_in_either_language() {
    let script =
        edited(&model("jungle"), "    let other = state[to];", "    to.rank == 1;\n    let other = state[to];");
    let report = check("jungle", &script);
    assert_eq!((&report["passed"], &report["warnings"][0]["id"]), (&true.into(), &"no-effect".into()));
    assert_eq!(lines(&report, "warnings"), [line_of(&script, "to.rank == 1")]);
    let output = Desk::with_script("jungle", script).run(&["check", "jungle", "--lang", "pt-BR"]);
    assert!(output.status == 0 && output.stdout.contains("aviso: `==` só compara"), "{}", output.stdout);
}

#[test]
fn no_correct_script_is_warned() {
    let desk = Desk::new();
    let mut count = 0;
    for folder in ["rules", "tests/scripts", "tests/scripts/correct", "tests/packs"] {
        for path in project_file(folder).read_dir().unwrap().flatten().map(|file| file.path()) {
            let Some(name) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".rhai") else { continue };
            let game = games().into_iter().find(|game| name.starts_with(game));
            let game = game.unwrap_or(project_file(&format!("packs/{name}")).display().to_string());
            let output = desk.run(&["run", path.to_str().unwrap(), "--game", &game]);
            assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{name}");
            count += 1;
        }
    }
    assert!(count >= 26);
}

/// The lines that a mutant changed or, where it only removed some, the lines of code on each side of the gap.
fn faulty_lines(right: &str, wrong: &str) -> Vec<usize> {
    let is_code = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("//");
    let (mut changed, mut beside_gaps, mut number, mut last_code, mut is_in_gap) =
        (Vec::new(), Vec::new(), 0, 0, false);
    for line in diff::lines(right, wrong) {
        match line {
            diff::Result::Left(_) => is_in_gap = true,
            diff::Result::Both(text, _) | diff::Result::Right(text) => {
                number += 1;
                if is_code(text) {
                    changed.extend(matches!(line, diff::Result::Right(_)).then_some(number));
                    if std::mem::take(&mut is_in_gap) {
                        beside_gaps.extend([last_code, number]);
                    }
                    last_code = number;
                }
            }
        }
    }
    if changed.is_empty() { beside_gaps } else { changed }
}

#[test]
#[ignore = "it takes minutes"]
fn the_yardstick_of_suspects() {
    let (mut tried, mut first, mut among_three) = (0, 0, 0);
    for game in games() {
        let before = (tried, first, among_three);
        for mutant in mutants(&game) {
            let script = mutant.of(model(&game));
            let (faulty, suspects) =
                (faulty_lines(&model(&game), &script), lines(&searched(&game, &script), "suspects"));
            tried += 1;
            first += usize::from(suspects.first().is_some_and(|line| faulty.contains(line)));
            among_three += usize::from(suspects.iter().any(|line| faulty.contains(line)));
        }
        println!(
            "{game}: of {}, {} first and {} among three",
            tried - before.0,
            first - before.1,
            among_three - before.2
        );
    }
    println!("Of {tried} mutants, the faulty line is first for {first}, and among three for {among_three}.");
    assert!(100 * first >= 65 * tried && 100 * among_three >= 80 * tried);
}
