//! A match on a server, which decides everything. The session only shows it, and passes moves on.

use std::rc::Rc;

use super::{Authority, Notice, Session};
use crate::board::Cue;
use crate::game::{AnyMove, History, House, Outcome, Player, Survey, Turn};
use crate::play::network::{Entrance, Event, GameStatus, SeatRequest};
use crate::screens::platform::{Hosting, Line};
use crate::text::{capitalised, tr};

pub struct Remote {
    pub seat: Box<dyn Line<SeatRequest, Event>>,
    /// Where the other players find it.
    pub address: String,
    pub status: Option<GameStatus>,
    /// Why no more can be played.
    pub ending: Option<Notice>,
    /// The server, if this window is its host.
    own: Option<Rc<dyn Hosting>>,
}

impl Remote {
    /// What the player needs to know, where that is not simply whose turn it is.
    pub fn news(&self, on_turn: Player) -> Notice {
        self.ending.clone().unwrap_or_else(|| {
            Notice::Plain(match &self.status {
                None => tr!("net-connecting", address = self.address),
                Some(status) if status.is_waiting => {
                    tr!("net-waiting", seats = status.seats, id = status.id, address = self.address)
                }
                Some(status) if status.player == on_turn => {
                    tr!("net-your-turn", player = status.player.title())
                }
                Some(_) => tr!("net-their-turn", turn = on_turn.to_move()),
            })
        })
    }

    pub fn is_in_play(&self) -> bool {
        self.ending.is_none() && self.status.as_ref().is_some_and(|status| !status.is_waiting)
    }

    pub fn is_our_turn(&self, on_turn: Player) -> bool {
        self.is_in_play() && self.status.as_ref().is_some_and(|status| status.player == on_turn)
    }
}

impl Session {
    /// `own` is the server at that address, if this window is its host.
    pub fn connect(&mut self, address: &str, own: Option<Rc<dyn Hosting>>, entrance: Entrance) {
        let seat = self.host.platform.take_seat(self.game(), address, entrance);
        let address = own.as_ref().map_or_else(|| address.into(), |server| server.public_addresses());
        self.authority = Authority::Server(Remote { seat, address, status: None, ending: None, own });
    }

    pub(super) fn take_events(&mut self) {
        while let Some(event) = self.remote().and_then(|remote| remote.seat.receive()) {
            self.take_event(event);
        }
        let news = self.remote().and_then(|remote| remote.own.as_ref()?.take_news());
        self.notice = news.map(Notice::Plain).or(self.notice.take());
    }

    fn take_event(&mut self, event: Event) {
        let (outcome, position) = (self.outcome(), self.position().clone());
        let Authority::Server(remote) = &mut self.authority else { return };
        let survey = |outcome, offers| Survey { outcome: Ok(outcome), offers: Ok(offers), printed: Vec::new() };
        match event {
            Event::Status(status) => {
                let house = status.house.clone();
                remote.status = Some(status);
                if house != *self.game().house() {
                    self.change_house(house);
                }
            }
            Event::Reached(Some(action), next) => {
                self.host.platform.play_sound(self.game().cue(&position, action, &next));
                self.travel(|history| history.push(Turn { action, position: next, is_automatic: false }));
            }
            Event::Reached(None, next) if next != position => self.travel(|history| *history = History::new(next)),
            Event::Reached(..) => {}
            Event::Options(offers) => self.surveyed(survey(outcome, offers)),
            Event::Refused(reason) => {
                remote.seat.send(SeatRequest::Refresh);
                self.notice = Some(Notice::Warning(tr!("net-refused", reason = reason)));
            }
            Event::PlayerLeft(player) if remote.is_in_play() => {
                self.notice = Some(Notice::Warning(tr!("net-player-left", player = player.title())));
            }
            Event::PlayerLeft(_) => {}
            Event::Over(outcome, cause) => {
                let is_ours = remote.status.as_ref().is_some_and(|status| outcome == Outcome::Winner(status.player));
                self.host.platform.play_sound(if is_ours { Cue::Win } else { Cue::Loss });
                remote.ending = Some(Notice::Plain(tr!(
                    "net-over",
                    cause = cause,
                    outcome = capitalised(&Outcome::clause(Some(outcome)))
                )));
                self.set_survey(Some(survey(Some(outcome), Vec::new())));
                self.notice = None;
            }
            Event::Ended(why) => {
                remote.ending.get_or_insert(Notice::Warning(why.to_string()));
                self.set_survey(Some(survey(outcome, Vec::new())));
                self.notice = None;
            }
        }
    }

    /// Only the server knows its house rules, which the reasons for a refusal must follow.
    fn change_house(&mut self, house: House) {
        self.current.game = self.game().under(house);
        self.referee = self.host.platform.referee(self.game(), None, &self.live.marking, self.position());
        (self.consulted, self.probes) = (None, Vec::new());
        self.moved();
    }

    /// Sends a move that the server offered. Otherwise returns why not.
    pub(super) fn send(&mut self, action: AnyMove) -> Option<String> {
        let (remote, position) = (self.remote()?, self.position());
        if self.offers(action) {
            remote.seat.send(SeatRequest::Play(action));
            self.set_survey(None);
            None
        } else if !remote.is_our_turn(self.game().on_turn(position)) {
            None
        } else if self.truth()?.ruling(action).is_legal() {
            Some(tr!("net-script-refuses", action = self.game().describe(position, action)))
        } else {
            self.remark(action)
        }
    }
}
