//! The window in a lab. `packaging/web/tests/lab.test.ts` tries the lab itself, in a browser.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::window::Window;
use crate::support::{Desk, right, wrong};
use crate::{is_checked, photograph};

struct RunningLab(Child);

impl Drop for RunningLab {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// With its address.
fn start(instructor: &Desk, address: &str, flags: &[&str]) -> (RunningLab, String) {
    let mut command = instructor.command(&["lab", "--out", "work", "--assignment", "task.toml", "--bind", address]);
    let mut lab = RunningLab(command.args(flags).stdout(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(lab.0.stdout.take().unwrap()).lines().next().expect("run packaging/site.sh first");
    (lab, line.unwrap().split('/').nth(2).unwrap().into())
}

fn has_news(screen: &Value, words: &str) -> bool {
    screen["news"].as_str().is_some_and(|news| news.contains(words))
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
    let (lab, address) = start(&instructor, "127.0.0.1:0", &[]);
    let mut window = Window::open(&desk, &["attend", &address, "Ana", "Lima"]);
    window.until(|screen| screen["lesson"] == "jungle-1");
    desk.save("rulelab-lab/rules/jungle.rhai", wrong());
    receives(&instructor, "rules/jungle.rhai", |kept| kept == wrong());
    window.until(|screen| is_checked(screen, &["jump-blocked"]));
    window.keys("exclam");
    window.until(|screen| has_news(screen, "want help"));
    photograph(&window, "lab");
    let record = |kept: &[u8]| serde_json::from_slice::<Value>(kept).unwrap();
    receives(&instructor, ".lab/student.json", |kept| record(kept)["asked_for_help_at"].is_number());

    drop(lab);
    desk.save("rulelab-lab/rules/jungle.rhai", right());
    window.until(|screen| has_news(screen, "not reaching your instructor"));
    photograph(&window, "lab-lost");
    let _lab = start(&instructor, &address, &[]);
    receives(&instructor, "rules/jungle.rhai", |kept| kept == right());
    drop(window);

    assert!(other_desk.refuse(&["attend", &address, "Ana Lima"]).contains("taken"));
    let code = record(instructor.read("work/ana-lima-1/.lab/student.json").as_bytes())["code"].take();
    let mut window = Window::open(&other_desk, &["attend", &address, "Ana Lima", "--code", code.as_str().unwrap()]);
    window.until(|screen| screen["lesson"].is_string());
    assert_eq!(other_desk.read("rulelab-lab/rules/jungle.rhai").as_bytes(), right());
}

/// From the menu.
fn join(window: &mut Window, address: &str, name: &str) {
    window.click("Lab");
    window.until(|screen| screen["is_admitted"] == false);
    window.write(&format!("HTTP://{address}/\t{name}"));
    window.keys("Return");
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and packaging/site.sh"]
fn a_student_joins_from_the_menu_and_waits_for_a_timed_exercise() {
    let (instructor, desk) = (Desk::new(), Desk::new());
    instructor.save("task.toml", "game = \"jungle\"\nseed = 7");
    instructor.save("class.txt", "Ana Lima\nBia Reis\n");
    let (_lab, address) = start(&instructor, "127.0.0.1:0", &["--timed", "--roster", "class.txt"]);
    let has_problem = |screen: &Value, words: &str| screen["problem"].as_str().is_some_and(|why| why.contains(words));

    let mut window = Window::open(&desk, &[]);
    join(&mut window, &address, "ana");
    window.until(|screen| has_problem(screen, "not on the class list"));
    photograph(&window, "lab-door");
    window.write(" lima");
    window.keys("Return");
    let waiting = window.until(|screen| has_problem(screen, "has not begun"));
    assert!(waiting["name"] == "Ana Lima" && waiting["buttons"]["Begin"].is_null(), "{waiting}");
    photograph(&window, "lab-waiting");

    let key = serde_json::from_str::<Value>(&instructor.read("work/.lab/lab.json")).unwrap()["key"].take();
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let order = agent.post(format!("http://{address}/lab/class"));
    order.header("authorization", format!("Bearer {}", key.as_str().unwrap())).send(r#"{"order": "open"}"#).unwrap();
    let ready = window.until(|screen| screen["folder"].is_string());
    photograph(&window, "lab-ready");
    window.keys("Return");
    window.until(|screen| screen["lesson"] == "jungle-1");
    desk.save(&format!("{}/rules/jungle.rhai", ready["folder"].as_str().unwrap()), wrong());
    receives(&instructor, "rules/jungle.rhai", |kept| kept == wrong());
    drop(window);

    // The next person at this desk gets neither her course nor her name.
    let mut window = Window::open(&desk, &[]);
    assert!(!desk.path("home/.config/rulelab/workspace").exists());
    join(&mut window, &address, "Ana Lima");
    window.until(|screen| has_problem(screen, "taken"));
    window.write(&format!("\t{}", ready["code"].as_str().unwrap().to_uppercase()));
    window.keys("Return");
    window.until(|screen| screen["folder"] == ready["folder"]);
    window.click("Begin");
    window.until(|screen| is_checked(screen, &["jump-blocked"]));
}
