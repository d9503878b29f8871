# Help.
help-grade = Grade a class's submissions
help-grade-what = An assignment's file, or a game to grade on all its rules
help-grade-submissions = A folder, or a zip as Moodle or Canvas gives it
help-grade-out = The folder for grades and reports
help-grade-worksheet = Moodle's grading worksheet, to fill in
help-grade-gradebook = Canvas's exported gradebook, for the assignment's id and points
help-grade-only = Grade one student again, and keep the others' results
help-grade-jobs = How many scripts to check at once (one a core, by default)

# The run.
grade-progress = Checking
grade-done = { $count ->
        [one] 1 student:
       *[other] { $count } students:
    }
grade-look = Look at these before you upload:
grade-more = ... and { $count } more.
grade-unlisted = { $name } is left out of { $file }: the platform's number is missing, repeated or not on its list. Enter that grade by hand.
output-grades-csv = every grade
output-notas-csv = the same, for a Brazilian Excel
output-index-html = the class, and each student's report
output-moodle-worksheet-csv = upload this to Moodle first
output-moodle-feedback-zip = feedback files for Moodle
output-canvas-gradebook-csv = import this into Canvas
graded-graded = graded
graded-does-not-compile = does not compile
graded-timed-out = no score: the clock stopped it twice
graded-refused = no score: a file was refused
graded-no-script = no score: no script found
graded-no-submission = nothing handed in
flag-late = late
flag-corrected = corrected by you
flag-chose-among-files = chosen among several scripts
flag-odd-file-name = not named as a script
flag-refused-a-file = another file was refused
flag-unchanged = empty, or still the starter
flag-hit-a-limit = stopped by a limit
flag-namesake = another student has this name

# What can be wrong with the call.
grade-nobody = There are no submissions in { $path }. Name the folder or zip that holds them.
grade-no-zip = Cannot use { $path }: { $why }. Name a folder, or a zip as it was downloaded.
grade-one-workspace = { $path } is one student's workspace. Name the folder above it, or run `rulelab check` inside it.
grade-no-student = No student has the name or id `{ $name }`.
grade-several-students = Several students go by `{ $name }`: { $students }. Use the id, or give the file the name that the platform would.
grade-no-earlier = { $path } has no earlier results. Grade the whole class first, without --only.
grade-other-terms = The results in { $path } come from another assignment or another version of rulelab. Grade the whole class again, without --only.
grade-house-twice = An assignment has its own house rules. Put yours in its file, and leave out --house.
grade-out-is-in = The results would land on the submissions. Name another folder with --out.
grade-out-in-use = { $path } exists, and is not from an earlier run. Name another folder with --out.
grade-unwritable = Cannot write { $path }: { $error }. Close it if it is open, or name another folder with --out.
corrections-no-header = { $path } has no header. Make its first line: student,id,score,reason
corrections-extra-cells = It has more cells than the header. Put a score or a reason that has a comma in "quotes".
corrections-other-name = The id { $id } is { $name }'s. Mend the name or the id.
corrections-bad-score = `{ $text }` is not a score. Write a number from 0 to 100.
corrections-twice = { $name } has a correction above. Keep only one.
moodle-no-worksheet = The worksheet has no Identifier and Grade columns. In Moodle, in English or Portuguese, choose "Download grading worksheet".
moodle-scale = This Moodle assignment is graded on a scale. Change its grade type to points, and download the worksheet again.
moodle-ask-worksheet = To upload these grades to Moodle, download its grading worksheet and add --worksheet FILE.
canvas-no-gradebook = The gradebook has no ID and Section columns. In Canvas, choose Grades, then Export.
canvas-by-title = Canvas will look for an assignment called "{ $title }" and make it worth { $points }. If yours differs, change `title` and `points` in the assignment's file.

# Files that are not opened.
refused-file = { $path } was not opened: { $why }.
refused-link = it is a link, or not an ordinary file
refused-climbs = its name leads out of its folder
refused-password = it has a password
refused-archive = only zip archives are read
refused-damaged = it is damaged, or not what its name says ({ $detail })
refused-repeats = two files in it have the same name
refused-large = one student's zips may hold { $limit } MB
refused-many = one student's zips may hold { $limit } files
refused-deep = zips within zips may go { $limit } deep
refused-script-size = a script may be { $limit } KB long

# Pages.
page-status-graded = Each rule of { $game } that counts was checked.
page-status-does-not-compile = The script does not compile, so no rule of { $game } could be checked.
page-status-timed-out = The clock stopped this { $game } script twice, so the instructor decides its grade.
page-status-refused = No { $game }.rhai could be opened, so nothing was checked.
page-status-no-script = No { $game }.rhai was found, so nothing was checked.
page-status-no-submission = No { $game }.rhai was handed in.
page-all-pass = Every rule passes.
page-corrected = The instructor set this grade. { $reason }
page-late = Handed in late. The score does not take that into account.
page-file = The script checked is { $path }.
page-passed-over = Passed over: { $paths }.
page-found = Found instead: { $paths }.
page-rule = Rule
page-verdict = Verdict
page-points = Points
page-waits = waits for
page-claimed = What the script makes of it
page-reproduce = To see it on the board, run this in your workspace:
page-source = The whole script
page-hash = Script { $hash }
page-versions = Assignment { $assignment }, checked by { $checker }
page-summary = { $count ->
        [one] 1 student
       *[other] { $count } students
    }, { $scored } with a score.
page-median = The median is { $score } of 100.
page-spread = Spread of scores
page-score = Score
page-student = Student
page-students = Students
page-remarks = Remarks
page-rates = Pass rate by rule
page-rates-of = Of the scripts that ran: { $count }.
page-right = Pass
page-wrong = Wrong
page-blocked = Blocked
page-mistakes = Shared mistakes
page-group = { $count } students
page-no-mistakes = No two students made the same mistake.
page-similar = Similar scripts
page-lead = This is a lead, not proof, and it changes no grade. Students who follow the same lessons write alike.
page-like = Is like
page-shared = Shared
page-beyond = Beyond the model answer
page-compare = Side by side
page-no-pairs = No two scripts share most of their code.
page-model-answer = The model answer
page-pair = { $percent }% shared
page-pair-about = Marked lines match, apart from names and comments. The starter's code is left out.
grade-again = Graded again:
grade-gone = { $name } was last graded on a file that is not among these submissions. Grade that file again with --only, or write a correction.
grade-handout-copy = This is a handout's copy of the assignment, without the private seed. Grade with your own file.
grade-bad-maximum = Line { $line } of the platform's sheet has no number for the most points possible. Download the sheet again.
grade-only-among = In { $path }: { $why }
