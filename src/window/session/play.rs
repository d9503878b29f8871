//! Making moves: a person's, the dice's, the computer's, and those that need no click.

use std::collections::{BTreeSet, HashMap};

use super::{Notice, Session};
use crate::game::bot::{Advice, Prospect};
use crate::game::{Outcome, Player, Random, Turn, rule_text};
use crate::text::{capitalised, tr};
use crate::window::Playable;
use crate::window::sound::Cue;

/// A faulty script can force moves for ever. After this many in a row, a person must click.
const LONGEST_AUTOPLAY: usize = 200;

/// What happens next on this position.
pub enum Pending<G: Playable> {
    Nothing,
    /// The user chose these before the rules had answered.
    Early(Vec<G::Move>),
    ComputersChoice,
    Hint,
    /// A move that plays itself after so many seconds, and what to say about it.
    Automatic(G::Move, f32, Option<String>),
}

/// The last advice, for each position along its way. A fresh search each time might go in circles.
pub type Hints<G> = HashMap<<G as crate::game::Game>::Position, (<G as crate::game::Game>::Move, Prospect)>;

impl<G: Playable> Session<G> {
    pub fn has_computer(&self) -> bool {
        !self.computers.is_empty()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.aside.is_none() && self.computers.contains(&G::on_turn(self.position()))
    }

    pub fn set_computers(&mut self, computers: BTreeSet<Player>) {
        self.computers = computers;
        self.plan();
    }

    /// Hands every seat but the one on turn to the computer, or takes them all back.
    pub fn toggle_computer(&mut self) {
        let position = self.history.position();
        let others = G::players(position).into_iter().filter(|player| *player != G::on_turn(position));
        self.set_computers(if self.has_computer() { BTreeSet::new() } else { others.collect() });
    }

    pub fn toggle_autoplay(&mut self) {
        self.autoplays ^= true;
        self.plan();
    }

    /// Whether the board will change, or an answer come, with no more input.
    pub fn is_waiting(&self) -> bool {
        !matches!(self.pending, Pending::Nothing) || (self.survey.is_none() && !self.is_setting_up())
    }

    /// The moves among which chance would draw now.
    pub fn chances(&self) -> Vec<G::Move> {
        let offered = self.survey().into_iter().flat_map(|survey| survey.offers()).map(|offer| offer.action);
        offered.filter(|action| G::is_chance(*action)).collect()
    }

    /// The match's next roll, which is the same however often it is undone.
    fn draw(&self) -> Option<G::Move> {
        let (chances, rolls) =
            (self.chances(), self.history().steps().filter(|(_, turn)| G::is_chance(turn.action)).count());
        (!chances.is_empty()).then(|| Random::new(self.fate ^ Random::new(rolls as u64).number()).pick(&chances))
    }

    /// Plays the first of these that the rules offer, or else says why not the first.
    pub fn choose(&mut self, moves: Vec<G::Move>) {
        if self.survey.is_none() {
            self.pending = if self.live.has_rules() || self.live.fault.is_none() {
                Pending::Early(moves)
            } else {
                Pending::Nothing
            };
            return;
        }
        let offered = moves.iter().copied().find(|action| self.offers(*action));
        let legal = || moves.iter().copied().find(|action| self.game.ruling(self.position(), *action).is_legal());
        let drawn = offered.filter(|action| G::is_chance(*action)).and_then(|_| self.draw());
        if let Some(action) = drawn.or(offered).or_else(legal).or(moves.first().copied()) {
            self.attempt(action);
        }
    }

    /// Plays a move if the rules in force offer it, and otherwise says why not.
    pub fn attempt(&mut self, action: G::Move) {
        self.notice = self.play(action, false).map(Notice::Warning);
    }

    /// Returns what is wrong with the move, whether or not it was played.
    fn play(&mut self, action: G::Move, is_automatic: bool) -> Option<String> {
        if self.remote.is_some() {
            return self.send(action);
        }
        let remark = self.remark(action);
        let Some(offer) = self.survey()?.offer(action).cloned() else { return remark };
        self.live.print(&offer.printed);
        match offer.next? {
            Ok(position) => {
                self.host.speaker().play(G::cue(self.position(), action, &position));
                if let Some(outcome) = self.game.outcome(&position) {
                    self.host.speaker().play(if matches!(outcome, Outcome::Lost | Outcome::Draw) {
                        Cue::Loss
                    } else {
                        Cue::Win
                    });
                }
                self.disallowed =
                    self.disallowed.filter(|index| self.aside.is_some() || *index < self.history.played());
                self.travel(|history| history.push(Turn { action, position, is_automatic }));
            }
            Err(error) => self.live.stumble(&error),
        }
        remark
    }

