//! What the reader has to say about a number, besides its value.

use super::{Base, BaseError};
use crate::marks::Mark;

/// Why a text is not a number, in more detail than [`BaseError`] has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// That error says it all.
    #[error(transparent)]
    Basic(#[from] BaseError),
    /// A bad digit, in what would be a hexadecimal number, as `C4`.
    #[error("{0}; it may be hexadecimal")]
    LooksHexadecimal(BaseError),
    /// A bad digit, in a spreadsheet's scientific notation, as `1,23457E+11`.
    #[error("{0}; it looks like scientific notation")]
    Scientific(BaseError),
    /// The spaces of a decimal number do not separate groups of three, as in `3 4 5`.
    #[error("several values")]
    SeveralValues,
    /// The number ends in another base than that of its prefix or of the reader.
    #[error("it is said to be in base {told} and in base {written}")]
    TwoBases {
        /// The base of the prefix or of the reader.
        told: Base,
        /// The base of the ending.
        written: Base,
    },
    /// The decimal mark should be this one.
    #[error("the decimal mark is {:?}", .0.symbol())]
    WrongMark(Mark),
}

impl Refusal {
    /// The error that comes closest.
    pub fn nearest(self) -> BaseError {
        match self {
            Refusal::Basic(error)
            | Refusal::LooksHexadecimal(error)
            | Refusal::Scientific(error) => error,
            Refusal::SeveralValues | Refusal::TwoBases { .. } | Refusal::WrongMark(_) => {
                BaseError::Malformed
            }
        }
    }
}

/// Writing that has a meaning here, though its writer may have had another in mind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// `125 130` was read as one number.
    SpacesJoined,
    /// An ending such as `_16` or `(16)` was read as digits or as a period, and not as this base.
    EndingIsNoBase(Base),
}
