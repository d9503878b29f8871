//! The arguments that a function is tried on, drawn from the game's positions.

use std::collections::HashSet;

use super::AnsweredCall;
use super::task::comparable;
use crate::check::PUBLIC_SEED;
use crate::game::{
    AnyPosition, CallArgument, Domain, ErrorKind, Exercise, Facts, Follow, FunctionCall, Player, Random, Rule,
};
use crate::games::AnyGame;
use crate::picture::{Point, Rect, Scene, View};
use crate::sandbox::{Script, Vocabulary, limits};
use crate::text::{Invalid, invalid};

const POSITIONS: usize = 500;
const DRAWS_A_POSITION: usize = 6;
const DRAWS_AN_EXAMPLE: usize = 120;

/// Calls are kept until there are so many, or the reference has taken so many steps on them.
const MOST_CALLS: usize = 1_500;
const MOST_STEPS: u64 = 2_000_000;

/// A call that costs the reference more would leave a clumsier script no room.
const CALL_STEPS: u64 = limits::CALL_STEPS / 10;

pub struct Drawing<'a> {
    /// It tells the legal moves.
    pub game: &'a AnyGame,
    pub facts: Facts,
    pub examples: &'a [AnyPosition],
    pub positions: Vec<AnyPosition>,
    pub seed: Option<u64>,
}

impl Drawing<'_> {
    /// A call on which the reference stops is left out, so an author can `throw` on arguments that make no sense.
    pub fn answered(self, rule: Rule, reference: &mut Script) -> Result<Vec<AnsweredCall>, Invalid> {
        let (exercise, id) = (self.facts.exercise(rule).expect("it is an exercise"), self.facts.id(rule));
        let (calls, sizes): (Vec<FunctionCall>, Vec<usize>) = self.calls(exercise).into_iter().unzip();
        let (mut answered, mut steps, mut asked, mut first_error) = (Vec::new(), 0, 0, None);
        while asked < calls.len() && answered.len() < MOST_CALLS && steps < MOST_STEPS {
            for evaluation in reference.evaluate(&calls[asked..calls.len().min(asked + 20)], CALL_STEPS) {
                match comparable(exercise, &evaluation) {
                    Ok(answer) => answered.push(AnsweredCall {
                        call: calls[asked].clone(),
                        answer,
                        steps: evaluation.steps,
                        size: sizes[asked],
                    }),
                    Err(error) if error.kind.is_final() => return Err(Invalid(error.message)),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
                // One that runs away says nothing of how dear the others are.
                let is_runaway = evaluation.value.is_err_and(|error| error.kind == ErrorKind::Limit);
                (steps, asked) = (steps + if is_runaway { evaluation.steps / 10 } else { evaluation.steps }, asked + 1);
            }
        }
        match first_error {
            Some(error) if answered.is_empty() => {
                Err(invalid!("exercise-reference-fails", rule = id, why = error.located()))
            }
            _ if answered.is_empty() => Err(invalid!("exercise-no-call", rule = id)),
            _ => Ok(answered),
        }
    }

    /// Each with the size of its position. Those on the examples come first, and the rest in no order.
    fn calls(mut self, exercise: &Exercise) -> Vec<(FunctionCall, usize)> {
        let (mut random, vocabulary) = (Random::new(self.seed.unwrap_or(PUBLIC_SEED)), self.game.guest().vocabulary());
        random.shuffle(&mut self.positions);
        self.positions.truncate(POSITIONS);
        let mut supplies = Vec::new();
        for (index, position) in self.examples.iter().chain(&self.positions).enumerate() {
            supplies.push((index >= self.examples.len(), Supply::of(self.game, &vocabulary, exercise, position)));
        }
        // The same call may come up on several positions, and the emptiest shows it best.
        supplies.sort_by_key(|(is_drawn, supply)| (*is_drawn, supply.size));
        let needs_the_position =
            exercise.parameters.iter().any(|domain| matches!(domain, Domain::State | Domain::Stack));
        let fits_any_position =
            !needs_the_position && !exercise.parameters.iter().any(|it| matches!(it, Domain::Piece | Domain::Move));
        let start = self.game.start().to_string();
        let (mut seen, mut calls) = (HashSet::new(), [Vec::new(), Vec::new()]);
        for (is_drawn, supply) in &supplies {
            for _ in 0..if *is_drawn { DRAWS_A_POSITION } else { DRAWS_AN_EXAMPLE } {
                if let Some(mut call) = supply.draw(exercise, &mut random)
                    && seen.insert((call.to_string(), needs_the_position.then(|| call.position.clone())))
                {
                    if fits_any_position {
                        call.position.clone_from(&start);
                    }
                    calls[usize::from(*is_drawn)].push((call, supply.size));
                }
            }
        }
        random.shuffle(&mut calls[1]);
        calls.concat()
    }
}

