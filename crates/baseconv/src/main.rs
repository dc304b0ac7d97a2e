//! baseconv: conversion between bases.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::baseconv::Base;
use baseconv::flags::Flags;
use baseconv::{statement, teach, words};

const USUAL_BASES: [Base; 4] = [Base::BINARY, Base::OCTAL, Base::DECIMAL, Base::HEXADECIMAL];

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    let has_base = flags.from.is_some() || flags.to.is_some();
    if flags.interactive || (flags.values.is_empty() && !has_base) {
        if has_base {
            console.note(words::bases_unused());
        }
        dialogue(&mut console, &flags);
    } else {
        let one_base = [flags.to.unwrap_or(Base::DECIMAL)];
        let targets = if has_base { &one_base[..] } else { &USUAL_BASES };
        console.convert(&flags.values, flags.keep_lines, |console, text, result| {
            convert(console, &flags, (flags.from, targets), text, result)
        });
    }
    console.finish()
}

fn dialogue(console: &mut Console, flags: &Flags) {
    console.say_in(Style::Bold, words::title());
    while let Some((from, to)) = console.choose_or_exit(&words::menu()) {
        console.say(words::ask_number(from));
        let answer = console.ask_with(|console, text| {
            let mut result = String::new();
            convert(console, flags, (Some(from), &[to]), text, &mut result)?;
            Ok(words::result(text, to, &result))
        });
        let Some(sentence) = answer else { break };
        console.say_in(Style::Bold, sentence);
        console.gap();
    }
}

/// Writes `text` into `result` in each of the `targets`, which are named if there are several.
fn convert(
    console: &mut Console,
    flags: &Flags,
    (from, targets): (Option<Base>, &[Base]),
    text: &str,
    result: &mut String,
) -> Result<(), String> {
    let mut rows = console.steps();

    let number = flags.reader(from).read(text).map_err(|why| words::refusal(text, why))?;
    for &to in targets {
        if targets.len() > 1 {
            console.gap();
            let line_break = if result.is_empty() { "" } else { "\n" };
            result.push_str(&format!("{line_break}{:13}", words::name(to)));
        }
        let converted = number.convert(to, flags.format(), result, &mut rows);
        converted.map_err(|why| words::refusal(text, why.into()))?;
    }
    if let Some(note) = number.note() {
        console.note_once(&words::note(note));
    }
    console.note_doubt(number.doubt());
    console.explain(|| teach::desk_check(&rows));
    Ok(())
}
