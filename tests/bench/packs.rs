//! Packs, side by side with built-in Jungle. Both sides' scripts are in the plain style of the model answers.

use crate::support::mutants::mutants;
use crate::support::{Desk, model};
use crate::{side_by_side, timed};

pub fn first_verify(name: &str) -> String {
    let desk = Desk::with_pack(name);
    let mut verify = desk.command(&["pack", "verify", name]);
    let time = timed(|| assert!(verify.env("XDG_CACHE_HOME", desk.path("cache")).output().unwrap().status.success()));
    format!("{:.1} s", time.as_secs_f64())
}

fn manifest(desk: &Desk, name: &str) -> toml::Table {
    desk.read(&format!("{name}/game.toml")).parse().unwrap()
}

/// The reference as a student's script for a `variant` such as "reach = 2, mud = shelters". The condition of the rule
/// with the index `wrong`, if there is one, always holds.
fn script(desk: &Desk, name: &str, variant: &str, wrong: usize) -> String {
    let mut script = desk.read(&format!("{name}/reference.rhai"));
    for (index, rule) in manifest(desk, name)["rule"].as_array().unwrap().iter().enumerate() {
        let opening = if index == wrong { "(true || " } else { "(" };
        script = script
            .replace(&format!("rule({}, ", rule["id"]), opening)
            .replace(&format!("rule({})", rule["id"]), "true");
    }
    for (rule, value) in variant.split(", ").filter_map(|setting| setting.split_once(" = ")) {
        script = script.replace(&format!("house(\"{rule}\")"), &format!("\"{value}\""));
    }
    script
}

/// `variant` has the pack's usual house rules.
pub fn check(name: &str, variant: &str) -> String {
    let (pack, jungle) = (Desk::with_pack(name), Desk::with_script("jungle", model("jungle")));
    pack.save(&format!("rules/{name}.rhai"), script(&pack, name, variant, usize::MAX));
    pack.succeed(&["check", name]);
    side_by_side(|| drop(pack.succeed(&["check", name])), || drop(jungle.succeed(&["check", "jungle"])))
}

/// A third of each class is right, and the others have a mistake. The pack has 8 variants, and a tenth of its class
/// hands in the script for a neighbour's.
pub fn class(name: &str, students: usize) -> String {
    let (pack, jungle, mistakes) = (Desk::with_pack(name), Desk::new(), mutants("jungle"));
    let manifest = manifest(&pack, name);
    let varied: Vec<&String> = manifest["house"].as_table().unwrap().keys().collect();
    pack.save("a.toml", format!("game = \"{name}\"\nseed = 5\nvary = {varied:?}"));
    jungle.save("a.toml", "game = \"jungle\"\nseed = 5");
    let grade = |desk: &Desk, out: &str| {
        timed(|| drop(desk.succeed(&["grade", "a.toml", "class", "--out", out, "--no-suspects"]))).as_secs_f64()
    };

    // A class of empty scripts tells whose variant is whose, and fills the cache.
    (0..students).for_each(|id| pack.save(&format!("class/Aluno {id}.rhai"), "fn unfinished() {}"));
    let finding = grade(&pack, "empty");
    let rows = pack.rows("empty/grades.csv");
    for (id, row) in rows.iter().enumerate() {
        let (file, is_right) = (format!("class/{}.rhai", row["student"]), id % 3 == 0);
        let variant = &rows[if id % 10 == 9 { id - 1 } else { id }]["variant"];
        let wrong = if is_right { usize::MAX } else { id / 3 % manifest["rule"].as_array().unwrap().len() };
        pack.save(&file, format!("{}// {id}\n", script(&pack, name, variant, wrong)));
        let theirs = if is_right { model("jungle") } else { mistakes[id % mistakes.len()].of(model("jungle")) };
        jungle.save(&file, format!("{theirs}// {id}\n"));
    }
    let (ours, theirs) = (grade(&pack, "out"), grade(&jungle, "out"));
    format!("{ours:.0} s against {theirs:.0} s, after {finding:.0} s to find the cases")
}
