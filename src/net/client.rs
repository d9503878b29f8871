//! The client's side: the list of open games, and a seat at one of them.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::room::ROLL;
use super::{locked, type_name};
use crate::game::{House, Offer, Player};
use crate::games::{self, AnyGame};
use crate::play::network::{DEFAULT_ADDRESS, Entrance, Event, GameStatus, OpenGame, SeatRequest};
use crate::text::{Invalid, invalid, shortened};

/// After this long in silence the client asks for a sign of life, and after as long again it gives up.
const PATIENCE: Duration = Duration::from_secs(8);
const LINE_BYTES: u64 = 4096;
const MOST_LINES: usize = 50_000;

pub struct Connection {
    address: String,
    input: BufReader<TcpStream>,
}

impl Connection {
    /// An address without a port has the usual one.
    pub fn open(address: &str) -> Result<Self, Invalid> {
        let typed = address.trim();
        let usual_port = DEFAULT_ADDRESS.rsplit(':').next().unwrap_or_default();
        let whole = if typed.contains(':') { typed.into() } else { format!("{typed}:{usual_port}") };
        let connect = || {
            let mut attempts = whole.to_socket_addrs()?.map(|address| TcpStream::connect_timeout(&address, PATIENCE));
            let first = attempts.next().unwrap_or(Err(io::ErrorKind::NotFound.into()));
            let stream = first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))?;
            stream.set_nodelay(true).and(stream.set_read_timeout(Some(PATIENCE))).map(|()| stream)
        };
        let address = shortened(&whole);
        let stream =
            connect().map_err(|error: io::Error| invalid!("net-unreachable", address = address, error = error))?;
        let mut connection = Self { address, input: BufReader::new(stream) };
        let greeting = connection.line(None)?;
        if greeting.starts_with("Hello ") { Ok(connection) } else { Err(connection.strange(&greeting)) }
    }

    fn send(&mut self, line: &str) {
        // A connection that has dropped shows when it is read.
        let _ = self.input.get_mut().write_all(format!("{line}\n").as_bytes());
    }

    fn line(&mut self, mut ping: Option<&str>) -> Result<String, Invalid> {
        let mut line = Vec::new();
        loop {
            let is_silence =
                |error: &io::Error| matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut);
            match (self.input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line), ping.take()) {
                (Ok(_), _) if line.ends_with(b"\n") => return Ok(String::from_utf8_lossy(&line).trim().into()),
                (Err(error), Some(ping)) if is_silence(&error) => self.send(ping),
                _ => return Err(invalid!("net-dropped", address = self.address)),
            }
        }
    }

    fn lines(&mut self, count: &str) -> Result<Vec<String>, Invalid> {
        let count = count.parse().ok().filter(|count| *count <= MOST_LINES).ok_or_else(|| self.strange(count))?;
        (0..count).map(|_: usize| self.line(None)).collect()
    }

    fn strange(&self, line: &str) -> Invalid {
        match line.split(':').next().unwrap_or_default() {
            "server_closing" => invalid!("net-closed", address = self.address),
            "gameid full" | "gameid not found" | "Wrong arguments" => invalid!("net-game-gone"),
            "server full" => invalid!("net-server-full", address = self.address),
            _ => invalid!("net-strange", address = self.address, line = shortened(line)),
        }
    }

    pub fn open_games(&mut self) -> Result<Vec<OpenGame>, Invalid> {
        self.send("list_open");
        let count = self.line(None)?;
        let read = |line: &String| {
            let [id, name, seats] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
            let game = games::playable().into_iter().find(|game| type_name(game) == name)?;
            Some(OpenGame { id: id.parse().ok()?, game, seats: shortened(seats) })
        };
        Ok(self.lines(&count)?.iter().filter_map(read).collect())
    }

    /// `None` for a line that tells a follower nothing new.
    fn event(&mut self, game: &AnyGame, players: &[Player]) -> Result<Option<Event>, Invalid> {
        let line = self.line(Some("status"))?;
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let fields: Vec<&str> = rest.split(' ').collect();
        let player = |name: &str| players.iter().copied().find(|player| player.0 == name);
        let event = match (word, &fields[..]) {
            ("new_game" | "joined_to" | "new_opponent" | "played" | "gave_up", _) => return Ok(None),
            ("status", &[id, _, phase, seats, own, _, rules]) => {
                let settings: Vec<String> = rules.split(',').skip(1).map(String::from).collect();
                id.parse().ok().zip(player(own)).zip(House::parse(game.facts().house_rules, &settings).ok()).map(
                    |((id, player), house)| {
                        let (is_waiting, has_script) = (phase == "waiting", rules.starts_with("script"));
                        Event::Status(GameStatus { id, is_waiting, seats: shortened(seats), player, has_script, house })
                    },
                )
            }
            ("reached", [action, position @ ..]) => game
                .parse_position(&position.join(" "))
                .ok()
                .map(|next| Event::Reached(game.parse_move(action).ok(), next)),
            ("options", _) => {
                let offer = |line: &String| {
                    let (action, next) = line.split_once(' ')?;
                    Some(Offer {
                        action: game.parse_move(action).ok()?,
                        next: Some(Ok(game.parse_position(next).ok()?)),
                        printed: Vec::new(),
                    })
                };
                self.lines(rest)?.iter().map(offer).collect::<Option<_>>().map(Event::Options)
            }
            ("invalid_movement", _) => Some(Event::Refused(shortened(rest.trim_matches('"')))),
            ("player_left", [_, name]) => player(name).map(Event::PlayerLeft),
            ("game_over", [_, outcome, _, cause]) => {
                game.facts().outcome_named(outcome).ok().map(|outcome| Event::Over(outcome, shortened(cause)))
            }
            ("left_game", _) => return Err(invalid!("net-you-left")),
            _ => None,
        };
        event.map(Some).ok_or_else(|| self.strange(&line))
    }
}

