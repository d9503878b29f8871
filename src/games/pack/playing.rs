//! A pack as a game like any other. Its board, notation and API are its base's, and its answers are its reference's.

use std::sync::Arc;

use super::contents::Pack;
use super::edition::Edition;
use super::variant::oddity;
use super::workshop::fault;
use crate::board::{AnyBoard, Cue, Dialect, Manners};
use crate::check::{Marking, Truth};
use crate::game::bot::Prospect;
use crate::game::{
    AnyMove, AnyPosition, ErrorKind, Facts, Follow, History, House, Offer, Outcome, Player, Random, RuleSet, Rules,
    ScriptError, Survey, perft,
};
use crate::games::any_game::pass_on;
use crate::games::practice::Practice;
use crate::games::{AnyGame, ComputersPlan, DynGame};
use crate::picture::{Art, Landmarks, Scene, View};
use crate::sandbox::{Checker, Guest, Script, Signature};
use crate::text::Invalid;

/// How many of its favourite moves the computer gives up because they lose at once.
const SECOND_THOUGHTS: usize = 12;

impl Pack {
    /// Under its usual rules or, if it is sealed, under those that it has cases for.
    pub fn into_game(self: Arc<Self>) -> Result<AnyGame, Invalid> {
        let settings = self.contents.casebooks.first().map(|shelved| shelved.house.clone()).unwrap_or_default();
        let edition = Arc::new(Edition::new(self, House::default()));
        if edition.pack.is_only_exercises() {
            return Ok(Practice::of_pack(edition));
        }
        AnyGame::from_dyn(Arc::new(edition)).under_settings(&settings)
    }
}

impl Edition {
    fn survey(&self, position: &AnyPosition, follow: &Follow) -> Result<Survey, Invalid> {
        let case = self.answers(position)?;
        let outcome = case.outcome.as_deref().map(|name| self.pack_facts().outcome_named(name)).transpose()?;
        let mut offers = Vec::new();
        if outcome.is_none() || follow.plays_on() {
            for (action, next) in self.pack.manifest.base.successors(&case)? {
                offers.push(Offer { action, next: follow.includes(action).then_some(Ok(next)), printed: Vec::new() });
            }
        }
        Ok(Survey { outcome: Ok(outcome), offers: Ok(offers), printed: Vec::new() })
    }

    /// Whether the game has ended in a win for this player, or in one for another. `None` for anything else.
    fn is_won(&self, position: &AnyPosition, player: Player) -> Option<bool> {
        match self.survey(position, &Follow::Only(&[])).ok()?.outcome.ok()?? {
            Outcome::Winner(winner) => Some(winner == player),
            Outcome::Won => Some(true),
            Outcome::Lost => Some(false),
            Outcome::Draw => None,
        }
    }

    fn loses_at_once(&self, next: &AnyPosition, player: Player) -> bool {
        let is_lost = |position: &AnyPosition| self.is_won(position, player) == Some(false);
        let has_winning_reply =
            || self.survey(next, &Follow::All).is_ok_and(|it| it.followed().any(|(_, reply)| is_lost(reply)));
        is_lost(next) || (self.pack.base.on_turn(next) != player && has_winning_reply())
    }

    /// A win if there is one, and otherwise what the base game's player likes best of the moves that do not lose at once.
    fn choose(&self, position: &AnyPosition, survey: &Survey, random: &mut Random) -> Option<AnyMove> {
        let (player, mut left) = (self.pack.base.on_turn(position), survey.clone());
        if let Some((action, _)) = survey.followed().find(|(_, next)| self.is_won(next, player) == Some(true)) {
            return Some(action);
        }
        let mut favourite = None;
        for _ in 0..SECOND_THOUGHTS {
            let advised = self.pack.base.advise(position, &left, random).steps.first().map(|(_, action)| *action);
            let Some((action, next)) =
                left.followed().min_by_key(|(action, _)| (Some(*action) != advised, random.number()))
            else {
                break;
            };
            if !self.loses_at_once(next, player) {
                return Some(action);
            }
            favourite.get_or_insert(action);
            left.offers.iter_mut().for_each(|offers| offers.retain(|offer| offer.action != action));
        }
        favourite
    }
}

struct PackRules(Arc<Edition>);

impl Rules for PackRules {
    fn survey(&mut self, position: &AnyPosition, follow: Follow) -> Survey {
        self.0
            .survey(position, &follow)
            .unwrap_or_else(|Invalid(why)| Survey::failed(ScriptError::new(ErrorKind::Host, why)))
    }
}

fn base(edition: &Edition) -> &AnyGame {
    &edition.pack.base
}

impl DynGame for Arc<Edition> {
    fn facts(&self) -> Facts {
        self.pack_facts()
    }

    fn edition(&self) -> Option<&Edition> {
        Some(self)
    }

