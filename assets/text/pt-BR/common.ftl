# Words that many parts use.
word-error = erro
word-game = um jogo
word-language = um idioma que o rulelab fala
word-outcome = um resultado deste jogo
word-house-rule = uma regra da casa deste jogo
word-house-value = um valor desta regra da casa
word-side = um lado
word-animal = um animal
word-direction = uma direção
unknown-guess = "{ $word }" não é { $what }. Você quis dizer "{ $guess }"?
unknown-list = "{ $word }" não é { $what }. Use uma destas opções: { $choices }.
with-guess = { $message } Você quis dizer `{ $guess }`?

# Players and outcomes.
player-white = Brancas
player-black = Pretas
to-move = Vez { $side ->
    [white] das brancas
   *[black] das pretas
}.
outcome-none = o jogo continua
outcome-white = as brancas venceram
outcome-black = as pretas venceram

# Input.
house-form = "{ $text }" não é uma regra da casa. Escreva no formato NOME=VALOR.
bad-position = Essa posição não é válida. { $why }
file-missing = O arquivo { $path } não existe. Confira o nome e a pasta em que você está.
file-unreadable = Não foi possível ler { $path }: { $error }. Confira se é um arquivo que você pode abrir.
file-unwritable = Não foi possível gravar { $path }: { $error }. Escolha outro nome ou outra pasta.
file-too-big = ele tem mais de { $limit } MB
load-failed = Não foi possível carregar { $path }. { $why }
record-damaged = Ele está danificado na linha { $line } ({ $detail }), ou não é uma partida salva. Conserte-o em um editor ou escolha outro.
record-newer = Ele foi salvo por um rulelab mais novo (formato { $format }). Atualize o rulelab para abri-lo.
record-other-game = É uma partida de { $found }, não de { $game }. Abra-a a partir daquele jogo.
record-move = A jogada { $number }, "{ $entry }", não pode ser feita: { $why }

# The checker's sentences.
check-allows = Seu script deixa { $action }, mas { $reason }.
check-misses = Seu script não deixa { $action }, mas { $reason }.
check-next = Quando seu script faz { $action }, { $fault }.
check-unchanged = Quando seu script faz { $action }, `apply` devolve o estado sem mudança. (Uma função recebe uma cópia dos argumentos, então uma função auxiliar precisa devolver o que altera.)
check-outcome = Seu script diz que { $claimed }, mas { $truth }: { $reason }.
status-pass = ok
status-fail = ERRADA
status-blocked = bloqueada
status-waits = espera por `{ $rule }`
