//! calc: a number, an operator, a number, and so on until `=`.

use aula_core::calc::{Calculator, Format, Order};
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, fail_with, worst};
use crate::reading::frame::Frame;
use crate::reading::numbers::{numbers, shows};
use crate::reading::values::Kind;
use crate::reading::vocabulary::{everyday, fixed};
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Id, Mistake, Topic};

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

struct Machine<'a> {
    examiner: &'a Examiner<'a>,
    order: Order,
    /// Whether the result comes with the last number, so that `=` only ends the program.
    answers_early: bool,
    frame: Frame,
}

pub(super) fn examine(examiner: &Examiner, order: Order) -> Outcome {
    let machine = Machine::learn(examiner, order)?;
    let all = |expressions: &[&str]| {
        expressions.iter().try_for_each(|expression| machine.works_out(expression))
    };
    examiner.check(Id::Operations, || all(&OPERATIONS).and_then(|()| all(&EASY)));
    examiner.check(Id::Chain, || all(&CHAINS));
    examiner.check(Id::Zero, || {
        worst(["8 / 0", "0 / 0", "6 * 3 / 0"].map(|expression| machine.notices_zero(expression)))
    });
    examiner.check(Id::Precedence, || all(&MIXED));
    examiner.check(Id::BadInput, || {
        let mut session = examiner.start()?;
        for input in ["58", "+", TEXT] {
            session.try_saying(input)?;
        }
        let has_sum = |session: &Session| shows(&session.reply, 81);
        if session.say(23).is_ok()
            && (has_sum(&session) || session.say("=").is_ok() && has_sum(&session))
        {
            return Ok(());
        }
        session.fail_with(Fault::RefusalCosts { input: TEXT.into() })
    });
    Ok(())
}

/// Types an expression and its `=`, for as long as the program listens, and gives each reply.
fn type_in<'a>(mut session: Session<'a>, expression: &str) -> Outcome<(Session<'a>, Vec<String>)> {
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
    Ok((session, replies))
}

impl<'a> Machine<'a> {
    fn learn(examiner: &'a Examiner<'a>, order: Order) -> Outcome<Machine<'a>> {
        let runs = EASY.map(|expression| {
            type_in(examiner.probe()?, expression)
                .map(|(session, replies)| (expression, replies, session.dialogue().to_vec()))
        });
        let heard: Vec<_> = runs.iter().flatten().collect();
        let Some((_, first_replies, dialogue)) = heard.first() else {
            return runs[0].clone().and_then(|_| fail_with(Doubt::OtherInputs, &[]));
        };
        let machines = [false, true].map(|answers_early| {
            let answer = |replies: &[String]| replies[if answers_early { 2 } else { 3 }].clone();
            let runs: Vec<_> = heard
                .iter()
                .map(|(expression, replies, _)| (operands(expression), answer(replies)))
                .collect();
            Machine { examiner, order, answers_early, frame: Frame::learn(&runs, Kind::Decimals) }
        });
        let is_ever_right = |machine: &Machine| {
            heard.iter().any(|(expression, replies, _)| machine.shows(expression, replies))
        };
        // With no answer right, it is still this exercise if its second question is the operator.
        let [first, second, third, last] = &first_replies[..] else {
            return fail_with(Doubt::OtherInputs, dialogue);
        };
        let asks_operator =
            |reply: &str| prompt::asks_about(reply, everyday::OPERATOR) || reply.contains('*');
        let is_in_order = asks_operator(first) && !asks_operator(second) && asks_operator(third);

        let [at_equals, early] = machines;

        let machine = match (is_ever_right(&at_equals), is_ever_right(&early)) {
            (true, _) => at_equals,
            // A running total is no excuse for a wrong result after `=`.
            (false, true) if !at_equals.has_result(&heard) => early,
            (false, true) => at_equals,
            (false, false) if is_in_order && !numbers(last).is_empty() => at_equals,
            (false, false) => return fail_with(Doubt::Unreadable(Topic::Result), dialogue),
        };
        Ok(machine)
    }

    /// Whether something after `=` changes with the input, or is worded as a result.
    fn has_result(&self, runs: &[&(&str, Vec<String>, Vec<crate::Line>)]) -> bool {
        runs.iter().any(|(expression, replies, _)| {
            !self.frame.changes(&operands(expression), &replies[3]).is_empty()
                || text::mentions(&replies[3], everyday::RESULT) && !numbers(&replies[3]).is_empty()
        })
    }

    fn answer<'r>(&self, replies: &'r [String]) -> &'r str {
        &replies[replies.len() - 1 - usize::from(self.answers_early)]
    }

    fn shows(&self, expression: &str, replies: &[String]) -> bool {
        let exact: f64 = value(expression, self.order).parse().unwrap_or(f64::NAN);
        let changes = self.frame.changes(&operands(expression), self.answer(replies));
        changes.iter().any(|change| is_right_to_its_decimals(&change.value, exact))
    }

    fn works_out(&self, expression: &str) -> Outcome {
        let (session, replies) = type_in(self.examiner.start()?, expression)?;
        if self.shows(expression, &replies) {
            return Ok(());
        }
        let expected = value(expression, self.order);
        let whole_part =
            expected.split_once('.').map(|(whole, _)| whole.parse().unwrap_or_default());
        let mistake = whole_part
            .filter(|&value| shows(self.answer(&replies), value))
            .map(|_| Mistake::WholeDivision);
        session.fail_with(Fault::WrongAnswer { input: expression.into(), expected, mistake })
    }

    fn notices_zero(&self, expression: &str) -> Outcome {
        // The same steps with another divisor show what it says when all is well.
        let Ok((_, usual)) =
            type_in(self.examiner.start()?, &format!("{}2", expression.trim_end_matches('0')))
        else {
            return if expression.len() > 5 { Ok(()) } else { fail_with(Doubt::Unreached, &[]) };
        };
        let mut session = self.examiner.start()?;
        for input in expression.split(' ') {
            session.say(input)?;
        }
        let mut said = session.reply.clone();
        let usual: Vec<&str> = usual.iter().map(String::as_str).collect();
        let has_message = |said: &str| {
            text::new_words(said, &usual)
                .iter()
                .any(|word| !text::is_among(word, fixed::NOT_A_NUMBER))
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
}

fn is_arithmetic_crash(finding: &crate::Finding) -> bool {
    matches!(&finding.problem, crate::Problem::Fault(Fault::Crashed(crash)) if !crash.is_about_input)
}

/// A whole result must be exact. Any other needs a decimal, and may be rounded or cut there.
fn is_right_to_its_decimals(shown: &str, exact: f64) -> bool {
    let places = shown.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(5));
    let error = shown.parse().map_or(f64::INFINITY, |shown: f64| (shown - exact).abs());
    error < if places == 0 { 1e-9 } else { 0.999 * 0.1_f64.powi(places as i32) }
}

fn operands(expression: &str) -> Vec<String> {
    expression.split(' ').step_by(2).map(String::from).collect()
}

fn value(expression: &str, order: Order) -> String {
    let mut text = String::new();
    if let Ok(answer) = Calculator::new(order).calculate(expression, &mut Steps::new(false)) {
        answer.write(Format::Places(6), &mut text);
    }
    text.trim_end_matches('0').trim_end_matches('.').to_string()
}
