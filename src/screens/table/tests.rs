//! The table driven by clicks and keys, with no screen.

mod memory;
mod stepper;

use std::rc::Rc;

use super::*;
use crate::check::Report;
use crate::game::{AnyPosition, ErrorKind, ScriptError};
use crate::games::{self, AnyGame};
use crate::picture::{Item, Point, Raster};
use crate::play::referee::News;
use crate::screens::SMALLEST;
use crate::screens::platform::Platform;
use crate::text::{Language, Phrase};

fn game(name: &str) -> AnyGame {
    games::named(name).unwrap()
}

pub struct Player(pub Table);

impl Player {
    pub fn at(name: &str, position: impl ToString) -> Self {
        let position: AnyPosition = game(name).parse_position(&position.to_string()).unwrap();
        let setup = Setup { history: History::new(position), ..Setup::new(game(name), None, Some(1)) };
        let mut player = Self(Table::new(setup, Host::new(Rc::new(memory::Memory::default()))));
        player.settle();
        player
    }

    /// Waits until the rules have answered, the computer has moved and the board is at rest.
    pub fn settle(&mut self) {
        while self.0.advance(1.0) || self.0.session.is_waiting() {}
        self.0.draw(SMALLEST);
    }

    pub fn input(&mut self, input: Input) {
        self.0.handle(input);
        self.settle();
    }

    fn place(&self, name: &str) -> Point {
        let screen = self.0.describe();
        let place = screen["spots"].get(name).or(screen["buttons"].get(name)).unwrap_or_else(|| panic!("no {name}"));
        Point::new(place[0].as_f64().unwrap() as f32, place[1].as_f64().unwrap() as f32)
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.place(from), self.place(to));
        [Input::Press(from), Input::Point(to), Input::Release(to)].into_iter().for_each(|input| self.input(input));
    }

    pub fn click(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.drag(name, name));
    }

    pub fn type_in(&mut self, text: &str) {
        text.chars().for_each(|c| self.input(if c == '\n' { Input::Key(Key::Enter) } else { Input::Text(c) }));
    }

    pub fn moves(&self) -> Vec<String> {
        self.0.session.history().steps().map(|(_, turn)| turn.action.to_string()).collect()
    }

    /// All the text on screen.
    pub fn text(&mut self) -> String {
        let scene = self.0.draw(SMALLEST);
        Raster::default().draw(&scene, 0.2, Rect::new(0.0, 0.0, 205.0, 120.0));
        let labels = scene
            .items
            .into_iter()
            .filter_map(|item| if let Item::Label { text, .. } = item { Some(text) } else { None });
        labels.collect::<Vec<_>>().join(" ")
    }
}

fn jungle() -> Player {
    assert_eq!(Language::current(), Language::English);
    Player::at("jungle", game("jungle").start())
}

#[test]
fn pieces_move_by_click_by_drag_and_by_keyboard() {
    let mut player = jungle();
    player.click("a3 g3 g4");
    player.drag("a7", "a6");
    let arrow = |x, y| Input::Key(Key::Arrow(Point::new(x, y)));
    for input in [arrow(0.0, -1.0), Input::Key(Key::Enter), arrow(1.0, 0.0), Input::Text(' ')] {
        player.input(input);
    }
    assert_eq!(player.moves(), ["g3g4", "a7a6", "a1b1"]);
}

#[test]
fn a_flipped_board_takes_the_same_moves() {
    let mut player = jungle();
    let before = player.place("g3");
    player.type_in("f");
    assert_ne!(player.place("g3"), before);
    player.drag("g3", "g4");
    assert_eq!(player.moves(), ["g3g4"]);
}

#[test]
fn a_refused_move_says_why_in_the_rules_words() {
    let mut player = jungle();
    player.drag("c3", "c4");
    assert!(player.text().contains("Only a rat can swim. Rule `water`: Only a rat goes into a lake."));
    player.click("a7 a6");
    assert!(player.text().contains("It is White's turn."));
    assert!(player.moves().is_empty());
}

#[test]
fn undo_redo_and_a_new_game_lose_nothing() {
    let mut player = jungle();
    player.click("g3 g4 a7 a6 Undo Undo Redo");
    assert_eq!(player.moves(), ["g3g4"]);
    player.click("GoTo(2) New");
    assert!(player.moves().is_empty());
    player.type_in("u");
    assert_eq!(player.moves(), ["g3g4", "a7a6"]);
}

