//! calc: an exact calculator, which gives its result when `=` is pressed.

use std::process::ExitCode;

use aula_console::{Console, Style, joined};
use aula_core::calc::{Answer, Dialogue, Step, notes};
use aula_core::steps::Steps;
use calc::flags::Flags;
use calc::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if console.wants_dialogue(flags.interactive, &flags.values) {
        dialogue(&mut console, &flags);
    } else {
        let mut calculator = flags.calculator();
        console.convert(&joined(&flags.values), flags.keep_lines, |console, text, result| {
            let mut steps = console.steps();
            give_notes(console, text);
            let answer = calculator.work_out(text, &mut steps).map_err(|mistake| {
                words::refusal(text, mistake, calculator.mended(text))
                    + words::star_hint(flags.has_file_names())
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
    let mut expression = Dialogue::with(flags.calculator());
    let mut steps = console.steps();

    // Each line adds to the expression, until one of them ends in `=`.
    let answer = loop {
        let entered = console.ask_until('=', |console, line| {
            let entered = expression.add_line(line, &mut steps);
            give_notes(console, line);
            entered.map_err(|mistake| words::mistake(&expression, mistake, flags.calculator()))
        });
        match entered {
            Some(Some(answer)) => break answer,
            Some(None) => {}
            None => return,
        }
    };

    let mut result = String::new();
    give_notes(console, expression.typed());
    present(console, flags, &answer, &steps, &mut result);
    console.say_in(Style::Bold, words::result(&result));
}

fn give_notes(console: &mut Console, text: &str) {
    for note in notes(text) {
        console.note_once(words::note(note));
    }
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
