//! Each fault as a sentence that says what was expected.

mod english;
mod parts;
mod result;
mod spanish;

use aula_console::Lang::{En, Es};
use aula_console::lang;
use aula_judge::Fault;

pub(super) use parts::{place, topic};

pub(crate) fn fault(fault: &Fault) -> String {
    match lang() {
        Es => spanish::fault(fault),
        En => english::fault(fault),
    }
}

/// The same for a fault that is not proven. A result that was not found may still be there.
pub(super) fn suspicion(found: &Fault) -> String {
    match found {
        Fault::WrongResult(wrong) => result::wrong(wrong, false),
        _ => fault(found),
    }
}
