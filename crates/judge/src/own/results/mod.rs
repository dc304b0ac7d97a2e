//! Finds each kind of result in free text: first in the model's runs, and then in a student's.

mod amount;
mod figure;
mod list;
mod list_layouts;
mod mistakes;
mod model_numbers;
mod number;
mod phrase;
mod spotting;
pub(super) mod words;

use super::play::Transcript;
use super::{Case, Flaw, Shape, Show, Spec};
use crate::reading::text;
use crate::{Doubt, Fault, Topic};

pub(super) use model_numbers::changing;

/// How one result came out in one case.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Judged {
    Right,
    /// It is not shown, and need not be.
    RightlyAbsent,
    /// The proof may take another case too.
    Wrong(Fault, Option<usize>),
    Unsure(Doubt),
}

/// One result, in every run of a program.
struct Runs<'a> {
    show: &'a Show,
    cases: &'a [Case],
    expected: Vec<Option<&'a str>>,
    /// What the program printed, just as it came.
    replies: Vec<String>,
    tolerance: Option<f64>,
}

/// For each result, how it came out in each case.
pub(super) fn judge(spec: &Spec, cases: &[Case], transcripts: &[Transcript]) -> Vec<Vec<Judged>> {
    let runs = |at: usize, is_whole: bool| Runs {
        show: &spec.shows[at],
        cases,
        expected: cases.iter().map(|case| case.results[at].as_deref()).collect(),
        replies: replies(&spec.shows, at, transcripts.iter(), is_whole),
        tolerance: spec.tolerance,
    };
    let is_wrong = |judged: &Judged| matches!(judged, Judged::Wrong(..));
    let judge_one = |(at, show): (usize, &Show)| {
        let mut judged = runs(at, show.is_early).judge();
        // It may be right, and only shown before the last input.
        let is_never_right = !judged.contains(&Judged::Right)
            || 2 * judged.iter().filter(|one| is_wrong(one)).count() > cases.len();
        if is_never_right
            && judged.iter().any(is_wrong)
            && cases.len() > 3
            && !runs(at, true).judge().iter().any(is_wrong)
        {
            judged.fill(unreadable());
        }
        mistakes::drop_others_values(&mut judged, cases);
        mistakes::name(&mut judged, spec, cases, at, &runs(at, show.is_early).replies);
        judged
    };
    let mut all: Vec<Vec<Judged>> = spec.shows.iter().enumerate().map(judge_one).collect();

    let right_numbers = (0..all.len())
        .filter(|&at| spec.shows[at].shape == Shape::Number && !all[at].iter().any(is_wrong));
    let right_numbers: Vec<(usize, Runs)> =
        right_numbers.map(|at| (at, runs(at, spec.shows[at].is_early))).collect();
    for (nth, (first, one)) in right_numbers.iter().enumerate() {
        for (second, other) in &right_numbers[nth + 1..] {
            if let Some(case) = number::swapped_labels(one, other) {
                let names = [one.show.name.clone(), other.show.name.clone()];
                all[*first][case] = Judged::Wrong(Fault::SwappedLabels { names }, None);
                all[*second][case] = all[*first][case].clone();
            }
        }
    }
    all
}

