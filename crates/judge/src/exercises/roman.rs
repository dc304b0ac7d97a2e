//! roman: a number, and then s or n.

use std::collections::BTreeSet;

use aula_core::random::Rng;
use aula_core::roman::to_roman;
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, worst};
use crate::in_a_row::Conversions;
use crate::reading::frame::{Change, Frame, Sample};
use crate::reading::values::{Kind, wording};
use crate::reading::vocabulary::everyday;
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Finding, Id, Mistake, Problem, Topic};

/// Their numerals differ at both ends, and need no subtraction.
const EASY: [u32; 5] = [27, 160, 3, 1555, 2];

/// Each digit in each place, and the numbers that show the usual mistakes.
const TELLING: [u32; 28] = [
    1, 4, 5, 9, 10, 14, 19, 40, 49, 50, 90, 99, 100, 400, 444, 500, 678, 900, 999, 1000, 1001,
    1994, 2345, 3786, 3867, 3999, 4000, 4213,
];

struct Converter<'a> {
    examiner: &'a Examiner<'a>,
    max: u32,
    frame: Frame,
    /// The wordings of the lines in which easy numbers got a numeral.
    result_lines: BTreeSet<String>,
}

pub(super) fn examine(examiner: &Examiner, max: u32) -> Outcome {
    let converter = Converter::learn(examiner, max)?;
    let answers = converter.yes_and_no();
    let numerals = converter.converts_all(answers.clone().map(|(yes, _)| yes));
    examiner.check(Id::Numerals, || numerals.clone());
    examiner.check(Id::Range, || {
        // Giving no numeral shows nothing in a program that never gives one.
        if converter.result_lines.is_empty() {
            numerals.clone()?;
        }
        // A program with no range check may print nothing for a round number, and I for the next.
        let past = [1, 2, 2343].map(|step| i64::from(max) + step);
        let outside = past.into_iter().chain([0, -5, 10 * i64::from(max) + 10]);
        worst(outside.map(|number| converter.refuses(number)))
    });
    examiner.check(Id::Again, || {
        let mut session = examiner.start()?;
        session.say(1)?;
        session.say(answers.clone()?.1)?;
        session.must_end()?;
        numerals.clone().or_else(|finding| if is_stale(&finding) { Err(finding) } else { Ok(()) })
    });
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?;
        if prompt::yes_and_no(&session.try_saying(TEXT)?).is_some() {
            session.say(answers?.0)?;
        }
        converter.converts(&mut session, max.min(EASY[0]))
    });
    Ok(())
}

fn is_stale(finding: &Finding) -> bool {
    let stale = Some(Mistake::NotReset);
    matches!(finding.problem, Problem::Fault(Fault::WrongAnswer { mistake, .. }) if mistake == stale)
}

impl<'a> Converter<'a> {
    fn learn(examiner: &'a Examiner<'a>, max: u32) -> Outcome<Converter<'a>> {
        let easy = EASY.into_iter().filter(|&number| number <= max).chain([max.min(10), 1]);
        let (mut samples, mut session) = (Vec::<Sample>::new(), examiner.probe()?);
        for number in easy {
            session = examiner.probe()?;
            match session.say(number) {
                Ok(reply) => samples.push((vec![number.to_string()], reply)),
                Err(finding) if samples.is_empty() => return Err(finding),
                Err(_) => {}
            }
        }

