//! What is read from a source in C or C++.

use crate::code::Code;
use crate::environment::safe_path;
use crate::files::Source;
use crate::language::Language;
use crate::languages::typed;
use crate::paths::ending;

pub(super) fn code(source: &Source) -> Code {
    Code::new(&source.text, Language::C)
}

/// All the sources are put in one folder, since an editor may have told the compiler where each is.
pub(super) fn file_name(source: &Source) -> String {
    let ending = match source.language().filter(|_| Language::of(&source.name).is_none()) {
        Some(Language::Cpp) => "cpp".into(),
        Some(_) => "c".into(),
        None => ending(&source.name),
    };
    let name = format!("{}.{ending}", source.stem());
    safe_path(&name)
}

/// The name in an `#include` line, which comes as it is written and as bare code.
pub(super) fn included<'a>((line, bare): (&'a str, &str)) -> Option<&'a str> {
    let is_include = bare.trim_start().strip_prefix('#')?.trim_start().starts_with("include");
    line.split(['"', '<', '>']).nth(1).filter(|_| is_include)
}

pub(super) fn defines(code: &Code, name: &str) -> bool {
    typed::functions(code, 0).iter().any(|own| own.signature.name == name)
}
