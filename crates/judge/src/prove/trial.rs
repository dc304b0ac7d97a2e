//! One result in one case, with all that a proof may rest on.

use std::ops::Range;

use crate::program::{Line, Unclean};
use crate::read::sight::Sight;
use crate::spec::datum::Datum;
use crate::talk::clean::Clean;

pub(crate) struct Trial<'a> {
    pub(crate) inputs: &'a [String],
    pub(crate) due: Option<&'a Datum>,
    pub(crate) sight: &'a Sight,
    /// The run, up to the reply that matters.
    pub(crate) dialogue: &'a [Line],
    /// The part of it that is this case's. A converter takes many cases in one run.
    pub(crate) turns: Range<usize>,
    /// The place in it at which the reply to the last input starts.
    pub(crate) answered: usize,
    /// Whether the program took every input, and then ended or offered to go again.
    pub(crate) has_ended: bool,
    /// Why the run cannot convict, beyond what its dialogue shows.
    pub(crate) unclean: Option<Unclean>,
    /// Whether another model takes this for right, or was not asked about the case.
    pub(crate) may_suit_another_model: bool,
}

impl Trial<'_> {
    /// What was typed after a value was shown cannot have changed that value.
    pub(crate) fn clean(&self) -> Result<Clean, Unclean> {
        let last = self.sight.miss().flatten().and_then(|seen| seen.turns.iter().max());
        let end = last.map_or(self.dialogue.len(), |&turn| turn.max(self.answered) + 1);
        self.unclean.map_or_else(|| Clean::of(&self.dialogue[..end.min(self.dialogue.len())]), Err)
    }

    /// All that the program printed for this case.
    pub(crate) fn printed(&self) -> impl Iterator<Item = &str> {
        self.dialogue[self.turns.clone()].iter().filter_map(Line::printed)
    }
}
