//! A test for each mutant, each lesson, each pack and each correct script, named after it: `cargo test --test each -- --list`.

mod lessons;
mod mechanical;
mod mutants;
mod packs;
#[path = "../support/mod.rs"]
mod support;

use libtest_mimic::{Arguments, Trial};

/// A test that fails if `complaints` has any.
fn trial(name: String, complaints: impl FnOnce() -> Vec<String> + Send + 'static) -> Trial {
    Trial::test(name, move || match complaints() {
        complaints if complaints.is_empty() => Ok(()),
        complaints => Err(complaints.join("\n").into()),
    })
}

fn main() {
    let trials =
        [mechanical::trials(), lessons::trials(), mutants::trials(), packs::trials()].into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
