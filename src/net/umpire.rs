//! The rules that a server plays one game by: the reference, or a script that reloads at each save.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;

use crate::course::watch::Watch;
use crate::game::{ErrorKind, Follow, House, Reference, Rules, ScriptError, Survey};
use crate::sandbox::{Script, Scripted, Source};
use crate::text::{Invalid, Phrase, harmless, shown, tr};

/// For whoever runs the server.
pub enum News {
    /// What came of a save.
    Saved(String),
    /// The script in force stopped on some position.
    Stumbled(String),
}

enum Job<G: Scripted> {
    Load(Result<Source, Invalid>),
    Survey(G::Position, Option<Vec<G::Move>>, Sender<Survey<G>>),
}

pub struct Umpire<G: Scripted> {
    pub game: G,
    pub house: House,
    script: Option<Arc<Sender<Job<G>>>>,
}

impl<G: Scripted> Umpire<G> {
    /// Fails if the script cannot be used as it is now. Later, the last good save stays in force.
    pub fn new(house: House, script: Option<PathBuf>, news: Sender<News>) -> Result<Self, Invalid> {
        let game = G::new(&house);
        let Some(path) = script else { return Ok(Self { game, house, script: None }) };
        let ((jobs, inbox), (verdict, first)) = (channel(), channel());
        let (jobs, name) = (Arc::new(jobs), shown(&path));
        watch(path, Arc::downgrade(&jobs));
        thread::spawn(move || {
            let explain = |error: &ScriptError| {
                let why = error
                    .line
                    .map_or(error.message.to_string(), |line| tr!("at-line", line = line, why = error.message));
                harmless(&tr!("load-failed", path = name, why = why))
            };
            let mut rules: Option<Script<G>> = None;
            for job in inbox {
                match (job, &mut rules) {
                    (Job::Load(source), None) => {
                        let loaded = Script::load_saved(&source).map(|script| rules = Some(script));
                        let _ = verdict.send(loaded.map_err(|error| Invalid::plain(explain(&error))));
                    }
                    (Job::Load(source), Some(rules)) => {
                        let _ =
                            news.send(News::Saved(match Script::load_saved(&source).map(|script| *rules = script) {
                                Ok(()) => tr!("serve-reloaded", path = name),
                                Err(error) => format!("{} {}", explain(&error), tr!("fault-last-good")),
                            }));
                    }
                    (Job::Survey(position, only, reply), Some(rules)) => {
                        let survey = rules.survey(&position, only.as_deref().map_or(Follow::All, Follow::Only));
                        survey.errors().take(1).for_each(|error| _ = news.send(News::Stumbled(explain(error))));
                        let _ = reply.send(survey);
                    }
                    (Job::Survey(..), None) => {}
                }
            }
        });
        first.recv().unwrap_or(Ok(())).map(|()| Self { game, house, script: Some(jobs) })
    }

    pub fn has_script(&self) -> bool {
        self.script.is_some()
    }

    /// Follows these moves, or all.
    pub fn survey(&self, position: &G::Position, only: Option<&[G::Move]>) -> Survey<G> {
        let Some(jobs) = &self.script else {
            return Reference(self.game.clone()).survey(position, only.map_or(Follow::All, Follow::Only));
        };
        let (reply, answer) = channel();
        let _ = jobs.send(Job::Survey(position.clone(), only.map(<[_]>::to_vec), reply));
        answer
            .recv()
            .unwrap_or_else(|error| Survey::failed(ScriptError::new(ErrorKind::Host, Phrase::Plain(error.to_string()))))
    }
}

/// Ends when the umpire does.
fn watch<G: Scripted>(path: PathBuf, jobs: Weak<Sender<Job<G>>>) {
    thread::spawn(move || {
        let mut watch = Watch::script(path);
        while jobs.strong_count() > 0 {
            if let Some((source, jobs)) = watch.poll().zip(jobs.upgrade()) {
                let _ = jobs.send(Job::Load(source));
            }
        }
    });
}
