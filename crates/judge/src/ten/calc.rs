//! calc: a number, an operator, a number, and so on until `=`.

use aula_core::calc::{Calculator, Format, Order};
use aula_core::steps::Steps;

use super::claim::fail_with;
use super::examiner::Examiner;
use super::script::{Converter, Script, Step};
use super::session::{Session, TEXT};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Mistake, Topic};
use crate::prove::finding::{Finding, Outcome, worst};
use crate::prove::id::Id;
use crate::read::sight::Sight;
use crate::spec::datum::{Datum, Show};
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::text;
use crate::text::numbers::numbers;
use crate::text::vocabulary::{everyday, fixed};

const EASY: [&str; 4] = ["58 + 23", "95 - 31", "12 * 14", "91 / 13"];

const OPERATIONS: [&str; 15] = [
    "7 / 2", "7 - 3", "3 - 8", "-6 + 19", "15 + -21", "-9 - -20", "-6 * -7", "5 * -9", "-36 / 8",
    "42 / -6", "17 + 0", "0 - 12", "13 * 0", "0 / 5", "10 / 3",
];

/// Left to right and precedence agree on these.
const CHAINS: [&str; 7] = [
    "11 + 22 + 36",
    "8 * 3 - 5",
    "50 - 8 - 13",
    "96 / 4 / 3",
    "3 * 5 * 7 + 11 - 40",
    "9 - 9 + 17",
    "9 / 2 * 6 + 5",
];

const MIXED: [&str; 2] = ["2 + 3 * 7", "40 - 6 / 2"];

struct Machine {
    /// Whether the result comes with the last number, so that `=` only ends the program.
    answers_early: bool,
}

pub(super) fn examine(examiner: &Examiner, order: Order) -> Outcome {
    let steps = |expressions: &[&str]| -> Vec<Step> {
        let step = |expression: &&str| Step {
            question: expression.to_string(),
            due: Some(Datum::of(&value(expression, order))),
        };
        expressions.iter().map(step).collect()
    };
    let script = learn(examiner, &steps(&EASY))?;
    examiner.check(Id::Operations, || script.alone(&steps(&[&OPERATIONS[..], &EASY].concat())));
    examiner.check(Id::Chain, || script.alone(&steps(&CHAINS)));
    examiner.check(Id::Zero, || {
        worst(["8 / 0", "0 / 0", "6 * 3 / 0"].map(|expression| notices_zero(examiner, expression)))
    });
    examiner.check(Id::Precedence, || script.alone(&steps(&MIXED)));
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?;
        for input in ["58", "+", TEXT] {
            session.try_saying(input)?;
        }
        let rest = Step { question: "23".into(), due: Some(Datum::of("81")) };
        script
            .next(&mut session, &rest)
            .or_else(|_| session.fail_with(Fault::RefusalCosts { input: TEXT.into() }))
    });
    Ok(())
}

/// Types an expression and its `=`, for as long as the program listens, and gives each reply.
fn replies(session: &mut Session, expression: &str) -> Outcome<Vec<String>> {
    let mut replies = Vec::new();
    for input in expression.split(' ') {
        // One that offers a new calculation here has ended this one.
        if replies.len() >= 3 && prompt::yes_and_no(&session.reply).is_some() {
            return session.fail_with(Doubt::OtherInputs);
        }
        replies.push(session.say(input)?);
    }
    let is_listening = session.waits() && prompt::yes_and_no(&session.reply).is_none();
    replies.push(if is_listening { session.say("=")? } else { String::new() });
    Ok(replies)
}

