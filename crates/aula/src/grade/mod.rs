//! `aula grade`: a class's submissions, checked on all cores, and the files that tell how it went.

mod changes;
mod chart;
mod corrections;
pub(crate) mod evidence;
mod fingerprint;
mod groups;
mod ledger;
mod marker;
mod moodle;
mod overview;
mod roll;
mod spreadsheet;
pub(crate) mod student_page;
mod words;

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use aula_console::flags::within;
use aula_console::{Console, pick};
use aula_core::text::fold;
use aula_course::Assignment;
use aula_runner::{Containment, Language, Setting, Store};
use clap::Args;
use serde_json::{Value, json};

use crate::decisions::{self, Decision, Marking, Question, Task};
use crate::examine::Examiner;
use crate::failure::Failure;
use crate::flags::{ForceFlag, MarkingFlags, TimeoutFlag};
use crate::{json, model};
use ledger::Ledger;
use marker::Marker;
use moodle::Moodle;
use roll::{Results, Row, Student};

pub(crate) use ledger::Lock;

const RECORDINGS: &str = ".aula/runs";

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
    let store = Store::new(&flags.out.join(RECORDINGS));
    let setting = &Setting { store: Some(store.clone()), ..flags.timeout.setting() };
    let mut ours = model::run_all(console, &mut assignment, setting)?;
    let task = Some(PathBuf::from(&assignment.name))
        .filter(|_| aula_course::file::is_named_by(&assignment.name));
    let named = || flags.worksheet.iter().chain(&flags.corrections).chain(&task);
    let mut marking =
        new_marking(&assignment, named().chain(&flags.paths).chain(&ours).cloned().collect());
    ours.extend(named().chain([&flags.out]).filter_map(|path| path.canonicalize().ok()));

    let mut notes = Vec::new();
    let mut moodle = Moodle::open(flags.worksheet.as_deref())?;
    let mut class =
        roll::read_class(&flags.paths, &flags.out, &ours, moodle.worksheet(), &mut notes)?;
    let students = roll::call(&mut class, moodle.worksheet()).map_err(Failure::Refused)?;
    Moodle::check(flags.worksheet.as_deref(), &students)?;
    let mut names = vec!["index.html", "grades.xlsx", "grades.json", "reports", moodle::FEEDBACK];
    names.extend(flags.worksheet.is_some().then_some(moodle::WORKSHEET));
    let mut ledger = Ledger::open(&flags.out, &names, flags.force.is_given)?;
    let (corrections, sheet) = corrections::read(
        flags.corrections.as_deref(),
        &flags.out,
        &assignment,
        &students,
        &mut notes,
    )?;
    let decisions = decisions::file::read(&flags.out)?;

    let mut results = Results {
        command: flags.marking.command(&assignment),
        assignment: &assignment,
        rows: Vec::new(),
        absent: Vec::new(),
    };
    let examiner = Examiner { assignment: &assignment, setting };
    let marker = Marker {
        examiner,
        students: &students,
        tasks: &marking.tasks,
        corrections: &corrections,
        decisions: &decisions,
    };
    let entrants = marker.mark_all(console, flags.jobs, &mut results, &mut ledger, &mut moodle);
    console.end_progress();
    marking.students = entrants?;
    Failure::unless_interrupted()?;
    store.prune();

    // Those who have no mark need the instructor, and so come first.
    results.rows.sort_by_cached_key(|row| {
        (row.score.total.mark.is_decided(), fold(&row.student.who.name), row.student.page.clone())
    });
    notes.extend(about_this_machine(&results));
    if let Some(sheet) = &sheet {
        notes.extend(corrections::remarks(sheet, &results, &students, &corrections));
    }
    notes.extend(about_unused(&decisions, &marking));
    let changes = changes::since_last_run(&flags.out, &results, &marking);
    let questions = decisions::questions(&marking, &decisions);
    write(&flags.out, &results, &marking, &questions, &mut ledger)?;
    moodle.finish(&results, &mut ledger, &mut notes)?;
    notes.extend(ledger.finish()?);
    if questions.iter().any(|own| own.is_suspect) {
        notes.push(crate::words::questions::suspicion().into());
    }
    notes.into_iter().for_each(|note| console.note(note));
    changes.into_iter().for_each(|line| console.say(line));
    let waiting = questions.iter().filter(|own| own.waiting() > 0).count();
    console.say(words::summary(&results, &flags.out, waiting));
    Ok(0)
}

