# Kinds of value.
type-nothing = nothing, `()`
type-number = a number
type-bool = true or false
type-char = a character
type-text = text
type-array = an array
type-map = a map
type-other = a `{ $name }`

# The file.
script-empty = The script is empty. Write its functions, and remember to save.
script-binary = This file is not plain text. Write the script in a code editor, not a word processor, and save it as UTF-8.
script-too-big = This file is larger than { $limit } KB, the most that a script may be. Check that it is the right file.
script-missing-function = The script has no function `{ $wanted }`. Add `fn { $wanted } {"{"} ... {"}"}`.
script-misnamed-function = The script has no function `{ $wanted }`. If `{ $found }` is meant to be it, correct its name.
script-parameters = `{ $name }` must take { $count ->
    [0] no parameters
    [one] 1 parameter
   *[other] { $count } parameters
}. Write `fn { $wanted }`.

# Syntax.
script-forbidden = Scripts cannot use `{ $word }`. Write all of your code in this one file, as functions.
syntax-reserved = Rhai keeps the word `{ $word }` for itself. Choose another name.
syntax-nested-function = A function cannot start here. Close the one above with `{"}"}` first.
syntax-missing = A `{ $token }` is missing here, or just before.
syntax-semicolon = A `;` is missing at the end of this statement.
syntax-brace = The `{"{"}` on this line is never closed. Add a `{"}"}` where its block ends.
syntax-block = A `{"{"}` is missing here. Every block needs braces, even with only one statement: `if a > b {"{"} ... {"}"}`.
syntax-extra = This `{ $token }` has no `{ $opener }` to close. Remove it, or add the `{ $opener }` that is missing before it.
syntax-condition = This must be true or false. Write each comparison in full, with `==`: `x == 1 || x == 2`.
syntax-assignment = The left side of this `=` cannot be given a value. To compare, write `==`. To make a variable, write `let name = ...;`.
syntax-open-string = This text is never closed. Add a `"` at its end.
syntax-unexpected = `{ $text }` cannot stand here. Look for something missing or extra just before it.
syntax-twice = The function `{ $name }` is written twice. Remove or rename one.
syntax-too-deep = This is nested too deeply. Split it into smaller steps or functions.

# Limits.
script-endless = The script never finished: it took too many steps, and the last of them around this line. If this is a loop, does something in it change each time round? If it is a call, is it made too often?
script-recursion = Functions called each other more than { $limit } levels deep. A function that calls itself needs a case in which it stops.
script-memory = The script used too much memory. Look for an array, a text or a map that grows without end.
script-printing = The script printed more than { $limit } lines in one call. Look for a `print` in a loop that does not end.
script-clock = The script was still running when its time was up. Look for a loop that does not end.
script-exhausted = The script does so much work that the check could not finish. Look for loops that repeat far more than they need to.
script-too-deep-here = Functions called each other more deeply than this browser allows. A function that calls itself needs a case in which it stops. If yours has one, try the desktop program, which allows more, or look for an array or a map that is put inside itself again and again.
script-died = The script had to be stopped. Look for an array or a map that is put inside itself again and again.
script-too-many-moves = `legal_moves` returned more than { $limit } different moves. No position has that many.
script-sleep = Scripts cannot `sleep`. The rules only answer questions; the window does the waiting. Remove this call.
script-more-lines = … and { $count ->
    [one] 1 more line
   *[other] { $count } more lines
}

# What the functions return.
script-return-moves = `legal_moves` must return an array of moves, but it returned { $found }. End it with the array's name on a line of its own.
script-return-move = The array from `legal_moves` must hold only moves, but it holds { $found }. To join two arrays, use `+=` and not `push`.
script-return-state = `apply` must return the next state, but it returned { $found }. End it with `state` on a line of its own.
script-return-outcome = `outcome` must return `()` while the game goes on, or text such as "{ $example }", but it returned { $found }.
script-bad-outcome = `outcome` must return `()` while the game goes on, and otherwise how it ended. { $why }
script-bad-text = The script returned the text "{ $text }", which cannot be read. { $why }

