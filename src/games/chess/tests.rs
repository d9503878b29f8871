//! Chess against a second opinion, and its notations.

use super::san::{self, Written};
use super::{Chess, Move, Position};
use crate::check::played_positions;
use crate::game::{Game, Random, Reference};

fn position(fen: &str) -> Position {
    Chess.read_position(fen).unwrap()
}

fn games() -> impl Iterator<Item = Position> {
    let starts = [Chess.start(), position("r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6")];
    (0..120).flat_map(move |seed| played_positions(&Chess, starts[seed as usize % 2], 160, &mut Random::new(seed)))
}

#[test]
fn random_games_agree_with_cozy_chess() {
    for position in games().filter(|position| position.clock < 99) {
        let board = cozy_chess::Board::from_fen(&position.to_string(), false).unwrap();
        let mut theirs = Vec::new();
        board.generate_moves(|moves| {
            for action in moves {
                let mut next = board.clone();
                next.play(action);
                theirs.push((cozy_chess::util::display_uci_move(&board, action).to_string(), next.to_string()));
            }
            false
        });
        let mut ours: Vec<_> =
            position.moves().into_iter().map(|each| (each.to_string(), position.after(each).to_string())).collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{position}");
    }
}

#[test]
fn perft_plays_on_through_a_draw() {
    assert_eq!(Reference(Chess).perft(&Chess.start(), 4), 197_281);
    let bare = position("k7/8/8/8/8/8/8/K7 w - - 100 80");
    assert_eq!((Chess.legal_moves(&bare).len(), Reference(Chess).perft(&bare, 2)), (0, 9));
}

#[test]
fn san_round_trips() {
    for position in games().step_by(7) {
        for action in position.moves() {
            let text = san::write(&position, action);
            assert_eq!(Written::parse(&text).unwrap().resolve(&position), Ok(action), "{position} {text}");
            assert_eq!(san::read(&position, &action.to_string().to_uppercase()), Ok(action), "{position}");
        }
    }
}

#[test]
fn loose_notation_is_read_and_mistakes_are_explained() {
    let here = position("r3k3/1P6/8/2NpP3/8/2N3N1/8/R3K2R w KQq d6");
    for (text, action) in [
        ("0-0", "e1g1"),
        ("o-o-o+", "e1c1"),
        ("b8Q", "b7b8q"),
        ("bxa8=n!?", "b7a8n"),
        ("exd6 e.p.", "e5d6"),
        ("ed6ep", "e5d6"),
        ("Ng3-f5", "g3f5"),
        ("♘gf5", "g3f5"),
        ("N5e4", "c5e4"),
        ("Nc3e4", "c3e4"),
        ("E6", "e5e6"),
    ] {
        assert_eq!(san::read(&here, text), action.parse(), "{text}");
    }
    assert_eq!(san::write(&here, "c3e4".parse().unwrap()), "Nc3e4");
    for (text, words) in [
        ("Ne4", "Nc3e4, N5e4, Nge4"),
        ("b8", "must become"),
        ("Raf1", "the king on e1"),
        ("Kg1", "g1"),
        ("Bc4", "no such piece"),
        ("Cc4", "not a move"),
    ] {
        let why = san::read(&here, text).unwrap_err().to_string();
        assert!(why.contains(words), "{text}: {why}");
    }
}

#[test]
fn any_text_is_a_legal_move_or_an_error() {
    let (mut random, letters) = (Random::new(9), Vec::from_iter("abh1278xO0-=+KQBNPep.♞ç ".chars()));
    for position in games().step_by(3) {
        let text: String = (0..random.below(8)).map(|_| random.pick(&letters)).collect();
        let action: Option<Move> = Written::parse(&text).and_then(|written| written.resolve(&position).ok());
        assert!(action.is_none_or(|action| position.moves().contains(&action)), "{position} {text}");
    }
}

#[test]
fn input_loses_the_rights_that_do_not_agree_with_the_board() {
    assert_eq!(position("4k2r/8/8/8/8/8/8/R4K2  W KQkq E6").to_string(), "4k2r/8/8/8/8/8/8/R4K2 w k - 0 1");
    for invalid in
        ["8/8/8/8/8/8/8/K7 w - -", "kP6/8/8/8/8/8/8/K7 w - -", "k7/8/8/8/8/8/8/RK6 w - -", "k7/8/8/8/8/8/8/K7 w"]
    {
        assert!(Chess.read_position(invalid).is_err(), "{invalid}");
    }
}

#[test]
fn a_repetition_counts_the_en_passant_square_only_if_it_can_be_used() {
    let essence = |fen| position(fen).essence().en_passant.is_some();
    assert!(essence("4k3/8/8/3pP3/8/8/8/4K3 w - d6"));
    assert!(!essence("4k3/8/8/K2pP2r/8/8/8/8 w - d6"));
}
