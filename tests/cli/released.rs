//! What users stored with the first release, in `tests/released/`, still opens whole.

use crate::support::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy("tests/released", ".");
    desk.copy("tests/released/results", "out");
    desk
}

#[test]
fn results_go_on_with_their_corrections_their_worksheet_and_their_mailed_file() {
    let desk = desk();
    let (corrections, grades) = (desk.read("out/corrections.csv"), desk.read("out/grades.csv"));
    let said = desk.succeed(&["grade", "assignment.toml", "class.zip", "--out", "out"]);
    assert_eq!(
        desk.grades(&["student", "score", "flags"]),
        ["Ana|100|", "Bia|72.5|corrected", "Caio|40|corrected", "Duda|40|corrected", "Eva|100|mailed"]
    );
    assert!(said.ends_with("No mark has changed.\n"), "{said}");
    assert_eq!((desk.read("out/corrections.csv"), desk.read("out/kept/1/grades.csv")), (corrections, grades));
}

#[test]
fn an_appeal_on_them_never_mixes_two_checkers() {
    let desk = desk();
    desk.succeed(&["grade", "assignment.toml", "class.zip", "--out", "out", "--only", "Bia"]);
    assert_eq!(desk.grades(&["score"]), ["100", "72.5", "40", "40", "100"]);
    assert!(
        desk.read("out/results.json").contains("touched_by") && desk.grades(&["checker_version"])[0].contains(" r")
    );
    assert!(desk.refuse(&["grade", "jungle", "class.zip", "--out", "results"]).contains("another assignment"));
}

#[test]
fn a_handout_keeps_its_terms_and_its_progress_and_a_lesson_still_verifies() {
    let desk = desk();
    let in_handout =
        |arguments: &[&str]| desk.command(arguments).current_dir(desk.path("handout")).output().unwrap().stdout;
    desk.copy("tests/scripts/correct/jungle-7.rhai", "handout/rules/jungle.rhai");
    let report: serde_json::Value = serde_json::from_slice(&in_handout(&["check", "--json"])).unwrap();
    assert_eq!((&report["points"], &report["provisional"]), (&10.0.into(), &true.into()));
    in_handout(&["hint"]);
    assert!(desk.read("handout/.rulelab/progress.toml").contains("jungle-6 = 2"));
    desk.succeed(&["init", "handout", "--assignment", "assignment.toml"]);
    desk.succeed(&["lessons", "--verify", "--from", "lessons"]);
}