        let frame = Frame::learn(&samples, Kind::Numerals);
        let lines = || samples.iter().flat_map(|(_, reply)| text::lines(reply));
        let result_lines = lines().filter(|line| !frame.changes(&[], line).is_empty());
        let result_lines = result_lines.map(|line| wording(line, Kind::Numerals)).collect();
        let is_right = |(inputs, reply): &Sample| {
            frame.shows(inputs, reply, &numeral(inputs[0].parse().unwrap_or(1)))
        };
        // With no answer right, it is still this exercise if it asks about another, and either
        // speaks of Roman numerals or has no results of another kind.
        let digits = Frame::learn(&samples, Kind::Numbers);
        let is_alike = |(inputs, reply): &Sample| {
            digits.changes(inputs, reply).is_empty()
                && wording(reply, Kind::Numerals) == wording(&samples[0].1, Kind::Numerals)
        };
        let is_named =
            lines().chain([&*session.opening]).any(|line| text::mentions(line, everyday::ROMAN));
        let is_attempt = samples.iter().all(|(_, reply)| prompt::yes_and_no(reply).is_some())
            && (is_named || samples.iter().all(is_alike));
        if !samples.iter().any(is_right) && !is_attempt && max > 1 {
            return session.fail_with(Doubt::Unreadable(Topic::Result));
        }
        Ok(Converter { examiner, max, frame, result_lines })
    }

    fn converts(&self, session: &mut Session, number: u32) -> Outcome {
        let (input, expected) = (number.to_string(), numeral(number));
        let reply = session.say(number)?;
        let is_only_number = self.max == 1 && text::mentions(&reply, &expected);
        if self.frame.shows(&[], &reply, &expected) || is_only_number {
            return Ok(());
        }
        let shown = self.frame.joined(&[], &reply);
        if shown.is_empty() && !self.result_lines.is_empty() && !self.has_result_line(&reply) {
            return session
                .fail_with(Fault::GivesNoAnswer { input, expected: expected.to_uppercase() });
        }
        let lost_thousands = number >= 1000 && shown == numeral(number % 1000);
        let never_subtracts = ["iiii", "xxxx", "cccc"].iter().any(|run| shown.contains(run));
        let mistake = lost_thousands
            .then_some(Mistake::LostThousands)
            .or(never_subtracts.then_some(Mistake::NoSubtraction));
        session.fail_with(Fault::WrongAnswer { input, expected: expected.to_uppercase(), mistake })
    }

    /// One run is cheap enough for hundreds of numbers.
    fn converts_all(&self, yes: Outcome<&str>) -> Outcome {
        let mut rng = Rng::new(1);
        let drawn = (0..150).map(|_| rng.between(1, self.max.into()) as u32);
        let hundreds = (1..50).map(|hundreds| 100 * hundreds);
        let all = TELLING.into_iter().chain([self.max]).chain(1..=100).chain(hundreds).chain(drawn);
        let conversions = Conversions {
            start: &|| self.examiner.start(),
            convert: &|session, number| self.converts(session, number),
            go_again: &|session| session.say(yes.clone()?).map(drop),
        };
        conversions.in_a_row(&all.filter(|&number| number <= self.max).collect::<Vec<_>>())
    }

    /// The yes and the no of a program that takes a second number after that yes.
    fn yes_and_no(&self) -> Outcome<(&'static str, &'static str)> {
        let goes_again = |yes| {
            let mut session = self.examiner.start()?;
            let first = session.say(1)?;
            // It has no question of its own, and so nothing would end it.
            if session.is_at(&session.opening) && prompt::yes_and_no(&first).is_none() {
                return session.fail_with(Fault::NeverOffersToEnd);
            }
            session.try_saying(yes)?;
            let second = session.say(1)?;
            let answers =
                text::new_lines(&first, &[&second]).lines().count() < text::lines(&first).count();
            match session.waits() {
                true if answers => Ok(()),
                true => session.fail_with(Doubt::OtherInputs),
                false => session.fail_with(Fault::EndsEarly),
            }
        };
        let mut session = self.examiner.start()?;
        let question = session.say(1)?;
        let offered = prompt::yes_and_no(&question).unwrap_or(("s", "n"));
        // "¿Desea salir?" and "1 seguir, 0 salir" are other questions than the statement's.
        let is_other = prompt::mentions_leaving(&question)
            && !text::mentions(&question, everyday::IN_ORDER_TO);
        if is_other && goes_again("s").is_err() {
            return session.fail_with(Doubt::OtherInputs);
        }
        let mut forms = [offered, ("s", "n"), ("S", "N")].into_iter();
        let working = forms.find(|(yes, _)| goes_again(*yes).is_ok());
        working.map_or_else(|| goes_again(offered.0).map(|()| offered), Ok)
    }

    fn refuses(&self, number: i64) -> Outcome {
        let mut session = self.examiner.start()?;
        let reply = session.try_saying(number)?;
        // A refusal may name other numerals, or have words that only look like one.
        let extended =
            "m".repeat(number.max(0) as usize / 1000) + &numeral(number.rem_euclid(1000) as u32);
        let is_result =
            |change: &Change| change.is_in_usual_line || number > 0 && change.value == extended;
        if self.frame.changes(&[], &reply).iter().any(is_result) {
            session.fail_with(Fault::Accepts { input: number.to_string() })
        } else if self.frame.unusual(&reply).is_empty() && self.has_result_line(&reply) {
            session.fail_with(Doubt::Unreadable(Topic::Refusal))
        } else {
            Ok(())
        }
    }

    /// Whether a reply has all the words of a result, as in "0 en romano es".
    fn has_result_line(&self, reply: &str) -> bool {
        let has = |line: &String| !line.is_empty() && wording(reply, Kind::Numerals).contains(line);
        self.result_lines.iter().any(has)
    }
}

/// In lower case, as replies are read. Zero has an empty one.
fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    to_roman(number, &mut numeral, &mut Steps::new(false)).ok();
    numeral.to_lowercase()
}
