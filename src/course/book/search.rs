//! What the pages' search box looks through. It is a script, since a page that is opened as a file may load no other kind.

use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::json;

use super::markdown::{anchor, events, heading};

/// From each page's path and its Markdown.
pub fn index<'a>(pages: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut sections: Vec<[String; 3]> = Vec::new();
    for (page, markdown) in pages {
        let (events, first) = (events(markdown), sections.len());
        let mut is_in_heading = false;
        for (index, event) in events.iter().enumerate() {
            match (event, sections[first..].last_mut()) {
                (Event::Start(Tag::Heading { .. }), _) => {
                    let own = heading(&events[index..]);
                    let title = sections.get(first).map_or(own.clone(), |[_, of_page, _]| format!("{of_page} › {own}"));
                    sections.push([format!("{page}.html#{}", anchor(&own)), title, String::new()]);
                    is_in_heading = true;
                }
                (Event::End(TagEnd::Heading(_)), _) => is_in_heading = false,
                (Event::Text(words) | Event::Code(words), Some([.., text])) if !is_in_heading => text.push_str(words),
                (
                    Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::TableCell | TagEnd::Item),
                    Some([.., text]),
                ) => text.push(' '),
                _ => {}
            }
        }
    }
    format!("window.rulelabSections = {};\n", json!(sections))
}
