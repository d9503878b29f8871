//! Verdicts and reports.

use crate::support::{Desk, check, edited, model, read, rules_with};

const RAT_TEST: &str = "if has_rat(state, square) { return (); }";

/// The model answer with another body for `legal_moves`.
fn with_moves(body: &str) -> String {
    let script = edited(&model("jungle"), "fn legal_moves(", "fn unused(");
    format!("{script}\nfn legal_moves(state) {{ {body} }}")
}

#[test]
fn the_model_answer_passes() {
    let output = Desk::with_script("jungle", model("jungle")).run(&["check", "jungle", "--json"]);
    let report = output.json();
    assert_eq!((output.status, &report["passed"], report["score"].as_f64()), (0, &true.into(), Some(100.0)));
    assert!(report["error"].is_null());
    assert_eq!(rules_with(&report, "pass").len(), 13);
}

#[test]
fn a_correct_script_in_quite_another_style_passes() {
    let report = check("jungle", read("tests/scripts/jungle-as-text.rhai"));
    assert_eq!(report["score"], 100.0, "{report}");
}

#[test]
fn a_script_fifty_times_clumsier_passes() {
    let script = with_moves("for i in 0..49 { unused(state); } unused(state)");
    let script = edited(
        &script,
        "fn apply(",
        "fn apply(state, move) { for i in 0..49 { once(state, move); } once(state, move) }\nfn once(",
    );
    let report = check("jungle", script);
    assert_eq!(report["score"], 100.0, "{report}");
}

#[test]
fn allowing_nothing_or_everything_earns_nothing() {
    let every = |origins| {
        format!("let m = []; for a in {origins} {{ for b in all_squares() {{ m.push(new_move(a, b)); }} }} m")
    };
    for body in [
        "[]".into(),
        every("state.squares_of(state.turn)"),
        every("state.squares_of(state.turn) + state.squares_of(state.opponent)"),
    ] {
        let report = check("jungle", with_moves(&body));
        assert_eq!((report["score"].as_f64(), rules_with(&report, "fail")), (Some(0.0), vec!["step"]), "{body}");
        assert_eq!(report["rules"][1]["blocked_by"], "step");
    }
}

#[test]
fn separate_mistakes_each_fail_their_own_rule() {
    let script = edited(&model("jungle"), RAT_TEST, "");
    let script = edited(&script, "attacker.strength >= victim.strength", "attacker.strength > victim.strength");
    let script = edited(
        &script,
        "let to = from.next(direction);",
        "if direction == \"left\" { continue; } let to = from.next(direction);",
    );
    let report = check("jungle", script);
    assert_eq!(rules_with(&report, "fail"), ["step", "capture", "jump-blocked"]);
    // The only capture that `shore` allows is between two rats, which are equals.
    assert_eq!((rules_with(&report, "blocked"), report["score"].as_f64()), (vec!["shore"], Some(69.2)));
}

#[test]
fn each_house_rule_fails_the_model_answer_on_one_rule_until_it_is_followed() {
    let cases = [
        (
            "tiger-jumps=sideways",
            "jump",
            "can_jump(piece) {",
            r#"can_jump(piece) && (piece.animal == "lion" || to.rank == from.rank) {"#,
        ),
        ("trapped-attack=full", "trap", "if from.is_trap_of(victim.side) { return false; }", ""),
        (
            "elephant-takes-rat=yes",
            "rat-elephant",
            r#"victim.animal == "rat" { return false; }"#,
            r#"victim.animal == "rat" { return true; }"#,
        ),
    ];
    for (house, rule, from, to) in cases {
        let check =
            |script| Desk::with_script("jungle", script).run(&["check", "jungle", "--json", "--house", house]).json();
        assert_eq!(rules_with(&check(model("jungle")), "fail"), [rule]);
        assert_eq!(check(edited(&model("jungle"), from, to))["passed"], true, "{house}");
    }
}

#[test]
fn the_report_shows_the_smallest_board_in_either_language() {
    let desk = Desk::with_script("jungle", edited(&model("jungle"), RAT_TEST, ""));
    for language in ["en", "pt-BR"] {
        let output = desk.run(&["check", "jungle", "--lang", language]);
        assert_eq!(output.status, 1);
        let (report, command) = output.stdout.split_once(" play jungle ").unwrap();
        assert!(command.contains("--position") && command.contains("--show"));
        insta::assert_snapshot!(language, report.rsplit_once('\n').unwrap().0.replace('\\', "/"));
    }
}

