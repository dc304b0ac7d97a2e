//! `aula grade`: a class's submissions, checked on all cores, and the files that tell how it went.

mod cache;
mod corrections;
mod ledger;
mod moodle;
mod overview;
mod review;
mod roll;
mod spreadsheet;
mod student_page;
mod words;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use aula_console::flags::within;
use aula_console::{Console, pick};
use aula_core::text::fold;
use aula_course::Assignment;
use aula_course::corrections::Correction;
use aula_lms::Work;
use clap::Args;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::flags::{ForceFlag, MarkingFlags, TimeoutFlag};
use crate::score::Score;
use crate::{examine, json, model, parallel};
use ledger::Ledger;
use moodle::Moodle;
use roll::{Results, Row, Student};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("RUTA", "PATH"), required = true, help = pick(
        "Un zip o una carpeta, con un archivo, una carpeta o un zip por estudiante. Las rutas siguientes añaden entregas, o las reemplazan",
        "A zip or a folder, with a file, a folder or a zip for each student. Further paths add submissions, or replace them",
    ))]
    paths: Vec<PathBuf>,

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

    #[arg(long, value_name = pick("ARCHIVO", "FILE"), help = pick(
        "Sus notas y comentarios, si no están en corrections.xlsx",
        "Your marks and comments, if they are not in corrections.xlsx",
    ))]
    corrections: Option<PathBuf>,

    #[command(flatten)]
    marking: MarkingFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,

    #[arg(long, value_name = "N", value_parser = within(1..=256_usize), help = pick(
        "Entregas que se revisan a la vez; si no, una por núcleo",
        "Submissions checked at once; otherwise one for each core",
    ))]
    jobs: Option<usize>,
}

/// Whatever could refuse the run is looked at before any student's program runs.
pub(crate) fn run(
    console: &mut Console,
    mut assignment: Assignment,
    flags: &Flags,
) -> Result<u8, Failure> {
    flags.marking.apply_to(&mut assignment)?;
    let mut ours = model::run_all(console, &mut assignment, flags.timeout.duration())?;
    let task = Some(PathBuf::from(&assignment.name))
        .filter(|_| aula_course::file::is_named_by(&assignment.name));
    ours.extend(
        [&flags.out]
            .into_iter()
            .chain(&flags.worksheet)
            .chain(&flags.corrections)
            .chain(&task)
            .filter_map(|path| path.canonicalize().ok()),
    );
    let mut notes = Vec::new();
    let mut class = roll::read_class(&flags.paths, &flags.out, &ours, &mut notes)?;
    let mut moodle = Moodle::open(flags.worksheet.as_deref(), &class)?;
    let students = roll::call(&mut class, moodle.worksheet());
    let mut names = vec!["index.html", "grades.xlsx", "grades.json", "reports", moodle::FEEDBACK];
    names.extend(flags.worksheet.is_some().then_some(moodle::WORKSHEET));
    let mut ledger = Ledger::open(&flags.out, &names, flags.force.is_given)?;
    let corrections = corrections::read(
        flags.corrections.as_deref(),
        &flags.out,
        &assignment,
        &students,
        &mut notes,
    )?;

    let mut results = Results {
        command: flags.marking.command(&assignment),
        assignment: &assignment,
        rows: Vec::new(),
        absent: Vec::new(),
    };
    let examined = examine_all(
        console,
        &mut results,
        &students,
        &corrections,
        flags,
        &mut ledger,
        &mut moodle,
    );
    console.end_progress();
    examined?;
    Failure::unless_interrupted()?;
    // Those who have no mark need the instructor, and so come first.
    results.rows.sort_by_cached_key(|row| {
        (row.score.total.mark.is_decided(), fold(&row.student.who.name), row.student.page.clone())
    });
    let outcomes = results.rows.iter().flat_map(|row| &row.outcomes);
    notes.extend(
        outcomes
            .filter(|outcome| outcome.is_of_this_machine)
            .filter_map(|outcome| outcome.reason.clone())
            .collect::<BTreeSet<_>>(),
    );

    ledger.write("index.html", overview::page(&results).as_bytes())?;
    ledger.write("grades.json", format!("{:#}\n", as_json(&results)).as_bytes())?;
    ledger.write("grades.xlsx", &spreadsheet::file(&results)?)?;
    if flags.out.join(corrections::NAME).symlink_metadata().is_err() {
        ledger.write_once(corrections::NAME, &corrections::new_sheet(&results)?)?;
    }
    moodle.finish(&results, &mut ledger, &mut notes)?;
    notes.extend(ledger.finish()?);
    notes.into_iter().for_each(|note| console.note(note));
    console.say(words::summary(&results, &flags.out));
    Ok(0)
}

