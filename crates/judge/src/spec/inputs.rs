//! The declared inputs, and which of a case's lines belong to each.

/// An input.
#[derive(Debug, Clone, PartialEq)]
pub struct Read {
    /// What a prompt may call it.
    pub name: String,
    /// What it may be.
    pub values: Values,
    /// How many times it is read.
    pub repeat: Repeat,
    /// If not, the student's program may make it itself, and show it.
    pub is_typed: bool,
}

/// What an input may be. A range includes its ends.
#[derive(Debug, Clone, PartialEq)]
pub enum Values {
    /// A whole number.
    Whole(i64, i64),
    /// A number with two decimals at most. The ends are in hundredths.
    Decimal(i64, i64),
    /// One of these choices, each with its spellings. The model gets the first.
    OneOf(Vec<Vec<String>>),
    /// Whatever a generator prints.
    Any,
}

/// How many times an input is read.
#[derive(Debug, Clone, PartialEq)]
pub enum Repeat {
    /// So many.
    Times(Count),
    /// Until this line ends the series.
    Until(String),
    /// As a matrix of so many rows and columns.
    Grid(Count, Count),
    /// In turn with the repeated input at this place.
    With(usize),
}

/// A size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// Always this.
    Fixed(usize),
    /// The value of the input at this place.
    Input(usize),
}

/// The lines of each input in one case, without the value that ends a series.
pub(crate) type Inputs = Vec<Vec<String>>;

impl Read {
    /// Whether it is a choice that a program may want in one of several spellings.
    pub(crate) fn is_spelled_freely(&self) -> bool {
        matches!(&self.values, Values::OneOf(options) if options.iter().any(|option| option.len() > 1))
    }

    pub(crate) fn ends(&self) -> (i64, i64) {
        match &self.values {
            Values::Whole(min, max) | Values::Decimal(min, max) => (*min, *max),
            Values::OneOf(options) => (0, options.len() as i64 - 1),
            Values::Any => (0, 0),
        }
    }

    /// How many of its steps make 1, or `None` if it is no number.
    pub(crate) fn unit(&self) -> Option<i64> {
        match self.values {
            Values::Whole(..) => Some(1),
            Values::Decimal(..) => Some(100),
            Values::OneOf(_) | Values::Any => None,
        }
    }

    /// Binary arithmetic is exact on quarters, so a case made of them never leaves it to rounding
    /// which side of a boundary it is on.
    pub(crate) fn grain(&self) -> i64 {
        if matches!(self.values, Values::Decimal(min, max) if max - min >= 500) { 25 } else { 1 }
    }

    pub(crate) fn line(&self, value: i64) -> String {
        match &self.values {
            Values::Whole(..) | Values::Any => value.to_string(),
            Values::Decimal(..) => Values::decimal(value),
            Values::OneOf(options) => options[value as usize][0].clone(),
        }
    }

    pub(crate) fn allows(&self, value: i64) -> bool {
        let (min, max) = self.ends();
        (min..=max).contains(&value) && self.repeat != Repeat::Until(self.line(value))
    }
}

impl Repeat {
    /// An input that is read a single time.
    pub const ONCE: Repeat = Repeat::Times(Count::Fixed(1));

    /// The sizes that it has.
    pub fn counts(&self) -> Vec<Count> {
        match *self {
            Repeat::Times(count) => vec![count],
            Repeat::Grid(rows, columns) => vec![rows, columns],
            Repeat::Until(_) | Repeat::With(_) => Vec::new(),
        }
    }
}

impl Count {
    pub(crate) fn of(self, inputs: &[Vec<String>]) -> Option<usize> {
        match self {
            Count::Fixed(count) => Some(count),
            Count::Input(at) => inputs.get(at)?.first()?.parse().ok(),
        }
    }
}

impl Values {
    /// A number of hundredths, as it is typed.
    pub fn decimal(hundredths: i64) -> String {
        let sign = if hundredths < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02}", (hundredths / 100).abs(), (hundredths % 100).abs());
        text.trim_end_matches('0').trim_end_matches('.').into()
    }

    pub(crate) fn has(&self, line: &str) -> bool {
        let is_within = |min: i64, max: i64, unit: f64| {
            line.parse()
                .is_ok_and(|value: f64| (min as f64..=max as f64).contains(&(value * unit).round()))
        };
        match self {
            Values::Whole(min, max) => is_within(*min, *max, 1.0),
            Values::Decimal(min, max) => is_within(*min, *max, 100.0),
            Values::OneOf(options) => options.iter().any(|option| option[0] == line),
            Values::Any => true,
        }
    }
}

/// Whether the input at a place is the size of another.
pub(crate) fn is_a_size(reads: &[Read], at: usize) -> bool {
    reads.iter().any(|read| read.repeat.counts().contains(&Count::Input(at)))
}

/// An input, and then those that are read in turn with it.
fn record(reads: &[Read], first: usize) -> Vec<usize> {
    (first..reads.len())
        .filter(|&at| at == first || reads[at].repeat == Repeat::With(first))
        .collect()
}

/// The inputs in the statement's order. Those that are read in turn with another go with it.
pub(crate) fn declared_order(reads: &[Read]) -> Vec<usize> {
    (0..reads.len()).filter(|&at| !matches!(reads[at].repeat, Repeat::With(_))).collect()
}

/// Gives each input its lines, unless the case is of another shape than the declared one.
pub(crate) fn split(reads: &[Read], mut lines: &[String]) -> Option<Inputs> {
    let mut inputs = vec![Vec::new(); reads.len()];
    for first in declared_order(reads) {
        let (record, repeat) = (record(reads, first), &reads[first].repeat);
        let times = match repeat {
            Repeat::Until(end) => {
                lines.iter().step_by(record.len()).position(|line| line == end)?
            }
            _ => repeat
                .counts()
                .iter()
                .try_fold(1_usize, |times, count| times.checked_mul(count.of(&inputs)?))?,
        };
        let (own, rest) = lines.split_at_checked(times.checked_mul(record.len())?)?;
        own.iter().zip(record.iter().cycle()).for_each(|(line, &at)| inputs[at].push(line.clone()));
        lines = &rest[usize::from(matches!(repeat, Repeat::Until(_)))..];
    }
    lines.is_empty().then_some(inputs)
}

/// The lines of the inputs in this `order`, each with the place of its input.
pub(crate) fn join(reads: &[Read], inputs: &Inputs, order: &[usize]) -> Vec<(usize, String)> {
    let mut lines = Vec::new();
    for &first in order {
        let record = record(reads, first);
        for nth in 0..inputs[first].len() {
            lines.extend(record.iter().filter_map(|&at| Some((at, inputs[at].get(nth)?.clone()))));
        }
        if let Repeat::Until(end) = &reads[first].repeat {
            lines.push((first, end.clone()));
        }
    }
    lines
}

/// The lines that the model reads.
pub(crate) fn lines(reads: &[Read], inputs: &Inputs) -> Vec<String> {
    join(reads, inputs, &declared_order(reads)).into_iter().map(|(_, line)| line).collect()
}
