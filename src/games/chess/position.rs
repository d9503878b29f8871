//! A position, and what can be read off it.

use super::{Castling, Kind, Move, Piece, Side, Square, Squares, forward, rank_of, reach};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    by_kind: [Squares; 6],
    by_side: [Squares; 2],
    pub turn: Side,
    /// The corners whose rooks may still castle.
    pub rights: Squares,
    pub en_passant: Option<Square>,
    /// Moves since the last capture or pawn move.
    pub clock: u32,
    pub number: u32,
}

impl Position {
    pub fn empty(turn: Side) -> Self {
        let none = Squares::NONE;
        Self { by_kind: [none; 6], by_side: [none; 2], turn, rights: none, en_passant: None, clock: 0, number: 1 }
    }

    pub fn of_kind(&self, kind: Kind) -> Squares {
        self.by_kind[kind as usize]
    }

    pub fn of_side(&self, side: Side) -> Squares {
        self.by_side[side as usize]
    }

    pub fn of(&self, side: Side, kind: Kind) -> Squares {
        self.of_side(side) & self.of_kind(kind)
    }

    pub fn occupied(&self) -> Squares {
        self.by_side[0] | self.by_side[1]
    }

    pub fn king(&self, side: Side) -> Option<Square> {
        self.of(side, Kind::King).first()
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        let kind = Kind::ALL.into_iter().find(|kind| self.of_kind(*kind).contains(square))?;
        Some(kind.of(if self.of_side(Side::White).contains(square) { Side::White } else { Side::Black }))
    }

    pub fn kind_at(&self, square: Square) -> Option<Kind> {
        self.at(square).map(|piece| piece.kind)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().iter().filter_map(|square| Some((square, self.at(square)?)))
    }

    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.clear(square.into());
        if let Some(piece) = piece {
            self.put(square, piece);
        }
    }

    pub fn clear(&mut self, squares: Squares) {
        for set in &mut self.by_kind {
            *set = *set - squares;
        }
        for set in &mut self.by_side {
            *set = *set - squares;
        }
    }

    /// Onto an empty square.
    pub(super) fn put(&mut self, square: Square, Piece { side, kind }: Piece) {
        self.by_kind[kind as usize] = self.of_kind(kind) | square;
        self.by_side[side as usize] = self.of_side(side) | square;
    }

    pub fn with(mut self, square: Square, piece: Piece) -> Self {
        self.set(square, Some(piece));
        self
    }

    pub fn has_right(&self, castling: Castling) -> bool {
        self.rights.contains(castling.rook_move().from)
    }

    /// The way to castle that a move attempts, if it does.
    pub fn castling(&self, action: Move) -> Option<Castling> {
        let castling = Castling { side: self.turn, is_kingside: action.to > action.from };
        let is_king = self.of(self.turn, Kind::King).contains(action.from);
        (is_king && castling.king_move() == Move::new(action.from, action.to)).then_some(castling)
    }

    /// Where the piece stands that a move would capture.
    pub fn victim(&self, Move { from, to, .. }: Move) -> Option<Square> {
        let is_in_passing = self.en_passant == Some(to)
            && self.of_kind(Kind::Pawn).contains(from)
            && reach::pawn(self.turn, from).contains(to);
        let beside = is_in_passing.then(|| Square::at(to.file(), from.rank()));
        [Some(to), beside].into_iter().flatten().find(|square| self.of_side(self.turn.other()).contains(*square))
    }

    /// The pieces of `side` that would attack the square, if only `occupied` stood in the way.
    pub fn attackers(&self, square: Square, side: Side, occupied: Squares) -> Squares {
        let (straight, diagonal) = self.sliders(side);
        let mut found = reach::pawn(side.other(), square) & self.of_kind(Kind::Pawn)
            | reach::knight(square) & self.of_kind(Kind::Knight)
            | reach::king(square) & self.of_kind(Kind::King);
        if straight.meets(reach::straight(square)) {
            found = found | reach::rook(square, occupied) & straight;
        }
        if diagonal.meets(reach::diagonal(square)) {
            found = found | reach::bishop(square, occupied) & diagonal;
        }
        found & self.of_side(side)
    }

    /// A side's pieces that move along ranks and files, and those that move along diagonals.
    pub(super) fn sliders(&self, side: Side) -> (Squares, Squares) {
        let queens = self.of(side, Kind::Queen);
        (self.of(side, Kind::Rook) | queens, self.of(side, Kind::Bishop) | queens)
    }

    /// The pieces that attack this side's king.
    pub fn checkers(&self, side: Side) -> Squares {
        self.king(side).map_or(Squares::NONE, |king| self.attackers(king, side.other(), self.occupied()))
    }

    pub fn is_check(&self) -> bool {
        !self.checkers(self.turn).is_empty()
    }

    /// Without the castling rights and the en passant square that do not agree with the board.
    pub fn tidied(mut self) -> Self {
        let is_at_home = |castling: &Castling| {
            self.of(castling.side, Kind::King).contains(castling.king_move().from)
                && self.of(castling.side, Kind::Rook).contains(castling.rook_move().from)
        };
        let rights = Castling::all().filter(is_at_home).map(|castling| castling.rook_move().from).collect::<Squares>();
        let (mover, ahead) = (self.turn.other(), forward(self.turn.other()));
        let agrees = |square: &Square| {
            let on_file = |ranks| Square::at(square.file(), square.rank() + ranks);
            square.rank() == rank_of(mover, 2)
                && self.of(mover, Kind::Pawn).contains(on_file(ahead))
                && !self.occupied().meets(Squares::from(*square) | on_file(-ahead))
        };
        (self.rights, self.en_passant, self.number) =
            (self.rights & rights, self.en_passant.filter(agrees), self.number.max(1));
        self
    }

    /// What a side has lost of its sixteen pieces, allowing for promotions. The cheapest come first.
    pub fn missing(&self, side: Side) -> Vec<Kind> {
        let lack = |kind: Kind| [8, 2, 2, 2, 1, 1][kind as usize] - self.of(side, kind).len() as i32;
        let promoted: i32 = Kind::PROMOTIONS.into_iter().map(|kind| (-lack(kind)).max(0)).sum();
        let count = |kind| (lack(kind) - if kind == Kind::Pawn { promoted } else { 0 }).max(0) as usize;
        Kind::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, count(kind))).collect()
    }
}
