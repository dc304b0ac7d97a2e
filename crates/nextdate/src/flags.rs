//! The command line.

use aula_console::flags::{self, KeepLinesFlag, within};
use aula_console::{examples, pick};
use clap::{Args, Parser};

#[derive(Parser)]
#[command(name = "nextdate", about = pick(
    "Calcula el día siguiente a una fecha",
    "Work out the day after a date",
))]
#[command(after_help = examples(&[
    ("nextdate 28/02/1900 --explain", pick("¿Fue bisiesto 1900?", "Was 1900 a leap year?")),
    (
        pick("nextdate hoy --days 100 --long", "nextdate today --days 100 --long"),
        pick("Dentro de cien días", "A hundred days from now"),
    ),
]))]
pub struct Flags {
    #[arg(value_name = pick("FECHA", "DATE"), help = pick(
        "Una fecha, como día/mes/año. Sin ella, abre el diálogo o lee una por línea de un archivo",
        "One date, as day/month/year. With none, hold the dialogue or read one a line from a file",
    ))]
    pub values: Vec<String>,

    #[arg(long, value_name = "N", value_parser = within(i64::MIN..=i64::MAX), default_value_t = 1)]
    #[arg(help = pick("Días que se suman o se restan", "Days to add; may be negative"))]
    pub days: i64,

    #[arg(long, help = pick("Escribe la fecha con palabras", "Write the date in words"))]
    pub long: bool,

    #[command(flatten)]
    pub keep_lines: KeepLinesFlag,

    #[arg(short, long, conflicts_with = "values", help = flags::interactive_help())]
    pub interactive: bool,
}

// No flag changes this exercise itself.
#[derive(Args)]
pub struct RuleFlags {}
