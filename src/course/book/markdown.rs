//! One page's Markdown as HTML.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub fn events(markdown: &str) -> Vec<Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).collect()
}

/// A link to a page that `is_there` denies is left as its text.
pub fn to_html(markdown: &str, is_there: &dyn Fn(&str) -> bool) -> String {
    let (events, mut written, mut is_in_dead_link) = (events(markdown), Vec::new(), false);
    for (index, mut event) in events.iter().cloned().enumerate() {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&heading(&events[index..])).into()),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                is_in_dead_link = dest_url.split_once(".md").is_some_and(|(page, _)| !is_there(page));
                // A lesson may come from a stranger, and a page of a site holds the student's work.
                is_in_dead_link |= dest_url.contains(':');
                *dest_url = dest_url.replace(".md", ".html").into();
            }
            Event::Start(Tag::Link { dest_url, .. }) => is_in_dead_link = !dest_url.starts_with("http"),
            // A wide one scrolls, also by keys.
            Event::Start(Tag::Table(_)) => written.push(Event::Html(r#"<div class="wide" tabindex="0">"#.into())),
            Event::Html(text) | Event::InlineHtml(text) => event = Event::Text(text.clone()),
            _ => {}
        }
        match event {
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) if is_in_dead_link => {}
            Event::End(TagEnd::Table) => written.extend([event, Event::Html("</div>".into())]),
            _ => written.push(event),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, written.into_iter());
    html
}

/// The words of the heading that these events start with.
pub fn heading(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

/// The id that mdBook gives a heading.
pub fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).collect()
}
