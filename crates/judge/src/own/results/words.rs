//! An answer in words is judged first by how the replies divide the cases, and then by what they say.

use std::collections::BTreeSet;

use super::spotting::{Mention, mentions, tokens};
use super::{Judged, Runs};
use crate::reading::frame::Columns;
use crate::reading::text;
use crate::reading::values::{Kind, Place, Value, values};
use crate::reading::vocabulary::everyday;
use crate::{Doubt, Fault};

/// What a reply says, without the lines that all the replies have.
struct Saying {
    own_lines: String,
    mentions: Vec<Mention>,
    /// The answers that it gives, and does not undo.
    given: BTreeSet<usize>,
    /// Whether it says yes or no to a label, as in `¿Es primo? No`. That convicts nobody.
    is_to_a_label: bool,
}

pub(in crate::own) fn gives(reply: &str, answers: &[Vec<String>], answer: usize) -> bool {
    mentions(&text::plain(reply), answers)
        .iter()
        .any(|mention| mention.answer == answer && !mention.is_denied)
}

/// The answer that the model gives in each reply.
pub(super) fn read_model(replies: &[String], answers: &[Vec<String>]) -> Vec<Option<String>> {
    let plain: Vec<String> = replies.iter().map(|reply| text::plain(reply)).collect();
    let answer = |saying: Saying| {
        let last = saying.mentions.iter().rfind(|mention| saying.given.contains(&mention.answer));
        // Of two answers, denying one gives the other.
        let denied = saying.mentions.first().filter(|_| answers.len() == 2);
        last.map(|mention| mention.answer)
            .or(denied.map(|mention| 1 - mention.answer))
            .map(|answer| answers[answer][0].clone())
    };
    sayings(&plain, answers).into_iter().map(answer).collect()
}

pub(super) fn judge(runs: &Runs, answers: &[Vec<String>]) -> Vec<Judged> {
    let plain = runs.plain();
    let (sayings, signatures) = (sayings(&plain, answers), signatures(&plain, answers.len()));
    let expected: Vec<Option<usize>> = runs
        .expected
        .iter()
        .map(|due| answers.iter().position(|answer| Some(&*answer[0]) == *due))
        .collect();
    let cases_of = |answer: usize| {
        (0..plain.len()).filter(|&at| expected[at] == Some(answer)).collect::<Vec<_>>()
    };
    let is_recognised =
        |at: usize| expected[at].is_some_and(|due| sayings[at].given == [due].into());
    let unrecognised = (0..answers.len())
        .filter(|&answer| {
            !cases_of(answer).is_empty() && !cases_of(answer).into_iter().any(is_recognised)
        })
        .count();

    let judge_case = |at: usize| {
        let saying = &sayings[at];
        let other = plainly_given(&sayings, at).filter(|&other| Some(other) != expected[at]);
        let Some(due) = expected[at] else {
            return other.map_or(Judged::RightlyAbsent, |other| {
                runs.wrong(at, Some(answers[other][0].clone()))
            });
        };
        let is_part_of_due = |other: &usize| {
            tokens(&text::plain(&answers[*other][0]))
                .iter()
                .all(|word| tokens(&text::plain(&answers[due][0])).contains(word))
        };
        let twin = (0..plain.len()).find(|&twin| {
            signatures[twin] == signatures[at] && expected[twin].is_some_and(|theirs| theirs != due)
        });
        let is_silent = |at: usize| !sayings[at].own_lines.contains(char::is_alphanumeric);
        // An answer in words of its own must always have the same, or else deny the other answer.
        let is_consistent = saying.given.is_empty() && !saying.mentions.is_empty()
            || cases_of(due).into_iter().all(|same| {
                signatures[same] == signatures[at]
                    || !sayings[same].mentions.is_empty() && sayings[same].given.is_empty()
            })
            || answers.len() == 2
                && saying.given.is_empty()
                && !text::mentions(&saying.own_lines, everyday::ERROR);
        if is_recognised(at) {
            Judged::Right
        } else if let Some(other) = other.filter(|other| !is_part_of_due(other)) {
            runs.wrong(at, Some(answers[other][0].clone()))
        } else if let Some(twin) = twin {
            let expected =
                [due, expected[twin].unwrap_or(due)].map(|answer| answers[answer][0].clone());
            let inputs = runs.cases[at].lines.clone();
            Judged::Wrong(Fault::SameReply { inputs, expected }, Some(twin))
        } else if is_silent(at) && !cases_of(due).into_iter().all(is_silent) {
            runs.wrong(at, None)
        } else if unrecognised <= 1
            && is_consistent
            && !is_silent(at)
            && saying.given.iter().all(is_part_of_due)
            && saying.given.len() < 2
        {
            Judged::Right
        } else {
            let reply =
                text::lines(&saying.own_lines).map(text::shape).collect::<Vec<_>>().join(" / ");
            Judged::Unsure(Doubt::UnknownAnswer { expected: answers[due][0].clone(), reply })
        }
    };
    (0..plain.len()).map(judge_case).collect()
}

