chess-title = Chess
chess-about = The whole rule book, castling and all
chess-set-up = Drag any piece to any square. The boxes on the cards give and take pieces of every kind.

# The rules.
chess-rule-rook = A rook moves any distance along its rank or its file.
chess-rule-bishop = A bishop moves any distance along a diagonal.
chess-rule-queen = A queen moves like a rook or like a bishop.
chess-rule-knight = A knight leaps two squares one way and one square across, over anything.
chess-rule-king = A king moves one square in any of the eight directions.
chess-rule-pawn-step = A pawn moves one square straight forward, if that square is empty.
chess-rule-pawn-double = From its starting rank a pawn may move two squares forward, if both are empty.
chess-rule-pawn-capture = A pawn moves one square diagonally forward to take an enemy, and only then.
chess-rule-friend = A piece never moves onto one of its own side. It may move onto an enemy, which it takes.
chess-rule-blocked = A rook, a bishop or a queen cannot pass over a piece of either side.
chess-rule-turn = The player on turn moves a piece, and the turn passes. A capture or a pawn move sets the halfmove clock to 0, and any other adds 1. The move number goes up after Black's move.
chess-rule-king-safety = No move may leave the mover's own king under attack.
chess-rule-castling = The king goes two squares towards a rook, which jumps to the square that it crosses. All between them is empty, and the king is not attacked where it starts, crosses or ends.
chess-rule-castling-rights = Castling needs its right, which is lost for good when that king or that rook moves, or the rook is taken.
chess-rule-en-passant = The square that a pawn's double step skips is the en passant square, for one turn. An enemy pawn may go there and take that pawn.
chess-rule-promotion = A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as its player chooses.
chess-rule-checkmate = A player who is in check and has no legal move loses.
chess-rule-stalemate = If a player has no legal move and is not in check, the game is drawn.
chess-rule-fifty-moves = The game is drawn once the halfmove clock has reached 100, unless the position is checkmate.
chess-rule-dead-position = The game is drawn if, besides the kings, there is nothing, or one knight, or only bishops that all stand on one colour.

# Pieces.
chess-the-pawn = the pawn
chess-the-knight = the knight
chess-the-bishop = the bishop
chess-the-rook = the rook
chess-the-queen = the queen
chess-the-king = the king
chess-no-piece = a piece
chess-placed = { $piece } on { $square }

# A move, after "lets".
chess-moves = { $piece } move { $from }-{ $to }
chess-takes = { $piece } take { $victim } with { $from }-{ $to }
chess-castles = the king castle with { $from }-{ $to }
chess-promotes = { $action } and become a { $kind ->
     [pawn] pawn
     [knight] knight
     [bishop] bishop
     [rook] rook
     [king] king
    *[queen] queen
}

# Why a move is refused.
chess-no-rook = a rook moves only along its rank or its file
chess-no-bishop = a bishop moves only along diagonals
chess-no-queen = a queen moves only along ranks, files and diagonals
chess-no-knight = a knight goes two squares one way and one across
chess-no-king = a king moves only one square
chess-no-pawn-step = a pawn steps straight forward
chess-no-pawn-step-blocked = { $piece } is in the way, and a pawn takes nothing straight ahead
chess-no-pawn-double = a pawn moves two squares only from its starting rank
chess-no-pawn-capture = a pawn takes only diagonally forward, and goes that way only to take
chess-no-friend = { $piece } is on the same side
chess-no-blocked = { $piece } is in the way
chess-no-turn = it is { $side ->
     [white] White's
    *[black] Black's
} turn
chess-no-turn-empty = there is no piece on { $square }
chess-no-king-safety = { $piece } could then take the king
chess-no-castling-check = { $piece } gives check, and a king in check cannot castle
chess-no-castling-through = { $piece } attacks { $square }, which the king would cross
chess-no-castling-rights = the right to castle on that wing is gone
chess-no-en-passant = no enemy pawn has just skipped { $square }, so there is nothing to take there
chess-no-en-passant-far = a pawn takes in passing only a pawn that stands right beside it
chess-no-promotion = a pawn on the last rank must become a queen, a rook, a bishop or a knight, and nothing else is promoted
chess-no-such-piece = the player on turn has no such piece that could go to { $square }
chess-ambiguous = it could mean any of { $choices }

