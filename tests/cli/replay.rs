//! `rulelab replay`, without a terminal.

use serde_json::json;

use crate::support::{Desk, edited, model};

const GAMES: &str =
    "[White \"Ana \u{1b}[2J\"]\n[Black \"João\"]\n\n1. e4 d5 2. e5 f5 3. exf6 {de passagem} Nc6 4. Qh5+ g6 1-0\n
[Event \"Broken\"]\n\n1. d4 d5\n2. Bc4 *\n\n[Variant \"Atomic\"]\n1. e4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

fn desk() -> Desk {
    let desk = Desk::with_script("chess", model("chess"));
    desk.save("Games.PGN", GAMES);
    desk
}

#[test]
fn json_has_a_line_for_every_game_and_goes_on_after_an_error() {
    let output = desk().run(&["replay", "Games.PGN", "--json"]);
    let games = output.json_lines();
    assert_eq!((output.status, games.len()), (1, 4));
    let first = json!({"game": 1, "tags": {"White": "Ana \u{1b}[2J", "Black": "João"}, "result": "1-0", "plies": 8, "captures": 1,
        "final": "r1bqkbnr/ppp1p2p/2n2Pp1/3p3Q/8/8/PPPP1PPP/RNB1KBNR w KQkq - 0 5", "error": null});
    assert_eq!(games[0], first);
    assert!(games[1]["plies"] == 2 && games[1]["error"].as_str().unwrap().starts_with("Line 9: 2. Bc4"));
    assert!(games[2]["error"].as_str().unwrap().contains("Atomic"));
    assert_eq!(desk().run(&["replay", "Games.PGN", "--json", "--game", "4"]).status, 0);
}

#[test]
fn a_pipe_gets_plain_text_and_a_folder_its_list() {
    let output = desk().run(&["replay", "Games.PGN"]);
    for words in ["3. exf6 {de passagem}", "White took: p", "Moves: 4 (8 halfmoves). Captures: 1.", "Game 2. Line 9"] {
        assert!(output.stdout.contains(words), "{words}: {}", output.stdout);
    }
    assert!(!output.stdout.contains('\u{1b}'));
    assert!(desk().run(&["replay"]).stdout.contains("Games.PGN"));
    assert!(Desk::new().run(&["replay"]).stdout.contains("no PGN files"));
    assert_eq!(["none.pgn", "rules/chess.rhai"].map(|file| desk().run(&["replay", file]).status), [2, 1]);
}

#[test]
fn a_script_is_stopped_at_its_first_difference() {
    let (desk, arguments) = (desk(), ["replay", "Games.PGN", "--game", "1", "--script", "rules/chess.rhai"]);
    assert_eq!(desk.run(&arguments).status, 0);
    desk.save("rules/chess.rhai", edited(&model("chess"), "takes || to == state.en_passant", "takes"));
    let output = desk.run(&arguments);
    assert!(
        output.status == 1 && output.stdout.contains("at 3. exf6 (line 4)") && output.stdout.contains("en-passant")
    );
}
