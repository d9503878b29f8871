//! How stack scripts are checked: against a model, over sequences of operations.

use super::rule::*;
use super::{Operation, Position, Seen, Stack, diagram};
use crate::check::{Aspect, FollowUp, Mistake, Part, RuleRow, RuleTable, Trials};
use crate::game::{Game, Random, Rule, RuleSet, Ruling};
use crate::games::freecell::Pile;
use crate::text::tr;

/// The shortest sequence that shows a stack at work.
const BASICS: [Operation; 4] = [Operation::Init, Operation::Push(1), Operation::Push(2), Operation::Pop];

pub fn rule_of(position: &Position, operation: Operation) -> Rule {
    rule_on(&position.expected().stacks[0], operation)
}

fn rule_on(items: &[String], operation: Operation) -> Rule {
    match operation {
        Operation::Pop | Operation::Peek if items.is_empty() => UNDERFLOW,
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
    const JUDGES_MOVES: bool = false;

    fn table(&self) -> RuleTable {
        RuleTable::of(&[
            RuleRow { rules: &[POP, PEEK, SIZE, IS_EMPTY, CLEAR, HEADER, DEAL], build_on: &[PUSH] },
            RuleRow { rules: &[UNDERFLOW, MOVE_CARDS], build_on: &[POP] },
            RuleRow { rules: &[LINKS], build_on: &[HEADER] },
        ])
    }

    fn describe(&self, position: &Position, operation: Operation) -> String {
        match position.then(operation).calls() {
            calls if calls.len() > 1 && !position.is_card_game() => {
                tr!("stack-call-after", call = operation.call(), before = calls[..calls.len() - 1].join(", "))
            }
            _ => tr!("stack-call", call = operation.call()),
        }
    }

    fn reason(&self, position: &Position, _: Operation) -> String {
        if position.operations.is_empty() || position.is_card_game() {
            tr!("stack-no-init")
        } else {
            tr!("stack-no-room")
        }
    }

    fn positions(&self, random: &mut Random) -> Vec<Position> {
        let changes = [Operation::Push(0), Operation::Pop, Operation::Clear];
        let mut sequences = vec![vec![Operation::Init]];
        for index in 0..40 {
            sequences.extend(changes.map(|change| [&sequences[index][..], &[change]].concat()));
        }
        for length in [12, 17, 21, 25, 29] {
            let mostly_pushes = (0..length)
                .map(|step| if step < 9 { changes[0] } else { random.pick(&[changes[0], changes[1], changes[1]]) });
            let whole: Vec<Operation> = [Operation::Init].into_iter().chain(mostly_pushes).collect();
            // Only a sequence's last operation is judged, so each has its turn at being the last.
            sequences.extend((1..=whole.len()).map(|count| whole[..count].to_vec()));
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

    fn attempts(&self, position: &Position) -> Vec<Operation> {
        self.legal_moves(position)
    }

    fn groundwork(&self, mistake: &Mistake<Self>) -> Vec<FollowUp<Self>> {
        let (position, Some(operation)) = (&mistake.position, mistake.action) else { return Vec::new() };
        let next = position.then(operation);
        let ask = |operations: &[Operation], aspect| {
            let (position, last) = case(sequence(operations.to_vec()));
            Some(FollowUp::Leads(position, last?, aspect))
        };
        let mut questions = Vec::new();
        if next.is_card_game() {
            // The cards are dealt and moved with the script's own operations.
            for aspect in [Aspect::Pieces, Aspect::Memory] {
                let needed = if operation == Operation::Deal { BASICS.len() - 1 } else { BASICS.len() };
                questions.extend((1..=needed).map(|count| ask(&BASICS[..count], aspect)));
            }
        } else if mistake.crash().is_some() {
            for aspect in [Aspect::Memory, Aspect::Pieces] {
                questions.extend((1..=next.operations.len()).map(|count| ask(&next.operations[..count], aspect)));
            }
        } else if mistake.aspect() == Some(Aspect::Pieces) && next.operations.len() <= BASICS.len() {
            // A broken link shows at once. What goes wrong only on a deep stack has another cause.
            questions.extend((1..=next.operations.len()).map(|count| ask(&next.operations[..count], Aspect::Memory)));
        }
        // Scripts often write the other operations with `is_empty`.
        let shows_at_once = next.is_card_game() || mistake.crash().is_some() || next.operations.len() < BASICS.len();
        if shows_at_once && matches!(mistake.rule(), POP | PEEK | UNDERFLOW | CLEAR | MOVE_CARDS) {
            let before = if next.is_card_game() { &BASICS[..2] } else { &position.operations };
            questions.push(ask(&[before, &[Operation::IsEmpty]].concat(), Aspect::Pieces));
        }
        questions.into_iter().flatten().collect()
    }

    fn ending(&self, _: &Position) -> Ruling {
        Ruling::by(PUSH)
    }

    fn ending_reason(&self, _: &Position) -> String {
        tr!("freecell-end-won")
    }

    fn audit(&self, position: &Position, operation: Operation, claimed: &Position) -> Vec<Part> {
        let (next, mut rule) = (position.then(operation), rule_of(position, operation));
        let (expected, seen) = (next.expected(), claimed.shown());
        let mut truth = expected.clone();
        // After an earlier mistake, an operation answers only for what it makes of the stack as that left it.
        if let Some(items) = &seen.wrong_before {
            truth = Position { operations: vec![operation], seen: None }.expected_from(items.clone());
            rule = rule_on(items, operation);
        }
        let mut parts = Vec::new();
        if claimed.seen.is_some() && !next.is_card_game() {
            if operation == Operation::Init {
                parts.push(
                    Part::new(Ruling::by(HEADER), !seen.nodes.is_empty(), || tr!("stack-next-header"))
                        .about(Aspect::Shape),
                );
            }
            if !seen.nodes.is_empty() {
                parts.push(Part::with_fault(Ruling::by(LINKS), broken_link(&seen)).about(Aspect::Memory));
            }
        }
        let own = if next.is_card_game() {
            Ruling::by_and_near(rule, RuleSet::from(PUSH) | POP | DEAL)
        } else {
            Ruling::by(rule)
        };
        let listed =
            |items: Option<&Vec<String>>| format!("[{}]", items.map(|items| items.join(", ")).unwrap_or_default());
        let wrong = (0..truth.stacks.len()).find(|index| seen.stacks.get(*index) != truth.stacks.get(*index));
        parts.push(Part::new(own, wrong.is_none(), || {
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
        parts.push(Part::new(own, seen.answer == truth.answer || seen.answer == expected.answer, || {
            tr!(
                "stack-next-answer",
                claimed = seen.answer.clone().unwrap_or_default(),
                truth = truth.answer.clone().unwrap_or_default()
            )
        }));
        // A script that does nothing is right about an empty stack, so that is no evidence.
        let was_empty = seen.wrong_before.as_ref().map_or(position.expected().stacks[0].is_empty(), Vec::is_empty);
        let is_trivial = operation == Operation::Init || (was_empty && matches!(rule, SIZE | IS_EMPTY | CLEAR));
        if is_trivial && claimed.seen.is_some() {
            parts.retain(|part| part.fault.is_some() || part.ruling != own);
        }
        parts
    }

    /// The first steps of the sequence, and then the sequence with one or two left out.
    fn simpler(&self, position: &Position, operation: Option<Operation>) -> Vec<(Position, Option<Operation>)> {
        let all: Vec<Operation> = position.operations.iter().copied().chain(operation).collect();
        let mut cases: Vec<Position> =
            (1..all.len()).map(|count| Position { operations: all[..count].into(), seen: None }).collect();
        if all.contains(&Operation::Deal) {
            cases.splice(0..0, (2..=BASICS.len()).map(|count| sequence(BASICS[..count].to_vec())));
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

    fn size(&self, position: &Position) -> usize {
        position.operations.len() + if position.is_card_game() { 52 } else { 0 }
    }

    fn diagram(&self, position: &Position, _: Option<Operation>) -> String {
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
