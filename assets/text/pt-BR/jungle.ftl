jungle-title = Selva

# The rules.
jungle-rule-step = Quem está na vez move uma de suas peças uma casa, na horizontal ou na vertical.
jungle-rule-turn = A peça sai de sua casa e fica na nova. Depois é a vez do outro jogador.
jungle-rule-friend = Uma peça nunca vai para cima de outra do mesmo lado.
jungle-rule-own-den = Uma peça nunca entra na própria toca.
jungle-rule-water = Só o rato entra em um lago.
jungle-rule-capture = Uma peça captura um inimigo de força igual ou menor, que sai do tabuleiro. Ela não pode ir para cima de um mais forte.
jungle-rule-rat-elephant = O rato captura o elefante, { $elephant-takes-rat ->
    [yes] e o elefante captura o rato.
   *[no] mas o elefante não captura o rato.
}
jungle-rule-jump = O leão ou o tigre ao lado de um lago salta reto até a primeira casa de terra, e pode capturar ali. { $tiger-jumps ->
    [sideways] O tigre só salta na horizontal.
   *[both] Ambos saltam na horizontal e na vertical.
}
jungle-rule-jump-blocked = Um rato de qualquer lado na água, no caminho, impede o salto.
jungle-rule-shore = Nenhuma captura vai da terra para a água, nem da água para a terra. Um rato no lago pode capturar um rato vizinho no lago.
jungle-rule-trap = Qualquer peça captura um inimigo preso em uma armadilha do seu lado. { $trapped-attack ->
    [full] A peça presa ainda ataca normalmente.
   *[none] A peça presa não captura nada.
} As próprias armadilhas não afetam um lado.
jungle-rule-den-win = Uma peça na toca inimiga vence o jogo.
jungle-rule-stuck = Quem está na vez e não tem jogada válida, ou não tem peças, perde.

# Animals.
jungle-the-rat = o rato
jungle-the-cat = o gato
jungle-the-dog = o cão
jungle-the-wolf = o lobo
jungle-the-panther = a pantera
jungle-the-tiger = o tigre
jungle-the-lion = o leão
jungle-the-elephant = o elefante
jungle-no-piece = uma peça

# A move, after "lets".
jungle-moves = { $animal } andar { $from }-{ $to }
jungle-jumps = { $animal } saltar { $from }-{ $to }
jungle-takes = { $animal } capturar { $victim } com { $from }-{ $to }

# Why a move is refused.
jungle-no-step = uma jogada anda uma casa para cima, para baixo ou para o lado
jungle-no-step-empty = não há peça em { $square }
jungle-no-step-turn = é a vez das { $side ->
    [white] brancas
   *[black] pretas
}
jungle-no-friend = { $victim } em { $square } é do mesmo lado
jungle-no-own-den = { $square } é a própria toca
jungle-no-water = só o rato sabe nadar
jungle-no-jump-animal = só o leão e o tigre saltam um lago
jungle-no-jump-landing = um salto vai da margem até a primeira casa de terra depois do lago
jungle-no-jump-sideways = pelas regras da casa o tigre só salta na horizontal
jungle-no-jump-blocked = o rato em { $square } está no caminho
jungle-no-shore = nenhuma captura passa entre a terra e a água
jungle-no-trap = { $animal } está na armadilha inimiga em { $square } e não captura nada
jungle-no-rat-elephant = o elefante não captura o rato
jungle-no-capture = { $victim } é mais forte que { $animal }
jungle-no-own-trap = { $why }, e a armadilha do próprio lado não enfraquece uma peça

# Why a move is legal.
jungle-yes-step = uma peça pode andar para uma casa vizinha livre
jungle-yes-den = { $square } é a toca inimiga, em que se pode entrar
jungle-yes-water = o rato entra na água, anda por ela e sai dela
jungle-yes-capture = { $animal } é pelo menos tão forte quanto { $victim }
jungle-yes-rat-elephant = o rato captura, sim, o elefante
jungle-yes-elephant-rat = pelas regras da casa o elefante captura o rato
jungle-yes-jump = ele pode saltar o lago e capturar onde cai
jungle-yes-jump-blocked = o rato na água não está no caminho
jungle-yes-shore = um rato no lago pode capturar um rato vizinho no lago
jungle-yes-trap = { $victim } está na armadilha em { $square }, onde qualquer peça captura
jungle-yes-trap-step = uma peça pode entrar em qualquer armadilha e sair dela
jungle-yes-trap-attack = pelas regras da casa a peça presa ataca normalmente
jungle-yes-own-trap = a armadilha do próprio lado não afeta uma peça

