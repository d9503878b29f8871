//! From the forced runs of a grid game's reference to the rules behind each answer.

use std::sync::{Arc, OnceLock};

use super::habits::GridHabits;
use super::profile::{Profile, firm};
use super::shape::Shape;
use super::weigh::{Exposure, Question, Suspects, weigh};
use super::{BareGrid, Move, Position, Square, misplaced};
use crate::check::{Aspect, Mistake, Part, RuleTable, Wrong};
use crate::game::{Facts, Forcing, Forcings, Outcome, Rule, RuleSet, Ruling};
use crate::games::pack::known::Known;
use crate::games::pack::reading::Reading;
use crate::text::tr;

pub struct GridReading {
    game: BareGrid,
    facts: Facts,
    profile: Profile,
    cases: Vec<Arc<Known<BareGrid>>>,
    /// Only a script with mistakes needs these two.
    habits: OnceLock<GridHabits>,
    exposure: OnceLock<Exposure>,
}

/// The forcings that change one part of a next position, and those of them that make it what a script claims.
struct Deciders {
    all: Forcings,
    imitating: Forcings,
}

impl Deciders {
    fn of<T: PartialEq>(
        others: &[(Forcing, Position)],
        [right, claimed]: [&Position; 2],
        part: impl Fn(&Position) -> T,
    ) -> Self {
        let mut deciders = Self { all: Forcings::NONE, imitating: Forcings::NONE };
        for (forcing, other) in others.iter().filter(|(_, other)| part(other) != part(right)) {
            deciders.all = deciders.all | *forcing;
            if part(other) == part(claimed) {
                deciders.imitating = deciders.imitating | *forcing;
            }
        }
        deciders
    }
}

fn ruling(subject: Rule, rests_on: RuleSet, near: RuleSet) -> Ruling {
    Ruling::by_and_near(subject, near).resting_on(rests_on)
}

impl GridReading {
    pub fn new(game: BareGrid, facts: Facts, cases: &[Arc<Known<BareGrid>>]) -> Self {
        let (profile, cases) = (Profile::of(cases), cases.to_vec());
        Self { game, facts, profile, cases, habits: OnceLock::new(), exposure: OnceLock::new() }
    }

    fn first_root(&self) -> Rule {
        self.profile.roots.first().unwrap_or(Rule::FIRST)
    }

    /// For a move that no forcing makes legal: it breaks several rules, or is not of a kind that the game has.
    fn unexplained(&self, known: &Known<BareGrid>, action: Move) -> Ruling {
        let (profile, mut ruling) = (&self.profile, Ruling::default());
        let Some(shape) = Shape::of(&known.position, action) else {
            ruling.refuse(self.first_root());
            return ruling;
        };
        let nearest = profile.shapes.iter().min_by_key(|(other, _)| shape.distance(**other));
        let alike = nearest.map_or(Forcings::NONE, |(_, forcings)| *forcings);
        let refusers = profile.refusers.get(&shape.way).copied().unwrap_or_default();
        if refusers.len() > 1 {
            refusers.iter().for_each(|rule| ruling.refuse(rule));
        } else {
            ruling.refuse(profile.legal.footprints.narrowest(alike).unwrap_or(self.first_root()));
            refusers.iter().for_each(|rule| ruling.pass_near(rule));
        }
        ruling.resting_on(alike.rules())
    }

    /// `None` if no marked rule shapes that part.
    fn shaping(&self, known: &Known<BareGrid>, deciders: Deciders) -> Option<Ruling> {
        let firm = deciders.all - self.profile.results.sweeping;
        let chosen = [firm & deciders.imitating, deciders.imitating, firm].into_iter().find(|some| !some.is_empty())?;
        Some(ruling(self.profile.results.footprints.subject(chosen, known.salt)?, chosen.rules(), deciders.all.rules()))
    }

    fn square_fault(&self, right: &Position, square: Square) -> String {
        match right.at(square) {
            Some(piece) => {
                let kind = self.game.plan.kind_name(piece.kind);
                tr!("grid-next-piece", square = square, side = piece.side.player().0, kind = kind)
            }
            None => tr!("grid-next-empty", square = square),
        }
    }

    /// The rules that could explain a wrong answer to a move being legal.
    fn move_suspects(&self, known: &Known<BareGrid>, action: Move) -> Suspects {
        let (ruling, flips) = (self.ruling(known, action), known.flips(action));
        let question = if ruling.is_legal() { Question::Legal } else { Question::Refused };
        // A rule that only narrows down is as likely to be wrong as the one that it narrows.
        let likely = ruling.rests_on | flips.those(|forcing| !forcing.value()).rules();
        // The moves of a finished game are judged only because they made the script miss its end.
        if known.outcome.is_some() {
            let suspects = self.outcome_suspects(known, None);
            return Suspects { possible: suspects.possible | likely, ..suspects };
        }
        Suspects { question, likely, possible: ruling.near - likely }
    }

