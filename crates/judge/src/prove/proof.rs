//! Every way in which a program is convicted. Whatever is not here is a question.
//!
//! Only this file can make a [`Proof`], each of its functions needs a [`Clean`] run, and no code
//! turns a proof back into a question. It sees facts about a reply, and none of its words.

use strum::{IntoStaticStr, VariantNames};

use super::fault::{Fault, Lapse};
use super::trial::Trial;
use crate::program::Line;
use crate::read::sight::{Sight, Standing, Unread};
use crate::spec::datum::{Datum, Show};
use crate::talk::clean::Clean;

/// A fault that is proven.
#[derive(Debug, Clone, PartialEq)]
pub struct Proof {
    ground: Ground,
    fault: Fault,
    /// The run of another case that it rests on, if any.
    other_run: Box<[Line]>,
}

/// The kinds of proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Ground {
    /// Nothing that was handed in could be the exercise. No program is run to find this.
    NotHandedIn,
    /// The compiler refuses a whole file. No program is run to find this either.
    DoesNotBuild,
    /// It crashes, hangs or floods on declared inputs that it asked for.
    Breaks,
    /// It stops early or asks on, and in other cases it ends with the model and is right.
    EndsOtherwise,
    /// The place of a wrong value holds the right one in two cases with different results.
    WrongAtItsPlace,
    /// A wrong number is under the result's name, or is the only one, and the right one is nowhere.
    AnotherNumber,
    /// It gives a declared spelling of another answer, and none of the right one.
    AnotherAnswer,
    /// It gives one reply to two cases that need different ones, or no reply at all.
    NoAnswer,
    /// A function is missing, or gives a wrong result.
    Call,
    /// It breaks a rule of one of the ten, such as a false hint. Their checks say how that is seen.
    Rule,
}

impl Proof {
    fn new(ground: Ground, fault: &Fault, other_run: &[Line]) -> Proof {
        Proof { ground, fault: fault.clone(), other_run: other_run.into() }
    }

    /// Its kind.
    pub fn ground(&self) -> Ground {
        self.ground
    }

    /// What it proves.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    pub(crate) fn other_run(&self) -> &[Line] {
        &self.other_run
    }

    pub(crate) fn rests_on_a_right_run(&self) -> bool {
        !self.other_run.is_empty() && !matches!(self.fault, Fault::SameReply { .. })
    }
}

/// A program that chokes on a line may only have wanted another input. So it must be known that
/// it `asked_for_it`.
pub(crate) fn of_a_breakdown(_: Clean, fault: &Fault, asked_for_it: bool) -> Option<Proof> {
    (fault.is_a_breakdown() && asked_for_it).then(|| Proof::new(Ground::Breaks, fault, &[]))
}

/// The `right_runs` are those in which it ends with the model and is right.
pub(crate) fn of_an_ending(_: Clean, fault: &Fault, right_runs: &[&[Line]]) -> Option<Proof> {
    let [first, _, ..] = right_runs else { return None };
    Some(Proof::new(Ground::EndsOtherwise, fault, first))
}

/// The proof that one of `all` the trials of a result is wrong. `fault` says what it showed.
pub(crate) fn of_a_result(
    _: Clean,
    show: &Show,
    trial: &Trial,
    all: &[Trial],
    fault: &Fault,
) -> Option<Proof> {
    let of_a_value = match trial.sight {
        Sight::Wrong(_, standing)
            if !(standing.is_partial || standing.is_anothers || standing.is_beside_right) =>
        {
            wrong_at_its_place(trial, standing, all, fault)
                .or_else(|| another_number(show, standing, fault))
                .or_else(|| another_answer(standing, fault))
        }
        _ => None,
    };
    of_a_value
        .or_else(|| no_reply(trial, all, fault))
        .or_else(|| same_reply(show, trial, all, fault))
}

