//! aula: the instructor's program. It checks students' programs, marks a class and makes sheets.

mod cases;
mod check;
mod commands;
mod examine;
mod failure;
mod flags;
mod grade;
mod gradebook;
mod handout;
mod hash;
mod json;
mod model;
mod new;
mod output;
mod page;
mod parallel;
mod quiz;
mod report;
mod review;
mod screen;
mod words;

use std::process::ExitCode;

use aula_console::Console;

use failure::Failure;

fn main() -> ExitCode {
    aula_runner::launch_if_asked();
    let (mut console, matches) = Console::start_commands(commands::command());
    // Ctrl-C ends the runs, so that each removes its processes and files on the way out.
    ctrlc::set_handler(aula_runner::interrupt).ok();

    let outcome = commands::run(&mut console, &matches);
    if aula_runner::is_interrupted() {
        aula_console::interrupt();
    }
    let (code, cause) = match outcome {
        Ok(code) => return console.finish_with(code),
        Err(Failure::Refused(cause)) => (1, cause),
        Err(Failure::Usage(cause)) => (2, cause),
    };
    console.note(cause);
    console.finish_with(code)
}
