//! A list to choose from, which typing narrows.

use crate::text::unaccented;

pub struct Picker {
    rows: Vec<String>,
    pub filter: String,
    /// The indices of the rows that match the filter.
    matches: Vec<usize>,
    /// A place in `matches`.
    place: usize,
}

impl Picker {
    pub fn new(rows: Vec<String>) -> Self {
        Self { matches: (0..rows.len()).collect(), rows, filter: String::new(), place: 0 }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// A row matches if it has each word of the filter, whatever the letter case and the accents.
    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.filter);
        let plain = |text: &str| unaccented(text).to_lowercase();
        let filter = plain(&self.filter);
        let has_all = |row: String| filter.split_whitespace().all(|word| row.contains(word));
        self.matches = (0..self.rows.len()).filter(|index| has_all(plain(&self.rows[*index]))).collect();
        self.place = 0;
    }

    pub fn step(&mut self, rows: isize) {
        self.place = self.place.saturating_add_signed(rows).min(self.matches.len().saturating_sub(1));
    }

    pub fn chosen(&self) -> Option<usize> {
        self.matches.get(self.place).copied()
    }

    /// The page of so many rows that has the chosen one, each with its index.
    pub fn page(&self, length: usize) -> impl Iterator<Item = (usize, &str)> {
        let first = self.place - self.place % length.max(1);
        self.matches.iter().skip(first).take(length).map(|index| (*index, self.rows[*index].as_str()))
    }

    pub fn tally(&self) -> String {
        crate::text::tr!("replay-tally", shown = self.matches.len(), all = self.rows.len())
    }
}
