//! The workspace and the lessons, as a student and an instructor use them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Desk, model, rules_with};

const SCRIPT: &str = "rules/jungle.rhai";

fn workspace() -> Desk {
    let desk = Desk::new();
    assert_eq!(desk.run(&["init", "."]).status, 0);
    desk
}

/// Past the on-ramp, on the first lesson whose script is [`SCRIPT`].
fn workspace_on_jungle() -> Desk {
    let desk = workspace();
    desk.succeed(&["lesson", "jungle-1"]);
    desk
}

/// The ids of the lessons for which `field` is true.
fn lessons_with(desk: &Desk, field: &str) -> Vec<String> {
    let lessons = desk.run(&["lessons", "--json"]).json();
    lessons
        .as_array()
        .unwrap()
        .iter()
        .filter(|lesson| lesson[field] == true)
        .map(|lesson| lesson["id"].as_str().unwrap().into())
        .collect()
}

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap()
}

#[test]
fn verifying_goes_through_a_games_lessons() {
    let desk = workspace();
    let (verified, listed) = (desk.succeed(&["lessons", "--verify", "stack"]), desk.succeed(&["lessons", "stack"]));
    assert_eq!(verified.lines().count(), listed.lines().count());
    assert!(desk.refuse(&["lessons", "--verify", "--only", "stak-1"]).contains("stack-1"));
}

#[test]
fn own_lessons_are_never_silently_ignored() {
    let desk = Desk::new();
    desk.copy("lessons/1-jungle", "own/1-jungle");
    assert!(!desk.succeed(&["init", "."]).contains("cd "));
    assert!(desk.refuse(&["init", ".", "--lessons", "own"]).contains("follows other lessons"));

    let init = ["init", "mine", "--lessons", "own"];
    assert!(desk.succeed(&init).contains("cd mine"));
    fs::remove_file(desk.path("mine/lessons/1-jungle/starter.rhai")).unwrap();
    desk.succeed(&init);
    desk.save("own/1-jungle/starter.rhai", desk.read("mine/lessons/1-jungle/starter.rhai") + "// changed");
    assert!(desk.refuse(&init).contains("follows other lessons"));
}

#[test]
fn an_emptied_marker_does_not_turn_a_handout_into_the_ordinary_course() {
    let desk = Desk::new();
    desk.save("a.toml", "game = \"jungle\"");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    desk.save("handout/rulelab.toml", "\r\n");
    for command in [&["check"][..], &["check", "jungle"], &["lessons"]] {
        let output = desk.command(command).current_dir(desk.path("handout")).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("assignment = \"assignment.toml\""), "{command:?}");
    }
    let ordinary = workspace();
    ordinary.save("rulelab.toml", "");
    ordinary.succeed(&["lessons"]);
}

#[test]
fn the_book_replaces_only_its_own_files() {
    for (theirs, flags) in [("book.toml", &["--mdbook"][..]), ("src/SUMMARY.md", &["--mdbook"]), ("en/index.html", &[])]
    {
        let desk = Desk::new();
        desk.save(&format!("theirs/{theirs}"), "mine");
        assert!(desk.refuse(&[&["book", "--out", "theirs"], flags].concat()).contains("not written by rulelab"));
        assert_eq!(desk.read(&format!("theirs/{theirs}")), "mine");
        for language in ["en", "en", "pt-BR"] {
            desk.succeed(&[&["book", "--out", "ours", "--lang", language], flags].concat());
        }
    }
}

#[test]
fn the_course_goes_from_starters_worth_nothing_to_full_marks() {
    let desk = workspace();
    assert!(lessons_with(&desk, "done").is_empty());
    for game in ["jungle", "ludo", "stack", "freecell", "chess", "nations"] {
        let own: Vec<Value> = serde_json::from_value(desk.run(&["lessons", game, "--json"]).json()).unwrap();
        desk.run(&["lesson", own.last().unwrap()["id"].as_str().unwrap()]);
        assert!(desk.run(&["solution"]).stdout.contains("Ask once more"));
        desk.save(&format!("rules/{game}.rhai"), desk.run(&["solution"]).stdout);
        let report = desk.run(&["check", game, "--json"]).json();
        assert_eq!(report["score"], 100.0, "{report}");
        let mut taught: Vec<&str> =
            own.iter().flat_map(|lesson| lesson["rules"].as_array().unwrap()).map(|id| id.as_str().unwrap()).collect();
        let mut rules = rules_with(&report, "pass");
        taught.sort();
        rules.sort();
        assert_eq!(taught, rules);
        // A finished script in another hand passes every lesson too.
        desk.save(&format!("rules/{game}.rhai"), model(game));
    }
    assert_eq!(lessons_with(&desk, "done").len(), 32);
}

#[test]
fn init_never_overwrites_and_commands_work_from_inside_a_moved_workspace() {
    let desk = Desk::new();
    desk.save("first/rules/jungle.rhai", "// mine");
    desk.save("first/README.md", "mine");
    for _ in 0..2 {
        assert_eq!(desk.run(&["init", "first"]).status, 0);
    }
    assert_eq!([read(&desk, "first/rules/jungle.rhai"), read(&desk, "first/README.md")], ["// mine", "mine"]);
    assert!(!desk.path("first/definitions").exists());
    fs::rename(desk.path("first"), desk.path("second")).unwrap();
    let inside = desk.command(&["check", "ludo", "--json"]).current_dir(desk.path("second/book/en")).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&inside.stdout).unwrap()["score"], 0.0);
}

