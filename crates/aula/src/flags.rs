//! The commands, and the flags that several of them share.

use std::time::Duration;

use aula_console::flags::within;
use aula_console::{Console, pick, read};

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::failure::Failure;
use crate::{check, grade, handout, quiz};
use aula_course::Exercise;

/// How a program is judged, alone or with its class.
#[derive(Args)]
pub(crate) struct JudgingFlags {
    #[arg(long, help = pick("Las ampliaciones también cuentan", "The extras count too"))]
    pub(crate) strict: bool,

    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    #[arg(help = pick("Deja fuera esas comprobaciones", "Leave those checks out"))]
    pub(crate) skip: Vec<String>,

    #[arg(long, value_name = pick("SEGUNDOS", "SECONDS"), value_parser = within(1..=600_u64), default_value_t = 10)]
    #[arg(help = pick("Tiempo para cada respuesta", "Time for each reply"))]
    timeout: u64,

    #[arg(long, value_name = "N", value_parser = within(1..=1000_u32), default_value_t = 10)]
    #[arg(help = pick("La nota máxima", "The highest mark"))]
    pub(crate) scale: u32,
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

pub(crate) fn command() -> Command {
    let check = pick("Revisa un programa, hablando con él", "Check one program, by talking to it");
    let grade = pick("Califica las entregas de una clase", "Mark a class's submissions");
    let quiz = pick(
        "Hace un cuestionario distinto para cada estudiante",
        "Make a different quiz for each student",
    );
    let handout =
        pick("Escribe un enunciado, listo para imprimir", "Write a statement, ready to print");
    let examples = [
        ("aula check guess juego.py", pick("Qué cumple y qué falla", "What holds, and what fails")),
        (
            "aula grade guess entregas.zip --out notas",
            pick("Notas e informes", "Marks and reports"),
        ),
        (
            "aula quiz roman baseconv --copies 30 --out quiz",
            pick("Hojas y clave", "Sheets and key"),
        ),
        (
            "aula handout guess --max 100 --out guess.html",
            pick("Un enunciado propio", "Your own variant"),
        ),
    ];
    let commands = [
        for_each_exercise::<check::Flags>("check", check),
        for_each_exercise::<grade::Flags>("grade", grade),
        quiz::Flags::augment_args(Command::new("quiz")).about(quiz),
        for_each_exercise::<handout::Flags>("handout", handout),
    ];
    let with_example =
        |(command, example): (Command, _)| command.after_help(aula_console::examples(&[example]));
    Command::new("aula")
        .about(pick(
            "Revisa programas de estudiantes, califica una clase y prepara hojas",
            "Check students' programs, mark a class and make sheets",
        ))
        .subcommand_value_name(pick("ORDEN", "COMMAND"))
        .subcommands(commands.into_iter().zip(examples).map(with_example))
        .after_help(aula_console::examples(&examples))
}

/// A command under which each exercise has its rule flags and the command's own flags, `F`.
fn for_each_exercise<F: Args>(name: &'static str, about: &'static str) -> Command {
    let own = F::augment_args(Command::new(name));
    let (values, flags): (Vec<&Arg>, Vec<&Arg>) =
        own.get_arguments().partition(|it| it.is_positional());
    // Clap cannot demand a flag that may stand on either side of the exercise, so we do.
    let anywhere = |flag: &Arg| flag.clone().global(true).required(false).display_order(800);
    let exercises =
        aula_course::ten::commands().into_iter().map(|it| it.args(values.iter().copied()));
    Command::new(name)
        .about(about)
        .args(flags.into_iter().map(anywhere))
        .subcommands(exercises)
        .subcommand_value_name(pick("EJERCICIO", "EXERCISE"))
}

/// Runs a command that was declared by [`for_each_exercise`].
pub(crate) fn with_exercise<F: Args>(
    console: &mut Console,
    matches: &ArgMatches,
    run: fn(&mut Console, &Exercise, &F) -> Result<u8, Failure>,
) -> Result<u8, Failure> {
    let (name, matches) = matches
        .subcommand()
        .ok_or_else(|| no_exercise(pick("Falta el ejercicio", "The exercise is missing")))?;
    let exercise = aula_course::ten::exercise(name, matches)?;
    let own = F::augment_args(Command::new("own"));
    let is_missing =
        |flag: &&Arg| flag.is_required_set() && !matches.contains_id(flag.get_id().as_str());
    if let Some(flag) = own.get_arguments().find(is_missing) {
        let (name, value) = (flag.get_id(), flag.get_value_names().unwrap_or_default().join(" "));
        return Err(pick(
            format!("falta --{name} {value}"),
            format!("--{name} {value} is missing"),
        )
        .into());
    }
    run(console, &exercise, &parsed(matches)?)
}

pub(crate) fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, String> {
    T::from_arg_matches(matches).map_err(|error| error.to_string())
}

pub(crate) fn no_exercise(cause: &str) -> String {
    read::expected(
        cause,
        &format!(
            "{}\n{}",
            pick("uno de estos:", "one of these:"),
            aula_course::ten::NAMES.join(" ")
        ),
    )
}

impl JudgingFlags {
    /// The flags that change a verdict or a mark, the exercise's among them, each after a space.
    pub(crate) fn spelled_out(&self, exercise: &Exercise) -> String {
        let own = [
            self.strict.then(|| " --strict".into()),
            (!self.skip.is_empty()).then(|| format!(" --skip {}", self.skip.join(","))),
            (self.scale != 10).then(|| format!(" --scale {}", self.scale)),
        ];
        let aula_course::Kind::BuiltIn { flags, .. } = &exercise.kind;
        flags.clone() + &own.into_iter().flatten().collect::<String>()
    }

    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }
}
