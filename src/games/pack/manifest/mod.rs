//! From `game.toml` to a game's facts and its base.

mod board;
mod file;
mod function;

use std::sync::Arc;

use toml::Value;

use super::bare_grid::{self, Forms};
use super::base::Base;
use super::variant;
use crate::game::{AnyPosition, Demand, Facts, HouseRule, PackFacts, Rule, RuleWords, Wording};
use crate::games::{self, AnyGame};
use crate::sandbox::Vocabulary;
use crate::text::{Invalid, Translated, from_versioned_toml, invalid};
use board::ReadArt;
use file::{Lines, ManifestFile, RuleTable, Text, in_order};

const FORMAT: u32 = 1;
const MOST_HOUSE_RULES: usize = 8;
const MOST_HOUSE_VALUES: usize = 16;
const MOST_EXAMPLES: usize = 200;

pub struct Manifest {
    pub facts: Facts,
    pub base: Arc<dyn Base>,
    pub examples: Vec<AnyPosition>,
    /// Its rules are all function exercises, and its game is the base's as it stands.
    pub is_only_exercises: bool,
}

impl Manifest {
    /// For a set of exercises on a built-in game.
    pub fn of_exercises(text: &str) -> Result<Self, Invalid> {
        Self::parse(text, Forms::used_in(""), false, &mut |_| Err(invalid!("pack-damaged")))
    }

    /// `has_rules` tells whether the reference defines `legal_moves`.
    pub fn parse(text: &str, forms: Forms, has_rules: bool, read_art: ReadArt) -> Result<Self, Invalid> {
        let (lines, file) = (Lines(text), from_versioned_toml::<ManifestFile>(text, FORMAT)?);
        let name = lines.name(&file.name, &file.name.get_ref().to_lowercase(), &[])?;
        if name == bare_grid::FACTS.name || games::is_built_in(name) {
            return Err(lines.at(&file.name, invalid!("game-name-taken", game = name)));
        }
        let base = base(lines, &file, forms, read_art)?;
        let (game, house_rules) = (base.game(), house_rules(lines, &file)?);
        let is_all_functions = file.rule.iter().all(|rule| rule.function.is_some());
        let is_only_exercises = !has_rules && is_all_functions && file.board.is_none() && house_rules.is_empty();
        let inherited = if is_only_exercises { &[] } else { game.facts().rules };
        let (ids, rules) = rules(lines, &file, inherited, house_rules, &game.guest().vocabulary())?;
        let title = file.title.as_ref().map_or(Ok(Translated([Some(name.into()), None])), |title| lines.text(title))?;
        let pack = Box::leak(Box::new(PackFacts { base: game.facts(), wording: Wording { title, rules } }));
        let facts = Facts { name, rules: ids.leak(), house_rules, pack: Some(pack), ..game.facts() };
        Ok(Self { facts, examples: examples(lines, &file, &game)?, base, is_only_exercises })
    }
}

fn base(lines: Lines, file: &ManifestFile, forms: Forms, read_art: ReadArt) -> Result<Arc<dyn Base>, Invalid> {
    let wanted = file.base.get_ref().trim().to_lowercase();
    if wanted == bare_grid::FACTS.name {
        let board = file.board.as_ref().ok_or_else(|| lines.at(&file.base, invalid!("pack-no-board")))?;
        return Ok(Arc::new(board::read(lines, board.get_ref(), forms, read_art)?));
    }
    let bases = variant::bases();
    let names: Vec<&str> =
        [bare_grid::FACTS.name].into_iter().chain(bases.iter().map(|base| base.game().name())).collect();
    match (bases.into_iter().find(|base| base.game().name() == wanted), &file.board) {
        (None, _) => Err(lines.at(&file.base, Invalid::unknown("word-base", &wanted, &names))),
        (Some(_), Some(board)) => Err(lines.at(board, invalid!("pack-board-in-variant", game = wanted))),
        (Some(base), None) => Ok(base),
    }
}

