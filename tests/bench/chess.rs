//! Chess beside cozy-chess, and `replay` beside pgn-extract.

use std::process::{Command, Stdio};

use cozy_chess::{Board, util};

use crate::side_by_side;
use crate::support::Desk;

/// Like ours, it counts the last moves without playing them.
fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        let deeper = |action| {
            let mut next = board.clone();
            next.play_unchecked(action);
            cozy_perft(&next, depth - 1)
        };
        count += if depth == 1 { moves.len() as u64 } else { moves.into_iter().map(deeper).sum() };
        false
    });
    count
}

pub fn perft(fen: &str, depth: u32) -> String {
    let (desk, board) = (Desk::new(), Board::from_fen(fen, false).unwrap());
    let count = cozy_perft(&board, depth);
    side_by_side(
        || {
            assert_eq!(
                desk.run(&["perft", "chess", &depth.to_string(), "--position", fen]).stdout.trim(),
                count.to_string()
            )
        },
        || assert_eq!(cozy_perft(std::hint::black_box(&board), depth), count),
    )
}

/// Random games of up to 80 plies, each with seven tags.
fn random_games(count: usize) -> String {
    let (mut text, mut seed) = (String::new(), 1u64);
    for game in 0..count {
        text += &format!("[Event \"Bench\"]\n[Site \"Lab\"]\n[Date \"2026.01.01\"]\n[Round \"{game}\"]\n");
        text += "[White \"Brancas\"]\n[Black \"Pretas\"]\n[Result \"*\"]\n\n";
        let mut board = Board::default();
        for ply in 0..80 {
            let mut moves = Vec::new();
            board.generate_moves(|some| (moves.extend(some), false).1);
            seed = seed * 48_271 % 0x7fff_ffff;
            let Some(&action) = moves.get(seed as usize % moves.len().max(1)) else { break };
            let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
            text += &format!(
                "{number}{}{}",
                util::display_san_move(&board, action),
                if ply % 10 == 9 { '\n' } else { ' ' }
            );
            board.play(action);
        }
        text += "*\n\n";
    }
    text
}

pub fn replay() -> String {
    let desk = Desk::new();
    desk.save("games.pgn", random_games(20_000));
    desk.save("more.pgn", desk.read("games.pgn").repeat(10));
    let run =
        |mut command: Command| assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    let times = side_by_side(
        || run(desk.command(&["replay", "games.pgn", "--json"])),
        || {
            // Debian installs it among the games.
            let mut command = Command::new("/usr/games/pgn-extract");
            command.arg("-s").arg(desk.path("games.pgn"));
            run(command);
        },
    );
    let mut command = Command::new("time");
    command.args(["-f", "%M", env!("CARGO_BIN_EXE_rulelab"), "replay", "--json"]).arg(desk.path("more.pgn"));
    let peak = String::from_utf8(command.stdout(Stdio::null()).output().unwrap().stderr).unwrap();
    format!("{times}; {} KB on 200,000 games", peak.trim())
}