/// A place at a game on a server. Dropping it leaves the game.
#[derive(Default)]
pub struct RemoteSeat(Arc<Mutex<Option<TcpStream>>>);

impl RemoteSeat {
    /// Connects in the background. `tell` gets each event.
    pub fn take(game: AnyGame, address: String, entrance: Entrance, tell: impl Fn(Event) + Send + 'static) -> Self {
        let seat = Self::default();
        let slot = Arc::downgrade(&seat.0);
        let option = |number: Option<u32>, seat| {
            let (opening, number) = game.facts().opening.zip(number)?;
            Some(if opening.roles.is_empty() {
                number.to_string()
            } else {
                opening.roles[opening.role(number, seat)].into()
            })
        };
        let command = match entrance {
            Entrance::Create(number) => {
                format!("create_game {} {}", type_name(&game), option(number, 0).unwrap_or_default())
            }
            Entrance::Join(id, number) => format!("join_game {id} {}", option(number, 1).unwrap_or_default()),
        };
        let players = game.players(&game.opening(game.facts().opening.map_or(0, |opening| opening.last)));
        std::thread::spawn(move || {
            let follow = || -> Result<(), Invalid> {
                let mut connection = Connection::open(&address)?;
                let Some(slot) = slot.upgrade() else { return Ok(()) };
                *locked(&slot) = connection.input.get_ref().try_clone().ok();
                drop(slot);
                connection.send(&format!("{}\nfollow", command.trim_end()));
                loop {
                    if let Some(event) = connection.event(&game, &players)? {
                        tell(event);
                    }
                }
            };
            if let Err(why) = follow() {
                tell(Event::Ended(why));
            }
        });
        seat
    }

    fn send(&self, line: &str) {
        if let Some(mut stream) = locked(&self.0).as_ref() {
            let _ = stream.write_all(format!("{line}\n").as_bytes());
        }
    }

    pub fn ask(&self, game: &AnyGame, request: SeatRequest) {
        self.send(&match request {
            SeatRequest::Play(action) if game.is_chance(action) => format!("play {ROLL}"),
            SeatRequest::Play(action) => format!("play {action}"),
            SeatRequest::Refresh => "follow".into(),
            SeatRequest::GiveUp => "give_up".into(),
        });
    }
}

impl Drop for RemoteSeat {
    fn drop(&mut self) {
        if let Some(stream) = locked(&self.0).as_ref() {
            drop(stream.shutdown(Shutdown::Both));
        }
    }
}
