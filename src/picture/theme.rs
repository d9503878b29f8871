//! The colours, by name.

use std::collections::{BTreeMap, HashMap};

use super::Paint;

const BUILT_IN: &str = include_str!("../../assets/theme.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    colours: HashMap<String, [u8; 3]>,
}

impl Default for Theme {
    fn default() -> Self {
        let sections: BTreeMap<String, BTreeMap<String, String>> =
            toml::from_str(BUILT_IN).expect("the built-in theme is valid");
        let mut colours = HashMap::new();
        for (section, entries) in sections {
            for (name, hex) in entries {
                let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16).expect("a colour").to_be_bytes();
                colours.insert(format!("{section}.{name}"), [red, green, blue]);
            }
        }
        Self { colours }
    }
}

impl Theme {
    /// Red, green, blue and alpha.
    pub fn colour(&self, paint: Paint) -> [u8; 4] {
        debug_assert!(self.colours.contains_key(paint.name), "the theme has no `{}`", paint.name);
        let [red, green, blue] = self.colours.get(paint.name).copied().unwrap_or_default();
        [red, green, blue, (paint.opacity * 255.0) as u8]
    }
}
