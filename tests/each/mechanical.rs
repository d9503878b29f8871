//! Every small change to the scripts of `tests/scripts/correct/` is caught, or explained in `survivors.toml`.
//!
//! Nobody chose these changes, so they do not share the blind spots of the mutants and the cases.

use std::collections::{BTreeMap, BTreeSet};

use libtest_mimic::Trial;

use crate::support::{Desk, read};
use crate::trial;

const SWAPS: [(&str, &str); 16] = [
    (" == ", " != "),
    (" != ", " == "),
    (" <= ", " < "),
    (" >= ", " > "),
    (" < ", " <= "),
    (" > ", " >= "),
    (" && ", " || "),
    (" || ", " && "),
    (" + ", " - "),
    (" - ", " + "),
    (" += ", " -= "),
    ("true", "false"),
    ("false", "true"),
    ("if !", "if "),
    ("continue", "break"),
    ("break", "continue"),
];

/// What one line can be turned into: another operator, a number off by one, or nothing.
fn changes(line: &str) -> Vec<String> {
    let code = line.split("//").next().unwrap().trim();
    let with = |at: usize, old: &str, new: &str| format!("{}{new}{}", &code[..at], &code[at + old.len()..]);
    let mut changes = Vec::new();
    for (old, new) in SWAPS {
        changes.extend(code.match_indices(old).map(|(at, _)| with(at, old, new)));
    }
    for (at, _) in
        code.match_indices(|c: char| c.is_ascii_digit()).filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric))
    {
        let digits = code[at..].split(|c: char| !c.is_ascii_digit()).next().unwrap();
        let number: u32 = digits.parse().unwrap();
        let neighbours = [Some(number + 1), number.checked_sub(1)].into_iter().flatten();
        changes.extend(neighbours.map(|other| with(at, digits, &other.to_string())));
    }
    let is_whole = code.matches('{').count() == code.matches('}').count() && code.ends_with([';', '}']);
    if is_whole && !["let ", "const ", "fn ", "}"].iter().any(|start| code.starts_with(start)) {
        changes.push(String::new());
    }
    changes
}

/// The changes that still pass the lesson, each as `LINE: new text`.
fn survivors(lesson: &str) -> BTreeSet<String> {
    let (script, desk, mut names) = (read(&format!("tests/scripts/correct/{lesson}.rhai")), Desk::new(), Vec::new());
    for (index, line) in script.lines().enumerate() {
        for change in changes(line) {
            let mut lines: Vec<&str> = script.lines().collect();
            lines[index] = &change;
            desk.save(&format!("class/{}.rhai", names.len()), lines.join("\n"));
            names.push(format!("{}: {change}", index + 1).trim().to_owned());
        }
    }
    let (game, last) = lesson.split_once('-').unwrap();
    let lessons: Vec<String> = (1..=last.parse().unwrap()).map(|number: u32| format!("{game}-{number}")).collect();
    desk.save("a.toml", format!("game = \"{game}\"\nlessons = {lessons:?}"));
    desk.succeed(&["grade", "a.toml", "class", "--out", "out", "--no-suspects"]);
    let passing = desk.rows("out/grades.csv").into_iter().filter(|row| row["score"] == "100");
    passing.map(|row| names[row["student"].parse::<usize>().unwrap()].clone()).collect()
}

pub fn trials() -> Vec<Trial> {
    // By lesson, then by the reason why nothing is wrong with them.
    let explained: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        toml::from_str(&read("tests/scripts/correct/survivors.toml")).unwrap();
    assert_eq!(explained.len(), 10);
    let mut trials = Vec::new();
    for (lesson, reasons) in explained {
        let listed: Vec<String> = reasons.into_values().flatten().collect();
        trials.push(trial(format!("mechanical::{lesson}"), move || complaints(&survivors(&lesson), &listed)));
    }
    trials
}

fn complaints(found: &BTreeSet<String>, listed: &[String]) -> Vec<String> {
    // A bare number stands for any change to that line.
    let explains = |entry: &String, change: &String| entry == change || change.starts_with(&format!("{entry}:"));
    let mut complaints = Vec::new();
    for change in found.iter().filter(|change| !listed.iter().any(|entry| explains(entry, change))) {
        complaints.push(format!("not caught: {change}"));
    }
    for entry in listed.iter().filter(|entry| !found.iter().any(|change| explains(entry, change))) {
        complaints.push(format!("now caught: {entry}"));
    }
    complaints
}
