jungle-title = Jungle

# The rules.
jungle-rule-step = The player on turn moves one of their pieces one square along a rank or a file.
jungle-rule-turn = The piece leaves its square and stands on the new one. Then the other player moves.
jungle-rule-friend = A piece never moves onto a piece of its own side.
jungle-rule-own-den = A piece never enters its own den.
jungle-rule-water = Only a rat goes into a lake.
jungle-rule-capture = A piece takes an enemy that is as strong or weaker, and that enemy leaves the board. It cannot move onto a stronger one.
jungle-rule-rat-elephant = The rat takes the elephant, { $elephant-takes-rat ->
    [yes] and the elephant takes the rat.
   *[no] but the elephant does not take the rat.
}
jungle-rule-jump = A lion or a tiger beside a lake jumps straight over it to the first land square, and may capture there. { $tiger-jumps ->
    [sideways] The tiger jumps only along ranks.
   *[both] Both jump along ranks and files.
}
jungle-rule-jump-blocked = A rat of either side in the water on the way stops a jump.
jungle-rule-shore = No capture goes from land into water, or from water onto land. A rat in a lake can take a rat beside it in the lake.
jungle-rule-trap = Any piece takes an enemy that stands on one of its side's traps. { $trapped-attack ->
    [full] A trapped piece still attacks as usual.
   *[none] A trapped piece takes nothing.
} A side's own traps do nothing to it.
jungle-rule-den-win = A piece in the enemy's den wins the game.
jungle-rule-stuck = A player on turn who has no legal move, or no piece, loses.

# Animals.
jungle-the-rat = the rat
jungle-the-cat = the cat
jungle-the-dog = the dog
jungle-the-wolf = the wolf
jungle-the-panther = the panther
jungle-the-tiger = the tiger
jungle-the-lion = the lion
jungle-the-elephant = the elephant
jungle-no-piece = a piece

# A move, after "lets".
jungle-moves = { $animal } move { $from }-{ $to }
jungle-jumps = { $animal } jump { $from }-{ $to }
jungle-takes = { $animal } take { $victim } with { $from }-{ $to }

# Why a move is refused.
jungle-no-step = a move is one square up, down, left or right
jungle-no-step-empty = there is no piece on { $square }
jungle-no-step-turn = it is { $side ->
    [white] White's
   *[black] Black's
} turn
jungle-no-friend = { $victim } on { $square } is on the same side
jungle-no-own-den = { $square } is its own den
jungle-no-water = only a rat can swim
jungle-no-jump-animal = only a lion or a tiger can jump over a lake
jungle-no-jump-landing = a jump goes from the shore to the first land square beyond the lake
jungle-no-jump-sideways = by the house rules the tiger jumps only along ranks
jungle-no-jump-blocked = the rat on { $square } is in the way
jungle-no-shore = no capture crosses between land and water
jungle-no-trap = { $animal } is caught in the enemy's trap on { $square }, and takes nothing
jungle-no-rat-elephant = the elephant does not take the rat
jungle-no-capture = { $victim } is stronger than { $animal }
jungle-no-own-trap = { $why }, and a side's own trap does not weaken it

# Why a move is legal.
jungle-yes-step = a piece may step to a free square beside it
jungle-yes-den = { $square } is the enemy's den, which it may enter
jungle-yes-water = a rat moves into, through and out of the water
jungle-yes-capture = { $animal } is at least as strong as { $victim }
jungle-yes-rat-elephant = the rat does take the elephant
jungle-yes-elephant-rat = by the house rules the elephant takes the rat
jungle-yes-jump = it may jump over the lake, and capture where it lands
jungle-yes-jump-blocked = the rat in the water is not in its way
jungle-yes-shore = a rat in a lake can take a rat beside it in the lake
jungle-yes-trap = { $victim } is caught in the trap on { $square }, where any piece takes it
jungle-yes-trap-step = a piece may step onto and off any trap
jungle-yes-trap-attack = by the house rules a trapped piece attacks as usual
jungle-yes-own-trap = a side's own trap does nothing to it

# What is wrong with the next position.
jungle-next-origin = { $square } is not left empty
jungle-next-target = { $animal } does not end up on { $square }
jungle-next-other = { $square } changes too, and it should not
next-turn = the turn does not pass to { $side ->
    [white] White
   *[black] Black
}

# Why the game is over, or not.
jungle-end-den = { $animal } is in the enemy's den on { $square }
jungle-end-stuck = { $side ->
    [white] White
   *[black] Black
} has no legal move
jungle-end-none = both dens are empty, and { $side ->
    [white] White
   *[black] Black
} can play { $action }

# The board in a terminal.
jungle-legend-piece = { $letter } on { $square }: { $side ->
    [white] White's
   *[black] Black's
} { $animal }
jungle-legend-sides = Capitals are White's pieces.
jungle-legend-ground = ~ water   # trap   @ den

# Notation.
jungle-bad-square = "{ $text }" is not a square. They go from a1 to g9.
jungle-bad-move = "{ $text }" is not a move. Write two squares from a1 to g9, such as g3g4.
jungle-bad-turn = It must end with a space and then w or b, the side on turn. On a command line, put it in quotes.
jungle-bad-ranks = It must have 9 ranks separated by /, but it has { $count }.
jungle-bad-rank = Rank { $rank }, "{ $text }", must cover exactly 7 squares.
jungle-bad-letter = "{ $text }" is not a piece. Use R C D W P T L E, in lower case for Black, and digits for empty squares.
jungle-invalid-twins = A side has each animal once, but { $animal } is on both { $square } and { $twin }.
jungle-invalid-water = Only rats can be in the water, but { $animal } is on { $square }.
jungle-invalid-own-den = No piece can be in its own den, but { $animal } is on { $square }.
jungle-invalid-won = The side on turn cannot be in the enemy's den already, but { $animal } is on { $square }.
jungle-invalid-no-piece = The side that has just moved must have a piece.

# The script API.
jungle-off-board = There is no square "{ $direction }" from { $square }: that is off the board. A square's `.directions` lists the ways that stay on it.
jungle-no-square = File { $file }, rank { $rank } is off the board. Files go from 1 to 7, and ranks from 1 to 9.
jungle-piece-is-no-text = A piece is not text. Compare its `.animal` or its `.side`, as in `piece.animal == "rat"`.
# The menu and the window.
jungle-about = Eight animals, two lakes, a den to reach
jungle-house-tiger-jumps = The tiger jumps
jungle-house-trapped-attack = A trapped piece's attack
jungle-house-elephant-takes-rat = The elephant takes the rat
jungle-set-up = Drag any piece to any square, or between the board and its card.
to-move-white = White to move.
to-move-black = Black to move.

jungle-title-step = One step
jungle-title-turn = Move and turn
jungle-title-friend = Not onto a friend
jungle-title-own-den = Not its own den
jungle-title-water = Only rats swim
jungle-title-capture = Capturing
jungle-title-rat-elephant = Rat and elephant
jungle-title-jump = Over the lake
jungle-title-jump-blocked = A rat in the way
jungle-title-shore = The shore
jungle-title-trap = Traps
jungle-title-den-win = Winning in the den
jungle-title-stuck = No move left
