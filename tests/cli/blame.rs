//! Which rule gets the blame, in scripts of other styles and under an assignment's terms.

use serde_json::Value;

use crate::support::mutants::mutants;
use crate::support::{Desk, check, check_lesson, edited, model, project_file, read, rules_with};

fn status<'a>(report: &'a Value, rule: &str) -> &'a Value {
    report["rules"].as_array().unwrap().iter().find(|status| status["id"] == rule).unwrap()
}

fn with_mistakes(game: &str, names: &[&str]) -> String {
    let all = mutants(game);
    names.iter().fold(model(game), |script, name| all.iter().find(|mutant| mutant.name == *name).unwrap().of(script))
}

#[test]
fn a_beginners_mistake_fails_its_rules_and_no_other() {
    for line in read("tests/scripts/mistakes/index.jsonl").lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        let script = read(&format!("tests/scripts/mistakes/{}", entry["file"].as_str().unwrap()));
        let report = check_lesson(entry["lesson"].as_str().unwrap(), &script);
        if entry["kind"] == "load" {
            assert_eq!((&report["error"]["kind"], &report["score"]), (&"syntax".into(), &0.0.into()), "{line}");
            continue;
        }
        let wanted: Vec<&str> = entry["rules"].as_array().unwrap().iter().map(|rule| rule.as_str().unwrap()).collect();
        let failed = rules_with(&report, "fail");
        assert!(!failed.is_empty() && failed.iter().all(|rule| wanted.contains(rule)), "{line}: {failed:?}");
        // The queen moves by the rook's lines, so one mistake there fails the rook and touches the queen.
        for rule in wanted {
            assert!(failed.contains(&rule) || status(&report, rule)["touched_by"].is_string(), "{line}: {rule}");
        }
    }
}

#[test]
fn each_correct_script_passes_its_lesson_untouched() {
    for file in project_file("tests/scripts/correct").read_dir().unwrap().flatten() {
        if let Some(lesson) = file.file_name().to_str().unwrap().strip_suffix(".rhai") {
            let report = check_lesson(lesson, &std::fs::read_to_string(file.path()).unwrap());
            assert!(report["score"] == 100.0 && !report.to_string().contains("touched_by"), "{lesson}: {report}");
        }
    }
}

#[test]
fn a_script_that_never_captures_earns_no_rule_about_capturing() {
    for name in ["j09-lazy-empty-only", "j20-lazy-no-captures"] {
        let report = check("jungle", read(&format!("tests/scripts/marks/{name}.rhai")));
        for rule in ["rat-elephant", "shore", "trap"] {
            assert_eq!(status(&report, rule)["blocked_by"], "capture", "{name}");
        }
    }
}

#[test]
fn a_line_that_was_tried_out_at_the_top_level_does_no_harm() {
    assert_eq!(check("jungle", read("tests/scripts/marks/j19-top-level-test.rhai"))["score"], 100.0);
}

#[test]
fn a_crash_that_follows_from_another_mistake_is_not_a_second_story() {
    let desk = Desk::with_script("stack", read("tests/scripts/mistakes/55-stack-is-empty-inverted.rhai"));
    let report = desk.run(&["check", "stack"]).stdout;
    assert!(
        report.contains("\nis-empty: ") && report.contains("--show is_empty") && !report.contains("error"),
        "{report}"
    );
}

#[test]
fn breaking_the_given_code_hides_nothing_and_is_flagged() {
    let desk = Desk::new();
    desk.save("a.toml", "game = \"jungle\"\nlessons = [\"jungle-6\"]\nstart = \"jungle-6\"\nweights = { jump = 2 }");
    for (name, mistakes) in [
        ("a", &["no jump goes down"][..]),
        ("b", &["no jump goes down", "the wolf never moves"]),
        ("c", &["the wolf never moves"]),
        ("d", &["no piece goes left"]),
    ] {
        desk.save(&format!("class/{name}.rhai"), with_mistakes("jungle", mistakes));
    }
    let said = desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    assert_eq!(
        desk.grades(&["score", "flags"]),
        ["33.3|", "33.3|broke-given-code", "99.9|broke-given-code", "0|broke-given-code"]
    );
    assert!(said.contains("c: 99.9; broke code that was handed out"), "{said}");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    desk.save("handout/rules/jungle.rhai", desk.read("class/c.rhai"));
    let checked = desk.command(&["check", "--json"]).current_dir(desk.path("handout")).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&checked.stdout).unwrap()["broken_given"][0], "step");
}

