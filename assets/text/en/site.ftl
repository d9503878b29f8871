help-site = Write the course as a website that runs in a browser
help-site-out = The folder to write it in
help-site-assignment = Write this assignment's handout, and not the whole course
site-written = The site is in { $path }. Put that folder on any web server, and give students its address. To try it here, run `rulelab lab --out work`.
site-not-built = This rulelab was built without its web application. In the project's folder, run `packaging/site.sh`, and then build rulelab again. Released programs have it.
site-stale = This rulelab's web application was built from other sources, so its verdicts might differ. Run `packaging/site.sh`, and then build rulelab again.
site-no-vary = A site is the same for everyone, so it cannot have `vary`. Use `rulelab lab`, or `rulelab init --roster`.

# The book's pages.
book-language = English
book-contents = Contents
book-search = Search the book
book-nothing-found = No page has all of those words.
book-see-also = For this game:
book-the-api = all that a script can use
book-the-rules = the rules

# A page with an editor.
site-games = Whole games and bots
site-game-page = { "#" } { $title }

    Here your script is checked on all of [the game's rules](../rules/{ $base }.md). It is the same script as in the lessons.
site-bot-page = { "#" } { $title }

    Write [a bot](../bots.md), and play against it. The checklist measures it against the built-in ones, which takes a while.
site-needs-script = To write and check scripts here, allow JavaScript for this site.
site-to-the-editor = Go to the editor
site-your-script = Your script
site-loading = The editor is on its way. You can read meanwhile.
site-how = There is nothing to save: your script is kept and checked as you type. Where a lesson names a key, use its button, or press Esc to leave the editor first.
site-board = The board
site-board-keys = The board. The arrows move over it, and Enter picks up and puts down. It is given as text below.
site-board-as-text = The board and its moves as text
site-type-move = A move, or a position:
site-choose-a-rule = Choose a rule to read it. One marked ✖ shows the smallest board on which it goes wrong.
site-solution-legend = Lines marked + are new in this lesson.
site-keeping = Hand in, or take your work elsewhere
site-keeping-about = Your work is kept in this browser. Clearing the browser's data erases it, and on a shared computer others can see it. The zip opens in the desktop program, and in another browser.
site-download = Download this script
site-export = Download everything as a zip
site-import = Open a zip or a script…
site-imported = Files taken in: { $count }. A copy is kept of each that was replaced.
site-import-no-script = { $path } is not a script: it must be plain text, of at most { $limit } KB. Nothing was changed.
site-import-damaged = That zip cannot be read. Nothing was changed.
site-import-no-workspace = That zip has no rulelab.toml. Zip the whole folder that `rulelab init` made.
site-import-too-big = That zip's scripts take more than { $limit } MB. Remove old files from its backups folder.

# What the page's script says.
site-word-blocked = This browser does not let the site store anything, so your work will be lost when you leave this page. Download it before you do.
site-word-full = This browser's storage is full, so your last change is not kept. Download your work before you leave this page.
site-word-other-tab = This script was changed in another tab, and now has that text. Ctrl+Z brings yours back.
site-word-other-tab-copy = This script was also changed elsewhere. That version is kept among the copies, under the editor.
site-word-failed = The editor could not start. Check the connection and reload the page, or try a newer browser.
site-word-as-file = Scripts cannot run on a page that is opened as a file. Put the site on a web server, or use `rulelab lab`.
site-word-restarted = The board stopped, and has been started again. Your script is as it was.
site-word-editor = Your script. Esc leaves the editor.
site-word-example = The example, to edit
site-word-run = Run
site-word-edit = Edit
site-word-prints-nothing = It ran, and printed nothing.
site-word-completions = Completions
site-word-diagnostics = Problems
site-word-done = done
site-word-too-big = That file is too large to be a workspace.
