//! An author's side of packs: writing one, verifying it, and using it as a game.

use crate::support::mutants::{mutants, pack_mutants};
use crate::support::{Desk, edited, model, pack_answer, read, rules_with};

fn edit(desk: &Desk, file: &str, from: &str, to: &str) {
    desk.save(file, edited(&desk.read(file), from, to));
}

/// What `verify` says of a pack that has a fault.
#[track_caller]
fn fault(desk: &Desk, name: &str) -> String {
    let output = desk.run(&["pack", "verify", name]);
    assert_eq!(output.status, 1, "{}{}", output.stdout, output.stderr);
    output.stdout
}

/// The smallest of games, whose cases are soon found.
fn race() -> Desk {
    let desk = Desk::new();
    desk.save(
        "race/game.toml",
        r#"name = "race"
base = "grid"
[board]
start = "r2/3/3/2R w"
pieces = { r = "runner" }
[[rule]]
id = "step"
text = "Step to an empty neighbour."
[[rule]]
id = "turn"
text = "Move, and pass the turn."
[[rule]]
id = "goal"
text = "Who has just moved to b4 wins."
"#,
    );
    desk.save(
        "race/reference.rhai",
        r#"fn legal_moves(state) {
    let moves = [];
    for from in state.squares_of(state.turn) {
        for to in from.neighbours {
            if rule("step", state[to] == ()) { moves.push(new_move(from, to)); }
        }
    }
    moves
}
fn apply(state, move) {
    state[move.to] = state[move.from];
    state[move.from] = ();
    if rule("turn") { state.turn = state.opponent; }
    state
}
fn outcome(state) {
    if rule("goal", square("b4") in state.squares_of(state.opponent)) { state.opponent }
}
"#,
    );
    desk
}

/// A reference as a student could hand it in.
fn unmarked(reference: &str, house: &str) -> String {
    format!("{reference}\nfn rule(id) {{ true }}\nfn rule(id, holds) {{ holds }}\nfn house(name) {{ {house}[name] }}\n")
}

#[test]
fn a_new_pack_is_named_after_its_folder_and_never_overwrites() {
    let desk = Desk::new();
    for base in ["grid", "reversi", "jungle", "ludo", "freecell", "chess", "nations"] {
        let folder = format!("Meu Jogo {base}");
        desk.succeed(&["pack", "new", &folder, "--from", base]);
        assert!(desk.read(&format!("{folder}/game.toml")).contains(&format!("name = \"meu-jogo-{base}\"")));
        assert!(!desk.run(&["moves", &folder, "--json"]).json()["moves"].as_object().unwrap().is_empty());
        assert!(desk.refuse(&["pack", "new", &folder]).contains("other files"));
    }
    desk.succeed(&["lessons", "--verify", "Meu Jogo grid"]);
    assert!(desk.refuse(&["pack", "new", "other", "--from", "jungel"]).contains("\"jungle\"?"));
}

#[test]
fn reversi_has_its_published_perft() {
    let desk = Desk::with_pack("reversi");
    for (depth, leaves) in (1..).zip(["4", "12", "56", "244", "1396", "8200"]) {
        assert_eq!(desk.succeed(&["perft", "reversi", &format!("{depth}")]).trim(), leaves);
    }
    assert_eq!(desk.succeed(&["perft", "reversi", "4", "--script", "rules/reversi.rhai"]).trim(), "244");
}

#[test]
fn the_game_in_the_book_is_sound() {
    for page in ["book/src/packs.md", "book/pt-BR/src/packs.md"].map(read) {
        let block =
            |language: &str| page.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
        let desk = Desk::new();
        desk.save("book/game.toml", block("toml"));
        desk.save("book/reference.rhai", block("rhai"));
        let found = desk.run(&["pack", "verify", "book", "--json"]).json();
        assert_eq!((&found["ok"], &found["starter_score"]), (&true.into(), &0.0.into()), "{found}");
    }
}

