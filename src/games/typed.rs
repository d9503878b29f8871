//! From a game's own traits to [`DynGame`]. This is written once, so a new game adds nothing here.

use std::sync::Arc;

use super::any_game::{AnyGame, ComputersPlan, DynGame};
use super::pack::Edition;
use crate::board::{AnyBoard, Board, Cue, Dialect, Manners, Playable};
use crate::check::{Marking, Suite, Truth, played_positions, truth_of};
use crate::game::{
    AnyMove, AnyPosition, Facts, Follow, Game, History, House, Outcome, Player, Random, Reference, RuleSet, Rules,
    Survey,
};
use crate::picture::{Art, Landmarks, Scene, View, draw_position, illustration};
use crate::sandbox::{Checker, GameGuest, Guest, Script, Signature};
use crate::text::Invalid;

impl AnyGame {
    /// For a game under its usual rules.
    pub fn new(game: impl Playable) -> Self {
        Self::from_dyn(Arc::new(Typed(game)))
    }
}

struct Typed<G>(G);

impl<G: Playable> DynGame for Typed<G> {
    fn facts(&self) -> Facts {
        self.0.facts()
    }

    fn edition(&self) -> Option<&Edition> {
        None
    }

    fn manners(&self) -> Manners {
        self.0.manners()
    }

