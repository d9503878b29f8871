# Help.
help-init = Make a workspace for the course
help-init-folder = The folder to make it in
help-own-lessons = A folder of your own lessons, instead of the built-in ones
help-lessons = List the lessons, and which are done
help-verify = Prove that each lesson's start fails it and its solution passes
help-verify-only = Prove this one lesson
help-lessons-game = Only this game's lessons
help-lesson = Go to a lesson, or to the next one
help-lesson-id = A lesson's id, such as jungle-2
help-hint = Show one more hint
help-solution = Show the lesson's solution
help-reset = Set the script to a lesson's start, keeping a copy
help-restore = Bring back the last version that passed, keeping a copy
help-book = Open the book
help-book-out = Only write it, into this folder
help-book-mdbook = Write it as Markdown, for mdBook to build
help-run = Run a few lines of Rhai, and show what they print
help-run-file = The file to run
help-run-game = The game whose API and `state` it gets (in a workspace, that of the current lesson)
help-check-game = A pack's folder, or one of: { $games }. Without it, the current lesson

# The workspace.
word-lesson = a lesson
word-rule = a rule of this game
no-workspace = This folder is not in a workspace. Go to yours, or make one with `rulelab init FOLDER`. To check a script here, name its game: `rulelab check jungle`.
init-done = Your workspace is ready. Go into it with `cd { $path }`, and run `rulelab`. Without a display, run `rulelab check --watch`.
init-done-here = Your workspace is ready. Run `rulelab`. Without a display, run `rulelab check --watch`.
init-other-lessons = { $path } is a workspace that follows other lessons, and none of its files is ever overwritten. Name a new folder, and copy the scripts in `rules` there.
workspace-emptied = { $path } is empty, but `{ $name }` is beside it. Put this line back in it: { $line }. For the ordinary course, write: format = 1
book-folder-in-use = { $path } was not written by rulelab, and would be overwritten. Name a new folder with --out.
reset-done = { $path } is now as it is at the start of { $lesson }.
restore-done = { $path } is now the last version that passed.
restore-none = rulelab has kept no passing version of your { $game } script yet. Earlier saves are in .rulelab/history, and `rulelab reset` starts the lesson again.
copy-kept = What you had is kept in { $path }.
opening-page = If no browser opens, open this file in one: { $path }
opening-script = If no editor opens, open this file in one: { $path }
book-api-name = What you write
book-api-meaning = What it means

# Lessons.
lesson-number = { $game } · Lesson { $number } of { $total }
lesson-files = Edit { $script }. Read { $page }.
lesson-passed = Every rule of this lesson passes. Well done!
lesson-passed-enter = This lesson passes. Well done! Press Enter for the next one.
lesson-passed-command = This lesson passes. Well done! `rulelab lesson` goes to the next one.
lesson-course-done = That was the last lesson. Well done! Now try a house rule, or one of your own.
lesson-last = This is the last lesson. `rulelab lesson ID` goes to any other.
lesson-not-yet = This lesson does not pass yet. To skip it, choose another under Lessons.
lesson-hint-enter = Type h and press Enter for a hint.
lesson-hint-command = `rulelab hint` gives a hint.
lesson-no-page = This lesson has no page.
hint-more = Run it again for another hint.
hint-last = That was the last hint. `rulelab solution` shows the answer.
solution-ask-again = This lesson does not pass yet, and the hints may be enough. Ask once more to see the solution anyway.
solution-legend = Lines marked + are new in this lesson. Scroll with the wheel or the arrow keys.
lessons-note = Resetting also catches you up to the current lesson. It keeps a copy of your script first, and so does restoring.
table-later = Your script does not allow that move. A later lesson adds it.
menu-start = Start the course
menu-continue = Continue the course
button-book = Book
button-editor = Editor
button-lessons = Lessons
button-next-lesson = Next lesson (X)
button-more-hints = Another hint (I)
button-solution = Show the solution
button-reset = Reset to the lesson's start
button-restore = Restore the last version that passed
key-book = Open the lesson's page
key-editor = Open the script in an editor
key-lessons = List the lessons; solution, reset, restore
key-next-lesson = Go to the next lesson, once this one passes

# A folder of lessons.
lessons-none = That folder has no lessons. They are .toml files in a folder for each game, beside its starter.rhai.
lesson-bad-id = The id "{ $id }" must be used once, and have only letters, digits, - and _.
lesson-no-words = It needs an [en] or a [pt-BR] section, with a title, a goal and hints.
lesson-no-starter = A game's first lesson needs a starter.rhai beside it.
lesson-bad-edit = An edit's `from` must be in the script exactly once, but this one is there { $count } times: { $text }
verify-start-passes = Its start passes it already.
verify-solution-fails = Its solution fails { $lesson }. { $why }
verify-starter-scores = The starter scores { $score }, and should score 0.
verify-words = [{ $language }] needs a title, a goal and exactly three hints.
verify-page = It has no page ({ $language }). Put a .md file of the same name beside it.

workspace-readme =
    # Your rulelab workspace

    Your scripts are in `rules/`. Run these here, or in any folder inside this one:

    - `rulelab` opens your current lesson. Edit its script and save: the board follows.
    - `rulelab check --watch` does the same in a terminal.
    - `rulelab book` opens the book, which needs no network.
    - `rulelab lessons`, `hint`, `solution`, `reset` and `restore` help you along.

    You can move this folder, zip it, or keep it in git.
verify-no-case = `{ $rule }` can never pass: its cases also rest on `{ $needed }`. Add that to the `rules` of this lesson or an earlier one.
opening-script-at = Go to line { $line }. If no editor opens, open this file in one: { $path }
lesson-skip-command = If you can program already, `rulelab lesson { $lesson }` skips these first steps.
button-skip = Skip
button-slip = Fresh slip
help-reset-slip = In a debugging lesson, plant a new slip to find
slip-done = { $path } has a new slip in this lesson's function. Find it!
slip-none = { $lesson } has no fresh slips. They are for the debugging lessons, where solutions are offered.
