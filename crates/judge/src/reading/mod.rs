//! The ways of reading a reply that all the exercises share.

pub(crate) mod frame;
pub(crate) mod numbers;
pub(crate) mod prompt;
pub(crate) mod text;
pub(crate) mod values;
pub(crate) mod vocabulary;
