//! The instructor's own scores, in a file that is read at each run and never overwritten.

use std::path::{Path, PathBuf};

use super::results::{Correction, Row};
use super::sheet::{self, Cells, Sheet};
use super::student;
use crate::course::files::{read_text, write_whole};
use crate::text::{Invalid, harmless, invalid, shortened, shown};

const FILE: &str = "corrections.csv";

pub struct Corrections {
    path: PathBuf,
    sheet: Option<Sheet>,
}

impl Corrections {
    pub fn read(folder: &Path) -> Result<Self, Invalid> {
        let path = folder.join(FILE);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let sheet = Sheet::parse(&text, &["score", "nota"]);
        if sheet.is_none() && !text.trim().is_empty() {
            return Err(invalid!("corrections-no-header", path = shown(&path)));
        }
        Ok(Self { path, sheet })
    }

    /// Writes the header for the instructor to fill in under, if there is no file yet.
    pub fn offer(folder: &Path) -> Result<(), Invalid> {
        let header = ["student", "id", "score", "reason"].map(String::from).to_vec();
        if folder.join(FILE).exists() { Ok(()) } else { write_whole(&folder.join(FILE), sheet::write([header], b',')) }
    }

    pub fn apply(&self, rows: &mut [Row]) -> Result<(), Invalid> {
        rows.iter_mut().for_each(|row| row.correction = None);
        let Some(sheet) = &self.sheet else { return Ok(()) };
        sheet.rows.iter().try_for_each(|(line, cells)| {
            let at_line = |why: Invalid| {
                invalid!("load-failed", path = shown(&self.path), why = invalid!("at-line", line = line, why = why))
            };
            correct(rows, sheet, cells).map_err(at_line)
        })
    }
}

fn correct(rows: &mut [Row], sheet: &Sheet, cells: &Cells) -> Result<(), Invalid> {
    let cell = |names: &[&str]| sheet.column(names).map_or("", |column| cells[column].trim());
    let (name, id, score) =
        (cell(&["student", "aluno"]).trim_start_matches('\''), cell(&["id"]), cell(&["score", "nota"]));
    if cells[sheet.header.len()..].iter().any(|cell| !cell.trim().is_empty()) {
        return Err(invalid!("corrections-extra-cells"));
    }
    let row = &mut rows[student::find(rows.iter().map(|row| &row.student), if id.is_empty() { name } else { id })?];
    if !name.is_empty() && student::folded(name) != student::folded(&row.student.name) {
        return Err(invalid!("corrections-other-name", id = shortened(id), name = row.student.name));
    }
    let valid = sheet::number(score.trim_end_matches('%')).filter(|score| (0.0..=100.0).contains(score));
    let score = valid.ok_or_else(|| invalid!("corrections-bad-score", text = shortened(score)))?.abs();
    match row.correction.replace(Correction { score, reason: harmless(cell(&["reason", "motivo"])) }) {
        Some(_) => Err(invalid!("corrections-twice", name = row.student.name)),
        None => Ok(()),
    }
}
