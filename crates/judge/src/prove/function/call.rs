//! One way to call a function, and the arguments that it gives in each case.

use crate::spec::datum::Datum;
use crate::spec::function::{Kind, Parameter, Signature};
use crate::spec::inputs::{Count, Read, Repeat, split};
use crate::spec::key::{Case, Key};

/// One way to call one of the student's functions.
#[derive(Debug, Clone)]
pub struct Call {
    /// The function.
    pub signature: Signature,
    /// The type and the depth of what each parameter is given. Those left over have defaults.
    pub arguments: Vec<(Kind, usize)>,
    /// Whether its lists are given as sets, in a language that has them.
    pub takes_sets: bool,
    /// The id of the check that it is made for.
    pub(super) id: String,
    pub(super) sources: Vec<Source>,
    /// Whether its order is neither the statement's nor the one that the names tell.
    pub(super) is_guess: bool,
    /// Whether a parameter that has no type was taken for a result's, though an input follows it.
    pub(super) may_be_misread: bool,
    pub(super) start: Start,
}

/// The sizes of a list or a matrix, and its items.
pub(super) type Argument = (Vec<usize>, Vec<String>);

/// What a parameter is given. Each has the place of an input, or of a result.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Source {
    Input(usize),
    /// A choice of yes or no, as a boolean.
    Flag(usize),
    /// One item of a series that has a fixed length.
    Item(usize, usize),
    /// The length of a series, or the rows (0) or the columns (1) of a matrix.
    Size(usize, usize),
    /// Room for a result.
    Room(usize),
}

/// What a main program may have put in a variable before it passed it for a result.
#[derive(Debug, Clone, Copy)]
pub(super) enum Start {
    Zero,
    One,
    FirstItem,
}

impl Call {
    /// The sizes and the items of each argument in one case.
    pub(super) fn values(&self, key: &Key, case: &Case) -> Option<Vec<Argument>> {
        let (reads, mut inputs) = (&key.spec.reads, split(&key.spec.reads, &case.lines)?);
        for items in inputs.iter_mut().filter(|_| self.takes_sets) {
            let mut seen = std::collections::HashSet::new();
            items.retain(|item| seen.insert(item.clone()));
        }
        let sizes = |at: usize| match reads[at].repeat {
            Repeat::Grid(rows, columns) => {
                [rows, columns].iter().filter_map(|count| count.of(&inputs)).collect()
            }
            _ => vec![inputs[at].len(); depth(&reads[at])],
        };
        let one = |value: String| (Vec::new(), vec![value]);
        let value = |(&source, &(kind, depth)): (&Source, &(Kind, usize))| {
            Some(match source {
                Source::Input(at) => (sizes(at), inputs[at].clone()),
                Source::Item(at, nth) => one(inputs[at].get(nth)?.clone()),
                Source::Flag(at) => {
                    one(u8::from(!inputs[at][0].starts_with(['n', 'N'])).to_string())
                }
                Source::Size(at, nth) => one(sizes(at)[nth].to_string()),
                Source::Room(at) => {
                    let sizes = match case.results[at].as_ref()? {
                        Datum::Table(rows) => vec![rows.len(), rows.first().map_or(0, Vec::len)],
                        due => vec![due.items().len(); depth],
                    };
                    let start = match self.start {
                        _ if kind == Kind::Text => "",
                        Start::Zero => "0",
                        Start::One => "1",
                        Start::FirstItem => inputs.last()?.first()?,
                    };
                    (sizes.clone(), vec![start.into(); sizes.iter().product()])
                }
            })
        };
        self.sources.iter().zip(&self.arguments).map(value).collect()
    }

    /// Whether the function has no way to know how long one of its arrays is.
    pub(super) fn lacks_a_size(&self, reads: &[Read]) -> bool {
        let is_unknown = |(source, parameter): (&Source, &Parameter)| {
            let Source::Input(at) = *source else { return false };
            let counts = reads[at].repeat.counts();
            parameter.is_bare
                && (counts.is_empty()
                    || counts.iter().any(|count| matches!(count, Count::Input(_))))
        };
        self.sources.iter().zip(&self.signature.parameters).any(is_unknown)
            && !self.sources.iter().any(|source| matches!(source, Source::Size(..)))
    }
}

pub(super) fn depth(read: &Read) -> usize {
    match read.repeat {
        Repeat::Grid(..) => 2,
        _ => usize::from(read.repeat != Repeat::ONCE),
    }
}
