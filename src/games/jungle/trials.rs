//! How Jungle scripts are checked.

use super::rule::*;
use super::{Jungle, Move, Position, Square, diagram, explain, positions, simpler};
use crate::check::{Aspect, FollowUp, Mistake, Part, RuleRow, RuleTable, Trials, Witness, Wrong};
use crate::game::{Game, Random, Rule, RuleSet, Ruling};
use crate::text::tr;

impl Trials for Jungle {
    fn table(&self) -> RuleTable {
        RuleTable::of(&[RuleRow {
            rules: &[
                TURN,
                FRIEND,
                OWN_DEN,
                WATER,
                CAPTURE,
                RAT_ELEPHANT,
                JUMP,
                JUMP_BLOCKED,
                SHORE,
                TRAP,
                DEN_WIN,
                STUCK,
            ],
            build_on: &[STEP],
        }])
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        explain::action(position, action)
    }

    fn reason(&self, position: &Position, action: Move) -> String {
        explain::reason(position, action, self.judge(position, action))
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        positions::all(self, random)
    }

    fn attempts(&self, position: &Position) -> Vec<Move> {
        let ours = position.squares_of(position.turn).flat_map(|from| Square::all().map(move |to| Move { from, to }));
        let theirs = position
            .squares_of(position.turn.other())
            .flat_map(|from| from.neighbours().map(move |to| Move { from, to }));
        ours.chain(theirs).collect()
    }

    fn reconsider(&self, mistake: &Mistake<Self>, script: &mut dyn Witness<Self>) -> Option<Rule> {
        match (&mistake.wrong, mistake.action) {
            // A rat that takes nothing at all has not missed the rule about elephants.
            (Wrong::Misses, Some(action)) if mistake.ruling.rests_on.contains(CAPTURE) && mistake.rule() != CAPTURE => {
                let mut is_refused = |(duel, attack): &(Position, Move)| script.allows(duel, *attack) == Some(false);
                let sets = simpler::plain_duels(&mistake.position, action)?;
                sets.iter().any(|duels| duels.iter().all(&mut is_refused)).then_some(CAPTURE)
            }
            // With pieces to spare nobody is stuck, so what is still wrong is about the dens.
            (Wrong::Outcome(Some(_)), _) => {
                let roomy = simpler::with_free_pieces(&mistake.position);
                let is_cured = script.outcome(&roomy)? == self.outcome(&roomy);
                Some(if is_cured || !is_near_a_den(&mistake.position) { STUCK } else { DEN_WIN })
            }
            _ => None,
        }
    }

    /// An `apply` that goes wrong on the board may never get as far as passing the turn.
    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        match (mistake.aspect(), mistake.action) {
            (Some(Aspect::Turn), Some(action)) => {
                vec![FollowUp::Leads(mistake.position.clone(), action, Aspect::Pieces)]
            }
            _ => Vec::new(),
        }
    }

    fn distraction(&self, mistake: &Mistake<Self>, script: &mut dyn Witness<Self>) -> Vec<Rule> {
        const ABOUT_PIECES: &[Rule] = &[FRIEND, CAPTURE, RAT_ELEPHANT, JUMP_BLOCKED, SHORE, TRAP];
        let (Wrong::Misses, Some(action), position) = (&mistake.wrong, mistake.action, &mistake.position) else {
            return Vec::new();
        };
        let Some(piece) = position.at(action.from) else { return Vec::new() };
        let (alone, _) = simpler::alone(position.turn, action, piece, position.at(action.to));
        // If the script stops there, the other pieces still made a difference.
        if script.allows(&alone, action) == Some(false) {
            return Vec::new();
        }
        // The moves that break only one rule come first, and of those the mover's own.
        let mut others = self.attempts(position);
        others.sort_by_key(|other| (self.judge(position, *other).refused_by.len(), other.from != action.from));
        others
            .into_iter()
            .flat_map(|other| (self.judge(position, other).refused_by & ABOUT_PIECES.into()).iter())
            .collect()
    }

    fn ending(&self, position: &Position) -> Ruling {
        if position.den_winner().is_some() {
            return Ruling::by(DEN_WIN);
        }
        let is_about_dens = self.outcome(position).is_none() && is_near_a_den(position);
        Ruling::by_and_near(if is_about_dens { DEN_WIN } else { STUCK }, RuleSet::from(DEN_WIN) | STUCK)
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
        let by = |rule| Ruling::by_and_near(rule, self.judge(position, action).involved() | TURN);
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
                .about(Aspect::Turn),
        ]
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        simpler::cases(position, action)
    }

    fn size(&self, position: &Position) -> usize {
        position.pieces().count()
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
        diagram::draw(position, action)
    }
}

fn is_near_a_den(position: &Position) -> bool {
    position
        .pieces()
        .any(|(square, piece)| square.trap_owner().is_some() || square.rank() == Square::den(piece.side.other()).rank())
}
