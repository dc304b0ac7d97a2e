//! aula: the instructor's program. It checks students' programs, marks a class and makes sheets.

mod check;
mod examine;
mod exercise;
mod flags;
mod words;

use std::process::ExitCode;

use aula_console::Console;

use flags::Order;

fn main() -> ExitCode {
    aula_runner::launch_if_asked();
    let (mut console, matches) = Console::start_commands(flags::command());
    // Ctrl-C ends the runs, so that each removes its processes and files on the way out.
    ctrlc::set_handler(aula_runner::interrupt).ok();

    let outcome = flags::order(&matches).and_then(|order| match order {
        Order::Overview => {
            console.say(words::overview());
            Ok(0)
        }
        Order::Check(exercise, flags) => check::run(&mut console, &exercise, &flags),
    });
    if aula_runner::is_interrupted() {
        aula_console::interrupt();
    }
    let code = outcome.unwrap_or_else(|cause| {
        console.note(cause);
        2
    });
    console.finish_with(code)
}
