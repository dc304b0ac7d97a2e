//! `aula check`: one program, and its report on a screen, as JSON, or for Moodle's VPL.

use aula_console::{Console, Style, pick, shorten, wrap};
use aula_runner::{Obstacle, Target};

use crate::examine::{Examination, Judged, Report, Verdict};
use crate::exercise::Exercise;
use crate::flags::{CheckFlags, Format};
use crate::words;

/// A long dialogue is shown by its first and its last lines.
const SHOWN_LINES: (usize, usize) = (4, 10);

pub(crate) fn run(
    console: &mut Console,
    exercise: &Exercise,
    flags: &CheckFlags,
) -> Result<u8, String> {
    let target = match (&flags.path, &flags.command[..]) {
        (Some(path), []) => Target::Path(path.clone()),
        (None, [_, ..]) => Target::Command(flags.command.clone()),
        _ => {
            return Err(pick(
                "hace falta la ruta del programa, o bien -- y una orden",
                "give the program's path, or else -- and a command",
            )
            .into());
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
            return Err(words::obstacle(&obstacle));
        }
        Err((obstacle, sources)) => examination.not_run(words::obstacle(&obstacle), sources),
    };
    if aula_runner::is_interrupted() {
        return Ok(0);
    }

    match flags.format {
        Format::Json => {
            let mut json = report.json(examination.scale);
            json["exercise"] = examination.exercise.into();
            console.say(format!("{json:#}"));
        }
        Format::Text => {
            for (style, line) in lines(&examination, &report, console.width().min(100)) {
                match style {
                    Some(style) => console.say_in(style, line),
                    None => console.say(line),
                }
            }
        }
        Format::Vpl => {
            // VPL takes a line that starts with `>` as it stands, so no output can pass for a grade.
            for (_, line) in lines(&examination, &report, 100) {
                console.say(format!("Comment :=>>> {}", line.replace(":=>>", ":=> >")));
            }
            report
                .mark(examination.scale)
                .into_iter()
                .for_each(|mark| console.say(format!("Grade :=>> {mark}")));
        }
    }
    Ok([0, 1, 3][report.verdict() as usize])
}

/// The report for a person: a line for each check, and the proof of each requirement that fails.
fn lines(examination: &Examination, report: &Report, width: usize) -> Vec<(Option<Style>, String)> {
    let mut lines = vec![(Some(Style::Bold), examination.title.clone()), (None, String::new())];
    let indented = |text: &str| -> Vec<(Option<Style>, String)> {
        wrap(text, width.saturating_sub(9).max(20))
            .into_iter()
            .map(|line| (None, format!("{:9}{line}", "")))
            .collect()
    };
    if let Some(reason) = &report.obstacle {
        lines.extend(wrap(reason, width).into_iter().map(|line| (Some(Style::Yellow), line)));
    }
    let mut told: Vec<&Judged> = Vec::new();
    for check in report.checks.iter().filter(|_| report.obstacle.is_none()) {
        let style = match check.verdict {
            Verdict::Pass => Some(Style::Green),
            Verdict::Fail if check.is_required => Some(Style::Red),
            _ => Some(Style::Yellow),
        };
        let extra = if check.is_required { "" } else { pick(", ampliación", ", extra") };
        lines.push((
            style,
            format!("{:9}{} ({}{extra})", words::status(check), check.title, check.id),
        ));
        let Some(message) = &check.message else { continue };
        // One cause that breaks several checks is told once.
        if told.iter().any(|it| it.message == check.message && it.dialogue == check.dialogue) {
            continue;
        }
        told.push(check);
        lines.extend(indented(message));
        if check.is_required {
            let source = check
                .place
                .as_ref()
                .and_then(|place| Some(format!("{} │ {}", place.1, report.source_line(place)?)));
            let dialogue = shortened(words::screen(&check.dialogue));
            let quoted =
                source.into_iter().chain(dialogue.into_iter().map(|line| format!("│ {line}")));
            lines.extend(quoted.map(|line| {
                (
                    None,
                    format!("{:9}{}", "", shorten(&line, width.saturating_sub(10).max(20)))
                        .trim_end()
                        .into(),
                )
            }));
            lines.extend(
                check
                    .hint
                    .into_iter()
                    .flat_map(|hint| indented(&format!("{}: {hint}", pick("Pista", "Hint")))),
            );
        }
    }
    lines.push((None, String::new()));
    if let Some(demand) = examination.left_to_instructor {
        lines.extend(
            wrap(&words::left_to_instructor(demand), width).into_iter().map(|line| (None, line)),
        );
    }
    lines.extend(
        wrap(&words::summary(report), width).into_iter().map(|line| (Some(Style::Bold), line)),
    );
    lines
}

fn shortened(screen: Vec<Vec<(bool, String)>>) -> Vec<String> {
    let join = |parts: Vec<(bool, String)>| {
        parts
            .into_iter()
            .map(|(is_typed, text)| if is_typed { format!("‹{text}›") } else { text })
            .collect()
    };
    let mut lines: Vec<String> = screen.into_iter().map(join).collect();
    let (first, last) = SHOWN_LINES;
    if lines.len() > first + last + 1 {
        let left_out = lines.len() - first - last;
        lines.splice(
            first..first + left_out,
            [format!("… {left_out} {}", pick("líneas más", "more lines"))],
        );
    }
    lines
}
