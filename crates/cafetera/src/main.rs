//! cafetera: a coffee maker that is filled, emptied, and serves cups.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::cafetera::{self as rules, Action, Change};
use aula_core::steps::Steps;
use cafetera::flags::{Flags, read_capacity};
use cafetera::words::MenuOption;
use cafetera::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    let mut steps = console.steps();
    console.say_in(Style::Bold, words::title());
    let capacity = flags.rules.capacity.or_else(|| {
        console.say(words::ask_capacity());
        console.ask(read_capacity)
    });

    // As the exercise demands, `main` owns both capacities and lends them to the three functions.
    let Some(maximum) = capacity else { return console.finish() };
    let (mut current, cup) = (0, flags.rules.cup);
    loop {
        console.gap();
        console.say(words::capacities(current, maximum));
        console.say_in(Style::Cyan, teach::level_gauge(current, maximum));
        match console.choose_or_exit(&words::menu()) {
            Some(MenuOption::Fill) => fill(&mut console, &mut current, maximum, &mut steps),
            Some(MenuOption::Empty) => empty(&mut console, &mut current, &mut steps),
            Some(MenuOption::Serve) => serve(&mut console, &mut current, cup, &mut steps),
            None => break,
        }
    }

    console.explain(|| teach::desk_check(&steps));
    console.finish()
}

fn fill(console: &mut Console, current: &mut u64, maximum: u64, steps: &mut Steps<Change>) {
    let change = rules::fill(current, maximum);
    console.say(words::filled(change.amount()));
    steps.record(|| change);
}

fn empty(console: &mut Console, current: &mut u64, steps: &mut Steps<Change>) {
    let change = rules::empty(current);
    console.say(words::emptied(change.amount()));
    steps.record(|| change);
}

fn serve(console: &mut Console, current: &mut u64, cup: u64, steps: &mut Steps<Change>) {
    let change = rules::serve(current, cup);
    if change.action == Action::Served {
        console.say_in(Style::Green, words::served(cup));
    } else {
        console.say_in(Style::Red, words::not_served(*current, cup));
    }
    steps.record(|| change);
}
