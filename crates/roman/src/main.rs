//! roman: numbers to Roman numerals, and back.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::roman::{self as rules, Value};
use roman::flags::Flags;
use roman::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if console.wants_dialogue(flags.interactive, &flags.values) {
        dialogue(&mut console, &flags);
    } else {
        console.convert(&flags.values, flags.keep_lines, |console, text, result| {
            convert(console, &flags, text, result).map(drop)
        });
    }
    console.finish()
}

fn dialogue(console: &mut Console, flags: &Flags) {
    console.say_in(Style::Bold, words::title());
    loop {
        console.say(words::ask_value(flags.rules.max));
        let answer = console.ask_with(|console, text| {
            let mut result = String::new();
            let value = convert(console, flags, text, &mut result)?;
            Ok(words::result(text, value, &result))
        });
        let Some(sentence) = answer else { break };
        console.say_in(Style::Bold, sentence);
        if !console.confirm(words::ask_again(), None) {
            break;
        }
    }
}

/// Writes the other form of `text` into `result`, and gives the value that was read.
fn convert(
    console: &mut Console,
    flags: &Flags,
    text: &str,
    result: &mut String,
) -> Result<Value, String> {
    let refusal = |error| words::refusal(text, error, flags.rules.max);
    let mut steps = console.steps();

    let value = rules::read(text, flags.rules.max, &mut steps).map_err(refusal)?;
    match value {
        Value::Number(number) => rules::to_roman(number, result, &mut steps).map_err(refusal)?,
        Value::Numeral(number) => result.push_str(&number.to_string()),
    }
    if flags.lower {
        result.make_ascii_lowercase();
    }
    console.explain(|| teach::desk_check(&steps, flags.lower));
    Ok(value)
}
