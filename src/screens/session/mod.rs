//! A match on a screen: its moves, what stands in front of it for a while, and what is known of the position.

mod live;
mod marks;
mod own_tests;
mod play;
mod remote;
mod watching;

use std::collections::BTreeSet;
use std::path::PathBuf;

pub use live::{Fault, Live, Progress};
pub use remote::Remote;

use super::Setup;
use super::host::Host;
use super::platform::Line;
use crate::board::Mark;
use crate::check::{Status, Truth};
use crate::game::{AnyMove, AnyPosition, FunctionCall, History, Outcome, Player, Random, Rule, RuleSet, Survey, Turn};
use crate::games::{AnyGame, ComputersPlan};
use crate::play::Match;
use crate::play::playback::Playback;
use crate::play::referee::{Job, News, PastMove};
use crate::play::showing::{Showing, ShowingWanted};
use crate::play::test_run::TestRun;
use crate::text::{Invalid, tr};
use play::Pending;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Plain(String),
    Warning(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        let (Self::Plain(text) | Self::Warning(text)) = self;
        text
    }
}

/// What is on the board. In all but the first, the match waits underneath.
pub enum Mode {
    Playing,
    /// A failing rule's position, on which moves can be tried.
    Counterexample(Rule, Match),
    SettingUp(Match),
}

/// Who decides what a move does.
pub enum Authority {
    /// The script or the reference, with the computer playing for these.
    Here {
        computers: BTreeSet<Player>,
    },
    Server(Remote),
}

/// What holds only for as long as the position stays on the board.
#[derive(Default)]
struct Moment {
    /// Once the rules in force have answered.
    survey: Option<Survey>,
    marks: Vec<(AnyMove, Mark)>,
    pending: Pending,
    /// A move has just led here, so an ending is news.
    is_fresh: bool,
    /// The move that the user last tried in vain.
    refused: Option<AnyMove>,
}

pub struct Session {
    pub live: Live,
    pub notice: Option<Notice>,
    pub mode: Mode,
    pub authority: Authority,
    /// A move that an arrow points out.
    pub shown: Option<AnyMove>,
    /// The index of a played move that the rules in force do not allow.
    pub disallowed: Option<usize>,
    pub autoplays: bool,
    /// How often the game itself has changed, as a pack does at each save.
    pub editions: u32,
    /// A recording for the stepper is being made, or has come.
    pub is_recording: bool,
    pub recorded: Option<Playback>,
    /// What an exercise's function gives on the board, and what was last asked for.
    pub showing: Option<Showing>,
    showing_wanted: Option<ShowingWanted>,
    pub tests_path: Option<PathBuf>,
    pub tests: Option<TestRun>,
    /// The bot's last turn, or the test that was last chosen.
    pub last_call: Option<FunctionCall>,
    current: Match,
    /// The match that a new or loaded one replaced, which undo brings back.
    replaced: Option<History>,
    moment: Moment,
    /// The oracle's last answer, and which position that was about.
    consulted: Option<(AnyPosition, Result<Option<Truth>, Invalid>)>,
    /// The game's probes as last sent, and where they lead.
    probes: Vec<(AnyPosition, AnyMove)>,
    probed: Vec<Option<AnyPosition>>,
    /// The last hint, with the moves after it. A fresh search at each step might go in circles.
    hints: Option<ComputersPlan>,
    random: Random,
    referee: Box<dyn Line<Job, News>>,
    host: Host,
}

impl Session {
    pub fn new(mut setup: Setup, host: Host) -> Self {
        let referee =
            host.platform.referee(&setup.game, setup.script.as_deref(), &setup.marking, setup.history.position());
        let mut session = Self {
            tests_path: host.platform.tests_path(&setup.game, setup.script.as_deref()),
            tests: None,
            showing: None,
            showing_wanted: None,
            last_call: None,
            live: Live::new(setup.script, setup.marking),
            notice: None,
            mode: Mode::Playing,
            authority: Authority::Here { computers: setup.computers },
            shown: None,
            disallowed: None,
            autoplays: true,
            editions: 0,
            is_recording: false,
            recorded: None,
            current: Match::new(setup.game, setup.history, setup.random.number()),
            replaced: None,
            moment: Moment::default(),
            consulted: None,
            probes: Vec::new(),
            probed: Vec::new(),
            hints: None,
            random: setup.random,
            referee,
            host,
        };
        session.moved();
        session.shown = setup.shown;
        session
    }

