# For students.
exercise-wrong = `{ $call }` returns { $got }, but should return { $wanted }.
exercise-returns-nothing = `{ $call }` returns nothing, `{ $got }`, but should return { $wanted }. A function's answer is the value of its last line.
exercise-stops = `{ $call }` stops. { $why }
exercise-missing = Your script has no function `{ $heading }`. Write `fn { $heading }`, with just those parameters.
exercise-not-recursive = `{ $name }` gives the right answers, but this exercise asks for a function that calls itself.
function-missing = { $count ->
    [one] Your script has no function `{ $name }` with one parameter.
   *[other] Your script has no function `{ $name }` with { $count } parameters.
    }
company-rules-stop = The rules that it calls have stopped. { $why }
company-illegal-move = `apply` takes only a legal move, and { $action } is not one in { $position }.
company-no-move = A move is needed here, or its text in quotes.

# For authors.
word-parameter = parameter
word-drawn-kind = kind of argument
exercise-no-function = `arguments`, `recursive` and `any_order` are for a rule with a `function`.
exercise-bad-function = "{ $text }" is not the head of a function. Write it as in "region(state, square)".
exercise-no-values = The parameter `{ $name }` needs its values, as in arguments.{ $name } = [0, 1, 2], or a kind to draw, as in arguments.{ $name } = "square".
exercise-bad-values = The values of `{ $name }` must be an array of 1 to { $limit } whole numbers, texts, booleans or arrays of those.
exercise-base-id = `{ $rule }` is a rule of the base game. Give the exercise another id.
exercise-reference-fails = The reference answers no call of the exercise `{ $rule }`. { $why }
exercise-no-call = No position of the game has the arguments that the exercise `{ $rule }` takes.
exercise-one-answer = The reference gives { $answer } to every call of the exercise `{ $rule }`, so a script need not work it out. Add `examples`.
