//! What a stack script can use, and how its functions are called.

use rhai::{Array, Dynamic, INT};

use super::store::{Node, Store, printed};
use super::{Operation, Position, Seen, Stack};
use super::{freecell, recorded};
use crate::game::{Game, ScriptError};
use crate::games::freecell::{Kind, register_card};
use crate::sandbox::{Api, Fallible, Perform, Program, Scripted, Signature, or_nothing};
use crate::text::invalid;

fn link(value: Dynamic) -> Fallible<Option<Node>> {
    match value.is_unit() {
        true => Ok(None),
        false => Ok(Some(value.try_cast().ok_or_else(|| invalid!("stack-not-a-node"))?)),
    }
}

impl Scripted for Stack {
    const FUNCTIONS: &[Signature] = &[
        Signature("init(stack)"),
        Signature("push(stack, item)"),
        Signature("pop(stack)"),
        Signature("peek(stack)"),
        Signature("size(stack)"),
        Signature("is_empty(stack)"),
        Signature("clear(stack)"),
        Signature("deal(columns, cards)"),
        Signature("move_cards(from, to, count)"),
    ];
    const PERFORM: Option<Perform<Self>> = Some(|program, position, operation| {
        let next = operation.map_or_else(|| position.clone(), |operation| position.then(operation));
        let seen = run(program, &next);
        Node::free_all();
        Ok(Position { seen: Some(seen?), ..next })
    });

    fn model_answer_steps(&self) -> u64 {
        2_500_000
    }

    fn register(&self, api: &mut Api) {
        api.gives("Node", &["Store.header", "Node.next", "Node.previous"]);
        api.gives("Store", &["stack", "from", "to", "column"]);
        api.shared("Store");
        api.shared("Node");
        api.kind::<Store>("Store", |_| Err(invalid!("stack-handle-is-no-text")));
        api.shows(recorded::store);
        api.add("Store.items", |store: &mut Store| store.0.borrow().items.clone());
        api.add("Store.items = array", |store: &mut Store, items: Array| store.0.borrow_mut().items = items);
        api.add("Store.header", |store: &mut Store| or_nothing(store.0.borrow().header.clone()));
        api.add("Store.header = node", |store: &mut Store, node: Dynamic| {
            link(node).map(|node| store.0.borrow_mut().header = node)
        });
        api.add("Store.count", |store: &mut Store| store.0.borrow().count);
        api.add("Store.count = number", |store: &mut Store, count: INT| store.0.borrow_mut().count = count);
        api.add("new_store()", Store::default);

        api.kind::<Node>("Node", |_| Err(invalid!("stack-handle-is-no-text")));
        api.shows(recorded::node);
        api.pictures(recorded::picture);
        api.add("Node.value", |node: &mut Node| node.0.borrow().value.clone());
        api.add("Node.value = value", |node: &mut Node, value: Dynamic| node.0.borrow_mut().value = value);
        api.add("Node.next", |node: &mut Node| or_nothing(node.next()));
        api.add("Node.next = node", |node: &mut Node, next: Dynamic| {
            link(next).map(|next| node.0.borrow_mut().next = next)
        });
        api.add("Node.previous", |node: &mut Node| or_nothing(node.previous()));
        api.add("Node.previous = node", |node: &mut Node, previous: Dynamic| {
            link(previous).map(|previous| node.0.borrow_mut().previous = previous)
        });
        api.add("new_node(value)", Node::new);

        register_card(api);
    }
}

/// Runs every operation on fresh stores.
fn run(program: &mut Program, position: &Position) -> Result<Seen, ScriptError> {
    let stores: Vec<Store> = (0..if position.is_card_game() { 16 } else { 1 }).map(|_| Store::default()).collect();
    let store = |index: usize| Dynamic::from(stores[index].clone());
    let mut call = |function: &str, arguments| {
        // Only the last call's printing is news.
        program.forget_printed();
        program.call(function, arguments, None, |value, _| Ok(printed(&value)))
    };
    let (mut answer, mut wrong_before) = (String::new(), None);
    for (done, &operation) in position.operations.iter().enumerate() {
        if done + 1 == position.operations.len() && !position.is_card_game() {
            let before = Position { operations: position.operations[..done].into(), seen: None };
            wrong_before = Some(stores[0].items()).filter(|items| *items != before.expected().stacks[0]);
        }
        let arguments = match operation {
            Operation::Push(item) => vec![store(0), INT::from(item).into()],
            Operation::Deal => {
                (0..stores.len()).try_for_each(|index| call("init", vec![store(index)]).map(drop))?;
                vec![(0..8).map(store).collect::<Array>().into(), shuffled_deck().into()]
            }
            Operation::Cards(action) if position.is_card_game() => {
                vec![store(action.from.index()), store(action.to.index()), INT::from(action.count).into()]
            }
            _ => vec![store(0)],
        };
        answer = call(operation.function(), arguments)?;
    }
    Ok(Seen {
        stacks: stores.iter().map(Store::items).collect(),
        answer: position.expected().answer.map(|_| answer),
        nodes: if position.is_card_game() { Vec::new() } else { stores[0].links() },
        wrong_before,
    })
}

/// The cards of the first deal, in the order that they are dealt.
fn shuffled_deck() -> Array {
    let table = freecell().start();
    let row = |depth| Kind::Column.piles().filter_map(|pile| table.cards(pile).get(depth).copied()).collect::<Vec<_>>();
    (0..7).flat_map(row).map(Dynamic::from).collect()
}
