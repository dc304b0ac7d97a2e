//! One run of a job, from its files to its results.

use std::path::Path;

use aula_console::in_language;
use aula_core::text::fold;
use aula_course::Assignment;
use aula_course::corrections::Correction;
use aula_runner::{Setting, Store};

use super::job::Job;
use super::last_run::{self, LastRun};
use super::ledger::{Ledger, Lock};
use super::marker::Marker;
use super::migration::Migration;
use super::moodle::{self, Moodle};
use super::roll::{self, Results, Student};
use super::{changes, corrections, evidence, grades_json, notes, overview, spreadsheet, words};
use crate::examine::Examiner;
use crate::failure::Failure;
use crate::gradebook::file::{self, Stored};
use crate::gradebook::{self, Book, Decisions, Entrant, Findings, Question, Standing};
use crate::model;
use crate::output::Output;

const RECORDINGS: &str = ".aula/runs";

pub(super) struct Run<'a> {
    pub(super) job: &'a Job,
    pub(super) out: &'a Path,
    pub(super) force: bool,
    /// Under `review`, the run that it shows and its hold on the folder.
    pub(super) review: Option<(&'a LastRun, &'a Lock)>,
}

/// What a run leaves, and has to say.
pub(crate) struct Done {
    pub(crate) run: LastRun,
    pub(crate) notes: Vec<String>,
    pub(crate) summary: Vec<String>,
    /// The files for Moodle that it wrote.
    pub(crate) uploads: Vec<&'static str>,
}

/// Brings the results up to date with the decisions. No program is run again, unless the student's
/// files, the choice among them or the exercises have changed.
pub(crate) fn again(
    last: &LastRun,
    out: &Path,
    lock: &Lock,
    progress: &mut dyn FnMut(f64),
) -> Result<Done, Failure> {
    let run = Run { job: &last.job, out, force: true, review: Some((last, lock)) };
    in_language(last.job.language(), || run.mark(last.job.assignment()?, progress))
}

