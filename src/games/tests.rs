//! What must hold for every game, under every house rule.

use crate::check::{Suite, Trials, played_positions};
use crate::game::{History, House, Random, Reference, Rule, Turn, record, rule_text};
use crate::picture::{Pictured, Raster, Rect, Scene, View};

/// The defaults, then each other value of each house rule.
fn houses<G: Trials>() -> Vec<House> {
    let settings = G::HOUSE_RULES
        .iter()
        .flat_map(|rule| rule.values[1..].iter().map(|value| vec![format!("{}={value}", rule.name)]));
    [Vec::new()].into_iter().chain(settings).map(|settings| House::parse(G::HOUSE_RULES, &settings).unwrap()).collect()
}

/// Runs `test` on positions from random play, and on some of those made for the checker.
fn everywhere<G: Trials>(test: impl Fn(&G, &G::Position)) {
    for house in houses::<G>() {
        let (game, mut random) = (G::new(&house), Random::new(7));
        let made = game.positions(&mut random).into_iter().filter(|position| G::validate(position).is_ok()).step_by(5);
        for position in made.chain(played_positions(&game, G::start(), 300, &mut random)) {
            test(&game, &position);
        }
    }
}

#[test]
fn notation_round_trips() {
    for_each_game!(G => everywhere::<G>(|_, position| {
        assert_eq!(position.to_string().parse().as_ref(), Ok(position));
        assert_eq!(format!("  {} ", position.to_string().replace(' ', "   ")).parse().as_ref(), Ok(position));
        for action in G::attempts(position) {
            assert_eq!(action.to_string().to_uppercase().parse(), Ok(action));
        }
    }));
}

fn survives_damaged_text<G: Trials + Pictured>() {
    let mut random = Random::new(3);
    let game = G::new(&House::default());
    for position in played_positions(&game, G::start(), 200, &mut random) {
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
                G::attempts(&odd)
                    .into_iter()
                    .step_by(7)
                    .for_each(|action| drop((game.reason(&odd, action), G::ends(&odd, action))));
                G::tokens(View::default(), &odd);
                G::diagram(&odd, None);
            }
        }
    }
}

#[test]
fn damaged_text_is_refused_or_read_but_never_panics() {
    for_each_game!(G => survives_damaged_text::<G>());
}

fn rulings_match_moves<G: Trials>(game: &G, position: &G::Position) {
    let mut legal = game.legal_moves(position);
    assert_eq!(legal.is_empty(), game.outcome(position).is_some(), "{position}");
    let mut ruled: Vec<_> =
        G::attempts(position).into_iter().filter(|action| game.ruling(position, *action).is_legal()).collect();
    legal.sort();
    ruled.sort();
    ruled.dedup();
    assert!(legal.is_empty() || legal == ruled, "{position}: {legal:?} {ruled:?}");
    for action in legal {
        let next = game.apply(position, action);
        assert_eq!(G::validate(&next), Ok(()), "{position} {action}");
        assert!(game.audit(position, action, &next).iter().all(|part| part.fault.is_none()), "{position} {action}");
    }
}

#[test]
fn rulings_agree_with_the_moves_which_keep_positions_valid() {
    for_each_game!(G => everywhere::<G>(rulings_match_moves));
}

fn audit_notices<G: Trials>(game: &G, position: &G::Position) {
    let moves = game.legal_moves(position);
    let results: Vec<_> =
        moves.iter().map(|action| game.apply(position, *action)).chain([position.clone(), G::start()]).collect();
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
    for_each_game!(G => everywhere::<G>(audit_notices));
}

fn has_words<G: Trials>(game: &G, position: &G::Position) {
    let mut seen = Vec::new();
    for action in G::attempts(position) {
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
    for_each_game!(G => everywhere::<G>(has_words));
}

fn reference_passes<G: Trials>() {
    for house in houses::<G>() {
        assert!(Suite::new(G::new(&house), crate::game::RuleSet::ALL).check(&mut Reference(G::new(&house))).passed());
        assert!((0..G::RULES.len()).all(|index| rule_text::<G>(Rule::at(index), &house).ends_with('.')));
    }
}

#[test]
fn the_reference_passes_its_own_check() {
    for_each_game!(G => reference_passes::<G>());
}

#[test]
fn every_rule_has_a_short_title() {
    for game in super::exercise_names() {
        for id in super::rule_ids_of(game) {
            assert!(crate::text::tr!(format!("{game}-title-{id}")).chars().count() < 20, "{game} {id}");
        }
    }
}

fn saves_and_loads<G: Trials>() {
    for house in houses::<G>() {
        let (game, mut random) = (G::new(&house), Random::new(5));
        let mut history = History::<G>::new(G::start());
        while let moves @ [_, ..] = &game.legal_moves(history.position())[..]
            && history.played() < 60
        {
            let action = random.pick(moves);
            // Now and then, as under a faulty script, a move leads somewhere else.
            let position =
                if history.played() % 25 == 24 { G::start() } else { game.apply(history.position(), action) };
            history.push(Turn { action, position, is_automatic: false });
        }
        let text = record::write(&house, &history);
        let (read_house, read) = record::read::<G>(&text).unwrap();
        let turns = |history: &History<G>| {
            history.turns().iter().map(|turn| (turn.action, turn.position.clone())).collect::<Vec<_>>()
        };
        assert_eq!((read_house, turns(&read)), (house, turns(&history)));
        assert!((0..text.trim_end().len()).step_by(7).all(|cut| record::read::<G>(&text[..cut]).is_err()));
        assert!(
            record::read::<G>(&text.replace("format = 1", "format = 2")).unwrap_err().to_string().contains("newer")
        );
    }
}

#[test]
fn a_saved_game_loads_whole_or_not_at_all() {
    for_each_game!(G => saves_and_loads::<G>());
}

fn draws<G: Pictured>() {
    let (area, start) = (Rect::new(0.0, 0.0, 680.0, 470.0), G::start());
    for (is_flipped, is_bare) in [(false, false), (true, true)] {
        let (view, mut scene) = (View { area, is_flipped, is_bare, is_still: false }, Scene::default());
        crate::picture::draw_position::<G>(view, &start, &mut scene);
        assert!(Raster::default().draw(&scene, 1.0, area).is_some());
        assert!(G::spots(view, &start).iter().all(|(_, rect)| area.contains(rect.centre())));
    }
}

#[test]
fn the_start_is_drawn_within_its_area() {
    for_each_game!(G => draws::<G>());
}

#[test]
fn a_game_that_the_first_release_saved_still_loads() {
    let (house, history) =
        record::read::<super::jungle::Jungle>(include_str!("../../tests/released/saved-game.toml")).unwrap();
    assert_eq!((house.settings(), history.turns().len()), (vec!["tiger-jumps=sideways".into()], 2));
}
