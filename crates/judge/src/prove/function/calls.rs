//! Holds what one call gives against the results of each case.

use super::call::{Call, Source};
use super::reply::{Caller, Reply, Slip, Waiting, ask};
use super::value::{Value, datum};
use crate::program::{Line, Unclean};
use crate::prove::decide::decide;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Lapse};
use crate::prove::finding::{Comparison, Finding, Outcome, Problem, worst};
use crate::prove::proof;
use crate::prove::proof::Called;
use crate::prove::trial::Trial;
use crate::read::page;
use crate::read::page::Page;
use crate::read::reader::read;
use crate::read::same::{Likeness, Margin, Precision, has_in_order, same};
use crate::read::sight::Wanted;
use crate::spec::datum::Datum;
use crate::spec::function::{Function, Hindrance, Kind};
use crate::spec::key::{Case, Key};
use crate::talk::clean::Clean;
use crate::text;

/// After a wrong case, so many more are tried, to see whether it is right in others.
const MORE_CASES: usize = 16;

/// Why a call does not hold, and in how many cases it was right.
pub(super) type Miss = (usize, Finding);

/// How a function may give its results.
#[derive(Clone, Default)]
struct Delivery {
    /// For each of them, the parameter that it is left in. The others are returned.
    left_in: Vec<Option<usize>>,
    /// Whether true stands for the second answer.
    is_inverted: bool,
}

/// One call on the cases. Each is made when it is first needed.
pub(super) struct Calls<'a> {
    caller: &'a Caller<'a>,
    nth: usize,
    key: &'a Key,
    function: &'a Function,
    cases: Vec<&'a Case>,
    replies: Vec<Result<Reply, Slip>>,
    /// Whether the program that the function is a part of passes.
    program_passes: bool,
    /// The calls share a process, so that a total which is kept from one to the next shows.
    waiting: Waiting<'a>,
}

