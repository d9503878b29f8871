//! The threads behind a table: one watches the script, one is the referee, and one checks each save.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::post::Post;
use super::tester;
use crate::check::Marking;
use crate::course::{Keeper, pack, watch};
use crate::game::AnyPosition;
use crate::games::AnyGame;
use crate::play::LiveRules;
use crate::play::checking::CheckOfSave;
use crate::play::referee::{Job, News, Referee};
use crate::process::{AllCores, OneCore};
use crate::sandbox::Source;
use crate::screens::platform::Line;
use crate::text::Invalid;
use crate::window::waker::Waker;

/// Dropping it closes the inboxes, which ends the threads, and with them the workers.
pub struct Threads {
    game: AnyGame,
    inboxes: Arc<Inboxes>,
    post: Arc<Post<News>>,
    news: Receiver<News>,
}

/// A save, and its number.
type Save = (u64, Result<Source, Invalid>);

struct Inboxes {
    jobs: Sender<Job>,
    checks: Sender<Save>,
    /// How many there have been. A check is wanted until the next.
    saves: AtomicU64,
}

impl Threads {
    pub fn start(
        game: &AnyGame,
        (script, tests): (Option<&Path>, Option<PathBuf>),
        marking: &Marking,
        position: &AnyPosition,
        waker: &Waker,
    ) -> Self {
        let ((jobs, inbox), (checks, unchecked), (post, news)) = (channel(), channel(), Post::open(waker));
        let inboxes = Arc::new(Inboxes { jobs, checks, saves: AtomicU64::new(0) });
        let threads = Self { game: game.clone(), inboxes, post: Arc::new(post), news };
        threads.start_referee(inbox, script.is_some(), position.clone());
        pack::follow(game, &threads.post, |post, saved| post.send(News::Pack(saved)));
        if let Some(path) = script {
            let tester = tests.map(|tests| tester::start(game, tests, &threads.post, &threads.inboxes));
            threads.start_checker(unchecked, Keeper::of(path, game), marking.clone());
            watch::follow(path.into(), &threads.inboxes, move |inboxes, saved| {
                if let (Some(tester), Ok(source)) = (&tester, &saved) {
                    let _ = tester.send(tester::Saved::Script(source.clone()));
                }
                let _ = inboxes.jobs.send(Job::Load(saved.clone()));
                let _ = inboxes.checks.send((inboxes.saves.fetch_add(1, Relaxed) + 1, saved));
            });
        }
        threads
    }

    fn start_referee(&self, inbox: Receiver<Job>, has_script: bool, position: AnyPosition) {
        let (game, post, table) = (self.game.clone(), Arc::clone(&self.post), Arc::downgrade(&self.inboxes));
        thread::spawn(move || {
            let (mut referee, mut jobs) =
                (Referee::new(LiveRules::new(game, &OneCore, has_script), position), Vec::new());
            while table.strong_count() > 0 {
                jobs.extend(inbox.try_iter());
                referee.work(jobs, &|news| post.send(news));
                jobs = if referee.is_idle() { inbox.recv().into_iter().collect() } else { Vec::new() };
            }
        });
    }

    fn start_checker(&self, unchecked: Receiver<Save>, keeper: Option<Keeper>, marking: Marking) {
        let (game, post, table) = (self.game.clone(), Arc::clone(&self.post), Arc::downgrade(&self.inboxes));
        thread::spawn(move || {
            let checker = game.checker(marking);
            if let Err(why) = &checker {
                post.send(News::Pack(Err(why.clone())));
            }
            for (save, source) in unchecked {
                let kept = keeper.as_ref().zip(source.as_ref().ok());
                if let Some((keeper, source)) = kept {
                    keeper.saved(source);
                }
                let is_wanted = || table.upgrade().is_some_and(|inboxes| inboxes.saves.load(Relaxed) == save);
                let check = CheckOfSave { tell: &|news| post.send(news), is_wanted: &is_wanted };
                let work = checker.as_ref().ok().zip(source.as_ref().ok());
                let Some((report, (checker, source))) = check.run(work, &AllCores).zip(work) else { continue };
                if let (true, Some(keeper)) = (report.passed(), &keeper) {
                    keeper.passed(source);
                }
                // One core, so that the other is free for the next save.
                check.advise(checker, source, report, &OneCore);
            }
        });
    }
}

impl Line<Job, News> for Threads {
    fn send(&self, job: Job) {
        let (game, post) = (self.game.clone(), Arc::clone(&self.post));
        // A long search or a long recording must not hold up a reload.
        match job {
            Job::Think(thought) => drop(thread::spawn(move || post.send(thought.think(&game, &OneCore)))),
            Job::Record(take) => {
                drop(thread::spawn(move || post.send(News::Recorded(take.record(&game, &OneCore).into()))))
            }
            _ => drop(self.inboxes.jobs.send(job)),
        }
    }

    fn receive(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}
