//! `aula check`: one student's work, and its report on a screen, as JSON, or for Moodle's VPL.

mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aula_console::flags::{Offering, value};
use aula_console::{Console, pick, quote, read};
use aula_course::Assignment;
use aula_lms::Work;
use aula_runner::{
    MAX_FILE, Obstacle, Project, Role, Setting, Student, is_executable, is_source, programs_among,
    with_neighbours,
};
use clap::Args;

use crate::failure::Failure;
use crate::flags::{MarkingFlags, TimeoutFlag};
use crate::gradebook::Score;
use crate::report::{self, Outcome};
use crate::{examine, json, model};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("RUTA", "PATH"), help = pick(
        "Un archivo de Python, C, C++, Java o PSeInt, una carpeta, un zip, un documento o un ejecutable",
        "A Python, C, C++, Java or PSeInt source, a folder, a zip, a document, or an executable",
    ))]
    path: Option<PathBuf>,

    #[arg(last = true, value_name = pick("ORDEN", "COMMAND"))]
    #[arg(help = pick("En vez de la ruta, cualquier orden, tras --", "In place of the path, any command, after --"))]
    command: Vec<OsString>,

    #[command(flatten)]
    marking: MarkingFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,

    #[arg(long, value_name = pick("FORMATO", "FORMAT"), default_value = "text")]
    #[arg(value_parser = Offering(value(read_format), vec!["text", "json", "vpl"]))]
    #[arg(help = pick("text, json, o vpl para Moodle", "text, json, or vpl for Moodle"))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
    Vpl,
}

pub(crate) fn run(
    console: &mut Console,
    mut assignment: Assignment,
    flags: &Flags,
) -> Result<u8, Failure> {
    flags.marking.apply_to(&mut assignment)?;
    let outcomes = outcomes(console, &mut assignment, flags).map_err(|failure| {
        let cause = failure.cause();
        if flags.format == Format::Vpl {
            console
                .say(format!("Comment :=>>{}", cause.replace('\n', ". ").replace(":=>>", ":=> >")));
        }
        // Here 1 means that the program fails.
        Failure::Usage(cause)
    })?;
    Failure::unless_interrupted()?;

    let score = Score::automatic(&assignment, &outcomes);
    let width = if console.width() == usize::MAX { 80 } else { console.width().min(100) };
    let lines = text::lines(&assignment, &outcomes, &score, width);
    match flags.format {
        Format::Json => {
            let mut object = json::heading(&assignment);
            json::add_report(&mut object, &assignment, &outcomes, &score, true);
            console.say_exactly(&format!("{object:#}"));
        }
        Format::Text => lines.into_iter().for_each(|(style, line)| match style {
            Some(style) => console.say_in(style, line),
            None => console.say(line),
        }),
        Format::Vpl => {
            // VPL takes a line that starts with `>` as it stands, so no output can pass for a grade.
            for (_, line) in lines {
                console.say_exactly(&format!("Comment :=>>> {}", line.replace(":=>>", ":=> >")));
            }
            if let Some(mark) = score.total.mark.on(assignment.scale) {
                console.say(format!("Grade :=>> {mark}"));
            }
        }
    }
    Ok([0, 1, 3][report::verdict(&outcomes) as usize])
}

/// A fault of this machine is no report on the student, and stops the command.
fn outcomes(
    console: &mut Console,
    assignment: &mut Assignment,
    flags: &Flags,
) -> Result<Vec<Outcome>, Failure> {
    let setting = &flags.timeout.setting();
    let models = model::run_all(assignment, setting, &mut |note| console.note(note))?;
    let outcomes = match (&flags.path, &flags.command[..]) {
        (Some(path), []) => of_path(assignment, path, &models, setting)?,
        (None, [name, arguments @ ..]) => {
            of_built(assignment, &Student::from_command(name, arguments, setting.timeout))?
        }
        _ => {
            return Err(Failure::Usage(
                pick(
                    "hace falta la ruta del programa, o bien -- y una orden",
                    "give the program's path, or else -- and a command",
                )
                .into(),
            ));
        }
    };
    match outcomes
        .iter()
        .find(|outcome| outcome.is_of_this_machine)
        .and_then(|outcome| outcome.reason.clone())
    {
        Some(reason) => Err(reason.into()),
        None => Ok(outcomes),
    }
}

fn of_path(
    assignment: &Assignment,
    path: &Path,
    models: &[PathBuf],
    setting: &Setting,
) -> Result<Vec<Outcome>, Failure> {
    let about = path.metadata().map_err(|error| Failure::reading(path, &error))?;
    let examiner = examine::Examiner { assignment, setting };
    let is_source = is_source(&path.to_string_lossy());
    if about.is_file() && is_source && about.len() <= MAX_FILE {
        let programs = programs_in(path, models).map_err(|error| Failure::reading(path, &error))?;
        if !programs.is_empty() {
            return Ok(examiner.programs(programs, &[], &[]));
        }
    } else if about.is_file() && !is_source && is_executable(path) {
        return of_built(assignment, &Student::from_executable(path, false, setting.timeout));
    }
    let work = Work::open(path, models).map_err(|error| Failure::of_file(path, error))?;
    Ok(examiner.work(&work, &[]))
}

/// A source that was asked for by name, whole and in pieces, with the files around it that it uses.
fn programs_in(source: &Path, models: &[PathBuf]) -> std::io::Result<Vec<Project>> {
    let (mut files, real) = (with_neighbours(source)?, source.canonicalize()?);
    let main = files[0].clone();
    files.retain(|file| {
        file.name == main.name
            || models.contains(&real)
            || !models.contains(&real.with_file_name(&file.name))
    });
    let Some(whole) = Project::starting_at(&main, &files) else { return Ok(Vec::new()) };
    let mut programs = programs_among(&files);
    programs.retain(|program| program.main().name == whole.main().name);
    programs
        .iter_mut()
        .filter(|program| program.role == Role::Aside)
        .for_each(|program| program.role = Role::Whole);
    programs.extend(programs.is_empty().then_some(whole));
    Ok(programs)
}

fn of_built(
    assignment: &Assignment,
    student: &Result<Student, Obstacle>,
) -> Result<Vec<Outcome>, Failure> {
    if assignment.is_sheet {
        return Err(Failure::Usage(pick("una tarea se revisa sobre el código fuente\nIndique una carpeta, un zip o un documento", "an assignment is checked on its sources\nGive a folder, a zip or a document").into()));
    }
    Ok(vec![examine::built(&assignment.parts[0].exercise, student)])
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
