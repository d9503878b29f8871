// Funções pequenas para o FreeCell. Escreva cada uma aqui, e depois copie para rules/freecell.rhai.

fn card_at(stack, depth) {
    // Lição 1: a carta que tem `depth` cartas em cima, ou () se ela não existe.
}

fn run_length(stack) {
    // Lição 2: quantas cartas, do topo para baixo, encaixam umas nas outras?
}
