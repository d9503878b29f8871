//! A match in progress: its moves, and what stands in front of it for a while.

mod live;
mod play;
mod remote;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub use live::{Fault, Live, Progress};

use super::Playable;
use super::host::Host;
use super::referee::{News, Referee, Step};
use crate::check::{Marking, Status};
use crate::game::{History, House, Outcome, Player, Random, Rule, RuleSet, Survey, Turn};
use crate::text::tr;
use play::{Hints, Pending};
use remote::Remote;

pub struct Setup<G: Playable> {
    pub house: House,
    pub history: History<G>,
    /// Without one, the reference rules.
    pub script: Option<PathBuf>,
    /// The rules that the checklist has.
    pub marking: Marking,
    /// A move to point out on the first position.
    pub shown: Option<G::Move>,
    pub computers: BTreeSet<Player>,
    pub random: Random,
}

impl<G: Playable> Setup<G> {
    /// A new match between people, by the reference. Without a number, a deal is drawn.
    pub fn new(house: House, opening: Option<u32>, seed: Option<u64>) -> Self {
        let mut random = Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let history = History::opened(opening.or_else(|| G::OPENING?.draw(&mut random)));
        Self {
            house,
            history,
            script: None,
            marking: RuleSet::ALL.into(),
            shown: None,
            computers: BTreeSet::new(),
            random,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Plain(String),
    Warning(String),
}

/// A position on the board while the match waits underneath.
pub struct Aside<G: Playable> {
    /// The rule whose counterexample it is. Without one, it is being set up.
    rule: Option<Rule>,
    history: History<G>,
}

pub struct Session<G: Playable> {
    pub game: G,
    pub house: House,
    pub live: Live<G>,
    pub notice: Option<Notice>,
    pub aside: Option<Aside<G>>,
    /// A move that an arrow points out.
    pub shown: Option<G::Move>,
    /// The index of a played move that the rules in force do not allow.
    pub disallowed: Option<usize>,
    pub remote: Option<Remote<G>>,
    pub autoplays: bool,
    /// The game's probes as last sent, and where they lead.
    probes: Vec<(G::Position, G::Move)>,
    pub probed: Vec<Option<G::Position>>,
    computers: BTreeSet<Player>,
    history: History<G>,
    /// The match that a new or loaded one replaced, which undo brings back.
    replaced: Option<History<G>>,
    /// Of the position on the board, once the rules have answered.
    survey: Option<Survey<G>>,
    pending: Pending<G>,
    hints: Hints<G>,
    random: Random,
    /// Fixes the match's rolls and the computer's choices, so that undo cannot change them.
    fate: u64,
    referee: Referee<G>,
    host: Host,
}

impl<G: Playable> Session<G> {
    pub fn new(mut setup: Setup<G>, host: Host) -> Self {
        let game = G::new(&setup.house);
        let mut session = Self {
            referee: Referee::start(
                game.clone(),
                setup.script.clone(),
                setup.marking.clone(),
                setup.history.position().clone(),
                host.waker.clone(),
            ),
            game,
            house: setup.house,
            live: Live::new(setup.script, setup.marking),
            notice: None,
            aside: None,
            shown: None,
            disallowed: None,
            remote: None,
            autoplays: true,
            probes: Vec::new(),
            probed: Vec::new(),
            computers: setup.computers,
            history: setup.history,
            replaced: None,
            survey: None,
            pending: Pending::Nothing,
            hints: Default::default(),
            fate: setup.random.number(),
            random: setup.random,
            host,
        };
        session.moved();
        session.shown = setup.shown;
        session
    }

    /// The moves on the board: the match's, or a counterexample's.
    pub fn history(&self) -> &History<G> {
        self.aside.as_ref().map_or(&self.history, |aside| &aside.history)
    }

    fn history_mut(&mut self) -> &mut History<G> {
        self.aside.as_mut().map_or(&mut self.history, |aside| &mut aside.history)
    }

    pub fn position(&self) -> &G::Position {
        self.history().position()
    }

    pub fn survey(&self) -> Option<&Survey<G>> {
        self.survey.as_ref()
    }

    pub fn offers(&self, action: G::Move) -> bool {
        self.survey().is_some_and(|survey| survey.offer(action).is_some())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        *self.survey.as_ref()?.outcome.as_ref().ok()?
    }

    /// A script sees no history, so the host calls this draw.
    pub fn is_repetition(&self) -> bool {
        self.history().is_at_end() && self.history().is_threefold()
    }

    pub fn counterexample(&self) -> Option<Rule> {
        self.aside.as_ref()?.rule
    }

    pub fn is_setting_up(&self) -> bool {
        self.aside.as_ref().is_some_and(|aside| aside.rule.is_none())
    }

    /// The board has changed, so all that was known about it is out of date.
    fn moved(&mut self) {
        (self.survey, self.notice, self.shown, self.pending) = (None, None, None, Pending::Nothing);
        if !self.is_setting_up() && self.remote.is_none() {
            self.referee.survey(self.position().clone());
        }
        let probes = G::probes(self.position());
        if probes != self.probes {
            self.referee.probe(probes.clone());
            self.probes = probes;
        }
    }

    /// Moves about in the history.
    pub fn travel(&mut self, go: impl FnOnce(&mut History<G>)) {
        go(self.history_mut());
        self.moved();
    }

    pub fn can_undo(&self) -> bool {
        self.history().played() > 0 || (self.aside.is_none() && self.replaced.is_some())
    }

    pub fn undo(&mut self) {
        match self.replaced.take_if(|_| self.history.played() == 0 && self.aside.is_none()) {
            Some(replaced) => self.replace(replaced),
            None => self.travel(History::undo),
        }
    }

    /// Starts on another match. Undo at its first position brings this one back.
    pub fn replace(&mut self, history: History<G>) {
        let old = std::mem::replace(&mut self.history, history);
        self.replaced = Some(old).filter(|old| !old.turns().is_empty()).or(self.replaced.take());
        (self.aside, self.disallowed) = (None, None);
        self.moved();
    }

    /// Another deal and other dice, for the same players.
    pub fn new_match(&mut self) {
        let opening =
            G::OPENING.and_then(|opening| opening.draw(&mut self.random)).or(G::rematch(self.history.position()));
        self.fate = self.random.number();
        self.replace(History::opened(opening));
    }

    /// Puts a failing rule's counterexample on the board.
    pub fn show_counterexample(&mut self, rule: Rule) {
        if let Some(Status::Fail(case)) = self.live.status(rule).cloned() {
            let mut history = History::new(case.position);
            if let (Some(action), Some(position), false) = (case.action, case.claimed, G::IS_GAME) {
                history.push(Turn { action, position, is_automatic: false });
            }
            self.aside = Some(Aside { rule: Some(rule), history });
            self.moved();
            self.shown = if G::IS_GAME { case.action } else { None };
        }
    }

    /// Shows a position that is being set up.
    pub fn set_up(&mut self, position: G::Position) {
        self.aside = Some(Aside { rule: None, history: History::new(position) });
        self.moved();
    }

    pub fn return_to_match(&mut self) {
        if self.aside.take().is_some() {
            self.moved();
        }
    }

    pub fn take_news(&mut self) {
        self.take_events();
        while let Ok(news) = self.referee.news.try_recv() {
            self.take(news);
        }
    }

    pub fn take(&mut self, news: News<G>) {
        match news {
            News::Loaded { source, printed } => {
                self.notice = self.live.has_rules().then(|| Notice::Plain(tr!("table-reloaded")));
                self.live.adopt(source, &printed);
                self.disallowed = None;
                let steps = self.history.steps().enumerate().map(|(index, (before, turn))| Step {
                    index,
                    before: before.clone(),
                    action: turn.action,
                });
                self.referee.verify(steps.collect());
                self.referee.probe(self.probes.clone());
            }
            News::Broken { source, error } => self.live.reject(source.as_ref(), error),
            News::Probed(positions) => self.probed = positions,
            News::Surveyed(position, mut survey)
                if position == *self.position() && !self.is_setting_up() && self.remote.is_none() =>
            {
                self.live.surveyed(&survey);
                if self.is_repetition() {
                    (survey.outcome, survey.offers) = (Ok(Some(Outcome::Draw)), Ok(Vec::new()));
                }
                self.survey = Some(survey);
                self.surveyed();
            }
            News::Disallowed(step)
                if self.history.turns().get(step.index).is_some_and(|turn| turn.action == step.action) =>
            {
                self.disallowed = Some(step.index);
                let action = self.game.describe(&step.before, step.action);
                self.notice = Some(Notice::Warning(tr!(
                    "table-disallowed",
                    number = step.index + 1,
                    notation = step.action,
                    action = action
                )));
            }
            News::CheckStarted => self.live.progress = Progress::Started,
            News::Checked { report, is_final } => self.live.checked(report, is_final),
            News::Advised(position, advice) if position == *self.position() => self.advised(advice),
            News::Surveyed(..) | News::Disallowed(_) | News::Advised(..) => {}
        }
    }
}
