//! What guess and hotcold share: playing for a secret number, and judging how those games went.

mod endings;
mod game;
mod play;
mod possible;
mod proofs;
mod search;
mod secrets;

pub(crate) use endings::{counts_wins, is_a_loss, place_of_secret, reveals};
pub(crate) use game::{Ending, Game};
pub(crate) use play::{Player, Reader};
pub(crate) use possible::{Clue, Possible};
pub(crate) use proofs::{hints_are_true, stays_in_range};
pub(crate) use secrets::{secret_spreads, secret_varies};
