//! Matches a function's parameters with an exercise's inputs, by type and by name.

use super::call::{Call, Source, Start, depth};
use crate::spec::datum::Shape;
use crate::spec::function::{Function, Hindrance, Kind, Parameter, Signature, tight};
use crate::spec::inputs::{Count, Inputs, Read, Repeat, Values, is_a_size, split};
use crate::spec::key::Key;
use crate::talk::prompt;

/// No more ways to call one function are tried.
const MAX_CALLS: usize = 12;
const MAX_PARAMETERS: usize = 8;

struct Planner<'a> {
    key: &'a Key,
    function: &'a Function,
    inputs: Vec<Inputs>,
}

/// The calls that are worth trying, for all of an exercise's functions.
pub fn plan(key: &Key, signatures: &[Signature]) -> Vec<Call> {
    let inputs: Vec<Inputs> =
        key.cases.iter().filter_map(|case| split(&key.spec.reads, &case.lines)).collect();
    let of_function = |function| {
        let planner = Planner { key, function, inputs: inputs.clone() };
        candidates(key, function, signatures)
            .into_iter()
            .flat_map(move |signature| planner.calls(signature))
    };
    key.spec.functions.iter().flat_map(of_function).collect()
}

/// Those of its name, or else all that no other function of the statement names.
pub(super) fn candidates<'a>(
    key: &Key,
    function: &Function,
    all: &'a [Signature],
) -> Vec<&'a Signature> {
    let has_its_name =
        function.is_exact || all.iter().any(|signature| function.is_named(signature));
    let is_free =
        |signature: &Signature| key.spec.functions.iter().all(|other| !other.is_named(signature));
    all.iter()
        .filter(
            |signature| {
                if has_its_name { function.is_named(signature) } else { is_free(signature) }
            },
        )
        .collect()
}