    /// Why a move is refused, or how the script is wrong about it.
    pub fn remark(&self, action: G::Move) -> Option<String> {
        let (position, survey) = (self.position(), self.survey.as_ref()?);
        let ruling = self.game.ruling(position, action);
        let (described, reason) = (self.game.describe(position, action), self.game.reason(position, action));
        match (survey.offer(action).is_some(), ruling.refused_by.first()) {
            (true, None) => None,
            (true, Some(_)) if !ruling.is_within(self.live.marking.scope) => None,
            (true, Some(_)) => Some(tr!("check-allows", action = described, reason = reason)),
            (false, _) if self.outcome().is_some() => {
                Some(tr!("table-over", outcome = Outcome::clause(self.outcome())))
            }
            (false, None) if !ruling.is_within(self.live.marking.scope) => Some(tr!("table-later")),
            (false, None) => Some(tr!("check-misses", action = described, reason = reason)),
            (false, Some(rule)) => Some(tr!(
                "table-refused",
                reason = capitalised(&reason),
                rule = G::RULES[rule.index()],
                text = rule_text::<G>(rule, &self.house)
            )),
        }
    }

    pub(super) fn surveyed(&mut self) {
        match std::mem::replace(&mut self.pending, Pending::Nothing) {
            Pending::Early(moves) => self.choose(moves),
            _ => self.plan(),
        }
    }

    /// Decides whether something will move by itself. Nothing does while the user looks back.
    fn plan(&mut self) {
        self.pending = Pending::Nothing;
        let Some(survey) = self
            .survey()
            .filter(|survey| self.aside.is_none() && self.history.is_at_end() && survey.followed().next().is_some())
        else {
            return;
        };
        let offered: Vec<G::Move> = survey.offers().iter().map(|offer| offer.action).collect();
        let unattended = self.history.turns().iter().rev().take_while(|turn| turn.is_automatic).count();
        // A position that was set up or given stays as it is until someone moves.
        let may_autoplay =
            self.is_computers_turn() || (self.autoplays && self.history.played() > 0 && unattended < LONGEST_AUTOPLAY);
        let automatic = self
            .game
            .automatic(self.position(), &offered)
            .filter(|(action, _)| may_autoplay && offered.contains(action));
        if let Some((action, words)) = automatic {
            self.notice = words.clone().map(Notice::Plain).or(self.notice.take());
            self.pending = Pending::Automatic(action, G::PAUSE, words);
        } else if self.is_computers_turn() {
            match self.draw() {
                Some(roll) if offered.iter().all(|action| G::is_chance(*action)) => {
                    self.pending = Pending::Automatic(roll, G::PAUSE, None)
                }
                _ => self.think(Pending::ComputersChoice),
            }
        }
    }

    fn think(&mut self, purpose: Pending<G>) {
        if let Some(survey) = self.survey.clone() {
            self.referee.think(
                self.position().clone(),
                survey,
                Random::new(self.fate.wrapping_add(self.history.played() as u64)),
            );
            self.pending = purpose;
        }
    }

    pub fn hint(&mut self) {
        if let Some(&(action, prospect)) = self.hints.get(self.position()) {
            self.show_hint(Some(action), prospect);
        } else if matches!(self.pending, Pending::Nothing) && self.outcome().is_none() {
            self.notice = Some(Notice::Plain(tr!("hint-searching")));
            self.think(Pending::Hint);
        }
    }

    fn show_hint(&mut self, action: Option<G::Move>, prospect: Prospect) {
        self.shown = action;
        self.notice = Some(match action.map(|action| self.game.describe(self.position(), action)) {
            Some(action) if prospect == Prospect::Winning => Notice::Plain(tr!("hint-winning", action = action)),
            Some(action) => Notice::Plain(tr!("hint-guess", action = action)),
            None if prospect == Prospect::Hopeless => Notice::Warning(tr!("hint-hopeless")),
            None => Notice::Plain(tr!("hint-none")),
        });
    }

    pub(super) fn advised(&mut self, advice: Advice<G>) {
        let first = advice.moves.first().copied();
        match self.pending {
            Pending::ComputersChoice => {
                self.pending = first.map_or(Pending::Nothing, |action| Pending::Automatic(action, G::PAUSE, None))
            }
            Pending::Hint => {
                let mut position = self.position().clone();
                let along_the_way = advice.moves.iter().map(|&action| {
                    let next = self.game.apply(&position, action);
                    (std::mem::replace(&mut position, next), (action, advice.prospect))
                });
                self.hints = along_the_way.collect();
                self.pending = Pending::Nothing;
                self.show_hint(first, advice.prospect);
            }
            _ => {}
        }
    }

    /// Lets time pass with the board at rest. Returns whether a move is counting down.
    pub fn wait(&mut self, seconds: f32) -> bool {
        let Pending::Automatic(action, left, words) = &mut self.pending else { return false };
        *left -= seconds;
        if *left <= 0.0 {
            let (action, words) = (*action, words.take().map(Notice::Plain));
            let warning = self.notice.take().filter(|notice| matches!(notice, Notice::Warning(_)));
            self.pending = Pending::Nothing;
            self.notice = self.play(action, true).map(Notice::Warning).or(words).or(warning);
        }
        true
    }
}
