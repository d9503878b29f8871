//! A case in its game's own types.

use std::collections::BTreeMap;

use crate::game::{AnyMove, AnyPosition, Forcing, Forcings, Game, Outcome, RuleSet};
use crate::sandbox::Case;
use crate::text::Invalid;

type Successors<G> = Vec<(<G as Game>::Move, <G as Game>::Position)>;

pub struct Known<G: Game> {
    pub position: G::Position,
    pub outcome: Option<Outcome>,
    /// What `legal_moves` returns, in order, even if the game is over.
    pub moves: Vec<G::Move>,
    /// While the game goes on: the same, with where each leads.
    pub legal: Successors<G>,
    /// The forcings that make a move come or go.
    pub flips: BTreeMap<G::Move, Forcings>,
    /// Where a move leads under the forcings that change that.
    pub results: BTreeMap<G::Move, Vec<(Forcing, G::Position)>>,
    /// The outcome under the forcings that change it.
    pub outcomes: Vec<(Forcing, Option<Outcome>)>,
    pub near_ending: Forcings,
    /// A number that is as good as random, and always the same for this position.
    pub salt: usize,
}

impl<G: Game> Known<G> {
    pub fn read(game: &G, case: &Case) -> Result<Self, Invalid> {
        let outcome = |name: &Option<String>| name.as_deref().map(|name| game.facts().outcome_named(name)).transpose();
        let position = case.position.parse()?;
        let mut legal = follow(game, &position, case)?;
        legal.sort_by_key(|(action, _)| *action);
        let mut known = Self {
            position,
            outcome: outcome(&case.outcome)?,
            moves: legal.iter().map(|(action, _)| *action).collect(),
            legal: if case.outcome.is_none() { legal } else { Vec::new() },
            flips: BTreeMap::new(),
            results: BTreeMap::new(),
            outcomes: Vec::new(),
            near_ending: case.near_ending,
            salt: case.position.bytes().fold(0, |salt, byte| (salt * 31 + usize::from(byte)) % 65_521),
        };
        for change in &case.changes {
            if change.outcome != case.outcome {
                known.outcomes.push((change.forcing, outcome(&change.outcome)?));
            }
            for action in &change.moves {
                let forcings = known.flips.entry(action.parse()?).or_default();
                *forcings = *forcings | change.forcing;
            }
            for (action, next) in &change.results {
                known.results.entry(action.parse()?).or_default().push((change.forcing, next.parse()?));
            }
        }
        Ok(known)
    }

    /// What the game's own reference says, with no marks.
    pub fn by_base(game: &G, position: &G::Position) -> Self {
        let mut moves = game.legal_moves(position);
        moves.sort_unstable();
        Self {
            position: position.clone(),
            outcome: game.outcome(position),
            legal: moves.iter().map(|action| (*action, game.apply(position, *action))).collect(),
            moves,
            flips: BTreeMap::new(),
            results: BTreeMap::new(),
            outcomes: Vec::new(),
            near_ending: Forcings::NONE,
            salt: 0,
        }
    }

    /// A case's moves and where they lead, even if the game is over.
    pub fn successors(game: &G, case: &Case) -> Result<Vec<(AnyMove, AnyPosition)>, Invalid> {
        let followed = follow(game, &case.position.parse()?, case)?.into_iter();
        Ok(followed.map(|(action, next)| (AnyMove::new(action), AnyPosition::new(next))).collect())
    }

    pub fn offers(&self, action: G::Move) -> bool {
        self.moves.binary_search(&action).is_ok()
    }

    pub fn next(&self, action: G::Move) -> Option<&G::Position> {
        self.legal.binary_search_by_key(&action, |(legal, _)| *legal).ok().map(|index| &self.legal[index].1)
    }

    pub fn flips(&self, action: G::Move) -> Forcings {
        self.flips.get(&action).copied().unwrap_or_default()
    }

    pub fn results(&self, action: G::Move) -> &[(Forcing, G::Position)] {
        self.results.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The forcings that change the outcome.
    pub fn ending(&self) -> Forcings {
        self.outcomes.iter().map(|(forcing, _)| *forcing).collect()
    }

    /// The legal moves, and those that some forcing would make so.
    pub fn mentioned_moves(&self) -> Vec<G::Move> {
        self.moves.iter().chain(self.flips.keys().filter(|action| !self.offers(**action))).copied().collect()
    }

    /// The rules that choose among the moves here. One that ends the game takes them all away, and is not of those.
    pub fn move_rules(&self) -> RuleSet {
        let ending_it: Forcings =
            self.outcomes.iter().filter(|(_, outcome)| outcome.is_some()).map(|(it, _)| *it).collect();
        (self.flips.values().copied().collect::<Forcings>() - ending_it).rules()
    }

    /// One entry for each answer here, with the forcings that change it.
    pub fn answers(&self) -> Vec<Forcings> {
        let results = self.results.values().map(|others| others.iter().map(|(forcing, _)| *forcing).collect());
        let moves = self.flips.values().copied().take(if self.outcome.is_none() { usize::MAX } else { 0 });
        moves.chain(results).chain([self.ending()]).collect()
    }
}

fn follow<G: Game>(game: &G, position: &G::Position, case: &Case) -> Result<Successors<G>, Invalid> {
    let mut followed = Vec::new();
    for text in &case.moves {
        let action = text.parse()?;
        let next = match case.results.iter().find(|(other, _)| other == text) {
            Some((_, next)) => next.parse()?,
            None => game.apply(position, action),
        };
        followed.push((action, next));
    }
    Ok(followed)
}
