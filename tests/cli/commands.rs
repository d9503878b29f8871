//! Exit statuses, pipes, and calls that are wrong.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Desk, edited, model, rules_with};

#[track_caller]
fn refuses(arguments: &[&str], status: i32, words: &str) {
    let output = Desk::new().run(arguments);
    assert_eq!((output.status, output.stdout.as_str()), (status, ""), "{}", output.stderr);
    assert!(output.stderr.contains(words), "{}", output.stderr);
}

#[test]
fn wrong_calls_exit_with_2() {
    refuses(&["check", "jungle"], 2, "There is no rules/jungle.rhai here");
    refuses(&["check", "jungle", "--script", "gone.rhai", "--json"], 2, "There is no file gone.rhai");
    refuses(&["check", "jungle", "--script", "."], 2, "Cannot read");
    refuses(&["check", "jungel"], 2, "Did you mean \"jungle\"?");
    refuses(&["moves", "freecell", "--jsno"], 2, "`--jsno` is not");
    refuses(&["moves", "freecell", "--deal", "0"], 2, "from 1 to 2147483647");
    refuses(&["moves", "ludo", "--deal", "1"], 2, "means nothing in ludo");
    refuses(&["chek"], 2, "Did you mean `check`?");
    refuses(&["perft", "jungle", "many"], 2, "cannot be \"many\"");
    refuses(&["moves", "jungle", "--house", "tiger-jumps=never"], 2, "both, sideways");
    refuses(&["moves", "jungle", "--house", "tiger-jump=both"], 2, "Did you mean \"tiger-jumps\"?");
    refuses(&["perft", "jungle", "--lang", "pt-BR"], 2, "Este comando precisa de");
}

#[test]
fn invalid_positions_exit_with_1_and_the_reason() {
    for (position, words) in [
        ("7/7/7/7/7/7/7/7/R5r", "then w or b"),
        ("7/7/7/7/7/7/7/R5r w", "it has 8"),
        ("7/7/7/7/7/7/7/7/R6r w", "Rank 1"),
        ("7/7/7/7/7/7/7/7/X5r w", "\"X\" is not a piece"),
        ("7/7/7/7/7/7/7/R6/R5r w", "both a1 and a2"),
        ("7/7/7/7/1D5/7/7/7/6r w", "Only rats"),
        ("7/7/7/7/7/7/7/7/3R2r w", "its own den"),
        ("3R3/7/7/7/7/7/7/7/6r w", "already"),
        ("7/7/7/7/7/7/7/7/R6 w", "must have a piece"),
    ] {
        refuses(&["moves", "jungle", position], 1, words);
        refuses(&["perft", "jungle", "1", "--position", position], 1, words);
    }
}

#[test]
fn moves_reads_loose_lines_and_goes_on_after_a_bad_one() {
    let output = Desk::new()
        .feed(&["moves", "JUNGLE", "-", "--json"], "\u{feff}nonsense\r\n\r\n  7/7/7/7/7/7/7/7/ R5r   B \r\n");
    let lines = output.json_lines();
    assert_eq!((output.status, lines.len()), (1, 2));
    assert_eq!((lines[0]["position"].as_str(), lines[0]["error"].is_string()), (Some("nonsense"), true));
    assert_eq!(lines[1]["position"], "7/7/7/7/7/7/7/7/R5r b");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut child = desk.command(&["check", "jungle"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_one_line_points_to_watch() {
    let output = Desk::new().run(&["play", "jungle"]);
    assert_eq!((output.status, output.stderr.lines().count()), (2, 1), "{}", output.stderr);
    assert!(output.stderr.contains("check jungle --watch"));
}

#[test]
fn watch_checks_again_at_each_save() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut child = desk.command(&["check", "jungle", "--watch", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let first = reports.next();
    desk.save("rules/jungle.rhai", edited(&model("jungle"), "from.is_water != to.is_water", "false"));
    let second = reports.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap()["passed"], true);
    assert_eq!(rules_with(&second.unwrap(), "fail"), ["shore"]);
}

#[test]
fn the_doctor_finds_the_course_usable_without_a_display_and_leaves_nothing() {
    let desk = Desk::new();
    desk.run(&["init", "."]);
    let files = || desk.path("").read_dir().unwrap().count();
    let (before, output) = (files(), desk.run(&["doctor"]));
    assert_eq!((output.status, files()), (0, before), "{}", output.stdout);
    assert!(output.stdout.contains("ok       Sandbox") && output.stdout.contains("ok       Workspace"));
}
