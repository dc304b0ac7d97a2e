//! Groups a class's doubts and faults into questions, each with all who did the same.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use aula_course::Verdict;

use super::book::{Book, Record};
use super::decision::Decision;
use super::findings::{Entrant, Findings};
use super::standing::Standing;
use crate::hash::short_hash;
use crate::report::{Outcome, Unrun};

/// Fewer students than this may all miss an exercise by chance.
const MIN_SUSPECT: usize = 4;
/// What is seen, when the source has been read for an exercise's `by_hand`.
pub(super) const REQUIREMENT: &str = "requirement";

/// In the order in which they are asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// It was decided on, and the student has handed in other files since.
    Changed,
    WhichFile,
    Doubt,
    /// Nothing that is a program was handed in.
    Nothing,
    /// A submission that only a person can read.
    Document,
    /// An exercise that has no model.
    ByHand,
    Fault,
    /// What an exercise's `by_hand` asks of the source.
    Requirement,
}

pub(crate) struct Question<'a> {
    pub(crate) kind: Kind,
    /// `None` is the whole submission.
    pub(crate) exercise: Option<usize>,
    /// It names the question in an address, and stays when others come and go.
    pub(crate) key: String,
    /// What an answer is about.
    pub(crate) causes: Vec<String>,
    pub(crate) members: Vec<Member<'a>>,
    /// Whether most of the class misses its exercise, whose file may then be wrong.
    pub(crate) is_suspect: bool,
}

pub(crate) struct Member<'a> {
    /// Their place in the findings.
    pub(crate) student: usize,
    pub(crate) answer: Option<Answer>,
    pub(crate) comment: &'a str,
    /// Whether it is still to be answered, or to be seen.
    pub(crate) is_open: bool,
}

/// What a student has got for a question.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Right,
    Wrong,
    /// A share of the points.
    Points(f64),
    Seen,
    File,
}

impl Kind {
    /// Whether each student gets an answer of their own.
    pub(crate) fn is_one_by_one(self) -> bool {
        !matches!(self, Kind::Doubt | Kind::Nothing | Kind::Fault)
    }

    /// Whether a mark waits for the answer.
    pub(crate) fn holds_a_mark(self) -> bool {
        self < Kind::Fault
    }
}

impl Question<'_> {
    pub(crate) fn open(&self) -> usize {
        self.members.iter().filter(|member| member.is_open).count()
    }

    /// How many marks wait for it.
    pub(crate) fn waiting(&self) -> usize {
        if self.kind.holds_a_mark() { self.open() } else { 0 }
    }

    /// How many students have a fault here that nobody has looked at.
    pub(crate) fn unseen(&self) -> usize {
        if self.kind == Kind::Fault { self.open() } else { 0 }
    }

    /// What most of the group got, to offer to a late student.
    pub(crate) fn usual(&self) -> Option<Answer> {
        let answers = || self.members.iter().filter_map(|member| member.answer);
        let most = answers().max_by_key(|&one| answers().filter(|&other| other == one).count());
        most.filter(|_| !self.kind.is_one_by_one())
    }
}

/// One student's part in a question. Those who have the same `likeness` did the same.
struct Topic {
    kind: Kind,
    causes: Vec<String>,
    likeness: String,
}

/// The questions of an exercise that most miss come first. Answers never change the order.
pub(crate) fn questions<'a>(findings: &Findings, book: &Book<'a>) -> Vec<Question<'a>> {
    let mut groups = BTreeMap::<_, Vec<Member>>::new();
    for (at, (student, record)) in findings.students.iter().zip(&book.records).enumerate() {
        let total = Standing::of(student, record, None, None);
        let has_a_total = student.has_typed(None) || total.points().is_some();
        for exercise in findings.subjects() {
            let standing = Standing::of(student, record, exercise, None);
            let is_marked = student.has_typed(exercise) || student.has_typed(None);
            let topics = match is_marked || lapsed(student, record, exercise).is_empty() {
                true => topics(findings, student, exercise, &standing),
                false => vec![Topic::plain(Kind::Changed, Vec::new())],
            };
            for Topic { kind, causes, likeness } in topics {
                // A file that was chosen may no longer be found to be a program.
                let is_lost =
                    exercise.is_some_and(|at| student.outcomes[at].unrun == Some(Unrun::LeftOver));
                let answer = answer(kind, &causes, &standing)
                    .filter(|given| *given != Answer::File || !is_lost);
                let is_settled =
                    is_marked || has_a_total && (exercise, kind) != (None, Kind::Changed);
                let is_open = answer.is_none() && !is_settled;
                let member = Member { student: at, answer, comment: standing.comment(), is_open };
                groups.entry((exercise, kind, likeness, causes)).or_default().push(member);
            }
        }
    }
    let suspects: Vec<bool> =
        (0..findings.tasks.len()).map(|at| is_suspect(findings, at)).collect();
    let question = |((exercise, kind, likeness, causes), members): (_, Vec<Member<'a>>)| {
        let task = Option::map(exercise, |at: usize| &findings.tasks[at].heading);
        let was_run = |at: usize| findings.students[members[0].student].outcomes[at].file.is_some();
        Question {
            key: short_hash(&format!("{task:?} {kind:?} {likeness} {causes:?}")),
            is_suspect: matches!(kind, Kind::Doubt | Kind::Fault)
                && exercise.is_some_and(|at| suspects[at] && was_run(at)),
            kind,
            exercise,
            causes,
            members,
        }
    };
    let mut questions: Vec<Question> = groups.into_iter().map(question).collect();
    questions.sort_by_key(|question| {
        (!question.is_suspect, question.kind, question.exercise, Reverse(question.members.len()))
    });
    questions
}

