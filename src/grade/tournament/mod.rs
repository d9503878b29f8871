//! A class's bots, played against one another. The same bots and seed give the same results on any machine.

mod entrant;
mod film;
mod page;
mod pairing;
mod playing;
mod standings;

use std::path::Path;

use indicatif::ProgressBar;

use super::checking::progress_bar;
use crate::course::files::write_whole;
use crate::game::Random;
use crate::games::AnyGame;
use crate::games::bots::length_of;
use crate::games::practice::{Activity, Practice};
use crate::text::{Invalid, invalid, shown, tr};
use entrant::Entrant;
use playing::{Fixture, PlayedGame};

pub const PAGE: &str = "index.html";
pub const STANDINGS: &str = "standings.csv";

/// Everyone plays everyone up to this many bots, if the first round shows that they will take no more than these steps.
const MOST_IN_A_ROUND_ROBIN: usize = 40;
const ROUND_ROBIN_STEPS: u64 = 4_000_000_000;

/// In a game for one.
const DEALS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    RoundRobin,
    Swiss,
    Deals,
}

pub struct Tournament {
    game: AnyGame,
    seed: u64,
    format: Format,
    pub entrants: Vec<Entrant>,
    rounds: usize,
    games: Vec<PlayedGame>,
    /// Who sat out which Swiss round. That counts as winning all of its games.
    byes: Vec<(usize, usize)>,
}

/// Plays the bots of a download, and writes the page and the standings.
pub fn hold(game: &AnyGame, download: &Path, out: &Path, seed: u64) -> Result<Tournament, Invalid> {
    may_use(out, download)?;
    let for_bots = Practice::on(game, Activity::Bot)?;
    let (entrants, games, byes) = (entrant::gather(&for_bots, download, out)?, Vec::new(), Vec::new());
    let mut tournament =
        Tournament { game: game.clone(), seed, format: Format::Deals, entrants, rounds: 0, games, byes };
    let mut players: Vec<usize> = (0..tournament.entrants.len()).collect();
    players.retain(|player| tournament.entrants[*player].bot.is_some());
    if players.len() < if game.is_for_several() { 2 } else { 1 } {
        return Err(invalid!("tournament-too-few", path = shown(download), count = players.len()));
    }
    Random::new(seed).shuffle(&mut players);

    let bar = progress_bar(tr!("tournament-progress"));
    if game.is_for_several() {
        tournament.play_rounds(&for_bots, &players, &bar)?;
    } else {
        let deals = |player: &usize| Fixture { round: 0, entrants: vec![*player], seeds: tournament.seeds(0, DEALS) };
        let fixtures: Vec<Fixture> = players.iter().map(deals).collect();
        tournament.play(&for_bots, &fixtures, &bar)?;
    }
    write_whole(&out.join(PAGE), page::page(&tournament))?;
    write_whole(&out.join(STANDINGS), standings::table(&tournament))?;
    bar.finish_and_clear();
    Ok(tournament)
}

/// Refuses a folder in which it would replace someone's files, such as a class's grades.
fn may_use(out: &Path, download: &Path) -> Result<(), Invalid> {
    let is_ours = std::fs::read_to_string(out.join(PAGE)).is_ok_and(|page| page.contains(page::MARK));
    if out.exists() && out.canonicalize().ok() == download.canonicalize().ok() {
        return Err(invalid!("grade-out-is-in"));
    }
    match [PAGE, STANDINGS].map(|name| out.join(name)).into_iter().find(|path| !is_ours && path.exists()) {
        Some(path) => Err(invalid!("grade-out-in-use", path = shown(&path))),
        None => Ok(()),
    }
}

impl Tournament {
    /// The games of one pair in one round. They play each seed from both seats, and dice call for more of them.
    fn games_a_match(&self) -> usize {
        if self.game.has_chance() { 4 } else { 2 }
    }

    fn seeds(&self, round: usize, count: usize) -> Vec<u64> {
        let mut random = Random::new(Random::new(self.seed).number().wrapping_add(round as u64));
        (0..count).map(|_| random.number()).collect()
    }

    fn fixtures(&self, round: usize, pairs: Vec<[usize; 2]>) -> Vec<Fixture> {
        let seeds = self.seeds(round, self.games_a_match() / 2);
        pairs.into_iter().map(|pair| Fixture { round, entrants: pair.into(), seeds: seeds.clone() }).collect()
    }

    fn play_rounds(&mut self, for_bots: &AnyGame, players: &[usize], bar: &ProgressBar) -> Result<(), Invalid> {
        let (schedule, swiss_rounds) = (pairing::round_robin(players), pairing::swiss_rounds(players.len()));
        self.play(for_bots, &self.fixtures(0, schedule[0].clone()), bar)?;
        let steps = self.games.iter().map(|game| game.contest.steps).sum::<u64>() * schedule.len() as u64;
        let is_affordable = players.len() <= MOST_IN_A_ROUND_ROBIN && steps <= ROUND_ROBIN_STEPS;
        if is_affordable || schedule.len() <= 2 * swiss_rounds {
            (self.format, self.rounds) = (Format::RoundRobin, schedule.len());
            let later = schedule.into_iter().enumerate().skip(1);
            let fixtures: Vec<Fixture> = later.flat_map(|(round, pairs)| self.fixtures(round, pairs)).collect();
            return self.play(for_bots, &fixtures, bar);
        }
        (self.format, self.rounds) = (Format::Swiss, swiss_rounds);
        let is_idle = |player: &&usize| !schedule[0].as_flattened().contains(player);
        self.byes.extend(players.iter().find(is_idle).map(|player| (*player, 0)));
        for round in 1..swiss_rounds {
            let (mut ranked, half_points) = (players.to_vec(), self.half_points());
            ranked.sort_by_key(|player| std::cmp::Reverse(half_points[*player]));
            let met = self.games.iter().map(|game| [game.seats[0], game.seats[1]]).collect();
            let rested: Vec<usize> = self.byes.iter().map(|(player, _)| *player).collect();
            let (pairs, bye) = pairing::swiss(ranked, &met, &rested);
            self.byes.extend(bye.map(|player| (player, round)));
            self.play(for_bots, &self.fixtures(round, pairs), bar)?;
        }
        Ok(())
    }

    pub fn summary(&self) -> String {
        let format = match self.format {
            Format::RoundRobin => tr!("tournament-round-robin", games = self.games_a_match()),
            Format::Swiss => tr!("tournament-swiss", rounds = self.rounds, games = self.games_a_match()),
            Format::Deals => tr!("tournament-deals", deals = DEALS),
        };
        let key = if self.format == Format::Deals { "tournament-summary-deals" } else { "tournament-summary" };
        let bots = self.entrants.iter().filter(|entrant| entrant.bot.is_some()).count();
        tr!(
            key,
            bots = bots,
            games = self.games.len(),
            format = format,
            length = length_of(&self.game),
            seed = self.seed
        )
    }
}
