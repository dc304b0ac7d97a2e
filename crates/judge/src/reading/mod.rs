//! The few ways of reading a reply that all the exercises share.

pub(crate) mod frame;
pub(crate) mod prompt;
pub(crate) mod text;
