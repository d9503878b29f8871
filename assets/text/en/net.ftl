# Help, and the server's terminal.
help-serve = Run the game server
help-host = Host a game in the window
help-join = Join a game on a server, in the window
help-join-address = The server's address
help-join-id = The game's number. Without it, choose from the list
help-bind = Where to listen. With 0.0.0.0:8000 other machines can connect
help-serve-script = Play one game by this script, which reloads at each save
help-serve-game = The script's game, if the file's name does not tell it
help-idle = Drop a client that sends no line for this long
serve-listening = Listening on { $address }
serve-loopback = Only this machine can connect. For the lab, add --bind 0.0.0.0:{ $port }. Ctrl+C stops.
serve-open = Players connect to { $addresses }. There are no accounts and no encryption. Ctrl+C stops.
serve-script = The rules of { $game } come from { $path }.
serve-reloaded = { $path } was saved, and its new rules are in force.
serve-solitaire = { $game } is for one player, so it cannot be played across the network.
serve-in-use = { $address } is in use. Stop the other server, or choose another port with --bind on the command line.
serve-cannot-bind = Cannot listen on { $address }: { $error }. Give an address of this machine and a port, as in 127.0.0.1:8000.

# The client.
net-unreachable = Cannot reach { $address }: { $error }. Check the address, and that the host has opened it to the lab.
net-dropped = The connection to { $address } has dropped.
net-closed = The server at { $address } has been stopped.
net-game-gone = No game with that number has a free seat. It may be full, or over.
net-server-full = The server at { $address } has no room for another connection. Try again later.
net-strange = { $address } does not answer as a rulelab server does. It said: { $line }
net-you-left = You have given up. The computer plays your pieces against the others.
net-connecting = Connecting to { $address }…
net-waiting = Waiting for players ({ $seats }). They join game { $id } at { $address }.
net-your-turn = Your turn ({ $player }).
net-their-turn = It is not your turn. { $turn }
net-refused = The server refused that move: { $reason }.
net-script-refuses = The server's script does not let { $action }.
net-player-left = { $player } has left. The computer plays those pieces from now on.
net-over = { $cause ->
     [left] The other side has left. { $outcome }.
     [gave_up] { $outcome }, since the other side gave up.
     [repetition] { $outcome }, by repetition.
    *[rules] { $outcome }.
}
net-you-are = You play: { $player }
net-game = Game { $id }, players { $seats }
net-by-script = The rules come from the host's script.
net-sure = You will lose this game.
button-give-up = Give up
button-leave = Leave
menu-network = Across the network…
lounge-title = Play across the network
lounge-host = Host { $game }
lounge-host-lab = Host for the lab's network
lounge-host-here = Host for this computer only
lounge-hosting = You are hosting at { $address }. Its games end when you close this window.
lounge-stop = Stop hosting
lounge-warning = There are no accounts and no encryption. Anyone who can reach this computer can join, so host only on a network that you trust.
lounge-join = Join a game
lounge-address = Type the address that the host's window shows.
lounge-connect = Connect (Enter)
lounge-open = { $count ->
     [0] No game has a free seat yet.
     [one] One game has a free seat:
    *[other] { $count } games have a free seat:
}
lounge-sit = Join
lounge-join-as = Join as { $role }
lounge-create = Start a game of { $game } on this server
lounge-stop-again = This ends every game on your server, other people's too. Press "Stop hosting" again to do it.
