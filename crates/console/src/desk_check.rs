//! A desk check as a value, and its way to the screen.

use std::io::{self, IsTerminal};

use aula_core::steps::Steps;

use crate::Lang::{En, Es};
use crate::dialogue::is_quit;
use crate::input::Line;
use crate::{Console, Table, lang, pick};

/// The tables that show how a result came about.
#[derive(Debug, Clone)]
pub struct DeskCheck {
    /// One for each method that was used.
    pub tables: Vec<Table>,
    kept: usize,
    left_out: u64,
}

impl DeskCheck {
    /// A single table, with a row for each step.
    pub fn new<T, const N: usize>(
        steps: &Steps<T>,
        headings: [&str; N],
        row: impl FnMut(&T) -> [String; N],
    ) -> DeskCheck {
        DeskCheck::of_tables(steps, vec![Table::new(headings, steps.kept().iter().map(row))])
    }

    /// Any tables that were made from `steps`.
    pub fn of_tables<T>(steps: &Steps<T>, tables: Vec<Table>) -> DeskCheck {
        DeskCheck { tables, kept: steps.kept().len(), left_out: steps.left_out() }
    }
}

impl Console {
    pub(crate) fn start_explaining(&mut self, explain: bool, step: bool) {
        self.explains = explain || step;
        self.is_stepping = step && self.on_keyboard && io::stdout().is_terminal();
        if self.is_stepping {
            self.note(pick(
                "Enter da el paso siguiente; «salir», todos",
                "Enter takes the next step; \"quit\", all of them",
            ));
        }
    }

    /// A notebook for the steps, which keeps them only if a desk check was asked for.
    pub fn steps<T>(&self) -> Steps<T> {
        Steps::new(self.explains)
    }

    /// Prints a desk check if one was asked for. Otherwise it is not even built.
    pub fn explain(&mut self, desk_check: impl FnOnce() -> DeskCheck) {
        if self.explains {
            self.print_desk_check(desk_check());
        }
    }

    /// Under `--step`, waits for Enter. Its echo is what ends the line just printed.
    pub fn pause(&mut self) {
        if self.is_stepping {
            let line = self.output.stay_on_line();
            let mut typed = String::new();
            let read = self.input.read_line(&mut typed, || self.output.flush());
            let was_entered = matches!(read, Ok(Line::Read));
            self.is_stepping = was_entered && !is_quit(typed.trim());
            match (line, typed.trim_end_matches(['\r', '\n'])) {
                (Some(_), _) if !was_entered => self.say(""),
                (Some(line), typed) if !typed.is_empty() => self.output.erase_echo(&line, typed),
                _ => {}
            }
        }
    }

    #[cold]
    fn print_desk_check(&mut self, DeskCheck { tables, kept, left_out }: DeskCheck) {
        tables.iter().for_each(|table| self.table(table));
        if left_out > 0 {
            self.say(match lang() {
                Es => format!("Tras los primeros {kept} pasos, se omiten {left_out} más"),
                En => format!("After the first {kept} steps, {left_out} more are left out"),
            });
            self.gap();
        }
    }
}
