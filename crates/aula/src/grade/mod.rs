//! `aula grade`: a class's submissions, checked on all cores, and the files that tell how it went.

mod archive;
mod overview;
mod spreadsheet;
mod student_page;
mod submissions;
mod unpack;
mod words;
mod worksheet;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use aula_console::flags::within;
use aula_console::{Console, pick};
use aula_core::text::fold;
use aula_runner::{Obstacle, Target};
use clap::Args;
use serde_json::{Value, json};

use crate::examine::Examination;
use crate::failure::Failure;
use crate::flags::{ForceFlag, JudgingFlags};
use crate::output::Output;
use crate::report::Report;
use aula_course::Exercise;
use submissions::{Class, Submission};
use worksheet::Worksheet;

const WORKSHEET: &str = "worksheet.csv";

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("RUTA", "PATH"), help = pick(
        "Un zip o una carpeta, con un archivo, una carpeta o un zip por estudiante",
        "A zip or a folder, with a file, a folder or a zip for each student",
    ))]
    path: PathBuf,

    #[arg(long, value_name = pick("CARPETA", "DIR"))]
    #[arg(help = pick("Dónde se escriben los resultados", "Where the results are written"))]
    out: PathBuf,

    #[command(flatten)]
    force: ForceFlag,

    #[arg(long, value_name = pick("ARCHIVO", "FILE"), help = pick(
        "Rellena una copia de la hoja de calificaciones de Moodle",
        "Fill in a copy of Moodle's grading worksheet",
    ))]
    worksheet: Option<PathBuf>,

    #[command(flatten)]
    judging: JudgingFlags,

    #[arg(long, value_name = "N", value_parser = within(1..=256_usize), help = pick(
        "Programas que se revisan a la vez; si no, uno por núcleo",
        "Programs checked at once; otherwise one for each core",
    ))]
    jobs: Option<usize>,
}

/// A student's result, without the sources and dialogues that only their own page needs.
struct Row {
    name: String,
    moodle_id: Option<u64>,
    /// That page, from the output folder.
    page: String,
    report: Report,
}

pub(crate) fn run(
    console: &mut Console,
    exercise: &Exercise,
    flags: &Flags,
) -> Result<u8, Failure> {
    let examination = Examination::new(exercise, &flags.judging)?;
    let ours: Vec<&Path> = flags.worksheet.iter().chain([&flags.out]).map(|it| &**it).collect();
    let class = Class::open(&flags.path, &ours)?;
    let worksheet = flags.worksheet.as_ref().map(|it| Worksheet::open(it, &class)).transpose()?;
    let mut names = vec!["index.html", "grades.xlsx", "grades.json", "reports"];
    names.extend(worksheet.is_some().then_some(WORKSHEET));
    let mut output = Output::new(&flags.out, &names, flags.force.is_given)?;

    let jobs = flags.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
    let mut rows = examine_all(console, &examination, &class, jobs, &mut output)?;
    if aula_runner::is_interrupted() {
        return Ok(0);
    }
    // Those who have no mark need the instructor, and so come first.
    rows.sort_by_cached_key(|row| (row.report.is_decided(), fold(&row.name), row.page.clone()));

    output.write("index.html", overview::page(&examination, &rows))?;
    output.write("grades.json", format!("{:#}\n", json(&examination, &rows)))?;
    let spreadsheet = spreadsheet::file(&examination, &rows);
    output
        .write("grades.xlsx", spreadsheet.map_err(|error| Failure::Refused(error.to_string()))?)?;
    let mut notes = Vec::new();
    match worksheet {
        Some(worksheet) => output.write(WORKSHEET, worksheet.filled(&rows, &mut notes))?,
        None if flags.out.join(WORKSHEET).exists() => notes.push(words::old_worksheet()),
        None => {}
    }
    earlier_reports(&flags.out).for_each(|name| output.outdate(name));
    output.finish()?;

    notes.into_iter().for_each(|note| console.note(note));
    console.say(words::summary(&examination, &rows, &flags.out.join("index.html")));
    Ok(0)
}

/// Each student's page is written as soon as it is known, so that memory does not grow with them.
fn examine_all(
    console: &mut Console,
    examination: &Examination,
    class: &Class,
    jobs: usize,
    output: &mut Output,
) -> Result<Vec<Row>, Failure> {
    let (mut rows, mut machine_faults) = (Vec::new(), BTreeSet::new());
    let waiting = Mutex::new(class.submissions.iter());
    let next = || waiting.lock().ok()?.next().filter(|_| !aula_runner::is_interrupted());
    let written = thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(0);
        for sender in vec![sender; jobs.min(class.submissions.len())] {
            scope.spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|it| sender.send((it, examine(examination, class, it))).ok())
            });
        }
        let label = pick("Revisando", "Checking");
        console.progress(label, 0.0);
        results.into_iter().try_for_each(|(submission, (mut report, machine_fault))| {
            let (name, page) =
                (submission.name.clone(), format!("reports/{}.html", submission.slug));
            output.write(&page, student_page::page(examination, &name, &report))?;
            machine_faults.extend(machine_fault);
            report.sources = Vec::new();
            report.checks.iter_mut().for_each(|check| check.dialogue = Vec::new());
            rows.push(Row { name, moodle_id: submission.moodle_id, page, report });
            console.progress(label, rows.len() as f64 / class.submissions.len() as f64);
            Ok(())
        })
    });
    console.end_progress();
    machine_faults.into_iter().for_each(|fault| console.note(fault));
    written.map(|()| rows)
}

/// The report, and what the instructor must mend on this machine, if that is what stood in its way.
fn examine(examination: &Examination, class: &Class, it: &Submission) -> (Report, Option<String>) {
    let folder = match unpack::unpack(class, it) {
        Ok(folder) => folder,
        Err(reason) => return (examination.not_run(reason, Vec::new()), None),
    };
    match examination.of(&Target::Path(folder.path().into())) {
        Ok(report) => (report, None),
        Err((obstacle, sources)) => {
            let reason = words::obstacle(&obstacle, it);
            let is_ours = matches!(obstacle, Obstacle::MissingTool(_) | Obstacle::System(_));
            (examination.not_run(reason.clone(), sources), is_ours.then_some(reason))
        }
    }
}

fn json(examination: &Examination, rows: &[Row]) -> Value {
    let student = |row: &Row| {
        let mut student =
            json!({ "name": row.name, "moodle_id": row.moodle_id, "report": row.page });
        row.report.add_to_json(&mut student, examination.scale, false);
        student
    };
    let students: Vec<Value> = rows.iter().map(student).collect();
    json!({ "exercise": examination.exercise, "scale": examination.scale, "students": students })
}

/// The pages of an earlier run. Anything else in their folder is the instructor's.
fn earlier_reports(out: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(out.join("reports")).into_iter().flatten().flatten();
    let is_ours = |entry: &fs::DirEntry| {
        entry.path().extension() == Some("html".as_ref())
            && fs::read_to_string(entry.path()).is_ok_and(|it| it.contains(crate::page::GENERATOR))
    };
    entries.filter(is_ours).map(|entry| Path::new("reports").join(entry.file_name()))
}
