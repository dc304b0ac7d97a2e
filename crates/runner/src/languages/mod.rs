//! How the programs of each language are found and built.

mod c;
mod java;
mod pseint;
mod python;
pub(crate) mod toolchain;
mod typed;

use crate::language::Language;
use toolchain::Toolchain;

impl Language {
    pub(crate) fn toolchain(self) -> &'static dyn Toolchain {
        match self {
            Language::Python => &python::Python,
            Language::C => &c::Gcc(Language::C),
            Language::Cpp => &c::Gcc(Language::Cpp),
            Language::Java => &java::Java,
            Language::Pseint => &pseint::Pseint,
        }
    }
}