#[test]
fn a_lesson_whose_rules_have_no_case_cannot_be_passed_and_verify_says_why() {
    let desk = Desk::new();
    let idle = "fn legal_moves(state) { [] }\nfn apply(state, move) { state }\nfn outcome(state) { }\n";
    desk.save("own/1-jungle/starter.rhai", idle);
    desk.save("own/1-jungle/1.md", "# Jumps");
    desk.save(
        "own/1-jungle/1.toml",
        "format = 1\nid = \"own-1\"\ngame = \"jungle\"\nrules = [\"jump\", \"jump-blocked\"]\n\
         [en]\ntitle = \"Jumps\"\ngoal = \"Jump.\"\nhints = [\"a\", \"b\", \"c\"]",
    );
    let verified = desk.run(&["lessons", "--verify", "--from", "own"]);
    assert!(verified.status == 1 && verified.stdout.contains("`jump` can never pass: its cases also rest on `step`"));
    desk.succeed(&["init", "course", "--lessons", "own"]);
    let checked = desk.command(&["check", "--json"]).current_dir(desk.path("course")).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&checked.stdout).unwrap()["score"], 0.0);
}

#[test]
fn a_rule_that_a_house_rule_leaves_idle_is_not_judged() {
    let report =
        Desk::with_script("freecell", model("freecell")).run(&["check", "freecell", "--json", "--house", "runs=none"]);
    assert!(!report.stdout.contains("run-limit"), "{}", report.stdout);
}

#[test]
fn steps_are_the_same_in_both_languages() {
    // A caught error is text, whose length costs steps and can steer a script.
    let probe = "fn caught() { let text; try { 1 < \"a\" } catch (error) { text = `${error}`; } text }";
    let script = edited(
        &model("jungle"),
        "let moves = [];",
        "let moves = []; if !caught().contains(\"compare\") { return []; }",
    );
    let desk = Desk::with_script("jungle", format!("{script}\n{probe}"));
    for language in ["en", "pt-BR"] {
        assert_eq!(desk.run(&["check", "jungle", "--json", "--lang", language]).json()["score"], 100.0);
    }
    // One that is not caught still reaches the student in their own.
    desk.save("rules/jungle.rhai", edited(&model("jungle"), "let moves = [];", "let moves = []; 1 < \"a\";"));
    assert!(desk.run(&["check", "jungle", "--lang", "pt-BR"]).stdout.contains("Isto compara"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_worker_that_is_killed_is_replaced_and_one_that_cannot_live_gives_no_score() {
    let desk = Desk::new();
    desk.save("class/ana.rhai", model("jungle"));
    let mut grader = desk
        .command(&["grade", "jungle", "class", "--out", "out"])
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let children = format!("/proc/{0}/task/{0}/children", grader.id());
    let worker =
        std::iter::repeat_with(|| std::fs::read_to_string(&children).unwrap()).find(|ids| !ids.is_empty()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(50));
    std::process::Command::new("sh").args(["-c", &format!("kill -9 {worker}")]).output().unwrap();
    assert!(grader.wait().unwrap().success());
    assert_eq!(desk.grades(&["score", "status"]), ["100|graded"]);

    // Too little for a worker's stack, and enough for the grader.
    let starved = |command: &str| {
        let line = format!("ulimit -d 30000; exec \"$0\" {command} --lang en");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_rulelab")]).current_dir(desk.path("")).output().unwrap()
    };
    desk.save("class/ana.rhai", model("jungle") + "// new");
    let said = String::from_utf8(starved("grade jungle class --out out").stdout).unwrap();
    assert!(said.contains("through no fault of the script"), "{said}");
    assert_eq!(desk.grades(&["score", "status"]), ["|not-checked"]);
    let checked = starved("check jungle --script class/ana.rhai --json");
    assert_eq!((checked.status.code(), checked.stdout.len()), (Some(2), 0));
    desk.succeed(&["grade", "jungle", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score", "status"]), ["100|graded"]);
}

#[test]
fn a_pawn_that_takes_in_passing_from_afar_fails_that_rule() {
    let afar = r#"
        let ahead = if state.turn == "white" { 1 } else { -1 };
        let skipped = state.en_passant;
        if skipped != () && skipped.rank == from.rank + ahead && skipped.file != from.file { squares.push(skipped); }
        for to in attacks(state, from) {
            // pawn-capture"#;
    let script = edited(&model("chess"), "for to in attacks(state, from) {\n        // pawn-capture", afar);
    assert_eq!(rules_with(&check("chess", script), "fail"), ["en-passant"]);
}