    fn outcome_suspects(&self, known: &Known<BareGrid>, claimed: Option<Option<Outcome>>) -> Suspects {
        let (ruling, endings) = (self.ending(known), self.profile.endings);
        let mut likely = ruling.rests_on & endings;
        let mut possible = (ruling.involved() | endings) - likely;
        let imitating = known.outcomes.iter().filter(|(_, outcome)| Some(*outcome) == claimed);
        let imitating: RuleSet = imitating.map(|(forcing, _)| forcing.rule()).collect();
        if known.outcome.is_none() && !(imitating & endings).is_empty() {
            (likely, possible) = (likely & imitating, possible & (imitating | (possible - endings)));
        }
        Suspects { question: if known.outcome.is_some() { Question::Ends } else { Question::GoesOn }, likely, possible }
    }

    /// Many a script lists no moves once it takes the game to be over. If it misses moves only then, and only a few of
    /// a rule's, it is the ending that is wrong.
    fn ends_early(&self, mistakes: &[(Arc<Known<BareGrid>>, &Mistake<BareGrid>)], exposure: &Exposure) -> bool {
        let missed =
            || mistakes.iter().map(|(_, mistake)| mistake).filter(|mistake| matches!(mistake.wrong, Wrong::Misses));
        let is_seldom = |rule| {
            2.0 * (missed().filter(|it| it.rule() == rule).count() as f64) < exposure.of(Question::Legal, rule)[0]
        };
        let rules: RuleSet = missed().map(|mistake| mistake.rule()).collect();
        missed().all(|mistake| !mistake.knock_on.is_empty()) && rules.iter().all(is_seldom)
    }

    fn expose(&self) -> Exposure {
        let mut exposure = Exposure::default();
        for known in &self.cases {
            let mut all = vec![self.outcome_suspects(known, None)];
            if known.outcome.is_none() {
                all.extend(self.attempts(known).into_iter().map(|action| self.move_suspects(known, action)));
            }
            for (action, next) in &known.legal {
                all.extend(self.audit(known, *action, next).iter().map(|part| Suspects::of_result(part.ruling)));
            }
            // As with mistakes, answers that are alike count once a position.
            all.sort();
            all.dedup();
            all.iter().for_each(|suspects| exposure.add(suspects));
        }
        exposure
    }
}

impl Reading<BareGrid> for GridReading {
    fn table(&self) -> RuleTable {
        RuleTable::default().with(self.facts.all_rules() - self.profile.roots, self.profile.roots)
    }

    fn accepts(&self, position: &Position) -> bool {
        let positions = self.cases.iter().map(|known| &known.position);
        self.habits.get_or_init(|| GridHabits::of(positions, self.game.pieces())).allows(position)
    }

    fn attempts(&self, known: &Known<BareGrid>) -> Vec<Move> {
        known.mentioned_moves()
    }

    fn ruling(&self, known: &Known<BareGrid>, action: Move) -> Ruling {
        let flips = known.flips(action);
        let answers = if known.offers(action) { &self.profile.legal } else { &self.profile.refused };
        let firm = firm(flips, answers.sweeping);
        match (answers.footprints.subject(firm, known.salt), known.offers(action)) {
            (subject, true) => ruling(subject.unwrap_or(self.first_root()), firm.rules(), flips.rules()),
            (Some(subject), false) => {
                let mut refusal = ruling(subject, firm.rules(), flips.rules());
                refusal.refuse(subject);
                refusal
            }
            (None, false) => self.unexplained(known, action),
        }
    }

    fn ending(&self, known: &Known<BareGrid>) -> Ruling {
        let (profile, flips) = (&self.profile, known.ending());
        let own = |forcings| profile.ends.subject(profile.causes(forcings), known.salt);
        // Who is stuck depends on the rules of movement too.
        let through_moves = (flips - profile.legal.sweeping - profile.ending_all).rules() - profile.endings;
        if known.outcome.is_some() {
            let subject = own(flips).or(profile.endings.first()).unwrap_or(self.first_root());
            return ruling(subject, profile.causes(flips).rules() | through_moves, flips.rules());
        }
        let rests_on = (flips - profile.ending_all).rules() & profile.endings | through_moves;
        if let Some(subject) = own(known.near_ending) {
            return ruling(subject, rests_on | profile.causes(known.near_ending).rules(), flips.rules());
        }
        // Each ending that has to be ruled out here takes its turn at being the one that is tested.
        let mut ruled_out: Vec<Rule> = (flips.rules() & profile.endings).iter().collect();
        if ruled_out.is_empty() {
            ruled_out.push(profile.endings.first().unwrap_or(self.first_root()));
        }
        let mut going_on = Ruling::default().resting_on(rests_on).about(ruled_out[known.salt % ruled_out.len()]);
        going_on.near = going_on.near | flips.rules();
        going_on
    }

