//! One row a student, from the download, the platform's sheets and the roster.

use std::collections::{BTreeMap, HashMap};

use super::groups;
use super::roster::{self, Listed};
use super::row::{Group, Row};
use super::student::{CoursePlatform, Student, folded};
use super::work::Work;

/// `rows` has one for each line of the platform's sheets, with the group that the sheet gives.
pub fn enrol(works: &[Work], mut rows: Vec<Row>, roster: &[Listed], warnings: &mut Vec<String>) -> Vec<Row> {
    let mut groups_by_label = HashMap::new();
    for name in rows.iter().filter_map(Row::group_name).chain(roster.iter().filter_map(|line| line.group.as_deref())) {
        groups_by_label.extend([(folded(name), folded(name)), (groups::moodle_label(name), folded(name))]);
    }
    let (mut of_groups, mut of_students) = (groups::Works::new(), Vec::new());
    for work in works {
        match groups_by_label.get(&folded(&work.student.name)) {
            Some(group) => of_groups.entry(group.clone()).or_default().push(work.clone()),
            None => of_students.push(work),
        }
    }
    hand_out(&of_students, &mut rows);
    groups::take_for_labs_if_apart(&mut rows, &of_groups);
    roster::apply(roster, &mut rows, warnings);
    groups::share(&mut rows, of_groups);
    for row in &mut rows {
        row.handed_in = row.handed_in.or(row.script().and_then(|script| script.time));
    }
    rows.sort_by_cached_key(|row| (folded(&row.student.name), row.student.clone()));
    rows
}

/// Gives each work to its line of the sheet, or to a new row.
fn hand_out(works: &[&Work], rows: &mut Vec<Row>) {
    let (lines, mut names) = (lines_of(works, rows), groups::in_names(works));
    for (work, line) in works.iter().zip(lines) {
        let row = match line {
            Some(index) => &mut rows[index],
            None => rows.push_mut(Row::new(work.student.clone())),
        };
        row.work = Some((*work).clone());
        if let (Some((group, name)), None) = (names.remove(&work.student), line) {
            (row.student.name, row.group) = (name, Some(Group::named(&group)));
        }
        // Canvas runs a name together in the download, and has it whole in the gradebook.
        let is_run_together =
            work.student.platform == CoursePlatform::Canvas && folded(&work.student.name) == folded(&row.student.name);
        if !is_run_together && !groups::is_members_copy(row) {
            row.student.name.clone_from(&work.student.name);
        }
    }
}

/// For each work, the one row with its number. Two works with one number get none.
fn lines_of(works: &[&Work], rows: &[Row]) -> Vec<Option<usize>> {
    let number = |student: &Student| (student.platform, student.id.clone());
    let by_number: BTreeMap<_, usize> =
        rows.iter().enumerate().map(|(index, row)| (number(&row.student), index)).collect();
    let has_groups = rows.iter().any(|row| row.group.is_some());
    let (mut lines, mut claims) = (Vec::new(), vec![0; rows.len()]);
    for work in works {
        // A group's folder carries the group's number, which may well be some student's too. Under blind
        // marking the sheet has `Participant 12`, and the folder `Participant`.
        let has_their_name = |index: &usize| {
            let name = folded(&rows[*index].student.name);
            !has_groups
                || folded(&work.student.name)
                    .trim_end_matches(char::is_numeric)
                    .ends_with(name.trim_end_matches(char::is_numeric))
        };
        let line = by_number.get(&number(&work.student)).copied().filter(has_their_name);
        if let Some(index) = line {
            claims[index] += 1;
        }
        lines.push(line);
    }
    lines.into_iter().map(|line| line.filter(|index| claims[*index] == 1)).collect()
}
