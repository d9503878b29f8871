//! How War of Nations scripts are checked. Plain chess counts under `skill-turn`.

use super::rule::*;
use super::{Effect, Move, Nations, Position, Skill, positions};
use crate::board::Playable;
use crate::check::{Aspect, FollowUp, Mistake, Part, RuleRow, RuleTable, Trials, Witness, Wrong};
use crate::game::{Outcome, Random, Rule, Ruling};
use crate::games::chess::{self, Chess, Ending, Side, Squares, diagram, explain};
use crate::text::tr;

impl Trials for Nations {
    /// `expiry` is taught before these, and shows only where an effect is in force.
    const OFFERED_ANYWAY: &[Rule] = &[FROZEN, WALL];

    fn table(&self) -> RuleTable {
        RuleTable::of(&[RuleRow {
            rules: &[SCORE, SKILL_COST, ICE_AREA, STONE_AREA, EXPIRY, FROZEN, WALL, SKILL_SAFETY],
            build_on: &[SKILL_TURN],
        }])
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        let side = position.chess.turn;
        match action {
            Move::Chess(action) => explain::action(&position.chess, action),
            Move::Skill(skill, target) => {
                let nation = position.nation(side).name();
                tr!("nations-uses", nation = nation, skill = skill.name(), square = target)
            }
        }
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        let ruling = position.judge(action);
        let first = |squares: chess::Squares| squares.first().map(|square| square.to_string()).unwrap_or_default();
        match (action, ruling.refused_by.first()) {
            (Move::Chess(action), Some(FROZEN)) => {
                tr!("nations-no-frozen", piece = explain::placed(&position.chess, position.obstacles(action).ice))
            }
            (Move::Chess(action), Some(WALL)) => {
                tr!("nations-no-wall", square = first(position.obstacles(action).walls))
            }
            (Move::Chess(action), Some(_)) => explain::reason(&position.chess, action),
            (Move::Skill(..), Some(SKILL_SAFETY)) => {
                tr!(
                    "nations-no-skill-safety",
                    piece = explain::placed(&position.chess, position.after(action).threats())
                )
            }
            (Move::Skill(skill, _), Some(_)) => {
                tr!("nations-no-skill-cost", cost = skill.cost(), points = position.purse())
            }
            (_, None) => tr!(format!("nations-yes-{}", IDS[ruling.rule().index()])),
        }
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(random)
    }

    fn attempts(&self, position: &Position) -> Vec<Move> {
        let skills = Skill::uses().map(|(skill, target)| Move::Skill(skill, target));
        Chess.attempts(&position.chess).into_iter().map(Move::Chess).chain(skills).collect()
    }

    /// The draws that leave a player with moves are plain chess.
    fn reconsider(&self, mistake: &Mistake<Self>, _: &mut dyn Witness<Self>) -> Option<Rule> {
        let Wrong::Outcome(claimed) = mistake.wrong else { return None };
        let position = &mistake.position;
        let is_drawn = matches!(position.ending(), Some(Ending::FiftyMoves | Ending::DeadPosition));
        let claims_a_draw = claimed == Some(Outcome::Draw) && position.chess_moves().next().is_some();
        ((is_drawn && claimed.is_none()) || claims_a_draw).then_some(SKILL_TURN)
    }

    /// Whether a skill answers a check depends on all that the skill does.
    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        let position = mistake.position;
        if mistake.rule() != SKILL_SAFETY || mistake.crash().is_some() {
            return Vec::new();
        }
        let mut questions = Vec::new();
        match mistake.action {
            Some(Move::Chess(_)) => {}
            Some(skill @ Move::Skill(_, target)) => {
                for calm in [Squares::NONE, target.into()].into_iter().filter_map(|kept| calm(&position, kept)) {
                    questions.push(FollowUp::Allows(calm, skill));
                    questions
                        .extend([Aspect::Memory, Aspect::Pieces].map(|aspect| FollowUp::Leads(calm, skill, aspect)));
                }
                questions.extend(attacks_on_king(&position.after(skill)));
            }
            None => {
                let mut fresh = position;
                fresh.chess.clock = 0;
                questions.push(FollowUp::Moves(fresh));
                let way_out = position.turns().next().filter(|action| matches!(action, Move::Skill(..)));
                questions.extend(
                    way_out
                        .into_iter()
                        .flat_map(|skill| self.groundwork(&Mistake { action: Some(skill), ..mistake.clone() })),
                );
            }
        }
        questions
    }

    fn ending(&self, position: &Position) -> Ruling {
        let is_at_stake = position.chess.is_check() || position.chess_moves().next().is_none();
        if is_at_stake { Ruling::by_and_near(SKILL_SAFETY, SKILL_TURN.into()) } else { Ruling::by(SKILL_TURN) }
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
            Move::Skill(..) => (SKILL_COST, by(EXPIRY).resting_on(area.rests_on)),
        };
        let mut parts = Vec::new();
        if truth.points != position.points || claimed.points != truth.points {
            let text = |[white, black]: [i32; 2]| format!("{white},{black}");
            parts.push(
                Part::new(by(points_rule), claimed.points == truth.points, || {
                    tr!("nations-next-points", truth = text(truth.points), claimed = text(claimed.points))
                })
                .about(Aspect::Points),
            );
        }
        if truth.effect != position.effect || !truth.effect.is_none() || claimed.effect != truth.effect {
            parts.push(
                Part::new(effect_ruling, claimed.effect == truth.effect, || {
                    tr!("nations-next-effect", truth = truth.effect, claimed = claimed.effect)
                })
                .about(Aspect::Memory),
            );
        }
        let renamed = || (claimed.nations != truth.nations).then(|| tr!("nations-next-nations"));
        let fault = chess::fault(&truth.chess, &claimed.chess).or_else(renamed);
        // Plain chess that is passed on rightly is no evidence for the rule about skills.
        if points_rule == SKILL_COST || fault.is_some() {
            parts.push(Part::with_fault(by(SKILL_TURN), fault));
        }
        parts
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        let mut cases = vec![Position { effect: Effect::default(), ..*position }];
        let plain = action.and_then(|action| if let Move::Chess(plain) = action { Some(plain) } else { None });
        let boards = Chess.simpler(&position.chess, plain).into_iter().filter(|(_, other)| *other == plain);
        cases.extend(boards.map(|(chess, _)| Position { chess, ..*position }));
        if plain.is_none() {
            cases.extend(calm(position, Squares::NONE));
        }
        cases.into_iter().map(|case| (case, action)).collect()
    }

    fn size(&self, position: &Position) -> usize {
        Chess.size(&position.chess) + usize::from(!position.effect.is_none())
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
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

/// The same players, points and effect, with only the `kept` pieces and no check.
fn calm(position: &Position, kept: Squares) -> Option<Position> {
    let mut bare = position.chess;
    bare.clear(!kept);
    bare.clock = 0;
    Some(Position { chess: chess::with_bystanders(bare, kept)?, ..*position })
}

/// After a skill: whether each piece that gave check can still take what stands on the king's square.
fn attacks_on_king(position: &Position) -> Vec<FollowUp<Nations>> {
    let defender = position.chess.turn.other();
    let mut questions = Vec::new();
    for from in position.chess.checkers(defender).iter() {
        let attack =
            position.chess.king(defender).and_then(|king| chess::groundwork::attack(&position.chess, from, king));
        questions.extend(
            attack.map(|(chess, action)| FollowUp::Allows(Position { chess, ..*position }, Move::Chess(action))),
        );
    }
    questions
}
