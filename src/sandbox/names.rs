//! Names of sides, animals and the like, as strings that know their family.
//!
//! A name is a plain string, so `switch`, maps and `+` work on it. But the host hands out one
//! shared copy of each, and `==` recognises that copy: comparing it with a word outside its
//! family is an error with a suggestion, where Rhai would answer `false`.

use std::cell::RefCell;

use rhai::ImmutableString;

use crate::text::Invalid;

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

pub fn are_equal(one: &ImmutableString, other: &ImmutableString) -> Result<bool, Invalid> {
    if one == other {
        return Ok(true);
    }
    let family = |text: &ImmutableString| {
        HANDED_OUT.with_borrow(|families| {
            families.iter().find(|(_, names)| names.iter().any(|name| name.ptr_eq(text))).map(|(family, _)| *family)
        })
    };
    // The empty string is a common way to say "none yet".
    match (family(one), family(other)) {
        (Some(names), _) if !other.is_empty() => names.index(other).map(|_| false),
        (_, Some(names)) if !one.is_empty() => names.index(one).map(|_| false),
        _ => Ok(false),
    }
}
