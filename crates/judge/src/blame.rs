//! Whether a run that went wrong is the program's fault, or may come of what the judge typed.

use crate::{Doubt, Fault, Line, Next, Problem};

/// What the judge knows of a program when it starts a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    /// It may want other inputs than the statement's, and so choke on ours and still be right.
    Probing,
    /// It has been seen to take the statement's inputs.
    Established,
}

/// The problem with a program that takes no more input, after this dialogue.
pub(crate) fn blame(next: &Next, dialogue: &[Line], trust: Trust) -> Problem {
    let is_probing = trust == Trust::Probing;
    let mut typed = dialogue.iter().rev().filter_map(Line::typed);
    let (fault, may_want_other_input) = match next {
        Next::Unknown => return Doubt::CannotFollow.into(),
        Next::Waits | Next::WaitsUnseen | Next::Ended => (Fault::EndsEarly, is_probing),
        // A right program that expects a number chokes on `+`, on a name, or on a bare Enter.
        Next::Crashed(crash) => (
            Fault::Crashed(crash.clone()),
            crash.is_about_input && typed.next().is_some_and(|last| last.is_empty() || is_probing),
        ),
        // C's `scanf` leaves what it cannot read, and trips over it for ever after.
        Next::Hangs(_) | Next::Floods => (
            if let Next::Hangs(place) = next { Fault::Hangs(place.clone()) } else { Fault::Floods },
            is_probing && typed.any(|line| !line.is_empty() && line.parse::<i64>().is_err()),
        ),
        Next::Forks => (Fault::Forks, false),
    };
    if may_want_other_input { Doubt::OtherInputs.into() } else { fault.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Crash;

    #[test]
    fn choking_on_input_is_a_fault_only_once_the_inputs_are_known() {
        let crash = |is_about_input| Next::Crashed(Crash { is_about_input, ..Crash::default() });
        for (next, typed, while_probing, afterwards) in [
            (crash(true), "5", false, true),
            (crash(true), "", false, false),
            (crash(false), "5", true, true),
            (Next::Floods, "+", false, true),
            (Next::Floods, "5", true, true),
            (Next::Ended, "5", false, true),
            (Next::Unknown, "5", false, false),
        ] {
            let is_fault = |trust| {
                matches!(blame(&next, &[Line::Typed(typed.into())], trust), Problem::Fault(_))
            };
            let blamed = [Trust::Probing, Trust::Established].map(is_fault);
            assert_eq!(blamed, [while_probing, afterwards], "{next:?} after {typed:?}");
        }
    }
}
