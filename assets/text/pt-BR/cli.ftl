# Help.
help-about = Aprenda a programar escrevendo as regras de jogos de tabuleiro.
help-usage = Uso:
help-commands = Comandos
help-arguments = Argumentos
help-options = Opções
help-help = Mostra esta ajuda
help-version = Mostra a versão
help-lang = O idioma, em vez do idioma do sistema
help-play = Abre a janela em um jogo
help-check = Compara um script com a referência, regra por regra
help-moves = Mostra o resultado, as jogadas e aonde cada uma leva
help-perft = Conta as sequências de jogadas de um certo comprimento
help-game = A pasta de um pacote, ou um destes: { $games }
help-house = Uma regra da casa; pode ser repetida
help-script = O script, em vez de rules/JOGO.rhai
help-script-instead = Pergunta a este script em vez da referência
help-reference = Joga com as regras embutidas
help-position = A posição, em vez da inicial
help-positions = A posição, ou - para ler uma por linha da entrada padrão
help-show = Destaca esta jogada no tabuleiro
help-load = Continua uma partida salva
help-seed = Faz a sorte e as escolhas do computador se repetirem
help-depth = O número de jogadas, de 0 a { $limit }
help-watch = Verifica de novo a cada vez que o arquivo é salvo
help-json = Imprime JSON, para outros programas

# A wrong call.
usage-unknown = O rulelab não aceita `{ $argument }` aqui.
usage-missing = Este comando precisa de { $argument }.
usage-conflict = `{ $argument }` não pode ser usado com `{ $other }`.
usage-value = `{ $argument }` não pode ser "{ $value }".
usage-see-help = { $problem } Acrescente --help para ver como usar.

# Commands.
no-display = Não foi possível abrir uma janela: não há tela, ou não há driver de vídeo com OpenGL, como em muitos acessos remotos. Use `rulelab { $command } --watch` neste terminal.
press-enter = Aperte Enter para fechar.
no-worker = Não foi possível iniciar o processo que executa scripts: { $error }. Feche alguns programas e tente de novo.
play-built-in = Jogando com as regras embutidas
play-script = Jogando com { $path }. O que você salvar nele vale na hora.
moves-count = { $count ->
    [1] 1 jogada:
   *[other] { $count } jogadas:
}
check-no-script = Não há { $path } aqui. Vá para a pasta que o contém ou indique seu script com --script ARQUIVO.
check-heading = Comparando { $path } com as regras de { $game }
check-unloaded = Nenhuma regra pode ser verificada até isso ser corrigido. Nota: 0.
check-look = Comece a procurar aqui:
check-printed = Nesta posição, seu script imprime:
check-open = Para ver no tabuleiro:
check-score = Regras certas: { $passes } de { $rules }. Nota: { $score }.
check-watching = Esperando você salvar { $path }. Ctrl+C encerra.
help-deal = A distribuição numerada do FreeCell
help-players = Quantos jogam Ludo, de 2 a 4
help-theme = Imprime um arquivo de tema, para alterar e guardar como rules/theme.toml
usage-not-for-game = `--{ $flag }` não significa nada em { $game }. Não o use.
check-claimed = Seu script transforma isso em:
help-nations = Na Guerra das Nações: as duas nações, como em ice,stone
game-name-taken = Já existe um jogo chamado `{ $game }`. Dê outro nome a este.
help-no-suspects = Dar só o veredito, sem procurar a linha com erro
help-group-course = Para fazer o curso
help-group-scripts = Para jogar e experimentar os seus scripts
help-group-instructors = Para professores
help-group-tools = Para editores e outros programas
