//! Packs, side by side with built-in Jungle.

use crate::support::mutants::{Mutant, mutants, pack_mutants};
use crate::support::{Desk, model, pack_answer};
use crate::{side_by_side, timed};

pub fn first_verify(name: &str) -> String {
    let desk = Desk::with_pack(name);
    let mut verify = desk.command(&["pack", "verify", name]);
    let time = timed(|| assert!(verify.env("XDG_CACHE_HOME", desk.path("cache")).output().unwrap().status.success()));
    format!("{:.1} s", time.as_secs_f64())
}

pub fn check(name: &str) -> String {
    let (pack, jungle) = (Desk::with_pack(name), Desk::with_script("jungle", model("jungle")));
    pack.succeed(&["check", name]);
    side_by_side(|| drop(pack.succeed(&["check", name])), || drop(jungle.succeed(&["check", "jungle"])))
}

/// A third of the class has the script for the usual rules, and the others have it with a mistake.
fn hand_in(desk: &Desk, students: usize, right: &str, mistakes: &[Mutant]) {
    for id in 0..students {
        let script = if id % 3 == 0 { right.into() } else { mistakes[id % mistakes.len()].of(right.into()) };
        desk.save(&format!("class/Aluno {id}.rhai"), format!("{script}// {id}\n"));
    }
}

/// The pack has 8 variants, so most of its scripts are also wrong about their own house rules.
pub fn class(name: &str, students: usize) -> String {
    let (pack, jungle) = (Desk::with_pack(name), Desk::new());
    let manifest: toml::Table = pack.read(&format!("{name}/game.toml")).parse().unwrap();
    let varied: Vec<&String> = manifest["house"].as_table().unwrap().keys().collect();
    pack.save("a.toml", format!("game = \"{name}\"\nseed = 5\nvary = {varied:?}"));
    jungle.save("a.toml", "game = \"jungle\"\nseed = 5");
    hand_in(&pack, students, &pack_answer(name), &pack_mutants(name));
    hand_in(&jungle, students, &model("jungle"), &mutants("jungle"));

    let grade = |desk: &Desk, out: &str| {
        timed(|| drop(desk.succeed(&["grade", "a.toml", "class", "--out", out]))).as_secs_f64()
    };
    let first = grade(&pack, "first");
    let [ours, theirs, ours_again, theirs_again] =
        [(&pack, "one"), (&jungle, "one"), (&pack, "two"), (&jungle, "two")].map(|(desk, out)| grade(desk, out));
    format!("{ours:.0} and {ours_again:.0} s against {theirs:.0} and {theirs_again:.0} s; {first:.0} s with no cache")
}
