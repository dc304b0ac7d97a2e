//! What guess and hotcold share: playing for a secret number, and judging how those games went.

pub(crate) mod endings;
pub(crate) mod game;
pub(crate) mod play;
pub(crate) mod possible;
mod proofs;
mod search;
mod secrets;
pub(crate) mod wording;

pub(crate) use endings::{counts_wins, place_of_secret, reveals};
pub(crate) use proofs::{hints_are_true, stays_in_range};
pub(crate) use secrets::{secret_spreads, secret_varies};
