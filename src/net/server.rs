//! Sockets and threads: a reader and a writer for each client, so that none can hold up another.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::lobby::{Lobby, Terms};
use super::locked;
use super::outbox::Outbox;
use super::socket::{listen, outer_addresses};
use super::umpire::ScriptNews;
use super::visitor::Visitor;
use crate::text::Invalid;

pub const IDLE_SECONDS: u32 = 1800;
const LINE_BYTES: usize = 1024;
/// Below the 1,024 open files that a process is often allowed.
const MOST_CONNECTIONS: usize = 900;
/// How long a client may leave its lines unread.
const WRITE_PATIENCE: Duration = Duration::from_secs(30);
const STACK_BYTES: usize = 512 << 10;

struct Shared {
    lobby: Lobby,
    idle: Duration,
    clients: Mutex<HashMap<u64, Arc<Outbox>>>,
    is_closing: AtomicBool,
}

/// The latest news of the server's script, for a host who has no terminal.
#[derive(Clone, Default)]
pub struct Bulletin(Arc<Mutex<Option<String>>>);

impl Bulletin {
    pub fn take(&self) -> Option<String> {
        locked(&self.0).take()
    }
}

/// It serves until it is dropped.
pub struct Server {
    pub address: SocketAddr,
    pub news: Bulletin,
    shared: Arc<Shared>,
}

impl Server {
    pub fn start(address: &str, terms: &Terms, idle_seconds: u32) -> Result<Self, Invalid> {
        let (sender, inbox) = channel();
        let lobby = Lobby::new(terms, &sender)?;
        let (address, listener) = listen(address)?;
        let idle = Duration::from_secs(idle_seconds.into());
        let shared = Arc::new(Shared { lobby, idle, clients: Mutex::default(), is_closing: AtomicBool::new(false) });
        let (watched, news, log) = (Arc::downgrade(&shared), Bulletin::default(), terms.log);
        let posted = news.clone();
        thread::spawn(move || {
            for item in inbox {
                let (ScriptNews::Saved(text) | ScriptNews::Stumbled(text)) = &item;
                log(text);
                *locked(&posted.0) = Some(text.clone());
                if let (ScriptNews::Saved(_), Some(shared)) = (&item, watched.upgrade()) {
                    for game in shared.lobby.all() {
                        locked(&game.room).refresh();
                    }
                }
            }
        });
        let acceptor = Arc::clone(&shared);
        thread::spawn(move || {
            for (uid, stream) in (1..).zip(listener.incoming()).take_while(|_| !acceptor.is_closing.load(Relaxed)) {
                // The machine is out of files or threads, for the moment.
                if stream.and_then(|stream| acceptor.admit(uid, stream)).is_err() {
                    thread::sleep(Duration::from_millis(10));
                }
            }
        });
        Ok(Self { address, news, shared })
    }

    /// Where this machine itself reaches it.
    pub fn own_address(&self) -> SocketAddr {
        match self.address {
            SocketAddr::V4(any) if any.ip().is_unspecified() => (Ipv4Addr::LOCALHOST, any.port()).into(),
            SocketAddr::V6(any) if any.ip().is_unspecified() => (Ipv6Addr::LOCALHOST, any.port()).into(),
            address => address,
        }
    }

    /// What other players type to reach it.
    pub fn public_addresses(&self) -> String {
        let addresses = outer_addresses(self.address);
        if addresses.is_empty() { self.own_address().to_string() } else { addresses.join(", ") }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Relaxed);
        let clients: Vec<Arc<Outbox>> = locked(&self.shared.clients).values().cloned().collect();
        // All are told first, so that nobody is declared the winner as the others go.
        for client in clients.iter() {
            client.send("server_closing");
        }
        for client in clients.iter() {
            client.close();
        }
        // Only a connection wakes the thread that accepts them.
        let (start, patience) = (Instant::now(), Duration::from_secs(1));
        let _ = TcpStream::connect_timeout(&self.own_address(), patience);
        while Arc::strong_count(&self.shared) > 1 && start.elapsed() < patience {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Shared {
    fn admit(self: &Arc<Self>, uid: u64, mut stream: TcpStream) -> io::Result<()> {
        if locked(&self.clients).len() >= MOST_CONNECTIONS {
            let _ = stream.write_all(format!("server full:{MOST_CONNECTIONS}\n").as_bytes());
            return Ok(());
        }
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_PATIENCE))?;
        let (shared, outbox) = (Arc::clone(self), Arc::new(Outbox::new(uid, stream)));
        locked(&self.clients).insert(uid, Arc::clone(&outbox));
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let spawned = builder().spawn(move || {
            thread::scope(|scope| {
                if builder().spawn_scoped(scope, || outbox.deliver()).is_ok() {
                    shared.listen(&outbox);
                }
            });
            locked(&shared.clients).remove(&uid);
        });
        spawned.map(drop).inspect_err(|_| drop(locked(&self.clients).remove(&uid)))
    }

    fn listen(&self, outbox: &Arc<Outbox>) {
        let mut visitor = Visitor::new(&self.lobby, Arc::clone(outbox));
        let mut input =
            BufReader::with_capacity(2 * LINE_BYTES, Patient { stream: &outbox.stream, deadline: Instant::now() });
        while outbox.has_room() {
            input.get_mut().deadline = Instant::now() + self.idle;
            let mut line = Vec::new();
            let read = input.by_ref().take(LINE_BYTES as u64 + 2).read_until(b'\n', &mut line);
            let has_ended = line.ends_with(b"\n");
            let is_whole = line.len() - usize::from(has_ended) - usize::from(line.ends_with(b"\r\n")) <= LINE_BYTES;
            if !is_whole {
                outbox.send(&format!("line too long:{LINE_BYTES}"));
            }
            match read.and_then(|length| if is_whole || has_ended { Ok(length) } else { input.skip_until(b'\n') }) {
                Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
                    return outbox.send(&format!("idle too long:{}", self.idle.as_secs()));
                }
                Ok(0) | Err(_) => return,
                // Half a line, from a client that has gone, may read as another move than was meant.
                Ok(_) if is_whole && has_ended => visitor.hear(&String::from_utf8_lossy(&line)),
                Ok(_) => {}
            }
        }
    }
}

/// Reads until a deadline, which a trickle of bytes does not put off.
struct Patient<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Patient<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero());
        self.stream.set_read_timeout(Some(left.ok_or(io::ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}
