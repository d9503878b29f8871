//! What the instructor's page shows.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::orders::Order;
use super::protocol::{ReportedCase, ReportedRule, ReportedStanding};
use super::roll::Attendee;
use super::session::HandingIn;
use super::{Lab, locked, now};
use crate::course::templates;
use crate::games::{self, AnyGame};
use crate::study::site::slashed;
use crate::text::{Invalid, Language, unaccented};

/// Someone who has not been heard from for so many seconds is not counted. A hidden tab's timers may run once a minute.
const AWAY_AFTER: u64 = 90;
const STUCK_LISTED: usize = 10;
const PARTS: [&str; 7] = ["state", "student", "waiting", "stuck", "commonest", "rules", "everyone"];

static TEMPLATES: LazyLock<Environment> = LazyLock::new(templates);

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ClassRequest {
    /// Then nothing in the answer tells who is who.
    is_for_projector: bool,
    /// The id of the one to show, and to do the order to.
    student: Option<String>,
    order: Option<Order>,
}

/// One student, at one moment.
struct Glimpse {
    attendee: Arc<Attendee>,
    standing: Option<ReportedStanding>,
    is_here: bool,
    asked_for_help_at: Option<i64>,
    /// Since they last got further.
    minutes: u64,
}

/// How the class is doing at one rule.
#[derive(Serialize)]
struct Tally {
    game: String,
    id: String,
    passes: usize,
    /// For a projector, each is null.
    failing: Vec<Value>,
}

fn render(name: &str, page: minijinja::Value) -> String {
    TEMPLATES.get_template(name).and_then(|template| template.render(page)).expect("the template fits its data")
}

/// The page itself, which has nothing secret in it. Its script asks for the rest with the key.
pub fn shell() -> String {
    render("lab.html", context! { language => Language::current().tag() })
}

impl Glimpse {
    fn of(attendee: Arc<Attendee>) -> Self {
        let desk = locked(&attendee.desk);
        let standing = desk.standing.clone();
        let is_here = now() < desk.seen_at + AWAY_AFTER;
        let asked_for_help_at = desk.record.asked_for_help_at;
        let minutes = now().saturating_sub(desk.record.furthest.since) / 60;
        drop(desk);
        Self { attendee, standing, is_here, asked_for_help_at, minutes }
    }

    fn rules(&self) -> &[ReportedRule] {
        self.standing.as_ref().map_or(&[], |standing| &standing.rules)
    }

    fn failing(&self) -> Option<&ReportedRule> {
        self.rules().iter().find(|rule| rule.status == "fail")
    }

    fn is_stuck(&self) -> bool {
        self.is_here && self.standing.is_some() && (self.failing().is_some() || self.rules().is_empty())
    }

    fn row(&self) -> Value {
        let passes = self.rules().iter().filter(|rule| rule.status == "pass").count();
        json!({
            "id": self.attendee.id, "name": self.attendee.enrolment.student.name, "is_here": self.is_here,
            "lesson": self.standing.as_ref().map(|it| &it.lesson), "passes": passes, "rules": self.rules().len(),
            "rule": self.failing().map(|rule| &rule.id), "minutes": self.minutes,
        })
    }
}

impl Lab {
    /// Returns HTML for each part of the page, by its id.
    pub(super) fn class(&self, request: ClassRequest) -> Result<Value, Invalid> {
        let all = self.roll.all();
        let chosen = all
            .iter()
            .find(|attendee| Some(&attendee.id) == request.student.as_ref())
            .filter(|_| !request.is_for_projector);
        if let Some(order) = request.order {
            self.obey(order, chosen)?;
        }
        let mut class: Vec<Glimpse> = all.iter().cloned().map(Glimpse::of).collect();
        class.sort_by_cached_key(|it| unaccented(&it.attendee.enrolment.student.name).to_lowercase());
        let mut stuck: Vec<&Glimpse> = class.iter().filter(|it| it.is_stuck()).collect();
        stuck.sort_by_key(|it| std::cmp::Reverse(it.minutes));
        let mut waiting: Vec<&Glimpse> = class.iter().filter(|it| it.asked_for_help_at.is_some()).collect();
        waiting.sort_by_key(|it| it.asked_for_help_at);

        let rows = |some: &[&Glimpse]| {
            some.iter().filter(|_| !request.is_for_projector).map(|it| it.row()).collect::<Vec<_>>()
        };
        let handing_in = locked(&self.session).handing_in();
        let absent =
            self.roll.roster.iter().filter(|(_, listed)| !all.iter().any(|it| it.enrolment.is_same_as(listed)));
        let page = json!({
            "is_for_projector": request.is_for_projector,
            "handing_in": if let HandingIn::ClosedAt(_) = handing_in { json!("closed") } else { json!(handing_in) },
            "here": class.iter().filter(|it| it.is_here).count(),
            "waiting_count": waiting.len(),
            "waiting": rows(&waiting),
            "stuck": rows(&stuck[..stuck.len().min(STUCK_LISTED)]),
            "everyone": rows(&class.iter().collect::<Vec<_>>()),
            "absent": absent.filter(|_| !request.is_for_projector).map(|(label, _)| label).collect::<Vec<_>>(),
            "rules": self.by_rule(&class, request.is_for_projector),
            "commonest": self.commonest(&class),
            "student": chosen.map(|attendee| self.student(&Glimpse::of(Arc::clone(attendee)), handing_in)),
        });
        let page = minijinja::Value::from(Serde(&page));
        let mut parts = json!({});
        for part in PARTS {
            parts[part] = render("lab-parts.html", context! { part, ..page.clone() }).trim().into();
        }
        Ok(parts)
    }

