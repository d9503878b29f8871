//! The tournament's page: the standings, a cross table, and every game to replay.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::film::{Film, Reel};
use super::playing::PlayedGame;
use super::standings::Standing;
use super::{DEALS, Format, Tournament};
use crate::course::templates;
use crate::games::bots::{Ending, length_of};
use crate::picture::Theme;
use crate::text::{Language, tr};

/// It tells a page of ours from anyone else's.
pub const MARK: &str = r#"<meta name="generator" content="rulelab tournament">"#;

/// Films are drawn so many at a time, to bound the memory.
const BATCH: usize = 64;

pub fn page(tournament: &Tournament) -> String {
    let (mut reel, mut games, theme) = (Reel::default(), Vec::new(), Theme::default());
    for batch in tournament.games.chunks(BATCH) {
        let film = |game: &PlayedGame| Film::of(&tournament.game, &game.contest.history, &theme);
        for (game, film) in batch.iter().zip(batch.par_iter().map(film).collect::<Vec<_>>()) {
            let moves: Vec<String> = game.contest.history.turns().iter().map(|turn| turn.action.to_string()).collect();
            let (title, ending) = (tournament.title(game), tournament.ending(game));
            games.push(json!({"title": title, "ending": ending, "moves": moves.join(" "), "frames": reel.add(film)}));
        }
    }
    let standings = tournament.standings();
    let row = |(standing, cells): (&Standing, Vec<Value>)| {
        let entrant = &tournament.entrants[standing.entrant];
        json!({
            "place": standing.place, "name": entrant.student.name, "points": standing.points(), "games": standing.games(),
            "won": standing.won, "drawn": standing.drawn, "lost": standing.lost,
            "remarks": tournament.remarks(standing),
            "cells": cells,
        })
    };
    let cross_table = tournament.cross_table(&standings);
    let page = json!({
        "language": Language::current().tag(),
        "mark": MARK,
        "title": tr!("page-tournament", game = tournament.game.facts().title()),
        "summary": tournament.summary(),
        "legend": tr!(format!("page-cross-{}", ["round-robin", "swiss", "deals"][tournament.format as usize])),
        "columns": cross_table[0].len(),
        "rows": standings.iter().zip(cross_table).map(row).collect::<Vec<_>>(),
        "screen": reel.screen(),
        // A `<` could end the script element that holds it.
        "films": json!({"elements": reel.elements, "games": games}).to_string().replace('<', "\\u003c"),
    });
    let templates = templates();
    templates
        .get_template("tournament.html")
        .and_then(|it| it.render(Serde(&page)))
        .expect("the template fits its data")
}

impl Tournament {
    fn name(&self, entrant: usize) -> &str {
        &self.entrants[entrant].student.name
    }

    fn title(&self, game: &PlayedGame) -> String {
        let history = &game.contest.history;
        match game.seats[..] {
            [only] => tr!("tournament-deal", name = self.name(only), number = history.opening.unwrap_or(0)),
            _ => {
                let seats = game.seats.iter().zip(self.game.players(history.position_after(0)));
                let named = seats.map(|(entrant, player)| format!("{} ({})", self.name(*entrant), player.title()));
                named.collect::<Vec<_>>().join(" – ")
            }
        }
    }

    fn ending(&self, game: &PlayedGame) -> String {
        match &game.contest.ending {
            Ending::Won(seat) => tr!("tournament-won", name = self.name(game.seats[*seat])),
            Ending::Lost => tr!("tournament-lost"),
            Ending::Drawn => tr!("tournament-drawn"),
            Ending::TooLong => tr!("tournament-too-long", length = length_of(&self.game)),
            Ending::Forfeited(forfeit) => {
                tr!("tournament-forfeited", name = self.name(game.seats[forfeit.seat]), why = forfeit.error.located())
            }
        }
    }

    /// A row for each standing. Its columns are the opponents, the Swiss rounds or the deals.
    fn cross_table(&self, standings: &[Standing]) -> Vec<Vec<Value>> {
        let row_of: BTreeMap<usize, usize> = standings.iter().enumerate().map(|(row, it)| (it.entrant, row)).collect();
        let columns = match self.format {
            Format::RoundRobin => standings.iter().filter(|standing| standing.games() > 0).count(),
            Format::Swiss => self.rounds,
            Format::Deals => DEALS,
        };
        let mut table = vec![vec![json!({"games": [], "note": ""}); columns]; standings.len()];
        for (index, game) in self.games.iter().enumerate() {
            for (entrant, half_points) in game.results() {
                let opponent = game.seats.iter().find(|other| **other != entrant).map_or(0, |other| row_of[other]);
                let (column, note) = match self.format {
                    Format::RoundRobin => (opponent, String::new()),
                    Format::Swiss => (game.round, (opponent + 1).to_string()),
                    Format::Deals => (index % DEALS, String::new()),
                };
                let cell = &mut table[row_of[&entrant]][column];
                cell["note"] = note.into();
                if let Value::Array(games) = &mut cell["games"] {
                    games.push(json!({"number": index + 1, "half_points": half_points}));
                }
            }
        }
        for (entrant, round) in &self.byes {
            table[row_of[entrant]][*round]["note"] = tr!("tournament-bye").into();
        }
        table
    }
}
