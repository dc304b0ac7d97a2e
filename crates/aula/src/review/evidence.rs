//! The two panes of a question: what the program did, and its source.

use std::collections::BTreeMap;

use aula_console::{ending, harmless, pick, shorten};
use aula_course::Verdict;
use maud::{Markup, html};

use super::desk::Desk;
use super::differences::differences;
use super::form::Form;
use super::view::View;
use crate::examine::is_anothers;
use crate::grade::evidence::Evidence;
use crate::grade::student_page::{badge, dialogue, lines_at_fault, listing};
use crate::gradebook::{Book, Kind, lapsed};
use crate::report::{Compared, Judged, Listing, Outcome, Unrun};
use crate::words;
use crate::words::questions::ruling;

const MAX_FILES: usize = 40;
/// So many cases that differ come first, then so many that hold, and then the other differences.
const FIRST_CASES: (usize, usize) = (3, 2);
pub(super) struct Panes<'a> {
    book: &'a Book<'a>,
    view: &'a View<'a>,
    evidence: Evidence,
    /// The sources to show, and the place of the one on top.
    files: Vec<Listing>,
    top: usize,
}

impl<'a> Panes<'a> {
    pub(super) fn new(desk: &Desk, book: &'a Book, view: &'a View, form: &Form) -> Panes<'a> {
        let evidence = desk.evidence(view.shown.student);
        let files = files(&evidence, view.question.exercise);
        let top = form.get("file").parse().ok().filter(|&at| at < files.len()).unwrap_or(0);
        Panes { book, view, evidence, files, top }
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.view.question.exercise.map(|at| &self.evidence.outcomes[at])
    }

    /// That of the program on top, by which it is chosen or tried.
    pub(super) fn title(&self) -> Option<String> {
        let own = self.outcome().and_then(Outcome::title).filter(|_| self.top == 0);
        own.or(self.files.get(self.top).map(|file| file.name.clone()))
    }

    pub(super) fn can_be_chosen(&self) -> bool {
        let top = self.files.get(self.top);
        self.outcome().zip(top).is_some_and(|(outcome, top)| outcome.candidates.contains(top))
    }

    pub(super) fn draw(&self) -> Markup {
        let (view, question) = (self.view, self.view.question);
        let task = question.exercise.map(|at| &view.findings.tasks[at]);
        html! { div.panes {
            div #cases {
                @if let Some(task) = task { p.statement { (task.statement.trim()) } }
                @if let Some(title) = self.title() { (self.try_it(&title)) }
                @if question.kind == Kind::Changed { (self.changes()) }
                @if question.kind == Kind::Fault { (self.others()) }
                @match self.outcome() {
                    Some(outcome) => (self.checks(outcome)),
                    None => @if let Some(reason) = &self.evidence.outcomes[0].reason { p.reason { (reason) } },
                }
                (self.tabs())
            }
            div #source { (self.sources()) }
        } }
    }

    fn try_it(&self, title: &str) -> Markup {
        html! { form #try action="try" autocomplete="off" {
            input type="hidden" name="s" value=(self.view.key(self.view.shown));
            input type="hidden" name="e" value=[self.view.question.exercise];
            input type="hidden" name="title" value=(title);
            div #runs {}
            label { (pick("Probarlo", "Try it")) kbd { "t" } input #line data-key="t" placeholder=(pick("Escriba una entrada, y pulse Enter", "Type an input, and press Enter")); }
            button #restart type="button" data-key="r" { (pick("Otra vez", "Again")) kbd { "r" } }
        } }
    }

    /// The proofs of a group's other members, each once with all who have it.
    fn others(&self) -> Markup {
        let (view, at) = (self.view, self.view.question.exercise.unwrap_or(0));
        let mut proofs = BTreeMap::<String, Vec<&str>>::new();
        for member in
            view.question.members.iter().filter(|member| member.student != view.shown.student)
        {
            let student = &view.findings.students[member.student];
            let faults =
                distinct(&student.outcomes[at]).filter(|check| check.verdict == Verdict::Fail);
            let told = |check: &Judged| {
                format!(
                    "{} {} ",
                    check.sentence(),
                    shorten(check.details().next().unwrap_or_default(), 120)
                )
            };
            proofs.entry(faults.map(told).collect()).or_default().push(&student.label);
        }
        html! { ul.others { @for (proof, names) in proofs { li { b { (names.join(", ")) } ": " (proof) } } } }
    }

    fn checks(&self, outcome: &Outcome) -> Markup {
        // The question's own checks come first.
        let mut checks: Vec<&Judged> = distinct(outcome).collect();
        checks.sort_by_key(|check| {
            check.cause.as_ref().is_none_or(|cause| !self.view.question.causes.contains(cause))
        });
        html! {
            @if let Some(reason) = &outcome.reason { @if outcome.unrun != Some(Unrun::ByHand) { p.reason { (reason) } } }
            @else if checks.is_empty() { p { (badge(Verdict::Pass)) " " (pick("Cumple en todos los casos.", "It holds in every case.")) } }
            @else { @for check in checks { (self::check(outcome, check)) } }
        }
    }

    /// What was given before, and how the files differ from those that it was given for.
    fn changes(&self) -> Markup {
        let (at, exercise) = (self.view.shown.student, self.view.question.exercise);
        let earlier = lapsed(&self.view.findings.students[at], &self.book.records[at], exercise);
        let before = self
            .evidence
            .earlier
            .iter()
            .find(|files| earlier.iter().any(|decision| decision.work == files.work));
        html! {
            p.comment { (pick("Usted había dicho: ", "You had said: ")) b { (earlier.iter().map(|decision| ruling(&decision.ruling)).collect::<Vec<_>>().join(", ")) } }
            @match before {
                Some(before) => (differences(before, &self.evidence.files)),
                None => p { (pick("No se conservan los archivos de entonces, para compararlos.", "The files of that time are not kept, to compare them.")) },
            }
        }
    }

    fn tabs(&self) -> Markup {
        let count = self.files.len();
        html! { @if count > 1 { p.tabs { @for (at, file) in self.files.iter().enumerate() {
            @let is_next = at == (self.top + 1) % count;
            a.shown[at == self.top] href={ (self.view.address()) "&file=" (at) } data-key=[is_next.then_some(".")] { (ending(&file.name, 40)) @if file.text.trim().is_empty() { small { (pick(" (vacío)", " (empty)")) } } @if is_next { kbd { "." } } }
        } } } }
    }

    fn sources(&self) -> Markup {
        let outcome = self.outcome();
        html! {
            @for file in self.files.iter().cycle().skip(self.top).take(self.files.len()) {
                (listing(&harmless(&file.name), file, &outcome.map(|outcome| lines_at_fault(outcome, file)).unwrap_or_default()))
            }
            @if is_unjudged(outcome) { (documents(&self.evidence)) }
        }
    }
}

