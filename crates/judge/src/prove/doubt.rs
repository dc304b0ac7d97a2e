//! Why the judge asks, where it cannot prove.

use strum::{IntoStaticStr, VariantNames};

use super::fault::Topic;
use crate::program::Unclean;
use crate::read::sight::Unread;
use crate::spec::function::Hindrance;

/// Why the judge could not tell.
#[derive(Debug, Clone, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Doubt {
    /// It looks wrong, and no proof fits.
    Unproven,
    /// It looks wrong in a run that cannot convict.
    Unclean(Unclean),
    /// A result could not be read.
    Unread(Unread),
    /// What it shows is right by another of the exercise's models.
    OtherModel,
    /// The program seems to want other inputs than the statement's, or in another order.
    OtherInputs,
    /// It is right only while a variable that it never sets happens to hold 0.
    ByLuck,
    /// It is right, and starts again where the model ends.
    GoesRound,
    /// It makes its own data, and a students' copy has no model to run on them.
    NeedsTheModel,
    /// It is right on its own data, which never called for this `answer`, or for any item.
    NeverDue { answer: Option<String> },
    /// The function of this name could not be judged.
    Function(String, Hindrance),
    /// This could not be found in what the program says.
    Unreadable(Topic),
    /// The situation that the check needs never came about.
    Unreached,
    /// This machine could not follow the program.
    CannotFollow,
}
