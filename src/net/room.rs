//! One game on the server: its seats, and the moves that it takes from them.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::legacy;
use super::outbox::Outbox;
use super::umpire::Umpire;
use super::{counted, type_name};
use crate::game::{AnyMove, AnyPosition, Outcome, Player, Survey, Turn};
use crate::play::Match;

/// More than fit between two captures or pawn moves in chess.
const REMEMBERED_MOVES: usize = 128;
/// A faulty script may never give the turn back to a person.
const LONGEST_AUTOPLAY: usize = 200;
/// What a client plays to have the server draw one of chance's moves.
pub const ROLL: &str = "roll";

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

/// What a seated client can ask of its game.
#[derive(Clone, Copy)]
pub enum RoomRequest<'a> {
    Play(&'a [&'a str]),
    Board,
    Position,
    Moves,
    Status,
    Follow,
    Wait,
    GiveUp,
    Leave,
}

struct Seat {
    player: Player,
    /// It stays after the client has gone, to name a winner.
    uid: Option<u64>,
    client: Option<Arc<Outbox>>,
    is_waiting: bool,
}

pub struct Room {
    id: u32,
    umpire: Arc<Umpire>,
    opening: u32,
    current: Match,
    seats: Vec<Seat>,
    phase: Phase,
    winner: Option<u64>,
}

impl Room {
    pub fn new(id: u32, umpire: Arc<Umpire>, opening: u32) -> Self {
        let game = &umpire.game;
        let current = Match::new(game.clone(), game.opened(Some(opening)), RandomState::new().hash_one(id));
        let seat = |player| Seat { player, uid: None, client: None, is_waiting: false };
        let seats = game.players(current.position()).into_iter().map(seat).collect();
        Self { id, umpire, opening, current, seats, phase: Phase::Waiting, winner: None }
    }

    fn on_turn(&self) -> Player {
        self.umpire.game.on_turn(self.current.position())
    }

    fn clients(&self) -> impl Iterator<Item = (&Seat, &Arc<Outbox>)> {
        self.seats.iter().filter_map(|seat| Some((seat, seat.client.as_ref()?)))
    }

    fn tell_all(&self, line: &str) {
        for (_, client) in self.clients() {
            client.send(line);
        }
    }

    fn status(&self, player: Player) -> String {
        let phase = ["waiting", "playing", "over"][self.phase as usize];
        let mut rules = self.umpire.game.house().settings();
        rules.insert(0, if self.umpire.has_script() { "script" } else { "reference" }.into());
        let (name, turn) = (type_name(&self.umpire.game), self.on_turn().0);
        format!("status {} {name} {phase} {} {} {turn} {}", self.id, self.seats(), player.0, rules.join(","))
    }

    /// Tells those who follow the game where it stands, after this move.
    fn report(&self, action: Option<AnyMove>, is_told: impl Fn(&Outbox) -> bool) {
        let follows = |client: &Outbox| client.is_following.load(Relaxed) && client.current.load(Relaxed) == self.id;
        for (seat, client) in self.clients().filter(|(_, client)| follows(client) && is_told(client)) {
            let may_move = self.phase == Phase::Playing && seat.player == self.on_turn();
            let survey = may_move.then(|| self.umpire.survey(self.current.position(), None));
            let options = survey.iter().flat_map(Survey::followed).map(|(action, next)| format!("{action} {next}"));
            let (status, action) = (self.status(seat.player), action.map_or("-".into(), |action| action.to_string()));
            client.send(&format!(
                "{status}\nreached {action} {}\noptions {}",
                self.current.position(),
                counted(options)
            ));
        }
    }

    /// An old client may have gone on to another game, where this news would confuse it.
    fn finish(&mut self, outcome: Outcome, cause: &str) {
        self.phase = Phase::Over;
        self.winner = self.seats.iter().find(|seat| outcome == Outcome::Winner(seat.player)).and_then(|seat| seat.uid);
        let line = format!(
            "game_over {} {outcome} {} {cause}",
            self.id,
            self.winner.map_or("-".into(), |uid| uid.to_string())
        );
        for (_, client) in self.clients() {
            if client.current.load(Relaxed) == self.id {
                client.send(&line);
            }
        }
    }

    fn offered(&self) -> Vec<AnyMove> {
        self.umpire.survey(self.current.position(), Some(&[])).offers().iter().map(|offer| offer.action).collect()
    }