fn sayings(plain: &[String], answers: &[Vec<String>]) -> Vec<Saying> {
    let lines: Vec<BTreeSet<&str>> =
        plain.iter().map(|reply| text::lines(reply).collect()).collect();
    let varies = lines.iter().any(|own| *own != lines[0]);
    let saying = |reply: &String| {
        let own = text::lines(reply)
            .filter(|line| !varies || !lines.iter().all(|other| other.contains(line)));
        let own_lines = own.collect::<Vec<_>>().join("\n");
        let mentions = mentions(&own_lines.replace("(a)", ""), answers);
        let given = mentions
            .iter()
            .filter(|mention| !mention.is_denied)
            .map(|mention| mention.answer)
            .collect();
        Saying { own_lines, mentions, given, is_to_a_label: false }
    };
    let mut all: Vec<Saying> = plain.iter().map(saying).collect();
    for label in (0..answers.len()).filter(|_| plain.len() > 3) {
        if !all.iter().all(|saying| saying.given.contains(&label)) {
            continue;
        }
        let times = |saying: &Saying| {
            saying
                .mentions
                .iter()
                .filter(|mention| mention.answer == label && !mention.is_denied)
                .count()
        };
        let least = all.iter().map(times).min();
        for saying in all.iter_mut().filter(|saying| Some(times(saying)) == least) {
            let last = tokens(&saying.own_lines).pop().unwrap_or_default();
            saying.is_to_a_label = true;
            if last != "1" && !text::is_among(&last, everyday::TRUE) {
                saying.given.remove(&label);
            }
        }
    }
    all
}

/// The one answer that a reply gives, unless it has words of its own around it, as in `adulto mayor`.
fn plainly_given(sayings: &[Saying], at: usize) -> Option<usize> {
    let saying = &sayings[at];
    let answer =
        *saying.given.first().filter(|_| saying.given.len() == 1 && !saying.is_to_a_label)?;
    let is_ordinary = |word: &String| {
        let mut others = sayings.iter().filter(|other| !other.given.contains(&answer));
        word.starts_with(|c: char| c.is_ascii_digit())
            || text::is_among(word, everyday::SMALL_WORDS)
            || text::is_among(word, everyday::IS)
            || others.any(|other| tokens(&other.own_lines).contains(word))
    };
    let mut own = saying.mentions.iter().filter(|mention| mention.answer == answer);
    own.any(|mention| mention.neighbours.iter().flatten().all(is_ordinary)).then_some(answer)
}

/// Each reply without its inputs and other results. A number stays only if it could be a code for
/// the answer, as in `Es primo: 1`.
fn signatures(plain: &[String], answers: usize) -> Vec<String> {
    let replies: Vec<Vec<Value>> =
        plain.iter().map(|reply| values(reply, Kind::Decimals)).collect();
    let columns = Columns::of(&replies);
    let is_code = |(place, column): &(&Place, &crate::reading::frame::Column)| {
        let different = column.iter().map(|(_, value)| &value.text).collect::<BTreeSet<_>>().len();
        matches!(place, Place::FromStart { .. })
            && different <= answers + 1
            && column.len() > 2 * different
    };
    let codes: BTreeSet<&Place> = columns.all().filter(is_code).map(|(place, _)| place).collect();
    let signature = |(reply, values): (&String, &Vec<Value>)| {
        let mut rest = reply.clone();
        for value in values
            .iter()
            .rev()
            .filter(|value| !value.places.iter().any(|place| codes.contains(place)))
        {
            rest.replace_range(
                value.span.start - usize::from(reply[..value.span.start].ends_with('-'))
                    ..value.span.end,
                "",
            );
        }
        rest.split_whitespace().collect()
    };
    plain.iter().zip(&replies).map(signature).collect()
}
