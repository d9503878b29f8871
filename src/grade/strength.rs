//! The part of a mark that a student's own tests earn.

use rayon::prelude::*;

use super::row::Row;
use super::verdict::TestsVerdict;
use crate::course::Assignment;
use crate::game::ErrorKind;
use crate::games::testing::{TestStatus, Tester};
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, tr};

pub fn measure(rows: &mut [&mut Row], assignment: &Assignment) -> Result<(), Invalid> {
    if assignment.strength.is_none() {
        return Ok(());
    }
    rows.par_iter_mut().try_for_each(|row| {
        if let Some(work) = &row.work {
            let missing = || Ok(TestsVerdict { strength: 0.0, remarks: tr!("strength-no-tests") });
            row.tests = Some(work.tests.as_ref().map_or_else(missing, |tests| verdict(&tests.text, assignment))?);
        }
        Ok(())
    })
}

fn verdict(tests: &str, assignment: &Assignment) -> Result<TestsVerdict, Invalid> {
    let mut tester = match Tester::open(&assignment.game, &OneCore, &Source::from_text(tests)) {
        Ok(tester) => tester,
        Err(error) if error.kind == ErrorKind::Host => return Err(Invalid(error.message)),
        Err(error) => {
            return Ok(TestsVerdict { strength: 0.0, remarks: tr!("strength-unloaded", why = error.located()) });
        }
    };
    let (strength, mut remarks) = (tester.strength(assignment.asked, &|| true)?, Vec::new());
    let invalid = tester.results.iter().filter(|result| matches!(result.status, TestStatus::Invalid(_)));
    let invalid: Vec<&str> = invalid.map(|result| result.call.function.as_str()).collect();
    if !invalid.is_empty() {
        remarks.push(tr!("strength-invalid", names = invalid.join(", ")));
    }
    let weak = strength.0.iter().filter(|(_, exposed, all)| exposed < all);
    let weak: Vec<String> =
        weak.map(|(rule, exposed, all)| format!("{} {exposed}/{all}", assignment.game.facts().id(*rule))).collect();
    if !weak.is_empty() {
        remarks.push(tr!("strength-weak", rules = weak.join(", ")));
    }
    Ok(TestsVerdict { strength: strength.percent(), remarks: remarks.join(" ") })
}
