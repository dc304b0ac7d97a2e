//! roman: a number, and then s or n.

use aula_core::random::Rng;
use aula_core::roman::to_roman;
use aula_core::steps::Steps;

use super::examiner::Examiner;
use super::script::{Converter, Script, Step};
use super::session::{Session, TEXT};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Mistake, Topic};
use crate::prove::finding::{Finding, Outcome, worst};
use crate::prove::id::Id;
use crate::spec::datum::{Datum, Shape, Show};
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::text;
use crate::text::vocabulary::everyday;

/// Their numerals differ at both ends, and need no subtraction.
const EASY: [u32; 5] = [27, 160, 3, 1555, 2];

/// Each digit in each place, and the numbers that show the usual mistakes.
const TELLING: [u32; 28] = [
    1, 4, 5, 9, 10, 14, 19, 40, 49, 50, 90, 99, 100, 400, 444, 500, 678, 900, 999, 1000, 1001,
    1994, 2345, 3786, 3867, 3999, 4000, 4213,
];

struct Roman;

pub(super) fn examine(examiner: &Examiner, max: u32) -> Outcome {
    let steps = |numbers: Vec<u32>| -> Vec<Step> {
        numbers.into_iter().filter(|&number| number <= max).map(step).collect()
    };
    let script = Script::learn(
        examiner,
        Roman,
        &steps([&EASY[..], &[max.min(10), 1]].concat()),
        Examiner::probe,
    )?;
    let is_ever_right = script.is_ever_right();
    if !is_ever_right {
        attempts_it(examiner, max)?;
    }
    let answers = yes_and_no(examiner);
    // One run is cheap enough for hundreds of numbers.
    let mut rng = Rng::new(1);
    let drawn = (0..150).map(|_| rng.between(1, max.into()) as u32);
    let all = TELLING
        .into_iter()
        .chain([max])
        .chain(1..=100)
        .chain((100..5000).step_by(100))
        .chain(drawn);
    let go_again = |session: &mut Session| {
        let (yes, _) = answers.clone()?;
        // After a number that it refuses, a yes would be taken for the next one.
        if prompt::asks_again(session.dialogue()) { Ok(()) } else { session.say(yes).map(drop) }
    };
    let numerals = script.in_a_row(&steps(all.collect()), &go_again);

    examiner.check(Id::Numerals, || numerals.clone());
    examiner.check(Id::Range, || {
        // Giving no numeral shows nothing in a program that never gives one.
        if !is_ever_right {
            numerals.clone()?;
        }
        // A program with no range check may print nothing for a round number, and I for the next.
        let past = [1, 2, 2343].map(|step| i64::from(max) + step);
        let outside = past.into_iter().chain([0, -5, 10 * i64::from(max) + 10]);
        worst(
            outside.map(|number| script.alone(&[Step { question: number.to_string(), due: None }])),
        )
    });
    examiner.check(Id::Again, || {
        let mut session = examiner.start()?;
        session.say(1)?;
        session.say(answers.clone()?.1)?;
        session.must_end()?;
        let is_stale = |finding: &Finding| {
            finding.problem.fault().and_then(Fault::mistake) == Some(Mistake::NotReset)
        };
        numerals.clone().or_else(|finding| if is_stale(&finding) { Err(finding) } else { Ok(()) })
    });
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?;
        if prompt::yes_and_no(&session.try_saying(TEXT)?).is_some() {
            session.say(answers?.0)?;
        }
        script.next(&mut session, &step(max.min(EASY[0])))
    });
    Ok(())
}

impl Converter for Roman {
    fn show(&self) -> Show {
        Show { shape: Shape::Numeral, ..Show::default() }
    }

    fn type_in(&self, session: &mut Session, step: &Step) -> Outcome<usize> {
        session.ask(&step.question, Input::for_result(step.due.as_ref()))
    }

    fn mistake(&self, step: &Step, shown: Option<&Datum>) -> Option<Mistake> {
        let (number, shown) = (
            step.question.parse::<u32>().ok()?,
            shown.map_or(String::new(), Datum::to_string).to_uppercase().replace(' ', ""),
        );
        let never_subtracts = ["IIII", "XXXX", "CCCC"].iter().any(|run| shown.contains(run));
        let loses_thousands = number >= 1000
            && shown == if number % 1000 == 0 { String::new() } else { numeral(number % 1000) };
        loses_thousands
            .then_some(Mistake::LostThousands)
            .or(never_subtracts.then_some(Mistake::NoSubtraction))
    }
}

/// With no answer right, it is still this exercise if it asks about another, and either speaks of
/// Roman numerals or has no results of another kind.
fn attempts_it(examiner: &Examiner, max: u32) -> Outcome {
    let mut session = examiner.probe()?;
    let number = max.min(EASY[0]);
    let reply = session.say(number)?;
    let is_named = text::mentions(&format!("{} {reply}", session.opening), everyday::ROMAN);
    let has_numbers = reply.replace(&number.to_string(), "").contains(|c: char| c.is_ascii_digit());
    match prompt::yes_and_no(&reply).is_some() && (is_named || !has_numbers) {
        true => Ok(()),
        false => session.fail_with(Doubt::Unreadable(Topic::Result)),
    }
}

/// The yes and the no of a program that takes a second number after that yes.
fn yes_and_no(examiner: &Examiner) -> Outcome<(&'static str, &'static str)> {
    let goes_again = |yes| {
        let mut session = examiner.start()?;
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
    let mut session = examiner.start()?;
    let question = session.say(1)?;
    let offered = prompt::yes_and_no(&question).unwrap_or(("s", "n"));
    // "¿Desea salir?" and "1 seguir, 0 salir" are other questions than the statement's.
    let is_other =
        prompt::mentions_leaving(&question) && !text::mentions(&question, everyday::IN_ORDER_TO);
    if is_other && goes_again("s").is_err() {
        return session.fail_with(Doubt::OtherInputs);
    }
    let working =
        [offered, ("s", "n"), ("S", "N")].into_iter().find(|(yes, _)| goes_again(*yes).is_ok());
    working.map_or_else(|| goes_again(offered.0).map(|()| offered), Ok)
}

fn step(number: u32) -> Step {
    Step { question: number.to_string(), due: Some(Datum::of(&numeral(number))) }
}

/// Zero has an empty one.
fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    to_roman(number, &mut numeral, &mut Steps::new(false)).ok();
    numeral
}
