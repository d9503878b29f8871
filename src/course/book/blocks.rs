//! The fenced blocks that stand for something generated: `diagram` and `api`.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::BookFiles;
use crate::games::pack::BareGrid;
use crate::games::{self, AnyGame};
use crate::text::{Invalid, tr};

/// The page with each such block replaced. Its pictures are added to `files`.
pub fn expand(page: &str, markdown: &str, files: &mut BookFiles) -> Result<String, Invalid> {
    let (mut result, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event else { continue };
        let lines: Vec<&str> =
            markdown[range.clone()].lines().map(str::trim).filter(|line| !line.starts_with("```")).collect();
        let game = lines.first().copied().unwrap_or_default();
        let replacement = match &*kind {
            "api" if game == "grid" => table(&AnyGame::new(BareGrid::sample())),
            "api" => table(&games::named(game)?),
            "diagram" => {
                let (position, path) =
                    (lines.get(1).copied().unwrap_or_default(), format!("{page}-{}.svg", range.start));
                let game = games::named(game)?;
                let action = lines.get(2).map(|text| game.parse_move(text)).transpose()?;
                let picture = game.illustration(&game.read_position(position)?, action);
                let link = format!("![{position}]({})", path.rsplit('/').next().unwrap_or(&path));
                files.insert(path, picture.into());
                link
            }
            _ => continue,
        };
        result.extend([&markdown[copied..range.start], &replacement]);
        copied = range.end;
    }
    result.push_str(&markdown[copied..]);
    Ok(result)
}

fn table(game: &AnyGame) -> String {
    let rows = game.signatures().into_iter().map(|signature| {
        format!("| `{}` | {} |\n", signature.0, signature.meaning(game.facts().stem()).replace('|', "\\|"))
    });
    [format!("| {} | {} |\n|---|---|\n", tr!("book-api-name"), tr!("book-api-meaning"))]
        .into_iter()
        .chain(rows)
        .collect()
}
