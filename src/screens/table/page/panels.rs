//! What a page shows around the board.

use crate::check::Status;
use crate::game::Rule;
use crate::games::testing::TestStatus;
use crate::screens::html::{Html, joined, list, tag, tag_with, text, words};
use crate::screens::session::{Notice, Progress};
use crate::screens::table::Table;
use crate::screens::table::command::Command::{self, *};
use crate::screens::ui::Look;
use crate::text::{number, tr};

const PLAYING: [Command; 8] = [New, Undo, Redo, Chance, Flip, Computer, Autoplay, SetUp];
const SETTING_UP: [Command; 4] = [Clear, HandOn, Back, Confirm];

/// The commands whose keys work on a page too.
pub const KEYED: [Command; 13] =
    [New, Restart, Undo, Redo, Chance, Flip, Computer, Autoplay, SetUp, Hint, NextFailure, Stepper, AddTest];

const CONSOLE_LINES: usize = 100;

impl Table {
    pub(super) fn panels(&mut self) -> Vec<(&'static str, Html)> {
        let stepper = self.stepper.as_mut().map(|stepper| stepper.html(&self.session)).unwrap_or_default();
        let news = match self.news() {
            Notice::Plain(news) => tag("p", [words(&news)]),
            Notice::Warning(news) => tag("p.wrong", [words(&news)]),
        };
        let console = &self.session.live.console;
        let printed: Vec<&str> =
            console.iter().skip(console.len().saturating_sub(CONSOLE_LINES)).map(String::as_str).collect();
        let console = joined(
            (!printed.is_empty()).then(|| section(&tr!("panel-console"), [tag("pre", [text(&printed.join("\n"))])])),
        );
        vec![
            ("news", news),
            ("console", console),
            ("stepping", stepper),
            ("verdict", self.verdict()),
            ("board-text", self.board_as_text()),
            ("controls", self.controls()),
            ("rules", self.checklist()),
            ("advice", self.advice()),
            ("help", self.help()),
            ("tests", self.tests()),
            ("dialog", self.dialog_as_html()),
        ]
    }

    fn button(&mut self, label: &str, command: Command) -> Html {
        let look = if command == Autoplay && self.session.autoplays { Look::On } else { self.look(command) };
        self.ui.html_button(text(label), command, look)
    }

    fn controls(&mut self) -> Html {
        let mut commands = if self.session.is_setting_up() { SETTING_UP.to_vec() } else { PLAYING.to_vec() };
        commands.retain(|command| self.has(*command));
        let mut buttons = Vec::new();
        if self.session.counterexample().is_some() {
            buttons.push(self.ui.html_button(text(&tr!("button-back")), Back, Look::On));
        }
        for command in commands {
            let is_bot = command == Computer && self.session.has_bot();
            buttons.push(self.button(&if is_bot { tr!("button-bot") } else { command.label() }, command));
        }
        joined(buttons)
    }