#[test]
fn progress_is_refused_outside_a_workspace() {
    for command in ["lessons", "lesson", "hint", "solution", "reset", "restore", "check"] {
        let output = Desk::with_script("jungle", model("jungle")).run(&[command]);
        assert!(output.status == 2 && output.stderr.contains("rulelab init"), "{command}");
    }
}

#[test]
fn a_typo_keeps_the_lesson_and_nothing_is_ever_lost() {
    let desk = workspace();
    desk.save(SCRIPT, "// first try");
    assert!(desk.run(&["reset", "jungle-3"]).stdout.contains("jungle-1.rhai"));
    assert_eq!((read(&desk, "backups/jungle-1.rhai"), lessons_with(&desk, "done").len()), ("// first try".into(), 2));
    assert_eq!([desk.run(&["check"]).status, desk.run(&["restore"]).status], [1, 2]);

    desk.save(SCRIPT, model("jungle"));
    assert!(desk.run(&["check"]).stdout.contains("This lesson passes"));
    desk.save(SCRIPT, "fn oops(");
    for _ in 0..2 {
        assert_eq!(desk.run(&["check"]).status, 1);
    }
    assert_eq!(lessons_with(&desk, "current"), ["jungle-3"]);
    assert_eq!(desk.path(".rulelab/history/jungle").read_dir().unwrap().count(), 3);
    desk.run(&["restore"]);
    assert_eq!([read(&desk, SCRIPT), read(&desk, "backups/jungle-2.rhai")], [model("jungle"), "fn oops(".into()]);
}

#[test]
fn the_history_is_bounded() {
    let desk = workspace_on_jungle();
    (1..=205).for_each(|number| desk.save(&format!(".rulelab/history/jungle/{number:06}.rhai"), "old"));
    desk.save(SCRIPT, "new");
    desk.run(&["check"]);
    assert_eq!(desk.path(".rulelab/history/jungle").read_dir().unwrap().count(), 200);
    assert_eq!(read(&desk, ".rulelab/history/jungle/000206.rhai"), "new");
}

#[test]
fn hints_come_one_at_a_time() {
    let desk = workspace();
    let shown =
        || desk.run(&["hint"]).stdout.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).count();
    assert_eq!([shown(), shown(), shown(), shown()], [1, 2, 3, 3]);
}

#[test]
fn watching_a_lesson_moves_on_at_enter() {
    let desk = workspace_on_jungle();
    let mut child = desk.command(&["check", "--watch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut reaches = |words: &str| lines.any(|line| line.unwrap().contains(words));
    assert!(reaches("Lesson 1 of") && reaches("Waiting"));
    desk.save(SCRIPT, model("jungle"));
    assert!(reaches("Press Enter for the next"));
    writeln!(child.stdin.as_mut().unwrap()).unwrap();
    assert!(reaches("Lesson 2 of"));
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn an_instructors_own_lessons_are_verified_and_handed_out() {
    let desk = Desk::new();
    let lesson = |edit: &str| {
        let words = "[pt-BR]\ntitle = 'Vez'\ngoal = 'Passe a vez.'\nhints = ['a', 'b', 'c']";
        format!(
            "format = 1\nid = 'mine'\ngame = 'jungle'\nrules = ['turn']\n{words}\n[[edit]]\nfrom = '// here'\nto = '{edit}'"
        )
    };
    desk.save("own/jungle/starter.rhai", "fn legal_moves(state) { let moves = []; for a in state.squares_of(state.turn) { for b in all_squares() { moves.push(new_move(a, b)); } } moves }
        fn apply(state, move) { state[move.to] = state[move.from]; state[move.from] = (); // here\n state }\nfn outcome(state) { }");
    desk.save("own/jungle/1.toml", lesson(""));
    let output = desk.run(&["lessons", "--verify", "--from", "own"]);
    assert!(
        output.status == 1 && output.stdout.contains("solution fails") && output.stdout.contains("no page"),
        "{}",
        output.stdout
    );
    desk.save("own/jungle/1.toml", lesson("state.turn = state.opponent;"));
    desk.save("own/jungle/1.md", "# Vez\n<script>alert(1)</script>");
    assert_eq!(desk.run(&["lessons", "--verify", "--from", "own"]).status, 0);
    desk.run(&["init", ".", "--lessons", "own"]);
    assert_eq!(lessons_with(&desk, "current"), ["mine"]);
    assert!(read(&desk, "book/en/lessons/mine.html").contains("&lt;script&gt;"));
}

#[test]
fn a_half_finished_script_passes_no_rule_that_it_lacks() {
    let desk = workspace();
    for (game, lesson, earned) in [
        ("ludo", "ludo-2", &["roll"][..]),
        ("ludo", "ludo-3", &["roll", "advance", "turn"]),
        ("jungle", "jungle-4", &["step", "turn", "friend", "own-den"]),
        ("freecell", "freecell-2", &["top-card", "cell"]),
        ("stack", "stack-2", &["push", "pop", "peek", "size", "is-empty", "clear", "underflow"]),
    ] {
        desk.run(&["reset", lesson]);
        assert_eq!(rules_with(&desk.run(&["check", game, "--json"]).json(), "pass"), earned, "{lesson}");
    }
}