/// What must be asked again about an exercise, or about the whole mark and each member's.
pub(crate) fn lapsed<'a>(
    student: &Entrant,
    record: &Record<'a>,
    exercise: Option<usize>,
) -> Vec<&'a Decision> {
    let members = student.members.iter().map(|(id, _)| Some(*id));
    let of_one = |member| Standing::of(student, record, exercise, member).lapsed;
    [None].into_iter().chain(members).flat_map(of_one).collect()
}

impl Topic {
    fn plain(kind: Kind, causes: Vec<String>) -> Topic {
        Topic { kind, causes, likeness: String::new() }
    }
}

fn topics(
    findings: &Findings,
    student: &Entrant,
    exercise: Option<usize>,
    standing: &Standing,
) -> Vec<Topic> {
    let Some(at) = exercise.filter(|_| !student.has_no_program()) else {
        let kind = if student.has_documents { Kind::Document } else { Kind::Nothing };
        let is_asked = student.has_no_program() && exercise.is_none();
        let topic = Topic::plain(kind, vec![Unrun::NoProgram.cause().into()]);
        return Vec::from_iter(is_asked.then_some(topic));
    };
    let outcome = &student.outcomes[at];
    let mut topics = Vec::new();
    if outcome.unrun == Some(Unrun::LeftOver) || standing.file().is_some() {
        topics.push(Topic::plain(Kind::WhichFile, vec![Unrun::LeftOver.cause().into()]));
    }
    if outcome.unrun == Some(Unrun::ByHand) {
        topics.push(Topic::plain(Kind::ByHand, outcome.causes(Verdict::Unsure)));
    } else if outcome.unrun.is_none() {
        for (kind, verdict) in [(Kind::Doubt, Verdict::Unsure), (Kind::Fault, Verdict::Fail)] {
            let causes = outcome.causes(verdict);
            if !causes.is_empty() {
                topics.push(Topic { kind, causes, likeness: likeness(outcome) });
            }
        }
        if findings.tasks[at].by_hand.is_some() && outcome.file.is_some() {
            topics.push(Topic::plain(Kind::Requirement, vec![REQUIREMENT.into()]));
        }
    }
    topics
}

/// What a program did in every case of every check that counts.
fn likeness(outcome: &Outcome) -> String {
    let checks = outcome.required().filter(|check| check.verdict != Verdict::Pass);
    checks.map(|check| format!("{} {:?} {}\n", check.id, check.cause, check.pattern)).collect()
}

fn answer(kind: Kind, causes: &[String], standing: &Standing) -> Option<Answer> {
    let verdicts: Option<Vec<bool>> = causes.iter().map(|cause| standing.holds(cause)).collect();
    match (standing.points(), verdicts) {
        _ if kind == Kind::Changed => None,
        (Some(share), _) => Some(Answer::Points(share)),
        _ if kind == Kind::WhichFile && standing.file().is_some() => Some(Answer::File),
        (_, Some(verdicts)) if verdicts.contains(&false) => Some(Answer::Wrong),
        (_, Some(_)) => Some(Answer::Right),
        _ => causes.iter().all(|cause| standing.has_seen(cause)).then_some(Answer::Seen),
    }
}

fn is_suspect(findings: &Findings, at: usize) -> bool {
    let outcomes = findings.students.iter().map(|student| &student.outcomes[at]);
    let run: Vec<&Outcome> =
        outcomes.filter(|outcome| outcome.file.is_some() && outcome.reason.is_none()).collect();
    let missed = run.iter().filter(|outcome| outcome.verdict() != Verdict::Pass).count();
    missed >= MIN_SUSPECT && 2 * missed > run.len()
}
