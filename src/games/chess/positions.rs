//! Positions made on purpose, so that each rule is met for each side, direction and edge.
//!
//! They are sparse. A script's cost grows with the square of the number of pieces.

use super::Kind::{self, *};
use super::{Castling, Chess, Ending, Move, Position, Side, Square, Squares, forward, rank_of, reach, with_bystanders};
use crate::check::played_positions;
use crate::game::{Game, Random};

pub fn all(random: &mut Random) -> Vec<Position> {
    let mut positions = Vec::new();
    for side in Side::ALL {
        let mut maker = Maker { side, random, positions: &mut positions };
        maker.every_piece_everywhere();
        maker.meetings();
        maker.pawns();
        maker.checks_and_pins();
        maker.castlings();
        maker.rights();
        maker.captures_in_passing();
        maker.endings();
        maker.draws();
    }
    positions.extend(from_play(random, 14).into_iter().step_by(2));
    for side in Side::ALL {
        Maker { side, random, positions: &mut positions }.too_far_to_take_in_passing();
    }
    positions
}

/// Positions of random games, thinned out to at most so many pieces.
pub fn from_play(random: &mut Random, pieces: usize) -> Vec<Position> {
    let games: Vec<Position> = (0..4).flat_map(|_| played_positions(&Chess, Chess.start(), 150, random)).collect();
    let thinned = |mut position: Position| {
        let mut squares: Vec<Square> = (position.occupied() - position.of_kind(King)).iter().collect();
        random.shuffle(&mut squares);
        position.clear(squares.into_iter().skip(pieces - 2).collect());
        position.tidied()
    };
    games.into_iter().step_by(11).map(thinned).collect()
}

pub struct Maker<'a> {
    /// The side on turn.
    pub side: Side,
    pub random: &'a mut Random,
    pub positions: &'a mut Vec<Position>,
}

