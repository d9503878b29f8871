//! Colours and pictures by name: the built-in ones, and a student's on top of them.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;

use image::imageops::FilterType;
use resvg::tiny_skia::{ColorU8, Pixmap, Transform};
use resvg::usvg::Tree;
use serde::Deserialize;

use super::{Art, Paint};
use crate::text::{Invalid, decode, from_toml, from_versioned_toml, invalid, phrase, shortened, tr};

const BUILT_IN: &str = include_str!("../../assets/theme.toml");
const FORMAT: u32 = 1;

/// A picture is kept at no more than this many pixels a side.
const KEPT_SIDE: u32 = 512;

#[derive(Deserialize)]
struct ThemeFile {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(flatten)]
    sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl ThemeFile {
    fn entries(&self) -> impl Iterator<Item = (String, &str)> {
        self.sections.iter().flat_map(|(section, entries)| {
            entries.iter().map(move |(name, value)| (format!("{section}.{name}").to_lowercase(), value.trim()))
        })
    }
}

enum Picture {
    Drawing(String),
    Photo(image::DynamicImage),
}

pub struct Theme {
    colours: HashMap<String, [u8; 3]>,
    pictures: HashMap<String, Picture>,
}

impl Default for Theme {
    fn default() -> Self {
        let file: ThemeFile = from_toml(BUILT_IN).expect("the built-in theme is valid");
        let colours = file.entries().map(|(name, value)| (name, colour(value).expect("a colour"))).collect();
        Self { colours, pictures: HashMap::new() }
    }
}

impl Theme {
    /// The built-in theme with a student's changes. `read` gets the files that it names.
    pub fn parse(
        text: &str,
        pictures: &[Art],
        read: impl Fn(&str) -> Result<Vec<u8>, Invalid>,
    ) -> Result<Self, Invalid> {
        let (mut theme, file) = (Self::default(), from_versioned_toml::<ThemeFile>(text, FORMAT)?);
        for (name, value) in file.entries() {
            if let Some(known) = theme.colours.get_mut(&name) {
                *known =
                    colour(value).ok_or_else(|| invalid!("theme-bad-colour", name = name, value = shortened(value)))?;
            } else if pictures.iter().any(|art| art.name == name) {
                let picture = Picture::decode(value, &read(value)?)
                    .ok_or_else(|| invalid!("theme-bad-picture", file = shortened(value)))?;
                theme.pictures.insert(name, picture);
            } else {
                let known = theme.colours.keys().map(String::as_str).chain(pictures.iter().map(|art| art.name));
                let message = phrase!("theme-unknown", name = shortened(&name));
                return Err(Invalid(crate::text::with_guess(message, crate::text::nearest(&name, known))));
            }
        }
        Ok(theme)
    }

    /// A theme file that changes nothing yet, and names all that can be changed.
    pub fn template(pictures: &[Art]) -> String {
        let mut text = format!("# {}\nformat = {FORMAT}\n", tr!("theme-template").replace('\n', "\n# "));
        for line in BUILT_IN.lines().skip_while(|line| line.starts_with('#')) {
            text += &format!("{line}\n");
            let section = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
            for (_, name) in
                pictures.iter().filter_map(|art| art.name.split_once('.')).filter(|(owner, _)| Some(*owner) == section)
            {
                text += &format!("# {name} = \"{name}.png\"\n");
            }
        }
        text
    }

    /// Red, green, blue and alpha.
    pub fn colour(&self, paint: Paint) -> [u8; 4] {
        let found = self.colours.get(paint.name).copied().or_else(|| colour(paint.name));
        debug_assert!(found.is_some(), "the theme has no `{}`", paint.name);
        let [red, green, blue] = found.unwrap_or_default();
        [red, green, blue, (paint.opacity * 255.0) as u8]
    }

