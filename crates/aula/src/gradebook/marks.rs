//! The one function that makes marks: from the findings, the decisions and the corrections sheet.

use aula_course::corrections::corrected;
use aula_course::{Assignment, Mark, Verdict};

use super::book::Record;
use super::decision::Ruling;
use super::findings::{Entrant, Findings};
use super::standing::Standing;
use crate::report::Outcome;

pub(crate) struct Score {
    pub(crate) exercises: Vec<Marked>,
    pub(crate) total: Marked,
    /// The outcomes with the instructor's verdicts in place of aula's.
    pub(crate) outcomes: Vec<Outcome>,
    /// The totals of those members of a team who were given something of their own.
    pub(crate) members: Vec<(u64, Marked)>,
}

/// The mark of an exercise, or of the whole.
pub(crate) struct Marked {
    pub(crate) automatic: Mark,
    /// Before the adjustment, which is a share of its points.
    pub(crate) unadjusted: Mark,
    pub(crate) adjustment: f64,
    pub(crate) mark: Mark,
    /// Whether the instructor gave its points outright.
    pub(crate) is_given: bool,
    /// Whether it waits for an answer that was given for other files.
    pub(crate) has_lapsed: bool,
    pub(crate) comment: Option<String>,
}

impl Score {
    /// aula's own marks.
    pub(crate) fn automatic(assignment: &Assignment, outcomes: &[Outcome]) -> Score {
        let student = Entrant { outcomes: outcomes.to_vec(), ..Entrant::default() };
        Score::of(&Findings::of(assignment), &student, &Record::new())
    }

    pub(crate) fn of(findings: &Findings, student: &Entrant, record: &Record) -> Score {
        let standing = |exercise, member| Standing::of(student, record, exercise, member);
        let (mut exercises, mut outcomes) = (Vec::new(), Vec::new());
        for (at, found) in student.outcomes.iter().enumerate() {
            let standing = standing(Some(at), None);
            let outcome = standing.overrule(found);
            let sheet = Sheet { student, exercise: Some(at), scale: findings.scale };
            exercises.push(Marked::new(found.mark(), outcome.mark(), &standing, Some(sheet)));
            outcomes.push(outcome);
        }
        let mean = |mark: fn(&Marked) -> Mark| {
            Mark::mean(
                exercises.iter().map(mark).zip(findings.tasks.iter().map(|task| task.weight)),
            )
        };
        let (automatic, sum) = (mean(|marked| marked.automatic), mean(|marked| marked.mark));
        let sheet = Sheet { student, exercise: None, scale: findings.scale };
        let total = Marked::new(automatic, sum, &standing(None, None), Some(sheet));
        let of_member = |&(id, _): &(u64, String)| {
            let mut own = standing(None, Some(id));
            let has_any = own
                .valid
                .iter()
                .chain(&own.lapsed)
                .any(|decision| decision.ruling.gives_something());
            if student.has_typed(None) {
                own.valid.retain(|decision| !matches!(decision.ruling, Ruling::Adjustment(..)));
            }
            if sheet.gives_the_mark() {
                own.valid.retain(|decision| !decision.ruling.is_about_the_files());
                own.lapsed.clear();
            }
            has_any.then(|| (id, total.of_member(&own)))
        };
        let members = student.members.iter().filter_map(of_member).collect();
        let mut score = Score { exercises, total, outcomes, members };
        score.close_doubts();
        score
    }

    pub(crate) fn of_subject(&self, exercise: Option<usize>) -> &Marked {
        exercise.map_or(&self.total, |at| &self.exercises[at])
    }

    /// The total of one of the student's participants in Moodle.
    pub(crate) fn of_member(&self, id: u64) -> &Marked {
        self.members
            .iter()
            .find(|(number, _)| *number == id)
            .map_or(&self.total, |(_, marked)| marked)
    }

