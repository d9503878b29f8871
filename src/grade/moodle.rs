//! Moodle's offline grading worksheet, and its zip of feedback files.

use std::collections::BTreeMap;

use super::changes::replaced_grade;
use super::entry::zipped;
use super::output::{FEEDBACK, Output, WORKSHEET};
use super::pages::Pages;
use super::row::{Group, Row};
use super::sheet::{self, Cells, Sheet};
use super::student::{CoursePlatform, Student, slug};
use super::time::platform_time;
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, Language, escape_markup, invalid, tr};

const IDENTIFIER: &[&str] = &["Identifier", "Identificador"];
const NAME: &[&str] = &["Full name", "Nome completo"];
const GROUP: &[&str] = &["Group", "Grupo"];
const MARKER: &[&str] = &["Marker", "Avaliador"];
const GRADE: &[&str] = &["Grade", "Nota"];
const MAXIMUM: &[&str] = &["Maximum Grade", "Nota máxima"];
const HANDED_IN: &[&str] = &["Last modified (submission)", "Última modificação (envio)"];
const COMMENTS: &[&str] = &["Feedback comments", "Comentários de feedback"];

/// What starts a line of ours in a comment.
const OURS: &str = "rulelab: ";

pub struct Worksheet {
    sheet: Sheet,
    grade: usize,
}

impl Worksheet {
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let sheet = Sheet::parse(text, IDENTIFIER)?.ok_or_else(|| invalid!("moodle-no-worksheet"))?;
        // A field of the students' profiles can have the same heading, and Moodle reads the last.
        let grade = sheet.last_column(GRADE).ok_or_else(|| invalid!("moodle-no-worksheet"))?;
        let unreadable = sheet
            .column(MAXIMUM)
            .and_then(|most| sheet.rows.iter().find(|(_, cells)| sheet::number(&cells[most]).is_none()));
        match unreadable {
            _ if sheet.column(&["Scale", "Escala"]).is_some() => Err(invalid!("moodle-scale")),
            Some((line, _)) => Err(invalid!("grade-bad-maximum", line = line)),
            None => Ok(Self { sheet, grade }),
        }
    }

    fn id(&self, cells: &Cells) -> String {
        self.sheet.cell(cells, IDENTIFIER).chars().filter(char::is_ascii_digit).collect()
    }

    /// A row for each line, with nothing handed in yet.
    pub fn rows(&self) -> Vec<Row> {
        let row = |cells: &Cells| {
            let cell = |names| self.sheet.text(cells, names);
            let name = cell(NAME).or(cell(IDENTIFIER)).unwrap_or_default();
            Row {
                group: cell(GROUP).as_deref().map(Group::named),
                lab: cell(MARKER),
                is_listed: true,
                handed_in: cell(HANDED_IN).as_deref().and_then(platform_time),
                ..Row::new(Student { name, id: self.id(cells), platform: CoursePlatform::Moodle })
            }
        };
        self.sheet.rows.iter().map(|(_, cells)| row(cells)).filter(|row| !row.student.id.is_empty()).collect()
    }

    /// Moodle wants its other cells back as they were.
    fn filled(&self, rows: &[Row], assignment: &Assignment, warnings: &mut Vec<String>) -> Vec<u8> {
        let is_portuguese = self.sheet.column(&IDENTIFIER[1..]).is_some();
        let language = if is_portuguese { Language::Portuguese } else { Language::English };
        let listed = rows.iter().filter(|row| row.is_listed && row.student.platform == CoursePlatform::Moodle);
        let by_id: BTreeMap<&str, &Row> = listed.map(|row| (row.student.id.as_str(), row)).collect();
        let comments = self.sheet.last_column(COMMENTS);
        let mut lines = vec![self.sheet.header.clone()];
        for (_, cells) in &self.sheet.rows {
            let mut line: Cells = cells[..self.sheet.header.len()].iter().cloned().map(sheet::inert).collect();
            let marked = by_id.get(&*self.id(cells)).and_then(|row| Some((*row, row.score()?)));
            if let Some((row, score)) = marked {
                let most = sheet::number(self.sheet.cell(cells, MAXIMUM)).unwrap_or(assignment.points);
                let points = in_points(score, most);
                warnings.extend(replaced_grade(row, &cells[self.grade], points, WORKSHEET));
                line[self.grade] = language.number(points);
            }
            // Moodle would show an apostrophe before the instructor's comment to the student.
            if let Some(column) = comments {
                line[column] =
                    marked.map_or(cells[column].clone(), |(row, _)| comment(row, &cells[column], assignment));
            }
            lines.push(line);
        }
        sheet::write_as_they_are(lines, b',')
    }
}

