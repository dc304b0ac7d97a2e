//! Flags that several programs share, and the readers of their values.

use std::fmt::Display;
use std::ops::RangeInclusive;

use aula_core::secret::{CLASSIC_RANGE, Secret, SecretError};
use clap::Args;

use crate::Lang::{En, Es};
use crate::{decode, lang, pick, read};

/// The most digits or bits that a flag may ask for.
pub const MAX_DIGITS: usize = 100_000;

/// Reads a flag's value by the same rules as an answer: `1.000` is 1000 there too.
pub fn value<T>(
    read: impl Fn(&str) -> Result<T, String> + Clone,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| read(decode::clean(text))
}

/// Reads a flag's value as a whole number in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<i128> + PartialOrd + Display + Clone,
{
    value(move |text| read::number_in(text, range.clone()))
}

/// The range of a secret number.
#[derive(Args)]
pub struct RangeFlags {
    #[arg(long, value_name = "N", value_parser = within(i64::MIN..=i64::MAX))]
    #[arg(default_value_t = *CLASSIC_RANGE.start())]
    #[arg(help = pick("El menor número posible", "The lowest possible number"))]
    min: i64,

    #[arg(long, value_name = "N", value_parser = within(i64::MIN..=i64::MAX))]
    #[arg(default_value_t = *CLASSIC_RANGE.end())]
    #[arg(help = pick("El mayor número posible", "The highest possible number"))]
    max: i64,
}

impl RangeFlags {
    /// How the secret is chosen, unless the flags contradict each other or the `forced` number.
    pub fn secret(&self, forced: Option<i64>) -> Result<Secret, String> {
        let RangeFlags { min, max } = *self;
        Secret::new(min, max, forced).map_err(|error| match (lang(), error) {
            (_, SecretError::EmptyRange) => above(("--min", min), ("--max", max)),
            (Es, SecretError::Outside(n)) => {
                format!("--secret ({n}) debe estar entre {min} y {max}")
            }
            (En, SecretError::Outside(n)) => format!("--secret ({n}) must be from {min} to {max}"),
        })
    }
}

/// `--secret`.
#[derive(Args, Clone, Copy)]
pub struct SecretFlag {
    /// The number, if it is forced.
    #[arg(id = "secret", long, value_name = "N", value_parser = within(i64::MIN..=i64::MAX))]
    #[arg(help = pick("Fija el número secreto", "Force the secret number"))]
    pub forced: Option<i64>,
}

/// `--seed`, which [`Console::rng`](crate::Console::rng) takes.
#[derive(Args, Clone, Copy)]
pub struct SeedFlag {
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX))]
    #[arg(help = pick("La misma semilla da la misma partida", "The same seed gives the same game"))]
    pub(crate) seed: Option<u64>,
}

/// `--simulate`. A flag that forces a draw says that it conflicts with this one.
#[derive(Args, Clone, Copy)]
pub struct SimulateFlag {
    /// How many games to play, if it was given.
    #[arg(id = "simulate", long, value_name = "N", value_parser = within(1..=u64::MAX))]
    #[arg(conflicts_with = "explain", help = pick(
        "Juega N partidas y grafica los resultados",
        "Play N games and chart the results",
    ))]
    pub games: Option<u64>,
}

/// Says that one flag's value is above another's, which it must not be.
pub fn above<T: Display>((flag, value): (&str, T), (other, limit): (&str, T)) -> String {
    let verb = pick("no puede ser mayor que", "cannot be greater than");
    format!("{flag} ({value}) {verb} {other} ({limit})")
}

/// The help of `--interactive`.
pub fn interactive_help() -> &'static str {
    pick("Abre el diálogo aunque no haya un terminal", "Hold the dialogue even without a terminal")
}
