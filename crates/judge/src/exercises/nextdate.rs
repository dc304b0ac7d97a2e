//! nextdate: a date, on one line or as three numbers.

use aula_core::nextdate::{is_valid_date, next_day};
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, fail_with, worst};
use crate::reading::values::{Kind, Value, values};
use crate::reading::vocabulary::{everyday, fixed};
use crate::reading::{prompt, text};
use crate::session::{Input, Session, TEXT};
use crate::{Doubt, Fault, Id, Mistake, Topic};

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

pub(super) fn examine(examiner: &Examiner) -> Outcome {
    let calendar = Calendar::learn(examiner)?;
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
        let mut session = examiner.start()?;
        session.try_saying(TEXT)?;
        let reply = type_in(&mut session, EASY[0], calendar.separator, Input::Valid)?;
        if has_date(&reply, next(EASY[0])) {
            Ok(())
        } else {
            session.fail_with(Fault::RefusalCosts { input: TEXT.into() })
        }
    });
    Ok(())
}

fn type_in(
    session: &mut Session,
    [day, month, year]: Date,
    separator: &str,
    input: Input,
) -> Outcome<String> {
    if separator != "\n" {
        return session.type_in(format!("{day:02}{separator}{month:02}{separator}{year}"), input);
    }
    let mut reply = String::new();
    for part in [day, month, year] {
        // A program may refuse a day or a month without waiting for the rest.
        if !session.waits() && !reply.is_empty() {
            break;
        }
        reply = session.type_in(part, input)?;
    }
    Ok(reply)
}

impl<'a> Calendar<'a> {
    /// Finds out how the date is asked, by trying each way on easy dates.
    fn learn(examiner: &'a Examiner<'a>) -> Outcome<Calendar<'a>> {
        let first = examiner.probe()?;
        let opening = first.opening.clone();
        let is_by_parts = prompt::asks_about(&opening, fixed::DAY)
            && !prompt::asks_about(&opening, fixed::MONTH_OR_YEAR);
        let separators = if is_by_parts { ["\n", "/", " ", "-"] } else { ["/", "\n", " ", "-"] };
        let attempt = |date, separator, input| {
            let mut session = examiner.probe()?;
            type_in(&mut session, date, separator, input)
                .map(|reply| (reply, session.dialogue().to_vec()))
        };
        let calendar = |separator, reply: String, answer: Date| {
            let line =
                dates(&reply).into_iter().rfind(|(date, _)| *date == answer).map(|found| found.1);
            Calendar { examiner, separator, usual: (reply, line.unwrap_or_default()) }
        };
        for (separator, date) in
            separators.into_iter().flat_map(|separator| EASY.map(|date| (separator, date)))
        {
            match attempt(date, separator, Input::Unasked) {
                Ok((reply, _)) if has_date(&reply, next(date)) => {
                    return Ok(calendar(separator, reply, next(date)));
                }
                _ => {}
            }
        }

        // No answer was right. That is a fault only if the question plainly starts with the day.
        let parts = text::words(&opening).filter(|word| {
            text::is_among(word, fixed::DAY) || text::is_among(word, fixed::MONTH_OR_YEAR)
        });
        let starts_with_day = parts.take(1).any(|word| text::is_among(word, fixed::DAY));
        if !(is_by_parts || starts_with_day && opening.contains('/')) {
            return first.fail_with(Doubt::OtherInputs);
        }
        let (reply, dialogue) = attempt(EASY[0], separators[0], Input::Valid)?;
        let mut sorted = next(EASY[0]);
        sorted.sort_unstable();
        let is_reordered = |date: &Date| sorted.iter().all(|part| date.contains(part));
        match dates(&reply).into_iter().rfind(|(date, _)| date[2] > 31) {
            Some((date, _)) if !dates(&reply).iter().any(|found| is_reordered(&found.0)) => {
                Ok(calendar(separators[0], reply, date))
            }
            _ => fail_with(Doubt::Unreadable(Topic::Result), &dialogue),
        }
    }

    fn advances(&self, date: Date) -> Outcome {
        let mut session = self.examiner.start()?;
        let reply = type_in(&mut session, date, self.separator, Input::Valid)?;
        if has_date(&reply, next(date)) {
            return Ok(());
        }
        let is_century =
            date[1] == 2 && date[2] % 100 == 0 && self.advances([date[0], 2, 2024]).is_ok();
        let mistake = is_century.then_some(Mistake::Centuries);
        session.fail_with(Fault::WrongAnswer {
            input: written(date),
            expected: written(next(date)),
            mistake,
        })
    }

    fn refuses(&self, date: Date) -> Outcome {
        let mut session = self.examiner.start()?;
        let reply = type_in(&mut session, date, self.separator, Input::Unasked)?;
        let (usual_reply, answer_line) = &self.usual;
        let has_refusal = !text::new_words(&reply, &[usual_reply, &session.opening]).is_empty();
        let in_answers = |reply: &str| -> Vec<Date> {
            dates(reply)
                .into_iter()
                .filter(|(_, line)| line == answer_line)
                .map(|found| found.0)
                .collect()
        };
        let answers = in_answers(&reply);
        // A refusal may echo the date or name another, so only the answer's own line counts.
        let is_answered = answers.len() >= in_answers(usual_reply).len().max(1);
        if is_answered && has_refusal && answers.iter().all(|answer| *answer == date) {
            return if answer_line.is_empty() {
                Ok(())
            } else {
                session.fail_with(Doubt::Unreadable(Topic::Refusal))
            };
        }
        if is_answered {
            session.fail_with(Fault::Accepts { input: written(date) })
        } else {
            Ok(())
        }
    }
}

/// Every three numbers in a row, with the shape of the line in which they start. A month's name
/// counts as its number.
fn dates(reply: &str) -> Vec<(Date, String)> {
    let line = |part: &Value| {
        let is_weekday = |word: &&str| text::is_among(word, everyday::WEEKDAYS);
        text::words(&part.wording).filter(|word| !is_weekday(word)).collect::<Vec<_>>().join(" ")
    };
    let date = |parts: &[Value]| [0, 1, 2].map(|at| parts[at].text.parse().unwrap_or_default());
    values(reply, Kind::DateParts).windows(3).map(|parts| (date(parts), line(&parts[0]))).collect()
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
