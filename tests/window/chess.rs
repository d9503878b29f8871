//! Chess, War of Nations and the viewer of recorded games.

use crate::photograph;
use crate::support::window::Window;
use crate::support::{Desk, edited, model};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn chess_is_promoted_repeated_and_saved_as_pgn() {
    let desk = Desk::with_script("chess", model("chess"));
    let mut window =
        Window::open(&desk, &["play", "chess", "--position", "r3k3/1P3ppp/2n5/8/2B5/8/5PPP/4K2R w K - 0 30"]);
    window.until(|screen| screen["progress"] == "Done");
    window.drag("b7", "a8");
    window.until(|screen| screen["buttons"]["Choose(3)"].is_array());
    photograph(&window, "promotion");
    window.click("Choose(1)");
    window.until(|screen| screen["position"].as_str().unwrap().starts_with("R3k3"));
    photograph(&window, "chess");
    window.keys("y K e 7 Return");
    window.until(|screen| screen["played"] == 2 && screen["is_busy"] == false);
    let shuffle = [("e1", "g1"), ("e7", "d6")].into_iter();
    let cycle = [("a8", "b8"), ("d6", "d7"), ("b8", "a8"), ("d7", "d6")];
    for (index, (from, to)) in shuffle.chain(cycle).chain(cycle).enumerate() {
        window.drag(from, to);
        window.until(|screen| screen["played"] == 3 + index && screen["is_busy"] == false);
    }
    window.until(|screen| screen["outcome"] == "draw");
    photograph(&window, "repetition");
    window.keys("s Return");
    window.until(|screen| crate::says(screen, "Saved"));
    assert!(desk.read("saves/chess/game-1.pgn").contains("30. bxa8=R+ Ke7 31. O-O Kd6"));
    let saved = desk.run(&["replay", "saves/chess/game-1.pgn", "--json"]).json();
    assert_eq!((&saved["plies"], &saved["result"]), (&12.into(), &"1/2-1/2".into()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_skill_is_aimed_used_and_changed_by_the_script() {
    let desk = Desk::with_script("nations", model("nations"));
    let position = "r1b1kb1r/ppp2ppp/2n2n2/4p3/2B1P3/5N2/PPP2PPP/RNB1K2R w KQkq - 0 8 ice,stone 10,9 -";
    let mut window = Window::open(&desk, &["play", "nations", "--position", position]);
    window.until(|screen| screen["progress"] == "Done");
    window.click("white special");
    window.point_at("f7");
    photograph(&window, "aiming");
    window.click("f7");
    window.until(|screen| screen["position"].as_str().unwrap().ends_with("1,9 ice:e6,e7,e8,f6,f7,f8,g6,g7,g8"));
    window.drag("f6", "e4");
    window.until(|screen| crate::says(screen, "frozen"));
    photograph(&window, "nations");
    desk.save("rules/nations.rhai", edited(&model("nations"), "special: 9", "special: 2"));
    window.until(|screen| screen["loads"] == 2 && screen["progress"] == "Done");
    window.drag("black special", "c4");
    window.until(|screen| screen["position"].as_str().unwrap().contains("1,7 wall:b3"));
    photograph(&window, "walls");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_recorded_game_is_chosen_viewed_and_played_on() {
    let desk = Desk::new();
    let second = "[Event \"Opening practice\"][White \"Team A\"][Black \"Team B\"][Date \"2026.03.14\"][Round \"2\"]
        1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 {White gives up the bishop to double the pawns.} (4. Ba4 Nf6) dxc6 1/2-1/2";
    desk.save("games.pgn", format!("[Event \"First\"] 1. d4 *\n{second}"));
    let mut window = Window::open(&desk, &["replay", "games.pgn", "--window"]);
    window.keys("t e a m");
    window.until(|screen| screen["games"] == "1 of 2");
    photograph(&window, "games");
    window.keys("Return End Left");
    window.until(|screen| screen["place"] == "4. Bxc6");
    photograph(&window, "viewer");
    window.keys("Down Right p");
    window.until(|screen| screen["played"] == 8 && screen["is_busy"] == false);
    window.drag("e1", "g1");
    window.until(|screen| screen["played"] == 9);
    window.keys("Escape Up");
    window.until(|screen| screen["place"] == "4. Bxc6");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_long_checklist_makes_way_for_the_console() {
    let desk = Desk::new();
    desk.run(&["init", "."]);
    desk.run(&["reset", "chess-7"]);
    let mut window = Window::open(&desk, &[]);
    let listed = |screen: &serde_json::Value| {
        screen["buttons"].as_object().unwrap().keys().filter(|name| name.starts_with("Rule")).count()
    };
    assert_eq!(listed(&window.until(|screen| screen["progress"] == "Done")), 20);
    desk.save("rules/chess.rhai", desk.read("rules/chess.rhai") + "print(\"Hello\");");
    assert_eq!(listed(&window.until(|screen| screen["console"][0] == "Hello" && screen["checks"] == 2)), 2);
    photograph(&window, "chess-console");
}
