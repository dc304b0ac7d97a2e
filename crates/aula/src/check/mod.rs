//! `aula check`: one program, and its report on a screen, as JSON, or for Moodle's VPL.

use std::ffi::OsString;
use std::path::PathBuf;

use aula_console::flags::{Offering, value};
use aula_console::{Console, Style, pick, quote, read, shorten, wrap};
use aula_runner::{Obstacle, Target};
use clap::Args;
use serde_json::json;

use crate::examine::Examination;
use crate::failure::Failure;
use crate::flags::JudgingFlags;
use crate::report::{Judged, Report, Verdict};
use crate::words;
use aula_course::Exercise;

/// A long dialogue is shown by its first and its last lines.
const SHOWN_LINES: (usize, usize) = (4, 10);
const INDENT: usize = 9;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("RUTA", "PATH"), help = pick(
        "Un archivo de Python, C, C++, Java o PSeInt, una carpeta o un ejecutable",
        "A Python, C, C++, Java or PSeInt source, a folder, or an executable",
    ))]
    path: Option<PathBuf>,

    #[arg(last = true, value_name = pick("ORDEN", "COMMAND"))]
    #[arg(help = pick("En vez de la ruta, cualquier orden, tras --", "In place of the path, any command, after --"))]
    command: Vec<OsString>,

    #[command(flatten)]
    judging: JudgingFlags,

    #[arg(long, value_name = pick("FORMATO", "FORMAT"), default_value = "text")]
    #[arg(value_parser = Offering(value(read_format), vec!["text", "json", "vpl"]))]
    #[arg(help = pick("text, json, o vpl para Moodle", "text, json, or vpl for Moodle"))]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
    Vpl,
}

pub(crate) fn run(
    console: &mut Console,
    exercise: &Exercise,
    flags: &Flags,
) -> Result<u8, Failure> {
    let target = match (&flags.path, &flags.command[..]) {
        (Some(path), []) => Target::Path(path.clone()),
        (None, [_, ..]) => Target::Command(flags.command.clone()),
        _ => {
            return Err(Failure::Usage(
                pick(
                    "hace falta la ruta del programa, o bien -- y una orden",
                    "give the program's path, or else -- and a command",
                )
                .into(),
            ));
        }
    };
    let examination = Examination::new(exercise, &flags.judging)?;
    let report = match examination.of(&target) {
        Ok(report) => report,
        Err((
            obstacle @ (Obstacle::NotFound(_) | Obstacle::MissingTool(_) | Obstacle::System(_)),
            _,
        )) => {
            if flags.format == Format::Vpl {
                console
                    .say(format!("Comment :=>>{}", words::obstacle(&obstacle).replace('\n', ". ")));
            }
            return Err(words::obstacle(&obstacle).into());
        }
        Err((obstacle, sources)) => examination.not_run(words::obstacle(&obstacle), sources),
    };
    if aula_runner::is_interrupted() {
        return Ok(0);
    }

    let width = if console.width() == usize::MAX { 80 } else { console.width().min(100) };
    match flags.format {
        Format::Json => {
            let mut json = json!({ "exercise": examination.exercise, "scale": examination.scale });
            report.add_to_json(&mut json, examination.scale, true);
            console.say(format!("{json:#}"));
        }
        Format::Text => {
            for (style, line) in lines(&examination, &report, width) {
                match style {
                    Some(style) => console.say_in(style, line),
                    None => console.say(line),
                }
            }
        }
        Format::Vpl => {
            // VPL takes a line that starts with `>` as it stands, so no output can pass for a grade.
            for (_, line) in lines(&examination, &report, width) {
                console.say(format!("Comment :=>>> {}", line.replace(":=>>", ":=> >")));
            }
            if let Some(mark) = report.mark(examination.scale.into()) {
                console.say(format!("Grade :=>> {mark}"));
            }
        }
    }
    Ok([0, 1, 3][report.verdict() as usize])
}

/// The report for a person: a line for each check, and the proof of each requirement that fails.
fn lines(examination: &Examination, report: &Report, width: usize) -> Vec<(Option<Style>, String)> {
    let mut lines = Vec::new();
    let mut add =
        |style, text: &str| lines.extend(wrap(text, width).into_iter().map(|it| (style, it)));
    add(Some(Style::Bold), &examination.title);
    add(None, "");
    if let Some(reason) = &report.obstacle {
        add(Some(Style::Yellow), reason);
    }
    for check in report.checks.iter().filter(|_| report.obstacle.is_none()) {
        let style = match check.verdict {
            Verdict::Pass => Style::Green,
            Verdict::Fail if check.is_required => Style::Red,
            _ => Style::Yellow,
        };
        let extra = if check.is_required { "" } else { pick(", ampliación", ", extra") };
        let status = words::status(check);
        add(Some(style), &format!("{status:INDENT$}{} ({}{extra})", check.title, check.id));
        // One cause that breaks several checks is told once.
        if report.first_with_same_cause(check).is_none() {
            for line in explanation(report, check, width.saturating_sub(INDENT).max(20)) {
                add(None, &format!("{:INDENT$}{line}", ""));
            }
        }
    }
    add(None, "");
    if let Some(demand) = &examination.left_to_instructor {
        add(None, &words::left_to_instructor(demand));
    }
    add(Some(Style::Bold), &words::summary(report));
    lines
}

/// What is wrong, and for a requirement, the student's line, the dialogue and a hint.
fn explanation(report: &Report, check: &Judged, width: usize) -> Vec<String> {
    let mut lines = check.message.as_ref().map_or(Vec::new(), |message| wrap(message, width));
    if !check.is_required {
        return lines;
    }
    let place = check.place.as_ref();
    let source = place.and_then(|it| Some(format!("{} │ {}", it.1, report.source_line(it)?)));
    let part = |(is_typed, text)| if is_typed { format!("‹{text}›") } else { text };
    let dialogue = words::screen(&check.dialogue, SHOWN_LINES)
        .into_iter()
        .map(|parts| format!("│ {}", parts.into_iter().map(part).collect::<String>().trim_end()));
    // A long line is broken and not cut, since what was typed stands at its end.
    lines.extend(
        source.into_iter().chain(dialogue).flat_map(|line| wrap(&shorten(&line, 300), width)),
    );
    let hint = check.hint.map(|hint| format!("{}: {hint}", pick("Pista", "Hint")));
    lines.extend(hint.into_iter().flat_map(|hint| wrap(&hint, width)));
    lines
}

fn read_format(text: &str) -> Result<Format, String> {
    match text.to_lowercase().as_str() {
        "text" | "texto" => Ok(Format::Text),
        "json" => Ok(Format::Json),
        "vpl" => Ok(Format::Vpl),
        _ => {
            let cause = format!("{} {}", quote(text), pick("no es un formato", "is not a format"));
            Err(read::expected(&cause, pick("text, json o vpl", "text, json or vpl")))
        }
    }
}
