//! What Rhai does with a beginner's slips, as `rulelab run` shows it.

use crate::support::{Desk, Output, games, on_lesson};

fn run(game: &str, code: &str) -> Output {
    let desk = Desk::new();
    desk.save("try.rhai", code);
    desk.run(&["run", "try.rhai", "--game", game])
}

#[test]
fn what_is_printed_is_shown_as_printed() {
    assert_eq!(run("jungle", r#"print("top\n\tbottom");"#).stdout, "top\n\tbottom\n");
    assert_eq!(run("jungle", "for i in 0..500 { print(i); }").stdout.lines().count(), 500);
    let long = |length| run("jungle", &format!("let s = \"\"; s.pad({length}, 'x'); print(s);")).stdout;
    assert_eq!([long(10_000), long(10_001)], ["x".repeat(10_000) + "\n", "x".repeat(10_000) + "…\n"]);
}

#[test]
fn ordinary_work_finishes_and_too_much_says_where_the_steps_went() {
    for growth in ["a.push(i)", "a += [i]", "m[`${i}`] = i", "s += \"x\""] {
        let code = format!(
            "let a = []; let m = #{{}}; let s = \"\"; for i in 0..60000 {{ {growth}; }}\nprint(a.len() + m.len() + s.len());"
        );
        assert_eq!(run("jungle", &code).stdout, "60000\n", "{growth}");
    }
    let fib = |n| {
        run(
            "jungle",
            &format!("fn fib(n) {{\nif n < 2 {{ n }} else {{ fib(n - 1) + fib(n - 2) }}\n}}\nprint(fib({n}));"),
        )
    };
    assert_eq!(fib(25).stdout, "75025\n");
    let said = fib(50).stderr;
    assert!(said.contains("too many steps") && said.contains("try.rhai:2") && !said.contains("loop"), "{said}");
}

#[test]
fn each_slip_says_what_to_write() {
    for (code, advice) in [
        ("let double = |n| n * 2; print(double(4));", "`double.call(...)`"),
        ("const LAST = 56; switch 56 { LAST => print(1), _ => print(2) }", "use `if` and `==`"),
        ("let started = timestamp();", "no clock"),
        ("let a = [3, 1]; let b = a.sort();\nprint(b.len());", "Call it on a line of its own"),
        ("let name = \" Orla \"; print(name.trim());", "Call it on a line of its own"),
        ("let s = [square(\"b1\"), square(\"a1\")]; s.sort();", "a.rank - b.rank"),
        ("let seen = #{}; seen[square(\"a1\")] = true;", "key.to_string()"),
        ("switch square(\"d1\") { \"d1\" => print(1), _ => print(2) }", "switch value.to_string()"),
        ("let pets = [#{ age: 9 }, ()]; pets.sort(|a, b| a.age - b.age);", "is not sorted"),
        ("fn same(a, b) { a == b } print(same(1, \"1\"));", "can never match"),
        ("fn big(a) { a > 3 } print(big(square(\"a1\")));", "can never match"),
        ("print(5[0]);", "`[...]`"),
        ("print(parse_int(\"x1\"));", "is not a number"),
    ] {
        let output = run("jungle", code);
        assert!(
            (output.stdout.clone() + &output.stderr).contains(advice),
            "{code}: {}{}",
            output.stdout,
            output.stderr
        );
    }
}

#[test]
fn a_sort_that_fails_still_gives_what_it_gave() {
    let output =
        run("jungle", "let a = [2, 1]; a.sort(|x, y| ()); let b = [2, 1]; b.sort(|x, y| x < y); print([a, b]);");
    assert_eq!((output.status, output.stdout.lines().last()), (0, Some("[[2, 1], [1, 2]]")));
}

#[test]
fn no_message_about_a_games_value_has_rusts_or_rhais_words() {
    let values = [
        ("jungle", "state"),
        ("jungle", "square(\"a1\")"),
        ("jungle", "state[square(\"a1\")]"),
        ("jungle", "0..3"),
        ("jungle", "\"ab\".chars()"),
        ("jungle", "|x| x"),
        ("ludo", "pass_move()"),
        ("ludo", "yard_of(state.turn)"),
        ("freecell", "state.columns[0]"),
        ("freecell", "state.columns[0].peek()"),
        ("chess", "state[square(\"a1\")]"),
        ("nations", "state"),
        ("stack", "new_store()"),
        ("stack", "new_node(1)"),
    ];
    assert!(games().iter().all(|game| values.iter().any(|(other, _)| other == game)));
    let uses = [
        "let m = #{}; m[v] = 1;",
        "let a = [1]; a[v]",
        "v[0]",
        "v[0] = 1;",
        "[v, v].sort()",
        "[v, 1].sort()",
        "v < v",
        "v + 1",
        "-v",
        "if v {}",
        "for i in v { i.nope }",
        "v.nope",
        "v.nope = 1;",
        "v.nope()",
        "v.len()",
        "1 in v",
        "throw v;",
        "print(v); v == 1.5",
        "[1].filter(|x| v)",
        "v.call(1, 2, 3)",
    ];
    for (game, value) in values {
        for code in uses {
            let output = run(game, &format!("let v = {value};\n{code}"));
            let said = output.stdout + &output.stderr;
            let is_raw =
                ["::", "i64", "anon$", "ImmutableString", "Function not found"].iter().any(|raw| said.contains(raw));
            assert!(output.status <= 1 && !is_raw, "{value}: {said}");
        }
    }
}

#[test]
fn in_a_workspace_it_has_the_game_of_the_current_lesson() {
    let desk = on_lesson("ludo-1", "");
    desk.save("try.rhai", "print(pass_move());");
    assert_eq!(desk.succeed(&["run", "try.rhai"]), "pass\n");
    assert_eq!(desk.run(&["run", "try.rhai", "--game", "jungle"]).status, 1);
}
