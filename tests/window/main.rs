//! The real window, under Xvfb and driven by xdotool: `cargo test --test window -- --ignored`.
//!
//! With `RULELAB_SCREENSHOTS` set to a folder, each state is also saved there as a picture.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod chess;
mod desktop;
mod lab;
mod network;
mod packs;
mod practice;
mod stepper;

use std::time::Duration;

use serde_json::Value;
use support::window::Window;
use support::{Desk, edited, model, rules_with};

const SCRIPT: &str = "rules/jungle.rhai";

fn photograph(window: &Window, name: &str) {
    if let Some(folder) = std::env::var_os("RULELAB_SCREENSHOTS") {
        // Animations take less than this.
        std::thread::sleep(Duration::from_millis(900));
        std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), window.screenshot()).unwrap();
    }
}

fn is_checked(screen: &Value, failing: &[&str]) -> bool {
    screen["progress"] == "Done" && rules_with(&screen["report"], "fail") == failing
}

fn says(screen: &Value, words: &str) -> bool {
    screen["notice"].as_str().is_some_and(|notice| notice.contains(words))
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_saved_script_changes_the_rules_and_the_checklist() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.until(|screen| is_checked(screen, &[]));
    let at_start = window.screenshot();
    window.click("g3");
    window.click("g4");
    window.until(|screen| screen["played"] == 1);
    window.drag("c7", "c6");
    window.until(|screen| says(screen, "Only a rat can swim"));
    photograph(&window, "refused");
    window.drag("c7", "d7");
    let game = window.until(|screen| screen["played"] == 2)["position"].clone();
    assert_ne!(window.screenshot(), at_start);

    desk.save(SCRIPT, edited(&model("jungle"), "if has_rat(state, square) { return (); }", ""));
    assert_eq!(window.until(|screen| is_checked(screen, &["jump-blocked"]))["position"], game);
    window.click("g4");
    window.until(|screen| screen["suspects"].is_array());
    photograph(&window, "jungle");
    window.click("Rule(Rule(8))");
    let example = window.until(|screen| screen["position"] != game && screen["marks"].to_string().contains("Wrong"));
    let board = example["position"].as_str().unwrap().split(' ').next().unwrap();
    assert!((2..=3).contains(&board.matches(char::is_alphabetic).count()), "{board}");
    photograph(&window, "counterexample");
    window.keys("Escape");
    window.until(|screen| screen["position"] == game);

    let dogs_swim = edited(&model("jungle"), r#"piece.animal != "rat""#, r#"piece.animal != "wolf""#);
    desk.save(
        SCRIPT,
        edited(&dogs_swim, "    let moves = [];", "    let moves = [];\n    print(`Moves for ${state.turn}`);"),
    );
    let screen = window.until(|screen| is_checked(screen, &["water"]) && screen["marks"]["c3c4"] == "Wrong");
    assert_eq!((&screen["marks"]["g4f4"], screen["console"].as_array().unwrap().len()), (&"Missed".into(), 2));
    photograph(&window, "marks");
    window.drag("c3", "c4");
    window.until(|screen| screen["played"] == 3);
    desk.save(SCRIPT, model("jungle"));
    window.until(|screen| says(screen, "Move 3 (c3c4) is no longer allowed") && screen["played"] == 3);
    photograph(&window, "disallowed");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_broken_script_leaves_the_last_good_one_in_force() {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut window = Window::open(&desk, &["play", "jungle", "--lang", "pt-BR"]);
    window.until(|screen| screen["loads"] == 1);
    for (played, (fault, kind, from, to)) in
        [("let moves = []", "syntax", "g3", "g4"), ("loop { }", "limit", "g7", "g6")].into_iter().enumerate()
    {
        desk.save(SCRIPT, edited(&model("jungle"), "let moves = [];", fault));
        window.until(|screen| screen["fault"]["kind"] == kind && screen["fault"]["line"] == 5);
        window.drag(from, to);
        window.until(|screen| screen["played"] == played + 1);
        photograph(&window, &format!("error-{kind}"));
    }
    desk.save(SCRIPT, model("jungle"));
    window.until(|screen| screen["fault"].is_null() && screen["loads"] == 2);

    let workers = window.workers();
    assert!(!workers.is_empty());
    window.process.kill().unwrap();
    let is_running = |worker: &String| {
        std::fs::read_to_string(format!("/proc/{worker}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    let have_gone = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        !workers.iter().any(is_running)
    });
    assert!(have_gone);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_keyboard_alone_plays_saves_and_loads() {
    let desk = Desk::new();
    let mut window = Window::open(&desk, &["play", "jungle", "--seed", "1"]);
    window.keys("c Up Return Up Return");
    let game = window.until(|screen| screen["played"] == 2)["position"].clone();
    window.keys("ctrl+s");
    photograph(&window, "save");
    window.keys("Return n");
    window.until(|screen| screen["played"] == 0);
    assert!(desk.path("saves/jungle/game-1.toml").exists());
    window.keys("l Return");
    window.until(|screen| screen["position"] == game);
    window.keys("F1");
    window.until(|screen| screen["buttons"].as_object().unwrap().len() == 1);
    photograph(&window, "keys");
}

fn settled(window: &mut Window, played: u64) -> Value {
    window.until(|screen| screen["played"].as_u64() >= Some(played) && screen["is_busy"] == false)
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn ludo_is_chosen_in_the_menu_and_played_to_a_win() {
    let desk = Desk::with_script("ludo", model("ludo"));
    let mut window = Window::open(&desk, &[]);
    for button in ["Game(1)", "Number(4)", "Seat(Player(\"red\"), true)"] {
        window.click(button);
    }
    photograph(&window, "menu");
    window.click("Play");
    window.until(|screen| {
        is_checked(screen, &[]) && screen["position"].as_str().is_some_and(|position| position.contains("/y="))
    });
    window.keys("d");
    photograph(&window, "dice");
    window.click("Choose(14)");
    settled(&mut window, 1);
    window.click("green-yard-0");
    settled(&mut window, 2);
    window.click("die-0");
    settled(&mut window, 3);
    window.keys("ctrl+c p");
    window.drag("blue-yard-0", "ring-8");
    photograph(&window, "set-up");
    window.keys("Escape n ctrl+v");
    window.until(|screen| screen["played"] == 0 && screen["position"].as_str().unwrap().ends_with("entered"));

    let position = "g=20,53,56,56/r=-,-,12,40/b=-,3,30,56/y=-,-,-,8 g 2,3 free";
    let mut window = Window::open(&desk, &["play", "ludo", "--position", position]);
    window.until(|screen| is_checked(screen, &[]));
    window.point_at("ring-20");
    photograph(&window, "ludo");
    window.click("ring-20");
    assert!(settled(&mut window, 1)["position"].as_str().unwrap().contains("r=-,-,-,40"));

    let mut window = Window::open(&desk, &["play", "ludo", "--position", "g=53,56,56,56/b=-,-,-,- g 1,2 free"]);
    window.click("green-safe-3");
    window.until(|screen| screen["outcome"] == "green" && screen["is_busy"] == false);
    photograph(&window, "won");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn freecell_takes_drags_hints_and_a_theme() {
    let desk = Desk::with_script("freecell", model("freecell"));
    let mut window = Window::open(&desk, &["play", "freecell", "--deal", "1"]);
    window.until(|screen| is_checked(screen, &[]));
    window.drag("6.5", "a.0");
    window.keys("o");
    settled(&mut window, 1);
    window.click("6.4");
    window.click("b.0");
    settled(&mut window, 5);
    window.keys("i");
    window.until(|screen| says(screen, "This leads to a win"));
    photograph(&window, "freecell");

    let plain = window.screenshot();
    desk.save("rules/theme.toml", "[freecell]\ntable = \"bleu\"");
    window.until(|screen| screen["problem"].as_str().is_some_and(|problem| problem.contains("not a colour")));
    desk.save(
        "rules/king.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1z"/></svg>"#,
    );
    desk.save("rules/theme.toml", "[freecell]\ntable = \"navy\"\nking = \"king.svg\"");
    window.until(|screen| screen["problem"].is_null());
    photograph(&window, "theme");
    assert_ne!(window.screenshot(), plain);

    desk.save("rules/freecell.rhai", edited(&model("freecell"), " && column.name != to.name", ""));
    window.until(|screen| is_checked(screen, &["run-limit"]));
    window.keys("w");
    window.until(|screen| screen["shown"].as_str().is_some_and(|action| action.contains(':')) && screen["played"] == 0);
    photograph(&window, "run-limit");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_course_starts_from_the_menu_and_goes_on_to_the_next_lesson() {
    let desk = Desk::new();
    let mut window = Window::open(&desk, &[]);
    window.click("Course");
    window.until(|screen| screen["lesson"] == "basics-1");
    window.click("Lesson(11)");
    window.until(|screen| screen["lesson"] == "jungle-1" && is_checked(screen, &["turn"]));
    photograph(&window, "lesson");
    window.keys("i i");
    photograph(&window, "hints");
    window.keys("Escape");
    desk.save("home/rulelab-course/rules/jungle.rhai", model("jungle"));
    window.until(|screen| is_checked(screen, &[]));
    photograph(&window, "passed");
    window.click("NextLesson");
    window.until(|screen| screen["lesson"] == "jungle-2" && is_checked(screen, &[]));
    window.click("Lessons");
    window.click("Solution");
    photograph(&window, "solution");
    window.keys("Escape j");
    photograph(&window, "lessons");
    window.click("Reset");
    window.until(|screen| is_checked(screen, &["step"]) && says(screen, "backups"));

    let mut window = Window::open(&desk, &[]);
    window.click("Course");
    window.until(|screen| screen["lesson"] == "jungle-2");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_stack_shows_its_broken_link_and_plays_freecell() {
    let desk = Desk::new();
    desk.run(&["init", "."]);
    desk.run(&["lesson", "stack-3"]);
    desk.save(
        "rules/stack.rhai",
        edited(&model("stack"), "link(node, stack.header.next);", "node.next = stack.header.next;"),
    );
    let mut window = Window::open(&desk, &["--lang", "pt-BR"]);
    window.until(|screen| is_checked(screen, &["links"]));
    for (played, button) in (1..).zip(["init", "push", "push", "push", "peek"]) {
        window.click(button);
        settled(&mut window, played);
    }
    photograph(&window, "stack");
    window.click("deal");
    window.until(|screen| screen["played"].as_u64() > Some(12));
    photograph(&window, "stack-freecell");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_doctor_opens_a_window() {
    let (desk, display) = (Desk::new(), support::window::Display::start());
    let output = desk.command(&["doctor"]).env("DISPLAY", &display.name).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("A window opened"));
}
