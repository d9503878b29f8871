//! Exercises, tests and bots in the real window.

use crate::support::window::Window;
use crate::support::{Desk, edited, right, wrong};
use crate::{is_checked, photograph, says};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_first_lesson_shows_its_function_on_the_board_and_can_be_skipped() {
    let desk = Desk::new();
    desk.succeed(&["init", "."]);
    let mut window = Window::open(&desk, &[]);
    window.until(|screen| screen["showing"]["number(a3)"] == "1" && is_checked(screen, &["number"]));
    window.keys("w z");
    window.until(|screen| screen["stepper"]["step"]["function"] == "number");
    window.keys("Escape Escape");
    desk.save("rules/basics.rhai", edited(&desk.read("rules/basics.rhai"), "    square.file", "    square.rank"));
    window.until(|screen| screen["showing"]["number(a3)"] == "3" && is_checked(screen, &[]));
    photograph(&window, "first-steps");
    window.click("Lesson(11)");
    window.until(|screen| screen["lesson"] == "jungle-1");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_counterexample_becomes_a_test_that_follows_each_save() {
    let desk = Desk::with_script("jungle", wrong());
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.until(|screen| is_checked(screen, &["jump-blocked"]));
    window.keys("w plus");
    window.until(|screen| screen["tests"]["statuses"][0] == "fail" && screen["tests"]["strength"].as_f64() > Some(0.0));
    window.click("Test(0)");
    window.until(|screen| says(screen, "wants it refused"));
    photograph(&window, "tests");
    desk.save("rules/jungle.rhai", right());
    window.until(|screen| screen["tests"]["statuses"][0] == "pass");

    window.keys("n p");
    window.drag("a3", "a4");
    window.keys("plus");
    window.until(|screen| screen["tests"]["statuses"][1] == "pass");
    assert!(desk.read("tests/jungle.rhai").contains("/E6/2W1P1R/"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_bot_that_fails_is_asked_again_when_it_is_saved() {
    let desk = Desk::new();
    desk.save("bots/jungle.rhai", "fn choose(state, moves) {\n moves[99]\n}");
    let mut window = Window::open(&desk, &["play", "jungle", "--bot"]);
    window.until(|screen| screen["loads"] == 1 && screen["is_busy"] == false);
    window.drag("a3", "a4");
    window.until(|screen| screen["fault"]["line"] == 2);
    desk.save("bots/jungle.rhai", "fn choose(state, moves) { print(moves.len()); \"g7g6\" }");
    window.until(|screen| screen["played"] == 2 && screen["fault"].is_null() && screen["console"][0] == "24");
    photograph(&window, "bot");
    window.keys("z");
    window.until(|screen| screen["stepper"]["step"]["function"] == "choose");
}
