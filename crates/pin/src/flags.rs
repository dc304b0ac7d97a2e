//! The command line, and the variable that keeps the PIN off it.

use std::env;

use aula_console::flags::{value, within};
use aula_console::{examples, pick};
use aula_core::pin::{CLASSIC_ATTEMPTS, CLASSIC_PIN, Pin, PinError};
use clap::{Args, Parser};

#[derive(Parser)]
#[command(name = "pin", about = pick(
    "Pide una clave de cinco dígitos. Es un ejercicio: no protege nada",
    "Ask for a five-digit PIN. It is an exercise, and guards nothing",
))]
#[command(after_help = examples(&[
    ("pin", pick("Con la clave que indica el manual", "With the PIN that the manual gives")),
    (
        "pin --attempts 5 --explain",
        pick("Cinco intentos, y su tabla", "Five attempts, and their table"),
    ),
]))]
pub struct Flags {
    #[command(flatten)]
    pub rules: RuleFlags,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = pick("CLAVE", "PIN"), value_parser = value(read_pin), help = pick(
        "La clave correcta; solo al ejecutar pin, la variable AULA_PIN la oculta",
        "The right PIN; when pin itself is run, the variable AULA_PIN can hide it",
    ))]
    pin: Option<Pin>,

    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), default_value_t = CLASSIC_ATTEMPTS)]
    #[arg(help = pick("Intentos antes del bloqueo", "Attempts before it blocks"))]
    pub attempts: u32,
}

impl RuleFlags {
    /// The PIN that students are told to use. `AULA_PIN` is for hiding one, so it plays no part.
    pub fn stated_pin(&self) -> &str {
        self.pin.as_ref().map_or(CLASSIC_PIN, Pin::digits)
    }

    pub fn pin(&self) -> Result<Pin, String> {
        match (&self.pin, env::var_os("AULA_PIN")) {
            (Some(pin), _) => Ok(pin.clone()),
            (None, Some(text)) if !text.is_empty() => value(read_pin)(&text.to_string_lossy())
                .map_err(|cause| format!("AULA_PIN: {cause}")),
            (None, _) => read_pin(CLASSIC_PIN),
        }
    }
}

/// Unlike other refusals this one does not quote the value, which may be all but the real PIN.
fn read_pin(text: &str) -> Result<Pin, String> {
    Pin::new(text).map_err(|PinError::NotFiveDigits| {
        pick("la clave debe tener cinco dígitos, del 0 al 9", "the PIN must be five digits, 0 to 9")
            .into()
    })
}
