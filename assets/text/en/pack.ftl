# Commands.
help-pack = Start a game or a variant of your own, and test it
help-pack-new = Write a small working pack to edit
help-pack-verify = Test a pack's reference, its cases and its lessons
help-pack-folder = The pack's folder
help-pack-from = Make a variant of this game, and not a grid game
help-init-roster = Make a handout for each student: Moodle's worksheet, Canvas's gradebook, or one name a line
pack-written = The pack is in { $path }. Edit its game.toml and reference.rhai, and try it:

    rulelab play { $path }
    rulelab pack verify { $path }
pack-folder-in-use = { $path } has other files in it, and none is ever overwritten. Name a new folder for the pack.
pack-exam-build = This copy of rulelab was built for exams, and has no packs to start from. Use an ordinary copy.
word-template = a game that a pack can start from
serve-pack = A pack cannot be played across the network. Open it with `rulelab play`.

# Reading a pack.
pack-not-found = { $path } is no pack: it is not a folder with a game.toml. `rulelab pack new` makes one.
pack-outside = { $path } leads out of the pack's folder. Put the file itself in the folder.
pack-file-too-big = { $path } is larger than { $limit } KB, the most for a file of a pack. Make it smaller.
pack-damaged = It is damaged. Unpack the handout again, and keep your script.
pack-damaged-cases = The pack's cases are damaged. Unpack the handout again, and keep your script. { $why }
pack-unknown-rule = They speak of a rule that it does not have.
pack-no-starter = This copy of rulelab was built for exams, and lacks the model answer that a variant starts from. Give the pack a starter.rhai.
pack-too-many = There are too many { $what }. The most is { $limit }.
pack-counters = counters
pack-kinds = kinds of piece
pack-terrains = terrains
pack-house-rules = house rules
pack-house-values = values
pack-new-rules = new rules
pack-examples = examples
pack-bad-name = "{ $name }" cannot be a name. Use 1 to { $limit } letters, digits and hyphens, starting with a letter or a digit.
pack-name-twice = "{ $name }" is there twice. Remove or rename one.
pack-bad-text = Write a text of 1 to { $limit } characters in quotes, or one for each language: `text.en` and `text.pt-BR`.
pack-bad-letter = "{ $text }" cannot stand for a piece. Give each kind one letter of its own, from a to z.
pack-no-pieces = `pieces` is empty. Name at least one kind of piece.
pack-terrain-twice = { $square } has a terrain already. A square can have only one.
pack-bad-art = { $file } is not an SVG drawing that can be read. Save it again as one.
pack-no-board = A grid game needs a `[board]`, with `start` and `pieces`.
pack-board-in-variant = A variant has the board of { $game }. Remove `[board]`, or write `base = "grid"`.
pack-no-house-values = A house rule needs at least one value. The default comes first.
pack-no-rules = It lists no rule. Add a `[[rule]]` with an `id` and a `text`.
word-base = a game that a pack can build on
word-picture = a built-in picture
word-board-part = a terrain or a part of the board
word-counter = a counter of this game
word-terrain = a terrain of this game
unknown-none = "{ $word }" is not { $what }. There is none so far.

