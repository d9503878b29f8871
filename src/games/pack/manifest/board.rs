//! From `[board]` to the grid that it describes.

use super::file::{BoardTable, Lines, Word, in_order};
use crate::games::grid::Grid;
use crate::games::pack::bare_grid::{BareGrid, Forms, Kind, Look, Plan, Position, Square, built_in_art, own_art};
use crate::games::pack::lasting;
use crate::picture::{Art, colour, is_drawing};
use crate::text::{Invalid, invalid, shortened};

const MOST_KINDS: usize = 12;
const MOST_TERRAINS: usize = 8;

/// Gives the text of a drawing in the pack's folder.
pub type ReadArt<'a> = &'a mut dyn FnMut(&str) -> Result<String, Invalid>;

pub fn read(lines: Lines, board: &BoardTable, forms: Forms, read_art: ReadArt) -> Result<BareGrid, Invalid> {
    let bad_start = |why: Invalid| lines.at(&board.start, invalid!("bad-position", why = why));
    let start: Position = board.start.get_ref().parse().map_err(bad_start)?;
    lines.at_most(Plan::MOST_COUNTERS, "pack-counters", &board.counters)?;
    let plan = Plan {
        start: start.to_string(),
        kinds: kinds(lines, board)?,
        terrain: terrain(lines, board, start.grid)?,
        counters: names(lines, &board.counters)?,
        forms,
    };
    let look = look(lines, board, &plan, read_art)?;
    BareGrid::new(plan, look).map_err(bad_start)
}

fn names<'a>(lines: Lines, words: impl IntoIterator<Item = &'a Word>) -> Result<Vec<String>, Invalid> {
    let mut names = Vec::new();
    for word in words {
        // A script only ever has these in quotes, so they may have spaces.
        let joined = word.get_ref().replace(' ', "-");
        lines.name(word, &joined, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
        names.push(word.get_ref().clone());
    }
    Ok(names)
}

fn kinds(lines: Lines, board: &BoardTable) -> Result<Vec<(Kind, String)>, Invalid> {
    let (entries, mut letters) = (in_order(&board.pieces), Vec::new());
    lines.at_most(MOST_KINDS, "pack-kinds", entries.iter().map(|(letter, _)| *letter))?;
    for (letter, _) in &entries {
        let kind = letter.get_ref().parse().ok().and_then(Kind::from_letter).filter(|kind| !letters.contains(kind));
        letters.push(
            kind.ok_or_else(|| lines.at(letter, invalid!("pack-bad-letter", text = shortened(letter.get_ref()))))?,
        );
    }
    if letters.is_empty() {
        return Err(lines.at(&board.start, invalid!("pack-no-pieces")));
    }
    Ok(letters.into_iter().zip(names(lines, entries.iter().map(|(_, name)| *name))?).collect())
}

fn terrain(lines: Lines, board: &BoardTable, grid: Grid) -> Result<Vec<(String, Vec<Square>)>, Invalid> {
    let (entries, mut all, mut terrain) = (in_order(&board.terrain), Vec::new(), Vec::new());
    lines.at_most(MOST_TERRAINS, "pack-terrains", entries.iter().map(|(name, _)| *name))?;
    for (name, (_, words)) in names(lines, entries.iter().map(|(name, _)| *name))?.into_iter().zip(entries) {
        let first = all.len();
        for word in words {
            let (text, last) = (shortened(word.get_ref()), Square { file: grid.files - 1, rank: grid.ranks - 1 });
            match grid.cell_named(text.trim().as_bytes()) {
                Some(square) if all.contains(&square) => {
                    return Err(lines.at(word, invalid!("pack-terrain-twice", square = square)));
                }
                Some(square) => all.push(square),
                None => return Err(lines.at(word, invalid!("grid-bad-square", text = text, last = last))),
            }
        }
        terrain.push((name, all[first..].to_vec()));
    }
    Ok(terrain)
}

fn look(lines: Lines, board: &BoardTable, plan: &Plan, read_art: ReadArt) -> Result<Look, Invalid> {
    let known = |word: &Word, what, names: Vec<&str>| match names.contains(&word.get_ref().as_str()) {
        true => Ok(word.get_ref().clone()),
        false => Err(lines.at(word, Invalid::unknown(what, word.get_ref(), &names))),
    };
    let mut look = Look::default();
    for (kind, picture) in &board.art {
        let kind = known(kind, "word-piece-kind", plan.kinds.iter().map(|(_, name)| name.as_str()).collect())?;
        look.art.insert(kind, art(picture.get_ref(), read_art).map_err(|why| lines.at(picture, why))?);
    }
    for (part, value) in &board.colours {
        let parts = Look::PARTS.into_iter().chain(plan.terrain.iter().map(|(name, _)| name.as_str()));
        let part = known(part, "word-board-part", parts.collect())?;
        let no_colour =
            || lines.at(value, invalid!("theme-bad-colour", name = part, value = shortened(value.get_ref())));
        let [red, green, blue] = colour(value.get_ref()).ok_or_else(no_colour)?;
        look.colours.insert(part, lasting(&format!("#{red:02x}{green:02x}{blue:02x}")));
    }
    Ok(look)
}

fn art(name: &str, read_art: ReadArt) -> Result<[Art; 2], Invalid> {
    if name.contains('.') {
        let svg = read_art(name)?;
        return if is_drawing(&svg) {
            Ok(own_art(&svg))
        } else {
            Err(invalid!("pack-bad-art", file = shortened(name)))
        };
    }
    let all = built_in_art();
    let unknown = || Invalid::unknown("word-picture", name, &all.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    all.iter().find(|(known, _)| *known == name).map(|(_, art)| *art).ok_or_else(unknown)
}
