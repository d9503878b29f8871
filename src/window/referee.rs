//! The threads that talk to scripts, so that the window never waits for one.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::waker::Waker;
use crate::check::{Marking, Observer, Report, Suite, Trials};
use crate::course::Keeper;
use crate::course::watch::Watch;
use crate::game::bot::Advice;
use crate::game::{Follow, Random, Reference, Rules, ScriptError, Survey};
use crate::sandbox::{Script, Scripted, Source};
use crate::text::{Invalid, Phrase};

pub enum News<G: Trials> {
    /// A script is in force from now on.
    Loaded {
        source: Source,
        printed: Vec<Phrase>,
    },
    /// A saved script cannot be used.
    Broken {
        source: Option<Source>,
        error: ScriptError,
    },
    Surveyed(G::Position, Survey<G>),
    /// Where the moves that the window wanted tried lead.
    Probed(Vec<Option<G::Position>>),
    /// The rules in force no longer allow this move.
    Disallowed(Step<G>),
    CheckStarted,
    /// Without a report, the script did not load.
    Checked {
        report: Option<Report<G>>,
        is_final: bool,
    },
    Advised(G::Position, Advice<G>),
}

/// A move of a match, with the number of moves and the position before it.
pub struct Step<G: Trials> {
    pub index: usize,
    pub before: G::Position,
    pub action: G::Move,
}

enum Job<G: Trials> {
    Load(Result<Source, Invalid>),
    Survey(G::Position),
    Probe(Vec<(G::Position, G::Move)>),
    Verify(Vec<Step<G>>),
    Quit,
}

struct Post<G: Trials>(Sender<News<G>>, Waker);

impl<G: Trials> Post<G> {
    fn send(&self, news: News<G>) {
        if self.0.send(news).is_ok() {
            self.1.wake();
        }
    }
}

/// The window's end. Dropping it ends the threads, and with them the workers.
pub struct Referee<G: Trials> {
    game: G,
    jobs: Sender<Job<G>>,
    post: Arc<Post<G>>,
    pub news: Receiver<News<G>>,
    /// Counts saves, and the end of the session. A check is wanted until it next changes.
    saves: Arc<AtomicU64>,
}

impl<G: Trials + Scripted> Referee<G> {
    /// Without a script, the reference rules.
    pub fn start(game: G, script: Option<PathBuf>, marking: Marking, position: G::Position, waker: Waker) -> Self {
        let ((jobs, inbox), (sender, news)) = (channel(), channel());
        let referee =
            Self { game: game.clone(), jobs, post: Arc::new(Post(sender, waker)), news, saves: Arc::default() };
        let (post, uses_reference) = (Arc::clone(&referee.post), script.is_none());
        thread::spawn(move || {
            let rules = uses_reference.then(|| Box::new(Reference(game)) as _);
            RulesInForce { rules, position, unverified: Vec::new(), post }.work(&inbox);
        });
        if let Some(path) = script {
            referee.watch(path, marking);
        }
        referee
    }

    fn watch(&self, path: PathBuf, marking: Marking) {
        let keeper = Keeper::of(&path, G::NAME);
        let (checks, inbox) = channel();
        let (game, post, saves) = (self.game.clone(), Arc::clone(&self.post), Arc::clone(&self.saves));
        thread::spawn(move || {
            let suite = Suite::new(game, marking);
            for (save, source) in inbox {
                let kept = keeper.as_ref().zip(Result::as_ref(&source).ok());
                kept.inspect(|(keeper, source)| keeper.saved(source));
                if (Checker { post: &post, saves: &saves, save }).check(&suite, &source) {
                    kept.inspect(|(keeper, source)| keeper.passed(source));
                }
            }
        });
        let (jobs, saves) = (self.jobs.clone(), Arc::clone(&self.saves));
        thread::spawn(move || {
            let mut watch = Watch::script(path);
            while saves.load(Relaxed) < ENDED {
                let Some(source) = watch.poll() else { continue };
                let _ = jobs.send(Job::Load(source.clone()));
                let _ = checks.send((saves.fetch_add(1, Relaxed) + 1, source));
            }
        });
    }

    pub fn survey(&self, position: G::Position) {
        let _ = self.jobs.send(Job::Survey(position));
    }

    pub fn probe(&self, moves: Vec<(G::Position, G::Move)>) {
        let _ = self.jobs.send(Job::Probe(moves));
    }

    pub fn verify(&self, steps: Vec<Step<G>>) {
        let _ = self.jobs.send(Job::Verify(steps));
    }