# Faults, and what `pack verify` says.
pack-reference-unloaded = The pack's reference.rhai stops, which is no fault of a student's script. { $why }
pack-bad-condition = The condition of a `rule` must be true or false. Compare the value with something, as in `state[to] != ()`.
pack-reference-fails = The pack's reference.rhai stops on "{ $position }", which is no fault of a student's script. { $why }
pack-has-unmarked = The pack differs from its base game where no marked rule decides, so no script can be judged. `rulelab pack verify { $path }` shows where.
pack-has-no-case = The pack's rule `{ $rule }` has no case, so no script can be judged. `rulelab pack verify { $path }` says what to add.
pack-no-mark = `{ $rule }` has no case, since reference.rhai never marks it. Write `rule("{ $rule }", condition)` round the condition that decides it.
pack-no-case = `{ $rule }` has no case: its marks decided nothing on any position that was found. Add a position on which it matters to its `examples` in game.toml. If there is one already, check that the mark is round the condition that decides the rule.
pack-idle-rule = `{ $rule }` has no case under these house rules, and does not count there. It has cases under others.
pack-under-house = With { $house }: { $why }
pack-idle-value = With { $house }, the reference gives the same answer on every case, so one script earns full marks under both. Check how reference.rhai spells that value.
pack-unmarked = This difference rests on no marked rule: { $difference }. If you meant it, list a `[[rule]]` for it, and write `rule("its-id", condition)` round the condition that makes it.
pack-unmarked-allows = the reference lets { $action }, and { $base } does not
pack-unmarked-refuses = the reference does not let { $action }, and { $base } does
pack-unmarked-next = when the reference makes { $action } it gets "{ $next }", and { $base } does not
pack-unmarked-outcome = the reference says that { $outcome }, and { $base } that { $usual }
pack-reference-unproven = The reference itself does not pass `{ $rule }`. Check that its answers depend only on the position, and add `examples` for that rule.
pack-starter-unloaded = starter.rhai does not load. { $why }
pack-lesson-fault = Lesson { $lesson }: { $why }
pack-lessons-unloaded = { $why } Mend the lessons, or delete { $path } if you want none.
pack-verify-sealed = This is a handout's copy of a pack. Verify the folder that it was made from.
pack-finding-cases = Finding cases
pack-trying-mutants = Trying mistakes
pack-cases = { $count ->
    [one] 1 case
   *[other] { $count } cases
}
pack-caught = The cases catch { $caught } of { $mutants } mechanical mistakes in the reference.
pack-survivors = No case tells these edits of reference.rhai from it. Most such edits change nothing. If one does, add a position that shows it to `examples`.
pack-survivors-house = Lines that only run under other house rules show here too. Verify those with --house.
pack-line-dropped = (the line is left out)
pack-lines-swapped = (the line changes places with the next)
check-only-new-rules = What the starter does already earns nothing. The score is for: { $rules }.
pack-sound = { $path } is sound.
pack-faulty = { $path } has { $count ->
    [one] a fault
   *[other] { $count } faults
}.
earns-starter = The starter earns { $count ->
    [one] { $score } of 100
   *[other] at most { $score } of 100 in the { $count } variants
}.
earns-public-answer = The public model answer earns { $count ->
    [one] { $score } of 100
   *[other] at most { $score } of 100 in the { $count } variants
}.

# A pack's reasons, as clauses.
pack-allows = the rule `{ $rule }` allows that
pack-does-not-forbid = the rule `{ $rule }` does not forbid that
pack-refuses = the rule `{ $rule }` does not allow that
pack-no-rule-allows = the rules of this game do not allow that
pack-ends = that is what the rule `{ $rule }` says
pack-no-rule-ends = no rule ends it here
pack-next-position = the position should then be "{ $position }"

# Handouts.
pack-cannot-tell = A handout has the answers only for the positions of its check, and this is not one of them. Use your own script here.
pack-other-house-rules = A handout has the answers only for its own house rules. Leave out --house.
pack-lesson-goal = Make your script follow each rule of the checklist. The book has them all.
pack-lesson-page = { "#" } { $title }

    Write these rules in `{ $path }`. [This page](../api/{ $base }.md) lists all that your script can use.
    The game starts like this:

    ```diagram
    { $game }
    { $start }
    ```

    `rulelab check` and the window compare your script with the answers in your handout. The grade also rests on
    positions that are not in it.