    /// The error is the reason for a refusal.
    fn play(&mut self, player: Player, arguments: &[&str]) -> Result<(), String> {
        let game = &self.umpire.game;
        let action = match (game.dialect(), arguments) {
            (Some(dialect), _) => dialect.read(arguments).ok_or(legacy::WRONG_ARGUMENTS)?.ok_or_else(String::new),
            (None, [ROLL]) => Err(String::new()),
            (None, [text]) => game.read_move(self.current.position(), text).map_err(|why| why.to_string()),
            (None, _) => return Err(legacy::WRONG_ARGUMENTS.into()),
        };
        let action = match (self.phase, action) {
            (Phase::Over, _) => {
                return Err(self.winner.map_or("The game is over".into(), |uid| format!("We have a winner: {uid}")));
            }
            (Phase::Waiting, _) => return Err("Waiting for an opponent".into()),
            _ if player != self.on_turn() => return Err(legacy::INVALID_PLAYER.into()),
            (_, Ok(action)) if self.umpire.game.is_chance(action) => return Err("The server rolls: play roll".into()),
            _ if arguments == [ROLL] => {
                self.current.roll(&self.offered()).ok_or_else(|| "There is nothing to roll now".into())
            }
            (_, action) => action,
        };
        let survey =
            self.umpire.survey(self.current.position(), Some(action.as_ref().map_or(&[], std::slice::from_ref)));
        let Some((action, next)) = survey.followed().next() else {
            let has_failed = survey.errors().next().is_some();
            return Err(if has_failed { "The rules script failed".into() } else { self.refusal(arguments, action) });
        };
        self.advance(action, next.clone(), arguments);
        self.stand_in();
        Ok(())
    }

    fn refusal(&self, arguments: &[&str], action: Result<AnyMove, String>) -> String {
        let (game, position) = (&self.umpire.game, self.current.position());
        let reason = match (game.dialect(), action) {
            (Some(dialect), _) => dialect.refusal(game.house(), position, arguments).map(String::from),
            (None, Err(unreadable)) => Some(unreadable),
            (None, Ok(action)) => match game.truth(position) {
                Ok(Some(truth)) if !truth.ruling(action).is_legal() => Some(game.reason(position, action)),
                _ => None,
            },
        };
        reason.unwrap_or_else(|| "The rules script does not allow it".into())
    }

    /// `arguments` are those that a client asked for it with.
    fn advance(&mut self, action: AnyMove, next: AnyPosition, arguments: &[&str]) {
        let dialect = self.umpire.game.dialect();
        self.tell_all(&format!("played {}", dialect.map_or(action.to_string(), |it| it.write(action, arguments))));
        self.current.forget_old_moves(REMEMBERED_MOVES);
        self.current.play(Turn { action, position: next, is_automatic: false });
        let ending = match self.umpire.survey(self.current.position(), Some(&[])).outcome {
            Ok(Some(outcome)) => Some((outcome, "rules")),
            _ => self.current.is_repetition().then_some((Outcome::Draw, "repetition")),
        };
        self.phase = if ending.is_some() { Phase::Over } else { Phase::Playing };
        self.report(Some(action), |_| true);
        if let Some((outcome, cause)) = ending {
            self.finish(outcome, cause);
        }
    }

    /// The computer plays for those who have left a game that others are still in.
    fn stand_in(&mut self) {
        for _ in 0..LONGEST_AUTOPLAY {
            if self.phase != Phase::Playing || self.clients().any(|(seat, _)| seat.player == self.on_turn()) {
                return;
            }
            let (survey, roll) =
                (self.umpire.survey(self.current.position(), None), self.current.roll(&self.offered()));
            let advice = || self.umpire.game.advise(self.current.position(), &survey, &mut self.current.whim());
            let choice = roll.or_else(|| advice().steps.first().map(|(_, action)| *action));
            let Some((action, next)) = survey.followed().find(|(action, _)| Some(*action) == choice) else { return };
            self.advance(action, next.clone(), &[]);
        }
    }

