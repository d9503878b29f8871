//! Grading a class, from a platform's download to its upload.

use std::io::Read;

use crate::support::{Desk, Row, brief, edited, model, read, right, wrong, zip_of};

#[track_caller]
fn grade(desk: &Desk, submissions: &str, options: &[&str]) -> Vec<Row> {
    desk.succeed(&[&["grade", "jungle", submissions, "--out", "out"], options].concat());
    desk.rows("out/grades.csv")
}

#[test]
fn scripts_are_found_under_the_names_that_students_use() {
    let desk = Desk::new();
    let nested = zip_of([("trabalho/jungle.rhai", right()), ("__MACOSX/trabalho/._jungle.rhai", vec![0])]);
    for (name, contents) in [
        ("Ana Conceic\u{327}a\u{303}o/jungle (1).rhai", right()),
        ("bia/Jungle.rhai.txt", wrong()),
        ("caio/rules/jungle.rhai", wrong()),
        ("caio/rules/ludo.rhai", model("ludo").into()),
        ("caio/backups/jungle-1.rhai", right()),
        ("caio/.rulelab/passed/jungle.rhai", right()),
        ("caio/definitions/jungle.d.rhai", b"module static;".into()),
        ("davi.zip", zip_of([("inner.zip", nested)])),
        ("edu.rhai", b"fn legal_moves(state) {".into()),
        ("eva/relatorio.pdf", b"%PDF".into()),
        ("gil/resposta.txt", right()),
        ("Ludovico.rhai", right()),
        ("Ludovico.zip", zip_of([("jungle.rhai", wrong())])),
        (".DS_Store", vec![0]),
    ] {
        desk.save(&format!("download/turma/{name}"), contents);
    }
    std::fs::create_dir(desk.path("download/turma/ivo")).unwrap();
    assert_eq!(
        brief(&grade(&desk, "download", &[]), &["student", "score", "status", "flags"]),
        [
            "Ana Conceição|100|graded|",
            "bia|92.3|graded|",
            "caio|92.3|graded|chose-among-files",
            "davi|100|graded|",
            "edu|0|does-not-compile|",
            "eva||no-script|",
            "gil|100|graded|odd-file-name",
            "ivo||no-script|",
            "Ludovico.rhai|100|graded|namesake",
            "Ludovico.zip|92.3|graded|namesake",
        ]
    );
}

