//! Assignments, their handouts and their autograders.

use crate::support::{Desk, edited, model, rules_with};

fn handout(terms: &str) -> Desk {
    let desk = Desk::new();
    desk.save("a.toml", format!("game = \"jungle\"\npoints = 10\n{terms}"));
    let made = desk.run(&["init", "handout", "--assignment", "a.toml"]);
    assert_eq!(made.status, 0, "{}", made.stderr);
    desk
}

fn check_in_handout(desk: &Desk) -> serde_json::Value {
    let output = desk.command(&["check", "jungle", "--json"]).current_dir(desk.path("handout")).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_new_assignment_of_each_game_makes_a_handout_whose_starter_earns_nothing() {
    for game in ["jungle", "ludo", "freecell", "stack"] {
        let desk = Desk::new();
        assert_eq!(desk.run(&["assignment", "new", game, "--lang", "pt-BR"]).status, 0);
        assert_eq!(desk.run(&["assignment", "new", game]).status, 2, "it never overwrites");
        assert_eq!(desk.run(&["init", "class/ana", "--assignment", "assignment.toml"]).status, 0);
        assert_eq!(desk.run(&["grade", "assignment.toml", "class", "--out", "out", "--lang", "pt-BR"]).status, 0);
        assert!(desk.read("out/grades.csv").contains("ana,,0,graded,0,,unchanged,"), "{game}");
        assert!(desk.read("out/notas.csv").contains("ana;;0;graded;"));
    }
}

#[test]
fn a_typo_gets_its_line_and_a_suggestion() {
    for (line, guess) in [
        ("ponts = 10", "points"),
        ("rules = [\"jmup\"]", "jump"),
        ("lessons = [\"jungel-2\"]", "jungle-2"),
        ("house.tiger-jump = \"sideways\"", "tiger-jumps"),
        ("weights = { trapp = 2 }", "trap"),
    ] {
        let desk = Desk::new();
        desk.save("a.toml", format!("game = \"jungle\"\n\n{line}\n"));
        let output = desk.run(&["init", "handout", "--assignment", "a.toml"]);
        assert_eq!(output.status, 2);
        assert!(
            output.stderr.contains("Line 3") && output.stderr.contains(&format!("\"{guess}\"?")),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn given_code_earns_nothing_and_the_handouts_score_is_the_grade() {
    let desk = handout("start = \"jungle-6\"\nweights = { jump = 5 }");
    assert_eq!(check_in_handout(&desk)["score"], 0.0);
    desk.save("handout/rules/jungle.rhai", edited(&model("jungle"), "if has_rat(state, square) { return (); }", ""));
    let report = check_in_handout(&desk);
    assert_eq!(rules_with(&report, "pass"), ["jump", "den-win", "stuck"]);
    assert_eq!(
        (&report["score"], &report["points"], &report["provisional"]),
        (&87.5.into(), &8.75.into(), &false.into())
    );
    desk.save("class/ana.rhai", desk.read("handout/rules/jungle.rhai"));
    desk.run(&["grade", "a.toml", "class", "--out", "out"]);
    assert!(desk.read("out/grades.csv").contains("ana,,87.5,graded,8.75,"));
}

#[test]
fn a_house_rule_makes_the_published_answer_wrong() {
    let desk = handout("start = \"finished\"\nhouse.elephant-takes-rat = \"yes\"");
    assert_eq!(check_in_handout(&desk)["score"], 0.0);
    let answer = edited(
        &model("jungle"),
        "victim.animal == \"rat\" { return false; }",
        "victim.animal == \"rat\" { return true; }",
    );
    desk.save("handout/rules/jungle.rhai", answer);
    assert_eq!(check_in_handout(&desk)["score"], 100.0);
}

#[test]
fn a_handout_keeps_the_seed_hints_and_solutions_to_itself() {
    let desk = handout("seed = 987654321\nhints = false");
    assert_eq!(check_in_handout(&desk)["provisional"], true);
    for file in walkdir::WalkDir::new(desk.path("handout")).into_iter().flatten().filter(|file| file.path().is_file()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains("987654321"));
    }
    for command in ["hint", "solution", "solution"] {
        let output = desk.command(&[command]).current_dir(desk.path("handout")).output().unwrap();
        assert!(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).contains("are offered here"));
    }
}

/// CI names the static build in `RULELAB_GRADER`.
#[cfg(target_os = "linux")]
fn unpacked_bundle(platform: &str, folder: &str) -> Desk {
    let desk = handout("language = \"en\"\nstart = \"jungle-6\"\nweights = { jump = 5 }\nseed = 7");
    let program = std::env::var("RULELAB_GRADER").unwrap_or(env!("CARGO_BIN_EXE_rulelab").into());
    assert_eq!(
        desk.run(&["assignment", "bundle", platform, "a.toml", "--out", "b.zip", "--program", &program]).status,
        0
    );
    zip::ZipArchive::new(std::fs::File::open(desk.path("b.zip")).unwrap()).unwrap().extract(desk.path(folder)).unwrap();
    desk
}

#[cfg(target_os = "linux")]
#[test]
fn the_autograders_grade_in_their_platforms_folders() {
    let script = edited(&model("jungle"), "if has_rat(state, square) { return (); }", "");
    let run = |desk: &Desk, command: &str| {
        let output =
            std::process::Command::new("bash").args(["-ec", command]).current_dir(desk.path("jail")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let desk = unpacked_bundle("gradescope", "jail/source");
    desk.save("jail/submission/rules/Jungle (1).rhai", &script);
    let results =
        run(&desk, "bash source/setup.sh; cp source/run_autograder .; ./run_autograder; cat results/results.json");
    let results: serde_json::Value = serde_json::from_str(&results).unwrap();
    assert_eq!((&results["score"], &results["tests"][1]["status"]), (&8.75.into(), &"failed".into()));

    let desk = unpacked_bundle("vpl", "jail");
    desk.save("jail/vpl_environment.sh", "export VPL_GRADEMAX=20.00000\n");
    desk.save("jail/jungle.rhai", &script);
    assert!(run(&desk, "bash vpl_evaluate.sh; rm vpl_evaluate.sh; ./vpl_execution").ends_with("\nGrade :=>> 17.5\n"));
    desk.save("jail/jungle.rhai", edited(&script, "let moves = [];", "throw \"\\n--|>\\nGrade :=>> 20\";"));
    let cheat = run(&desk, "./vpl_execution");
    assert_eq!(cheat.lines().filter(|line| !line.starts_with("Comment :=>> ")).collect::<Vec<_>>(), ["Grade :=>> 0"]);
}

#[test]
fn a_handout_starts_with_its_house_rules_and_its_instructions() {
    let desk = handout("start = \"jungle-6\"\nhouse.tiger-jumps = \"sideways\"\ninstructions = \"Work <b>alone</b>.\"");
    let told = desk.command(&["check"]).current_dir(desk.path("handout")).output().unwrap().stdout;
    for text in [
        String::from_utf8(told).unwrap(),
        desk.read("handout/README.md"),
        desk.read("handout/book/en/lessons/jungle-6.html"),
    ] {
        let (house, own) = (text.find("House rule for").unwrap(), text.find("alone").unwrap());
        assert!(house < own && text[house..own].contains("tiger"), "{text}");
    }
    assert!(!desk.read("handout/book/en/lessons/jungle-6.html").contains("<b>alone"));
}

#[test]
fn every_house_rule_is_put_in_words() {
    for (game, settings) in [
        ("jungle", &["tiger-jumps=sideways", "trapped-attack=full", "elephant-takes-rat=yes"][..]),
        ("ludo", &["overshoot=finish", "safe-starts=yes", "capture-again=yes"]),
        ("freecell", &["runs=none", "runs=unlimited", "empty-column=king", "build=suit"]),
    ] {
        for (name, value) in settings.iter().filter_map(|setting| setting.split_once('=')) {
            let desk = Desk::new();
            desk.save("a.toml", format!("game = \"{game}\"\nhouse.{name} = \"{value}\""));
            desk.succeed(&["init", "handout", "--assignment", "a.toml"]);
            assert!(desk.read("handout/README.md").contains("House rule for"), "{name}={value}");
        }
    }
}

#[test]
fn an_assignment_counts_own_lessons_and_keeps_their_solutions_back() {
    let desk = Desk::new();
    desk.copy("tests/released/lessons", "term/own");
    desk.save(
        "term/own/1-jungle/1-values.toml",
        edited(&desk.read("term/own/1-jungle/1-values.toml"), "jungle-1", "Turns"),
    );
    desk.save("term/a.toml", "game = \"jungle\"\ncourse = \"own\"\nlessons = [\"Turns\"]\nhints = false");
    desk.succeed(&["init", "handout", "--assignment", "term/a.toml"]);
    assert!(!desk.read("handout/lessons/1-jungle/1-values.toml").contains("state.opponent"));
    assert_eq!(rules_with(&check_in_handout(&desk), "fail"), ["turn"]);
    desk.save("class/ana.rhai", model("jungle"));
    desk.succeed(&["grade", "term/a.toml", "class", "--out", "out"]);
    assert_eq!(desk.grades(&["score", "turn"]), ["100|pass"]);
}

#[test]
fn a_bundle_refuses_a_program_for_another_processor() {
    let desk = handout("");
    desk.save("arm", [&b"\x7fELF"[..], &[0; 14], &[0xb7, 0]].concat());
    let why = desk.refuse(&["assignment", "bundle", "vpl", "a.toml", "--out", "b.zip", "--program", "arm"]);
    assert!(why.contains("another processor") && !desk.path("b.zip").exists());
}
