//! One row a student, from the download, the platform's sheets and the roster.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::roster::Listed;
use super::row::{Group, Row};
use super::student::{Platform, Student, folded};
use super::work::Work;
use crate::text::tr;

/// `listed` has a row for each line of the platform's sheets, with the group that the sheet gives.
pub fn enrol(works: &[Work], listed: Vec<Row>, roster: &[Listed], warnings: &mut Vec<String>) -> Vec<Row> {
    let mut class = Class { rows: listed, by_group: BTreeMap::new() };
    let named_groups =
        class.rows.iter().filter_map(Row::group_name).chain(roster.iter().filter_map(|line| line.group.as_deref()));
    let groups: HashMap<String, String> =
        named_groups.flat_map(|name| [folded(name), folded(&escaped(name))].map(|key| (key, folded(name)))).collect();
    let (of_groups, of_students): (Vec<&Work>, _) =
        works.iter().partition(|work| groups.contains_key(&folded(&work.student.name)));
    for work in of_groups {
        class.by_group.entry(groups[&folded(&work.student.name)].clone()).or_default().push(work.clone());
    }
    class.hand_out(of_students);
    class.add_roster(roster, warnings);
    class.share_within_groups();
    for row in &mut class.rows {
        row.handed_in = row.handed_in.or(row.script().and_then(|script| script.time));
    }
    class.rows.sort_by_cached_key(|row| (folded(&row.student.name), row.student.clone()));
    class.rows
}

/// Moodle names a group's folder after the group's name as HTML has it.
fn escaped(name: &str) -> String {
    name.replace('&', "amp").replace('<', "lt").replace('>', "gt").replace('"', "quot").replace('\'', "039")
}

struct Class {
    rows: Vec<Row>,
    /// What was handed in under a group's name, by that name folded.
    by_group: BTreeMap<String, Vec<Work>>,
}

impl Class {
    fn hand_out(&mut self, works: Vec<&Work>) {
        let key = |student: &Student| (student.platform, student.id.clone());
        let lines: BTreeMap<_, usize> =
            self.rows.iter().enumerate().map(|(index, row)| (key(&row.student), index)).collect();
        let has_groups = self.rows.iter().any(|row| row.group.is_some());
        // A group's folder carries the group's number, which may well be some student's too.
        let line_of = |work: &Work| {
            let index = *lines.get(&key(&work.student))?;
            let name = folded(&self.rows[index].student.name);
            (!has_groups || folded(&work.student.name).ends_with(name.trim_end_matches(char::is_numeric)))
                .then_some(index)
        };
        let found: Vec<Option<usize>> = works.iter().map(|work| line_of(work)).collect();
        let mut claims = vec![0; self.rows.len()];
        found.iter().flatten().for_each(|index| claims[*index] += 1);

        let (prefixed, mut together) = (groups_in_names(&works), BTreeSet::new());
        for (work, line) in works.into_iter().zip(found) {
            let row = match line {
                Some(index) if claims[index] == 1 => &mut self.rows[index],
                _ => self.rows.push_mut(Row::new(work.student.clone())),
            };
            if let (Some((group, name)), false) = (prefixed.get(&work.student), row.is_listed) {
                (row.student.name, row.group) = (name.clone(), Some(Group::named(group)));
            }
            let (label, name) = (folded(&work.student.name), folded(&row.student.name));
            if let Some(group) =
                row.group_name().filter(|group| label.starts_with(&folded(&escaped(group))) && label != name)
            {
                together.insert(group.to_owned());
            } else if work.student.platform != Platform::Canvas || label != name {
                // Canvas runs a name together in the download, and has it whole in the gradebook.
                row.student.name.clone_from(&work.student.name);
            }
            row.work = Some(work.clone());
        }
        // Where the members each handed in under their own name, the sheet's groups are labs.
        let apart: BTreeSet<String> = self
            .rows
            .iter()
            .filter(|row| row.work.as_ref().is_some_and(|work| !work.is_mailed))
            .filter_map(|row| Some(row.group.as_ref()?.name.clone()))
            .filter(|group| !together.contains(group) && !self.by_group.contains_key(&folded(group)))
            .collect();
        for row in &mut self.rows {
            if let Some(lab) = row.group.take_if(|group| apart.contains(&group.name)) {
                row.lab.get_or_insert(lab.name);
            }
        }
    }

