//! A pack in the window: for a student, in a handout, and for its author.

use crate::support::window::Window;
use crate::support::{Desk, edited, pack_answer};
use crate::{is_checked, photograph, says};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_grid_game_is_played_and_checked_and_reloads_when_its_author_saves() {
    let desk = Desk::with_pack("marsh");
    let mut window = Window::open(&desk, &["play", "marsh"]);
    window.until(|screen| is_checked(screen, &[]));
    window.drag("b2", "b3");
    window.until(|screen| says(screen, "`rock`"));
    photograph(&window, "marsh");
    window.drag("c2", "c3");
    let game = window.until(|screen| screen["played"] == 1)["position"].clone();

    desk.save("rules/marsh.rhai", edited(&pack_answer("marsh"), "if target.terrain == \"rock\" { return false; }", ""));
    window.until(|screen| is_checked(screen, &["rock"]));
    window.click("e5");
    window.until(|screen| screen["marks"].to_string().contains("Wrong"));
    photograph(&window, "marsh-wrong");

    let manifest = desk.read("marsh/game.toml");
    desk.save("marsh/game.toml", edited(&manifest, "terrain =", "terain ="));
    window.until(|screen| screen.to_string().contains("terain"));
    photograph(&window, "marsh-typo");
    desk.save("marsh/game.toml", manifest);
    desk.save("rules/marsh.rhai", pack_answer("marsh"));
    let reference = desk.read("marsh/reference.rhai");
    desk.save("marsh/reference.rhai", edited(&reference, "== \"disarms\"", "!= \"disarms\""));
    let has_failed_mud = |screen: &serde_json::Value| {
        screen["progress"] == "Done" && crate::rules_with(&screen["report"], "fail").contains(&"mud")
    };
    assert_eq!(window.until(has_failed_mud)["position"], game);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_computer_plays_a_pack_and_the_game_can_be_saved_and_opened() {
    let desk = Desk::new();
    desk.copy("packs/reversi", "reversi");
    let mut window = Window::open(&desk, &["play", "reversi", "--seed", "1"]);
    window.keys("c");
    window.until(|screen| screen["is_busy"] == false);
    window.click("d3");
    let game = window.until(|screen| screen["played"] == 2)["position"].clone();
    photograph(&window, "reversi");
    window.keys("ctrl+s Return n");
    window.until(|screen| screen["played"] == 0);
    drop(window);
    let mut window = Window::open(&desk, &["play", "reversi", "--load", "saves/reversi/game-1.toml"]);
    window.until(|screen| screen["position"] == game);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_handout_says_what_it_cannot_judge() {
    let desk = Desk::with_pack("reversi");
    desk.save("a.toml", "game = \"reversi\"");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    let student = Desk::new();
    for file in ["rulelab.toml", "assignment.toml", "reversi.pack"] {
        student.save(file, desk.read(&format!("handout/{file}")));
    }
    student.save("rules/reversi.rhai", pack_answer("reversi"));
    let mut window = Window::open(&student, &["play", "reversi", "--position", "8/8/8/2dDD3/3Dd3/3dD3/8/D7 b"]);
    window.until(|screen| is_checked(screen, &[]) && screen.to_string().contains("no answers for this position"));
    photograph(&window, "handout");
}
