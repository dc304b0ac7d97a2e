//! A student's program, built and ready to be run any number of times.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;
use std::{env, fs, thread};

use aula_judge::{Check, Conversation, Draws, Finding, Program};
use tempfile::TempDir;

use crate::conversation::Run;
use crate::languages::{self, Built};
use crate::{Language, Obstacle, Source, project};

/// What to run.
#[derive(Debug, Clone)]
pub enum Target {
    /// A source, a project's folder or an executable.
    Path(PathBuf),
    /// Any command, which runs in the current folder.
    Command(Vec<OsString>),
}

/// A program that the judge can question. Dropping it removes all its files.
pub struct Student {
    pub(crate) folder: TempDir,
    pub(crate) built: Built,
    pub(crate) language: Option<Language>,
    pub(crate) is_command: bool,
    pub(crate) timeout: Duration,
    /// The file that starts the program comes first.
    pub(crate) sources: Vec<Source>,
    pub(crate) learnt: Learnt,
}

/// What the runs so far have shown about how to run the program.
#[derive(Default)]
pub(crate) struct Learnt {
    pub(crate) obstacle: RefCell<Option<Obstacle>>,
    pub(crate) has_hung: Cell<bool>,
    pub(crate) used_index_zero: Cell<bool>,
    pub(crate) overran_array: Cell<bool>,
    pub(crate) counts_from_zero: Cell<bool>,
    /// Whether a silence was taken for waiting, and was not that.
    pub(crate) was_misread: Cell<bool>,
    /// How many times such a silence has been made longer.
    pub(crate) slowdowns: Cell<u32>,
}

impl Student {
    /// Finds and builds the program. `names` tell which one is meant if a folder has several,
    /// and `timeout` is for one reply. With an obstacle come the sources that were found.
    pub fn prepare(
        target: &Target,
        names: &[&str],
        timeout: Duration,
    ) -> Result<Student, (Obstacle, Vec<Source>)> {
        let mut sources = Vec::new();
        let mut prepare = || {
            let folder = tempfile::Builder::new().prefix("aula-").tempdir()?;
            #[cfg(unix)]
            add_windows_commands(folder.path())?;
            let (built, language) = match target {
                Target::Command(command) => (as_command(command)?, None),
                Target::Path(path) if !path.exists() => {
                    return Err(Obstacle::NotFound(path.display().to_string()));
                }
                Target::Path(path) => match project::find(path, names) {
                    Ok(project) => {
                        sources = [vec![project.main.clone()], project.others.clone()].concat();
                        (languages::build(&project, folder.path())?, Some(project.language))
                    }
                    Err(Obstacle::NoProgram(_)) if is_executable(path) => {
                        let copy = folder.path().join(path.file_name().unwrap_or_default());
                        fs::copy(path, &copy)?;
                        (Built { command: vec![copy.into()], can_be_seeded: false }, None)
                    }
                    Err(obstacle) => return Err(obstacle),
                },
            };
            let (is_command, sources) = (matches!(target, Target::Command(_)), sources.clone());
            Ok(Student {
                folder,
                built,
                language,
                is_command,
                timeout,
                sources,
                learnt: Learnt::default(),
            })
        };
        prepare().map_err(|obstacle| (obstacle, sources))
    }

    /// The files that were read.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Whether our launcher can tell each time that the program waits.
    pub(crate) fn marks_reads(&self) -> bool {
        matches!(self.language, Some(Language::Python | Language::Java))
    }

    /// Runs `examine`, and again if its runs showed that they should have gone otherwise.
    pub fn examined(
        &self,
        examine: impl Fn(&dyn Program) -> Vec<Check>,
    ) -> Result<Vec<Check>, Obstacle> {
        static MACHINE: RwLock<()> = RwLock::new(());
        let learnt = &self.learnt;
        let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let mut result = examine(self);
        while learnt.was_misread.take() && learnt.slowdowns.get() < 4 {
            learnt.slowdowns.set(learnt.slowdowns.get() + 1);
            result = examine(self);
        }
        // Some of PSeInt's profiles count the places of arrays and texts from 0.
        let unmet = |checks: &[Check]| checks.iter().filter(|it| it.finding.is_some()).count();
        let cuts_texts = self.language == Some(Language::Pseint)
            && self.sources[0].text.to_lowercase().contains("subcadena");
        if learnt.used_index_zero.get() || cuts_texts && unmet(&result) > 0 {
            learnt.counts_from_zero.set(true);
            learnt.overran_array.set(false);
            let second = examine(self);
            let is_better = learnt.used_index_zero.get() || unmet(&second) < unmet(&result);
            result = if is_better && !learnt.overran_array.get() { second } else { result };
        }
        drop(shared);
        // Linux tells when a program waits, for a core or for input. Elsewhere, a hang or a fault
        // that was read from silences counts only if it comes again alone, with longer ones.
        let has_fault = result.iter().any(|it| it.finding.as_ref().is_some_and(Finding::is_fault));
        if !cfg!(target_os = "linux")
            && (learnt.has_hung.take() || has_fault && !self.marks_reads())
        {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            learnt.slowdowns.set(learnt.slowdowns.get() + 1);
            result = examine(self);
        }
        learnt.obstacle.take().map_or(Ok(result), Err)
    }
}

impl Program for Student {
    fn start(&self, luck: Draws) -> Box<dyn Conversation + '_> {
        Box::new(Run::start(self, luck))
    }

    fn can_be_seeded(&self) -> bool {
        self.built.can_be_seeded
    }

    fn let_time_pass(&self) {
        if !self.can_be_seeded() && !crate::is_interrupted() {
            thread::sleep(Duration::from_millis(1010));
        }
    }
}

fn as_command(command: &[OsString]) -> Result<Built, Obstacle> {
    let (name, arguments) = command.split_first().ok_or(Obstacle::NoProgram(Vec::new()))?;
    let program =
        which::which(name).map_err(|_| Obstacle::NotFound(name.to_string_lossy().into()))?;
    Ok(Built { command: [&[program.into()], arguments].concat(), can_be_seeded: false })
}

/// A document may carry the permission too, so its first bytes must agree.
fn is_executable(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_read = fs::File::open(path)
        .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start))
        .is_ok();
    let is_native = if cfg!(windows) {
        &start == b"MZ"
    } else {
        matches!(&start, b"\x7fE" | b"#!" | b"\xcf\xfa" | b"\xca\xfe")
    };
    is_read && is_native && which::which(env::current_dir().unwrap_or_default().join(path)).is_ok()
}

/// Programs clear the screen and pause through these, in every language.
#[cfg(unix)]
fn add_windows_commands(folder: &Path) -> Result<(), Obstacle> {
    fs::create_dir(folder.join("commands"))?;
    let does_nothing = which::which("true").map_err(|error| Obstacle::System(error.to_string()))?;
    for name in ["cmd", "cls", "clear", "pause", "color", "title"] {
        std::os::unix::fs::symlink(&does_nothing, folder.join("commands").join(name))?;
    }
    Ok(())
}
