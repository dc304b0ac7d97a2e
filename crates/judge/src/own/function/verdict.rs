//! Holds what a function gives against the results of each case.

use super::plan::{Source, candidates};
use super::reply::{Reply, Value, ask};
use super::{Call, Function, Hindrance, Lapse, Signature};
use crate::decide::{Trial, decide};
use crate::finding::{Outcome, worst};
use crate::own::{Case, Key, Values};
use crate::reading::page::{self, Page};
use crate::reading::same::{Likeness, Margin, Precision, same};
use crate::reading::{Wanted, read, text};
use crate::{
    Datum, Doubt, Draws, Fault, Finding, Next, Patience, Program, Shape, Show, SourceLine,
};

/// A program that calls a student's functions.
pub struct Caller<'a> {
    /// It makes the call whose place is typed.
    pub program: &'a dyn Program,
    /// What it was built for.
    pub calls: &'a [Call],
    /// Whether a line is of the calling code, and not the student's.
    pub is_ours: &'a dyn Fn(&SourceLine) -> bool,
}

/// How a function may give its results.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// By returning them, or in the parameters that have room for them.
    Directly,
    /// As the first way, with true for the second answer.
    Inverted,
    /// By changing the argument at this place.
    InPlace(usize),
}

/// One call on the cases. Each is made when it is first needed.
struct Session<'a> {
    caller: &'a Caller<'a>,
    nth: usize,
    key: &'a Key,
    function: &'a Function,
    cases: Vec<&'a Case>,
    replies: Vec<Outcome<Reply>>,
}

/// Whether a calling program that has no calls gets as far as asking for one.
pub fn loads(program: &dyn Program) -> Option<Finding> {
    match program.start(Draws::Seed(0)).reply_to(None, Patience::Full).next {
        Next::Waits => None,
        Next::Crashed(crash) => Some(Finding::new(Fault::Crashed(crash), &[])),
        _ => Some(Finding::new(Doubt::CannotFollow, &[])),
    }
}

/// Why no function among the `signatures` is the one that is demanded, if none is.
/// There is no `caller` where it could not be built.
pub fn examine(
    caller: Option<&Caller>,
    key: &Key,
    function: &Function,
    signatures: &[Signature],
) -> Option<Finding> {
    let mut findings = Vec::new();
    for signature in candidates(key, function, signatures) {
        let hindered =
            |hindrance| Finding::new(Doubt::Function(signature.name.clone(), hindrance), &[]);
        let Some(caller) = caller else { return Some(hindered(Hindrance::OurCall)) };
        let mut own = Vec::new();
        let is_its_own =
            |(_, call): &(usize, &Call)| call.id == function.id && call.signature == *signature;
        for (nth, call) in caller.calls.iter().enumerate().filter(is_its_own) {
            match Session::new(caller, nth, key, function).judge() {
                Ok(()) if call.is_guess => own.push((usize::MAX, hindered(Hindrance::OtherOrder))),
                Ok(()) => return None,
                Err(_) if call.is_guess => {}
                Err(miss) => own.push(miss),
            }
        }
        // The call that went furthest is the one that the student meant.
        let best =
            own.into_iter().rev().max_by_key(|(right, finding)| (*right, finding.is_fault()));
        findings.push(match (best, signature.hindrance.clone()) {
            (_, Some(hindrance)) => (0, hindered(hindrance)),
            (best, None) => best.unwrap_or_else(|| (0, hindered(Hindrance::OtherParameters))),
        });
    }
    let best =
        findings.into_iter().rev().max_by_key(|(right, finding)| (!finding.is_fault(), *right));
    let missing = Fault::Function(Lapse::Missing { name: function.name.clone() });
    Some(best.map_or_else(|| Finding::new(missing, &[]), |(_, finding)| finding))
}

