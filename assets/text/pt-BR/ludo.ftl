ludo-title = Ludo
ludo-about = Dois dados, quatro peças e uma corrida para casa
player-green = Verde
to-move-green = Vez do verde.
outcome-green = o verde venceu
player-red = Vermelho
to-move-red = Vez do vermelho.
outcome-red = o vermelho venceu
player-blue = Azul
to-move-blue = Vez do azul.
outcome-blue = o azul venceu
player-yellow = Amarelo
to-move-yellow = Vez do amarelo.
outcome-yellow = o amarelo venceu

# The rules.
ludo-rule-roll = A vez começa com o lançamento de dois dados. Nada vem antes, e não há outro lançamento até o jogador agir.
ludo-rule-advance = O jogador anda a soma dos dados com uma peça que não esteja na base nem na casa final. Ela passa por cima das outras peças.
ludo-rule-turn = Depois de uma jogada feita sem dupla, o próximo jogador lança os dados.
ludo-rule-must-move = Quem pode jogar é obrigado a jogar. Quem não pode passa, e o próximo lança os dados, mesmo depois de uma dupla.
ludo-rule-enter = Com uma dupla, o jogador pode, em vez de andar, levar uma peça da base para a sua casa de saída.
ludo-rule-entered-moves = Depois de entrar, o jogador lança de novo, e só a peça que entrou pode usar esse lançamento. Se ela não puder, ele passa.
ludo-rule-double-again = Uma jogada feita com dupla dá direito a outro lançamento, que qualquer peça pode usar.
ludo-rule-capture = A peça que para sobre um adversário, andando ou entrando, manda-o de volta à base. { $safe-starts ->
    [yes] Não se pode parar sobre quem está na própria casa de saída.
   *[no] Nenhuma casa do anel é segura.
}{ $capture-again ->
    [yes] {" "}Andar capturando dá outro lançamento.
   *[no] {""}
}
ludo-rule-own-block = Uma peça não pode parar sobre outra da sua cor, exceto na casa final. Um rebote que termina onde começou é válido.
ludo-rule-safe-zone = Da sua própria entrada, a peça segue para a sua zona segura. Ela passa direto pelas entradas das outras cores.
ludo-rule-bounce = { $overshoot ->
    [finish] Os passos que sobram na casa final são descartados, e a peça chega.
   *[bounce] Se sobram passos na casa final, a peça volta; na primeira casa segura, vai para a frente de novo. Toda jogada começa para a frente.
}
ludo-rule-finish = A peça que para exatamente na casa final fica lá. Cabem quantas forem.
ludo-rule-win = O primeiro jogador com as quatro peças na casa final vence.
ludo-house-overshoot = Com passos sobrando, a peça
ludo-house-safe-starts = A peça fica segura na própria saída
ludo-house-capture-again = Capturar dá outro lançamento

# A move, after "lets".
ludo-rolls = o { $player } tirar { $dice }
ludo-enters = o { $player } entrar com uma peça
ludo-passes = o { $player } passar a vez
ludo-moves-yard = o { $player } andar com uma peça da base
ludo-moves-by = o { $player } andar { $steps } com a peça em { $place }
ludo-moves = o { $player } andar com a peça em { $place }

# Why a move is refused.
ludo-no-roll = os dados ainda não foram lançados
ludo-no-roll-again = os dados já foram lançados
ludo-no-advance = o { $player } não tem ali uma peça que possa andar
ludo-no-advance-yard = uma peça na base não anda
ludo-no-must-move = { $action } é possível, então o jogador tem de jogar
ludo-no-enter = para entrar é preciso uma dupla
ludo-no-enter-yard = a base está vazia
ludo-no-entered-moves = este lançamento é só da peça que acabou de entrar
ludo-no-capture = pelas regras da casa a peça na própria saída está segura
ludo-no-own-block = há uma peça da mesma cor em { $place }
ludo-no-finish = uma peça na casa final fica lá

