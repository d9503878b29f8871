//! How the book, and a message, write one of a game's functions or properties.

/// What exercises, bots and tests are given. They mean the same in every game.
pub const COMPANY: [&str; 9] = [
    "legal_moves(state)",
    "apply(state, move)",
    "outcome(state)",
    "random(n)",
    "position(text)",
    "assert(condition)",
    "assert_equal(got, wanted)",
    "assert_allows(state, move)",
    "assert_refuses(state, move)",
];

/// Something that a script can use, written as the book shows it: `Square.next(direction)`.
#[derive(Clone, Copy)]
pub struct Signature(pub &'static str);

impl Signature {
    /// The type that it belongs to, unless it is a free function.
    pub fn owner(self) -> Option<&'static str> {
        self.0.find(['.', '[']).map(|end| &self.0[..end])
    }

    pub fn name(self) -> &'static str {
        let rest = self.0.split_once('.').map_or(self.0, |(_, rest)| rest);
        rest.split(['(', ' ']).next().unwrap_or(rest)
    }

    /// All before its round bracket: `Square.next`.
    pub fn head(self) -> &'static str {
        self.0.split('(').next().unwrap_or(self.0)
    }

    /// The names in its round or square brackets.
    pub fn parameters(self) -> Vec<&'static str> {
        let inside = self.0.split(['(', ')', '[', ']']).nth(1).unwrap_or_default();
        inside.split(", ").filter(|name| !name.is_empty()).collect()
    }

    pub fn is_setter(self) -> bool {
        self.0.contains('=')
    }

    /// What it does, from the catalogue.
    pub fn meaning(self, game: &str) -> String {
        let game = if COMPANY.contains(&self.0) { "company" } else { game };
        let spelt_out = self.0.replace('=', "set");
        let words: Vec<&str> =
            spelt_out.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
        crate::text::tr!(format!("api-{game}-{}", words.join("-")))
    }

    pub fn is_index(self) -> bool {
        self.owner().is_some_and(|owner| self.0[owner.len()..].starts_with('['))
    }

    pub fn is_function(self) -> bool {
        self.0.ends_with(')') && !self.is_setter()
    }
}
