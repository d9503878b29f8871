//! A list of things to draw, from the back to the front.

use super::{Point, Rect, Type};

/// A colour, by its name in the theme or as CSS writes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub name: &'static str,
    pub opacity: f32,
}

impl Paint {
    pub const fn faint(name: &'static str, opacity: f32) -> Self {
        Self { name, opacity }
    }
}

impl From<&'static str> for Paint {
    fn from(name: &'static str) -> Self {
        Self::faint(name, 1.0)
    }
}

/// A picture, with its name in the theme.
#[derive(Clone, Copy, Debug)]
pub struct Art {
    pub name: &'static str,
    pub svg: &'static str,
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A rectangle with round corners: filled, or drawn as a border of that width.
    Shape {
        rect: Rect,
        radius: f32,
        border: Option<f32>,
        paint: Paint,
    },
    Polygon {
        points: Vec<Point>,
        paint: Paint,
    },
    /// `start` is on the baseline.
    Label {
        start: Point,
        text: String,
        style: Type,
        paint: Paint,
    },
    Image {
        rect: Rect,
        art: Art,
        opacity: f32,
    },
}

impl Item {
    pub fn art(&self) -> Option<Art> {
        if let Self::Image { art, .. } = self { Some(*art) } else { None }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Shape { rect, .. } | Self::Image { rect, .. } => *rect,
            Self::Polygon { points, .. } => {
                points.iter().map(|point| Rect::around(*point, 0.0, 0.0)).reduce(Rect::union).unwrap_or_default()
            }
            Self::Label { start, text, style, .. } => {
                let margin = style.size * 0.2;
                Rect::new(
                    start.x - margin,
                    start.y - style.size * 1.1,
                    style.width(text) + 2.0 * margin,
                    style.size * 1.5,
                )
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub items: Vec<Item>,
}

impl Scene {
    pub fn fill(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.items.push(Item::Shape { rect, radius, border: None, paint: paint.into() });
    }

    /// A border along the inside of `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.items.push(Item::Shape { rect, radius, border: Some(width), paint: paint.into() });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, paint);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.outline(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, width, paint);
    }

    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, paint: impl Into<Paint>) {
        self.items.push(Item::Polygon { points: points.into(), paint: paint.into() });
    }

    pub fn arrow(&mut self, from: Point, to: Point, width: f32, paint: impl Into<Paint>) {
        let along = (to - from) * (width / (to - from).length().max(1.0));
        let (across, neck) = (Point::new(-along.y, along.x) * 0.5, to - along * 2.2);
        self.polygon(
            [from + across, neck + across, neck + across * 2.8, to, neck - across * 2.8, neck - across, from - across],
            paint,
        );
    }

    pub fn image(&mut self, rect: Rect, art: Art, opacity: f32) {
        self.items.push(Item::Image { rect, art, opacity });
    }

    /// One line, starting at the left of `rect` and centred in its height.
    pub fn label(&mut self, rect: Rect, text: &str, style: Type, paint: impl Into<Paint>) {
        let start = Point::new(rect.x, rect.centre().y + style.size * 0.36);
        self.items.push(Item::Label { start, text: style.clipped(text, rect.width), style, paint: paint.into() });
    }

    pub fn centred(&mut self, centre: Point, text: &str, style: Type, paint: impl Into<Paint>) {
        self.label(Rect::around(centre, style.width(text), 0.0), text, style, paint);
    }

    /// As many wrapped lines as fit, from the top of `rect`.
    pub fn paragraph(&mut self, mut rect: Rect, text: &str, style: Type, paint: impl Into<Paint>) {
        let (paint, lines) = (paint.into(), style.wrapped(text, rect.width));
        let room = ((rect.height + 1.0) / style.line_height()) as usize;
        for (index, line) in lines.iter().enumerate().take(room) {
            let line = if index + 1 == room { lines[index..].join(" ") } else { (*line).into() };
            self.label(rect.cut_top(style.line_height()), &line, style, paint);
        }
    }

    /// The area in which this scene and `other` may look different.
    pub fn difference(&self, other: &Self) -> Option<Rect> {
        let (ours, theirs) = (&self.items[..], &other.items[..]);
        let head = ours.iter().zip(theirs).take_while(|(one, other)| one == other).count();
        let (ours, theirs) = (&ours[head..], &theirs[head..]);
        let tail = ours.iter().rev().zip(theirs.iter().rev()).take_while(|(one, other)| one == other).count();
        ours[..ours.len() - tail].iter().chain(&theirs[..theirs.len() - tail]).map(Item::bounds).reduce(Rect::union)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_difference_covers_where_a_thing_was_and_is() {
        let scene = |x| {
            let mut scene = Scene::default();
            scene.fill(Rect::new(0.0, 0.0, 500.0, 500.0), 0.0, "ui.background");
            scene.disc(Point::new(x, 10.0), 5.0, "ui.ink");
            scene.disc(Point::new(400.0, 400.0), 5.0, "ui.ink");
            scene
        };
        assert_eq!(scene(10.0).difference(&scene(10.0)), None);
        assert_eq!(scene(10.0).difference(&scene(30.0)), Some(Rect::new(5.0, 5.0, 30.0, 10.0)));
    }
}
