//! Run the real binary, as its users do.

#![allow(dead_code, reason = "each test target uses its own part of this")]

pub mod editor;
pub mod mutants;
pub mod server;
pub mod window;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap().replace("\r\n", "\n")
}

/// Each game has a model answer.
pub fn games() -> Vec<String> {
    let paths = project_file("rules").read_dir().unwrap().flatten().map(|file| file.path());
    let scripts = paths.filter(|path| path.extension().is_some_and(|end| end == "rhai"));
    let mut games: Vec<String> = scripts.map(|path| path.file_stem().unwrap().to_str().unwrap().into()).collect();
    games.sort();
    games
}

pub fn model(game: &str) -> String {
    read(&format!("rules/{game}.rhai"))
}

/// A correct script for a shipped pack, in another style than its reference.
pub fn pack_answer(name: &str) -> String {
    read(&format!("tests/packs/{name}.rhai"))
}

/// `text` with the first `from` replaced, which must be there.
#[track_caller]
pub fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no `{from}` to replace");
    text.replacen(from, to, 1)
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A line of a sheet, by its columns' names.
pub type Row = BTreeMap<String, String>;

pub fn brief(rows: &[Row], columns: &[&str]) -> Vec<String> {
    rows.iter().map(|row| columns.iter().map(|column| &*row[*column]).collect::<Vec<_>>().join("|")).collect()
}

/// A Jungle script that passes.
pub fn right() -> Vec<u8> {
    model("jungle").into()
}

/// One that fails `jump-blocked` alone.
pub fn wrong() -> Vec<u8> {
    edited(&model("jungle"), "if has_rat(state, square) { return (); }", "").into()
}

/// Numbers that are the same on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    /// At most `count` of the items, in any order.
    pub fn draw<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        (0..count.min(items.len())).map(|_| items.swap_remove(self.below(items.len()))).collect()
    }
}

/// An empty folder to work in, and the program to run there.
pub struct Desk(TempDir, String);

impl Desk {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new().prefix("Área de Trabalho ").tempdir().unwrap(),
            env!("CARGO_BIN_EXE_rulelab").into(),
        )
    }

    pub fn with_script(game: &str, script: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.save(&format!("rules/{game}.rhai"), script);
        desk
    }

    /// Runs another build of rulelab from here on.
    pub fn using(self, program: &str) -> Self {
        Self(self.0, program.into())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves by renaming, as many editors do.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path.with_extension("swp"), contents).unwrap();
        std::fs::rename(path.with_extension("swp"), path).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_of(&self.1, arguments)
    }

    /// For another build of rulelab.
    pub fn command_of(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).args(arguments).env_remove("CLICOLOR_FORCE");
        // What rulelab remembers of a user stays in this folder.
        command.env("HOME", self.path("home")).env_remove("XDG_CONFIG_HOME");
        // All tests share the cases that have been found for a pack.
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        if !arguments.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.feed(arguments, "")
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
        output.stdout
    }

    /// Runs a command that must be refused, and returns why.
    #[track_caller]
    pub fn refuse(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status, 2, "{}", output.stdout);
        output.stderr
    }

    pub fn rows(&self, sheet: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path(sheet)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// These columns of `out/grades.csv`, a line for each student.
    pub fn grades(&self, columns: &[&str]) -> Vec<String> {
        brief(&self.rows("out/grades.csv"), columns)
    }

    /// With a copy of a shipped pack, and a correct script for it.
    pub fn with_pack(name: &str) -> Self {
        let desk = Self::with_script(name, pack_answer(name));
        desk.copy(&format!("packs/{name}"), name);
        desk
    }

    /// Copies a file or a folder of the project here.
    pub fn copy(&self, from: &str, to: &str) {
        let root = project_file(from);
        for file in walkdir::WalkDir::new(&root).into_iter().flatten().filter(|file| file.file_type().is_file()) {
            let inner = file.path().strip_prefix(&root).unwrap().to_string_lossy().into_owned();
            self.save(format!("{to}/{inner}").trim_end_matches('/'), std::fs::read(file.path()).unwrap());
        }
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Output {
        let mut command = self.command(arguments);
        command.env_remove("DISPLAY").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

/// The JSON report on a script, with no search for the faulty line.
pub fn check(game: &str, script: impl AsRef<[u8]>) -> Value {
    Desk::with_script(game, script).run(&["check", game, "--json", "--no-suspects"]).json()
}

/// The ids of a report's rules that have this status.
pub fn rules_with<'a>(report: &'a Value, status: &str) -> Vec<&'a str> {
    let rules = report["rules"].as_array().into_iter().flatten();
    rules.filter(|rule| rule["status"] == status).map(|rule| rule["id"].as_str().unwrap()).collect()
}

pub fn zip_of<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The JSON report on a script, as a student who is on this lesson gets it.
pub fn check_lesson(lesson: &str, script: &str) -> Value {
    on_lesson(lesson, script).run(&["check", "--json", "--no-suspects"]).json()
}

/// The workspace of a student who is on this lesson.
pub fn on_lesson(lesson: &str, script: &str) -> Desk {
    let desk = Desk::with_script(lesson.split('-').next().unwrap(), script);
    desk.save("rulelab.toml", "format = 1");
    desk.save(".rulelab/progress.toml", format!("lesson = \"{lesson}\""));
    desk
}
