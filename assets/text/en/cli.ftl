# Help.
help-about = Learn to program by writing the rules of board games.
help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-help = Show this help
help-version = Show the version
help-lang = The language, instead of the system's
help-play = Open the window on one game
help-check = Compare a script with the reference, rule by rule
help-moves = Show the outcome, the moves and where each leads
help-perft = Count the sequences of moves of some length
help-game = A pack's folder, or one of: { $games }
help-house = A house rule; may be repeated
help-script = The script, instead of rules/GAME.rhai
help-script-instead = Ask this script instead of the reference
help-reference = Play by the built-in rules
help-position = The position, instead of the start
help-positions = The position, or - to read one a line from standard input
help-show = Point out this move on the board
help-load = Go on with a saved game
help-seed = Make chance and the computer's choices repeat
help-depth = The number of moves, from 0 to { $limit }
help-watch = Check again at each save
help-json = Print JSON, for other programs

# A wrong call.
usage-unknown = `{ $argument }` is not something that rulelab takes here.
usage-missing = This command needs { $argument }.
usage-conflict = `{ $argument }` cannot be used with `{ $other }`.
usage-value = `{ $argument }` cannot be "{ $value }".
usage-see-help = { $problem } Add --help to see how it is used.

# Commands.
no-display = Cannot open a window: there is no display, or no graphics driver with OpenGL, as in many remote desktops. Use `rulelab { $command } --watch` in this terminal instead.
press-enter = Press Enter to close this.
no-worker = Cannot start the process that runs scripts: { $error }. Close some programs and try again.
play-built-in = Playing by the built-in rules
play-script = Playing with { $path }. Each save of it takes effect at once.
moves-count = { $count ->
    [one] 1 move:
   *[other] { $count } moves:
}
check-no-script = There is no { $path } here. Go to the folder that has it, or name your script with --script FILE.
check-heading = Checking { $path } against the rules of { $game }
check-unloaded = No rule can be checked until this is fixed. Score: 0.
check-look = Start looking here:
check-printed = On this position your script prints:
check-open = To see it on the board:
check-score = { $passes } of { $rules } rules pass. Score: { $score }.
check-watching = Waiting for you to save { $path }. Ctrl+C stops.
help-deal = FreeCell's numbered deal
help-players = How many play Ludo, from 2 to 4
help-theme = Print a theme file, to change and keep as rules/theme.toml
usage-not-for-game = `--{ $flag }` means nothing in { $game }. Leave it out.
check-claimed = Your script makes this of it:
help-nations = In War of Nations: the two nations, as in ice,stone
game-name-taken = There is already a game called `{ $game }`. Give this one another name.
help-no-suspects = Give the verdict alone, with no search for the faulty line
help-group-course = Taking the course
help-group-scripts = Playing, and trying your scripts
help-group-instructors = For instructors
help-group-tools = For editors and other programs
