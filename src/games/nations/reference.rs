//! What War of Nations adds to chess. Listing turns and explaining them share one judgement.

use super::rule::*;
use super::{Effect, Move, Nation, Position, Skill};
use crate::game::{Game, Rule, Ruling};
use crate::games::chess::{self, Chess, Ending, Kind, Squares, reach};

impl Nation {
    pub fn area_rule(self) -> Rule {
        [ICE_AREA, STONE_AREA][self as usize]
    }
}

impl Position {
    /// The frozen squares and the walls that stop a move of the player on turn.
    pub fn obstacles(&self, action: chess::Move) -> Effect {
        let (movers, path) = match self.chess.castling(action).map(chess::Castling::rook_move) {
            Some(rook) => (Squares::from(action.from) | rook.from, reach::between(action.from, rook.from)),
            None if self.chess.kind_at(action.from) == Some(Kind::Knight) => (action.from.into(), Squares::NONE),
            None => (action.from.into(), reach::between(action.from, action.to) | action.to),
        };
        Effect { ice: self.effect.ice & movers, walls: self.effect.walls & path }
    }

    /// The pieces of the player on turn that could take the enemy king.
    pub fn threats(&self) -> Squares {
        let enemy = self.chess.turn.other();
        let is_free = |from: &_| {
            self.chess.king(enemy).is_some_and(|king| self.obstacles(chess::Move::new(*from, king)).is_none())
        };
        self.chess.checkers(enemy).iter().filter(is_free).collect()
    }

    /// The legal moves of chess that the effect leaves.
    pub fn chess_moves(&self) -> impl Iterator<Item = chess::Move> {
        self.chess.moves().into_iter().filter(|action| self.obstacles(*action).is_none())
    }

    /// The legal turns, even if the game is drawn.
    pub fn turns(&self) -> impl Iterator<Item = Move> {
        let affordable = Skill::uses().filter(|(skill, _)| skill.cost() <= self.purse());
        let skills = affordable.map(|(skill, target)| Move::Skill(skill, target));
        self.chess_moves().map(Move::Chess).chain(skills.filter(|action| self.after(*action).threats().is_empty()))
    }

    pub fn after(&self, action: Move) -> Self {
        let (chess, mut points) = (&self.chess, self.points);
        let (next, gain, effect) = match action {
            Move::Chess(action) => {
                let victim = chess.victim(action).and_then(|square| chess.kind_at(square));
                (chess.after(action), victim.map_or(0, Kind::worth), Effect::default())
            }
            Move::Skill(skill, target) => {
                (chess.passed(), -skill.cost(), self.nation(chess.turn).effect(skill, target))
            }
        };
        points[chess.turn as usize] = self.purse().saturating_add(gain);
        Self { chess: next, points, effect, nations: self.nations }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.turns().next().is_none() { Some(self.chess.stuck()) } else { self.chess.draw() }
    }

    pub fn judge(&self, action: Move) -> Ruling {
        let mut ruling = Ruling::default();
        match action {
            Move::Skill(skill, _) => {
                ruling.require(SKILL_COST, skill.cost() <= self.purse());
                if self.chess.is_check() {
                    ruling.require(SKILL_SAFETY, self.after(action).threats().is_empty());
                }
            }
            Move::Chess(action) => match Chess.ruling(&self.chess, action).refused_by.first() {
                Some(chess::rule::KING_SAFETY) => ruling.refuse(SKILL_SAFETY),
                Some(_) => ruling.refuse(SKILL_TURN),
                None => {
                    let Effect { ice, walls } = self.obstacles(action);
                    ruling.rest_on(SKILL_TURN);
                    let stops = [(FROZEN, ice), (WALL, walls)].into_iter().filter(|(_, squares)| !squares.is_empty());
                    for (rule, _) in stops {
                        ruling.refuse(rule);
                    }
                }
            },
        }
        let in_force = [(FROZEN, self.effect.ice), (WALL, self.effect.walls)];
        for (rule, _) in in_force.into_iter().filter(|(_, squares)| !squares.is_empty()) {
            ruling.pass_near(rule);
        }
        let subject = ruling.rule();
        if matches!(action, Move::Skill(skill, _) if skill.cost() <= self.purse()) {
            ruling.pass_near(self.nation(self.chess.turn).area_rule());
        }
        ruling.about(subject)
    }
}
