//! What guess and hotcold share: playing for a secret number, and judging how those games went.

mod endings;
mod play;
mod possible;
mod search;
mod secrets;

pub(crate) use endings::{counts_wins, laments, reveal, reveals};
pub(crate) use play::{Ending, Game, Reader, Table};
pub(crate) use possible::{Clue, Possible};
pub(crate) use search::{hints_are_true, stays_in_range};
pub(crate) use secrets::{secret_spreads, secret_varies};
