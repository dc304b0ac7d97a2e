//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use aula_console::flags::{Offering, value, within};
use aula_console::{examples, pick, quote, read};
use aula_judge::Id;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::exercise::Exercise;

/// What the command line asks for.
pub(crate) enum Order {
    Overview,
    Check(Exercise, CheckFlags),
}

/// How a program is judged, alone or with its class.
#[derive(Args)]
pub(crate) struct JudgingFlags {
    #[arg(long, help = pick("Las ampliaciones también cuentan", "The extras count too"))]
    pub(crate) strict: bool,

    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    #[arg(help = pick("Deja fuera esas comprobaciones", "Leave those checks out"))]
    skip: Vec<String>,

    #[arg(long, value_name = pick("SEGUNDOS", "SECONDS"), value_parser = within(1..=600_u64), default_value_t = 10)]
    #[arg(help = pick("Tiempo para cada respuesta", "Time for each reply"))]
    timeout: u64,

    #[arg(long, value_name = "N", value_parser = within(1..=1000_u32), default_value_t = 10)]
    #[arg(help = pick("La nota máxima", "The highest mark"))]
    pub(crate) scale: u32,
}

#[derive(Args)]
pub(crate) struct CheckFlags {
    #[arg(value_name = pick("RUTA", "PATH"), help = pick(
        "Un archivo de Python, C, C++, Java o PSeInt, una carpeta o un ejecutable",
        "A Python, C, C++, Java or PSeInt source, a folder, or an executable",
    ))]
    pub(crate) path: Option<PathBuf>,

    #[arg(last = true, value_name = pick("ORDEN", "COMMAND"))]
    #[arg(help = pick("En vez de la ruta, cualquier orden, tras --", "In place of the path, any command, after --"))]
    pub(crate) command: Vec<OsString>,

    #[command(flatten)]
    pub(crate) judging: JudgingFlags,

    #[arg(long, value_name = pick("FORMATO", "FORMAT"), default_value = "text")]
    #[arg(value_parser = Offering(value(read_format), vec!["text", "json", "vpl"]))]
    #[arg(help = pick("text, json, o vpl para Moodle", "text, json, or vpl for Moodle"))]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Vpl,
}

pub(crate) fn command() -> Command {
    let with_exercises =
        |name: &'static str, about: &'static str, flags: fn(Command) -> Command| {
            let exercises = Exercise::commands().into_iter().map(|it| {
                let about = it.get_about().cloned().unwrap_or_default();
                flags(it).about(about)
            });
            Command::new(name)
                .about(about)
                .subcommands(exercises)
                .subcommand_value_name(pick("EJERCICIO", "EXERCISE"))
        };
    let check = pick("Revisa un programa, hablando con él", "Check one program, by talking to it");
    Command::new("aula")
        .about(pick(
            "Revisa programas de estudiantes, califica una clase y prepara hojas",
            "Check students' programs, mark a class and make sheets",
        ))
        .subcommand_value_name(pick("ORDEN", "COMMAND"))
        .subcommand(with_exercises("check", check, CheckFlags::augment_args))
        .after_help(examples(&[(
            "aula check guess juego.py",
            pick("Qué cumple y qué falla", "What holds, and what fails"),
        )]))
}

pub(crate) fn order(matches: &ArgMatches) -> Result<Order, String> {
    let Some((command, matches)) = matches.subcommand() else { return Ok(Order::Overview) };
    let chosen = matches
        .subcommand()
        .and_then(|(name, matches)| Some((Exercise::new(name, matches)?, matches)));
    let (exercise, matches) =
        chosen.ok_or_else(|| no_exercise(pick("Falta el ejercicio", "The exercise is missing")))?;
    match command {
        _ => Ok(Order::Check(exercise, parsed(matches)?)),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, String> {
    T::from_arg_matches(matches).map_err(|error| error.to_string())
}

pub(crate) fn no_exercise(cause: &str) -> String {
    let names: Vec<String> =
        Exercise::commands().iter().map(|it| it.get_name().to_string()).collect();
    read::expected(
        cause,
        &format!("{}\n{}", pick("uno de estos:", "one of these:"), names.join(" ")),
    )
}

impl JudgingFlags {
    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }

    /// The checks to leave out, each of which the exercise must have.
    pub(crate) fn skipped(&self, exercise: &Exercise) -> Result<Vec<Id>, String> {
        let checks = exercise.rules()?.checks(&[]);
        let find = |name: &String| {
            checks.iter().map(|it| it.0).find(|id| id.name() == name.trim()).ok_or_else(|| {
                let cause = pick("no es una comprobación de", "is not a check of");
                let names: Vec<&str> = checks.iter().map(|it| it.0.name()).collect();
                read::expected(
                    &format!("--skip: {} {cause} {}", quote(name), exercise.name()),
                    &names.join(", "),
                )
            })
        };
        let skipped: Vec<Id> = self.skip.iter().map(find).collect::<Result<_, _>>()?;
        if checks
            .iter()
            .all(|(id, is_required)| skipped.contains(id) || !is_required && !self.strict)
        {
            return Err(pick(
                "--skip no deja nada que comprobar",
                "--skip leaves nothing to check",
            )
            .into());
        }
        Ok(skipped)
    }
}

fn read_format(text: &str) -> Result<Format, String> {
    match text.to_lowercase().as_str() {
        "text" | "texto" => Ok(Format::Text),
        "json" => Ok(Format::Json),
        "vpl" => Ok(Format::Vpl),
        _ => {
            let cause = format!("{} {}", quote(text), pick("no es un formato", "is not a format"));
            Err(read::expected(&cause, pick("text, json o vpl", "text, json or vpl")))
        }
    }
}
