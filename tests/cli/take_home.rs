//! Packs as take-home work: handouts with no reference, and a variant for each student.

use serde_json::Value;

use crate::support::{Desk, Row, edited, model, pack_answer};

const CLASS: [&str; 6] = ["Ana Souza", "Bia Lima", "Caio Dias", "Duda Reis", "Eva Melo", "João Sá"];

fn assignment(name: &str, terms: &str) -> Desk {
    let desk = Desk::with_pack(name);
    desk.save("a.toml", format!("game = \"{name}\"\npoints = 10\nseed = 5\n{terms}"));
    desk
}

fn in_folder(desk: &Desk, folder: &str, arguments: &[&str]) -> std::process::Output {
    desk.command(arguments).current_dir(desk.path(folder)).output().unwrap()
}

fn check_in(desk: &Desk, folder: &str) -> Value {
    serde_json::from_slice(&in_folder(desk, folder, &["check", "--json"]).stdout).unwrap()
}

/// The script for Marsh, under either value of `stuck`.
fn answer(stuck: &str) -> String {
    let ending = if stuck == "draws" { "\"draw\"" } else { "state.opponent" };
    edited(&pack_answer("marsh"), "== 0 {\n        state.opponent", &format!("== 0 {{\n        {ending}"))
}

fn hand_out(desk: &Desk, roster: &str) -> Vec<Row> {
    desk.save("roster.txt", roster);
    desk.succeed(&["init", "handouts", "--assignment", "a.toml", "--roster", "roster.txt"]);
    desk.rows("handouts/variants.csv")
}

#[test]
fn a_handout_checks_alone_and_holds_no_secret() {
    let desk = assignment("swimmers", "");
    desk.save("swimmers/game.toml", format!("# Use is_against_current.\n{}", desk.read("swimmers/game.toml")));
    desk.save("a.toml", edited(&desk.read("a.toml"), "seed = 5", "seed = 9876543210"));
    let said = desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    assert!(said.contains("The starter earns 0") && said.contains("The public model answer earns 0"), "{said}");
    for file in walkdir::WalkDir::new(desk.path("handout")).into_iter().flatten() {
        let text = String::from_utf8_lossy(&std::fs::read(file.path()).unwrap_or_default()).into_owned();
        assert!(!text.contains("is_against_current") && !text.contains("9876543210"), "{file:?}");
    }
    std::fs::remove_dir_all(desk.path("swimmers")).unwrap();
    assert_eq!(check_in(&desk, "handout")["score"], 0.0);
    desk.save("handout/rules/swimmers.rhai", pack_answer("swimmers"));
    let report = check_in(&desk, "handout");
    assert_eq!((&report["score"], &report["provisional"]), (&100.0.into(), &true.into()));
    let unknown = in_folder(&desk, "handout", &["moves", "swimmers", "l6/7/7/7/7/7/7/7/5CL w"]);
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("only for the positions of its check"));
}

#[test]
fn a_table_of_the_handouts_answers_earns_nothing() {
    let desk = assignment("marsh", "");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    let sealed: Value = serde_json::from_str(&desk.read("handout/marsh.pack")).unwrap();
    let mut known = Vec::new();
    for case in sealed["casebooks"][0]["book"]["cases"].as_array().unwrap() {
        known.push(format!("{}: true", case["position"]));
    }
    // No table could do better: it is right on all that the handout has, and has nothing to say elsewhere.
    let mut script = format!("const KNOWN = #{{ {} }};\n{}", known.join(", "), pack_answer("marsh"));
    for (function, nothing) in [("legal_moves(state) {", "[]"), ("outcome(state) {", "()")] {
        script = edited(&script, function, &format!("{function} if `${{state}}` !in KNOWN {{ return {nothing}; }}"));
    }
    desk.save("handout/rules/marsh.rhai", &script);
    assert_eq!(check_in(&desk, "handout")["score"], 100.0);
    desk.save("class/ana.rhai", script);
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score"]), ["0"]);
}

