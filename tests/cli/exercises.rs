//! Function exercises: in a pack, in its handout, and in the course.

use crate::support::{Desk, brief, edited, read, rules_with};

const MANIFEST: &str = r#"format = 1
name = "drills"
base = "jungle"

[[rule]]
id = "wet"
text = "The neighbours that are water."
function = "wet(square)"
any_order = true

[[rule]]
id = "paths"
text = "Count the sequences of that many moves."
function = "paths(state, depth)"
arguments = { depth = [0, 1, 2] }
recursive = true
"#;

const WET: &str = "fn wet(square) {\n square.neighbours.filter(|secret| secret.is_water)\n}\n";
const PATHS: &str = "fn paths(state, depth) {
    if depth == 0 { return 1; }
    let count = 0;
    for move in legal_moves(state) { count += paths(apply(state, move), depth - 1); }
    count
}\n";

/// Right, in another order and with a recursion through a helper.
const OTHERWISE: &str = "fn wet(s) { let all = []; for n in s.neighbours { if n.is_water { all.insert(0, n); } } all }
fn after(s, m, d) { paths(s.apply(m), d - 1) }
fn paths(s, d) { if d < 1 { 1 } else { let n = 0; for m in s.legal_moves() { n += after(s, m, d); } n } }";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.save("drills/game.toml", MANIFEST);
    desk.save("drills/reference.rhai", format!("{WET}{PATHS}"));
    desk
}

fn check(desk: &Desk, script: &str) -> serde_json::Value {
    desk.save("mine.rhai", script);
    desk.run(&["check", "drills", "--script", "mine.rhai", "--json"]).json()
}

#[test]
fn each_function_is_judged_alone_and_its_faulty_line_is_named() {
    let desk = desk();
    assert_eq!(check(&desk, OTHERWISE)["score"], 100.0);

    let report = check(&desk, &format!("{WET}{}", edited(PATHS, "return 1", "return 0")));
    assert_eq!((rules_with(&report, "pass"), rules_with(&report, "fail")), (vec!["wet"], vec!["paths"]));
    assert_eq!(report["rules"][1]["counterexample"]["call"], "paths(state, 0)");
    assert_eq!((&report["suspects"][0]["line"], &report["suspects"][0]["proven"]), (&5.into(), &true.into()));

    for broken in ["fn wet(square) { loop {} }", "fn wet(square) { 1 / 0 }", "fn wet(a, b) { [] }", ""] {
        assert_eq!(rules_with(&check(&desk, &format!("{broken}\n{PATHS}")), "pass"), ["paths"], "{broken}");
    }
}

#[test]
fn right_answers_without_recursion_are_refused_where_it_is_asked_for() {
    let flat = "fn paths(state, depth) {
        let level = [state];
        for i in 0..depth { let next = []; for s in level { for m in legal_moves(s) { next.push(apply(s, m)); } } level = next; }
        level.len()
    }";
    let report = check(&desk(), &format!("{WET}{flat}"));
    assert!(report["rules"][1]["counterexample"]["message"].as_str().unwrap().contains("calls itself"), "{report}");
}