/// The files of the whole class, but for Moodle's.
fn write(
    out: &Path,
    results: &Results,
    marking: &Marking,
    questions: &[Question],
    ledger: &mut Ledger,
) -> Result<(), Failure> {
    let folder = out.file_name().unwrap_or_default().to_string_lossy();
    ledger.write("index.html", overview::page(results, marking, questions, &folder).as_bytes())?;
    ledger.write("grades.json", format!("{:#}\n", as_json(results)).as_bytes())?;
    ledger.write("grades.xlsx", &spreadsheet::file(results)?)?;
    ledger.write(evidence::MARKING, &serde_json::to_vec(marking).unwrap_or_default())?;
    if out.join(corrections::NAME).symlink_metadata().is_err() {
        ledger.write_once(corrections::NAME, &corrections::new_sheet(results)?)?;
    }
    Ok(())
}

/// It records the command without `--out` and `--force`, which `review` gives it again.
fn new_marking(assignment: &Assignment, paths: Vec<PathBuf>) -> Marking {
    let task = |at: usize| Task {
        name: assignment.lasting_name(Some(at)).into(),
        heading: assignment.heading(at),
        points: assignment.points(at),
        by_hand: assignment.parts[at].exercise.by_hand.clone(),
    };
    let mut typed = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["--lang".into(), pick("es", "en").into()];
    while let Some(word) = typed.next() {
        match word.split('=').next() {
            Some("--out" | "--lang") if !word.contains('=') => _ = typed.next(),
            Some("--out" | "--lang" | "--force") => {}
            _ => words.push(word),
        }
    }
    words.rotate_left(2);
    Marking {
        folder: env::current_dir().unwrap_or_default(),
        words,
        paths,
        title: assignment.title.clone(),
        scale: assignment.scale,
        tasks: (0..assignment.parts.len()).map(task).collect(),
        students: Vec::new(),
    }
}

/// Each missing tool, and each that is older than the students' are likely to be.
fn about_this_machine(results: &Results) -> BTreeSet<String> {
    let outcomes = || results.rows.iter().flat_map(|row| &row.found);
    let versions = outcomes().filter_map(|outcome| Language::of(outcome.file.as_ref()?)?.version());
    let old = versions.filter(|version| version.is_old).map(|version| pick(
        format!("nota: este equipo tiene {}, y un programa correcto puede fallar si se escribió para una versión más nueva", version.name),
        format!("note: this machine has {}, and a right program may fail if it was written for a newer version", version.name),
    ));
    outcomes()
        .filter(|outcome| outcome.is_of_this_machine)
        .filter_map(|outcome| outcome.reason.clone())
        .chain(old)
        .chain(about_containment().map(String::from))
        .collect()
}

fn about_containment() -> Option<&'static str> {
    match aula_runner::containment() {
        Containment::Whole => None,
        Containment::AllButSignals => Some(pick(
            "aviso: con este Linux, el programa de un estudiante puede cerrar otros programas suyos. Desde Linux 6.12 ya no puede",
            "warning: on this Linux, a student's program can stop other programs of yours. From Linux 6.12 on, it cannot",
        )),
        Containment::None => Some(pick(
            "aviso: en este sistema, el programa de un estudiante puede leer y cambiar sus archivos, también el modelo, y usar la red. Lea los programas, o califique en un Linux reciente",
            "warning: on this system, a student's program can read and change your files, the model too, and use the network. Read the programs, or grade on a recent Linux",
        )),
    }
}

fn about_unused(decisions: &[Decision], marking: &Marking) -> Option<String> {
    let is_used = |own: &Decision| {
        own.place(&marking.tasks).is_some()
            && marking.students.iter().any(|student| own.is_for(&student.name, &student.id))
    };
    let names: BTreeSet<&str> =
        decisions.iter().filter(|own| !is_used(own)).map(|own| &*own.student).collect();
    let cause = pick(
        "nota: hay decisiones cuyo estudiante o ejercicio ya no está, y se conservan sin usar:",
        "note: some decisions have lost their student or their exercise, and are kept unused:",
    );
    (!names.is_empty())
        .then(|| format!("{cause} {}", aula_console::harmless(&Vec::from_iter(names).join(", "))))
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
                .map(|member| json!({ "name": member.name, "moodle_id": member.id, "mark": row.of_member(member.id).score.total.mark.on(results.assignment.scale) }))
                .collect();
        }
        object["report"] = json!(row.student.page);
        json::add_report(&mut object, results.assignment, &row.found, &row.score, false);
        object
    };
    let mut object = json::heading(results.assignment);
    object["students"] = results.rows.iter().map(report).collect();
    object["absent"] = results.absent.iter().copied().map(who).collect();
    object
}