fn learn<'a>(examiner: &'a Examiner<'a>, easy: &[Step]) -> Outcome<Script<'a, Machine>> {
    let attempt =
        |answers_early| Script::learn(examiner, Machine { answers_early }, easy, Examiner::probe);
    let at_equals = attempt(false)?;
    if at_equals.is_ever_right() {
        return Ok(at_equals);
    }
    let mut session = examiner.probe()?;
    let [first, second, third, last] = &replies(&mut session, EASY[0])?[..] else {
        return session.fail_with(Doubt::OtherInputs);
    };
    // A running total is no excuse for a wrong result after `=`.
    let has_result = at_equals
        .easy_sights()
        .iter()
        .any(|sight| matches!(sight, Sight::Right(_) | Sight::Wrong(..)))
        || text::mentions(last, everyday::RESULT) && !numbers(last).is_empty();
    // With no answer right, it is still this exercise if its second question is the operator.
    let asks_operator =
        |reply: &str| prompt::asks_about(reply, everyday::OPERATOR) || reply.contains('*');
    let is_in_order = asks_operator(first) && !asks_operator(second) && asks_operator(third);
    match attempt(true).ok().filter(Script::is_ever_right) {
        Some(early) if !has_result => Ok(early),
        Some(_) => Ok(at_equals),
        None if is_in_order && !numbers(last).is_empty() => Ok(at_equals),
        None => session.fail_with(Doubt::Unreadable(Topic::Result)),
    }
}

impl Converter for Machine {
    fn show(&self) -> Show {
        Show { decimals: 1, ..Show::default() }
    }

    fn type_in(&self, session: &mut Session, step: &Step) -> Outcome<usize> {
        if self.answers_early {
            return step
                .question
                .split(' ')
                .try_fold(0, |_, input| session.ask(input, Input::Valid));
        }
        replies(session, &step.question)?;
        let equals = session.dialogue().iter().rposition(|line| line.typed() == Some("="));
        Ok(equals.map_or(session.dialogue().len(), |at| at + 1))
    }

    fn inputs(&self, step: &Step) -> Vec<String> {
        step.question.split(' ').step_by(2).map(String::from).collect()
    }

    fn mistake(&self, step: &Step, shown: Option<&Datum>) -> Option<Mistake> {
        (step.due.as_ref()?.value()?.trunc() == shown?.value()?).then_some(Mistake::WholeDivision)
    }
}

fn notices_zero(examiner: &Examiner, expression: &str) -> Outcome {
    // The same steps with another divisor show what it says when all is well.
    let Ok(usual) =
        replies(&mut examiner.start()?, &format!("{}2", expression.trim_end_matches('0')))
    else {
        return if expression.len() > 5 { Ok(()) } else { fail_with(Doubt::Unreached, &[]) };
    };
    let mut session = examiner.start()?;
    for input in expression.split(' ') {
        session.say(input)?;
    }
    let mut said = session.reply.clone();
    let usual: Vec<&str> = usual.iter().map(String::as_str).collect();
    let has_message = |said: &str| {
        text::new_words(said, &usual).iter().any(|word| !text::is_among(word, fixed::NOT_A_NUMBER))
    };

    if !has_message(&said) && session.waits() {
        said += &session.say("=")?;
    } else if session.waits() {
        // It may now want another divisor, so choking on the wrong kind of input is no fault.
        let wants_operator = session.is_at(usual[usual.len() - 2]);
        for input in ["2", "="].into_iter().skip(wants_operator.into()) {
            match session.try_saying(input) {
                Ok(reply) => said = format!("{said}\n{reply}"),
                Err(finding) if is_arithmetic_crash(&finding) => return Err(finding),
                Err(_) => break,
            }
        }
    }
    let is_value = |line: &str| {
        (text::mentions(line, fixed::NOT_A_NUMBER) || line.contains('∞'))
            && !text::mentions(line, everyday::NUMBERS[0])
    };
    if has_message(&said) && !text::lines(&said).any(is_value) {
        Ok(())
    } else {
        session.fail_with(Fault::ZeroUnnoticed)
    }
}

fn is_arithmetic_crash(finding: &Finding) -> bool {
    matches!(finding.problem.fault(), Some(Fault::Crashed(crash)) if !crash.is_about_input)
}

fn value(expression: &str, order: Order) -> String {
    let mut text = String::new();
    if let Ok(answer) = Calculator::new(order).calculate(expression, &mut Steps::new(false)) {
        answer.write(Format::Places(6), &mut text);
    }
    // A quotient keeps its zeros, which say that it was not rounded to fewer decimals.
    text.strip_suffix(".000000").unwrap_or(&text).into()
}
