// O seu bot para a Selva. Em cada vez dele, o rulelab chama `choose`.
// `moves` é um array com as jogadas válidas, e nunca está vazio.

fn choose(state, moves) {
    // Lição 1: devolva uma das jogadas de `moves`.
}
