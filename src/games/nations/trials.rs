//! How War of Nations scripts are checked. Plain chess counts under `skill-turn`.

use super::rule::*;
use super::{Effect, Move, Nations, Position, Skill, positions};
use crate::check::{Part, Trials};
use crate::game::{Game, Random, Rule, Ruling};
use crate::games::chess::{self, Chess, Side, Squares, diagram, explain};
use crate::text::tr;

impl Trials for Nations {
    const BASICS: &[Rule] = &[SKILL_TURN];
    const HAS_KNOCK_ON_FAULTS: bool = false;

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(random)
    }

    fn attempts(position: &Position) -> Vec<Move> {
        let skills = Skill::uses().map(|(skill, target)| Move::Skill(skill, target));
        Chess::attempts(&position.chess).into_iter().map(Move::Chess).chain(skills).collect()
    }

    /// Whether a skill answers a check depends on all that the skill does.
    fn reconsider(&self, position: &Position, action: Move, ruling: Ruling, _: &[Move]) -> Option<Ruling> {
        let nation = position.nation(position.chess.turn);
        Some(match matches!(action, Move::Skill(..)) && ruling.rule() == SKILL_SAFETY {
            true if ruling.is_legal() => ruling.jointly_with(nation.effect_rule()).jointly_with(SKILL_COST),
            true => ruling.jointly_with(nation.effect_rule()),
            false => ruling,
        })
    }

    fn ending(&self, position: &Position) -> Ruling {
        let is_at_stake = position.chess.is_check() || position.chess_moves().next().is_none();
        if !is_at_stake {
            return Ruling::by(SKILL_TURN);
        }
        let [own, maker] = [position.chess.turn, position.chess.turn.other()].map(|side| position.nation(side));
        let in_force = (!position.effect.is_none()).then(|| maker.effect_rule());
        let peers =
            [SKILL_COST, own.effect_rule()].into_iter().filter(|_| position.points.iter().any(|points| *points > 0));
        peers.chain(in_force).fold(Ruling::amid(SKILL_SAFETY, SKILL_TURN.into()), Ruling::jointly_with)
    }

    fn ending_reason(&self, position: &Position) -> String {
        match (position.ending(), position.turns().next()) {
            (Some(ending), _) => explain::ending(&position.chess, ending),
            (None, action) => {
                let action = action.map(|action| self.write_move(position, action)).unwrap_or_default();
                tr!("chess-end-none", action = action, clock = position.chess.clock)
            }
        }
    }

    fn audit(&self, position: &Position, action: Move, claimed: &Position) -> Vec<Part> {
        let (truth, side) = (position.after(action), position.chess.turn);
        let by = |rule| Ruling::by(rule).resting_on(position.judge(action).rests_on & SKILL_COST.into()).about(rule);
        let area = by(position.nation(side).area_rule());
        let (points_rule, effect_ruling) = match action {
            Move::Chess(_) => (SCORE, by(EXPIRY)),
            Move::Skill(..) if position.effect.is_none() => (SKILL_COST, area),
            Move::Skill(..) => (SKILL_COST, by(EXPIRY).resting_on(area.rests_on).jointly_with(area.rule())),
        };
        let mut parts = Vec::new();
        if truth.points != position.points || claimed.points != truth.points {
            let text = |[white, black]: [i32; 2]| format!("{white},{black}");
            parts.push(Part::new(by(points_rule), claimed.points == truth.points, || {
                tr!("nations-next-points", truth = text(truth.points), claimed = text(claimed.points))
            }));
        }
        if truth.effect != position.effect || !truth.effect.is_none() || claimed.effect != truth.effect {
            parts.push(Part::new(effect_ruling.spoiling(SKILL_SAFETY.into()), claimed.effect == truth.effect, || {
                tr!("nations-next-effect", truth = truth.effect, claimed = claimed.effect)
            }));
        }
        let renamed = || (claimed.nations != truth.nations).then(|| tr!("nations-next-nations"));
        let fault = chess::fault(&truth.chess, &claimed.chess).or_else(renamed);
        // Plain chess that is passed on rightly is no evidence for the rule about skills.
        if points_rule == SKILL_COST || fault.is_some() {
            parts.push(Part::with_fault(by(SKILL_TURN).spoiling(SKILL_SAFETY.into()), fault));
        }
        parts
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        let mut cases = vec![Position { effect: Effect::default(), ..*position }];
        let plain = action.and_then(|action| if let Move::Chess(plain) = action { Some(plain) } else { None });
        let boards = Chess.simpler(&position.chess, plain).into_iter().filter(|(_, other)| *other == plain);
        cases.extend(boards.map(|(chess, _)| Position { chess, ..*position }));
        if plain.is_none() {
            let calm = chess::with_bystanders(chess::Position::empty(position.chess.turn), Squares::NONE);
            cases.extend(calm.map(|chess| Position { chess, ..*position }));
        }
        cases.into_iter().map(|case| (case, action)).collect()
    }

    fn size(position: &Position) -> usize {
        Chess::size(&position.chess) + usize::from(!position.effect.is_none())
    }

    fn diagram(position: &Position, action: Option<Move>) -> String {
        let ends = match action {
            Some(Move::Chess(action)) => [Some(action.from), Some(action.to)],
            Some(Move::Skill(_, target)) => [None, Some(target)],
            None => [None; 2],
        };
        let player = |side: Side| {
            let (nation, count) = (position.nation(side).name(), position.points[side as usize]);
            tr!("nations-legend-player", player = side.player().title(), nation = nation, count = count)
        };
        let mut notes = diagram::notes(&position.chess);
        notes.splice(1..2, [Side::ALL.map(player).join("   ")]);
        notes.extend((!position.effect.is_none()).then(|| tr!("nations-legend-ground")));
        diagram::draw(&position.chess, ends, &[(position.effect.ice, '*'), (position.effect.walls, '#')], notes)
    }
}
