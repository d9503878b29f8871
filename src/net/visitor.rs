//! One client's commands.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::legacy::quoted;
use super::lobby::{Listing, Lobby};
use super::outbox::Outbox;
use super::room::{Phase, Room, RoomRequest};
use super::{counted, locked};
use crate::text::{harmless, is_integer};

/// Unfinished games that one client may sit in.
const MOST_GAMES: usize = 50;
const WRONG_ARGUMENTS: &str = "Wrong arguments";

const COMMANDS: [(&str, &str); 16] = [
    ("list_game_types", "the types of game"),
    ("create_game TYPE [OPTION]", "start a game; the option is Ludo's number of seats, or your nation"),
    ("list_game TYPE", "the ids of its games"),
    ("list_open", "the games that have a free seat"),
    ("join_game ID [NATION]", "take a seat"),
    ("wait_opponent", "answers when every seat is taken"),
    ("play MOVE", "a move from `moves`; in JungleRumble also ROW COLUMN ROW COLUMN"),
    ("moves", "the legal moves"),
    ("board", "the board, drawn"),
    ("position", "the position, as one line"),
    ("status", "id, type, phase, seats, your side, the side on turn, the rules"),
    ("follow", "be told of every change"),
    ("give_up", "lose the game"),
    ("leave_game", "give up your seat"),
    ("help", "this list"),
    ("quit", "close the connection"),
];

pub struct Visitor<'a> {
    lobby: &'a Lobby,
    outbox: Arc<Outbox>,
    /// Its commands act on the last.
    games: Vec<Arc<Listing>>,
}

impl<'a> Visitor<'a> {
    pub fn new(lobby: &'a Lobby, outbox: Arc<Outbox>) -> Self {
        outbox.send(&format!("Hello {}! Welcome to the jungle!", outbox.uid));
        Self { lobby, outbox, games: Vec::new() }
    }

    pub fn hear(&mut self, line: &str) {
        let words: Vec<&str> = line.trim().split(' ').collect();
        if let Err(refusal) = self.obey(&words) {
            self.outbox.send(&refusal);
        }
    }

    fn obey(&mut self, words: &[&str]) -> Result<(), String> {
        let reply = match *words {
            ["list_game_types"] => counted(self.lobby.types.iter().map(|each| &each.name)),
            ["list_game", name] => {
                let game_type = self.game_type(name)?;
                counted(self.lobby.all().iter().filter(|game| game.game_type == game_type).map(|game| game.id))
            }
            ["list_open"] => counted(self.lobby.all().iter().filter_map(|game| {
                Some(format!(
                    "{} {} {}",
                    game.id,
                    self.lobby.types[game.game_type].name,
                    locked(&game.vacancy).as_ref()?
                ))
            })),
            ["help"] => counted(COMMANDS.map(|(command, meaning)| format!("{command}: {meaning}"))),
            ["create_game", name] => return self.create(name, None),
            ["create_game", name, option] => return self.create(name, Some(option)),
            ["join_game", id] => return self.join(id, None),
            ["join_game", id, role] => return self.join(id, Some(role)),
            ["quit"] => {
                self.outbox.close();
                return Ok(());
            }
            _ => return self.ask(request(words)?),
        };
        self.outbox.send(&reply);
        Ok(())
    }

    fn game_type(&self, name: &str) -> Result<usize, String> {
        let known = self.lobby.types.iter().position(|each| each.name == name);
        known.ok_or_else(|| format!("game misunderstood:{}", quoted(name)))
    }

    fn create(&mut self, name: &str, option: Option<&str>) -> Result<(), String> {
        let game_type = self.game_type(name).map_err(|refusal| option.map_or(refusal, |_| WRONG_ARGUMENTS.into()))?;
        let misunderstood = |option| format!("option misunderstood:{}", quoted(option));
        let opening = match (self.lobby.types[game_type].opening, option) {
            (opening, None) => opening.map_or(0, |opening| opening.first),
            (None, Some(_)) => return Err(WRONG_ARGUMENTS.into()),
            (Some(opening), Some(option)) => match opening.roles.iter().position(|role| *role == option) {
                Some(role) => opening.with_role(opening.first, 0, role),
                None => opening.read(option).map_err(|_| misunderstood(option))?,
            },
        };
        self.check_room()?;
        self.sit(self.lobby.create(game_type, opening), None, "new_game")
    }

