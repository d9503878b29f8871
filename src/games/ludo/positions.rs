//! Positions made on purpose, so that each rule is met for each colour, square and roll.

use super::{Colour, Dice, Ludo, Place, Position, Square};
use crate::check::played_positions;
use crate::game::{Game, Random};

pub fn all(game: &Ludo, random: &mut Random) -> Vec<Position> {
    let mut positions = Vec::new();
    for colour in Colour::ALL {
        let mut maker = Maker { game, colour, random, positions: &mut positions };
        maker.walks();
        maker.meetings();
        maker.entries();
        maker.passes();
        maker.endings();
    }
    for players in 2..=4 {
        positions.extend(played_positions(game, game.opening(players), 900, random).into_iter().step_by(41));
    }
    positions
}

/// `colour` to act, with pieces at these progresses and everything else in the yards.
pub fn bare(line_up: &[Colour], colour: Colour, dice: Option<Dice>, progresses: &[u8]) -> Position {
    let mut position = Position::start(line_up);
    (position.turn, position.dice) = (colour, dice);
    for &progress in progresses {
        position.shift(colour, Place::Yard, Place::Progress(progress));
    }
    position
}

struct Maker<'a> {
    game: &'a Ludo,
    /// The colour on turn.
    colour: Colour,
    random: &'a mut Random,
    positions: &'a mut Vec<Position>,
}

