//! pin: a five-digit PIN with three attempts. It is an exercise, and guards nothing.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::pin::{Lock, State};
use pin::flags::Flags;
use pin::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    let mut lock = Lock::new(console.or_usage_error(flags.rules.pin()), flags.rules.attempts);
    let mut steps = console.steps();
    console.say_in(Style::Bold, words::title());
    console.say(words::ask_pin(flags.rules.attempts));

    while lock.state() == State::Waiting {
        let Some(entry) = console.ask_masked() else {
            console.say_goodbye(words::quit());
            break;
        };
        let attempt = lock.enter(&entry);
        match attempt.state {
            State::Open => console.say_in(Style::Green, words::right()),
            State::Waiting => console.say(words::try_again(attempt.attempts_left)),
            State::Blocked => console.say_in(Style::Red, words::blocked()),
        }
        steps.record(|| attempt);
    }

    // A script may test the exit code, so quitting must not pass for the right PIN.
    if lock.state() != State::Open {
        console.fail();
    }
    console.explain(|| teach::desk_check(&steps));
    console.finish()
}
