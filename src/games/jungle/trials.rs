//! How Jungle scripts are checked.

use super::positions::{self, with_bystander};
use super::rule::*;
use super::{Animal, Jungle, Move, Piece, Position, Square, diagram};
use crate::check::{Part, Trials};
use crate::game::{Game, Random, Ruling};
use crate::text::tr;

impl Trials for Jungle {
    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(position: &Position) -> Vec<Move> {
        let ours = position.squares_of(position.turn).flat_map(|from| Square::all().map(move |to| Move { from, to }));
        let theirs = position
            .squares_of(position.turn.other())
            .flat_map(|from| from.neighbours().map(move |to| Move { from, to }));
        ours.chain(theirs).collect()
    }

    fn ending(&self, position: &Position) -> Ruling {
        let is_near_den = |(square, piece): (Square, Piece)| {
            square.trap_owner().is_some() || square.rank() == Square::den(piece.side.other()).rank()
        };
        if position.den_winner().is_some() {
            Ruling::by(DEN_WIN)
        } else if self.outcome(position).is_none() && position.pieces().any(is_near_den) {
            Ruling::amid(DEN_WIN, STUCK.into())
        } else {
            Ruling::by(STUCK)
        }
    }

    fn ending_reason(&self, position: &Position) -> String {
        let side = position.turn.player().0;
        match (position.den_winner(), self.legal_moves(position).first()) {
            (Some(winner), _) => {
                let den = Square::den(winner.other());
                tr!(
                    "jungle-end-den",
                    animal = position.at(den).map(|piece| piece.animal.noun()).unwrap_or_default(),
                    square = den
                )
            }
            (None, None) => tr!("jungle-end-stuck", side = side),
            (None, Some(action)) => tr!("jungle-end-none", side = side, action = action),
        }
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        let truth = self.apply(position, action);
        let is_right = |square| claimed.at(square) == truth.at(square);
        let animal = || position.at(action.from).map(|piece| piece.animal.noun()).unwrap_or_default();
        let disturbed = Square::all().find(|&square| square != action.from && square != action.to && !is_right(square));
        let by = |rule| Ruling::amid(rule, self.judge(position, action).involved() | TURN);
        let arrival = if position.at(action.to).is_some() { CAPTURE } else { TURN };
        vec![
            Part::new(by(arrival), is_right(action.from), || tr!("jungle-next-origin", square = action.from)),
            Part::new(by(arrival), is_right(action.to), || {
                tr!("jungle-next-target", animal = animal(), square = action.to)
            }),
            Part::new(by(arrival), disturbed.is_none(), || {
                tr!("jungle-next-other", square = disturbed.unwrap_or(action.to))
            }),
            Part::new(by(TURN), claimed.turn == truth.turn, || tr!("next-turn", side = truth.turn.player().0))
                .handover(),
        ]
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        let mut cases = action.map(|action| self.controls(position, action)).unwrap_or_default();
        for (square, _) in position.pieces().filter(|(square, _)| action.is_none_or(|action| action.from != *square)) {
            let mut fewer = position.clone();
            fewer.set(square, None);
            // The enemy's last piece cannot go, but it can stand somewhere harmless.
            cases.push((with_bystander(fewer, action.map_or(square, |action| action.from)), action));
        }
        cases
    }

    fn size(position: &Position) -> usize {
        position.pieces().count()
    }

    fn diagram(position: &Position, action: Option<Move>) -> String {
        diagram::draw(position, action)
    }
}

impl Jungle {
    /// The same move with nothing else about, then moves like it on plain ground.
    fn controls(&self, position: &Position, action: Move) -> Vec<(Position, Option<Move>)> {
        let Some(piece) = position.at(action.from) else { return Vec::new() };
        let target = position.at(action.to).filter(|_| action.to != action.from);
        let case = |action: Move, piece: Piece, target: Option<Piece>| {
            let mut bare = Position::empty(position.turn);
            bare.set(action.to, target);
            bare.set(action.from, Some(piece));
            (with_bystander(bare, action.from), Some(action))
        };
        let mut cases = vec![case(action, piece, None), case(action, piece, target)];
        let (files, ranks) = action.from.offset_to(action.to);
        let mut offsets = vec![(files, ranks), (files.signum(), ranks.signum())];
        offsets.dedup();
        for plain in offsets.into_iter().flat_map(|offset| nearest_on_plain_ground(action, offset)) {
            // A script that crashes on a jump has no answer for a lion near a lake.
            cases.extend([piece, Piece { animal: Animal::Wolf, ..piece }].map(|piece| case(plain, piece, None)));
            if let Some(victim) = target {
                let pairs = [(piece.animal, victim.animal), (Animal::Cat, Animal::Wolf), (Animal::Wolf, Animal::Cat)];
                cases.extend(pairs.map(|(ours, theirs)| {
                    case(plain, Piece { animal: ours, ..piece }, Some(Piece { animal: theirs, ..victim }))
                }));
            }
        }
        // The way into a den is always from a trap, which may be what holds the piece.
        let others = action.from.neighbours().filter(|_| action.to.den_owner().is_some());
        cases.extend(others.map(|to| case(Move { to, ..action }, piece, None)));
        cases
    }
}

/// Of the moves by `offset` that meet no special square, those nearest to either end of `action`.
fn nearest_on_plain_ground(action: Move, offset: (i8, i8)) -> Vec<Move> {
    let is_plain = |action: &Move| {
        let first = action.from.direction_to(action.to).and_then(|direction| action.from.next(direction));
        action.from.is_plain() && action.to.is_plain() && !first.is_some_and(Square::is_water)
    };
    let moves = Square::all().filter_map(|from| Some(Move { from, to: from.shifted(offset)? })).filter(is_plain);
    let by_origin = moves.clone().min_by_key(|other| other.from.distance(action.from));
    by_origin.into_iter().chain(moves.min_by_key(|other| other.to.distance(action.to))).collect()
}
