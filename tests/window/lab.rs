//! The window in a lab. `packaging/web/tests/lab.test.ts` tries the lab itself, in a browser.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::window::Window;
use crate::support::{Desk, right, wrong};
use crate::{is_checked, photograph, says};

struct RunningLab(Child);

impl Drop for RunningLab {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// With its address.
fn start(instructor: &Desk, address: &str) -> (RunningLab, String) {
    let mut command = instructor.command(&["lab", "--out", "work", "--assignment", "task.toml", "--bind", address]);
    let mut lab = RunningLab(command.stdout(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(lab.0.stdout.take().unwrap()).lines().next().expect("run packaging/site.sh first");
    (lab, line.unwrap().split('/').nth(2).unwrap().into())
}

fn receives(instructor: &Desk, file: &str, is_wanted: impl Fn(&[u8]) -> bool) {
    for _ in 0..600 {
        if std::fs::read(instructor.path(&format!("work/ana-lima-1/{file}"))).is_ok_and(|kept| is_wanted(&kept)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("the lab never got {file}");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and packaging/site.sh"]
fn the_window_hands_in_each_save_asks_for_help_and_catches_up() {
    let (instructor, desk, other_desk) = (Desk::new(), Desk::new(), Desk::new());
    instructor.save("task.toml", "game = \"jungle\"\nseed = 7");
    let (lab, address) = start(&instructor, "127.0.0.1:0");
    let mut window = Window::open(&desk, &["attend", &address, "Ana", "Lima"]);
    window.until(|screen| screen["lesson"] == "jungle-1");
    desk.save("rulelab-lab/rules/jungle.rhai", wrong());
    receives(&instructor, "rules/jungle.rhai", |kept| kept == wrong());
    window.until(|screen| is_checked(screen, &["jump-blocked"]));
    window.keys("exclam");
    window.until(|screen| says(screen, "want help"));
    photograph(&window, "lab");
    let record = |kept: &[u8]| serde_json::from_slice::<serde_json::Value>(kept).unwrap();
    receives(&instructor, ".lab/student.json", |kept| record(kept)["asked_for_help_at"].is_number());

    drop(lab);
    desk.save("rulelab-lab/rules/jungle.rhai", right());
    window.until(|screen| screen["news"].as_str().is_some_and(|news| news.contains("not reaching your instructor")));
    let _lab = start(&instructor, &address);
    receives(&instructor, "rules/jungle.rhai", |kept| kept == right());
    drop(window);

    assert!(other_desk.refuse(&["attend", &address, "Ana Lima"]).contains("taken"));
    let code = record(instructor.read("work/ana-lima-1/.lab/student.json").as_bytes())["code"].take();
    let mut window = Window::open(&other_desk, &["attend", &address, "Ana Lima", "--code", code.as_str().unwrap()]);
    window.until(|screen| screen["lesson"].is_string());
    assert_eq!(other_desk.read("rulelab-lab/rules/jungle.rhai").as_bytes(), right());
}
