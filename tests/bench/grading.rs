//! Grading a class in which no two scripts are the same, and a tenth loop or hog.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::{Desk, edited, model, read, zip_of};
use crate::{RUNAWAYS, resident_megabytes};

fn script(number: usize, mutants: &[toml::Value]) -> String {
    let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
    let script = match number % 10 {
        0 => edited(&model("jungle"), "let moves = [];", &format!("{} let moves = [];", RUNAWAYS[number / 10 % 10].1)),
        1..=3 => model("jungle"),
        _ => {
            let edits = mutants[number % mutants.len()]["edits"].as_array().unwrap();
            edits.iter().fold(model("jungle"), |script, edit| edited(&script, &text(&edit[0]), &text(&edit[1])))
        }
    };
    format!("{script}// {number}\n")
}

/// `RULELAB` may name another build, which then takes turns with this one.
pub fn class(students: usize) -> String {
    let ours = || grade(env!("CARGO_BIN_EXE_rulelab"), students);
    match std::env::var("RULELAB") {
        Ok(other) => (0..2).map(|_| format!("\n  this: {}; the other: {}", ours(), grade(&other, students))).collect(),
        Err(_) => ours(),
    }
}

fn grade(program: &str, students: usize) -> String {
    let mutants =
        read("assets/mutants/jungle.toml").parse::<toml::Table>().unwrap()["mutant"].as_array().unwrap().clone();
    let names: Vec<String> =
        (0..students).map(|id| format!("Aluno {id}_{id}_assignsubmission_file/jungle.rhai")).collect();
    let desk = Desk::new();
    desk.save(
        "class.zip",
        zip_of(names.iter().enumerate().map(|(id, name)| (name.as_str(), script(id, &mutants).into()))),
    );
    let (start, mut peak) = (Instant::now(), 0.0_f64);
    let mut grader = desk
        .command_of(program, &["grade", "jungle", "class.zip", "--out", "out"])
        // The larger class measures how grading grows, which the search would only blur.
        .args((students > 200).then_some("--no-suspects"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while grader.try_wait().unwrap().is_none() {
        peak = peak.max(resident_megabytes(grader.id()));
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(desk.read("out/grades.csv").lines().count(), students + 1);
    format!("{:.0} s, {peak:.0} MB with its workers", start.elapsed().as_secs_f64())
}
