//! The typefaces, and measuring text in them.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    Mono,
}

static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()]
        .map(|data| Face::parse(data, 0).expect("DejaVu is a valid font"))
});

impl Font {
    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    /// Each glyph with its advance, in ems.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let face = self.face();
        text.chars().map(move |c| {
            let glyph = face.glyph_index(c).unwrap_or_default();
            (glyph, f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em()))
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn advances(self, text: &str) -> impl Iterator<Item = f32> {
        self.glyphs(text).map(|(_, advance)| advance)
    }

    /// A browser draws with its own fonts, and ours would be a megabyte to download. So `build.rs` measures the Latin
    /// letters, and any other counts as the last of those.
    #[cfg(target_family = "wasm")]
    fn advances(self, text: &str) -> impl Iterator<Item = f32> {
        static WIDTHS: [[f32; 256]; 3] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));
        text.chars().map(move |c| WIDTHS[self as usize][(c as usize).min(255)])
    }

    pub const fn sized(self, size: f32) -> Type {
        Type { font: self, size }
    }
}

/// A font at a size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub font: Font,
    pub size: f32,
}

impl Type {
    pub fn line_height(self) -> f32 {
        (self.size * 1.32).round()
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.advances(text).map(|advance| advance * self.size).sum()
    }

    /// The length in bytes of the longest start of `text` that fits.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let mut glyphs = text.char_indices().zip(self.font.advances(text));
        let overflow = glyphs.find(|(_, advance)| {
            used += advance * self.size;
            used > width + 0.01
        });
        overflow.map_or(text.len(), |((index, _), _)| index)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn clipped(self, text: &str, width: f32) -> String {
        match self.fitting(text, width) == text.len() {
            true => text.into(),
            false => format!("{}…", &text[..self.fitting(text, width - self.width("…"))]),
        }
    }

    /// Breaks `text` into lines, at spaces where it can.
    pub fn wrapped(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let end = rest.ceil_char_boundary(self.fitting(rest, width).max(1));
                if end == rest.len() {
                    break lines.push(rest);
                }
                let space = rest[..rest.ceil_char_boundary(end + 1)].rfind(' ').filter(|space| *space > 0);
                let (line, after) = rest.split_at(space.unwrap_or(end));
                lines.push(line);
                rest = after.trim_start();
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_inside_words_that_cannot_fit() {
        let mono = Font::Mono.sized(10.0);
        let width = mono.width("12345678");
        assert_eq!(mono.wrapped("o leão salta\n\nabcdefghij", width), ["o leão", "salta", "", "abcdefgh", "ij"]);
        assert_eq!(mono.wrapped("é", 0.0), ["é"]);
        assert_eq!(mono.clipped("abcdefghij", width), "abcdefg…");
    }
}
