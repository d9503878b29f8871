// Os seus testes da Selva. Um teste é uma função cujo nome começa com test_.
// Salve, e todos eles rodam.

// Lição 1: escreva aqui o seu primeiro teste.

// Lição 2: teste aqui `water`, `capture` e `rat-elephant`.

// Lição 3: teste aqui `turn`, `den-win` e `stuck`.
