// Funções pequenas para o Ludo. Escreva cada uma aqui, e depois copie para rules/ludo.rhai.

fn who_is_next(state, move) {
    // Lição 1: que cor fica na vez depois desta jogada?
}

fn flag_allows(state, square) {
    // Lição 2: `state.entered` deixa uma peça desta casa andar?
}
