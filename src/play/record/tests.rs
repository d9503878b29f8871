use super::*;
use crate::game::Random;
use crate::games;

/// The usual game, then the game under each other value of each house rule.
fn variants(game: &AnyGame) -> Vec<AnyGame> {
    let mut variants = vec![game.clone()];
    for rule in game.facts().house_rules {
        for value in &rule.values[1..] {
            variants.push(game.under_settings(&[format!("{}={value}", rule.name)]).unwrap());
        }
    }
    variants
}

fn turns(history: &History) -> Vec<(AnyMove, AnyPosition)> {
    history.turns().iter().map(|turn| (turn.action, turn.position.clone())).collect()
}

#[test]
fn a_saved_game_loads_whole_or_not_at_all() {
    for game in games::all().iter().flat_map(variants) {
        let (mut history, mut random) = (game.opened(None), Random::new(5));
        while let legal @ [_, ..] = &game.truth(history.position()).unwrap().unwrap().legal[..]
            && history.played() < 60
        {
            let (action, next) = legal[random.below(legal.len())].clone();
            // Now and then, as under a faulty script, a move leads somewhere else.
            let position = if history.played() % 25 == 24 { game.start() } else { next };
            history.push(Turn { action, position, is_automatic: false });
        }
        let (text, usual) = (write(&game, &history), games::named(game.name()).unwrap());
        let (loaded, moves) = read(&usual, &text).unwrap();
        assert_eq!((loaded.house(), turns(&moves)), (game.house(), turns(&history)));
        assert!((0..text.trim_end().len()).step_by(7).all(|cut| read(&usual, &text[..cut]).is_err()));
        assert!(read(&usual, &text.replace("format = 1", "format = 2")).err().unwrap().to_string().contains("newer"));
    }
}

#[test]
fn a_game_that_the_first_release_saved_still_loads() {
    let text = include_str!("../../../tests/released/saved-game.toml");
    let (game, history) = read(&games::named("jungle").unwrap(), text).unwrap();
    assert_eq!((game.house().settings(), history.turns().len()), (vec!["tiger-jumps=sideways".into()], 2));
}

#[test]
fn a_plain_list_of_moves_may_have_a_promotion() {
    let chess = games::named("chess").unwrap();
    let start = History::new(chess.read_position("8/P6k/8/8/8/8/8/K7 w - -").unwrap());
    assert_eq!(read_any(&chess, "a8=Q Kg6", &start).unwrap().1.played(), 2);
}