/// The calls that show a function on a board, each with the name of its place: one for each square, piece, card or
/// stack if it takes one, else just one. Their other arguments are those of `like`, if it is given.
pub fn on_the_board(
    game: &AnyGame,
    exercise: &Exercise,
    position: &AnyPosition,
    like: Option<FunctionCall>,
) -> Vec<(Option<String>, FunctionCall)> {
    let supply = Supply::of(game, &game.guest().vocabulary(), exercise, position);
    let Some(call) = like.or_else(|| supply.usual_call(exercise, game.on_turn(position))) else { return Vec::new() };
    let Some(varied) = exercise.parameter_on_the_board() else { return vec![(None, call)] };
    let each = |(argument, _): &(CallArgument, Point)| {
        let mut call = call.clone();
        call.arguments[varied] = argument.clone();
        (argument.place().map(String::from), call)
    };
    supply.choices[varied].iter().map(each).collect()
}

/// What one position offers each parameter.
struct Supply {
    position: String,
    /// Each value, and where it is in the picture.
    choices: Vec<Vec<(CallArgument, Point)>>,
    tokens: Vec<Point>,
    size: usize,
}

impl Supply {
    fn of(game: &AnyGame, vocabulary: &Vocabulary, exercise: &Exercise, position: &AnyPosition) -> Self {
        let view = View { area: Rect::new(0.0, 0.0, 800.0, 600.0), is_bare: true, ..View::default() };
        let (text, nowhere) = (position.to_string(), |argument| (argument, Point::default()));
        let landmarks = game.draw_recorded(view, &text, &mut Scene::default());
        let host = |name: &str, text: &str| CallArgument::Host(name.into(), text.into());
        let squares = || landmarks.spots.iter().filter(|(name, _)| vocabulary.parse("Square", name).is_some());
        let choices = |domain: &Domain| match domain {
            Domain::State => vec![nowhere(CallArgument::State)],
            Domain::Listed(values) => values.iter().cloned().map(nowhere).collect(),
            Domain::Side => {
                game.players(position).iter().map(|player| nowhere(CallArgument::Text(player.0.into()))).collect()
            }
            Domain::Move => {
                let survey = game.reference().survey(position, Follow::Only(&[]));
                survey.offers().iter().map(|offer| nowhere(host("Move", &offer.action.to_string()))).collect()
            }
            Domain::Square => squares().map(|(name, rect)| (host("Square", name), rect.centre())).collect(),
            Domain::Card => landmarks.tokens.iter().map(|(name, rect)| (host("Card", name), rect.centre())).collect(),
            Domain::Piece => {
                let square_of = |token: &Rect| squares().find(|(_, rect)| rect.contains(token.centre()));
                let piece = |(name, rect): &(String, Rect)| {
                    Some((CallArgument::Piece(square_of(rect)?.0.clone(), name.clone()), rect.centre()))
                };
                landmarks.tokens.iter().filter_map(piece).collect()
            }
            Domain::Stack => {
                let mut names: Vec<&str> =
                    landmarks.spots.iter().filter_map(|(name, _)| name.split('.').next()).collect();
                names.dedup();
                names.into_iter().map(|name| nowhere(CallArgument::Stack(name.into()))).collect()
            }
        };
        let tokens: Vec<Point> = landmarks.tokens.iter().map(|(_, rect)| rect.centre()).collect();
        // A game that is over is a poor example, unless no other will do.
        let is_over = game.reference().survey(position, Follow::Only(&[])).outcome != Ok(None);
        let size = if tokens.is_empty() { text.len() } else { tokens.len() } + if is_over { 100 } else { 0 };
        Self { choices: exercise.parameters.iter().map(choices).collect(), position: text, tokens, size }
    }

    fn usual_call(&self, exercise: &Exercise, on_turn: Player) -> Option<FunctionCall> {
        let mut call = self.draw(exercise, &mut Random::new(0))?;
        for (argument, domain) in call.arguments.iter_mut().zip(&exercise.parameters) {
            match domain {
                Domain::Listed(values) => *argument = values[values.len() / 2].clone(),
                Domain::Side => *argument = CallArgument::Text(on_turn.0.into()),
                _ => {}
            }
        }
        Some(call)
    }

    /// `None` if the position has nothing for some parameter.
    fn draw(&self, exercise: &Exercise, random: &mut Random) -> Option<FunctionCall> {
        let (mut arguments, mut last_square) = (Vec::new(), None);
        for (domain, choices) in exercise.parameters.iter().zip(&self.choices) {
            let mut likely: Vec<&(CallArgument, Point)> = choices.iter().collect();
            // Most of what a function decides is at a piece, or beside the square before.
            let near = last_square.or_else(|| (!self.tokens.is_empty()).then(|| random.pick(&self.tokens)));
            if let (Domain::Square, Some(near), 1..) = (domain, near, random.below(3)) {
                likely.sort_by_key(|(_, place)| (*place - near).length() as u32);
                likely.truncate(if last_square.is_some() || random.below(3) == 0 { 5 } else { 1 });
            }
            // No piece or card meets itself.
            if matches!(domain, Domain::Piece | Domain::Card) {
                likely.retain(|(argument, _)| !arguments.contains(argument));
            }
            if likely.is_empty() {
                return None;
            }
            let (argument, place) = random.pick(&likely);
            if *domain == Domain::Square {
                last_square = Some(*place);
            }
            arguments.push(argument.clone());
        }
        Some(FunctionCall { position: self.position.clone(), function: exercise.function.into(), arguments, seed: 0 })
    }
}
