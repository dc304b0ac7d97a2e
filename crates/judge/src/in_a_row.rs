//! Many conversions in one run, and the shortest proof if one of them is wrong.

use crate::finding::Outcome;
use crate::session::Session;
use crate::{Fault, Mistake, Problem};

/// Without a way to go again, only so many inputs get a run each.
const MAX_RUNS: usize = 30;

/// How to get a program to convert one input after another.
pub(crate) struct Conversions<'a, 's, T> {
    pub(crate) start: &'a dyn Fn() -> Outcome<Session<'s>>,
    pub(crate) convert: &'a dyn Fn(&mut Session<'s>, T) -> Outcome,
    pub(crate) go_again: &'a dyn Fn(&mut Session<'s>) -> Outcome,
}

impl<T: Copy> Conversions<'_, '_, T> {
    pub(crate) fn in_a_row(&self, inputs: &[T]) -> Outcome {
        let mut session = (self.start)()?;
        for (at, &input) in inputs.iter().enumerate() {
            if let Err(finding) = (self.convert)(&mut session, input) {
                // The shortest proof is that input alone, or else with the one before it.
                self.alone(input)?;
                self.after(inputs[at.saturating_sub(1)], input)?;
                return Err(finding);
            }
            if (self.go_again)(&mut session).is_err() {
                return inputs.iter().take(MAX_RUNS).try_for_each(|&input| self.alone(input));
            }
        }
        Ok(())
    }

    pub(crate) fn alone(&self, input: T) -> Outcome {
        (self.convert)(&mut (self.start)()?, input)
    }

    fn after(&self, previous: T, input: T) -> Outcome {
        let mut session = (self.start)()?;
        (self.convert)(&mut session, previous)?;
        (self.go_again)(&mut session)?;
        (self.convert)(&mut session, input).map_err(|mut finding| {
            if let Problem::Fault(Fault::WrongAnswer { mistake, .. }) = &mut finding.problem {
                *mistake = Some(Mistake::NotReset);
            }
            finding
        })
    }
}
