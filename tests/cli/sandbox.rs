//! Scripts that go wrong end with a message and a line.

use crate::support::{Desk, check, edited, model, rules_with};

/// A script whose `legal_moves` has this body, starting on line 2.
fn script(body: &str) -> String {
    format!("fn legal_moves(state) {{\n{body}\n}}\nfn apply(state, move) {{ state }}\nfn outcome(state) {{ () }}\n")
}

#[track_caller]
fn fails(script: impl AsRef<[u8]>, kind: &str, line: Option<u64>, words: &str) {
    let output = Desk::with_script("jungle", script).run(&["check", "jungle", "--json"]);
    let (report, error) = (output.json(), &output.json()["error"]);
    assert_eq!((output.status, report["score"].as_f64()), (1, Some(0.0)), "{report}");
    assert_eq!((error["kind"].as_str(), error["line"].as_u64()), (Some(kind), line), "{error}");
    assert!(error["message"].as_str().unwrap().contains(words), "{error}");
}

#[test]
fn endless_loops() {
    fails(script("loop { }"), "limit", Some(2), "never finished");
    fails(script("let i = 0;\nwhile i < 3 {\nhelper();\n}") + "fn helper() { 1 }", "limit", Some(3), "never finished");
    fails(format!("let x = 1;\nwhile true {{ x += 1; }}\n{}", script("[]")), "limit", Some(2), "never finished");
    fails(script("let a = [3, 2, 1];\na.sort(|x, y| { loop { } });\n[]"), "limit", Some(3), "never finished");
    fails(script("loop { try { loop { } } catch { } }"), "limit", Some(2), "never finished");
    fails(script("let a = [];\nloop { a = [a]; }"), "limit", Some(3), "never finished");
    fails(script("loop { print(\"again\"); }"), "limit", Some(2), "printed more than");
}

#[test]
fn work_that_no_counter_sees_meets_the_clock() {
    fails(script("let a = blob(20000000);\nloop { a.reverse(); }"), "limit", Some(3), "still running");
}

#[test]
fn endless_recursion() {
    fails(script("let x = 1;\nlegal_moves(state)"), "limit", Some(3), "calls itself");
}

#[test]
fn endless_growth() {
    for body in [
        "let a = [];\nloop { a.push(1); }",
        "let a = [1];\nloop { a += a; }",
        "let s = \"x\";\nloop { s += s; }",
        "let s = \"\";\nloop { s += \"0123456789\"; }",
        "let m = #{}; let i = 0;\nloop { m[`${i}`] = i; i += 1; }",
        "let a = [];\na.pad(1000000000, 0);",
        "let a = [];\na.pad(9000000000000000000, 0);",
        "let s = \"\"; s.pad(20000, 'x');\ns.replace(\"x\", s);",
    ] {
        fails(script(body), "limit", Some(3), "too much memory");
    }
}

#[test]
fn nesting_that_overflows_the_stack_only_ends_the_worker() {
    let report = check("jungle", script("let a = [];\nfor i in 0..200000 { a = [take(a)]; }\nprint(a);"));
    assert_eq!((report["error"]["kind"].as_str(), report["score"].as_f64()), (Some("limit"), Some(0.0)));
}

#[test]
fn ways_out() {
    fails(script("sleep(100);"), "runtime", Some(2), "cannot `sleep`");
    fails(script("sleep(0.5);"), "runtime", Some(2), "cannot `sleep`");
    fails(script("eval(\"1\")"), "syntax", Some(2), "cannot use `eval`");
    fails(script("import \"rules/jungle\" as m;"), "syntax", Some(2), "cannot use `import`");
    fails(script("timestamp()"), "runtime", Some(2), "no function `timestamp`");
}

#[test]
fn wrong_functions() {
    fails("fn legal_moves(s) { [] }\nfn outcome(s) { () }", "syntax", None, "no function `apply(state, move)`");
    fails(edited(&script("[]"), "outcome", "outcomes"), "syntax", Some(5), "If `outcomes` is meant");
    fails(edited(&script("[]"), "state, move", "state"), "syntax", Some(4), "must take 2 parameters");
    fails(script("let x = 1;\n42"), "runtime", Some(3), "returned a number");
    fails(script("let moves = [];"), "runtime", Some(2), "returned nothing");
    fails(script("[[]]"), "runtime", Some(2), "holds an array");
    fails(script("[\"z9z9\"]"), "runtime", Some(2), "is not a move");
}

