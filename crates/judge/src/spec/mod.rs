//! What an exercise declares: its inputs, its results and its functions, and its cases as data.

pub(crate) mod datum;
pub(crate) mod function;
pub(crate) mod inputs;
pub(crate) mod key;