impl Run<'_> {
    /// Whatever could refuse the run is looked at before any student's program runs.
    pub(super) fn mark(
        &self,
        mut assignment: Assignment,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Done, Failure> {
        let (job, inputs, out, mut notes) = (self.job, &self.job.inputs, self.out, Vec::new());
        inputs.marking.apply_to(&mut assignment)?;
        let (store, as_read) = (Store::new(&out.join(RECORDINGS)), assignment.clone());
        let setting = &Setting { store: Some(store.clone()), ..inputs.timeout.setting() };
        let last = self.review.map(|(last, _)| last);
        let known = last.filter(|last| last.basis == last_run::basis(&as_read, &last.models));
        let models = match known {
            Some(last) => last.models.clone(),
            None => model::run_all(&mut assignment, setting, &mut |note| notes.push(note))?,
        };
        let basis = last_run::basis(&as_read, &models);

        let mut moodle = Moodle::open(inputs.worksheet.as_deref(), out)?;
        let mut class = roll::read_class(job, out, &models, moodle.worksheet(), &mut notes)?;
        let students = roll::call(&mut class, moodle.worksheet()).map_err(Failure::Refused)?;
        Moodle::check(inputs.worksheet.as_deref(), &students)?;
        let (_lock, mut ledger) = self.open_the_folder()?;
        let (corrections, sheet) = corrections::read(
            inputs.corrections.as_deref(),
            out,
            &assignment,
            &students,
            &mut notes,
        )?;
        let (decisions, migration) = match file::read(out)? {
            Stored::Current(decisions) => (decisions, None),
            Stored::Format1(old) => (Decisions::default(), Some(Migration::new(out, old))),
        };
        let mut findings = enrol(&assignment, &students, &corrections);
        let book = Book::new(
            &findings,
            migration.as_ref().map_or(&decisions.all, |migration| &migration.outlines),
        );
        notes::refuse_strays(&book.strays, out)?;
        add_picks(&mut findings, &students, &book, migration.as_ref());
        let is_known: Vec<bool> = findings
            .students
            .iter()
            .map(|student| known.is_some_and(|last| self.knows(last, student)))
            .collect();
        if known.is_some() && is_known.contains(&false) {
            model::run_all(&mut assignment, setting, &mut drop)?;
        }

        let mut results = Results::new(&assignment, job);
        let marker = Marker {
            examiner: Examiner { assignment: &assignment, setting },
            students: &students,
            findings: &findings,
            book: &book,
            migration: migration.as_ref(),
            is_known: &is_known,
            out,
            jobs: inputs.jobs,
        };
        progress(0.0);
        let migrated;
        (findings.students, migrated) =
            marker.mark_all(&mut results, &mut ledger, &mut moodle, progress)?;
        Failure::unless_interrupted()?;
        let decisions = migration.map_or(Ok(decisions), |migration| migration.finish(migrated))?;
        if known.is_none() {
            store.prune();
        }

        // Those who have no mark need the instructor, and so come first.
        results.rows.sort_by_cached_key(|row| {
            (row.score.is_final(), fold(&row.student.who.name), row.student.page.clone())
        });
        results
            .absent
            .sort_by_cached_key(|student| (fold(&student.who.name), student.page.clone()));
        notes.extend(notes::about_this_machine(&results));
        if let Some(sheet) = &sheet {
            notes.extend(corrections::remarks(sheet, &results, &students, &corrections));
        }
        let book = Book::new(&findings, &decisions.all);
        let questions = gradebook::questions(&findings, &book);
        notes.extend(notes::about_outdated_verdicts(&findings, &book));
        notes.extend(crate::words::questions::suspicions(&findings, &questions));
        let mut summary = changes::since_last_run(out, &results, &findings);
        summary.extend(words::summary(&results, out, &questions));
        let run = LastRun { job: job.clone(), models, basis, findings };
        self.write(&results, &run, &questions, &mut ledger)?;
        let uploads = moodle.finish(&results, &mut ledger, &mut notes)?;
        notes.extend(ledger.finish()?);
        Ok(Done { run, notes, summary, uploads })
    }

    /// It takes the lock, unless `review` holds it.
    fn open_the_folder(&self) -> Result<(Option<Lock>, Ledger), Failure> {
        let mut names =
            vec!["index.html", "grades.xlsx", "grades.json", "reports", moodle::FEEDBACK];
        names.extend(self.job.inputs.worksheet.is_some().then_some(moodle::WORKSHEET));
        if let Some((_, lock)) = self.review {
            return Ok((None, Ledger::open(lock, &names, self.force)?));
        }
        // A folder that is refused gets no lock file.
        drop(Output::new(self.out, &names, self.force)?);
        let lock = Lock::take(self.out)?;
        let ledger = Ledger::open(&lock, &names, self.force)?;
        Ok((Some(lock), ledger))
    }

    /// Whether the `last` run examined just this work of a student's.
    fn knows(&self, last: &LastRun, student: &Entrant) -> bool {
        let is_alike = |old: &Entrant| {
            (&old.page, &old.work, &old.picks) == (&student.page, &student.work, &student.picks)
        };
        last.findings.students.iter().any(is_alike)
            && self.out.join(evidence::name(student)).exists()
    }

    /// The files of the whole class, but for Moodle's.
    fn write(
        &self,
        results: &Results,
        run: &LastRun,
        questions: &[Question],
        ledger: &mut Ledger,
    ) -> Result<(), Failure> {
        let folder = self.out.file_name().unwrap_or_default().to_string_lossy();
        ledger.write(
            "index.html",
            overview::page(results, &run.findings, questions, &folder).as_bytes(),
        )?;
        ledger.write("grades.json", format!("{:#}\n", grades_json::as_json(results)).as_bytes())?;
        ledger.write("grades.xlsx", &spreadsheet::file(results)?)?;
        ledger.write(last_run::NAME, &serde_json::to_vec(run).unwrap_or_default())?;
        if self.out.join(corrections::NAME).symlink_metadata().is_err() {
            ledger.write_once(corrections::NAME, &corrections::new_sheet(results)?)?;
        }
        Ok(())
    }
}

/// The class, before anyone is examined.
fn enrol(assignment: &Assignment, students: &[Student], corrections: &[Correction]) -> Findings {
    let entrant = |(at, student): (usize, &Student)| {
        let members = student.participants.iter().filter(|_| student.is_team);
        Entrant {
            name: student.who.name.clone(),
            id: student.who.id.clone(),
            is_team: student.is_team,
            label: student.label.clone(),
            page: student.page.clone(),
            members: members.map(|member| (member.id, member.name.clone())).collect(),
            work: student.work.clone(),
            corrections: corrections
                .iter()
                .filter(|correction| correction.student == at)
                .cloned()
                .collect(),
            ..Entrant::default()
        }
    };
    Findings {
        students: students.iter().enumerate().map(entrant).collect(),
        ..Findings::of(assignment)
    }
}

fn add_picks(
    findings: &mut Findings,
    students: &[Student],
    book: &Book,
    migration: Option<&Migration>,
) {
    for ((entrant, student), record) in
        findings.students.iter_mut().zip(students).zip(&book.records)
    {
        let pick = |at: usize| {
            let title = match migration {
                Some(migration) => migration.pick(record, at, &student.who.fingerprint),
                None => Standing::of(entrant, record, Some(at), None).file(),
            };
            Some((at, title?.into()))
        };
        entrant.picks = (0..findings.tasks.len()).filter_map(pick).collect();
    }
}
