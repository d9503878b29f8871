chess-title = Xadrez
chess-about = Todas as regras, com roque e tudo
chess-set-up = Arraste qualquer peça para qualquer casa. As caixas dos cartões dão e recebem peças de todo tipo.

# The rules.
chess-rule-rook = A torre anda quantas casas quiser por sua fileira ou sua coluna.
chess-rule-bishop = O bispo anda quantas casas quiser por uma diagonal.
chess-rule-queen = A dama anda como a torre ou como o bispo.
chess-rule-knight = O cavalo salta duas casas numa direção e uma para o lado, por cima de qualquer peça.
chess-rule-king = O rei anda uma casa em qualquer das oito direções.
chess-rule-pawn-step = O peão anda uma casa para a frente, se ela estiver vazia.
chess-rule-pawn-double = Da fileira inicial, o peão pode andar duas casas para a frente, se ambas estiverem vazias.
chess-rule-pawn-capture = O peão anda uma casa na diagonal, para a frente, só para capturar um inimigo.
chess-rule-friend = Uma peça nunca vai para a casa de outra do mesmo lado. Ela pode ir para a de um inimigo, e o captura.
chess-rule-blocked = A torre, o bispo e a dama não passam por cima de nenhuma peça.
chess-rule-turn = Quem está na vez move uma peça, e a vez passa. Uma captura ou um lance de peão zera a contagem de meios-lances, e os outros somam 1. O número do lance sobe depois das pretas.
chess-rule-king-safety = Nenhum lance pode deixar o próprio rei sob ataque.
chess-rule-castling = O rei anda duas casas rumo a uma torre, que salta para a casa que ele cruza. Tudo entre os dois está vazio, e o rei não é atacado onde começa, passa ou termina.
chess-rule-castling-rights = O roque exige o direito de rocar, perdido para sempre quando esse rei ou essa torre se move, ou a torre é capturada.
chess-rule-en-passant = A casa que o avanço duplo de um peão pula é a casa de en passant, por uma vez. Um peão inimigo pode ir para ela e capturá-lo.
chess-rule-promotion = O peão que chega à última fileira vira dama, torre, bispo ou cavalo, à escolha do jogador.
chess-rule-checkmate = Perde quem está em xeque e não tem lance válido.
chess-rule-stalemate = Se um jogador não tem lance válido e não está em xeque, o jogo empata.
chess-rule-fifty-moves = O jogo empata quando a contagem de meios-lances chega a 100, a não ser que seja xeque-mate.
chess-rule-dead-position = O jogo empata se, além dos reis, não há nada, ou há um só cavalo, ou só bispos, todos em casas da mesma cor.

# Pieces.
chess-the-pawn = o peão
chess-the-knight = o cavalo
chess-the-bishop = o bispo
chess-the-rook = a torre
chess-the-queen = a dama
chess-the-king = o rei
chess-no-piece = uma peça
chess-placed = { $piece } em { $square }

# A move, after "lets".
chess-moves = { $piece } andar { $from }-{ $to }
chess-takes = { $piece } capturar { $victim } com { $from }-{ $to }
chess-castles = o rei rocar com { $from }-{ $to }
chess-promotes = { $action } e virar { $kind ->
     [pawn] peão
     [knight] cavalo
     [bishop] bispo
     [rook] torre
     [king] rei
    *[queen] dama
}

# Why a move is refused.
chess-no-rook = a torre só anda por sua fileira ou sua coluna
chess-no-bishop = o bispo só anda pelas diagonais
chess-no-queen = a dama só anda por fileiras, colunas e diagonais
chess-no-knight = o cavalo anda duas casas numa direção e uma para o lado
chess-no-king = o rei só anda uma casa
chess-no-pawn-step = o peão anda em linha reta para a frente
chess-no-pawn-step-blocked = { $piece } está no caminho, e o peão não captura em frente
chess-no-pawn-double = o peão só anda duas casas da fileira inicial
chess-no-pawn-capture = o peão só captura na diagonal para a frente, e só anda assim para capturar
chess-no-friend = { $piece } é do mesmo lado
chess-no-blocked = { $piece } está no caminho
chess-no-turn = é a vez das { $side ->
     [white] brancas
    *[black] pretas
}
chess-no-turn-empty = não há peça em { $square }
chess-no-king-safety = { $piece } poderia então capturar o rei
chess-no-castling-check = { $piece } dá xeque, e o rei em xeque não pode rocar
chess-no-castling-through = { $piece } ataca { $square }, por onde o rei passaria
chess-no-castling-rights = o direito de rocar desse lado foi perdido
chess-no-en-passant = nenhum peão inimigo acabou de pular { $square }, então não há o que capturar ali
chess-no-en-passant-far = um peão só captura en passant o peão que está bem ao lado dele
chess-no-promotion = o peão na última fileira tem de virar dama, torre, bispo ou cavalo, e nada mais é promovido
chess-no-such-piece = quem está na vez não tem uma peça dessas que possa ir para { $square }
chess-ambiguous = pode ser qualquer um entre { $choices }

