//! The command line.

use aula_console::flags::{DecimalFlag, KeepLinesFlag, MAX_DIGITS, Offering, value, within};
use aula_console::{examples, pick, quote, read};
use aula_core::baseconv::{Base, Format, Reader, USUAL_PLACES};
use clap::{Args, Parser};

const NAMES: [&str; 4] = ["bin", "oct", "dec", "hex"];

#[derive(Parser)]
#[command(name = "baseconv", about = pick(
    "Convierte números entre las bases 2 a 36, con exactitud",
    "Convert numbers between the bases 2 to 36, exactly",
))]
#[command(after_help = examples(&[
    ("baseconv 0xff", pick("En las cuatro bases habituales", "In the four usual bases")),
    ("baseconv 25 --to bin --explain", pick("Por divisiones sucesivas", "By repeated division")),
    ("baseconv -6 --to bin --bits 8", pick("En complemento a dos", "In two's complement")),
]))]
pub struct Flags {
    #[arg(value_name = pick("VALOR", "VALUE"), help = pick(
        "Números. Sin valores, abre el menú o, si hay --from o --to, lee uno por línea",
        "Numbers. With none, show the menu or, given --from or --to, read one a line",
    ))]
    pub values: Vec<String>,

    #[arg(long, value_name = "BASE", value_parser = Offering(value(base), NAMES.into()), help = pick(
        "Base de origen: de 2 a 36, bin, oct, dec o hex (por defecto: la del prefijo, o 10)",
        "Source base: 2 to 36, bin, oct, dec or hex (default: the prefix's, or 10)",
    ))]
    pub from: Option<Base>,

    #[arg(long, value_name = "BASE", value_parser = Offering(value(base), NAMES.into()))]
    #[arg(help = pick("Base de destino (por defecto: 10)", "Target base (default: 10)"))]
    pub to: Option<Base>,

    #[arg(long, value_name = "N", value_parser = within(0..=MAX_DIGITS))]
    #[arg(default_value_t = USUAL_PLACES)]
    #[arg(help = pick("Máximo de cifras tras la coma", "Most digits after the mark"))]
    digits: usize,

    #[arg(long, value_name = "N", value_parser = within(1..=MAX_DIGITS))]
    #[arg(help = pick("Usa N bits, en complemento a dos", "Use N bits, in two's complement"))]
    bits: Option<usize>,

    #[command(flatten)]
    pub decimal: DecimalFlag,

    #[command(flatten)]
    pub keep_lines: KeepLinesFlag,

    #[arg(short, long, conflicts_with = "values", help = pick("Abre el menú", "Show the menu"))]
    pub interactive: bool,
}

// No flag changes this exercise itself.
#[derive(Args)]
pub struct RuleFlags {}

impl Flags {
    pub fn reader(&self, from: Option<Base>) -> Reader {
        let mut reader = Reader::default();
        (reader.from, reader.mark) = (from, self.decimal.mark);
        reader.expects_whole = self.bits.is_some();
        reader
    }

    pub fn format(&self) -> Format {
        self.bits.map_or(Format::Places(self.digits), Format::Bits)
    }
}

fn base(text: &str) -> Result<Base, String> {
    Base::named(text).ok_or_else(|| {
        let cause =
            format!("{} {}", quote(text), pick("no es una base admitida", "is not a base here"));
        read::expected(
            &cause,
            pick("una de 2 a 36, o bin, oct, dec o hex", "2 to 36, bin, oct, dec or hex"),
        )
    })
}
