ludo-title = Ludo
ludo-about = Two dice, four pieces, a race for home
player-green = Green
to-move-green = Green to play.
outcome-green = Green has won
player-red = Red
to-move-red = Red to play.
outcome-red = Red has won
player-blue = Blue
to-move-blue = Blue to play.
outcome-blue = Blue has won
player-yellow = Yellow
to-move-yellow = Yellow to play.
outcome-yellow = Yellow has won

# The rules.
ludo-rule-roll = A turn starts with a roll of two dice. Nothing comes before it, and there is no second roll until the player has acted.
ludo-rule-advance = The player moves one piece that is neither in the yard nor on the final square by the sum of the dice. It passes over other pieces.
ludo-rule-turn = After a move that was not made with a double, the next player rolls.
ludo-rule-must-move = A player who can act must. One who cannot passes, and the next player rolls, even after a double.
ludo-rule-enter = With a double, the player may instead bring a piece from the yard to their start square.
ludo-rule-entered-moves = After entering, the player rolls again, and only the piece that entered may use that roll. If it cannot, the player passes.
ludo-rule-double-again = A move made with a double earns another roll, which any piece may use.
ludo-rule-capture = A piece that ends on an opponent, by moving or entering, sends it back to its yard. { $safe-starts ->
    [yes] One on its own start square cannot be landed on.
   *[no] No ring square is safe.
}{ $capture-again ->
    [yes] {" "}A move that captures earns another roll.
   *[no] {""}
}
ludo-rule-own-block = A piece cannot end on another of its colour, except on the final square. A bounce that ends where it began is legal.
ludo-rule-safe-zone = From its own entrance a piece goes on into its own safe zone. It passes the other colours' entrances.
ludo-rule-bounce = { $overshoot ->
    [finish] Steps left on the final square are dropped, so the piece finishes.
   *[bounce] With steps left on the final square a piece turns back, and on the first safe square it turns forward again. Every move starts forward.
}
ludo-rule-finish = A piece that ends exactly on the final square stays there. Any number can.
ludo-rule-win = The first player with all four pieces on the final square wins.
ludo-house-overshoot = With steps to spare, a piece
ludo-house-safe-starts = A piece is safe on its own start
ludo-house-capture-again = A capture earns another roll

# A move, after "lets".
ludo-rolls = { $player } roll { $dice }
ludo-enters = { $player } bring a piece in
ludo-passes = { $player } pass
ludo-moves-yard = { $player } walk a piece out of the yard
ludo-moves-by = { $player } move the piece on { $place } by { $steps }
ludo-moves = { $player } move the piece on { $place }

# Why a move is refused.
ludo-no-roll = the dice have not been rolled yet
ludo-no-roll-again = the dice are already rolled
ludo-no-advance = { $player } has no piece there that can walk
ludo-no-advance-yard = a piece in the yard does not walk
ludo-no-must-move = { $action } is possible, so the player must act
ludo-no-enter = entering takes a double
ludo-no-enter-yard = the yard is empty
ludo-no-entered-moves = this roll is only for the piece that has just entered
ludo-no-capture = by the house rules a piece on its own start is safe
ludo-no-own-block = a piece of the same colour is on { $place }
ludo-no-finish = a piece on the final square stays there

# Why a move is legal.
ludo-yes-roll = a turn starts with any of the 36 rolls
ludo-yes-must-move = nothing else can be done
ludo-yes-enter = the roll is a double, and a piece waits in the yard
ludo-yes-entered-moves = that is the piece that has just entered
ludo-yes-capture = it may land on the opponent on { $place }
ludo-yes-own-block = it bounces back to its own square, and a piece does not block itself
ludo-yes-own-block-final = any number of pieces fit on the final square
ludo-yes-advance = it would end on { $place }, which is free

# What is wrong with the next position.
ludo-next-pieces = { $player }'s pieces end up on { $claimed } and not on { $truth }
ludo-next-no-dice = the old dice are not cleared
ludo-next-dice = the state's dice are not { $dice }
ludo-next-turn = it is then { $claimed }'s turn, and should be { $truth }'s
ludo-next-entered = `state.entered` does not end up `{ $value }`
ludo-end-won = all four of { $player }'s pieces are on the final square
ludo-end-none = nobody has four pieces on the final square

# The board.
ludo-legend-to-roll = { $player } is to roll.
ludo-legend-rolled = { $player } has rolled { $dice }.
ludo-legend-entered = A piece has just entered.
ludo-legend-progress = - yard, 0 start, 56 final
ludo-legend-ground = > start  * entrance  = safe
ludo-card-roll = Click to roll
ludo-card-unrolled = Not rolled yet
ludo-card-steps = { $steps } steps
ludo-card-entered = for the piece that entered
ludo-forced-pass = { $player } cannot move, and passes.
ludo-listed-roll = rolls { $one } and { $other }
ludo-listed-enter = enters
ludo-listed-pass = passes
ludo-listed-yard = walks out
ludo-listed-advance = moves from { $place }
ludo-set-up = Drag any piece to any square. Click a die to change it.

# Notation.
ludo-bad-fields = It must have four parts, as in "g=-,-,-,-/b=-,-,-,- g roll free". On a command line, put it in quotes.
ludo-bad-player = "{ $text }" must be a colour's initial, = and four pieces, as in g=-,-,3,17.
ludo-bad-colour = "{ $text }" is not a colour. Use g, r, b or y.
ludo-bad-place = "{ $text }" is not a piece's place. Use - for the yard, or a number from 0 to 56.
ludo-bad-dice = "{ $text }" is not a roll. Write two numbers from 1 to 6, as in 3,4.
ludo-bad-move = "{ $text }" is not a move. Write roll:3,4, enter, move:17 or pass.
ludo-bad-square = "{ $text }" is not a square. They have names such as ring-17, green-safe-2, red-yard and blue-final.
ludo-invalid-line-up = The players must be g/b, g/r/b or g/r/b/y, in that order.
ludo-invalid-turn = The colour on turn must be one that plays.
ludo-invalid-astray = A piece is on { $place }, where its colour never goes.
ludo-invalid-shared = { $player }'s piece on { $place } shares its square with another.
ludo-invalid-winners = Only one player can have finished.
ludo-invalid-entered = With "entered", the player on turn must have a piece on 0.

# The script API.
ludo-two-dice = Dice are two whole numbers from 1 to 6, as in `[3, 4]`.
ludo-not-a-roll = The move { $action } has no dice; only a roll does. The dice on the table are `state.dice`.
ludo-no-origin = No piece moves in { $action }. Test `move.kind` first.
ludo-no-piece = There is no "{ $colour }" piece on { $square } to move.

ludo-title-roll = Rolling
ludo-title-advance = Walking
ludo-title-turn = Next player
ludo-title-must-move = Move or pass
ludo-title-enter = Entering
ludo-title-entered-moves = After entering
ludo-title-double-again = Doubles roll again
ludo-title-capture = Capturing
ludo-title-own-block = Own piece blocks
ludo-title-safe-zone = Safe zone
ludo-title-bounce = Spare steps
ludo-title-finish = Final square
ludo-title-win = Winning