fn is_unjudged(outcome: Option<&Outcome>) -> bool {
    outcome.is_none_or(|outcome| outcome.unrun.is_some() || outcome.file.is_none())
}

/// An exercise's program. Where none was judged, also whatever no other exercise took, starting
/// with the files that the question names.
fn files(evidence: &Evidence, exercise: Option<usize>) -> Vec<Listing> {
    let outcome = exercise.map(|at| &evidence.outcomes[at]);
    let own = outcome.iter().flat_map(|outcome| outcome.sources.iter().chain(&outcome.candidates));
    let mut files: Vec<Listing> = own.cloned().collect();
    let reason = outcome.and_then(|outcome| outcome.reason.as_deref()).unwrap_or_default();
    let is_free = |text: &&Listing| {
        !exercise.is_some_and(|at| is_anothers(&text.name, &evidence.outcomes, at))
    };
    let texts = evidence
        .files
        .texts
        .iter()
        .filter(|text| is_unjudged(outcome) && files.iter().all(|file| file.name != text.name));
    let (named, others): (Vec<&Listing>, _) = texts.partition(|text| reason.contains(&text.name));
    files.extend(named.into_iter().chain(others.into_iter().filter(is_free)).cloned());
    files.truncate(MAX_FILES);
    files
}

pub(super) fn documents(evidence: &Evidence) -> Markup {
    html! { @for (name, copy) in &evidence.documents {
        h3 { (harmless(name)) }
        @if copy.ends_with(".pdf") { iframe src=(copy) title=(name) {} } @else { img src=(copy) alt=(name); }
    } }
}

/// The checks that count and do not hold, each cause once.
fn distinct(outcome: &Outcome) -> impl Iterator<Item = &Judged> {
    outcome.required().filter(|check| {
        check.verdict != Verdict::Pass && outcome.first_with_same_cause(check).is_none()
    })
}

fn check(outcome: &Outcome, check: &Judged) -> Markup {
    let details: Vec<&str> = check.details().collect();
    html! { section.drawn[!details.is_empty()] {
        p { (badge(check.verdict)) " " b { (check.title) ". " } (check.sentence()) @if let Some(hint) = &check.hint { " " small { (hint) } } }
        @if check.cases.iter().any(|case| !case.holds) { (cases(&check.cases)) }
        @else if !details.is_empty() { pre { (details.join("\n")) } }
        @if let Some((number, line)) = outcome.source_line(check) { pre { (number) " │ " (shorten(line, 300)) } }
        (dialogue(&check.dialogue))
        @if !check.second_dialogue.is_empty() { p { (words::second_run(&check.second_dialogue)) } (dialogue(&check.second_dialogue)) }
    } }
}

fn cases(cases: &[Compared]) -> Markup {
    let (right, wrong): (Vec<&Compared>, Vec<&Compared>) =
        cases.iter().partition(|case| case.holds);
    let (first, rest) = wrong.split_at(FIRST_CASES.0.min(wrong.len()));
    let lines = |text: &str| {
        html! {
            @if text.is_empty() { small { (pick("nada", "nothing")) } }
            (text.lines().map(harmless).collect::<Vec<_>>().join("\n"))
        }
    };
    html! { table.cases {
        thead { tr { th {} th { (pick("Entradas", "Inputs")) } th { (pick("Se esperaba", "Due")) } th { (pick("Respondió", "It replied")) } } }
        tbody { @for case in first.iter().chain(right.iter().take(FIRST_CASES.1)).chain(rest.iter().take(FIRST_CASES.0)) {
            tr.differs[!case.holds] {
                td { @if case.holds { (badge(Verdict::Pass)) } }
                td { (shorten(&case.inputs.join(", "), 120)) } td { div { (lines(&case.due)) } } td { div { (lines(&case.reply)) } }
            }
        } }
    } }
}
