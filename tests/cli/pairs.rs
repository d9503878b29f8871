//! Scripts with two mistakes: the yardstick of blame, and what a second mistake may do to a mark.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::mutants::{Mutant, mutants};
use crate::support::{Desk, Dice, Row, check, model, rules_with};

const GAMES: [&str; 6] = ["jungle", "ludo", "freecell", "stack", "chess", "nations"];

/// Two mistakes about different rules, and the script with both.
struct Pair<'a> {
    both: [&'a Mutant; 2],
    script: String,
}

fn pairs<'a>(game: &str, mutants: &[&'a Mutant]) -> Vec<Pair<'a>> {
    let mut pairs = Vec::new();
    for (index, one) in mutants.iter().enumerate() {
        for other in mutants[..index].iter().filter(|other| other.rule != one.rule) {
            if let (Some(script), Some(_)) = (other.try_on(one.of(model(game))), one.try_on(other.of(model(game)))) {
                pairs.push(Pair { both: [one, other], script });
            }
        }
    }
    pairs
}

/// Grades each pair, and each of its mistakes alone. Returns their rows: both, the first, the second.
fn graded(program: &str, game: &str, terms: &str, pairs: &[Pair]) -> Vec<[Row; 3]> {
    let (desk, mut names) = (Desk::new(), BTreeMap::new());
    let mut name = |script: String| {
        let name = format!("s{}", names.len());
        names.entry(script).or_insert(name).clone()
    };
    let wanted: Vec<_> = pairs
        .iter()
        .map(|pair| [pair.script.clone(), pair.both[0].of(model(game)), pair.both[1].of(model(game))].map(&mut name))
        .collect();
    for (script, name) in &names {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    desk.save("a.toml", format!("game = \"{game}\"\n{terms}"));
    let mut command = desk.command_of(program, &["grade", "a.toml", "class", "--out", "out"]);
    // The first release has no such flag.
    let output = command.args((program == env!("CARGO_BIN_EXE_rulelab")).then_some("--no-suspects")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let rows = desk.rows("out/grades.csv");
    wanted
        .into_iter()
        .map(|names| names.map(|name| rows.iter().find(|row| row["student"] == name).unwrap().clone()))
        .collect()
}

fn with(row: &Row, status: &str) -> BTreeSet<String> {
    row.iter().filter(|(_, cell)| *cell == status).map(|(rule, _)| rule.replace("rule:", "")).collect()
}

/// Pairs that together leave a third rule no right answer to give, on any position. A rule never passes without one.
const PAST_JUDGING: [([&str; 2], &str); 3] = [
    // There is always a move, so the script answers exactly as one that has no line for passing.
    (["pieces pile up", "any roll enters"], "must-move"),
    // Its `move_cards` waits for `size` to be 0, and so never ends.
    (["is_empty returns a number", "size counts the header"], "move-cards"),
    // The same `move_cards` asks for the size of an empty stack, and so always crashes.
    (["size crashes on an empty stack", "is_empty returns a number"], "move-cards"),
];

/// The right rules that lose their marks in a pair, given the rows of both mistakes and of each alone.
fn innocent(pair: &Pair, [both, one, other]: &[Row; 3]) -> BTreeSet<String> {
    let mut lost = &with(both, "blocked") - &(&with(one, "blocked") | &with(other, "blocked"));
    lost.retain(|rule| !PAST_JUDGING.contains(&(pair.both.map(|mutant| mutant.name.as_str()), rule)));
    lost.extend(with(both, "fail"));
    lost.retain(|rule| pair.both.iter().all(|mutant| mutant.rule != *rule));
    lost
}

/// How many pairs were tried, those with an imperfect verdict, and those in which a right rule costs marks.
fn yardstick(program: &str, pairs_a_game: usize) -> (usize, Vec<String>, Vec<String>) {
    let (mut tried, mut imperfect, mut costly) = (0, Vec::new(), Vec::new());
    for game in GAMES {
        let all = mutants(game);
        let pairs = Dice(12).draw(pairs(game, &all.iter().collect::<Vec<_>>()), pairs_a_game);
        for (pair, rows) in pairs.iter().zip(graded(program, game, "", &pairs)) {
            let broken: BTreeSet<String> = pair.both.iter().map(|mutant| mutant.rule.clone()).collect();
            let (innocent, missed) = (innocent(pair, &rows), &with(&rows[0], "pass") & &broken);
            let story =
                format!("{game}: {} + {}: costs {innocent:?}, misses {missed:?}", pair.both[0].name, pair.both[1].name);
            if !innocent.is_empty() {
                costly.push(story.clone());
            }
            if !innocent.is_empty() || !missed.is_empty() {
                imperfect.push(story);
            }
            if PAST_JUDGING.iter().any(|(names, _)| *names == pair.both.map(|mutant| mutant.name.as_str())) {
                println!("past judging: {game}: {} + {}", pair.both[0].name, pair.both[1].name);
            }
            tried += 1;
        }
    }
    (tried, imperfect, costly)
}

#[test]
fn in_a_few_pairs_no_right_rule_costs_marks() {
    let (_, _, costly) = yardstick(env!("CARGO_BIN_EXE_rulelab"), 8);
    assert!(costly.is_empty(), "{costly:#?}");
}

#[test]
fn a_mistake_that_spoils_the_questions_about_another_costs_no_third_rule() {
    for (game, names) in [
        ("jungle", ["the edge crashes the script", "a friend in one direction hides the others"]),
        ("jungle", ["the edge crashes the script", "one move left loses"]),
        ("jungle", ["the edge crashes the script", "the jump loops for ever"]),
        ("jungle", ["nothing is ever taken", "the jump crashes the script"]),
        ("jungle", ["the jump crashes the script", "a rat anywhere in the water blocks"]),
        ("jungle", ["the weak take the strong", "the jump loops for ever"]),
        ("chess", ["only the king minds check", "pawns go diagonally for nothing"]),
        ("ludo", ["any roll enters", "only the first die counts"]),
        ("ludo", ["any roll enters", "any piece moves after entering"]),
        ("ludo", ["a piece blocks its own bounce", "the second bounce is one square late"]),
        ("freecell", ["only clubs are black underneath", "an ace does not go on a two"]),
        ("freecell", ["only clubs are black underneath", "one foundation gives cards back"]),
        ("freecell", ["a column's last card never moves", "a king goes on an ace"]),
        ("freecell", ["a column's last card never moves", "an empty column crashes the script"]),
        ("freecell", ["empty stacks crash the script", "a heart goes on a diamond"]),
        ("freecell", ["an empty column crashes the script", "there are no runs"]),
        ("nations", ["the opponent's points count", "frost does nothing"]),
        ("chess", ["the piece is copied", "a diagonal is missing"]),
        ("chess", ["the piece is copied", "a leap is mistyped"]),
        ("chess", ["pieces never take", "the rook moves like a queen"]),
        ("chess", ["the rook cannot reach h8", "lines pass through friends"]),
    ] {
        let all = mutants(game);
        let pairs = pairs(game, &names.map(|name| all.iter().find(|mutant| mutant.name == name).unwrap()));
        let rows = graded(env!("CARGO_BIN_EXE_rulelab"), game, "", &pairs);
        assert_eq!(innocent(&pairs[0], &rows[0]), [].into(), "{names:?}");
    }
}

/// `RULELAB` may name another build, to compare with.
#[test]
#[ignore = "it takes minutes"]
fn the_yardstick() {
    let program = std::env::var("RULELAB").unwrap_or(env!("CARGO_BIN_EXE_rulelab").into());
    let (tried, imperfect, costly) = yardstick(&program, 120);
    println!(
        "{}\nOf {tried} pairs, {} are imperfect and {} costly.",
        imperfect.join("\n"),
        imperfect.len(),
        costly.len()
    );
    assert!(costly.is_empty());
}

/// Whether the script with both mistakes gives the true answer on the board that shows one of them alone.
fn undoes(game: &str, alone: &str, both: &str) -> bool {
    let desk = Desk::with_script(game, alone);
    desk.save("both.rhai", both);
    desk.save("model.rhai", model(game));
    let report = desk.run(&["check", game, "--json"]).json();
    report["rules"].as_array().unwrap().iter().filter_map(|rule| rule.get("counterexample")).any(|case| {
        let answer = |script| {
            let said =
                desk.run(&["moves", game, case["position"].as_str().unwrap(), "--json", "--script", script]).json();
            case["move"].as_str().map_or(said["outcome"].clone(), |action| said["moves"][action].clone())
        };
        answer("both.rhai") == answer("model.rhai")
    })
}

#[test]
fn a_second_mistake_never_raises_a_mark_whichever_rules_count() {
    let mut dice = Dice(7);
    for game in GAMES {
        let all = mutants(game);
        for _ in 0..if game == "chess" { 1 } else { 3 } {
            let chosen = dice.draw(all.iter().collect(), 5);
            // The mistakes' own rules and a few others, at odd weights. That also decides which lessons are judged.
            let ids: BTreeSet<&str> = dice
                .draw(chosen.clone(), 3)
                .into_iter()
                .chain(dice.draw(all.iter().collect(), 4))
                .map(|mutant| mutant.rule.as_str())
                .collect();
            let weights: String =
                ids.iter().map(|id| format!("weights.{id} = {}\n", [1, 1, 2, 7][dice.below(4)])).collect();
            let terms = format!("rules = {:?}\n{weights}", Vec::from_iter(ids));
            let pairs = pairs(game, &chosen);
            for (pair, [both, one, other]) in
                pairs.iter().zip(graded(env!("CARGO_BIN_EXE_rulelab"), game, &terms, &pairs))
            {
                let score = |row: &Row| row["score"].parse::<f64>().unwrap_or_else(|_| panic!("{game}: {row:?}"));
                for (mutant, alone) in pair.both.into_iter().zip([one, other]) {
                    let is_fair = score(&both) <= score(&alone) || undoes(game, &mutant.of(model(game)), &pair.script);
                    assert!(
                        is_fair,
                        "{game}: {:?} get more than {}\n{terms}",
                        pair.both.map(|it| &it.name),
                        mutant.name
                    );
                }
            }
        }
    }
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