#[test]
fn each_student_is_graded_on_their_own_variant_and_a_classmates_script_is_flagged() {
    let desk = assignment("marsh", "vary = [\"stuck\"]");
    assert!(desk.refuse(&["init", "handouts", "--assignment", "a.toml"]).contains("--roster"));
    hand_out(&desk, &CLASS[..5].join("\r\n"));
    let listed = hand_out(&desk, &format!("```text\n{}\n```\n", CLASS[5]));
    assert_eq!(listed.iter().map(|row| &row["student"]).collect::<Vec<_>>(), CLASS);
    for row in &listed {
        let readme = desk.read(&format!("handouts/{}/README.md", row["folder"]));
        assert_eq!(readme.contains("the game is a draw"), row["stuck"] == "draws", "{readme}");
        desk.save(&format!("class/{}.rhai", row["student"]), answer(&row["stuck"]));
    }
    let (copier, source) = (&listed[0], listed.iter().find(|row| row["stuck"] != listed[0]["stuck"]).unwrap());
    desk.save(&format!("class/{}.rhai", copier["student"]), answer(&source["stuck"]));
    let grade = |out: &str| {
        desk.succeed(&["grade", "a.toml", "class", "--out", out]);
        desk.rows(&format!("{out}/grades.csv"))
    };
    let first = grade("out");
    assert!(first[0]["flags"].contains("fits-another-variant") && first[0]["fits"].contains(&source["student"]));
    assert!(
        first[0]["stuck"] == "fail" && first[1..].iter().all(|row| row["score"] == "100" && row["fits"].is_empty())
    );

    // The variants are noted, so another seed does not draw them again. Without the note, the seed still tells them.
    let (terms, register) = (desk.read("a.toml"), desk.read("a.handouts.toml"));
    let variants = |rows: &[Row]| rows.iter().map(|row| row["variant"].clone()).collect::<Vec<_>>();
    std::fs::remove_file(desk.path("a.handouts.toml")).unwrap();
    assert_eq!(variants(&grade("unnoted")), variants(&first));
    desk.save("a.handouts.toml", register);
    desk.save("a.toml", edited(&terms, "seed = 5", "seed = 6"));
    assert_eq!(variants(&grade("reseeded")), variants(&first));
    desk.save("a.toml", edited(&terms, "vary = [\"stuck\"]", ""));
    assert!(desk.refuse(&["grade", "a.toml", "class", "--out", "unvaried"]).contains("no longer has"));
}

#[test]
fn a_group_shares_one_variant_of_a_built_in_game() {
    let desk = Desk::new();
    desk.save(
        "a.toml",
        "game = \"jungle\"\nseed = 5\nvary = [\"tiger-jumps\", \"elephant-takes-rat\"]\nroster = \"roster.txt\"",
    );
    let lines: Vec<String> = (0..12).map(|id| format!("Aluno {id};{id};grupo {}", id / 2)).collect();
    let listed = hand_out(&desk, &format!("Turma A\n\nNome;Matrícula;Grupo\n{}", lines.join("\n")));
    let variants: Vec<_> = listed.iter().map(|row| (&row["tiger-jumps"], &row["elephant-takes-rat"])).collect();
    assert!(variants.chunks(2).all(|pair| pair[0] == pair[1]) && variants.iter().any(|it| *it != variants[0]));
    for row in listed.iter().step_by(2) {
        desk.save(&format!("class/{}.rhai", row["student"]), model("jungle"));
    }
    desk.succeed(&["grade", "a.toml", "class", "--out", "out"]);
    for row in desk.rows("out/grades.csv") {
        let own = listed.iter().find(|it| it["student"] == row["student"]).unwrap();
        assert_eq!(row["score"] == "100", own["tiger-jumps"] != "sideways" && own["elephant-takes-rat"] != "yes");
    }
}

