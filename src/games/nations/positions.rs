//! Positions made on purpose: those of chess, with points and effects where they matter.

use super::{Effect, Nation, Position, Skill};
use crate::game::Random;
use crate::games::chess::positions::{self as plain, Maker};
use crate::games::chess::{self, Ending, Kind, Side, Square, Squares, rank_of, reach, with_bystanders};

pub fn all(random: &mut Random) -> Vec<Position> {
    let mut boards = plain::all(random);
    boards.retain(|board| board.validate().is_ok());
    random.shuffle(&mut boards);
    let mut positions = Vec::new();
    for side in Side::ALL {
        let boards: Vec<chess::Position> = boards.iter().copied().filter(|board| board.turn == side).collect();
        let mut dresser = Dresser { side, boards: &boards, random, positions: &mut positions };
        dresser.captures();
        for nation in Nation::ALL {
            dresser.purses(nation);
            dresser.effects(nation);
            dresser.castlings(nation);
            dresser.checks(nation);
            dresser.endings(nation);
        }
    }
    positions
}

fn is_calm(board: &chess::Position) -> bool {
    !board.is_check() && board.ending().is_none()
}

struct Dresser<'a> {
    /// The side on turn.
    side: Side,
    boards: &'a [chess::Position],
    random: &'a mut Random,
    positions: &'a mut Vec<Position>,
}

