//! Write a test about a position, and find a test's position again.

use crate::game::{AnyMove, AnyPosition, Call, Follow};
use crate::games::AnyGame;
use crate::sandbox::tokens;

/// What a new test is to be about.
pub struct Claim {
    pub position: AnyPosition,
    /// `legal_moves` with no move stands for how many moves there are.
    pub call: Call<AnyMove>,
}

/// The file's text with one more test, and that test's name. It asserts what the game's own rules say, and there is
/// none where a handout does not know that.
pub fn added_test(game: &AnyGame, file: &str, Claim { position, call }: &Claim) -> Option<(String, String)> {
    game.truth(position).ok()??;
    let survey = game.reference().survey(position, Follow::Only(&[]));
    let assertion = match *call {
        Call::LegalMoves(Some(action)) if survey.offer(action).is_some() => {
            format!("assert_allows(state, \"{action}\")")
        }
        Call::LegalMoves(Some(action)) => format!("assert_refuses(state, \"{action}\")"),
        Call::LegalMoves(None) => format!("assert_equal(legal_moves(state).len(), {})", survey.offers().len()),
        Call::Apply(action) => {
            format!("assert_equal(apply(state, \"{action}\"), position(\"{}\"))", game.play(position, action).ok()?)
        }
        Call::Outcome => {
            let outcome = survey.outcome.ok()?.map_or("()".into(), |outcome| format!("{:?}", outcome.name()));
            format!("assert_equal(outcome(state), {outcome})")
        }
    };
    let taken = tokens(file);
    let name =
        (1..).map(|number| format!("test_{number}")).find(|name| taken.iter().all(|token| token.text != name))?;
    let gap = if file.ends_with('\n') { "\n" } else { "\n\n" };
    let test = format!("{gap}fn {name}() {{\n    let state = position(\"{position}\");\n    {assertion};\n}}\n");
    let line_end = if file.contains("\r\n") { "\r\n" } else { "\n" };
    Some((format!("{file}{}", test.replace('\n', line_end)), name))
}

/// The first position that is written out in the test that starts on this line.
pub fn position_in(game: &AnyGame, file: &str, line: usize) -> Option<AnyPosition> {
    let all = tokens(file);
    let test = all.iter().skip_while(|token| token.line < line).skip(1).take_while(|token| token.text != "fn");
    test.filter_map(|token| token.text.strip_prefix('"')?.strip_suffix('"'))
        .find_map(|text| game.parse_position(text).ok())
}
