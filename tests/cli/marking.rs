//! All that makes a mark besides the check: corrections, lateness, parts, groups and labs.

use crate::support::{Desk, brief, read, right, wrong, zip_of};

const GRADE: [&str; 5] = ["grade", "a.toml", "class", "--out", "out"];

/// Ana and Caio are right, and Bia has 92.3.
fn class(terms: &str) -> Desk {
    let desk = Desk::new();
    desk.save("a.toml", format!("game = \"jungle\"\npoints = 10\n{terms}"));
    for (name, script) in [("ana", right()), ("bia", wrong()), ("caio", right())] {
        desk.save(&format!("class/{name}.rhai"), script);
    }
    desk
}

fn report(desk: &Desk, name: &str) -> String {
    let mut folders = desk.path("out/reports").read_dir().unwrap().flatten();
    let folder = folders.find(|folder| folder.file_name().to_string_lossy().starts_with(name)).unwrap();
    std::fs::read_to_string(folder.path().join("index.html")).unwrap()
}

/// The numbers of the sum on a student's page, with the mark last.
fn sum(desk: &Desk, name: &str) -> Vec<String> {
    let page = report(desk, name);
    let table = page.split_once("class=\"sum\"").unwrap().1.split_once("</table>").unwrap().0;
    table.split("class=\"number\">").skip(1).map(|cell| cell.split('<').next().unwrap().to_owned()).collect()
}

#[test]
fn a_correction_sets_changes_or_only_comments() {
    let desk = class("");
    for (lines, score) in [
        ("bia,,80,", "80"),
        ("bia,,80%,", "80"),
        ("bia,,7.5 points,", "75"),
        ("bia,,+5,", "97.3"),
        ("bia,,,,5", "97.3"),
        ("bia,,\"−0,5 ponto\",", "87.3"),
        ("bia,,-10%,", "83.07"),
        ("bia,,+20,", "100"),
        ("bia,,,Nice names", "92.3"),
        ("bia,,-50%,\nbia,,60,\nbia,,+1,", "31"),
    ] {
        desk.save("out/corrections.csv", format!("student,id,score,reason,change\n{lines}\n"));
        desk.succeed(&GRADE);
        assert_eq!(desk.grades(&["score"])[1], score, "{lines}");
    }
    assert_eq!(sum(&desk, "bia"), ["9.23", "−3.23", "−3", "+0.1", "3.1"]);
}

#[test]
fn a_correction_that_could_be_misread_names_its_line() {
    let desk = class("parts.style = 2");
    for (line, complaint) in [
        ("bia,,80,5", "cut at its comma"),
        ("bia,,+150,", "not a score"),
        ("bia,,-,", "not a score"),
        (",,80,", "no student's name"),
        ("bia,,,,03/04/2027", "not an extension"),
        ("bia,,,,,8", "from 0 to 2"),
        ("bia,,,,,1,5", "more cells"),
        ("bia,,80,\"Late\ncaio,,70,Late", "not closed"),
    ] {
        desk.save("out/corrections.csv", format!("student,id,score,reason,extension,style\n\nana,,,fine\n{line}\n"));
        let why = desk.refuse(&GRADE);
        assert!(why.contains("Line 4") && why.contains(complaint), "{why}");
    }
    desk.save("out/corrections.csv", read("tests/classes/corrections-unclosed-quote.csv"));
    assert!(desk.refuse(&GRADE).contains("Line 2"));
}

#[test]
fn a_number_is_a_reason_where_it_cannot_be_the_end_of_the_score() {
    let desk = class("");
    for file in
        ["student;score;reason\nbia;80;5", "student,score,reason\nbia,80,2027", "reason,score,student\n5,80,bia"]
    {
        desk.save("out/corrections.csv", file);
        desk.succeed(&GRADE);
        assert_eq!(desk.grades(&["score"])[1], "80", "{file}");
    }
}

#[test]
fn scores_under_a_misspelt_heading_stop_the_run() {
    let desk = class("");
    desk.save("out/corrections.csv", "student,scroe,reason\nbia,80,Late\n");
    assert!(desk.refuse(&GRADE).contains("numbers under `scroe`"));
}

