//! What a FreeCell script can use: stacks and cards, never a rule.

use std::fmt;

use rhai::{Array, Dynamic, INT, ImmutableString};

use super::{Card, FreeCell, Kind, Move, Pile, Position, Suit};
use crate::sandbox::{Api, Fallible, Names, Scripted};
use crate::text::invalid;

static PILES: Names = Names { what: "word-stack", names: Pile::NAMES };
static KINDS: Names = Names { what: "word-stack-kind", names: Kind::NAMES };
static SUITS: Names = Names { what: "word-suit", names: Suit::NAMES };
static COLOURS: Names = Names { what: "word-colour", names: &["black", "red"] };

/// A copy of one of the sixteen stacks, or a spare one.
#[derive(Clone, Default, PartialEq)]
struct Stack {
    pile: Option<Pile>,
    cards: Vec<Card>,
}

impl Stack {
    fn of(position: &Position, pile: Pile) -> Self {
        Self { pile: Some(pile), cards: position.cards(pile).into() }
    }

    fn pile(&self) -> Fallible<Pile> {
        Ok(self.pile.ok_or_else(|| invalid!("freecell-spare-stack"))?)
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", self.cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))
    }
}

fn pile(name: &str) -> Fallible<Pile> {
    Ok(Pile::all().nth(PILES.index(name)?).expect("each name has a pile"))
}

fn stacks(position: &Position, piles: impl Iterator<Item = Pile>) -> Array {
    piles.map(|pile| Dynamic::from(Stack::of(position, pile))).collect()
}

fn new_move(from: &Stack, to: &Stack, count: INT) -> Fallible<Move> {
    let count = u8::try_from(count)
        .ok()
        .filter(|count| (1..=52).contains(count))
        .ok_or_else(|| invalid!("freecell-bad-count", number = count))?;
    Ok(Move { from: from.pile()?, to: to.pile()?, count })
}

/// Adds the type `Card`, which the stack exercise shares.
pub fn register_card(api: &mut Api) {
    api.kind::<Card>("Card", str::parse);
    api.names(&SUITS, &["suit"]);
    api.names(&COLOURS, &["colour"]);
    api.add("Card.rank", |card: &mut Card| INT::from(card.rank()));
    api.add("Card.suit", |card: &mut Card| SUITS.name(card.suit() as usize));
    api.add("Card.colour", |card: &mut Card| COLOURS.name(card.is_red().into()));
}

impl Scripted for FreeCell {
    fn model_answer_steps(&self) -> u64 {
        5_300_000
    }

    fn register(&self, api: &mut Api) {
        api.names(&PILES, &["name", "from", "to"]);
        api.names(&KINDS, &["kind"]);
        api.gives("Stack", &["State.stacks", "State.columns", "State.cells", "State.foundations"]);
        api.add("State.stacks", |state: &mut Position| stacks(state, Pile::all()));
        api.add("State.columns", |state: &mut Position| stacks(state, Kind::Column.piles()));
        api.add("State.cells", |state: &mut Position| stacks(state, Kind::Cell.piles()));
        api.add("State.foundations", |state: &mut Position| stacks(state, Kind::Foundation.piles()));
        api.add("State[name]", |state: &mut Position, name: &str| pile(name).map(|pile| Stack::of(state, pile)));
        api.add("State[name] = stack", |state: &mut Position, name: &str, stack: Stack| -> Fallible<()> {
            Ok(state.set(pile(name)?, &stack.cards)?)
        });

        api.kind::<Stack>("Stack", |_| Err(invalid!("freecell-stack-is-no-text")));
        api.shows(|stack: &Stack| match stack.pile {
            Some(pile) => (format!("{}: {stack}", pile.name()), pile.name().into()),
            None => (stack.to_string(), String::new()),
        });
        api.add("Stack.name", |stack: &mut Stack| -> Fallible<ImmutableString> {
            Ok(PILES.name(stack.pile()?.index()))
        });
        api.add("Stack.kind", |stack: &mut Stack| -> Fallible<ImmutableString> {
            Ok(KINDS.name(stack.pile()?.kind() as usize))
        });
        api.add("Stack.is_empty()", |stack: &mut Stack| stack.cards.is_empty());
        api.add("Stack.size()", |stack: &mut Stack| stack.cards.len() as INT);
        api.add("Stack.peek()", |stack: &mut Stack| -> Fallible<Card> {
            Ok(stack.cards.last().copied().ok_or_else(|| invalid!("freecell-empty-stack", function = "peek"))?)
        });
        api.add("Stack.pop()", |stack: &mut Stack| -> Fallible<Card> {
            Ok(stack.cards.pop().ok_or_else(|| invalid!("freecell-empty-stack", function = "pop"))?)
        });
        api.add("Stack.push(card)", |stack: &mut Stack, card: Card| stack.cards.push(card));
        api.add("Stack.clear()", |stack: &mut Stack| stack.cards.clear());
        api.add("new_stack()", Stack::default);

        register_card(api);

        api.add("Move.from", |action: &mut Move| PILES.name(action.from.index()));
        api.add("Move.to", |action: &mut Move| PILES.name(action.to.index()));
        api.add("Move.count", |action: &mut Move| INT::from(action.count));
        api.add("new_move(from, to)", |from: &mut Stack, to: Stack| new_move(from, &to, 1));
        api.add("new_move(from, to, count)", |from: &mut Stack, to: Stack, count: INT| new_move(from, &to, count));
    }
}
