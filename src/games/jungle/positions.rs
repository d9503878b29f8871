//! Positions made on purpose, so that each rule is met for each side, direction and edge.

use super::{Animal, Animal::*, Direction, Jungle, Move, Piece, Position, Side, Square};
use crate::check::played_positions;
use crate::game::{Game, Random};

pub fn all(game: &Jungle, random: &mut Random) -> Vec<Position> {
    let mut positions = Vec::new();
    for side in Side::ALL {
        let mut maker = Maker { game, side, random, positions: &mut positions };
        maker.every_animal_everywhere();
        maker.meetings();
        maker.traps();
        maker.jumps();
        maker.shores();
        maker.dens();
        maker.dead_ends();
    }
    for _ in 0..4 {
        positions.extend(played_positions(game, game.start(), 400, random).into_iter().step_by(27));
    }
    positions
}

/// Adds an enemy far from `square` if there is none, since a valid position needs one.
pub fn with_bystander(mut position: Position, square: Square) -> Position {
    let side = position.turn.other();
    if position.squares_of(side).next().is_none() {
        let free = Square::all()
            .filter(|other| other.is_plain() && position.at(*other).is_none() && (1..8).contains(&other.rank()));
        let far = free.max_by_key(|other| other.distance(square)).expect("one side cannot fill the board");
        position.set(far, Some(Piece { side, animal: Cat }));
    }
    position
}

/// Away from the lakes and the edges, where a mistake about either cannot get in the way.
pub fn is_inland(square: Square) -> bool {
    square.neighbours().filter(|next| !next.is_water()).count() == 4
}

fn steps(wanted: impl Fn(Square, Square) -> bool) -> Vec<Move> {
    let all = Square::all().flat_map(|from| from.neighbours().map(move |to| Move { from, to }));
    all.filter(|step| wanted(step.from, step.to)).collect()
}

struct Maker<'a> {
    game: &'a Jungle,
    /// The side on turn.
    side: Side,
    random: &'a mut Random,
    positions: &'a mut Vec<Position>,
}