#[test]
fn the_computer_takes_a_win_and_undo_passes_over_its_move() {
    let mut player = Player::at("jungle", "7/7/7/7/7/7/E6/3d3/6L w");
    player.click("Computer a3 a4");
    assert_eq!(player.moves(), ["a3a4", "d2d1"]);
    assert!(player.text().contains("Black has won!"));
    player.type_in("u");
    assert!(player.moves().is_empty());
}

#[test]
fn the_computer_guards_its_den() {
    let mut player = Player::at("jungle", "7/2c4/3L3/7/7/7/7/r6/C6 w");
    player.click("Computer d7 d8");
    assert_eq!(player.moves(), ["d7d8", "c8d8"]);
}

#[test]
fn a_game_is_saved_and_loaded_and_never_replaced_unasked() {
    let name = "partida ç";
    let mut player = jungle();
    player.click("g3 g4");
    player.type_in(&format!("s{name}\nns{name}\n"));
    assert!(player.text().contains("Replace"));
    player.input(Input::Key(Key::Escape));
    player.type_in(&format!("l{name}\n"));
    assert_eq!(player.moves(), ["g3g4"]);
    player.type_in(&format!("l{name}x\n"));
    assert!(player.text().contains("There is no file"));
}

#[test]
fn an_error_shows_over_the_board_and_play_goes_on() {
    let mut player = jungle();
    let error = ScriptError {
        line: Some(2),
        column: Some(3),
        ..ScriptError::new(ErrorKind::Syntax, Phrase::Plain("Oops.".into()))
    };
    player.0.session.take(News::Broken { source: Some(crate::sandbox::Source::from_bytes(b"a\nb c\n")), error });
    assert!(player.text().contains("A problem on line 2 Oops. b c   ^"));
    player.click("g3 g4");
    player.type_in("e");
    assert_eq!((player.moves().len(), player.text().contains("Oops.")), (1, false));
}

#[test]
fn a_counterexample_is_one_key_away_from_the_game() {
    let mut player = jungle();
    player.click("g3 g4");
    let report = Report::unloaded(
        game("jungle").facts(),
        crate::game::Rule::FIRST,
        game("jungle").start(),
        ScriptError::new(ErrorKind::Syntax, Phrase::Plain("Wrong here.".into())),
    );
    player.0.session.take(News::Checked { report: Some(report), is_final: true });
    player.type_in("w");
    assert!(player.moves().is_empty() && player.text().contains("Wrong here."));
    player.input(Input::Key(Key::Escape));
    assert_eq!(player.moves(), ["g3g4"]);
}

#[test]
fn tab_reaches_the_buttons_and_a_key_shows_the_keys() {
    let mut player = jungle();
    player.click("g3 g4");
    [Key::Tab, Key::Tab, Key::Tab, Key::Enter].into_iter().for_each(|key| player.input(Input::Key(key)));
    assert!(player.moves().is_empty());
    player.type_in("?");
    assert!(player.text().contains("Flip the board"));
}

fn ludo(position: &str) -> Player {
    Player::at("ludo", position)
}

#[test]
fn undo_does_not_roll_again_and_takes_a_forced_pass_with_it() {
    let mut player = Player::at("ludo", game("ludo").start());
    while player.moves().last().is_none_or(|last| last != "pass") {
        player.type_in("n");
        player.click("die-0");
    }
    let first = player.moves();
    assert!(player.text().contains("Green cannot move, and passes."));
    player.type_in("u");
    assert!(player.moves().is_empty());
    player.click("die-1");
    assert_eq!(player.moves(), first);
}

#[test]
fn the_dice_can_be_chosen_and_one_click_moves_a_piece() {
    let mut player = Player::at("ludo", game("ludo").start());
    player.click("Chance Choose(14) green-yard-1 Chance Choose(1) ring-0");
    assert_eq!(player.moves(), ["roll:3,3", "enter", "roll:1,2", "move:0"]);
}

#[test]
fn a_refused_ludo_move_says_why() {
    let mut player = ludo("g=-,-,3,8/b=-,-,-,- g 2,3 free");
    player.click("ring-3");
    assert!(player.text().contains("Rule `own-block`"));
    player.click("green-yard-0");
    assert!(player.text().contains("Rule `enter`"));
}

