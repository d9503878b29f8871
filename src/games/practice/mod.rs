//! Work on a game that is not writing its rules: exercises, a bot, tests, a variant. Each is a game in its own right,
//! with rules to pass, so that lessons, assignments and the window serve it as they do any other.

mod playing;
mod sets;
mod variant;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::bots::{BotTask, BuiltInBot};
use super::pack::{Edition, lasting};
use super::testing::{self, TestsTask};
use super::{AnyGame, answers, exercises};
use crate::check::{Marking, PUBLIC_SEED};
use crate::game::{Demand, Facts, PackFacts, Rule, RuleWords, Wording};
use crate::sandbox::{Checker, DressedGuest, Guest, Role, Source, Task};
use crate::text::{Invalid, Language, Translated, invalid, number, tr};
use sets::ExerciseSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Functions,
    Bot,
    Tests,
    Variant,
}

#[derive(Clone)]
pub struct Practice {
    pub base: AnyGame,
    pub activity: Activity,
    facts: Facts,
    exercises: Option<ExerciseSource>,
}

#[derive(Clone)]
enum ExerciseSource {
    BuiltIn(Arc<ExerciseSet>),
    Pack(Arc<Edition>),
}

const SUFFIXES: [(&str, Activity); 3] =
    [("-bot", Activity::Bot), ("-tests", Activity::Tests), ("-variant", Activity::Variant)];

