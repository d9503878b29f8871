// Correct, but written with no help from the host, and by trying every pair of squares.

const FILES = "abcdefg";
const STRENGTH = #{ r: 1, c: 2, d: 3, w: 4, p: 5, t: 6, l: 7, e: 8 };

fn read(state) {
    let fields = state.to_string().split(" ");
    let cells = [];
    for c in fields[0].chars() {
        if c >= '1' && c <= '9' {
            for i in 0..parse_int(c.to_string()) { cells.push(""); }
        } else if c != '/' {
            cells.push(c.to_string());
        }
    }
    #{ cells: cells, white: fields[1] == "w" }
}

fn name(i) { `${global::FILES[i % 7]}${9 - i / 7}` }
fn wet(i) { (i / 7) in 3..6 && i % 7 % 3 != 0 }
fn is_white(cell) { cell == cell.to_upper() }
fn trapped(i, white) { if white { i in [2, 4, 10] } else { i in [58, 60, 52] } }

fn allowed(board, from, to) {
    let cells = board.cells;
    let rows = to / 7 - from / 7;
    let columns = to % 7 - from % 7;
    if (rows == 0) == (columns == 0) { return false; }
    let mine = STRENGTH[cells[from].to_lower()];
    let step = rows.sign() * 7 + columns.sign();
    if from + step != to {
        if mine != 6 && mine != 7 { return false; }
        for i in range(from + step, to, step) {
            if !wet(i) || cells[i] != "" { return false; }
        }
    }
    if wet(to) && mine != 1 { return false; }
    if to == (if board.white { 59 } else { 3 }) { return false; }
    if cells[to] == "" { return true; }
    if is_white(cells[to]) == board.white || wet(from) != wet(to) { return false; }
    let theirs = STRENGTH[cells[to].to_lower()];
    if trapped(to, !board.white) { return true; }
    if trapped(from, board.white) { return false; }
    switch [mine, theirs] { [1, 8] => true, [8, 1] => false, _ => mine >= theirs }
}

fn legal_moves(state) {
    let board = read(state);
    let moves = [];
    for from in 0..63 {
        for to in 0..63 {
            if board.cells[from] != "" && is_white(board.cells[from]) == board.white && allowed(board, from, to) {
                moves.push(name(from) + name(to));
                moves.push((name(from) + name(to)).to_upper());
            }
        }
    }
    moves
}

fn apply(state, move) {
    let board = read(state);
    let text = move.to_string();
    let index = |at| (9 - parse_int(text[at + 1].to_string())) * 7 + FILES.index_of(text[at]);
    let from = index.call(0);
    let to = index.call(2);
    board.cells[to] = board.cells[from];
    board.cells[from] = "";
    let next = "";
    for (cell, i) in board.cells {
        next += if cell == "" { "1" } else { cell };
        if i % 7 == 6 && i < 62 { next += "/"; }
    }
    next + if board.white { " b" } else { " w" }
}

fn outcome(state) {
    let board = read(state);
    if board.cells[3] != "" { return "white"; }
    if board.cells[59] != "" { return "black"; }
    if legal_moves(state).is_empty() { return if board.white { "black" } else { "white" }; }
}