#[test]
fn a_roster_line_with_several_fields_and_no_header_is_refused() {
    let desk = assignment("marsh", "");
    desk.save("roster.txt", "Ana Souza;11\nBia Lima;12\n");
    let why = desk.refuse(&["init", "handouts", "--assignment", "a.toml", "--roster", "roster.txt"]);
    assert!(why.contains("Ana Souza;11") && !desk.path("handouts").exists(), "{why}");
}

#[test]
fn a_packs_texts_stay_text_in_every_page() {
    let desk = assignment("reversi", "");
    let manifest = desk.read("reversi/game.toml").replace("text.en = \"", "text.en = \"<script>*a*\\u001b[31m ");
    let title = manifest.lines().find(|line| line.starts_with("title = ")).unwrap();
    desk.save("reversi/game.toml", edited(&manifest, title, "title = \"<script>*a*\""));
    desk.succeed(&["init", "out/handout", "--assignment", "a.toml"]);
    desk.save("class/ana.rhai", edited(&pack_answer("reversi"), "lead > 0", "lead > 2"));
    desk.succeed(&["grade", "a.toml", "class", "--out", "out/grades"]);
    let mut shown = 0;
    for file in walkdir::WalkDir::new(desk.path("out")).into_iter().flatten() {
        if file.path().extension().is_some_and(|end| end == "html") {
            let html = std::fs::read_to_string(file.path()).unwrap();
            assert!(
                !html.contains("<script>*") && !html.contains("<em>a</em>") && !html.contains('\u{1b}'),
                "{file:?}"
            );
            shown += usize::from(html.contains("&lt;script&gt;*a*"));
        }
    }
    assert!(shown >= 3);
    assert!(!in_folder(&desk, "out/handout", &["check"]).stdout.contains(&0x1b));
}

#[test]
fn a_packs_lessons_go_into_its_handout() {
    let desk = assignment("marsh", "");
    desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
    let lessons: Value = serde_json::from_slice(&in_folder(&desk, "handout", &["lessons", "--json"]).stdout).unwrap();
    assert_eq!((&lessons[0]["rules"], lessons.as_array().unwrap().len()), (&serde_json::json!(["forward", "turn"]), 3));
    assert!(String::from_utf8(in_folder(&desk, "handout", &["hint"]).stdout).unwrap().contains("state.opponent"));
    assert!(desk.read("handout/book/en/api/grid.html").contains("place_move"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_autograders_grade_a_pack_with_nothing_but_their_bundle() {
    let desk = assignment("marsh", "language = \"en\"");
    let program = std::env::var("RULELAB_GRADER").unwrap_or(env!("CARGO_BIN_EXE_rulelab").into());
    let mut said = String::new();
    for (platform, folder) in [("gradescope", "gradescope/source"), ("vpl", "vpl")] {
        said = desk.succeed(&["assignment", "bundle", platform, "a.toml", "--out", "b.zip", "--program", &program]);
        let mut bundle = zip::ZipArchive::new(std::fs::File::open(desk.path("b.zip")).unwrap()).unwrap();
        bundle.extract(desk.path(folder)).unwrap();
    }
    assert!(said.contains("tick marsh.pack"), "{said}");
    std::fs::remove_dir_all(desk.path("marsh")).unwrap();
    for file in ["gradescope/submission/marsh.rhai", "vpl/marsh.rhai"] {
        desk.save(file, answer("draws"));
    }
    desk.save("vpl/vpl_environment.sh", "export VPL_GRADEMAX=7\n");
    let run = |folder: &str, command: &str| {
        let output = std::process::Command::new("bash").args(["-ec", command]).current_dir(desk.path(folder)).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let results = run(
        "gradescope",
        "bash source/setup.sh; cp source/run_autograder .; ./run_autograder; cat results/results.json",
    );
    assert_eq!(serde_json::from_str::<Value>(&results).unwrap()["score"], 8.57);
    assert!(run("vpl", "bash vpl_evaluate.sh; ./vpl_execution").ends_with("\nGrade :=>> 6\n"));
}