impl Planner<'_> {
    fn calls(&self, signature: &Signature) -> Vec<Call> {
        let parameters = &signature.parameters;
        let mut found = Vec::new();
        if parameters.len() <= MAX_PARAMETERS && signature.hindrance != Some(Hindrance::Nested) {
            self.extend(parameters, &mut Vec::new(), &mut found);
        }
        let named = |sources: &[Source]| {
            parameters
                .iter()
                .zip(sources)
                .filter(|(parameter, source)| self.is_named(parameter, **source))
                .count()
        };
        let most = found.iter().map(|sources| named(sources)).max().unwrap_or(0);
        let mut calls = Vec::new();
        for sources in found {
            let swaps = self.swaps(&sources);
            let is_told = |&(a, b): &(usize, usize)| {
                let tells = |at: usize, other: usize| {
                    self.is_named(&parameters[at], sources[at])
                        && !self.is_named(&parameters[at], sources[other])
                };
                tells(a, b) || tells(b, a)
            };
            let is_guess =
                !(swaps.is_empty() || named(&sources) == most && swaps.iter().all(is_told));
            let arguments: Vec<_> = sources.iter().map(|&source| self.type_of(source)).collect();
            let has_room = |(source, sort): (&Source, &(Kind, usize))| {
                matches!(source, Source::Room(_)) && *sort == (Kind::Decimal, 0)
            };
            let is_early_room = |at: usize| {
                matches!(sources[at], Source::Room(_))
                    && parameters[at].kind == Kind::Any
                    && !self.is_named(&parameters[at], sources[at])
                    && sources[at..].iter().any(|later| matches!(later, Source::Input(_)))
            };
            let may_be_misread = (0..sources.len()).any(is_early_room);
            let starts = if sources.iter().zip(&arguments).any(has_room) { 3 } else { 1 };
            calls.extend([Start::Zero, Start::FirstItem, Start::One].into_iter().take(starts).map(
                |start| Call {
                    signature: signature.clone(),
                    arguments: arguments.clone(),
                    takes_sets: self.function.takes_sets,
                    id: self.function.id.clone(),
                    sources: sources.clone(),
                    is_guess,
                    may_be_misread,
                    start,
                },
            ));
        }
        calls.sort_by_key(|call| (call.is_guess, most - named(&call.sources), call.sources.len()));
        calls.truncate(MAX_CALLS);
        calls
    }

    /// Finds every way to give the parameters that are left a source each.
    fn extend(
        &self,
        parameters: &[Parameter],
        chosen: &mut Vec<Source>,
        found: &mut Vec<Vec<Source>>,
    ) {
        let rest = &parameters[chosen.len()..];
        let is_taken = |&at: &usize| {
            is_a_size(&self.key.spec.reads, at)
                || chosen.iter().any(|&source| match source {
                    Source::Input(own) | Source::Flag(own) => own == at,
                    Source::Item(own, nth) => own == at && Some(nth + 1) == self.fixed_length(at),
                    _ => false,
                })
        };
        if rest.iter().all(|parameter| parameter.is_optional)
            && self.function.takes.iter().all(is_taken)
        {
            return found.push(chosen.clone());
        }
        let Some(parameter) = rest.first() else { return };
        for source in
            self.sources_after(chosen).into_iter().filter(|&source| self.fits(parameter, source))
        {
            chosen.push(source);
            self.extend(parameters, chosen, found);
            chosen.pop();
        }
    }

    fn sources_after(&self, chosen: &[Source]) -> Vec<Source> {
        let (reads, mut sources) = (&self.key.spec.reads, Vec::new());
        for &at in self.function.takes.iter().filter(|&&at| !is_a_size(reads, at)) {
            let is_whole =
                [Source::Input(at), Source::Flag(at)].iter().any(|source| chosen.contains(source));
            let items = chosen
                .iter()
                .filter(|source| matches!(source, Source::Item(of, _) if *of == at))
                .count();
            if !is_whole && items == 0 {
                sources.push(Source::Input(at));
                sources.extend(is_yes_or_no(&reads[at]).then_some(Source::Flag(at)));
            }
            sources.extend(
                (!is_whole && Some(items) < self.fixed_length(at))
                    .then_some(Source::Item(at, items)),
            );
            sources.extend((0..depth(&reads[at])).map(|nth| Source::Size(at, nth)));
        }
        sources.extend(self.function.gives.iter().map(|&at| Source::Room(at)));
        sources.retain(|source| !chosen.contains(source));
        sources
    }

    fn fixed_length(&self, at: usize) -> Option<usize> {
        match self.key.spec.reads[at].repeat {
            Repeat::Times(Count::Fixed(length @ 2..)) => Some(length),
            _ => None,
        }
    }

    fn values(&self, at: usize) -> impl Iterator<Item = &String> {
        self.inputs.iter().flat_map(move |inputs| &inputs[at])
    }

    fn type_of(&self, source: Source) -> (Kind, usize) {
        let kind = |at: usize| match () {
            () if self.values(at).all(|value| value.parse::<i64>().is_ok()) => Kind::Whole,
            () if self.values(at).all(|value| value.parse::<f64>().is_ok()) => Kind::Decimal,
            () if self.values(at).all(|value| value.len() == 1) => Kind::Letter,
            () => Kind::Text,
        };
        match source {
            Source::Input(at) => (kind(at), depth(&self.key.spec.reads[at])),
            Source::Item(at, _) => (kind(at), 0),
            Source::Flag(_) => (Kind::Flag, 0),
            Source::Size(..) => (Kind::Whole, 0),
            Source::Room(at) => {
                let show = &self.key.spec.shows[at];
                let depth = usize::from(show.repeats);
                match &show.shape {
                    Shape::List => (Kind::Decimal, 1),
                    Shape::Table => (Kind::Decimal, 2),
                    Shape::Number => (Kind::Decimal, depth),
                    Shape::Words(answers) if answers.len() == 2 => (Kind::Flag, depth),
                    _ => (Kind::Text, depth),
                }
            }
        }
    }

    fn fits(&self, parameter: &Parameter, source: Source) -> bool {
        let ((kind, depth), is_room) = (self.type_of(source), matches!(source, Source::Room(_)));
        let is_of_its_kind = match (parameter.kind, kind) {
            (Kind::Any, _)
            | (Kind::Decimal, Kind::Whole)
            | (Kind::Text, Kind::Letter)
            | (Kind::Whole, Kind::Flag) => true,
            (Kind::Whole, Kind::Decimal) => is_room,
            (declared, kind) => declared == kind,
        };
        let can_be_filled = depth > 0 || parameter.is_reference;
        is_of_its_kind
            && parameter.depth.is_none_or(|depth_declared| depth_declared == depth)
            && (!is_room || can_be_filled)
    }

    fn is_named(&self, parameter: &Parameter, source: Source) -> bool {
        let (spec, own) = (&self.key.spec, tight(&parameter.name));
        let name = match source {
            Source::Input(at) | Source::Flag(at) | Source::Item(at, _) => &spec.reads[at].name,
            Source::Size(at, nth) => match spec.reads[at].repeat.counts().get(nth) {
                Some(Count::Input(size)) => &spec.reads[*size].name,
                _ => return false,
            },
            Source::Room(at) => &spec.shows[at].name,
        };
        let is_like = |word: String| {
            own.len().min(word.len()) > 2 && (word.starts_with(&own) || own.contains(&word))
        };
        tight(name) == own || name.split(' ').map(tight).any(is_like)
    }

    /// The pairs of parameters that their types cannot tell apart, and that are not in the statement's order.
    fn swaps(&self, sources: &[Source]) -> Vec<(usize, usize)> {
        let rank = |source: Source| {
            let (kind, depth) = self.type_of(source);
            let place = |list: &[usize], at| list.iter().position(|&item| item == at);
            let (role, place) = match source {
                Source::Input(at) | Source::Item(at, _) | Source::Flag(at) => {
                    (0, place(&self.function.takes, at))
                }
                Source::Size(at, nth) => (1, Some(2 * at + nth)),
                Source::Room(at) => (2, place(&self.function.gives, at)),
            };
            ((role, depth, matches!(kind, Kind::Whole | Kind::Decimal)), place)
        };
        let pairs = (0..sources.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let is_swapped = |&(a, b): &(usize, usize)| {
            let (a, b) = (rank(sources[a]), rank(sources[b]));
            a.0 == b.0 && a.1 > b.1
        };
        pairs.filter(is_swapped).collect()
    }
}

fn is_yes_or_no(read: &Read) -> bool {
    let is_one = |option: &Vec<String>| prompt::is_yes_or_no(&option[0]);
    depth(read) == 0 && matches!(&read.values, Values::OneOf(options) if options.iter().all(is_one))
}
