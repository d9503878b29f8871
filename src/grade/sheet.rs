//! CSV as spreadsheets read and write it.

use super::student::folded;

pub type Cells = Vec<String>;

/// Rows that may stand above the header.
const TITLE_ROWS: usize = 20;

pub struct Sheet {
    pub header: Cells,
    /// Each with its line number, and at least as long as the header. None is empty.
    pub rows: Vec<(u64, Cells)>,
}

impl Sheet {
    /// Reads from the first row that has a column with one of these names, and others beside it.
    pub fn parse(text: &str, names: &[&str]) -> Option<Self> {
        [b',', b';', b'\t'].into_iter().find_map(|separator| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let records = reader
                .records()
                .map_while(Result::ok)
                .filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
            let mut rows = records.map(|record| {
                (record.position().map_or(0, csv::Position::line), record.iter().map(String::from).collect::<Cells>())
            });
            let (_, header) =
                rows.by_ref().take(TITLE_ROWS).find(|(_, cells)| cells.len() > 1 && column(cells, names).is_some())?;
            let padded = |(line, mut cells): (u64, Cells)| {
                cells.resize(cells.len().max(header.len()), String::new());
                (line, cells)
            };
            Some(Self { rows: rows.map(padded).collect(), header })
        })
    }

    pub fn column(&self, names: &[&str]) -> Option<usize> {
        column(&self.header, names)
    }
}

fn column(header: &Cells, names: &[&str]) -> Option<usize> {
    header.iter().position(|cell| names.iter().any(|name| folded(name) == folded(cell)))
}

/// A number with either decimal mark. Where it has both, the last is that.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.trim().rsplit_once([',', '.']).unwrap_or((cell.trim(), "0"));
    format!("{}.{fraction}", whole.replace([',', '.'], "")).parse().ok().filter(|_| !cell.trim().is_empty())
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn write(rows: impl IntoIterator<Item = Cells>, separator: u8) -> Vec<u8> {
    rows.into_iter().fold(Vec::from("\u{feff}"), |bytes, cells| {
        // LibreOffice splits at each of these, unless it is told not to.
        let may_split = cells.iter().any(|cell| cell.contains(|c: char| ",;\t".contains(c) && c as u8 != separator));
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(if may_split { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary })
            .from_writer(bytes);
        writer.write_record(cells.into_iter().map(inert)).expect("memory takes any write");
        writer.into_inner().expect("memory takes any write")
    })
}

/// An apostrophe keeps a spreadsheet from running text as a formula. A lone dash is Moodle's "never".
fn inert(cell: String) -> String {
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
    fn formulas_are_written_as_text() {
        let cells = ["=1+1", " @x", "-2+3", "-", "-1.5", "Ana"].map(String::from).to_vec();
        assert_eq!(write([cells], b','), "\u{feff}'=1+1,' @x,'-2+3,-,-1.5,Ana\r\n".as_bytes());
        assert_eq!(write([vec!["ana;=1+1".into(), "7".into()]], b','), "\u{feff}\"ana;=1+1\",7\r\n".as_bytes());
    }
}
