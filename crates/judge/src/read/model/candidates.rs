//! What the readers of each kind of result in a model start from, and what they give.

use crate::read::kinds::sightings;
use crate::read::page::Page;
use crate::read::sight::Wanted;
use crate::read::sighting::Sighting;
use crate::spec::datum::{Datum, Show};

/// One result on each page, or `None` where the model leaves it out.
pub(crate) type Results = Vec<Option<Datum>>;

/// The model shows these changing values on this page, which are more than were declared.
pub(crate) struct ShowsMore {
    pub(crate) page: usize,
    pub(crate) values: Vec<String>,
}

/// What could be a result of this kind. A `sample` of it tells a table of words from one of numbers.
pub(crate) fn candidates(
    show: &Show,
    pages: &[Page],
    sample: Option<&Datum>,
) -> Vec<Vec<Sighting>> {
    sightings(&Wanted { show, dues: vec![sample; pages.len()], tolerance: None }, pages)
}
