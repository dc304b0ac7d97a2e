//! What the reader is asked for, and what it gives back.

use strum::{IntoStaticStr, VariantNames};

use crate::spec::datum::{Datum, Show};

/// A result, with its right value on each page.
pub(crate) struct Wanted<'a> {
    pub(crate) show: &'a Show,
    /// `None` where it is to be left out.
    pub(crate) dues: Vec<Option<&'a Datum>>,
    pub(crate) tolerance: Option<f64>,
}

/// How one result was read on one page.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sight {
    Right(Seen),
    /// Nothing is shown, where words or nothing may stand.
    RightlySilent,
    Wrong(Seen, Standing),
    Unread(Unread),
}

/// A row is known by so many characters from its start.
pub(crate) const ROW_START: usize = 40;

/// A value that was found.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Seen {
    pub(crate) datum: Datum,
    /// All that stands at its place.
    pub(crate) quote: String,
    /// For each of its items, the place in the dialogue of the reply that has it.
    pub(crate) turns: Vec<usize>,
    /// And the start of the row that has it, as it was printed.
    pub(crate) rows: Vec<String>,
}

/// How a wrong value stands in its reply. These are facts, and the reader draws nothing from them.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Standing {
    /// The pages on which its place holds the right value.
    pub(crate) right_there: Vec<usize>,
    /// Whether it is under the result's name, with no other words.
    pub(crate) is_named: bool,
    /// Whether it is the only number of the reply that changes and is no echo.
    pub(crate) is_the_only_number: bool,
    /// Whether it is a declared spelling of an answer, with no words of the student's that alter it.
    pub(crate) is_spelled: bool,
    /// Whether there may be more of it than was read, as there is of the 3 in `3'628'800`.
    pub(crate) is_partial: bool,
    /// Whether another result was read there.
    pub(crate) is_anothers: bool,
    /// Whether the reply gives the right value too.
    pub(crate) is_beside_right: bool,
    /// Whether the right number is anywhere in the run, with either sign, if only as an echo.
    pub(crate) has_the_right_digits: bool,
}

/// Why a result was read as neither right nor wrong.
#[derive(Debug, Clone, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unread {
    /// The program printed nothing that it does not always print.
    NoReply,
    /// Nothing in the reply was taken for it.
    NotFound,
    /// It is in a layout, or among words, that leave its value open.
    Unclear,
    /// These words are none of the stated answers, or several.
    UnknownAnswer(String),
    /// The right value stands under another result's name, or another value under its own.
    Mislabelled,
    /// Two inputs should change places, and it shows them unnamed, in the order they were typed.
    AsTyped,
    /// The right value stands in the working, and another comes after it.
    InTheWorking,
    /// The right value stands in another line than in the other cases.
    UnusualLine,
}

impl Wanted<'_> {
    /// Whether some item of a list or a table is no number.
    pub(crate) fn has_words(&self) -> bool {
        self.dues.iter().flatten().flat_map(|due| due.items()).any(|item| item.value().is_none())
    }
}

impl Sight {
    pub(crate) fn is_right(&self) -> bool {
        matches!(self, Sight::Right(_))
    }

    pub(crate) fn holds(&self) -> bool {
        matches!(self, Sight::Right(_) | Sight::RightlySilent)
    }

    /// What stands in place of the right value, which is `Some(None)` where nothing does.
    pub(crate) fn miss(&self) -> Option<Option<&Seen>> {
        match self {
            Sight::Wrong(seen, _) => Some(Some(seen)),
            Sight::Unread(Unread::NoReply | Unread::NotFound) => Some(None),
            _ => None,
        }
    }
}