#[test]
fn credit_is_by_rule_and_the_same_with_any_number_of_jobs() {
    let desk = Desk::new();
    let with = |body: &str| edited(&model("jungle"), "let moves = [];", &format!("let moves = []; {body}"));
    let everything = "for a in all_squares() { if state[a] != () { for b in all_squares() { moves.push(new_move(a, b)); } } } return moves;";
    for (name, script) in [
        ("anything", with(everything)),
        ("empty", String::new()),
        ("hog", with("let a = []; loop { a.push(a); }")),
        ("loop", with("loop { }")),
        ("right", model("jungle")),
        ("starter", read("lessons/1-jungle/starter.rhai")),
    ] {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    assert_eq!(brief(&grade(&desk, "class", &["--jobs", "1"]), &["score"]), ["0", "0", "0", "0", "100", "0"]);
    let alone = desk.read("out/grades.csv");
    grade(&desk, "class", &["--jobs", "6", "--lang", "pt-BR"]);
    assert_eq!(desk.read("out/grades.csv"), alone);
}

#[test]
fn a_script_that_only_the_clock_stops_gets_no_score() {
    let desk = Desk::new();
    desk.save(
        "class/slow.rhai",
        edited(&model("jungle"), "let moves = [];", "let a = blob(20000000); loop { a.reverse(); }"),
    );
    assert_eq!(brief(&grade(&desk, "class", &[]), &["score", "status"]), ["|timed-out"]);
}

#[test]
fn a_bad_archive_is_refused_for_its_student_alone() {
    let desk = Desk::new();
    let deep = (0..4).fold(zip_of([("jungle.rhai", right())]), |inner, _| zip_of([("more.zip", inner)]));
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.png")).collect();
    let mut linked = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    linked.add_symlink("jungle.rhai", "../fine.rhai", zip::write::SimpleFileOptions::default()).unwrap();
    let class = [
        ("big.zip", zip_of([("inner.zip", vec![0; 65 << 20])])),
        ("climbs.zip", zip_of([("../../jungle.rhai", right())])),
        ("damaged.zip", b"PK".into()),
        ("deep.zip", deep),
        ("fine.rhai", right()),
        ("linked.zip", linked.finish().unwrap().into_inner()),
        ("long.rhai", vec![b' '; 300_000]),
        ("many.zip", zip_of(names.iter().map(|name| (name.as_str(), Vec::new())))),
        ("other.rar", b"Rar!".into()),
    ];
    desk.save("class.zip", zip_of(class));
    let rows = grade(&desk, "class.zip", &[]);
    assert_eq!(rows.len(), 9);
    for row in rows {
        let expected = if row["student"] == "fine" { "100|graded" } else { "|refused" };
        assert_eq!(brief(&[row], &["score", "status"]), [expected]);
    }
}

#[test]
fn moodle_gets_its_worksheet_back_filled_in() {
    let desk = Desk::new();
    let download = [
        ("Ana Conceição_11_assignsubmission_file_/jungle.rhai", right()),
        ("Ana Conceição_12_assignsubmission_file/jungle.rhai", wrong()),
        ("Equipe A_11_assignsubmission_file_jungle.rhai", wrong()),
        ("Rui_13_assignsubmission_onlinetext/onlinetext.html", b"<p>oi</p>".into()),
    ];
    desk.save("moodle.zip", zip_of(download));
    let header = "Identificador,Nome completo,Grupo,Nota,Nota máxima,Última modificação (nota),Comentários de feedback";
    let people = ["11,Ana Conceição,", "12,Ana Conceição,", "13,Rui,", "14,Zé,", "15,Lia,Equipe A"];
    let lines: String = people.iter().map(|person| format!("Participante{person},,\"10,00\",-,Bom\n")).collect();
    desk.save("sheet.csv", format!("\u{feff}{header}\n{lines}"));
    let rows = grade(&desk, "moodle.zip", &["--worksheet", "sheet.csv"]);
    assert_eq!(
        brief(&rows, &["id", "status"]),
        ["11|graded", "12|graded", "15|graded", "13|no-script", "14|no-submission"]
    );
    let filled = desk.read("out/moodle-worksheet.csv");
    let filled: Vec<&str> = filled.lines().collect();
    assert_eq!(filled[1], "Participante11,Ana Conceição,,10,\"10,00\",-,Bom<br>rulelab: Every rule passes.");
    assert!(filled[2].starts_with("Participante12,Ana Conceição,,\"9,23\",\"10,00\",-,\"Bom<br>rulelab: jump-blocked"));
    assert_eq!(filled[4], "Participante14,Zé,,,\"10,00\",-,Bom");
    assert!(filled[5].starts_with("Participante15,Lia,Equipe A,\"9,23\""));
    let mut feedback =
        zip::ZipArchive::new(std::io::Cursor::new(std::fs::read(desk.path("out/moodle-feedback.zip")).unwrap()))
            .unwrap();
    let mut page = String::new();
    feedback.by_name("equipe-a_11_assignsubmission_file_/feedback.html").unwrap().read_to_string(&mut page).unwrap();
    assert!(feedback.len() == 4 && page.contains("<svg") && page.contains("rulelab play jungle"));
    assert_eq!(grade(&desk, "moodle.zip", &[]), rows, "the worksheet is remembered");
    desk.save("mail/zé.rhai", right());
    assert_eq!(brief(&grade(&desk, "mail", &["--only", "Zé"]), &["id", "score"])[4..], ["14|100"]);
}

#[test]
fn canvas_gets_a_gradebook_with_only_those_who_have_a_score() {
    let desk = Desk::new();
    let download = [
        ("conceiçãoana_LATE_4021_98765_jungle.rhai", right()),
        ("conceiçãoana_LATE_4021_98770_jungle-1.rhai", wrong()),
        ("rui_7_text.html", Vec::new()),
    ];
    desk.save("canvas.zip", zip_of(download));
    desk.save("book.csv", "Student;ID;SIS User ID;Section;Jungle (555)\n    Points Possible;;;;20,00\nConceição, Ana;4021;s;A;\nZé;9;s;A;5\n");
    let rows = grade(&desk, "canvas.zip", &["--gradebook", "book.csv"]);
    assert_eq!(brief(&rows, &["id", "score", "late"]), ["4021|92.3|late", "7||", "9||"]);
    let expected = "\u{feff}Student,ID,Section,Jungle (555)\r\n    Points Possible,,,\"20,00\"\r\n\"Conceição, Ana\",4021,A,18.46\r\n";
    assert_eq!(desk.read("out/canvas-gradebook.csv"), expected);
}

#[test]
fn corrections_survive_every_rerun_and_one_student_is_graded_alone() {
    let desk = Desk::new();
    ["ana", "joão", "rui"].iter().for_each(|name| desk.save(&format!("class/{name}.rhai"), wrong()));
    grade(&desk, "class", &[]);
    let corrections = b"Turma A\r\nStudent;Id;Score;Reason\r\n;;;\r\nJO\xc3O;;95,5;atestado m\xe9dico\r\n";
    desk.save("out/corrections.csv", corrections);
    ["ana", "rui"].iter().for_each(|name| desk.save(&format!("class/{name}.rhai"), right()));
    let columns = ["score", "checked_score", "reason"];
    assert_eq!(
        brief(&grade(&desk, "class", &["--only", "Ana"]), &columns),
        ["100|100|", "95.5|92.3|atestado médico", "92.3|92.3|"]
    );
    assert_eq!(brief(&grade(&desk, "class", &[]), &["score"]), ["100", "95.5", "100"]);
    assert_eq!(std::fs::read(desk.path("out/corrections.csv")).unwrap(), corrections);

    let before = desk.read("out/grades.csv");
    for (line, complaint) in [("anna,,50,", "`ana`?"), ("ana,,150,", "0 to 100"), ("ana,,7,5,late", "more cells")] {
        desk.save("out/corrections.csv", format!("student,id,score,reason\n{line}\n"));
        let output = desk.run(&["grade", "jungle", "class", "--out", "out"]);
        assert!(
            output.status == 2 && output.stderr.contains("Line 2") && output.stderr.contains(complaint),
            "{}",
            output.stderr
        );
    }
    assert_eq!(desk.read("out/grades.csv"), before);
}

#[test]
fn results_never_replace_other_files() {
    let desk = Desk::new();
    desk.save("class/ana.rhai", right());
    desk.save("mine/grades.csv", "mine");
    for out in ["mine", "class"] {
        assert_eq!(desk.run(&["grade", "jungle", "class", "--out", out]).status, 2);
    }
    assert_eq!(desk.read("mine/grades.csv"), "mine");
}

#[test]
fn students_text_stays_text() {
    let desk = Desk::new();
    let script = edited(&model("jungle"), "let moves = [];", "throw \"<script>alert(1)</script>\";");
    desk.save("class.zip", zip_of([("=1+1<img src=x>.rhai", script.clone().into()), ("b.rhai", script.into())]));
    assert_eq!(grade(&desk, "class.zip", &[])[0]["student"], "'=1+1<img src=x>");
    for file in walkdir::WalkDir::new(desk.path("out")).into_iter().flatten() {
        if file.path().extension().is_some_and(|end| end == "html") {
            let page = std::fs::read_to_string(file.path()).unwrap();
            assert!(!page.contains("<img") && !page.contains("<script>alert"), "{file:?}");
        }
    }
}

#[test]
fn a_disguised_copy_is_found_and_the_starter_is_not_one() {
    let desk = Desk::new();
    let own = read("tests/scripts/jungle-by-filtering.rhai");
    let mut functions: Vec<String> = own.split("\nfn ").skip(1).map(|body| format!("// mine\nfn {body}\n")).collect();
    functions.reverse();
    let copy = functions.concat().replace("state", "jogo").replace("allowed", "pode").replace("mine", "meu");
    let starter = read("lessons/1-jungle/starter.rhai");
    for (name, script) in
        [("ana", own), ("bia", copy), ("caio", model("jungle")), ("s1", starter.clone()), ("s2", starter)]
    {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    assert_eq!(brief(&grade(&desk, "class", &[]), &["score"]), ["100", "100", "100", "0", "0"]);
    let page = desk.read("out/index.html");
    assert_eq!(page.matches("href=\"similar").count(), 2);
    assert!(page.contains("<td>ana<td>bia<td class=\"number\">100%") && page.contains("<td>caio<td>The model answer"));
}
