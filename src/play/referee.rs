//! What a table asks about its game, and the news that comes back. The answers may take a while, so a table never
//! waits for one.

use super::LiveRules;
use super::playback::{Playback, Take};
use super::showing::{Showing, ShowingWanted};
use super::test_run::TestRun;
use crate::check::{Report, Suspect, Truth};
use crate::game::{AnyMove, AnyPosition, Follow, FunctionCall, Random, ScriptError, Survey, Warning};
use crate::games::bots::{self, Choice};
use crate::games::{AnyGame, ComputersPlan};
use crate::sandbox::{Script, Source, Transport};
use crate::text::{Invalid, Phrase};

pub enum Job {
    /// The script has been saved.
    Load(Result<Source, Invalid>),
    /// This position is now on the board.
    Survey(AnyPosition),
    Probe(Vec<(AnyPosition, AnyMove)>),
    /// Are these moves still allowed?
    Verify(Vec<PastMove>),
    Think(Thought),
    Record(Take),
    /// From now on, and after each save.
    Show(ShowingWanted),
}

pub enum News {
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
    /// What the oracle says of the position on the board. It comes before that position's survey.
    Consulted(AnyPosition, Result<Option<Truth>, Invalid>),
    /// Its author has saved the pack, or it has a fault that keeps any script from being checked.
    Pack(Result<AnyGame, Invalid>),
    Surveyed(AnyPosition, Survey),
    /// Where the probed moves lead.
    Probed(Vec<Option<AnyPosition>>),
    /// The rules in force no longer allow this move.
    Disallowed(PastMove),
    CheckStarted,
    /// Without a report, the script did not load.
    Checked {
        report: Option<Report>,
        is_final: bool,
    },
    /// These two follow the verdict on the same save.
    Warned(Vec<Warning>),
    Suspected(Vec<Suspect>),
    Advised(AnyPosition, ComputersPlan),
    /// The student's bot has had its turn.
    BotChose(AnyPosition, FunctionCall, Choice),
    Recorded(Box<Playback>),
    Showing(Showing),
    /// `None` while there is no file of tests.
    Tested(Option<TestRun>),
}

/// A move of a match, with the number of moves and the position before it.
pub struct PastMove {
    pub index: usize,
    pub before: AnyPosition,
    pub action: AnyMove,
}

/// The computer is to choose among the moves of a survey.
pub struct Thought {
    pub position: AnyPosition,
    pub survey: Survey,
    pub random: Random,
    /// The student's, in place of our own.
    pub bot: Option<Source>,
}

impl Thought {
    pub fn think(mut self, game: &AnyGame, transport: &'static dyn Transport) -> News {
        let Some(bot) = &self.bot else {
            let plan = game.advise(&self.position, &self.survey, &mut self.random);
            return News::Advised(self.position, plan);
        };
        let moves: Vec<AnyMove> = self.survey.offers().iter().map(|offer| offer.action).collect();
        let call = bots::choice_call(&self.position, &moves, self.random.number());
        let choice = match game.load(transport, bot) {
            Ok(mut script) => bots::ask(&mut script, game, &call, &moves),
            Err(error) => Choice { action: Err(error), steps: 0, printed: Vec::new() },
        };
        News::BotChose(self.position, call, choice)
    }
}

pub struct Referee {
    rules: LiveRules,
    /// The one on the board.
    position: AnyPosition,
    is_consulted: bool,
    /// In reverse order.
    unverified: Vec<PastMove>,
    /// The save in force once more, if the game has exercises, and the one to show.
    exercises: Option<Script>,
    wanted: Option<ShowingWanted>,
}

impl Referee {
    pub fn new(rules: LiveRules, position: AnyPosition) -> Self {
        Self { rules, position, is_consulted: false, unverified: Vec::new(), exercises: None, wanted: None }
    }

    /// Whether it has nothing to do until another job comes.
    pub fn is_idle(&self) -> bool {
        self.unverified.is_empty()
    }

    /// Does the latest of each kind of job, and then verifies one old move.
    pub fn work(&mut self, jobs: Vec<Job>, tell: &dyn Fn(News)) {
        let (mut saved, mut position, mut probes) = (None, None, None);
        let mut must_show = false;
        for job in jobs {
            must_show |= matches!(job, Job::Load(_) | Job::Show(_));
            match job {
                Job::Load(source) => saved = Some(source),
                Job::Survey(latest) => position = Some(latest),
                Job::Verify(moves) => self.unverified = moves.into_iter().rev().collect(),
                Job::Probe(moves) => probes = Some(moves),
                Job::Record(take) => tell(News::Recorded(take.record(&self.rules.game, self.rules.transport).into())),
                Job::Think(thought) => tell(thought.think(&self.rules.game, self.rules.transport)),
                Job::Show(wanted) => self.wanted = Some(wanted),
            }
        }
        let has_moved = position.is_some();
        if let Some(position) = position {
            self.is_consulted &= position == self.position;
            self.position = position;
        }
        if !self.is_consulted {
            self.is_consulted = true;
            tell(News::Consulted(self.position.clone(), self.rules.game.truth(&self.position)));
        }
        let mut survey = saved.and_then(|source| self.reload(source, tell));
        if has_moved && survey.is_none() {
            survey = self.rules.survey(&self.position, Follow::All);
        }
        if let Some(survey) = survey {
            tell(News::Surveyed(self.position.clone(), survey));
        }
        if let Some(results) = probes.and_then(|probes| self.probe(probes)) {
            tell(News::Probed(results));
        }
        if let (true, Some(script), Some(wanted)) = (must_show, &mut self.exercises, self.wanted.clone())
            && let Some(showing) = Showing::of(&self.rules.game, script, wanted)
        {
            tell(News::Showing(showing));
        }
        self.verify_one(tell);
    }

    /// Returns the new script's survey of the position, if it took over.
    fn reload(&mut self, saved: Result<Source, Invalid>, tell: &dyn Fn(News)) -> Option<Survey> {
        match self.rules.reload(&saved, Some(&self.position)) {
            Ok(reloaded) => {
                let (game, source) = (&self.rules.game, saved.ok()?);
                if game.facts().has_exercises() {
                    self.exercises = game.load(self.rules.transport, &source).ok();
                }
                tell(News::Loaded { source, printed: reloaded.printed });
                reloaded.survey
            }
            Err(error) => {
                tell(News::Broken { source: saved.ok(), error });
                None
            }
        }
    }

    fn probe(&mut self, probes: Vec<(AnyPosition, AnyMove)>) -> Option<Vec<Option<AnyPosition>>> {
        let mut results = Vec::new();
        for (position, action) in probes {
            let survey = self.rules.survey(&position, Follow::Only(&[action]))?;
            results.push(survey.followed().next().map(|(_, next)| next.clone()));
        }
        Some(results)
    }

    fn verify_one(&mut self, tell: &dyn Fn(News)) {
        let Some(past) = self.unverified.pop() else { return };
        let survey = self.rules.survey(&past.before, Follow::Only(&[]));
        if survey.is_some_and(|survey| survey.offer(past.action).is_none()) {
            self.unverified.clear();
            tell(News::Disallowed(past));
        }
    }
}
