//! The folder under review: what was found, and what has been decided.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::{env, io};

use aula_console::{describe, for_shell, pick};

use crate::failure::{Failure, shown};
use crate::grade::evidence::Evidence;
use crate::grade::{self, Done, LastRun, Lock};
use crate::gradebook::file::{self, Stored};
use crate::gradebook::{Book, Decision, Decisions, Findings, Ruling};
use crate::hash::short_hash;

pub(super) struct Desk {
    /// From the folder of the job, which is the current one.
    pub(super) folder: PathBuf,
    pub(super) run: LastRun,
    pub(super) decisions: Decisions,
    /// How far the results have been brought up to date, as a percentage.
    pub(super) progress: Arc<AtomicU8>,
    /// The text of the decisions on the disk.
    text: Option<String>,
    lock: Lock,
}

impl Desk {
    pub(super) fn open(named: &Path) -> Result<Desk, Failure> {
        let mut folder =
            std::path::absolute(named).map_err(|error| Failure::reading(named, &error))?;
        if LastRun::read(named).is_none() {
            upgrade(&folder);
        }
        let job = LastRun::read(named).ok_or_else(|| no_results(named))?.job;
        if env::current_dir().is_ok_and(|here| here == job.folder) {
            folder = named.into();
        }
        // If it has moved, decisions can still be taken.
        env::set_current_dir(&job.folder).ok();
        let lock = Lock::take(&folder)?;
        let (text, run) = (file::text(&folder)?, LastRun::read(&folder));
        let (Stored::Current(decisions), Some(run)) = (file::read(&folder)?, run) else {
            return Err(no_results(named));
        };
        Ok(Desk { folder, run, decisions, progress: Arc::default(), text, lock })
    }

    pub(super) fn findings(&self) -> &Findings {
        &self.run.findings
    }

    pub(super) fn book(&self) -> Book<'_> {
        Book::new(self.findings(), &self.decisions.all)
    }

    /// The place of the student who has this key.
    pub(super) fn student(&self, key: &str) -> Option<usize> {
        self.findings().students.iter().position(|student| student.key() == key)
    }

    /// If its file is gone, the outcomes come without their proofs.
    pub(super) fn evidence(&self, student: usize) -> Evidence {
        let student = &self.findings().students[student];
        Evidence::of(student, &self.folder).unwrap_or_else(|| Evidence {
            outcomes: student.outcomes.clone(),
            ..Evidence::default()
        })
    }

    /// A hash of what a form shows of these students, on these exercises or on the whole mark. A form
    /// that comes back with another is stale.
    pub(super) fn basis(
        &self,
        book: &Book,
        students: &[usize],
        subjects: &[Option<usize>],
    ) -> String {
        let (findings, mut shown) = (self.findings(), String::new());
        for (&at, &subject) in
            students.iter().flat_map(|at| subjects.iter().map(move |subject| (at, subject)))
        {
            let student = &findings.students[at];
            let decided = book.records[at].iter().filter(|(exercise, _)| *exercise == subject);
            let numbers: Vec<u32> = decided.map(|(_, decision)| decision.number).collect();
            let (key, files, of) =
                (student.key(), student.files(subject), findings.points(subject));
            shown += &format!("{key} {} {files} {of} {numbers:?}\n", student.work);
        }
        short_hash(&shown)
    }

    /// A warning for each file that `grade` read, and that is no longer there.
    pub(super) fn moved(&self) -> Vec<String> {
        let paths = self.run.job.paths().chain(self.run.models.iter().map(PathBuf::as_path));
        let gone: BTreeSet<&Path> =
            paths.filter(|path| !self.run.job.folder.join(path).exists()).collect();
        let warning = |path| {
            let name = shown(path);
            pick(
                format!(
                    "Ya no está {name}. Puede decidir, pero hará falta para actualizar los resultados."
                ),
                format!(
                    "{name} is no longer there. You can decide, but it is needed to update the results."
                ),
            )
        };
        gone.into_iter().map(warning).collect()
    }

    /// Nothing counts as decided until the disk has it.
    pub(super) fn save(&mut self, decisions: Decisions) -> Result<(), String> {
        if file::text(&self.folder).map_err(Failure::cause)? != self.text {
            return Err(pick(
                "No se guardó: otro programa cambió decisions.json. Vuelva a abrir aula review.",
                "Not saved: another program has changed decisions.json. Start aula review again.",
            )
            .into());
        }
        let text = file::write(&self.folder, &decisions).map_err(|error| {
            format!("{} {}.", pick("No se guardó:", "Not saved:"), describe(error.kind()))
        })?;
        (self.decisions, self.text) = (decisions, Some(text));
        Ok(())
    }

    /// Runs the files that these decisions choose, or no longer choose. Tells whether there are any.
    pub(super) fn follow_the_files(&mut self, changed: &[Decision]) -> Result<bool, String> {
        let has_any = changed.iter().any(|decision| matches!(decision.ruling, Ruling::File(_)));
        if has_any {
            let what = pick(
                "Se guardó, pero no se pudo ejecutar:",
                "It is saved, but it could not be run:",
            );
            self.grade_again().map_err(|cause| format!("{what} {cause}"))?;
        }
        Ok(has_any)
    }

    pub(super) fn grade_again(&mut self) -> Result<Done, String> {
        let mut tell = |done: f64| self.progress.store((100.0 * done) as u8, Ordering::Relaxed);
        tell(0.0);
        let job_folder = &self.run.job.folder;
        env::set_current_dir(job_folder)
            .map_err(|error| Failure::reading(job_folder, &error).cause())?;
        let done =
            grade::again(&self.run, &self.folder, &self.lock, &mut tell).map_err(Failure::cause)?;
        self.run = done.run.clone();
        Ok(done)
    }
}

/// A folder of an earlier release has the words of its `grade`, whose run migrates it.
fn upgrade(folder: &Path) {
    if let Some((old, aula)) = grade::old_marking(folder).zip(env::current_exe().ok()) {
        let mut command = Command::new(aula);
        command.args(old.words).args(["--force", "--out"]).arg(folder).current_dir(old.folder);
        command.stdin(Stdio::null()).stdout(io::stderr()).status().ok();
    }
}

fn no_results(folder: &Path) -> Failure {
    let (name, word) = (shown(folder), for_shell(&folder.to_string_lossy()));
    Failure::Usage(pick(
        format!(
            "{name} no tiene resultados de esta versión de aula\nCalifique antes, con aula grade … --out {word} --force"
        ),
        format!(
            "{name} has no results from this version of aula\nMark first, with aula grade … --out {word} --force"
        ),
    ))
}