impl Maker<'_> {
    pub fn pick(&mut self, squares: Squares) -> Option<Square> {
        squares.iter().nth(self.random.below(squares.len().max(1)))
    }

    fn build(&mut self, ours: &[(Square, Kind)], theirs: &[(Square, Kind)]) -> Position {
        let mut position = Position::empty(self.side);
        for (side, pieces) in [(self.side, ours), (self.side.other(), theirs)] {
            for &(square, kind) in pieces.iter() {
                position.set(square, Some(kind.of(side)));
            }
        }
        (position.clock, position.number) = (self.random.below(12) as u32, 20 + self.random.below(40) as u32);
        position
    }

    /// Returns whether the position could be completed to a valid one.
    fn add(&mut self, position: Position) -> bool {
        let whole = with_bystanders(position, position.occupied()).filter(|whole| whole.validate().is_ok());
        self.positions.extend(whole);
        whole.is_some()
    }

    /// Adds the first `count` valid positions that `make` comes up with.
    fn add_some(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> Option<Position>) {
        let mut added = 0;
        for _ in 0..4000 * count {
            added += usize::from(make(self).is_some_and(|position| self.add(position)));
            if added == count {
                break;
            }
        }
    }

    /// Each kind on each square for one side or the other, and on each corner for both.
    fn every_piece_everywhere(&mut self) {
        for square in Squares::ALL.iter() {
            let is_corner = square.file() % 7 == 0 && square.rank() % 7 == 0;
            for kind in [Knight, Bishop, Rook, Queen, King] {
                let is_ours = (square.index() / 2 + square.index() / 8 + kind as usize) % 2 == self.side as usize;
                if is_corner || is_ours {
                    let position = self.build(&[(square, kind)], &[]);
                    self.add(position);
                }
            }
        }
    }

    /// Each piece among friends and enemies of each kind, in each direction.
    fn meetings(&mut self) {
        for kind in [Knight, Bishop, Rook, Queen, King] {
            for other in [Pawn, Knight, Bishop, Rook, Queen] {
                self.add_some(1, |maker| {
                    let from = Square::at(2 + maker.random.below(4) as i8, 2 + maker.random.below(4) as i8);
                    let reached = reach::of(kind.of(maker.side), from, Squares::NONE);
                    let (friend, enemy) = (maker.pick(reached)?, maker.pick(reached)?);
                    let position = maker.build(&[(from, kind), (friend, other)], &[(enemy, other)]);
                    let takes = || {
                        with_bystanders(position, reached)
                            .is_some_and(|whole| whole.moves().contains(&Move::new(from, enemy)))
                    };
                    (friend != enemy && takes()).then_some(position)
                });
            }
            for (is_enemy, distance) in [(true, 1), (true, 2), (false, 1), (false, 2)] {
                let from = Square::at(3 + self.random.below(2) as i8, 3 + self.random.below(2) as i8);
                let ring = reach::of(kind.of(self.side), from, Squares::NONE) | reach::king(from);
                let mut position = self.build(&[(from, kind)], &[]);
                for square in ring.iter().filter(|square| square.distance(from) == distance) {
                    position.set(square, Some(Pawn.of(if is_enemy { self.side.other() } else { self.side })));
                }
                self.add(position);
            }
        }
    }

    /// Pawns on each square, and with something before, beside and behind them.
    fn pawns(&mut self) {
        let ahead = forward(self.side);
        for distance in 1..7 {
            for first_file in 0..2 {
                let rank = rank_of(self.side, distance);
                let row: Vec<_> = (first_file..8).step_by(2).map(|file| (Square::at(file, rank), Pawn)).collect();
                let position = self.build(&row, &[]);
                self.add(position);
                let mut shifts = vec![(1 - 2 * first_file, ahead)];
                shifts.extend(match distance {
                    1 => vec![(0, ahead), (0, 2 * ahead)],
                    3 => vec![(1 - 2 * first_file, -ahead), (0, ahead)],
                    4 => vec![(1 - 2 * first_file, 0)],
                    6 => vec![(0, ahead)],
                    _ => Vec::new(),
                });
                for (shift, is_enemy) in shifts.into_iter().flat_map(|shift| [(shift, true), (shift, false)]) {
                    self.add_some(usize::from(is_enemy || distance % 5 == 1), |maker| {
                        let mut position = maker.build(&row, &[]);
                        for square in row.iter().filter_map(|(square, _)| square.shifted(shift)) {
                            let kind = if shift.1 == 0 {
                                Pawn
                            } else {
                                maker.random.pick(&[Pawn, Knight, Knight, Bishop, Rook])
                            };
                            position.set(square, Some(kind.of(if is_enemy { maker.side.other() } else { maker.side })));
                        }
                        Some(position)
                    });
                }
            }
        }
    }

    fn checks_and_pins(&mut self) {
        let enemy = self.side.other();
        for kind in Kind::ALL {
            // The king in check, with a helper; then merely near.
            for is_check in [true, false] {
                self.add_some(if kind == King { 2 } else { 4 }, |maker| {
                    let king = maker.pick(Squares::ALL)?;
                    let aim = if is_check && kind != King { king } else { maker.pick(reach::king(king))? };
                    let attacker = maker.pick(reach::of(kind.of(maker.side), aim, Squares::NONE) - king)?;
                    let helper = maker.random.pick(&[Pawn, Knight, Bishop, Rook]);
                    let post = maker.pick(reach::of(helper.of(enemy), attacker, Squares::NONE) - king)?;
                    let ours = [(king, King), (post, helper)];
                    Some(maker.build(&ours[..1 + usize::from(is_check)], &[(attacker, kind)]))
                });
            }
        }
        for step in reach::STRAIGHT.into_iter().chain(reach::DIAGONAL) {
            let slider = if step.0 * step.1 == 0 { Rook } else { Bishop };
            let any = self.random.pick(&[Pawn, Knight, Bishop, Rook]);
            for (attacker, shield) in [(slider, Some(any)), (Queen, Some(slider)), (slider, None)] {
                self.add_some(1, |maker| {
                    let king = maker.pick(Squares::ALL).filter(|king| king.shifted((-step.0, -step.1)).is_some())?;
                    let far = maker.pick(king.line(step).skip(2).collect())?;
                    let near = maker.pick(reach::between(king, far))?;
                    let ours: Vec<_> = [(king, King)].into_iter().chain(shield.map(|kind| (near, kind))).collect();
                    Some(maker.build(&ours, &[(far, attacker)]))
                });
            }
        }
        // The king beside a piece that another protects, and in double check.
        self.add_some(6, |maker| {
            let (king, kinds) = (maker.pick(Squares::ALL)?, [0; 2].map(|_| maker.random.pick(&Kind::ALL)));
            let prey = maker.pick(reach::king(king))?;
            let guard = maker.pick(reach::of(kinds[1].of(maker.side), prey, Squares::NONE) - king)?;
            Some(maker.build(&[(king, King)], &[(prey, kinds[0]), (guard, kinds[1])]))
        });
        self.add_some(2, |maker| {
            let king = maker.pick(Squares::ALL)?;
            let (knight, rook) = (maker.pick(reach::knight(king))?, maker.pick(reach::straight(king))?);
            let helper = maker.pick(reach::diagonal(knight) - king - rook)?;
            Some(maker.build(&[(king, King), (helper, Bishop)], &[(knight, Knight), (rook, Rook)]))
        });
    }

    /// The king and both rooks at home, with their rights.
    pub fn castled_up(&mut self, sides: &[Side]) -> Position {
        let mut position = self.build(&[], &[]);
        for castling in sides.iter().flat_map(|side| Castling::of(*side)) {
            position.set(castling.king_move().from, Some(King.of(castling.side)));
            position.set(castling.rook_move().from, Some(Rook.of(castling.side)));
            position.rights = position.rights | castling.rook_move().from;
        }
        position
    }

    /// Each square of the home rank occupied, and attacked.
    fn castlings(&mut self) {
        let (side, home) = (self.side, self.castled_up(&[self.side]));
        self.add(home);
        for square in Squares::rank(rank_of(side, 0)).iter() {
            if home.at(square).is_none() {
                for owner in Side::ALL {
                    self.add(home.with(square, Knight.of(owner)));
                }
            }
            for kind in
                [Pawn, Knight, Bishop, Rook].into_iter().skip(if (2..7).contains(&square.file()) { 0 } else { 2 })
            {
                self.add_some(1, |maker| {
                    let post =
                        maker.pick(reach::of(kind.of(side), square, Squares::NONE) - Squares::rank(square.rank()))?;
                    let position = home.with(post, kind.of(side.other()));
                    (position.is_check() == (square.file() == 4)).then_some(position)
                });
            }
        }
        for file in [1, 6] {
            self.add(home.with(Square::at(file, rank_of(side, 1)), King.of(side.other())));
        }
    }

    /// Each set of rights, and rooks taken in their corners.
    fn rights(&mut self) {
        let (side, both) = (self.side, self.castled_up(&Side::ALL));
        self.add(both);
        for lost in Castling::all().map(|castling| castling.rook_move().from) {
            for rights in [both.rights - lost, lost.into()] {
                let mut position = both;
                position.rights = rights;
                self.add(position);
            }
        }
        let theirs = self.castled_up(&[side.other()]);
        for corner in theirs.rights.iter() {
            for kind in [Pawn, Knight, Bishop] {
                self.add_some(1, |maker| {
                    Some(
                        theirs
                            .with(maker.pick(reach::of(kind.of(side.other()), corner, Squares::NONE))?, kind.of(side)),
                    )
                });
            }
        }
        // A third rook, whose moves cost no right.
        for file in [0, 7] {
            let position = self.castled_up(&[side]).with(Square::at(file, 4), Rook.of(side));
            self.add(position);
        }
    }

    fn captures_in_passing(&mut self) {
        let (side, rank) = (self.side, rank_of(self.side, 4));
        let passing = |maker: &mut Self, file: i8, beside: i8| {
            let (victim, taker) = (Square::at(file, rank), Square::new(file + beside, rank)?);
            let mut position = maker.build(&[(taker, Pawn)], &[(victim, Pawn)]);
            (position.en_passant, position.clock) = (victim.shifted((0, forward(side))), 0);
            Some(position)
        };
        for (file, beside) in (0..8).flat_map(|file| [(file, -1), (file, 1)]) {
            self.add_some(usize::from((0..8).contains(&(file + beside))), |maker| passing(maker, file, beside));
        }
        for extra in Kind::ALL {
            self.add_some(2, |maker| {
                let (file, beside) = (maker.random.below(8) as i8, maker.random.pick(&[-1, 1]));
                let position = passing(maker, file, beside)?;
                let target = position.en_passant?;
                Some(match extra {
                    // Another pawn that has not just moved, a check by the pawn, or a piece that takes nothing.
                    Pawn => position.with(Square::new(file + 2 * beside, rank)?, Pawn.of(side.other())),
                    King => position.with(Square::new(file - beside, rank_of(side, 3))?, King.of(side)),
                    _ => {
                        let posts = reach::of(extra.of(side), target, position.occupied()) - position.occupied();
                        position.with(maker.pick(posts)?, extra.of(side))
                    }
                })
            });
        }
        // The capture would uncover the king.
        self.add_some(4, |maker| {
            let (file, beside) = (maker.random.below(8) as i8, maker.random.pick(&[-1, 1]));
            let position = passing(maker, file, beside)?;
            let action = Move::new(position.of(side, Pawn).first()?, position.en_passant?);
            let king = maker.pick(Squares::rank(rank) - position.occupied())?;
            let rook = maker.pick(Squares::rank(rank) - position.occupied() - king)?;
            let position = position.with(king, King.of(side)).with(rook, Rook.of(side.other()));
            (!position.is_check() && !position.moves().contains(&action)).then_some(position)
        });
    }

    /// A pawn on the right rank, but not beside the one that has just passed.
    fn too_far_to_take_in_passing(&mut self) {
        let rank = rank_of(self.side, 4);
        for (file, other_file) in [(1, 3), (6, 4), (0, 7), (7, 0)] {
            let victim = Square::at(file, rank);
            let mut position = self.build(&[(Square::at(other_file, rank), Pawn)], &[(victim, Pawn)]);
            (position.en_passant, position.clock) = (victim.shifted((0, forward(self.side))), 0);
            self.add(position);
        }
    }

    /// A king near an edge, among enemies, and perhaps with one piece of its own.
    pub fn cornered(&mut self, has_company: bool) -> Option<Position> {
        let king = Square::at(self.random.pick(&[0, 0, 7, 7, 3]), self.random.pick(&[0, 0, 7, 7, 4]));
        let close: Squares = Squares::ALL.iter().filter(|square| (2..=3).contains(&square.distance(king))).collect();
        let mut theirs = vec![(self.pick(close)?, King)];
        for _ in 0..=self.random.below(3) {
            theirs
                .push((self.pick(close | reach::king(king))?, self.random.pick(&[Pawn, Knight, Bishop, Rook, Queen])));
        }
        let ours =
            [(king, King), (self.pick(close | reach::king(king))?, self.random.pick(&[Pawn, Pawn, Knight, Bishop]))];
        let position = self.build(&ours[..1 + usize::from(has_company)], &theirs);
        (position.of_kind(King).len() == 2 && !position.is_dead()).then_some(position)
    }

    /// Mates, stalemates, and positions that only a move of another piece keeps from being one.
    fn endings(&mut self) {
        for kind in [Pawn, Knight, Bishop, Rook, Queen] {
            self.add_some(2, |maker| {
                let position = maker.cornered(kind == Knight)?;
                let is_by_kind = position.checkers(maker.side).meets(position.of_kind(kind));
                (is_by_kind && position.count_moves() == 0).then_some(position)
            });
        }
        for has_company in [false, true] {
            self.add_some(4, |maker| {
                maker.cornered(has_company).filter(|each| each.ending() == Some(Ending::Stalemate))
            });
        }
        for is_check in [false, true] {
            self.add_some(5, |maker| {
                let position = maker.cornered(true).filter(|position| position.is_check() == is_check)?;
                let moves = position.moves();
                let is_stuck = moves.iter().all(|action| position.kind_at(action.from) != Some(King));
                (is_stuck && !moves.is_empty()).then_some(position)
            });
        }
    }

    fn draws(&mut self) {
        for (clock, is_mate) in [49, 50, 75, 98, 99, 100, 100, 101, 150]
            .map(|clock| (clock, false))
            .into_iter()
            .chain([(100, true), (101, true)])
        {
            self.add_some(1, |maker| {
                let mut position = maker.cornered(false)?;
                position.clock = clock;
                position.number += clock;
                let is_plain = !position.is_check() && position.count_moves() > 1;
                (if is_mate { position.ending() == Some(Ending::Checkmate) } else { is_plain }).then_some(position)
            });
        }
        let material: [(&[Kind], &[Kind], usize); 12] = [
            (&[], &[], 2),
            (&[Knight], &[], 1),
            (&[], &[Knight], 1),
            (&[Bishop], &[], 2),
            (&[], &[Bishop], 2),
            (&[Bishop], &[Bishop], 6),
            (&[Bishop, Bishop], &[], 5),
            (&[Bishop, Bishop], &[Bishop], 6),
            (&[Knight, Knight], &[], 1),
            (&[Knight], &[Knight], 1),
            (&[Knight], &[Bishop], 2),
            (&[], &[Pawn], 1),
        ];
        for (ours, theirs, count) in material {
            for is_one_colour in [true, false].into_iter().cycle().take(count) {
                let made = std::iter::repeat_with(|| {
                    let colour = self.random.below(2) == 0;
                    let free: Squares =
                        Squares::ALL.iter().filter(|each| !is_one_colour || each.is_light() == colour).collect();
                    let mut place = |kinds: &[Kind]| -> Vec<(Square, Kind)> {
                        [King].iter().chain(kinds).filter_map(|kind| Some((self.pick(free)?, *kind))).collect()
                    };
                    let (ours, theirs) = (place(ours), place(theirs));
                    (self.build(&ours, &theirs), ours.len() + theirs.len())
                });
                let is_whole = |(position, count): &(Position, usize)| {
                    position.validate().is_ok() && position.occupied().len() == *count && !position.is_check()
                };
                let position = made.take(100).find(is_whole);
                self.positions.extend(position.map(|(position, _)| position));
            }
        }
    }
}