fn wrong_at_its_place(
    trial: &Trial,
    standing: &Standing,
    all: &[Trial],
    fault: &Fault,
) -> Option<Proof> {
    // A list of one item does not show how the program lays out a longer one.
    let is_long = |trial: &Trial| trial.due.is_some_and(|due| due.items().len() > 1);
    let mut right = (standing.right_there.iter().map(|&at| &all[at]))
        .filter(|other| other.sight.is_right() && (is_long(other) || !is_long(trial)));
    let first = right.next()?;
    right
        .any(|second| second.due != first.due)
        .then(|| Proof::new(Ground::WrongAtItsPlace, fault, first.dialogue))
}

fn another_number(show: &Show, standing: &Standing, fault: &Fault) -> Option<Proof> {
    let is_the_result = standing.is_named || standing.is_the_only_number;
    (!show.is_list() && is_the_result && !standing.has_the_right_digits)
        .then(|| Proof::new(Ground::AnotherNumber, fault, &[]))
}

fn another_answer(standing: &Standing, fault: &Fault) -> Option<Proof> {
    standing.is_spelled.then(|| Proof::new(Ground::AnotherAnswer, fault, &[]))
}

fn no_reply(trial: &Trial, all: &[Trial], fault: &Fault) -> Option<Proof> {
    let right = all.iter().find(|other| other.sight.is_right())?;
    (trial.has_ended && *trial.sight == Sight::Unread(Unread::NoReply))
        .then(|| Proof::new(Ground::NoAnswer, fault, right.dialogue))
}

fn same_reply(show: &Show, trial: &Trial, all: &[Trial], fault: &Fault) -> Option<Proof> {
    // A statement seldom says what to do with a tie, so "Son iguales" may be a fair reply to two.
    let counts =
        |trial: &Trial| trial.has_ended && !has_equal_inputs(trial) && trial.clean().is_ok();
    let due = trial.due.filter(|_| counts(trial) && !show.may_be_silent(trial.due))?;
    let other = all.iter().find(|other| {
        other.due.is_some_and(|theirs| !theirs.is_like(due) && !due.is_like(theirs))
            && other.printed().eq(trial.printed())
            && counts(other)
    })?;
    let expected = [due, other.due?].map(Datum::to_string);
    let fault =
        Fault::SameReply { inputs: trial.inputs.into(), expected, mistake: fault.mistake() };
    Some(Proof::new(Ground::NoAnswer, &fault, other.dialogue))
}

fn has_equal_inputs(trial: &Trial) -> bool {
    let distinct: std::collections::HashSet<&String> = trial.inputs.iter().collect();
    distinct.len() < trial.inputs.len()
}

/// What is known of a function that went wrong in some call.
pub(crate) struct Called {
    pub(crate) has_its_name: bool,
    pub(crate) takes_single_values: bool,
    /// Whether it is right in two calls with different results.
    pub(crate) is_right_elsewhere: bool,
    /// Whether the program that it is a part of passes.
    pub(crate) program_passes: bool,
}

pub(crate) fn of_a_call(_: Clean, called: &Called, fault: &Fault) -> Option<Proof> {
    // Its own program may fill an array from 1, where our call fills it from 0.
    let may_be_our_array = called.program_passes && !called.takes_single_values;
    let is_plainly_it = called.has_its_name && called.takes_single_values;
    let is_proven = match fault {
        Fault::Function(Lapse::NotReturned { has_printed: true, .. }) if called.has_its_name => {
            true
        }
        _ if may_be_our_array => false,
        Fault::Function(Lapse::NotReturned { .. }) => called.is_right_elsewhere,
        _ => called.is_right_elsewhere || is_plainly_it,
    };
    let ground = if fault.is_a_breakdown() { Ground::Breaks } else { Ground::Call };
    is_proven.then(|| Proof::new(ground, fault, &[]))
}

/// A function may be there in a form that was not recognised, or under another name.
pub(crate) fn of_a_missing_function(
    fault: &Fault,
    source_has_its_name: bool,
    functions: usize,
) -> Option<Proof> {
    (!source_has_its_name && functions == 0).then(|| Proof::new(Ground::Call, fault, &[]))
}

/// The checks of the ten know their statements, and each finds its own faults.
pub(crate) fn of_a_rule(_: Clean, fault: &Fault) -> Proof {
    Proof::new(if fault.is_a_breakdown() { Ground::Breaks } else { Ground::Rule }, fault, &[])
}
