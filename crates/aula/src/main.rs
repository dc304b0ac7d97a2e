//! aula: the instructor's program. It checks students' programs, marks a class and makes sheets.

mod check;
mod csv_file;
mod examine;
mod failure;
mod flags;
mod grade;
mod handout;
mod output;
mod page;
mod quiz;
mod report;
mod words;

use std::process::ExitCode;

use aula_console::Console;
use clap::ArgMatches;

use failure::Failure;
use flags::with_exercise;

fn main() -> ExitCode {
    aula_runner::launch_if_asked();
    let (mut console, matches) = Console::start_commands(flags::command());
    // Ctrl-C ends the runs, so that each removes its processes and files on the way out.
    ctrlc::set_handler(aula_runner::interrupt).ok();

    let outcome = run(&mut console, &matches);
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

/// Gives the exit code.
fn run(console: &mut Console, matches: &ArgMatches) -> Result<u8, Failure> {
    match matches.subcommand() {
        Some(("check", matches)) => with_exercise(console, matches, check::run),
        Some(("grade", matches)) => with_exercise(console, matches, grade::run),
        Some(("quiz", matches)) => quiz::run(console, &flags::parsed(matches)?),
        Some(("handout", matches)) => with_exercise(console, matches, handout::run),
        _ => {
            console.say(words::overview());
            Ok(0)
        }
    }
}
