//! `rulelab test`, and the strength of tests as a part of a mark.

use serde_json::Value;

use crate::support::{Desk, model, pack_answer, right, wrong};

const TESTS: &str = r#"fn test_rat_swims() {
    assert_allows(position("6l/7/7/7/7/R6/7/7/7 w"), "a4b4");
}
fn test_rat_blocks() {
    let state = position("7/7/7/7/7/1r5/1L5/7/7 w");
    assert_refuses(state, "b3b7");
    assert(outcome(state) == ());
}
fn test_cat_swims() {
    assert_allows(position("6l/7/7/7/7/C6/7/7/7 w"), "a4b4");
}
"#;

fn statuses(report: &Value) -> Vec<&str> {
    report["tests"].as_array().unwrap().iter().map(|test| test["status"].as_str().unwrap()).collect()
}

fn on_reference(tests: &str) -> Value {
    let desk = Desk::new();
    desk.save("tests/jungle.rhai", tests);
    desk.run(&["test", "jungle", "--strength", "--json"]).json()
}

#[test]
fn a_test_passes_fails_or_is_invalid() {
    let desk = Desk::with_script("jungle", wrong());
    desk.save("tests/jungle.rhai", format!("\u{feff}{}", TESTS.replace('\n', "\r\n")));
    let output = desk.run(&["test", "jungle", "--json"]);
    assert_eq!((output.status, statuses(&output.json())), (1, vec!["pass", "fail", "invalid"]));
    assert_eq!(
        (&output.json()["tests"][1]["line"], &output.json()["tests"][1]["error"]["line"]),
        (&4.into(), &6.into())
    );
    assert_eq!(statuses(&desk.run(&["test", "jungle", "--reference", "--json"]).json()), ["pass", "pass", "invalid"]);

    for script in ["fn legal_moves(", "fn legal_moves(s) { loop {} } fn apply(s, m) { s } fn outcome(s) {}"] {
        desk.save("rules/jungle.rhai", script);
        assert_eq!(statuses(&desk.run(&["test", "jungle", "--json"]).json()), ["fail", "fail", "invalid"]);
    }
    desk.save("tests/jungle.rhai", "fn test_a( {");
    assert_eq!(desk.run(&["test", "jungle", "--json"]).json()["error"]["kind"], "syntax");
    assert!(Desk::new().refuse(&["test", "jungle"]).contains("--tests"));
}

#[test]
fn only_valid_tests_earn_strength() {
    let (valid, invalid) = TESTS.split_at(TESTS.find("fn test_cat").unwrap());
    let strength = |tests: &str| on_reference(tests)["strength"].as_f64().unwrap();
    assert!((1.0..50.0).contains(&strength(valid)));
    assert_eq!(strength(TESTS), strength(valid));
    assert_eq!([strength(invalid), strength("fn test_nothing() { assert(true); }"), strength("")], [0.0; 3]);
}

#[test]
fn a_copy_of_the_rules_or_a_loop_over_positions_is_invalid() {
    let copy = model("jungle")
        .replace("legal_moves", "my_moves")
        .replace("apply", "my_apply")
        .replace("outcome", "my_outcome");
    let start = r#"position("l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w")"#;
    let report = on_reference(&format!(
        "{copy}
        fn test_copy() {{ let s = {start}; assert_equal(legal_moves(s).len(), my_moves(s).len()); }}
        fn test_walk() {{ let s = {start}; for i in 0..20 {{ s = apply(s, legal_moves(s)[0]); }} }}"
    ));
    assert_eq!((statuses(&report), &report["strength"]), (vec!["invalid"; 2], &0.0.into()));
    let many: String = (0..61).map(|number| format!("fn test_{number}() {{}}\n")).collect();
    assert_eq!(on_reference(&many)["error"]["line"], 61);
}

#[test]
fn a_pack_measures_tests_and_its_handout_only_runs_them() {
    let desk = Desk::with_pack("reversi");
    let start = desk.run(&["moves", "reversi", "--json"]).json()["position"].to_string();
    let tests = format!("fn test_start() {{ assert_equal(legal_moves(position({start})).len(), 4); }}");
    desk.save("tests/reversi.rhai", &tests);
    let report = desk.run(&["test", "reversi", "--strength", "--json"]).json();
    assert!(statuses(&report) == ["pass"] && report["strength"].as_f64().unwrap() > 0.0, "{report}");

    desk.save("task.toml", "game = \"reversi\"\nseed = 1\nstrength = 20");
    desk.succeed(&["init", "handout", "--assignment", "task.toml"]);
    desk.save("handout/rules/reversi.rhai", pack_answer("reversi"));
    desk.save("handout/tests/reversi.rhai", &tests);
    let run = |more| desk.command(&["test", "reversi", more]).current_dir(desk.path("handout")).output().unwrap();
    let report: Value = serde_json::from_slice(&run("--json").stdout).unwrap();
    assert_eq!((statuses(&report), &report["validated"]), (vec!["pass"], &false.into()));
    assert_eq!([run("--strength").status.code(), run("--reference").status.code()], [Some(2); 2]);
}

#[test]
fn an_assignment_gives_strength_its_points() {
    let desk = Desk::new();
    desk.save("task.toml", "game = \"jungle\"\npoints = 10\nstrength = 4");
    for (file, contents) in [
        ("ana/rules/jungle.rhai", right()),
        ("ana/tests/jungle.rhai", TESTS.into()),
        ("bia/jungle.rhai", right()),
        ("bia/meus testes.rhai", TESTS.into()),
        ("caio/jungle.rhai", right()),
    ] {
        desk.save(&format!("class/{file}"), contents);
    }
    desk.succeed(&["grade", "task.toml", "class", "--out", "out"]);
    let strength = on_reference(TESTS)["strength"].as_f64().unwrap();
    let earned = format!("{}|{strength}|", (6000.0 + 40.0 * strength).round() / 100.0);
    assert_eq!(desk.grades(&["score", "test_strength", "flags"]), [&earned, &earned, "60|0|no-tests"]);

    desk.save("task.toml", "game = \"jungle\"\npoints = 10\nstrength = 10");
    assert!(desk.refuse(&["grade", "task.toml", "class", "--out", "other"]).contains("Line 3"));
}
