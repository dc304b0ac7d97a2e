//! From an exercise and its model to what to type, and what is due.

pub(crate) mod boundaries;
pub(crate) mod draft;
pub(crate) mod example;
mod further;
pub(crate) mod learn;
mod limits;
pub(crate) mod maker;
pub(crate) mod near_misses;
pub(crate) mod oracle;
pub(crate) mod refusal;
pub(crate) mod runs;
pub(crate) mod selection;
