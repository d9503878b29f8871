//! The legal moves and their effects, by sets of squares, which is fast.
//!
//! `ruling` judges one move at a time instead, and the tests hold the two to each other.

use super::{Castling, Kind, Move, Position, Side, Square, Squares, forward, rank_of, reach};

/// Why a game of chess is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    FiftyMoves,
    DeadPosition,
}

impl Position {
    /// Calls `visit` for each piece on `origins` with its square, its legal targets, and whether it is promoted there.
    /// A draw does not stop it.
    #[inline(always)]
    pub fn visit_moves(&self, origins: Squares, mut visit: impl FnMut(Square, Squares, bool)) {
        let (side, occupied, ours) = (self.turn, self.occupied(), self.of_side(self.turn));
        let (mut allowed, mut pinned, king) = (!ours, Squares::NONE, self.king(side));
        if let Some(king) = king {
            let checkers = self.checkers(side);
            if origins.contains(king) {
                visit(king, self.king_targets(king, checkers), false);
            }
            if let Some(checker) = checkers.first() {
                allowed = if checkers.has_several() { Squares::NONE } else { reach::between(king, checker) | checker };
            }
            pinned = self.pinned(king);
        }
        let limit = |from: Square| match king {
            Some(king) if pinned.contains(from) => allowed & reach::ray(king, from),
            _ => allowed,
        };
        for from in (self.of(side, Kind::Pawn) & origins).iter() {
            visit(from, self.pawn_targets(from) & limit(from), from.rank() == rank_of(side, 6));
        }
        for kind in [Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen] {
            for from in (self.of(side, kind) & origins).iter() {
                visit(from, reach::of(kind.of(side), from, occupied) & limit(from), false);
            }
        }
        if let Some(to) = self.en_passant.filter(|to| !occupied.contains(*to)) {
            for from in (reach::pawn(side.other(), to) & self.of(side, Kind::Pawn) & origins).iter() {
                // Two pawns leave one rank, which no pin foresees.
                if self.after(Move::new(from, to)).checkers(side).is_empty() {
                    visit(from, to.into(), false);
                }
            }
        }
    }

    fn pawn_targets(&self, from: Square) -> Squares {
        let (side, empty) = (self.turn, !self.occupied());
        let ahead = |squares: Squares| match side {
            Side::White => Squares(squares.0 << 1) & (empty - Squares::rank(0)),
            Side::Black => Squares(squares.0 >> 1) & (empty - Squares::rank(7)),
        };
        let step = ahead(from.into());
        step | ahead(step & Squares::rank(rank_of(side, 2))) | reach::pawn(side, from) & self.of_side(side.other())
    }

    fn king_targets(&self, king: Square, checkers: Squares) -> Squares {
        let is_safe = |square: &Square| self.attackers(*square, self.turn.other(), self.occupied() - king).is_empty();
        let mut targets: Squares = (reach::king(king) - self.of_side(self.turn)).iter().filter(is_safe).collect();
        for castling in Castling::of(self.turn) {
            let (action, rook) = (castling.king_move(), castling.rook_move());
            if self.has_right(castling)
                && targets.contains(rook.to)
                && checkers.is_empty()
                && action.from == king
                && !reach::between(king, rook.from).meets(self.occupied())
                && is_safe(&action.to)
            {
                targets = targets | action.to;
            }
        }
        targets
    }

    /// The pieces that stand alone between the king and an enemy that slides.
    fn pinned(&self, king: Square) -> Squares {
        let (straight, diagonal) = self.sliders(self.turn.other());
        let in_line = straight & reach::straight(king) | diagonal & reach::diagonal(king);
        let shields = in_line.iter().map(|enemy| reach::between(king, enemy) & self.occupied());
        shields.filter(|shield| !shield.has_several()).fold(Squares::NONE, |all, shield| all | shield)
    }

    pub fn add_moves(&self, moves: &mut Vec<Move>) {
        self.visit_moves(Squares::ALL, |from, targets, promotes| {
            for action in targets.iter().map(|to| Move::new(from, to)) {
                match promotes {
                    true => moves.extend(Kind::PROMOTIONS.map(|kind| action.promoting(kind))),
                    false => moves.push(action),
                }
            }
        });
    }

    /// The legal moves, even if the game is drawn.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.add_moves(&mut moves);
        moves
    }

    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        self.visit_moves(Squares::ALL, |_, targets, promotes| count += targets.len() * if promotes { 4 } else { 1 });
        count
    }

    pub fn after(&self, action: Move) -> Self {
        let (Move { from, to, promotion }, side, mut next) = (action, self.turn, self.passed());
        let Some(kind) = self.kind_at(from) else { return next };
        let victim = self.victim(action);
        next.clear(Squares::from(from) | to | victim.unwrap_or(to));
        next.put(to, promotion.unwrap_or(kind).of(side));
        next.rights = self.rights - from - to;
        if kind == Kind::Pawn || victim.is_some() {
            next.clock = 0;
        }
        if kind == Kind::Pawn && from.offset_to(to) == (0, 2 * forward(side)) {
            next.en_passant = from.shifted((0, forward(side)));
        } else if kind == Kind::King {
            next.rights = next.rights - Squares::rank(rank_of(side, 0));
            if let Some(rook) = self.castling(action).map(Castling::rook_move) {
                next.set(rook.from, None);
                next.set(rook.to, self.at(rook.from));
            }
        }
        next
    }

    /// After a turn in which nothing moves.
    pub fn passed(&self) -> Self {
        let mut next = *self;
        next.number = self.number.saturating_add((self.turn == Side::Black).into());
        (next.turn, next.en_passant, next.clock) = (self.turn.other(), None, self.clock.saturating_add(1));
        next
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.count_moves() == 0 { Some(self.stuck()) } else { self.draw() }
    }

    /// The ending, for a player who can do nothing.
    pub fn stuck(&self) -> Ending {
        if self.is_check() { Ending::Checkmate } else { Ending::Stalemate }
    }

    /// The ending, for a player who could still move.
    pub fn draw(&self) -> Option<Ending> {
        if self.is_dead() { Some(Ending::DeadPosition) } else { (self.clock >= 100).then_some(Ending::FiftyMoves) }
    }

    pub fn is_dead(&self) -> bool {
        let others = self.occupied() - self.of_kind(Kind::King);
        let is_one_colour = || others.iter().all(Square::is_light) || !others.iter().any(Square::is_light);
        (others == self.of_kind(Kind::Knight) && others.len() == 1)
            || (others == self.of_kind(Kind::Bishop) && is_one_colour())
    }

    /// What must be the same for a position to count as repeated.
    pub fn essence(&self) -> Self {
        let can_take = |square: &Square| {
            self.moves().iter().any(|action| action.to == *square && self.of_kind(Kind::Pawn).contains(action.from))
        };
        let mut essence = *self;
        (essence.en_passant, essence.clock, essence.number) = (self.en_passant.filter(can_take), 0, 1);
        essence
    }
}
