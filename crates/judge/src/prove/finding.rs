//! What the judge found: a proof or a question, with the run that shows it.

use super::doubt::Doubt;
use super::fault::Fault;
use super::proof::Proof;
use crate::program::{Line, Unclean};
use crate::talk::clean::Clean;
use crate::talk::run::Run;

/// One check of a statement, and how it came out.
#[derive(Debug, Clone)]
pub struct Check {
    /// Which check it is.
    pub id: String,
    /// Why it does not hold, if it does not.
    pub finding: Option<Finding>,
    /// Whether it is the main job of one of the ten, and that was never seen to work.
    pub never_works: bool,
}

impl Check {
    /// One that says nothing of a main job.
    pub fn new(id: &str, finding: Option<Finding>) -> Check {
        Check { id: id.into(), finding, never_works: false }
    }

    /// This check of a program that passes, beside the same one with `junk` in its unset variables.
    pub fn unless_by_luck(self, junk: &Check) -> Check {
        let question = |found: &Finding| Finding {
            problem: Problem::Question(Doubt::ByLuck, found.problem.fault().cloned()),
            ..found.clone()
        };
        Check { finding: self.finding.or(junk.finding.as_ref().map(question)), ..self }
    }
}

/// Why a check does not hold, and the dialogue that shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// A proof, or a question.
    pub problem: Problem,
    /// The run, up to the reply that matters.
    pub dialogue: Vec<Line>,
    /// The places in it of the replies that show the problem.
    pub marks: Vec<usize>,
    /// For a claim about two runs, the other one.
    pub second_dialogue: Vec<Line>,
    /// For an own exercise, every case of the check, with those that do not hold first.
    pub cases: Box<[Comparison]>,
}

/// The two ways in which a check does not hold.
#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    /// The program contradicts its statement.
    Proven(Proof),
    /// The judge could not tell, though it may suspect a fault.
    Question(Doubt, Option<Fault>),
}

/// What was due in one case, beside what the program replied.
#[derive(Debug, Clone, PartialEq)]
pub struct Comparison {
    /// The case.
    pub inputs: Vec<String>,
    /// The right results.
    pub due: String,
    /// What the program printed for them.
    pub reply: String,
    /// Whether that is right.
    pub holds: bool,
    /// The values that were read in the reply, or else all of it, in one spelling.
    pub(crate) showed: String,
}

/// The result of anything that may end a check.
pub(crate) type Outcome<T = ()> = Result<T, Finding>;

impl Problem {
    /// The proof that `prove` finds in a run that is `clean`, or else a question about the fault.
    pub(crate) fn of(
        fault: Fault,
        clean: Result<Clean, Unclean>,
        prove: impl FnOnce(Clean, &Fault) -> Option<Proof>,
    ) -> Problem {
        match clean.map(|clean| prove(clean, &fault)) {
            Ok(Some(proof)) => Problem::Proven(proof),
            Ok(None) => Problem::Question(Doubt::Unproven, Some(fault)),
            Err(why) => Problem::Question(Doubt::Unclean(why), Some(fault)),
        }
    }

    /// The fault that is proven or suspected.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Problem::Proven(proof) => Some(proof.fault()),
            Problem::Question(_, suspicion) => suspicion.as_ref(),
        }
    }

    /// Why it is a question, if it is one.
    pub fn doubt(&self) -> Option<&Doubt> {
        if let Problem::Question(doubt, _) = self { Some(doubt) } else { None }
    }
}

impl From<Doubt> for Problem {
    fn from(doubt: Doubt) -> Problem {
        Problem::Question(doubt, None)
    }
}

impl Finding {
    /// What shows it is the last reply.
    pub(crate) fn new(problem: impl Into<Problem>, dialogue: &[Line]) -> Finding {
        let problem = problem.into();
        let second_dialogue = match &problem {
            Problem::Proven(proof) => proof.other_run().into(),
            Problem::Question(..) => Vec::new(),
        };
        let (marks, cases) = Default::default();
        Finding { problem, dialogue: dialogue.into(), marks, second_dialogue, cases }
            .marking([dialogue.len()])
    }

    /// What shows it is each reply after which the dialogue had one of these `lengths`.
    pub(crate) fn marking(self, lengths: impl IntoIterator<Item = usize>) -> Finding {
        Finding {
            marks: lengths.into_iter().filter_map(|length| length.checked_sub(1)).collect(),
            ..self
        }
    }

    /// What shows it is each reply from this place in the dialogue on.
    pub(crate) fn marking_from(self, start: usize) -> Finding {
        let start = start.min(self.dialogue.len().saturating_sub(1));
        let marks =
            (start..self.dialogue.len()).filter(|&at| self.dialogue[at].printed().is_some());
        Finding { marks: marks.collect(), ..self }
    }

    pub(crate) fn beside(self, second_dialogue: &[Line]) -> Finding {
        Finding { second_dialogue: second_dialogue.to_vec(), ..self }
    }

    /// The replies of the other run that show the problem. It has none if it is there to show that
    /// the program is right in other cases.
    pub fn second_marks(&self) -> Vec<usize> {
        let is_right =
            matches!(&self.problem, Problem::Proven(proof) if proof.rests_on_a_right_run());
        self.second_dialogue.len().checked_sub(1).filter(|_| !is_right).into_iter().collect()
    }

    /// Whether it is a proof, and not a question.
    pub fn is_fault(&self) -> bool {
        matches!(self.problem, Problem::Proven(_))
    }
}

impl Run {
    /// A problem that the reply to its last line shows.
    pub(crate) fn finding(&self, problem: impl Into<Problem>) -> Finding {
        Finding::new(problem, &self.dialogue).marking_from(self.answered)
    }
}

/// The first fault among several outcomes, or else the first doubt.
pub(crate) fn worst(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let mut doubt = Ok(());
    for outcome in outcomes {
        match outcome {
            Err(finding) if finding.is_fault() => return Err(finding),
            outcome => doubt = doubt.and(outcome),
        }
    }
    doubt
}
