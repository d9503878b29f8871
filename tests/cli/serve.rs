//! The server, as its clients see it.

use std::io::Write;

use crate::support::server::{Client, Server};
use crate::support::{Desk, edited, model};

fn refused(client: &mut Client, action: &str) -> String {
    let reply = client.ask(&format!("play {action}"));
    reply.strip_prefix("invalid_movement ").unwrap_or_else(|| panic!("{reply}")).trim_matches('"').into()
}

fn play_all(first: &mut Client, second: &mut Client, moves: &str) {
    for (index, action) in moves.split(' ').enumerate() {
        if index % 2 == 0 {
            first.play(second, action)
        } else {
            second.play(first, action)
        };
    }
}

#[test]
fn the_original_commands_are_answered_word_for_word() {
    let server = Server::start(&Desk::new(), &[]);
    let mut client = server.client();
    // Every game but FreeCell and the stack, with those of the first release where they were.
    let types = client.list("list_game_types");
    assert_eq!(types[..4], ["JungleRumble", "Ludo", "Chess", "Nations"]);
    assert_eq!(types.len(), crate::support::games().len() - 2);
    for (command, reply) in [
        ("list_game JungleRumble", "0"),
        ("  list_game JungleRumble \r", "0"),
        ("list_game  JungleRumble", "Wrong arguments"),
        ("list_game jungle", "game misunderstood:'jungle'"),
        ("create_game Go", "game misunderstood:'Go'"),
        ("create_game", "Wrong arguments"),
        ("create_game JungleRumble 2", "Wrong arguments"),
        ("join_game x1", "gameid misunderstood:x1"),
        ("join_game 100001", "gameid not found:100001"),
        ("join_game 1 2", "Wrong arguments"),
        ("quit now", "Wrong arguments"),
        ("Quit", "command misunderstood:'Quit'"),
        ("", "command misunderstood:''"),
        ("play 1 2", "invalid_movement \"Wrong args!\""),
        ("play 2 0 3 0", "invalid_movement \"You are not in a game\""),
        ("board", "not in a game"),
        ("quit", ""),
    ] {
        assert_eq!(client.ask(command), reply, "{command}");
    }
}

#[test]
fn a_game_of_jungle_is_played_to_its_end() {
    let server = Server::start(&Desk::new(), &[]);
    let (mut white, mut black, id) = server.pair("JungleRumble");
    assert_eq!(refused(&mut black, "8 8 8 7"), "Invalid player");
    for (action, reason) in [
        ("6 6 5 6", "Invalid player"),
        ("2 2 3 2", "Can't jump into a lake"),
        ("e3e4", "Can't jump into a lake"),
        ("0 0 -1 0", "Too big movement"),
        ("0 0 99999999999999999999 0", "Too big movement"),
        ("9 0 8 0", "Piece not found"),
        ("a b c d", "Wrong args!"),
        ("roll", "Wrong args!"),
    ] {
        assert_eq!(refused(&mut white, action), reason, "{action}");
    }
    assert_eq!(white.play(&mut black, "02 0 3 0"), "played 02 0 3 0");
    assert_eq!(black.play(&mut white, "a7a6"), "played 6 6 5 6");
    assert_eq!(white.list("board"), black.list("play board"));
    assert_eq!(white.ask("position"), "position l5t/1d3c1/2p1w1e/r6/7/6R/E1W1P2/1C3D1/T5L w");
    assert!(white.list("moves").contains(&"g4f4".into()));
    let mut third = server.client();
    assert_eq!(third.ask(&format!("join_game {id}")), format!("gameid full:{id}"));
    assert_eq!((third.list("list_game JungleRumble"), third.list("list_open")), (vec![id.clone()], vec![]));
    play_all(&mut white, &mut black, "c3d3 a6a5 d3d4 a5a6 d4d5 a6a5 d5d6 a5a6 d6d7 a6a5 d7d8 a5a6 d8d9");
    assert_eq!([white.line(), black.line()], [(); 2].map(|()| format!("game_over {id} white {} rules", white.uid)));
    assert_eq!(refused(&mut black, "6 6 5 6"), format!("We have a winner: {}", white.uid));
    assert_eq!(black.ask("list_game JungleRumble"), "0");
}

#[test]
fn players_wait_give_up_leave_and_vanish() {
    let server = Server::start(&Desk::new(), &[]);
    let (mut host, mut guest) = (server.client(), server.client());
    let id = host.ask("create_game Nations stone").replace("new_game ", "");
    assert_eq!(host.ask(&format!("join_game {id}")), format!("gameid already joined:{id}"));
    assert_eq!(refused(&mut host, "e4"), "Waiting for an opponent");
    assert_eq!(host.ask("wait_opponent\nstatus"), format!("status {id} Nations waiting 1/2 white white reference"));
    assert_eq!(guest.list("list_open"), [format!("{id} Nations 1/2")]);
    guest.ask(&format!("join_game {id} ice"));
    assert_eq!([host.line(), host.line()], [format!("new_opponent {}", guest.uid), format!("game_started {id}")]);
    assert!(guest.ask("position").ends_with("stone,ice 0,0 -"));
    assert_eq!(guest.ask("give_up"), format!("gave_up {id}"));
    assert_eq!([host.line(), guest.line()], [(); 2].map(|()| format!("game_over {id} white {} gave_up", host.uid)));

    let id = host.seat(&mut guest, "Chess");
    assert_eq!(host.ask("leave_game"), format!("left_game {id}"));
    assert_eq!(guest.line(), format!("game_over {id} black {} left", guest.uid));

    let id = host.seat(&mut guest, "JungleRumble");
    drop(guest);
    assert_eq!(host.line(), format!("game_over {id} white {} left", host.uid));
    assert!(host.list("help").iter().any(|line| line.starts_with("give_up")));
}

