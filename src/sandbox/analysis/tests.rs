use crate::games;
use crate::sandbox::{InProcess, Source};

/// Each as `LINE ID`. The code is one line, with `¶` for each break.
fn found(game: &str, code: &str) -> Vec<String> {
    let source = Source::from_text(&code.replace('¶', "\n"));
    let warnings = crate::sandbox::warnings(&InProcess, &games::named(game).unwrap().guest(), &source);
    for language in crate::text::Language::ALL {
        assert!(warnings.iter().all(|warning| language.during(|| warning.message.to_string()).len() > 20));
    }
    warnings.iter().map(|it| format!("{} {}", it.line, it.to_json()["id"].as_str().unwrap())).collect()
}

#[track_caller]
fn check(game: &str, cases: &[(&str, &str)]) {
    let is_wrong = |(code, wanted): &&(&str, &str)| found(game, code).join(", ") != *wanted;
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|(code, _)| (code, found(game, code))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_change_to_a_copy_is_lost_unless_something_reads_it() {
    check(
        "jungle",
        &[
            ("fn f(state, to) {¶ state[to] = ();¶}", "2 lost-change"),
            ("fn f(moves, m) {¶ moves.push(m);¶}", "2 lost-change"),
            ("fn f(list) {¶ for n in list {¶ n += 1;¶ }¶ list }", "3 lost-change"),
            ("fn f(state) {¶ let turn = state.turn;¶ turn = state.opponent;¶ state }", "3 lost-change"),
            ("fn f(state, to) { state[to] = (); state }", ""),
            ("fn f(n) { while n > 0 { n -= 1; } 0 }", ""),
            ("fn f(list) { let sum = 0; for n in list { n *= 2; sum += n; } sum }", ""),
            ("fn f(list) { let last = list.pop(); last }", ""),
            ("fn f(n) { let g = || n; n = 2; g.call() }", ""),
            ("fn bump() { this.push(1); }", ""),
        ],
    );
    check("freecell", &[("fn f(state, card) {¶ state.cells[0].push(card);¶ state }", "2 lost-change")]);
    check("stack", &[("fn push(stack, item) { stack.items.push(item); stack.count += 1; }", "")]);
}

#[test]
fn a_value_that_nothing_uses_is_dropped() {
    check(
        "jungle",
        &[
            ("fn f(state) {¶ state.turn == state.opponent;¶ state }", "2 no-effect"),
            ("fn f(a) {¶ if a > 1 { false }¶ true }", "2 no-effect"),
            ("fn g(s) { s }¶fn f(s) {¶ g(s);¶ s }", "3 no-effect"),
            ("fn f(a, b) {¶ new_move(a, b);¶ [] }", "2 no-effect"),
            ("fn f(a) {¶ let b = a.sort();¶ b }", "2 no-result"),
            ("fn g(s) { print(s); s } fn f(s) { g(s); s }", ""),
            ("fn f(a) { if a > 1 { false } else { true } }", ""),
            ("fn f(a) { try { a.next(\"up\"); return true; } catch { return false; } }", ""),
        ],
    );
    check("stack", &[("fn pop(s) { s.items.pop() } fn clear(s) { while s.count > 0 { pop(s); } }", "")]);
}

#[test]
fn a_let_may_hide_the_variable_that_it_was_meant_to_set() {
    check(
        "jungle",
        &[
            ("fn f(a) { let ok = true;¶ if a { let ok = false; }¶ ok }", "2 hidden-variable"),
            ("fn f(s) { while s.is_water {¶ let s = s.next(\"up\"); print(s); } s }", "2 hidden-variable"),
            ("fn f(a) { let b = 1; if a { let b = 2; return b; } b }", ""),
            ("fn f(a) { let a = a + 1; let a = a * 2; a }", ""),
        ],
    );
}

#[test]
fn some_comparisons_can_never_match() {
    check(
        "jungle",
        &[
            ("fn f(state) { state.turn == \"White\" }", "1 never-equal"),
            ("fn f(side) { side != \"White\" }", "1 never-equal"),
            ("fn f(p) { let a = p.animal;¶ a == \"white\" }", "2 never-equal"),
            ("fn f(p) { p.strength == \"1\" }", "1 never-equal"),
            ("fn f(m) { m.to > 3 }", "1 never-equal"),
            ("fn f(p) { switch p.animal {¶ \"rat\" => 1,¶ \"Cat\" | \"dog\" => 2, _ => 0 } }", "3 never-equal"),
            ("fn f(s) { switch s { \"d1\" => 1, _ => 0 } }", "1 never-equal"),
            ("let n = 5;¶ print(n[0]);", "2 number-index"),
            ("fn f(m) { m.to == \"d1\" && m.from != () }", ""),
            ("fn f(s) { switch s.to_string() { \"d1\" => 1, _ => 0 } }", ""),
            ("fn f() { let best = 0; best = \"none\"; best == \"none\" }", ""),
            ("fn f() { let p = #{ side: 1 }; p.side == 1 }", ""),
        ],
    );
}

#[test]
fn code_may_never_run_and_a_function_may_end_with_nothing() {
    check(
        "jungle",
        &[
            ("fn f(a) { return a;¶ print(a); }", "2 unreachable"),
            ("fn f(a) { if a { return 1; } else { return 2; }¶ print(a); }", "2 unreachable"),
            ("fn f(a) {¶ if a > 1 { return true; }¶}", "3 no-return"),
            ("fn legal_moves(state) {¶ let moves = [];¶ for i in 0..1 { print(moves); }¶}", "4 no-return"),
            ("fn g(a) { if a { return 1; }¶} fn f(a) { g(a) + 1 }", "2 no-return"),
            ("fn g(a) { if a { return 1; } } fn f(a) { let b = g(a); b == () }", ""),
            ("fn outcome(state) { if state.turn == \"white\" { return \"black\"; } }", ""),
            ("fn f(a) { loop { if a { return true; } } }", ""),
        ],
    );
}

#[test]
fn a_misspelt_name_is_found_before_its_line_runs() {
    check(
        "jungle",
        &[
            ("fn f(piece) { peice.side }", "1 unknown-name"),
            ("fn f(piece) { piece.strenght }", "1 unknown-name"),
            ("fn f(a, b) { new_mvoe(a, b) }", "1 unknown-name"),
            ("fn f(s) { s.is_water() }", "1 unknown-name"),
            ("fn g(a) { a } fn f(a) { g(a, a) }", "1 unknown-name"),
            ("fn f(a) { if a { let b = 1; print(b); }¶ b }", "2 unknown-name"),
            ("const N = 1; fn f(list) { list.map(|n| n + N + global::N + list.len) }", ""),
            ("fn f(p) { let m = #{}; m.own = 1; m[p.animal] = 2; m.own + m.rat }", ""),
        ],
    );
}

#[test]
fn a_card_that_is_popped_from_a_copy_stays_on_the_table() {
    check(
        "freecell",
        &[
            ("fn apply(s, m) { let from = s[m.from];¶ s[m.to].push(from.pop()); s }", "2 lost-change"),
            ("fn f(s) { for column in s.columns {¶ column.pop(); } s }", "2 lost-change"),
            ("fn f(a) { for i in 0..a.len() {¶ a[i] = 0; } }", "2 lost-change"),
            ("fn apply(s, m) { let from = s[m.from]; s[m.to].push(from.pop()); s[m.from] = from; s }", ""),
            ("fn f(s) { let from = s.columns[0]; let top = from.pop(); top }", ""),
        ],
    );
}

#[test]
fn conditions_and_loops_that_go_only_one_way() {
    check(
        "chess",
        &[
            ("fn f(p) { p.kind != \"rook\" || p.kind != \"queen\" }", "1 never-equal"),
            ("fn f(k) { k == \"rook\" && k == \"queen\" }", "1 never-equal"),
            ("fn f(q) { q.file == 'a' }", "1 never-equal"),
            ("fn f(state, q) { switch state[q] { \"pawn\" => 1, _ => 0 } }", "1 never-equal"),
            ("fn f(a) { for x in a { if x > 0 { return true; } else { return false; } }¶ false }", "1 unreachable"),
            ("fn f(a) { let t = 0; for x in a {¶ let t = t + x; print(t); } t }", "2 hidden-variable"),
            ("fn apply(s, m) {¶ if m.promotion != () { return; }¶ s }", "2 no-return"),
            (
                "for i in 8..1 { print(i); }¶print(2 ^ 3);¶let n = 1; n =+ 1;¶print(\"${n}\");",
                "1 habit, 2 habit, 3 habit, 4 habit",
            ),
        ],
    );
}

#[test]
fn unusual_code_that_is_right_has_no_warning() {
    let right = [
        "fn double(x) { x * 2 } print([1, 2].map(double));",
        "fn f(s, q) { let p = s[q]; s[q] = (); let n = s.squares_of(\"white\").len(); s[q] = p; n }",
        "fn side(s, q) { if s[q] != () { s[q].side } } print(side(state, square(\"a4\")) == \"white\");",
        "fn up(s) { if s == \"white\" { 1 } else if s == \"black\" { -1 } } print(up(\"white\") + 1);",
        "fn f(n) { do { if n > 5 { return true; } n += 1; } while true; }",
        "fn f(a) { for x in a { if x > 1 { break x; } } } print(f([1, 2]) + 1);",
        "let m = #{}; m.set(\"foo\", 1); m[\"k\" + 1] = 1; print(m.foo + m.k1);",
        "try { [1][2]; } catch (e) { print(e.message); }",
        "let t = state.turn; t += \"'s move\"; print(t == \"white's move\");",
        "fn f(a, b) { a.kind == \"rook\" && b.kind == \"queen\" }",
    ];
    check("chess", &right.map(|code| (code, "")));
}

#[test]
fn a_name_that_the_game_does_not_take_is_misspelt() {
    check(
        "jungle",
        &[
            ("fn f(state) {¶ state.turn = \"whte\";¶ state }", "2 unknown-name"),
            ("fn f(to) {¶ to.is_den_of(\"White\") }", "2 unknown-name"),
            ("fn f() {¶ new_piece(\"white\", \"rta\") }", "2 unknown-name"),
            (
                "fn f(state) { state.turn = \"black\"; state[square(\"a1\")] = new_piece(\"white\", \"rat\"); state }",
                "",
            ),
            ("fn f() { let note = #{}; note.turn = \"mine\"; note }", ""),
        ],
    );
}
