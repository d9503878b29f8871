//! A bounded load on a server of our own, on loopback.

use std::time::{Duration, Instant};

use crate::resident_megabytes;
use crate::support::Desk;
use crate::support::server::Server;

const GAMES: usize = 200;
/// Both rats go out and come back.
const CYCLE: [&str; 4] = ["2 0 3 0", "6 6 5 6", "3 0 2 0", "5 6 6 6"];

/// Each game makes 200 moves, `pause` apart. Both players must hear each move, in order.
pub fn many_games(pause: Duration) -> String {
    let server = Server::start(&Desk::new(), &[]);
    let pairs: Vec<_> = (0..GAMES).map(|_| server.pair("JungleRumble")).collect();
    let (start, mut waits, mut peak) = (Instant::now(), Vec::new(), 0.0);
    std::thread::scope(|scope| {
        let play = |(mut one, mut other, _): (crate::support::server::Client, _, _)| {
            scope.spawn(move || {
                let timed_move = |action: &str| {
                    std::thread::sleep(pause);
                    let start = Instant::now();
                    assert_eq!(one.play(&mut other, action), format!("played {action}"));
                    std::mem::swap(&mut one, &mut other);
                    start.elapsed()
                };
                CYCLE.into_iter().cycle().take(200).map(timed_move).collect::<Vec<_>>()
            })
        };
        let games: Vec<_> = pairs.into_iter().map(play).collect();
        std::thread::sleep(Duration::from_millis(300));
        peak = resident_megabytes(server.process.id());
        waits.extend(games.into_iter().flat_map(|game| game.join().unwrap()));
    });
    waits.sort();
    let rate = waits.len() as f64 / start.elapsed().as_secs_f64();
    format!("{rate:.0} moves a second, 99% within {:.1?}, {peak:.0} MB", waits[waits.len() * 99 / 100])
}

/// Each has new connections and one move, and half are simply abandoned.
pub fn short_games() -> String {
    let server = Server::start(&Desk::new(), &[]);
    let after_more = |count: usize| {
        for game in 0..count {
            let (mut one, mut other, _) = server.pair("JungleRumble");
            one.play(&mut other, CYCLE[0]);
            if game % 2 == 0 {
                other.ask("give_up");
            }
        }
        resident_megabytes(server.process.id())
    };
    format!("{:.1} MB after 1,000 games, {:.1} MB after 10,000", after_more(1000), after_more(9000))
}
