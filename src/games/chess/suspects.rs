//! Which rule a chess script has in mind, told by what makes it change its answer.

use super::rule::*;
use super::simpler::path;
use super::{Chess, Ending, Kind, Move, Position, Squares, reach, with_bystanders};
use crate::check::Witness;
use crate::game::{Outcome, Rule};

/// How many other places are tried for the pieces that only stand by.
const ARRANGEMENTS: usize = 3;

/// The ending that a script has in mind when it `claimed` this outcome.
pub fn invented_ending(position: &Position, claimed: Outcome, script: &mut dyn Witness<Chess>) -> Option<Rule> {
    let truth = position.ending();
    if claimed != Outcome::Draw {
        return (truth != Some(Ending::Stalemate)).then_some(CHECKMATE);
    }
    let mut fresh = *position;
    fresh.clock = 0;
    if truth == Some(Ending::Checkmate) && script.outcome(&fresh) == Some(None) {
        return Some(CHECKMATE);
    }
    let mut is_cured_in = |other: &Position| script.outcome(other).is_some_and(|outcome| outcome != Some(claimed));
    if is_cured_in(&fresh) {
        return Some(FIFTY_MOVES);
    }
    if with_idle_pawn(&fresh).is_some_and(|alive| is_cured_in(&alive)) {
        return Some(DEAD_POSITION);
    }
    Some(if position.is_check() { CHECKMATE } else { STALEMATE })
}

/// With one more enemy pawn, which leaves the player on turn the same moves.
fn with_idle_pawn(position: &Position) -> Option<Position> {
    let inland = !(Squares::rank(0) | Squares::rank(7)) - position.occupied();
    let mut boards = inland.iter().map(|square| position.with(square, Kind::Pawn.of(position.turn.other())).tidied());
    boards.find(|board| board.moves() == position.moves() && board.is_check() == position.is_check())
}

/// For a missing move over empty squares: the rule about what is in the way, if the script sees a piece that
/// stands elsewhere. One that mixes up files and ranks takes a king on f1 for a piece on a6.
pub fn imagined_piece(position: &Position, action: Move, script: &mut dyn Witness<Chess>) -> Option<Rule> {
    let mover = position.at(action.from)?;
    let rule = if mover.kind.slides() { BLOCKED } else { FRIEND };
    let alone = Position::empty(position.turn).with(action.from, mover);
    let mut busy = path(action) | position.occupied();
    for _ in 0..ARRANGEMENTS {
        let Some(rearranged) = with_bystanders(alone, busy) else { break };
        if script.allows(&rearranged, action) == Some(true) {
            return Some(rule);
        }
        busy = busy | rearranged.occupied();
    }
    // The piece that it sees may be the mover itself. Then a knight cannot go there either, until the mover has gone.
    for square in (reach::between(action.from, action.to) | action.to).iter() {
        let knight = Kind::Knight.of(position.turn);
        let leaps = (reach::knight(square) - position.occupied()).iter().map(|from| Move::new(from, square));
        let answer =
            leaps.into_iter().find_map(|leap| Some((leap, script.allows(&position.with(leap.from, knight), leap)?)));
        if let Some((leap, false)) = answer {
            let alone =
                with_bystanders(Position::empty(position.turn).with(leap.from, knight), path(leap) | action.from)?;
            if script.allows(&alone, leap)? {
                return Some(rule);
            }
        }
    }
    None
}
