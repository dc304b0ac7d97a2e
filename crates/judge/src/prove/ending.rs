//! Judges how a run ended: whether the program took the statement's inputs, and stopped with the model.

use super::attempt::{Attempt, Played};
use super::doubt::Doubt;
use super::fault::Fault;
use super::finding::{Finding, Outcome, Problem};
use super::proof;
use crate::program::{Line, Next};
use crate::read::sight::Sight;
use crate::spec::datum::Shape;
use crate::spec::inputs::Read;
use crate::spec::key::Key;
use crate::talk::clean::Clean;
use crate::talk::habits::names_its_last_input;
use crate::talk::prompt;
use crate::talk::run::{ENDS, Ending, Run};
use crate::talk::session::Leaving;
use crate::text;

/// What a run that broke down comes to, beside `all` the program's runs.
pub(crate) fn breakdown<'a>(
    reads: &[Read],
    run: &Run,
    all: impl IntoIterator<Item = &'a Run>,
) -> Option<Finding> {
    let next = run.breakdown()?;
    let Some(fault) = Fault::of_a_stop(next) else {
        return Some(Finding::new(Doubt::CannotFollow, &run.dialogue));
    };
    let clean = run.unclean.map_or_else(|| Clean::until_it_broke(&run.dialogue, next), Err);
    let asked_for_it = asked_for_its_lines(reads, run, all);
    let problem =
        Problem::of(fault, clean, |clean, fault| proof::of_a_breakdown(clean, fault, asked_for_it));
    Some(Finding::new(problem, &run.dialogue))
}

/// Where a program chokes on a line, its prompt must name that input, or other runs end evenly.
fn asked_for_its_lines<'a>(
    reads: &[Read],
    run: &Run,
    all: impl IntoIterator<Item = &'a Run>,
) -> bool {
    let typed = || run.dialogue.iter().filter_map(Line::typed);
    let chokes = match run.breakdown() {
        Some(Next::Crashed(crash)) => crash.is_about_input,
        // C's `scanf` leaves what it cannot read, and trips over it for ever after.
        _ => typed().any(|line| !line.is_empty() && line.parse::<i64>().is_err()),
    };
    !chokes
        || typed().next_back() != Some("")
            && (names_its_last_input(reads, run)
                || all.into_iter().any(|other| other.ending == ENDS))
}

/// A program takes the statement's inputs if it is right with them in some case, or ends with the
/// model in all. One that wants others may fit a case or two by chance.
pub(crate) fn takes_the_inputs(attempt: &Attempt, key: &Key) -> Outcome {
    let runs = || attempt.played.iter().map(|played| &played.run);
    let is_right = |played: &Played| match played.run.ending {
        ENDS => played.sights.is_empty() || played.is_seen_right(),
        Ending::Takes(Leaving::GoesBack) => played.is_seen_right(),
        _ => false,
    };
    let fits = |played: &&Played| match played.run.ending {
        Ending::Breaks(_) => asked_for_its_lines(&key.spec.reads, &played.run, runs()),
        _ => played.run.ending == ENDS || played.is_refused() && played.case.check.is_some(),
    };
    let misfit = attempt.played.iter().find(|played| !fits(played));
    let Some(Played { run, .. }) = misfit.filter(|_| !attempt.played.iter().any(is_right)) else {
        return Ok(());
    };
    Err(run.finding(match &run.ending {
        Ending::Breaks(Next::Unknown) => Doubt::CannotFollow.into(),
        Ending::Breaks(next) => Problem::Question(Doubt::OtherInputs, Fault::of_a_stop(next)),
        Ending::Early if run.prompts.is_empty() => {
            Problem::Question(Doubt::OtherInputs, Some(Fault::NeverAsks))
        }
        _ => Doubt::OtherInputs.into(),
    }))
}

/// One case, with the `outcome` of the result at the place `show`, or with none if only the ending counts.
pub(crate) fn with_its_ending(
    attempt: &Attempt,
    key: &Key,
    played: &Played,
    show: Option<usize>,
    outcome: Outcome,
) -> Outcome {
    let (run, sight) = (&played.run, show.map(|at| &played.sights[at]));
    let is_right = sight.is_some_and(Sight::is_right);
    let shows_a_wrong_value = matches!(sight, Some(Sight::Wrong(..)));
    let is_one_answer = show
        .map(|at| &key.spec.shows[at])
        .is_some_and(|show| matches!(show.shape, Shape::Words(_)) && !show.repeats);
    let runs = || attempt.played.iter().map(|other| &other.run);
    match &run.ending {
        Ending::Breaks(_) if is_right => Ok(()),
        Ending::Breaks(_) => breakdown(&key.spec.reads, run, runs()).map_or(Ok(()), Err),
        &ENDS => outcome,
        _ if played.is_refused() => {
            outcome.or_else(|finding| if shows_a_wrong_value { Err(finding) } else { Ok(()) })
        }
        // An answer may be known before the last input, as that a matrix of 2 by 3 is not symmetric.
        Ending::Early if is_one_answer && !shows_a_wrong_value => {
            Err(run.finding(Doubt::OtherInputs))
        }
        Ending::Early => Err(ends_otherwise(attempt, run, Fault::EndsEarly)),
        Ending::Takes(Leaving::GoesBack) if model_goes_round(key) => outcome,
        Ending::Takes(Leaving::GoesBack)
            if show.is_some() && runs().all(|other| other.ending != ENDS) =>
        {
            outcome.and(Err(run.finding(Doubt::GoesRound)))
        }
        // After an answer that refuses the input, it is fair to ask for it again.
        Ending::Takes(Leaving::GoesBack) if is_right && is_one_answer => {
            Err(run.finding(Doubt::GoesRound))
        }
        Ending::Takes(_) => Err(ends_otherwise(attempt, run, Fault::AsksOn)),
    }
}

fn ends_otherwise(attempt: &Attempt, run: &Run, fault: Fault) -> Finding {
    let is_right = |played: &&Played| {
        played.run.ending == ENDS
            && played.misses() == 0
            && (played.sights.is_empty() || played.is_seen_right())
    };
    let right_runs: Vec<&[Line]> =
        attempt.played.iter().filter(is_right).map(|played| &*played.run.dialogue).collect();
    let clean = run.unclean.map_or_else(|| Clean::of(&run.dialogue), Err);
    run.finding(Problem::of(fault, clean, |clean, fault| {
        proof::of_an_ending(clean, fault, &right_runs)
    }))
}

/// A model that has no prompts ends in the words of its earlier results, and those ask nothing.
fn model_goes_round(key: &Key) -> bool {
    let replies: Vec<String> =
        key.example.iter().filter_map(Line::printed).map(text::plain).collect();
    let Some((last, earlier)) = replies.split_last() else { return false };
    let (line, question) = (prompt::last_line(last).trim_end(), prompt::last_question(last));
    let is_a_result =
        line.contains(char::is_numeric) && !line.ends_with('>') && !prompt::is_a_question(line);
    !is_a_result
        && !question.is_empty()
        && earlier.iter().any(|reply| prompt::last_question(reply) == question)
}
