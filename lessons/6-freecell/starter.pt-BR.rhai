// FreeCell, ainda sem regras: qualquer carta vai para qualquer lugar.
// Comece por legal_moves. Salve, e a mesa obedece.

fn legal_moves(state) {
    let moves = [];
    let stacks = state.stacks;
    // Comece aqui: há uma jogada de cada pilha para cada pilha, até das que estão vazias.
    for from in stacks {
        for to in stacks {
            moves.push(new_move(from, to));
        }
    }
    moves
}

fn apply(state, move) {
    // Uma pilha vazia não tem carta para desempilhar.
    if state[move.from].is_empty() { return state; }

    let card = state[move.from].pop();
    state[move.to].push(card);
    state
}

// () quer dizer que o jogo continua.
fn outcome(state) {
    ()
}
