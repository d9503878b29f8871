//! The stores and nodes of a script in the middle of a call, for the stepper to draw.

use std::cmp::Reverse;

use rhai::Dynamic;
use serde::{Deserialize, Serialize};

use super::Link;
use super::store::{Node, Store, links, reached};

/// `move_cards` has the two stacks and a spare one.
const MOST_ROWS: usize = 3;

/// One store.
#[derive(Default, Serialize, Deserialize)]
pub struct BoxRow {
    /// Its array.
    pub items: Vec<String>,
    pub has_header: bool,
    /// The header, and then the newest first. So a new node comes where a push will link it, and none ever moves.
    pub nodes: Vec<Link>,
    /// The name of each node's place.
    pub places: Vec<String>,
}

pub fn store(store: &Store) -> (String, String) {
    (format!("{store}, count {}", store.0.borrow().count), String::new())
}

pub fn node(node: &Node) -> (String, String) {
    (node.to_string(), format!("node {}", node.0.borrow().number))
}

/// The rows, as JSON. The handles come with the innermost call's last.
pub fn picture(handles: &[&Dynamic]) -> String {
    let mut stores: Vec<Store> = Vec::new();
    for store in handles.iter().filter_map(|handle| handle.read_lock::<Store>()) {
        if !stores.contains(&store) && stores.len() < MOST_ROWS {
            stores.push(store.clone());
        }
    }
    let mut lists: Vec<Vec<Node>> =
        stores.iter().map(|store| reached(Vec::from_iter(store.0.borrow().header.clone()))).collect();
    // A node that no store leads to goes with the store that it leads to, or else with the last.
    for node in handles.iter().filter_map(|handle| handle.read_lock::<Node>()) {
        let nodes = reached(vec![node.clone()]);
        let home = lists.iter().position(|list| nodes.iter().any(|node| list.contains(node)));
        if let Some(home) = home.or(lists.len().checked_sub(1)) {
            let new: Vec<Node> = nodes.into_iter().filter(|node| !lists[home].contains(node)).collect();
            lists[home].extend(new);
        }
    }
    let mut rows = Vec::new();
    for (store, mut nodes) in stores.iter().zip(lists) {
        let contents = store.0.borrow();
        nodes.sort_by_key(|node| (Some(node) != contents.header.as_ref(), Reverse(node.0.borrow().number)));
        let items = if contents.header.is_none() { store.items() } else { Vec::new() };
        let places = nodes.iter().map(|it| node(it).1).collect();
        rows.push(BoxRow { items, has_header: contents.header.is_some(), nodes: links(&nodes), places });
    }
    serde_json::to_string(&rows).expect("it holds only text and numbers")
}
