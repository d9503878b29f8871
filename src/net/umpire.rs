//! The rules that a server plays one game by: the reference, or a script that reloads at each save.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::course::watch;
use crate::game::{AnyMove, AnyPosition, ErrorKind, Follow, ScriptError, Survey};
use crate::games::AnyGame;
use crate::play::LiveRules;
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, harmless, phrase, shown, tr};

/// For whoever runs the server.
pub enum ScriptNews {
    /// What came of a save.
    Saved(String),
    /// The script in force stopped on some position.
    Stumbled(String),
}

enum Errand {
    Load(Result<Source, Invalid>),
    Survey(AnyPosition, Option<Vec<AnyMove>>, Sender<Survey>),
}

pub struct Umpire {
    pub game: AnyGame,
    script: Option<Arc<Sender<Errand>>>,
}

impl Umpire {
    /// Fails if the script cannot be used as it is now. Later, the last good save stays in force.
    pub fn new(game: AnyGame, script: Option<PathBuf>, news: Sender<ScriptNews>) -> Result<Self, Invalid> {
        let Some(path) = script else { return Ok(Self { game, script: None }) };
        let ((errands, inbox), (verdict, first)) = (channel(), channel());
        let (errands, name, scripted) = (Arc::new(errands), shown(&path), game.clone());
        watch::follow(path, &errands, |errands, saved| _ = errands.send(Errand::Load(saved)));
        thread::spawn(move || {
            let mut rules = LiveRules::new(scripted, &OneCore, true);
            // Nothing is asked until the first save has loaded.
            if let Ok(Errand::Load(saved)) = inbox.recv() {
                let _ = verdict.send(rules.reload(&saved, None).map(drop).map_err(|error| explain(&name, &error)));
                work(rules, &inbox, &name, &news);
            }
        });
        first.recv().unwrap_or(Ok(())).map_err(Invalid::plain)?;
        Ok(Self { game, script: Some(errands) })
    }

    pub fn has_script(&self) -> bool {
        self.script.is_some()
    }

    /// Follows these moves, or all.
    pub fn survey(&self, position: &AnyPosition, only: Option<&[AnyMove]>) -> Survey {
        let Some(errands) = &self.script else {
            return self.game.reference().survey(position, only.map_or(Follow::All, Follow::Only));
        };
        let (reply, answer) = channel();
        let _ = errands.send(Errand::Survey(position.clone(), only.map(<[_]>::to_vec), reply));
        answer.recv().unwrap_or_else(|_| Survey::failed(ScriptError::new(ErrorKind::Host, phrase!("host-lost-worker"))))
    }
}

/// Ends when the umpire does. `name` is the script's.
fn work(mut rules: LiveRules, inbox: &Receiver<Errand>, name: &str, news: &Sender<ScriptNews>) {
    for errand in inbox {
        match errand {
            Errand::Load(saved) => {
                let text = match rules.reload(&saved, None) {
                    Ok(_) => tr!("serve-reloaded", path = name),
                    Err(error) => format!("{} {}", explain(name, &error), tr!("fault-last-good")),
                };
                let _ = news.send(ScriptNews::Saved(text));
            }
            Errand::Survey(position, only, reply) => {
                let Some(survey) = rules.survey(&position, only.as_deref().map_or(Follow::All, Follow::Only)) else {
                    continue;
                };
                if let Some(error) = survey.errors().next() {
                    let _ = news.send(ScriptNews::Stumbled(explain(name, error)));
                }
                let _ = reply.send(survey);
            }
        }
    }
}

fn explain(name: &str, error: &ScriptError) -> String {
    let why = error.located();
    harmless(&tr!("load-failed", path = name, why = why))
}
