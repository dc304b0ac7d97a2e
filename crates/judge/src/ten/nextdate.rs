//! nextdate: a date, on one line or as three numbers.

use aula_core::nextdate::{WEEKDAYS, is_valid_date, month_named, next_day};
use aula_core::steps::Steps;
use aula_core::text::fold;

use super::examiner::Examiner;
use super::script::{Converter, Script, Step};
use super::session::{Session, TEXT};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Mistake, Topic};
use crate::prove::finding::Outcome;
use crate::prove::id::Id;
use crate::spec::datum::{Datum, Shape, Show};
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::text;
use crate::text::vocabulary::fixed;

/// A day, a month and a year, which may not exist.
type Date = [u32; 3];

const EASY: [Date; 3] = [[17, 6, 2019], [23, 10, 1987], [4, 8, 2011]];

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

#[derive(Clone, Copy)]
struct Calendar {
    /// What goes between the three numbers.
    separator: &'static str,
    /// Whether the program is known to take dates in this way.
    input: Input,
}

pub(super) fn examine(examiner: &Examiner) -> Outcome {
    let script = learn(examiner)?;
    let all = |dates: &[Date]| script.alone(&dates.iter().copied().map(step).collect::<Vec<_>>());
    examiner.check(Id::Days, || {
        let last_day =
            |month| (28..=31).rfind(|&day| is_valid_date(day, month, 2023)).unwrap_or(28);
        let ends =
            (1..=12).flat_map(|month| [0, 1].map(|back| [last_day(month) - back, month, 2023]));
        let others = [[1, 1, 2021], [28, 3, 2021], [31, 1, 2024], [29, 3, 2024], [31, 12, 1999]];
        all(&EASY.into_iter().chain(ends).chain(others).collect::<Vec<_>>())
    });
    examiner.check(Id::Leap, || {
        all(&LEAP_DAYS)?;
        // A program that checks no date at all has another fault, which is not about leap years.
        all(&[[29, 2, 1900]])
            .or_else(|finding| all(&[[29, 2, 2023]]).map_or(Ok(()), |()| Err(finding)))
    });
    examiner.check(Id::Invalid, || all(&IMPOSSIBLE));
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?;
        session.try_saying(TEXT)?;
        script.next(&mut session, &step(EASY[0]))
    });
    Ok(())
}

/// Finds out how the date is asked, by trying each way on easy dates.
fn learn<'a>(examiner: &'a Examiner<'a>) -> Outcome<Script<'a, Calendar>> {
    let mut first = examiner.probe()?;
    let opening = first.opening.clone();
    let is_by_parts = prompt::asks_about(&opening, fixed::DAY)
        && !prompt::asks_about(&opening, fixed::MONTH_OR_YEAR);
    let separators = if is_by_parts { ["\n", "/", " ", "-"] } else { ["/", "\n", " ", "-"] };
    let attempt = |separator, input| {
        Script::learn(examiner, Calendar { separator, input }, &EASY.map(step), Examiner::probe)
    };
    let mut attempts =
        separators.into_iter().filter_map(|separator| attempt(separator, Input::Unasked).ok());
    if let Some(mut script) = attempts.find(Script::is_ever_right) {
        script.converter.input = Input::Valid;
        return Ok(script);
    }

    // No answer was right. That is a fault only if the question plainly starts with the day.
    let is_part = |word: &&str| {
        text::is_among(word, fixed::DAY) || text::is_among(word, fixed::MONTH_OR_YEAR)
    };
    let starts_with_day =
        text::words(&opening).find(is_part).is_some_and(|word| text::is_among(word, fixed::DAY));
    if !(is_by_parts || starts_with_day && opening.contains('/')) {
        return first.fail_with(Doubt::OtherInputs);
    }
    let script = attempt(separators[0], Input::Valid)?;
    let is_in_another_order = |datum: &Datum| {
        next(EASY[0])
            .iter()
            .all(|part| datum.items().iter().any(|item| item.value() == Some((*part).into())))
    };
    if script.easy_sights()[0]
        .miss()
        .flatten()
        .is_some_and(|seen| !is_in_another_order(&seen.datum))
    {
        return Ok(script);
    }
    script.converter.type_in(&mut first, &step(EASY[0]))?;
    first.fail_with(Doubt::Unreadable(Topic::Result))
}

impl Converter for Calendar {
    fn show(&self) -> Show {
        Show { shape: Shape::Date, ..Show::default() }
    }

    fn type_in(&self, session: &mut Session, step: &Step) -> Outcome<usize> {
        let input = if step.due.is_some() { self.input } else { Input::Unasked };
        if self.separator != "\n" {
            return session.ask(step.question.replace('/', self.separator), input);
        }
        let mut answered = 0;
        for part in self.inputs(step) {
            // A program may refuse a day or a month without waiting for the rest.
            if session.waits() || answered == 0 {
                answered = session.ask(part, input)?;
            }
        }
        Ok(answered)
    }

    fn inputs(&self, step: &Step) -> Vec<String> {
        step.question
            .split('/')
            .map(|part| part.parse::<u32>().unwrap_or_default().to_string())
            .collect()
    }

    /// A month's name counts as its number, and a weekday's for nothing.
    fn respell(&self, plain: &str) -> String {
        let is_weekday = |word: &str| {
            WEEKDAYS.iter().any(|day| [day.spanish, day.english].map(fold).contains(&word.into()))
        };
        let letters: Vec<char> = plain.replace(['.', ',', '-'], " ").chars().collect();
        let respell = |word: String| match month_named(&word) {
            Some(month) => format!(" {month} "),
            None if is_weekday(&word) => String::new(),
            None => word,
        };
        letters
            .chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic())
            .map(String::from_iter)
            .map(respell)
            .collect()
    }

    fn mistake(&self, step: &Step, _: Option<&Datum>) -> Option<Mistake> {
        // The other years come first, so those were right.
        (step.question.contains("/02/") && step.question.ends_with("00"))
            .then_some(Mistake::Centuries)
    }
}

fn step([day, month, year]: Date) -> Step {
    let parts = next([day, month, year]).map(|part| Datum::of(&part.to_string()));
    let due = is_valid_date(day, month, year).then(|| Datum::List(parts.into()));
    Step { question: format!("{day:02}/{month:02}/{year}"), due }
}

fn next([mut day, mut month, mut year]: Date) -> Date {
    next_day(&mut day, &mut month, &mut year, &mut Steps::new(false)).ok();
    [day, month, year]
}
