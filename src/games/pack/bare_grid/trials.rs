//! What the checker can say of a grid game without knowing its rules. The rest comes from the pack's reference.

use anstyle::AnsiColor;

use super::{BareGrid, Move, Position, Square};
use crate::check::{Part, RuleTable, Trials};
use crate::game::{Random, Rule, Ruling};
use crate::games::grid::{CellLook, diagram};
use crate::text::tr;

/// One for each terrain, in a terminal.
const SIGNS: [char; 8] = ['~', '#', '^', '*', '=', '+', '%', '&'];

impl Trials for BareGrid {
    fn table(&self) -> RuleTable {
        RuleTable::default()
    }

    fn describe(&self, position: &Position, action: Move) -> String {
        let side = position.turn.player().0;
        let name = |square: Square| position.at(square).map(|piece| self.plan.kind_name(piece.kind));
        match action {
            Move::Pass => tr!("grid-passes", side = side),
            Move::Place(kind, to) => tr!("grid-places", side = side, kind = self.plan.kind_name(kind), to = to),
            Move::Step { from, to, promotion } => {
                let step = match name(from) {
                    Some(kind) => tr!("grid-moves", kind = kind, from = from, to = to),
                    None => tr!("grid-moves-nothing", from = from, to = to),
                };
                promotion
                    .map_or(step.clone(), |kind| tr!("grid-promotes", action = step, kind = self.plan.kind_name(kind)))
            }
        }
    }

    fn reason(&self, _: &Position, _: Move) -> String {
        tr!("pack-no-rule-allows")
    }

    fn positions(&self, _: &mut Random) -> Vec<Position> {
        Vec::new()
    }

    fn attempts(&self, _: &Position) -> Vec<Move> {
        Vec::new()
    }

    fn is_last_resort(&self, action: Move) -> bool {
        action == Move::Pass
    }

    fn ending(&self, _: &Position) -> Ruling {
        Ruling::by(Rule::FIRST)
    }

    fn ending_reason(&self, _: &Position) -> String {
        tr!("pack-no-rule-ends")
    }

    fn audit(&self, _: &Position, _: Move, _: &Position) -> Vec<Part> {
        Vec::new()
    }

    fn simpler(&self, position: &Position, action: Option<Move>) -> Vec<(Position, Option<Move>)> {
        let mut cases = Vec::new();
        for (square, _) in position.pieces().filter(|(square, _)| Some(*square) != action.and_then(Move::origin)) {
            let mut fewer = position.clone();
            fewer.set(square, None);
            cases.push((fewer, action));
        }
        cases
    }

    fn size(&self, position: &Position) -> usize {
        position.pieces().count()
    }

    fn diagram(&self, position: &Position, action: Option<Move>) -> String {
        let sign = |index: usize| SIGNS[index % SIGNS.len()];
        let kinds = self.plan.kinds.iter().map(|(kind, name)| format!("{} {name}", kind.letter()));
        let terrain = self.plan.terrain.iter().enumerate().map(|(index, (name, _))| format!("{} {name}", sign(index)));
        let counters =
            self.plan.counters.iter().zip(&position.counters).map(|(name, value)| format!("{name}: {value}"));
        let mut notes = vec![position.turn.player().to_move(), tr!("grid-legend-sides")];
        notes.push(kinds.chain(terrain).collect::<Vec<_>>().join("   "));
        notes.extend(counters);
        notes.extend(action.and_then(Move::target).map(|_| tr!("legend-move")));
        let ends = [action.and_then(Move::origin), action.and_then(Move::target)];
        diagram(self.start.grid, ends, &notes, |square| CellLook {
            piece: position.at(square).map(|piece| (piece.letter(), piece.side)),
            ground: self.plan.terrain_index(square).map(|index| (sign(index), AnsiColor::Cyan)),
        })
    }
}
