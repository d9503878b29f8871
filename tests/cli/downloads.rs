//! The platforms' downloads and sheets as they really come, from `tests/classes/`.

use crate::support::{Desk, brief, edited, model, read, right, wrong, zip_of};

/// Grades a sample, with its sheet if it has one. Returns the desk and what was said.
fn graded(download: &str, options: &[&str]) -> (Desk, String) {
    let desk = Desk::new();
    desk.copy("tests/classes", ".");
    let said = desk.succeed(&[&["grade", "jungle", download, "--out", "out"], options].concat());
    (desk, said)
}

fn uploaded(desk: &Desk, columns: &[&str]) -> Vec<String> {
    brief(&desk.rows("out/moodle-worksheet.csv"), columns)
}

fn feedback_names(desk: &Desk) -> Vec<String> {
    let zip = zip::ZipArchive::new(std::fs::File::open(desk.path("out/moodle-feedback.zip")).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().split("_assign").next().unwrap().to_owned()).collect()
}

#[test]
fn each_member_gets_the_groups_mark_and_nobody_else_does() {
    let (desk, _) = graded("ampersand.zip", &["--worksheet", "ampersand.csv"]);
    assert_eq!(uploaded(&desk, &["Full name", "Grade"]), ["Ana|10", "Bia|10", "Eva|", "Caio|0"]);

    // A group that was renamed after the download has a number that is some student's too.
    desk.save("renamed.csv", read("tests/classes/ampersand.csv").replace("Ana & Bia", "Duo"));
    let said = desk.succeed(&["grade", "jungle", "ampersand.zip", "--out", "out", "--worksheet", "renamed.csv"]);
    assert_eq!(uploaded(&desk, &["Grade"]), ["", "", "", "0"]);
    assert!(said.contains("Ana amp; Bia is left out"), "{said}");
}

#[test]
fn a_groups_feedback_has_the_groups_number() {
    let (desk, _) = graded("groups.zip", &["--worksheet", "groups.csv"]);
    assert_eq!(feedback_names(&desk), ["team-a_7", "team-b_8"]);
}

#[test]
fn a_group_whose_members_were_marked_apart_gets_feedback_without_their_marks() {
    let desk = Desk::new();
    desk.copy("tests/classes", ".");
    desk.save("a.toml", "game = \"jungle\"\npoints = 10\nparts.viva = 2");
    desk.save("out/corrections.csv", "student,viva,alone\nAna,1.75,yes\nBia,1,yes\n");
    desk.succeed(&["grade", "a.toml", "groups.zip", "--out", "out", "--worksheet", "groups.csv"]);
    assert_eq!(feedback_names(&desk), ["team-a_7"]);
    let mut zip = zip::ZipArchive::new(std::fs::File::open(desk.path("out/moodle-feedback.zip")).unwrap()).unwrap();
    let page = std::io::read_to_string(zip.by_index(0).unwrap()).unwrap();
    assert!(page.contains("marked for each member") && !page.contains(">+1.75<") && !page.contains("none yet"));
}

#[test]
fn members_with_a_copy_each_are_one_group_with_or_without_the_worksheet() {
    for options in [&["--worksheet", "team.csv"][..], &[]] {
        let (desk, _) = graded("team.zip", options);
        desk.save("out/corrections.csv", "student,id,score,reason\nTeam 1-Orla Fenbrook,11,80,Shown in class\n");
        desk.succeed(&["grade", "jungle", "team.zip", "--out", "out"]);
        assert_eq!(desk.grades(&["student", "group", "score"]), ["Bram Tollery|Team 1|80", "Orla Fenbrook|Team 1|80"]);
        assert!(!desk.read("out/index.html").contains("<td>Team 1<td>Team 1"));
        assert_eq!(feedback_names(&desk), ["bram-tollery_12", "orla-fenbrook_11"]);
    }
}

#[test]
fn the_instructors_cells_stay_and_replaced_grades_are_listed() {
    let (desk, _) = graded("moodle.zip", &["--worksheet", "comments.csv"]);
    let comments = uploaded(&desk, &["Feedback comments"]);
    assert!(
        comments[0].starts_with("+1 for style<br>rulelab: ") && comments[2] == "- see me on Monday",
        "{comments:?}"
    );
    desk.save("marked.csv", edited(&read("tests/classes/comments.csv"), "grading,,", "grading,7.00,"));
    let said = desk.succeed(&["grade", "jungle", "moodle.zip", "--out", "out", "--worksheet", "marked.csv"]);
    assert!(said.contains("Ana (5) has 7 on the platform, and moodle-worksheet.csv makes that 10."), "{said}");

    let (desk, _) = graded("moodle.zip", &["--worksheet", "grade-field.csv"]);
    assert!(desk.read("out/moodle-worksheet.csv").contains(",9th,Submitted for grading,10,"));
}

#[test]
fn canvas_keeps_an_excuse_and_the_assignments_worth() {
    let (desk, _) = graded("canvas.zip", &["--gradebook", "canvas-excused.csv"]);
    assert_eq!(
        brief(&desk.rows("out/canvas-gradebook.csv"), &["ID", "Jungle (555)"]),
        ["|10.00", "4023|EX", "4021|10"]
    );
    desk.save("bare.csv", read("tests/classes/gradebook-no-points-row.csv").replace("The stack", "Jungle"));
    let said = desk.succeed(&["grade", "jungle", "canvas.zip", "--out", "out", "--gradebook", "bare.csv"]);
    assert!(said.contains("no \"Points Possible\" row") && !desk.read("out/canvas-gradebook.csv").contains("Points"));
}

