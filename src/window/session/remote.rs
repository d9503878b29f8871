//! A match on a server, which decides everything. The session only shows it, and passes moves on.

use std::sync::mpsc::{Receiver, channel};

use super::{Notice, Session};
use crate::game::{History, Outcome, Survey, Turn};
use crate::net::client::{Entrance, Event, GameStatus, Seat};
use crate::net::{Bulletin, Server};
use crate::text::{capitalised, tr};
use crate::window::Playable;
use crate::window::sound::Cue;

pub struct Remote<G: Playable> {
    pub seat: Seat,
    /// Where the other players find it.
    pub address: String,
    pub status: Option<GameStatus>,
    /// Why no more can be played.
    pub ending: Option<Notice>,
    bulletin: Bulletin,
    events: Receiver<Event<G>>,
}

impl<G: Playable> Remote<G> {
    /// What the player needs to know, where that is not simply whose turn it is.
    pub fn news(&self, position: &G::Position) -> Notice {
        self.ending.clone().unwrap_or_else(|| {
            Notice::Plain(match &self.status {
                None => tr!("net-connecting", address = self.address),
                Some(status) if status.is_waiting => {
                    tr!("net-waiting", seats = status.seats, id = status.id, address = self.address)
                }
                Some(status) if status.player == G::on_turn(position) => {
                    tr!("net-your-turn", player = status.player.title())
                }
                Some(_) => tr!("net-their-turn", turn = G::on_turn(position).to_move()),
            })
        })
    }

    pub fn is_in_play(&self) -> bool {
        self.ending.is_none() && self.status.as_ref().is_some_and(|status| !status.is_waiting)
    }

    pub fn is_our_turn(&self, position: &G::Position) -> bool {
        self.is_in_play() && self.status.as_ref().is_some_and(|status| status.player == G::on_turn(position))
    }
}

impl<G: Playable> Session<G> {
    /// `own` is the server at that address, if this window is its host.
    pub fn connect(&mut self, address: String, own: Option<&Server>, entrance: Entrance) {
        let public_address = own.map_or_else(|| address.clone(), Server::public_addresses);
        let bulletin = own.map(|server| server.news.clone()).unwrap_or_default();
        let ((sender, events), waker) = (channel(), self.host.waker.clone());
        let seat = Seat::take(address, entrance, move |event| drop(sender.send(event).map(|()| waker.wake())));
        self.remote = Some(Remote { seat, address: public_address, status: None, ending: None, bulletin, events });
    }

    pub(super) fn take_events(&mut self) {
        while let Some(event) = self.remote.as_ref().and_then(|remote| remote.events.try_recv().ok()) {
            self.take_event(event);
        }
        let news = self.remote.as_ref().and_then(|remote| remote.bulletin.take());
        self.notice = news.map(Notice::Plain).or(self.notice.take());
    }

    fn take_event(&mut self, event: Event<G>) {
        let (outcome, position) = (self.outcome(), self.position().clone());
        let Some(remote) = &mut self.remote else { return };
        let survey = |outcome, offers| Some(Survey { outcome: Ok(outcome), offers: Ok(offers), printed: Vec::new() });
        match event {
            Event::Status(status) => {
                (self.game, self.house) = (G::new(&status.house), status.house.clone());
                remote.status = Some(status);
            }
            Event::Reached(Some(action), next) => {
                self.host.speaker().play(G::cue(&position, action, &next));
                self.travel(|history| history.push(Turn { action, position: next, is_automatic: false }));
            }
            Event::Reached(None, next) if next != position => self.travel(|history| *history = History::new(next)),
            Event::Reached(..) => {}
            Event::Options(mut offers) => {
                offers.sort_by_key(|offer| offer.action);
                self.survey = survey(outcome, offers);
                self.surveyed();
            }
            Event::Refused(reason) => {
                remote.seat.refresh();
                self.notice = Some(Notice::Warning(tr!("net-refused", reason = reason)));
            }
            Event::PlayerLeft(player) if remote.is_in_play() => {
                self.notice = Some(Notice::Warning(tr!("net-player-left", player = player.title())));
            }
            Event::PlayerLeft(_) => {}
            Event::Over(outcome, cause) => {
                let is_ours = remote.status.as_ref().is_some_and(|status| outcome == Outcome::Winner(status.player));
                self.host.speaker().play(if is_ours { Cue::Win } else { Cue::Loss });
                remote.ending = Some(Notice::Plain(tr!(
                    "net-over",
                    cause = cause,
                    outcome = capitalised(&Outcome::clause(Some(outcome)))
                )));
                (self.survey, self.notice) = (survey(Some(outcome), Vec::new()), None);
            }
            Event::Ended(why) => {
                remote.ending.get_or_insert(Notice::Warning(why.to_string()));
                (self.survey, self.notice) = (survey(outcome, Vec::new()), None);
            }
        }
    }

    /// Sends a move that the server offered. Otherwise returns why not.
    pub(super) fn send(&mut self, action: G::Move) -> Option<String> {
        let (remote, position) = (self.remote.as_ref()?, self.position());
        if self.offers(action) {
            remote.seat.play::<G>(action);
            self.survey = None;
            None
        } else if !remote.is_our_turn(position) {
            None
        } else if self.game.ruling(position, action).is_legal() {
            Some(tr!("net-script-refuses", action = self.game.describe(position, action)))
        } else {
            self.remark(action)
        }
    }
}
