//! Each folder of `src/` uses only those before it, and the first ones touch nothing outside the program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::support::{project_file, read};

/// The folders, in the order in which `lib.rs` lists them.
fn folders() -> Vec<String> {
    read("src/lib.rs").lines().filter_map(|line| Some(line.strip_prefix("mod ")?.strip_suffix(';')?.into())).collect()
}

/// The path and the code of each file in a folder, without its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    for file in walkdir::WalkDir::new(project_file("src").join(folder)).into_iter().flatten() {
        let path = file.path().display().to_string();
        if path.ends_with(".rs") && !path.ends_with("tests.rs") && !file.path().parent().unwrap().ends_with("tests") {
            let text = std::fs::read_to_string(file.path()).unwrap().replace("\r\n", "\n");
            sources.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()));
        }
    }
    assert!(!sources.is_empty(), "{folder}");
    sources
}

#[test]
fn a_folder_uses_only_those_before_it() {
    let folders = folders();
    assert_eq!(
        folders.len(),
        project_file("src").read_dir().unwrap().flatten().filter(|it| it.path().is_dir()).count()
    );
    for (index, folder) in folders.iter().enumerate() {
        for (path, code) in sources(folder) {
            assert!(!code.contains("crate::{"), "{path} hides which folders it uses");
            for rest in code.split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                assert!(folders[..=index].iter().any(|earlier| earlier == used), "{path} uses {used}");
            }
        }
    }
}

#[test]
fn no_files_use_each_other_in_a_ring() {
    let mut neighbours = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for (path, code) in folders().iter().flat_map(|folder| sources(folder)) {
        let (path, mut used) = (PathBuf::from(path), BTreeSet::new());
        for rest in code.split("super::").skip(1) {
            // `super::{one, other}`, or `super::one::Thing`.
            let names = rest.strip_prefix('{').map_or(rest.split([':', ';']).next(), |list| list.split('}').next());
            used.extend(names.unwrap().split(',').map(|name| path.with_file_name(format!("{}.rs", name.trim()))));
        }
        neighbours.insert(path, used);
    }
    // Take away each file that uses none of those left. A ring never goes.
    while let Some(free) = neighbours.iter().find(|(_, used)| !used.iter().any(|file| neighbours.contains_key(file))) {
        let free = free.0.clone();
        neighbours.remove(&free);
    }
    assert!(neighbours.is_empty(), "{:#?}", neighbours.keys());
}

#[test]
fn the_folders_up_to_the_screens_touch_no_file_process_thread_socket_or_clock() {
    let folders = folders();
    let last = folders.iter().position(|folder| folder == "screens").unwrap();
    // They would all build for wasm32, and fail there only when they ran.
    let modules = ["std::fs", "std::process", "std::thread", "std::net", "std::env", "std::{", "Instant", "SystemTime"];
    let path_methods = [".exists()", ".is_file()", ".is_dir()", ".read_dir()", ".metadata()", ".canonicalize()"];
    for folder in &folders[..=last] {
        for (path, code) in sources(folder) {
            for outside in modules.into_iter().chain(path_methods) {
                assert!(!code.contains(outside), "{path} uses {outside}");
            }
        }
    }
}

#[test]
fn only_the_registry_and_the_chess_viewers_name_a_game() {
    let games =
        project_file("src/games").read_dir().unwrap().flatten().filter(|it| it.path().join("trials.rs").exists());
    let games: Vec<String> = games.map(|folder| folder.file_name().into_string().unwrap()).collect();
    assert!(games.len() >= 6);
    for folder in folders().iter().filter(|folder| *folder != "games") {
        for (path, code) in sources(folder) {
            let is_viewer = path.contains("replay") || path.contains("viewer");
            for game in games.iter().filter(|game| !is_viewer || *game != "chess") {
                assert!(
                    !code.contains(&format!("games::{game}")) && !code.contains(&format!("\"{game}\"")),
                    "{path} names {game}"
                );
            }
        }
    }
}
