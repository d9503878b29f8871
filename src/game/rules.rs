//! `Rules`: all that a player or a judge may ask, of the reference or of a script.

use std::collections::BTreeSet;

use super::{AnyMove, AnyTypes, Cast, Game, Outcome, ScriptError, Types};
use crate::text::Phrase;

pub trait Rules<G: Types = AnyTypes> {
    /// The outcome, the moves and where they lead, in one question.
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G>;

    /// Tells of the surveys that come next, each with the moves that it follows. That changes no answer.
    fn foresee(&mut self, _surveys: &mut dyn Iterator<Item = (&G::Position, Vec<G::Move>)>) {}

    /// The script's lines that a call runs, each once, in the order they were last reached.
    fn trace(&mut self, _position: &G::Position, _call: Call<G::Move>) -> Vec<usize> {
        Vec::new()
    }

    /// The line and the column of each piece of code that a call runs.
    fn places(&mut self, _position: &G::Position, _call: Call<G::Move>) -> BTreeSet<(usize, usize)> {
        BTreeSet::new()
    }

    /// The text of one of the script's lines.
    fn line(&self, _number: usize) -> Option<&str> {
        None
    }

    /// While this is on, questions are paid for from a small reserve and not from a check's steps.
    fn set_aside(&mut self, _is_aside: bool) {}

    /// A quicker way to [`perft`], where there is one and nothing goes wrong on it.
    fn quick_perft(&mut self, _position: &G::Position, _depth: u32) -> Option<u64> {
        None
    }
}

/// Which moves a survey follows to their next position.
pub enum Follow<'a, G: Types = AnyTypes> {
    All,
    /// All, even in a drawn game.
    PastDraw,
    /// Only these. If there are any, the asker knows that the game goes on, so the moves are
    /// listed whatever the outcome.
    Only(&'a [G::Move]),
}

impl<G: Types> Follow<'_, G> {
    /// Whether the moves are wanted even if the game is said to be over.
    pub fn plays_on(&self) -> bool {
        matches!(self, Self::PastDraw | Self::Only([_, ..]))
    }

    pub fn includes(&self, action: G::Move) -> bool {
        match self {
            Self::All | Self::PastDraw => true,
            Self::Only(moves) => moves.contains(&action),
        }
    }
}

/// A call to one of a script's three functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Call<M> {
    Outcome,
    /// A trace ends where the given move joins a list.
    LegalMoves(Option<M>),
    Apply(M),
}