    /// Whether the student has a mark, and so has each member of their team.
    pub(crate) fn is_final(&self) -> bool {
        self.total.mark.is_decided()
            && self.members.iter().all(|(_, marked)| marked.mark.is_decided())
    }

    /// Where the instructor has given a mark, no doubt is left to show. Full marks leave no fault either.
    fn close_doubts(&mut self) {
        for (outcome, exercise) in self.outcomes.iter_mut().zip(&self.exercises) {
            let marked = if exercise.mark.is_decided() { exercise } else { &self.total };
            let (Some(mark), true) = (marked.unadjusted.on(1000.0), marked.is_corrected()) else {
                continue;
            };
            let best =
                if exercise.mark.is_decided() { outcome.mark() } else { self.total.automatic }
                    .range(1000.0)[1];
            let is_open = |verdict: Verdict| {
                verdict == Verdict::Unsure
                    || verdict == Verdict::Fail && mark == 1000.0 && exercise.is_given
            };
            let open: Vec<String> = outcome
                .required()
                .filter(|check| is_open(check.verdict))
                .map(|check| check.id.clone())
                .collect();
            outcome.overrule(&open.iter().map(String::as_str).collect::<Vec<_>>(), mark >= best);
        }
    }
}

/// What the corrections sheet says of one mark.
#[derive(Clone, Copy)]
struct Sheet<'a> {
    student: &'a Entrant,
    exercise: Option<usize>,
    scale: f64,
}

impl Sheet<'_> {
    /// A mark there wins over a decision. One for an exercise also wins over a whole one.
    fn gives_the_mark(self) -> bool {
        let mut typed =
            self.student.corrections.iter().filter(|correction| correction.mark.is_some());
        typed.any(|correction| self.exercise.is_none() || correction.exercise == self.exercise)
    }
}

impl Marked {
    /// `found` is the mark that stands unless the instructor gave one.
    fn new(automatic: Mark, found: Mark, standing: &Standing, sheet: Option<Sheet>) -> Marked {
        let is_typed = sheet.is_some_and(Sheet::gives_the_mark);
        let has_lapsed = !is_typed && !standing.lapsed.is_empty();
        let given = standing.points().filter(|_| !is_typed).map(Mark::exactly);
        let decided = if has_lapsed { Verdict::Unsure.into() } else { given.unwrap_or(found) };
        let (rows, scale): (Vec<_>, _) = sheet.map_or((Vec::new(), 1.0), |sheet| {
            let all = sheet.student.corrections.iter();
            (all.filter(|correction| correction.exercise == sheet.exercise).collect(), sheet.scale)
        });
        let typed = rows.iter().rev().find_map(|correction| correction.mark);
        let unadjusted = typed.map_or(decided, |mark| Mark::exactly(mark / scale));
        // A mark in the sheet is the last word, so only the sheet's own adjustment moves it.
        let moved = if typed.is_some() { 0.0 } else { standing.adjustment() };
        let comments = [standing.comment()]
            .into_iter()
            .chain(rows.iter().map(|correction| &*correction.comment));
        let comments: Vec<&str> = comments.filter(|comment| !comment.is_empty()).collect();
        Marked {
            automatic,
            unadjusted,
            adjustment: moved
                + rows.iter().map(|correction| correction.adjustment / scale).sum::<f64>(),
            mark: corrected(decided.moved_by(moved), rows.iter().copied(), scale),
            is_given: given.is_some() || typed.is_some(),
            has_lapsed,
            comment: (!comments.is_empty()).then(|| comments.join("\n")),
        }
    }

    /// A member's own points take the place of their team's, and the adjustments of both count.
    fn of_member(&self, own: &Standing) -> Marked {
        let mut marked = Marked::new(self.automatic, self.unadjusted, own, None);
        marked.adjustment += self.adjustment;
        marked.mark = marked.unadjusted.moved_by(marked.adjustment);
        marked
    }

    pub(crate) fn is_corrected(&self) -> bool {
        self.mark != self.automatic
    }
}