    pub fn think(&self, position: G::Position, survey: Survey<G>, mut random: Random) {
        let (game, post) = (self.game.clone(), Arc::clone(&self.post));
        thread::spawn(move || {
            let advice = game.advise(&position, &survey, &mut random);
            post.send(News::Advised(position, advice));
        });
    }
}

/// Added to the count of saves when the session ends.
const ENDED: u64 = 1 << 62;

impl<G: Trials> Drop for Referee<G> {
    fn drop(&mut self) {
        self.saves.fetch_add(ENDED, Relaxed);
        let _ = self.jobs.send(Job::Quit);
    }
}

/// Holds the rules in force, and answers for them.
struct RulesInForce<G: Trials> {
    rules: Option<Box<dyn Rules<G>>>,
    /// The one on the board.
    position: G::Position,
    /// In reverse order.
    unverified: Vec<Step<G>>,
    post: Arc<Post<G>>,
}

impl<G: Trials + Scripted> RulesInForce<G> {
    fn work(mut self, inbox: &Receiver<Job<G>>) {
        loop {
            // Verifying old moves is for idle moments, and only the latest of each job matters.
            let first = if self.unverified.is_empty() { inbox.recv().ok() } else { None };
            let (mut saved, mut has_moved, mut probes) = (None, false, None);
            for job in first.into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::Load(source) => saved = Some(source),
                    Job::Survey(position) => (self.position, has_moved) = (position, true),
                    Job::Verify(steps) => self.unverified = steps.into_iter().rev().collect(),
                    Job::Probe(moves) => probes = Some(moves),
                    Job::Quit => return,
                }
            }
            let is_surveyed = saved.is_some_and(|source| self.reload(source));
            if let (Some(rules), true) = (&mut self.rules, has_moved && !is_surveyed) {
                self.post.send(News::Surveyed(self.position.clone(), rules.survey(&self.position, Follow::All)));
            }
            if let Some((rules, probes)) = self.rules.as_mut().zip(probes) {
                let follow = |(position, action)| {
                    rules.survey(&position, Follow::Only(&[action])).followed().next().map(|(_, next)| next.clone())
                };
                self.post.send(News::Probed(probes.into_iter().map(follow).collect()));
            }
            self.verify_one();
        }
    }

    /// Returns whether the script took over.
    fn reload(&mut self, source: Result<Source, Invalid>) -> bool {
        let tried = Script::<G>::load_saved(&source).and_then(|mut script| {
            let survey = script.survey(&self.position, Follow::All);
            // A script that fails here is still better than none.
            if self.rules.is_some()
                && let Some(error) = survey.errors().next()
            {
                return Err(error.clone());
            }
            Ok((script, survey))
        });
        match (tried, source) {
            (Ok((script, survey)), Ok(source)) => {
                self.post.send(News::Loaded { source, printed: script.printed().into() });
                self.post.send(News::Surveyed(self.position.clone(), survey));
                self.rules = Some(Box::new(script));
                return true;
            }
            (Err(error), source) => self.post.send(News::Broken { source: source.ok(), error }),
            (Ok(_), Err(_)) => unreachable!("a file that cannot be read cannot be loaded"),
        }
        false
    }

    fn verify_one(&mut self) {
        let (Some(step), Some(rules)) = (self.unverified.pop(), &mut self.rules) else { return };
        let survey = rules.survey(&step.before, Follow::Only(&[]));
        if survey.offer(step.action).is_none() {
            self.unverified.clear();
            self.post.send(News::Disallowed(step));
        }
    }
}

/// One check of one save.
struct Checker<'a, G: Trials> {
    post: &'a Post<G>,
    saves: &'a AtomicU64,
    save: u64,
}

impl<G: Trials + Scripted> Checker<'_, G> {
    /// Returns whether the script passed.
    fn check(&self, suite: &Suite<G>, source: &Result<Source, Invalid>) -> bool {
        if !self.is_waiting() {
            return false;
        }
        self.post.send(News::CheckStarted);
        let mut report = None;
        if let Ok(script) = Script::<G>::load_saved(source) {
            let mut script = script.for_check(suite);
            report = suite.run(&mut script, Some(self));
            if let Some(fault) = script.fault() {
                self.post.send(News::Broken { source: source.clone().ok(), error: fault.clone() });
                report = None;
            }
        }
        let has_passed = report.as_ref().is_some_and(Report::passed);
        if self.is_waiting() {
            self.post.send(News::Checked { report, is_final: true });
        }
        has_passed
    }
}

impl<G: Trials> Observer<G> for Checker<'_, G> {
    fn is_waiting(&self) -> bool {
        self.saves.load(Relaxed) == self.save
    }

    fn provisional(&self, report: Report<G>) {
        self.post.send(News::Checked { report: Some(report), is_final: false });
    }
}