    fn dialect(&self) -> Option<&'static dyn Dialect> {
        G::DIALECT
    }

    fn has_chance(&self) -> bool {
        self.0.attempts(&self.0.start()).into_iter().any(|action| self.0.is_chance(action))
    }

    fn with_house(&self, house: &House) -> Arc<dyn DynGame> {
        Arc::new(Typed(self.0.under(house)))
    }

    fn opening(&self, number: u32) -> AnyPosition {
        AnyPosition::new(self.0.opening(number))
    }

    fn parse_position(&self, text: &str) -> Result<AnyPosition, Invalid> {
        text.parse::<G::Position>().map(AnyPosition::new)
    }

    fn read_position(&self, text: &str) -> Result<AnyPosition, Invalid> {
        self.0.read_position(text).map(AnyPosition::new)
    }

    fn validate(&self, position: &AnyPosition) -> Result<(), Invalid> {
        self.0.validate(position.get())
    }

    fn parse_move(&self, text: &str) -> Result<AnyMove, Invalid> {
        text.parse::<G::Move>().map(AnyMove::new)
    }

    fn read_move(&self, position: &AnyPosition, text: &str) -> Result<AnyMove, Invalid> {
        self.0.read_move(position.get(), text).map(AnyMove::new)
    }

    fn players(&self, position: &AnyPosition) -> Vec<Player> {
        self.0.players(position.get())
    }

    fn on_turn(&self, position: &AnyPosition) -> Player {
        self.0.on_turn(position.get())
    }

    fn is_chance(&self, action: AnyMove) -> bool {
        self.0.is_chance(action.get())
    }

    fn is_threefold(&self, history: &History) -> bool {
        history.is_threefold(|position| self.0.essence(position.get()))
    }

    fn sample_positions(&self, seed: u64) -> Result<Vec<AnyPosition>, Invalid> {
        let random = &mut Random::new(seed);
        let mut positions = self.0.positions(random);
        positions.retain(|position| self.0.validate(position).is_ok());
        positions.extend(played_positions(&self.0, self.0.start(), 100, random));
        Ok(positions.into_iter().map(AnyPosition::new).collect())
    }

    fn truth(&self, position: &AnyPosition) -> Result<Option<Truth>, Invalid> {
        Ok(Some(truth_of(&self.0, position.get()).into_any()))
    }

    fn play(&self, position: &AnyPosition, action: AnyMove) -> Result<AnyPosition, Invalid> {
        let (position, action) = (position.get(), action.get());
        match self.0.outcome(position) {
            Some(outcome) => Err(Invalid::plain(Outcome::clause(Some(outcome)))),
            None if self.0.ruling(position, action).is_legal() => Ok(AnyPosition::new(self.0.apply(position, action))),
            None => Err(Invalid::plain(self.0.reason(position, action))),
        }
    }

    fn reference(&self) -> Box<dyn Rules> {
        Box::new(TypedRules::<G>(Box::new(Reference(self.0.clone()))))
    }

    fn perft(&self, position: &AnyPosition, depth: u32) -> Result<u64, Invalid> {
        Ok(Reference(self.0.clone()).perft(position.get(), depth))
    }

    fn idle_rules(&self) -> Result<RuleSet, Invalid> {
        Ok(self.0.idle_rules())
    }

    fn guest(&self) -> Arc<dyn Guest> {
        Arc::new(GameGuest(self.0.clone()))
    }

    fn signatures(&self) -> Vec<Signature> {
        self.guest().vocabulary().signatures().collect()
    }

    fn scripted(&self, script: Script) -> Box<dyn Rules> {
        Box::new(TypedRules::<G>(Box::new(script)))
    }

    fn checker(&self, marking: Marking) -> Result<Checker, Invalid> {
        Ok(Checker::new(Suite::new(self.0.clone(), marking), self.0.model_answer_steps()))
    }

    fn describe(&self, position: &AnyPosition, action: AnyMove) -> String {
        self.0.describe(position.get(), action.get())
    }

    fn reason(&self, position: &AnyPosition, action: AnyMove) -> String {
        self.0.reason(position.get(), action.get())
    }

    fn ending_reason(&self, position: &AnyPosition) -> String {
        self.0.ending_reason(position.get())
    }

    fn listed(&self, index: usize, position: &AnyPosition, action: AnyMove) -> String {
        self.0.listed(index, position.get(), action.get())
    }

    fn operations(&self, position: &AnyPosition, action: AnyMove) -> Vec<String> {
        self.0.operations(position.get(), action.get())
    }

    fn diagram(&self, position: &AnyPosition, action: Option<AnyMove>) -> String {
        self.0.diagram(position.get(), action.map(AnyMove::get))
    }

    fn illustration(&self, position: &AnyPosition, action: Option<AnyMove>) -> String {
        illustration(&self.0, position.get(), action.map(AnyMove::get))
    }

    fn draw(&self, view: View, position: &AnyPosition, scene: &mut Scene) {
        draw_position(&self.0, view, position.get(), scene);
    }

    fn draw_recorded(&self, view: View, picture: &str, scene: &mut Scene) -> Landmarks {
        self.0.draw_recorded(view, picture, scene)
    }

    fn ends(&self, position: &AnyPosition, action: AnyMove) -> (String, String) {
        let (from, to) = self.0.ends(position.get(), action.get());
        (from.to_string(), to.to_string())
    }

    fn art(&self) -> &'static [Art] {
        self.0.art()
    }

    fn board(&self, position: &AnyPosition) -> Box<dyn AnyBoard> {
        Box::new(Board::new(self.0.clone(), position.get::<G::Position>().clone()))
    }

    fn advise(&self, position: &AnyPosition, survey: &Survey, random: &mut Random) -> ComputersPlan {
        let mut position = position.get::<G::Position>().clone();
        let advice = self.0.advise(&position, &survey.cast(), random);
        let mut steps = Vec::new();
        for action in advice.moves {
            steps.push((AnyPosition::new(position.clone()), AnyMove::new(action)));
            position = self.0.apply(&position, action);
        }
        ComputersPlan { steps, prospect: advice.prospect }
    }

    fn appeal(&self, position: &AnyPosition, player: Player) -> i32 {
        self.0.appeal(position.get(), player)
    }

    fn automatic(&self, position: &AnyPosition, offered: &[AnyMove]) -> Option<(AnyMove, Option<String>)> {
        let offered: Vec<G::Move> = offered.iter().map(|action| action.get()).collect();
        self.0.automatic(position.get(), &offered).map(|(action, words)| (AnyMove::new(action), words))
    }

    fn cue(&self, before: &AnyPosition, action: AnyMove, after: &AnyPosition) -> Cue {
        self.0.cue(before.get(), action.get(), after.get())
    }

    fn probes(&self, position: &AnyPosition) -> Vec<(AnyPosition, AnyMove)> {
        let probes = self.0.probes(position.get()).into_iter();
        probes.map(|(position, action)| (AnyPosition::new(position), AnyMove::new(action))).collect()
    }

    fn rematch(&self, position: &AnyPosition) -> Option<u32> {
        self.0.rematch(position.get())
    }

    fn cleared(&self, position: &AnyPosition) -> AnyPosition {
        AnyPosition::new(self.0.cleared(position.get()))
    }

    fn handed_on(&self, position: &AnyPosition) -> AnyPosition {
        AnyPosition::new(self.0.handed_on(position.get()))
    }

    fn exchange_extension(&self) -> Option<&'static str> {
        Some(G::EXCHANGE?.extension)
    }

    fn export(&self, history: &History) -> Option<Result<String, Invalid>> {
        Some((G::EXCHANGE?.write)(&history.cast()))
    }

    fn import(&self, text: &str) -> Option<Result<History, Invalid>> {
        Some((G::EXCHANGE?.read)(text).map(|history| history.cast()))
    }
}

struct TypedRules<G: Game>(Box<dyn Rules<G>>);

impl<G: Game> Rules for TypedRules<G> {
    fn survey(&mut self, position: &AnyPosition, follow: Follow) -> Survey {
        let survey = match follow {
            Follow::All => self.0.survey(position.get(), Follow::All),
            Follow::PastDraw => self.0.survey(position.get(), Follow::PastDraw),
            Follow::Only(moves) => {
                let moves: Vec<G::Move> = moves.iter().map(|action| action.get()).collect();
                self.0.survey(position.get(), Follow::Only(&moves))
            }
        };
        survey.cast()
    }

    fn quick_perft(&mut self, position: &AnyPosition, depth: u32) -> Option<u64> {
        self.0.quick_perft(position.get(), depth)
    }
}
