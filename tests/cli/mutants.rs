//! Each mistake of `tests/mutants/` is caught, and blamed on its rule alone.

use std::collections::BTreeSet;

use crate::support::mutants::{Mutant, mutants};
use crate::support::{Desk, check, model, rules_with};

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

fn all_are_caught(game: &str, at_least: usize) {
    let mutants = mutants(game);
    assert!(mutants.len() >= at_least);
    // The stack's model answer cannot lose its header and stay a list; a lesson's start tests that.
    for rule in rules_with(&check(game, model(game)), "pass").into_iter().filter(|rule| *rule != "header") {
        assert!(mutants.iter().any(|mutant| mutant.rule == rule), "no mutant of {rule}");
    }
    let complaints: Vec<String> = mutants.iter().filter_map(|mutant| complaint(game, mutant)).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn jungle() {
    all_are_caught("jungle", 30);
}

#[test]
fn ludo() {
    all_are_caught("ludo", 30);
}

#[test]
fn freecell() {
    all_are_caught("freecell", 30);
}

#[test]
fn stack() {
    all_are_caught("stack", 20);
}

#[test]
fn chess() {
    all_are_caught("chess", 30);
}

#[test]
fn nations() {
    all_are_caught("nations", 30);
}

#[test]
fn two_mistakes_fail_their_two_rules() {
    let pairs = [
        ("jungle", ["the weak take the strong", "the jump loops for ever"]),
        ("jungle", ["no piece goes left", "the jump crashes the script"]),
        ("jungle", ["one corner is out of bounds", "the jump loops for ever"]),
        ("ludo", ["twelve counts as eleven", "the turn never passes"]),
        ("freecell", ["colours must match", "empty columns take only kings"]),
        ("chess", ["one halfmove late", "no position is dead"]),
    ];
    for (game, names) in pairs {
        let all = mutants(game);
        let both = names.map(|name| all.iter().find(|mutant| mutant.name == name).unwrap());
        let report = check(game, both.iter().fold(model(game), |script, mutant| mutant.of(script)));
        let failed: BTreeSet<&str> = rules_with(&report, "fail").into_iter().collect();
        assert_eq!(failed, both.map(|mutant| mutant.rule.as_str()).into(), "{names:?}");
    }
}
