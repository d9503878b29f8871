//! Running again into one folder of results.

use crate::support::{Desk, right, wrong};

const GRADE: [&str; 5] = ["grade", "a.toml", "class", "--out", "out"];

fn graded() -> Desk {
    let desk = Desk::new();
    desk.save("a.toml", "game = \"jungle\"\npoints = 10\nlessons = [\"jungle-6\"]");
    desk.save("class/ana.rhai", right());
    desk.save("class/bia.rhai", wrong());
    desk.succeed(&GRADE);
    desk
}

#[test]
fn a_folder_belongs_to_one_assignment() {
    let desk = graded();
    let (terms, grades) = (desk.read("a.toml"), desk.read("out/grades.csv"));
    desk.save("b.toml", format!("title = \"Second\"\n{terms}"));
    desk.save("a.toml", terms.replace("jungle-6", "jungle-7"));
    for other in ["a.toml", "b.toml", "jungle", "ludo"] {
        assert!(desk.refuse(&["grade", other, "class", "--out", "out"]).contains("Name another folder"), "{other}");
    }
    assert!(desk.refuse(&["grade", "ludo", "class", "--out", "out", "--amended"]).contains("another game"));
    assert_eq!(desk.read("out/grades.csv"), grades);
    assert!(desk.succeed(&[&GRADE[..], &["--amended"]].concat()).contains("bia: 5 -> 10 (the assignment has changed)"));
}

#[test]
fn a_regrade_ends_with_the_marks_that_changed_and_why() {
    let desk = graded();
    assert!(desk.succeed(&GRADE).ends_with("No mark has changed.\n"));
    desk.save("a.toml", desk.read("a.toml") + "\nweights.jump = 3");
    assert!(desk.succeed(&GRADE).ends_with("1 mark has changed:\n  bia: 5 -> 7.5 (the assignment has changed)\n"));
    desk.save("class/bia.rhai", right());
    desk.save("class/caio.rhai", right());
    std::fs::remove_file(desk.path("class/ana.rhai")).unwrap();
    desk.save("out/corrections.csv", "student,score,reason\nbia,-10,Late\n");
    let said = desk.succeed(&GRADE);
    let changes: Vec<&str> = said.lines().rev().take(3).collect();
    assert_eq!(
        changes,
        [
            "  ana: 10 -> no mark (their script is not among these submissions)",
            "  caio: no mark -> 10 (new in the class)",
            "  bia: 7.5 -> 9 (another script, bia.rhai; corrected: Late)",
        ]
    );
}

#[test]
fn nothing_that_a_person_put_or_typed_there_is_lost() {
    let desk = graded();
    let reports = desk.path("out/reports").read_dir().unwrap().flatten();
    let notes: Vec<String> =
        reports.map(|folder| format!("out/reports/{}/notes.txt", folder.file_name().display())).collect();
    for name in notes.iter().map(String::as_str).chain(["out/similar/mine.txt", "out/.unfinished-x/grades.csv"]) {
        desk.save(name, "mine");
    }
    let typed = desk.read("out/grades.csv") + "see Bia on Monday";
    desk.save("out/grades.csv", &typed);
    std::fs::remove_file(desk.path("class/ana.rhai")).unwrap();
    assert!(desk.succeed(&GRADE).contains("grades.csv was not as rulelab left it"));
    assert_eq!(desk.read("out/kept/1/grades.csv"), typed);
    assert!(notes.iter().all(|name| desk.read(name) == "mine") && desk.read("out/similar/mine.txt") == "mine");
    desk.succeed(&GRADE);
    assert!(!desk.path("out/kept/2").exists() && !desk.path("out/.unfinished-x").exists());
}

#[test]
fn a_mailed_file_stands_and_a_correction_of_another_script_is_flagged() {
    let desk = graded();
    desk.save("out/corrections.csv", "student,score,reason\nbia,+10,One line was missing\n");
    desk.succeed(&GRADE);
    desk.save("mail/jungle.rhai", right());
    desk.succeed(&["grade", "a.toml", "mail", "--out", "out", "--only", "Bia"]);
    assert!(desk.succeed(&GRADE).contains("the script has changed since it was corrected"));
    assert_eq!(desk.grades(&["checked_score", "flags"])[1], "100|corrected changed-since-correction mailed");

    desk.succeed(&[&GRADE[..], &["--only", "Bia"]].concat());
    assert_eq!(desk.grades(&["score", "flags"])[1], "60|corrected");
}

#[test]
fn old_results_among_the_submissions_are_nobodys() {
    let desk = graded();
    std::fs::rename(desk.path("out"), desk.path("class/last time")).unwrap();
    desk.succeed(&GRADE);
    assert_eq!(desk.grades(&["student"]), ["ana", "bia"]);
}

#[test]
fn a_stray_file_among_the_class_is_not_taken_for_a_mailed_one() {
    let desk = graded();
    std::fs::remove_file(desk.path("class/bia.rhai")).unwrap();
    desk.save("class/jungle.rhai", right());
    desk.refuse(&[&GRADE[..], &["--only", "bia"]].concat());
    assert_eq!(desk.grades(&["student", "score"]), ["ana|100", "bia|50"]);
}
