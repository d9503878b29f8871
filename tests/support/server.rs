//! A server on a free port of this machine, and clients that talk to it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use super::Desk;

pub struct Server {
    pub process: Child,
    pub address: String,
    log: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(desk: &Desk, options: &[&str]) -> Self {
        let mut command = desk.command(&[&["serve", "--bind", "127.0.0.1:0"], options].concat());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self { process, address: String::new(), log };
        server.address = server.logs("Listening").rsplit(' ').next().unwrap().into();
        server
    }

    /// Waits for a line of its output with these words.
    pub fn logs(&mut self, words: &str) -> String {
        (&mut self.log).lines().map(Result::unwrap).find(|line| line.contains(words)).unwrap()
    }

    pub fn client(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        // Only a broken run waits this long.
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut client = Client { input: BufReader::new(stream), uid: String::new() };
        let greeting = client.line();
        client.uid = greeting.strip_prefix("Hello ").unwrap().strip_suffix("! Welcome to the jungle!").unwrap().into();
        client
    }

    /// Two clients in a new game, and its id.
    pub fn pair(&self, game_type: &str) -> (Client, Client, String) {
        let (mut first, mut second) = (self.client(), self.client());
        let id = first.seat(&mut second, game_type);
        (first, second, id)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client {
    pub input: BufReader<TcpStream>,
    pub uid: String,
}

impl Client {
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.input.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    /// Without its `\n`. It is empty once the server has closed the connection.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.input.read_line(&mut line).unwrap();
        line.strip_suffix('\n').unwrap_or(&line).into()
    }

    pub fn ask(&mut self, command: &str) -> String {
        self.write(format!("{command}\n"));
        self.line()
    }

    pub fn list(&mut self, command: &str) -> Vec<String> {
        (0..self.ask(command).parse::<usize>().unwrap()).map(|_| self.line()).collect()
    }

    /// Creates a game that `other` joins, and returns its id.
    pub fn seat(&mut self, other: &mut Self, game_type: &str) -> String {
        let id = self.ask(&format!("create_game {game_type}")).strip_prefix("new_game ").unwrap().to_owned();
        assert_eq!(other.ask(&format!("join_game {id}")), format!("joined_to {id}"));
        assert_eq!(self.line(), format!("new_opponent {}", other.uid));
        id
    }

    /// Plays a move that both must hear of in the same words, which it returns.
    #[track_caller]
    pub fn play(&mut self, other: &mut Self, action: &str) -> String {
        let played = self.ask(&format!("play {action}"));
        assert!(played.starts_with("played "), "{action}: {played}");
        assert_eq!(other.line(), played);
        played
    }
}
