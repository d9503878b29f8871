//! Each shipped pack is sound, passes a second script in another style, and catches that script's ten mistakes.

use libtest_mimic::Trial;

use crate::support::mutants::pack_mutants;
use crate::support::{Desk, pack_answer, project_file, rules_with};
use crate::trial;

/// The mistakes that fail some other rule than their own. At most one in ten may.
const MISPLACED: [&str; 4] = [
    "a knight attacks the squares that it steps to",
    "a low run cannot start a column",
    "in a lake any piece takes any enemy",
    "no piece leaves a lake backwards",
];

fn unsound(name: &str) -> Vec<String> {
    let found = Desk::with_pack(name).run(&["pack", "verify", name, "--json"]).json();
    let number = |key: &str| found[key].as_f64().unwrap_or(0.0);
    let earns_nothing = found["starter_score"] == 0.0 && number("public_answer_score") == 0.0;
    let is_sound = found["ok"] == true && earns_nothing && number("caught") > 0.8 * number("mutants");
    if is_sound && found["notes"] == serde_json::json!([]) { Vec::new() } else { vec![found.to_string()] }
}

fn wrong_verdicts(name: &str) -> Vec<String> {
    let (desk, mut complaints) = (Desk::with_pack(name), Vec::new());
    let check = || desk.run(&["check", name, "--json", "--no-suspects"]).json();
    let report = check();
    if report["score"] != 100.0 {
        complaints.push(format!("the correct script: {report}"));
    }
    for mutant in pack_mutants(name) {
        desk.save(&format!("rules/{name}.rhai"), mutant.of(pack_answer(name)));
        let report = check();
        let failed = rules_with(&report, "fail");
        let is_caught = !failed.is_empty() && report["score"].as_f64().unwrap() < 100.0;
        if !is_caught || (failed == [&mutant.rule]) == MISPLACED.contains(&mutant.name.as_str()) {
            complaints.push(format!("{} ({}) fails {failed:?}", mutant.name, mutant.rule));
        }
    }
    complaints
}

pub fn trials() -> Vec<Trial> {
    let (mut trials, mut mistakes) = (Vec::new(), 0);
    for folder in project_file("packs").read_dir().unwrap().flatten() {
        let name = folder.file_name().into_string().unwrap();
        mistakes += pack_mutants(&name).len();
        for (what, test) in [("is_sound", unsound as fn(&str) -> Vec<String>), ("judges_rightly", wrong_verdicts)] {
            let name = name.clone();
            trials.push(trial(format!("pack::{name}::{what}"), move || test(&name)));
        }
    }
    assert!(10 * MISPLACED.len() <= mistakes);
    trials
}
