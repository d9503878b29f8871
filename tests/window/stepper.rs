//! The stepper in the real window.

use crate::photograph;
use crate::support::window::Window;
use crate::support::{edited, on_lesson, read};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_stepper_leads_to_the_faulty_line_and_follows_the_save_that_mends_it() {
    let script = read("tests/scripts/mistakes/21-gt-for-ge.rhai");
    let desk = on_lesson("jungle-4", &script);
    let mut window = Window::open(&desk, &[]);
    window.until(|screen| screen["suspects"][0] == 18);
    window.keys("w z");
    window.until(|screen| screen["stepper"]["step"]["line"] == 40);
    window.keys("w w w");
    window.until(|screen| screen["stepper"]["step"]["line"] == 18 && screen["stepper"]["step"]["returns"] == "false");
    photograph(&window, "stepper");
    desk.save("rules/jungle.rhai", edited(&script, "] > POWER", "] >= POWER"));
    window.until(|screen| screen["stepper"]["step"]["line"] == 18 && screen["stepper"]["step"]["returns"] == "true");
    window.keys("Escape");
    window.until(|screen| screen["stepper"].is_null());
}
