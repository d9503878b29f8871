//! The types of game that a server offers, and the games that are not over.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::room::Room;
use super::umpire::{ScriptNews, Umpire};
use super::{locked, type_name};
use crate::game::{Facts, House, HouseRule, Opening};
use crate::games::{self, AnyGame};
use crate::text::{Invalid, invalid};

const HIGHEST_ID: u64 = 100_000;

/// The rules that a server plays by.
pub struct Terms {
    /// Each applies to the game that has it.
    pub house: Vec<String>,
    /// For one game, instead of its reference.
    pub script: Option<(AnyGame, PathBuf)>,
    /// Takes the script's news.
    pub log: fn(&str),
}

pub struct GameType {
    pub name: String,
    pub opening: Option<Opening>,
    umpire: Arc<Umpire>,
}

impl GameType {
    fn new(game: &AnyGame, terms: &Terms, news: &Sender<ScriptNews>) -> Result<Self, Invalid> {
        let script = terms.script.clone().filter(|(scripted, _)| scripted == game).map(|(_, path)| path);
        let Facts { house_rules, opening, .. } = game.facts();
        let settings: Vec<String> = terms.house.iter().filter(|it| is_among(house_rules, it)).cloned().collect();
        let umpire = Umpire::new(game.under_settings(&settings)?, script, news.clone())?;
        Ok(Self { name: type_name(game), opening, umpire: Arc::new(umpire) })
    }
}

fn is_among(rules: &[HouseRule], setting: &str) -> bool {
    rules.iter().any(|rule| setting.split('=').next().is_some_and(|name| name.trim().eq_ignore_ascii_case(rule.name)))
}

/// A game has a lock of its own, so that a slow script holds up no other type of game.
pub struct Listing {
    pub id: u32,
    pub game_type: usize,
    pub room: Mutex<Room>,
    /// While it has a free seat: how many are taken, as in `1/2`.
    pub vacancy: Mutex<Option<String>>,
}

pub struct Lobby {
    pub types: Vec<GameType>,
    games: Mutex<BTreeMap<u32, Arc<Listing>>>,
}

impl Lobby {
    pub fn new(terms: &Terms, news: &Sender<ScriptNews>) -> Result<Self, Invalid> {
        if let Some((game, _)) = &terms.script
            && !game.is_for_several()
        {
            return Err(invalid!("serve-solitaire", game = game));
        }
        let (mut types, mut rules) = (Vec::new(), Vec::new());
        for game in games::all().iter().filter(|game| game.can_be_served()) {
            types.push(GameType::new(game, terms, news)?);
            rules.extend(game.facts().house_rules);
        }
        House::parse(&rules, &terms.house)?;
        Ok(Self { types, games: Mutex::default() })
    }

    /// The limits on connections and on their games leave most ids free.
    pub fn create(&self, game_type: usize, opening: u32) -> Arc<Listing> {
        let (mut games, hasher) = (locked(&self.games), RandomState::new());
        let mut ids = (0u64..).map(|attempt| (1 + hasher.hash_one(attempt) % HIGHEST_ID) as u32);
        let id = ids.find(|id| !games.contains_key(id)).unwrap_or_default();
        let room = Mutex::new(Room::new(id, Arc::clone(&self.types[game_type].umpire), opening));
        Arc::clone(games.entry(id).or_insert(Arc::new(Listing { id, game_type, room, vacancy: Mutex::default() })))
    }

    pub fn find(&self, id: u32) -> Option<Arc<Listing>> {
        locked(&self.games).get(&id).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Listing>> {
        locked(&self.games).values().cloned().collect()
    }

    pub fn has(&self, listing: &Arc<Listing>) -> bool {
        self.find(listing.id).is_some_and(|listed| Arc::ptr_eq(&listed, listing))
    }

    pub fn remove(&self, listing: &Arc<Listing>) {
        if self.has(listing) {
            locked(&self.games).remove(&listing.id);
        }
    }
}
