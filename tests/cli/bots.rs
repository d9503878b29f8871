//! `rulelab bot` and `rulelab tournament`.

use crate::support::{Desk, brief, right, zip_of};

const RANDOM: &str = "fn choose(state, moves) { moves[random(moves.len())] }";

/// It heads for the den, and takes what is in its way.
const EAGER: &str = r#"fn choose(state, moves) {
    let goal = square(if state.turn == "white" { "d9" } else { "d1" });
    let best = moves[0];
    let least = 99;
    for move in moves {
        let away = abs(move.to.file - goal.file) + abs(move.to.rank - goal.rank) + random(2);
        if state[move.to] != () { away -= 9; }
        if away < least { least = away; best = move; }
    }
    best
}"#;

#[test]
fn a_bot_is_measured_and_its_first_forfeit_is_shown() {
    let desk = Desk::new();
    desk.save("bots/jungle.rhai", EAGER);
    let report = desk.run(&["bot", "jungle", "--json"]).json();
    assert_eq!(report["results"][0]["against"], "random");
    assert!(report["results"][0]["won"].as_u64().unwrap() > 15, "{report}");

    desk.save("bots/jungle.rhai", "fn choose(state, moves) {\n moves[99]\n}");
    let output = desk.run(&["bot", "jungle", "--json"]);
    assert_eq!((output.status, &output.json()["error"]["line"]), (1, &2.into()));
}

#[test]
fn a_tournament_repeats_and_a_faulty_bot_loses_only_its_own_games() {
    let desk = Desk::new();
    let bots = [
        ("Ana_1_assignsubmission_file/bots/jungle.rhai", EAGER.into()),
        ("Ana_1_assignsubmission_file/rules/jungle.rhai", right()),
        ("<b>Bia_2_assignsubmission_file/bot.rhai", RANDOM.into()),
        ("Caio_3_assignsubmission_file/jungle.rhai", "fn choose(state, moves) { loop {} }".into()),
        (
            "Duda_4_assignsubmission_file/jungle.rhai",
            r#"fn choose(state, moves) { moves[0] = "a1d9"; moves[0] }"#.into(),
        ),
        ("Edu_5_assignsubmission_file/jungle.rhai", "fn choose(".into()),
        ("Fabi_6_assignsubmission_file/jungle.rhai", right()),
    ];
    desk.save("bots.zip", zip_of(bots));
    desk.succeed(&["tournament", "jungle", "bots.zip", "--out", "out", "--seed", "7"]);
    assert_eq!(
        brief(&desk.rows("out/standings.csv"), &["student", "points", "games", "forfeited", "status"]),
        [
            "Ana|6|6|0|played",
            "<b>Bia|4|6|0|played",
            "Caio|1|6|5|played",
            "Duda|1|6|5|played",
            "Edu|0|0|0|does-not-load",
            "Fabi|0|0|0|no-script"
        ]
    );
    let page = desk.read("out/index.html");
    assert!(!page.contains("<b>Bia") && page.contains("#game-12\""));

    let mut on_one_core = desk.command(&["tournament", "jungle", "bots.zip", "--out", "out", "--seed", "7"]);
    assert!(on_one_core.env("RAYON_NUM_THREADS", "1").output().unwrap().status.success());
    assert!(desk.read("out/index.html") == page);
    desk.save("other/index.html", "Someone's page");
    desk.refuse(&["tournament", "jungle", "bots.zip", "--out", "other"]);
}

#[test]
fn a_large_class_plays_swiss_rounds() {
    let desk = Desk::new();
    desk.save("class/best.rhai", EAGER);
    for number in 0..40 {
        desk.save(&format!("class/student {number}.rhai"), "fn choose(state, moves) {}");
    }
    assert!(desk.succeed(&["tournament", "jungle", "class", "--out", "out"]).contains("7 Swiss rounds"));
    assert_eq!(brief(&desk.rows("out/standings.csv"), &["student", "points"])[0], "best|14");
}

#[test]
fn dice_deals_and_packs_have_tournaments_too() {
    let desk = Desk::with_pack("reversi");
    desk.save("class/ana.rhai", RANDOM);
    desk.save("class/bia.rhai", RANDOM);
    for (game, games) in [("ludo", "4"), ("freecell", "20"), ("reversi", "2")] {
        desk.succeed(&["tournament", game, "class", "--out", "out"]);
        assert_eq!(
            brief(&desk.rows("out/standings.csv"), &["games", "forfeited"]),
            [0, 1].map(|_| format!("{games}|0"))
        );
    }
}
