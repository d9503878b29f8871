// Selva. Mude uma regra, salve, e o tabuleiro obedece.

// Uma linha que começa com // é um comentário: um recado que o Rhai ignora.
// Nenhuma regra vale ainda. Comece em `apply`, na linha marcada com "Lição 1".

fn legal_moves(state) {
    let moves = [];
    // Lição 2: por enquanto, qualquer peça, dos dois lados, vai para qualquer outra casa.
    for from in state.squares_of("white") + state.squares_of("black") {
        for to in all_squares() {
            if to != from {
                moves.push(new_move(from, to));
            }
        }
    }
    moves
}

fn apply(state, move) {
    let piece = state[move.from];
    state[move.from] = ();
    state[move.to] = piece;
    // Lição 1: a peça já andou. Passe aqui a vez para o outro jogador.
    state
}

fn outcome(state) {
    // Lição 7: `()` quer dizer que o jogo continua. Por enquanto ele nunca acaba.
    ()
}
