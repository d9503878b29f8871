//! Sort a download's files by student.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::entry::{self, Entry, ZIP_BYTES};
use super::lab_folder;
use super::label::{Label, RECEIPT};
use super::student::{CoursePlatform, Student, folded};
use super::submission::{Handed, Submission, VERSION_WORDS, is_litter};
use super::wanted::{base_name, words};
use super::work::Work;
use crate::course::Assignment;
use crate::text::{Invalid, decode, harmless, invalid, shown};

/// Folders and zips that may be wrapped round a class.
const WRAPPERS: usize = 4;

/// Endings that are no part of a student's name.
const ENDINGS: [&str; 8] = ["rhai", "txt", "zip", "rar", "7z", "pdf", "docx", "rs"];

/// Words in a file's name that are nobody's name.
const COMMON_WORDS: [&str; 14] =
    ["bot", "tests", "testes", "final", "copy", "copia", "old", "new", "novo", "antigo", "bak", "backup", "d", "md"];

/// The folder that has a folder for each student, in Microsoft Teams. The one beside it has their drafts.
const TEAMS_FOLDERS: [&str; 2] = ["submittedfiles", "arquivosenviados"];

/// What each student handed in. Nothing under `out` is looked at.
pub fn gather(root: &Path, out: &Path, assignment: &Assignment) -> Result<Vec<Work>, Invalid> {
    let entries = entry::list(root, out)?;
    if entries.iter().any(|entry| entry.path == ["rulelab.toml"]) {
        return Err(invalid!("grade-one-workspace", path = shown(root)));
    }
    if let Some(submissions) = lab_folder::submissions(&entries)? {
        return Ok(submissions.into_iter().map(|(student, submission)| submission.work(student, assignment)).collect());
    }
    let mut works = Vec::new();
    add_class(entries, assignment, WRAPPERS, &mut works);
    tidy_names(&mut works, base_name(&assignment.game));
    Ok(works)
}

fn add_class(entries: Vec<Entry>, assignment: &Assignment, wrappers: usize, works: &mut Vec<Work>) {
    let groups = by_student(entries);
    if let Some((_, folder)) = groups.iter().find(|(folder, _)| TEAMS_FOLDERS.contains(&folded(&folder.name).as_str()))
    {
        return add_class(inside(folder), assignment, 0, works);
    }
    let is_alone = groups.len() == 1;
    for (mut student, submission) in groups {
        let inner =
            if student.platform == CoursePlatform::None && wrappers > 0 { inside(&submission) } else { Vec::new() };
        if is_class(&inner, is_alone, base_name(&assignment.game)) {
            add_class(inner, assignment, wrappers - 1, works);
        } else {
            student.name = name_on_receipt(&submission).unwrap_or(student.name);
            works.push(submission.work(student, assignment));
        }
    }
}

/// Blackboard names files by the login, and starts its receipt with `Name: Ana Souza (asouza)`.
fn name_on_receipt(submission: &Submission) -> Option<String> {
    let receipt = submission.files.iter().find(|file| file.entry.path == [RECEIPT])?.entry.read(1000).ok()?;
    let receipt = decode(&receipt);
    let name = receipt.lines().next()?.split_once(':').filter(|(key, _)| ["Name", "Nome"].contains(key))?.1;
    Some(harmless(name.split('(').next()?.trim())).filter(|name| !name.is_empty())
}

fn by_student(entries: Vec<Entry>) -> BTreeMap<Student, Submission> {
    let mut groups = BTreeMap::<Student, Submission>::new();
    for mut entry in entries.into_iter().filter(|entry| !entry.path.is_empty()) {
        let top = entry.path.remove(0);
        let is_folder = entry.is_folder() || !entry.path.is_empty();
        let label = Label::read(&top, is_folder);
        if label.student.platform == CoursePlatform::None && (is_litter(&top) || !is_folder && is_paperwork(&top)) {
            continue;
        }
        entry.path.splice(..0, Some(label.rest).filter(|rest| !rest.is_empty()));
        let submission = groups.entry(label.student).or_default();
        submission.is_late |= label.is_late;
        submission.is_folder |= is_folder;
        submission.files.push(Handed { entry, upload: label.upload, time: label.time });
    }
    groups
}

