//! A student's program, built and ready to be run any number of times.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::sync::{OnceLock, PoisonError, RwLock};
use std::time::Duration;
use std::{env, fs, thread};

use aula_judge::{Conversation, Crash, Draws, Patience, Program};
use tempfile::TempDir;

use crate::conversation::Run;
use crate::environment::{Chance, workshop};
use crate::languages::{Built, Launcher};
use crate::marks::{Cause, Heard};
use crate::system::Process;
use crate::{File, Language, Obstacle, Project, Role};

/// A program that the judge can question. Dropping it removes all its files.
pub struct Student {
    /// A launcher that waits to start the next run. It ends before the folder goes.
    pub(crate) idle: RefCell<Option<Process>>,
    pub(crate) folder: TempDir,
    pub(crate) built: Box<dyn Built>,
    pub(crate) data: Vec<File>,
    pub(crate) timeout: Duration,
    pub(crate) is_piece: bool,
    pub(crate) is_command: bool,
    pub(crate) seen: Seen,
    language: Option<Language>,
}

/// What the runs of one examination have shown about how to run the program.
#[derive(Default)]
pub(crate) struct Seen {
    pub(crate) obstacle: RefCell<Option<Obstacle>>,
    pub(crate) lacks: RefCell<Option<String>>,
    pub(crate) has_hung: Cell<bool>,
    /// Whether a run crashed, hung or ended at once, as it would with a broken tool.
    pub(crate) has_broken_down: Cell<bool>,
    /// Whether a silence was taken for waiting, and was not that.
    pub(crate) was_misread: Cell<bool>,
    /// How many times such a silence has been made longer.
    pub(crate) slowdowns: Cell<u32>,
}

/// A command, which no shim of ours is part of.
struct Foreign(Vec<OsString>);

impl Student {
    /// Builds a program. `timeout` is for one reply.
    pub fn build(project: &Project, timeout: Duration) -> Result<Student, Obstacle> {
        Student::build_untried(project, timeout).map_err(|obstacle| match obstacle {
            Obstacle::MissingTool(_)
            | Obstacle::OpensWindow(_)
            | Obstacle::BadTemporaryFolder(_) => obstacle,
            Obstacle::DoesNotCompile(mut errors) if matches!(project.role, Role::Piece { .. }) => {
                Obstacle::BadCut(errors.remove(0))
            }
            _ => try_tool(project.language).err().unwrap_or(obstacle),
        })
    }

    fn build_untried(project: &Project, timeout: Duration) -> Result<Student, Obstacle> {
        let folder = workshop()?;
        let built = project.language.toolchain().build(project, folder.path())?;
        let mut student = Student::new(folder, built, timeout);
        student.data.clone_from(&project.data);
        student.is_piece = matches!(project.role, Role::Piece { .. });
        student.language = Some(project.language);
        Ok(student)
    }

    /// Any command, which runs in the current folder.
    pub fn from_command(
        name: &OsString,
        arguments: &[OsString],
        timeout: Duration,
    ) -> Result<Student, Obstacle> {
        let program =
            which::which(name).map_err(|_| Obstacle::NotFound(name.to_string_lossy().into()))?;
        let command = Foreign([&[program.into()], arguments].concat());
        Ok(Student { is_command: true, ..Student::new(workshop()?, Box::new(command), timeout) })
    }

    /// A copy of an executable.
    pub fn from_executable(path: &Path, timeout: Duration) -> Result<Student, Obstacle> {
        let folder = workshop()?;
        let copy = folder.path().join(path.file_name().unwrap_or_default());
        fs::copy(path, &copy)?;
        Ok(Student::new(folder, Box::new(Foreign(vec![copy.into()])), timeout))
    }

    fn new(folder: TempDir, built: Box<dyn Built>, timeout: Duration) -> Student {
        let (idle, seen, data) = Default::default();
        Student {
            idle,
            folder,
            built,
            data,
            timeout,
            is_piece: false,
            is_command: false,
            seen,
            language: None,
        }
    }

    /// Ends the process that waits for the next run. It would die with the thread that started it.
    pub fn rest(&self) {
        self.idle.take();
    }

    /// What the compiler warns of, if that could explain a wrong result.
    pub fn warning(&self) -> Option<Crash> {
        self.built.warning()
    }