    fn dialect(&self) -> Option<&'static dyn Dialect> {
        None
    }

    fn with_house(&self, house: &House) -> Arc<dyn DynGame> {
        Arc::new(Arc::new(Edition::new(Arc::clone(&self.pack), house.clone())))
    }

    fn read_position(&self, text: &str) -> Result<AnyPosition, Invalid> {
        self.pack.base.read_position(text).or_else(|why| {
            let odd = self.parse_position(text).ok().filter(|position| self.validate(position).is_ok());
            odd.ok_or(why)
        })
    }

    /// What a variant's own play reaches is valid too.
    fn validate(&self, position: &AnyPosition) -> Result<(), Invalid> {
        let Some(oddity) = oddity(|| self.pack.base.validate(position)) else { return Ok(()) };
        if self.pack.is_variant() && self.public()?.oddities.contains(&oddity) {
            Ok(())
        } else {
            self.pack.base.validate(position)
        }
    }

    /// The base game may complete a move into one that the variant does not mean, so plain notation comes first.
    fn read_move(&self, position: &AnyPosition, text: &str) -> Result<AnyMove, Invalid> {
        match self.parse_move(text) {
            Ok(action) if self.play(position, action).is_ok() => Ok(action),
            _ => self.pack.base.read_move(position, text),
        }
    }

    fn sample_positions(&self, _: u64) -> Result<Vec<AnyPosition>, Invalid> {
        self.positions_of(self.public()?.as_ref())
    }

    fn truth(&self, position: &AnyPosition) -> Result<Option<Truth>, Invalid> {
        self.judge_for_play()?.truth(position)
    }

    fn play(&self, position: &AnyPosition, action: AnyMove) -> Result<AnyPosition, Invalid> {
        let survey = self.survey(position, &Follow::All)?;
        match (&survey.outcome, survey.followed().find(|(legal, _)| *legal == action)) {
            (_, Some((_, next))) => Ok(next.clone()),
            (Ok(Some(outcome)), _) => Err(Invalid::plain(Outcome::clause(Some(*outcome)))),
            _ => Err(Invalid::plain(self.reason(position, action))),
        }
    }

    fn reference(&self) -> Box<dyn Rules> {
        Box::new(PackRules(Arc::clone(self)))
    }

    fn perft(&self, position: &AnyPosition, depth: u32) -> Result<u64, Invalid> {
        let Some(reference) = self.reference_source() else {
            return perft(self.reference().as_mut(), position, depth).map_err(|error| Invalid(error.message));
        };
        let script =
            self.pack.base.load(self.pack.workshop.transport(), &reference).map_err(|error| fault(error, None))?;
        perft(self.scripted(script).as_mut(), position, depth).map_err(|error| fault(error, None))
    }

    fn idle_rules(&self) -> Result<RuleSet, Invalid> {
        Ok(self.rules_named(&self.public()?.untested) - self.pack_facts().tasks())
    }

    fn checker(&self, marking: Marking) -> Result<Checker, Invalid> {
        self.own_checker(marking)
    }

    fn reason(&self, position: &AnyPosition, action: AnyMove) -> String {
        self.judge_for_play().map_or_else(|why| why.to_string(), |judge| judge.reason(position, Some(action)))
    }

    fn ending_reason(&self, position: &AnyPosition) -> String {
        self.judge_for_play().map_or_else(|why| why.to_string(), |judge| judge.reason(position, None))
    }

    fn advise(&self, position: &AnyPosition, survey: &Survey, random: &mut Random) -> ComputersPlan {
        let chosen = self.choose(position, survey, random).map(|action| (position.clone(), action));
        ComputersPlan { steps: chosen.into_iter().collect(), prospect: Prospect::Unknown }
    }

    // Other programs know only the base game.
    fn exchange_extension(&self) -> Option<&'static str> {
        None
    }

    fn export(&self, _: &History) -> Option<Result<String, Invalid>> {
        None
    }

    fn import(&self, _: &str) -> Option<Result<History, Invalid>> {
        None
    }

    pass_on! {
        base;
        fn appeal(position: &AnyPosition, player: Player) -> i32;
        fn manners() -> Manners;
        fn has_chance() -> bool;
        fn opening(number: u32) -> AnyPosition;
        fn parse_position(text: &str) -> Result<AnyPosition, Invalid>;
        fn parse_move(text: &str) -> Result<AnyMove, Invalid>;
        fn players(position: &AnyPosition) -> Vec<Player>;
        fn on_turn(position: &AnyPosition) -> Player;
        fn is_chance(action: AnyMove) -> bool;
        fn is_threefold(history: &History) -> bool;
        fn guest() -> Arc<dyn Guest>;
        fn signatures() -> Vec<Signature>;
        fn scripted(script: Script) -> Box<dyn Rules>;
        fn describe(position: &AnyPosition, action: AnyMove) -> String;
        fn listed(index: usize, position: &AnyPosition, action: AnyMove) -> String;
        fn operations(position: &AnyPosition, action: AnyMove) -> Vec<String>;
        fn diagram(position: &AnyPosition, action: Option<AnyMove>) -> String;
        fn illustration(position: &AnyPosition, action: Option<AnyMove>) -> String;
        fn draw(view: View, position: &AnyPosition, scene: &mut Scene);
        fn draw_recorded(view: View, picture: &str, scene: &mut Scene) -> Landmarks;
        fn ends(position: &AnyPosition, action: AnyMove) -> (String, String);
        fn art() -> &'static [Art];
        fn board(position: &AnyPosition) -> Box<dyn AnyBoard>;
        fn automatic(position: &AnyPosition, offered: &[AnyMove]) -> Option<(AnyMove, Option<String>)>;
        fn cue(before: &AnyPosition, action: AnyMove, after: &AnyPosition) -> Cue;
        fn probes(position: &AnyPosition) -> Vec<(AnyPosition, AnyMove)>;
        fn rematch(position: &AnyPosition) -> Option<u32>;
        fn cleared(position: &AnyPosition) -> AnyPosition;
        fn handed_on(position: &AnyPosition) -> AnyPosition;
    }
}
