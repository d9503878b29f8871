//! `slip_cost`: one slip costs one slip, and missing work earns nothing.

use serde_json::Value;

use crate::support::{Desk, edited, model, read};

const COLUMNS: [&str; 4] = ["student", "checked_score", "mended_score", "score"];

fn graded(assignment: &str, scripts: &[(&str, String)]) -> Desk {
    let desk = Desk::new();
    desk.save("a.toml", assignment);
    for (name, script) in scripts {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    desk
}

fn report_of(desk: &Desk, student: &str) -> String {
    let folders = desk.path("out/reports").read_dir().unwrap().flatten().map(|folder| folder.path());
    let mut folders = folders.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with(student));
    std::fs::read_to_string(folders.next().unwrap().join("index.html")).unwrap()
}

fn without_a_bracket(script: &str) -> String {
    edited(script, "new_move(from, to));", "new_move(from, to);")
}

#[test]
fn nine_in_ten_marks_come_within_15_points_of_their_labels() {
    let entries: Vec<Value> =
        read("tests/scripts/marks/index.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut far = Vec::new();
    for game in ["jungle", "ludo", "stack"] {
        let name = |entry: &Value| entry["file"].as_str().unwrap().to_owned();
        let own: Vec<(String, f64)> =
            entries.iter().filter(|it| it["game"] == game).map(|it| (name(it), it["mark"].as_f64().unwrap())).collect();
        let scripts: Vec<_> =
            own.iter().map(|(file, _)| (&file[..3], read(&format!("tests/scripts/marks/{file}")))).collect();
        let rows = graded(&format!("game = \"{game}\"\nslip_cost = 10"), &scripts).rows("out/grades.csv");
        assert_eq!(rows.len(), own.len());
        for (row, (file, mark)) in rows.iter().zip(&own) {
            assert!(file.starts_with(&row["student"]));
            far.extend(((row["score"].parse::<f64>().unwrap() - mark).abs() > 15.0).then(|| file.clone()));
        }
    }
    assert!(10 * far.len() <= entries.len(), "{far:?}");
}

#[test]
fn each_change_costs_and_only_the_instructor_sees_it() {
    let one = without_a_bracket(&model("jungle"));
    let two = edited(&one, "strength >= victim", "strength > victim");
    let small = edited(&model("jungle"), "is_empty() { return state.opponent; }", "is_empty() { return state.turn; }");
    let desk =
        graded("game = \"jungle\"\npoints = 10\nslip_cost = 10", &[("one", one), ("small", small), ("two", two)]);
    assert_eq!(desk.grades(&COLUMNS), ["one|0|100|90", "small|92.3|100|92.3", "two|0|100|80"]);
    let (class, student) = (desk.read("out/index.html"), report_of(&desk, "two"));
    assert!(class.contains("+ attacker.strength &gt;= victim.strength"), "{class}");
    assert!(student.contains("With 2 small changes the script scores 100%") && student.contains("Line 14: "));
    assert!(!student.contains("strength &gt;= victim"));
}

#[test]
fn it_is_off_unless_the_assignment_asks() {
    let desk = graded("game = \"jungle\"", &[("one", without_a_bracket(&model("jungle")))]);
    assert_eq!(desk.grades(&COLUMNS), ["one|0||0"]);
    assert!(report_of(&desk, "one").contains("With a small change on this line, the script loads."));
    desk.save("a.toml", "game = \"jungle\"\nslip_cost = -1");
    assert!(desk.refuse(&["grade", "a.toml", "class", "--out", "other"]).contains("Line 2: `slip_cost`"));
}

#[test]
fn a_starter_earns_nothing_though_one_small_edit_would_finish_it() {
    let starter = edited(&model("jungle"), "strength >= victim", "strength > victim");
    let assignment =
        format!("game = \"jungle\"\nrules = [\"capture\"]\nslip_cost = 10\nstarter = \"\"\"\n{starter}\"\"\"");
    let desk = graded(
        &assignment,
        &[
            ("a-as-given", starter.clone()),
            ("b-broken", without_a_bracket(&starter)),
            ("c-empty", "// To do.".into()),
            ("d-hollow", "fn legal_moves(state) {} fn apply(state, move) {} fn outcome(state) {}".into()),
            ("e-renamed", starter.replace("victim", "prey")),
            ("f-tried", edited(&starter, "strength > victim", "strength <= victim")),
        ],
    );
    assert_eq!(desk.grades(&["score"]), ["0", "0", "0", "0", "0", "90"]);
}

#[test]
fn a_repair_counts_under_weights_and_before_corrections() {
    let unfinished = edited(&model("jungle"), "if has_rat(state, square) { return (); }", "");
    let assignment = "game = \"jungle\"\nlessons = [\"jungle-6\"]\nweights = { jump = 3 }\nslip_cost = 5";
    let desk = graded(assignment, &[("ana", without_a_bracket(&unfinished)), ("bia", unfinished)]);
    let rows = desk.rows("out/grades.csv");
    let score = |row: usize| rows[row]["score"].parse::<f64>().unwrap();
    assert!(score(1) > 50.0 && score(0) == score(1) - 5.0, "{rows:?}");
    desk.save("out/corrections.csv", "student,score\nana,+2\n");
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score"])[0], (score(0) + 2.0).to_string());
}

#[test]
fn no_starter_of_the_course_or_of_a_pack_gains_by_a_repair() {
    for (game, starter) in [
        ("jungle", "lessons/1-jungle/starter.rhai"),
        ("ludo", "lessons/3-ludo/starter.rhai"),
        ("stack", "lessons/5-stack/starter.rhai"),
        ("freecell", "lessons/6-freecell/starter.rhai"),
    ] {
        let desk = graded(&format!("game = \"{game}\"\nslip_cost = 0"), &[("ana", read(starter) + "print(1);")]);
        assert_eq!(desk.grades(&["mended_score"]), [""], "{game}");
    }
    let desk = Desk::with_pack("swimmers");
    desk.save("a.toml", "game = \"swimmers\"\nseed = 7\nslip_cost = 0");
    desk.save("class/ana.rhai", model("jungle") + "print(1);");
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score", "mended_score"]), ["0|"]);
}
