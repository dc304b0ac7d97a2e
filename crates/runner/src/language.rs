//! The languages, and which of them a file is in.

use serde::{Deserialize, Serialize};

use crate::notebook;
use crate::paths::ending;

/// Files with these endings are not a program that has lost its own.
const OTHER_ENDINGS: &str = "h hpp md json xml csv js ts cs php rb go rs sh bat toml yml log";

/// A language that can be built here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Pseint,
}

impl Language {
    /// The language of a file with this name.
    pub fn of(name: &str) -> Option<Language> {
        match ending(name).as_str() {
            "py" | "pyw" => Some(Language::Python),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "psc" => Some(Language::Pseint),
            _ => None,
        }
    }

    /// The language of a text whose name does not tell it.
    pub(crate) fn of_text(ending: &str, text: &str) -> Option<Language> {
        let has = |sign: &str| text.contains(sign);
        let ends_an_algorithm = |line: &str| {
            matches!(
                &*line.to_lowercase().replace([' ', '\t', ';'], ""),
                "finalgoritmo" | "finproceso"
            )
        };
        Some(match () {
            () if ending == "ipynb" => {
                return notebook::is_python(text).then_some(Language::Python);
            }
            () if OTHER_ENDINGS.split(' ').any(|known| known == ending)
                || text.lines().any(ends_an_algorithm) =>
            {
                return None;
            }
            () if has("static void main") => Language::Java,
            () if has("#include") && (has("iostream") || has("std") && has("namespace")) => {
                Language::Cpp
            }
            () if has("#include") => Language::C,
            () if has("print(") || has("print (") => Language::Python,
            () => return None,
        })
    }
}