#[test]
fn wrong_files() {
    fails("", "syntax", None, "is empty");
    fails(b"PK\x03\x04\x14\0\0\0\x08\0\xff\xfe", "syntax", None, "not plain text");
    fails(model("jungle") + &"// more\n".repeat(40_000), "limit", None, "larger than 256 KB");
    fails(script(&"(".repeat(50_000)), "syntax", Some(2), "nested too deeply");
}

#[test]
fn a_side_can_be_compared_with_a_word_that_the_script_returns() {
    let helper = "fn owner(state, at) { if state[at] == () { \"nobody\" } else { state[at].side } }";
    let script = edited(&model("jungle"), "if other == () {", "if owner(state, to) == \"nobody\" {");
    assert_eq!(check("jungle", format!("{script}\n{helper}"))["score"], 100.0);
}

#[test]
fn the_host_is_strict() {
    for (body, words) in [
        ("state.turn == \"nobody\"", "is not a side"),
        ("state.trun", "Did you mean `turn`?"),
        ("state.turn == \"whit\"", "Did you mean \"white\"?"),
        ("[\"White\"].contains(state.turn)", "Did you mean \"white\"?"),
        ("new_piece(\"white\", \"tiger\").animal != \"tigre\"", "Did you mean \"tiger\"?"),
        ("new_piece(\"white\", \"rat\") == \"rat\"", "Compare its `.animal`"),
        ("square(\"a1\") == 1", "compares a `Square` with a number"),
        ("square(\"h1\")", "not a square"),
        ("square(0, 1)", "off the board"),
        ("square(\"a1\").next(\"left\")", "off the board"),
        ("state[square(\"b4\")].side", "`.side` of nothing"),
        ("state.squares_of(\"white\").map(|at| state[at])", "Keep the first part in a variable"),
        ("state[\"a1\"]", "State[square]"),
        ("state.turn = 1", "State.turn = side"),
        ("let at = square(\"a1\"); at.rank = 2", "not changed"),
        ("square(\"a1\").is_water()", "without parentheses"),
        ("state.squares_of", "needs parentheses"),
        ("new_mvoe(1, 2)", "Did you mean `new_move`?"),
        ("new_move(\"a1\", \"a2\")", "`new_move(from, to)` cannot be used with these values: text, text"),
        ("let moves = []; mvoes", "Did you mean `moves`?"),
        ("state.outcome()", "without a dot"),
        ("() < 3", "compares nothing"),
        ("#{ a: 1 }.b", "no key `b`"),
    ] {
        let desk = Desk::with_script("jungle", script(&format!("{body};\n[]")));
        let answer =
            desk.run(&["moves", "jungle", "7/7/7/7/7/7/7/7/R5r w", "--json", "--script", "rules/jungle.rhai"]).json();
        assert!(answer["error"].as_str().is_some_and(|message| message.contains(words)), "{body}: {answer}");
        assert_eq!(answer["line"], 2, "{body}");
    }
}

#[test]
fn names_are_plain_text_and_constants_are_visible() {
    let body = r#"let rank = switch state.turn { "white" => RANKS[state.turn], _ => 0 };
        [1].map(|n| `a${global::RANKS.white}a${RANKS.white + n + 3 - rank}`)"#;
    let desk = Desk::with_script("jungle", format!("const RANKS = #{{ white: 3 }};\n{}", script(body)));
    let answer = desk.run(&["moves", "jungle", "--json", "--script", "rules/jungle.rhai"]).json();
    assert!(answer["moves"].get("a3a4").is_some(), "{answer}");
}

#[test]
fn printing_in_every_call_is_no_mistake() {
    let script =
        edited(&model("jungle"), "let other = state[to];", "print(from); debug(piece); let other = state[to];");
    assert_eq!(rules_with(&check("jungle", script), "pass").len(), 13);
}

#[test]
fn what_a_script_says_cannot_drive_the_terminal() {
    let desk = Desk::with_script("jungle", script("print(\"\\x1b[2J\"); throw \"\\x1b]0;title\\x07\"; // \x1b[31m"));
    let output = desk
        .command(&["moves", "jungle", "--script", "rules/jungle.rhai"])
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(
        text.contains("title") && !["\x1b[2J", "\x1b]", "\x07", "// \x1b[31m"].iter().any(|code| text.contains(code)),
        "{text:?}"
    );
}

#[test]
fn any_editor_will_do() {
    let text = model("jungle").replace("piece", "peça").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252: Vec<u8> = text.chars().map(|c| c as u8).collect();
    for bytes in [marked.into_bytes(), utf16, windows_1252] {
        let desk = Desk::with_script("jungle", bytes);
        let script = desk.path("rules/jungle.rhai");
        assert_eq!(desk.run(&["perft", "jungle", "2", "--script", script.to_str().unwrap()]).stdout, "576\n");
    }
}
