//! Usage errors. clap speaks only English, so they are worded here from what it found.

use std::error::Error;
use std::process;

use clap::error::{ContextKind, ErrorKind};

use crate::Lang::{En, Es};
use crate::{Console, lang, pick, quote};

impl Console {
    /// The value that the flags give. If they contradict each other, the process ends with code 2.
    pub fn or_usage_error<T>(&mut self, result: Result<T, String>) -> T {
        result.unwrap_or_else(|cause| self.usage_error(&cause))
    }

    pub(crate) fn usage_error(&mut self, cause: &str) -> ! {
        let more = pick("Más información con", "For more, see");
        self.note(format!("{cause}\n{more} {} --help", self.program));
        process::exit(2)
    }
}

pub(crate) fn word(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let typed = context(ContextKind::InvalidArg);
    let flag = name(&typed);
    match error.kind() {
        ErrorKind::UnknownArgument => unknown(&typed, &context(ContextKind::SuggestedArg)),
        ErrorKind::ValueValidation => {
            format!("{flag}: {}", error.source().map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::InvalidValue => {
            not_listed(flag, &context(ContextKind::InvalidValue), &context(ContextKind::ValidValue))
        }
        ErrorKind::ArgumentConflict => conflict(flag, name(&context(ContextKind::PriorArg))),
        ErrorKind::InvalidSubcommand => {
            let typed = quote(&context(ContextKind::InvalidSubcommand));
            format!(
                "{typed} {}",
                pick(
                    "no es una orden ni un ejercicio que vaya ahí",
                    "is not a command or an exercise that goes there"
                )
            )
        }
        ErrorKind::MissingRequiredArgument => {
            format!("{} {}", pick("falta", "missing:"), typed.replace(['<', '>'], ""))
        }
        ErrorKind::TooManyValues => format!("{flag} {}", pick("no lleva valor", "takes no value")),
        _ => pick("no se entienden las opciones", "the options are not understood").to_string(),
    }
}

/// `--seed` out of clap's `--seed <N>`.
fn name(usage: &str) -> &str {
    match usage.split([' ', ',']).next() {
        Some(flag) if flag.starts_with('-') => flag,
        _ => pick("un valor", "a value"),
    }
}

fn unknown(typed: &str, suggestion: &str) -> String {
    let typed = quote(typed);
    match (lang(), suggestion) {
        (Es, "") => format!("{typed} no es una opción de este programa"),
        (En, "") => format!("{typed} is not an option of this program"),
        (Es, _) => format!("no existe la opción {typed}; la más parecida es {suggestion}"),
        (En, _) => format!("there is no option {typed}; the closest is {suggestion}"),
    }
}

fn not_listed(flag: &str, value: &str, allowed: &str) -> String {
    match (lang(), value) {
        (Es, "") => format!("falta el valor de {flag}"),
        (En, "") => format!("{flag} needs a value"),
        (Es, _) => format!("{flag}: {} no sirve\nSe admite: {allowed}", quote(value)),
        (En, _) => format!("{flag}: {} will not do\nIt takes: {allowed}", quote(value)),
    }
}

fn conflict(flag: &str, other: &str) -> String {
    match (lang(), flag == other) {
        (Es, true) => format!("{flag} aparece más de una vez"),
        (En, true) => format!("{flag} is given more than once"),
        (Es, false) => format!("no se puede usar {flag} junto con {other}"),
        (En, false) => format!("{flag} cannot be used with {other}"),
    }
}
