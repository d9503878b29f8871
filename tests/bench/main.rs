//! The figures in the book: `cargo bench`, or `cargo bench -- WORD` for the rows with that word.
//!
//! It needs Linux with Xvfb, xdotool, GNU time, Python, pgn-extract and rustlings.

#[path = "../support/mod.rs"]
mod support;

mod chess;
mod grading;
mod help;
mod network;
mod packs;
mod peers;
mod suspects;
mod tournament;

use std::time::{Duration, Instant};

use support::window::Window;
use support::{Desk, edited, model};

const RUNS: usize = 11;

/// Bodies of `legal_moves` that the sandbox must stop.
const RUNAWAYS: [(&str, &str); 10] = [
    ("endless loop", "loop { }"),
    ("loop in a sort", "let a = [2, 1]; a.sort(|x, y| { loop { } });"),
    ("recursion", "legal_moves(state);"),
    ("growing array", "let a = []; loop { a.push(1); }"),
    ("doubling string", "let s = \"x\"; loop { s += s; }"),
    ("growing map", "let m = #{}; let i = 0; loop { m[`${i}`] = i; i += 1; }"),
    ("a = [a]", "let a = []; loop { a = [a]; }"),
    ("one huge pad", "let a = []; a.pad(1000000000, 0);"),
    ("print flood", "loop { print(state); }"),
    ("uncounted work", "let a = blob(20000000); loop { a.reverse(); }"),
];

fn row(name: &str, measure: impl FnOnce() -> String) {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if words.iter().all(|word| name.contains(word)) {
        println!("{name:<44} {}", measure());
    }
}