/// For each result, what the model shows in each case. A flaw comes with the case that shows it.
pub(super) fn read_model(
    shows: &[Show],
    cases: &[Case],
    transcripts: &[&Transcript],
    is_whole: bool,
) -> Result<Vec<Vec<Option<String>>>, (usize, Flaw)> {
    let mut found = vec![Vec::new(); shows.len()];
    let of_shape = |wanted: fn(&Shape) -> bool| {
        (0..shows.len()).filter(|&at| wanted(&shows[at].shape)).collect::<Vec<_>>()
    };
    let mut fill = |places: Vec<usize>, results: Vec<Vec<Option<String>>>| {
        places.into_iter().zip(results).for_each(|(at, result)| found[at] = result)
    };
    // What one kind of result takes is blanked out, so that the next does not take it again.
    let mut texts: Vec<String> =
        transcripts.iter().map(|transcript| transcript.text(is_whole)).collect();
    let figures = of_shape(|shape| *shape == Shape::Figure);
    fill(figures.clone(), figures.iter().map(|_| figure::take_from_model(&mut texts)).collect());
    let phrases = of_shape(|shape| matches!(shape, Shape::Text { .. }));
    let has_others = phrases.len() + figures.len() < shows.len();
    fill(phrases.clone(), phrase::take_from_model(&mut texts, cases, phrases.len(), has_others));
    let mut texts = without_echoed_text(&texts, cases);
    let lists = of_shape(|shape| *shape == Shape::List);
    fill(lists.clone(), list::take_from_model(&mut texts, lists.len()));
    let numbers = of_shape(|shape| *shape == Shape::Number);
    let names: Vec<&str> = numbers.iter().map(|&at| &*shows[at].name).collect();
    fill(numbers, model_numbers::read(&texts, cases, &names)?);

    for (at, show) in shows.iter().enumerate() {
        if let Shape::Words(answers) = &show.shape {
            found[at] = words::read_model(
                &replies(shows, at, transcripts.iter().copied(), is_whole),
                answers,
            );
            let is_lacking = |answer: &&Vec<String>| !found[at].contains(&Some(answer[0].clone()));
            if let Some(answer) =
                answers.iter().find(is_lacking).filter(|_| found[at].iter().any(Option::is_some))
            {
                return Err((0, Flaw::NeverAnswers { answer: answer[0].clone() }));
            }
        }
        if found[at].iter().flatten().all(String::is_empty) {
            return Err((0, Flaw::NeverShows { name: show.name.clone() }));
        }
    }
    Ok(found)
}

/// Where two results are answers in words, each is looked for in the lines that name it, if any do.
fn replies<'a>(
    shows: &[Show],
    at: usize,
    transcripts: impl Iterator<Item = &'a Transcript>,
    is_whole: bool,
) -> Vec<String> {
    let all: Vec<String> = transcripts.map(|transcript| transcript.text(is_whole)).collect();
    let is_words = |show: &&Show| matches!(show.shape, Shape::Words(_));
    let named = |reply: &String| {
        let lines = reply.lines().filter(|line| carries(&text::plain(line), &shows[at].name));
        Some(lines.collect::<Vec<_>>().join("\n")).filter(|lines| !lines.is_empty())
    };
    let needs_names = is_words(&&shows[at]) && shows.iter().filter(is_words).count() > 1;
    all.iter().map(named).collect::<Option<_>>().filter(|_| needs_names).unwrap_or(all)
}

/// Whether a plain text has every word of a name, as a whole word.
fn carries(text: &str, name: &str) -> bool {
    text::words(&text::plain(name))
        .all(|wanted| text::words(text).any(|word| text::is_word(word, wanted)))
}

/// The replies in plain text. A line of text that every one of them echoes is taken out, since its
/// words and digits are not the program's.
fn without_echoed_text(replies: &[String], cases: &[Case]) -> Vec<String> {
    let mut plain: Vec<String> = replies.iter().map(|reply| text::plain(reply)).collect();
    for nth in 0..cases.iter().map(|case| case.lines.len()).min().unwrap_or(0) {
        let typed: Vec<String> = cases.iter().map(|case| text::plain(&case.lines[nth])).collect();
        let is_text = typed.iter().all(|line| line.parse::<f64>().is_err() && !line.is_empty());
        let places: Vec<Option<usize>> =
            plain.iter().zip(&typed).map(|(reply, line)| text::find_whole(reply, line)).collect();
        if is_text && 4 * places.iter().flatten().count() > 3 * cases.len() {
            for ((reply, line), place) in plain.iter_mut().zip(&typed).zip(places) {
                place
                    .into_iter()
                    .for_each(|start| reply.replace_range(start..start + line.len(), "_"));
            }
        }
    }
    plain
}

fn unreadable() -> Judged {
    Judged::Unsure(Doubt::Unreadable(Topic::Result))
}

impl Runs<'_> {
    fn judge(&self) -> Vec<Judged> {
        match &self.show.shape {
            Shape::Number => number::judge(self),
            Shape::List => list::judge(self),
            Shape::Text { is_exact } => phrase::judge(self, *is_exact),
            Shape::Figure => figure::judge(self),
            Shape::Words(answers) => words::judge(self, answers),
        }
    }

    fn plain(&self) -> Vec<String> {
        without_echoed_text(&self.replies, self.cases)
    }

    fn wrong(&self, at: usize, shown: Option<String>) -> Judged {
        let (name, inputs) = (self.show.name.clone(), self.cases[at].lines.clone());
        Judged::Wrong(
            Fault::WrongResult {
                name,
                inputs,
                expected: self.expected[at].map(String::from),
                shown,
                mistake: None,
            },
            None,
        )
    }
}
