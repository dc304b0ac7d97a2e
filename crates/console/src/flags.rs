//! Flags that several programs share, and the readers of their values.

use std::ffi::OsStr;
use std::fmt::Display;
use std::ops::RangeInclusive;

use aula_core::marks::Mark;
use aula_core::secret::{CLASSIC_RANGE, Secret, SecretError};
use aula_core::text::fold;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};

use crate::Lang::{En, Es};
use crate::{decode, lang, pick, quote, read};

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

/// A flag's reader, with the values that completions offer for it. It may take others too.
#[derive(Clone)]
pub struct Offering<P>(pub P, pub Vec<&'static str>);

impl<P: TypedValueParser> TypedValueParser for Offering<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.1.iter().map(PossibleValue::new)))
    }
}

/// `--decimal`.
#[derive(Args, Clone, Copy)]
pub struct DecimalFlag {
    /// The decimal mark, if it was given.
    #[arg(id = "decimal", long, value_name = pick("SIGNO", "MARK"))]
    #[arg(value_parser = Offering(value(read_mark), pick(vec!["coma", "punto"], vec!["comma", "point"])))]
    #[arg(help = pick(
        "coma o punto: el signo decimal de los datos y los resultados",
        "comma or point: the decimal mark of input and results",
    ))]
    pub mark: Option<Mark>,
}

fn read_mark(text: &str) -> Result<Mark, String> {
    match fold(text).as_str() {
        "coma" | "comma" => Ok(Mark::Comma),
        "punto" | "point" => Ok(Mark::Point),
        _ => {
            let cause = pick("no es un signo decimal", "is not a decimal mark");
            Err(read::expected(
                &format!("{} {cause}", quote(text)),
                pick("coma o punto", "comma or point"),
            ))
        }
    }
}

/// `--keep-lines`, which [`Console::convert`](crate::Console::convert) takes.
#[derive(Args, Clone, Copy)]
pub struct KeepLinesFlag {
    #[arg(long, help = pick(
        "Deja una línea vacía por cada una vacía o rechazada",
        "Print an empty line for each blank or refused one",
    ))]
    pub(crate) keep_lines: bool,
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

    /// Whether the seed has any say in the secret.
    pub fn leaves_a_choice(&self, flag: SecretFlag) -> bool {
        flag.forced.is_none() && self.min < self.max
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
    #[arg(conflicts_with_all = ["explain", "step"], help = pick(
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