impl<'a> Session<'a> {
    fn new(
        caller: &'a Caller<'a>,
        nth: usize,
        key: &'a Key,
        function: &'a Function,
    ) -> Session<'a> {
        // What a function does with an input that the program refuses is not stated.
        let is_stated = |case: &&Case| {
            function.gives.iter().all(|&at| case.results[at].is_some())
                && case.check.as_ref().is_none_or(|check| !key.spec.extras.contains(check))
                && caller.calls[nth].values(key, case).is_some()
        };
        let mut cases: Vec<&Case> = key.cases.iter().filter(is_stated).collect();
        cases.sort_by_key(|case| case.is_hidden);
        Session { caller, nth, key, function, cases, replies: Vec::new() }
    }

    fn call(&self) -> &'a Call {
        &self.caller.calls[self.nth]
    }

    fn doubt(&self, hindrance: Hindrance) -> Doubt {
        Doubt::Function(self.call().signature.name.clone(), hindrance)
    }

    /// A miss comes with the number of cases that were right before it.
    fn judge(&mut self) -> Result<(), (usize, Finding)> {
        let (call, function) = (self.call(), self.function);
        if self.cases.is_empty() {
            return Err((0, Finding::new(Doubt::Unreached, &[])));
        }
        let parameters = || call.sources.iter().zip(&call.signature.parameters).enumerate();
        let changeable = parameters().filter(|(at, (source, own))| {
            matches!(source, Source::Input(_))
                && function.gives.len() == 1
                && (own.is_reference || call.arguments[*at].1 > 0)
        });
        let ways: Vec<Way> =
            [Way::Directly].into_iter().chain(changeable.map(|(at, _)| Way::InPlace(at))).collect();
        let mut misses = Vec::new();
        for way in ways {
            let is_left = |(at, (source, own)): (usize, (&Source, &super::Parameter))| {
                let cannot_be_returned =
                    own.is_bare && (call.arguments[at].1 > 0 || own.kind == super::Kind::Text);
                (way == Way::InPlace(at) || matches!(source, Source::Room(_)))
                    && !cannot_be_returned
            };
            match self.holds(way) {
                Ok(())
                    if function.must_return
                        && function.gives.len() == 1
                        && parameters().any(is_left) =>
                {
                    return Err((
                        usize::MAX,
                        Finding::new(self.doubt(Hindrance::LeftInParameter), &[]),
                    ));
                }
                Ok(()) => return Ok(()),
                Err(miss) => misses.push(miss),
            }
        }
        if !function.is_named(&call.signature) && self.holds(Way::Inverted).is_ok() {
            return Err((usize::MAX, Finding::new(self.doubt(Hindrance::OtherOrder), &[])));
        }
        let first = self.replies[0].as_ref().ok();
        let has_printed = first.is_some_and(|reply| !reply.printed.trim().is_empty());
        let returns_nothing = first.is_some_and(|reply| reply.returned == Value::Nothing);
        let mut miss = misses.swap_remove(0);
        if has_printed && !function.must_return {
            let Err(finding) = self.prints_rightly() else { return Ok(()) };
            miss = if returns_nothing { (0, finding) } else { miss };
        } else if returns_nothing && !has_printed && !function.must_return {
            miss = misses.into_iter().rfind(|(_, finding)| finding.is_fault()).unwrap_or(miss);
        }
        let reads = &self.key.spec.reads;
        let is_spelled_freely = |&at: &usize| matches!(&reads[at].values, Values::OneOf(options) if options.iter().any(|own| own.len() > 1));
        if miss.1.is_fault()
            && (call.lacks_a_size(reads) || function.takes.iter().any(is_spelled_freely))
        {
            miss.1.problem = self.doubt(Hindrance::OtherParameters).into();
        }
        Err(miss)
    }

    fn reply(&mut self, case: usize) -> Outcome<&Reply> {
        while self.replies.len() <= case {
            let values =
                self.call().values(self.key, self.cases[self.replies.len()]).unwrap_or_default();
            self.replies.push(ask(self.caller, self.nth, &values, !self.replies.is_empty()));
        }
        self.replies[case].as_ref().map_err(Clone::clone)
    }

    fn holds(&mut self, way: Way) -> Result<(), (usize, Finding)> {
        (0..self.cases.len()).try_for_each(|case| {
            self.reply(case)
                .map(drop)
                .and_then(|()| self.gives_rightly(case, way))
                .map_err(|finding| (case, finding))
        })
    }

    fn gives_rightly(&self, case: usize, way: Way) -> Outcome {
        let (reply, gives) =
            (self.replies[case].as_ref().map_err(Clone::clone)?, &self.function.gives);
        let room = |at: usize| self.call().sources.iter().position(|&own| own == Source::Room(at));
        let returned: Vec<usize> = gives.iter().copied().filter(|&at| room(at).is_none()).collect();
        for &at in gives {
            let (show, Some(due)) = (&self.key.spec.shows[at], &self.cases[case].results[at])
            else {
                continue;
            };
            let value = match (way, room(at), &reply.returned) {
                (Way::InPlace(nth), ..) | (_, Some(nth), _) => reply.parameters.get(nth),
                (_, _, Value::List(items)) if returned.len() > 1 => {
                    returned.iter().position(|&own| own == at).and_then(|nth| items.get(nth))
                }
                (_, _, whole) => Some(whole),
            };
            let value = value.unwrap_or(&reply.returned);
            let call = reply.call.clone();
            // PSeInt gives an empty text for a result that was never set.
            let is_unset = *value == Value::Nothing || *value == Value::One(String::new());
            if is_unset && !due.to_string().is_empty() {
                let has_printed = !reply.printed.trim().is_empty();
                return Err(
                    reply.finding(Fault::Function(Lapse::NotReturned { call, has_printed }))
                );
            }
            let seen = datum(value, due, show, way == Way::Inverted);
            match seen
                .map_or(Likeness::Unclear, |seen| same(due, &seen, &self.margin(at, case, &seen)))
            {
                Likeness::Same => {}
                Likeness::Unclear => {
                    return Err(reply.finding(self.doubt(Hindrance::OtherType(value.to_string()))));
                }
                Likeness::Differs => {
                    let (name, expected, given) =
                        (show.name.clone(), due.to_string(), value.to_string());
                    return Err(reply.finding(Fault::Function(Lapse::Gives {
                        call,
                        name,
                        expected,
                        given,
                    })));
                }
            }
        }
        Ok(())
    }

    fn wanted(&self, at: usize) -> Wanted<'a> {
        let dues = self.cases.iter().map(|case| case.results[at].as_ref()).collect();
        Wanted {
            show: &self.key.spec.shows[at],
            dues,
            tolerance: self.key.spec.tolerance,
            is_labelled: false,
        }
    }

    fn margin(&self, at: usize, case: usize, seen: &Datum) -> Margin {
        let mut margin = Margin::new(&self.wanted(at));
        let inputs = self.cases[case].lines.iter().filter_map(|line| line.parse::<f64>().ok());
        margin.largest_input = inputs.fold(0.0, |most, input| input.abs().max(most));
        margin.program = Precision::of([seen]);
        margin
    }

    /// What a function prints is read as a program's reply is.
    fn prints_rightly(&mut self) -> Outcome {
        let dialogues = (0..self.cases.len()).map(|case| self.reply(case).map(Reply::dialogue));
        let dialogues = dialogues.collect::<Outcome<Vec<_>>>()?;
        let runs = || dialogues.iter().zip(&self.cases);
        let mut pages: Vec<Page> =
            runs().map(|(dialogue, case)| Page::new(dialogue, 0..2, 1, &case.lines)).collect();
        page::compare(&mut pages, &self.key.spec.shows);
        let wanted: Vec<Wanted> = self.function.gives.iter().map(|&at| self.wanted(at)).collect();
        worst(wanted.iter().zip(read(&wanted, &pages)).map(|(one, sights)| {
            let trials =
                runs().zip(&sights).zip(&one.dues).map(|(((dialogue, case), sight), due)| Trial {
                    inputs: &case.lines,
                    due: *due,
                    sight,
                    dialogue,
                    answered: 1,
                });
            let trials: Vec<Trial> = trials.collect();
            worst((0..trials.len()).map(|at| decide(one.show, &trials, at, None)))
        }))
    }
}

