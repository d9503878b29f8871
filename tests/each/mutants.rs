//! Each mistake of `assets/mutants/` is caught, and blamed on its rule alone.

use libtest_mimic::Trial;

use crate::support::mutants::{Mutant, mutants};
use crate::support::{Desk, check, games, model, rules_with};
use crate::trial;

/// What is wrong with the checker's verdict on a mutant, if anything.
fn complaint(game: &str, mutant: &Mutant) -> Option<String> {
    let script = mutant.of(model(game));
    let report = check(game, &script);
    let (failed, score) = (rules_with(&report, "fail"), report["score"].as_f64().unwrap());
    if failed != [&mutant.rule] || (mutant.subtle && score < 75.0) {
        let rules = report["rules"].as_array().unwrap().iter().filter(|rule| rule["status"] != "pass");
        let rules: String = rules.map(|rule| format!("\n    {rule}")).collect();
        return Some(format!("{} ({}): score {score}{rules}", mutant.name, mutant.rule));
    }
    // The counterexample must be a valid position on which the two really differ.
    let case =
        &report["rules"].as_array().unwrap().iter().find(|rule| rule["status"] == "fail").unwrap()["counterexample"];
    let (desk, position) = (Desk::with_script(game, script), case["position"].as_str().unwrap());
    // A stack is right in more than one shape, so it is compared with the model answer's.
    desk.save("model.rhai", model(game));
    let by_model = if game == "stack" { &["--script", "model.rhai"][..] } else { &[] };
    let truth = desk.run(&[&["moves", game, position, "--json"], by_model].concat()).json();
    let claim = desk.run(&["moves", game, position, "--json", "--script", &format!("rules/{game}.rhai")]).json();
    let differs = claim.get("error").is_some()
        || match case["move"].as_str() {
            Some(action) => truth["moves"].get(action) != claim["moves"].get(action),
            None => truth["outcome"] != claim["outcome"],
        };
    (truth.get("error").is_some() || !differs).then(|| format!("{}: {case} shows nothing", mutant.name))
}

/// The rules that have no mutant. The stack's model answer cannot lose its header and stay a list; a lesson's start
/// tests that.
fn untested_rules(game: &str) -> Vec<String> {
    let (mutants, report) = (mutants(game), check(game, model(game)));
    let mut rules = rules_with(&report, "pass");
    assert!(mutants.len() >= if game == "stack" { 20 } else { 30.min(4 * rules.len()) });
    rules.retain(|rule| *rule != "header" && mutants.iter().all(|mutant| mutant.rule != *rule));
    rules.into_iter().map(|rule| format!("no mutant of {rule}")).collect()
}

/// Students can reach full strength: tests of the checker's counterexamples, within the limits, expose every mutant.
fn out_of_reach(game: &str) -> Vec<String> {
    let (desk, mut assertions) = (Desk::new(), Vec::new());
    for mutant in mutants(game) {
        let report = check(game, mutant.of(model(game)));
        let case = report["rules"].as_array().unwrap().iter().find_map(|rule| rule.get("counterexample")).unwrap();
        let truth = desk.run(&["moves", game, case["position"].as_str().unwrap(), "--json"]).json();
        let (state, action) = (format!("position({})", case["position"]), &case["move"]);
        assertions.push(match action.as_str().map(|action| &truth["moves"][action]) {
            None => format!("assert_equal(outcome({state}), {});", truth["outcome"].to_string().replace("null", "()")),
            Some(next) if next.is_null() => format!("assert_refuses({state}, {action});"),
            Some(next) => format!("assert_allows({state}, {action}); assert_equal(apply({state}, {action}), {next});"),
        });
    }
    let test = |(number, assertions): (usize, &[String])| format!("fn test_{number}() {{ {} }}\n", assertions.concat());
    desk.save(&format!("tests/{game}.rhai"), assertions.chunks(4).enumerate().map(test).collect::<String>());
    let output = desk.run(&["test", game, "--strength", "--json"]);
    if output.status == 0 && output.json()["strength"] == 100.0 { Vec::new() } else { vec![output.stdout] }
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for game in games() {
        for mutant in mutants(&game) {
            let (name, game) = (mutant.name.replace('\'', "").replace(' ', "_"), game.clone());
            trials.push(trial(format!("mutant::{game}::{name}"), move || Vec::from_iter(complaint(&game, &mutant))));
        }
        if game != "stack" {
            let game = game.clone();
            trials.push(trial(format!("mutant::{game}::tests_can_expose_them_all"), move || out_of_reach(&game)));
        }
        trials.push(trial(format!("mutant::{game}::every_rule_has_one"), move || untested_rules(&game)));
    }
    trials
}
