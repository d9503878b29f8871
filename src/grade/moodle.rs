//! Moodle's offline grading worksheet, and its zip of feedback files.

use std::collections::BTreeMap;

use super::entry::zipped;
use super::output::Output;
use super::pages;
use super::results::Row;
use super::sheet::{self, Cells, Sheet};
use super::student::{Platform, Student, folded};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, Language, escape_markup, harmless, invalid, tr};

pub const WORKSHEET: &str = "moodle-worksheet.csv";
pub const FEEDBACK: &str = "moodle-feedback.zip";

const MAXIMUM: [&str; 2] = ["Maximum Grade", "Nota máxima"];
const IDENTIFIER: [&str; 2] = ["Identifier", "Identificador"];

pub struct Worksheet {
    sheet: Sheet,
    identifier: usize,
    grade: usize,
}

impl Worksheet {
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let sheet = Sheet::parse(text, &IDENTIFIER).ok_or_else(|| invalid!("moodle-no-worksheet"))?;
        let columns = sheet.column(&IDENTIFIER).zip(sheet.column(&["Grade", "Nota"]));
        let (identifier, grade) = columns.ok_or_else(|| invalid!("moodle-no-worksheet"))?;
        let unreadable = sheet
            .column(&MAXIMUM)
            .and_then(|most| sheet.rows.iter().find(|(_, cells)| sheet::number(&cells[most]).is_none()));
        match unreadable {
            _ if sheet.column(&["Scale", "Escala"]).is_some() => Err(invalid!("moodle-scale")),
            Some((line, _)) => Err(invalid!("grade-bad-maximum", line = line)),
            None => Ok(Self { sheet, identifier, grade }),
        }
    }

    fn cell<'a>(&self, cells: &'a Cells, names: &[&str]) -> &'a str {
        self.sheet.column(names).map_or("", |column| cells[column].trim())
    }

    /// Each line's student, and the submission that counts for them.
    fn join<'a>(&self, rows: &'a [Row]) -> Vec<(Student, Option<&'a Row>)> {
        let group = |cells| Some(folded(self.cell(cells, &["Group", "Grupo"]))).filter(|group| !group.is_empty());
        let groups: Vec<_> = self.sheet.rows.iter().map(|(_, cells)| group(cells)).collect();
        // A group's folder carries the group's number, which may well be some student's too.
        let (mut by_group, mut by_id) = (BTreeMap::new(), BTreeMap::new());
        for row in rows.iter().filter(|row| row.student.platform == Platform::Moodle) {
            let name = folded(&row.student.name);
            let is_group = groups.iter().flatten().any(|group| *group == name);
            let (map, key) = if is_group { (&mut by_group, name) } else { (&mut by_id, row.student.id.clone()) };
            map.entry(key).and_modify(|twice| *twice = None).or_insert(Some(row));
        }
        let line = |((_, cells), group): (&(u64, Cells), &Option<String>)| {
            let id: String = cells[self.identifier].chars().filter(char::is_ascii_digit).collect();
            let name = [self.cell(cells, &["Full name", "Nome completo"]), &cells[self.identifier]]
                .into_iter()
                .find(|name| !name.is_empty());
            let row = group.as_ref().and_then(|group| by_group.get(group)).or(by_id.get(&id)).copied().flatten();
            (Student { name: harmless(name.unwrap_or_default()), id, platform: Platform::Moodle }, row)
        };
        self.sheet.rows.iter().zip(&groups).map(line).collect()
    }

    pub fn absent(&self, rows: &[Row]) -> Vec<Student> {
        let is_absent =
            |student: &Student, row: Option<&Row>| !student.id.is_empty() && row.is_none_or(|row| row.is_absent);
        self.join(rows)
            .into_iter()
            .filter(|(student, row)| is_absent(student, *row))
            .map(|(student, _)| student)
            .collect()
    }

    /// Moodle wants its other cells back as they were.
    fn filled(&self, joined: &[(Student, Option<&Row>)], assignment: &Assignment) -> Vec<u8> {
        let is_portuguese = folded(&self.sheet.header[self.identifier]) == folded(IDENTIFIER[1]);
        let language = if is_portuguese { Language::Portuguese } else { Language::English };
        let fill = |((_, cells), (_, row)): (&(u64, Cells), &(Student, Option<&Row>))| {
            let mut cells = cells[..self.sheet.header.len()].to_vec();
            if let Some((row, score)) = row.and_then(|row| Some((row, row.score()?))) {
                let most = sheet::number(self.cell(&cells, &MAXIMUM)).unwrap_or(assignment.points());
                cells[self.grade] = language.number(in_points(score, most));
                if let Some(column) = self.sheet.column(&["Feedback comments", "Comentários de feedback"]) {
                    cells[column] = comment(row, &cells[column]);
                }
            }
            cells
        };
        sheet::write([self.sheet.header.clone()].into_iter().chain(self.sheet.rows.iter().zip(joined).map(fill)), b',')
    }
}

/// HTML. What the instructor wrote is kept, and what we wrote before is replaced.
fn comment(row: &Row, earlier: &str) -> String {
    const OURS: &str = "rulelab: ";
    let theirs = earlier.split(OURS).next().unwrap_or_default().trim().trim_end_matches("<br>");
    let mut lines = row.verdict.as_ref().map(|verdict| verdict.sentences()).unwrap_or_default();
    if row.checked_score() == Some(100.0) {
        lines.push(tr!("page-all-pass"));
    }
    lines.extend(row.correction.iter().map(|correction| tr!("page-corrected", reason = correction.reason)));
    let ours = lines.iter().map(|line| escape_markup(line)).collect::<Vec<_>>().join("<br>");
    format!("{theirs}{}{OURS}{ours}", if theirs.is_empty() { "" } else { "<br>" })
}

pub fn write(
    output: &mut Output,
    rows: &[Row],
    worksheet: Option<Worksheet>,
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    let on_moodle = rows.iter().filter(|row| row.student.platform == Platform::Moodle);
    let joined = match &worksheet {
        Some(worksheet) => worksheet.join(rows),
        None => on_moodle.map(|row| (row.student.clone(), Some(row))).collect(),
    };
    if let Some(worksheet) = worksheet {
        output.add(WORKSHEET, worksheet.filled(&joined, assignment))?;
        let listed: std::collections::BTreeSet<&Student> =
            joined.iter().filter_map(|(_, row)| Some(&(*row)?.student)).collect();
        let unlisted = rows.iter().filter(|row| !listed.contains(&row.student));
        warnings.extend(unlisted.map(|row| tr!("grade-unlisted", name = row.student.name, file = WORKSHEET)));
    } else if !joined.is_empty() {
        warnings.push(tr!("moodle-ask-worksheet"));
    }
    let by_id: BTreeMap<_, _> =
        joined.iter().filter_map(|(student, row)| Some((&student.id, (student, (*row)?)))).collect();
    let wanted: Vec<_> =
        by_id.into_values().filter(|(student, row)| !student.id.is_empty() && !row.is_absent).collect();
    let file = |(student, row): &(&Student, &Row)| {
        let page = output.read(&pages::report_path(row));
        (format!("{}_{}_assignsubmission_file_/feedback.html", pages::slug(&student.name), student.id), page)
    };
    if wanted.is_empty() { Ok(()) } else { output.add(FEEDBACK, zipped(wanted.iter().map(file), false)) }
}