#[test]
fn every_layout_gives_one_row_a_student_and_their_latest_file() {
    for (download, rows) in [
        ("shots.zip", &["Ana|Ana/jungle.rhai", "Bia|Bia/jungle.rhai"][..]),
        ("drive.zip", &["Ana Souza|Ana Souza.rhai", "Bia Lima|Bia Lima.rhai", "Caio|Caio.rhai"]),
        ("teams.zip", &["Ana Souza|Version 2/jungle.rhai", "Bia Lima|Version 1/jungle.rhai"]),
        ("blackboard.zip", &["Orla Fenbrook|12_jungle.rhai"]),
        ("brightspace.zip", &["Orla Fenbrook|900 AM/jungle.rhai"]),
    ] {
        let found = graded(download, &[]).0.grades(&["student", "file"]);
        assert_eq!(found.len(), rows.len(), "{found:?}");
        for (found, (name, file)) in found.iter().zip(rows.iter().filter_map(|row| row.split_once('|'))) {
            assert!(found.starts_with(&format!("{name}|")) && found.ends_with(file), "{found}");
        }
    }
}

#[test]
fn the_latest_version_is_graded_unless_the_instructor_names_another() {
    let desk = Desk::new();
    for (name, script) in [
        ("ana/jungle_v1.rhai", wrong()),
        ("ana/jungle_v2_FINAL.rhai", right()),
        ("bia/jungle v9.rhai", wrong()),
        ("bia/jungle v10.rhai", right()),
        ("caio/ludo.rhai", right()),
    ] {
        desk.save(&format!("class/{name}"), script);
    }
    let grade = ["grade", "jungle", "class", "--out", "out"];
    desk.succeed(&grade);
    assert_eq!(desk.grades(&["score", "flags"]), ["100|chose-among-files", "100|chose-among-files", "|"]);
    desk.save("out/corrections.csv", "student,file\nana,Jungle_v1.rhai\ncaio,ludo.rhai\n");
    desk.succeed(&grade);
    assert_eq!(desk.grades(&["score", "flags"]), ["92.3|", "100|chose-among-files", "100|"]);
    desk.save("out/corrections.csv", "student,file\nana,jungle_v3.rhai\n");
    assert!(desk.refuse(&grade).contains("The scripts are: ana/jungle_v2_FINAL.rhai, ana/jungle_v1.rhai"));
}

#[test]
fn a_document_from_a_word_processor_gets_no_score() {
    let desk = Desk::new();
    desk.copy("tests/classes/rich-text.rhai", "class/ana/jungle.rhai");
    desk.save("class/bia/jungle.rhai", zip_of([("word/document.xml", right())]));
    assert!(desk.succeed(&["grade", "jungle", "class", "--out", "out"]).contains("not plain text"));
    assert_eq!(desk.grades(&["score", "status"]), ["|refused", "|refused"]);
    assert!(desk.run(&["check", "jungle", "--script", "class/ana/jungle.rhai"]).stdout.contains("not plain text"));
}

#[test]
fn work_that_no_step_counts_does_not_hold_the_class_up() {
    let desk = Desk::new();
    let slow = "let moves = []; let s = \"a\"; for i in 0..20 { s += s; } for i in 0..4000 { s.index_of(\"b\"); }";
    desk.save("class/slow.rhai", edited(&model("jungle"), "let moves = [];", slow));
    desk.succeed(&["grade", "jungle", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score", "status"]), ["|timed-out"]);
}

#[test]
fn brackets_hide_no_copy_and_what_was_handed_out_is_no_evidence() {
    let desk = Desk::new();
    desk.copy("tests/classes/copy-brackets.rhai", "class/ana.rhai");
    desk.copy("tests/classes/copy-original.rhai", "last/zeca.rhai");
    desk.succeed(&["init", "course"]);
    desk.command(&["reset", "jungle-5"]).current_dir(desk.path("course")).output().unwrap();
    for name in ["bia", "caio"] {
        desk.save(&format!("class/{name}.rhai"), desk.read("course/rules/jungle.rhai"));
    }
    desk.succeed(&["grade", "jungle", "last", "--out", "2026"]);
    for earlier in ["last", "2026"] {
        desk.save("a.toml", format!("game = \"jungle\"\ncompare = [\"{earlier}\"]"));
        desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
        let page = desk.read("out/index.html");
        assert!(page.contains(&format!("<td>ana<td>zeca, of {earlier}<td class=\"number\">100%")));
        assert_eq!(page.matches("href=\"similar").count(), 1);
    }
    desk.save("class/ana.rhai", edited(&desk.read("class/ana.rhai"), ">=", "<="));
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    let page = desk.read("out/similar/1.html");
    let marked: String = page.split("<mark>").skip(1).map(|piece| piece.split("</mark>").next().unwrap()).collect();
    assert!(marked.contains("is_water") && page.contains("&lt;=") && !marked.contains("&lt;="), "{marked}");
}

#[test]
fn the_class_page_tells_mistakes_apart_and_names_all_who_make_them() {
    let desk = Desk::new();
    let turn = "state.turn = state.opponent;";
    for (name, new) in [("ana", ""), ("bia", ""), ("caio", "state.turn = \"black\";")] {
        desk.save(&format!("class/{name}.rhai"), edited(&model("jungle"), turn, new));
    }
    desk.succeed(&["grade", "jungle", "class", "--out", "out"]);
    let page = desk.read("out/index.html");
    let ways: Vec<usize> = page
        .split("class=\"mistake way\"")
        .skip(1)
        .map(|way| way.split("</section>").next().unwrap().matches("<a ").count())
        .collect();
    assert_eq!(ways, [2, 1]);
}