/// Of a process and its children together.
fn resident_megabytes(process: u32) -> f64 {
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String = threads.map(|thread| read(thread.path().join("children"))).collect();
    let pages =
        read(format!("/proc/{process}/statm").into()).split(' ').nth(1).map_or(0.0, |pages| pages.parse().unwrap());
    pages / 256.0 + children.split_whitespace().map(|child| resident_megabytes(child.parse().unwrap())).sum::<f64>()
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn sorted(run: impl FnMut(usize) -> Duration) -> Vec<Duration> {
    let mut times: Vec<Duration> = (0..RUNS).map(run).collect();
    times.sort();
    times
}

fn summary(run: impl FnMut(usize) -> Duration) -> String {
    let times = sorted(run);
    format!("median {} ms, worst {} ms", times[RUNS / 2].as_millis(), times[RUNS - 1].as_millis())
}

fn side_by_side(mut ours: impl FnMut(), mut theirs: impl FnMut()) -> String {
    taking_turns(|_| timed(&mut ours), |_| timed(&mut theirs))
}

/// A noisy machine then slows both alike.
fn taking_turns(mut ours: impl FnMut(usize) -> Duration, mut theirs: impl FnMut(usize) -> Duration) -> String {
    let mut others = Vec::new();
    let times = sorted(|run| {
        others.push(theirs(run));
        ours(run)
    });
    others.sort();
    format!("median {} ms against {} ms", times[RUNS / 2].as_millis(), others[RUNS / 2].as_millis())
}

/// Times each save until the window has drawn a frame with one more of the journal's `counter`.
fn after_save(game: &str, counter: &str) -> impl FnMut(usize) -> Duration {
    after_save_at(Desk::with_script(game, model(game)), game, counter)
}

fn after_save_at(desk: Desk, game: &str, counter: &str) -> impl FnMut(usize) -> Duration {
    let mut window = Window::open(&desk, &["play", game]);
    let settle = |window: &mut Window, loads: usize| {
        window.until(|screen| screen["loads"] == loads && screen["checks"] == loads && screen["progress"] == "Done");
    };
    settle(&mut window, 1);
    move |run| {
        std::thread::sleep(Duration::from_millis(137));
        let time = timed(|| {
            desk.save(&format!("rules/{game}.rhai"), format!("{}// {run}\n", model(game)));
            window.until(|screen| screen[counter] == run + 2);
        });
        settle(&mut window, run + 2);
        time
    }
}

fn idle(game: &str) -> String {
    let desk = Desk::with_script(game, model(game));
    let mut window = Window::open(&desk, &["play", game]);
    window.until(|screen| screen["progress"] == "Done");
    // User and system time, in hundredths of a second.
    let ticks = |process: &String| -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
        stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    std::thread::sleep(Duration::from_secs(1));
    let processes: Vec<String> = window.workers().into_iter().chain([window.process.id().to_string()]).collect();
    let before: u64 = processes.iter().map(ticks).sum();
    std::thread::sleep(Duration::from_secs(10));
    format!("{:.1}% of a core", (processes.iter().map(ticks).sum::<u64>() - before) as f64 / 10.0)
}

/// Frames a second while tokens move, as a move is undone and redone.
fn animation(game: &str) -> String {
    let desk = Desk::new();
    let start = desk.run(&["moves", game, "--json"]).json();
    desk.save("moves.txt", start["moves"].as_object().unwrap().keys().next().unwrap());
    let mut window = Window::open(&desk, &["play", game, "--load", "moves.txt"]);
    for round in 0..20 {
        window.keys(["Home", "End"][round % 2]);
        window.until(|screen| screen["is_busy"] == false && (screen["played"] == 0) == (round % 2 == 0));
    }
    format!("{:.0} frames a second", window.frame_rate())
}

fn perft(arguments: &[&str]) -> String {
    let desk = Desk::with_script(arguments[1], model(arguments[1]));
    let mut leaves = 0.0;
    let times = sorted(|_| timed(|| leaves = desk.run(arguments).stdout.trim().parse().unwrap()));
    format!("{:.2} million leaves a second", leaves / times[RUNS / 2].as_secs_f64() / 1e6)
}

fn runaway(body: &str) -> String {
    let desk =
        Desk::with_script("jungle", edited(&model("jungle"), "let moves = [];", &format!("{body} let moves = [];")));
    let mut command = std::process::Command::new("time");
    command.args([
        "-q",
        "-f",
        "%e s, largest process %M KB",
        env!("CARGO_BIN_EXE_rulelab"),
        "check",
        "jungle",
        "--no-suspects",
    ]);
    String::from_utf8(command.current_dir(desk.path("")).output().unwrap().stderr).unwrap().trim().into()
}

/// This build against the one that `RULELAB` names.
fn against(other: &str, game: &str) {
    let desk = || Desk::with_script(game, model(game));
    row(&format!("other build: {game}, whole check"), || {
        let (ours, theirs) = (desk(), desk().using(other));
        side_by_side(|| drop(ours.succeed(&["check", game])), || drop(theirs.succeed(&["check", game])))
    });
    row(&format!("other build: {game}, save to first verdict"), || {
        taking_turns(after_save(game, "checks"), after_save_at(desk().using(other), game, "checks"))
    });
}

fn all_cores_against_one(game: &str) -> String {
    let desk = Desk::with_script(game, model(game));
    let pinned = ["--cpu-list", "0", env!("CARGO_BIN_EXE_rulelab"), "check", game];
    side_by_side(
        || drop(desk.succeed(&["check", game])),
        || assert!(desk.command_of("taskset", &pinned).output().unwrap().status.success()),
    )
}

fn main() {
    if std::env::args().any(|word| word == peers::EMPTY_WINDOW) {
        return peers::be_empty_window();
    }
    for game in ["jungle", "ludo", "freecell", "chess", "nations"] {
        let desk = Desk::with_script(game, model(game));
        row(&format!("{game}: whole check"), || {
            summary(|_| timed(|| assert_eq!(desk.run(&["check", game]).status, 0)))
        });
        row(&format!("{game}: save to new rules"), || summary(after_save(game, "loads")));
        row(&format!("{game}: save to first verdict"), || summary(after_save(game, "checks")));
        row(&format!("{game}: all cores, one core"), || all_cores_against_one(game));
        if let Ok(other) = std::env::var("RULELAB") {
            against(&other, game);
        }
        row(&format!("{game}: idle window"), || idle(game));
        row(&format!("{game}: animation"), || animation(game));
    }
    row("jungle: perft 5, reference", || perft(&["perft", "jungle", "5"]));
    row("peers: scripted perft 4, CPython", peers::python);
    row("peers: save to first verdict, rustlings", peers::rustlings);
    row("peers: first frame of the menu, empty window", || peers::first_frame(&[]));
    row("peers: first frame of a game, empty window", || peers::first_frame(&["play", "jungle"]));
    row("peers: perft 6 of the start, cozy-chess", || {
        chess::perft("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6)
    });
    row("peers: perft 5 of Kiwipete, cozy-chess", || {
        chess::perft("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5)
    });
    row("peers: replay of 20,000 games, pgn-extract", chess::replay);
    for name in ["marsh", "reversi", "swimmers", "havens", "narrow-cells", "hill", "glacier"] {
        row(&format!("packs: first verify of {name}"), || packs::first_verify(name));
    }
    for (name, variant) in [
        ("marsh", "reach = 1, mud = disarms, stuck = loses"),
        ("reversi", ""),
        ("swimmers", "swimmer = dog, blockers = all, current = backwards"),
    ] {
        row(&format!("packs: check of {name}, of Jungle"), || packs::check(name, variant));
    }
    for name in ["marsh", "swimmers"] {
        row(&format!("packs: 200 students of {name}, of Jungle"), || packs::class(name, 200));
    }
    row("window: 1,000 saves", peers::thousand_saves);
    row("serve: 200 games, 20 moves a second each", || network::many_games(Duration::from_millis(50)));
    row("serve: 200 games, flat out", || network::many_games(Duration::ZERO));
    row("serve: 10,000 short games", network::short_games);
    row("suspects: Jungle's search", || suspects::search("jungle"));
    row("suspects: 200 students, half wrong", || suspects::class(200));
    row("grade: 200 students", || grading::class(200));
    row("grade: 2,000 students", || grading::class(2000));
    for (name, body) in RUNAWAYS {
        row(&format!("sandbox: {name}"), || runaway(body));
    }
    for (bound, filler) in help::FILLERS {
        row(&format!("stepper: full of {bound}"), || help::stepper(filler));
    }
    row("editor: completion", help::completion);
    for (name, thought) in tournament::BOTS {
        row(&format!("tournament: 40 {name} bots"), || tournament::class(40, thought));
    }
    row("tournament: 200 quick bots", || tournament::class(200, ""));
}
