// Uma pilha: o último item a entrar é o primeiro a sair.

// Comece por `init`, `push` e `size`. Guarde os itens no array `stack.items`, com o topo no fim.

fn init(stack) {
    // Lição 1: deixe a pilha pronta para o uso, sem nada dentro.
}

fn push(stack, item) {
    // Lição 1: ponha `item` no topo.
}

fn pop(stack) {
    // Lição 1: tire o item do topo e devolva-o, ou devolva () se não houver nenhum.
}

fn peek(stack) {
    // Lição 1: devolva o item do topo sem tirá-lo, ou devolva () se não houver nenhum.
}

fn size(stack) {
    // Lição 1: devolva quantos itens há.
}

fn is_empty(stack) {
    // Lição 1: devolva true se não houver itens, e false se houver.
}

fn clear(stack) {
    // Lição 1: tire todos os itens.
}

fn deal(columns, cards) {
    // Lição 3: empilhe as cartas nas colunas, uma em cada, em rodízio.
}

fn move_cards(from, to, count) {
    // Lição 3: leve as `count` cartas do topo de `from` para `to`, na mesma ordem.
}
