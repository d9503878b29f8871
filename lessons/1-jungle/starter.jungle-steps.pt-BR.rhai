// Funções pequenas para a Selva. Escreva cada uma aqui, e depois copie para rules/jungle.rhai.
// Preencha só a função da lição em que você está.

fn can_take(attacker, victim) {
    // Lição 1: a vítima é inimiga, e de força igual ou menor que a da atacante?
}

fn can_occupy(state, piece, to) {
    // Lição 2: `to` está vazia, ou tem uma peça que esta pode capturar?
}

fn beats(attacker, victim) {
    // Lição 3: a força decide, menos entre o rato e o elefante.
}

fn crosses_shore(from, to) {
    // Lição 4: uma casa é água, e a outra é terra?
}

fn far_bank(square, direction) {
    // Lição 5: ande nessa direção enquanto a casa for água, e responda onde parou.
}

fn jump_end(state, square, direction) {
    // Lição 6: o mesmo percurso, mas responda () se houver uma peça na água, no caminho.
}