impl<M> Call<M> {
    pub fn function(&self) -> &'static str {
        match self {
            Self::Outcome => "outcome",
            Self::LegalMoves(_) => "legal_moves",
            Self::Apply(_) => "apply",
        }
    }

    pub fn map<N>(self, change: impl FnOnce(M) -> N) -> Call<N> {
        match self {
            Self::Outcome => Call::Outcome,
            Self::LegalMoves(until) => Call::LegalMoves(until.map(change)),
            Self::Apply(action) => Call::Apply(change(action)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Survey<G: Types = AnyTypes> {
    pub outcome: Result<Option<Outcome>, ScriptError>,
    /// In the order of the game's own moves, without repeats.
    pub offers: Result<Vec<Offer<G>>, ScriptError>,
    /// What `outcome` and `legal_moves` printed.
    pub printed: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub struct Offer<G: Types = AnyTypes> {
    pub action: G::Move,
    /// `None` if the move was not followed.
    pub next: Option<Result<G::Position, ScriptError>>,
    /// What `apply` printed.
    pub printed: Vec<Phrase>,
}

impl<G: Types> Survey<G> {
    pub fn failed(error: ScriptError) -> Self {
        Self { outcome: Err(error.clone()), offers: Err(error), printed: Vec::new() }
    }

    pub fn offers(&self) -> &[Offer<G>] {
        self.offers.as_deref().unwrap_or_default()
    }

    /// Everything that went wrong, in the order of the calls.
    pub fn errors(&self) -> impl Iterator<Item = &ScriptError> {
        let applying = self.offers().iter().filter_map(|offer| offer.next.as_ref()?.as_ref().err());
        self.outcome.as_ref().err().into_iter().chain(self.offers.as_ref().err()).chain(applying)
    }

    pub fn all_printed(&self) -> impl Iterator<Item = &Phrase> {
        self.printed.iter().chain(self.offers().iter().flat_map(|offer| &offer.printed))
    }

    /// The moves that were followed, with where they lead.
    pub fn followed(&self) -> impl Iterator<Item = (G::Move, &G::Position)> {
        self.offers().iter().filter_map(|offer| Some((offer.action, offer.next.as_ref()?.as_ref().ok()?)))
    }

    pub fn cast<To: Types>(&self) -> Survey<To>
    where
        G: Cast<To>,
    {
        let cast = |offer: &Offer<G>| Offer {
            action: G::action(offer.action),
            next: offer.next.as_ref().map(|next| next.as_ref().map(G::position).map_err(Clone::clone)),
            printed: offer.printed.clone(),
        };
        Survey {
            outcome: self.outcome.clone(),
            offers: self.offers.as_ref().map(|offers| offers.iter().map(cast).collect()).map_err(Clone::clone),
            printed: self.printed.clone(),
        }
    }
}

impl<G: Game> Survey<G> {
    pub fn offer(&self, action: G::Move) -> Option<&Offer<G>> {
        let index = self.offers().binary_search_by_key(&action, |offer| offer.action).ok()?;
        Some(&self.offers()[index])
    }
}

impl Survey<AnyTypes> {
    pub fn offer(&self, action: AnyMove) -> Option<&Offer> {
        self.offers().iter().find(|offer| offer.action == action)
    }
}

/// The reference, behind the same contract as a script.
pub struct Reference<G>(pub G);

impl<G: Game> Rules<G> for Reference<G> {
    fn survey(&mut self, position: &G::Position, follow: Follow<G>) -> Survey<G> {
        let mut moves = Vec::new();
        if matches!(follow, Follow::PastDraw) || !self.0.is_drawn(position) {
            self.0.add_moves(position, &mut moves);
        }
        moves.sort_unstable();
        let offer = |action| Offer {
            action,
            next: follow.includes(action).then(|| Ok(self.0.apply(position, action))),
            printed: Vec::new(),
        };
        Survey {
            outcome: Ok(self.0.outcome(position)),
            offers: Ok(moves.into_iter().map(offer).collect()),
            printed: Vec::new(),
        }
    }
}

impl<G: Game> Reference<G> {
    /// Like [`perft`], without the cost of a survey at each node.
    pub fn perft(&self, position: &G::Position, depth: u32) -> u64 {
        self.count(position, depth, &mut Vec::new())
    }

    fn count(&self, position: &G::Position, depth: u32, moves: &mut Vec<G::Move>) -> u64 {
        if depth <= 1 {
            return if depth == 0 { 1 } else { self.0.count_moves(position, moves) as u64 };
        }
        let first = moves.len();
        self.0.add_moves(position, moves);
        let count =
            (first..moves.len()).map(|index| self.count(&self.0.apply(position, moves[index]), depth - 1, moves)).sum();
        moves.truncate(first);
        count
    }
}

/// Counts the sequences of `depth` moves.
pub fn perft<G: Types>(rules: &mut dyn Rules<G>, position: &G::Position, depth: u32) -> Result<u64, ScriptError> {
    if depth == 0 {
        return Ok(1);
    }
    if let Some(count) = rules.quick_perft(position, depth) {
        return Ok(count);
    }
    let mut survey = rules.survey(position, if depth == 1 { Follow::Only(&[]) } else { Follow::All });
    if survey.outcome == Ok(Some(Outcome::Draw)) {
        survey = rules.survey(position, Follow::PastDraw);
    }
    match survey.errors().next() {
        Some(error) => Err(error.clone()),
        None if depth == 1 => Ok(survey.offers().len() as u64),
        None => survey.followed().map(|(_, next)| perft(rules, next, depth - 1)).sum(),
    }
}
