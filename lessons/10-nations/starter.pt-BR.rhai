// Guerra das Nações. O rulelab já sabe o xadrez comum, e você acrescenta o resto.

// Por enquanto isto é xadrez comum, e ninguém pontua. Comece em `apply`, na linha marcada com "Lição 1".

fn legal_moves(state) {
    let moves = state.chess_moves();
    // Lição 3: fique só com os lances que o gelo e os muros permitem.
    // Lição 2: acrescente as habilidades que o jogador pode pagar.
    moves
}

fn apply(state, move) {
    // Lição 2: o efeito antigo acaba aqui, e a jogada pode ser uma habilidade.
    // Lição 1: uma captura rende pontos. Some-os aqui, antes de a peça andar.
    state.play_chess(move);
    state
}

fn outcome(state) {
    // Sem jogada válida, contando as habilidades, perde quem está em xeque, e empata quem não está.
    if legal_moves(state).is_empty() {
        return if state.checkers_of(state.turn).is_empty() { "draw" } else { state.opponent };
    }
    if state.is_chess_draw { "draw" } else { () }
}
