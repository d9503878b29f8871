//! The fenced blocks that stand for something generated: `diagram` and `api`.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::Files;
use crate::games::{exercise_names, with_exercise};
use crate::picture::{Pictured, illustration};
use crate::sandbox::{Scripted, signatures};
use crate::text::{Invalid, tr};

/// The page with each such block replaced. Its pictures are added to `files`.
pub fn expand(page: &str, markdown: &str, files: &mut Files) -> Result<String, Invalid> {
    let (mut result, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event else { continue };
        let lines: Vec<&str> =
            markdown[range.clone()].lines().map(str::trim).filter(|line| !line.starts_with("```")).collect();
        let game = lines.first().copied().unwrap_or_default();
        let unknown = || Invalid::unknown("word-game", game, &exercise_names());
        let replacement = match &*kind {
            "api" => with_exercise!(game, G => table::<G>()).ok_or_else(unknown)?,
            "diagram" => {
                let (position, path) =
                    (lines.get(1).copied().unwrap_or_default(), format!("{page}-{}.svg", range.start));
                let picture =
                    with_exercise!(game, G => diagram::<G>(position, lines.get(2).copied())).ok_or_else(unknown)??;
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

fn table<G: Scripted>() -> String {
    let rows = signatures::<G>()
        .into_iter()
        .map(|signature| format!("| `{}` | {} |\n", signature.0, signature.meaning(G::NAME).replace('|', "\\|")));
    [format!("| {} | {} |\n|---|---|\n", tr!("book-api-name"), tr!("book-api-meaning"))]
        .into_iter()
        .chain(rows)
        .collect()
}

fn diagram<G: Pictured>(position: &str, action: Option<&str>) -> Result<String, Invalid> {
    Ok(illustration::<G>(&G::read_position(position)?, action.map(str::parse).transpose()?))
}
