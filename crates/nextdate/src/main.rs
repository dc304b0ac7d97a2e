//! nextdate: the day after a date.

use std::process::ExitCode;

use aula_console::{Console, Style, joined};
use aula_core::nextdate::{self as rules, Date, DateError, Row};
use aula_core::steps::Steps;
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
        console.convert(&joined(&flags.values), flags.keep_lines, |console, text, result| {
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
    let written = rules::read_written(text, today).map_err(|why| words::refusal(text, why))?;
    let mut rows = console.steps();
    let next = next_date(written.date, flags.days, &mut rows);
    // An impossible date has a desk check too, up to the test that it fails.
    console.explain(|| teach::desk_check(&rows, written.layout));

    let next = next.map_err(|why| words::refusal(text, why.into()))?;
    if flags.long {
        result.push_str(&words::long(next));
    } else {
        written.layout.write(next, result);
    }
    Ok(())
}

fn next_date(date: [u32; 3], days: i64, rows: &mut Steps<Row>) -> Result<[u32; 3], DateError> {
    let [mut day, mut month, mut year] = date;
    if days == 1 {
        rules::advance(&mut day, &mut month, &mut year, rows)?;
    } else {
        rules::check_date(day, month, year, rows)?;
        (day, month, year) = Date::new(day, month, year)?.jump(days, rows)?.parts();
    }
    Ok([day, month, year])
}

fn today() -> Result<Date, DateError> {
    let now = chrono::Local::now();
    Date::new(now.day(), now.month(), now.year().unsigned_abs())
}
