//! The checks of the ten: a module for each, on the pieces that own exercises use.

mod baseconv;
mod cafetera;
mod calc;
mod dice;
mod guess;
mod hotcold;
mod nextdate;
mod pin;
mod roman;
mod rpsls;

mod claim;
mod examiner;
mod hunt;
pub(crate) mod rules;
mod script;
mod session;
