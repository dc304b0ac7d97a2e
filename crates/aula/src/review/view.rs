//! Where the instructor is: which question, who is shown, and whom an answer is for. An address
//! says all three, so that Back and a second tab show what they showed.

use super::form::Form;
use crate::gradebook::{Findings, Kind, Member, Question};

pub(super) struct View<'a> {
    pub(super) findings: &'a Findings,
    pub(super) question: &'a Question<'a>,
    pub(super) shown: &'a Member<'a>,
    /// The keys of those who were taken out of the group.
    pub(super) out: Vec<&'a str>,
}

impl<'a> View<'a> {
    /// What a form or an address names, if that is still there.
    pub(super) fn named(
        findings: &'a Findings,
        questions: &'a [Question],
        form: &'a Form,
    ) -> Option<View<'a>> {
        let question = questions.iter().find(|question| question.key == form.get("q"))?;
        let is_named = |member: &&Member| findings.students[member.student].key() == form.get("s");
        let shown = question.members.iter().find(is_named)?;
        Some(View {
            findings,
            question,
            shown,
            out: form.get("out").split_terminator('.').collect(),
        })
    }

    /// A question with its first student who is still open.
    pub(super) fn of(findings: &'a Findings, question: &'a Question) -> View<'a> {
        let shown =
            question.members.iter().find(|member| member.is_open).unwrap_or(&question.members[0]);
        View { findings, question, shown, out: Vec::new() }
    }

    /// The first that is open from a question's `place` and a `student` on, and then from the start.
    /// A requirement waits for nobody, so only whoever has begun on it goes on with it.
    pub(super) fn next(
        findings: &'a Findings,
        questions: &'a [Question],
        (place, student): (usize, Option<usize>),
    ) -> Option<View<'a>> {
        let mut places = (place..questions.len()).chain(0..questions.len());
        let is_begun = |at: usize| at == place && student.is_some();
        let at = places.find(|&at| {
            questions[at].open() > 0 && (questions[at].kind != Kind::Requirement || is_begun(at))
        })?;
        let first = View::of(findings, &questions[at]);
        let is_later =
            |member: &&Member| is_begun(at) && member.is_open && Some(member.student) > student;
        Some(View {
            shown: questions[at].members.iter().find(is_later).unwrap_or(first.shown),
            ..first
        })
    }

    pub(super) fn key(&self, member: &Member) -> String {
        self.findings.students[member.student].key()
    }

    /// Those who stand as the one shown does, but for those who were taken out.
    pub(super) fn targets(&self) -> Vec<&'a Member<'a>> {
        if self.question.kind.is_one_by_one() || self.is_out(self.shown) {
            return vec![self.shown];
        }
        let is_alike = |member: &&Member| {
            (member.answer, member.is_open) == (self.shown.answer, self.shown.is_open)
        };
        self.question
            .members
            .iter()
            .filter(is_alike)
            .filter(|member| !self.is_out(member))
            .collect()
    }

    pub(super) fn is_out(&self, member: &Member) -> bool {
        !self.out.is_empty() && self.out.contains(&&*self.key(member))
    }

    /// The comment that all the targets have, unless they differ.
    pub(super) fn comment(&self) -> &'a str {
        let is_shared = self.targets().iter().all(|member| member.comment == self.shown.comment);
        if is_shared { self.shown.comment } else { "" }
    }

    pub(super) fn address(&self) -> String {
        self.address_of(self.shown, &self.out)
    }

    pub(super) fn address_of(&self, shown: &Member, out: &[&str]) -> String {
        let out = out.iter().filter(|key| key.chars().all(|c| c.is_ascii_hexdigit()));
        let out: String = out.map(|key| format!("{key}.")).collect();
        format!("./?q={}&s={}&out={out}", self.question.key, self.key(shown))
    }

    /// The address that takes the one shown out of the group and shows another, or puts them back.
    pub(super) fn toggled(&self) -> String {
        let (key, mut out) = (self.key(self.shown), self.out.clone());
        if self.is_out(self.shown) {
            out.retain(|other| *other != key);
            return self.address_of(self.shown, &out);
        }
        out.push(&key);
        let others: Vec<&Member> = self
            .targets()
            .into_iter()
            .filter(|member| member.student != self.shown.student)
            .collect();
        let next =
            others.iter().find(|member| member.student > self.shown.student).or(others.first());
        self.address_of(next.unwrap_or(&self.shown), &out)
    }
}