    fn join(&mut self, id: &str, role: Option<&str>) -> Result<(), String> {
        let found = id.parse().ok().and_then(|id| self.lobby.find(id));
        let takes_role =
            |game: &Arc<Listing>| self.lobby.types[game.game_type].opening.is_some_and(|each| !each.roles.is_empty());
        match found {
            _ if role.is_some() && !found.as_ref().is_some_and(takes_role) => Err(WRONG_ARGUMENTS.into()),
            None if is_integer(id) => Err(format!("gameid not found:{id}")),
            None => Err(format!("gameid misunderstood:{}", harmless(id))),
            Some(game) => self.check_room().and_then(|()| self.sit(game, role, "joined_to")),
        }
    }

    fn check_room(&self) -> Result<(), String> {
        let unfinished = self.games.iter().filter(|game| self.lobby.has(game)).count();
        if unfinished < MOST_GAMES { Ok(()) } else { Err(format!("too many games:{MOST_GAMES}")) }
    }

    fn sit(&mut self, game: Arc<Listing>, role: Option<&str>, welcome: &str) -> Result<(), String> {
        self.enter(&game, |room| room.seat(&self.outbox, role, &format!("{welcome} {}", game.id)))?;
        self.games.retain(|game| self.lobby.has(game));
        self.games.push(game);
        Ok(())
    }

    fn ask(&mut self, request: RoomRequest) -> Result<(), String> {
        let game = match (self.games.last(), request) {
            (Some(game), _) => Arc::clone(game),
            (None, RoomRequest::Play([_] | [_, _, _, _])) => {
                return Err("invalid_movement \"You are not in a game\"".into());
            }
            (None, RoomRequest::Play(_)) => {
                return Err(format!("invalid_movement \"{}\"", super::legacy::WRONG_ARGUMENTS));
            }
            (None, _) => return Err("not in a game".into()),
        };
        self.enter(&game, |room| room.handle(&self.outbox, request));
        if self.outbox.current.load(Relaxed) != game.id {
            self.games.pop();
            self.outbox.current.store(self.games.last().map_or(0, |game| game.id), Relaxed);
            self.outbox.send(&format!("left_game {}", game.id));
        }
        Ok(())
    }

    /// Acts on a game, and brings the lobby up to date with it.
    fn enter<T>(&self, game: &Arc<Listing>, act: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = locked(&game.room);
        let result = act(&mut room);
        *locked(&game.vacancy) = (room.phase() == Phase::Waiting).then(|| room.seats());
        if room.phase() == Phase::Over {
            self.lobby.remove(game);
        }
        result
    }
}

fn request<'a>(words: &'a [&'a str]) -> Result<RoomRequest<'a>, String> {
    let is_known = |word: &str| COMMANDS.iter().any(|(command, _)| command.split(' ').next() == Some(word));
    Ok(match *words {
        ["board"] | ["play", "board"] => RoomRequest::Board,
        ["play", ref arguments @ ..] => RoomRequest::Play(arguments),
        ["position"] => RoomRequest::Position,
        ["moves"] => RoomRequest::Moves,
        ["status"] => RoomRequest::Status,
        ["follow"] => RoomRequest::Follow,
        ["wait_opponent"] => RoomRequest::Wait,
        ["give_up"] => RoomRequest::GiveUp,
        ["leave_game"] => RoomRequest::Leave,
        [word, ..] if !is_known(word) => return Err(format!("command misunderstood:{}", quoted(word))),
        _ => return Err(WRONG_ARGUMENTS.into()),
    })
}

impl Drop for Visitor<'_> {
    fn drop(&mut self) {
        for game in &self.games {
            self.enter(game, |room| room.handle(&self.outbox, RoomRequest::Leave));
        }
        self.outbox.close();
    }
}
