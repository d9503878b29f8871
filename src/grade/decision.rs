//! What one line of `corrections.csv` says, and how its cells are read.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::sheet;
use super::student::folded;
use crate::course::assignment::{HandPart, read_time};
use crate::text::{Invalid, invalid, number, shortened};

/// Longer than any course.
const MOST_DAYS: u16 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The score, set outright.
    pub score: Option<f64>,
    pub changes: Vec<Change>,
    pub reason: String,
    pub extension: Option<Extension>,
    /// The end of the path of the script to grade.
    pub file: Option<String>,
    /// In points, by the part's name.
    pub parts: BTreeMap<String, f64>,
    /// It is for one member, and not for the whole group.
    pub is_alone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Out of 100.
    Score(f64),
    /// Of the mark so far.
    Percent(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extension {
    Days(u16),
    Until(DateTime),
}

/// A number as it was typed: `80`, `+5`, `-10%`, `7,5 pontos`.
#[derive(Clone, Copy)]
pub struct Amount {
    value: f64,
    pub is_signed: bool,
    unit: Unit,
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    None,
    Percent,
    Points,
}

impl Amount {
    pub fn read(cell: &str) -> Option<Self> {
        // Word processors and phones turn a minus into a dash, and an apostrophe keeps a spreadsheet from eating a plus.
        let text = cell.trim_start_matches('\'').replace(['−', '–'], "-").replace(' ', "").to_lowercase();
        let (digits, word) = text.split_at(text.find(|c: char| c.is_alphabetic() || c == '%').unwrap_or(text.len()));
        let unit = match word {
            "" => Unit::None,
            "%" => Unit::Percent,
            "pt" | "pts" | "point" | "points" | "ponto" | "pontos" => Unit::Points,
            _ => return None,
        };
        if !digits.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        Some(Self { value: sheet::number(digits)?, is_signed: digits.starts_with(['+', '-']), unit })
    }

    /// Out of 100, in an assignment that is worth `points`.
    fn score(self, points: f64) -> f64 {
        if self.unit == Unit::Points { 100.0 * self.value / points } else { self.value }
    }

    pub fn outright(self, points: f64) -> Option<f64> {
        Some(self.score(points)).filter(|score| (0.0..=100.0).contains(score))
    }

    pub fn change(self, points: f64) -> Option<Change> {
        let change =
            if self.unit == Unit::Percent { Change::Percent(self.value) } else { Change::Score(self.score(points)) };
        (self.score(points).abs() <= 100.0).then_some(change)
    }
}

/// A part's mark, in points: `1.5`, or `75%` of what it is worth.
pub fn read_part(cell: &str, part: &HandPart) -> Result<f64, Invalid> {
    let in_points =
        |amount: Amount| if amount.unit == Unit::Percent { amount.value * part.points / 100.0 } else { amount.value };
    Amount::read(cell).map(in_points).filter(|points| (0.0..=part.points).contains(points)).ok_or_else(|| {
        invalid!("corrections-bad-part", text = shortened(cell), name = part.name, points = number(part.points))
    })
}

/// `3`, `3 days`, `3 dias`, or the new deadline.
pub fn read_extension(cell: &str) -> Result<Extension, Invalid> {
    let text = cell.trim_start_matches('+');
    let (digits, word) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let is_days = ["", "d", "day", "days", "dia", "dias"].contains(&word.trim().to_lowercase().as_str());
    match digits.parse() {
        Ok(days @ ..=MOST_DAYS) if is_days => Ok(Extension::Days(days)),
        _ => read_time(&year_first(cell))
            .map(Extension::Until)
            .map_err(|_| invalid!("corrections-bad-extension", text = shortened(cell))),
    }
}

/// A spreadsheet rewrites a date in its own way. `16/03/2027` is still clear, and `04/03/2027` is left to be refused.
fn year_first(cell: &str) -> String {
    let (day, hour) = cell.split_once(' ').unwrap_or((cell, "23:59"));
    let numbers: Option<Vec<u16>> = day.split(['/', '.', '-']).map(|number| number.parse::<u16>().ok()).collect();
    let (year, month, day) = match numbers.as_deref() {
        Some(&[year @ 2000..=9999, month, day]) => (year, month, day),
        Some(&[one, other, year @ 2000..=9999]) if one == other || one.max(other) > 12 => {
            (year, one.min(other), one.max(other))
        }
        _ => return cell.into(),
    };
    format!("{year}-{month:02}-{day:02} {hour}")
}

pub fn read_yes_or_no(cell: &str) -> Result<bool, Invalid> {
    match folded(cell).as_str() {
        "yes" | "y" | "sim" | "s" | "x" | "true" | "verdadeiro" | "1" => Ok(true),
        "" | "no" | "n" | "nao" | "false" | "falso" | "0" => Ok(false),
        _ => Err(invalid!("corrections-bad-alone", text = shortened(cell))),
    }
}
