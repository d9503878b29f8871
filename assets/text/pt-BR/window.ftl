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
table-look-at = { $message } Comece a procurar na linha { $line }.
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
panel-moves = Jogadas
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
