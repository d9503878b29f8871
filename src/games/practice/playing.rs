//! A practice as a game. Its board plays by the base game's rules, whatever the script does, unless it is a variant.

use std::sync::Arc;

use super::{Activity, ExerciseSource, Practice};
use crate::board::{AnyBoard, Cue, Dialect, Manners};
use crate::check::{Marking, Truth};
use crate::game::{AnyMove, AnyPosition, Facts, History, House, Player, Random, RuleSet, Rules, Survey};
use crate::games::any_game::pass_on;
use crate::games::pack::Edition;
use crate::games::{AnyGame, ComputersPlan, DynGame};
use crate::picture::{Art, Landmarks, Scene, View};
use crate::sandbox::{Checker, Guest, Script, Signature};
use crate::text::Invalid;

fn base(practice: &Practice) -> &AnyGame {
    &practice.base
}

impl DynGame for Practice {
    fn facts(&self) -> Facts {
        self.facts
    }

    fn edition(&self) -> Option<&Edition> {
        if let Some(ExerciseSource::Pack(edition)) = &self.exercises { Some(edition) } else { None }
    }

    fn practice(&self) -> Option<&Practice> {
        Some(self)
    }

    fn dialect(&self) -> Option<&'static dyn Dialect> {
        None
    }

    fn with_house(&self, house: &House) -> Arc<dyn DynGame> {
        Arc::new(Self { base: self.base.under(house.clone()), ..self.clone() })
    }

    /// The base game's rulings are about rules that this one does not have.
    fn truth(&self, _: &AnyPosition) -> Result<Option<Truth>, Invalid> {
        Ok(None)
    }

    fn idle_rules(&self) -> Result<RuleSet, Invalid> {
        Ok(RuleSet::EMPTY)
    }

    fn guest(&self) -> Arc<dyn Guest> {
        self.dressed_guest()
    }

    fn signatures(&self) -> Vec<Signature> {
        self.guest().vocabulary().signatures().collect()
    }

    fn scripted(&self, script: Script) -> Box<dyn Rules> {
        if self.activity == Activity::Variant { self.base.scripted(script) } else { self.base.reference() }
    }

    fn checker(&self, marking: Marking) -> Result<Checker, Invalid> {
        self.own_checker(&marking)
    }

    pass_on! {
        base;
        fn manners() -> Manners;
        fn has_chance() -> bool;
        fn opening(number: u32) -> AnyPosition;
        fn parse_position(text: &str) -> Result<AnyPosition, Invalid>;
        fn read_position(text: &str) -> Result<AnyPosition, Invalid>;
        fn validate(position: &AnyPosition) -> Result<(), Invalid>;
        fn parse_move(text: &str) -> Result<AnyMove, Invalid>;
        fn read_move(position: &AnyPosition, text: &str) -> Result<AnyMove, Invalid>;
        fn players(position: &AnyPosition) -> Vec<Player>;
        fn on_turn(position: &AnyPosition) -> Player;
        fn is_chance(action: AnyMove) -> bool;
        fn is_threefold(history: &History) -> bool;
        fn sample_positions(seed: u64) -> Result<Vec<AnyPosition>, Invalid>;
        fn play(position: &AnyPosition, action: AnyMove) -> Result<AnyPosition, Invalid>;
        fn reference() -> Box<dyn Rules>;
        fn perft(position: &AnyPosition, depth: u32) -> Result<u64, Invalid>;
        fn describe(position: &AnyPosition, action: AnyMove) -> String;
        fn reason(position: &AnyPosition, action: AnyMove) -> String;
        fn ending_reason(position: &AnyPosition) -> String;
        fn listed(index: usize, position: &AnyPosition, action: AnyMove) -> String;
        fn operations(position: &AnyPosition, action: AnyMove) -> Vec<String>;
        fn diagram(position: &AnyPosition, action: Option<AnyMove>) -> String;
        fn illustration(position: &AnyPosition, action: Option<AnyMove>) -> String;
        fn draw(view: View, position: &AnyPosition, scene: &mut Scene);
        fn draw_recorded(view: View, picture: &str, scene: &mut Scene) -> Landmarks;
        fn ends(position: &AnyPosition, action: AnyMove) -> (String, String);
        fn art() -> &'static [Art];
        fn board(position: &AnyPosition) -> Box<dyn AnyBoard>;
        fn advise(position: &AnyPosition, survey: &Survey, random: &mut Random) -> ComputersPlan;
        fn appeal(position: &AnyPosition, player: Player) -> i32;
        fn automatic(position: &AnyPosition, offered: &[AnyMove]) -> Option<(AnyMove, Option<String>)>;
        fn cue(before: &AnyPosition, action: AnyMove, after: &AnyPosition) -> Cue;
        fn probes(position: &AnyPosition) -> Vec<(AnyPosition, AnyMove)>;
        fn rematch(position: &AnyPosition) -> Option<u32>;
        fn cleared(position: &AnyPosition) -> AnyPosition;
        fn handed_on(position: &AnyPosition) -> AnyPosition;
        fn exchange_extension() -> Option<&'static str>;
        fn export(history: &History) -> Option<Result<String, Invalid>>;
        fn import(text: &str) -> Option<Result<History, Invalid>>;
    }
}
