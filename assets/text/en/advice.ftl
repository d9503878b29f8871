# Warnings. Each says what to write instead.
word-warning = warning
warn-lost-parameter = `{ $name }` is a copy of what the caller gave, so this change is lost. End the function with `{ $name }`, and have the caller keep the result: `x = f(x);`.
warn-lost-loop = `{ $name }` is the loop's copy of an item, so this change is lost. Change the item where it is kept, as in `items[i] = ...;`.
warn-lost-copy = `{ $name }` is a copy, and nothing uses it after this change. Change the original, or put the copy back: `original = { $name };`.
warn-lost-property = `.{ $name }` gives a copy, so this change is lost. Keep the value in a variable, change that, and put it back where it belongs.
warn-hidden = This `let` makes a second `{ $name }`, which ends with its block, and the first one stays as it was. To change the first, write `{ $name } = ...;` without `let`.
warn-dropped-comparison = `==` only compares, and its answer is dropped. To give a value, write one `=`. To answer with it, write `return` before it.
warn-dropped-sum = This is worked out and dropped. To change the variable, write `{ $operator }=`.
warn-dropped-call = The result of `{ $name }` is dropped, and a function cannot change what it is given. Keep the result, as in `x = { $name }(x, ...);`, or write `return` before it.
warn-dropped-result = `{ $name }` changes nothing, and its result is dropped. Keep it with `=`, add it to an array with `push`, or `return` it.
warn-dropped-value = This value is dropped, and the code goes on. Only a function's last value is its result: anywhere else, write `return` before it.
warn-in-place = `{ $name }` changes what stands before the dot, and gives nothing, `()`. Call it on a line of its own, and then use that variable.
warn-quoted = In quotes, "{ $text }" is text, so this can never match. Write `{ $text }` without quotes.
warn-word = This can never be "{ $text }". Write "{ $word }".
warn-words = `{ $name }` can never be "{ $text }". Compare it with one of these: { $words }.
warn-switch = `switch` matches text only with text, so none of these branches is ever taken. Give it a property that is text, or write `switch value.to_string()`.
warn-number-index = This is a number, and `[...]` on a number gives one of its bits. Use `[...]` on an array, or remove it.
warn-unreachable = This line never runs, since the code above it always leaves first. Move it before the `return`, `break` or `continue`, or put that in an `if`.
warn-no-return = `{ $name }` ends here with no result, so it gives nothing, `()`. Write its result on the last line.
warn-some-return = `{ $name }` can get here with no result, and then gives nothing, `()`. Write on its last line the result for all other cases.
warn-no-property = Nothing in this game or in your script has a `.{ $name }`. Check the name on the game's API page.
warn-out-of-scope = `{ $name }` ended with the braces in which it was made. Put its `let` before them, and inside them write only `{ $name } = ...;`.

# Suspects. None gives the mended text.
suspect-proven = A small change on this line mends `{ $rule }`. { $nudge }
suspect-loads = With a small change on this line, the script loads. { $nudge }
suspect-spread = This line needs a small change, and so does another. { $nudge }
suspect-stopped = A guess: the script stops on this line, though the cause may be in a value that was made earlier.
suspect-warned = A guess: this line has a warning.
suspect-ran = Another guess: this line too runs when `{ $rule }` goes wrong.
suspect-missing = Code for `{ $rule }` seems to be missing in `{ $function }`, or in what it calls. The line is a guess.
nudge-comparison = Look at the comparison.
nudge-logic = Look at how the conditions are joined.
nudge-arithmetic = Look at the arithmetic.
nudge-assignment = Look at what is given a value here, and how.
nudge-number = Look at the numbers.
nudge-truth = Look at the yes or no that it gives.
nudge-loop-exit = Look at when the loop goes on, and when it stops.
nudge-range = Look at where the range ends.
nudge-arguments = Look at the order of the values in the brackets.
nudge-order = Look at where it stands among the lines and braces round it.
nudge-name = Look at the names: is each the one that you mean?
nudge-property = Look at what it asks the game for.
nudge-text = Look at what is in quotes, and what is not.
nudge-not = Look at which way round the condition is.
nudge-grouping = Look at which part is worked out first.
nudge-clause = Look at each part of the condition by itself.
nudge-guard = Could a value here be nothing, `()`?
nudge-else = Look at which of these tests can both apply.
nudge-return = Look at whether the function ends here.
nudge-result = Look at what the function gives back.
nudge-dropped-result = Look at what becomes of the call's result.
nudge-statement = Do the rules ask for all that it does?
nudge-let = Look at where the variable is made.
nudge-punctuation = Look for a bracket, a quote or a semicolon that is missing or extra.
nudge-habit = Something here is written as in another language.
nudge-function-name = Look at the function's name.
suspect-ran-first = A guess: `{ $rule }` goes wrong when this line runs. Or code may be missing in `{ $function }`.

# Warnings about conditions, loops and other languages' habits.
warn-always-true = Every value differs from one of these, so this is always true. To rule out both, write `&&`.
warn-never-both = No value is equal to both of these, so this is never true. To allow either, write `||`.
warn-not-found = `index_of` gives -1 for what it does not find, and never `()`. Compare it with `-1`.
warn-one-round = This loop always leaves in its first round. Move its last `return` out of it, after its `{"}"}`.
warn-backwards = A range never counts down, so this one is empty. Write `range(8, 0, -1)` to go from 8 to 1.
warn-range-in-array = This array has one item, the range itself. Write the range without `[...]`.
warn-caret = `^` is no power: it mixes the bits of two numbers. Write `**`.
warn-equals-plus = `=+` gives the variable this value, and adds nothing. Write `+=`.
warn-template = `${"{"}...{"}"}` is filled in only between backticks. Write those in place of the quotes, or join the parts with `+`.
warn-for-each = `for_each` gives its closure the item's number, and not the item. Write `for item in items {"{"} ... {"}"}`.
warn-bare-return = This `return` gives nothing, `()`, but `{ $name }` needs a result. Write the result after `return`.
suspect-others = Other lines to look at, as guesses: { $lines }.
warn-no-such-word = `{ $name }` does not take "{ $text }". It takes: { $words }.
