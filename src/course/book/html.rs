//! Markdown pages as a small web site.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::BookFiles;
use crate::text::{Language, escape_markup};

const STYLE: &str = include_str!("../../../assets/book.css");

pub fn site(mut sources: BookFiles) -> BookFiles {
    let summary = sources.remove("SUMMARY.md").unwrap_or_default();
    let summary = String::from_utf8_lossy(&summary);
    // Its first line is its own title.
    let contents = summary.split_once('\n').map_or("", |(_, rest)| rest);
    let convert = |(path, bytes): (String, Vec<u8>)| match path.strip_suffix(".md") {
        Some(stem) => (format!("{stem}.html"), page(stem, &String::from_utf8_lossy(&bytes), contents).into()),
        None => (path, bytes),
    };
    sources.into_iter().map(convert).chain([("book.css".into(), STYLE.into())]).collect()
}

fn page(stem: &str, markdown: &str, contents: &str) -> String {
    let root = "../".repeat(stem.matches('/').count());
    let words = |event| if let Event::Text(text) | Event::Code(text) = event { Some(text.to_string()) } else { None };
    let title =
        escape_markup(&Parser::new(markdown.lines().next().unwrap_or_default()).filter_map(words).collect::<String>());
    let link = format!("<a href=\"{root}{stem}.html\"");
    let navigation = to_html(contents, &root)
        .replace(" id=\"", " id=\"part-")
        .replace(&link, &format!("{link} aria-current=\"page\""));
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title} - rulelab</title>\n<link rel=\"stylesheet\" href=\"{root}book.css\">\n<main>\n{}</main>\n<nav>\n{navigation}</nav>\n</html>\n",
        Language::current().tag(),
        to_html(markdown, ""),
    )
}

/// Links to other pages get `root` in front.
fn to_html(markdown: &str, root: &str) -> String {
    let mut events: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(rest).into()),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                *dest_url = format!("{root}{}", dest_url.replace(".md", ".html")).into()
            }
            Event::Html(text) | Event::InlineHtml(text) => *event = Event::Text(text.clone()),
            _ => {}
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

/// The id that mdBook gives the heading whose events come next.
fn anchor(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text: String = inside
        .filter_map(
            |event| if let Event::Text(text) | Event::Code(text) = event { Some(text.to_lowercase()) } else { None },
        )
        .collect();
    text.replace(' ', "-").chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).collect()
}
