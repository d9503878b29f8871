//! Which game a file is about, by its name or by the folder that it is in.

use std::path::{Path, PathBuf};

use lsp_types::Uri;

use crate::check::Marking;
use crate::course::{Study, Workspace, pack};
use crate::game::{Rule, RuleSet};
use crate::games::practice::{Activity, Practice};
use crate::games::{self, AnyGame};
use crate::sandbox::{Source, Vocabulary, tokens};
use crate::text::Invalid;

pub struct ScriptSubject {
    pub game: AnyGame,
    pub vocabulary: Vocabulary,
    /// It is named after its game, and nothing else.
    has_rules: bool,
    is_reference: bool,
    workspace: Option<Workspace>,
}

impl ScriptSubject {
    pub fn of(uri: &Uri) -> Self {
        let path = path_of(uri);
        let workspace = path.ancestors().filter(|folder| folder.is_absolute()).find_map(Workspace::at);
        // This also makes a handout's pack known by its name.
        let course = workspace.as_ref().and_then(|workspace| workspace.course().ok());
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let of_pack = path.parent().filter(|folder| pack::is_pack(folder)).and_then(|folder| pack::open(folder).ok());
        let of_practice = practice_of(&path, &name);
        let of_pack = of_pack.filter(|_| of_practice.is_none());
        let is_reference = of_pack.is_some() && path.ends_with(pack::REFERENCE);
        let (has_rules, named) =
            (games::named(&name).is_ok() || of_practice.is_some(), of_practice.or(of_pack).or_else(|| named_in(&name)));
        let of_lesson = || Some(Study::last_lesson(workspace.as_ref()?, course.as_ref()?).game.clone());
        let game = named.or_else(of_lesson).or_else(|| named_in(&path.parent()?.file_name()?.to_string_lossy()));
        let game = game.unwrap_or_else(games::first);
        Self { vocabulary: game.guest().vocabulary(), game, has_rules, is_reference, workspace }
    }

    /// Whether a save is checked. A few lines for `rulelab run` have no rules to get wrong.
    pub fn is_checked(&self, text: &str) -> bool {
        let defines = |name: &str| tokens(text).windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == name);
        let functions = self.vocabulary.functions;
        !self.is_reference
            && (self.has_rules || (!functions.is_empty() && functions.iter().all(|it| defines(it.name()))))
    }

    pub fn source(&self, text: &str) -> Source {
        match self.game.edition() {
            Some(edition) if self.is_reference => edition.as_reference(text),
            _ => Source::from_bytes(text.as_bytes()),
        }
    }

    /// What `rulelab check` would hold it to just now: the current lesson, an assignment, or the whole game.
    pub fn terms(&self) -> Result<(AnyGame, Marking), Invalid> {
        if let Some(workspace) = &self.workspace {
            let study = Study::open(workspace.clone())?;
            if study.lesson().game == self.game {
                return Ok(study.course.terms(study.lesson()));
            }
        }
        // How strong a bot or some tests are is no mistake of theirs.
        let is_open_ended = matches!(self.game.activity(), Some(Activity::Bot | Activity::Tests));
        Ok((self.game.clone(), if is_open_ended { Rule::FIRST.into() } else { RuleSet::ALL }.into()))
    }
}

/// `bots/jungle.rhai` is a script of `jungle-bot`, and so on.
fn practice_of(path: &Path, name: &str) -> Option<AnyGame> {
    let folder = path.parent()?.file_name()?.to_str()?;
    let game = match folder {
        "bots" => Practice::on(&games::named(name).ok()?, Activity::Bot),
        "tests" => Practice::on(&games::named(name).ok()?, Activity::Tests),
        _ => games::named(folder),
    };
    game.ok().filter(|game| game.practice().is_some() && path.ends_with(game.script_path()))
}

/// The game in a name such as `jungle`, `ana-jungle` or `Jungle (1)`.
fn named_in(name: &str) -> Option<AnyGame> {
    let words = name.split(|c: char| !c.is_alphabetic());
    [name].into_iter().chain(words).find_map(|word| games::named(word).ok())
}

fn path_of(uri: &Uri) -> PathBuf {
    let path = uri.path().as_estr().decode().into_string_lossy();
    match uri.authority().map(|authority| authority.as_str()) {
        // Windows writes `file://server/share/…` for a network home, and `file:///c%3A/…` for a drive.
        Some(server) if cfg!(windows) && !server.is_empty() => format!("//{server}{path}").into(),
        _ if cfg!(windows) => path.trim_start_matches('/').into(),
        _ => path.into_owned().into(),
    }
}
