//! The parts of a screen as HTML, for a browser. Text can only get in escaped.

use std::fmt::Debug;

use serde::Serialize;

use super::ui::{Look, Ui};
use crate::picture::Rect;
use crate::text::{escape_markup, prose};

#[derive(Clone, Default, Serialize)]
pub struct Html(String);

pub fn text(text: &str) -> Html {
    Html(escape_markup(text))
}

/// A message, with what stands between backticks as code.
pub fn words(message: &str) -> Html {
    Html(prose(message))
}

/// `name` may have a class, as in `p.warning`.
pub fn tag(name: &'static str, inside: impl IntoIterator<Item = Html>) -> Html {
    tag_with(name, &[], inside)
}

pub fn tag_with(
    name: &'static str,
    attributes: &[(&'static str, &str)],
    inside: impl IntoIterator<Item = Html>,
) -> Html {
    let (name, class) = name.split_once('.').map_or((name, None), |(name, class)| (name, Some(("class", class))));
    let attribute = |(key, value): (&str, &str)| format!(" {key}=\"{}\"", escape_markup(value));
    let attributes: String = class.into_iter().chain(attributes.iter().copied()).map(attribute).collect();
    Html(format!("<{name}{attributes}>{}</{name}>", joined(inside).0))
}

pub fn joined(parts: impl IntoIterator<Item = Html>) -> Html {
    Html(parts.into_iter().map(|part| part.0).collect())
}

/// Nothing, if it has no items.
pub fn list(name: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    let items: Vec<Html> = items.into_iter().map(|item| tag("li", [item])).collect();
    if items.is_empty() { Html::default() } else { tag(name, items) }
}

impl<A: Clone + PartialEq + Debug> Ui<A> {
    /// The page sends its `data-key` back, for [`Ui::named`]. One that is disabled can keep the focus.
    pub fn html_button(&mut self, inside: Html, action: A, look: Look) -> Html {
        let key = format!("{action:?}");
        self.hit(Rect::default(), action);
        match look {
            Look::Plain => tag_with("button", &[("data-key", &key)], [inside]),
            Look::On => tag_with("button.on", &[("data-key", &key)], [inside]),
            Look::Disabled => tag_with("button", &[("data-key", &key), ("aria-disabled", "true")], [inside]),
        }
    }
}
