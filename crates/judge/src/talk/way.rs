//! A way of talking to a program: what it is given, in which order, and in which spelling.

use crate::spec::inputs::{Read, declared_order};

#[derive(Clone, PartialEq)]
pub(crate) struct Way {
    /// Whether it first asks for a name or a yes.
    pub(crate) is_introduced: bool,
    /// The inputs that it asks for, in its order.
    pub(crate) order: Vec<usize>,
    /// Whether its prompts leave no doubt of that order.
    pub(crate) is_order_plain: bool,
    pub(crate) spelling: Spelling,
    /// Single choices that it wants in another spelling than the rest.
    pub(crate) respelled: Vec<String>,
    pub(crate) has_decimal_comma: bool,
    /// Whether it asks for a yes between the inputs.
    pub(crate) asks_between: bool,
    /// Whether it shows its results only after one.
    pub(crate) wants_a_last_yes: bool,
    /// How many bytes are kept at each end of a reply.
    pub(crate) room: usize,
}

/// How a choice is typed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    AsListed,
    Nth(usize),
    Lower,
    Upper,
    Capital,
}

impl Default for Way {
    fn default() -> Way {
        Way {
            is_introduced: false,
            order: Vec::new(),
            is_order_plain: false,
            spelling: Spelling::AsListed,
            respelled: Vec::new(),
            has_decimal_comma: false,
            asks_between: false,
            wants_a_last_yes: false,
            room: usize::MAX,
        }
    }
}

impl Way {
    /// That of the model.
    pub(crate) fn declared(reads: &[Read]) -> Way {
        Way { order: declared_order(reads), spelling: Spelling::Nth(0), ..Way::default() }
    }
}
