//! Turn a scene into pixels, smooth and sharp at any size, with no help from a graphics card.

use std::collections::HashMap;

use resvg::tiny_skia::{self as skia, FillRule, Path, PathBuilder, Pixmap, PixmapPaint, Transform};

use super::{Font, Item, Paint, Point, Rect, Scene, Theme, Type};

/// Labels and images are kept for reuse until there are this many.
const CACHED: usize = 1000;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Sprite {
    Label { text: String, font: Font, size: u32, colour: [u8; 4] },
    Image { name: &'static str, width: u32, height: u32 },
}

#[derive(Default)]
pub struct Raster {
    theme: Theme,
    sprites: HashMap<Sprite, Option<Pixmap>>,
}

impl Raster {
    pub fn new(theme: Theme) -> Self {
        Self { theme, sprites: HashMap::new() }
    }

    /// Draws the scene, enlarged by `scale`, and returns the pixels within `region`.
    pub fn draw(&mut self, scene: &Scene, scale: f32, region: Rect) -> Option<Pixmap> {
        if self.sprites.len() > CACHED {
            self.sprites.clear();
        }
        let mut canvas = Canvas {
            pixels: Pixmap::new(region.width as u32, region.height as u32)?,
            scale,
            origin: Point::new(region.x, region.y),
        };
        let visible = Rect::new(region.x / scale, region.y / scale, region.width / scale, region.height / scale)
            .inset(-3.0 / scale);
        for item in scene.items.iter().filter(|item| item.bounds().overlaps(visible)) {
            self.draw_item(item, &mut canvas);
        }
        Some(canvas.pixels)
    }

    fn draw_item(&mut self, item: &Item, canvas: &mut Canvas) -> Option<()> {
        match item {
            Item::Shape { rect, radius, border, paint } => {
                let (rect, radius) = (canvas.snapped(*rect), radius * canvas.scale);
                let mut path = PathBuilder::new();
                push_rounded(&mut path, rect, radius);
                if let Some(width) = border.map(|width| (width * canvas.scale).round().max(1.0)) {
                    push_rounded(&mut path, rect.inset(width), radius - width);
                }
                canvas.fill(&path.finish()?, self.brush(*paint, radius > 0.0));
            }
            Item::Polygon { points, paint } => {
                let mut corners = points.iter().map(|point| *point * canvas.scale - canvas.origin);
                let (mut path, first) = (PathBuilder::new(), corners.next()?);
                path.move_to(first.x, first.y);
                for corner in corners {
                    path.line_to(corner.x, corner.y);
                }
                canvas.fill(&path.finish()?, self.brush(*paint, true));
            }
            Item::Label { start, text, style, paint } => {
                let style = style.font.sized(style.size * canvas.scale);
                let key = Sprite::Label {
                    text: text.clone(),
                    font: style.font,
                    size: style.size.to_bits(),
                    colour: self.theme.colour(*paint),
                };
                let brush = self.brush(*paint, true);
                let sprite = self.sprites.entry(key).or_insert_with(|| lettering(text, style, &brush)).as_ref()?;
                let corner = canvas.snapped(Rect::around(*start, 0.0, 0.0)).at(0.0, 0.0) - pen(style);
                canvas.stamp(sprite, corner, 1.0);
            }
            Item::Image { rect, art, opacity } => {
                let rect = canvas.snapped(*rect);
                let (width, height) = (rect.width as u32, rect.height as u32);
                let sprite = self
                    .sprites
                    .entry(Sprite::Image { name: art.name, width, height })
                    .or_insert_with(|| self.theme.picture(*art, width, height));
                canvas.stamp(sprite.as_ref()?, rect.at(0.0, 0.0), *opacity);
            }
        }
        Some(())
    }

    fn brush(&self, paint: Paint, is_smooth: bool) -> skia::Paint<'static> {
        let [red, green, blue, alpha] = self.theme.colour(paint);
        let mut brush = skia::Paint { anti_alias: is_smooth, ..Default::default() };
        brush.set_color_rgba8(red, green, blue, alpha);
        brush
    }
}

struct Canvas {
    pixels: Pixmap,
    scale: f32,
    origin: Point,
}

impl Canvas {
    /// In whole pixels, which keeps edges sharp. A moving thing keeps its size.
    fn snapped(&self, rect: Rect) -> Rect {
        let pixels = |length: f32| (length * self.scale).round();
        Rect::new(
            pixels(rect.x) - self.origin.x,
            pixels(rect.y) - self.origin.y,
            pixels(rect.width),
            pixels(rect.height),
        )
    }

    fn fill(&mut self, path: &Path, brush: skia::Paint) {
        self.pixels.fill_path(path, &brush, FillRule::EvenOdd, Transform::identity(), None);
    }

    fn stamp(&mut self, sprite: &Pixmap, corner: Point, opacity: f32) {
        let paint = PixmapPaint { opacity, ..Default::default() };
        self.pixels.draw_pixmap(corner.x as i32, corner.y as i32, sprite.as_ref(), &paint, Transform::identity(), None);
    }
}

fn push_rounded(path: &mut PathBuilder, rect: Rect, radius: f32) {
    /// How far along its tangents a cubic's handles go to follow a quarter circle.
    const HANDLE: f32 = 0.5523;
    let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
    let turns =
        [((1.0, 0.0), (1.0, 0.0)), ((1.0, 1.0), (0.0, 1.0)), ((0.0, 1.0), (-1.0, 0.0)), ((0.0, 0.0), (0.0, -1.0))];
    path.move_to(rect.x + radius, rect.y);
    for ((across, down), (dx, dy)) in turns {
        let corner = rect.at(across, down);
        let (start, end) = (corner - Point::new(dx, dy) * radius, corner + Point::new(-dy, dx) * radius);
        let (first, second) = (start.towards(corner, HANDLE), end.towards(corner, HANDLE));
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
}

/// Where the baseline starts within a label's sprite.
fn pen(style: Type) -> Point {
    Point::new((style.size * 0.2).ceil(), (style.size * 1.1).ceil())
}

fn lettering(text: &str, style: Type, brush: &skia::Paint) -> Option<Pixmap> {
    let mut pen = pen(style);
    let mut sprite = Pixmap::new((style.width(text) + 2.0 * pen.x).ceil() as u32, (style.size * 1.5).ceil() as u32)?;
    let face = style.font.face();
    let unit = style.size / f32::from(face.units_per_em());
    for (glyph, advance) in style.font.glyphs(text) {
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(glyph, &mut outline);
        if let Some(path) = outline.0.finish() {
            sprite.fill_path(
                &path,
                brush,
                FillRule::Winding,
                Transform::from_row(unit, 0.0, 0.0, -unit, pen.x, pen.y),
                None,
            );
        }
        pen.x += advance * style.size;
    }
    Some(sprite)
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
