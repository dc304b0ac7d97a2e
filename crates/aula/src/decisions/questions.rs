//! Groups a class's doubts and faults into questions: one cause in one exercise, with all who share it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use aula_course::Verdict;

use super::settle::Standing;
use super::{Decision, Entrant, Marking, Ruling, Task, short_hash};
use crate::report::{Outcome, Unrun};

/// Fewer students than this may share a fault by chance.
const MIN_SUSPECT: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Doubt,
    WhichFile,
    /// Nothing that is a program was handed in.
    Nothing,
    /// A submission that only a person can read.
    Document,
    /// An exercise that has no model.
    ByHand,
    /// It was decided on, and aula now finds nothing to ask.
    Changed,
    Fault,
    /// What an exercise's `by_hand` asks of the source.
    Requirement,
}

pub(crate) struct Question<'a> {
    pub(crate) kind: Kind,
    /// `None` is the whole submission.
    pub(crate) exercise: Option<usize>,
    pub(crate) cause: String,
    pub(crate) members: Vec<Member<'a>>,
    /// Whether most of the class has this fault, so that the exercise file may be wrong.
    pub(crate) is_suspect: bool,
    /// The last answer that it was given, to offer to a late student.
    pub(crate) earlier: Option<&'a Decision>,
}

pub(crate) struct Member<'a> {
    /// Their place in the marking.
    pub(crate) student: usize,
    pub(crate) decision: Option<&'a Decision>,
    /// Whether their mark waits for an answer.
    pub(crate) is_waiting: bool,
    /// Whether they were decided on, and have changed since.
    pub(crate) has_changed: bool,
}

impl Kind {
    /// Whether each student gets an answer of their own.
    pub(crate) fn is_one_by_one(self) -> bool {
        matches!(self, Kind::WhichFile | Kind::Document | Kind::ByHand | Kind::Requirement)
    }
}

impl Question<'_> {
    /// It names the question in an address, and stays when others come and go.
    pub(crate) fn key(&self) -> String {
        short_hash(&format!("{:?} {}", self.exercise, self.cause))
    }

    pub(crate) fn waiting(&self) -> usize {
        self.members.iter().filter(|member| member.is_waiting).count()
    }
}

/// What may be asked about one exercise of a student's, or about all that they handed in.
pub(super) fn topics(
    student: &Entrant,
    tasks: &[Task],
    exercise: Option<usize>,
) -> Vec<(Kind, String)> {
    let has_no_program = student.outcomes.iter().all(|own| own.unrun == Some(Unrun::NoProgram));
    let plain = |kind: Kind| (kind, format!("{kind:?}"));
    let Some(at) = exercise.filter(|_| !has_no_program) else {
        let kind = if student.has_documents { Kind::Document } else { Kind::Nothing };
        return Vec::from_iter((has_no_program && exercise.is_none()).then(|| plain(kind)));
    };
    let outcome = &student.outcomes[at];
    match outcome.unrun {
        Some(Unrun::ByHand) => vec![plain(Kind::ByHand)],
        Some(Unrun::LeftOver) => vec![plain(Kind::WhichFile)],
        _ => {
            let of = |kind, verdict| Some((kind, cause(outcome, verdict)?));
            let requirement = tasks[at]
                .by_hand
                .as_ref()
                .and(outcome.file.as_ref())
                .map(|_| plain(Kind::Requirement));
            [of(Kind::Doubt, Verdict::Unsure), of(Kind::Fault, Verdict::Fail), requirement]
                .into_iter()
                .flatten()
                .collect()
        }
    }
}

pub(super) fn cause(outcome: &Outcome, verdict: Verdict) -> Option<String> {
    outcome
        .first(verdict)
        .map(|check| format!("{verdict:?}: {}", check.cause.as_deref().unwrap_or_default()))
}

/// A fault that most share comes first, and then the questions that settle most students.
pub(crate) fn questions<'a>(marking: &Marking, decisions: &'a [Decision]) -> Vec<Question<'a>> {
    let mut groups = BTreeMap::<_, Vec<Member>>::new();
    for (at, student) in marking.students.iter().enumerate() {
        let own: Vec<&Decision> =
            decisions.iter().filter(|own| own.is_for(&student.name, &student.id)).collect();
        let standing = |exercise| Standing::of(student, &marking.tasks, exercise, &own, None);
        let has_a_total = student.typed.contains(&None) || standing(None).points().is_some();
        for exercise in (0..marking.tasks.len()).map(Some).chain([None]) {
            let (standing, mut topics) =
                (standing(exercise), topics(student, &marking.tasks, exercise));
            if standing.has_changed && topics.is_empty() {
                topics.push((Kind::Changed, "Changed".into()));
            }
            let is_marked =
                has_a_total || student.typed.contains(&exercise) || standing.points().is_some();
            for (nth, (kind, cause)) in topics.into_iter().enumerate() {
                let decision = standing.answer_to(&cause);
                let is_needed = kind < Kind::Fault || standing.has_changed && nth == 0;
                let is_waiting = is_needed && !is_marked && decision.is_none();
                let member =
                    Member { student: at, decision, is_waiting, has_changed: standing.has_changed };
                groups.entry((exercise, kind, cause)).or_default().push(member);
            }
        }
    }
    let present = marking
        .students
        .iter()
        .filter(|own| own.outcomes.iter().any(|one| one.file.is_some()))
        .count();
    let question =
        |((exercise, kind, cause), members): ((Option<usize>, Kind, String), Vec<Member<'a>>)| {
            let is_its_own = |own: &&Decision| {
                own.cause == cause
                    && own.place(&marking.tasks) == Some(exercise)
                    && !matches!(own.ruling, Ruling::File(_))
            };
            let was_run = exercise
                .is_some_and(|at| marking.students[members[0].student].outcomes[at].file.is_some());
            Question {
                is_suspect: kind == Kind::Fault
                    && was_run
                    && members.len() >= MIN_SUSPECT
                    && 2 * members.len() > present,
                earlier: decisions.iter().rfind(is_its_own).filter(|_| !kind.is_one_by_one()),
                kind,
                exercise,
                cause,
                members,
            }
        };
    let mut questions: Vec<Question> = groups.into_iter().map(question).collect();
    questions.sort_by_key(|own| {
        (
            !own.is_suspect,
            own.kind.max(Kind::Changed),
            own.kind.is_one_by_one(),
            Reverse(own.members.len()),
        )
    });
    questions
}
