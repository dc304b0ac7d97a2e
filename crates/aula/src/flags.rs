//! The flags that several commands share.

use std::time::Duration;

use aula_console::flags::{value, within};
use aula_console::{pick, quote, read};
use aula_course::{Assignment, MAX_SCALE, read_number, ten};
use aula_runner::Setting;
use clap::Args;
use serde::{Deserialize, Serialize};

/// In seconds.
const DEFAULT_TIMEOUT: u64 = 10;

/// What counts towards a mark, and how much.
#[derive(Args, Clone, Serialize, Deserialize)]
pub(crate) struct MarkingFlags {
    #[arg(long, help = pick("Las ampliaciones también cuentan", "The extras count too"))]
    strict: bool,

    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    #[arg(help = pick("Deja fuera esas comprobaciones", "Leave those checks out"))]
    skip: Vec<String>,

    #[arg(long, value_name = "ID=N,ID=N", value_delimiter = ',', value_parser = value(read_weight))]
    #[arg(help = pick("El peso de esas comprobaciones", "The weight of those checks"))]
    weights: Vec<(String, f64)>,

    #[arg(long, value_name = "N", value_parser = value(read_scale))]
    #[arg(help = pick("La nota máxima; si no, la de la tarea, o 10", "The highest mark; otherwise the assignment's, or 10"))]
    scale: Option<f64>,
}

#[derive(Args, Clone, Serialize, Deserialize)]
pub(crate) struct TimeoutFlag {
    #[arg(long, value_name = pick("SEGUNDOS", "SECONDS"), value_parser = within(1..=600_u64), default_value_t = DEFAULT_TIMEOUT)]
    #[arg(help = pick("Tiempo para cada respuesta", "Time for each reply"))]
    timeout: u64,
}

#[derive(Args)]
pub(crate) struct ForceFlag {
    #[arg(long = "force", id = "force")]
    #[arg(help = pick("Reemplaza resultados anteriores", "Replace earlier results"))]
    pub(crate) is_given: bool,
}

#[derive(Args)]
pub(crate) struct TitleFlag {
    #[arg(long = "title", value_name = pick("TEXTO", "TEXT"))]
    #[arg(help = pick("El nombre del curso, para el encabezado", "The course's name, for the heading"))]
    pub(crate) course: Option<String>,
}

impl MarkingFlags {
    pub(crate) fn apply_to(&self, assignment: &mut Assignment) -> Result<(), String> {
        if assignment.is_sheet && !(self.skip.is_empty() && self.weights.is_empty()) {
            return Err(pick(
                "con una tarea, --skip y --weights van en su archivo\nEscriba, bajo su [[exercise]], skip = [\"again\"] o weights = { numerals = 4 }",
                "with an assignment, --skip and --weights go in its file\nUnder their [[exercise]], write skip = [\"again\"] or weights = { numerals = 4 }",
            ).into());
        }
        assignment.scale = self.scale.unwrap_or(assignment.scale);
        for part in &mut assignment.parts {
            if self.strict {
                part.exercise.require_extras();
            }
            part.exercise.adjust(&self.weights, &self.skip)?;
        }
        Ok(())
    }

    pub(crate) fn has_scale(&self) -> bool {
        self.scale.is_some()
    }

    /// The words that give these flags.
    pub(crate) fn words(&self) -> Vec<String> {
        let weights: Vec<String> =
            self.weights.iter().map(|(id, weight)| format!("{id}={weight}")).collect();
        let values = [
            ("--skip", self.skip.join(",")),
            ("--weights", weights.join(",")),
            ("--scale", self.scale.map(|scale| scale.to_string()).unwrap_or_default()),
        ];
        let given = values.into_iter().filter(|(_, value)| !value.is_empty());
        let given = given.flat_map(|(flag, value)| [flag.into(), value]);
        self.strict.then(|| "--strict".into()).into_iter().chain(given).collect()
    }
}

impl TimeoutFlag {
    /// The words that give this flag, unless it has its default.
    pub(crate) fn words(&self) -> Vec<String> {
        let words = ["--timeout".into(), self.timeout.to_string()];
        words.into_iter().filter(|_| self.timeout != DEFAULT_TIMEOUT).collect()
    }

    /// Programs run within this time, and are not recorded.
    pub(crate) fn setting(&self) -> Setting {
        Setting { timeout: Duration::from_secs(self.timeout), store: None }
    }
}

fn read_weight(text: &str) -> Result<(String, f64), String> {
    let pair = text
        .split_once('=')
        .and_then(|(id, weight)| Some((id.trim().into(), read_number(weight)?)));
    pair.filter(|(_, weight)| (0.0..=MAX_SCALE).contains(weight)).ok_or_else(|| {
        let cause = format!("{} {}", quote(text), pick("no es un peso", "is not a weight"));
        read::expected(
            &cause,
            pick(
                "algo como numerals=2.5,runs=0, con pesos de 0 a 1000",
                "something like numerals=2.5,runs=0, with weights from 0 to 1000",
            ),
        )
    })
}

/// `1.000` is a thousand, as in every other flag.
fn read_scale(text: &str) -> Result<f64, String> {
    let scale =
        read::number_in(text, 1..=1000_u32).ok().map(f64::from).or_else(|| read_number(text));
    scale.filter(|scale| (0.01..=MAX_SCALE).contains(scale)).ok_or_else(|| {
        let cause = format!(
            "{} {}",
            quote(text),
            pick("no sirve como nota máxima", "will not do as the highest mark")
        );
        read::expected(&cause, pick("un número entre 0,01 y 1000", "a number from 0.01 to 1000"))
    })
}

pub(crate) fn no_exercise(cause: &str, may_be_a_file: bool) -> String {
    let file = if may_be_a_file { pick("un archivo .toml, o ", "a .toml file, or ") } else { "" };
    read::expected(
        cause,
        &format!("{file}{}\n{}", pick("uno de estos:", "one of these:"), ten::NAMES.join(" ")),
    )
}
