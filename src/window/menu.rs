//! The menu: a game, its players and its house rules.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::input::{Input, Key};
use super::ui::{BODY, CORNER, GAP, Look, SMALL, STRONG, TITLE, Ui, button_width};
use super::{Lounge, Playable, Screen, Setup, Table, Wish};
use crate::course::files::default_script;
use crate::course::{Assignment, Plan, Study, Workspace, init};
use crate::game::{Game, History, House, HouseRule, Opening, Player};
use crate::games::{for_each_game, is_for_several};
use crate::picture::{Font, Rect, Scene, View, draw_position};
use crate::text::{Invalid, cannot_read, shown, tr};

const ROW: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Game(usize),
    Number(u32),
    Role(usize, usize),
    Seat(Player, bool),
    House(usize, usize),
    Script(bool),
    Play,
    Network,
    Course,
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

impl Choices {
    fn script(&self, game: &str) -> Option<PathBuf> {
        if self.ignores_script { None } else { default_script(game) }
    }
}

/// A game, with its type put out of sight.
struct Entry {
    name: &'static str,
    opening: Option<Opening>,
    house_rules: &'static [HouseRule],
    players: fn(Option<u32>) -> Vec<Player>,
    preview: fn(Rect, &mut Scene),
    table: fn(&Choices, Option<u32>, Host) -> Box<dyn Screen>,
    choices: Choices,
}

impl Entry {
    fn of<G: Playable>() -> Self {
        Self {
            name: G::NAME,
            opening: G::OPENING,
            house_rules: G::HOUSE_RULES,
            players: |number| G::players(History::<G>::opened(number).position()),
            preview: |area, scene| {
                draw_position::<G>(View { area, is_bare: true, ..View::default() }, &G::start(), scene)
            },
            table: |choices, number, host| {
                let mut setup = Setup::<G>::new(choices.house.clone(), number, None);
                if let Ok(Some(assignment)) = Assignment::current(G::NAME)
                    && assignment.house == choices.house
                {
                    setup.marking = assignment.marking;
                }
                setup.script = choices.script(G::NAME);
                setup.computers = G::players(setup.history.position())
                    .into_iter()
                    .filter(|player| choices.computers.contains(player))
                    .collect();
                Box::new(Table::new(setup, host))
            },
            choices: Choices {
                house: Assignment::current(G::NAME)
                    .ok()
                    .flatten()
                    .map(|assignment| assignment.house)
                    .unwrap_or_default(),
                ..Choices::default()
            },
        }
    }

    fn number(&self) -> Result<Option<u32>, String> {
        match self.opening {
            Some(opening) if !self.choices.number.is_empty() => {
                opening.read(&self.choices.number).map(Some).map_err(|why| why.to_string())
            }
            _ => Ok(self.choices.roles),
        }
    }

    fn is_numbered_by_typing(&self) -> bool {
        self.opening.is_some_and(|opening| opening.drawn_up_to.is_some())
    }
}

pub struct Menu {
    entries: Vec<Entry>,
    chosen: usize,
    /// A table is waiting underneath.
    can_go_back: bool,
    problem: Option<String>,
    workspace: Option<Workspace>,
    ui: Ui<Action>,
    host: Host,
}

impl Menu {
    /// `over` is the game whose table the menu covers.
    pub fn new(host: Host, over: Option<&str>) -> Self {
        let entries = Vec::from(for_each_game!(G => Entry::of::<G>()));
        let chosen = for_each_game!(G => G::NAME).iter().position(|name| Some(*name) == over).unwrap_or(0);
        Self {
            entries,
            chosen,
            can_go_back: over.is_some(),
            problem: None,
            workspace: Workspace::current().or_else(Workspace::remembered),
            ui: Ui::default(),
            host,
        }
    }

    fn run(&mut self, action: Action) {
        let entry = &mut self.entries[self.chosen];
        match action {
            Action::Game(index) if index != self.chosen => self.chosen = index,
            Action::Number(number) => entry.choices.number = number.to_string(),
            Action::Role(seat, role) => {
                entry.choices.roles = entry
                    .opening
                    .map(|opening| opening.with_role(entry.choices.roles.unwrap_or(opening.first), seat, role))
            }
            Action::Seat(player, true) => _ = entry.choices.computers.insert(player),
            Action::Seat(player, false) => _ = entry.choices.computers.remove(&player),
            Action::House(rule, value) => {
                entry.choices.house.set(&entry.house_rules[rule], entry.house_rules[rule].values[value])
            }
            Action::Script(is_used) => entry.choices.ignores_script = !is_used,
            Action::Game(_) | Action::Play => {
                if let Ok(number) = entry.number() {
                    self.host.ask(Request::Open((entry.table)(&entry.choices, number, self.host.clone())));
                }
            }
            Action::Network => {
                let script = entry.choices.script(entry.name);
                let wish = Wish {
                    game: entry.name,
                    opening: entry.number().unwrap_or_default(),
                    house: entry.choices.house.clone(),
                    script,
                };
                self.host.ask(Request::Cover(Box::new(Lounge::new(wish, self.host.clone()))));
            }
            Action::Course => match self.open_course() {
                Ok(study) => self.host.ask(Request::Open(super::open_lesson(study, self.host.clone()))),
                Err(why) => self.problem = Some(why.to_string()),
            },
            Action::Back => self.host.ask(Request::Uncover),
        }
    }