/// HTML. What the instructor wrote is kept, and what we wrote before is replaced.
fn comment(row: &Row, earlier: &str, assignment: &Assignment) -> String {
    let mut lines = row.verdict.as_ref().map(|verdict| verdict.sentences()).unwrap_or_default();
    if row.checked_score() == Some(100.0) {
        lines.push(tr!("page-all-pass"));
    }
    if row.sum.lines.len() > 1 || row.checked_score().is_none() {
        lines.extend(row.sum.lines.iter().map(|line| line.sentence()));
    }
    let ours = lines.iter().map(|line| format!("{OURS}{}", escape_markup(line)));
    let theirs = Some(without_ours(earlier, assignment.game.facts().rules)).filter(|theirs| !theirs.is_empty());
    theirs.into_iter().chain(ours).collect::<Vec<_>>().join("<br>")
}

/// Our lines have no markup, so each ends at the next tag. In results of format 1 only the first had our name.
fn without_ours(comment: &str, rules: &[&str]) -> String {
    let (mut theirs, mut rest) = (String::new(), comment);
    while let Some((before, mut ours)) = rest.split_once(OURS) {
        theirs.push_str(before.trim_end_matches("<br>"));
        loop {
            rest = &ours[ours.find('<').unwrap_or(ours.len())..];
            match rest.strip_prefix("<br>") {
                Some(next) if next.split_once(": ").is_some_and(|(id, _)| rules.contains(&id)) => ours = next,
                _ => break,
            }
        }
    }
    (theirs + rest).trim().trim_start_matches("<br>").into()
}

pub fn write(
    output: &mut Output,
    pages: &Pages,
    worksheet: Option<&Worksheet>,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    let (rows, assignment) = (&pages.results.rows, pages.assignment);
    let is_on_moodle = |row: &&Row| row.student.platform == CoursePlatform::Moodle;
    if let Some(worksheet) = worksheet {
        output.add(WORKSHEET, worksheet.filled(rows, assignment, warnings))?;
        let unlisted = rows.iter().filter(|row| row.work.is_some() && !(row.is_listed && is_on_moodle(row)));
        warnings.extend(unlisted.map(|row| tr!("grade-unlisted", name = row.student.name, file = WORKSHEET)));
    } else if rows.iter().any(|row| is_on_moodle(&row)) {
        warnings.push(tr!("moodle-ask-worksheet"));
    }
    let (everyone, mut files): (Vec<&Row>, _) = (rows.iter().collect(), BTreeMap::new());
    for row in
        rows.iter().filter(is_on_moodle).filter(|row| row.work.is_some() && (row.is_listed || worksheet.is_none()))
    {
        // A group gets one file, under its own number.
        let shown = match row.group.as_ref().filter(|group| !group.id.is_empty()) {
            Some(Group { name, id, .. }) => Row {
                student: Student { name: name.clone(), id: id.clone(), platform: CoursePlatform::Moodle },
                ..row.shared_with_group(assignment)
            },
            None => row.clone(),
        };
        let name = format!("{}_{}_assignsubmission_file_/feedback.html", slug(&shown.student.name), shown.student.id);
        if !shown.student.id.is_empty() && !row.sum.is_unfinished && row.fault.is_none() {
            files.entry(name).or_insert_with(|| pages.student(&shown, &everyone, false).into_bytes());
        }
    }
    if files.is_empty() { Ok(()) } else { output.add(FEEDBACK, zipped(files, false)) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_our_own_lines_leave_a_comment() {
        for (comment, theirs) in [
            ("- see me", "- see me"),
            ("Good<br>rulelab: trap: wrong<br>rulelab: Late<br>See me", "Good<br>See me"),
            ("rulelab: trap: wrong<br>jump: wrong<br>Note: see me", "Note: see me"),
            ("<p>rulelab: Every rule passes.</p><p>Well done</p>", "<p></p><p>Well done</p>"),
        ] {
            assert_eq!(super::without_ours(comment, &["trap", "jump"]), theirs);
        }
    }
}
