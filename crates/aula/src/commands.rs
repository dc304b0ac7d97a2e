//! The commands, and which exercise or assignment each is run on.

use std::collections::BTreeSet;
use std::env;
use std::path::Path;

use aula_console::{Console, pick, wrap};
use aula_course::{Assignment, file, ten};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::failure::Failure;
use crate::flags::no_exercise;
use crate::{cases, check, grade, handout, new, quiz, review};

/// Runs the command that was typed, and gives the exit code.
pub(crate) fn run(console: &mut Console, matches: &ArgMatches) -> Result<u8, Failure> {
    match matches.subcommand() {
        Some(("check", matches)) => with_assignment(console, matches, check::run),
        Some(("grade", matches)) => with_assignment(console, matches, grade::run),
        Some(("handout", matches)) => with_assignment(console, matches, handout::run),
        Some(("review", matches)) => review::run(console, &parsed(matches)?),
        Some(("new", matches)) => new::run(console, &parsed(matches)?),
        Some(("cases", matches)) => cases::run(console, &parsed(matches)?),
        Some(("quiz", matches)) => quiz::run(console, &parsed(matches)?),
        _ => {
            console.say(overview());
            Ok(0)
        }
    }
}

pub(crate) fn command() -> Command {
    let commands = [
        (
            for_each_exercise::<check::Flags>("check"),
            pick("Revisa un programa, hablando con él", "Check one program, by talking to it"),
        ),
        (
            for_each_exercise::<grade::Flags>("grade"),
            pick("Califica las entregas de una clase", "Mark a class's submissions"),
        ),
        (
            review::Flags::augment_args(Command::new("review")),
            pick(
                "Decide las dudas de una clase, por grupos, en el navegador",
                "Decide a class's doubts, by groups, in the browser",
            ),
        ),
        (
            new::Flags::augment_args(Command::new("new")),
            pick(
                "Empieza un ejercicio propio, a partir de su solución",
                "Start an exercise of your own, from your solution",
            ),
        ),
        (
            cases::Flags::augment_args(Command::new("cases")),
            pick(
                "Muestra los casos de un ejercicio, o copia uno para la clase",
                "Show an exercise's cases, or copy it for the class",
            ),
        ),
        (
            for_each_exercise::<handout::Flags>("handout"),
            pick("Escribe un enunciado, listo para imprimir", "Write a statement, ready to print"),
        ),
        (
            quiz::Flags::augment_args(Command::new("quiz")),
            pick(
                "Hace un cuestionario distinto para cada estudiante",
                "Make a different quiz for each student",
            ),
        ),
    ];
    let examples = [
        ("aula check guess juego.py", pick("Qué cumple y qué falla", "What holds, and what fails")),
        (
            "aula grade tp1.toml entregas.zip --out notas",
            pick("Notas e informes", "Marks and reports"),
        ),
        (
            "aula review notas",
            pick("De las dudas a las notas finales", "From doubts to final marks"),
        ),
        ("aula new circulo.py 7", pick("Escribe circulo.toml", "Writes circulo.toml")),
        (
            "aula cases circulo.toml --out casa.toml",
            pick("Una copia sin el modelo", "A copy with no model"),
        ),
        (
            "aula handout guess --max 100 --out guess.html",
            pick("Una variante propia", "Your own variant"),
        ),
        (
            "aula quiz roman baseconv --copies 30 --out quiz",
            pick("Hojas y clave", "Sheets and key"),
        ),
    ];
    let described = |((command, about), example): ((Command, &'static str), _)| {
        let files = pick(
            "El EJERCICIO también puede ser un archivo .toml: uno propio, o una tarea.\n\n",
            "The EXERCISE may also be a .toml file: one of your own, or an assignment.\n\n",
        );
        let files = if command.has_subcommands() { files } else { "" };
        command.about(about).after_help(format!("{files}{}", aula_console::examples(&[example])))
    };
    Command::new("aula")
        .about(pick(
            "Revisa programas de estudiantes, califica una clase y prepara hojas",
            "Check students' programs, mark a class and make sheets",
        ))
        .subcommand_value_name(pick("ORDEN", "COMMAND"))
        .subcommands(commands.into_iter().zip(examples).map(described))
        .after_help(aula_console::examples(&examples))
}

/// A command under which each exercise has its rule flags and the command's own flags, `F`.
fn for_each_exercise<F: Args>(name: &'static str) -> Command {
    let own = F::augment_args(Command::new(name));
    let (values, flags): (Vec<&Arg>, Vec<&Arg>) =
        own.get_arguments().partition(|argument| argument.is_positional());
    // Clap cannot demand a flag that may stand on either side of the exercise, so we do.
    let anywhere = |flag: &Arg| flag.clone().global(true).required(false).display_order(800);
    // Clap only takes subcommands that it knows, so each file that was typed is declared as one.
    let files: BTreeSet<String> = env::args_os()
        .filter_map(|word| word.into_string().ok())
        .filter(|word| file::is_named_by(word) && !word.starts_with('-'))
        .collect();
    let exercises = ten::commands()
        .into_iter()
        .chain(files.into_iter().map(|file| Command::new(file).hide(true)));
    Command::new(name)
        .args(flags.into_iter().map(anywhere))
        .subcommands(exercises.map(|exercise| exercise.args(values.iter().copied())))
        .subcommand_value_name(pick("EJERCICIO", "EXERCISE"))
}

/// Runs a command that was declared by [`for_each_exercise`].
fn with_assignment<F: Args>(
    console: &mut Console,
    matches: &ArgMatches,
    run: fn(&mut Console, Assignment, &F) -> Result<u8, Failure>,
) -> Result<u8, Failure> {
    let (name, matches) = matches
        .subcommand()
        .ok_or_else(|| no_exercise(pick("Falta el ejercicio", "The exercise is missing"), true))?;
    let assignment = match file::is_named_by(name) {
        true => file::open(Path::new(name))?,
        false => ten::exercise(name, matches)?.into(),
    };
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
    run(console, assignment, &parsed(matches)?)
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, String> {
    T::from_arg_matches(matches).map_err(|error| error.to_string())
}

/// What `aula` alone prints.
fn overview() -> String {
    let row = |prefix: &str, command: &Command| {
        let (name, about) = (
            format!("{prefix}{}", command.get_name()),
            command.get_about().map(ToString::to_string).unwrap_or_default(),
        );
        format!("\n  {name:14}{}", wrap(&about, 63).join(&format!("\n{:16}", "")))
    };
    let exercises: String = ten::commands().iter().map(|exercise| row("", exercise)).collect();
    let commands: String =
        command().get_subcommands().map(|command| row("aula ", command)).collect();
    pick(
        format!(
            "Los diez ejercicios:{exercises}\n\nPara quien enseña:{commands}\n\nCada uno explica su uso con --help."
        ),
        format!(
            "The ten exercises:{exercises}\n\nFor the instructor:{commands}\n\nEach explains itself with --help."
        ),
    )
}
