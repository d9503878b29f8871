freecell-title = FreeCell
freecell-about = Um jogador, 52 cartas e dezesseis pilhas
player-you = Você
to-move-you = Sua vez.
outcome-won = você venceu
outcome-lost = o jogo está perdido

# The rules.
freecell-rule-top-card = Uma jogada desempilha a carta do topo de uma coluna ou célula e a empilha em outra pilha.
freecell-rule-cell = Uma célula vazia aceita uma carta qualquer, de uma coluna ou de outra célula. Uma cheia não aceita nenhuma.
freecell-rule-column-rank = Uma coluna aceita uma carta de valor exatamente um abaixo do seu topo. Nada vai sobre um ás.
freecell-rule-column-colour = A carta que vai sobre o topo de uma coluna deve ser { $build ->
    [suit] do mesmo naipe.
   *[alternate] da outra cor.
}
freecell-rule-empty-column = Uma coluna vazia aceita { $empty-column ->
    [king] só um rei, ou uma sequência que começa com um.
   *[any] qualquer carta.
}
freecell-rule-foundation-ace = Uma fundação vazia aceita um ás de qualquer naipe, e nada mais.
freecell-rule-foundation-build = Depois do ás, uma fundação só aceita a próxima carta daquele naipe.
freecell-rule-foundation-final = Nenhuma carta sai de uma fundação.
freecell-rule-run = { $runs ->
    [none] As cartas só se movem uma de cada vez.
   *[other] As cartas do topo de uma coluna vão juntas, em ordem, para outra coluna se cada uma encaixa na de baixo e essa coluna aceita a mais alta.
}
freecell-rule-run-limit = { $runs ->
    [unlimited] Uma sequência pode ter qualquer tamanho.
   *[other] { $empty-column ->
        [king] Uma sequência tem no máximo (células vazias + 1) cartas.
       *[any] Uma sequência tem no máximo (células vazias + 1) cartas. Cada coluna vazia que não seja o destino dobra esse limite.
    }
}
freecell-rule-win = Com um rei em cada fundação, o jogo está ganho.
freecell-rule-stuck = Caso contrário, sem nenhuma jogada válida, o jogo está perdido.
freecell-house-runs = Movimento de várias cartas
freecell-house-empty-column = A coluna vazia aceita
freecell-house-build = As colunas descem em

# A move, after "lets".
freecell-column = coluna { $name }
freecell-cell = célula { $name }
freecell-foundation = fundação { $name }
freecell-goes = { $card } ir da { $from } para a { $to }
freecell-run-goes = as { $cards } cartas de { $first } a { $last } irem da { $from } para a { $to }
freecell-nothing-goes = { $count ->
    [one] uma carta ir
   *[other] { $count } cartas irem
} da { $from } para a { $to }

# Why a move is refused.
freecell-no-cards = a { $pile } { $count ->
    [0] está vazia
   *[other] só tem { $count }
}
freecell-no-same = uma carta tem de ir para outra pilha
freecell-no-cell = essa célula já tem { $top }
freecell-no-column-rank = { $card } não é um valor abaixo de { $top }
freecell-no-column-colour = { $card } e { $top } são da mesma cor
freecell-no-column-suit = { $card } e { $top } não são do mesmo naipe
freecell-no-empty-column = pelas regras da casa só um rei começa uma coluna
freecell-no-foundation-ace = uma fundação começa com um ás
freecell-no-foundation-build = { $card } não é a carta seguinte a { $top }
freecell-no-foundation-final = nenhuma carta sai de uma fundação
freecell-no-runs = pelas regras da casa as cartas vão uma de cada vez
freecell-no-run = elas não são uma sequência: { $card } não encaixa em { $top }
freecell-no-run-columns = uma sequência só vai de uma coluna para outra
freecell-limit = o limite é { $limit } (células vazias: { $cells }; colunas livres: { $columns })
freecell-no-home = Nenhuma fundação aceita a carta do topo de { $pile }.

# Why a move is legal.
freecell-yes-cell = uma célula vazia aceita qualquer carta
freecell-yes-column = { $card } encaixa, sim, em { $top }
freecell-yes-empty-column = uma coluna vazia a aceita
freecell-yes-foundation-ace = qualquer fundação vazia aceita qualquer ás
freecell-yes-foundation-build = { $card } é a carta seguinte a { $top }
freecell-yes-run = elas são uma sequência, e essa coluna a aceita
freecell-yes-run-limit = elas são uma sequência que encaixa, e { $limit }

freecell-next = a { $pile } fica { $claimed }, e não { $truth }
freecell-end-won = cada fundação tem o seu rei
freecell-end-stuck = não há jogada válida
freecell-end-none = há cartas fora das fundações, e dá para jogar { $action }
freecell-legend-piles = a-d células, w-z fundações
freecell-set-up = Arraste uma carta qualquer, mesmo coberta, para o topo de qualquer pilha. Limpar recolhe todas.

# Notation.
freecell-bad-card = "{ $text }" não é uma carta. Escreva um valor (A, 2 a 9, T, J, Q, K) e um naipe (C, D, H, S), ou - para uma pilha vazia.
freecell-bad-fields = Ela deve ter três partes: 8 colunas separadas por /, depois 4 células e 4 fundações separadas por vírgulas. Na linha de comando, ponha-a entre aspas.
freecell-bad-move = "{ $text }" não é uma jogada. Escreva duas pilhas (1-8, a-d, w-z) e, para uma sequência, o tamanho, como em 3a ou 26:3.
freecell-too-many = Haveria mais de { $limit } cartas na mesa. Alguma carta recebe push sem antes sofrer pop?
freecell-invalid-cell = A célula { $pile } tem mais de uma carta.
freecell-invalid-foundation = A fundação { $pile } não é um só naipe a partir do ás.
freecell-invalid-count = Cada carta deve aparecer uma vez, mas { $card } { $count ->
    [0] está faltando
   *[other] aparece { $count } vezes
}.

# The script API.
freecell-empty-stack = `{ $function }` precisa de uma carta, mas esta pilha está vazia. Teste `is_empty()` antes.
freecell-spare-stack = Uma pilha de `new_stack()` não está na mesa, então não tem nome nem tipo.
freecell-stack-is-no-text = Uma pilha não é um texto. Compare o `.name` ou o `.kind` dela.
freecell-bad-count = Uma jogada leva de 1 a 52 cartas, não { $number }.

freecell-title-top-card = Carta do topo
freecell-title-cell = Células
freecell-title-column-rank = Um valor abaixo
freecell-title-column-colour = Cor na coluna
freecell-title-empty-column = Coluna vazia
freecell-title-foundation-ace = Ás primeiro
freecell-title-foundation-build = Subir no naipe
freecell-title-foundation-final = Fundação é final
freecell-title-run = Mover sequência
freecell-title-run-limit = Limite da sequência
freecell-title-win = Vitória
freecell-title-stuck = Sem jogada
