//! The command line, and the reader that it shares with the dialogue.

use aula_console::flags::value;
use aula_console::{examples, pick, read};
use aula_core::cafetera::CLASSIC_CUP;
use clap::{Args, Parser};

#[derive(Parser)]
#[command(name = "cafetera", about = pick(
    "Una cafetera que se llena, se vacía y sirve vasos",
    "A coffee maker that is filled, emptied, and serves cups",
))]
#[command(after_help = examples(&[
    ("cafetera", pick("Pregunta la capacidad", "Asks for the capacity")),
    (
        "cafetera --capacity 1.5L --cup 200",
        pick("Litro y medio, en vasos de 200 ml", "A litre and a half, in cups of 200 ml"),
    ),
]))]
pub struct Flags {
    #[command(flatten)]
    pub rules: RuleFlags,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = "ML", value_parser = value(read_capacity))]
    #[arg(help = pick(
        "La capacidad máxima; si falta, se pregunta",
        "The maximum capacity; asked if not given",
    ))]
    pub capacity: Option<u64>,

    #[arg(long, value_name = "ML", value_parser = value(read_capacity))]
    #[arg(default_value_t = CLASSIC_CUP)]
    #[arg(help = pick("Lo que cabe en un vaso", "What a cup holds"))]
    pub cup: u64,
}

pub fn read_capacity(text: &str) -> Result<u64, String> {
    read::millilitres(text, u64::MAX)
}
