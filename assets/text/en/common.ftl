# Words that many parts use.
word-error = error
word-game = a game
word-language = a language that rulelab speaks
word-outcome = an outcome of this game
word-house-rule = a house rule of this game
word-house-value = a value of this house rule
word-side = a side
word-animal = an animal
word-direction = a direction
unknown-guess = "{ $word }" is not { $what }. Did you mean "{ $guess }"?
unknown-list = "{ $word }" is not { $what }. Use one of these: { $choices }.
with-guess = { $message } Did you mean `{ $guess }`?

# Players and outcomes.
player-white = White
player-black = Black
outcome-none = the game goes on
outcome-white = White has won
outcome-black = Black has won

# Input.
house-form = "{ $text }" is not a house rule. Write it as NAME=VALUE.
bad-position = That is not a valid position. { $why }
file-missing = There is no file { $path }. Check its name, and the folder that you are in.
file-unreadable = Cannot read { $path }: { $error }. Check that it is a file that you may open.
file-unwritable = Cannot write { $path }: { $error }. Choose another name or folder.
file-too-big = it is larger than { $limit } MB
load-failed = Cannot load { $path }. { $why }
record-newer = It was saved by a newer rulelab (format { $format }). Update rulelab to open it.
record-other-game = It is a game of { $found }, not of { $game }. Open it from that game.
record-move = Move { $number }, "{ $entry }", cannot be played: { $why }

# The checker's sentences.
check-allows = Your script lets { $action }, but { $reason }.
check-misses = Your script does not let { $action }, but { $reason }.
check-next = When your script makes { $action }, { $fault }.
check-unchanged = When your script makes { $action }, `apply` returns the state unchanged. (A function gets a copy of its arguments, so a helper must return what it changes.)
check-outcome = Your script says that { $claimed }, but { $truth }: { $reason }.
status-pass = ok
status-fail = WRONG
status-blocked = blocked
status-waits = waits for `{ $rule }`
toml-damaged = It cannot be read at line { $line }: { $detail }. Mend it in an editor.
record-list = A plain list of moves is played from the start of the current game, so choose its deal first. { $why }
opening-bad-deal = "{ $text }" is not a deal. Use a number from { $first } to { $last }.
opening-bad-players = "{ $text }" is not a number of players. Use one from { $first } to { $last }.
legend-move = ( ) from   [ ] to
word-colour = a colour
word-move-kind = a kind of move
word-stack = the name of a stack
word-stack-kind = a kind of stack
word-suit = a suit

# Themes.
theme-unknown = A theme has no `{ $name }`. `rulelab theme` lists what it has.
theme-bad-colour = `{ $name }` is "{ $value }", which is not a colour. Write one as "#4aa3dc", or by its English name.
theme-bad-picture = { $file } is not a PNG, JPEG or SVG picture that can be read. Save it again as one.
theme-template = Keep this as theme.toml beside your scripts. For a picture, remove the # and name a PNG, JPEG or SVG file.
record-too-long = It has more than { $limit } moves, the most that a game may have. Check that it is the right file.
at-line = Line { $line }: { $why }
word-setting = a setting of this file
no-window = This copy of rulelab was built without the window. Add --help to see its commands.
outcome-draw = the game is drawn
status-touched = but some of its answers are wrong through `{ $rule }`
status-given = it worked in the script that was handed out