#[test]
fn computers_play_ludo_to_the_end() {
    let mut player = ludo("g=45,56,56,56/r=40,50,56,56/b=-,56,56,56 g roll free");
    player.0.session.set_computers(game("ludo").players(player.0.session.position()).into_iter().collect());
    player.settle();
    assert!(player.text().contains("has won!"));
}

fn freecell() -> Player {
    Player::at("freecell", "KSQHJS/KC/9SKHTS/JHQSJCQC/TH/-/-/- -,-,-,- 8S,9H,KD,TC")
}

#[test]
fn cards_and_runs_move_by_drag_and_by_click() {
    let mut player = freecell();
    player.click("Autoplay");
    player.drag("1.1", "2.0");
    player.click("5.0 2.2 4.3 a.0");
    assert_eq!(player.moves(), ["12:2", "52", "4a"]);
    // A double click sends a card home.
    player.click("4.2 4.2");
    assert_eq!(player.moves().last().unwrap(), "4z");
    player.click("Operations");
    assert!(player.text().contains("state[\"z\"].push(JC)"));
}

#[test]
fn safe_cards_go_home_and_undo_with_their_cause() {
    let mut player = freecell();
    player.click("3.2 a.0 3.1 b.0");
    assert_eq!(player.moves()[..3], ["3a", "3b", "3w"]);
    player.type_in("u");
    assert_eq!(player.moves(), ["3a"]);
}

#[test]
fn following_the_hints_wins() {
    let mut player = Player::at("freecell", game("freecell").opening(2));
    while player.0.session.outcome().is_none() {
        player.click("Hint");
        let action = player.0.session.shown.unwrap();
        player.0.session.attempt(action);
        player.settle();
    }
    assert!(player.text().contains("You have won!"));
}

#[test]
fn any_deal_can_be_chosen_and_restarted() {
    let mut player = freecell();
    player.type_in("g0\n");
    assert!(player.text().contains("from 1 to 2147483647"));
    player.type_in("617\n");
    player.click("1.6 a.0 Restart");
    assert_eq!(*player.0.session.position(), game("freecell").opening(617));
    assert!(player.text().contains("Deal 617"));
}

#[test]
fn a_position_is_set_up_by_hand_or_pasted_and_must_be_valid() {
    let mut player = jungle();
    player.click("SetUp Clear");
    player.drag("white lion", "b4");
    player.drag("black rat", "b5");
    player.click("HandOn Confirm");
    assert!(player.text().contains("Only rats can be in the water"));
    player.click("b4 b3 Confirm");
    player.input(Input::Key(Key::Control('c')));
    let copied = player.0.host.take_requests();
    assert!(matches!(&copied[..], [Request::Copy(text)] if text == "7/7/7/7/1r5/7/1L5/7/7 b"));
    player.0.paste("nonsense");
    assert!(player.text().contains("not a valid position"));
    player.0.paste(" \"7/7/7/7/7/7/7/7/R5r w\"\r\n");
    assert_eq!(player.0.session.position().to_string(), "7/7/7/7/7/7/7/7/R5r w");

    let mut player = Player::at("ludo", game("ludo").start());
    player.click("SetUp blue-yard-0 ring-5 die-0 die-1 Confirm");
    assert_eq!(player.0.session.position().to_string(), "g=-,-,-,-/b=-,-,-,31 g 1,2 free");

    let mut player = freecell();
    player.click("SetUp Clear w.12 1.0 w.11 1.0 Confirm");
    assert_eq!(player.0.session.position().to_string(), "KCQC/-/-/-/-/-/-/- -,-,-,- JC,KD,KH,KS");
}

#[test]
fn a_script_runs_the_table_with_no_process_or_thread() {
    let platform = Rc::new(memory::Memory::default());
    let script =
        r#"fn legal_moves(state) { print("asked"); ["a1a3"] } fn apply(state, move) { state } fn outcome(state) {}"#;
    platform.write("jungle.rhai".as_ref(), script).unwrap();
    let setup = Setup { script: Some("jungle.rhai".into()), ..Setup::new(game("jungle"), None, Some(1)) };
    let mut player = Player(Table::new(setup, Host::new(platform)));
    player.settle();
    let screen = player.0.describe();
    assert_eq!((&screen["marks"]["a1a3"], &screen["marks"]["a1a2"]), (&json!("Wrong"), &json!("Missed")));
    assert_eq!(screen["console"][0], "asked");
}