    /// The one that a student says they are on, if the lab has such a game.
    fn game(&self, glimpse: &Glimpse) -> Option<AnyGame> {
        let of_assignment = self.assignment.as_ref().map(|assignment| assignment.current().game.clone());
        of_assignment.or_else(|| games::named(&glimpse.standing.as_ref()?.game).ok())
    }

    /// Only for a real rule of the game, so that no student can write on the projector.
    fn by_rule(&self, class: &[Glimpse], is_for_projector: bool) -> Vec<Tally> {
        let mut tallies = BTreeMap::new();
        for glimpse in class.iter().filter(|it| it.is_here) {
            let Some(game) = self.game(glimpse) else { continue };
            let facts = game.facts();
            for rule in facts.all_rules().iter() {
                let id = facts.id(rule);
                let Some(reported) = glimpse.rules().iter().find(|reported| reported.id == id) else { continue };
                let new = || Tally { game: facts.title(), id: id.into(), passes: 0, failing: Vec::new() };
                let tally = tallies.entry((facts.title(), rule)).or_insert_with(new);
                match reported.status.as_str() {
                    "pass" => tally.passes += 1,
                    "fail" => tally.failing.push(if is_for_projector { Value::Null } else { glimpse.row() }),
                    _ => {}
                }
            }
        }
        tallies.into_values().collect()
    }

    /// The checker shrinks one mistake to one board, whoever made it and in whichever language.
    fn commonest(&self, class: &[Glimpse]) -> Option<Value> {
        let mut ways = BTreeMap::<_, Vec<(&Glimpse, &ReportedCase)>>::new();
        for glimpse in class.iter().filter(|it| it.is_here) {
            if let Some(ReportedRule { id, counterexample: Some(case), .. }) = glimpse.failing() {
                ways.entry((id, &case.position, &case.action)).or_default().push((glimpse, case));
            }
        }
        let ((id, ..), made) = ways.into_iter().rev().max_by_key(|(_, made)| made.len())?;
        let (game, case) = (self.game(made[0].0)?, made[0].1);
        let id = game.facts().rules.iter().find(|known| *known == id)?;
        // Words that only one student has sent may be anything.
        let message = made
            .iter()
            .map(|(_, case)| &case.message)
            .find(|message| made.iter().filter(|(_, it)| it.message == **message).count() > 1);
        Some(json!({"rule": id, "count": made.len(), "message": message, "board": board(&game, case)}))
    }

    fn student(&self, glimpse: &Glimpse, handing_in: HandingIn) -> Value {
        let (game, desk) = (self.game(glimpse), locked(&glimpse.attendee.desk));
        let (path, case) = (
            game.as_ref().map(|game| slashed(&game.script_path())),
            glimpse.failing().and_then(|it| it.counterexample.as_ref()),
        );
        let gone = handing_in.seconds_closed();
        let variant = self
            .assignment
            .as_ref()
            .map(|it| it.current().variant_for(&glimpse.attendee.enrolment.variant_key).varied_values());
        let script = path.as_deref().and_then(|path| desk.text(path));
        json!({
            "row": glimpse.row(), "code": desk.record.code, "variant": variant,
            "wants_help": glimpse.asked_for_help_at.is_some(),
            "extra_minutes": desk.record.extra_seconds.saturating_sub(gone).div_ceil(60),
            "lines": script.map(|text| text.lines().map(String::from).collect::<Vec<_>>()),
            "path": path,
            "message": case.map(|case| &case.message),
            "board": game.zip(case).and_then(|(game, case)| board(&game, case)),
        })
    }
}

fn board(game: &AnyGame, case: &ReportedCase) -> Option<String> {
    let (position, action) =
        (game.parse_position(&case.position).ok()?, case.action.as_ref().and_then(|it| game.parse_move(it).ok()));
    // A move that was made up may not fit its position.
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| game.illustration(&position, action))).ok()
}
