//! Which of a student's files an assignment is about. A workspace has rules, exercises, tests and a bot side by side,
//! and three of them are called `jungle.rhai`.

use crate::course::Assignment;
use crate::games::practice::{self, Activity};
use crate::games::{self, AnyGame, answers};
use crate::sandbox::tokens;
use crate::text::unaccented;

/// The start of the name of a function that only one kind of script has.
const TELLTALES: [&str; 3] = ["legal_moves", "choose", "test_"];

pub struct Wanted {
    /// What the file is called, without its ending.
    pub stem: String,
    /// Where a workspace has it.
    folder: String,
    pub starter: String,
    /// Its own functions' names start with these.
    functions: Vec<String>,
}

fn functions(text: &str) -> Vec<String> {
    tokens(text).windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1].text.into()).collect()
}

impl Wanted {
    pub fn script(assignment: &Assignment) -> Self {
        let (game, starter) = (&assignment.game, assignment.starter.clone());
        let path = game.script_path();
        let (stem, folder) = (base_name(game).into(), path.iter().next().unwrap_or_default().to_string_lossy().into());
        let functions = match game.activity() {
            Some(Activity::Tests) => vec!["test_".into()],
            Some(Activity::Bot) => vec!["choose".into()],
            _ => functions(&starter),
        };
        Self { stem, folder, starter, functions }
    }

    pub fn tests(game: &AnyGame) -> Self {
        let (stem, starter) = (game.name().into(), practice::tests_starter());
        Self { stem, folder: "tests".into(), starter, functions: vec!["test_".into()] }
    }

    /// Whether a file's name has the words of this one, and not those of a longer name such as `jungle-steps`.
    pub fn is_named_in(&self, file: &str) -> bool {
        let is_longer = |other: &&str| other.len() > self.stem.len() && has_words(other, &self.stem);
        has_words(file, &self.stem)
            && !answers::set_names().into_iter().filter(is_longer).any(|other| has_words(file, other))
    }

    pub fn is_another_named_in(&self, file: &str) -> bool {
        let mut names = games::names(&games::all()).into_iter().chain(answers::set_names());
        !self.is_named_in(file) && names.any(|other| has_words(file, other))
    }

    /// Only its place tells it from the game's own rules.
    pub fn is_variant(&self) -> bool {
        self.folder.ends_with("-variant")
    }

    pub fn is_its_folder(&self, folder: &str) -> bool {
        folder == self.folder
    }

    /// Whether a workspace keeps another kind of script in this folder.
    pub fn is_another_folder(&self, folder: &str) -> bool {
        folder != self.folder && (["rules", "bots", "tests"].contains(&folder) || folder.ends_with("-variant"))
    }

    pub fn has_its_functions(&self, text: &str) -> bool {
        functions(text).iter().any(|name| self.functions.iter().any(|own| name.starts_with(own)))
    }

    pub fn has_only_others_functions(&self, text: &str) -> bool {
        let is_telltale = |name: &String| TELLTALES.iter().any(|start| name.starts_with(start));
        !self.has_its_functions(text) && functions(text).iter().any(is_telltale)
    }
}

/// What students call their files after: `jungle` for `jungle-bot`.
pub fn base_name(game: &AnyGame) -> &'static str {
    game.practice().filter(|it| it.activity != Activity::Functions).map_or(game.name(), |it| it.base.name())
}

/// The words and the numbers of a path: `jungle_v2.rhai` has `jungle`, `v`, `2` and `rhai`.
pub fn words(path: &str) -> Vec<String> {
    let letters: Vec<char> = unaccented(path).to_lowercase().chars().collect();
    let runs = letters
        .chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic() && one.is_numeric() == next.is_numeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn has_words(text: &str, name: &str) -> bool {
    let (text, name) = (words(text), words(name));
    !name.is_empty() && text.windows(name.len()).any(|run| run == name)
}
