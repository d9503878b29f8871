//! How stack scripts are checked: against a model, over sequences of operations.

use super::rule::*;
use super::{Operation, Position, Seen, Stack, diagram};
use crate::check::{Aspect, Mistake, Part, Question, Row, Table, Trials};
use crate::game::{Game, Random, Rule, RuleSet, Ruling};
use crate::games::freecell::Pile;
use crate::text::tr;

pub fn rule_of(position: &Position, operation: Operation) -> Rule {
    match operation {
        Operation::Pop | Operation::Peek if position.expected().stacks[0].is_empty() => UNDERFLOW,
        Operation::Init | Operation::Push(_) => PUSH,
        Operation::Pop => POP,
        Operation::Peek => PEEK,
        Operation::Size => SIZE,
        Operation::IsEmpty => IS_EMPTY,
        Operation::Clear => CLEAR,
        Operation::Deal => DEAL,
        Operation::Cards(_) => MOVE_CARDS,
    }
}

/// The operations with their pushes numbered afresh.
fn sequence(operations: impl IntoIterator<Item = Operation>) -> Position {
    let add = |position: Position, operation| match operation {
        Operation::Push(_) => position.next_push().map_or(position.clone(), |push| position.then(push)),
        _ => position.then(operation),
    };
    operations.into_iter().fold(Position::default(), add)
}

/// A sequence as a case: all but its last operation, and that one.
fn case(mut position: Position) -> (Position, Option<Operation>) {
    let last = position.operations.pop();
    (position, last)
}

