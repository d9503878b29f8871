// Este é o seu script. Uma linha que começa com // é um recado para pessoas: o computador a ignora.

// Lição 1: troque uma palavra aqui embaixo e salve. O resto fica para as próximas lições.
fn number(square) {
    square.file
}

// Lição 2: quantas linhas há acima desta casa?
fn ranks_to_go(square) {
    0
}

// Lição 3: quantos passos desta casa até g9?
fn steps_to_corner(square) {
    0
}

// Lição 4: a coluna, uma vírgula e a linha.
fn address(square) {
    "?"
}

// Lição 5: esta casa fica na linha 6 ou acima?
fn is_far(square) {
    false
}

// Lição 6: esta casa é terra firme na linha 4, 5 ou 6?
fn is_path(square) {
    false
}

// Lição 7: 3 para a água e 1 para a terra.
fn toll(square) {
    0
}

// Lição 8: escreva is_den abaixo desta linha.

// Lição 9: escreva camp abaixo desta linha.

// Lição 10: escreva water_around abaixo desta linha.

// Lição 11: escreva points abaixo desta linha.
