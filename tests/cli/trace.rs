//! `rulelab trace` and `rulelab run --trace`.

use serde_json::{Value, json};

use crate::support::{Desk, edited, games, model, project_file, read};

const RATS: &str = "7/7/7/7/7/7/R6/r6/7 w";

fn sketch(code: &str) -> (Vec<Value>, i32) {
    let desk = Desk::new();
    desk.save("try.rhai", code);
    let output = desk.run(&["run", "try.rhai", "--trace", "--json"]);
    (output.json_lines(), output.status)
}

fn lines(steps: &[Value]) -> Vec<u64> {
    steps.iter().map(|step| step["line"].as_u64().unwrap()).collect()
}

#[test]
fn a_step_has_its_line_function_depth_and_variables() {
    let desk = Desk::with_script("jungle", read("tests/scripts/mistakes/21-gt-for-ge.rhai"));
    let steps = desk.run(&["trace", "jungle", RATS, "--json"]).json_lines();
    assert_eq!((&steps[0]["function"], &steps[0]["depth"]), (&json!("legal_moves"), &json!(1)));
    let beats = steps.iter().find(|step| step["line"] == 18).unwrap();
    assert_eq!((&beats["function"], &beats["depth"], &beats["returns"]), (&json!("beats"), &json!(3), &json!("false")));
    assert_eq!(beats["variables"], json!({"state": RATS, "a": "a3", "b": "a2", "me": "white rat", "him": "black rat"}));
    assert_eq!((&beats["changed"], &beats["parts"][0]["compared"]), (&json!(["him"]), &json!("1 > 1")));
    insta::assert_snapshot!(desk.succeed(&["trace", "jungle", RATS, "--why", "a3a2"]));
}

#[test]
fn each_statement_and_each_round_of_a_loop_is_a_step() {
    let code = "let a = [[1]];\nfor i in 0..2 {\n  a[0].push(i);\n}\nlet n = 1;\nwhile n > 0 {\n  n -= 1;\n}\n\
        fn f(x) {\n  switch x {\n    0 => print(x),\n    _ => 2\n  }\n}\nf(n);";
    let (steps, status) = sketch(code);
    assert_eq!((lines(&steps), status), (vec![1, 2, 3, 2, 3, 5, 6, 7, 6, 15, 10, 11, 14, 15], 0));
    assert_eq!(steps[5]["variables"]["a"], "[[1, 0, 1]]");
    assert_eq!((&steps[11]["printed"], &steps[12]["returns"]), (&json!(["0"]), &json!("()")));
}

#[test]
fn a_condition_shows_each_part_and_runs_none_that_it_would_not() {
    let (steps, _) =
        sketch("let a = [1, 2];\nif a.pop() > 5 && a.pop() == 1 || !(a.len() in [0] || \"é\" == \"e\") { }\na");
    let part = |it: &Value| format!("{} | {} | {}", it["text"], it["compared"], it["value"]).replace(['"', '\\'], "");
    assert_eq!(
        steps[1]["parts"].as_array().unwrap().iter().map(part).collect::<Vec<_>>(),
        [
            "a.pop() > 5 | 2 > 5 | false",
            "a.pop() == 1 | null | null",
            "a.len() in [0] | 1 in [0] | false",
            "é == e | é == e | false",
            "null | null | true"
        ]
    );
    assert_eq!(steps[2]["variables"]["a"], "[1]");
}

#[test]
fn marking_conditions_changes_nothing_that_a_script_does() {
    let values = [
        "1 << 2 > 3",
        "8 >> 1 <= 4",
        "x in 0..=3",
        "x !in [1]",
        "x == if x > 1 { 2 } else { 3 }",
        "x > 1 & x < 3",
        "[x].some(|n| n > 1 || n < 0)",
        "(|| x > 1).call()",
        "#{ a: x > 1 }.a && true",
        "-x < -1",
        "(x > 1) == (x < 5)",
        "!(x > 1) || !false",
        "switch x { 1 | 2 if x > 1 => x < 3, _ => false }",
        "`${x > 1}` == \"true\"",
        "(|| global::N > 1 && N < 9).call()",
        "(() ?? x) >= 2",
        "x > 1 &&\n// why\nx < 3",
        "'a' < 'b'",
        "1.5 < 2.5",
        "{ x > 1 }",
    ];
    for value in values {
        let desk = Desk::new();
        desk.save("try.rhai", format!("const N = 2; let x = 2;\nif x > 0 {{ print({value}); }}"));
        let steps = desk.run(&["run", "try.rhai", "--trace", "--json"]).json_lines();
        let printed = steps.iter().find_map(|step| step["printed"][0].as_str());
        assert_eq!(printed, Some(desk.succeed(&["run", "try.rhai"]).trim()), "{value}");
        assert!(steps.iter().any(|step| step["parts"][0]["text"] == "x > 0"), "{value} was not marked");
    }
}

