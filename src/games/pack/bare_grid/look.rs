//! The pictures and the colours of a grid game. A pack that sets none gets ones that fit its names.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::games::grid::Side;
use crate::games::pack::lasting;
use crate::games::{chess, jungle};
use crate::picture::{Art, Pictured};
use crate::text::digest;

const WAVES: Art = Art { name: "jungle.waves", svg: include_str!("../../../../assets/art/waves.svg") };
const WALL: Art = Art { name: "grid.wall", svg: include_str!("../../../../assets/art/wall.svg") };

/// A terrain whose name has one of these words gets that colour and picture.
const GROUNDS: [(&[&str], &str, Option<Art>); 6] = [
    (&["water", "lake", "river", "sea", "agua", "lago", "rio"], "#6db4e4", Some(WAVES)),
    (&["mud", "swamp", "marsh", "lama", "pantano"], "#a9825a", Some(WAVES)),
    (&["rock", "wall", "stone", "rocha", "muro", "pedra"], "#a3a9b1", Some(WALL)),
    (&["forest", "grass", "tree", "floresta", "mata"], "#86b96c", None),
    (&["ice", "snow", "gelo"], "#cfecf9", None),
    (&["lava", "fire", "fogo"], "#ee8a5c", None),
];

/// For the others, in turn.
const SPARE_COLOURS: [&str; 6] = ["#e9c46a", "#c3a6e0", "#7fcfc0", "#f0a6b4", "#9db8ee", "#c4d66f"];

/// What a pack has set.
#[derive(Debug, Default)]
pub struct Look {
    /// By a kind's name: White's picture and Black's.
    pub art: BTreeMap<String, [Art; 2]>,
    /// By a terrain's name, or one of [`Look::PARTS`].
    pub colours: BTreeMap<String, &'static str>,
}

impl Look {
    pub const PARTS: [&str; 5] = ["light", "dark", "frame", "white", "black"];

    pub fn colour(&self, part: &str, usual: &'static str) -> &'static str {
        self.colours.get(part).copied().unwrap_or(usual)
    }

    /// `index` is the terrain's place among the game's.
    pub fn ground(&self, name: &str, index: usize) -> (&'static str, Option<Art>) {
        let has_word = |words: &[&str]| name.split(['-', '_', ' ']).any(|word| words.contains(&word));
        let usual = GROUNDS.iter().find(|(words, ..)| has_word(words)).map(|(_, colour, art)| (*colour, *art));
        let (colour, art) = usual.unwrap_or((SPARE_COLOURS[index % SPARE_COLOURS.len()], None));
        (self.colour(name, colour), art)
    }

    /// `None` for a plain disc.
    pub fn piece(&self, kind: &str, side: Side) -> Option<Art> {
        let usual = || built_in_art().into_iter().find(|(name, _)| *name == kind).map(|(_, art)| art);
        self.art.get(kind).copied().or_else(usual).map(|art| art[side as usize])
    }
}

/// The pieces of chess and the animals of Jungle, by their names.
pub fn built_in_art() -> Vec<(&'static str, [Art; 2])> {
    let (men, animals) = (chess::Chess.art(), jungle::Jungle::new(&Default::default()).art());
    let kinds = chess::Kind::NAMES.len();
    let men = chess::Kind::NAMES.iter().enumerate().map(|(index, name)| (*name, [men[index], men[kinds + index]]));
    men.chain(jungle::Animal::NAMES.iter().zip(animals).map(|(name, art)| (*name, [*art; 2]))).collect()
}

/// An author's drawing for both sides. As an image within another, it can run no script on a page.
pub fn own_art(svg: &str) -> [Art; 2] {
    let mut address = String::from("data:image/svg+xml,");
    for byte in svg.bytes() {
        let _ = write!(address, "%{byte:02X}");
    }
    let wrapped = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><image width='100' height='100' href='{address}'/></svg>"
    );
    [Art { name: lasting(&format!("pack.{}", &digest(svg.as_bytes())[..12])), svg: lasting(&wrapped) }; 2]
}
