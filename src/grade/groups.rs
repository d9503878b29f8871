//! Students who hand in together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::row::{Group, Row};
use super::student::{CoursePlatform, Student, folded};
use super::work::Work;

/// What was handed in under a group's name, by that name folded.
pub type Works = BTreeMap<String, Vec<Work>>;

/// Moodle names a group's folder after the group's name as HTML has it: `Ana & Bia` is `Ana amp; Bia`.
pub fn moodle_label(group: &str) -> String {
    folded(&group.replace('&', "amp").replace('<', "lt").replace('>', "gt").replace('"', "quot").replace('\'', "039"))
}

/// Moodle before 4.1 gives each member a copy of the group's work, named `Team A-Ana Souza`.
pub fn is_members_copy(row: &Row) -> bool {
    let (Some(work), Some(group)) = (&row.work, row.group_name()) else { return false };
    let label = folded(&work.student.name);
    label.starts_with(&moodle_label(group)) && label != folded(&row.student.name)
}

/// The group and the own name of each who has such a copy, for when there is no worksheet to tell.
pub fn in_names(works: &[&Work]) -> BTreeMap<Student, (String, String)> {
    let mut copies = BTreeMap::<_, Vec<&Student>>::new();
    for work in works.iter().filter(|work| work.student.platform == CoursePlatform::Moodle) {
        // In a group assignment every name has a group, so Ana-Maria and Ana-Clara are not taken for one.
        let Some((start, _)) = work.student.name.split_once('-') else { return BTreeMap::new() };
        let hash = if work.is_mailed { work.replaces.as_deref() } else { work.hash() };
        copies.entry((start, hash)).or_default().push(&work.student);
    }
    let mut names = BTreeMap::new();
    for members in copies.into_values().filter(|members| members.len() > 1) {
        let first = &members[0].name;
        let is_shared = |dash: &usize| members.iter().all(|member| member.name.starts_with(&first[..=*dash]));
        let Some(dash) = first.rmatch_indices('-').map(|(at, _)| at).find(is_shared) else { continue };
        for member in members {
            names.insert(member.clone(), (first[..dash].to_owned(), member.name[dash + 1..].to_owned()));
        }
    }
    names
}

/// A group of the platform's whose members each handed in under their own name is a lab.
pub fn take_for_labs_if_apart(rows: &mut [Row], works: &Works) {
    let (mut apart, mut together) = (BTreeSet::new(), BTreeSet::new());
    for row in rows.iter() {
        let Some(group) = row.group_name() else { continue };
        if is_members_copy(row) || works.contains_key(&folded(group)) {
            together.insert(group.to_owned());
        } else if row.work.as_ref().is_some_and(|work| !work.is_mailed) {
            apart.insert(group.to_owned());
        }
    }
    for row in rows {
        if let Some(lab) = row.group.take_if(|group| apart.contains(&group.name) && !together.contains(&group.name)) {
            row.lab.get_or_insert(lab.name);
        }
    }
}

/// Gives all the members of each group the one work that counts for it.
pub fn share(rows: &mut Vec<Row>, mut works: Works) {
    let mut groups = BTreeMap::<String, Vec<&mut Row>>::new();
    for row in rows.iter_mut() {
        if let Some(group) = row.group_name().map(folded) {
            groups.entry(group).or_default().push(row);
        }
    }
    for (group, members) in groups {
        share_among(members, works.remove(&group).unwrap_or_default());
    }
    // The roster has moved every member of these groups to another.
    for work in works.into_values().flatten() {
        rows.push(Row { work: Some(work.clone()), ..Row::new(work.student) });
    }
}

/// A mailed work counts, else the latest that has a script.
fn share_among(members: Vec<&mut Row>, of_group: Vec<Work>) {
    let on_moodle = of_group.iter().find(|work| work.student.platform == CoursePlatform::Moodle);
    let id = on_moodle.map(|work| work.student.id.clone()).unwrap_or_default();
    let latest = members.iter().filter_map(|row| row.handed_in).max();
    let mut handed: Vec<_> = of_group.into_iter().map(|work| (work, latest)).collect();
    handed.extend(members.iter().filter_map(|row| Some((row.work.clone()?, row.handed_in))));
    handed.sort_by_key(|(work, time)| {
        Reverse((work.is_mailed, work.script.is_some(), time.or_else(|| work.script.as_ref()?.time)))
    });
    if handed.is_empty() {
        return;
    }
    let (mut work, time) = handed.remove(0);
    let mut others: Vec<_> = handed.into_iter().filter_map(|(other, _)| other.script).collect();
    others.retain(|other| Some(other.hash.as_str()) != work.hash());
    let name = members[0].group_name().unwrap_or_default().to_owned();
    let group = Group { name, id, is_divided: !others.is_empty() && !work.is_mailed };
    work.spares.extend(others);
    for row in members {
        (row.group, row.work, row.handed_in) = (Some(group.clone()), Some(work.clone()), time.or(latest));
    }
}
