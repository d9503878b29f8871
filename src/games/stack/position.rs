//! Sequences of operations, what a correct stack makes of them, and what a script made.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::freecell;
use crate::game::Game;
use crate::games::freecell::{self, Pile};
use crate::text::{Invalid, invalid, shortened};

/// As many as can be drawn side by side.
const DEEPEST: usize = 9;

/// The moves that win the first deal. They are written out, so that a change to the solver changes no case.
static WINNING_GAME: LazyLock<Vec<freecell::Move>> = LazyLock::new(|| {
    let moves = "1a 1b 6c 6d 6w 6x dw 6d a6 8a 87 57 85 8w b5 1b 1w 1x bx 1b a1 8a 86 b8 2b d8 18:2 21 71:2 3d b2 \
        3b 3x b2 3b 38 23 78 b7 53:2 61 68:2 76:2 7b 7y dy ay 2a 2d 23 b3 5b 5y 1y 4y 47 a4 5a 5z 51 a5 \
        45:2 2a b5 2b 2z cz 3z 3w 1z 1w 72:2 7w 3z 1z 47 4c 4x 8x 8y 3x 8w 3z 5y 1x 5w 8z 3x 3y 8w dz 5y \
        6x 4w 8z 6y 5x 8w cz 7y 2x bw 8z 2y ax";
    moves.split(' ').map(|text| text.parse().expect("they are moves")).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    /// Starts again, with one stack.
    Init,
    Push(u8),
    Pop,
    Peek,
    Size,
    IsEmpty,
    Clear,
    /// Starts again, with the sixteen stacks of FreeCell.
    Deal,
    Cards(freecell::Move),
}

impl Operation {
    pub const PLAIN: [Self; 7] =
        [Self::Init, Self::Pop, Self::Peek, Self::Size, Self::IsEmpty, Self::Clear, Self::Deal];

    /// The script's function.
    pub fn function(self) -> &'static str {
        match self {
            Self::Init => "init",
            Self::Push(_) => "push",
            Self::Pop => "pop",
            Self::Peek => "peek",
            Self::Size => "size",
            Self::IsEmpty => "is_empty",
            Self::Clear => "clear",
            Self::Deal => "deal",
            Self::Cards(_) => "move_cards",
        }
    }

    /// As a call, without the stack: `push(3)`.
    pub fn call(self) -> String {
        match self {
            Self::Push(item) => format!("push({item})"),
            Self::Cards(action) => {
                format!("move_cards({}, {}, {})", action.from.name(), action.to.name(), action.count)
            }
            _ => self.function().into(),
        }
    }
}

/// One node of a script's list. Its links are indices among the nodes, of which the header is 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Link {
    pub value: String,
    pub next: Option<usize>,
    pub previous: Option<usize>,
}

/// What can be seen after an operation. Values are as they print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seen {
    /// One stack or sixteen, each from the bottom up.
    pub stacks: Vec<Vec<String>>,
    /// What the operation returned, if it is one that must.
    pub answer: Option<String>,
    /// Empty for a stack on an array.
    pub nodes: Vec<Link>,
    /// What the one stack held before the last operation, if that was wrong already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_before: Option<Vec<String>>,
}

impl Seen {
    /// Whether a node's `next` leads to a node that points back, and whether its `previous` does.
    pub fn is_mutual(&self, index: usize) -> (bool, bool) {
        let node = |index: Option<usize>| self.nodes.get(index?);
        let this = &self.nodes[index];
        (
            node(this.next).is_some_and(|next| next.previous == Some(index)),
            node(this.previous).is_some_and(|previous| previous.next == Some(index)),
        )
    }