# What is wrong with the next position.
jungle-next-origin = { $square } não fica vazia
jungle-next-target = { $animal } não termina em { $square }
jungle-next-other = { $square } também muda, e não deveria
next-turn = a vez não passa para as { $side ->
    [white] brancas
   *[black] pretas
}

# Why the game is over, or not.
jungle-end-den = { $animal } está na toca inimiga em { $square }
jungle-end-stuck = as { $side ->
    [white] brancas
   *[black] pretas
} não têm jogada válida
jungle-end-none = as duas tocas estão vazias e as { $side ->
    [white] brancas
   *[black] pretas
} podem jogar { $action }

# The board in a terminal.
jungle-legend-piece = { $letter } em { $square }: { $animal } das { $side ->
    [white] brancas
   *[black] pretas
}
jungle-legend-sides = As maiúsculas são as peças brancas.
jungle-legend-ground = ~ água   # armadilha   @ toca

# Notation.
jungle-bad-square = "{ $text }" não é uma casa. Elas vão de a1 a g9.
jungle-bad-move = "{ $text }" não é uma jogada. Escreva duas casas de a1 a g9, como g3g4.
jungle-bad-turn = Ela deve terminar com um espaço e depois w ou b, o lado da vez. Na linha de comando, ponha-a entre aspas.
jungle-bad-ranks = Ela deve ter 9 linhas separadas por /, mas tem { $count }.
jungle-bad-rank = A linha { $rank }, "{ $text }", deve cobrir exatamente 7 casas.
jungle-bad-letter = "{ $text }" não é uma peça. Use R C D W P T L E, em minúsculas para as pretas, e dígitos para casas vazias.
jungle-invalid-twins = Cada lado tem um só de cada animal, mas { $animal } está em { $square } e em { $twin }.
jungle-invalid-water = Só ratos podem estar na água, mas { $animal } está em { $square }.
jungle-invalid-own-den = Nenhuma peça pode estar na própria toca, mas { $animal } está em { $square }.
jungle-invalid-won = O lado da vez não pode já estar na toca inimiga, mas { $animal } está em { $square }.
jungle-invalid-no-piece = O lado que acabou de jogar precisa ter uma peça.

# The script API.
jungle-off-board = Não há casa na direção "{ $direction }" a partir de { $square }: fica fora do tabuleiro. O `.directions` de uma casa lista as direções que ficam nele.
jungle-no-square = A coluna { $file }, linha { $rank } fica fora do tabuleiro. As colunas vão de 1 a 7, e as linhas de 1 a 9.
jungle-piece-is-no-text = Uma peça não é um texto. Compare o `.animal` ou o `.side` dela, como em `piece.animal == "rat"`.
# The menu and the window.
jungle-about = Oito animais, dois lagos e uma toca a alcançar
jungle-house-tiger-jumps = O tigre salta
jungle-house-trapped-attack = Ataque da peça presa
jungle-house-elephant-takes-rat = O elefante captura o rato
jungle-set-up = Arraste qualquer peça para qualquer casa, ou entre o tabuleiro e o cartão dela.
to-move-white = Vez das brancas.
to-move-black = Vez das pretas.

jungle-title-step = Um passo
jungle-title-turn = Jogada e vez
jungle-title-friend = Peça amiga
jungle-title-own-den = Própria toca
jungle-title-water = Só o rato nada
jungle-title-capture = Captura
jungle-title-rat-elephant = Rato e elefante
jungle-title-jump = Salto no lago
jungle-title-jump-blocked = Rato no caminho
jungle-title-shore = Margem
jungle-title-trap = Armadilhas
jungle-title-den-win = Vitória na toca
jungle-title-stuck = Sem jogada
