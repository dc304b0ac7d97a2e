//! What the tests and the chores know about the checkout.

use std::fs;
use std::path::Path;

/// When this variable is set, the tests rewrite the examples instead of checking them.
pub const REGENERATE: &str = "AULA_REGENERATE";

/// The top folder of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The exercises, in alphabetical order: every crate that has a statement. Each name is also that
/// of its package and of its binary.
pub fn exercises() -> Vec<String> {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(Result::unwrap);
    let mut names: Vec<String> = crates
        .filter(|folder| folder.path().join("statement").is_dir())
        .map(|folder| folder.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The exercises, and `aula`.
pub fn programs() -> Vec<String> {
    [exercises(), vec!["aula".into()]].concat()
}
