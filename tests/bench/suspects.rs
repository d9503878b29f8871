//! The search for the faulty line, and repairs in grading.

use std::time::Duration;

use crate::support::mutants::mutants;
use crate::support::{Desk, model};
use crate::timed;

/// For each mutant: a check of the model answer, then the mutant's check without the search and with it.
pub fn search(game: &str) -> String {
    let (mut checks, mut searches) = (Vec::new(), Vec::new());
    for mutant in mutants(game) {
        let desk = Desk::with_script(game, mutant.of(model(game)));
        desk.save("model.rhai", model(game));
        let time = |more: &[&str]| timed(|| drop(desk.run(&[&["check", game, "--json"], more].concat())));
        checks.push(time(&["--script", "model.rhai"]));
        let verdict = time(&["--no-suspects"]);
        searches.push(time(&[]).saturating_sub(verdict));
    }
    checks.sort();
    searches.sort();
    let (check, search, worst) = (checks[checks.len() / 2], searches[searches.len() / 2], searches[searches.len() - 1]);
    let ratio = search.div_duration_f64(check);
    format!("median {} ms, {ratio:.1} whole checks; worst {} ms", search.as_millis(), worst.as_millis())
}

/// Every other script is one of the mutants.
pub fn class(students: usize) -> String {
    let (desk, mutants) = (Desk::new(), mutants("jungle"));
    for number in 0..students {
        let script =
            if number % 2 == 0 { model("jungle") } else { mutants[number / 2 % mutants.len()].of(model("jungle")) };
        desk.save(&format!("class/{number}.rhai"), format!("{script}// {number}\n"));
    }
    desk.save("repairs.toml", "game = \"jungle\"\nslip_cost = 10");
    let time = |what: &str, out: &str, more: &[&str]| -> Duration {
        timed(|| drop(desk.succeed(&[&["grade", what, "class", "--out", out], more].concat())))
    };
    let [with, without, bare] =
        [time("repairs.toml", "a", &[]), time("jungle", "b", &[]), time("jungle", "c", &["--no-suspects"])]
            .map(|it| it.as_secs());
    format!("{with} s with slip_cost, {without} s without, {bare} s with --no-suspects")
}
