help-replay = Step through recorded chess games
help-replay-file = A PGN file, or - for standard input. Without one, choose among those in this folder
help-replay-game = Only the game with this number in the file
help-replay-script = Play the games through this chess script, up to the first difference from the reference
help-replay-window = Show the games in a window
help-replay-ascii = Draw with plain ASCII

# Reading and writing PGN.
pgn-binary = It is not text. If it is compressed or from a database, export it as PGN first.
pgn-no-games = There is no chess game in that file. Check that it is PGN.
pgn-variant = This is a game of the variant "{ $name }", and rulelab plays only standard chess.
pgn-bad-fen = The FEN tag is not a position of standard chess. { $why }
pgn-illegal = { $action } cannot be played: { $why }.
pgn-not-a-move = it is not a move in SAN, whose pieces are K, Q, R, B and N
pgn-null-in-check = a player in check cannot pass
pgn-unclosed-comment = The comment that starts here is never closed. Add its closing brace.
pgn-unclosed-variation = The variation that starts here is never closed. Add its `)`.
pgn-stray-bracket = This `)` closes no variation. Remove it, or add its `(`.
pgn-too-deep = Variations are nested more than { $limit } deep, so the rest of this game is skipped.
pgn-too-big = A game may have { $moves } moves, { $tags } tags and { $megabytes } MB of comments. The rest of this one is skipped.
pgn-unwritable = This game leaves the rules of chess at move { $number }, which PGN cannot hold. Give it a name that ends in .toml.
pgn-round = round { $round }
pgn-summary = Result: { $result }. Moves: { $moves } ({ $plies } halfmoves). Captures: { $captures }.
outcome-open = unfinished or unknown

# The viewer.
replay-no-files = There are no PGN files in this folder. Name one: rulelab replay FILE.pgn
replay-files = The PGN files in this folder. Open one with: rulelab replay FILE.pgn
replay-no-such-game = That file has no game { $number }. Leave out --game to see them all.
replay-choose-file = Choose a file
replay-choose-game = Choose a game of { $file }
replay-tally = { $shown } of { $all }
replay-filter = Filter: { $filter }_   ({ $tally })
replay-type-to-filter = Type to filter: { $tally }
replay-list-keys = Up, Down: choose | Enter: open | type to filter | Esc: quit
replay-keys = Left, Right: step | Home, End | A: { $playing ->
     [true] stop
    *[false] autoplay
} | R: restart | F: flip | Down, Up: enter, leave a variation | Esc: back | Q: quit
replay-game = Game { $number }: { $players }
replay-in-game = Game { $number }. { $problem }
replay-captured = { $player } took: { $pieces }
replay-at-start = The first position
replay-in-variation = { $action }, in a variation on { $instead }
replay-variations-key = Variations (Down): { $choices }
replay-more = More with PgDn
replay-start = Start
replay-back = ← Back
replay-forward = Forward →
replay-end = End
replay-autoplay = Autoplay (A)
replay-restart = Restart (R)
replay-flip = Flip (F)
replay-play-on = Play from here (P)
replay-list = Games (Esc)
replay-variation = ↓ { $action }
replay-leave = ↑ Leave the variation
replay-escape = Play on from here. Esc goes back to the recorded game.

# Through a script.
replay-agrees = Game { $number }, { $players }: the script agrees with the reference through all { $plies } halfmoves.
replay-differs = Game { $number }, { $players }: the script differs from the reference at { $place } (line { $line }).
replay-last-position = the last position
replay-needs-file = The window cannot read a pipe. Save the games to a file first.
