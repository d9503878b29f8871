//! The screen before a game across the network: host one, or join one from a server's list.

use std::rc::Rc;

use serde_json::{Value, json};

use super::host::{Host, Request};
use super::platform::{Hosting, Listings, Wish};
use super::ui::{BODY, GAP, Look, SMALL, STRONG, TITLE, Ui, button_width};
use super::{Menu, Screen, Table};
use crate::board::{Input, Key};
use crate::games::AnyGame;
use crate::picture::{Point, Rect, Scene};
use crate::play::network::{DEFAULT_ADDRESS, Entrance, OpenGame};
use crate::text::{harmless, shown, tr};

const ROW: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum LoungeAction {
    /// Whether other machines may join.
    Host(bool),
    Connect,
    Create,
    /// An open game's id, and the role to take in it.
    Join(u32, Option<usize>),
    Menu,
}

pub struct Lounge {
    wish: Wish,
    is_over_menu: bool,
    typed: String,
    /// The text is ours, so typing replaces it.
    is_suggestion: bool,
    server: Option<Rc<dyn Hosting>>,
    /// The user has pressed "Stop hosting" once, and been told what that does to other players.
    is_warned: bool,
    /// The address whose games are listed, and its news.
    visit: Option<(String, Listings)>,
    games: Option<Vec<OpenGame>>,
    scrolled: usize,
    problem: Option<String>,
    hosting_problem: Option<String>,
    ui: Ui<LoungeAction>,
    host: Host,
}

impl Lounge {
    pub fn new(wish: Wish, host: Host) -> Self {
        let (typed, ui) = (DEFAULT_ADDRESS.into(), Ui::default());
        Self {
            wish,
            is_over_menu: true,
            typed,
            is_suggestion: true,
            server: None,
            is_warned: false,
            visit: None,
            games: None,
            scrolled: 0,
            problem: None,
            hosting_problem: None,
            ui,
            host,
        }
    }

    pub fn hosting(mut self, server: Rc<dyn Hosting>) -> Self {
        self.take_over(server);
        Self { is_over_menu: false, ..self }
    }

    pub fn visiting(mut self, address: &str, wanted: Option<OpenGame>) -> Self {
        self.typed = harmless(address);
        self.run(LoungeAction::Connect);
        if let Some(wanted) = wanted {
            self.sit(&wanted.game, Entrance::Join(wanted.id, None));
        }
        Self { is_over_menu: false, ..self }
    }

    fn take_over(&mut self, server: Rc<dyn Hosting>) {
        (self.typed, self.server) = (server.own_address(), Some(server));
        self.run(LoungeAction::Connect);
        self.run(LoungeAction::Create);
    }

    fn run(&mut self, action: LoungeAction) {
        let was_warned = std::mem::take(&mut self.is_warned);
        match action {
            LoungeAction::Menu if self.server.is_some() && !was_warned => self.is_warned = true,
            LoungeAction::Host(is_open) => {
                let address =
                    if is_open { DEFAULT_ADDRESS.replace("127.0.0.1", "0.0.0.0") } else { DEFAULT_ADDRESS.into() };
                match self.host.platform.serve(&self.wish, &address) {
                    Ok(server) => self.take_over(server),
                    Err(why) => self.hosting_problem = Some(why.to_string()),
                }
            }
            LoungeAction::Connect => {
                (self.games, self.problem, self.is_suggestion) = (None, None, true);
                self.visit = Some((self.typed.clone(), self.host.platform.list_open_games(&self.typed)));
            }
            LoungeAction::Create => self.sit(&self.wish.game, Entrance::Create(self.wish.opening)),
            LoungeAction::Join(id, role) => {
                if let Some(game) = self.games.iter().flatten().find(|game| game.id == id).map(|open| &open.game) {
                    let number =
                        game.facts().opening.zip(role).map(|(opening, role)| opening.with_role(opening.first, 1, role));
                    self.sit(game, Entrance::Join(id, number));
                }
            }
            LoungeAction::Menu if self.is_over_menu => self.host.ask(Request::Uncover),
            LoungeAction::Menu => self.host.ask(Request::Open(Box::new(Menu::new(self.host.clone(), None)))),
        }
    }

