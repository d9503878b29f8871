//! The stepper, opened as a student would open it.

use super::*;
use crate::game::RuleSet;
use crate::sandbox::{InProcess, Source};

const ARROWS: [(char, Point); 4] = [
    ('←', Point::new(-1.0, 0.0)),
    ('→', Point::new(1.0, 0.0)),
    ('↑', Point::new(0.0, -1.0)),
    ('↓', Point::new(0.0, 1.0)),
];

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}.rhai", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Player {
    fn scripted(name: &str, script: &str) -> Self {
        let platform = Rc::new(memory::Memory::default());
        platform.write("script.rhai".as_ref(), script).unwrap();
        let setup = Setup { script: Some("script.rhai".into()), ..Setup::new(game(name), None, Some(1)) };
        let mut player = Self(Table::new(setup, Host::new(platform)));
        player.settle();
        player
    }

    /// In the stepper, on the counterexample of one rule.
    fn watching(name: &str, script: &str, rule: &str) -> Self {
        let mut player = Self::scripted(name, script);
        let rule = game(name).facts().all_rules().iter().find(|it| game(name).facts().id(*it) == rule).unwrap();
        let scope = RuleSet::ALL - RuleSet::after(rule);
        let report = game(name).checker(scope.into()).unwrap().check(&InProcess, &Source::from_text(script)).unwrap();
        player.0.session.take(News::Checked { report: Some(report), is_final: true });
        player.0.run(Command::Rule(rule));
        player.press("z");
        player
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let arrow = ARROWS.iter().find(|(sign, _)| *sign == key);
            self.input(arrow.map_or(Input::Text(key), |(_, way)| Input::Key(Key::Arrow(*way))));
            self.await_the_recording();
        }
    }

    fn await_the_recording(&mut self) {
        while self.stepper()["is_busy"] == true {
            self.settle();
        }
    }

    fn stepper(&self) -> Value {
        self.0.describe()["stepper"].take()
    }

    fn line(&self) -> u64 {
        self.stepper()["step"]["line"].as_u64().unwrap()
    }

    fn click_in_stepper(&mut self, name: &str) {
        let [x, y] = [0, 1].map(|axis| self.stepper()["buttons"][name][axis].as_f64().unwrap() as f32);
        self.input(Input::Press(Point::new(x, y)));
    }

    fn save(&mut self, script: &str) {
        self.0.session.take(News::Loaded { source: Source::from_text(script), printed: Vec::new() });
        self.settle();
        self.await_the_recording();
    }
}

#[test]
fn a_few_keys_lead_from_the_red_rule_to_its_cause() {
    for (name, mistake, rule, keys, line) in [
        ("jungle", "45-helper-changes-copy", "turn", "i", 73),
        ("jungle", "21-gt-for-ge", "capture", "www", 18),
        ("jungle", "25-forgot-return", "step", "w", 29),
        ("jungle", "28-string-vs-number", "water", "ww", 25),
        ("jungle", "44-two-bugs", "step", "w", 5),
        ("stack", "55-stack-is-empty-inverted", "is-empty", "", 26),
        ("freecell", "58-fc-rank-direction", "column-rank", "ww", 10),
        ("freecell", "69-fc-xor-for-power", "run-limit", "ww", 34),
    ] {
        let mut player = Player::watching(name, &file(&format!("tests/scripts/mistakes/{mistake}")), rule);
        player.press(keys);
        assert_eq!(player.line(), line, "{mistake}");
    }
}

#[test]
fn it_goes_into_over_and_out_and_to_what_is_clicked() {
    let mut player = Player::scripted("jungle", &file("rules/jungle"));
    player.press("z");
    for (keys, line) in [("", 5), ("↓↓↓↓↓↓", 13), ("↓", 14), ("↑", 13), ("i", 43), ("→→", 48), ("←", 46), ("o", 14)]
    {
        player.press(keys);
        assert_eq!(player.line(), line, "{keys}");
    }
    player.click_in_stepper("Line(7)");
    assert_eq!((player.line(), &player.stepper()["step"]["variables"]["from"]), (7, &json!("a3")));
    player.click_in_stepper("Move(AnyMove(\"a3a4\"))");
    assert_eq!((player.line(), &player.stepper()["step"]["variables"]["to"]), (14, &json!("a4")));
    player.click_in_stepper("Variable(5)");
    assert_eq!(player.line(), 9);
    let [_, right, y] = [0, 1, 2].map(|index| player.stepper()["slider"][index].as_f64().unwrap() as f32);
    player.input(Input::Press(Point::new(right - 99.0, y)));
    player.input(Input::Point(Point::new(right + 9.0, 0.0)));
    assert_eq!(player.line(), 18);
    player.press("2");
    assert_eq!(player.stepper()["step"]["variables"]["move"], "a3a4");
    player.press("z");
    assert!(player.stepper().is_null());
}

#[test]
fn a_save_keeps_the_place_and_one_that_does_not_load_keeps_the_recording() {
    let script = file("tests/scripts/mistakes/21-gt-for-ge");
    let mut player = Player::watching("jungle", &script, "capture");
    player.press("www");
    let before = player.stepper()["step"].take();
    player.save(&format!("// One\n// Two\n{}", script.replace("] > POWER", "] >= POWER")));
    let after = player.stepper()["step"].take();
    assert_eq!((player.line(), &after["variables"], &after["returns"]), (20, &before["variables"], &json!("true")));
    player.save("fn (");
    assert!(player.stepper()["step"] == after && player.text().contains("does not load"));
}

#[test]
fn it_opens_on_a_crash_in_play_and_never_on_the_built_in_rules() {
    let mut player =
        Player::scripted("jungle", &file("rules/jungle").replace("state.opponent;\n    state", "7;\n    state"));
    player.press("z");
    assert_eq!((player.line(), &player.stepper()["step"]["function"]), (77, &json!("apply")));
    let mut player = Player::at("jungle", game("jungle").start());
    player.press("z");
    assert!(player.stepper().is_null());
}

#[test]
fn every_game_is_drawn_at_every_kind_of_step() {
    for game in games::all().into_iter().filter(|game| game.edition().is_none()) {
        let mut player = Player::scripted(game.name(), &file(&format!("rules/{game}")));
        if !game.manners().is_game {
            player.click("init push push");
        }
        player.press("z");
        for key in "→→→i→→wom→2→→→3→→1n→h→".chars() {
            player.press(&key.to_string());
            let text = player.text();
            assert!(text.contains(&format!("What line {} does", player.line())), "{game}: {text}");
        }
    }
}
