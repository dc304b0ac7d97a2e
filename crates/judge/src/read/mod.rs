//! Reads runs against what is due: each result is right, wrong at a place, or unread.
//!
//! A `page` is a run, cut into rows. Each module in `kinds` lists what could be a result of its
//! kind there. `layout` learns, from all the runs, which of those is the result.

pub(crate) mod answer;
pub(crate) mod found;
pub(crate) mod kinds;
pub(crate) mod label;
pub(crate) mod layout;
pub(crate) mod model;
pub(crate) mod objections;
pub(crate) mod page;
pub(crate) mod reader;
pub(crate) mod same;
pub(crate) mod sight;
pub(crate) mod sighting;
pub(crate) mod standing;