brief-varied = Your house rules are { $values }. A classmate's may differ.
assignment-about-vary = House rules that differ between students. It needs the seed, and `init` then needs --roster.
assignment-varied-twice = `{ $name }` is varied twice, or is also set under `house`. Name it only once.
assignment-vary-no-seed = `vary` draws each student's house rules from the seed. Add `seed = ` and a number that only you know.
assignment-too-many-variants = That makes more than { $limit } variants. Vary fewer house rules.
handout-needs-roster = Each student of this assignment has their own house rules. Add --roster with Moodle's worksheet, Canvas's gradebook, or a file with one name a line.
handouts-bad-roster = { $path } must have 1 to { $limit } students. Give Moodle's worksheet, Canvas's gradebook, or a file with one name a line.
handouts-not-a-name = { $path } has "{ $line }", which is more than one name. Write one name a line, or add a first line that names the columns: student;id
handouts-done = { $count ->
    [one] One handout, for "{ $first }", is
   *[other] { $count } handouts, from "{ $first }" to "{ $last }", are
} ready in { $path }. Give each student their own folder. { $list } says whose is which: keep it to yourself.
handouts-register = Whom the handouts were made for. Keep it beside the assignment, where `rulelab grade` looks for it.
grade-no-handout = No handout was made for { $name }, as far as that name or id tells, so their variant is a guess. Check how the roster spells them.
grade-variant-gone = { $name } was handed the variant "{ $variant }", which the assignment no longer has. Put `vary` and the house rules back as they were. If those handouts were never given out, delete { $path }.
flag-fits-another-variant = right for the variant of { $names }, and not for their own
bundle-no-vary = An autograder cannot tell whose variant is whose. Remove `vary`, or grade the class's download with `rulelab grade`.

# The window.
play-pack-reference = Playing by the pack's reference
pack-about-grid = A game from a pack
menu-pack-reference = The pack's reference
pack-about-variant = A variant of { $base }
fault-title-pack = The pack has a problem
fault-last-good-pack = The pack stays as it last worked until you save a fix.
table-pack-reloaded = The pack is reloaded.
table-unjudged = { $state } The handout has no answers for this position, so the dots are only your script's moves.
table-unjudged-move = Your script does not let { $action }. The handout cannot tell whether that is right here.

# The grid.
grid-set-up = Drag any piece to any square. The pieces on the cards give and take pieces of every kind.
grid-bad-fields = A position has the ranks from the top, split by /, then w or b, then each counter. On a command line, put it in quotes.
grid-bad-size = A board has 1 to { $limit } files, and 1 to { $limit } ranks.
grid-bad-ranks = It has { $count } ranks, which is not how many the board has.
grid-bad-rank = Rank { $rank }, "{ $text }", must cover as many squares as the top one.
grid-bad-letter = "{ $text }" is not a piece. Use a letter, as a capital for White, and numbers for empty squares.
grid-bad-counter = A counter is a whole number, and "{ $text }" is not one that fits.
grid-bad-move = "{ $text }" is not a move. Write a2a3, a7a8q, p@d3 or pass.
grid-bad-square = "{ $text }" is not a square. They go from a1 to { $last }.
grid-no-square = File { $file }, rank { $rank } is off the board. Files go from 1 to { $files }, and ranks from 1 to { $ranks }.
grid-invalid-size = The board has { $files } files and { $ranks } ranks.
grid-invalid-letter = "{ $letter }" is not a piece of this game. Its letters are: { $letters }.
grid-invalid-counters = The number of counters after w or b must be { $count }.
grid-moves = the { $kind } move { $from }-{ $to }
grid-moves-nothing = a move go from the empty square { $from } to { $to }
grid-promotes = { $action } and become "{ $kind }"
grid-places = { $side ->
    [white] White
   *[black] Black
} place its { $kind } on { $to }
grid-passes = { $side ->
    [white] White
   *[black] Black
} pass
grid-forced-pass = { $side ->
    [white] White
   *[black] Black
} can only pass.
grid-next-piece = { $square } should then have a { $side ->
    [white] white
   *[black] black
} { $kind }
grid-next-empty = { $square } should then be empty
grid-next-turn = { $side ->
    [white] White
   *[black] Black
} should then be on turn
grid-legend-sides = Capitals are White's.
grid-card-pieces = On the board: { $count }
grid-pass = Pass
