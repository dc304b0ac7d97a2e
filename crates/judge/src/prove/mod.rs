//! Turns what was read into verdicts. `proof.rs` has every way in which a program is convicted.

pub(crate) mod attempt;
pub(crate) mod cause;
pub(crate) mod data;
pub(crate) mod decide;
pub(crate) mod doubt;
pub(crate) mod ending;
pub(crate) mod fault;
pub(crate) mod finding;
pub(crate) mod function;
pub(crate) mod id;
pub(crate) mod mistakes;
pub(crate) mod proof;
pub(crate) mod search;
pub(crate) mod trial;
pub(crate) mod verdict;
