//! The templates of web pages. They escape all text.

use include_dir::{Dir, include_dir};
use minijinja::value::Kwargs;
use minijinja::{Environment, UndefinedBehavior};

use crate::text::{message, number, prose};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pages");

pub fn templates() -> Environment<'static> {
    let mut templates = Environment::new();
    for file in TEMPLATES.files() {
        let (name, text) = file.path().to_str().zip(file.contents_utf8()).expect("the templates are text");
        templates.add_template(name, text).expect("the templates are valid");
    }
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_function("t", |key: &str, arguments: Kwargs| {
        let value = |name| arguments.get::<minijinja::Value>(name).map(|value| value.to_string()).unwrap_or_default();
        message(key, &arguments.args().map(|name| (name, value(name))).collect::<Vec<_>>())
    });
    templates.add_filter("number", |value: f64| number((value * 100.0).round() / 100.0));
    templates.add_filter("prose", |text: &str| minijinja::Value::from_safe_string(prose(text)));
    templates
}

#[cfg(test)]
mod tests {
    #[test]
    fn backticks_become_code_and_the_rest_stays_text() {
        assert_eq!(super::prose("`<b>` & `x` `"), "<code>&lt;b&gt;</code> &amp; <code>x</code> `");
    }

    #[test]
    fn every_key_in_the_templates_is_in_the_catalogue() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text/en");
        let read = |file: std::fs::DirEntry| format!("\n{}", std::fs::read_to_string(file.path()).unwrap());
        let english: String = folder.read_dir().unwrap().flatten().map(read).collect();
        let text: String = super::TEMPLATES.files().filter_map(|file| file.contents_utf8()).collect();
        for key in text.split(" t(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(english.contains(&format!("\n{key}")), "{key}");
        }
    }
}
