//! A class's tournament.

use crate::support::Desk;
use crate::timed;

/// Both play at random, so that their games are long. The second also uses up nearly all of its steps at each move.
pub const BOTS: [(&str, &str); 2] = [("quick", ""), ("slowest", "let n = 0; for i in 0..36000 { n += i; }")];

pub fn class(students: usize, thought: &str) -> String {
    let desk = Desk::new();
    for number in 0..students {
        let bot =
            format!("fn choose(state, moves) {{ {thought} moves[(random(9999) / {}) % moves.len()] }}", number + 1);
        desk.save(&format!("class/student {number}.rhai"), bot);
    }
    let time = timed(|| drop(desk.succeed(&["tournament", "jungle", "class", "--out", "out"])));
    let rows = desk.rows("out/standings.csv");
    assert!(rows.iter().all(|row| row["forfeited"] == "0"));
    let games: usize = rows.iter().map(|row| row["games"].parse::<usize>().unwrap()).sum();
    format!("{} games in {} s; the page has {} MB", games / 2, time.as_secs(), desk.read("out/index.html").len() >> 20)
}
