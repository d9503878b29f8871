//! A game as a value, for the code that serves them all.

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pack::Edition;
use super::practice::{Activity, Practice};
use crate::board::{AnyBoard, Cue, Dialect, Manners};
use crate::check::{About, Counterexample, Marking, Truth};
use crate::game::bot::Prospect;
use crate::game::{
    AnyMove, AnyPosition, Facts, History, House, Player, Random, Rule, RuleSet, Rules, ScriptError, Survey,
};
use crate::picture::{Art, Landmarks, Scene, View};
use crate::sandbox::{Checker, Guest, Script, Signature, Source, Transport};
use crate::text::{Invalid, shown};

/// A game under some house rules. It has every method of [`DynGame`], and is cheap to clone.
#[derive(Clone)]
pub struct AnyGame {
    game: Arc<dyn DynGame>,
    house: House,
}

/// What the computer would play.
pub struct ComputersPlan {
    /// The next move and any that are to follow, each with the position before it.
    pub steps: Vec<(AnyPosition, AnyMove)>,
    pub prospect: Prospect,
}

/// All that the rest of the program can ask of a game. A method is documented where a game's own trait has it.
pub trait DynGame: Send + Sync {
    // What it is.
    fn facts(&self) -> Facts;
    /// `None` for a built-in game.
    fn edition(&self) -> Option<&Edition>;
    /// What its scripts are for, if it is not to give the game's rules.
    fn practice(&self) -> Option<&Practice> {
        None
    }
    fn manners(&self) -> Manners;
    fn dialect(&self) -> Option<&'static dyn Dialect>;
    /// Whether any of its moves is left to chance.
    fn has_chance(&self) -> bool;
    fn with_house(&self, house: &House) -> Arc<dyn DynGame>;

    // Positions and moves.
    fn opening(&self, number: u32) -> AnyPosition;
    /// Takes whatever a faulty script may have made.
    fn parse_position(&self, text: &str) -> Result<AnyPosition, Invalid>;
    fn read_position(&self, text: &str) -> Result<AnyPosition, Invalid>;
    fn validate(&self, position: &AnyPosition) -> Result<(), Invalid>;
    fn parse_move(&self, text: &str) -> Result<AnyMove, Invalid>;
    fn read_move(&self, position: &AnyPosition, text: &str) -> Result<AnyMove, Invalid>;
    fn players(&self, position: &AnyPosition) -> Vec<Player>;
    fn on_turn(&self, position: &AnyPosition) -> Player;
    fn is_chance(&self, action: AnyMove) -> bool;
    fn is_threefold(&self, history: &History) -> bool;

    /// Valid positions of many kinds.
    fn sample_positions(&self, seed: u64) -> Result<Vec<AnyPosition>, Invalid>;

    // The right answers.
    /// `None` where a handout has no answer.
    fn truth(&self, position: &AnyPosition) -> Result<Option<Truth>, Invalid>;
    /// The position after a move, or why the move cannot be made.
    fn play(&self, position: &AnyPosition, action: AnyMove) -> Result<AnyPosition, Invalid>;
    fn reference(&self) -> Box<dyn Rules>;
    fn perft(&self, position: &AnyPosition, depth: u32) -> Result<u64, Invalid>;
    fn idle_rules(&self) -> Result<RuleSet, Invalid>;

    // Scripts.
    fn guest(&self) -> Arc<dyn Guest>;
    fn signatures(&self) -> Vec<Signature>;
    /// The script must have been loaded for this game.
    fn scripted(&self, script: Script) -> Box<dyn Rules>;
    fn checker(&self, marking: Marking) -> Result<Checker, Invalid>;

    // Words and pictures.
    fn describe(&self, position: &AnyPosition, action: AnyMove) -> String;
    fn reason(&self, position: &AnyPosition, action: AnyMove) -> String;
    fn ending_reason(&self, position: &AnyPosition) -> String;
    fn listed(&self, index: usize, position: &AnyPosition, action: AnyMove) -> String;
    fn operations(&self, position: &AnyPosition, action: AnyMove) -> Vec<String>;
    fn diagram(&self, position: &AnyPosition, action: Option<AnyMove>) -> String;
    fn illustration(&self, position: &AnyPosition, action: Option<AnyMove>) -> String;
    fn draw(&self, view: View, position: &AnyPosition, scene: &mut Scene);
    fn draw_recorded(&self, view: View, picture: &str, scene: &mut Scene) -> Landmarks;
    /// The names of the spots where a move starts, and where it would end.
    fn ends(&self, position: &AnyPosition, action: AnyMove) -> (String, String);
    fn art(&self) -> &'static [Art];