    /// Goes into the student's workspace, which is made first if they have none.
    fn open_course(&self) -> Result<Study, Invalid> {
        let workspace = self.workspace.clone().map_or_else(|| init(&Workspace::usual_folder(), Plan::Usual), Ok)?;
        workspace.remember();
        // From here on, scripts, themes and saved games are looked for in it.
        std::env::set_current_dir(workspace.root.join(".")).map_err(|error| cannot_read(&workspace.root, &error))?;
        Study::open(Workspace::current().unwrap_or(workspace))
    }

    fn draw_games(&mut self, mut row: Rect) {
        let width = row.width / self.entries.len() as f32;
        for (index, entry) in self.entries.iter().enumerate() {
            let card = row.cut_left(width).inset(GAP);
            let is_pointed_at = self.ui.hit(card, Action::Game(index));
            let mut room = self.ui.card(card);
            if index == self.chosen || is_pointed_at {
                self.ui.scene.outline(card, CORNER, if index == self.chosen { 4.0 } else { 2.0 }, "ui.accent");
            }
            let (about, mut lines) = (tr!(format!("{}-about", entry.name)), room.cut_bottom(34.0));
            for line in SMALL.wrapped(&about, lines.width) {
                self.ui.scene.centred(lines.cut_top(16.0).centre(), line, SMALL, "ui.faint");
            }
            let title = tr!(format!("{}-title", entry.name));
            let style = TITLE.font.sized(TITLE.size * (room.width / TITLE.width(&title)).min(1.0));
            self.ui.scene.centred(room.cut_bottom(26.0).centre(), &title, style, "ui.ink");
            (entry.preview)(room.inset(2.0), &mut self.ui.scene);
        }
    }

    /// A label, and a button for each value with the chosen one lit.
    fn draw_choice(
        ui: &mut Ui<Action>,
        mut row: Rect,
        label: &str,
        label_width: f32,
        values: Vec<(String, Action, bool)>,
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
        if let Some(opening) = entry.opening.filter(|opening| opening.roles.is_empty()) {
            let value =
                |each: u32| (format!(" {each} "), Action::Number(each), each == number.unwrap_or(opening.first));
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &tr!("menu-how-many"),
                100.0,
                (opening.first..=opening.last).map(value).collect(),
            );
        }
        for (seat, player) in (entry.players)(number).into_iter().enumerate() {
            let value = |(text, is_computer)| {
                (text, Action::Seat(player, is_computer), entry.choices.computers.contains(&player) == is_computer)
            };
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &player.title(),
                100.0,
                [(tr!("menu-person"), false), (tr!("button-computer"), true)].map(value).into(),
            );
            if let Some(opening) = entry.opening.filter(|opening| !opening.roles.is_empty()) {
                let chosen = opening.role(number.unwrap_or(opening.first), seat);
                let value = |(role, name)| (tr!(format!("role-{name}")), Action::Role(seat, role), role == chosen);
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
        let script = default_script(entry.name);
        if script.is_some() || !entry.house_rules.is_empty() {
            ui.scene.label(room.cut_top(26.0), &tr!("panel-rules"), STRONG, "ui.ink");
        }
        if let Some(path) = &script {
            let value = |(text, is_used)| (text, Action::Script(is_used), entry.choices.ignores_script != is_used);
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &tr!("menu-source"),
                250.0,
                [(shown(path), true), (tr!("menu-built-in"), false)].map(value).into(),
            );
        }
        for (index, rule) in entry.house_rules.iter().enumerate() {
            let value = |(at, value): (usize, &&str)| {
                (
                    tr!(format!("house-value-{value}")),
                    Action::House(index, at),
                    entry.choices.house.value(rule) == *value,
                )
            };
            Self::draw_choice(
                ui,
                room.cut_top(ROW),
                &tr!(format!("{}-house-{}", entry.name, rule.name)),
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
            (_, Input::Key(Key::Enter) | Input::Text(' ')) => self.run(Action::Play),
            (_, Input::Key(Key::Escape)) => self.run(Action::Back),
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
        text.chars().filter(char::is_ascii_digit).take(12).for_each(|digit| self.handle(Input::Text(digit)));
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
        let course = if self.workspace.is_some() { tr!("menu-continue") } else { tr!("menu-start") };
        self.ui.button_at_right(&mut row, &course, Action::Course, Look::On);
        if self.can_go_back {
            self.ui.button_at_right(&mut row, &tr!("button-back"), Action::Back, Look::Plain);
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
        self.ui.button(play, &format!("{} (Enter)", tr!("menu-play")), Action::Play, Look::On);
        if is_for_several(self.entries[self.chosen].name) {
            self.ui.button(
                Rect { x: play.x - play.width - GAP, ..play },
                &tr!("menu-network"),
                Action::Network,
                Look::Plain,
            );
        }
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        json!({"menu": self.entries[self.chosen].name, "buttons": self.ui.describe()})
    }
}
