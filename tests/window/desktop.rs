//! The window on a real desktop: its keyboard, its clipboard and its scale.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, CreateWindowAux, PropMode, WindowClass};
use x11rb::wrapper::ConnectionExt as _;

use crate::says;
use crate::support::window::{Display, Window};
use crate::support::{Desk, edited, model};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn dead_keys_put_accents_on_letters() {
    let desk = Desk::new();
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.display.run("setxkbmap", &["br"]);
    window.keys("s");
    window.keys("J o dead_tilde a o dead_acute e dead_circumflex o Return");
    window.until(|screen| says(screen, "Joãoéô"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_copied_position_says_that_it_is_text_and_can_be_pasted_back() {
    let desk = Desk::new();
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.drag("g3", "g4");
    let copied = window.until(|screen| screen["played"] == 1)["position"].clone();
    window.keys("ctrl+c");
    window.until(|screen| says(screen, copied.as_str().unwrap()));

    // GNOME's programs first ask which kinds of data there are.
    let (x11, _) = x11rb::connect(Some(&window.display.name)).unwrap();
    let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (asker, root, answer) = (x11.generate_id().unwrap(), x11.setup().roots[0].root, atom("ANSWER"));
    x11.create_window(0, asker, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new()).unwrap();
    x11.convert_selection(asker, atom("CLIPBOARD"), atom("TARGETS"), answer, x11rb::CURRENT_TIME).unwrap();
    x11.flush().unwrap();
    while !matches!(x11.wait_for_event().unwrap(), Event::SelectionNotify(_)) {}
    let kinds = x11.get_property(false, asker, answer, AtomEnum::ANY, 0, 64).unwrap().reply().unwrap();
    assert!(kinds.value32().unwrap().any(|kind| kind == atom("UTF8_STRING")));

    window.keys("n ctrl+v");
    window.until(|screen| screen["played"] == 0 && screen["position"] == copied);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_grows_with_the_desktops_scale_as_far_as_the_screen_allows() {
    // The screen is 1080 high, and a scene 600.
    for (dots_an_inch, height) in [(120, 680.0 * 1.25), (192, 1080.0 * 0.9)] {
        let (desk, display) = (Desk::new(), Display::start());
        let (x11, _) = x11rb::connect(Some(&display.name)).unwrap();
        let (root, setting) = (x11.setup().roots[0].root, format!("Xft.dpi:\t{dots_an_inch}\n"));
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        x11.change_property8(PropMode::REPLACE, root, name, kind, setting.as_bytes()).unwrap().check().unwrap();
        let mut window = Window::open_on(display, &desk, &["play", "jungle"]);
        window.until_entry(|entry| (entry["scale"].as_f64().unwrap() - height / 600.0).abs() < 0.01);
        window.drag("g3", "g4");
        window.until(|screen| screen["played"] == 1);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_faulty_line_is_shown_until_the_next_save() {
    let wrong = edited(&model("jungle"), "strength >= victim", "strength > victim");
    let line = wrong.lines().position(|line| line.contains("strength > victim")).unwrap() + 1;
    let desk = Desk::with_script("jungle", wrong);
    let mut window = Window::open(&desk, &["play", "jungle"]);
    window.until(|screen| screen["suspects"][0] == line);
    window.keys("t");
    window.until(|screen| says(screen, &format!("Go to line {line}.")));
    desk.save("rules/jungle.rhai", model("jungle"));
    window.until(|screen| screen["report"]["passed"] == true && screen["suspects"] == serde_json::json!([]));
}