/// Each student's page is written as soon as it is known, so that memory does not grow with them.
fn examine_all<'a>(
    console: &mut Console,
    results: &mut Results<'a>,
    students: &'a [Student<'a>],
    corrections: &[Correction],
    flags: &Flags,
    ledger: &mut Ledger,
    moodle: &mut Moodle,
) -> Result<(), Failure> {
    let (assignment, timeout, start) =
        (results.assignment, flags.timeout.duration(), Instant::now());
    let memory = examine::Memory::new(&flags.out.join(cache::FOLDER), assignment, timeout);
    let examiner = examine::Examiner { assignment, timeout, memory: Some(&memory) };
    let examine = |student: &Student| {
        let Some(submission) = student.submission else {
            let nothing = |exercise| {
                examine::not_run(
                    exercise,
                    pick("No se entregó nada.", "Nothing was handed in.").into(),
                )
            };
            return (Work::default(), assignment.exercises().map(nothing).collect());
        };
        let work = submission.work();
        let outcomes = examiner.work(&work, &[]);
        (work, outcomes)
    };
    console.progress(&words::progress(0.0, start.elapsed()), 0.0);
    parallel::for_each(students, flags.jobs, examine, |at, (work, outcomes)| {
        let (student, own) = (
            &students[at],
            corrections.iter().filter(|correction| correction.student == at).collect::<Vec<_>>(),
        );
        if student.submission.is_none() && own.is_empty() {
            results.absent.push(student);
            return Ok(());
        }
        let score = Score::new(assignment, &outcomes, &own);
        let mut row = Row {
            student,
            outcomes,
            score,
            is_outdated: own.iter().any(|correction| correction.is_outdated),
        };
        let page = student_page::page(results, &row, &work);
        ledger.write(&student.page, page.as_bytes())?;
        moodle.add_report(student, &page);
        row.outcomes.iter_mut().for_each(crate::report::Outcome::drop_proofs);
        results.rows.push(row);
        let done = (results.rows.len() + results.absent.len()) as f64 / students.len() as f64;
        console.progress(&words::progress(done, start.elapsed()), done);
        Ok::<(), Failure>(())
    })?;
    memory.prune();
    results.absent.sort_by_cached_key(|student| (fold(&student.who.name), student.page.clone()));
    Ok(())
}

fn as_json(results: &Results) -> Value {
    let who = |student: &Student| json!({ "name": student.who.name, "id": Some(&student.who.id).filter(|id| !id.is_empty()), "moodle_id": student.moodle_id() });
    let report = |row: &Row| {
        let mut object = who(row.student);
        if row.student.is_team {
            object["members"] = row
                .student
                .participants
                .iter()
                .map(|member| json!({ "name": member.name, "moodle_id": member.id }))
                .collect();
        }
        object["report"] = json!(row.student.page);
        json::add_report(&mut object, results.assignment, &row.outcomes, &row.score, false);
        object
    };
    let mut object = json::heading(results.assignment);
    object["students"] = results.rows.iter().map(report).collect();
    object["absent"] = results.absent.iter().copied().map(who).collect();
    object
}
