"""The baseline for a scripted perft: rules/jungle.rhai, function for function, in plain Python."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field

ANIMALS = ["rat", "cat", "dog", "wolf", "panther", "tiger", "lion", "elephant"]
STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}
START = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L"


@dataclass(eq=False)
class Square:
    is_water: bool
    den: str | None = None
    trap: str | None = None
    directions: dict[str, Square] = field(default_factory=dict)

    def next(self, direction: str) -> Square:
        return self.directions[direction]

    def is_den_of(self, side: str) -> bool:
        return self.den == side

    def is_trap_of(self, side: str) -> bool:
        return self.trap == side


@dataclass
class Piece:
    side: str
    animal: str
    strength: int


@dataclass
class State:
    board: dict[Square, Piece]
    turn: str
    opponent: str

    def squares_of(self, side: str) -> list[Square]:
        return [square for square, piece in self.board.items() if piece.side == side]


SQUARES = {(x, y): Square(x in (1, 2, 4, 5) and 3 <= y <= 5) for x in range(7) for y in range(9)}
DENS = {"white": SQUARES[3, 0], "black": SQUARES[3, 8]}


def start() -> State:
    for (x, y), square in SQUARES.items():
        square.directions = {name: SQUARES[x + dx, y + dy] for name, (dx, dy) in STEPS.items() if (x + dx, y + dy) in SQUARES}
    for side, den in DENS.items():
        den.den = side
        for square in den.directions.values():
            square.trap = side
    board = {}
    for y, row in enumerate(reversed(START.split("/"))):
        for x, letter in enumerate("".join("." * int(c) if c.isdigit() else c for c in row)):
            if letter != ".":
                index = "rcdwptle".index(letter.lower())
                board[SQUARES[x, y]] = Piece("white" if letter.isupper() else "black", ANIMALS[index], index + 1)
    return State(board, "white", "black")


def legal_moves(state: State) -> list[tuple[Square, Square]]:
    moves = []
    for origin in state.squares_of(state.turn):
        piece = state.board[origin]
        for direction in origin.directions:
            step = origin.next(direction)
            to = landing(state, origin, direction) if step.is_water and can_jump(piece) else step
            if to is not None and can_enter(state, piece, origin, to):
                moves.append((origin, to))
    return moves


def can_jump(piece: Piece) -> bool:
    return piece.animal == "lion" or piece.animal == "tiger"


def landing(state: State, origin: Square, direction: str) -> Square | None:
    square = origin.next(direction)
    while square.is_water:
        if has_rat(state, square):
            return None
        square = square.next(direction)
    return square


def has_rat(state: State, square: Square) -> bool:
    return square in state.board and state.board[square].animal == "rat"


def can_enter(state: State, piece: Piece, origin: Square, to: Square) -> bool:
    if to.is_den_of(piece.side):
        return False
    if to.is_water and piece.animal != "rat":
        return False
    other = state.board.get(to)
    if other is None:
        return True
    if other.side == piece.side:
        return False
    return can_take(piece, origin, other, to)


def can_take(attacker: Piece, origin: Square, victim: Piece, to: Square) -> bool:
    if origin.is_water != to.is_water:
        return False
    if to.is_trap_of(attacker.side):
        return True
    if origin.is_trap_of(victim.side):
        return False
    if attacker.animal == "rat" and victim.animal == "elephant":
        return True
    if attacker.animal == "elephant" and victim.animal == "rat":
        return False
    return attacker.strength >= victim.strength


def apply(state: State, move: tuple[Square, Square]) -> State:
    board = dict(state.board)
    board[move[1]] = board.pop(move[0])
    return State(board, state.opponent, state.turn)


def outcome(state: State) -> str | None:
    if DENS[state.turn] in state.board or not legal_moves(state):
        return state.opponent
    return None


def perft(state: State, depth: int) -> int:
    moves = [] if outcome(state) else legal_moves(state)
    return len(moves) if depth == 1 else sum(perft(apply(state, move), depth - 1) for move in moves)


if __name__ == "__main__":
    print(perft(start(), int(sys.argv[1])))