    fn add_roster(&mut self, roster: &[Listed], warnings: &mut Vec<String>) {
        let (mut by_id, mut by_name) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
        for (index, row) in self.rows.iter().enumerate() {
            by_id.insert(row.student.id.clone(), index);
            by_name.entry(sorted_letters(&row.student.name)).or_default().push(index);
        }
        let mut unlisted: BTreeSet<usize> =
            if roster.is_empty() { BTreeSet::new() } else { (0..self.rows.len()).collect() };
        for line in roster {
            let (name, id) = (&line.student.name, &line.student.id);
            let mut namesakes = by_name.get(&sorted_letters(name)).cloned().unwrap_or_default();
            namesakes.retain(|index| is_same_name(name, &self.rows[*index].student.name));
            // Moodle numbers its students anew in each assignment, so there an id only tells namesakes apart.
            let numbered = by_id.get(id).copied().filter(|index| {
                !id.is_empty() && (namesakes.contains(index) || self.rows[*index].student.platform != Platform::Moodle)
            });
            let index = match (numbered, &namesakes[..]) {
                (Some(index), _) | (None, &[index]) => index,
                (None, []) => {
                    self.rows.push(Row::new(line.student.clone()));
                    self.rows.len() - 1
                }
                (None, _) => continue,
            };
            unlisted.remove(&index);
            let row = &mut self.rows[index];
            row.lab = line.lab.clone().or(row.lab.take());
            row.group = line.group.as_deref().map(Group::named).or(row.group.take());
        }
        warnings.extend(unlisted.into_iter().map(|index| tr!("roster-lacks", name = self.rows[index].student)));
    }

    /// Gives every member the one work that counts for the group: a mailed one, else the latest that has a script.
    fn share_within_groups(&mut self) {
        let mut members = BTreeMap::<String, Vec<&mut Row>>::new();
        for row in &mut self.rows {
            if let Some(group) = row.group_name().map(folded) {
                members.entry(group).or_default().push(row);
            }
        }
        for (key, members) in members {
            let of_group = self.by_group.remove(&key).unwrap_or_default();
            let id = of_group
                .iter()
                .find(|work| work.student.platform == Platform::Moodle)
                .map(|work| work.student.id.clone());
            let latest = members.iter().filter_map(|row| row.handed_in).max();
            let mut handed: Vec<_> = of_group.into_iter().map(|work| (work, latest)).collect();
            handed.extend(members.iter().filter_map(|row| Some((row.work.clone()?, row.handed_in))));
            let time_in_name = |work: &Work| work.script.as_ref().and_then(|script| script.time);
            handed.sort_by_key(|(work, time)| {
                std::cmp::Reverse((work.is_mailed, work.script.is_some(), time.or(time_in_name(work))))
            });
            let mut handed = handed.into_iter();
            let Some((mut work, time)) = handed.next() else { continue };
            let others: Vec<_> = handed
                .filter_map(|(other, _)| other.script)
                .filter(|other| Some(&*other.hash) != work.hash())
                .collect();
            let is_divided = !others.is_empty() && !work.is_mailed;
            work.spares.extend(others);
            let name = members[0].group_name().unwrap_or_default().to_owned();
            for row in members {
                row.group = Some(Group { name: name.clone(), id: id.clone().unwrap_or_default(), is_divided });
                (row.work, row.handed_in) = (Some(work.clone()), time.or(latest));
            }
        }
        for work in std::mem::take(&mut self.by_group).into_values().flatten() {
            self.rows.push(Row { work: Some(work.clone()), ..Row::new(work.student) });
        }
    }
}

/// Moodle before 4.1 gives each member a copy, named `Team A-Ana Souza`. Returns each one's group and own name.
fn groups_in_names(works: &[&Work]) -> BTreeMap<Student, (String, String)> {
    let mut copies = BTreeMap::<_, Vec<&Work>>::new();
    for work in works.iter().filter(|work| work.student.platform == Platform::Moodle) {
        let hash = if work.is_mailed { work.replaces.as_deref() } else { work.hash() };
        // In a group assignment every name has a group, so Ana-Maria and Ana-Clara are not taken for one.
        let Some((start, _)) = work.student.name.split_once('-') else { return BTreeMap::new() };
        copies.entry((start, hash)).or_default().push(work);
    }
    let mut names = BTreeMap::new();
    for members in copies.into_values().filter(|members| members.len() > 1) {
        let first = &members[0].student.name;
        let mut dashes = first.rmatch_indices('-').map(|(at, _)| at);
        let Some(at) = dashes.find(|at| members.iter().all(|work| work.student.name.starts_with(&first[..=*at])))
        else {
            continue;
        };
        for work in members {
            names.insert(work.student.clone(), (first[..at].to_owned(), work.student.name[at + 1..].to_owned()));
        }
    }
    names
}

/// The same for `Ana Souza`, `Souza, Ana` and Canvas's `souzaana`.
fn sorted_letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = folded(name).chars().collect();
    letters.sort_unstable();
    letters
}

/// Of two names with the same letters: whether one is the other with its surname moved to the front.
fn is_same_name(one: &str, other: &str) -> bool {
    let (words, other): (Vec<String>, _) = (one.split([' ', ',']).map(folded).collect(), folded(other));
    (0..words.len()).any(|first| [&words[first..], &words[..first]].concat().concat() == other)
}
