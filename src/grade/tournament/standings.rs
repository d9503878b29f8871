//! Who has come where.

use std::cmp::Reverse;

use super::Tournament;
use crate::games::bots::{Ending, Forfeit};
use crate::grade::sheet;
use crate::text::{Language, tr};

#[derive(Default)]
pub struct Standing<'a> {
    pub entrant: usize,
    /// From 1. Those whom nothing parts share a place.
    pub place: usize,
    half_points: u32,
    /// Parts equal points: a win counts that opponent's points, and a draw half of them.
    tiebreak: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub forfeits: Vec<&'a Forfeit>,
}

impl Standing<'_> {
    pub fn points(&self) -> f64 {
        f64::from(self.half_points) / 2.0
    }

    pub fn games(&self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl Tournament {
    /// By entrant.
    pub(super) fn half_points(&self) -> Vec<u32> {
        let mut totals = vec![0; self.entrants.len()];
        for (entrant, half_points) in self.games.iter().flat_map(|game| game.results()) {
            totals[entrant] += half_points;
        }
        for (entrant, _) in &self.byes {
            totals[*entrant] += 2 * self.games_a_match() as u32;
        }
        totals
    }

    pub fn remarks(&self, standing: &Standing) -> Vec<String> {
        let count = standing.forfeits.len();
        let forfeits =
            standing.forfeits.first().map(|it| tr!("tournament-forfeits", count = count, why = it.error.located()));
        self.entrants[standing.entrant].remarks.iter().cloned().chain(forfeits).collect()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let totals = self.half_points();
        let blank = |entrant: usize| Standing { entrant, half_points: totals[entrant], ..Standing::default() };
        let mut standings: Vec<Standing> = (0..totals.len()).map(blank).collect();
        for game in &self.games {
            for (entrant, half_points) in game.results() {
                let standing = &mut standings[entrant];
                *[&mut standing.lost, &mut standing.drawn, &mut standing.won][half_points as usize] += 1;
                let opponent = game.seats.iter().find(|other| **other != entrant);
                standing.tiebreak += half_points * opponent.map_or(0, |opponent| totals[*opponent]);
            }
            if let Ending::Forfeited(forfeit) = &game.contest.ending {
                standings[game.seats[forfeit.seat]].forfeits.push(forfeit);
            }
        }
        let merit = |standing: &Standing| Reverse((standing.half_points, standing.tiebreak, standing.games() > 0));
        standings.sort_by_key(merit);
        for index in 0..standings.len() {
            standings[index].place = 1 + standings.partition_point(|other| merit(other) < merit(&standings[index]));
        }
        standings
    }
}

/// `standings.csv`. It has no sentences, so it is the same in every language.
pub fn table(tournament: &Tournament) -> Vec<u8> {
    let header = ["student", "id", "points", "games", "place", "won", "drawn", "lost", "forfeited", "status"];
    let mut rows = vec![header.map(String::from).into()];
    for standing in tournament.standings() {
        let entrant = &tournament.entrants[standing.entrant];
        let mut cells = vec![entrant.student.name.clone(), entrant.student.id.clone()];
        cells.push(Language::English.number(standing.points()));
        let Standing { place, won, drawn, lost, .. } = standing;
        cells.extend(
            [standing.games(), place as u32, won, drawn, lost, standing.forfeits.len() as u32].map(|it| it.to_string()),
        );
        cells.push(entrant.status.into());
        rows.push(cells);
    }
    sheet::write(rows, b',')
}