# While it runs.
script-compare = This compares { $one } with { $other }, which can never match. Compare two things of the same kind.
script-no-variable = There is no variable `{ $name }` here. A new one needs `let`, as in `let { $name } = ...;`, and text needs quotes.
script-hidden-variable = Functions cannot see `{ $name }`, which is made with `let` outside them. Make it a `const`, or pass it as an argument.
script-constant = `{ $name }` is a constant, so it cannot change. Copy it into a variable with `let`.
script-no-function = There is no function `{ $name }`.
script-arguments = `{ $wanted }` is called here with { $count ->
    [one] 1 argument
   *[other] { $count } arguments
}. Give it one for each parameter, all inside the parentheses.
script-argument-types = `{ $wanted }` cannot be used with these values: { $given }.
script-operator = `{ $operator }` cannot be used with these values: { $given }.
script-is-property = `{ $name }` is a property, not a function. Write `.{ $name }` without parentheses.
script-is-function = `{ $name }` is a function, so it needs parentheses: `{ $wanted }`.
script-no-property = There is no `.{ $name }` on { $owner }.
script-property-list = There is no `.{ $name }` on { $owner }. It has these: { $names }.
script-property-of-another = There is no `.{ $name }` on { $owner }, but there is on { $other }. Check what stands before the dot.
script-property-of-nothing = This asks for `.{ $name }` of nothing, `()`, such as the contents of an empty place. Test with `!= ()` first.
script-read-only = The `.{ $name }` of { $owner } can be read but not changed.
script-set-type = `.{ $name }` cannot hold that kind of value. Write `{ $wanted }`.
script-no-key = This map has no key `{ $name }`. Check its spelling, or test with `"{ $name }" in map` first.
script-no-index = `[...]` cannot be used like this on { $owner }.
script-index-type = `[...]` is given the wrong kind of value here. It is used as `{ $wanted }`.
script-wrong-type = This should be { $wanted }, but it is { $found }.
script-condition = This should be true or false, but it is { $found }. Write a comparison, such as `count > 0` or `item != ()`.
script-forgotten-result = { $message } The `()` may come from a function of yours that does not end with its result, from a call such as `sort`, which gives nothing, or from a key that a map lacks.
script-bounds = There is no item { $index } among { $count ->
    [one] 1 item
   *[other] { $count } items
}. The first is number 0.
script-for = `for` needs an array or a range after `in`, such as `0..4`. For a map, write `map.keys()`.
script-zero = This divides by zero.
script-overflow = This number has grown too big. Look for a loop that does not end.
script-other = The script cannot do what this line asks. Split the line into smaller steps, and `print` each value.
script-race = A closure here uses the very variable that the chain of calls starts from, which Rhai cannot do. Keep the first part in a variable with `let`, then call the closure on that.

# Habits from other languages.
habit-instead = Rhai has no `{ $found }`. Write `{ $wanted }` instead.
habit-curly-quotes = This is a curly quote, as slides and word processors make. Delete it and type a straight `"`.
habit-odd-space = There is an invisible character here, often pasted from a slide or a web page. Delete it and type an ordinary space.
habit-dash = This is a long dash, as slides and word processors make. Delete it and type `-`.
habit-single-quotes = Single quotes hold just one character. Put text in double quotes: `"like this"`.
habit-comment = In Rhai a comment starts with `//`, not with `#`.
habit-capital = Rhai's own words have no capitals. Write `if`, `else`, `for`, `while`, `return`, `let` and `fn` in lower case.
habit-nothing = In Rhai, "no value" is written `()`, as in `if item == ()`.
habit-arrow = `=>` belongs only in a `switch`. For "greater or equal" write `>=`, and for a closure write `|x| ...`.
habit-new = Rhai has no `new`. Write `[]` for an empty array, or call a function that makes the value, such as `new_move(...)`.
habit-format = Rhai has no `f"..."`. Join the parts with `+`, as in `"total: " + total`.
habit-print = To show a value, write `print(value);`. Join several with `+`, as in `print("total: " + total);`.
habit-counting-for = Rhai has no `for (...; ...; ...)`. To count from 0 to 3, write `for i in 0..4 {"{"} ... {"}"}`.
habit-for-each = Write this loop with `in`, and with no parentheses or type: `for item in items {"{"} ... {"}"}`.
habit-comprehension = A `for` cannot stand inside `[...]`. Start with `let items = [];`, and call `items.push(...)` in a loop.
habit-equals = One `=` gives a variable a value. To compare, write `==`.
habit-choice = To choose between two values, write `if condition {"{"} a {"}"} else {"{"} b {"}"}`.
habit-switch = Each branch of a `switch` is written `value => result,` with no `case` or `break`. The one for all other values is `_ => result`.
habit-function = A function starts with just `fn`, and has no types: `fn name(a, b) {"{"} ... {"}"}`.
habit-parameter = Parameters have no types. Write only their names, with commas between: `fn name(a, b)`.
habit-variable = Variables are made without a type. Write `let name = value;`.
habit-colon = A block does not start with `:`. Put `{"{"}` in its place, and `{"}"}` where the block ends.
habit-map = A map starts with `#{"{"}`, as in `#{"{"} red: 1, blue: 2 {"}"}`.
habit-tuple = Parentheses alone cannot hold several values. Write an array, `[a, b]`, or put a function's name before them.
habit-push = To add one item at the end, write `.push(item)`, not `.{ $name }(item)`.
habit-count = For the length of { $owner }, write `.{ $wanted }()`.
habit-len = `len` cannot count { $owner }. Give it an array or text, as in `len(items)`.
script-no-dot = Your own functions are called without a dot. Put every argument inside the parentheses: `{ $wanted }`.
script-no-dot-array = `.{ $name }(...)` is for arrays, and what stands before this dot is not one. Use it on an array, such as `stack.items`. Your own `{ $wanted }` is called without a dot.

