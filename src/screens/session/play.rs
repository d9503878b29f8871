//! Making moves: a person's, the dice's, the computer's, and those that need no click.

use std::collections::BTreeSet;

use super::{Authority, Notice, Session};
use crate::board::Cue;
use crate::game::bot::Prospect;
use crate::game::{AnyMove, FunctionCall, Outcome, Player, Survey, Turn};
use crate::games::ComputersPlan;
use crate::games::bots::{self, Choice};
use crate::games::practice::Activity;
use crate::play::referee::{Job, Thought};
use crate::screens::setup::seats_of_the_computer;
use crate::text::tr;

/// A faulty script can force moves for ever. After this many in a row, a person must click.
const LONGEST_AUTOPLAY: usize = 200;

/// What happens next on this position.
#[derive(Default)]
pub enum Pending {
    #[default]
    Nothing,
    /// The user chose these before the rules had answered.
    Early(Vec<AnyMove>),
    ComputersChoice,
    Hint,
    /// A move that plays itself after so many seconds, and what to say about it.
    Automatic(AnyMove, f32, Option<String>),
}

impl Session {
    pub fn has_computer(&self) -> bool {
        matches!(&self.authority, Authority::Here { computers } if !computers.is_empty())
    }

    /// Whether the computer's seats are played by the student's script.
    pub fn has_bot(&self) -> bool {
        self.game().activity() == Some(Activity::Bot)
    }

    pub fn is_computers_turn(&self) -> bool {
        let Authority::Here { computers } = &self.authority else { return false };
        self.is_playing() && computers.contains(&self.game().on_turn(self.position()))
    }

    pub fn set_computers(&mut self, computers: BTreeSet<Player>) {
        self.authority = Authority::Here { computers };
        self.plan();
    }

    /// Hands every seat but the one on turn to the computer, or takes them all back.
    pub fn toggle_computer(&mut self) {
        let others = seats_of_the_computer(self.game(), self.current.position());
        self.set_computers(if self.has_computer() { BTreeSet::new() } else { others });
    }

    pub fn toggle_autoplay(&mut self) {
        self.autoplays ^= true;
        self.plan();
    }

    /// Whether the board will change, or an answer come, with no more input.
    pub fn is_waiting(&self) -> bool {
        let is_consulted = self.consulted.as_ref().is_some_and(|(position, _)| position == self.position());
        let is_answered = self.is_setting_up() || (self.survey().is_some() && is_consulted);
        !is_answered || !matches!(self.moment.pending, Pending::Nothing)
    }

    fn offered(&self) -> Vec<AnyMove> {
        self.survey().into_iter().flat_map(Survey::offers).map(|offer| offer.action).collect()
    }

    /// The moves among which chance would draw now.
    pub fn chances(&self) -> Vec<AnyMove> {
        self.offered().into_iter().filter(|action| self.game().is_chance(*action)).collect()
    }

    /// Plays the first of these that the rules offer, or else says why not the first.
    pub fn choose(&mut self, moves: Vec<AnyMove>) {
        if self.is_computers_turn() {
            return;
        }
        if self.survey().is_none() {
            let will_be_answered = self.live.has_rules() || self.live.fault.is_none();
            self.moment.pending = if will_be_answered { Pending::Early(moves) } else { Pending::Nothing };
            return;
        }
        let is_legal = |action: &AnyMove| self.truth().is_some_and(|truth| truth.ruling(*action).is_legal());
        let meant = match moves.iter().copied().find(|action| self.offers(*action)) {
            Some(action) if self.game().is_chance(action) => self.on_board().roll(&self.offered()),
            Some(action) => Some(action),
            None => moves.iter().copied().find(is_legal).or(moves.first().copied()),
        };
        if let Some(action) = meant {
            self.attempt(action);
        }
    }

    /// Plays a move if the rules in force offer it, and otherwise says why not.
    pub fn attempt(&mut self, action: AnyMove) {
        self.moment.refused = Some(action);
        self.notice = self.play(action, false).map(Notice::Warning);
    }

    /// Returns what is wrong with the move, whether or not it was played.
    fn play(&mut self, action: AnyMove, is_automatic: bool) -> Option<String> {
        if self.remote().is_some() {
            return self.send(action);
        }
        let remark = self.remark(action);
        let Some(offer) = self.survey()?.offer(action).cloned() else { return remark };
        self.live.print(&offer.printed);
        match offer.next? {
            Ok(position) => {
                self.host.platform.play_sound(self.game().cue(self.position(), action, &position));
                if self.is_playing() && self.disallowed >= Some(self.history().played()) {
                    self.disallowed = None;
                }
                self.travel(|history| history.push(Turn { action, position, is_automatic }));
                self.moment.is_fresh = true;
            }
            Err(error) => self.live.stumble(&error),
        }
        remark
    }

    pub(super) fn sound_the_ending(&self) {
        if self.moment.is_fresh
            && let Some(outcome) = self.truth().and_then(|truth| truth.outcome)
        {
            let is_lost = matches!(outcome, Outcome::Lost | Outcome::Draw);
            self.host.platform.play_sound(if is_lost { Cue::Loss } else { Cue::Win });
        }
    }

