//! What the chores and the programs' tests share.

mod harness;

use std::path::Path;

pub use harness::Program;
#[cfg(unix)]
pub use harness::Terminal;

/// The ten programs. Each is also the name of its package and of its folder in `crates`.
pub const PROGRAMS: [&str; 10] = [
    "guess", "hotcold", "calc", "roman", "baseconv", "dice", "pin", "rpsls", "nextdate", "cafetera",
];

/// When this variable is set, the tests rewrite the examples instead of checking them.
pub const REGENERATE: &str = "AULA_REGENERATE";

/// The top folder of the checkout.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}
