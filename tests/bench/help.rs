//! The stepper at the bound of a recording, and completion in an editor.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::support::editor::Editor;
use crate::support::window::Window;
use crate::support::{Desk, edited, games, model};
use crate::{resident_megabytes, summary, timed};

/// Loops that fill a recording: by its steps, and by its bytes.
pub const FILLERS: [(&str, &str); 2] = [
    ("steps", "for i in 0..60000 {\n let odd = i % 2 == 1 && i > 5;\n }"),
    ("bytes", "let all = []; for i in 0..9000 {\n all = all_squares() + [i];\n }"),
];

/// It is recorded three times, so that an old recording and a new one are there at once.
pub fn stepper(filler: &str) -> String {
    let script = edited(&model("jungle"), "let moves = [];", &format!("let moves = [];\n{filler}"));
    let desk = Desk::with_script("jungle", &script);
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.until(|screen| screen["loads"] == 1);
    let (process, is_done) = (window.process.id(), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let peak = scope.spawn(|| {
            let mut peak = 0.0_f64;
            while !is_done.load(Relaxed) {
                peak = peak.max(resident_megabytes(process));
                std::thread::sleep(Duration::from_millis(10));
            }
            peak
        });
        let opening = timed(|| {
            window.keys("z");
            window.until(|screen| screen["stepper"]["steps"].is_number());
        });
        for lines in 1..=2 {
            desk.save("rules/jungle.rhai", "\n".repeat(lines) + &script);
            window.until(|screen| screen["stepper"]["step"]["line"] == 5 + lines);
        }
        let steps = window.until(|_| true)["stepper"]["steps"].as_u64().unwrap();
        let key = summary(|run| {
            timed(|| {
                window.keys(["End", "Home"][run % 2]);
                window.until(|screen| screen["stepper"]["index"] == [steps - 1, 0][run % 2]);
            })
        });
        is_done.store(true, Relaxed);
        format!("{steps} steps in {} ms, at most {:.0} MB; a key: {key}", opening.as_millis(), peak.join().unwrap())
    })
}

/// After each dot and bracket of the longest model answer, from the change that types it to the answer.
pub fn completion() -> String {
    let game = games().into_iter().max_by_key(|game| model(game).len()).unwrap();
    let script = model(&game);
    let mut editor = Editor::open(&Desk::with_script(&game, &script), &format!("rules/{game}.rhai"), &[]);
    editor.diagnostics(|_| true);
    let mut times = Vec::new();
    for (line, text) in script.lines().enumerate() {
        for (column, _) in text.match_indices(['.', '(']) {
            times.push(timed(|| {
                editor.change(&script);
                editor.ask("completion", [line, column + 1]);
            }));
        }
    }
    times.sort();
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1000.0);
    format!("{game}, {} places: median {median:.1} ms, worst {worst:.1} ms", times.len())
}
