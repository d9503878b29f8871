//! `rulelab trace`: each step of one call.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::PathBuf;

use anstyle::Style;
use clap::Args;
use serde_json::json;

use super::options::{self, GameOptions, ScriptFile};
use super::report::{BOLD, GREEN, YELLOW};
use super::{CommandResult, Failure, say};
use crate::check::{About, Status};
use crate::course::Home;
use crate::game::{AnyMove, AnyPosition, Call, ErrorKind, Rule, RuleSet};
use crate::games::AnyGame;
use crate::games::practice::Activity;
use crate::play::playback::{Playback, Take};
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, invalid, shortened, shown, tr};

/// Of an endless loop, a terminal gets so many steps. Calls that are deeper than `DEEPEST` are indented no further.
const REPEATED_STEPS: usize = 12;
const DEEPEST: usize = 10;

#[derive(Args)]
pub struct TraceCommand {
    #[command(flatten)]
    table: GameOptions,
    #[arg(required_unless_present = "rule", allow_hyphen_values = true, value_parser = options::position, help = tr!("help-trace-position"))]
    position: Option<String>,
    #[arg(value_name = "MOVE", help = tr!("help-trace-move"))]
    action: Option<String>,
    #[arg(long, value_name = "MOVE", conflicts_with = "action", help = tr!("help-trace-why"))]
    why: Option<String>,
    #[arg(long, conflicts_with_all = ["action", "why"], help = tr!("help-trace-outcome"))]
    outcome: bool,
    #[arg(long, value_name = "ID", conflicts_with_all = ["position", "why", "outcome"], help = tr!("help-trace-rule"))]
    rule: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-script"))]
    script: Option<PathBuf>,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

impl TraceCommand {
    pub fn run(&self) -> CommandResult {
        let game = self.table.game()?;
        // With no script of the student's there is nothing to trace: a reference is never shown.
        let path = self.script.clone().or_else(|| Home::current().script(&game));
        let path = path.ok_or_else(|| invalid!("check-no-script", path = shown(&game.script_path())))?;
        let file = ScriptFile::read(&path)?;
        let playback = self.take(&game, &file.source)?.record(&game, &OneCore);
        let mut steps = 0..playback.recording.steps.len();
        let is_one_operation = !game.manners().is_game && self.action.is_some();
        if let Some(highlight) = playback.highlights(None).first().filter(|_| playback.answer.is_ok())
            && (matches!(playback.call, Some(Call::LegalMoves(Some(_)))) || is_one_operation)
        {
            steps = highlight.around.clone();
            if let Some(sentence) = playback.aim_sentence(highlight).filter(|_| !self.json) {
                say(format!("{BOLD}{sentence}{BOLD:#}\n"))?;
            }
        }
        show(&playback, steps, &file, self.json)
    }

    fn take(&self, game: &AnyGame, source: &Source) -> Result<Take, Failure> {
        let source = source.clone();
        let Some(id) = &self.rule else {
            if game.activity().is_some_and(|activity| activity != Activity::Variant) {
                return Err(invalid!("trace-needs-rule", game = game).into());
            }
            let position = match self.position.as_deref().unwrap_or("start") {
                "start" => game.start(),
                text => game.read_position(text).map_err(|why| Failure::wrong(invalid!("bad-position", why = why)))?,
            };
            let call = Some(self.call(game, &position).map_err(Failure::wrong)?);
            return Ok(Take { source, position, call, function: None });
        };
        let rule = Rule::named(game.facts().rules, id)?;
        // In a lesson a rule may fail that, among all of the game's, would wait for a later one.
        let lesson =
            super::course::study().ok().filter(|it| it.lesson().game == *game && it.lesson().scope.contains(rule));
        let usual = lesson.map_or(RuleSet::ALL, |study| study.lesson().scope);
        let scope = if game.facts().tasks().contains(rule) { rule.into() } else { usual };
        let report = game.checker(scope.into())?.check(&OneCore, &source)?;
        match &report.statuses[rule.index()] {
            Status::Fail(case) if case.about != About::Script => {
                let function = case.function_call().cloned();
                Ok(Take { source, position: case.position.clone(), call: Some(case.call_to_watch()), function })
            }
            _ => Err(invalid!("trace-no-counterexample", rule = game.facts().id(rule)).into()),
        }
    }

