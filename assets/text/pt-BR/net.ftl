# Help, and the server's terminal.
help-serve = Roda o servidor de jogos
help-host = Hospeda um jogo na janela
help-join = Entra num jogo de um servidor, na janela
help-join-address = O endereço do servidor
help-join-id = O número do jogo. Sem ele, escolha na lista
help-bind = Onde escutar. Com 0.0.0.0:8000 outras máquinas podem se conectar
help-serve-script = Joga um dos jogos por este script, recarregado a cada vez que é salvo
help-serve-game = O jogo do script, se o nome do arquivo não o diz
help-idle = Desconecta o cliente que ficar este tempo sem mandar uma linha
serve-listening = Escutando em { $address }
serve-loopback = Só esta máquina pode se conectar. Para o laboratório, acrescente --bind 0.0.0.0:{ $port }. Ctrl+C encerra.
serve-open = Os jogadores se conectam a { $addresses }. Não há contas nem criptografia. Ctrl+C encerra.
serve-script = As regras de { $game } vêm de { $path }.
serve-reloaded = { $path } foi salvo, e suas novas regras estão valendo.
serve-solitaire = { $game } é para um só jogador, então não se joga pela rede.
serve-in-use = { $address } está em uso. Pare o outro servidor ou escolha outra porta com --bind na linha de comando.
serve-cannot-bind = Não dá para escutar em { $address }: { $error }. Dê um endereço desta máquina e uma porta, como 127.0.0.1:8000.

# The client.
net-unreachable = Não foi possível alcançar { $address }: { $error }. Confira o endereço e se quem hospeda o abriu para o laboratório.
net-dropped = A conexão com { $address } caiu.
net-closed = O servidor em { $address } foi encerrado.
net-game-gone = Nenhum jogo com esse número tem lugar livre. Ele pode estar cheio ou ter acabado.
net-server-full = O servidor em { $address } não tem lugar para mais uma conexão. Tente mais tarde.
net-strange = { $address } não responde como um servidor do rulelab. Ele disse: { $line }
net-you-left = Você desistiu. O computador joga com as suas peças contra os outros.
net-connecting = Conectando a { $address }…
net-waiting = Esperando jogadores ({ $seats }). Eles entram no jogo { $id } em { $address }.
net-your-turn = Sua vez ({ $player }).
net-their-turn = Não é a sua vez. { $turn }
net-refused = O servidor recusou a jogada: { $reason }.
net-script-refuses = O script do servidor não deixa { $action }.
net-player-left = { $player } saiu. O computador joga com essas peças daqui em diante.
net-over = { $cause ->
     [left] O outro lado saiu. { $outcome }.
     [gave_up] { $outcome }, por desistência.
     [repetition] { $outcome }, por repetição.
    *[rules] { $outcome }.
}
net-you-are = Você joga com: { $player }
net-game = Jogo { $id }, jogadores { $seats }
net-by-script = As regras vêm do script de quem hospeda.
net-sure = Você vai perder este jogo.
button-give-up = Desistir
button-leave = Sair
menu-network = Pela rede…
lounge-title = Jogar pela rede
lounge-host = Hospedar { $game }
lounge-host-lab = Hospedar para a rede do laboratório
lounge-host-here = Hospedar só neste computador
lounge-hosting = Você está hospedando em { $address }. Os jogos acabam quando você fechar esta janela.
lounge-stop = Parar de hospedar
lounge-warning = Não há contas nem criptografia. Qualquer um que alcance este computador pode entrar, então hospede só numa rede de confiança.
lounge-join = Entrar num jogo
lounge-address = Digite o endereço que a janela de quem hospeda mostra.
lounge-connect = Conectar (Enter)
lounge-open = { $count ->
     [0] Nenhum jogo tem lugar livre ainda.
     [one] Um jogo tem lugar livre:
    *[other] { $count } jogos têm lugar livre:
}
lounge-sit = Entrar
lounge-join-as = Entrar como { $role }
lounge-create = Começar um jogo de { $game } neste servidor
lounge-stop-again = Isso encerra todas as partidas do seu servidor, inclusive as dos outros. Aperte "Parar de hospedar" de novo para confirmar.
