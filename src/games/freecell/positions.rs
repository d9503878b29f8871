//! Positions made on purpose, so that each rule is met for each card, stack and amount of room.

use super::position::tableau;
use super::{Card, FreeCell, Kind, Pile, Position, Suit};
use crate::check::played_positions;
use crate::game::{Game, Random};

pub fn all(game: &FreeCell, random: &mut Random) -> Vec<Position> {
    let mut maker = Maker { game, random, positions: Vec::new() };
    maker.neighbours();
    maker.foundations();
    maker.limits();
    maker.broken_runs();
    maker.endings();
    maker.one_slot_short();
    maker.one_way_out();
    for deal in 2..5 {
        let played = played_positions(game, Position::deal(deal), 60, maker.random);
        maker.positions.extend(played.into_iter().step_by(15));
    }
    maker.positions
}

/// A position in the making: some cards on top of their stacks, and the rest still to be placed.
pub struct Layout {
    tops: Vec<(Pile, Vec<Card>)>,
    /// How far each suit is built, unless a card on top is lower.
    pub built: [u8; 4],
    /// Each suit's foundation.
    pub foundations: Vec<Pile>,
}

impl Layout {
    pub fn new(tops: Vec<(Pile, Vec<Card>)>) -> Self {
        Self { tops, built: [Card::KING; 4], foundations: Kind::Foundation.piles().collect() }
    }

    /// The position without the cards that are neither on top nor home, and those cards.
    pub fn begin(&self) -> (Position, Vec<Card>) {
        let shown: Vec<Card> = self.tops.iter().flat_map(|(_, cards)| cards).copied().collect();
        let is_home = |card: &Card| {
            card.rank() <= self.built[card.suit() as usize] && !card.foundation().any(|lower| shown.contains(&lower))
        };
        let mut position = Position::empty();
        for (pile, cards) in self.tops.iter() {
            position.put(*pile, cards);
        }
        for card in Card::deck().filter(is_home) {
            position.put(self.foundations[card.suit() as usize], &[card]);
        }
        (position, Card::deck().rev().filter(|card| !is_home(card) && !shown.contains(card)).collect())
    }

    /// The position with no card home, and those that are not on top dealt under these columns.
    pub fn dealt_under(self, columns: impl Iterator<Item = Pile> + Clone) -> Position {
        let (mut position, rest) = Self { built: [0; 4], ..self }.begin();
        for (card, column) in rest.into_iter().zip(columns.cycle()) {
            bury(&mut position, column, &[card]);
        }
        position
    }
}

pub fn bury(position: &mut Position, pile: Pile, cards: &[Card]) {
    let above = position.take(pile, |_, _| true);
    position.put(pile, &[cards, &above].concat());
}

struct Maker<'a> {
    game: &'a FreeCell,
    random: &'a mut Random,
    positions: Vec<Position>,
}

