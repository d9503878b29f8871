//! The types of game that a server offers, and the games that are not over.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::room::{AnyRoom, Room};
use super::umpire::{News, Umpire};
use super::{legacy, locked};
use crate::check::Trials;
use crate::game::{Game, House, HouseRule, Opening};
use crate::games::for_each_game;
use crate::games::jungle::Jungle;
use crate::sandbox::Scripted;
use crate::text::{Invalid, capitalised, invalid};

const HIGHEST_ID: u64 = 100_000;

/// The rules that a server plays by.
pub struct Terms {
    /// Each applies to the game that has it.
    pub house: Vec<String>,
    /// For one game, instead of its reference.
    pub script: Option<(&'static str, PathBuf)>,
    /// Takes the script's news.
    pub log: fn(&str),
}

/// A game's name in the protocol.
pub fn type_name(game: &str) -> String {
    if game == Jungle::NAME { legacy::TYPE.into() } else { capitalised(game) }
}

pub struct GameType {
    pub name: String,
    pub opening: Option<Opening>,
    house_rules: &'static [HouseRule],
    make: Box<dyn Fn(u32, u32) -> Box<dyn AnyRoom> + Send + Sync>,
}

impl GameType {
    /// `None` for a game that is played alone.
    fn of<G: Scripted + Trials>(terms: &Terms, news: &Sender<News>) -> Result<Option<Self>, Invalid> {
        let script = terms.script.clone().filter(|(game, _)| *game == G::NAME).map(|(_, path)| path);
        if !crate::games::is_for_several(G::NAME) {
            return script.map_or(Ok(None), |_| Err(invalid!("serve-solitaire", game = G::NAME)));
        }
        let settings: Vec<String> =
            terms.house.iter().filter(|setting| is_among(G::HOUSE_RULES, setting)).cloned().collect();
        let umpire = Arc::new(Umpire::<G>::new(House::parse(G::HOUSE_RULES, &settings)?, script, news.clone())?);
        let make = Box::new(move |id, opening| Box::new(Room::new(id, Arc::clone(&umpire), opening)) as _);
        Ok(Some(Self { name: type_name(G::NAME), opening: G::OPENING, house_rules: G::HOUSE_RULES, make }))
    }
}

fn is_among(rules: &[HouseRule], setting: &str) -> bool {
    rules.iter().any(|rule| setting.split('=').next().is_some_and(|name| name.trim().eq_ignore_ascii_case(rule.name)))
}

/// A game has a lock of its own, so that a slow script holds up no other type of game.
pub struct Listing {
    pub id: u32,
    pub game_type: usize,
    pub room: Mutex<Box<dyn AnyRoom>>,
    /// While it has a free seat: how many are taken, as in `1/2`.
    pub vacancy: Mutex<Option<String>>,
}

pub struct Lobby {
    pub types: Vec<GameType>,
    games: Mutex<BTreeMap<u32, Arc<Listing>>>,
}

impl Lobby {
    pub fn new(terms: &Terms, news: &Sender<News>) -> Result<Self, Invalid> {
        let types = for_each_game!(G => GameType::of::<G>(terms, news)).into_iter().filter_map(Result::transpose);
        let types: Vec<GameType> = types.collect::<Result<_, _>>()?;
        let rules: Vec<HouseRule> = types.iter().flat_map(|each| each.house_rules).copied().collect();
        House::parse(&rules, &terms.house)?;
        Ok(Self { types, games: Mutex::default() })
    }

    /// The limits on connections and on their games leave most ids free.
    pub fn create(&self, game_type: usize, opening: u32) -> Arc<Listing> {
        let (mut games, hasher) = (locked(&self.games), RandomState::new());
        let mut ids = (0u64..).map(|attempt| (1 + hasher.hash_one(attempt) % HIGHEST_ID) as u32);
        let id = ids.find(|id| !games.contains_key(id)).unwrap_or_default();
        let room = Mutex::new((self.types[game_type].make)(id, opening));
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