impl Dresser<'_> {
    fn some(&mut self, count: usize, is_wanted: impl Fn(&chess::Position) -> bool) -> Vec<chess::Position> {
        let (earlier, later) = self.boards.split_at(self.random.below(self.boards.len()));
        later.iter().chain(earlier).copied().filter(is_wanted).take(count).collect()
    }

    /// The opponent's nation and points are drawn, so that a script cannot lean on them.
    fn dressed(&mut self, chess: chess::Position, nation: Nation, purse: i32) -> Position {
        let (mut nations, mut points) = ([self.random.pick(&Nation::ALL); 2], [self.random.pick(&[0, 1, 4, 11]); 2]);
        (nations[self.side as usize], points[self.side as usize]) = (nation, purse);
        Position { chess, nations, points, effect: Effect::default() }
    }

    fn add(&mut self, chess: chess::Position, nation: Nation, purse: i32) {
        let position = self.dressed(chess, nation, purse);
        self.positions.push(position);
    }

    /// After a skill of the opponent, whose nation is `maker`.
    fn add_under(&mut self, chess: chess::Position, maker: Nation, (skill, target): (Skill, Square), purse: i32) {
        let nation = self.random.pick(&Nation::ALL);
        let mut position = self.dressed(chess, nation, purse);
        position.nations[self.side.other() as usize] = maker;
        (position.effect, position.chess.en_passant) = (maker.effect(skill, target), None);
        self.positions.push(position);
    }

    /// Each kind of piece taken, by each kind, in passing and with a promotion.
    fn captures(&mut self) {
        let takes = |board: &chess::Position, is_wanted: &dyn Fn(chess::Move, Square) -> bool| {
            let mut moves = board.moves().into_iter();
            board.ending().is_none() && moves.any(|action| board.victim(action).is_some_and(|at| is_wanted(action, at)))
        };
        let mut boards = Vec::new();
        for kind in Kind::ALL {
            boards.extend(self.some(3, |board| takes(board, &|_, victim| board.kind_at(victim) == Some(kind))));
            boards.extend(self.some(2, |board| takes(board, &|action, _| board.kind_at(action.from) == Some(kind))));
        }
        boards.extend(self.some(5, |board| takes(board, &|action, victim| victim != action.to)));
        boards.extend(self.some(5, |board| board.en_passant.is_some() && board.occupied().len() > 4));
        boards.extend(self.some(3, |board| takes(board, &|action, _| action.promotion.is_some())));
        for board in boards {
            let (nation, purse) = (self.random.pick(&Nation::ALL), self.random.below(3) as i32);
            self.add(board, nation, purse);
        }
    }

    /// Around each price, and with each part of the state that a skill keeps or changes.
    fn purses(&mut self, nation: Nation) {
        for (board, purse) in self.some(8, is_calm).into_iter().zip([0, 2, 3, 4, 8, 9, 10, 40]) {
            self.add(board, nation, purse);
        }
        let mut boards = self.some(1, |board| is_calm(board) && board.en_passant.is_some());
        boards.extend(self.some(1, |board| is_calm(board) && board.rights.len() == 4));
        for board in boards {
            self.add(board, nation, 9);
        }
    }

    /// Each kind of piece with the effect on its square, on its way and at its goal.
    fn effects(&mut self, maker: Nation) {
        for (kind, takes) in Kind::ALL.into_iter().flat_map(|kind| [(kind, false), (kind, true)]) {
            let moves = |board: &chess::Position| -> Vec<chess::Move> {
                let fits = |action: &chess::Move| {
                    let is_long =
                        takes || !(kind.slides() || kind == Kind::Pawn) || action.from.distance(action.to) > 1;
                    board.kind_at(action.from) == Some(kind) && board.at(action.to).is_some() == takes && is_long
                };
                board.moves().into_iter().filter(fits).collect()
            };
            for board in self.some(1, |board| is_calm(board) && !moves(board).is_empty()) {
                let chess::Move { from, to, .. } = self.random.pick(&moves(&board));
                let on_the_way = reach::between(from, to).first().unwrap_or(Square::at(from.file(), to.rank()));
                for target in [from, on_the_way, to] {
                    self.add_under(board, maker, (Skill::Basic, target), 0);
                }
                let purse = if kind == Kind::Rook { 3 + 6 * i32::from(takes) } else { 1 };
                self.add_under(board, maker, (Skill::Special, if takes { to } else { from }), purse);
            }
        }
    }

    fn castlings(&mut self, maker: Nation) {
        let home = Maker { side: self.side, random: self.random, positions: &mut Vec::new() }.castled_up(&[self.side]);
        let Some(home) = with_bystanders(home, home.occupied()) else { return };
        for target in Squares::rank(rank_of(self.side, 0)).iter() {
            self.add_under(home, maker, (Skill::Basic, target), 0);
        }
    }

    /// Checks by each kind of piece, and two at once, with the means to answer by a skill.
    fn checks(&mut self, nation: Nation) {
        let side = self.side;
        for kind in [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen] {
            let boards =
                self.some(2, |board| board.checkers(side).meets(board.of_kind(kind)) && board.draw().is_none());
            for (board, purse) in boards.into_iter().zip([3, 9]) {
                // With equal points, a script that spends the wrong player's can still show that it knows this rule.
                let position = self.dressed(board, nation, purse);
                self.positions.push(Position { points: [purse; 2], ..position });
                // The effect that is in force does not hold the checking piece.
                if purse == 3
                    && let Some(checker) = board.checkers(side).first()
                {
                    self.add_under(board, nation, (Skill::Basic, checker), if kind.slides() { 3 } else { 0 });
                    // Nor can that piece take the king, once it is held.
                    self.positions.extend(held_off(board, nation, checker));
                }
            }
        }
        for board in self.some(2, |board| board.checkers(side).has_several()) {
            self.add(board, nation, 9);
        }
    }

    /// Mates and stalemates that points undo, and others that an effect brings about.
    fn endings(&mut self, nation: Nation) {
        for ending in [Ending::Checkmate, Ending::Stalemate, Ending::FiftyMoves, Ending::DeadPosition] {
            for (board, purse) in self.some(3, |board| board.ending() == Some(ending)).into_iter().zip([0, 3, 2]) {
                self.add(board, nation, purse);
            }
        }
        for is_check in [false, true] {
            let is_alone = |board: &chess::Position| board.of_side(board.turn).len() == 1 && board.ending().is_none();
            for board in self.some(2, |board| is_alone(board) && board.is_check() == is_check) {
                let king = board.king(self.side).into_iter();
                for king in king {
                    self.add_under(board, nation, (Skill::Special, king), 0);
                }
            }
        }
    }
}

/// After the player in check has used a skill on the checking piece, or in its way.
fn held_off(chess: chess::Position, nation: Nation, checker: Square) -> Option<Position> {
    let target = if nation == Nation::Ice { checker } else { chess.king(chess.turn)? };
    let position = Position { chess, nations: [nation; 2], points: [3; 2], effect: Effect::default() };
    Some(Position { points: [0; 2], ..position.after(super::Move::Skill(Skill::Basic, target)) })
}
