//! nextdate: a date, on one line or as three numbers.

use aula_core::nextdate::{MONTHS, is_valid_date, next_day};
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, found, worst};
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Id, Problem, Slip, Topic};

/// A day, a month and a year, which may not exist.
type Date = [u32; 3];

const EASY: [Date; 2] = [[17, 6, 2019], [23, 10, 1987]];

const LEAP_DAYS: [Date; 10] = [
    [28, 2, 2024],
    [29, 2, 2024],
    [28, 2, 2023],
    [28, 2, 2022],
    [28, 2, 1900],
    [28, 2, 2100],
    [28, 2, 2000],
    [29, 2, 2000],
    [28, 2, 1996],
    [28, 2, 2400],
];

const IMPOSSIBLE: [Date; 11] = [
    [31, 4, 2023],
    [31, 6, 2023],
    [31, 9, 2023],
    [31, 11, 2023],
    [29, 2, 2023],
    [30, 2, 2024],
    [32, 1, 2023],
    [32, 12, 2023],
    [0, 5, 2023],
    [15, 13, 2023],
    [15, 0, 2023],
];

struct Calendar<'a> {
    examiner: &'a Examiner<'a>,
    /// What goes between the three numbers.
    separator: &'static str,
    /// An easy case's reply, and the shape of the line in which its answer starts.
    usual: (String, String),
}

pub(super) fn examine(examiner: &Examiner) -> Option<()> {
    let calendar = examiner.granted(Calendar::learn(examiner))?;
    examiner.check(Id::Days, || {
        let last_day =
            |month| (28..=31).rfind(|&day| is_valid_date(day, month, 2023)).unwrap_or(28);
        let ends =
            (1..=12).flat_map(|month| [0, 1].map(|back| [last_day(month) - back, month, 2023]));
        let others = [[1, 1, 2021], [28, 3, 2021], [31, 1, 2024], [29, 3, 2024], [31, 12, 1999]];
        EASY.into_iter().chain(ends).chain(others).try_for_each(|date| calendar.advances(date))
    });
    examiner.check(Id::Leap, || {
        LEAP_DAYS.into_iter().try_for_each(|date| calendar.advances(date))?;
        // A program that checks no date at all has another fault, which is not about leap years.
        calendar
            .refuses([29, 2, 1900])
            .or_else(|finding| calendar.refuses([29, 2, 2023]).map_or(Ok(()), |()| Err(finding)))
    });
    examiner
        .check(Id::Invalid, || worst(IMPOSSIBLE.into_iter().map(|date| calendar.refuses(date))));
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?.introduced()?;
        session.try_saying(TEXT)?;
        let reply = type_in(&mut session, EASY[0], calendar.separator, Session::say)?;
        if has_date(&reply, next(EASY[0])) {
            Ok(())
        } else {
            session.found(Fault::RefusalCosts { input: TEXT.into() })
        }
    });
    Some(())
}

fn type_in<'a>(
    session: &mut Session<'a>,
    [day, month, year]: Date,
    separator: &str,
    say: fn(&mut Session<'a>, String) -> Outcome<String>,
) -> Outcome<String> {
    if separator != "\n" {
        return say(session, format!("{day:02}{separator}{month:02}{separator}{year}"));
    }
    let mut said = String::new();
    for part in [day, month, year] {
        // A program may refuse a day or a month without waiting for the rest.
        if !session.waits() && !said.is_empty() {
            break;
        }
        said = say(session, part.to_string())?;
    }
    Ok(said)
}

impl<'a> Calendar<'a> {
    /// Finds out how the date is asked, by trying each way on easy dates.
    fn learn(examiner: &'a Examiner<'a>) -> Outcome<Calendar<'a>> {
        let first = examiner.start()?.introduced()?;
        let opening = first.opening.clone();
        let is_by_parts = prompt::asks_about(&opening, "dia day")
            && !prompt::asks_about(&opening, "mes month año ano anio year");
        let separators = if is_by_parts { ["\n", "/", " ", "-"] } else { ["/", "\n", " ", "-"] };
        let attempt = |date, separator, say| {
            let mut session = examiner.start()?.introduced()?;
            type_in(&mut session, date, separator, say)
                .map(|reply| (reply, session.dialogue().to_vec()))
        };
        let calendar = |separator, reply: String, answer: Date| {
            let line = dates(&reply).into_iter().rfind(|(date, _)| *date == answer).map(|it| it.1);
            examiner.understood();
            Calendar { examiner, separator, usual: (reply, line.unwrap_or_default()) }
        };
        for (separator, date) in separators.into_iter().flat_map(|it| EASY.map(|date| (it, date))) {
            match attempt(date, separator, Session::try_saying) {
                Ok((reply, _)) if has_date(&reply, next(date)) => {
                    return Ok(calendar(separator, reply, next(date)));
                }
                _ => {}
            }
        }