fn house_rules(lines: Lines, file: &ManifestFile) -> Result<&'static [HouseRule], Invalid> {
    let (entries, mut rules) = (in_order(&file.house), Vec::<HouseRule>::new());
    lines.at_most(MOST_HOUSE_RULES, "pack-house-rules", entries.iter().map(|(name, _)| *name))?;
    for (name, written) in entries {
        lines.at_most(MOST_HOUSE_VALUES, "pack-house-values", written)?;
        let mut values = Vec::new();
        for value in written {
            let text = match value.get_ref() {
                Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            values.push(lines.name(value, &text, &values)?);
        }
        if values.is_empty() {
            return Err(lines.at(name, invalid!("pack-no-house-values")));
        }
        let taken: Vec<&str> = rules.iter().map(|rule| rule.name).collect();
        rules.push(HouseRule { name: lines.name(name, name.get_ref(), &taken)?, values: values.leak() });
    }
    Ok(rules.leak())
}

/// All the ids, the base's first, and the words of those that are listed.
fn rules(
    lines: Lines,
    file: &ManifestFile,
    inherited: &[&'static str],
    house: &[HouseRule],
    vocabulary: &Vocabulary,
) -> Result<(Vec<&'static str>, Vec<RuleWords>), Invalid> {
    if file.rule.is_empty() {
        return Err(invalid!("pack-no-rules"));
    }
    let new = file.rule.iter().map(|rule| &rule.id).filter(|id| !inherited.contains(&id.get_ref().as_str()));
    lines.at_most(Rule::MOST - inherited.len(), "pack-new-rules", new)?;
    let (mut ids, mut listed, mut rules) = (inherited.to_vec(), Vec::new(), Vec::new());
    for table in &file.rule {
        let id = lines.name(&table.id, table.id.get_ref(), &listed)?;
        listed.push(id);
        if !ids.contains(&id) {
            ids.push(lines.name(&table.id, id, &ids)?);
        }
        if table.function.is_some() && inherited.contains(&id) {
            return Err(lines.at(&table.id, invalid!("exercise-base-id", rule = id)));
        }
        let demand = function::demand(lines, table, vocabulary)?;
        rules.push(words(lines, table, Rule::named(&ids, id)?, demand, house)?);
    }
    Ok((ids, rules))
}

fn words(
    lines: Lines,
    table: &RuleTable,
    rule: Rule,
    demand: Demand,
    house: &[HouseRule],
) -> Result<RuleWords, Invalid> {
    let names: Vec<&str> = house.iter().map(|rule| rule.name).collect();
    let text = |text: &Text| {
        let words = lines.text(text)?;
        let in_braces =
            words.0.iter().flatten().flat_map(|words| words.split('{').skip(1)).filter_map(|rest| rest.split_once('}'));
        let is_name =
            |inside: &&str| !inside.is_empty() && inside.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        match in_braces.map(|(inside, _)| inside).filter(is_name).find(|name| !names.contains(name)) {
            Some(name) => Err(lines.at(text, Invalid::unknown("word-house-rule", name, &names))),
            None => Ok(words),
        }
    };
    let mut exceptions = Vec::new();
    for (name, texts) in in_order(&table.when) {
        let unknown = || lines.at(name, Invalid::unknown("word-house-rule", name.get_ref(), &names));
        let house_rule = house.iter().find(|rule| rule.name == name.get_ref()).ok_or_else(unknown)?;
        for (value, words) in texts {
            let unknown = || lines.at(value, Invalid::unknown("word-house-value", value.get_ref(), house_rule.values));
            let value = house_rule.values.iter().find(|known| *known == value.get_ref()).ok_or_else(unknown)?;
            exceptions.push((*house_rule, *value, text(words)?));
        }
    }
    let title = table.title.as_ref().map(|title| lines.text(title)).transpose()?;
    Ok(RuleWords { rule, demand, title, text: text(&table.text)?, exceptions })
}

/// An example of a variant need not be valid in the base game.
fn examples(lines: Lines, file: &ManifestFile, game: &AnyGame) -> Result<Vec<AnyPosition>, Invalid> {
    let all = || file.rule.iter().flat_map(|rule| &rule.examples);
    lines.at_most(MOST_EXAMPLES, "pack-examples", all())?;
    let mut examples = Vec::new();
    for example in all() {
        let mut position = game.read_position(example.get_ref());
        if position.is_err() && file.board.is_none() {
            position = game.parse_position(example.get_ref());
        }
        examples.push(position.map_err(|why| lines.at(example, invalid!("bad-position", why = why)))?);
    }
    Ok(examples)
}
