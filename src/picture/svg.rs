//! A scene as SVG, for the book and for reports.

use std::collections::BTreeMap;

use super::{Art, Font, Item, Paint, Rect, Scene, Theme};
use crate::text::escape_markup;

pub fn svg(scene: &Scene, area: Rect) -> String {
    let theme = Theme::default();
    let body: Vec<String> = scene.items.iter().map(|item| svg_element(item, &theme)).collect();
    let art = scene.items.iter().filter_map(Item::art);
    svg_around(&body.join("\n"), art, area)
}

pub fn svg_element(item: &Item, theme: &Theme) -> String {
    let paint = |kind: &str, paint: Paint| {
        let [red, green, blue, alpha] = theme.colour(paint);
        format!(r##"{kind}="#{red:02x}{green:02x}{blue:02x}{alpha:02x}""##)
    };
    let place = |rect: Rect| {
        format!(r#"x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}""#, rect.x, rect.y, rect.width, rect.height)
    };
    match item {
        Item::Shape { rect, radius, border: None, paint: fill } => {
            format!(r#"<rect {} rx="{radius:.1}" {}/>"#, place(*rect), paint("fill", *fill))
        }
        Item::Shape { rect, radius, border: Some(width), paint: stroke } => {
            format!(
                r#"<rect {} rx="{radius:.1}" fill="none" stroke-width="{width:.1}" {}/>"#,
                place(rect.inset(width / 2.0)),
                paint("stroke", *stroke)
            )
        }
        Item::Polygon { points, paint: fill } => {
            let points: Vec<String> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
            format!(r#"<polygon points="{}" {}/>"#, points.join(" "), paint("fill", *fill))
        }
        Item::Label { start, text, style, paint: fill } => {
            let face = match style.font {
                Font::Regular => "",
                Font::Bold => r#"font-weight="bold""#,
                Font::Mono => r#"font-family="monospace""#,
            };
            format!(
                r#"<text x="{:.1}" y="{:.1}" font-size="{:.1}" {face} {}>{}</text>"#,
                start.x,
                start.y,
                style.size,
                paint("fill", *fill),
                escape_markup(text)
            )
        }
        Item::Image { rect, art, opacity } => {
            format!(r##"<use href="#{}" {} opacity="{opacity}"/>"##, art.name, place(*rect))
        }
    }
}

/// `art` is all that the elements of `body` use.
pub fn svg_around(body: &str, art: impl Iterator<Item = Art>, area: Rect) -> String {
    let symbols: BTreeMap<&str, &str> = art.map(|art| (art.name, art.svg)).collect();
    let symbols: String = symbols
        .iter()
        .map(|(name, drawing)| format!(r#"<symbol id="{name}" viewBox="0 0 100 100">{drawing}</symbol>"#))
        .collect();
    let Rect { x, y, width, height } = area;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" font-family="DejaVu Sans, Verdana, sans-serif">{symbols}{body}</svg>"#
    )
}