impl Maker<'_> {
    fn build(&self, ours: &[(Square, Animal)], theirs: &[(Square, Animal)]) -> Position {
        let mut position = Position::empty(self.side);
        for (side, pieces) in [(self.side, ours), (self.side.other(), theirs)] {
            for &(square, animal) in pieces {
                position.set(square, Some(Piece { side, animal }));
            }
        }
        with_bystander(position, ours.first().map_or(Square::den(self.side), |(square, _)| *square))
    }

    fn add(&mut self, ours: &[(Square, Animal)], theirs: &[(Square, Animal)]) {
        self.positions.push(self.build(ours, theirs));
    }

    fn duel(&mut self, step: Move, attacker: Animal, defender: Animal) {
        self.add(&[(step.from, attacker)], &[(step.to, defender)]);
    }

    /// Three or four animals to a position, never side by side.
    fn every_animal_everywhere(&mut self) {
        let mut boards: Vec<Vec<(Square, Animal)>> = Vec::new();
        let stands = |animal| {
            Square::all().filter(move |square| square.den_owner().is_none() && (animal == Rat || !square.is_water()))
        };
        let mut placements: Vec<_> =
            Animal::ALL.into_iter().flat_map(|animal| stands(animal).map(move |square| (square, animal))).collect();
        self.random.shuffle(&mut placements);
        for (square, animal) in placements {
            let is_apart = |&(other, kind): &(Square, Animal)| {
                kind != animal && other.distance(square) > 1 && !other.is_water() && !square.is_water()
            };
            match boards.iter_mut().find(|board| board.len() < 4 && board.iter().all(is_apart)) {
                Some(board) => board.push((square, animal)),
                None => boards.push(vec![(square, animal)]),
            }
        }
        for board in boards {
            self.add(&board, &[]);
        }
    }

    /// Each pair of animals on plain ground, as enemies and as friends.
    fn meetings(&mut self) {
        let plain = steps(|from, to| from.is_plain() && to.is_plain());
        for (one, other) in Animal::ALL.into_iter().flat_map(|one| Animal::ALL.map(|other| (one, other))) {
            let step = self.random.pick(&plain);
            self.duel(step, one, other);
            if one.strength() < other.strength() {
                self.add(&[(step.from, one), (step.to, other)], &[]);
            }
        }
        for direction in Direction::ALL {
            let that_way: Vec<Move> =
                plain.iter().copied().filter(|step| step.from.direction_to(step.to) == Some(direction)).collect();
            for (one, other) in [(Rat, Elephant), (Elephant, Rat), (Dog, Dog), (Cat, Dog), (Wolf, Dog)] {
                let step = self.random.pick(&that_way);
                self.duel(step, one, other);
            }
            let inland: Vec<Move> = that_way.into_iter().filter(|step| is_inland(step.from)).collect();
            let step = self.random.pick(&inland);
            self.duel(step, Rat, Elephant);
            self.duel(step, Elephant, Rat);
        }
    }

    /// Attacks onto and out of each trap, from each side of it.
    fn traps(&mut self) {
        for step in steps(|from, to| from.is_plain() && to.trap_owner().is_some()) {
            let (weak, strong) = (self.random.pick(&[Rat, Cat, Dog, Wolf]), self.random.pick(&[Panther, Tiger, Lion]));
            let (one, other) = self.random.pick(&[(Rat, Elephant), (Elephant, Rat), (Cat, Elephant), (weak, weak)]);
            for step in [step, Move { from: step.to, to: step.from }] {
                for (attacker, defender) in [(weak, strong), (strong, weak), (one, other)] {
                    self.duel(step, attacker, defender);
                }
            }
            self.add(&[(step.from, strong), (step.to, weak)], &[]);
        }
        for owner in Side::ALL {
            let doors = steps(|from, to| from.is_plain() && to.trap_owner() == Some(owner));
            for animal in Animal::ALL {
                for (attacker, defender) in [(animal, Rat), (Rat, animal), (animal, Elephant)] {
                    let Move { from, to } = self.random.pick(&doors);
                    self.duel(Move { from, to }, attacker, defender);
                    self.duel(Move { from: to, to: from }, attacker, defender);
                }
            }
        }
    }

    /// Each lane across a lake, with a rat on each square of it, beside it, and a piece beyond it.
    fn jumps(&mut self) {
        let lakes: Vec<Square> = Square::all().filter(|square| square.is_water()).collect();
        for (from, direction) in Square::all().flat_map(|from| Direction::ALL.map(|direction| (from, direction))) {
            let Some(to) = from.across_lake(direction) else { continue };
            let lane: Vec<Square> = from.ray(direction).take_while(|square| square.is_water()).collect();
            let mut jumpers = [Lion, Tiger];
            self.random.shuffle(&mut jumpers);
            for &square in &lane {
                jumpers.reverse();
                self.add(&[(from, jumpers[0]), (square, Rat)], &[]);
                self.add(&[(from, jumpers[1])], &[(square, Rat)]);
            }
            let elsewhere: Vec<Square> = lakes.iter().copied().filter(|square| !lane.contains(square)).collect();
            let beside: Vec<Square> = elsewhere
                .iter()
                .copied()
                .filter(|square| lane.iter().any(|other| other.distance(*square) == 1))
                .collect();
            let in_line =
                to.next(direction).filter(|square| square.is_water()).unwrap_or_else(|| self.random.pick(&elsewhere));
            let near = self.random.pick(&beside);
            self.add(&[(from, jumpers[0])], &[(near, Rat)]);
            self.add(&[(from, jumpers[1]), (in_line, Rat)], &[]);
            let prey = self.random.pick(&[Rat, Rat, Wolf, jumpers[0]]);
            self.duel(Move { from, to }, jumpers[0], prey);
            match self.random.below(3) {
                0 => self.add(&[(from, jumpers[1]), (to, Dog)], &[]),
                1 => self.duel(Move { from, to }, Tiger, Lion),
                _ => self.duel(Move { from, to }, jumpers[1], Elephant),
            }
        }
    }

    /// Rats at each edge of the water, and within it.
    fn shores(&mut self) {
        for step in steps(|from, to| from.is_water() || to.is_water()) {
            self.duel(step, Rat, Rat);
            if step.from.is_water() && !step.to.is_water() {
                self.duel(step, Rat, Elephant);
            } else if !step.from.is_water() && self.random.below(3) == 0 {
                let hunter = self.random.pick(&Animal::ALL[1..]);
                self.duel(step, hunter, Rat);
            }
        }
    }

    /// The enemy in our den, or nearly; and we nearly in theirs.
    fn dens(&mut self) {
        let (den, home) =
            (Square::den(self.side), self.random.pick(&steps(|from, to| from.is_plain() && to.is_plain())).from);
        for animal in Animal::ALL {
            self.add(&[(home, Wolf)], &[(den, animal)]);
        }
        self.add(&[], &[(den, Dog)]);
        for square in Square::all().filter(|square| square.rank() == den.rank() || square.distance(den) == 1) {
            self.add(&[(home, Wolf)], &[(square, Dog)]);
        }
    }

    /// Pieces with no way out, and with just one.
    fn dead_ends(&mut self) {
        self.add(&[], &[]);
        self.add(&[], &[(Square::all().find(|square| square.is_water()).expect("there are lakes"), Rat)]);
        let mut squares: Vec<Square> =
            Square::all().filter(|square| square.den_owner().is_none() && !square.is_water()).collect();
        self.random.shuffle(&mut squares);
        // Only with no piece at all is a player stuck whatever a script thinks of captures.
        for (&square, animal) in squares.iter().rev().zip([Cat, Dog, Wolf, Panther, Elephant]) {
            self.add(&[], &[(square, animal)]);
        }
        for &square in &squares[..24] {
            let animal = self.random.pick(&[Rat, Cat, Dog]);
            let exits = self.game.legal_moves(&self.build(&[(square, animal)], &[]));
            let mut guards: Vec<_> = exits.iter().map(|exit| exit.to).zip([Wolf, Panther, Tiger, Lion]).collect();
            self.add(&[(square, animal)], &guards);
            self.random.shuffle(&mut guards);
            guards[0].1 = Rat;
            let gap = self.random.below(2);
            self.add(&[(square, animal)], &guards[gap..]);
        }
    }
}
