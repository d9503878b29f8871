//! The menu: a game, its players and its house rules.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::lab_door::LabDoor;
use super::platform::OwnWork;
use super::ui::{BODY, CORNER, GAP, Look, SMALL, STRONG, TITLE, Ui, button_width};
use super::{Lounge, Screen, Setup, Table, Wish};
use crate::board::{Input, Key};
use crate::game::{House, Opening, Player};
use crate::games::{self, AnyGame};
use crate::picture::{Font, Rect, Scene, View};
use crate::text::{shown, tr};

const ROW: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum MenuAction {
    Game(usize),
    Number(u32),
    Role(usize, usize),
    Seat(Player, bool),
    House(usize, usize),
    Script(bool),
    Play,
    Network,
    Course,
    Lab,
    Back,
}

/// What the user has chosen for one game.
#[derive(Default)]
struct Choices {
    /// The opening's number as typed. Empty for the default, or for any deal.
    number: String,
    /// The opening that stands for the players' roles.
    roles: Option<u32>,
    computers: BTreeSet<Player>,
    house: House,
    ignores_script: bool,
}

struct MenuEntry {
    game: AnyGame,
    own: OwnWork,
    choices: Choices,
}

impl MenuEntry {
    fn new(game: AnyGame, host: &Host) -> Self {
        let own = host.platform.own_work(&game);
        let house = own.assignment.as_ref().map(|(game, _)| game.house().clone()).unwrap_or_default();
        Self { game, own, choices: Choices { house, ..Choices::default() } }
    }

    fn opening(&self) -> Option<Opening> {
        self.game.facts().opening
    }

    fn players(&self, number: Option<u32>) -> Vec<Player> {
        self.game.players(self.game.opened(number).position())
    }

    fn wish(&self) -> Wish {
        Wish {
            game: self.game.under(self.choices.house.clone()),
            opening: self.number().unwrap_or_default(),
            script: if self.choices.ignores_script { None } else { self.own.script.clone() },
        }
    }

    fn setup(&self) -> Setup {
        let Wish { game, opening, script } = self.wish();
        let mut setup = Setup { script, ..Setup::new(game, opening, None) };
        if let Some((assigned, marking)) = &self.own.assignment
            && *assigned.house() == self.choices.house
        {
            setup.marking = marking.clone();
        }
        setup.computers = self.players(opening).into_iter().filter(|it| self.choices.computers.contains(it)).collect();
        setup
    }

    fn number(&self) -> Result<Option<u32>, String> {
        match self.opening() {
            Some(opening) if !self.choices.number.is_empty() => {
                opening.read(&self.choices.number).map(Some).map_err(|why| why.to_string())
            }
            _ => Ok(self.choices.roles),
        }
    }

    fn is_numbered_by_typing(&self) -> bool {
        self.opening().is_some_and(|opening| opening.drawn_up_to.is_some())
    }
}

pub struct Menu {
    entries: Vec<MenuEntry>,
    chosen: usize,
    /// A table is waiting underneath.
    can_go_back: bool,
    problem: Option<String>,
    has_course: bool,
    ui: Ui<MenuAction>,
    host: Host,
}

impl Menu {
    /// `over` is the game whose table the menu covers.
    pub fn new(host: Host, over: Option<&AnyGame>) -> Self {
        let entries: Vec<MenuEntry> = games::playable().into_iter().map(|game| MenuEntry::new(game, &host)).collect();
        let chosen = entries.iter().position(|entry| Some(&entry.game) == over).unwrap_or(0);
        Self {
            entries,
            chosen,
            can_go_back: over.is_some(),
            problem: None,
            has_course: host.platform.has_course(),
            ui: Ui::default(),
            host,
        }
    }

    fn run(&mut self, action: MenuAction) {
        let entry = &mut self.entries[self.chosen];
        match action {
            MenuAction::Game(index) if index != self.chosen => self.chosen = index,
            MenuAction::Number(number) => entry.choices.number = number.to_string(),
            MenuAction::Role(seat, role) => {
                entry.choices.roles = entry
                    .opening()
                    .map(|opening| opening.with_role(entry.choices.roles.unwrap_or(opening.first), seat, role))
            }
            MenuAction::Seat(player, true) => _ = entry.choices.computers.insert(player),
            MenuAction::Seat(player, false) => _ = entry.choices.computers.remove(&player),
            MenuAction::House(rule, value) => {
                let rule = &entry.game.facts().house_rules[rule];
                entry.choices.house.set(rule, rule.values[value]);
            }
            MenuAction::Script(is_used) => entry.choices.ignores_script = !is_used,
            MenuAction::Game(_) | MenuAction::Play => {
                if entry.number().is_ok() {
                    self.host.ask(Request::Open(Box::new(Table::new(entry.setup(), self.host.clone()))));
                }
            }
            MenuAction::Network => {
                self.host.ask(Request::Cover(Box::new(Lounge::new(entry.wish(), self.host.clone()))))
            }
            MenuAction::Course => match self.host.platform.open_course(None) {
                Ok(tutor) => self.host.ask(Request::Open(Box::new(Table::for_lesson(tutor, self.host.clone())))),
                Err(why) => self.problem = Some(why.to_string()),
            },
            MenuAction::Lab => self.host.ask(Request::Cover(Box::new(LabDoor::new(self.host.clone())))),
            MenuAction::Back => self.host.ask(Request::Uncover),
        }
    }

