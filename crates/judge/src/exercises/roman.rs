//! roman: a number, and then s or n.

use aula_core::random::Rng;
use aula_core::roman::to_roman;
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, found, worst};
use crate::reading::frame::Frame;
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Id, Line, Slip, Topic};

/// Their numerals differ at both ends, and need no subtraction.
const EASY: [u32; 5] = [27, 160, 3, 1555, 2];

/// Each digit in each place, and the numbers that trip the usual slips.
const TELLING: [u32; 28] = [
    1, 4, 5, 9, 10, 14, 19, 40, 49, 50, 90, 99, 100, 400, 444, 500, 678, 900, 999, 1000, 1001,
    1994, 2345, 3786, 3867, 3999, 4000, 4213,
];

struct Converter<'a> {
    examiner: &'a Examiner<'a>,
    max: u32,
    frame: Frame,
}

pub(super) fn examine(examiner: &Examiner, max: u32) -> Option<()> {
    let converter = examiner.granted(Converter::learn(examiner, max))?;
    let yes_and_no = converter.goes_again();
    let in_a_row = yes_and_no.clone().map(|(yes, _)| converter.converts_in_a_row(yes));
    examiner.check(Id::Numerals, || {
        let mut telling = TELLING.into_iter().chain([max]).filter(|&number| number <= max);
        match &in_a_row {
            Ok(Ok(())) => Ok(()),
            Ok(outcome) => {
                telling.try_for_each(|it| converter.converts_alone(it)).and(outcome.clone())
            }
            Err(_) => telling.try_for_each(|number| converter.converts_alone(number)),
        }
    });
    let outside = [i64::from(max) + 1, 0, -5, 10 * i64::from(max) + 10];
    examiner.check(Id::Range, || worst(outside.map(|number| converter.refuses(number))));
    examiner.check(Id::Again, || {
        converter.ends_at(yes_and_no.clone()?.1)?;
        let is_stale = |it: &crate::Finding| {
            matches!(
                it.problem,
                crate::Problem::Fault(Fault::WrongAnswer { slip: Some(Slip::NotReset), .. })
            )
        };
        in_a_row?.or_else(|finding| if is_stale(&finding) { Err(finding) } else { Ok(()) })
    });
    examiner.check(Id::BadInput, || {
        let mut session = converter.start()?;
        session.try_saying(TEXT)?;
        if prompt::yes_and_no(&session.reply).is_some() {
            session.say(yes_and_no?.0)?;
        }
        converter.converts(&mut session, max.min(EASY[0]))
    });
    Some(())
}

impl<'a> Converter<'a> {
    fn learn(examiner: &'a Examiner<'a>, max: u32) -> Outcome<Converter<'a>> {
        let mut easy: Vec<u32> = EASY.into_iter().filter(|&number| number <= max).collect();
        easy.extend([max.min(10), 1]);
        let (mut runs, mut dialogue, mut crash) = (Vec::new(), Vec::new(), None);
        for &number in &easy {
            let mut session = examiner.start()?.introduced()?;
            match session.say(number) {
                Ok(reply) => runs.push((vec![number.to_string()], reply)),
                Err(finding) => crash = crash.or(Some(finding)),
            }
            dialogue = session.dialogue().to_vec();
            if runs.is_empty() {
                crash.clone().map_or(Ok(()), Err)?;
            }
        }

