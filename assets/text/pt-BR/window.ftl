# Buttons.
button-new = Novo
button-undo = Desfazer
button-redo = Refazer
button-flip = Girar
button-computer = Computador
button-save = Salvar
button-load = Abrir
button-keys = Teclas (H)
button-back = Voltar ao jogo (Esc)
button-again = Novo jogo (N)
button-hide = Ocultar (E)
button-close = Fechar
button-cancel = Cancelar
button-replace = Substituir

# The list of keys.
keys-title = Teclas
key-name-arrows = Setas
key-arrows = Andar pelo tabuleiro
key-name-enter = Enter, Espaço
key-enter = Pegar, soltar ou apertar o botão escolhido
key-name-escape = Esc
key-escape = Largar, fechar ou voltar ao jogo
key-name-tab = Tab
key-tab = Ir ao próximo botão, regra ou jogada
key-name-home = Home, End
key-home = Ir à primeira ou à última jogada
key-name-pages = PgUp, PgDn
key-pages = Rolar o console
key-new = Novo jogo (Desfazer traz o anterior de volta)
key-undo = Desfazer (também Ctrl+Z)
key-redo = Refazer (também Ctrl+Y)
key-flip = Girar o tabuleiro
key-computer = Jogar contra o computador, ou parar
key-save = Salvar a partida (também Ctrl+S)
key-load = Abrir uma partida (também Ctrl+O)
key-failure = Mostrar o que há de errado na próxima regra que falha
key-fault = Ocultar ou mostrar o erro do script
key-keys = Mostrar estas teclas (também F1 e ?)

# The line under the board.
table-refused = { $reason }. Regra `{ $rule }`: { $text }
table-over = O jogo acabou: { $outcome }.
table-reloaded = Suas novas regras estão valendo.
table-disallowed = A jogada { $number } ({ $notation }) não é mais permitida: seu script não deixa { $action }. O tabuleiro fica como está.
table-now-passes = Agora `{ $rule }` está certa. Muito bem!
table-now-touched = Agora `{ $rule }` passa, mas algumas de suas respostas erram por causa de `{ $by }`. Corrija essa em seguida.
table-no-rules = Nada se move até o script carregar.
table-computers-turn = É a vez do computador.
legend-wrong = seu script permite, mas não devia
legend-missed = é válida, mas falta no seu script

# A script's error.
fault-title = Seu script tem um problema
fault-title-line = Um problema na linha { $line }
fault-last-good = O último script que funcionou continua valendo até você salvar a correção.
fault-fix = Corrija e salve: o tabuleiro se atualiza sozinho.

# The panel.
panel-rules = Regras
panel-checking = verificando…
panel-passes = { $passes } de { $rules } certas
panel-unloaded = não verificadas
panel-hint = Aponte para uma regra para lê-la.
panel-hint-edit = Aponte para uma regra para lê-la. Edite o script e salve: o tabuleiro e esta lista acompanham na hora.
panel-hint-failing = Clique em uma regra com ✖, ou aperte W, para ver o menor tabuleiro em que ela falha.
panel-console = Console
panel-console-empty = O que seu script escreve com print(...) aparece aqui.

# Saving and loading.
files-save = Salvar a partida
files-load = Abrir uma partida
files-stem = partida
files-folder = Um nome na pasta { $path }, ou um caminho completo:
files-none = Nenhuma partida foi salva aqui ainda.
files-no-name = Digite um nome primeiro.
files-exists = { $path } já existe. Substitua-o ou digite outro nome.
files-saved = Partida salva em { $path }.
files-loaded = Partida aberta de { $path }.
# Commands that some games have.
button-menu = Menu
button-restart = Recomeçar
button-hint = Dica
button-chance = Escolher os dados
button-opening = Jogo nº…
button-autoplay = Recolher sozinho
button-operations = Pops e pushes
button-set-up = Montar
button-sound = Som
button-copy = Copiar como texto
button-paste = Colar
button-clear = Limpar
button-hand-on = Próximo jogador
button-play-from-here = Jogar daqui
key-name-clipboard = Ctrl+C, Ctrl+V
key-clipboard = Copiar ou colar a posição como texto
key-menu = Escolher outro jogo
key-restart = Recomeçar esta partida
key-hint = Mostrar uma dica
key-chance = Escolher os dados
key-opening = Escolher a distribuição pelo número
key-autoplay = Recolher sozinho as cartas seguras, ou não
key-operations = Mostrar cada jogada como seus pops e pushes
key-set-up = Montar uma posição
key-sound = Som: desligado, efeitos, efeitos e música
panel-moves = Jogadas: { $number }
table-deal = Jogo nº { $number }
table-move-count = { $count ->
    [1] Depois de 1 jogada
   *[other] Depois de { $count } jogadas
}
table-copied = Copiado: { $position }
set-up-invalid = Ainda não é uma posição válida. { $why }
hint-searching = Procurando um caminho para vencer…
hint-winning = Faça { $action }. Isso leva à vitória.
hint-guess = Nenhuma vitória certa foi achada. O melhor palpite é fazer { $action }.
hint-hopeless = Esta partida não pode mais ser vencida. Desfaça algumas jogadas ou recomece.
hint-none = Não há jogada a sugerir.

# Sound.
sound-off = Som desligado.
sound-effects = Efeitos sonoros ligados. Aperte de novo para ter música também.
sound-music = Efeitos sonoros e música ligados.
sound-no-device = Este computador não tem uma saída de som que funcione, então o jogo fica mudo.
sound-not-built = Esta cópia do rulelab não tem som. No Linux, compile com `--features sound`.

# The menu.
menu-play = Jogar
menu-players = Jogadores
menu-how-many = Quantos
menu-person = Pessoa
menu-source = Jogar com
menu-built-in = As regras embutidas
menu-any-deal = Digite um número, ou deixe vazio para sortear.
menu-house-note = As regras da casa mudam a lista; o tabuleiro segue o script.
house-value-both = Nos dois sentidos
house-value-sideways = Só de lado
house-value-none = Nenhum
house-value-full = Normal
house-value-no = Não
house-value-yes = Sim
house-value-bounce = Rebate
house-value-finish = Chega
house-value-limited = Limitado
house-value-unlimited = Ilimitado
house-value-any = Qualquer carta
house-value-king = Só um rei
house-value-alternate = Cores alternadas
house-value-suit = Um só naipe
key-type-move = Digitar uma jogada
table-which = O que a peça vira?
table-repetition = O jogo empatou: esta posição aparece pela terceira vez.
panel-advice = Onde olhar
panel-advice-key = T: abrir
panel-advice-line = Linha { $line }
panel-advice-warning = Linha { $line }, um aviso
panel-advice-more = Q: mais { $count }
key-advice = Mostrar todas as linhas para olhar
panel-advice-looking = Procurando a linha com erro…
panel-advice-none = Os avisos, e a linha para olhar quando uma regra falha, aparecem aqui.