    fn withdraw(&mut self, index: usize, cause: &str) {
        let others: Vec<Player> =
            self.clients().map(|(seat, _)| seat.player).filter(|player| *player != self.seats[index].player).collect();
        if let (Phase::Playing, &[winner]) = (self.phase, &others[..]) {
            return self.finish(Outcome::Winner(winner), cause);
        }
        let uid = self.seats[index].client.take().map_or(0, |client| client.uid);
        match self.phase {
            Phase::Over => {}
            _ if others.is_empty() => self.phase = Phase::Over,
            _ => {
                self.tell_all(&format!("player_left {uid} {}", self.seats[index].player.0));
                self.report(None, |_| true);
                self.stand_in();
            }
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Its script may now offer other moves.
    pub fn refresh(&self) {
        self.report(None, |_| self.umpire.has_script());
    }

    /// As in `1/2`.
    pub fn seats(&self) -> String {
        format!("{}/{}", self.clients().count(), self.seats.len())
    }

    /// Sends `welcome` once the client has a seat. The error is the refusal.
    pub fn seat(&mut self, client: &Arc<Outbox>, role: Option<&str>, welcome: &str) -> Result<(), String> {
        let free = match self.phase {
            Phase::Waiting => self.seats.iter().position(|seat| seat.client.is_none()),
            Phase::Playing | Phase::Over => None,
        };
        if self.clients().any(|(_, other)| other.uid == client.uid) {
            return Err(format!("gameid already joined:{}", self.id));
        }
        let index = free.ok_or_else(|| format!("gameid full:{}", self.id))?;
        if let Some(role) = role {
            let opening = self
                .umpire
                .game
                .facts()
                .opening
                .filter(|opening| !opening.roles.is_empty())
                .ok_or("Wrong arguments")?;
            let known = opening.roles.iter().position(|known| *known == role);
            let role = known.ok_or_else(|| format!("option misunderstood:{}", legacy::quoted(role)))?;
            self.opening = opening.with_role(self.opening, index, role);
            self.current = self.current.with_history(self.umpire.game.opened(Some(self.opening)));
        }
        client.current.store(self.id, Relaxed);
        client.send(welcome);
        self.tell_all(&format!("new_opponent {}", client.uid));
        self.seats[index] =
            Seat { uid: Some(client.uid), client: Some(Arc::clone(client)), is_waiting: false, ..self.seats[index] };
        if self.clients().count() == self.seats.len() {
            self.phase = Phase::Playing;
            let waiting = self.clients().filter(|(seat, _)| seat.is_waiting);
            for (_, client) in waiting {
                client.send(&format!("game_started {}", self.id));
            }
        }
        self.report(None, |_| true);
        Ok(())
    }

    pub fn handle(&mut self, client: &Outbox, request: RoomRequest) {
        let Some(index) = self.seats.iter().position(|seat| seat.client.is_some() && seat.uid == Some(client.uid))
        else {
            return;
        };
        match request {
            RoomRequest::Play(arguments) => {
                if let Err(reason) = self.play(self.seats[index].player, arguments) {
                    client.send(&format!("invalid_movement \"{}\"", reason.replace('"', "'")));
                }
            }
            RoomRequest::Board => client.send(&counted(
                anstream::adapter::strip_str(&self.umpire.game.diagram(self.current.position(), None))
                    .to_string()
                    .lines(),
            )),
            RoomRequest::Position => client.send(&format!("position {}", self.current.position())),
            RoomRequest::Moves => {
                let offered = if self.phase == Phase::Over { Vec::new() } else { self.offered() };
                let word =
                    |action: AnyMove| if self.umpire.game.is_chance(action) { ROLL.into() } else { action.to_string() };
                client.send(&counted(offered.into_iter().map(word).collect::<std::collections::BTreeSet<String>>()));
            }
            RoomRequest::Status => client.send(&self.status(self.seats[index].player)),
            RoomRequest::Follow => {
                client.is_following.store(true, Relaxed);
                self.report(None, |other| other.uid == client.uid);
            }
            RoomRequest::Wait if self.phase == Phase::Waiting => self.seats[index].is_waiting = true,
            RoomRequest::Wait => client.send(&format!("game_started {}", self.id)),
            RoomRequest::GiveUp if self.phase != Phase::Playing => {
                client.send(&format!("game not in play:{}", self.id))
            }
            RoomRequest::GiveUp => {
                client.send(&format!("gave_up {}", self.id));
                self.withdraw(index, "gave_up");
                if self.phase == Phase::Playing {
                    client.current.store(0, Relaxed);
                }
            }
            RoomRequest::Leave => {
                client.current.store(0, Relaxed);
                self.withdraw(index, "left");
                self.seats[index].client = None;
            }
        }
    }
}
