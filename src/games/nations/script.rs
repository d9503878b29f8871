//! What a War of Nations script can use: plain chess, and bookkeeping for all the rest.

use rhai::{Array, Dynamic, INT};

use super::{Effect, Move, Nation, Nations, Position, Skill};
use crate::games::chess::script::{kind_name, list, register_squares_and_pieces, register_state};
use crate::games::chess::{self, Side, Square};
use crate::sandbox::{Api, Fallible, Names, Scripted};
use crate::text::invalid;

static NATIONS: Names = Names { what: "word-nation", names: Nation::NAMES };
static SKILLS: Names = Names { what: "word-skill", names: Skill::NAMES };

fn plain(action: Move) -> Fallible<chess::Move> {
    match action {
        Move::Chess(action) => Ok(action),
        Move::Skill(..) => Err(invalid!("nations-skill-is-no-move", action = action).into()),
    }
}

impl Scripted for Nations {
    fn model_answer_steps(&self) -> u64 {
        5_000_000
    }

    fn register(&self, api: &mut Api) {
        api.names(&NATIONS, &["nation_of"]);
        api.names(&SKILLS, &["skill"]);
        register_chess(api);
        api.add("State.nation_of(side)", |state: &mut Position, name: &str| {
            Side::from_script(name).map(|side| NATIONS.name(state.nation(side) as usize))
        });
        api.add("State.points_of(side)", |state: &mut Position, name: &str| {
            Side::from_script(name).map(|side| INT::from(state.points[side as usize]))
        });
        api.add("State.add_points(side, points)", |state: &mut Position, name: &str, points: INT| {
            let points = points.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            Side::from_script(name)
                .map(|side| state.points[side as usize] = state.points[side as usize].saturating_add(points))
        });
        api.add("State.is_frozen(square)", |state: &mut Position, square: Square| state.effect.ice.contains(square));
        api.add("State.has_wall(square)", |state: &mut Position, square: Square| state.effect.walls.contains(square));
        api.add("State.freeze(square)", |state: &mut Position, square: Square| {
            state.effect.ice = state.effect.ice | square
        });
        api.add("State.raise_wall(square)", |state: &mut Position, square: Square| {
            state.effect.walls = state.effect.walls | square
        });
        api.add("State.clear_effect()", |state: &mut Position| state.effect = Effect::default());
        register_state::<Position>(api);
        register_move(api);
        register_squares_and_pieces(api);
    }
}

fn register_chess(api: &mut Api) {
    api.gives("Move", &["State.chess_moves"]);
    api.gives("Square", &["State.checkers_of"]);
    api.add("State.chess_moves()", |state: &mut Position| -> Array {
        state.chess.moves().into_iter().map(|action| Dynamic::from(Move::Chess(action))).collect()
    });
    api.add("State.play_chess(move)", |state: &mut Position, action: Move| {
        plain(action).map(|action| state.chess = state.chess.after(action))
    });
    api.add("State.checkers_of(side)", |state: &mut Position, name: &str| {
        Side::from_script(name).map(|side| list(state.chess.checkers(side)))
    });
    api.add("State.is_chess_draw", |state: &mut Position| state.chess.draw().is_some());
}

fn register_move(api: &mut Api) {
    api.add("Move.is_skill", |action: &mut Move| matches!(action, Move::Skill(..)));
    api.add("Move.skill", |action: &mut Move| match action {
        Move::Skill(skill, _) => SKILLS.name(*skill as usize).into(),
        Move::Chess(_) => Dynamic::UNIT,
    });
    api.add("Move.from", |action: &mut Move| plain(*action).map(|action| action.from));
    api.add("Move.to", |action: &mut Move| match *action {
        Move::Chess(chess::Move { to, .. }) | Move::Skill(_, to) => to,
    });
    api.add("Move.promotion", |action: &mut Move| kind_name(plain(*action).ok().and_then(|action| action.promotion)));
    api.add("new_skill(skill, square)", |name: &str, target: Square| -> Fallible<Move> {
        Ok(Move::Skill(Skill::ALL[SKILLS.index(name)?], target))
    });
}
