help-replay = Percorre partidas de xadrez gravadas
help-replay-file = Um arquivo PGN, ou - para a entrada padrão. Sem ele, escolha entre os desta pasta
help-replay-game = Só a partida com este número no arquivo
help-replay-script = Passa as partidas por este script de xadrez, até a primeira diferença da referência
help-replay-window = Mostra as partidas numa janela
help-replay-ascii = Desenha só com ASCII

# Reading and writing PGN.
pgn-binary = Ele não é texto. Se está compactado ou vem de um banco de dados, exporte-o antes como PGN.
pgn-no-games = Não há partida de xadrez nesse arquivo. Confira se ele é PGN.
pgn-variant = Esta é uma partida da variante "{ $name }", e o rulelab só joga o xadrez padrão.
pgn-bad-fen = A etiqueta FEN não é uma posição de xadrez padrão. { $why }
pgn-illegal = { $action } não pode ser jogado: { $why }.
pgn-not-a-move = não é um lance em SAN, cujas peças são K, Q, R, B e N, do inglês
pgn-null-in-check = quem está em xeque não pode passar
pgn-unclosed-comment = O comentário que começa aqui não é fechado. Feche sua chave.
pgn-unclosed-variation = A variante que começa aqui não é fechada. Acrescente seu `)`.
pgn-stray-bracket = Este `)` não fecha nenhuma variante. Tire-o ou acrescente seu `(`.
pgn-too-deep = As variantes passam de { $limit } níveis, então o resto desta partida é pulado.
pgn-too-big = Uma partida pode ter { $moves } lances, { $tags } etiquetas e { $megabytes } MB de comentários. O resto desta é pulado.
pgn-unwritable = Esta partida sai das regras do xadrez no lance { $number }, o que o PGN não guarda. Dê a ela um nome terminado em .toml.
pgn-round = rodada { $round }
pgn-summary = Resultado: { $result }. Lances: { $moves } ({ $plies } meios-lances). Capturas: { $captures }.
outcome-open = inacabada ou desconhecido

# The viewer.
replay-no-files = Não há arquivos PGN nesta pasta. Indique um: rulelab replay ARQUIVO.pgn
replay-files = Os arquivos PGN desta pasta. Abra um com: rulelab replay ARQUIVO.pgn
replay-no-such-game = Esse arquivo não tem a partida { $number }. Tire o --game para ver todas.
replay-choose-file = Escolha um arquivo
replay-choose-game = Escolha uma partida de { $file }
replay-tally = { $shown } de { $all }
replay-filter = Filtro: { $filter }_   ({ $tally })
replay-type-to-filter = Digite para filtrar: { $tally }
replay-list-keys = Cima, Baixo: escolher | Enter: abrir | digite para filtrar | Esc: sair
replay-keys = Esq., Dir.: lance | Home, End | A: { $playing ->
     [true] parar
    *[false] automático
} | R: recomeçar | F: virar | Baixo, Cima: entra, sai da variante | Esc: voltar | Q: sair
replay-game = Partida { $number }: { $players }
replay-in-game = Partida { $number }. { $problem }
replay-captured = { $player } capturaram: { $pieces }
replay-at-start = A posição inicial
replay-in-variation = { $action }, numa variante de { $instead }
replay-variations-key = Variantes (Baixo): { $choices }
replay-more = Mais com PgDn
replay-start = Início
replay-back = ← Voltar
replay-forward = Avançar →
replay-end = Fim
replay-autoplay = Automático (A)
replay-restart = Recomeçar (R)
replay-flip = Virar (F)
replay-play-on = Jogar daqui (P)
replay-list = Partidas (Esc)
replay-variation = ↓ { $action }
replay-leave = ↑ Sair da variante
replay-escape = Continue jogando daqui. Esc volta à partida gravada.

# Through a script.
replay-agrees = Partida { $number }, { $players }: o script concorda com a referência em todos os { $plies } meios-lances.
replay-differs = Partida { $number }, { $players }: o script difere da referência em { $place } (linha { $line }).
replay-last-position = sua última posição
replay-needs-file = A janela não lê de um pipe. Salve antes as partidas num arquivo.
