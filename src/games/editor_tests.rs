//! What an editor is told of each game's scripts. In a test's code, `§` is the cursor.

use crate::assist::Assistant;
use crate::game::Random;
use crate::text::Language;

fn at<T>(game: &str, code: &str, ask: impl FnOnce(&Assistant, usize) -> T) -> T {
    let (game, text) = (super::named(game).unwrap(), code.replace('§', ""));
    let vocabulary = game.guest().vocabulary();
    ask(&Assistant::new(&text, game.facts(), &vocabulary), code.find('§').unwrap())
}

fn offered(game: &str, code: &str) -> Vec<String> {
    at(game, code, |assistant, cursor| assistant.suggestions(cursor).1.into_iter().map(|it| it.text).collect())
}

/// Each case has the code, a word that must be offered, and one that must not.
#[track_caller]
fn check(game: &str, cases: &[(&str, &str, &str)]) {
    for (code, wanted, unwanted) in cases {
        let words = offered(game, code);
        assert!(words.contains(&wanted.to_string()) && !words.contains(&unwanted.to_string()), "{code}: {words:?}");
    }
}

#[test]
fn completion_knows_a_square_from_a_piece_from_a_state() {
    check(
        "jungle",
        &[
            ("fn apply(s, m) { s.§", "turn", "from"),
            ("fn apply(s, m) { m.to.is§ }", "is_water", "animal"),
            ("fn apply(s, m) { let it = s[m.from]; if it.§ { }", "animal", "is_water"),
            ("fn legal_moves(s) { for x in s.squares_of(s.turn) { for y in x.neighbours { y.§", "rank", "turn"),
            ("fn g(a, b) { b.§ }\nfn apply(s, m) { g(s, s[m.to]) }", "strength", "rank"),
            ("fn g() { return square(1, 1); }\nfn h() { g().§ }", "file", "side"),
            ("fn g(x) { if x.animal == \"rat\" { x?.§ } }", "side", "file"),
            ("fn g() { all_squares().filter(|it| it.§) }", "is_water", "animal"),
            ("fn g() { let all = []; all.push(den_of(\"white\")); all[0].§ }", "rank", "push"),
            ("fn g() { let all = []; all.§ }", "push", "rank"),
            ("fn apply(s, m) { print(`é ${m.§}`) }", "from", "turn"),
            ("const POWER = #{ rat: 1 };\nfn g() { POWER.§ }", "rat", "turn"),
            ("fn g(n) { g(n).§ }", "turn", "let"),
        ],
    );
    check("freecell", &[("fn legal_moves(s) { for c in s.columns { c.peek().§ } }", "suit", "peek")]);
    check("stack", &[("fn pop(s) { let top = s.header.next; top.§ }", "previous", "items")]);
    check("ludo", &[("fn apply(s, m) { s.origin(m).next.§ }", "is_safe", "dice")]);
    check("nations", &[("fn legal_moves(s) { for m in s.chess_moves() { m.§ } }", "is_skill", "turn")]);
}

#[test]
fn completion_offers_the_texts_that_fit() {
    check(
        "jungle",
        &[
            ("fn g(p) { p.animal == \"§\" }", "rat", "white"),
            ("fn g(p) { let a = p.animal; if a != \"l§", "lion", "up"),
            ("fn g(p) { p.animal == § }", "\"rat\"", "\"white\""),
            ("fn g(p) { p.animal in [\"rat\", \"§\"] }", "cat", "black"),
            ("fn g(p) { switch p.animal { \"rat\" => 1, \"§\" } }", "cat", "black"),
            ("fn g(to) { to.next(\"§\") }", "up", "rat"),
            ("fn g() { new_piece(\"white\", \"§\") }", "rat", "white"),
            ("fn apply(s, m) { s.turn = \"§\"; }", "black", "rat"),
            ("fn outcome(s) { return \"§\"; }", "white", "rat"),
        ],
    );
    check("freecell", &[("fn apply(s, m) { s[\"§\"] }", "a", "cell")]);
    for code in ["let a = \"x\"§", "// state.§", "/* a § */", "print(\"so §\")", "for i in 0..§", "fn g(a, §", "let §"]
    {
        assert_eq!(offered("jungle", code), [""; 0], "{code}");
    }
}

#[test]
fn completion_offers_only_the_names_in_sight() {
    check(
        "jungle",
        &[
            ("const N = 1; let hidden = 2;\nfn g(a) { § }", "N", "hidden"),
            ("fn g(a) { if a { let inner = 1; } § let later = 2; }", "a", "inner"),
            ("fn g(a) { if a { let open = (1\nfn h(b) { §", "b", "open"),
            ("fn apply(s, m) {}\nfn §", "outcome(state)", "apply(state, move)"),
        ],
    );
}

