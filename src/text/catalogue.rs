//! The Fluent messages of `assets/text/`, in the language that was chosen.

use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Invalid;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);
static IS_CHOSEN: AtomicBool = AtomicBool::new(false);
static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| Language::English.bundle()), LazyLock::new(|| Language::Portuguese.bundle())];

thread_local! {
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Portuguese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }

    /// Reads a tag or a locale, such as `pt-BR`, `pt` or `en_US.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.tag()[..2].eq_ignore_ascii_case(language))
    }

    pub fn current() -> Self {
        FOR_NOW.get().unwrap_or(Self::ALL[CURRENT.load(Ordering::Relaxed)])
    }

    /// Runs `work` with this thread speaking this language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let result = work();
        FOR_NOW.set(before);
        result
    }

    /// Reads the catalogue now, and not at the first message.
    pub fn prepare(self) {
        LazyLock::force(&BUNDLES[self as usize]);
    }

    pub fn named(tag: &str) -> Result<Self, Invalid> {
        Self::from_tag(tag).ok_or_else(|| Invalid::unknown("word-language", tag, &Self::ALL.map(Self::tag)))
    }

    /// The user's own choice, which no suggestion replaces.
    pub fn choose(self) {
        self.suggest();
        IS_CHOSEN.store(true, Ordering::Relaxed);
    }

    pub fn suggest(self) {
        if !IS_CHOSEN.load(Ordering::Relaxed) {
            CURRENT.store(self as usize, Ordering::Relaxed);
        }
    }

    /// A number with this language's decimal mark.
    pub fn number(self, number: f64) -> String {
        number.to_string().replace('.', if self == Self::Portuguese { "," } else { "." })
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let folder = FILES.get_dir(self.tag()).expect("each language has a folder");
        folder.files().filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a valid tag")]);
        // The marks that isolate right-to-left text show as boxes in old consoles.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into()).expect("valid Fluent");
            bundle.add_resource(resource).expect("no key is defined twice");
        }
        bundle
    }
}

/// The message for `key`. An argument named `count` chooses among plural forms.
pub fn message(key: &str, arguments: &[(&str, String)]) -> String {
    let bundle = &BUNDLES[Language::current() as usize];
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        debug_assert!(false, "the catalogue has no `{key}`");
        return key.into();
    };
    let value = |name: &str, text| match name {
        "count" => FluentValue::try_number(text),
        _ => FluentValue::from(text),
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, text)| (*name, value(name, text.as_str()))).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "`{key}`: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    /// Each key with the arguments that its message uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in language.sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let arguments = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            keys.entry(key).or_default().extend(arguments);
        }
        keys.remove("");
        keys
    }

    #[test]
    fn both_languages_have_the_same_keys_and_arguments() {
        let (english, portuguese) = (keys(Language::English), keys(Language::Portuguese));
        for key in english.keys().chain(portuguese.keys()) {
            assert_eq!(english.get(key), portuguese.get(key), "{key}");
            assert!(BUNDLES.iter().all(|bundle| bundle.has_message(key)), "{key}");
        }
    }

    #[test]
    fn every_key_in_the_source_is_in_the_catalogue() {
        let known = keys(Language::English);
        for key in crate::literals_after(&["tr!(", "phrase!(", "invalid!(", "Invalid::unknown("]) {
            assert!(known.contains_key(key.as_str()), "{key}");
        }
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(Language::from_tag("pt_BR.UTF-8"), Some(Language::Portuguese));
        assert_eq!(Language::from_tag("EN"), Some(Language::English));
        assert_eq!(Language::from_tag("fr"), None);
    }
}