# Failures of ours.
host-lost-worker = The process that runs scripts was stopped from outside, or the computer is short of memory. Close some programs and try again.
host-panicked = rulelab itself failed ({ $detail }). Please report this, with the script.
host-no-verdict = The check could not be finished, through no fault of the script, so there is no score. { $why }

# Rarer errors.
type-closure = a closure
type-range = a range
type-unnamed = a value that only `for` can go through
syntax-escape = In text, `\` starts a special character, such as `\t`. For the sign itself, write `\\`.
syntax-number = `{ $text }` is not a number that Rhai can hold, and a name cannot start with a digit.
syntax-wrong-kind = This kind of value cannot stand here. `[...]` takes a number after an array or text, and text after a map.
syntax-case = Before `=>` a `switch` takes only a number or text that is written out, and no name, even a constant's. Write the value itself, or use `if` and `==`.
syntax-case-order = In a `switch`, single numbers come first, then ranges, and last `_`, which has no `if`.
syntax-value = A value is missing here. Write one, or remove the sign before it.
syntax-name = A name is missing here. A name starts with a letter.
syntax-name-twice = `{ $name }` is written twice here. Remove or rename one.
syntax-parameters = A function needs parentheses, even with no parameters: `fn { $name }() {"{"} ... {"}"}`.
syntax-outside-loop = `{ $word }` works only inside a loop. To leave a function, write `return`.
script-many-calls = The script took too many steps, in calls from this line. A function that calls itself twice doubles its work at each level: try a smaller number, or keep the results in an array.
script-threw = The script threw { $found }, and nothing caught it. To give a result, write `return`.
script-key-type = A map's key must be text, but this is { $found }. Write `map[key.to_string()]`.
script-changes-constant = `{ $name }` would change a constant. Copy it into a variable with `let` first.
script-this = There is no `this` here. Give the function a parameter for the value.
script-module = There is no `{ $name }::` in a script. Write the name alone.
script-bad-name = This text cannot be read as what the call needs. Print it, and see what it holds.
script-not-a-number = The text "{ $text }" is not a number. Take out all but its digits first.
script-zero-step = A range cannot go in steps of 0. Give it another step, such as 1 or -1.
script-arithmetic = This cannot be worked out with these numbers. Look for a power or a shift that is negative or too big.
script-call-closure = `{ $name }` is a variable. If it holds a closure, call it with `{ $name }.call(...)`.
script-closure-arguments = This closure is given more or fewer values than it has parameters. Write one name between its `|...|` for each.
script-sort-kind = `sort()` orders only numbers and texts, and here each item is { $found }. Say which number to go by, as `sort(|a, b| a.rank - b.rank)` does for squares and cards.
script-sort-mixed = `sort()` cannot order items of different kinds. Print the array, and see which is the odd one.
script-sort-failed = The comparison that `sort` was given fails or gives no order, so the array is not sorted. It must give a number, as `|a, b| a - b` does. Try it on two items by itself.
script-remark = (warning) { $why }
habit-outside = There is no function `{ $name }`: scripts have no clock, chance or keyboard, so that they always give the same answer. Remove the call, or write a value in its place.
type-decimal = a number with a decimal point
script-open-comment = The comment that starts with `/*` here is never closed. Add `*/` where it ends.
