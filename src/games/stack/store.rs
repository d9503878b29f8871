//! The handles that a script builds its stack from, and reading what it has built.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use rhai::{Array, Dynamic, INT};

use super::Link;
use crate::games::freecell::Card;
use crate::text::shortened;

/// Reading stops after this many items, so a list that goes round in circles ends too.
const LONGEST: usize = 60;

#[derive(Default)]
pub struct Fields {
    /// How many nodes were made before it.
    pub number: usize,
    pub value: Dynamic,
    pub next: Option<Node>,
    pub previous: Option<Node>,
}

#[derive(Clone)]
pub struct Node(pub Rc<RefCell<Fields>>);

thread_local! {
    static NODES: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

impl Node {
    pub fn new(value: Dynamic) -> Self {
        let number = NODES.with_borrow(Vec::len);
        let node = Self(Rc::new(RefCell::new(Fields { number, value, ..Fields::default() })));
        NODES.with_borrow_mut(|nodes| nodes.push(node.clone()));
        node
    }

    /// Empties every node made so far. A ring of counted references would never be freed.
    pub fn free_all() {
        let nodes = NODES.take();
        for node in nodes.iter() {
            drop(node.0.take());
        }
    }

    pub fn next(&self) -> Option<Self> {
        self.0.borrow().next.clone()
    }

    pub fn previous(&self) -> Option<Self> {
        self.0.borrow().previous.clone()
    }
}

#[derive(Default)]
pub struct Contents {
    pub items: Array,
    pub header: Option<Node>,
    pub count: INT,
}

#[derive(Clone, Default)]
pub struct Store(pub Rc<RefCell<Contents>>);

impl Store {
    /// Its items from the bottom up.
    pub fn items(&self) -> Vec<String> {
        let contents = self.0.borrow();
        let Some(header) = &contents.header else { return contents.items.iter().take(LONGEST).map(printed).collect() };
        let nodes = std::iter::successors(header.next(), Node::next).take_while(|node| node != header).take(LONGEST);
        let mut items: Vec<String> = nodes.map(|node| printed(&node.0.borrow().value)).collect();
        items.reverse();
        items
    }

    /// The header first.
    pub fn links(&self) -> Vec<Link> {
        links(&reached(self.0.borrow().header.iter().cloned().collect()))
    }
}

/// These nodes, those after them, and then those that only `previous` links reach.
pub fn reached(mut nodes: Vec<Node>) -> Vec<Node> {
    for follow in [Node::next, Node::previous] {
        let mut index = 0;
        while nodes.len() < LONGEST
            && let Some(node) = nodes.get(index)
        {
            nodes.extend(follow(node).filter(|found| !nodes.contains(found)));
            index += 1;
        }
    }
    nodes
}

pub fn links(nodes: &[Node]) -> Vec<Link> {
    let index = |node: Option<Node>| nodes.iter().position(|other| Some(other) == node.as_ref());
    nodes
        .iter()
        .map(|node| Link {
            value: printed(&node.0.borrow().value),
            next: index(node.next()),
            previous: index(node.previous()),
        })
        .collect()
}

/// A value as it would be written in a script, so that `"1"` is not taken for `1`.
pub fn printed(value: &Dynamic) -> String {
    match value.read_lock::<Card>() {
        Some(card) => card.to_string(),
        None if value.is::<Node>() => "Node".into(),
        None if value.is::<Store>() => "Store".into(),
        None if value.is_map() => "#{…}".into(),
        None if let Ok(items) = value.as_array_ref() => {
            shortened(&format!("[{}]", items.iter().take(LONGEST).map(printed).collect::<Vec<_>>().join(", ")))
        }
        None => shortened(&format!("{value:?}")),
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Node({})", printed(&self.0.borrow().value))
    }
}

impl fmt::Display for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.items().join(", "))
    }
}
