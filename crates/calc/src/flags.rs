//! The command line.

use std::path::Path;

use aula_console::flags::{self, DecimalFlag, KeepLinesFlag, MAX_DIGITS, within};
use aula_console::{examples, pick};
use aula_core::calc::{Calculator, Format, Order};
use clap::{Args, Parser};

#[derive(Parser)]
#[command(name = "calc", about = pick(
    "Calculadora exacta, con + - * /, potencias (^), restos (mod) y paréntesis",
    "An exact calculator, with + - * /, powers (^), remainders (mod) and parentheses",
))]
#[command(after_help = examples(&[
    ("calc 0.1 + 0.2", pick("Da 0.3, exactamente", "Gives exactly 0.3")),
    ("calc \"2+3*4\" --explain", pick("El orden de las operaciones", "The order of operations")),
    ("calc 1/2 + 2/3 --fraction", pick("Como fracción", "As a fraction")),
]))]
pub struct Flags {
    #[arg(value_name = pick("EXPRESIÓN", "EXPRESSION"), help = pick(
        "Una expresión. Sin ella, abre el diálogo o lee una por línea de un archivo",
        "One expression. With none, hold the dialogue or read one a line from a file",
    ))]
    pub values: Vec<String>,

    #[arg(long, value_name = "N", value_parser = within(0..=MAX_DIGITS))]
    #[arg(help = pick("Redondea a N decimales", "Round to N places"))]
    digits: Option<usize>,

    #[arg(long, conflicts_with = "digits")]
    #[arg(help = pick(
        "Da el resultado como fracción irreducible",
        "Give a fraction in lowest terms",
    ))]
    fraction: bool,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub decimal: DecimalFlag,

    #[command(flatten)]
    pub keep_lines: KeepLinesFlag,

    #[arg(short, long, conflicts_with = "values", help = flags::interactive_help())]
    pub interactive: bool,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, help = pick(
        "Opera de izquierda a derecha, sin prioridades",
        "Work strictly left to right",
    ))]
    chain: bool,
}

impl RuleFlags {
    pub fn order(&self) -> Order {
        if self.chain { Order::Chain } else { Order::Usual }
    }
}

impl Flags {
    pub fn calculator(&self) -> Calculator {
        Calculator::new(self.rules.order()).with_mark(self.decimal.mark)
    }

    pub fn format(&self) -> Format {
        match self.digits {
            Some(places) => Format::Places(places),
            None if self.fraction => Format::Fraction,
            None => Format::Decimal,
        }
    }

    /// Whether the shell seems to have put file names in the place of a `*`.
    pub fn has_file_names(&self) -> bool {
        let is_word = |text: &str| text.len() > 1 && text.chars().all(char::is_alphabetic);
        let is_file = |name: &String| {
            let has_extension = name.rsplit_once('.').is_some_and(|(_, last)| is_word(last));
            // `/` and `.` are folders too, but whoever types them means no folder.
            has_extension || (name.contains(char::is_alphanumeric) && Path::new(name).exists())
        };
        self.values.iter().any(is_file)
    }
}