    pub fn node_name(&self, index: Option<usize>) -> &str {
        match index {
            Some(0) => "header",
            _ => index.and_then(|index| self.nodes.get(index)).map_or("()", |node| &node.value),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub operations: Vec<Operation>,
    /// `None` where no script has run them.
    pub seen: Option<Seen>,
}

impl Position {
    pub fn then(&self, operation: Operation) -> Self {
        let kept = if matches!(operation, Operation::Init | Operation::Deal) { &[][..] } else { &self.operations };
        Self { operations: [kept, &[operation]].concat(), seen: None }
    }

    pub fn calls(&self) -> Vec<String> {
        self.operations.iter().map(|operation| operation.call()).collect()
    }

    pub fn is_card_game(&self) -> bool {
        self.operations.first() == Some(&Operation::Deal)
    }

    pub fn next_cards(&self) -> Option<freecell::Move> {
        self.is_card_game().then(|| WINNING_GAME.get(self.operations.len() - 1).copied())?
    }

    /// Items are numbered from 1 in the order of their pushes.
    pub fn next_push(&self) -> Option<Operation> {
        let pushes = self.operations.iter().filter(|operation| matches!(operation, Operation::Push(_))).count();
        let item = u8::try_from(pushes + 1).ok()?;
        if self.expected().stacks[0].len() < DEEPEST { Some(Operation::Push(item)) } else { None }
    }

    /// What a correct stack on an array shows.
    pub fn expected(&self) -> Seen {
        self.expected_from(Vec::new())
    }

    /// The same, for a stack that starts with these items.
    pub fn expected_from(&self, mut items: Vec<String>) -> Seen {
        let (mut answer, mut table) =
            (None, if self.is_card_game() { freecell().start() } else { freecell::Position::empty() });
        let or_nothing = |item: Option<String>| Some(item.unwrap_or_else(|| "()".into()));
        for operation in &self.operations {
            answer = None;
            match operation {
                Operation::Init | Operation::Clear | Operation::Deal => items.clear(),
                Operation::Push(item) => items.push(item.to_string()),
                Operation::Pop => answer = or_nothing(items.pop()),
                Operation::Peek => answer = or_nothing(items.last().cloned()),
                Operation::Size => answer = Some(items.len().to_string()),
                Operation::IsEmpty => answer = Some(items.is_empty().to_string()),
                Operation::Cards(action) => table = table.after(*action),
            }
        }
        let cards = |pile| table.cards(pile).iter().map(ToString::to_string).collect();
        Seen {
            stacks: if self.is_card_game() { Pile::all().map(cards).collect() } else { vec![items] },
            answer,
            ..Seen::default()
        }
    }

    pub fn shown(&self) -> Seen {
        self.seen.clone().unwrap_or_else(|| self.expected())
    }

    /// The cards as a FreeCell position, without anything that is not one.
    pub fn table(&self) -> freecell::Position {
        let mut table = freecell::Position::empty();
        for (pile, items) in Pile::all().zip(self.shown().stacks) {
            // A stack that does not fit is left out.
            let _ = table.set(pile, &items.iter().filter_map(|item| item.parse().ok()).collect::<Vec<_>>());
        }
        table
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Push(item) => write!(f, "push:{item}"),
            Self::Cards(action) => write!(f, "cards:{action}"),
            _ => f.write_str(self.function()),
        }
    }
}

impl FromStr for Operation {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let word = text.trim().to_lowercase();
        let operation = match word.split_once(':') {
            Some(("push", item)) => item.parse().ok().map(Self::Push),
            Some(("cards", action)) => action.parse().ok().map(Self::Cards),
            _ => Self::PLAIN.into_iter().find(|operation| operation.function() == word),
        };
        operation.ok_or_else(|| invalid!("stack-bad-operation", text = shortened(text)))
    }
}

/// The operations, or `new` for none. What a script made of them follows as JSON, after a `|`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<String> = self.operations.iter().map(Operation::to_string).collect();
        f.write_str(&if words.is_empty() { "new".into() } else { words.join(" ") })?;
        self.seen.iter().try_for_each(|seen| write!(f, " | {}", serde_json::to_string(seen).map_err(|_| fmt::Error)?))
    }
}

impl FromStr for Position {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (words, seen) = text.split_once('|').map_or((text, None), |(words, seen)| (words, Some(seen)));
        let operations = words
            .split_whitespace()
            .filter(|word| !word.eq_ignore_ascii_case("new"))
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        let read = |json: &str| {
            serde_json::from_str(json).map_err(|_| invalid!("stack-bad-operation", text = shortened(json)))
        };
        Ok(Self { operations, seen: seen.map(read).transpose()? })
    }
}