impl Maker<'_> {
    fn line_ups(&self) -> Vec<&'static [Colour]> {
        Colour::LINE_UPS.into_iter().filter(|line_up| line_up.contains(&self.colour)).collect()
    }

    fn add(&mut self, dice: Option<Dice>, progresses: &[u8]) -> &mut Position {
        let line_up = self.random.pick(&self.line_ups());
        self.positions.push_mut(bare(line_up, self.colour, dice, progresses))
    }

    /// Like `add`, with some opponent on the ring square that we know as `at`.
    fn add_against(&mut self, dice: Dice, progresses: &[u8], at: u8) -> &mut Position {
        let (square, turn) = (Square::Ring((self.colour.start() + at) % Square::RING), self.colour);
        let choice = self.random.below(6);
        let position = self.add(Some(dice), progresses);
        let opponents: Vec<Colour> = position.colours().filter(|colour| *colour != turn).collect();
        let opponent = opponents[choice % opponents.len()];
        position.shift(opponent, Place::Yard, Place::of(opponent, square));
        position
    }

    fn dice(&mut self, wanted: impl Fn(&Dice) -> bool) -> Dice {
        self.random.pick(&Dice::all().filter(wanted).collect::<Vec<_>>())
    }

    fn below(&mut self, limit: u8) -> u8 {
        self.random.below(limit.into()) as u8
    }

    /// Every sum from every square. Each colour has all the walks that reach its safe zone.
    fn walks(&mut self) {
        for sum in 2..=12 {
            let mut early: Vec<u8> = (0..=Place::ENTRANCE - sum).collect();
            self.random.shuffle(&mut early);
            for late in Place::ENTRANCE + 1 - sum..Place::LAST {
                let dice = self.dice(|dice| dice.sum() == sum);
                let company = early.split_off(early.len().saturating_sub(self.random.below(4)));
                self.add(Some(dice), &[&[late], &company[..]].concat());
            }
        }
        for dice in Dice::all().filter(|dice| dice.is_double() || dice.0 == 1 + self.colour as u8).collect::<Vec<_>>() {
            let from = self.below(38);
            self.add(Some(dice), &[from]);
        }
    }

    /// Landing on, and passing over, opponents and our own pieces.
    fn meetings(&mut self) {
        let is_special = |at: &u8| [0, 8, 11, 12].contains(&(at % 13));
        let ours = self.colour as u8;
        for at in (2..=Place::ENTRANCE).filter(|at| is_special(at) || at % 4 == ours) {
            let dice = self.dice(|dice| dice.sum() <= at);
            self.add_against(dice, &[at - dice.sum()], at);
        }
        // Each opponent on its own start, which a house rule makes safe.
        for opponent in Colour::ALL.into_iter().filter(|colour| *colour != self.colour).collect::<Vec<_>>() {
            let Place::Progress(at) = Place::of(self.colour, Square::start(opponent)) else { continue };
            let dice = self.dice(|_| true);
            self.positions.push_mut(bare(&Colour::ALL, self.colour, Some(dice), &[at - dice.sum()])).shift(
                opponent,
                Place::Yard,
                Place::START,
            );
        }
        for _ in 0..4 {
            let (dice, from) = (self.dice(|_| true), self.below(38));
            self.add_against(dice, &[from], from + 1);
            self.add_against(dice, &[from], from + dice.sum() + 1);
            self.add(Some(dice), &[from, from + 1]);
            self.add(Some(dice), &[from, from + dice.sum()]);
            // The same progress as ours is another square.
            let position = self.add(Some(dice), &[from]);
            position.shift(position.next_player(), Place::Yard, Place::Progress(from + dice.sum()));
        }
        for from in (44..Place::LAST).flat_map(|from| [from, from]) {
            let dice = self.dice(|_| true);
            let Place::Progress(to) = self.game.trip(from, dice).to else { continue };
            self.add(Some(dice), &[from, to]);
        }
        // An opponent beside the entrance, and one as deep in its own safe zone.
        self.add_against(Dice(1, 2), &[48], 51);
        let position = self.add(Some(Dice(1, 2)), &[50]);
        position.shift(position.next_player(), Place::Yard, Place::Progress(53));
    }

    fn entries(&mut self) {
        for face in 1..=6 {
            let (double, plain, out) =
                (Dice(face, face), self.dice(|dice| !dice.is_double() && dice.0 == face), 14 + self.below(24));
            self.add(Some(double), &[]);
            self.add(Some(double), &[0, out][..1 + usize::from(face % 2)]);
            self.add_against(double, &[out], 0);
            for dice in [double, plain] {
                self.add(Some(dice), &[0, out]).has_entered = true;
            }
            let dice = self.dice(|_| true);
            match face % 3 {
                0 => self.add_against(dice, &[0], dice.sum()).has_entered = true,
                1 => self.add(Some(dice), &[0, dice.sum(), out]).has_entered = true,
                _ => drop(self.add(Some(double), &[1, out, 52, 56])),
            }
        }
        self.add(Some(Dice(2, 2)), &[5, 20, 56]);
        self.add(None, &[0, 20]).has_entered = true;
        self.add(None, &[7, 53, 56]);
        self.add(None, &[]);
    }

    /// Passing and moving hand the turn on, in each line-up.
    fn passes(&mut self) {
        for line_up in self.line_ups() {
            let plain = self.dice(|dice| !dice.is_double());
            for (dice, progresses) in [(plain, &[][..]), (plain, &[56]), (plain, &[9])] {
                self.positions.push(bare(line_up, self.colour, Some(dice), progresses));
            }
            self.positions.push_mut(bare(line_up, self.colour, Some(Dice(3, 3)), &[0, 6])).has_entered = true;
            // The piece that entered is walled in, even for a script that miscounts the dice or enters too easily.
            for face in 2..=5 {
                let dice = self.dice(|dice| dice.0 == face && !dice.is_double());
                let wall = [0, face, dice.sum(), dice.sum() + 1];
                self.positions.push_mut(bare(line_up, self.colour, Some(dice), &wall)).has_entered = true;
            }
        }
        // Two pieces that block each other through a bounce, with a double and without.
        self.add(Some(Dice(2, 2)), &[53, 55, 56, 56]);
        self.add(Some(Dice(2, 3)), &[53, 54, 56, 56]);
    }

    fn endings(&mut self) {
        for line_up in self.line_ups() {
            for last in [56, 55, 51, 30] {
                let mut position = bare(line_up, self.colour, Some(Dice(2, 3)), &[56, 56, 56, last]);
                self.positions.push(position);
                position.turn = position.next_player();
                if last == 56 {
                    position.dice = None;
                }
                self.positions.push(position);
            }
        }
        self.add(Some(Dice(1, 1)), &[54, 56, 56, 56]);
        self.add(Some(Dice(1, 2)), &[56, 56, 56]);
        self.add(Some(Dice(1, 2)), &[51, 52, 55, 56]);
    }
}