/// The instructor's own files, beside the submissions.
fn is_paperwork(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("readme")
        || name == "index.html"
        || [".csv", ".toml", ".xlsx", ".ods"].iter().any(|end| name.ends_with(end))
}

/// What is in a submission's folder or zip.
fn inside(submission: &Submission) -> Vec<Entry> {
    let entries = submission.files.iter().map(|file| &file.entry);
    match &submission.files[..] {
        _ if submission.is_folder => entries.cloned().collect(),
        [only] if only.entry.is_zip() => only.entry.open(&mut ZIP_BYTES.clone()).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// Whether these are the files of several students, and not of one.
fn is_class(entries: &[Entry], is_alone: bool, game: &str) -> bool {
    let students = by_student(entries.to_vec());
    let has_code = |submission: &Submission| {
        submission.is_folder
            || submission.files.iter().any(|file| file.entry.is_zip() || file.entry.name().contains(".rhai"))
    };
    let from_platforms: Vec<&Submission> = students
        .iter()
        .filter(|(student, _)| student.platform != CoursePlatform::None)
        .map(|(_, files)| files)
        .collect();
    if from_platforms.len() > 1 && from_platforms.iter().copied().any(has_code) {
        return true;
    }
    let names: Vec<String> = students.keys().map(|student| student.name.to_lowercase()).collect();
    let is_file = |name: &&String| name.contains('.') && !name.ends_with(".zip");
    // `jungle.rhai` and `jungle_v2.rhai` are one student's. `jungle - Ana.rhai` and `jungle - Bia.rhai` are not.
    let of_the_game = || names.iter().filter(is_file).filter(|name| name.starts_with(game));
    let owners: BTreeSet<Vec<String>> =
        names.iter().filter(|name| name.contains(".rhai")).map(|name| own_words(name, game)).collect();
    let has_several_owners = owners.len() > 1 && of_the_game().all(|name| !own_words(name, game).is_empty());
    let is_a_students = names.iter().any(|name| ["rules", "bots", "src"].contains(&name.as_str()))
        || (of_the_game().next().is_some() && !has_several_owners)
        || matches!(&names[..], [only] if is_file(&only));
    is_alone && !names.is_empty() && !is_a_students
}

/// The words of a file's name that could be somebody's name.
fn own_words(name: &str, game: &str) -> Vec<String> {
    let (of_game, mut words) = (words(game), words(name));
    words.retain(|word| {
        let is_common =
            [&ENDINGS[..], &COMMON_WORDS, &VERSION_WORDS].concat().contains(&word.as_str()) || of_game.contains(word);
        !is_common && (word.parse::<u64>().is_err() || word.len() > 3)
    });
    words
}

fn stem(name: &str) -> &str {
    let mut stem = name;
    while let Some((before, _)) =
        stem.rsplit_once('.').filter(|(_, end)| ENDINGS.contains(&end.to_lowercase().as_str()))
    {
        stem = before;
    }
    stem
}

/// `ana.rhai` is Ana's, unless there is an `ana.zip` to tell it from. Google Drive has `jungle - Ana.rhai`.
fn tidy_names(works: &mut [Work], game: &str) {
    let owner = |file: &str| match stem(file).split_once(" - ") {
        Some((first, name)) if first.to_lowercase().contains(game) && !own_words(name, game).is_empty() => {
            name.to_owned()
        }
        _ => stem(file).to_owned(),
    };
    let (mut owners, mut students) = (BTreeMap::<String, usize>::new(), BTreeMap::<Student, usize>::new());
    for work in works.iter() {
        *owners.entry(folded(&owner(&work.student.name))).or_default() += 1;
    }
    for work in works {
        let file = work.student.name.clone();
        work.has_namesake = owners[&folded(&owner(&file))] > 1;
        if work.student.platform == CoursePlatform::None && !work.has_namesake {
            work.student.name = owner(&file);
        }
        if owner(&file) != stem(&file) {
            work.alias = Some(stem(&file).into());
        }
        // Two downloads side by side may hold one student twice.
        let seen = students.entry(work.student.clone()).and_modify(|seen| *seen += 1).or_insert(1);
        if *seen > 1 {
            work.student.name = format!("{} ({seen})", work.student.name);
        }
    }
}