#[test]
fn lateness_comes_from_the_platforms_times_and_an_extension_moves_the_deadline() {
    let desk = class("[late]\ndeadline = 2026-05-04T23:59:00\npercent_a_day = 10\nmost_percent = 25");
    assert!(desk.succeed(&GRADE).contains("3 scripts have no trustworthy time"));
    assert_eq!(desk.grades(&["score"]), ["100", "92.3", "100"]);
    assert!(report(&desk, "ana").contains("nothing is taken for lateness"));

    let times =
        ["segunda-feira, 4 mai. 2026, 23:59", "terça-feira, 5 mai. 2026, 00:01", "sexta-feira, 8 mai. 2026, 10:00"];
    let lines: String =
        (1..).zip(times).map(|(id, time)| format!("Participante{id},,\"10,00\",\"{time}\"\n")).collect();
    desk.save("sheet.csv", format!("Identificador,Nota,Nota máxima,Última modificação (envio)\n{lines}"));
    let names = [1, 2, 3].map(|id| format!("S{id}_{id}_assignsubmission_file/jungle.rhai"));
    desk.save("moodle.zip", zip_of(names.iter().map(|name| (name.as_str(), right()))));
    let grade = ["grade", "a.toml", "moodle.zip", "--out", "out", "--worksheet", "sheet.csv"];
    desk.succeed(&grade);
    assert_eq!(desk.grades(&["score", "late", "days_late"]), ["100||0", "90|late|1", "75|late|4"]);
    desk.save("out/corrections.csv", "id;extension\n2;1 dia\n3;2026/5/7\n");
    assert!(desk.succeed(&grade).contains("S2 (2): 9 -> 10 (no longer late"));
    assert_eq!(brief(&desk.rows("out/moodle-worksheet.csv"), &["Nota"]), ["10", "10", "9"]);
}

#[test]
fn a_blank_part_leaves_a_student_unfinished_and_out_of_the_upload() {
    let desk = Desk::new();
    desk.copy("tests/classes", ".");
    desk.save("a.toml", "game = \"jungle\"\npoints = 10\nparts = { style = 2, \"Explicação\" = 1 }");
    let grade = ["grade", "a.toml", "moodle.zip", "--out", "out", "--worksheet", "comments.csv"];
    assert!(desk.succeed(&grade).contains("2 students have no mark yet"));
    let offered = desk.read("out/corrections.csv");
    desk.save(
        "out/corrections.csv",
        offered.replace("Ana,5,,,,,,,,", "Ana,5,,,,,,,1.5,50%").replace("Bia,6,,,,,,,,", "Bia,6,,,,,,,2,"),
    );
    desk.succeed(&grade);
    assert_eq!(desk.grades(&["points", "status", "part:style"]), ["9|graded|1.5", "|unfinished|2", "|no-submission|"]);
    assert_eq!(brief(&desk.rows("out/moodle-worksheet.csv"), &["Grade"]), ["9", "", ""]);
    assert_eq!(sum(&desk, "ana"), ["7", "+1.5", "+0.5", "9"]);
}

#[test]
fn a_group_has_one_mark_and_one_correction_but_for_an_exception() {
    let desk = class("roster = \"roster.csv\"");
    desk.save("roster.csv", "Turma de 2027\nNome;Grupo\nBia;Lobos\nDuda;Lobos\nEva;Lobos\nAna;\nCaio;\n");
    desk.save("out/corrections.csv", "student,score,reason,alone\nLobos,+5,Good tests,\nEva,-50%,Absent,yes\n");
    desk.succeed(&GRADE);
    assert_eq!(desk.grades(&["student", "score"]), ["ana|100", "bia|97.3", "caio|100", "Duda|97.3", "Eva|48.65"]);
    assert!(!report(&desk, "duda").contains("Absent"));

    desk.save("mail/Duda.rhai", right());
    desk.succeed(&["grade", "a.toml", "mail", "--out", "out", "--only", "duda"]);
    assert_eq!(desk.grades(&["checked_score"]), ["100"; 5]);
}

#[test]
fn an_assistant_sees_and_marks_only_their_own_lab() {
    let desk = class("roster = \"roster.csv\"\nparts.style = 2");
    desk.save("roster.csv", "student,lab,group\nana,Monday,\nbia,Monday,Lobos\ncaio,Terça,\nduda,Terça,Lobos\n");
    desk.succeed(&GRADE);
    for file in
        walkdir::WalkDir::new(desk.path("out/labs/terca")).into_iter().flatten().filter(|file| file.path().is_file())
    {
        // The group's script is Duda's too, whatever its file is called.
        let text = std::fs::read_to_string(file.path()).unwrap().replace("bia.rhai", "");
        assert!(!text.contains("bia"), "{file:?}");
    }
    desk.save("out/labs/monday/corrections.csv", "student,style\nana,2\nbia,1\n");
    desk.succeed(&GRADE);
    assert_eq!(desk.grades(&["lab", "points"]), ["Monday|10", "Monday|8.38", "Terça|", "Terça|8.38"]);
    assert_eq!(brief(&desk.rows("out/labs/monday/grades.csv"), &["student"]), ["ana", "bia"]);
    desk.save("out/labs/terca/corrections.csv", "student,score\nana,100\n");
    assert!(desk.refuse(&GRADE).contains("ana is not in this lab"));
}
