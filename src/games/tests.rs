//! What must hold for every game, under every house rule.

use super::AnyGame;
use crate::check::{Suite, Trials, played_positions};
use crate::game::{AnyMove, House, Random, Reference};
use crate::picture::{Pictured, Raster, Rect, Scene, View};

/// The defaults, then each other value of each house rule.
fn houses(game: &impl Trials) -> Vec<House> {
    let settings = game
        .facts()
        .house_rules
        .iter()
        .flat_map(|rule| rule.values[1..].iter().map(|value| vec![format!("{}={value}", rule.name)]));
    [Vec::new()]
        .into_iter()
        .chain(settings)
        .map(|settings| House::parse(game.facts().house_rules, &settings).unwrap())
        .collect()
}

/// Runs `test` on positions from random play, and on some of those made for the checker.
fn everywhere<G: Trials>(game: G, test: impl Fn(&G, &G::Position)) {
    for house in houses(&game) {
        let (game, mut random) = (game.under(&house), Random::new(7));
        let made =
            game.positions(&mut random).into_iter().filter(|position| game.validate(position).is_ok()).step_by(5);
        for position in made.chain(played_positions(&game, game.start(), 300, &mut random)) {
            test(&game, &position);
        }
    }
}

macro_rules! everywhere_in_every_game {
    ($property:ident) => {{
        fn test<G: Trials>(game: G) {
            everywhere(game, $property);
        }
        on_every_game!(test);
    }};
}

fn round_trips<G: Trials>(game: &G, position: &G::Position) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
    assert_eq!(format!("  {} ", position.to_string().replace(' ', "   ")).parse().as_ref(), Ok(position));
    for action in game.attempts(position) {
        assert_eq!(action.to_string().to_uppercase().parse(), Ok(action));
        assert_eq!(AnyMove::new(action).get::<G::Move>(), action);
    }
}

#[test]
fn notation_round_trips() {
    everywhere_in_every_game!(round_trips);
}

fn survives_damaged_text<G: Trials + Pictured>(game: G) {
    let mut random = Random::new(3);
    for position in played_positions(&game, game.start(), 200, &mut random) {
        for _ in 0..20 {
            let mut text: Vec<char> = position.to_string().chars().collect();
            let (at, stray) = (random.below(text.len()), random.pick(&text));
            match random.below(3) {
                0 => drop(text.remove(at)),
                1 => text.insert(at, random.pick(&[stray, 'ç', '9', ' '])),
                _ => text[at] = stray,
            }
            let text: String = text.into_iter().collect();
            let _ = text.chars().skip(at).take(4).collect::<String>().parse::<G::Move>();
            // A script may return any of these, so the reference and the picture must bear them.
            if let Ok(odd) = text.parse::<G::Position>() {
                assert_eq!(odd.to_string().parse().as_ref(), Ok(&odd));
                game.outcome(&odd);
                game.legal_moves(&odd).into_iter().for_each(|action| drop(game.apply(&odd, action)));
                game.attempts(&odd)
                    .into_iter()
                    .step_by(7)
                    .for_each(|action| drop((game.reason(&odd, action), game.ends(&odd, action))));
                game.tokens(View::default(), &odd);
                game.diagram(&odd, None);
            }
        }
    }
}

#[test]
fn damaged_text_is_refused_or_read_but_never_panics() {
    on_every_game!(survives_damaged_text);
}

fn rulings_match_moves<G: Trials>(game: &G, position: &G::Position) {
    let mut legal = game.legal_moves(position);
    assert_eq!(legal.is_empty(), game.outcome(position).is_some(), "{position}");
    let mut ruled: Vec<_> =
        game.attempts(position).into_iter().filter(|action| game.ruling(position, *action).is_legal()).collect();
    legal.sort();
    ruled.sort();
    ruled.dedup();
    assert!(legal.is_empty() || legal == ruled, "{position}: {legal:?} {ruled:?}");
    for action in legal {
        let next = game.apply(position, action);
        assert_eq!(game.validate(&next), Ok(()), "{position} {action}");
        assert!(game.audit(position, action, &next).iter().all(|part| part.fault.is_none()), "{position} {action}");
    }
}

#[test]
fn rulings_agree_with_the_moves_which_keep_positions_valid() {
    everywhere_in_every_game!(rulings_match_moves);
}

fn audit_notices<G: Trials>(game: &G, position: &G::Position) {
    // An exercise is audited on the store that a script built, and its reference builds none.
    if !G::JUDGES_MOVES {
        return;
    }
    let moves = game.legal_moves(position);
    let results: Vec<_> =
        moves.iter().map(|action| game.apply(position, *action)).chain([position.clone(), game.start()]).collect();
    for (action, truth) in moves.iter().zip(&results).take(4) {
        for wrong in results.iter().rev().take(6).filter(|other| *other != truth) {
            assert!(
                game.audit(position, *action, wrong).iter().any(|part| part.fault.is_some()),
                "{position} {action} {wrong}"
            );
        }
    }
}

#[test]
fn an_audit_notices_any_wrong_position() {
    everywhere_in_every_game!(audit_notices);
}

fn has_words<G: Trials>(game: &G, position: &G::Position) {
    let mut seen = Vec::new();
    for action in game.attempts(position) {
        let ruling = game.ruling(position, action);
        if !seen.contains(&ruling) {
            assert!(!game.describe(position, action).is_empty() && !game.reason(position, action).is_empty());
            seen.push(ruling);
        }
    }
    assert!(!game.ending_reason(position).is_empty());
}

#[test]
fn every_ruling_can_be_put_in_words() {
    everywhere_in_every_game!(has_words);
}

fn reference_passes<G: Trials>(game: G) {
    for house in houses(&game) {
        assert!(
            !G::JUDGES_MOVES
                || Suite::new(game.under(&house), crate::game::RuleSet::ALL)
                    .check(&mut Reference(game.under(&house)))
                    .passed()
        );
        assert!(game.facts().all_rules().iter().all(|rule| game.facts().rule_text(rule, &house).ends_with('.')));
    }
}

#[test]
fn the_reference_passes_its_own_check() {
    on_every_game!(reference_passes);
}

#[test]
fn every_rule_has_a_short_title() {
    for facts in super::all().iter().map(|game| game.facts()) {
        for rule in facts.all_rules().iter() {
            assert!(facts.rule_title(rule).chars().count() < 20, "{} {}", facts.name, facts.id(rule));
        }
    }
}

#[test]
fn a_game_can_be_registered_later_unless_its_name_is_taken() {
    let chess = || AnyGame::new(super::chess::Chess);
    let mut registry = super::Registry::default();
    assert_eq!(registry.add(chess()), Ok(()));
    assert_eq!(super::names(&registry.0), ["chess"]);
    assert!(super::register(chess()).unwrap_err().to_string().contains("already a game called `chess`"));
}

fn draws<G: Pictured>(game: G) {
    let (area, start) = (Rect::new(0.0, 0.0, 680.0, 470.0), game.start());
    for (is_flipped, is_bare) in [(false, false), (true, true)] {
        let (view, mut scene) = (View { area, is_flipped, is_bare, is_still: false }, Scene::default());
        crate::picture::draw_position(&game, view, &start, &mut scene);
        assert!(Raster::default().draw(&scene, 1.0, area).is_some());
        assert!(game.spots(view, &start).iter().all(|(_, rect)| area.contains(rect.centre())));
    }
}

#[test]
fn the_start_is_drawn_within_its_area() {
    on_every_game!(draws);
}