    /// Runs `examine` with each way in which the student's tool may have been set up, and gives the
    /// result that has the fewest `shortcomings`. With none, it stops there.
    pub fn examined<T>(
        &self,
        examine: impl Fn(&dyn Program) -> T,
        shortcomings: impl Fn(&T) -> usize,
    ) -> Result<T, Obstacle> {
        self.seen.obstacle.take();
        self.built.choose_profile(0);
        let mut best = self.examined_calmly(&examine, &shortcomings);
        for profile in 1..self.built.profiles() {
            if shortcomings(&best) > 0 {
                self.built.choose_profile(profile);
                best = std::cmp::min_by_key(
                    best,
                    self.examined_calmly(&examine, &shortcomings),
                    &shortcomings,
                );
            }
        }
        // What went wrong in a run that counts for nothing, such as one on bad input, is no obstacle.
        if shortcomings(&best) == 0 {
            return Ok(best);
        }
        if let Some(language) = self.language.filter(|_| self.seen.has_broken_down.get()) {
            try_tool(language)?;
        }
        self.seen
            .obstacle
            .take()
            .or(self.seen.lacks.take().map(Obstacle::Lacks))
            .map_or(Ok(best), Err)
    }

    /// Linux tells when a program waits, for a core or for input. Elsewhere, a hang or a fault that
    /// was read from silences counts only if it comes again alone, with longer ones.
    fn examined_calmly<T>(
        &self,
        examine: impl Fn(&dyn Program) -> T,
        shortcomings: impl Fn(&T) -> usize,
    ) -> T {
        static MACHINE: RwLock<()> = RwLock::new(());
        let seen = &self.seen;
        let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let mut result = examine(self);
        while seen.was_misread.take() && seen.slowdowns.get() < 4 {
            seen.slowdowns.set(seen.slowdowns.get() + 1);
            result = examine(self);
        }
        drop(shared);
        let rests_on_silences = shortcomings(&result) > 0
            && self.built.launcher() == Launcher::None
            && seen.slowdowns.get() == 0;
        if !cfg!(target_os = "linux") && (seen.has_hung.take() || rests_on_silences) {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            seen.slowdowns.set(seen.slowdowns.get() + 1);
            result = examine(self);
        }
        result
    }
}

impl Program for Student {
    fn start(&self, draws: Draws) -> Box<dyn Conversation + '_> {
        Box::new(Run::start(self, draws))
    }

    fn can_be_seeded(&self) -> bool {
        self.built.can_be_seeded()
    }

    fn let_time_pass(&self) {
        if !self.can_be_seeded() && !crate::is_interrupted() {
            thread::sleep(Duration::from_millis(1010));
        }
    }
}

impl Built for Foreign {
    fn command(&self, _: &Chance) -> Vec<OsString> {
        self.0.clone()
    }

    fn can_be_seeded(&self) -> bool {
        false
    }

    /// An uncaught exception is known by the way in which each language reports one.
    fn read(&self, output: &str, _: &str) -> Heard {
        let has_any = crate::compiler::has_any;
        let signs = "Traceback (most recent call last)|Exception in thread |' panicked at |Unhandled exception";
        let crash = output.lines().find(|line| has_any(line, signs)).map(|line| {
            let line = if line.contains("Traceback") {
                output.lines().next_back().unwrap_or(line)
            } else {
                line
            };
            let is_about_input = has_any(output, "ValueError|InputMismatch|Format");
            (Cause::Student, Crash { message: line.trim().into(), place: None, is_about_input })
        });
        Heard { text: output.into(), crash, ..Heard::default() }
    }
}

/// No student is blamed through a tool that cannot run a program of ours.
fn try_tool(language: Language) -> Result<(), Obstacle> {
    static WORKS: [OnceLock<Result<(), Obstacle>>; 5] = [const { OnceLock::new() }; 5];
    let trial = || {
        let sources = vec![language.toolchain().sample()];
        let project = Project { language, sources, data: Vec::new(), role: Role::Whole };
        let student = Student::build_untried(&project, Duration::from_secs(30))
            .map_err(|_| Obstacle::BrokenTool(language))?;
        // A file that was just built and cannot be run is on a disk that forbids it.
        let program = student.built.command(&Chance::new(Draws::Seed(0))).remove(0);
        if Path::new(&program).starts_with(student.folder.path()) && which::which(program).is_err()
        {
            return Err(Obstacle::BadTemporaryFolder(env::temp_dir().display().to_string()));
        }
        let mut run = student.start(Draws::Seed(0));
        run.reply_to(None, Patience::Full);
        let doubles = run.reply_to(Some("21"), Patience::Full).text.contains("42");
        if doubles || student.seen.was_misread.get() {
            Ok(())
        } else {
            Err(Obstacle::BrokenTool(language))
        }
    };
    // A full disk breaks every tool.
    let has_room = || {
        tempfile::tempfile()
            .and_then(|mut file| file.write_all(&vec![0; crate::MAX_FILE as usize]))
            .is_ok()
    };
    let blamed = |obstacle| {
        if has_room() {
            obstacle
        } else {
            Obstacle::BadTemporaryFolder(env::temp_dir().display().to_string())
        }
    };
    WORKS[language as usize].get_or_init(|| trial().map_err(blamed)).clone()
}