    /// The one line that a screen reader is told after each check.
    fn verdict(&self) -> Html {
        let (live, (summary, _)) = (&self.session.live, self.summary());
        let Some(report) = live.report.as_ref().filter(|_| live.progress == Progress::Done) else {
            return tag(if live.progress == Progress::Unloaded { "p.wrong" } else { "p" }, [text(&summary)]);
        };
        let score = tr!(
            "check-score",
            passes = report.passes(),
            rules = report.rules().count(),
            score = number(report.score())
        );
        let sentences =
            [Some(score), report.grade().map(|grade| grade + "."), self.has_passed().then(|| tr!("lesson-passed"))];
        let class = if self.has_passed() || report.passed() { "p.right" } else { "p" };
        tag(class, [text(&sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))])
    }

    fn checklist(&mut self) -> Html {
        let rules: Vec<Html> = self.listed_rules().into_iter().map(|rule| self.rule_button(rule)).collect();
        let explained = self.panel.rule.map(|rule| tag("p", [words(&self.explanation(Some(rule)).0)]));
        let is_provisional = self.session.live.marking.is_provisional;
        joined([
            list("ul.checklist", rules),
            explained.unwrap_or_else(|| tag("p.aside", [text(&tr!("site-choose-a-rule"))])),
            joined(is_provisional.then(|| tag("p.aside", [words(&tr!("grade-provisional-why"))]))),
        ])
    }

    fn rule_button(&mut self, rule: Rule) -> Html {
        let sign = match self.session.live.status(rule) {
            Some(Status::Pass) => sign("span.sign right", "✔", &tr!("status-pass")),
            Some(Status::Touched { .. }) => sign("span.sign right", "~", &tr!("status-pass")),
            Some(Status::Fail(_)) => sign("span.sign wrong", "✖", &tr!("status-fail")),
            Some(Status::Blocked(_)) => sign("span.sign", "–", &tr!("status-blocked")),
            None | Some(Status::Later) => sign("span.sign", "·", &tr!("panel-checking")),
        };
        let facts = self.session.game().facts();
        let (id, title) = (facts.id(rule), facts.rule_title(rule));
        let name = tag("span", [text(&title), joined((title != id).then(|| tag("small", [text(&format!(" {id}"))])))]);
        self.ui.html_button(
            joined([sign, name]),
            Rule(rule),
            if self.panel.rule == Some(rule) { Look::On } else { Look::Plain },
        )
    }

    /// The script's error, its suspects and its warnings, each with a button that leads to its line.
    fn advice(&self) -> Html {
        let at = |line: usize, title: &str, said: &str| {
            joined([tag_with("button", &[("data-line", &line.to_string())], [text(title)]), text(" "), words(said)])
        };
        let error = self.session.live.fault.as_ref().map(|fault| &fault.error);
        let fault = error.map(|error| match error.line {
            Some(line) => tag("p.wrong", [at(line, &tr!("fault-title-line", line = line), &error.message.to_string())]),
            None => tag("p.wrong", [words(&error.message.to_string())]),
        });
        let notes = self.notes().into_iter().filter(|note| Some(note.line) != error.and_then(|error| error.line));
        joined(fault.into_iter().chain(notes.map(|note| tag("p.doubt", [at(note.line, &note.title, &note.text)]))))
    }

    fn help(&mut self) -> Html {
        let mut buttons = vec![self.button(&Stepper.label(), Stepper)];
        let Some(card) = self.lesson().map(|lesson| lesson.card.clone()) else { return tag("div.buttons", buttons) };
        if card.has_more_hints {
            buttons.push(
                self.button(&if card.hints.is_empty() { Hint.label() } else { tr!("button-more-hints") }, MoreHints),
            );
        }
        if card.has_solutions {
            buttons.push(self.button(&tr!("button-solution"), Solution));
        }
        if card.offers_slips {
            buttons.push(self.button(&tr!("button-slip"), PlantSlip));
        }
        buttons.extend([self.button(&tr!("button-reset"), Reset), self.button(&tr!("button-restore"), Restore)]);
        joined([tag("div.buttons", buttons), list("ol.hints", card.hints.iter().map(|hint| words(hint)))])
    }

    fn tests(&mut self) -> Html {
        if !self.has(Tests) {
            return Html::default();
        }
        let ((passes, count), mut rows) = (self.test_counts(), Vec::new());
        for (index, result) in self.test_results().to_vec().into_iter().enumerate() {
            let sign = match result.status {
                TestStatus::Pass => sign("span.sign right", "✔", &tr!("status-pass")),
                TestStatus::Fail(_) => sign("span.sign wrong", "✖", &tr!("panel-test-fails")),
                TestStatus::Invalid(_) => sign("span.sign", "?", &tr!("panel-test-invalid")),
            };
            rows.push(self.ui.html_button(joined([sign, text(&result.call.function)]), Test(index), Look::Plain));
        }
        let run = self.session.tests.as_ref();
        let error = run
            .and_then(|run| run.results.as_ref().err())
            .map(|error| tag("p.wrong", [words(&error.located().to_string())]));
        let strength = run.and_then(|run| run.strength).filter(|_| count > 0);
        let strength = strength.map(|percent| tag("p", [text(&tr!("test-strength", percent = number(percent)))]));
        let title =
            if count == 0 { tr!("panel-tests") } else { tr!("panel-tests-pass", passes = passes, count = count) };
        section(
            &title,
            [joined(error), list("ul.checklist", rows), joined(strength), self.button(&AddTest.label(), AddTest)],
        )
    }

    /// One that a page has no form for is closed: a hint, for one, is in sight anyway.
    fn dialog_as_html(&mut self) -> Html {
        let Some((title, inside)) = self.dialog.as_ref().and_then(|dialog| dialog.html(&mut self.ui, &self.session))
        else {
            self.dialog = None;
            return Html::default();
        };
        section(&title, [inside, self.ui.html_button(text(&tr!("button-close")), Back, Look::On)])
    }
}

fn section(title: &str, inside: impl IntoIterator<Item = Html>) -> Html {
    joined([tag("h2", [text(title)]), joined(inside)])
}

fn sign(name: &'static str, symbol: &str, meaning: &str) -> Html {
    tag_with(name, &[("role", "img"), ("aria-label", meaning)], [text(symbol)])
}
