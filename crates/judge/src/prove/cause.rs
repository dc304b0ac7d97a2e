//! What programs that went wrong alike have in common, so that they are decided together.

use super::doubt::Doubt;
use super::fault::{Fault, Lapse};
use super::finding::{Finding, Problem};
use crate::program::Line;
use crate::read::sight::Unread;
use crate::spec::datum::Datum;
use crate::text;

/// A kind of proof or of question, and what the program showed. Stored decisions rest on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cause {
    /// Its name, which never changes. A test pins them all.
    pub kind: &'static str,
    /// What the program showed in the case that is quoted, whatever its wording if that was read.
    pub showed: String,
    /// The same for every case that does not hold.
    pub pattern: String,
}

impl Finding {
    /// It is equal for two programs that did the same thing.
    pub fn cause(&self) -> Cause {
        let misses = self.cases.iter().filter(|case| !case.holds);
        let pattern = misses.map(|case| format!("{}: {}\n", case.inputs.join(","), case.showed));
        Cause { kind: kind(&self.problem), showed: self.showed(), pattern: pattern.collect() }
    }

    fn showed(&self) -> String {
        match (&self.problem, self.problem.fault()) {
            (Problem::Question(Doubt::Unread(Unread::UnknownAnswer(words)), _), _) => words.clone(),
            (_, Some(Fault::WrongResult(wrong))) => {
                let shown = wrong.shown.as_ref().map(|(datum, _)| in_one_spelling(datum));
                format!("{}: {}", wrong.inputs.join(","), shown.unwrap_or_else(|| self.marked()))
            }
            (_, Some(Fault::Function(Lapse::Gives { call, given, .. }))) => {
                format!("{} {}", call.split_once('(').unwrap_or_default().1, text::plain(given))
            }
            (_, Some(Fault::Function(Lapse::NotReturned { has_printed, .. }))) => {
                has_printed.to_string()
            }
            // The rest of a crash's message has the student's own names.
            (_, Some(Fault::Crashed(crash))) => {
                crash.message.split(':').next().unwrap_or_default().into()
            }
            (Problem::Proven(_), Some(Fault::Omits(topic))) => <&str>::from(topic).into(),
            (Problem::Proven(proof), _) => <&str>::from(proof.fault()).into(),
            (Problem::Question(..), _) => spelled(self.dialogue.iter()),
        }
    }

    fn marked(&self) -> String {
        spelled(self.marks.iter().filter_map(|&at| self.dialogue.get(at)))
    }
}

fn kind(problem: &Problem) -> &'static str {
    match problem {
        Problem::Proven(proof) => proof.ground().into(),
        Problem::Question(Doubt::Unclean(why), _) => why.into(),
        Problem::Question(Doubt::Unread(unread), _) => unread.into(),
        Problem::Question(Doubt::Function(_, hindrance), _) => hindrance.into(),
        Problem::Question(doubt, _) => doubt.into(),
    }
}

/// 25.1 and 25.12 are the same slip.
pub(crate) fn in_one_spelling(datum: &Datum) -> String {
    let item = |item: &Datum| match item.value() {
        Some(value) if value.fract() == 0.0 => value.to_string(),
        Some(value) => format!("{value:.2e}"),
        None => text::plain(&item.to_string()),
    };
    datum.items().into_iter().map(item).collect::<Vec<_>>().join(",")
}

/// Some lines, without their capitals, accents and spacing.
pub(crate) fn spelled<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    let all = text::plain(&lines.map(Line::text).collect::<Vec<_>>().join(" "));
    all.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::program::Unclean;
    use crate::prove::fault::Topic;
    use crate::prove::proof::Ground;
    use crate::spec::function::Hindrance;

    /// Instructors' decisions store these names. Add new ones, and never change one.
    #[test]
    fn the_names_of_causes_stay_the_same() {
        let names = [
            Ground::VARIANTS,
            Doubt::VARIANTS,
            Unclean::VARIANTS,
            Unread::VARIANTS,
            Hindrance::VARIANTS,
            Topic::VARIANTS,
            Fault::VARIANTS,
        ];
        assert_eq!(names.map(|names| names.join(" ") + "\n").concat(), include_str!("causes.txt"));
    }
}
