//! A match in progress: its moves, who plays them, and what to tell the user.

mod live;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub use live::{Fault, Live, Progress};

use super::Playable;
use super::referee::{News, Referee, Step};
use super::waker::Waker;
use crate::check::Status;
use crate::game::{History, House, Outcome, Player, Random, Rule, Survey, rule_text};
use crate::text::{capitalised, tr};

pub struct Setup<G: Playable> {
    pub house: House,
    pub history: History<G>,
    /// Without one, the reference rules.
    pub script: Option<PathBuf>,
    /// A move to point out on the first position.
    pub shown: Option<G::Move>,
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Plain(String),
    Warning(String),
}

/// A counterexample on the board. The match waits underneath.
pub struct Aside<G: Playable> {
    pub rule: Rule,
    history: History<G>,
}

pub struct Session<G: Playable> {
    pub game: G,
    pub house: House,
    pub live: Live<G>,
    pub notice: Option<Notice>,
    pub computers: BTreeSet<Player>,
    pub aside: Option<Aside<G>>,
    /// A move that an arrow points out.
    pub shown: Option<G::Move>,
    /// The index of a played move that the rules in force do not allow.
    pub disallowed: Option<usize>,
    history: History<G>,
    /// The match that a new or loaded one replaced, which undo brings back.
    replaced: Option<History<G>>,
    /// Of the position on the board, once the rules have answered.
    survey: Option<Survey<G>>,
    /// A move that the user made before they had.
    early: Option<G::Move>,
    /// The computer's move, waiting for the last one to be seen.
    chosen: Option<G::Move>,
    random: Random,
    referee: Referee<G>,
}