    /// The picture, as large as fits in the middle of that size.
    pub fn picture(&self, art: Art, width: u32, height: u32) -> Option<Pixmap> {
        let mut sprite = Pixmap::new(width, height)?;
        match self.pictures.get(art.name) {
            Some(Picture::Photo(photo)) => {
                let fitted = photo.resize(width, height, FilterType::Triangle).into_rgba8();
                let (left, top) = ((width - fitted.width()) / 2, (height - fitted.height()) / 2);
                for (x, y, &image::Rgba([red, green, blue, alpha])) in fitted.enumerate_pixels() {
                    sprite.pixels_mut()[((top + y) * width + left + x) as usize] =
                        ColorU8::from_rgba(red, green, blue, alpha).premultiply();
                }
            }
            Some(Picture::Drawing(svg)) => draw(svg, &mut sprite)?,
            None => draw(art.svg, &mut sprite)?,
        }
        Some(sprite)
    }
}

impl Picture {
    fn decode(name: &str, bytes: &[u8]) -> Option<Self> {
        if name.to_lowercase().ends_with(".svg") {
            let svg = decode(bytes);
            return is_drawing(&svg).then_some(Self::Drawing(svg));
        }
        let photo = image::io::Reader::new(Cursor::new(bytes)).with_guessed_format().ok()?.decode().ok()?;
        Some(Self::Photo(if photo.width().max(photo.height()) > KEPT_SIDE {
            photo.thumbnail(KEPT_SIDE, KEPT_SIDE)
        } else {
            photo
        }))
    }
}

pub fn is_drawing(svg: &str) -> bool {
    Pixmap::new(1, 1).and_then(|mut sprite| draw(svg, &mut sprite)).is_some()
}

fn draw(svg: &str, sprite: &mut Pixmap) -> Option<()> {
    let tree = Tree::from_str(svg, &Default::default(), &Default::default()).ok()?;
    let ((width, height), size) = ((sprite.width() as f32, sprite.height() as f32), tree.size());
    let scale = (width / size.width()).min(height / size.height());
    let fit = Transform::from_row(
        scale,
        0.0,
        0.0,
        scale,
        (width - scale * size.width()) / 2.0,
        (height - scale * size.height()) / 2.0,
    );
    resvg::render(&tree, fit, &mut sprite.as_mut());
    Some(())
}

/// Any colour of CSS: `#4aa3dc`, `#4ad` or `skyblue`.
pub fn colour(text: &str) -> Option<[u8; 3]> {
    text.parse::<svgtypes::Color>().ok().map(|colour| [colour.red, colour.green, colour.blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAT: Art = Art { name: "jungle.rat", svg: "" };

    fn parse(text: &str) -> Result<Theme, String> {
        let mut png = Cursor::new(Vec::new());
        image::RgbImage::from_pixel(4, 2, image::Rgb([9, 8, 7])).write_to(&mut png, image::ImageFormat::Png).unwrap();
        Theme::parse(text, &[RAT], |name| Ok(if name == "rat.png" { png.get_ref().clone() } else { b"junk".into() }))
            .map_err(|why| why.to_string())
    }

    #[test]
    fn a_theme_of_the_first_release_still_loads() {
        let theme = parse(include_str!("../../tests/released/theme.toml")).unwrap();
        assert_eq!(theme.colour("jungle.grass".into()), [0xc8, 0xe6, 0xa0, 255]);
    }

    #[test]
    fn a_theme_replaces_colours_and_pictures() {
        let theme = parse("[Jungle]\nwater = \"Red\"\nrat = \"rat.png\"").unwrap();
        assert_eq!(theme.colour("jungle.water".into()), [255, 0, 0, 255]);
        let rat = theme.picture(RAT, 8, 8).unwrap();
        assert_eq!((rat.pixel(4, 0).unwrap().alpha(), rat.pixel(4, 4).unwrap().red()), (0, 9));
        assert_eq!(parse(&Theme::template(&[RAT])).unwrap().colours, Theme::default().colours);
    }

    #[test]
    fn mistakes_are_named() {
        for (text, words) in [
            ("[jungle]\nwatter = \"red\"", "Did you mean `jungle.water`?"),
            ("[jungle]\nwater = \"#12\"", "is not a colour"),
            ("[jungle]\nrat = \"rat.gif\"", "PNG, JPEG or SVG"),
            ("[jungle]\n\nwater = #123456", "line 3"),
        ] {
            assert!(parse(text).err().unwrap().contains(words), "{text}");
        }
    }
}
