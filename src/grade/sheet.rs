//! CSV as spreadsheets read and write it.

use super::student::folded;
use crate::text::{Invalid, harmless, invalid};

pub type Cells = Vec<String>;

/// Rows that may stand above the header.
const TITLE_ROWS: usize = 20;

pub struct Sheet {
    pub separator: u8,
    pub header: Cells,
    /// Each with its line number, and at least as long as the header. None is empty.
    pub rows: Vec<(u64, Cells)>,
}

impl Sheet {
    /// Reads from the first row that has a column with one of these names, and others beside it.
    /// `None` if there is no such row.
    pub fn parse(text: &str, names: &[&str]) -> Result<Option<Self>, Invalid> {
        for separator in [b',', b';', b'\t'] {
            let mut records = records(text, separator);
            let is_header = |record: &SheetRecord| record.cells.len() > 1 && column(&record.cells, names).is_some();
            let Some(header) = records.by_ref().take(TITLE_ROWS).find(is_header) else { continue };
            let mut rows = Vec::new();
            for SheetRecord { line, mut cells, is_closed } in records {
                if !is_closed {
                    return Err(invalid!("at-line", line = line, why = invalid!("sheet-open-quote")));
                }
                cells.resize(cells.len().max(header.cells.len()), String::new());
                rows.push((line, cells));
            }
            return Ok(Some(Self { separator, header: header.cells, rows }));
        }
        Ok(None)
    }

    pub fn column(&self, names: &[&str]) -> Option<usize> {
        column(&self.header, names)
    }

    pub fn last_column(&self, names: &[&str]) -> Option<usize> {
        self.header.iter().rposition(|cell| is_among(cell, names))
    }

    /// A row's cell in the column with one of these names. Empty if there is no such column.
    pub fn cell<'a>(&self, cells: &'a Cells, names: &[&str]) -> &'a str {
        self.column(names).map_or("", |column| cells[column].trim())
    }

    /// That cell, fit to be shown. `None` if it is empty.
    pub fn text(&self, cells: &Cells, names: &[&str]) -> Option<String> {
        Some(harmless(self.cell(cells, names))).filter(|text| !text.is_empty())
    }
}

struct SheetRecord {
    line: u64,
    cells: Cells,
    /// No quote was left open, to swallow the lines after it.
    is_closed: bool,
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = SheetRecord> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut records = reader.into_records();
    let next = move || {
        let record = records.next()?.ok()?;
        let start = record.position()?;
        let written = text.get(start.byte() as usize..records.reader().position().byte() as usize)?;
        // The library counts a record from before the empty lines above it.
        let line = start.line() + written.bytes().take_while(|byte| *byte == b'\n').count() as u64;
        let is_quoted = |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let is_closed = record.iter().filter(|cell| cell.contains('\n')).all(is_quoted);
        Some(SheetRecord { line, cells: record.iter().map(String::from).collect(), is_closed })
    };
    std::iter::from_fn(next).filter(|record| record.cells.iter().any(|cell| !cell.trim().is_empty()))
}

fn is_among(cell: &str, names: &[&str]) -> bool {
    names.iter().any(|name| folded(name) == folded(cell))
}

fn column(header: &Cells, names: &[&str]) -> Option<usize> {
    header.iter().position(|cell| is_among(cell, names))
}

/// A number with either decimal mark. Where it has both, the last is that.
pub fn number(cell: &str) -> Option<f64> {
    if cell.trim().is_empty() {
        return None;
    }
    let (whole, fraction) = cell.trim().rsplit_once([',', '.']).unwrap_or((cell.trim(), "0"));
    format!("{}.{fraction}", whole.replace([',', '.'], "")).parse().ok()
}

pub fn write(rows: impl IntoIterator<Item = Cells>, separator: u8) -> Vec<u8> {
    write_as_they_are(rows.into_iter().map(|cells| cells.into_iter().map(inert).collect()), separator)
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn write_as_they_are(rows: impl IntoIterator<Item = Cells>, separator: u8) -> Vec<u8> {
    rows.into_iter().fold(Vec::from("\u{feff}"), |bytes, cells| {
        // LibreOffice splits at each of these, unless it is told not to.
        let may_split = cells.iter().any(|cell| cell.contains(|c: char| ",;\t".contains(c) && c as u8 != separator));
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(if may_split { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary })
            .from_writer(bytes);
        writer.write_record(cells).expect("memory takes any write");
        writer.into_inner().expect("memory takes any write")
    })
}

/// An apostrophe keeps a spreadsheet from running text as a formula. A lone dash is Moodle's "never".
pub fn inert(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell != "-" && number(&cell).is_none();
    if is_formula { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_take_either_decimal_mark() {
        let read = ["8,5", " 8.50 ", "1.000,5", "1,000.5", "7", "", "ten", "1e", "inf", "NaN"].map(number);
        assert_eq!(read, [Some(8.5), Some(8.5), Some(1000.5), Some(1000.5), Some(7.0), None, None, None, None, None]);
    }

    #[test]
    fn a_quote_that_swallows_lines_is_an_error_at_its_own_line() {
        let parse =
            |rows: &str| Sheet::parse(&format!("id,reason\n\n{rows}"), &["id"]).map(|sheet| sheet.unwrap().rows);
        assert_eq!(
            parse("1,\"two\n\"\"lines\"\"\"\n2,x\n").unwrap().iter().map(|(line, _)| *line).collect::<Vec<_>>(),
            [3, 5]
        );
        for rows in ["1,\"late\n2,x\n", "1,\"late\n2,\"ill, twice\"\n3,x\n"] {
            assert!(parse(rows).unwrap_err().to_string().starts_with("Line 3"), "{rows}");
        }
    }

    #[test]
    fn formulas_are_written_as_text() {
        let cells = ["=1+1", " @x", "-2+3", "-", "-1.5", "Ana"].map(String::from).to_vec();
        assert_eq!(write([cells], b','), "\u{feff}'=1+1,' @x,'-2+3,-,-1.5,Ana\r\n".as_bytes());
        assert_eq!(write([vec!["ana;=1+1".into(), "7".into()]], b','), "\u{feff}\"ana;=1+1\",7\r\n".as_bytes());
    }
}