    fn draw_games(&mut self, mut row: Rect) {
        let width = row.width / self.entries.len() as f32;
        for (index, entry) in self.entries.iter().enumerate() {
            let card = row.cut_left(width).inset(GAP);
            let is_pointed_at = self.ui.hit(card, MenuAction::Game(index));
            let mut room = self.ui.card(card);
            if index == self.chosen || is_pointed_at {
                self.ui.scene.outline(card, CORNER, if index == self.chosen { 4.0 } else { 2.0 }, "ui.accent");
            }
            let (about, mut lines) = (entry.game.facts().about(), room.cut_bottom(34.0));
            for line in SMALL.wrapped(&about, lines.width) {
                self.ui.scene.centred(lines.cut_top(16.0).centre(), line, SMALL, "ui.faint");
            }
            let title = entry.game.facts().title();
            let style = TITLE.font.sized(TITLE.size * (room.width / TITLE.width(&title)).min(1.0));
            self.ui.scene.centred(room.cut_bottom(26.0).centre(), &title, style, "ui.ink");
            entry.game.draw(
                View { area: room.inset(2.0), is_bare: true, ..View::default() },
                &entry.game.start(),
                &mut self.ui.scene,
            );
        }
    }

    /// A label, and a button for each value with the chosen one lit.
    fn draw_choice(
        ui: &mut Ui<MenuAction>,
        mut row: Rect,
        label: &str,
        label_width: f32,
        values: Vec<(String, MenuAction, bool)>,
    ) {
        ui.scene.label(row.cut_left(label_width), label, BODY, "ui.ink");
        for (text, action, is_chosen) in values {
            ui.button(
                row.cut_left((button_width(&text) + 8.0).min(row.width)).inset(3.0),
                &text,
                action,
                if is_chosen { Look::On } else { Look::Plain },
            );
        }
    }

