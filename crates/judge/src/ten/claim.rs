//! What a check of the ten claims of a run. A fault counts only if the run is clean.

use crate::program::{Line, Next, Unclean};
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::{Finding, Outcome, Problem};
use crate::prove::proof;
use crate::talk::clean::Clean;
use crate::talk::session::Stop;

/// What the judge knows of a program when it starts a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    /// It may want other inputs than the statement's, and so choke on ours and still be right.
    Probing,
    /// It has been seen to take the statement's inputs.
    Established,
}

pub(crate) enum Claim {
    Fault(Fault),
    Doubt(Doubt),
}

impl From<Fault> for Claim {
    fn from(fault: Fault) -> Claim {
        Claim::Fault(fault)
    }
}

impl From<Doubt> for Claim {
    fn from(doubt: Doubt) -> Claim {
        Claim::Doubt(doubt)
    }
}

/// Ends a check with this claim, and this dialogue to show it.
pub(crate) fn fail_with<T>(claim: impl Into<Claim>, dialogue: &[Line]) -> Outcome<T> {
    let problem = match claim.into() {
        Claim::Fault(fault) => convict(fault, Clean::of(dialogue)),
        Claim::Doubt(doubt) => doubt.into(),
    };
    Err(Finding::new(problem, dialogue))
}

fn convict(fault: Fault, clean: Result<Clean, Unclean>) -> Problem {
    Problem::of(fault, clean, |clean, fault| Some(proof::of_a_rule(clean, fault)))
}

/// What comes of a run that takes no more input.
pub(crate) fn blame(Stop { next, dialogue, .. }: &Stop, trust: Trust) -> Finding {
    let is_probing = trust == Trust::Probing;
    let mut typed = dialogue.iter().rev().filter_map(Line::typed);
    let may_want_other_input = match next {
        // A right program that expects a number chokes on `+`, on a name, or on a bare Enter.
        Next::Crashed(crash) => {
            crash.is_about_input && typed.next().is_some_and(|last| last.is_empty() || is_probing)
        }
        // C's `scanf` leaves what it cannot read, and trips over it for ever after.
        Next::Hangs(_) | Next::Floods => {
            is_probing && typed.any(|line| !line.is_empty() && line.parse::<i64>().is_err())
        }
        Next::Forks => false,
        _ => is_probing,
    };
    let problem = match Fault::of_a_stop(next) {
        None => Doubt::CannotFollow.into(),
        Some(fault) if may_want_other_input => {
            Problem::Question(Doubt::OtherInputs, Some(fault).filter(Fault::is_a_breakdown))
        }
        Some(fault) => convict(fault, Clean::until_it_broke(dialogue, next)),
    };
    Finding::new(problem, dialogue)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Crash;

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
            let dialogue = vec![Line::Typed(typed.into()), Line::Printed(String::new())];
            let stop = Stop { next: next.clone(), dialogue, is_valid: true };
            let is_fault = |trust| blame(&stop, trust).is_fault();
            let blamed = [Trust::Probing, Trust::Established].map(is_fault);
            assert_eq!(blamed, [while_probing, afterwards], "{next:?} after {typed:?}");
        }
    }
}
