//! The squares that each kind of piece attacks, from tables that the compiler fills in.

use super::{Kind, Offset, Piece, Side, Square, Squares};

/// Steps come in opposite pairs, the one towards higher square numbers first.
pub const STRAIGHT: [Offset; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
pub const DIAGONAL: [Offset; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
const LEAPS: [Offset; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const AROUND: [Offset; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

type Table = [Squares; 64];

static KNIGHT: Table = table(&LEAPS, 1);
static KING: Table = table(&AROUND, 1);
static PAWN: [Table; 2] = [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)];
static ROOK: Table = table(&STRAIGHT, 7);
static BISHOP: Table = table(&DIAGONAL, 7);
static STRAIGHT_RAYS: [Table; 4] = rays(STRAIGHT);
static DIAGONAL_RAYS: [Table; 4] = rays(DIAGONAL);

/// For each square, those reached by repeating one of the steps at most `range` times.
const fn table(steps: &[Offset], range: i8) -> Table {
    let (mut table, mut case) = ([Squares::NONE; 64], 0);
    while case < 64 * steps.len() * range as usize {
        let from = Square::at((case % 64 / 8) as i8, (case % 8) as i8);
        let ((files, ranks), times) = (steps[case / 64 % steps.len()], 1 + (case / 64 / steps.len()) as i8);
        if let Some(to) = from.shifted((files * times, ranks * times)) {
            table[from.index()].0 |= 1 << to.index();
        }
        case += 1;
    }
    table
}

const fn rays(steps: [Offset; 4]) -> [Table; 4] {
    [table(&[steps[0]], 7), table(&[steps[1]], 7), table(&[steps[2]], 7), table(&[steps[3]], 7)]
}

/// Each ray up to its first occupied square, which is the lowest bit one way and the highest the other.
fn slide(rays: &[Table; 4], from: Square, occupied: Squares) -> Squares {
    let line = |pair: usize| {
        let (up, down) = (rays[pair][from.index()].0, rays[pair + 1][from.index()].0);
        let (above, below) = (up & occupied.0, down & occupied.0 | 1);
        up & (above ^ above.wrapping_sub(1)) | down & u64::MAX << below.ilog2()
    };
    Squares(line(0) | line(2))
}

pub fn rook(from: Square, occupied: Squares) -> Squares {
    slide(&STRAIGHT_RAYS, from, occupied)
}

pub fn bishop(from: Square, occupied: Squares) -> Squares {
    slide(&DIAGONAL_RAYS, from, occupied)
}

/// The rank and the file, whatever stands on them.
pub fn straight(from: Square) -> Squares {
    ROOK[from.index()]
}

pub fn diagonal(from: Square) -> Squares {
    BISHOP[from.index()]
}

pub fn knight(from: Square) -> Squares {
    KNIGHT[from.index()]
}

pub fn king(from: Square) -> Squares {
    KING[from.index()]
}

pub fn pawn(side: Side, from: Square) -> Squares {
    PAWN[side as usize][from.index()]
}

#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Squares) -> Squares {
    match piece.kind {
        Kind::Pawn => pawn(piece.side, from),
        Kind::Knight => knight(from),
        Kind::Bishop => bishop(from, occupied),
        Kind::Rook => rook(from, occupied),
        Kind::Queen => bishop(from, occupied) | rook(from, occupied),
        Kind::King => king(from),
    }
}

/// The ray from one square through another, if they are in line.
pub fn ray(from: Square, through: Square) -> Squares {
    let mut rays = STRAIGHT_RAYS.iter().chain(&DIAGONAL_RAYS).map(|table| table[from.index()]);
    rays.find(|ray| ray.contains(through)).unwrap_or_default()
}

/// The squares between two that are in line.
pub fn between(one: Square, other: Square) -> Squares {
    ray(one, other) & ray(other, one)
}
