//! The report for a terminal: a line for each check, and the proof of each requirement that fails.

use aula_console::{Style, pick, shorten, wrap};
use aula_course::{Assignment, Verdict, written};

use crate::gradebook::Score;
use crate::report::{Judged, Outcome};
use crate::{screen, words};

const INDENT: usize = 9;

struct Text {
    lines: Vec<(Option<Style>, String)>,
    width: usize,
}

pub(super) fn lines(
    assignment: &Assignment,
    outcomes: &[Outcome],
    score: &Score,
    width: usize,
) -> Vec<(Option<Style>, String)> {
    let mut text = Text { lines: Vec::new(), width: width.max(INDENT + 20) };
    if assignment.is_sheet {
        text.add(Some(Style::Bold), &assignment.title);
        text.add(None, "");
    }
    for (at, outcome) in outcomes.iter().enumerate() {
        let file = words::file(outcome).map_or(String::new(), |file| format!(" · {file}"));
        text.add(Some(Style::Bold), &(assignment.heading(at) + &file));
        text.add(None, "");
        match &outcome.reason {
            Some(reason) => text.add(Some(Style::Yellow), reason),
            None => outcome.checks.iter().for_each(|check| text.add_check(outcome, check)),
        }
        text.add(None, "");
        if let Some(demand) = &assignment.parts[at].exercise.by_hand {
            text.add(None, &words::left_to_instructor(demand));
            text.lines.extend(assignment.is_sheet.then_some((None, String::new())));
        }
    }
    text.add(Some(Style::Bold), &words::summary(assignment, outcomes));
    if assignment.is_sheet {
        let mark = words::mark(score.total.mark, assignment.scale);
        text.add(
            Some(Style::Bold),
            &format!("{}: {mark} / {}", pick("Nota", "Mark"), written(assignment.scale)),
        );
    }
    text.lines
}

impl Text {
    fn add(&mut self, style: Option<Style>, text: &str) {
        self.lines.extend(wrap(text, self.width).into_iter().map(|line| (style, line)));
    }

    fn add_check(&mut self, outcome: &Outcome, check: &Judged) {
        let style = match check.verdict {
            Verdict::Pass => Style::Green,
            Verdict::Fail if check.is_required => Style::Red,
            _ => Style::Yellow,
        };
        let extra = if check.is_required { "" } else { pick(", ampliación", ", extra") };
        self.add(
            Some(style),
            &format!("{:INDENT$}{} ({}{extra})", words::status(check), check.title, check.id),
        );
        let lines = explanation(outcome, check, self.width - INDENT);
        self.lines.extend(lines.into_iter().map(|line| (None, format!("{:INDENT$}{line}", ""))));
    }
}

/// What is wrong, and for a requirement, the student's line, the dialogue and a hint.
fn explanation(outcome: &Outcome, check: &Judged, width: usize) -> Vec<String> {
    if let Some(first) = outcome.first_with_same_cause(check) {
        return wrap(&words::same_cause(first), width);
    }
    let mut lines = check.message.as_ref().map_or(Vec::new(), |message| wrap(message, width));
    if !check.is_required {
        return lines;
    }
    lines.extend(
        outcome
            .source_line(check)
            .into_iter()
            .flat_map(|(number, line)| wrap(&format!("{number} │ {}", shorten(line, 300)), width)),
    );
    lines.extend(screen::as_text(&check.dialogue, width));
    lines.extend(
        check
            .hint
            .iter()
            .flat_map(|hint| wrap(&format!("{}: {hint}", pick("Pista", "Hint")), width)),
    );
    if !check.second_dialogue.is_empty() {
        lines.push(words::second_run(&check.second_dialogue).into());
        lines.extend(screen::as_text(&check.second_dialogue, width));
    }
    lines
}
