//! A program that is built, and ready to be run any number of times.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use aula_judge::Crash;
use tempfile::TempDir;

use crate::environment::{Chance, workshop};
use crate::files::File;
use crate::languages::toolchain::{Built, Launcher};
use crate::marks::{Cause, Heard};
use crate::obstacle::Obstacle;
use crate::recording::Traits;
use crate::sandbox::Sandbox;
use crate::system::{Enclosure, Process};

/// Dropping it removes all its files.
pub(crate) struct Live {
    /// A launcher that waits to start the next run. It ends before the folder goes.
    pub(crate) idle: RefCell<Option<Process>>,
    /// Where the last run was, if the next can be there too.
    pub(crate) enclosure: RefCell<Option<Enclosure>>,
    pub(crate) folder: TempDir,
    pub(crate) built: Box<dyn Built>,
    pub(crate) data: Vec<File>,
    pub(crate) timeout: Duration,
    pub(crate) is_piece: bool,
    pub(crate) is_command: bool,
    /// Its compiler or interpreter.
    pub(crate) tool: Option<PathBuf>,
    /// Whether it is the user's own, and may read all that they can.
    pub(crate) is_trusted: bool,
    pub(crate) seen: Seen,
}

/// What the runs so far have shown about how to run the program.
#[derive(Default)]
pub(crate) struct Seen {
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

impl Live {
    /// Any command, which runs in the current folder.
    pub(crate) fn from_command(
        name: &OsString,
        arguments: &[OsString],
        timeout: Duration,
    ) -> Result<Live, Obstacle> {
        let program =
            which::which(name).map_err(|_| Obstacle::NotFound(name.to_string_lossy().into()))?;
        let command = Foreign([&[program.into()], arguments].concat());
        Ok(Live {
            is_command: true,
            is_trusted: true,
            ..Live::new(workshop()?, Box::new(command), timeout)
        })
    }

    /// A copy of an executable.
    pub(crate) fn from_executable(
        path: &Path,
        is_trusted: bool,
        timeout: Duration,
    ) -> Result<Live, Obstacle> {
        let folder = workshop()?;
        let copy = folder.path().join(path.file_name().unwrap_or_default());
        fs::copy(path, &copy)?;
        Ok(Live { is_trusted, ..Live::new(folder, Box::new(Foreign(vec![copy.into()])), timeout) })
    }

    pub(crate) fn new(folder: TempDir, built: Box<dyn Built>, timeout: Duration) -> Live {
        Live {
            idle: RefCell::default(),
            enclosure: RefCell::default(),
            folder,
            built,
            data: Vec::new(),
            timeout,
            is_piece: false,
            is_command: false,
            tool: None,
            is_trusted: false,
            seen: Seen::default(),
        }
    }

    /// The enclosure of the last run, or else a new one.
    pub(crate) fn take_enclosure(&self) -> io::Result<Enclosure> {
        let readable = if self.is_trusted { Path::new("/") } else { self.folder.path() };
        let sandbox =
            Sandbox { readable: readable.into(), tool: self.tool.clone(), is_compiler: false };
        self.enclosure.take().map_or_else(|| Enclosure::new(&sandbox), Ok)
    }

    pub(crate) fn traits(&self) -> Traits {
        let profiles = [false, true].map(|has_accents| self.built.profiles(has_accents));
        let has_unset_variables = self.built.has_unset_variables();
        Traits { can_be_seeded: self.built.can_be_seeded(), profiles, has_unset_variables }
    }

    /// Waits longer from now on, if a silence was taken for waiting and was not that.
    pub(crate) fn slows_down_if_misread(&self) -> bool {
        self.slows_down_if(self.seen.was_misread.take() && self.seen.slowdowns.get() < 4)
    }

    /// The same, where a hang or a shortcoming was read from silences, which Linux never does.
    pub(crate) fn slows_down_to_confirm(&self, has_shortcomings: bool) -> bool {
        let rests_on_silences = has_shortcomings
            && self.built.launcher() == Launcher::None
            && self.seen.slowdowns.get() == 0;
        self.slows_down_if(
            !cfg!(target_os = "linux") && (self.seen.has_hung.take() || rests_on_silences),
        )
    }

    fn slows_down_if(&self, must: bool) -> bool {
        self.seen.slowdowns.set(self.seen.slowdowns.get() + u32::from(must));
        must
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
            (
                Cause::Student,
                Crash { message: line.trim().into(), is_about_input, ..Crash::default() },
            )
        });
        Heard { text: output.into(), crash, ..Heard::default() }
    }
}