    pub fn game(&self) -> &AnyGame {
        &self.current.game
    }

    fn on_board(&self) -> &Match {
        match &self.mode {
            Mode::Playing => &self.current,
            Mode::Counterexample(_, aside) | Mode::SettingUp(aside) => aside,
        }
    }

    /// The moves on the board: the match's, or a counterexample's.
    pub fn history(&self) -> &History {
        self.on_board().history()
    }

    pub fn position(&self) -> &AnyPosition {
        self.on_board().position()
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.moment.survey.as_ref()
    }

    /// What is right about the position on the board, once the oracle has said.
    pub fn truth(&self) -> Option<&Truth> {
        let (position, truth) = self.consulted.as_ref()?;
        if position == self.position() { truth.as_ref().ok()?.as_ref() } else { None }
    }

    /// Whether there is nothing to hold the moves against: the oracle is a handout with no answer for the position,
    /// or the script is not about the rules.
    pub fn is_unjudged(&self) -> bool {
        matches!(&self.consulted, Some((position, Ok(None))) if position == self.position())
    }

    pub fn offers(&self, action: AnyMove) -> bool {
        self.survey().is_some_and(|survey| survey.offer(action).is_some())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        *self.survey()?.outcome.as_ref().ok()?
    }

    pub fn is_repetition(&self) -> bool {
        self.on_board().is_repetition()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing)
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self.mode, Mode::SettingUp(_))
    }

    pub fn counterexample(&self) -> Option<Rule> {
        if let Mode::Counterexample(rule, _) = self.mode { Some(rule) } else { None }
    }

    pub fn remote(&self) -> Option<&Remote> {
        if let Authority::Server(remote) = &self.authority { Some(remote) } else { None }
    }

    /// The board has changed, so all that was known about it is out of date.
    fn moved(&mut self) {
        (self.moment, self.notice, self.shown) = (Moment::default(), None, None);
        if !self.is_setting_up() {
            self.referee.send(Job::Survey(self.position().clone()));
        }
        let probes = self.game().probes(self.position());
        if probes != self.probes {
            self.referee.send(Job::Probe(probes.clone()));
            self.probes = probes;
        }
    }

    fn set_survey(&mut self, survey: Option<Survey>) {
        self.moment.survey = survey;
        self.moment.marks = self.find_marks();
    }

    /// Moves about in the history.
    pub fn travel(&mut self, go: impl FnOnce(&mut History)) {
        match &mut self.mode {
            Mode::Playing => self.current.travel(go),
            Mode::Counterexample(_, aside) | Mode::SettingUp(aside) => aside.travel(go),
        }
        self.moved();
    }

    pub fn can_undo(&self) -> bool {
        self.history().played() > 0 || (self.is_playing() && self.replaced.is_some())
    }

    pub fn undo(&mut self) {
        if self.is_playing()
            && self.history().played() == 0
            && let Some(replaced) = self.replaced.take()
        {
            self.replace(replaced);
        } else {
            self.travel(History::undo);
        }
    }

    /// Starts on another match. Undo at its first position brings this one back.
    pub fn replace(&mut self, history: History) {
        if !self.current.history().turns().is_empty() {
            self.replaced = Some(self.current.history().clone());
        }
        (self.current, self.mode, self.disallowed) = (self.current.with_history(history), Mode::Playing, None);
        self.moved();
    }

    /// Another deal and other dice, for the same players.
    pub fn new_match(&mut self) {
        let game = self.game().clone();
        let drawn = game.facts().opening.and_then(|opening| opening.draw(&mut self.random));
        let history = game.opened(drawn.or(game.rematch(self.current.position())));
        self.current = Match::new(game, self.current.history().clone(), self.random.number());
        self.replace(history);
    }

    /// Puts a failing rule's counterexample on the board.
    pub fn show_counterexample(&mut self, rule: Rule) {
        let Some(Status::Fail(case)) = self.live.status(rule).cloned() else { return };
        if !self.game().has_board_for(&case) {
            self.last_call = case.function_call().cloned();
            self.notice = Some(Notice::Warning(case.located()));
            return;
        }
        let (mut history, is_game) = (History::new(case.position), self.game().manners().is_game);
        if !is_game && let Some((action, position)) = case.action.zip(case.claimed) {
            history.push(Turn { action, position, is_automatic: false });
        }
        self.mode = Mode::Counterexample(rule, self.current.with_history(history));
        self.moved();
        self.shown = if is_game { case.action } else { None };
    }

    /// Shows a position that is being set up.
    pub fn set_up(&mut self, position: AnyPosition) {
        self.mode = Mode::SettingUp(self.current.with_history(History::new(position)));
        self.moved();
    }

    pub fn return_to_match(&mut self) {
        self.mode = Mode::Playing;
        self.moved();
    }

    /// Takes up a pack as its author has just saved it. The match stays, unless the board has changed.
    fn change_game(&mut self, game: AnyGame) {
        let is_same_board = game.start() == self.game().start();
        let history = if is_same_board { self.current.history().clone() } else { game.opened(None) };
        self.live = Live::new(self.live.path.take(), RuleSet::ALL.into());
        self.referee =
            self.host.platform.referee(&game, self.live.path.as_deref(), &self.live.marking, history.position());
        self.current = Match::new(game, history, self.random.number());
        (self.mode, self.replaced, self.consulted, self.hints, self.disallowed) =
            (Mode::Playing, None, None, None, None);
        self.probes.clear();
        (self.is_recording, self.showing, self.showing_wanted) = (false, None, None);
        self.editions += 1;
        self.moved();
        self.notice = Some(Notice::Plain(tr!("table-pack-reloaded")));
    }

    pub fn take_news(&mut self) {
        self.take_events();
        while let Some(news) = self.referee.receive() {
            self.take(news);
        }
    }

    pub fn take(&mut self, news: News) {
        match news {
            News::Loaded { source, printed } => {
                if self.live.has_rules() {
                    self.notice = Some(Notice::Plain(tr!("table-reloaded")));
                }
                self.live.adopt(source, &printed);
                self.disallowed = None;
                let steps = self.current.history().steps().enumerate();
                let past = steps.map(|(index, (before, turn))| PastMove {
                    index,
                    before: before.clone(),
                    action: turn.action,
                });
                self.referee.send(Job::Verify(past.collect()));
                self.referee.send(Job::Probe(self.probes.clone()));
            }
            News::Broken { source, error } => {
                self.live.reject(source.as_ref(), error);
                self.live.latest = source.or(self.live.latest.take());
            }
            News::Recorded(playback) => (self.is_recording, self.recorded) = (false, Some(*playback)),
            News::Pack(Ok(game)) => self.change_game(game),
            News::Pack(Err(why)) => self.live.blame_the_pack(why),
            News::Probed(positions) => self.probed = positions,
            News::Consulted(position, truth) => {
                if let Err(why) = &truth {
                    self.notice = Some(Notice::Warning(why.to_string()));
                }
                self.consulted = Some((position, truth));
                self.moment.marks = self.find_marks();
                self.sound_the_ending();
            }
            News::Surveyed(position, mut survey) => {
                if position != *self.position() || self.is_setting_up() || self.remote().is_some() {
                    return;
                }
                self.live.surveyed(&survey);
                if self.is_repetition() {
                    (survey.outcome, survey.offers) = (Ok(Some(Outcome::Draw)), Ok(Vec::new()));
                }
                self.surveyed(survey);
            }
            News::Disallowed(PastMove { index, before, action }) => {
                if self.current.history().turns().get(index).is_some_and(|turn| turn.action == action) {
                    let described = self.game().describe(&before, action);
                    let text = tr!("table-disallowed", number = index + 1, notation = action, action = described);
                    (self.disallowed, self.notice) = (Some(index), Some(Notice::Warning(text)));
                }
            }
            News::CheckStarted => self.live.start_check(),
            News::Warned(warnings) => self.live.warnings = warnings,
            News::Suspected(suspects) => self.live.suspects = Some(suspects),
            News::Checked { report, is_final } => self.live.checked(report, is_final),
            News::Advised(position, plan) if position == *self.position() => self.advised(plan),
            News::BotChose(position, call, choice) if position == *self.position() => self.bot_chose(call, choice),
            News::Advised(..) | News::BotChose(..) => {}
            News::Showing(showing) => {
                self.live.console.clear();
                self.live.print(&showing.printed);
                self.showing = Some(showing);
            }
            News::Tested(run) => self.tests = run,
        }
    }
}
