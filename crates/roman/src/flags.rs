//! The command line.

use aula_console::flags::{self, KeepLinesFlag, within};
use aula_console::{examples, pick};
use aula_core::roman::MAX;
use clap::{Args, Parser};

#[derive(Parser)]
#[command(name = "roman", about = pick(
    "Convierte enteros del 1 al 4999 en números romanos, y al revés",
    "Convert whole numbers from 1 to 4999 to Roman numerals, and back",
))]
#[command(after_help = examples(&[
    ("roman 1994 xiv", pick("En los dos sentidos", "Both ways")),
    ("roman 1994 --explain", pick("Símbolo por símbolo", "Symbol by symbol")),
]))]
pub struct Flags {
    #[arg(value_name = pick("VALOR", "VALUE"), help = pick(
        "Enteros o números romanos. Sin valores, abre el diálogo o lee uno por línea de un archivo",
        "Numbers or numerals. With none, hold the dialogue or read one a line from a file",
    ))]
    pub values: Vec<String>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[arg(long, help = pick("Escribe en minúsculas", "Write in lower case"))]
    pub lower: bool,

    #[command(flatten)]
    pub keep_lines: KeepLinesFlag,

    #[arg(short, long, conflicts_with = "values", help = flags::interactive_help())]
    pub interactive: bool,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = "N", value_parser = within(1..=MAX), default_value_t = MAX)]
    #[arg(help = pick("El mayor valor admitido", "The highest value allowed"))]
    pub max: u32,
}