    pub(super) fn surveyed(&mut self, survey: Survey) {
        self.set_survey(Some(survey));
        match std::mem::take(&mut self.moment.pending) {
            Pending::Early(moves) if !self.is_computers_turn() => self.choose(moves),
            _ => self.plan(),
        }
    }

    /// Decides whether something will move by itself. Nothing does while the user looks back.
    fn plan(&mut self) {
        self.moment.pending = Pending::Nothing;
        let can_move = self.survey().is_some_and(|survey| survey.followed().next().is_some());
        if !can_move || !self.is_playing() || !self.history().is_at_end() {
            return;
        }
        let (game, offered) = (self.game().clone(), self.offered());
        let unattended = self.history().turns().iter().rev().take_while(|turn| turn.is_automatic).count();
        // A position that was set up or given stays as it is until someone moves.
        let may_autoplay = self.autoplays && self.history().played() > 0 && unattended < LONGEST_AUTOPLAY;
        if (may_autoplay || self.is_computers_turn())
            && let Some((action, words)) = game.automatic(self.position(), &offered)
            && offered.contains(&action)
        {
            self.notice = words.clone().map(Notice::Plain).or(self.notice.take());
            self.play_soon(action, words);
        } else if self.is_computers_turn() && !game.is_for_several() && unattended >= bots::length_of(&game) {
            self.notice = Some(Notice::Warning(tr!("bot-deal-too-long", length = bots::length_of(&game))));
        } else if self.is_computers_turn() {
            match self.current.roll(&offered) {
                Some(roll) if offered.iter().all(|action| game.is_chance(*action)) => self.play_soon(roll, None),
                _ => self.think(Pending::ComputersChoice),
            }
        }
    }

    fn play_soon(&mut self, action: AnyMove, words: Option<String>) {
        self.moment.pending = Pending::Automatic(action, self.game().manners().pause, words);
    }

    fn think(&mut self, purpose: Pending) {
        if let Some(survey) = self.survey().cloned() {
            let is_bots = self.has_bot() && matches!(purpose, Pending::ComputersChoice);
            let bot = self.live.in_force.clone().filter(|_| is_bots);
            let thought = Thought { position: self.position().clone(), survey, random: self.current.whim(), bot };
            self.referee.send(Job::Think(thought));
            self.moment.pending = purpose;
        }
    }

    pub fn hint(&mut self) {
        if let Some(plan) = &self.hints
            && let Some((_, action)) = plan.steps.iter().rfind(|(position, _)| position == self.position())
        {
            self.show_hint(Some(*action), plan.prospect);
        } else if matches!(self.moment.pending, Pending::Nothing) && self.outcome().is_none() {
            self.notice = Some(Notice::Plain(tr!("hint-searching")));
            self.think(Pending::Hint);
        }
    }

    fn show_hint(&mut self, action: Option<AnyMove>, prospect: Prospect) {
        self.shown = action;
        self.notice = Some(match action.map(|action| self.game().describe(self.position(), action)) {
            Some(action) if prospect == Prospect::Winning => Notice::Plain(tr!("hint-winning", action = action)),
            Some(action) => Notice::Plain(tr!("hint-guess", action = action)),
            None if prospect == Prospect::Hopeless => Notice::Warning(tr!("hint-hopeless")),
            None => Notice::Plain(tr!("hint-none")),
        });
    }

    pub(super) fn advised(&mut self, plan: ComputersPlan) {
        let first = plan.steps.first().map(|(_, action)| *action);
        match (&self.moment.pending, first) {
            (Pending::ComputersChoice, Some(action)) => self.play_soon(action, None),
            (Pending::ComputersChoice, None) => self.moment.pending = Pending::Nothing,
            (Pending::Hint, _) => {
                self.show_hint(first, plan.prospect);
                (self.hints, self.moment.pending) = (Some(plan), Pending::Nothing);
            }
            _ => {}
        }
    }

    /// A bot that fails is asked again at the next save.
    pub(super) fn bot_chose(&mut self, call: FunctionCall, choice: Choice) {
        if matches!(self.moment.pending, Pending::ComputersChoice) {
            (self.moment.pending, self.last_call) = (Pending::Nothing, Some(call));
            self.live.print(&choice.printed);
            match choice.action {
                Ok(action) => self.play_soon(action, None),
                Err(error) => self.live.stumble(&error),
            }
        }
    }

    /// Lets time pass with the board at rest. Returns whether a move is counting down.
    pub fn wait(&mut self, seconds: f32) -> bool {
        let Pending::Automatic(action, left, words) = &mut self.moment.pending else { return false };
        *left -= seconds;
        if *left <= 0.0 {
            let (action, words) = (*action, words.take().map(Notice::Plain));
            let warning = self.notice.take().filter(|notice| matches!(notice, Notice::Warning(_)));
            self.moment.pending = Pending::Nothing;
            self.notice = self.play(action, true).map(Notice::Warning).or(words).or(warning);
        }
        true
    }
}