/// A built-in set of exercises, or a name such as `jungle-bot`. Each is made once, when it is first asked for.
pub fn named(name: &str) -> Option<AnyGame> {
    static MADE: Mutex<BTreeMap<String, AnyGame>> = Mutex::new(BTreeMap::new());
    let (name, made) = (name.trim().to_lowercase(), || MADE.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(game) = made().get(&name) {
        return Some(game.clone());
    }
    let suffixed = SUFFIXES.iter().find_map(|(suffix, activity)| Some((name.strip_suffix(suffix)?, *activity)));
    let game = match suffixed {
        Some((base, activity)) => {
            let base = super::playable().into_iter().find(|game| game.name() == base && game.edition().is_none())?;
            Practice::on(&base, activity).ok()?
        }
        None => {
            let set = ExerciseSet::named(&name)?;
            let (base, facts) = (set.manifest.base.game(), set.manifest.facts);
            Practice {
                base,
                activity: Activity::Functions,
                facts,
                exercises: Some(ExerciseSource::BuiltIn(set.into())),
            }
            .into_game()
        }
    };
    Some(made().entry(name).or_insert(game).clone())
}

/// The game that bots and tests are for. `jungle-bot` and `jungle-tests` stand for Jungle.
pub fn played_game(game: &AnyGame) -> Result<AnyGame, Invalid> {
    match game.practice() {
        Some(Practice { base, activity: Activity::Bot | Activity::Tests, .. }) => Ok(base.clone()),
        None if game.manners().is_game => Ok(game.clone()),
        _ => Err(invalid!("practice-no-game", game = game)),
    }
}

/// Where a workspace has its tests of this game.
pub fn tests_path(game: &AnyGame) -> PathBuf {
    Path::new("tests").join(format!("{game}.rhai"))
}

pub fn tests_starter() -> String {
    format!("// {}\n", tr!("test-starter"))
}

fn in_each_language(text: impl Fn() -> String) -> Translated {
    Translated(Language::ALL.map(|language| Some(language.during(&text))))
}

impl Practice {
    pub fn of_pack(edition: Arc<Edition>) -> AnyGame {
        let (base, facts) = (edition.pack.base.clone(), edition.pack_facts());
        Self { base, activity: Activity::Functions, facts, exercises: Some(ExerciseSource::Pack(edition)) }.into_game()
    }

    /// A bot, tests or a variant, for a game that is played.
    pub fn on(base: &AnyGame, activity: Activity) -> Result<AnyGame, Invalid> {
        if played_game(base)? != *base {
            return Err(invalid!("practice-no-game", game = base));
        } else if testing::reference(base).is_none() {
            return Err(invalid!("practice-sealed"));
        }
        let (own, (suffix, _)) =
            (base.facts(), SUFFIXES.into_iter().find(|(_, other)| *other == activity).expect("it has a name"));
        let ids: Vec<&'static str> = match activity {
            Activity::Bot => vec!["plays", "beats-random", "beats-greedy", "beats-computer"],
            Activity::Tests => ["valid"].iter().chain(own.rules).copied().take(Rule::MOST).collect(),
            Activity::Variant | Activity::Functions => vec![variant::RULE],
        };
        let words = |index: usize| {
            let [title, text] = [0, 1].map(|part| in_each_language(|| rule_words(base, activity, index)[part].clone()));
            RuleWords { rule: Rule::at(index), demand: Demand::Other, title: Some(title), text, exceptions: Vec::new() }
        };
        let title = in_each_language(|| tr!(format!("practice-title{suffix}"), game = own.title()));
        let wording = Wording { title, rules: (0..ids.len()).map(words).collect() };
        let pack = Box::leak(Box::new(PackFacts { base: own.pack.map_or(own, |pack| pack.base), wording }));
        let facts = Facts { name: lasting(&format!("{base}{suffix}")), rules: ids.leak(), pack: Some(pack), ..own };
        Ok(Self { base: base.clone(), activity, facts, exercises: None }.into_game())
    }

    fn into_game(self) -> AnyGame {
        let house = self.base.house().clone();
        AnyGame::from_dyn(Arc::new(self)).known_to_be_under(house)
    }

    pub fn script_path(&self) -> PathBuf {
        let file = |folder: &str, name: &str| Path::new(folder).join(format!("{name}.rhai"));
        match self.activity {
            Activity::Functions => file("rules", self.facts.name),
            Activity::Bot => file("bots", self.base.name()),
            Activity::Tests => tests_path(&self.base),
            Activity::Variant => file(self.facts.name, "reference"),
        }
    }

    /// What to start from, where no lesson brings a starter.
    pub fn starter(&self) -> String {
        match self.activity {
            Activity::Functions => exercises::stubs(self.facts),
            Activity::Bot => format!("// {}\nfn choose(state, moves) {{\n}}\n", tr!("bot-starter")),
            Activity::Tests => tests_starter(),
            Activity::Variant => answers::model_answer(self.facts.stem()).unwrap_or_default().replace("\r\n", "\n"),
        }
    }

    /// For a built-in set: the files with which a browser judges it, which hold its answers and not its reference.
    pub fn sealed_set(&self) -> Result<Vec<(String, String)>, Invalid> {
        if let Some(ExerciseSource::BuiltIn(set)) = &self.exercises { set.sealed() } else { Ok(Vec::new()) }
    }

    /// The `game.toml` that makes a variant's folder a pack.
    pub fn manifest(&self) -> Option<String> {
        (self.activity == Activity::Variant).then(|| variant::manifest(&self.base))
    }

    fn dressed_guest(&self) -> Arc<dyn Guest> {
        let in_company = |role| Some(testing::company(&self.base, role, testing::reference(&self.base)?));
        let company = match self.activity {
            Activity::Functions => Some(exercises::company()),
            Activity::Bot => in_company(Role::Bot),
            Activity::Tests => in_company(Role::Tests),
            Activity::Variant => None,
        };
        let dress = move |source: Source| match &company {
            Some(company) => source.in_company(company.clone()),
            None => source.with_marks(variant::marks()),
        };
        Arc::new(DressedGuest { guest: self.base.guest(), dress: Box::new(dress) })
    }

    fn own_checker(&self, marking: &Marking) -> Result<Checker, Invalid> {
        let mut checker = Checker::blank(self.dressed_guest(), self.facts, self.base.start(), marking.clone());
        match &self.exercises {
            Some(ExerciseSource::Pack(edition)) => return edition.with_exercises(checker, marking),
            Some(ExerciseSource::BuiltIn(set)) => {
                return exercises::add_to(checker, &self.base, self.facts, marking, |rule, seed| set.calls(rule, seed));
            }
            None => {}
        }
        for rule in (marking.scope & self.facts.all_rules()).iter() {
            // The first rule is the activity's own, and each later one is about a built-in bot or a rule of the game.
            let (game, about, seed) =
                (self.base.clone(), rule.index().checked_sub(1), marking.seed.unwrap_or(PUBLIC_SEED));
            let task: Box<dyn Task> = match self.activity {
                Activity::Bot => Box::new(BotTask { game, beat: about.map(|index| BuiltInBot::ALL[index]), seed }),
                Activity::Tests => Box::new(TestsTask { game, rule: about.map(Rule::at) }),
                Activity::Variant | Activity::Functions => Box::new(variant::VariantTask { game }),
            };
            checker.add_task(rule, marking.weight(rule), task);
        }
        Ok(checker)
    }
}

/// The title and the text of the rule with this index.
fn rule_words(base: &AnyGame, activity: Activity, index: usize) -> [String; 2] {
    match (activity, index.checked_sub(1)) {
        (Activity::Bot, None) => [tr!("practice-plays-title"), tr!("practice-plays")],
        (Activity::Bot, Some(index)) => {
            let (bot, share) = (BuiltInBot::ALL[index].title(), BotTask::share_needed(base, BuiltInBot::ALL[index]));
            let text = match base.is_for_several() {
                true => tr!("practice-beats", bot = bot, percent = number((100.0 * share).round())),
                false => tr!("practice-beats-deals", bot = bot),
            };
            [tr!(format!("practice-beats-{}", BuiltInBot::ALL[index].id())), text]
        }
        (Activity::Tests, None) => [tr!("practice-valid-title"), tr!("practice-valid")],
        (Activity::Tests, Some(index)) => {
            [base.facts().rule_title(Rule::at(index)), tr!("practice-exposes", text = base.rule_text(Rule::at(index)))]
        }
        (Activity::Variant | Activity::Functions, _) => [tr!("practice-variant-title"), tr!("practice-variant")],
    }
}