impl Maker<'_> {
    /// Puts each stack on a random column, fills cells and columns until only the given numbers
    /// are empty, and buries the other cards.
    fn lay(&mut self, stacks: Vec<Vec<Card>>, built: [u8; 4], empty_cells: usize, empty_columns: usize) -> Position {
        let [mut columns, mut cells, mut foundations] =
            [Kind::Column, Kind::Cell, Kind::Foundation].map(|kind| kind.piles().collect::<Vec<_>>());
        for piles in [&mut columns, &mut cells, &mut foundations] {
            self.random.shuffle(piles);
        }
        let (mut position, mut rest) =
            Layout { tops: columns.iter().copied().zip(stacks.clone()).collect(), built, foundations }.begin();
        self.random.shuffle(&mut rest);
        let used = &columns[..(8 - empty_columns).max(stacks.len())];
        for pile in cells[empty_cells..].iter().chain(&used[stacks.len()..]) {
            position.put(*pile, rest.pop().as_slice());
        }
        for card in rest {
            bury(&mut position, self.random.pick(used), &[card]);
        }
        position
    }

    fn add(&mut self, stacks: Vec<Vec<Card>>, built: [u8; 4], empty_cells: usize, empty_columns: usize) {
        let position = self.lay(stacks, built, empty_cells, empty_columns);
        self.positions.push(position);
    }

    fn low_foundations(&mut self) -> [u8; 4] {
        [(); 4].map(|()| self.random.below(4) as u8)
    }

    /// Cards that go on one another, from this rank down.
    fn run(&mut self, highest: u8, length: u8) -> Vec<Card> {
        self.run_of(&Suit::ALL, highest, length)
    }

    /// Like `run`, with cards of these suits alone.
    fn run_of(&mut self, suits: &[Suit], highest: u8, length: u8) -> Vec<Card> {
        let first = Card::new(highest, self.random.pick(suits));
        let next = |under: &Card| {
            let fits = |card: &Card| suits.contains(&card.suit()) && self.game.goes_on(*card, *under);
            let choices: Vec<Card> = Card::deck().filter(fits).collect();
            (!choices.is_empty()).then(|| self.random.pick(&choices))
        };
        std::iter::successors(first, next).take(length.into()).collect()
    }

    /// All the cards of two ranks on top at once: neighbours, those two apart, and king with ace.
    fn neighbours(&mut self) {
        for (rank, gap) in (Card::ACE..=Card::KING).flat_map(|rank| [(rank, 1), (rank, 1), (rank, 2)]) {
            let ranks = [rank, (rank + gap - 1) % Card::KING + 1];
            let tops = Card::deck().filter(|card| ranks.contains(&card.rank())).map(|card| vec![card]).collect();
            let (built, empty_cells) = (self.low_foundations(), self.random.below(5));
            self.add(tops, built, empty_cells, 0);
        }
        let mut deck: Vec<Card> = Card::deck().collect();
        for _ in 0..2 {
            self.random.shuffle(&mut deck);
            for tops in deck.chunks(4) {
                let (built, empty_cells) = (self.low_foundations(), self.random.below(5));
                self.add(tops.iter().map(|card| vec![*card]).collect(), built, empty_cells, 4);
            }
        }
    }

    /// Each card next in line for its foundation, among cards that nearly are.
    fn foundations(&mut self) {
        for rank in Card::ACE..=Card::KING {
            for ahead in [0, 1, 2] {
                let ranks = [rank, (rank + ahead).min(Card::KING)];
                let tops = Card::deck()
                    .filter(|card| card.rank() == ranks[usize::from(card.is_red() == (ahead == 1))])
                    .map(|card| vec![card]);
                let (empty_cells, empty_columns) = (self.random.below(5), self.random.below(4));
                self.add(tops.collect(), [rank - 1; 4], empty_cells, empty_columns);
            }
            // The next card waits in a cell, and a foundation's top card would fit on a column.
            let run = self.run(rank, 1);
            let mut position = self.lay(vec![run.clone()], [rank - 1; 4], 3, 2);
            let from = Kind::Column.piles().find(|pile| position.top(*pile) == Some(run[0]));
            let cell = position.empties(Kind::Cell).next();
            if let (Some(from), Some(to)) = (from, cell) {
                position = position.after(super::Move::single(from, to));
            }
            self.positions.push(position);
        }
        for _ in 0..8 {
            let aces = Card::deck().take(6).map(|card| vec![card]).skip(self.random.below(3)).collect();
            let built = [(); 4].map(|()| self.random.below(2) as u8);
            self.add(aces, built, 2, 0);
        }
    }

    /// For each amount of room, a run that just fits and one that just does not.
    fn limits(&mut self) {
        for (cells, columns) in (0..=4).flat_map(|cells| (0..=4).map(move |columns| (cells, columns))) {
            let limit = (cells + 1) << columns;
            for length in [limit, limit + 1, limit / 2 + 1, cells + 2].map(|length: usize| length.clamp(2, 12) as u8) {
                let highest = length + 1 + self.random.below((Card::KING - length).into()) as u8;
                // With two suits to a run, a mistake about one suit leaves half of the long runs whole.
                let suits = [[Suit::Clubs, Suit::Spades], [Suit::Diamonds, Suit::Hearts]];
                let suits = suits.map(|of_one_colour| self.random.pick(&of_one_colour));
                let mut run = self.run_of(&suits, highest, length + 1);
                let target = run.remove(0);
                self.add(vec![run, vec![target]], [0; 4], cells, columns);
            }
        }
        for (cells, columns) in [(4, 3), (0, 1), (1, 2), (2, 3), (4, 1), (0, 4)] {
            let whole = self.run(Card::KING, if cells == 4 { 13 } else { 7 });
            self.add(vec![whole], [0; 4], cells, columns);
        }
    }

    /// With all the room they could need: short runs, runs with a flaw, and wrong targets.
    fn broken_runs(&mut self) {
        for round in 0..72 {
            let length = 3 + round % 3;
            let highest = length + self.random.below((Card::KING + 1 - length).into()) as u8;
            let mut cards = self.run(highest, length);
            let at = self.random.below(cards.len());
            let is_near = |card: &Card| card.rank().abs_diff(cards[at].rank()) <= round % 2 && !cards.contains(card);
            let others: Vec<Card> = Card::deck().filter(is_near).collect();
            if round % 4 < 3 {
                cards[at] = self.random.pick(&others);
            }
            let target = cards.remove(0);
            self.add(vec![cards, vec![target]], [0; 4], 4, 3 + usize::from(round % 2));
        }
    }

    /// Games that are won or lost, or nearly.
    fn endings(&mut self) {
        for _ in 0..3 {
            self.add(Vec::new(), [Card::KING; 4], 4, 7);
        }
        for (short, missing) in (0..4).flat_map(|suit| [(suit, 1), (suit, Card::KING)]) {
            let mut built = [Card::KING; 4];
            built[short] -= missing;
            self.add(Vec::new(), built, 4, 6);
        }
        self.add(Vec::new(), [12; 4], 0, 7);
        self.add(Vec::new(), [12; 4], 4, 4);
        // With the cells full, some random tables have no move, or only one.
        let mut wanted = [10, 16];
        for _ in 0..3000 {
            let built = self.low_foundations();
            let position = self.lay(Vec::new(), built, 0, 0);
            if let Some(left @ 1..) = wanted.get_mut(self.game.legal_moves(&position).len()) {
                *left -= 1;
                self.positions.push(position);
            }
            if wanted == [0, 0] {
                break;
            }
        }
        // Stuck whatever a script thinks of colours and foundations: no two ranks on top are neighbours.
        for lowest in 3..=6 {
            let tops = Card::deck().filter(|card| [lowest, lowest + 3, lowest + 6].contains(&card.rank()));
            let stacks = tableau().zip(tops).map(|(pile, card)| (pile, vec![card])).collect();
            self.positions.push(Layout::new(stacks).dealt_under(Kind::Column.piles()));
        }
        // A run would fit, but with no free cell it cannot go.
        for _ in 0..300 {
            let mut run = self.run(9, 3);
            let target = run.remove(0);
            let position = self.lay(vec![run, vec![target]], [0; 4], 0, 0);
            if self.game.legal_moves(&position).is_empty() {
                return self.positions.push(position);
            }
        }
    }

    /// Each suit in each foundation, as the only one that lacks its king.
    fn one_slot_short(&mut self) {
        for (suit, turns) in Suit::ALL.into_iter().flat_map(|suit| (0..4).map(move |turns| (suit, turns))) {
            let waiting = self.random.pick(&tableau().collect::<Vec<_>>());
            let mut layout = Layout::new(vec![(waiting, Card::new(Card::KING, suit).into_iter().collect())]);
            layout.foundations.rotate_left(turns);
            self.positions.push(layout.begin().0);
        }
    }

    /// Each cell and each column as the only place left, and as the only one that a card can leave.
    fn one_way_out(&mut self) {
        let moves = |position: &Position| self.game.legal_moves(position);
        let stuck = self.positions.iter().find(|position| moves(position).is_empty() && !position.is_won()).cloned();
        let last_moves = [Kind::Column, Kind::Cell].map(|kind| {
            self.positions
                .iter()
                .find(|position| matches!(moves(position)[..], [only] if only.from.kind() == kind))
                .cloned()
        });
        for last_move in last_moves.iter().flatten() {
            self.positions.extend((1..8).map(|turns| rotated(last_move, turns)));
        }
        let Some(stuck) = stuck else { return };
        for freed in tableau() {
            let mut position = stuck.clone();
            let cards = position.take(freed, |_, _| true);
            bury(&mut position, Kind::Column.piles().find(|pile| *pile != freed).expect("there are eight"), &cards);
            self.positions.push(position);
        }
    }
}

/// Every stack moved along among those of its kind.
fn rotated(position: &Position, turns: usize) -> Position {
    let mut rotated = Position::empty();
    for kind in [Kind::Column, Kind::Cell, Kind::Foundation] {
        for (from, to) in kind.piles().zip(kind.piles().cycle().skip(turns)) {
            rotated.put(to, position.cards(from));
        }
    }
    rotated
}
