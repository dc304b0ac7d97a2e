//! Holds what a function gives against the results of each case.

use super::call::Source;
use super::plan::candidates;
use super::reply::{Reply, ask};
use super::value::{Value, datum};
use super::{Call, Function, Hindrance, Lapse, Signature};
use crate::decide::{Trial, decide};
use crate::finding::{Outcome, worst};
use crate::own::{Case, Key, Values};
use crate::reading::page::{self, Page};
use crate::reading::same::{Likeness, Margin, Precision, has_in_order, same};
use crate::reading::{Wanted, read, text};
use crate::{Datum, Doubt, Draws, Fault, Finding, Line, Next, Patience, Program, SourceLine};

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
#[derive(Clone, Default)]
struct Way {
    /// For each of them, the parameter that it is left in. The others are returned.
    left_in: Vec<Option<usize>>,
    /// Whether true stands for the second answer.
    is_inverted: bool,
}

/// One call on the cases. Each is made when it is first needed.
struct Calls<'a> {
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
            match Calls::new(caller, nth, key, function).judge() {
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

impl<'a> Calls<'a> {
    fn new(caller: &'a Caller<'a>, nth: usize, key: &'a Key, function: &'a Function) -> Calls<'a> {
        // What a function does with an input that the program refuses is not stated.
        let is_stated = |case: &&Case| {
            function.gives.iter().all(|&at| case.results[at].is_some())
                && case.check.as_ref().is_none_or(|check| !key.spec.extras.contains(check))
                && caller.calls[nth].values(key, case).is_some()
        };
        let mut cases: Vec<&Case> = key.cases.iter().filter(is_stated).collect();
        cases.sort_by_key(|case| case.is_hidden);
        Calls { caller, nth, key, function, cases, replies: Vec::new() }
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
        let (ways, mut misses) = (self.ways(), Vec::new());
        for way in &ways {
            match self.holds(way) {
                Ok(()) if self.should_have_returned(way) => {
                    return Err((
                        usize::MAX,
                        Finding::new(self.doubt(Hindrance::LeftInParameter), &[]),
                    ));
                }
                Ok(()) => return Ok(()),
                Err(miss) => misses.push(miss),
            }
        }
        let inverted = Way { is_inverted: true, ..ways[0].clone() };
        if !function.is_named(&call.signature) && self.holds(&inverted).is_ok() {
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
            && (call.lacks_a_size(reads)
                || call.may_be_misread
                || function.takes.iter().any(is_spelled_freely))
        {
            miss.1.problem = self.doubt(Hindrance::OtherParameters).into();
        }
        Err(miss)
    }

    /// First the plain one. In the others, some results replace inputs, and keep their order.
    fn ways(&self) -> Vec<Way> {
        let call = self.call();
        let input_at = |at: usize| match call.sources[at] {
            Source::Input(input)
                if call.signature.parameters[at].is_reference || call.arguments[at].1 > 0 =>
            {
                Some(input)
            }
            _ => None,
        };
        let mut ways = vec![Way::default()];
        for &result in &self.function.gives {
            let room = call.sources.iter().position(|&own| own == Source::Room(result));
            let longer = |way: &Way| {
                let last = way.left_in.iter().flatten().filter_map(|&at| input_at(at)).max();
                let later = (0..call.sources.len()).filter(|&at| input_at(at) > last).map(Some);
                let with = |place| Way {
                    left_in: [&way.left_in[..], &[place]].concat(),
                    is_inverted: false,
                };
                [room].into_iter().chain(later).map(with).collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways
    }

    /// Whether the one result was left in a parameter, in a language that could return it.
    fn should_have_returned(&self, way: &Way) -> bool {
        let [Some(at)] = way.left_in[..] else { return false };
        let (own, (_, depth)) = (&self.call().signature.parameters[at], self.call().arguments[at]);
        self.function.must_return && !(own.is_bare && (depth > 0 || own.kind == super::Kind::Text))
    }

    fn reply(&mut self, case: usize) -> Outcome<&Reply> {
        while self.replies.len() <= case {
            let values =
                self.call().values(self.key, self.cases[self.replies.len()]).unwrap_or_default();
            self.replies.push(ask(self.caller, self.nth, &values, !self.replies.is_empty()));
        }
        self.replies[case].as_ref().map_err(Clone::clone)
    }

    fn holds(&mut self, way: &Way) -> Result<(), (usize, Finding)> {
        (0..self.cases.len()).try_for_each(|case| {
            self.reply(case)
                .map(drop)
                .and_then(|()| self.gives_rightly(case, way))
                .map_err(|finding| (case, finding))
        })
    }

    fn gives_rightly(&self, case: usize, way: &Way) -> Outcome {
        let (reply, gives) =
            (self.replies[case].as_ref().map_err(Clone::clone)?, &self.function.gives);
        let returned =
            |count: usize| way.left_in[..count].iter().filter(|own| own.is_none()).count();
        for (nth, &at) in gives.iter().enumerate() {
            let (show, Some(due)) = (&self.key.spec.shows[at], &self.cases[case].results[at])
            else {
                continue;
            };
            let value = match (way.left_in[nth], &reply.returned) {
                (Some(parameter), _) => reply.parameters.get(parameter),
                (None, Value::List(items)) if returned(gives.len()) > 1 => items.get(returned(nth)),
                (None, whole) => Some(whole),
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
            let seen = datum(value, due, show, way.is_inverted);
            match seen.map_or(Likeness::Unclear, |seen| self.likeness(at, case, due, &seen)) {
                Likeness::Same if self.is_its_bare_input(at, due, value) => {
                    return Err(reply.finding(self.doubt(Hindrance::BareInput)));
                }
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

    fn likeness(&self, at: usize, case: usize, due: &Datum, seen: &Datum) -> Likeness {
        let mut margin = Margin::new(&self.wanted(at)).for_inputs(&self.cases[case].lines);
        margin.program = Precision::of([seen]);
        let (likeness, given) = (same(due, seen, &margin), seen.to_string());
        let (Likeness::Differs, Datum::Text(parts)) = (likeness, due) else { return likeness };
        if !has_in_order(parts, &given, &margin) {
            Likeness::Differs
        } else if self.is_only_echoes(at) {
            Likeness::Same
        } else if self.adds_the_models_words(parts, &given) {
            Likeness::Unclear
        } else {
            Likeness::Differs
        }
    }

    /// Whether a text is a sentence around some inputs, as a greeting is. Its words are free.
    fn is_only_echoes(&self, at: usize) -> bool {
        let parts = |case: &'a Case| match &case.results[at] {
            Some(Datum::Text(parts)) => &parts[..],
            _ => &[],
        };
        let is_an_echo = |part: usize| {
            (0..self.cases[0].lines.len()).any(|input| {
                self.cases.iter().all(|case| parts(case).get(part) == case.lines.get(input))
            })
        };
        (0..parts(self.cases[0]).len()).all(is_an_echo)
    }

    /// The words of a greeting are free, but a name alone is no greeting.
    fn is_its_bare_input(&self, at: usize, due: &Datum, value: &Value) -> bool {
        let (Datum::Text(parts), Value::One(given)) = (due, value) else { return false };
        self.function.gives.len() == 1 && *parts == [given.trim()] && self.is_only_echoes(at)
    }

    /// The model's own words around its text may be a label, or a part of what is to be returned.
    fn adds_the_models_words(&self, parts: &[String], given: &str) -> bool {
        let reply = self.key.example.last().and_then(Line::printed).unwrap_or_default();
        let [known, given] = [&format!("{reply} {}", parts.join(" ")), given].map(text::plain);
        let is_known = |word: &str| text::find_whole(&known, word).is_some();
        text::words(&given).count() > text::words(&parts.join(" ")).count()
            && text::words(&given).all(is_known)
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