#[test]
fn a_recorded_call_returns_what_an_ordinary_one_does() {
    let mut scripts: Vec<(String, String)> = games().into_iter().map(|game| (model(&game), game)).collect();
    for file in project_file("tests/scripts/correct").read_dir().unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        if let Some((game, _)) = name.split_once('-') {
            scripts.push((read(&format!("tests/scripts/correct/{name}")), game.into()));
        }
    }
    for (script, game) in scripts.iter().filter(|(_, game)| game != "stack") {
        let desk = Desk::with_script(game, script);
        let survey = desk.run(&["moves", game, "--script", &format!("rules/{game}.rhai"), "--json"]).json();
        let last =
            |more: &[&str]| desk.run(&[&["trace", game, "start", "--json"], more].concat()).json_lines().pop().unwrap();
        let (moves, returned) = (survey["moves"].as_object().unwrap(), last(&[]));
        let returned = returned["returns"].as_str().unwrap();
        let mut listed = returned.trim_matches(['[', ']']).split(", ").filter(|item| !item.starts_with('…'));
        assert!(listed.all(|action| moves.contains_key(action.trim_matches('"'))), "{game}: {returned}");
        assert!(returned.contains('…') || moves.keys().all(|action| returned.contains(action)), "{game}: {returned}");
        let (action, next) = moves.iter().next().unwrap();
        assert_eq!(&last(&[action])["returns"], next, "{game}");
        assert_eq!(last(&["--outcome"])["returns"], "()", "{game}");
    }
}

#[test]
fn the_stack_and_a_pack_are_traced_but_never_a_reference() {
    let steps = Desk::with_script("stack", model("stack"))
        .run(&["trace", "stack", "init push:1", "pop", "--json"])
        .json_lines();
    assert_eq!((&steps[0]["function"], &steps[0]["variables"]["stack"]), (&json!("pop"), &json!("[1], count 1")));
    assert_eq!(steps.last().unwrap()["returns"], "1");
    let desk = Desk::with_pack("marsh");
    assert!(desk.succeed(&["trace", "marsh", "start"]).contains("legal_moves("));
    std::fs::remove_file(desk.path("rules/marsh.rhai")).unwrap();
    for game in ["marsh", "jungle"] {
        assert!(desk.refuse(&["trace", game, "start"]).contains("There is no rules/"));
    }
}

#[test]
fn an_endless_loop_shows_its_beginning_and_the_lines_that_repeat() {
    let desk = Desk::with_script("jungle", edited(&model("jungle"), "        square = square.next(direction);\n", ""));
    let arguments = ["trace", "jungle", "l6/7/7/7/7/7/1L5/7/7 w"];
    let output = desk.run(&arguments);
    assert!(output.status == 1 && output.stdout.lines().count() < 120, "{}", output.stdout);
    assert!(output.stdout.contains("Lines 29, 31, 37 run again and again"), "{}", output.stdout);
    let steps = desk.run(&[&arguments[..], &["--json"]].concat()).json_lines();
    assert_eq!((&steps.last().unwrap()["repeats"], steps.len() < 1100), (&json!([29, 31, 37]), true));
}

#[test]
fn whatever_stops_a_script_the_steps_before_it_are_kept() {
    for fault in [
        "1 / 0;",
        "loop { }",
        "let a = []; a.pad(1000000000, 0);",
        "let s = \"x\"; loop { s += s; }",
        "fn f() { f() } f();",
        "let a = []; loop { a = [a]; }",
        "let a = []; a.push(|| a); a.map(|f| a.len()); throw 1;",
    ] {
        let (steps, status) = sketch(&format!("let before = 1;\n{fault}"));
        assert_eq!((status, &steps[1]["variables"]["before"]), (1, &json!("1")), "{fault}");
        assert!(steps.last().unwrap()["error"]["message"].is_string(), "{fault}");
    }
    let (steps, status) = sketch("let = 1;");
    assert_eq!((status, steps.len(), &steps[0]["error"]["kind"]), (1, 1, &json!("syntax")));
}

#[test]
fn a_recording_ends_at_its_bound_and_says_so() {
    let (steps, status) = sketch("let n = 0;\nfor i in 0..80000 {\n n += i;\n}");
    let last = steps.last().unwrap();
    assert_eq!((status, steps.len(), &last["cut"], last.get("repeats")), (0, 60_000, &json!(true), None));
}

#[test]
fn a_scripts_text_stays_text_in_a_terminal() {
    let desk = Desk::new();
    desk.save("try.rhai", "let a = \"\\x1b[2J\"; // \x1b[2J\nprint(a); #{ \"\\x1b\": 'x' }");
    let output = desk.command(&["run", "try.rhai", "--trace"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(output.status.success() && !String::from_utf8(output.stdout).unwrap().contains("\x1b[2J"));
}
