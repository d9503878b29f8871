nations-title = War of Nations
nations-about = Chess where captures buy frost and walls
nations-set-up = Drag pieces and skills to any square. Click a nation or its points to change them.
role-ice = Ice
role-stone = Stone
nations-skill-basic = Basic
nations-skill-special = Special
nations-points = { $count } { $count ->
     [one] point
    *[other] points
}
nations-cost = costs { $cost }

# The rules.
nations-rule-score = A capture earns its maker points: 1 for a pawn, en passant too, 3 for a knight or a bishop, 5 for a rook and 9 for a queen.
nations-rule-skill-cost = A player with enough points may spend them on a skill, on any square. The basic one costs 3, and the special one 9.
nations-rule-skill-turn = A turn is a move of chess or a skill. After a skill there is no en passant square, the counters go on as after a quiet king's move, and castling rights stay.
nations-rule-ice-area = Ice freezes the square. Its special skill freezes the square's neighbours too.
nations-rule-stone-area = Stone raises a wall on the square. Its special skill raises walls on the square's neighbours instead.
nations-rule-expiry = An effect holds for the opponent's next turn. Whatever they do, it is then gone.
nations-rule-frozen = A piece on a frozen square cannot move or take part in castling. It can be taken, and others may enter and cross frozen squares.
nations-rule-wall = Only a knight crosses a wall or ends on one. A piece on a wall may leave. Castling needs no wall between king and rook.
nations-rule-skill-safety = A turn is legal only if the opponent could not then take the king, under the new effect. With no legal turn, a player in check loses, and one who is not draws.

# A skill, after "lets", and why a turn is refused or legal.
nations-uses = { $nation ->
     [ice] Ice
    *[stone] Stone
} use its { $skill ->
     [basic] basic
    *[special] special
} skill on { $square }
nations-no-skill-cost = it costs { $cost }, and the player has { $points }
nations-no-frozen = { $piece } stands on a frozen square
nations-no-wall = the wall on { $square } is in the way
nations-no-skill-safety = { $piece } could still take the king
nations-yes-skill-cost = the player can pay for it, and any square will do
nations-yes-skill-turn = that is a legal move of chess
nations-yes-frozen = the frost stops only the pieces that stand on it
nations-yes-wall = the walls stop only a piece other than a knight that would cross one or end on one
nations-yes-skill-safety = that holds off the check

# What is wrong with the next position.
nations-next-points = White's and Black's points are then { $claimed }, and they should be { $truth }
nations-next-effect = the effect is then `{ $claimed }`, and it should be `{ $truth }`
nations-next-nations = the nations change, and they should not

# The board in a terminal, and notation.
nations-legend-player = { $player }: { $nation }, points { $count }
nations-legend-ground = { "*" } frost   # wall
nations-bad-fields = It must be a FEN, then both nations, both players' points and the effect, as in `... w KQkq - 0 1 ice,stone 0,0 -`.
nations-bad-effect = "{ $text }" is not an effect. Write -, or one such as ice:e4 or wall:a2,b1,b2.
nations-invalid-points = Points go from 0 to 999.
nations-invalid-effect = The effect must be one that a skill of { $nation }, the nation that has just played, can make.
nations-invalid-en-passant = There is no en passant square while an effect is in force.
opening-bad-nations = "{ $text }" is not a pair of nations. Name White's and then Black's, each ice or stone, as in ice,stone.

# The script API.
word-nation = a nation
word-skill = a skill
nations-skill-is-no-move = { $action } is a skill, so no piece moves. Ask `move.is_skill` first.

nations-title-score = Points
nations-title-skill-cost = A skill's price
nations-title-skill-turn = Move or skill
nations-title-ice-area = Where ice falls
nations-title-stone-area = Where walls rise
nations-title-expiry = One turn long
nations-title-frozen = Frozen pieces
nations-title-wall = Walls
nations-title-skill-safety = King's safety
