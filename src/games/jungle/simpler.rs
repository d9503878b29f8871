//! Simpler cases than a given one, for shrinking and for blame.

use super::positions::{is_inland, with_bystander};
use super::{Animal, Move, Piece, Position, Side, Square};

pub fn cases(position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
    let mut cases = Vec::new();
    for (control, action) in action.map(|action| controls(position, action)).unwrap_or_default() {
        cases.push((control, Some(action)));
    }
    for (square, _) in position.pieces().filter(|(square, _)| action.is_none_or(|action| action.from != *square)) {
        let mut fewer = position.clone();
        fewer.set(square, None);
        // The enemy's last piece cannot go, but it can stand somewhere harmless.
        cases.push((with_bystander(fewer, action.map_or(square, |action| action.from)), action));
    }
    cases
}

/// A move with only its piece and its target on the board.
pub fn alone(turn: Side, action: Move, piece: Piece, target: Option<Piece>) -> (Position, Move) {
    let mut bare = Position::empty(turn);
    bare.set(action.to, target);
    bare.set(action.from, Some(piece));
    (with_bystander(bare, action.from), action)
}

/// The same move with nothing else about, then moves like it on plain ground.
fn controls(position: &Position, action: Move) -> Vec<(Position, Move)> {
    let Some(piece) = position.at(action.from) else { return Vec::new() };
    let target = if action.to == action.from { None } else { position.at(action.to) };
    let (files, ranks) = action.from.offset_to(action.to);
    let mut moves = vec![action];
    moves.extend(on_plain_ground(action, (files, ranks)));
    moves.extend(on_plain_ground(action, (files.signum(), ranks.signum())));
    let mut cases = Vec::new();
    for like_it in moves {
        cases.extend([None, target].map(|target| alone(position.turn, like_it, piece, target)));
    }
    // The way into a den is always from a trap, which may be what holds the piece.
    if action.to.den_owner().is_some() {
        cases.extend(action.from.neighbours().map(|to| alone(position.turn, Move { to, ..action }, piece, None)));
    }
    cases
}

/// Of the moves by `offset` that meet no special square: those nearest to each end of `action`, and last one inland.
fn on_plain_ground(action: Move, offset: (i8, i8)) -> Vec<Move> {
    let is_plain = |action: &Move| {
        let first = action.from.direction_to(action.to).and_then(|direction| action.from.next(direction));
        action.from.is_plain() && action.to.is_plain() && !first.is_some_and(Square::is_water)
    };
    let moves = Square::all().filter_map(|from| Some(Move { from, to: from.shifted(offset)? })).filter(is_plain);
    let inland = moves.clone().filter(|other| is_inland(other.from));
    let mut nearest = Vec::from_iter(inland.min_by_key(|other| other.from.distance(action.from)));
    let distances = |other: &Move| [other.from.distance(action.from), other.to.distance(action.to)];
    for end in [0, 1] {
        let least = moves.clone().map(|other| distances(&other)[end]).min();
        nearest.extend(moves.clone().filter(|other| Some(distances(other)[end]) == least));
    }
    nearest.reverse();
    nearest
}

/// A capture's attacker against other victims, and its victim against other attackers, all on plain ground.
pub fn plain_duels(position: &Position, action: Move) -> Option<[[(Position, Move); 3]; 2]> {
    let (attacker, victim) = (position.at(action.from)?, position.at(action.to)?);
    let step = *on_plain_ground(action, action.from.direction_to(action.to)?.offset()).last()?;
    let duel = |ours, theirs| {
        alone(position.turn, step, Piece { animal: ours, ..attacker }, Some(Piece { animal: theirs, ..victim }))
    };
    Some([
        [Animal::Cat, attacker.animal, Animal::Lion].map(|theirs| duel(attacker.animal, theirs)),
        [Animal::Lion, victim.animal, Animal::Elephant].map(|ours| duel(ours, victim.animal)),
    ])
}

/// The position with two more pieces a side, in the open.
pub fn with_free_pieces(position: &Position) -> Position {
    let mut roomy = position.clone();
    for side in [Side::ALL, Side::ALL].concat() {
        let is_open = |square: &Square| {
            square.is_plain()
                && square.neighbours().count() == 4
                && square.neighbours().chain([*square]).all(|near| roomy.at(near).is_none())
        };
        let is_spare = |animal: &Animal| roomy.pieces().all(|(_, piece)| piece != Piece { side, animal: *animal });
        if let (Some(square), Some(animal)) = (Square::all().find(is_open), Animal::ALL.into_iter().find(is_spare)) {
            roomy.set(square, Some(Piece { side, animal }));
        }
    }
    roomy
}
