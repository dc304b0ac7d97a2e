//! nextdate: the day after a date.

use std::process::ExitCode;

use aula_console::{Console, Style, joined};
use aula_core::nextdate::{self as rules, Date, DateError};
use chrono::Datelike;
use nextdate::flags::Flags;
use nextdate::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if console.wants_dialogue(flags.interactive, &flags.values) {
        console.say_in(Style::Bold, words::title());
        console.say(words::ask_date());
        let mut result = String::new();
        if console.ask_with(|console, text| convert(console, &flags, text, &mut result)).is_some() {
            console.say_in(Style::Bold, words::result(flags.days, &result));
        }
    } else {
        console.convert(&joined(&flags.values), |console, text, result| {
            convert(console, &flags, text, result)
        });
    }
    console.finish()
}

/// Writes the date after `text` into `result`.
fn convert(
    console: &mut Console,
    flags: &Flags,
    text: &str,
    result: &mut String,
) -> Result<(), String> {
    let refusal = |error| words::refusal(text, error);
    let mut steps = console.steps();

    let (date, layout) = rules::read(text, today).map_err(refusal)?;
    let next = if flags.days == 1 {
        let (mut day, mut month, mut year) = date.parts();
        rules::next_day(&mut day, &mut month, &mut year, &mut steps).map_err(refusal)?;
        Date::new(day, month, year).map_err(refusal)?
    } else {
        date.add_days(flags.days, &mut steps).map_err(refusal)?
    };
    if flags.long {
        result.push_str(&words::long(next));
    } else {
        next.write(layout, result);
    }
    console.explain(|| teach::desk_check(&steps, layout));
    Ok(())
}

fn today() -> Result<Date, DateError> {
    let now = chrono::Local::now();
    Date::new(now.day(), now.month(), now.year().unsigned_abs())
}