impl Trials for Stack {
    const TABLE: Table = Table(&[
        Row { rules: &[POP, PEEK, SIZE, IS_EMPTY, CLEAR, HEADER, DEAL], build_on: &[PUSH] },
        Row { rules: &[UNDERFLOW, MOVE_CARDS], build_on: &[POP] },
        Row { rules: &[LINKS], build_on: &[HEADER] },
    ]);
    const JUDGES_MOVES: bool = false;

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        let changes = [Operation::Push(0), Operation::Pop, Operation::Clear];
        let mut sequences = vec![vec![Operation::Init]];
        for index in 0..40 {
            sequences.extend(changes.map(|change| [&sequences[index][..], &[change]].concat()));
        }
        for length in 5..30 {
            let mostly_pushes = (0..length)
                .map(|step| if step < 9 { changes[0] } else { random.pick(&[changes[0], changes[1], changes[1]]) });
            sequences.push([Operation::Init].into_iter().chain(mostly_pushes).collect());
        }
        let dealt = Position::default().then(Operation::Deal);
        let game = std::iter::successors(Some(dealt), |position| {
            Some(position.then(Operation::Cards(position.next_cards()?)))
        });
        let is_telling = |position: &Position| {
            position.operations.len() % 8 == 1 || position.next_cards().is_none_or(|action| action.count > 1)
        };
        sequences.into_iter().map(sequence).chain(game.filter(is_telling)).collect()
    }

    fn attempts(position: &Position) -> Vec<Operation> {
        Self.legal_moves(position)
    }

    /// An operation runs after those before it, and scripts often write `pop` and `peek` with `is_empty`.
    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<Question<Self>> {
        let position = &mistake.position;
        let mut cases: Vec<Position> = Vec::new();
        if !position.is_card_game() {
            cases.extend((1..=position.operations.len()).map(|count| sequence(position.operations[..count].to_vec())));
        }
        if matches!(mistake.rule(), POP | PEEK | UNDERFLOW | CLEAR) {
            cases.push(position.then(Operation::IsEmpty));
        }
        let question =
            |(position, last): (Position, Option<Operation>)| Some(Question::Leads(position, last?, Aspect::Pieces));
        cases.into_iter().map(case).filter_map(question).collect()
    }

    fn ending(&self, _: &Position) -> Ruling {
        Ruling::by(PUSH)
    }

    fn ending_reason(&self, _: &Position) -> String {
        tr!("freecell-end-won")
    }

    fn audit(&self, position: &Position, operation: Operation, claimed: &Position) -> Vec<Part> {
        let (next, rule) = (position.then(operation), rule_of(position, operation));
        let (truth, seen) = (next.expected(), claimed.shown());
        let earlier = (0..next.operations.len())
            .map(|count| rule_of(&sequence(next.operations[..count].to_vec()), next.operations[count]));
        let mut context = if next.is_card_game() {
            RuleSet::from(PUSH) | POP | DEAL
        } else {
            earlier.fold(PUSH.into(), |rules: RuleSet, rule| rules | rule)
        };
        let mut parts = Vec::new();
        if claimed.seen.is_some() && !next.is_card_game() {
            context = context | LINKS;
            if operation == Operation::Init {
                parts.push(Part::new(Ruling::amid(HEADER, context), !seen.nodes.is_empty(), || {
                    tr!("stack-next-header")
                }));
            }
            if !seen.nodes.is_empty() {
                parts.push(Part::with_fault(Ruling::amid(LINKS, context), broken_link(&seen)));
            }
        }
        let listed =
            |items: Option<&Vec<String>>| format!("[{}]", items.map(|items| items.join(", ")).unwrap_or_default());
        let wrong = (0..truth.stacks.len()).find(|index| seen.stacks.get(*index) != truth.stacks.get(*index));
        parts.push(Part::new(Ruling::amid(rule, context), wrong.is_none(), || {
            let index = wrong.unwrap_or(0);
            let name = if next.is_card_game() {
                tr!("stack-named", name = Pile::NAMES[index])
            } else {
                tr!("stack-the-stack")
            };
            tr!(
                "stack-next-items",
                stack = name,
                claimed = listed(seen.stacks.get(index)),
                truth = listed(truth.stacks.get(index))
            )
        }));
        parts.push(Part::new(Ruling::amid(rule, context), seen.answer == truth.answer, || {
            tr!(
                "stack-next-answer",
                claimed = seen.answer.clone().unwrap_or_default(),
                truth = truth.answer.clone().unwrap_or_default()
            )
        }));
        parts
    }

    /// The first steps of the sequence, and then the sequence with one or two left out.
    fn simpler(&self, position: &Position, operation: Option<Operation>) -> Vec<(Position, Option<Operation>)> {
        let all: Vec<Operation> = position.operations.iter().copied().chain(operation).collect();
        let mut cases: Vec<Position> =
            (1..all.len()).map(|count| Position { operations: all[..count].into(), seen: None }).collect();
        if all.contains(&Operation::Deal) {
            let basics = [Operation::Init, Operation::Push(1), Operation::Push(2), Operation::Pop];
            cases.splice(0..0, (2..=basics.len()).map(|count| sequence(basics[..count].to_vec())));
        } else {
            let without =
                |first: usize, count: usize| sequence(all[..first].iter().chain(&all[first + count..]).copied());
            cases.extend(
                [2, 1]
                    .into_iter()
                    .flat_map(|count| (1..all.len().saturating_sub(count)).map(move |first| (first, count)))
                    .map(|(first, count)| without(first, count)),
            );
        }
        cases.into_iter().map(case).collect()
    }

    fn size(position: &Position) -> usize {
        position.operations.len() + if position.is_card_game() { 52 } else { 0 }
    }

    fn diagram(position: &Position, _: Option<Operation>) -> String {
        diagram::draw(position)
    }
}

fn broken_link(seen: &Seen) -> Option<String> {
    seen.nodes.iter().enumerate().find_map(|(index, node)| {
        let (way, target, back) = match seen.is_mutual(index) {
            (false, _) => ("next", node.next, "previous"),
            (_, false) => ("previous", node.previous, "next"),
            _ => return None,
        };
        let name = seen.node_name(Some(index));
        Some(match target.and_then(|target| seen.nodes.get(target)) {
            None => tr!("stack-next-loose", node = name, way = way),
            Some(other) => {
                let found = seen.node_name(if way == "next" { other.previous } else { other.next });
                tr!(
                    "stack-next-one-way",
                    node = name,
                    way = way,
                    target = seen.node_name(target),
                    back = back,
                    found = found
                )
            }
        })
    })
}