    fn audit(&self, known: &Known<BareGrid>, action: Move, claimed: &Position) -> Vec<Part> {
        let (before, others) = (&known.position, known.results(action));
        let Some(right) = known.next(action) else { return Vec::new() };
        let turn = self.shaping(known, Deciders::of(others, [right, claimed], |position| position.turn));

        // Moving the piece is seldom marked. It belongs to the rule that passes the turn, or to that of the capture.
        let moving = self.ruling(known, action);
        let captures = action.target().is_some_and(|to| before.at(to).is_some());
        let owner = if captures { moving.rule() } else { turn.unwrap_or(moving).rule() };
        let plain = ruling(owner, moving.rests_on | turn.map_or(RuleSet::EMPTY, |turn| turn.rests_on), RuleSet::EMPTY);
        let side_effects = self.profile.side_effects;
        let stray = side_effects.first().map_or(plain, |rule| ruling(rule, side_effects, plain.rests_on));

        let mut parts: Vec<Part> = Vec::new();
        for square in right.grid.cells() {
            let (is_right, has_changed) =
                (claimed.at(square) == right.at(square), before.at(square) != right.at(square));
            let shaping = self.shaping(known, Deciders::of(others, [right, claimed], |position| position.at(square)));
            let ruling = match shaping {
                Some(ruling) => ruling,
                None if has_changed => plain,
                None if is_right => continue,
                None => stray,
            };
            match parts.iter_mut().find(|part| part.ruling == ruling) {
                Some(part) if !is_right && part.fault.is_none() => part.fault = Some(self.square_fault(right, square)),
                Some(_) => {}
                None => parts.push(Part::new(ruling, is_right, || self.square_fault(right, square))),
            }
        }
        let turn_fault = || tr!("grid-next-turn", side = right.turn.player().0);
        parts.push(Part::new(turn.unwrap_or(plain), claimed.turn == right.turn, turn_fault).about(Aspect::Turn));
        for (at, name) in self.game.plan.counters.iter().enumerate() {
            let counter = |position: &Position| position.counters.get(at).copied().unwrap_or(0);
            let ruling = self.shaping(known, Deciders::of(others, [right, claimed], counter)).unwrap_or(plain);
            let fault = || tr!("chess-next-counter", name = name, truth = counter(right), claimed = counter(claimed));
            parts.push(Part::new(ruling, counter(claimed) == counter(right), fault).about(Aspect::Counters));
        }
        if claimed != right && parts.iter().all(|part| part.fault.is_none()) {
            parts.push(Part::new(plain, false, || tr!("pack-next-position", position = right)));
        }
        parts
    }

    fn weigh(&self, mistakes: &[(Arc<Known<BareGrid>>, &Mistake<BareGrid>)], scope: RuleSet) -> Option<Vec<Rule>> {
        let exposure = self.exposure.get_or_init(|| self.expose());
        let ends_early = self.ends_early(mistakes, exposure);
        let mut all = Vec::new();
        for same_position in mistakes.chunk_by(|(one, _), (other, _)| Arc::ptr_eq(one, other)) {
            let offers = || {
                same_position.iter().map(|(_, it)| it).filter(|it| it.is_about_offer() && it.action != Some(Move::Pass))
            };
            let misjudged: RuleSet = offers().map(|it| it.rule()).collect();

            for (known, mistake) in same_position {
                let suspects = match (&mistake.wrong, mistake.action) {
                    (Wrong::Outcome(claimed), _) => self.outcome_suspects(known, Some(*claimed)),
                    (Wrong::Misses, _) if ends_early && !mistake.knock_on.is_empty() => {
                        self.outcome_suspects(known, None)
                    }
                    // Who overlooks the only move passes instead, and that is one mistake.
                    (Wrong::Allows | Wrong::Misses, Some(Move::Pass))
                        if let Some(other) = offers().find_map(|it| it.action) =>
                    {
                        self.move_suspects(known, other)
                    }
                    (Wrong::Allows | Wrong::Misses, Some(action)) => {
                        // Where a jump is compulsory, inventing one also takes the steps away.
                        let suspects = self.move_suspects(known, action);
                        Suspects { likely: suspects.likely | (suspects.possible & misjudged), ..suspects }
                    }
                    _ => Suspects::of_result(mistake.ruling),
                };
                all.push(suspects.within(scope, mistake.rule()));
            }
        }
        // Where two rules decide just the same moves, a plain step is the earlier rule's business.
        let is_plain_step = |(known, mistake): &(Arc<Known<BareGrid>>, &Mistake<BareGrid>)| match mistake.action {
            Some(Move::Step { to, .. }) => known.position.at(to).is_none(),
            _ => false,
        };
        let prefers_general = mistakes.iter().any(is_plain_step);
        // A placement is the later one's: the earlier asks little more than that the square be empty.
        let is_placing = mistakes.iter().any(|(_, mistake)| matches!(mistake.action, Some(Move::Place { .. })));
        let preference = |rule: Rule| match (prefers_general, is_placing) {
            (true, _) => 0,
            (false, true) => rule.index() as u32,
            (false, false) => self.profile.refused.footprints.size_of(rule),
        };
        let mut culprits = weigh(&all, exposure, self.profile.endings, &preference);
        let mistakes: Vec<_> = mistakes.iter().map(|(_, mistake)| *mistake).collect();
        misplaced::merge(&self.game.plan, &mistakes, &all, &mut culprits);
        Some(culprits)
    }
}
