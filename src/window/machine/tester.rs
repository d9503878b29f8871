//! The thread that runs a student's tests at each save of them, or of the script.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use super::post::Post;
use crate::course::watch;
use crate::games::{AnyGame, practice};
use crate::play::referee::News;
use crate::play::test_run::{TestRun, run_tests};
use crate::process::OneCore;
use crate::sandbox::Source;

pub enum Saved {
    Script(Source),
    Tests(Option<Source>),
}

/// It ends once `owner` and the returned sender have gone.
pub fn start(
    game: &AnyGame,
    path: PathBuf,
    post: &Arc<Post<News>>,
    owner: &Arc<impl Send + Sync + 'static>,
) -> Sender<Saved> {
    let ((sender, inbox), post) = (channel(), Arc::clone(post));
    let of_tests = sender.clone();
    watch::follow(path, owner, move |_, saved| drop(of_tests.send(Saved::Tests(saved.ok()))));
    // In a lesson on testing the table's script is the tests themselves.
    let (has_rules, game) = (game.practice().is_none(), practice::played_game(game).unwrap_or_else(|_| game.clone()));
    std::thread::spawn(move || {
        let (mut script, mut tests, mut last) = (None, None, None);
        while let Ok(first) = inbox.recv() {
            for saved in [first].into_iter().chain(inbox.try_iter()) {
                match saved {
                    Saved::Script(source) => script = Some(source).filter(|_| has_rules),
                    Saved::Tests(source) => tests = source,
                }
            }
            let tell = |run: &TestRun| post.send(News::Tested(Some(run.clone())));
            match &tests {
                Some(tests) => last = Some(run_tests((&game, &OneCore), (tests, script.as_ref()), last, &tell)),
                None => post.send(News::Tested(None)),
            }
        }
    });
    sender
}