#[test]
fn a_handout_checks_them_without_the_reference_and_a_class_is_graded_under_its_weights() {
    let desk = desk();
    desk.save("task.toml", "game = \"drills\"\npoints = 8\nseed = 5\nweights = { paths = 3 }");
    desk.succeed(&["init", "handout", "--assignment", "task.toml"]);
    assert!(!desk.read("handout/drills.pack").contains("secret"));
    desk.save("handout/rules/drills.rhai", OTHERWISE);
    assert!(desk.command(&["check"]).current_dir(desk.path("handout")).output().unwrap().status.success());

    for (name, script) in [("ana", OTHERWISE), ("bia", WET), ("caio", PATHS)] {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    desk.succeed(&["grade", "task.toml", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["student", "points"]), ["ana|8", "bia|2", "caio|6"]);
}

#[test]
fn each_kind_of_script_is_found_in_a_whole_workspace() {
    let desk = Desk::new();
    desk.succeed(&["init", "class/ana"]);
    desk.save("class/ana/jungle-variant/reference.rhai", read("rules/jungle.rhai"));
    desk.save("class/ana/rules/jungle-steps.rhai", read("exercises/jungle-steps/reference.rhai"));
    desk.save("class/ana/bots/jungle.rhai", "fn choose(state, moves) { moves[0] }");
    desk.save(
        "class/ana/tests/jungle.rhai",
        r#"fn test_step() { assert_allows(position("6l/7/7/7/7/7/7/7/R6 w"), "a1a2"); }"#,
    );
    desk.save("class/bia.rhai", "");
    for (game, lesson, file, score) in [
        ("basics", "basics-1", "rules/basics.rhai", "0"),
        ("jungle", "jungle-1", "rules/jungle.rhai", "0"),
        ("jungle-steps", "jungle-steps-2", "rules/jungle-steps.rhai", "100"),
        ("jungle-bot", "bots-1", "bots/jungle.rhai", "100"),
        ("jungle-tests", "testing-1", "tests/jungle.rhai", "100"),
        ("jungle-variant", "variant-1", "jungle-variant/reference.rhai", "0"),
    ] {
        desk.save("task.toml", format!("game = \"{game}\"\nlessons = [\"{lesson}\"]"));
        desk.succeed(&["init", &format!("handout-{game}"), "--assignment", "task.toml"]);
        desk.succeed(&["grade", "task.toml", "class", "--out", game]);
        let rows = desk.rows(&format!("{game}/grades.csv"));
        assert_eq!(brief(&rows, &["file", "other_files", "score"])[0], format!("ana/{file}||{score}"));
    }
}

#[test]
fn a_fresh_slip_fails_its_lesson_alone_and_keeps_the_rest_of_the_script() {
    let desk = Desk::new();
    desk.succeed(&["init", "."]);
    desk.succeed(&["reset", "debugging-2"]);
    let own = format!("// My own note.\n{}", desk.read("rules/debugging.rhai"));
    desk.save("rules/debugging.rhai", &own);
    let mut before = own.clone();
    for _ in 0..3 {
        desk.succeed(&["reset", "--slip"]);
        let (script, report) = (desk.read("rules/debugging.rhai"), desk.run(&["check", "--json"]).json());
        assert!(script != before && script.starts_with("// My own note."));
        assert_eq!((rules_with(&report, "pass").len(), rules_with(&report, "fail").len()), (1, 1));
        assert_eq!(report["suspects"], serde_json::json!([]));
        before = script;
    }
    assert_eq!(desk.read("backups/debugging-2.rhai"), own);
    assert!(desk.refuse(&["reset", "jungle-2", "--slip"]).contains("no fresh slips"));
}

#[test]
fn a_workspace_older_than_the_on_ramp_opens_where_it_was_and_gets_new_starters_on_the_way() {
    let desk = Desk::with_script("jungle", read("lessons/1-jungle/starter.rhai"));
    desk.save("rulelab.toml", "format = 1");
    assert_eq!(desk.run(&["check", "--json"]).json()["game"], "jungle");
    desk.succeed(&["lesson", "jungle-3"]);
    assert!(desk.succeed(&["lesson"]).contains("jungle-steps.rhai"));
    assert_eq!(desk.run(&["check", "--json"]).json()["game"], "jungle-steps");
}

#[test]
fn the_last_lesson_leaves_a_pack_that_verifies() {
    let desk = Desk::new();
    desk.succeed(&["init", "."]);
    assert!(!desk.path("jungle-variant").exists());
    desk.succeed(&["lesson", "variant-1"]);
    desk.succeed(&["solution"]);
    desk.save("jungle-variant/reference.rhai", desk.succeed(&["solution"]));
    desk.succeed(&["check"]);
    desk.succeed(&["pack", "verify", "jungle-variant"]);
}
