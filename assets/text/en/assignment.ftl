# Help.
help-assignment = Write an assignment, or pack one for an autograder
help-assignment-new = Write an assignment file to edit
help-assignment-file = The assignment's file
help-assignment-bundle = Pack an assignment for Gradescope or Moodle VPL
help-bundle-platform = Where it will run
help-bundle-out = The zip to write
help-bundle-program = The static Linux build to pack, instead of the rulelab-grader beside this program
help-init-assignment = Make the handout of this assignment

# The comments of a new assignment.
assignment-about-title = Students see the title. For Canvas, use the assignment's name there.
assignment-about-lessons = What counts: the rules of these lessons, and any that `rules` adds.
assignment-about-weights = Each rule weighs 1, unless it is named here.
assignment-about-points = What a full score is worth.
assignment-about-start = Students get the script at the start of this lesson, or the "finished" one. Rules that it passes earn nothing.
assignment-about-house = A house rule changes what is right, so that an answer to the usual rules no longer passes.
assignment-about-language = Of the handout and the reports: "en" or "pt-BR".
assignment-about-help = Whether the handout offers the lessons' hints and solutions. The built-in lessons' are public anyway.
assignment-about-seed = A private seed adds positions that students have not seen. Keep this file from them.
assignment-about-instructions = Your own words, which the handout shows first.
assignment-about-course = A folder of your own lessons, in place of the built-in ones.
assignment-about-parts = What a person marks, in points out of those above. The marks go in corrections.csv.
assignment-about-late = Each day begun after the deadline costs a percentage of the mark. Use the platform's clock.
assignment-about-roster = A sheet with the columns student, id, group and lab, for group work and for lab assistants.
assignment-about-compare = Earlier classes' submissions or results, to look for similar scripts in.

# Reading one.
word-lesson-of-game = a lesson of this game
assignment-nothing-counts = No rule earns anything: each weighs 0, or passes already in the script that students start from. Count another rule, start earlier, or add a house rule.
assignment-two-starts = There is a `starter` too. Keep only one of `start` and `starter`.
assignment-exam-build = That script is a lesson's solution, and this copy of rulelab has none. Use the full program.
assignment-weight-uncounted = `{ $rule }` has a weight, but is not among the rules that count. Add it to `rules`, or remove its weight.
assignment-bad-weight = A weight is a number from 0 to { $limit }.
assignment-bad-points = `points` is a number above 0, and at most { $limit }.
assignment-bad-part = Each part is worth more than 0 points, and together they must leave some of the { $points } to the check.
assignment-bad-percent = A percentage is a number from 0 to 100.
assignment-bad-time = `{ $text }` is not a time that can be read in only one way. Write it as 2027-03-15 23:59, on the platform's clock and with no zone.
assignment-exists = { $path } exists. Name another file.
assignment-written = Wrote { $path }. Edit it, then make the handout with `rulelab init handout --assignment { $path }`.

# The handout.
handout-done = The handout is ready in { $path }. Zip it for your students, who run `rulelab` inside it.
handout-folder-in-use = { $path } has other files in it, and none is ever overwritten. Name a new folder for the handout.
assignment-part = { $title }, part { $number } of { $total }
assignment-done = Every rule passes. Well done! Hand in { $path }.
hints-withheld = No hints are offered here.
solutions-withheld = No solutions are offered here.
hint-very-last = That was the last hint.
grade-points = { $earned } of { $points } points
grade-provisional = { $grade } (provisional)
grade-provisional-why = Your grade will come from the same check on more positions, which you have not seen.

# Autograders.
bundle-no-program = There is no static Linux build at { $path }. Put rulelab-grader there, from a release or from packaging/grader.sh, or name it with --program FILE.
bundle-done-gradescope = Wrote { $path }. Upload it as the assignment's autograder, worth { $points } points.
bundle-done-vpl = Wrote { $path }. Add its files under "Execution files", and tick { $files } and assignment.toml under "Files to keep when running". Set its limits to 512 MB of memory and 64 MB a file.
bundle-no-zip = A bundle is a zip. End the name { $path } with .zip.
bundle-other-processor = { $path } is built for another processor, and the platforms run on x86-64. Take rulelab-grader from a release, or build it there with packaging/grader.sh.
bundle-no-penalty = An autograder takes nothing off for lateness. Set the deadline and its penalty on the platform.
bundle-no-parts = The autograder gives at most { $points } points. Add those of the parts by hand, on the platform.
bundle-large = { $name } has { $size } MB, and a third more as VPL sends it. A site that keeps PHP's usual limit of 8 MB will refuse it: ask its administrator to raise post_max_size.
assignment-passes-by-luck = Under these house rules the starting script passes `{ $rule }` by luck, so the published answer would lose nothing. Start from a later lesson, or list the rules that earn nothing in `given`.
bundle-not-static = { $path } is not the static build, so it may not run on the platform, and it may hold the answers. Prefer rulelab-grader.
handout-no-lessons = No lesson teaches the rules of { $game } that count, and a handout needs one. Hand out a script instead: `rulelab grade` needs no lessons.

# Its own terms, as students read them.
brief-house-rule = House rule for `{ $rule }`, whatever the lessons say: { $text }
brief-goal = (House rule: see Book.) { $goal }
brief-part = Marked by a person: { $name }, { $points } of the { $most } points.
brief-late = The deadline is { $deadline }. Each day begun after it costs { $percent }% of the mark, up to { $most }%.
assignment-about-slip-cost = Recommended. A script that up to three small changes mend gets its mended score, less this much of 100 for each.
    Without it, one missing bracket is a zero.
assignment-bad-slip-cost = `slip_cost` is what each small change takes from a score of 100. Write a number from 0 to 100, such as 10.
brief-slip-cost = In grading, a small slip that can be mended automatically costs at most { $cost }% of the check's score. Your own check does not count on that.
assignment-about-strength = The points that the strength of the student's own tests is worth. They come out of `points`.
assignment-bad-strength = `strength` must be more than 0, and less than the assignment's { $points } points.
assignment-strength-house = A built-in game's wrong scripts have the usual rules, so `strength` cannot go with `house` or `vary`. Write the variant as a pack.
brief-strength = Hand in your tests too, `tests/{ $game }.rhai`. Their strength is worth { $points } of the { $most } points, and `rulelab test { $game } --strength` measures it.
brief-strength-sealed = Hand in your tests too, `tests/{ $game }.rhai`. Their strength is worth { $points } of the { $most } points. It is measured when you are graded.
bundle-no-answers = The program in a bundle has no answers, so it cannot judge tests or the built-in exercises. Download the submissions, and use `rulelab grade`.
