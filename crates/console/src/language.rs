//! The language of a run. It is fixed by the command line and the environment.

use std::env;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use aula_core::text::fold;

use crate::arguments;

/// A language that the programs speak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    /// Spanish, the default.
    Es,
    /// English.
    En,
}

// It is needed before the flags are parsed, to word their help and their errors.
static IS_ENGLISH: LazyLock<AtomicBool> = LazyLock::new(|| {
    let names = [arguments::value_of("--lang"), variable()];
    AtomicBool::new(names.iter().flatten().find_map(|name| named(name)) == Some(Lang::En))
});

/// The language of this run: that of `--lang`, or else of `AULA_LANG`, or else Spanish.
pub fn lang() -> Lang {
    if IS_ENGLISH.load(Ordering::Relaxed) { Lang::En } else { Lang::Es }
}

/// Does some `work` in another language, such as that of the files which it brings up to date.
pub fn in_language<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    let before = IS_ENGLISH.swap(lang == Lang::En, Ordering::Relaxed);
    let result = work();
    IS_ENGLISH.store(before, Ordering::Relaxed);
    result
}

/// The one of two wordings that is in the language of this run.
pub fn pick<T>(spanish: T, english: T) -> T {
    match lang() {
        Lang::Es => spanish,
        Lang::En => english,
    }
}

/// The value of `AULA_LANG`. An empty one counts as none.
pub(crate) fn variable() -> Option<String> {
    let value = env::var_os("AULA_LANG")?.to_string_lossy().trim().to_string();
    (!value.is_empty()).then_some(value)
}

/// The language called `en`, `english`, `en_GB.UTF-8` and so on.
pub(crate) fn named(name: &str) -> Option<Lang> {
    match fold(name).split(['-', '_', '.']).next()? {
        "es" | "español" | "espanol" | "castellano" | "spanish" => Some(Lang::Es),
        "en" | "ingles" | "english" => Some(Lang::En),
        _ => None,
    }
}