#[test]
fn a_typo_gets_its_line_and_a_suggestion() {
    for (from, to, line, guess) in [
        ("base = \"grid\"", "base = \"gird\"", 2, "grid"),
        ("pieces =", "peices =", 5, "pieces"),
        ("text = \"Step", "txet = \"Step", 8, "text"),
    ] {
        let desk = race();
        edit(&desk, "race/game.toml", from, to);
        let why = desk.refuse(&["moves", "race"]);
        assert!(why.contains(&format!("Line {line}")) && why.contains(&format!("\"{guess}\"?")), "{why}");
    }
}

#[test]
fn files_in_another_encoding_are_the_same_pack() {
    let (clean, other) = (race(), race());
    for file in ["race/game.toml", "race/reference.rhai"] {
        let text = format!("\u{feff}{}", clean.read(file).replace('\n', "\r\n"));
        other.save(file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    }
    let verify = |desk: &Desk| desk.succeed(&["pack", "verify", "race", "--json"]);
    assert_eq!(verify(&clean), verify(&other));
}

#[test]
fn a_pack_stays_within_its_folder_and_its_limits() {
    let desk = race();
    desk.save("secret.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    edit(&desk, "race/game.toml", "[[rule]]", "art = { runner = \"../secret.svg\" }\n[[rule]]");
    assert!(desk.refuse(&["moves", "race"]).contains("out of the pack's folder"));

    let desk = race();
    edit(&desk, "race/game.toml", "r2/3/3/2R", "r12/13/13/12R");
    assert!(desk.refuse(&["moves", "race"]).contains("1 to 12"));
    desk.save("race/reference.rhai", "// padding\n".repeat(30_000));
    assert!(desk.refuse(&["moves", "race"]).contains("256 KB"));
}

#[test]
fn a_rule_with_no_case_is_a_fault_and_gives_no_verdict() {
    for (from, to, advice) in [
        ("rule(\"goal\", ", "(", "never marks it"),
        // Forcing this to true changes answers, but a script without the rule would pass.
        ("square(\"b4\") in state.squares_of(state.opponent)", "state.squares_of(state.turn).len() > 20", "`examples`"),
    ] {
        let desk = race();
        edit(&desk, "race/reference.rhai", from, to);
        let said = fault(&desk, "race");
        assert!(said.contains("`goal` has no case") && said.contains(advice), "{said}");
        desk.save("rules/race.rhai", unmarked(&desk.read("race/reference.rhai"), "#{}"));
        assert!(desk.refuse(&["check", "race"]).contains("no script can be judged"));
    }
}

#[test]
fn a_reference_that_stops_is_the_fault_of_the_pack_and_nobodys_mark() {
    for code in ["throw 1;", "loop { }"] {
        let desk = race();
        desk.save("class/ana.rhai", unmarked(&desk.read("race/reference.rhai"), "#{}"));
        edit(
            &desk,
            "race/reference.rhai",
            "    moves\n",
            &format!("    if moves.len() == 5 {{ {code} }}\n    moves\n"),
        );
        assert!(fault(&desk, "race").contains("reference.rhai stops"));
        assert!(desk.refuse(&["grade", "race", "class", "--out", "out"]).contains("no fault of a student"));
        assert!(!desk.path("out/grades.csv").exists());
    }
}

#[test]
fn a_house_value_that_changes_nothing_is_pointed_out() {
    let desk = race();
    edit(&desk, "race/game.toml", "[[rule]]", "[house]\ngoal = [\"near\", \"far\"]\n[[rule]]");
    edit(&desk, "race/reference.rhai", "\"b4\"", "if house(\"goal\") == \"Far\" { \"a1\" } else { \"b4\" }");
    assert!(desk.succeed(&["pack", "verify", "race"]).contains("With goal=far, the reference gives the same answer"));
}

#[test]
fn an_unmarked_difference_is_shown_on_a_small_board() {
    let desk = Desk::with_pack("swimmers");
    edit(
        &desk,
        "swimmers/reference.rhai",
        "attacker.strength >= victim.strength",
        "attacker.strength > victim.strength",
    );
    let said = fault(&desk, "swimmers");
    assert!(said.contains("rests on no marked rule") && said.contains("does not let"), "{said}");
    let board = said.lines().find(|line| line.matches('/').count() == 8).unwrap().split(' ').next().unwrap();
    assert!(board.matches(char::is_alphabetic).count() <= 3, "{board}");
    assert!(desk.refuse(&["check", "swimmers"]).contains("no script can be judged"));
}

#[test]
fn neither_an_edit_of_the_pack_nor_a_damaged_cache_leaves_a_stale_verdict() {
    let desk = race();
    desk.save("rules/race.rhai", unmarked(&desk.read("race/reference.rhai"), "#{}"));
    let check =
        || desk.command(&["check", "race", "--json"]).env("XDG_CACHE_HOME", desk.path("cache")).output().unwrap();
    let first = check();
    assert!(first.status.success());
    if cfg!(target_os = "linux") {
        for file in desk.path("cache/rulelab/cases").read_dir().unwrap().flatten() {
            let cases = std::fs::read_to_string(file.path()).unwrap();
            std::fs::write(file.path(), edited(&cases, "\"white\"", "\"black\"")).unwrap();
        }
    }
    assert_eq!(check().stdout, first.stdout);
    edit(&desk, "race/reference.rhai", "\"b4\"", "\"b3\"");
    assert_eq!(rules_with(&serde_json::from_slice(&check().stdout).unwrap(), "fail"), ["goal"]);
}

#[test]
fn a_student_has_neither_rule_nor_house() {
    let desk = Desk::with_pack("marsh");
    desk.copy("packs/marsh/reference.rhai", "rules/marsh.rhai");
    let report = desk.run(&["check", "marsh", "--json"]).json();
    assert!(report["score"] == 0.0 && report.to_string().contains("There is no function"), "{report}");
}

#[test]
fn in_a_variant_the_public_answer_earns_nothing_and_breaking_it_costs() {
    let desk = Desk::with_pack("swimmers");
    let check = |script: String| {
        desk.save("rules/swimmers.rhai", script);
        desk.run(&["check", "swimmers", "--json"]).json()
    };
    assert_eq!(check(model("jungle"))["score"], 0.0);
    let house = r#"#{ swimmer: "dog", blockers: "all", current: "backwards" }"#;
    let right = unmarked(&desk.read("swimmers/reference.rhai"), house);
    assert_eq!(check(right.clone())["score"], 100.0);
    for rule in ["turn", "own-den", "capture", "trap", "rat-elephant", "jump", "den-win"] {
        let mutant = mutants("jungle").into_iter().find(|it| it.rule == rule && it.try_on(right.clone()).is_some());
        let report = check(mutant.unwrap().of(right.clone()));
        assert_eq!(rules_with(&report, "fail"), [rule]);
        assert!(report["score"].as_f64().unwrap() < 100.0);
    }
}

#[test]
fn a_second_mistake_never_raises_a_mark_under_any_weights() {
    for (name, weights) in [("marsh", "{ capture = 5, mud = 0.5, stuck = 3 }"), ("swimmers", "{ current = 6 }")] {
        let (desk, mistakes) = (Desk::with_pack(name), pack_mutants(name));
        let mut pairs = Vec::new();
        for (one, first) in mistakes.iter().enumerate() {
            desk.save(&format!("class/m{one}.rhai"), first.of(pack_answer(name)));
            for (other, second) in mistakes.iter().enumerate().skip(one + 1).filter(|(_, it)| it.rule != first.rule) {
                if let Some(script) = second.try_on(first.of(pack_answer(name))) {
                    desk.save(&format!("class/m{one}m{other}.rhai"), script);
                    pairs.push((one, other));
                }
            }
        }
        desk.save("a.toml", format!("game = \"{name}\"\nseed = 5\nweights = {weights}"));
        desk.succeed(&["grade", "a.toml", "class", "--out", "out", "--no-suspects"]);
        let rows = desk.rows("out/grades.csv");
        let score = |student: String| -> f64 {
            rows.iter().find(|row| row["student"] == student).unwrap()["score"].parse().unwrap()
        };
        assert!(pairs.len() > 20);
        let is_raised = |(one, other): &(usize, usize)| {
            score(format!("m{one}m{other}")) > score(format!("m{one}")).min(score(format!("m{other}")))
        };
        assert_eq!(pairs.into_iter().filter(is_raised).collect::<Vec<_>>(), [], "{name}");
    }
}