#[test]
fn half_a_line_from_a_client_that_has_gone_is_not_played() {
    let server = Server::start(&Desk::new(), &[]);
    let (mut white, mut black, id) = server.pair("Chess");
    white.write("play e4");
    drop(white);
    assert_eq!(black.line(), format!("game_over {id} black {} left", black.uid));
}

#[test]
fn chess_takes_san_and_ends_by_repetition() {
    let server = Server::start(&Desk::new(), &[]);
    let (mut white, mut black, id) = server.pair("Chess");
    assert!(refused(&mut white, "e2e5").contains("pawn"));
    play_all(&mut white, &mut black, "Nf3 g8f6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(white.line(), format!("game_over {id} draw - repetition"));
}

#[test]
fn the_server_rolls_for_ludo_and_stands_in_for_a_player_who_leaves() {
    let server = Server::start(&Desk::new(), &[]);
    let (mut green, mut red, id) = server.pair("Ludo 3");
    let mut third = server.client();
    third.ask(&format!("join_game {id}"));
    assert!([green.line(), red.line()].iter().all(|line| line.starts_with("new_opponent")));
    assert_eq!(green.list("moves"), ["roll"]);
    assert_eq!(refused(&mut green, "roll:6,6"), "The server rolls: play roll");
    assert_eq!(refused(&mut red, "roll"), "Invalid player");
    assert!(green.play(&mut red, "roll").starts_with("played roll:"));
    drop(green);
    assert!(red.line().starts_with("player_left"));
    red.write("status\n");
    let status = std::iter::repeat_with(|| red.line()).find(|line| !line.starts_with("played")).unwrap();
    assert!(status.starts_with(&format!("status {id} Ludo playing 2/3")) && !status.contains(" green "), "{status}");
}

#[test]
fn house_rules_and_a_live_script_decide() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut server = Server::start(&desk, &["--script", "rules/jungle.rhai", "--house", "tiger-jumps=sideways"]);
    let (mut white, mut black, _) = server.pair("JungleRumble");
    assert!(white.ask("status").ends_with("script,tiger-jumps=sideways"));
    assert_eq!(refused(&mut white, "c3c4"), "Can't jump into a lake");
    desk.save("rules/jungle.rhai", edited(&model("jungle"), r#"piece.animal != "rat""#, "false"));
    server.logs("in force");
    white.play(&mut black, "c3c4");
    desk.save("rules/jungle.rhai", "fn {");
    server.logs("Line 1");
    black.play(&mut white, "c7c6");
    assert_eq!(desk.run(&["serve", "--script", "rules/jungle.rhai"]).status, 1);
    assert_eq!(desk.run(&["serve", "--house", "tigers=no"]).status, 2);
}

#[test]
fn a_follower_hears_of_new_rules_at_once() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let server = Server::start(&desk, &["--script", "rules/jungle.rhai"]);
    let (mut white, _black, _) = server.pair("JungleRumble");
    white.write("follow\n");
    let mut options = || std::iter::repeat_with(|| white.line()).find(|line| line.starts_with("options")).unwrap();
    assert_eq!(options(), "options 24");
    desk.save("rules/jungle.rhai", edited(&model("jungle"), r#"piece.animal != "rat""#, "false"));
    assert_eq!(options(), "options 26");
}

#[test]
fn bad_clients_are_refused_and_hold_up_nobody() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (mut white, mut black, _) = server.pair("JungleRumble");
    let (mut deaf, mut odd) = (server.client(), server.client());
    deaf.input.get_ref().set_write_timeout(Some(std::time::Duration::from_millis(200))).unwrap();
    let _ = deaf.input.get_mut().write_all("help\n".repeat(400_000).as_bytes());
    odd.write(b"\xff\x00\x1b\n");
    assert_eq!(odd.line(), "command misunderstood:'\u{fffd}\\x00\\x1b'");
    assert!(odd.ask(&"x".repeat(1024)).starts_with("command misunderstood"));
    assert_eq!([1025, 100_000].map(|length| odd.ask(&"x".repeat(length))), ["line too long:1024"; 2]);
    let replies: Vec<String> = (0..51).map(|_| odd.ask("create_game Chess")).collect();
    assert!(replies[49].starts_with("new_game") && replies[50] == "too many games:50");
    white.write("pl");
    assert_eq!(black.ask("list_game Ludo"), "0");
    white.write("ay 2 0 3 0\r\nplay 3 0 4 0\n");
    assert_eq!([white.line(), white.line()], ["played 2 0 3 0", "invalid_movement \"Invalid player\""]);
    let taken = desk.run(&["serve", "--bind", &server.address]);
    assert_eq!((taken.status, taken.stderr.lines().count()), (2, 1));
    assert!(taken.stderr.contains("in use"));
}

#[test]
fn an_idle_client_is_told_and_dropped() {
    let server = Server::start(&Desk::new(), &["--idle", "1"]);
    let mut client = server.client();
    assert_eq!([client.line(), client.line()], ["idle too long:1", ""]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_tells_the_clients() {
    let mut server = Server::start(&Desk::new(), &[]);
    let mut white = server.client();
    std::process::Command::new("kill").args(["-INT", &server.process.id().to_string()]).status().unwrap();
    assert_eq!([white.line(), white.line()], ["server_closing", ""]);
    assert!(server.process.wait().unwrap().success());
}