#[test]
fn hover_and_signature_help_say_what_the_book_does() {
    let hover = |code| at("jungle", code, |assistant, cursor| assistant.explanation(cursor).unwrap().1);
    assert!(hover("fn g(to) { to.is_wa§ter }").contains("Whether the square is part of a lake."));
    assert!(Language::Portuguese.during(|| hover("fn g(to) { to.is_wa§ter }")).contains("lago"));
    assert!(hover("// Who wins.\nfn g(a, b) {}\ng§(1, 2)").contains("fn g(a, b)\n```\n\nWho wins"));
    assert!(hover("fn apply(s, m) { let it = s[m.to]; i§t }").contains("`Piece`"));
    let help = at("jungle", "fn g(a) { new_move(den_of(\"white\"), [a, §", |it, cursor| it.call_help(cursor).unwrap());
    assert_eq!((&*help.entries[0].heading, help.argument), ("new_move(from, to)", 1));
}

fn renamed(game: &str, code: &str, name: &str) -> Result<String, String> {
    let places = at(game, code, |assistant, cursor| assistant.rename(cursor, name)).map_err(|why| why.to_string())?;
    let mut text = code.replace('§', "");
    places.into_iter().rev().for_each(|place| text.replace_range(place, name));
    Ok(text)
}

#[test]
fn renaming_changes_one_thing_wherever_it_stands() {
    for (code, wanted) in [
        (
            "fn g(to§) { let m = #{ to: to }; `to ${to}` + m.to } fn h(to) {}",
            "fn g(é) { let m = #{ to: é }; `to ${é}` + m.to } fn h(to) {}",
        ),
        ("let a§ = 1; { let a = a + 1; a } for i in 0..a { }", "let é = 1; { let a = é + 1; a } for i in 0..é { }"),
        ("fn g() { N + global::N } const N§ = 1;", "fn g() { é + global::é } const é = 1;"),
        ("fn g§(x) { [x].map(g) + Fn(\"g\") + g(x) + x.g }", "fn é(x) { [x].map(é) + Fn(\"é\") + é(x) + x.g }"),
        ("let x = 1; [x].map(|x§| x + 1).push(x);", "let x = 1; [x].map(|é| é + 1).push(x);"),
    ] {
        assert_eq!(renamed("jungle", code, "é").as_deref(), Ok(wanted));
    }
    for (code, name, why) in [
        ("fn apply§(s, m) {}", "play", "must keep it"),
        ("fn g(a) { a.ran§k }", "row", "your own"),
        ("fn g(a§, b) {}", "b", "already means"),
        ("fn g§() {}", "square", "already means"),
        ("fn g(a§) {}", "while", "cannot be a name"),
        ("fn g(a§) {}", "two words", "cannot be a name"),
        ("fn g(a§) {}", "new", "cannot be a name"),
    ] {
        assert!(renamed("jungle", code, name).unwrap_err().contains(why), "{code} {name}");
    }
}

#[test]
fn every_question_bears_a_script_that_is_cut_anywhere() {
    let mut random = Random::new(16);
    for game in super::all().into_iter().filter(|game| game.edition().is_none()) {
        let model = std::fs::read_to_string(format!("{}/rules/{game}.rhai", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let vocabulary = game.guest().vocabulary();
        for _ in 0..200 {
            let cuts = [0; 2].map(|_| random.below(model.len()));
            let stray = random.pick(&["", ".", "\"", "`${", "(", "|", "é😀", "}", "fn ", "let ", "]", "for ", "/*"]);
            let text = format!("{}{stray}{}", &model[..cuts[0]], &model[cuts[1]..]);
            let assistant = Assistant::new(&text, game.facts(), &vocabulary);
            for heading in assistant.headings() {
                assert!(heading.bytes.start <= heading.name_bytes.start && heading.name_bytes.end <= heading.bytes.end);
            }
            for cursor in [0, cuts[0], cuts[0] + stray.len(), text.len()] {
                assert_eq!(assistant.suggestions(cursor).0.end, cursor);
                let _ = (assistant.call_help(cursor), assistant.explanation(cursor));
                if let Some(definition) = assistant.definition(cursor) {
                    assert!(assistant.occurrences(cursor).contains(&definition), "{text}");
                }
            }
        }
    }
}
