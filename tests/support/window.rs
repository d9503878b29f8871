//! Drive a real window with xdotool, and follow it through its `--journal`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::Desk;

/// Only a broken run waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// An X server of its own, so that nothing is typed into anyone's desktop.
pub struct Display {
    server: Child,
    pub name: String,
}

impl Display {
    pub fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, name: format!(":{}", number.trim()) }
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.name).output().unwrap();
        assert!(output.status.success(), "{program} {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, it removes its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

pub struct Window {
    pub process: Child,
    journal: Receiver<Value>,
    last: Value,
    id: String,
    pub display: Display,
}

impl Window {
    pub fn open(desk: &Desk, arguments: &[&str]) -> Self {
        Self::open_on(Display::start(), desk, arguments)
    }

    pub fn open_on(display: Display, desk: &Desk, arguments: &[&str]) -> Self {
        let mut command = desk.command(arguments);
        let mut process = command
            .arg("--journal")
            .env("DISPLAY", &display.name)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, journal) = channel();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut window = Self { process, journal, last: Value::Null, id: String::new(), display };
        window.until(|screen| !screen.is_null());
        window.id = String::from_utf8(window.display.run("xdotool", &["search", "--sync", "--class", "rulelab"]))
            .unwrap()
            .trim()
            .into();
        window.display.run("xdotool", &["windowfocus", "--sync", &window.id]);
        window
    }

    /// Waits for the screen to be as wanted, and returns it.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.until_entry(|entry| is_wanted(&entry["screen"]))
    }

    /// The same for the journal's whole entry, which has the scale too.
    #[track_caller]
    pub fn until_entry(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while !is_wanted(&self.last) {
            match self.journal.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(entry) => self.last = entry,
                Err(why) => panic!("{why}; the screen is {}", self.last),
            }
        }
        self.last["screen"].clone()
    }

    #[track_caller]
    pub fn point_at(&mut self, name: &str) {
        let place = |screen: &Value| screen["spots"].get(name).or(screen["buttons"].get(name)).cloned();
        let place = place(&self.until(|screen| place(screen).is_some())).unwrap();
        let [x, y] = [0, 1].map(|axis| (place[axis].as_f64().unwrap() * self.scale()).round().to_string());
        self.display.run("xdotool", &["mousemove", "--window", &self.id, &x, &y]);
    }

    /// Clicks a spot of the board or a button, by its name in the journal.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.point_at(name);
        self.display.run("xdotool", &["mousedown", "1", "mouseup", "1"]);
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        self.point_at(from);
        self.display.run("xdotool", &["mousedown", "1"]);
        self.point_at(to);
        self.display.run("xdotool", &["mouseup", "1"]);
    }

    /// Presses keys, given by their X names and separated by spaces.
    pub fn keys(&self, keys: &str) {
        self.display.run("xdotool", &["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn write(&self, text: &str) {
        self.display.run("xdotool", &["type", "--delay", "40", text]);
    }

    /// How many of the screen's pixels make one of the scene's units.
    pub fn scale(&self) -> f64 {
        self.last["scale"].as_f64().unwrap()
    }

    /// Over all the animation so far.
    pub fn frame_rate(&self) -> f64 {
        self.last["animated"][0].as_f64().unwrap() / self.last["animated"][1].as_f64().unwrap()
    }

    /// The window's pixels, as a PNG.
    pub fn screenshot(&self) -> Vec<u8> {
        self.display.run("import", &["-window", &self.id, "-strip", "png:-"])
    }

    /// The processes that it has started and not yet waited for.
    pub fn workers(&self) -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let lists: Vec<String> =
            threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("children")).ok()).collect();
        lists.iter().flat_map(|list| list.split_whitespace()).map(String::from).collect()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
