//! Everything in aula that touches a terminal or a pipe.
//!
//! **This crate is internal.** It exists for aula's own programs, and may change in any release.
//!
//! A program gets its [`Console`] from [`Console::start`], talks through it, and returns what
//! [`Console::finish`] gives. The console remembers what went wrong in between, so that the
//! programs can read like their pseudocode.

pub mod flags;
pub mod read;

mod arguments;
mod chart;
mod completions;
mod decode;
mod desk_check;
mod dialogue;
mod filter;
mod help;
mod input;
mod keyboard;
mod language;
mod menu;
mod names;
mod notes;
mod output;
mod progress;
mod seed;
mod show;
mod simulation;
mod start;
mod statement;
mod table;
mod terminal;
mod usage;

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

pub use chart::gauge;
pub use decode::text as decode;
pub use desk_check::DeskCheck;
pub use filter::joined;
pub use help::examples;
pub use language::{Lang, in_language, lang, pick};
pub use menu::Choice;
pub use names::{is_same_person, name_words};
pub use output::Style;
pub use seed::draw_seed;
pub use show::{ending, for_shell, harmless, point_at, quote, shorten, wrap};
pub use simulation::{Chart, Measure};
pub use statement::{Sample, Statement};
pub use table::Table;
pub use terminal::interrupt;

use input::Input;
use keyboard::Keyboard;
use notes::Notes;
use output::Output;

/// A program's way to its user.
pub struct Console {
    program: String,
    input: Input<io::Stdin>,
    output: Output,
    on_keyboard: bool,
    keyboard: Option<Keyboard>,
    explains: bool,
    /// Whether tables wait for Enter before each row.
    is_stepping: bool,
    failed: bool,
    /// The line that a filter is on.
    line_number: Option<u64>,
    notes: Notes,
    drawn_seed: Option<u64>,
    seed_mattered: bool,
    /// The percentage that the progress bar shows, while there is one.
    progress: Option<u128>,
}

impl Console {
    fn new(program: &str) -> Console {
        Console {
            program: program.to_string(),
            input: Input::new(io::stdin()),
            output: Output::new(),
            on_keyboard: io::stdin().is_terminal(),
            explains: false,
            failed: false,
            keyboard: None,
            is_stepping: false,
            line_number: None,
            notes: Notes::default(),
            seed_mattered: false,
            drawn_seed: None,
            progress: None,
        }
    }

    /// Prints a line.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.output.line(&self.output.fitted(text.as_ref()));
    }

    /// Prints text that is meant for a program or a file, so that no terminal's width changes it.
    pub fn say_exactly(&mut self, text: &str) {
        self.output.line(text);
    }

    /// Prints a line, in a style if it goes to a terminal.
    pub fn say_in(&mut self, style: Style, text: impl AsRef<str>) {
        let text = self.output.paint(style, &self.output.fitted(text.as_ref()));
        self.output.line(&text);
    }

    /// Says goodbye to a user who quit. If the input ran out instead, that has been said already.
    pub fn say_goodbye(&mut self, text: impl AsRef<str>) {
        if !self.failed {
            self.say(text);
        }
    }

    /// Leaves one blank line between what has been printed and whatever comes next.
    pub fn gap(&mut self) {
        self.output.gap();
    }

    /// Tells something on stderr, after the program's name.
    pub fn note(&mut self, text: impl Display) {
        // If stderr itself is broken, there is nowhere left to say so.
        self.write_stderr(text).ok();
    }

    /// Makes the program end with exit code 1.
    pub fn fail(&mut self) {
        self.failed = true;
    }

    /// Writes whatever is pending, and gives the exit code.
    pub fn finish(mut self) -> ExitCode {
        ExitCode::from(self.close())
    }

    /// Like [`Console::finish`], for a program that has exit codes of its own.
    pub fn finish_with(mut self, code: u8) -> ExitCode {
        ExitCode::from(if self.close() == 0 { code } else { 2 })
    }

    /// The columns of the terminal. A pipe or a file has no limit.
    pub fn width(&self) -> usize {
        self.output.width()
    }

    fn close(&mut self) -> u8 {
        self.output.flush();
        match self.output.failure() {
            None => self.tell_how_to_replay(),
            // The reader has seen enough, as in `roman < list | head`.
            Some(io::ErrorKind::BrokenPipe) => {}
            Some(kind) => {
                let what = pick("no se pudo escribir la salida", "could not write the output");
                self.refuse(format!("{what}: {}", describe(kind)));
            }
        }
        u8::from(self.failed)
    }

    fn refuse(&mut self, text: impl Display) {
        self.fail();
        // With nothing but refusals to write, only stderr shows that the pipe has closed.
        if self.write_stderr(text).is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            self.output.hang_up();
        }
    }

    fn write_stderr(&mut self, text: impl Display) -> io::Result<()> {
        // Both streams may share a screen, where they should appear in order.
        self.output.flush();
        let text = format!("{}: {text}", self.program).replace('\n', "\n  ") + "\n";
        let size = terminal_size::terminal_size_of(io::stderr());
        let text = size.map(|(columns, _)| show::fit_to(&text, columns.0.into())).unwrap_or(text);
        output::write_all(&mut io::stderr(), text.as_bytes())
    }
}

/// The system's own descriptions are in English, so the likely ones are worded here.
pub fn describe(kind: io::ErrorKind) -> &'static str {
    match kind {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            pick("no queda espacio en el disco", "no space is left on the disk")
        }
        io::ErrorKind::FileTooLarge => {
            pick("el archivo es demasiado grande", "the file is too large")
        }
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => pick(
            "hay un archivo donde debería haber una carpeta",
            "a file stands where a folder should",
        ),
        io::ErrorKind::ReadOnlyFilesystem => {
            pick("el disco es de solo lectura", "the disk is read-only")
        }
        io::ErrorKind::IsADirectory => pick("es una carpeta", "it is a folder"),
        io::ErrorKind::PermissionDenied => pick("falta el permiso", "permission is denied"),
        _ => pick("falló el dispositivo", "the device failed"),
    }
}