# Why a move is legal.
chess-yes-rook = a torre anda quantas casas quiser por sua fileira ou sua coluna
chess-yes-bishop = o bispo anda quantas casas quiser por uma diagonal
chess-yes-queen = a dama anda quantas casas quiser por fileira, coluna ou diagonal
chess-yes-knight = o cavalo salta duas casas numa direção e uma para o lado, por cima de tudo
chess-yes-king = o rei pode ir para qualquer casa vizinha
chess-yes-pawn-step = o peão pode avançar para uma casa vazia
chess-yes-pawn-double = o peão na fileira inicial pode andar duas casas
chess-yes-pawn-capture = o peão captura na diagonal para a frente
chess-yes-friend = uma peça pode ir para a casa de um inimigo
chess-yes-blocked = não há nada no caminho até ali
chess-yes-king-safety = seu rei fica seguro depois desse lance
chess-yes-castling = há o direito, o caminho está livre e o rei não passa por ataque
chess-yes-en-passant = um peão acabou de pular essa casa e pode ser capturado en passant
chess-yes-promotion = o peão na última fileira pode virar dama, torre, bispo ou cavalo

# What is wrong with the next position.
chess-next-empty = { $square } não fica vazia
chess-next-piece = { $square } deveria ficar com { $piece } das { $side ->
     [white] brancas
    *[black] pretas
}, e não fica
chess-next-right-lost = o direito de rocar com a torre de { $square } se perde, e deveria continuar
chess-next-right-kept = o direito de rocar com a torre de { $square } continua, e deveria acabar
chess-next-en-passant = `en_passant` não vira { $square }, a casa que o peão pulou
chess-next-no-en-passant = `en_passant` deveria ficar `()`, pois esse não é um avanço duplo de peão
chess-next-counter = `{ $name }` fica { $claimed }, e deveria ser { $truth }

# Why the game is over, or not.
chess-end-checkmate = { $piece } dá xeque-mate
chess-end-stalemate = o rei está afogado, sem lance válido e sem xeque
chess-end-fifty-moves = houve { $clock } meios-lances sem captura nem lance de peão
chess-end-dead-position = nenhum lado tem peças para dar xeque-mate
chess-end-none = dá para jogar { $action }, a contagem de meios-lances é { $clock } e há peças bastantes para um mate

# The board in a terminal.
chess-legend-sides = Maiúsculas são brancas. K rei, Q dama, R torre, N cavalo.
chess-legend-rights = Direitos de roque: { $rights }
chess-legend-en-passant = Casa de en passant: { $square }
chess-legend-counters = Meios-lances { $clock }, lance { $number }

# Notation.
chess-bad-square = "{ $text }" não é uma casa. Elas vão de a1 a h8.
chess-bad-move = "{ $text }" não é um lance. Escreva duas casas, como e2e4 ou e7e8q. Pessoas também podem digitar SAN, como Nf3.
chess-bad-fields = Um FEN tem o tabuleiro, w ou b, os direitos de roque, a casa de en passant e dois contadores, separados por espaços. Na linha de comando, ponha-o entre aspas.
chess-bad-ranks = Deve ter 8 fileiras separadas por /, mas tem { $count }.
chess-bad-rank = A fileira { $rank }, "{ $text }", deve cobrir exatamente 8 casas.
chess-bad-letter = "{ $text }" não é uma peça. Use K Q R B N P, em minúsculas para as pretas, e dígitos para casas vazias.
chess-bad-rights = "{ $text }" não são direitos de roque. Use letras de KQkq, ou - para nenhum.
chess-bad-counter = Um contador é um número inteiro a partir de 0, e "{ $text }" não serve.
chess-invalid-kings = Cada lado deve ter exatamente um rei.
chess-invalid-pawn = Não pode haver peão na fileira 1 ou 8, mas há um em { $square }.
chess-invalid-check = O lado que acabou de jogar não pode estar em xeque, mas a peça em { $square } poderia capturar seu rei.
chess-invalid-rights = Os direitos de roque, a casa de en passant ou o número do lance não combinam com o tabuleiro.

# The script API.
word-piece-kind = um tipo de peça
word-wing = uma ala
chess-off-board = { $files } colunas e { $ranks } fileiras a partir de { $square } fica fora do tabuleiro. Pergunte antes com `.can_shift(files, ranks)`.
chess-no-square = Coluna { $file }, fileira { $rank } fica fora do tabuleiro. As duas vão de 1 a 8.
chess-piece-is-no-text = Uma peça não é texto. Compare seu `.kind` ou seu `.side`, como em `piece.kind == "rook"`.
chess-king-is-gone = Não há rei "{ $side }" neste tabuleiro. Algum lance o capturou ou o apagou?
# The cards beside the board.
chess-card-rights = Roque: { $rights }
chess-card-clock = Meios-lances: { $clock }
chess-card-en-passant = En passant: { $square }

chess-title-rook = Torre
chess-title-bishop = Bispo
chess-title-queen = Dama
chess-title-knight = Cavalo
chess-title-king = Rei
chess-title-pawn-step = Passo do peão
chess-title-pawn-double = Passo duplo
chess-title-pawn-capture = Captura do peão
chess-title-friend = Amiga ou inimiga
chess-title-blocked = Linha bloqueada
chess-title-turn = Lance e vez
chess-title-king-safety = Rei seguro
chess-title-castling = Roque
chess-title-castling-rights = Direito ao roque
chess-title-en-passant = En passant
chess-title-promotion = Promoção
chess-title-checkmate = Xeque-mate
chess-title-stalemate = Afogamento
chess-title-fifty-moves = Cinquenta lances
chess-title-dead-position = Posição morta
