//! rulelab beside CPython, rustlings and an empty macroquad window.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::window::{Display, Window};
use crate::support::{Desk, model, project_file};
use crate::{after_save, resident_megabytes, side_by_side, taking_turns, timed};

pub fn python() -> String {
    let desk = Desk::with_script("jungle", model("jungle"));
    let arguments = ["perft", "jungle", "4", "--script", "rules/jungle.rhai"];
    let count = desk.run(&arguments[..3]).stdout;
    // A version manager's `python3` is a shell script, which is slow to start.
    let itself = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    let itself = String::from_utf8(itself.stdout).unwrap();
    let python = || Command::new(&itself).arg(project_file("tests/bench/jungle.py")).arg("4").output().unwrap().stdout;
    side_by_side(|| assert_eq!(desk.run(&arguments).stdout, count), || assert_eq!(python(), count.as_bytes()))
}

/// For rustlings, from a save of its first exercise until the exercise's output is on the screen.
pub fn rustlings() -> String {
    let desk = Desk::new();
    if !Command::new("rustlings")
        .arg("init")
        .current_dir(desk.path(""))
        .stdin(Stdio::null())
        .output()
        .is_ok_and(|run| run.status.success())
    {
        return "needs rustlings on the PATH".into();
    }
    // It watches only in a terminal, which `script` gives it.
    let mut command = Command::new("script");
    command.args(["-qfc", "stty cols 100 rows 40; rustlings", "/dev/null"]).current_dir(desk.path("rustlings"));
    let mut watcher = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut bytes = BufReader::new(watcher.stdout.take().unwrap()).bytes().map(Result::unwrap);
    let mut until = |words: &str| {
        let mut seen = Vec::new();
        while !seen.ends_with(words.as_bytes()) {
            seen.push(bytes.next().unwrap());
        }
    };
    until("ENTER");
    std::io::Write::write_all(watcher.stdin.as_mut().unwrap(), b"\n").unwrap();
    until("Progress");
    let times = taking_turns(after_save("jungle", "checks"), |run| {
        std::thread::sleep(Duration::from_millis(700));
        timed(|| {
            let exercise = desk.path("rustlings/exercises/00_intro/intro1.rs");
            std::fs::write(exercise, format!("fn main() {{ println!(\"run {run}.\"); }}")).unwrap();
            until(&format!("run {run}."));
        })
    });
    // Killing `script` would leave rustlings spinning on a core for the rest of the benchmark.
    std::io::Write::write_all(watcher.stdin.as_mut().unwrap(), b"q").unwrap();
    watcher.wait().unwrap();
    times
}

/// The benchmark starts itself with this argument to be that window.
pub const EMPTY_WINDOW: &str = "--empty-window";

pub fn be_empty_window() {
    let conf = macroquad::miniquad::conf::Conf { window_width: 1160, window_height: 680, ..Default::default() };
    macroquad::Window::from_config(conf, async {
        macroquad::window::clear_background(macroquad::color::WHITE);
        println!("drawn");
        macroquad::window::next_frame().await;
    });
}

pub fn first_frame(arguments: &[&str]) -> String {
    let (desk, display) = (Desk::with_script("jungle", model("jungle")), Display::start());
    // Xvfb resets whenever its last client leaves.
    let mut keeper = desk.command(&[]).env("DISPLAY", &display.name).spawn().unwrap();
    let until_drawn = |command: &mut Command| {
        let mut window =
            command.env("DISPLAY", &display.name).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        assert!(BufReader::new(window.stdout.take().unwrap()).lines().next().is_some());
        window.kill().and(window.wait()).unwrap();
    };
    let times = side_by_side(
        || until_drawn(desk.command(arguments).arg("--journal")),
        || until_drawn(Command::new(std::env::current_exe().unwrap()).arg(EMPTY_WINDOW)),
    );
    keeper.kill().and(keeper.wait()).unwrap();
    times
}

/// Good saves, syntax errors and endless loops. Then the window is killed.
pub fn thousand_saves() -> String {
    let desk = Desk::with_script("jungle", model("jungle"));
    let mut window = Window::open(&desk, &["play", "jungle"]);
    let mut after_saves = |saves: std::ops::Range<usize>| {
        for save in saves {
            let flaw = if save % 20 == 7 { "loop {}" } else { ["", "let = ;"][save % 2] };
            desk.save("rules/jungle.rhai", format!("{}{flaw}\nprint({save});\n", model("jungle")));
            window.until(|screen| screen["fault"].is_null() == flaw.is_empty());
        }
        window.until(|screen| screen["progress"] == "Done");
        (resident_megabytes(window.process.id()), window.workers())
    };
    let ((early, _), (late, workers)) = (after_saves(0..101), after_saves(101..1001));
    drop(window);
    std::thread::sleep(Duration::from_millis(500));
    let is_alive =
        |worker: &&String| std::fs::read(format!("/proc/{worker}/cmdline")).is_ok_and(|line| !line.is_empty());
    let left = workers.iter().filter(is_alive).count();
    format!("{early:.0} MB after 100, {late:.0} MB after 1,000; {} workers, {left} after a kill", workers.len())
}