impl<'a> Calls<'a> {
    pub(super) fn new(
        caller: &'a Caller<'a>,
        nth: usize,
        key: &'a Key,
        function: &'a Function,
        program_passes: bool,
    ) -> Calls<'a> {
        // What a function does with an input that the program refuses is not stated.
        let is_stated = |case: &&Case| {
            function.gives.iter().all(|&at| case.results[at].is_some())
                && key.spec.counts(case)
                && caller.calls[nth].values(key, case).is_some()
        };
        let mut cases: Vec<&Case> = key.cases.iter().filter(is_stated).collect();
        cases.sort_by_key(|case| case.is_hidden);
        Calls {
            caller,
            nth,
            key,
            function,
            cases,
            replies: Vec::new(),
            program_passes,
            waiting: None,
        }
    }

    fn call(&self) -> &'a Call {
        &self.caller.calls[self.nth]
    }

    fn doubt(&self, hindrance: Hindrance) -> Doubt {
        Doubt::Function(self.call().signature.name.clone(), hindrance)
    }

    pub(super) fn judge(&mut self) -> Result<(), Miss> {
        let (call, function) = (self.call(), self.function);
        if self.cases.is_empty() {
            return Err((0, Finding::new(Doubt::Unreached, &[])));
        }
        let (ways, mut misses) = (self.ways(), Vec::new());
        for way in &ways {
            match self.holds(way) {
                Ok(()) if self.should_have_returned(way) => {
                    return Err(self.right_but(Hindrance::LeftInParameter));
                }
                Ok(()) => return Ok(()),
                Err(miss) => misses.push(miss),
            }
        }
        let inverted = Delivery { is_inverted: true, ..ways[0].clone() };
        if !function.is_named(&call.signature) && self.holds(&inverted).is_ok() {
            return Err(self.right_but(Hindrance::OtherOrder));
        }
        let first = self.replies[0].as_ref().ok();
        let has_printed = first.is_some_and(|reply| !reply.printed.trim().is_empty());
        let returns_nothing = first.is_some_and(|reply| reply.returned == Value::Nothing);
        let plain = misses.swap_remove(0);
        Err(match (function.must_return, has_printed) {
            (false, true) => match self.prints_rightly() {
                Ok(()) => return Ok(()),
                Err(finding) if returns_nothing => (0, finding),
                Err(_) => plain,
            },
            (false, false) if returns_nothing => {
                misses.into_iter().max_by_key(|miss| miss.0).unwrap_or(plain)
            }
            _ => plain,
        })
    }

    fn right_but(&self, hindrance: Hindrance) -> Miss {
        (usize::MAX, Finding::new(self.doubt(hindrance), &[]))
    }

    /// Why a wrong result of this call would prove nothing.
    fn hindrance(&self) -> Option<Hindrance> {
        let (call, reads) = (self.call(), &self.key.spec.reads);
        let may_want_others = call.is_guess
            || call.may_be_misread
            || call.lacks_a_size(reads)
            || self.function.takes.iter().any(|&at| reads[at].is_spelled_freely());
        call.signature.hindrance.clone().or(may_want_others.then_some(Hindrance::OtherParameters))
    }

    /// What comes of a slip, in a function that is `right` in the cases at these places.
    fn finding(&self, Slip { cause, dialogue }: Slip, right: &[usize]) -> Finding {
        let results =
            |at: usize| self.function.gives.iter().map(move |&show| &self.cases[at].results[show]);
        let called = Called {
            has_its_name: self.function.is_named(&self.call().signature),
            takes_single_values: self.call().arguments.iter().all(|(_, depth)| *depth == 0),
            is_right_elsewhere: right.iter().any(|&at| results(at).ne(results(right[0]))),
            program_passes: self.program_passes,
        };
        let problem = match (cause, self.hindrance()) {
            (cause, Some(hindrance)) => Problem::Question(self.doubt(hindrance), cause.ok()),
            (Err(hindrance), None) => self.doubt(hindrance).into(),
            (Ok(fault), None) => Problem::of(fault, Clean::of(&dialogue), |clean, fault| {
                proof::of_a_call(clean, &called, fault)
            }),
        };
        Finding::new(problem, &dialogue)
    }

    /// First the plain one. In the others, some results replace inputs, and keep their order.
    fn ways(&self) -> Vec<Delivery> {
        let call = self.call();
        let input_at = |at: usize| match call.sources[at] {
            Source::Input(input)
                if call.signature.parameters[at].is_reference || call.arguments[at].1 > 0 =>
            {
                Some(input)
            }
            _ => None,
        };
        let mut ways = vec![Delivery::default()];
        for &result in &self.function.gives {
            let room = call.sources.iter().position(|&source| source == Source::Room(result));
            let longer = |way: &Delivery| {
                let last = way.left_in.iter().flatten().filter_map(|&at| input_at(at)).max();
                let later = (0..call.sources.len()).filter(|&at| input_at(at) > last).map(Some);
                let with = |place| Delivery {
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
    fn should_have_returned(&self, way: &Delivery) -> bool {
        let [Some(at)] = way.left_in[..] else { return false };
        let (own, (_, depth)) = (&self.call().signature.parameters[at], self.call().arguments[at]);
        self.function.must_return && !(own.is_bare && (depth > 0 || own.kind == Kind::Text))
    }

    fn reply(&mut self, case: usize) -> Result<&Reply, Slip> {
        while self.replies.len() <= case {
            let values =
                self.call().values(self.key, self.cases[self.replies.len()]).unwrap_or_default();
            self.replies.push(ask(
                self.caller,
                &mut self.waiting,
                self.nth,
                &values,
                !self.replies.is_empty(),
            ));
        }
        self.replies[case].as_ref().map_err(Clone::clone)
    }

    fn holds(&mut self, way: &Delivery) -> Result<(), Miss> {
        let (mut right, mut first) = (Vec::new(), None);
        for case in 0..self.cases.len() {
            let is_slow = matches!(
                self.reply(case),
                Err(Slip { cause: Ok(Fault::Hangs(_) | Fault::Forks), .. })
            );
            match self.gives_rightly(case, way) {
                Ok(()) => right.push(case),
                Err(slip) => _ = first.get_or_insert((case, slip)),
            }
            if is_slow || first.as_ref().is_some_and(|(wrong, _)| case == wrong + MORE_CASES) {
                break;
            }
        }
        first.map_or(Ok(()), |(case, slip)| {
            let finding = self.finding(self.with_its_past(case, slip), &right);
            Err((right.len(), Finding { cases: self.comparisons(&right), ..finding }))
        })
    }

    /// The calls that came back, with those that are not `right` first.
    fn comparisons(&self, right: &[usize]) -> Box<[Comparison]> {
        let compared = |(at, reply): (usize, &Result<Reply, Slip>)| {
            let (reply, results) = (reply.as_ref().ok()?, &self.cases[at].results);
            let dues = self.function.gives.iter().flat_map(|&show| &results[show]);
            let given = reply.result();
            Some(Comparison {
                inputs: self.cases[at].lines.clone(),
                due: dues.map(Datum::to_string).collect::<Vec<_>>().join("\n"),
                reply: format!("{}\n{given}", reply.printed),
                showed: given,
                holds: right.contains(&at),
            })
        };
        let mut all: Vec<Comparison> =
            self.replies.iter().enumerate().filter_map(compared).collect();
        all.sort_by_key(|case| case.holds);
        all.into()
    }

    /// A call that goes otherwise when it is the first of its process is shown after the one before.
    fn with_its_past(&self, case: usize, slip: Slip) -> Slip {
        let Some(Ok(before)) = self.replies[..case].last() else { return slip };
        let values = self.call().values(self.key, self.cases[case]).unwrap_or_default();
        match ask(self.caller, &mut None, self.nth, &values, true) {
            Ok(alone) if self.replies[case].as_ref() != Ok(&alone) => Slip {
                cause: slip.cause.map(|_| Fault::Function(Lapse::Remembers { call: alone.call })),
                dialogue: [before.dialogue(), slip.dialogue].concat(),
            },
            _ => slip,
        }
    }

    fn gives_rightly(&self, case: usize, way: &Delivery) -> Result<(), Slip> {
        let (reply, gives) =
            (self.replies[case].as_ref().map_err(Clone::clone)?, &self.function.gives);
        let returned = |count: usize| {
            way.left_in[..count].iter().filter(|parameter| parameter.is_none()).count()
        };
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
                    reply.slip(Ok(Fault::Function(Lapse::NotReturned { call, has_printed })))
                );
            }
            let seen = datum(value, due, show, way.is_inverted);
            match seen.map_or(Likeness::Unclear, |seen| {
                self.likeness(at, case, due, &seen, value.has_a_set())
            }) {
                Likeness::Same if self.is_its_bare_input(at, due, value) => {
                    return Err(reply.slip(Err(Hindrance::BareInput)));
                }
                Likeness::Same => {}
                Likeness::Unclear => {
                    return Err(reply.slip(Err(Hindrance::OtherType(value.to_string()))));
                }
                Likeness::Differs => {
                    let (name, expected, given) =
                        (show.name.clone(), due.to_string(), value.to_string());
                    return Err(reply.slip(Ok(Fault::Function(Lapse::Gives {
                        call,
                        name,
                        expected,
                        given,
                    }))));
                }
            }
        }
        Ok(())
    }

    fn wanted(&self, at: usize) -> Wanted<'a> {
        let dues = self.cases.iter().map(|case| case.results[at].as_ref()).collect();
        Wanted { show: &self.key.spec.shows[at], dues, tolerance: self.key.spec.tolerance }
    }

    fn likeness(
        &self,
        at: usize,
        case: usize,
        due: &Datum,
        seen: &Datum,
        is_a_set: bool,
    ) -> Likeness {
        let mut margin = Margin::new(&self.wanted(at)).for_inputs(&self.cases[case].lines);
        margin.program = Precision::of([seen]);
        margin.any_order |= is_a_set;
        let (likeness, given) = (same(due, seen, &margin), seen.to_string());
        if is_a_set && likeness == Likeness::Differs && matches!(due, Datum::Table(_)) {
            // A set has no order, so its cells are only counted.
            let cells = |table: &Datum| Datum::List(table.items().into_iter().cloned().collect());
            return same(&cells(due), &cells(seen), &margin);
        }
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
        let dialogues =
            dialogues.collect::<Result<Vec<_>, _>>().map_err(|slip| self.finding(slip, &[]))?;
        // What an unnamed function prints may be another function's work.
        let is_it = self.hindrance().is_none() && self.function.is_named(&self.call().signature);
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
                    turns: 0..2,
                    answered: 1,
                    has_ended: true,
                    unclean: (!is_it).then_some(Unclean::OtherFunction),
                    may_suit_another_model: false,
                });
            let trials: Vec<Trial> = trials.collect();
            worst((0..trials.len()).map(|at| decide(one.show, &trials, at, None)))
        }))
    }
}