# Why a move is legal.
chess-yes-rook = a rook moves any distance along its rank or its file
chess-yes-bishop = a bishop moves any distance along a diagonal
chess-yes-queen = a queen moves any distance along a rank, a file or a diagonal
chess-yes-knight = a knight leaps two squares one way and one across, over anything
chess-yes-king = a king may step to any square beside it
chess-yes-pawn-step = a pawn may step forward to an empty square
chess-yes-pawn-double = a pawn on its starting rank may go two squares
chess-yes-pawn-capture = a pawn takes diagonally forward
chess-yes-friend = a piece may move onto an enemy
chess-yes-blocked = nothing is in the way up to there
chess-yes-king-safety = its king is safe after that move
chess-yes-castling = the right is there, the way is empty, and the king meets no attack
chess-yes-en-passant = a pawn has just skipped that square, and may be taken in passing
chess-yes-promotion = a pawn on the last rank may become a queen, a rook, a bishop or a knight

# What is wrong with the next position.
chess-next-empty = { $square } is not left empty
chess-next-piece = { $square } should then have { $piece } of { $side ->
     [white] White
    *[black] Black
}, and does not
chess-next-right-lost = the right to castle with the rook on { $square } is lost, and it should stay
chess-next-right-kept = the right to castle with the rook from { $square } stays, and it should be gone
chess-next-en-passant = `en_passant` does not become { $square }, the square that the pawn skipped
chess-next-no-en-passant = `en_passant` should then be `()`, since this is no double step of a pawn
chess-next-counter = `{ $name }` is then { $claimed }, and it should be { $truth }

# Why the game is over, or not.
chess-end-checkmate = { $piece } gives checkmate
chess-end-stalemate = it is stalemate, with no legal move and no check
chess-end-fifty-moves = { $clock } halfmoves have passed with no capture and no pawn move
chess-end-dead-position = neither side has the pieces to give checkmate
chess-end-none = { $action } can be played, the halfmove clock is { $clock }, and there are pieces enough for a mate

# The board in a terminal.
chess-legend-sides = Capitals are White's. N is a knight.
chess-legend-rights = Castling rights: { $rights }
chess-legend-en-passant = En passant square: { $square }
chess-legend-counters = Halfmove clock { $clock }, move { $number }

# Notation.
chess-bad-square = "{ $text }" is not a square. They go from a1 to h8.
chess-bad-move = "{ $text }" is not a move. Write two squares, such as e2e4 or e7e8q. People may also type SAN, such as Nf3.
chess-bad-fields = A FEN has the board, w or b, the castling rights, the en passant square and two counters, with spaces between. On a command line, put it in quotes.
chess-bad-ranks = It must have 8 ranks separated by /, but it has { $count }.
chess-bad-rank = Rank { $rank }, "{ $text }", must cover exactly 8 squares.
chess-bad-letter = "{ $text }" is not a piece. Use K Q R B N P, in lower case for Black, and digits for empty squares.
chess-bad-rights = "{ $text }" is not a set of castling rights. Use some of KQkq, or - for none.
chess-bad-counter = A counter is a whole number from 0 up, and "{ $text }" is not one that fits.
chess-invalid-kings = Each side must have exactly one king.
chess-invalid-pawn = No pawn can be on rank 1 or 8, but there is one on { $square }.
chess-invalid-check = The side that has just moved cannot be in check, but the piece on { $square } could take its king.
chess-invalid-rights = The castling rights, the en passant square or the move number do not agree with the board.

# The script API.
word-piece-kind = a kind of piece
word-wing = a wing
chess-off-board = { $files } files and { $ranks } ranks from { $square } is off the board. Ask `.can_shift(files, ranks)` first.
chess-no-square = File { $file }, rank { $rank } is off the board. Both go from 1 to 8.
chess-piece-is-no-text = A piece is not text. Compare its `.kind` or its `.side`, as in `piece.kind == "rook"`.
chess-king-is-gone = There is no { $side } king on this board. Has a move taken it, or wiped it out?
# The cards beside the board.
chess-card-rights = Castling: { $rights }
chess-card-clock = Halfmove clock: { $clock }
chess-card-en-passant = En passant: { $square }

chess-title-rook = Rook
chess-title-bishop = Bishop
chess-title-queen = Queen
chess-title-knight = Knight
chess-title-king = King
chess-title-pawn-step = Pawn's step
chess-title-pawn-double = Double step
chess-title-pawn-capture = Pawn's capture
chess-title-friend = Friend or enemy
chess-title-blocked = Blocked lines
chess-title-turn = Move and turn
chess-title-king-safety = King's safety
chess-title-castling = Castling
chess-title-castling-rights = Right to castle
chess-title-en-passant = Taking in passing
chess-title-promotion = Promotion
chess-title-checkmate = Checkmate
chess-title-stalemate = Stalemate
chess-title-fifty-moves = Fifty moves
chess-title-dead-position = Nobody can mate