    fn sit(&self, game: &AnyGame, entrance: Entrance) {
        let Some((address, _)) = &self.visit else { return };
        let own = self.server.clone().filter(|server| server.own_address() == *address);
        let table = Table::remote(game.clone(), address, own, entrance, self.host.clone());
        self.host.ask(Request::Cover(Box::new(table)));
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_suggestion) {
            self.typed.clear();
        }
        change(&mut self.typed);
        self.ui.focus = None;
    }

    fn draw_hosting(&mut self, card: Rect) {
        let (mut room, title) = (self.ui.card(card).inset(GAP), self.wish.game.facts().title());
        self.ui.scene.label(room.cut_top(26.0), &tr!("lounge-host", game = title), TITLE, "ui.ink");
        let rules = self
            .wish
            .script
            .as_deref()
            .map_or_else(|| tr!("play-built-in"), |path| tr!("play-script", path = shown(path)));
        self.ui.scene.paragraph(
            room.cut_top(56.0),
            &format!("{rules}\n{}", self.wish.game.house().settings().join(" ")),
            BODY,
            "ui.faint",
        );
        if self.server.is_none() {
            for (text, is_open) in [(tr!("lounge-host-lab"), true), (tr!("lounge-host-here"), false)] {
                self.ui.button(room.cut_top(ROW + GAP).inset(3.0), &text, LoungeAction::Host(is_open), Look::Plain);
            }
        }
        room.cut_top(GAP);
        let (note, ink) = match &self.server {
            Some(_) if self.is_warned => (tr!("lounge-stop-again"), "ui.fail"),
            Some(server) => (tr!("lounge-hosting", address = server.public_addresses()), "ui.accent"),
            None => (self.hosting_problem.clone().unwrap_or_default(), "ui.fail"),
        };
        self.ui.scene.paragraph(room.cut_top(110.0), &note, STRONG, ink);
        self.ui.scene.paragraph(room.cut_bottom(66.0), &tr!("lounge-warning"), SMALL, "ui.faint");
    }

    fn draw_joining(&mut self, card: Rect) {
        let ui = &mut self.ui;
        let mut room = ui.card(card).inset(GAP);
        ui.scene.label(room.cut_top(26.0), &tr!("lounge-join"), TITLE, "ui.ink");
        ui.scene.label(room.cut_top(24.0), &tr!("lounge-address"), BODY, "ui.faint");
        let mut row = room.cut_top(32.0);
        ui.button_at_right(&mut row, &tr!("lounge-connect"), LoungeAction::Connect, Look::On);
        ui.field(row, &self.typed);
        room.cut_top(2.0 * GAP);
        let Some(games) = &self.games else {
            let connecting =
                self.visit.as_ref().map(|(address, _)| (tr!("net-connecting", address = address), "ui.faint"));
            let (text, ink) = self
                .problem
                .clone()
                .map(|problem| (problem, "ui.fail"))
                .or(connecting)
                .unwrap_or((String::new(), "ui.ink"));
            return ui.scene.paragraph(room, &text, BODY, ink);
        };
        let create = tr!("lounge-create", game = self.wish.game.facts().title());
        ui.button(room.cut_bottom(30.0).cut_left(button_width(&create)), &create, LoungeAction::Create, Look::Plain);
        ui.scene.label(room.cut_top(24.0), &tr!("lounge-open", count = games.len()), STRONG, "ui.ink");
        let length = (room.height / ROW) as usize;
        self.scrolled = self.scrolled.min(games.len().saturating_sub(length));
        for game in games.iter().skip(self.scrolled).take(length) {
            let (mut row, roles) =
                (room.cut_top(ROW).inset(2.0), game.game.facts().opening.map_or(&[][..], |opening| opening.roles));
            let as_role = |(index, role)| (tr!("lounge-join-as", role = tr!(format!("role-{role}"))), Some(index));
            let plain = roles.is_empty().then(|| (tr!("lounge-sit"), None));
            for (text, role) in roles.iter().enumerate().rev().map(as_role).chain(plain) {
                ui.button_at_right(&mut row, &text, LoungeAction::Join(game.id, role), Look::On);
            }
            ui.scene.label(row.cut_top(15.0), &game.game.facts().title(), STRONG, "ui.ink");
            ui.scene.label(row, &tr!("net-game", id = game.id, seats = game.seats), SMALL, "ui.faint");
        }
    }
}

impl Screen for Lounge {
    fn handle(&mut self, input: Input) {
        match (self.ui.interpret(input), input) {
            (Some(action), _) => self.run(action),
            (_, Input::Key(Key::Enter)) => self.run(LoungeAction::Connect),
            (_, Input::Key(Key::Backspace)) => self.edit(|typed| _ = typed.pop()),
            (_, Input::Key(Key::Control('v'))) => self.host.ask(Request::Paste),
            (_, Input::Key(Key::Arrow(step))) => self.ui.move_focus((step.x + step.y) as isize),
            (_, Input::Scroll(rows)) => self.scrolled = self.scrolled.saturating_add_signed(rows),
            (_, Input::Key(Key::PageDown)) => self.scrolled += 8,
            (_, Input::Key(Key::PageUp)) => self.scrolled = self.scrolled.saturating_sub(8),
            (_, Input::Text(letter)) => self.edit(|typed| typed.push(letter)),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        self.edit(|typed| typed.push_str(&crate::text::shortened(text.trim())));
    }

    fn warn(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    fn advance(&mut self, _: f32) -> bool {
        if let Some(news) = self.visit.as_ref().and_then(|(_, news)| news.try_iter().last()) {
            self.games = news.map_err(|why| self.problem = Some(why.to_string())).ok();
        }
        false
    }

    fn draw(&mut self, mut area: Rect) -> Scene {
        self.ui.begin(area);
        let mut bar = self.ui.bar(area.cut_top(42.0));
        let leave = if self.server.is_some() { tr!("lounge-stop") } else { tr!("button-menu") };
        self.ui.button_at_right(&mut bar, &leave, LoungeAction::Menu, Look::Plain);
        self.ui.scene.label(bar.shifted(Point::new(GAP, 0.0)), &tr!("lounge-title"), TITLE, "ui.on-dark");
        area = Rect::around(area.centre(), area.width.min(1060.0), area.height.min(560.0)).inset(GAP);
        self.draw_hosting(area.cut_left(370.0).inset(GAP));
        self.draw_joining(area.inset(GAP));
        self.ui.finish()
    }

    fn describe(&self) -> Value {
        let ids = self.games.as_ref().map(|games| games.iter().map(|game| game.id).collect::<Vec<_>>());
        json!({"open_games": ids, "problem": self.problem, "is_warned": self.is_warned, "buttons": self.ui.describe()})
    }
}
