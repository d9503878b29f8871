//! Each built-in lesson can be taken: its start fails it, and its solution passes it and all before it.

use libtest_mimic::Trial;

use crate::support::{Desk, project_file};
use crate::trial;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for file in walkdir::WalkDir::new(project_file("lessons")).sort_by_file_name().into_iter().flatten() {
        if file.path().extension().is_some_and(|end| end == "toml") {
            let lesson: toml::Table = std::fs::read_to_string(file.path()).unwrap().parse().unwrap();
            let id = lesson["id"].as_str().unwrap().to_owned();
            trials.push(trial(format!("lesson::{id}"), move || complaints(&id)));
        }
    }
    assert!(trials.len() >= 69);
    trials
}

fn complaints(id: &str) -> Vec<String> {
    let output = Desk::new().run(&["lessons", "--verify", "--only", id]);
    let has_passed = output.status == 0 && output.stdout.split_whitespace().eq(["ok", id]);
    if has_passed { Vec::new() } else { vec![output.stdout, output.stderr] }
}
