// Recursão, no tabuleiro da Selva. Cada função a preencher tem de chamar a si mesma.
// Aqui legal_moves, apply e outcome já vêm prontas: é só chamar, sem escrevê-las.

fn to_edge(square, direction) {
    // Lição 1: quantos passos nessa direção cabem no tabuleiro?
}

fn routes(square) {
    // Lição 2: quantas rotas secas vão daqui até a1, só para a esquerda ou para baixo?
}

fn can_reach(state, from, to, steps) {
    // Lição 3: dá para ir de `from` a `to` em até tantos passos, por terra vazia?
}

fn paths(state, depth) {
    // Lição 4: quantas sequências de exatamente `depth` jogadas começam aqui?
}

fn minimax(state, side, depth) {
    // Lição 5: a nota para `side` depois de `depth` jogadas, se os dois jogarem o melhor.
}

// Pronta para a lição 5: quanto a posição vale para `side`, sem olhar adiante.
fn score(state, side) {
    let winner = outcome(state);
    if winner == side { return 1000; }
    if winner != () { return -1000; }

    let total = 0;
    for place in state.squares_of("white") { total += state[place].strength; }
    for place in state.squares_of("black") { total -= state[place].strength; }
    if side == "white" { total } else { -total }
}
