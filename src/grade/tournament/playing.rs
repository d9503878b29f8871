//! Play a round's games, on every core.

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::Tournament;
use crate::games::AnyGame;
use crate::games::bots::{Bot, Contest};
use crate::process::OneCore;
use crate::text::Invalid;

/// Two bots, or one in a game for one. Each seed is played once with each of them in the first seat.
pub struct Fixture {
    pub round: usize,
    pub entrants: Vec<usize>,
    pub seeds: Vec<u64>,
}

pub struct PlayedGame {
    pub round: usize,
    /// The entrant in each seat.
    pub seats: Vec<usize>,
    pub contest: Contest,
}

impl PlayedGame {
    /// Each entrant, with their half points.
    pub fn results(&self) -> impl Iterator<Item = (usize, u32)> {
        self.seats
            .iter()
            .enumerate()
            .map(|(seat, entrant)| (*entrant, self.contest.half_points(seat, self.seats.len())))
    }
}

impl Tournament {
    pub(super) fn play(&mut self, for_bots: &AnyGame, fixtures: &[Fixture], bar: &ProgressBar) -> Result<(), Invalid> {
        bar.inc_length(fixtures.len() as u64);
        let played = fixtures.par_iter().with_max_len(1).map(|fixture| self.play_fixture(for_bots, fixture));
        let played: Vec<Vec<PlayedGame>> = played.inspect(|_| bar.inc(1)).collect::<Result<_, _>>()?;
        self.games.extend(played.into_iter().flatten());
        Ok(())
    }

    fn play_fixture(&self, for_bots: &AnyGame, fixture: &Fixture) -> Result<Vec<PlayedGame>, Invalid> {
        let (mut seats, mut scripts, mut games) = (fixture.entrants.clone(), Vec::new(), Vec::new());
        for source in seats.iter().filter_map(|entrant| self.entrants[*entrant].bot.as_ref()) {
            scripts.push(for_bots.load(&OneCore, source).map_err(|error| Invalid(error.message))?);
        }
        for seed in &fixture.seeds {
            for _ in 0..seats.len() {
                let mut bots: Vec<Bot> = scripts.iter_mut().map(Bot::Script).collect();
                let contest = Contest::play(&self.game, &mut bots, *seed)?;
                games.push(PlayedGame { round: fixture.round, seats: seats.clone(), contest });
                seats.rotate_left(1);
                scripts.rotate_left(1);
            }
        }
        Ok(games)
    }
}