        // No answer was right. That is a fault only if the question plainly starts with the day.
        let parts = text::words(&opening).filter(|word| {
            text::is_among(word, "dia day dd mes month mm año ano anio year aaaa yyyy")
        });
        let starts_with_day = parts.take(1).any(|word| text::is_among(word, "dia day dd"));
        if !(is_by_parts || starts_with_day && opening.contains('/')) {
            return first.found(Doubt::OtherInputs);
        }
        let (reply, dialogue) = attempt(EASY[0], separators[0], Session::say).map_err(|mut finding| {
            if matches!(&finding.problem, Problem::Fault(Fault::Crashed(crash)) if crash.is_about_input) {
                finding.problem = Doubt::OtherInputs.into();
            }
            finding
        })?;
        let mut sorted = next(EASY[0]);
        sorted.sort_unstable();
        let is_reordered = |date: &Date| sorted.iter().all(|part| date.contains(part));
        match dates(&reply).into_iter().rfind(|(date, _)| date[2] > 31) {
            Some((date, _)) if !dates(&reply).iter().any(|it| is_reordered(&it.0)) => {
                Ok(calendar(separators[0], reply, date))
            }
            _ => found(Doubt::Unreadable(Topic::Result), &dialogue),
        }
    }

    fn advances(&self, date: Date) -> Outcome {
        let mut session = self.examiner.start()?.introduced()?;
        let reply = type_in(&mut session, date, self.separator, Session::say)?;
        if has_date(&reply, next(date)) {
            return Ok(());
        }
        let slip = (date[1] == 2 && date[2] % 100 == 0).then_some(Slip::Centuries);
        session.found(Fault::WrongAnswer {
            input: written(date),
            expected: written(next(date)),
            slip,
        })
    }

    fn refuses(&self, date: Date) -> Outcome {
        let mut session = self.examiner.start()?.introduced()?;
        let reply = type_in(&mut session, date, self.separator, Session::try_saying)?;
        let (usual_reply, answer_line) = &self.usual;
        let has_refusal = !text::new_words(&reply, &[usual_reply, &session.opening]).is_empty();
        let in_answers = |reply: &str| -> Vec<Date> {
            dates(reply)
                .into_iter()
                .filter(|(_, line)| line == answer_line)
                .map(|it| it.0)
                .collect()
        };
        let answers = in_answers(&reply);
        // A refusal may echo the date or name another, so only the answer's own line counts.
        let is_answered = answers.len() >= in_answers(usual_reply).len().max(1);
        if is_answered && has_refusal && answers.iter().all(|answer| *answer == date) {
            return if answer_line.is_empty() {
                Ok(())
            } else {
                session.found(Doubt::Unreadable(Topic::Refusal))
            };
        }
        if is_answered { session.found(Fault::Accepts { input: written(date) }) } else { Ok(()) }
    }
}

/// Every three numbers in a row, with the shape of the line in which they start. A month's name
/// counts as its number.
fn dates(reply: &str) -> Vec<(Date, String)> {
    let mut numbers = Vec::new();
    for line in text::lines(reply) {
        let month = |word: &str| {
            MONTHS.iter().position(|it| word == it.spanish || word == it.english.to_lowercase())
        };
        let is_weekday = |word: &str| {
            text::is_among(word, "lunes martes miercoles jueves viernes sabado domingo")
        };
        let words = text::words(line).filter(|word| month(word).is_none() && !is_weekday(word));
        let shape = words.collect::<Vec<_>>().join(" ");
        for part in line.split(|c: char| !c.is_alphanumeric()) {
            let digits = part.trim_matches(char::is_alphabetic).parse().ok();
            numbers.extend(
                digits.or(month(part).map(|at| at as u32 + 1)).map(|it| (it, shape.clone())),
            );
        }
    }
    numbers
        .windows(3)
        .map(|three| ([three[0].0, three[1].0, three[2].0], three[0].1.clone()))
        .collect()
}

fn has_date(reply: &str, date: Date) -> bool {
    dates(reply).iter().any(|(found, _)| *found == date)
}

fn next([mut day, mut month, mut year]: Date) -> Date {
    next_day(&mut day, &mut month, &mut year, &mut Steps::new(false)).ok();
    [day, month, year]
}

fn written([day, month, year]: Date) -> String {
    format!("{day:02}/{month:02}/{year}")
}
