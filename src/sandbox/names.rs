//! Names of sides, animals and the like, as strings that know their family.
//!
//! A name is a plain string, so `switch`, maps and `+` work on it. But the host hands out one
//! shared copy of each, and `==` recognises that copy: comparing it with a word outside its
//! family is an error with a suggestion, where Rhai would answer `false`. A word that the script itself
//! uses as a value, such as the "nobody" that one of its helpers returns, is only unequal.

use std::cell::RefCell;

use rhai::ImmutableString;

use super::wording::tokens::{Token, tokens};
use crate::text::{Invalid, nearest};

pub struct Names {
    /// The catalogue's key for what they name.
    pub what: &'static str,
    pub names: &'static [&'static str],
}

thread_local! {
    static HANDED_OUT: RefCell<Vec<(&'static Names, Vec<ImmutableString>)>> = const { RefCell::new(Vec::new()) };
}

impl Names {
    /// The name with this index, for a script.
    pub fn name(&'static self, index: usize) -> ImmutableString {
        HANDED_OUT.with_borrow_mut(|families| {
            let family = families.iter().position(|(names, _)| std::ptr::eq(*names, self)).unwrap_or_else(|| {
                families.push((self, self.names.iter().map(|&name| name.into()).collect()));
                families.len() - 1
            });
            families[family].1[index].clone()
        })
    }

    /// The index of a name that a script gave.
    pub fn index(&self, name: &str) -> Result<usize, Invalid> {
        self.names.iter().position(|known| *known == name).ok_or_else(|| Invalid::unknown(self.what, name, self.names))
    }
}

/// The quoted texts that a script does more with than compare.
pub fn own_words(code: &str) -> Vec<String> {
    let tokens = tokens(code);
    let is_compared = |three: &[Token]| [three[0], three[2]].iter().any(|token| ["==", "!="].contains(&token.text));
    let values = tokens.windows(3).filter(|three| !is_compared(three));
    values.filter_map(|three| Some(three[1].text.strip_prefix('"')?.strip_suffix('"')?.into())).collect()
}

pub fn are_equal(one: &ImmutableString, other: &ImmutableString, own_words: &[String]) -> Result<bool, Invalid> {
    if one == other {
        return Ok(true);
    }
    let family = |text: &ImmutableString| {
        HANDED_OUT.with_borrow(|families| {
            families.iter().find(|(_, names)| names.iter().any(|name| name.ptr_eq(text))).map(|(family, _)| *family)
        })
    };
    let differs = |names: &Names, word: &str| {
        let is_own = || own_words.iter().any(|own| own == word) && nearest(word, names.names.iter().copied()).is_none();
        // The empty string is a common way to say "none yet".
        if word.is_empty() || names.names.contains(&word) || is_own() {
            Ok(false)
        } else {
            names.index(word).map(|_| false)
        }
    };
    match (family(one), family(other)) {
        (Some(names), _) => differs(names, other),
        (_, Some(names)) => differs(names, one),
        _ => Ok(false),
    }
}
