# Help.
help-grade = Grade a class's submissions
help-grade-what = An assignment's file, or a game to grade on all its rules
help-grade-submissions = A folder, or a zip as the platform gives it
help-grade-out = The folder for grades and reports
help-grade-worksheet = Moodle's grading worksheet, to fill in
help-grade-gradebook = Canvas's exported gradebook, for the assignment's id and points
help-grade-only = Grade one student again, and keep the others' results
help-grade-amended = The results in --out are of this same assignment, which has been changed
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
output-labs = a folder for each lab, to give to its assistant
output-moodle-worksheet-csv = upload this to Moodle first
output-moodle-feedback-zip = feedback files for Moodle
output-canvas-gradebook-csv = import this into Canvas
graded-graded = graded
graded-unfinished = unfinished: a part is still to be marked
graded-not-checked = no score: rulelab or the computer failed
graded-does-not-compile = could not be loaded
graded-timed-out = no score: the clock stopped it twice
graded-refused = no score: a file was refused
graded-no-script = no score: no script found
graded-no-submission = nothing handed in
flag-late = late
flag-corrected = corrected by you
flag-changed-since-correction = the script has changed since it was corrected or marked
flag-mailed = graded on a file from outside the download
flag-broke-given-code = broke code that was handed out
flag-stopped-at-load = stopped by a line outside its functions
flag-group-divided = the group's members handed in different scripts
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
grade-other-terms = The assignment has changed since the results in { $path } were made, and that bears on everyone. Grade the whole class again, without --only.
grade-other-assignment = { $path } has the results and corrections of another assignment ({ $title }). Name another folder with --out. If this is that assignment, changed, add --amended.
grade-other-game = { $path } has the results and corrections of an assignment on another game ({ $title }). Name another folder with --out.
grade-damaged-results = { $path } is damaged. Name a new folder with --out, and copy corrections.csv into it.
roster-no-header = It has no header. Make its first line: student,id,group,lab
roster-no-name = It has no student's name. Write one, or remove the line.
sheet-open-quote = A quote (") is opened here and not closed, so the lines below would be lost. Close it.
grade-house-twice = An assignment has its own house rules. Put yours in its file, and leave out --house.
grade-out-is-in = The results would land on the submissions. Name another folder with --out.
grade-out-in-use = { $path } exists, and is not from an earlier run. Name another folder with --out.
grade-unwritable = Cannot write { $path }: { $error }. Close it if it is open, or name another folder with --out.
corrections-no-header = { $path } has no header. Make its first line: student,id,score,reason
corrections-extra-cells = It has more cells than the header. Put a score or a reason that has a comma in "quotes".
corrections-other-name = The id { $id } is { $name }'s. Mend the name or the id.
corrections-bad-score = `{ $text }` is not a score. Write a number from 0 to 100, or a change such as +5, -10% or +0.5 points.
corrections-twice = Another line settles the same thing for { $name }, in this file or in that of the class or a lab. Keep only one.
corrections-at = { $path }: Line { $line }: { $why }
corrections-split-number = The score is `{ $score }` and the reason is `{ $reason }`, which looks like one number cut at its comma. Put it in "quotes", or write it with a point.
corrections-bad-part = `{ $text }` is not a mark for { $name }. Write a number from 0 to { $points }, or a percentage such as 75%.
corrections-bad-extension = `{ $text }` is not an extension. Write a number of days, or the new deadline as 2027-03-18 23:59.
corrections-bad-alone = `{ $text }` is neither yes nor no. Under `alone`, write yes for one member of a group, or nothing.
corrections-bad-file = { $count ->
        [0] `{ $name }` cannot be graded: this student handed in no file that reads like a script. Save it in a folder of its own, and use --only.
       *[other] `{ $name }` is not the end of exactly one script's path. The scripts are: { $files }.
    }
corrections-no-work = { $name } handed nothing in, so no file can be named. Grade a mailed file with --only.
corrections-group-alone = `alone` is for one member. Name that member, and not the group.
corrections-other-lab = { $name } is not in this lab. Move the line to the corrections.csv of their lab, or of the class.
corrections-part-name = A part cannot be called `{ $name }`, since corrections.csv has such a column already. Rename it in the assignment.
corrections-no-deadline = The assignment has no deadline, so this extension changes nothing.
corrections-whole-group = This is for all of { $group }. For { $name } only, write yes in a column called `alone`.
corrections-unread-column = { $path }: the column `{ $name }` has numbers, but is no part of the assignment, so it is not read.
corrections-no-score-column = { $path } has numbers under `{ $name }`, and no column called `score`. If they are scores, mend that heading. If not, add an empty `score` column.
moodle-no-worksheet = The worksheet has no Identifier and Grade columns. In Moodle, in English or Portuguese, choose "Download grading worksheet".
moodle-scale = This Moodle assignment is graded on a scale. Change its grade type to points, and download the worksheet again.
moodle-ask-worksheet = To upload these grades to Moodle, download its grading worksheet and add --worksheet FILE.
canvas-no-gradebook = The gradebook has no ID and Section columns. In Canvas, choose Grades, then Export.
canvas-by-title = Canvas will look for an assignment called "{ $title }" and make it worth { $points }. If yours differs, change `title` and `points` in the assignment's file.
canvas-no-points = The gradebook has no "Points Possible" row, so the grades are out of { $points }. If the assignment is worth something else in Canvas, export the gradebook again, or change `points`.
canvas-excused = { $name } is excused in Canvas, and stays so.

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
refused-not-text = it is not plain text, but from a word processor or the like

# Pages.
page-status-graded = Each rule of { $game } that counts was checked.
page-status-unfinished = There is no mark for this { $game } script yet: a part of it is still to be marked by a person.
page-status-not-checked = This { $game } script could not be checked, through no fault of its own. It has no score until it is.
page-status-does-not-compile = The script could not be loaded, so no rule of { $game } could be checked. The reason is below.
page-status-timed-out = The clock stopped this { $game } script twice, so the instructor decides its grade.
page-status-refused = No { $game }.rhai could be opened, so nothing was checked.
page-status-no-script = No { $game }.rhai was found, so nothing was checked.
page-status-no-submission = No { $game }.rhai was handed in.
page-all-pass = Every rule passes.
page-late = Handed in late. The score does not take that into account.
page-file = The script checked is { $path }.
page-passed-over = Passed over: { $paths }.
page-found = Found instead: { $paths }.
page-rule = Rule
page-verdict = Verdict
page-points = Points
page-waits = waits for
page-touched = ok, touched by
page-about-blocked = A rule that "waits for" another cannot be judged until that one is mended, and earns nothing until then.
page-about-touched = A rule that is "touched by" another passes, though that one's mistake spoilt some of its answers. It earns no more than the lightest rule that could be behind those.
page-broke-given = A rule that worked in the script that was handed out no longer does.
page-rules = Rule by rule
page-sum = How the mark adds up
page-total = The mark, out of { $points }
page-no-mark-yet = none yet
page-mark-of-each = each member's own
page-members = Handed in by { $group }: { $names }.
page-mailed = It came apart from the class's download.
page-team = Group
page-labs = Labs:
page-rates-blocked = A blocked rule could not be judged, through another's mistake.
page-from-other-class = { $name }, of { $path }
page-warnings = { $count ->
        [one] 1 thing to know before you upload
       *[other] { $count } things to know before you upload
    }
page-claimed = What the script makes of it.
page-reproduce = To see it on the board, run this in your workspace:
page-reproduce-pack = To see it on the board, run this in your handout's folder:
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
page-mistakes = Mistakes, rule by rule
page-group = { $count ->
        [one] 1 student
       *[other] { $count } students
    }
page-no-mistakes = Nobody fails a rule.
page-similar = Similar scripts
page-lead = This is a lead, not proof, and it changes no grade. Students who follow the same lessons write alike.
page-like = Is like
page-shared = Shared
page-beyond = Beyond the model answer
page-compare = Side by side
page-no-pairs = No two scripts share most of their code.
page-model-answer = The model answer
page-pair = { $percent }% shared
page-pair-about = What is marked is the same in both, apart from names, brackets and comments. Code that was handed out is not counted.
grade-again = Graded again:
grade-handout-copy = This is a handout's copy of the assignment, without the private seed. Grade with your own file.
grade-bad-maximum = Line { $line } of the platform's sheet has no number for the most points possible. Download the sheet again.
grade-only-among = In { $path }: { $why }

# What the instructor should know.
grade-mailed-stands = { $name } stays graded on the mailed file, though the download has another script. To grade that one, run this again with --only.
grade-replaces = { $name } has { $before } on the platform, and { $file } makes that { $after }.
grade-old-times = There are new scripts, but the times are still those of the earlier worksheet. Download it again, and add --worksheet FILE.
roster-lacks = { $name } is not on the roster, or not told apart from a namesake there, and so gets no group or lab from it.
grade-no-times = { $count ->
        [one] 1 script has no trustworthy time, so nothing is taken from it for lateness. Moodle's worksheet, Blackboard and Brightspace give times; otherwise write the penalty in corrections.csv.
       *[other] { $count } scripts have no trustworthy time, so nothing is taken from them for lateness. Moodle's worksheet, Blackboard and Brightspace give times; otherwise write the penalty in corrections.csv.
    }
grade-unfinished = { $count ->
        [one] 1 student has no mark yet, and is in no upload. Fill in { $parts } in { $path }, and run this again.
       *[other] { $count } students have no mark yet, and are in no upload. Fill in { $parts } in { $path }, a column for each, and run this again.
    }
grade-kept = { $count ->
        [one] { $first } was not as rulelab left it, so it is kept in { $path }. Marks typed there are not read: write them in corrections.csv.
       *[other] { $first } and other files, { $count } in all, may have been changed by hand, so they are kept in { $path }. Marks typed there are not read: write them in corrections.csv.
    }

# The sum on a student's page.
sum-checked = The check: { $score }% of { $points }
sum-part = { $name }, out of { $points }
sum-part-blank = { $name }, out of { $points }: not marked yet
sum-part-private = { $name }, out of { $points }: marked for each member
sum-extension = The deadline was extended to { $due }
sum-no-time = There is no trustworthy time of handing in, so nothing is taken for lateness
sum-in-time = In time: handed in { $time }, due { $due }
sum-late = { $count ->
        [one] 1 day late, less { $percent }%: handed in { $time }, due { $due }
       *[other] { $count } days late, less { $percent }%: handed in { $time }, due { $due }
    }
sum-set = The instructor set the mark to { $points }
sum-added = Added by the instructor
sum-taken = Taken away by the instructor
sum-added-percent = { $percent }% added by the instructor
sum-taken-percent = { $percent }% taken away by the instructor
sum-comment = The instructor's comment
sum-bounded = A mark stays between 0 and { $points }

# What a regrade has changed.
change-none = No mark has changed.
change-heading = { $count ->
        [one] 1 mark has changed:
       *[other] { $count } marks have changed:
    }
change-line = { $name }: { $before } -> { $after } ({ $why })
change-no-mark = no mark
change-new = new in the class
change-gone = their script is not among these submissions
change-script = another script, { $file }
change-terms = the assignment has changed
change-checker = checked by { $after }, and before by { $before }
change-finished = only one of the two checks could be finished
change-late = { $count ->
        [0] no longer late
        [one] 1 day late
       *[other] { $count } days late
    }
change-corrections = corrections.csv has changed
change-marked = its parts have been marked
change-corrected = corrected: { $reason }
page-breakage = Each given rule that is broken takes its share of the score: here { $percent }% of it.
page-variant = House rules: { $values }

# Repairs.
flag-mended = marked as mended
sum-mended = { $count ->
    [one] With 1 small change
   *[other] With { $count } small changes
} the script scores { $score }%. A change costs { $cost }%, which leaves { $net }%
page-about-mended = A slip costs only a slip, so your mark is that of the mended script, less the cost of the changes. The rest of this page is about the script as you handed it in.
page-suspects = Where to look
page-line-warnings = Warnings, which cost nothing
page-repairs = Repairs
page-repairs-about = Students are told the line, and never the change. To overrule a repair, set the mark in corrections.csv.
page-repair = { $checked } as handed in, and { $mended } after { $count ->
    [one] 1 change
   *[other] { $count } changes
}. It counts as { $score }.
sum-strength = Your tests' strength is { $percent }%, of { $points } points.
strength-no-tests = No tests were found.
strength-unloaded = They do not load. { $why }
strength-invalid = The right rules fail these, so they earn nothing: { $names }.
strength-weak = Wrong scripts exposed, where not all are: { $rules }.
flag-no-tests = no tests were found