#[test]
fn the_line_is_that_of_the_faulty_rule() {
    let faults = [
        ("attacker.strength >= victim.strength", "attacker.strength > victim.strength"),
        ("is_empty() { return state.opponent; }", "is_empty() { return state.turn; }"),
    ];
    for (from, to) in faults {
        let script = edited(&model("jungle"), from, to);
        let report = check("jungle", &script);
        let failure = report["rules"].as_array().unwrap().iter().find(|rule| rule["status"] == "fail").unwrap();
        assert_eq!(failure["counterexample"]["line"], script.lines().position(|line| line.contains(to)).unwrap() + 1);
    }
}

#[test]
fn a_check_gives_the_same_bytes_every_time() {
    let desk = Desk::with_script("jungle", edited(&model("jungle"), "square = square.next(direction);", ""));
    assert_eq!(desk.run(&["check", "jungle", "--json"]).stdout, desk.run(&["check", "jungle", "--json"]).stdout);
}

#[test]
fn in_every_game_a_clumsy_script_passes_and_an_idle_one_earns_nothing() {
    for game in ["ludo", "freecell"] {
        let with_moves = |body| {
            format!("{}\nfn legal_moves(state) {{ {body} }}", edited(&model(game), "fn legal_moves(", "fn unused("))
        };
        assert_eq!(
            check(game, with_moves("for i in 0..49 { unused(state); } unused(state)"))["score"],
            100.0,
            "{game}"
        );
        let idle = check(game, with_moves("[]"));
        assert_eq!(idle["score"], 0.0, "{idle}");
    }
}

#[test]
fn the_model_answers_fail_only_the_rules_that_a_house_rule_changes() {
    for (game, house, rules) in [
        ("ludo", "overshoot=finish", &["bounce"][..]),
        ("ludo", "safe-starts=yes", &["capture"]),
        ("ludo", "capture-again=yes", &["capture"]),
        ("freecell", "runs=none", &["run"]),
        ("freecell", "runs=unlimited", &["run-limit"]),
        ("freecell", "empty-column=king", &["empty-column", "run-limit"]),
        ("freecell", "build=suit", &["column-colour"]),
    ] {
        let report = Desk::with_script(game, model(game)).run(&["check", game, "--json", "--house", house]).json();
        assert_eq!(rules_with(&report, "fail"), rules, "{house}");
    }
}

#[test]
fn one_wrong_part_of_a_next_position_does_not_hide_another() {
    let script =
        edited(&edited(&model("nations"), "special: 9", "special: 4"), "[target] + target.neighbours", "[target]");
    assert_eq!(rules_with(&check("nations", script), "fail"), ["skill-cost", "ice-area"]);
}

#[test]
fn moves_that_outcome_asks_for_on_another_position_are_not_taken_for_this_ones() {
    let peeks = "let theirs = state; theirs.turn = state.opponent; let stuck = legal_moves(state).is_empty(); legal_moves(theirs); if stuck {";
    let script = edited(&model("jungle"), "if legal_moves(state).is_empty() {", peeks);
    assert_eq!(check("jungle", script)["score"], 100.0);
}

#[test]
fn chess_scripts_that_allow_nothing_earn_nothing() {
    for game in ["chess", "nations"] {
        let idle = edited(&model(game), "fn legal_moves(state) {", "fn legal_moves(state) { return [];");
        assert_eq!(check(game, idle)["score"], 0.0, "{game}");
    }
}

#[test]
fn chess_in_a_beginners_style_passes() {
    assert_eq!(check("chess", crate::support::read("tests/scripts/chess-by-asking.rhai"))["score"], 100.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_is_the_same_on_one_core_as_on_all() {
    let cores = std::fs::read_to_string("/proc/self/status").unwrap();
    let first = cores.split_once("Cpus_allowed_list:").unwrap().1.trim().split(['-', ',', '\n']).next().unwrap();
    let looping = edited(&model("jungle"), "square = square.next(direction);", "");
    let crashing = edited(&model("jungle"), "attacker.strength", "attacker.power");
    // It uses up the steps of the whole check, though no call runs away.
    let wasteful = with_moves("for i in 0..400000 {} unused(state)");
    for script in [edited(&model("jungle"), RAT_TEST, "print(square);"), looping, crashing, wasteful] {
        let desk = Desk::with_script("jungle", script);
        let on_one = ["--cpu-list", first, env!("CARGO_BIN_EXE_rulelab"), "check", "jungle", "--json"];
        let on_one = desk.command_of("taskset", &on_one).output().unwrap().stdout;
        let on_all = desk.run(&["check", "jungle", "--json"]);
        assert_eq!((on_all.status, on_all.stdout), (1, String::from_utf8(on_one).unwrap()));
    }
}
