//! The book's snippets run, its links lead somewhere, and it is whole in both languages.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::support::{Desk, check, model, project_file, rules_with};

const SOURCES: [(&str, &str); 2] = [("en", "book/src"), ("pt-BR", "book/pt-BR/src")];

fn pages(folder: &Path, ending: &str) -> Vec<(PathBuf, String)> {
    let visit = |path: PathBuf| match path.is_dir() {
        true => pages(&path, ending),
        false if path.extension().is_some_and(|end| end == ending) => {
            vec![(path.clone(), std::fs::read_to_string(path).unwrap())]
        }
        false => Vec::new(),
    };
    folder.read_dir().unwrap().flat_map(|entry| visit(entry.unwrap().path())).collect()
}

/// What stands between each `opener` and the next `closer`.
fn quoted<'a>(text: &'a str, opener: &'a str, closer: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opener).skip(1).filter_map(move |rest| rest.split(closer).next())
}

#[test]
fn every_snippet_runs() {
    let (desk, mut count) = (Desk::new(), 0);
    for (language, folder) in SOURCES {
        for (path, text) in pages(&project_file(folder), "md") {
            for (tags, code) in quoted(&text, "```rhai", "```").filter_map(|block| block.split_once('\n')) {
                desk.save("snippet.rhai", code);
                let game = tags.split(',').find(|tag| !["", "error"].contains(tag)).unwrap_or("jungle");
                let output = desk.run(&["run", "snippet.rhai", "--game", game, "--lang", language]);
                assert_eq!(output.status, i32::from(tags.ends_with("error")), "{path:?}\n{code}\n{}", output.stderr);
                for expected in quoted(code, "// prints: ", "\n") {
                    assert!(
                        output.stdout.lines().any(|line| line.trim() == expected.trim()),
                        "{path:?}\n{code}\n{}",
                        output.stdout
                    );
                }
                count += 1;
            }
        }
    }
    assert!(count > 100);
}

#[test]
fn every_link_leads_somewhere_and_every_rule_has_an_anchor() {
    let desk = Desk::new();
    for (language, _) in SOURCES {
        let output = desk.run(&["book", "--out", "book", "--lang", language]);
        assert_eq!(output.status, 0, "{}", output.stderr);
    }
    for (path, html) in pages(&desk.path("book"), "html") {
        let links = quoted(&html, " href=\"", "\"").chain(quoted(&html, " src=\"", "\""));
        // The last is the empty icon, which keeps a browser from asking for one.
        for link in links.filter(|link| !link.contains("://") && *link != "data:,") {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let target = std::fs::read(target).unwrap_or_else(|_| panic!("{path:?} links to {link}"));
            // A link's accents are percent-encoded, and an id's are not.
            let encoded = |id: &str| {
                id.bytes()
                    .map(|byte| if byte.is_ascii() { (byte as char).into() } else { format!("%{byte:02X}") })
                    .collect::<String>()
            };
            assert!(
                anchor.is_empty()
                    || quoted(&String::from_utf8_lossy(&target), " id=\"", "\"").any(|id| encoded(id) == anchor),
                "{path:?} links to {link}"
            );
        }
    }
    for game in &crate::support::games() {
        let report = check(game, model(game));
        for (language, _) in SOURCES {
            let html = std::fs::read_to_string(desk.path(&format!("book/{language}/rules/{game}.html"))).unwrap();
            assert!(
                rules_with(&report, "pass").iter().all(|rule| html.contains(&format!("id=\"{rule}\""))),
                "{language} {game}"
            );
        }
    }
    for link in quoted(&crate::support::read("README.md"), "](", ")").filter(|link| !link.contains("://")) {
        assert!(project_file(link).exists(), "{link}");
    }
}

#[test]
fn only_the_contributors_part_is_in_one_language() {
    let names = SOURCES.map(|(_, folder)| {
        let names = pages(&project_file(folder), "md")
            .into_iter()
            .map(|(path, _)| path.strip_prefix(project_file(folder)).unwrap().to_owned());
        names.filter(|name| !name.starts_with("contributing")).collect::<BTreeSet<_>>()
    });
    assert_eq!(names[0], names[1]);
}

#[test]
fn a_site_is_written_or_else_the_command_that_builds_it_is_named() {
    let desk = Desk::new();
    let output = desk.run(&["site", "--out", "site"]);
    if output.status == 0 {
        assert!(desk.path("site/app/rulelab.wasm").exists() && desk.path("site/pt-BR/lessons/jungle-1.html").exists());
    } else {
        assert!(output.stderr.contains("packaging/site.sh") && !desk.path("site").exists(), "{}", output.stderr);
    }
}