# Why a move is legal.
ludo-yes-roll = a vez começa com qualquer um dos 36 lançamentos
ludo-yes-must-move = não há mais nada a fazer
ludo-yes-enter = saiu uma dupla, e há uma peça esperando na base
ludo-yes-entered-moves = essa é a peça que acabou de entrar
ludo-yes-capture = ela pode parar sobre o adversário em { $place }
ludo-yes-own-block = ela rebate até a própria casa, e uma peça não bloqueia a si mesma
ludo-yes-own-block-final = na casa final cabem quantas peças forem
ludo-yes-advance = ela pararia em { $place }, que está livre

# What is wrong with the next position.
ludo-next-pieces = as peças do { $player } ficam em { $claimed }, e não em { $truth }
ludo-next-no-dice = os dados antigos não são apagados
ludo-next-dice = os dados do estado não ficam { $dice }
ludo-next-turn = a vez fica com o { $claimed }, e deveria ser do { $truth }
ludo-next-entered = `state.entered` não termina `{ $value }`
ludo-end-won = as quatro peças do { $player } estão na casa final
ludo-end-none = ninguém tem quatro peças na casa final

# The board.
ludo-legend-to-roll = O { $player } vai lançar.
ludo-legend-rolled = O { $player } tirou { $dice }.
ludo-legend-entered = Uma peça acabou de entrar.
ludo-legend-progress = - base, 0 saída, 56 final
ludo-legend-ground = > saída  * entrada  = segura
ludo-card-roll = Clique para lançar
ludo-card-unrolled = Antes do lance
ludo-card-steps = { $steps } passos
ludo-card-entered = para a peça que entrou
ludo-forced-pass = O { $player } não pode jogar e passa a vez.
ludo-listed-roll = tira { $one } e { $other }
ludo-listed-enter = entra
ludo-listed-pass = passa
ludo-listed-yard = sai andando
ludo-listed-advance = anda da { $place }
ludo-set-up = Arraste qualquer peça para qualquer casa. Clique em um dado para mudá-lo.

# Notation.
ludo-bad-fields = Ela deve ter quatro partes, como em "g=-,-,-,-/b=-,-,-,- g roll free". Na linha de comando, ponha-a entre aspas.
ludo-bad-player = "{ $text }" deve ser a inicial de uma cor, = e quatro peças, como em g=-,-,3,17.
ludo-bad-colour = "{ $text }" não é uma cor. Use g, r, b ou y.
ludo-bad-place = "{ $text }" não é o lugar de uma peça. Use - para a base, ou um número de 0 a 56.
ludo-bad-dice = "{ $text }" não é um lançamento. Escreva dois números de 1 a 6, como em 3,4.
ludo-bad-move = "{ $text }" não é uma jogada. Escreva roll:3,4, enter, move:17 ou pass.
ludo-bad-square = "{ $text }" não é uma casa. Elas têm nomes como ring-17, green-safe-2, red-yard e blue-final.
ludo-invalid-line-up = Os jogadores devem ser g/b, g/r/b ou g/r/b/y, nessa ordem.
ludo-invalid-turn = A cor da vez deve ser uma das que jogam.
ludo-invalid-astray = Há uma peça em { $place }, onde a cor dela nunca vai.
ludo-invalid-shared = A peça do { $player } em { $place } divide a casa com outra.
ludo-invalid-winners = Só um jogador pode ter terminado.
ludo-invalid-entered = Com "entered", o jogador da vez deve ter uma peça em 0.

# The script API.
ludo-two-dice = Os dados são dois números inteiros de 1 a 6, como em `[3, 4]`.
ludo-not-a-roll = A jogada { $action } não tem dados; só um lançamento tem. Os dados na mesa são `state.dice`.
ludo-no-origin = Nenhuma peça anda em { $action }. Teste `move.kind` antes.
ludo-no-piece = Não há peça "{ $colour }" em { $square } para mover.

ludo-title-roll = Lançar os dados
ludo-title-advance = Andar
ludo-title-turn = Próximo jogador
ludo-title-must-move = Jogar ou passar
ludo-title-enter = Entrar
ludo-title-entered-moves = Depois de entrar
ludo-title-double-again = Dupla joga de novo
ludo-title-capture = Captura
ludo-title-own-block = Peça própria
ludo-title-safe-zone = Zona segura
ludo-title-bounce = Passos de sobra
ludo-title-finish = Casa final
ludo-title-win = Vitória