    fn call(&self, game: &AnyGame, position: &AnyPosition) -> Result<Call<AnyMove>, Invalid> {
        // A move that the rules forbid is often the very one to trace.
        let read = |text: &String| game.parse_move(text).or_else(|_| game.read_move(position, text));
        Ok(match &self.action {
            Some(action) => Call::Apply(read(action)?),
            None if self.outcome => Call::Outcome,
            None => Call::LegalMoves(self.why.as_ref().map(read).transpose()?),
        })
    }
}

/// Prints these steps, and then how the recording ends.
pub fn show(playback: &Playback, mut steps: Range<usize>, file: &ScriptFile, as_json: bool) -> CommandResult {
    let mut out = BufWriter::new(anstream::stdout().lock());
    if as_json {
        steps.try_for_each(|step| writeln!(out, "{}", playback.step_json(step)))?;
    } else {
        let first = steps.start;
        steps.end = playback.endless.as_ref().map_or(steps.end, |it| steps.end.min(it.start + REPEATED_STEPS));
        steps.try_for_each(|step| write_step(&mut out, playback, step, step == first))?;
        if let Some(ending) = playback.unfinished() {
            writeln!(out, "\n{BOLD}{ending}{BOLD:#}")?;
        }
    }
    out.flush()?;
    match &playback.answer {
        Ok(_) => Ok(()),
        Err(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message.clone()).into()),
        Err(error) => {
            if as_json && playback.recording.steps.is_empty() {
                writeln!(out, "{}", json!({"line": error.line, "error": error.to_json()}))?;
                out.flush()?;
            }
            Err(file.fail(error))
        }
    }
}

fn write_step(out: &mut impl Write, playback: &Playback, step: usize, is_first: bool) -> io::Result<()> {
    let (recording, call) = (&playback.recording, playback.recording.call_of(step));
    let (line, indent) =
        (recording.steps[step].line, "│ ".repeat(call.depth.saturating_sub(recording.calls[0].depth).min(DEEPEST)));
    let mut remark = |style: Style, text: String| writeln!(out, "     {indent}{style}{text}{style:#}");
    if call.depth > 0 && (is_first || step == call.steps.start) {
        remark(BOLD, playback.written_call(call))?;
    }
    let (mut remarks, loop_variables) = (Vec::new(), playback.loop_variables(step));
    for variable in playback.variables(step).iter().filter(|it| !it.is_hidden && (it.is_new || is_first)) {
        let text = format!("{} = {}", variable.name, shortened(&variable.value.text));
        // Any other variable was set by the line before.
        if variable.was.is_some() && loop_variables.contains(&variable.name) {
            remarks.push((YELLOW, text));
        } else {
            remark(YELLOW, format!("    {text}"))?;
        }
    }
    if playback.beginning(step) == step && !recording.steps[step].parts.is_empty() {
        remarks.extend(
            playback
                .workings(step)
                .iter()
                .map(|working| (GREEN, format!("{}   {}", working.question(), working.answer()))),
        );
    }
    remarks.extend(recording.printed_by(step).map(|printed| (Style::new(), tr!("stepper-prints", text = printed))));
    remarks
        .extend(recording.returned(step).map(|result| (BOLD, tr!("stepper-returns", value = shortened(&result.text)))));
    let is_repeat = recording.steps[step].previous.is_some_and(|previous| recording.steps[previous].line == line);
    if !(is_repeat && call.depth == 0 && step == playback.last_step()) {
        writeln!(out, "{line:>4} {indent}{}", shortened(playback.source.line(line).unwrap_or_default().trim()))?;
    }
    remarks.into_iter().try_for_each(|(style, text)| writeln!(out, "     {indent}    {style}{text}{style:#}"))
}
