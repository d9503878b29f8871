freecell-title = FreeCell
freecell-about = One player, 52 cards, sixteen stacks
player-you = You
to-move-you = Your move.
outcome-won = you have won
outcome-lost = the game is lost

# The rules.
freecell-rule-top-card = A move pops the top card of a column or a cell, and pushes it on another stack.
freecell-rule-cell = An empty cell takes any one card, from a column or another cell. A full one takes none.
freecell-rule-column-rank = A column takes a card exactly one rank below its top card. Nothing goes on an ace.
freecell-rule-column-colour = A card that goes on a column's top card must be of { $build ->
    [suit] the same suit.
   *[alternate] the other colour.
}
freecell-rule-empty-column = An empty column takes { $empty-column ->
    [king] only a king, or a run led by one.
   *[any] any card.
}
freecell-rule-foundation-ace = An empty foundation takes an ace of any suit, and nothing else.
freecell-rule-foundation-build = After its ace, a foundation takes only the next higher card of that suit.
freecell-rule-foundation-final = No card leaves a foundation.
freecell-rule-run = { $runs ->
    [none] Cards move only one at a time.
   *[other] The top cards of a column move together, in order, to another column if each goes on the one below it and that column takes the highest.
}
freecell-rule-run-limit = { $runs ->
    [unlimited] A run may be of any length.
   *[other] { $empty-column ->
        [king] A run has at most (empty cells + 1) cards.
       *[any] A run has at most (empty cells + 1) cards. Each empty column other than the target doubles that.
    }
}
freecell-rule-win = With a king on every foundation, the game is won.
freecell-rule-stuck = Otherwise, with no legal move, the game is lost.
freecell-house-runs = Moving several cards at once
freecell-house-empty-column = An empty column takes
freecell-house-build = Columns go down in

# A move, after "lets".
freecell-column = column { $name }
freecell-cell = cell { $name }
freecell-foundation = foundation { $name }
freecell-goes = { $card } go from { $from } to { $to }
freecell-run-goes = the { $cards } cards from { $first } to { $last } go from { $from } to { $to }
freecell-nothing-goes = { $count ->
    [one] a card
   *[other] { $count } cards
} go from { $from } to { $to }

# Why a move is refused.
freecell-no-cards = { $pile } { $count ->
    [0] is empty
   *[other] has only { $count }
}
freecell-no-same = a card must go to another stack
freecell-no-cell = that cell already holds { $top }
freecell-no-column-rank = { $card } is not one rank below { $top }
freecell-no-column-colour = { $card } and { $top } are the same colour
freecell-no-column-suit = { $card } and { $top } are not the same suit
freecell-no-empty-column = by the house rules only a king starts a column
freecell-no-foundation-ace = a foundation starts with an ace
freecell-no-foundation-build = { $card } is not the next card after { $top }
freecell-no-foundation-final = no card leaves a foundation
freecell-no-runs = by the house rules cards move one at a time
freecell-no-run = they are not a run: { $card } does not go on { $top }
freecell-no-run-columns = a run goes only from a column to a column
freecell-limit = the limit is { $limit } (empty cells: { $cells }; spare columns: { $columns })
freecell-no-home = No foundation takes the top card of { $pile }.

# Why a move is legal.
freecell-yes-cell = an empty cell takes any card
freecell-yes-column = { $card } does go on { $top }
freecell-yes-empty-column = an empty column takes it
freecell-yes-foundation-ace = any empty foundation takes any ace
freecell-yes-foundation-build = { $card } is the next card after { $top }
freecell-yes-run = they are a run, and that column takes it
freecell-yes-run-limit = they are a run that fits, and { $limit }

freecell-next = { $pile } ends up as { $claimed } and not as { $truth }
freecell-end-won = every foundation has its king
freecell-end-stuck = there is no legal move
freecell-end-none = some cards are not home, and { $action } can be played
freecell-legend-piles = a-d cells, w-z foundations
freecell-set-up = Drag any one card, even a buried one, to the top of any stack. Clear sends them all home.

# Notation.
freecell-bad-card = "{ $text }" is not a card. Write a rank (A, 2 to 9, T, J, Q, K) and a suit (C, D, H, S), or - for an empty stack.
freecell-bad-fields = It must have three parts: 8 columns separated by /, then 4 cells and 4 foundations separated by commas. On a command line, put it in quotes.
freecell-bad-move = "{ $text }" is not a move. Write two stacks (1-8, a-d, w-z), and for a run its length, as in 3a or 26:3.
freecell-too-many = There would be more than { $limit } cards on the table. Is a card pushed without being popped?
freecell-invalid-cell = Cell { $pile } holds more than one card.
freecell-invalid-foundation = Foundation { $pile } is not one suit from its ace upwards.
freecell-invalid-count = Each card must be there once, but { $card } { $count ->
    [0] is missing
   *[other] is there { $count } times
}.

# The script API.
freecell-empty-stack = `{ $function }` needs a card, but this stack is empty. Test `is_empty()` first.
freecell-spare-stack = A stack from `new_stack()` is not on the table, so it has no name or kind.
freecell-stack-is-no-text = A stack is not text. Compare its `.name` or its `.kind`.
freecell-bad-count = A move takes from 1 to 52 cards, not { $number }.

freecell-title-top-card = The top card
freecell-title-cell = Cells
freecell-title-column-rank = One rank lower
freecell-title-column-colour = Colour on a column
freecell-title-empty-column = Empty column
freecell-title-foundation-ace = An ace first
freecell-title-foundation-build = Up by suit
freecell-title-foundation-final = Home for good
freecell-title-run = Moving a run
freecell-title-run-limit = Room for a run
freecell-title-win = Winning
freecell-title-stuck = No move left
