# Buttons.
button-new = New
button-undo = Undo
button-redo = Redo
button-flip = Flip
button-computer = Computer
button-save = Save
button-load = Load
button-keys = Keys (H)
button-back = Back to the game (Esc)
button-again = New game (N)
button-hide = Hide (E)
button-close = Close
button-cancel = Cancel
button-replace = Replace

# The list of keys.
keys-title = Keys
key-name-arrows = Arrows
key-arrows = Move around the board
key-name-enter = Enter, Space
key-enter = Pick up, put down, or press the chosen button
key-name-escape = Esc
key-escape = Let go, close, or go back to the game
key-name-tab = Tab
key-tab = Go to the next button, rule or move
key-name-home = Home, End
key-home = Go to the first or the last move
key-name-pages = PgUp, PgDn
key-pages = Scroll the console
key-new = New game (Undo brings the old one back)
key-undo = Undo (also Ctrl+Z)
key-redo = Redo (also Ctrl+Y)
key-flip = Flip the board
key-computer = Play against the computer, or stop
key-save = Save the game (also Ctrl+S)
key-load = Load a game (also Ctrl+O)
key-failure = Show what is wrong with the next failing rule
key-fault = Hide or show the script's error
key-keys = Show these keys (also F1 and ?)

# The line under the board.
table-refused = { $reason }. Rule `{ $rule }`: { $text }
table-over = The game is over: { $outcome }.
table-reloaded = Your new rules are in force.
table-disallowed = Move { $number } ({ $notation }) is no longer allowed: your script does not let { $action }. The board stays as it is.
table-now-passes = `{ $rule }` passes now. Well done!
table-now-touched = `{ $rule }` passes now, but some of its answers are wrong through `{ $by }`. Mend that next.
table-no-rules = Nothing can move until the script loads.
table-computers-turn = It is the computer's turn.
legend-wrong = your script allows it, but should not
legend-missed = legal, but your script misses it

# A script's error.
fault-title = Your script has a problem
fault-title-line = A problem on line { $line }
fault-last-good = The last script that worked stays in force until you save a fix.
fault-fix = Fix it and save: the board updates by itself.

# The panel.
panel-rules = Rules
panel-checking = checking…
panel-passes = { $passes } of { $rules } pass
panel-unloaded = not checked
panel-hint = Point at a rule to read it.
panel-hint-edit = Point at a rule to read it. Edit the script and save: the board and this list follow at once.
panel-hint-failing = Click a rule marked ✖, or press W, to see the smallest board on which it goes wrong.
panel-console = Console
panel-console-empty = What your script writes with print(...) shows here.

# Saving and loading.
files-save = Save the game
files-load = Load a game
files-stem = game
files-folder = A name in the folder { $path }, or a whole path:
files-none = No game has been saved here yet.
files-no-name = Type a name first.
files-exists = { $path } exists. Replace it, or type another name.
files-saved = Saved as { $path }.
files-loaded = Loaded { $path }.
# Commands that some games have.
button-menu = Menu
button-restart = Restart
button-hint = Hint
button-chance = Choose the dice
button-opening = Deal…
button-autoplay = Safe cards go home
button-operations = Pops and pushes
button-set-up = Set up
button-sound = Sound
button-copy = Copy as text
button-paste = Paste
button-clear = Clear
button-hand-on = Next player
button-play-from-here = Play from here
key-name-clipboard = Ctrl+C, Ctrl+V
key-clipboard = Copy or paste the position as text
key-menu = Choose another game
key-restart = Start this game again
key-hint = Show a hint
key-chance = Choose the dice
key-opening = Choose a deal by its number
key-autoplay = Send safe cards home by themselves, or not
key-operations = Show each move as its pops and pushes
key-set-up = Set up a position
key-sound = Sound: off, effects, effects and music
panel-moves = Moves: { $number }
table-deal = Deal { $number }
table-move-count = { $count ->
    [one] After 1 move
   *[other] After { $count } moves
}
table-copied = Copied: { $position }
set-up-invalid = Not a valid position yet. { $why }
hint-searching = Looking for a way to win…
hint-winning = Let { $action }. This leads to a win.
hint-guess = No sure win was found. The best guess is to let { $action }.
hint-hopeless = This game can no longer be won. Undo some moves, or restart.
hint-none = There is no move to suggest.

# Sound.
sound-off = Sound is off.
sound-effects = Sound effects are on. Press again for music too.
sound-music = Sound effects and music are on.
sound-no-device = This computer has no sound device that works, so the game stays silent.
sound-not-built = This copy of rulelab has no sound. On Linux, build it with `--features sound`.

# The menu.
menu-play = Play
menu-players = Players
menu-how-many = How many
menu-person = Person
menu-source = Play by
menu-built-in = The built-in rules
menu-any-deal = Type a number, or leave it empty for any deal.
menu-house-note = House rules change the checklist; the script still rules the board.
house-value-both = Both ways
house-value-sideways = Only sideways
house-value-none = None
house-value-full = Full
house-value-no = No
house-value-yes = Yes
house-value-bounce = Bounces
house-value-finish = Finishes
house-value-limited = Limited
house-value-unlimited = Unlimited
house-value-any = Any card
house-value-king = Only a king
house-value-alternate = Alternate colours
house-value-suit = One suit
key-type-move = Type a move
table-which = What does it become?
table-repetition = The game is drawn: this position is on the board for the third time.
panel-advice = Where to look
panel-advice-key = T: open
panel-advice-line = Line { $line }
panel-advice-warning = Line { $line }, a warning
panel-advice-more = Q: { $count } more
key-advice = Show all the lines to look at
panel-advice-looking = Looking for the faulty line…
panel-advice-none = Warnings, and the line to look at when a rule fails, show here.
