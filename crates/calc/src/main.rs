//! calc: an exact calculator, which gives its result when `=` is pressed.

use std::process::ExitCode;

use aula_console::{Console, Style, joined};
use aula_core::calc::{Answer, Calculator, Dialogue, Step};
use aula_core::steps::Steps;
use calc::flags::Flags;
use calc::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if console.wants_dialogue(flags.interactive, &flags.values) {
        dialogue(&mut console, &flags);
    } else {
        let mut calculator = Calculator::new(flags.rules.order());
        console.convert(&joined(&flags.values), |console, text, result| {
            let mut steps = console.steps();
            let answer = calculator.calculate(text, &mut steps).map_err(|refusal| {
                words::refusal(text, refusal) + words::star_hint(flags.has_file_names())
            })?;
            present(console, &flags, &answer, &steps, result);
            Ok(())
        });
    }
    console.finish()
}

fn dialogue(console: &mut Console, flags: &Flags) {
    console.say_in(Style::Bold, words::title());
    console.say(words::ask_expression());
    let mut expression = Dialogue::new(flags.rules.order());
    let mut steps = console.steps();

    // Each line adds to the expression, until one of them ends in `=`.
    let answer = loop {
        let entered = console.ask_until('=', |line| {
            expression
                .enter(line, &mut steps)
                .map_err(|refusal| words::mistake(&expression, refusal))
        });
        match entered {
            Some(Some(answer)) => break answer,
            Some(None) => {}
            None => return,
        }
    };

    let mut result = String::new();
    present(console, flags, &answer, &steps, &mut result);
    console.say_in(Style::Bold, words::result(&result));
}

/// Writes the answer into `result`, and prints what goes before it: any note, and the desk check.
fn present(
    console: &mut Console,
    flags: &Flags,
    answer: &Answer,
    steps: &Steps<Step>,
    result: &mut String,
) {
    answer.write(flags.format(), result);
    console.note_doubt(answer.doubt());
    console.explain(|| teach::desk_check(steps));
}