/// A value as a result of the kind that is `due`, if it is of that kind.
fn datum(value: &Value, due: &Datum, show: &Show, is_inverted: bool) -> Option<Datum> {
    let list = |value: &Value, due: Option<&Datum>| -> Option<Vec<Datum>> {
        let Value::List(items) = value else { return None };
        items
            .iter()
            .map(|item| datum(item, due.unwrap_or(&Datum::of("0")), show, is_inverted))
            .collect()
    };
    let first = due.items().first().copied();
    match (due, value, &show.shape) {
        (Datum::List(_), ..) => list(value, first).map(Datum::List),
        (Datum::Table(_), Value::List(rows), _) => {
            rows.iter().map(|row| list(row, first)).collect::<Option<_>>().map(Datum::Table)
        }
        (Datum::Answer(_), Value::Nothing, _) => Some(Datum::Answer(String::new())),
        (Datum::Answer(_), Value::One(said), Shape::Words(answers)) => {
            let said = text::plain(said);
            let at = match (answers.len(), said.trim()) {
                (2, "true" | "verdadero" | "1") => usize::from(is_inverted),
                (2, "false" | "falso" | "0") => usize::from(!is_inverted),
                (2, _) => return None,
                (_, said) => {
                    answers.iter().position(|own| own.iter().any(|one| text::plain(one) == said))?
                }
            };
            Some(Datum::Answer(answers[at][0].clone()))
        }
        // A value that was rounded to 3.0 comes back as 3.
        (Datum::Number(_), Value::One(number), _) => match number.trim().parse::<f64>().ok()? {
            value if number.contains(['e', 'E']) => Some(Datum::of(&value.to_string())),
            value => {
                let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
                Some(Datum::of(&format!("{value:.*}", decimals.max(show.decimals.into()))))
            }
        },
        (Datum::Text(_), Value::One(text), _) => Some(Datum::Text(vec![text.clone()])),
        (Datum::Figure(_), Value::One(text), _) => Some(Datum::Figure(
            text.lines().filter(|row| !row.trim().is_empty()).map(Into::into).collect(),
        )),
        _ => None,
    }
}
