// Ludo, ainda sem regras: as peças dão voltas sem fim, e você lança os dados quando quiser.
// Comece por legal_moves. Salve, e o tabuleiro obedece.

fn legal_moves(state) {
    // Comece aqui: todas as jogadas são oferecidas, com os dados lançados ou não.
    let moves = rolls();
    for square in state.squares_of(state.turn) {
        moves.push(piece_move(state.turn, square));
    }
    moves
}

// Todos os resultados possíveis de dois dados. O rulelab sorteia um deles.
fn rolls() {
    let moves = [];
    for first in 1..=6 {
        for second in 1..=6 {
            moves.push(roll_move(first, second));
        }
    }
    moves
}

fn apply(state, move) {
    if move.kind == "roll" {
        state.dice = move.dice;
        return state;
    }
    // Sem dados, a peça não tem passos para dar.
    if state.dice == () { return state; }

    let dice = state.dice;
    state.dice = ();

    let from = state.origin(move);
    let square = from;
    for step in 0..dice[0] + dice[1] {
        if !square.is_final { square = square.next; }
    }
    state.move_piece(state.turn, from, square);
    state
}

// () quer dizer que o jogo continua.
fn outcome(state) {
    ()
}
