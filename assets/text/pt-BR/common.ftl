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
toml-damaged = Não dá para lê-lo na linha { $line }: { $detail }. Conserte-o em um editor.
record-list = Uma lista simples de jogadas é jogada a partir do início da partida atual, então escolha antes a distribuição dela. { $why }
opening-bad-deal = "{ $text }" não é uma distribuição. Use um número de { $first } a { $last }.
opening-bad-players = "{ $text }" não é um número de jogadores. Use um de { $first } a { $last }.
legend-move = ( ) origem   [ ] destino
word-colour = uma cor
word-move-kind = um tipo de jogada
word-stack = o nome de uma pilha
word-stack-kind = um tipo de pilha
word-suit = um naipe

# Themes.
theme-unknown = Um tema não tem `{ $name }`. `rulelab theme` lista o que ele tem.
theme-bad-colour = `{ $name }` é "{ $value }", que não é uma cor. Escreva uma como "#4aa3dc", ou pelo nome em inglês.
theme-bad-picture = { $file } não é uma imagem PNG, JPEG ou SVG legível. Salve-a de novo em um desses formatos.
theme-template = Guarde isto como theme.toml ao lado dos seus scripts. Para uma figura, tire o # e indique um arquivo PNG, JPEG ou SVG.
record-too-long = Ele tem mais de { $limit } jogadas, o máximo para uma partida. Confira se é o arquivo certo.
at-line = Linha { $line }: { $why }
word-setting = uma opção deste arquivo
no-window = Esta cópia do rulelab foi compilada sem a janela. Use --help para ver os comandos.
outcome-draw = o jogo empatou
status-touched = mas algumas respostas saem erradas por causa de `{ $rule }`
status-given = funcionava no script que foi distribuído
