//! The window's sockets: a server of its own, another's list of games, and a seat.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::post::Post;
use crate::games::AnyGame;
use crate::net::client::{Connection, RemoteSeat};
use crate::net::{IDLE_SECONDS, Server, Terms};
use crate::play::network::{Entrance, Event, SeatRequest};
use crate::screens::platform::{Hosting, Line, Listings, Wish};
use crate::text::Invalid;
use crate::window::waker::Waker;

pub fn serve(wish: &Wish, address: &str) -> Result<Rc<dyn Hosting>, Invalid> {
    let script = wish.script.clone().map(|path| (wish.game.clone(), path));
    let terms = Terms { house: wish.game.house().settings(), script, log: |_| {} };
    Ok(Rc::new(Server::start(address, &terms, IDLE_SECONDS)?))
}

impl Hosting for Server {
    fn own_address(&self) -> String {
        Server::own_address(self).to_string()
    }

    fn public_addresses(&self) -> String {
        Server::public_addresses(self)
    }

    fn take_news(&self) -> Option<String> {
        self.news.take()
    }
}

/// Asks for the open games each second, and passes on any change, until nobody listens.
pub fn keep_listing(address: String, waker: Waker) -> Listings {
    let (sender, news) = channel();
    std::thread::spawn(move || {
        let (mut connection, mut last) = (Connection::open(&address), None);
        loop {
            let games = connection.as_mut().map_err(|why| why.clone()).and_then(Connection::open_games);
            let goes_on = sender.send(games.clone()).is_ok() && games.is_ok();
            if last.replace(games.clone()) != Some(games) {
                waker.wake();
            }
            if !goes_on {
                break;
            }
            std::thread::sleep(Duration::from_secs(1));
        }
    });
    news
}

pub struct SeatLine {
    game: AnyGame,
    seat: RemoteSeat,
    events: Receiver<Event>,
}

impl SeatLine {
    pub fn open(game: &AnyGame, address: &str, entrance: Entrance, waker: &Waker) -> Self {
        let (post, events) = Post::open(waker);
        let seat = RemoteSeat::take(game.clone(), address.into(), entrance, move |event| post.send(event));
        Self { game: game.clone(), seat, events }
    }
}

impl Line<SeatRequest, Event> for SeatLine {
    fn send(&self, request: SeatRequest) {
        self.seat.ask(&self.game, request);
    }

    fn receive(&self) -> Option<Event> {
        self.events.try_recv().ok()
    }
}
