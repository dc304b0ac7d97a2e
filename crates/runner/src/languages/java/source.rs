//! What is read from a source in Java.

use crate::code::{Code, names};
use crate::files::Source;
use crate::language::Language;

/// A class that is in no other.
pub(super) struct Class {
    pub(super) name: String,
    pub(super) is_public: bool,
    pub(super) start: usize,
}

pub(super) fn code(source: &Source) -> Code {
    Code::new(&source.text, Language::Java)
}

pub(super) fn is_outermost(before: &str) -> bool {
    before.matches('{').count() == before.matches('}').count()
}

pub(super) fn classes(code: &Code) -> Vec<Class> {
    let keywords = ["class", "enum", "interface", "record"]
        .into_iter()
        .flat_map(|keyword| code.words(keyword));
    let class = |place| Class {
        name: names(code.after(&place)).next().unwrap_or_default().into(),
        is_public: code
            .before(&place)
            .rsplit([';', '}'])
            .next()
            .is_some_and(|modifiers| modifiers.contains("public")),
        start: place.start,
    };
    let mut classes: Vec<Class> =
        keywords.filter(|place| is_outermost(code.before(place))).map(class).collect();
    classes.sort_by_key(|class| class.start);
    classes
}
