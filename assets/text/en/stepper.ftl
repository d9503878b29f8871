# In the terminal.
help-trace = Follow your script line by line, on one position
help-trace-position = The position, or `start`
help-trace-move = Follow `apply` with this move, instead of `legal_moves`
help-trace-why = Show only where `legal_moves` adds this move, or passes it over
help-trace-outcome = Follow `outcome` instead
help-run-trace = Show each line as it runs, and what it changes
check-trace = To follow it line by line:

# In both.
stepper-added = Line { $line } adds { $action } to the moves.
stepper-passed-over = { $action } is not among the moves. Your script comes nearest to it on line { $line }.
stepper-whole = all together
stepper-not-needed = (not worked out)
stepper-no-value = (no value)
stepper-prints = prints: { $text }
stepper-returns = returns { $value }
stepper-endless = { $count ->
    [one] Line { $lines } runs again and again, without end. This is how it begins.
   *[other] Lines { $lines } run again and again, without end. This is how it begins.
    }
stepper-cut = The recording is full after { $count } steps, and the script goes on. Try a position with fewer pieces, or a shorter loop.

# In the window.
button-stepper = Step by step (Z)
key-stepper = Watch your script run, step by step
stepper-title = Step by step
stepper-close = Back to the board
stepper-edit = Edit this line
stepper-button-back = ← Back
stepper-button-forward = Forward →
stepper-button-into = Into (I)
stepper-button-over = Over ↓
stepper-button-out = Out (O)
stepper-button-why = Why? (W)
stepper-recording = Recording…
stepper-recorded-again = Your save has been recorded again.
stepper-rejected = Your last save does not load, so this is the one before. { $why }
stepper-nothing-runs = No line can run until this is fixed. { $why }
stepper-stopped = The script stops. { $why }
stepper-no-steps = Nothing has been called yet. Go back to the board, and click an operation.
stepper-how = → runs the yellow line, W asks why it gave its answer, and Q goes to the suspect line. Lines, variables and moves can be clicked.
stepper-more-places = { $count ->
    [one] N shows one more such place.
   *[other] N shows { $count } more such places.
    }
stepper-answer = Answer
stepper-line = What line { $line } does
stepper-no-change = It changes no variable.
stepper-sets = { $name } becomes { $value }
stepper-variables = Variables
stepper-was = was { $value }
stepper-hidden = hidden by a newer `let`
stepper-top-level = top level
stepper-at-the-start = This is the first step.
stepper-at-the-end = This is the last step.
stepper-no-more-calls = No function of yours is called after this step.
stepper-not-run = Line { $line } does not run in this call.
stepper-no-reason = No earlier line of this call decided it. Click a variable to see where its value came from.
stepper-given = rulelab gave that value, and no line has changed it.
stepper-no-suspect = No line is a suspect just now.
stepper-no-jump = There is no jump to take back.
stepper-choose-a-move = Click a move in the answer first, to see `apply` make it.

# Its keys.
stepper-key-name-sideways = ←, →
stepper-key-sideways = One step back or forward
stepper-key-name-upright = ↑, ↓
stepper-key-upright = The same, but over any calls
stepper-key-name-into = I
stepper-key-into = Into the next call
stepper-key-name-out = O
stepper-key-out = Out of this call
stepper-key-name-ends = Home, End
stepper-key-ends = The first step, or the last
stepper-key-name-why = W
stepper-key-why = Why? To where this line's answer came from
stepper-key-name-return = Backspace
stepper-key-return = Take the last jump back
stepper-key-name-next = N
stepper-key-next = The next place that matters
stepper-key-name-suspect = Q
stepper-key-suspect = The line that the check suspects
stepper-key-name-move = M
stepper-key-move = Where the next move of the answer was made
stepper-key-name-calls = 1, 2, 3
stepper-key-calls = Watch legal_moves, apply or outcome
stepper-key-name-pages = PgUp, PgDn
stepper-key-pages = Scroll the script
stepper-key-name-click = Click
stepper-key-click = A line's next run, or a variable's last change
stepper-key-name-editor = T
stepper-key-editor = Open the script in an editor, at this line
stepper-key-name-keys = H
stepper-key-keys = This list
stepper-key-name-close = Esc, Z
stepper-key-close = Back to the board
stepper-stops-here = The script stops on this line.
stepper-changes-picture = It changes the picture: press → and watch.
help-trace-rule = Follow the call that this rule fails on, instead of a position
trace-needs-rule = A script for `{ $game }` has no `legal_moves` to follow. Name a failing rule with --rule ID.
trace-no-counterexample = `{ $rule }` has no failing call to follow. `rulelab check` tells how it stands.