    fn draw_players(&mut self, mut room: Rect) {
        let (entry, ui) = (&self.entries[self.chosen], &mut self.ui);
        let number = entry.number().unwrap_or_default();
        if entry.is_numbered_by_typing() {
            ui.scene.label(room.cut_top(26.0), &tr!("key-opening"), STRONG, "ui.ink");
            ui.field(room.cut_top(ROW).cut_left(200.0), &entry.choices.number);
            room.cut_top(GAP);
            return ui.scene.paragraph(
                room,
                &entry.number().err().unwrap_or_else(|| tr!("menu-any-deal")),
                SMALL,
                if entry.number().is_ok() { "ui.faint" } else { "ui.fail" },
            );
        }
        ui.scene.label(room.cut_top(26.0), &tr!("menu-players"), STRONG, "ui.ink");
        if let Some(opening) = entry.opening().filter(|opening| opening.roles.is_empty()) {
            let value =
                |each: u32| (format!(" {each} "), MenuAction::Number(each), each == number.unwrap_or(opening.first));
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &tr!("menu-how-many"),
                100.0,
                (opening.first..=opening.last).map(value).collect(),
            );
        }
        for (seat, player) in entry.players(number).into_iter().enumerate() {
            let value = |(text, is_computer)| {
                (text, MenuAction::Seat(player, is_computer), entry.choices.computers.contains(&player) == is_computer)
            };
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &player.title(),
                100.0,
                [(tr!("menu-person"), false), (tr!("button-computer"), true)].map(value).into(),
            );
            if let Some(opening) = entry.opening().filter(|opening| !opening.roles.is_empty()) {
                let chosen = opening.role(number.unwrap_or(opening.first), seat);
                let value = |(role, name)| (tr!(format!("role-{name}")), MenuAction::Role(seat, role), role == chosen);
                Self::draw_choice(
                    ui,
                    room.cut_top(ROW),
                    "",
                    100.0,
                    opening.roles.iter().enumerate().map(value).collect(),
                );
            }
        }
    }

    fn draw_rules(&mut self, mut room: Rect) {
        let (entry, ui) = (&self.entries[self.chosen], &mut self.ui);
        let script = &entry.own.script;
        if script.is_some() || !entry.game.facts().house_rules.is_empty() {
            ui.scene.label(room.cut_top(26.0), &tr!("panel-rules"), STRONG, "ui.ink");
        }
        if let Some(path) = &script {
            let value = |(text, is_used)| (text, MenuAction::Script(is_used), entry.choices.ignores_script != is_used);
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &tr!("menu-source"),
                250.0,
                [
                    (shown(path), true),
                    (tr!(if entry.game.edition().is_some() { "menu-pack-reference" } else { "menu-built-in" }), false),
                ]
                .map(value)
                .into(),
            );
        }
        for (index, rule) in entry.game.facts().house_rules.iter().enumerate() {
            let value = |(at, value): (usize, &&str)| {
                (
                    entry.game.facts().house_value_title(value),
                    MenuAction::House(index, at),
                    entry.choices.house.value(rule) == *value,
                )
            };
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &entry.game.facts().house_rule_title(rule),
                250.0,
                rule.values.iter().enumerate().map(value).collect(),
            );
        }
        let is_at_odds = script.is_some() && !entry.choices.ignores_script && entry.choices.house != House::default();
        let note = self.problem.clone().or_else(|| is_at_odds.then(|| tr!("menu-house-note")));
        room.cut_top(4.0);
        ui.scene.paragraph(room, &note.unwrap_or_default(), SMALL, "ui.fail");
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: Input) {
        let (count, entry) = (self.entries.len(), &mut self.entries[self.chosen]);
        match (self.ui.interpret(input), input) {
            (Some(action), _) => self.run(action),
            (_, Input::Key(Key::Enter) | Input::Text(' ')) => self.run(MenuAction::Play),
            (_, Input::Key(Key::Escape)) => self.run(MenuAction::Back),
            (_, Input::Key(Key::Arrow(step))) if step.y == 0.0 && self.ui.focus.is_none() => {
                self.chosen = (self.chosen + count).saturating_add_signed(step.x as isize) % count
            }
            (_, Input::Key(Key::Arrow(step))) => self.ui.move_focus((step.x + step.y) as isize),
            (_, Input::Key(Key::Control('v'))) => self.host.ask(Request::Paste),
            (_, Input::Text(digit @ '0'..='9')) if entry.is_numbered_by_typing() => entry.choices.number.push(digit),
            (_, Input::Key(Key::Backspace)) if entry.is_numbered_by_typing() => _ = entry.choices.number.pop(),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        for digit in text.chars().filter(char::is_ascii_digit).take(12) {
            self.handle(Input::Text(digit));
        }
    }

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, _: f32) -> bool {
        false
    }

    fn draw(&mut self, mut area: Rect) -> Scene {
        self.ui.begin(area);
        let mut row = self.ui.bar(area.cut_top(52.0)).inset(4.0);
        let course = if self.has_course { tr!("menu-continue") } else { tr!("menu-start") };
        self.ui.button_at_right(&mut row, &course, MenuAction::Course, Look::On);
        self.ui.button_at_right(&mut row, &tr!("menu-lab"), MenuAction::Lab, Look::Plain);
        if self.can_go_back {
            self.ui.button_at_right(&mut row, &tr!("button-back"), MenuAction::Back, Look::Plain);
        }
        row.cut_left(6.0);
        self.ui.scene.label(row.cut_left(110.0), "rulelab", Font::Bold.sized(22.0), "ui.on-dark");
        self.ui.scene.label(row, &tr!("help-about"), BODY, "ui.on-dark");

        area = Rect::around(area.centre(), area.width.min(1100.0), area.height.min(620.0)).inset(GAP);
        let options = area.cut_bottom(236.0).inset(GAP);
        self.draw_games(area);
        let mut room = self.ui.card(options).inset(4.0);
        let play = Rect::new(room.right() - 170.0, room.bottom() - 38.0, 170.0, 38.0);
        self.draw_players(room.cut_left(340.0));
        room.height += 2.0;
        self.draw_rules(room);
        self.ui.button(play, &format!("{} (Enter)", tr!("menu-play")), MenuAction::Play, Look::On);
        if self.entries[self.chosen].game.can_be_served() {
            self.ui.button(
                Rect { x: play.x - play.width - GAP, ..play },
                &tr!("menu-network"),
                MenuAction::Network,
                Look::Plain,
            );
        }
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        json!({"menu": self.entries[self.chosen].game.name(), "buttons": self.ui.describe()})
    }
}
