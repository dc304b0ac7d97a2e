//! A clean run, which is the only kind that can convict.

use crate::program::{Line, Next, Unclean};

/// Stands for the middle of a reply that was too long to keep.
pub(crate) const CUT: &str = "\n[…]\n";

/// How Linux, Python, Java and Windows say that something was not allowed.
const REFUSALS: [&str; 5] = [
    "Permission denied",
    "Operation not permitted",
    "PermissionError",
    "AccessDenied",
    "Access is denied",
];

/// A dialogue in which the program got just what it asked for. Only [`Clean::of`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Clean(());

impl Clean {
    pub(crate) fn of(dialogue: &[Line]) -> Result<Clean, Unclean> {
        dialogue.iter().find_map(flaw).map_or(Ok(Clean(())), Err)
    }

    /// The same for a run that ended in a breakdown. A flood is long, and proven all the same.
    pub(crate) fn until_it_broke(dialogue: &[Line], next: &Next) -> Result<Clean, Unclean> {
        match (next, dialogue) {
            (Next::Crashed(crash), _) if is_a_refusal(&crash.message) => Err(Unclean::Permission),
            (Next::Floods, [earlier @ .., last]) if !is_a_refusal(last.text()) => {
                Clean::of(earlier)
            }
            _ => Clean::of(dialogue),
        }
    }
}

fn flaw(line: &Line) -> Option<Unclean> {
    match line {
        Line::Guessed(_, why) => Some(*why),
        Line::Printed(text) if is_a_refusal(text) => Some(Unclean::Permission),
        Line::Printed(text) if text.contains(CUT) => Some(Unclean::TooLong),
        Line::Printed(_) | Line::Typed(_) => None,
    }
}

fn is_a_refusal(text: &str) -> bool {
    REFUSALS.iter().any(|refusal| text.contains(refusal))
}