impl<G: Playable> Session<G> {
    pub fn new(setup: Setup<G>, waker: Waker) -> Self {
        let game = G::new(&setup.house);
        let mut session = Self {
            referee: Referee::start(game.clone(), setup.script.clone(), setup.history.position().clone(), waker),
            game,
            house: setup.house,
            live: Live::new(setup.script),
            notice: None,
            computers: BTreeSet::new(),
            aside: None,
            shown: None,
            disallowed: None,
            history: setup.history,
            replaced: None,
            survey: None,
            early: None,
            chosen: None,
            random: Random::new(setup.seed.unwrap_or_else(|| RandomState::new().hash_one(()))),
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

    pub fn outcome(&self) -> Option<Outcome> {
        *self.survey.as_ref()?.outcome.as_ref().ok()?
    }

    pub fn is_computers_turn(&self) -> bool {
        self.aside.is_none() && self.computers.contains(&G::on_turn(self.position()))
    }

    /// The computer waits while the user looks back at earlier moves.
    fn may_computer_move(&self) -> bool {
        self.is_computers_turn() && self.history.played() == self.history.turns().len()
    }

    /// The board has changed, so all that was known about it is out of date.
    fn moved(&mut self) {
        (self.survey, self.notice, self.shown, self.early, self.chosen) = (None, None, None, None, None);
        self.referee.survey(self.position().clone());
    }

    /// Plays a move if the rules in force offer it, and otherwise says why not.
    pub fn attempt(&mut self, action: G::Move) {
        let Some(survey) = &self.survey else {
            self.early = Some(action).filter(|_| self.live.has_rules());
            return;
        };
        let remark = self.remark(action).map(Notice::Warning);
        if let Some(offer) = survey.offer(action).cloned() {
            self.live.print(&offer.printed);
            match offer.next {
                Some(Ok(next)) => {
                    self.disallowed =
                        self.disallowed.filter(|index| self.aside.is_some() || *index < self.history.played());
                    self.history_mut().push(action, next);
                    self.moved();
                }
                Some(Err(error)) => return self.live.stumble(&error),
                None => {}
            }
        }
        self.notice = remark;
    }

    /// Why a move is refused, or how the script is wrong about it.
    pub fn remark(&self, action: G::Move) -> Option<String> {
        let (position, survey) = (self.position(), self.survey.as_ref()?);
        let ruling = self.game.ruling(position, action);
        let (described, reason) = (self.game.describe(position, action), self.game.reason(position, action));
        match (survey.offer(action).is_some(), ruling.refused_by.first()) {
            (true, None) => None,
            (true, Some(_)) => Some(tr!("check-allows", action = described, reason = reason)),
            (false, _) if self.outcome().is_some() => {
                Some(tr!("table-over", outcome = Outcome::clause(self.outcome())))
            }
            (false, None) => Some(tr!("check-misses", action = described, reason = reason)),
            (false, Some(rule)) => Some(tr!(
                "table-refused",
                reason = capitalised(&reason),
                rule = G::RULES[rule.index()],
                text = rule_text::<G>(rule, &self.house)
            )),
        }
    }

    pub fn go_to(&mut self, played: usize) {
        self.history_mut().go_to(played);
        self.moved();
    }

    pub fn can_undo(&self) -> bool {
        self.history().played() > 0 || (self.aside.is_none() && self.replaced.is_some())
    }

    /// Steps back to the last position in which a person had to move.
    pub fn undo(&mut self) {
        let played = self.history().played();
        match self.replaced.take_if(|_| played == 0 && self.aside.is_none()) {
            Some(replaced) => self.replace(replaced),
            None => {
                self.go_to((0..played).rfind(|count| self.is_for_a_person(*count)).unwrap_or(played.saturating_sub(1)))
            }
        }
    }

    pub fn redo(&mut self) {
        let (played, last) = (self.history().played(), self.history().turns().len());
        self.go_to((played + 1..last).find(|count| self.is_for_a_person(*count)).unwrap_or(last));
    }

    fn is_for_a_person(&self, played: usize) -> bool {
        self.aside.is_some() || !self.computers.contains(&G::on_turn(self.history.position_after(played)))
    }

    /// Starts on another match. Undo at its first position brings this one back.
    pub fn replace(&mut self, history: History<G>) {
        let old = std::mem::replace(&mut self.history, history);
        self.replaced = Some(old).filter(|old| !old.turns().is_empty()).or(self.replaced.take());
        (self.aside, self.disallowed) = (None, None);
        self.moved();
    }

    /// Hands every seat but the one on turn to the computer, or takes them all back.
    pub fn toggle_computer(&mut self) {
        let position = self.history.position();
        let others = G::players(position).into_iter().filter(|player| *player != G::on_turn(position));
        self.computers = if self.computers.is_empty() { others.collect() } else { BTreeSet::new() };
        self.chosen = None;
    }

    /// Puts a failing rule's counterexample on the board.
    pub fn show_counterexample(&mut self, rule: Rule) {
        if let Some(Status::Fail(case)) = self.live.status(rule).cloned() {
            self.aside = Some(Aside { rule, history: History::new(case.position) });
            self.moved();
            self.shown = case.action;
        }
    }

    pub fn return_to_match(&mut self) {
        if self.aside.take().is_some() {
            self.moved();
        }
    }

    pub fn take_news(&mut self) {
        while let Ok(news) = self.referee.news.try_recv() {
            self.take(news);
        }
    }

    pub fn take(&mut self, news: News<G>) {
        match news {
            News::Loaded { source, printed } => {
                self.notice = self.live.has_rules().then(|| Notice::Plain(tr!("table-reloaded")));
                self.live.adopt(source, &printed);
                (self.disallowed, self.chosen) = (None, None);
                let steps = self.history.steps().enumerate().map(|(index, (before, turn))| Step {
                    index,
                    before: before.clone(),
                    action: turn.action,
                });
                self.referee.verify(steps.collect());
            }
            News::Broken { source, error } => self.live.reject(source.as_ref(), error),
            News::Surveyed(position, survey) if position == *self.position() => self.surveyed(survey),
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
            News::Chose(position, action) if position == *self.position() && self.may_computer_move() => {
                self.chosen = Some(action)
            }
            News::Surveyed(..) | News::Disallowed(_) | News::Chose(..) => {}
        }
    }

    fn surveyed(&mut self, survey: Survey<G>) {
        self.live.surveyed(&survey);
        if self.may_computer_move() {
            self.referee.think(self.position().clone(), survey.clone(), Random::new(self.random.number()));
        }
        self.survey = Some(survey);
        if let Some(action) = self.early.take() {
            self.attempt(action);
        }
    }

    /// Plays the computer's move if it has one ready. Call it when the board is at rest.
    pub fn play_for_computer(&mut self) {
        if let Some(action) =
            self.chosen.take().filter(|action| self.survey().is_some_and(|survey| survey.offer(*action).is_some()))
        {
            let notice = self.notice.take();
            self.attempt(action);
            self.notice = self.notice.take().or(notice);
        }
    }
}