    // Playing.
    fn board(&self, position: &AnyPosition) -> Box<dyn AnyBoard>;
    fn advise(&self, position: &AnyPosition, survey: &Survey, random: &mut Random) -> ComputersPlan;
    fn appeal(&self, position: &AnyPosition, player: Player) -> i32;
    fn automatic(&self, position: &AnyPosition, offered: &[AnyMove]) -> Option<(AnyMove, Option<String>)>;
    fn cue(&self, before: &AnyPosition, action: AnyMove, after: &AnyPosition) -> Cue;
    fn probes(&self, position: &AnyPosition) -> Vec<(AnyPosition, AnyMove)>;
    fn rematch(&self, position: &AnyPosition) -> Option<u32>;
    fn cleared(&self, position: &AnyPosition) -> AnyPosition;
    fn handed_on(&self, position: &AnyPosition) -> AnyPosition;

    // The kind of file in which other programs keep it. Each is `None` if there is none.
    fn exchange_extension(&self) -> Option<&'static str>;
    fn export(&self, history: &History) -> Option<Result<String, Invalid>>;
    fn import(&self, text: &str) -> Option<Result<History, Invalid>>;
}

/// Writes methods of [`DynGame`] that are just those of the game in a field.
macro_rules! pass_on {
    ($game:tt; $(fn $name:ident($($parameter:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        $(fn $name(&self, $($parameter: $kind),*) $(-> $result)? { $game(self).$name($($parameter),*) })*
    };
}
pub(super) use pass_on;

impl AnyGame {
    /// For a game under its usual rules.
    pub(super) fn from_dyn(game: Arc<dyn DynGame>) -> Self {
        Self { game, house: House::default() }
    }

    /// For a game that has been made under these house rules.
    pub(super) fn known_to_be_under(self, house: House) -> Self {
        Self { house, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.facts().name
    }

    /// What stands for it on a command line.
    pub fn argument(&self) -> String {
        let folder = self.edition().map(|edition| &edition.pack).filter(|pack| !pack.is_sealed());
        folder.map_or(self.name().into(), |pack| shown(&pack.path))
    }

    /// Where a workspace has its script.
    pub fn script_path(&self) -> PathBuf {
        self.practice().map_or_else(|| Path::new("rules").join(format!("{self}.rhai")), Practice::script_path)
    }

    /// A built-in game has none but its first lesson's.
    pub fn own_starter(&self) -> Option<String> {
        self.edition().map(|edition| edition.pack.starter().into()).or_else(|| Some(self.practice()?.starter()))
    }

    pub fn activity(&self) -> Option<Activity> {
        Some(self.practice()?.activity)
    }

    /// Whether a counterexample's position says anything. A test brings positions of its own.
    pub fn has_board_for(&self, case: &Counterexample) -> bool {
        case.about != About::Script && self.activity() != Some(Activity::Tests)
    }

    pub fn house(&self) -> &House {
        &self.house
    }

    pub fn under(&self, house: House) -> Self {
        // A pack keeps what it has worked out.
        if house == self.house {
            return self.clone();
        }
        Self { game: self.with_house(&house), house }
    }

    /// Under `NAME=VALUE` settings.
    pub fn under_settings(&self, settings: &[String]) -> Result<Self, Invalid> {
        Ok(self.under(House::parse(self.facts().house_rules, settings)?))
    }

    pub fn rule_text(&self, rule: Rule) -> String {
        self.facts().rule_text(rule, &self.house)
    }

    pub fn start(&self) -> AnyPosition {
        self.opening(self.facts().first_opening())
    }

    /// No moves yet, from the first position or from the one with this number.
    pub fn opened(&self, number: Option<u32>) -> History {
        let number = self.facts().opening.map(|opening| number.unwrap_or(opening.first));
        let mut history = History::new(self.opening(number.unwrap_or(0)));
        history.opening = number;
        history
    }

    pub fn is_for_several(&self) -> bool {
        self.players(&self.start()).len() > 1
    }

    /// Whether the game server plays it. The other players would not have a pack.
    pub fn can_be_served(&self) -> bool {
        self.is_for_several() && self.edition().is_none() && self.practice().is_none()
    }

    pub fn load(&self, transport: &'static dyn Transport, source: &Source) -> Result<Script, ScriptError> {
        Script::load(transport, self.guest(), source)
    }
}

impl Deref for AnyGame {
    type Target = dyn DynGame;

    fn deref(&self) -> &Self::Target {
        self.game.as_ref()
    }
}

/// The same game, whatever the house rules.
impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
