//! The reference and the model answers agree with `tests/vectors/`, and with the perft counts.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Desk, edited, model, read};

fn agree(game: &str) {
    let mut by_house: BTreeMap<Vec<String>, Vec<Value>> = BTreeMap::new();
    for line in read(&format!("tests/vectors/{game}.jsonl")).lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let settings = vector["house"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("--house={name}={}", value.as_str().unwrap()));
        let answer = json!({"position": vector["position"], "outcome": vector["outcome"], "moves": vector["moves"]});
        by_house.entry(settings.collect()).or_default().push(answer);
    }
    let desk = Desk::with_script(game, model(game));
    let script = (vec![format!("--script=rules/{game}.rhai")], by_house[&Vec::new()].clone());
    for (options, expected) in by_house.into_iter().chain([script]) {
        let input: String =
            expected.iter().map(|answer| format!("{}\n", answer["position"].as_str().unwrap())).collect();
        let arguments: Vec<&str> =
            ["moves", game, "-", "--json"].into_iter().chain(options.iter().map(String::as_str)).collect();
        let answers = desk.feed(&arguments, &input).json_lines();
        assert_eq!(answers.len(), expected.len());
        for (answer, expected) in answers.iter().zip(&expected) {
            assert_eq!(answer, expected, "{options:?}");
        }
    }
    let script = format!("rules/{game}.rhai");
    let by_reference = desk.run(&["perft", game, "3"]).stdout;
    assert!(by_reference.trim().parse::<u64>().unwrap() > 0);
    assert_eq!(desk.run(&["perft", game, "3", "--script", &script]).stdout, by_reference);
}

#[test]
fn jungle() {
    agree("jungle");
}

#[test]
fn jungle_perft() {
    for (depth, count) in [1, 24, 576, 12240, 260099, 5111620, 100453636].into_iter().enumerate() {
        let output = Desk::new().run(&[
            "perft",
            "jungle",
            &depth.to_string(),
            "--house",
            "tiger-jumps=sideways",
            "--house",
            "trapped-attack=full",
        ]);
        assert_eq!(output.stdout, format!("{count}\n"));
    }
}

#[test]
fn ludo() {
    agree("ludo");
}

#[test]
fn freecell() {
    agree("freecell");
}

#[test]
fn chess() {
    agree("chess");
}

#[test]
fn nations() {
    agree("nations");
}

#[test]
fn a_script_counts_on_through_a_draw() {
    let desk = Desk::with_script("chess", model("chess"));
    let arguments =
        ["perft", "chess", "2", "--position", "k7/8/8/8/8/8/8/K7 w - - 0 1", "--script", "rules/chess.rhai"];
    assert_eq!(desk.run(&arguments).stdout, "9\n");
}

/// Plays seeded games by the reference, and asks the model answer about each position.
#[test]
fn the_model_answers_equal_the_reference_in_random_play() {
    for (game, options) in [
        ("jungle", &[][..]),
        ("ludo", &["--players", "3"]),
        ("freecell", &["--deal", "617"]),
        ("chess", &[]),
        ("nations", &["--nations", "stone,ice"]),
    ] {
        let desk = Desk::with_script(game, model(game));
        let mut answers = vec![desk.run(&[&["moves", game, "--json"], options].concat()).json()];
        let mut reference =
            desk.command(&["moves", game, "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut questions, mut replies) =
            (reference.stdin.take().unwrap(), BufReader::new(reference.stdout.take().unwrap()).lines());
        let mut seed = 1u64;
        while let Some(moves) =
            answers.last().unwrap()["moves"].as_object().filter(|moves| !moves.is_empty() && answers.len() < 600)
        {
            seed = seed * 48_271 % 0x7fff_ffff;
            writeln!(questions, "{}", moves.values().nth(seed as usize % moves.len()).unwrap().as_str().unwrap())
                .unwrap();
            answers.push(serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap());
        }
        drop(questions);
        reference.wait().unwrap();
        let input: String =
            answers.iter().map(|answer| format!("{}\n", answer["position"].as_str().unwrap())).collect();
        assert_eq!(
            desk.feed(&["moves", game, "-", "--json", "--script", &format!("rules/{game}.rhai")], &input).json_lines(),
            answers
        );
    }
}

#[test]
fn a_scripted_perft_shows_an_error_in_its_last_plies() {
    let flaw = "fn outcome(state) {\nif state[square(\"a6\")] != () { throw \"deep\"; }";
    let desk = Desk::with_script("jungle", edited(&model("jungle"), "fn outcome(state) {", flaw));
    let output = desk.run(&["perft", "jungle", "3", "--script", "rules/jungle.rhai"]);
    assert!(
        output.status == 1 && output.stdout.is_empty() && output.stderr.contains("throw \"deep\""),
        "{}",
        output.stderr
    );
}
