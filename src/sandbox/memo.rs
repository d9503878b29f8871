//! Keep what `legal_moves` tells `outcome`, which spares asking for the same moves again.
//!
//! Rhai has no hook on a script's own calls. So `outcome` runs in a copy of the script that lacks
//! `legal_moves`, and finds a host function of that name, which calls the real one.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, NativeCallContext, Scope};

use super::refusal::Fallible;
use super::{limits, printing};

pub const ASKER: &str = "outcome";
const ASKED: &str = "legal_moves";

pub struct Memo {
    /// The script for `ASKER` to run in.
    pub ast: AST,
    /// The last call's argument and result.
    pub last: Rc<RefCell<Option<(Dynamic, Dynamic)>>>,
}

impl Memo {
    /// `None` for a script in which the host function would hide a mistake, as in `state.legal_moves()`.
    pub fn attach(engine: &mut Engine, ast: &AST, code: &str) -> Option<Self> {
        let is_asked = |name: &str, parameters: usize| name == ASKED && parameters == 1;
        let is_method = code.match_indices(ASKED).any(|(at, _)| code[..at].trim_end_matches(' ').ends_with('.'));
        if is_method || !ast.iter_functions().any(|function| is_asked(function.name, function.params.len())) {
            return None;
        }
        // `clone_functions_only_filtered` would be shorter, but it ignores its filter.
        let mut without = ast.clone_functions_only();
        without.retain_functions(|_, _, name, parameters| !is_asked(name, parameters));
        let (memo, whole) = (Self { ast: without, last: Rc::default() }, ast.clone_functions_only());
        let last = Rc::clone(&memo.last);
        engine.register_fn(ASKED, move |context: NativeCallContext, state: Dynamic| -> Fallible<Dynamic> {
            let (options, printed) = (CallFnOptions::new().eval_ast(false), printing::count());
            let arguments = [state.flatten_clone()];
            let moves: Dynamic =
                context.engine().call_fn_with_options(options, &mut Scope::new(), &whole, ASKED, arguments)?;
            // A call that prints is made again, so that its lines are where the student expects them.
            let is_plain =
                printing::count() == printed && moves.as_array_ref().is_ok_and(|list| list.len() <= limits::MOVES);
            last.replace(is_plain.then(|| (state.flatten(), moves.flatten_clone())));
            Ok(moves)
        });
        Some(memo)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Game, House};
    use crate::games::jungle::Jungle;
    use crate::sandbox::protocol::{Load, Question};
    use crate::sandbox::{GameGuest, Guest};

    #[test]
    fn moves_are_worked_out_once_unless_that_prints() {
        let steps = |extra: &str| {
            let code = format!(
                "fn legal_moves(state) {{ for i in 0..1000 {{}} {extra} [] }}
                fn apply(state, move) {{}}
                fn outcome(state) {{ legal_moves(state); () }}"
            );
            let guest = GameGuest(Jungle::new(&House::default()));
            let mut program = guest.load(&Load { code, ..Load::default() }).ok().unwrap();
            program.is_tracing = false;
            let question = Question::Survey { position: guest.0.start().to_string(), only: None, plays_on: false };
            guest.answer(&mut program, &question);
            program.cost.total
        };
        assert!(steps("") * 3 < steps("print(1);") * 2);
    }
}