        let frame = Frame::learn(&runs, numerals);
        let is_right = |(inputs, reply): &(Vec<String>, String)| {
            frame.shows(inputs, reply, &numeral(inputs[0].parse().unwrap_or(1)))
        };
        // With no answer right, it is still this exercise if it goes on to ask about another.
        let asks_again = runs.iter().all(|(_, reply)| prompt::yes_and_no(reply).is_some());
        if !runs.iter().any(is_right) && !asks_again && max > 1 {
            return found(Doubt::Unreadable(Topic::Result), &dialogue);
        }
        examiner.understood();
        Ok(Converter { examiner, max, frame })
    }

    fn start(&self) -> Outcome<Session<'a>> {
        self.examiner.start()?.introduced()
    }

    fn converts(&self, session: &mut Session, number: u32) -> Outcome {
        let (inputs, expected) = ([number.to_string()], numeral(number));
        let reply = session.say(number)?;
        let is_only_number = self.max == 1 && numerals(&reply).contains(&expected);
        if self.frame.shows(&inputs, &reply, &expected) || is_only_number {
            return Ok(());
        }
        let shown: String =
            self.frame.changes(&inputs, &reply).into_iter().map(|it| it.value).collect();
        let slip = if number >= 1000 && shown == numeral(number % 1000) {
            Some(Slip::LostThousands)
        } else {
            ["iiii", "xxxx", "cccc"]
                .iter()
                .any(|run| shown.contains(run))
                .then_some(Slip::NoSubtraction)
        };
        session.found(wrong(number, slip))
    }

    fn converts_alone(&self, number: u32) -> Outcome {
        self.converts(&mut self.start()?, number)
    }

    /// One run is cheap enough for hundreds of numbers.
    fn converts_in_a_row(&self, yes: &str) -> Outcome {
        let mut rng = Rng::new(1);
        let drawn = (0..150).map(|_| rng.between(1, self.max.into()) as u32);
        let hundreds = (1..50).map(|hundreds| 100 * hundreds);
        let numbers =
            TELLING.into_iter().chain(1..=100).chain(hundreds).chain(drawn).chain([self.max]);
        let (mut session, mut previous) = (self.start()?, 1);
        for number in numbers.filter(|&number| number <= self.max) {
            if let Err(finding) = self.converts(&mut session, number) {
                // The shortest proof is that number alone, or else with the one before it.
                self.converts_alone(number)?;
                let mut session = self.start()?;
                session.say(previous).and_then(|_| session.say(yes))?;
                self.converts(&mut session, number)
                    .or_else(|_| session.found(wrong(number, Some(Slip::NotReset))))?;
                return Err(finding);
            }
            session.say(yes)?;
            previous = number;
        }
        Ok(())
    }

    /// The yes and the no of a program that takes a second number after that yes.
    fn goes_again(&self) -> Outcome<(&'static str, &'static str)> {
        let ask = |yes| {
            let mut session = self.start()?;
            let first = session.say(1)?;
            // It has no question of its own, and so nothing would end it.
            if session.is_at(&session.opening) && prompt::yes_and_no(&first).is_none() {
                return session.found(Fault::GoesOn);
            }
            session.try_saying(yes)?;
            let second = session.say(1)?;
            let answers =
                text::new_lines(&first, &[&second]).lines().count() < text::lines(&first).count();
            if answers && session.waits() { Ok(()) } else { session.found(Fault::EndsEarly) }
        };
        let mut session = self.start()?;
        let question = session.say(1)?;
        let offered = prompt::yes_and_no(&question).unwrap_or(("s", "n"));
        // "¿Desea salir?" and "1 seguir, 0 salir" are other questions than the statement's.
        let is_other =
            prompt::mentions_leaving(&question) && !text::mentions(&question, "para to for");
        if is_other && ask("s").is_err() {
            return session.found(Doubt::OtherInputs);
        }
        let mut forms = [offered, ("s", "n"), ("S", "N")].into_iter();
        forms
            .find(|(yes, _)| ask(*yes).is_ok())
            .map_or_else(|| ask(offered.0).map(|()| offered), Ok)
    }

    fn ends_at(&self, no: &str) -> Outcome {
        let mut session = self.start()?;
        session.say(1)?;
        let question = session.reply.clone();
        session.say(no)?;
        if !session.is_at(&question) && session.ends() {
            Ok(())
        } else {
            session.found(Fault::GoesOn)
        }
    }

    fn refuses(&self, number: i64) -> Outcome {
        let mut session = self.start()?;
        let reply = session.try_saying(number)?;
        let changes = self.frame.changes(&[number.to_string()], &reply);
        let refusal = self.frame.unusual(&reply);
        // A refusal may name other numerals, or have words that only look like one.
        let extended =
            "m".repeat(number.max(0) as usize / 1000) + &numeral(number.rem_euclid(1000) as u32);
        let is_result = |it: &crate::reading::frame::Change| {
            it.is_in_usual_line || number > 0 && it.value == extended
        };
        let dialogue: &[Line] = session.dialogue();
        if changes.iter().any(is_result) {
            found(Fault::Accepts { input: number.to_string() }, dialogue)
        } else if refusal.is_empty() && self.has_empty_result(&reply)? {
            found(Doubt::Unreadable(Topic::Refusal), dialogue)
        } else {
            Ok(())
        }
    }

    /// Whether a reply has all the words of a result, as in "0 en romano es".
    fn has_empty_result(&self, reply: &str) -> Outcome<bool> {
        let result = self.start()?.say(1)?;
        let line = text::lines(&result).find(|line| !self.frame.changes(&[], line).is_empty());
        let words = line.map_or(0, |line| text::words(line).count());
        Ok(words > 1 && text::new_words(line.unwrap_or_default(), &[reply, "i"]).is_empty())
    }
}

fn numerals(line: &str) -> Vec<String> {
    let is_numeral = |word: &&str| word.chars().all(|c| "ivxlcdm".contains(c));
    text::words(line).filter(is_numeral).map(String::from).collect()
}

/// In lower case, as replies are read. Zero has an empty one.
fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    to_roman(number, &mut numeral, &mut Steps::new(false)).ok();
    numeral.to_lowercase()
}

fn wrong(number: u32, slip: Option<Slip>) -> Fault {
    Fault::WrongAnswer { input: number.to_string(), expected: numeral(number).to_uppercase(), slip }
}
