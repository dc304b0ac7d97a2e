//! Finds the way of talking that suits a program best, and turns its cases into checks.

use super::attempt::{Attempt, Played};
use super::habits::Habits;
use super::inputs::declared_order;
use super::play::{ENDS, Ending, play};
use super::{Case, Key, Values, data};
use crate::finding::{Outcome, fail_with, worst};
use crate::reading::vocabulary::everyday;
use crate::reading::{prompt, text};
use crate::session::Leaving;
use crate::{Check, Doubt, Fault, Finding, Id, Line, Problem, Program, Shape};

/// So many cases are enough to rule a program, or a way of talking to it, out.
const FEW_CASES: usize = 3;

/// How a program did against one model.
#[derive(Debug, Clone)]
pub struct Examination {
    /// The checks that were asked for, in that order.
    pub checks: Vec<Check>,
    /// How many of its runs and results are not plainly right.
    pub misses: usize,
}

/// Runs the checks that have these `ids`.
pub fn examine(program: &dyn Program, key: &Key, ids: &[String]) -> Examination {
    let (habits, named) = Habits::of(program, key);
    let checks = |outcome: &dyn Fn(&str) -> Outcome| {
        // A function is called apart from its program, which takes the source.
        let is_function = |id: &String| key.spec.functions.iter().any(|own| own.id == *id);
        let finding = |id: &String| {
            if is_function(id) {
                Some(Finding::new(Doubt::Unreached, &[]))
            } else {
                outcome(id).err()
            }
        };
        ids.iter().map(|id| Check { id: id.clone(), finding: finding(id) }).collect()
    };
    let attempt = match habits.order.len() < declared_order(&key.spec.reads).len() {
        true => best_on_own_data(program, key, &habits),
        false => Ok(best_attempt(program, key, habits, named)),
    };
    match attempt {
        Ok(attempt) => Examination {
            checks: checks(&|id| outcome(&attempt, key, id)),
            misses: attempt.misses(),
        },
        Err(finding) => {
            let has_run = matches!(
                finding.problem,
                Problem::Doubt(Doubt::NeedsTheModel | Doubt::Unreadable(_))
            );
            let outcome = |id: &str| {
                if has_run && id == Id::Runs.name() { Ok(()) } else { Err(finding.clone()) }
            };
            Examination { checks: checks(&outcome), misses: usize::MAX }
        }
    }
}

/// Whether a program has no fault on the first few cases, which is quick to find out.
pub fn could_be(program: &dyn Program, key: &Key) -> bool {
    let (habits, named) = Habits::of(program, key);
    let holds = |habits: &Habits, count: usize| {
        let attempt = Attempt::play(program, key, &key.cases[..count.min(key.cases.len())], habits);
        let has_fault = |played: &Played| {
            played.results.iter().any(|(_, outcome)| outcome.as_ref().is_err_and(Finding::is_fault))
        };
        attempt
            .played
            .iter()
            .all(|played| matches!(played.run.ending, Ending::Takes(_)) && !has_fault(played))
    };
    let has_choices = key.spec.reads.iter().any(|read| matches!(&read.values, Values::OneOf(options) if options.iter().any(|own| own.len() > 1)));
    key.spec.has_own_data()
        || has_choices
        || [habits]
            .into_iter()
            .chain(named)
            .any(|habits| holds(&habits, 1) && holds(&habits, FEW_CASES))
}

/// What the judge chose never convicts, so each other way is tried where the first goes wrong.
fn best_attempt(
    program: &dyn Program,
    key: &Key,
    mut habits: Habits,
    mut named: Option<Habits>,
) -> Attempt {
    let misses =
        |habits: &Habits, cases: &[Case]| Attempt::play(program, key, cases, habits).misses();
    let mut best = Attempt::play(program, key, &key.cases, &habits);
    loop {
        // A decimal point matters only in a case that has one.
        let wrong = best.played.iter().rev().filter(|played| played.misses() > 0);
        let Some(Played { case, run, .. }) =
            wrong.max_by_key(|played| played.case.lines.concat().contains('.'))
        else {
            return best;
        };
        let others = key.cases.iter().filter(|other| other.lines != case.lines).take(FEW_CASES - 1);
        let few: Vec<Case> = others.chain([case]).cloned().collect();
        let other_ways = [&habits]
            .into_iter()
            .chain(&named)
            .flat_map(|base| base.other_ways(&key.spec.reads, run));
        let ways: Vec<Habits> = named.iter().cloned().chain(other_ways).collect();
        let so_far = if ways.is_empty() { 0 } else { misses(&habits, &few) };
        // A fault is shown with what the program's own menu lists, unless another spelling is all right.
        let was_listed = run.unlisted.is_none() && !run.has_guessed;
        let strays = |way: &Habits| {
            was_listed && (way.spelling != habits.spelling || way.respelled != habits.respelled)
        };
        let tried = ways
            .into_iter()
            .filter(|way| misses(way, &few) < so_far)
            .map(|way| (Attempt::play(program, key, &key.cases, &way), way));
        if let Some(better) = tried.into_iter().find(|(attempt, way)| {
            attempt.misses() < best.misses() && (attempt.misses() == 0 || !strays(way))
        }) {
            ((best, habits), named) = (better, None);
            continue;
        }
        // Another order can only turn a fault into a doubt.
        let is_right = |other: &Habits| {
            [&few[few.len() - 1..], &key.cases].iter().all(|cases| misses(other, cases) == 0)
        };
        if habits.other_orders(&key.spec.reads).iter().any(is_right) {
            best.played.iter_mut().for_each(|played| played.excuse = Some(Doubt::OtherOrder));
        }
        return best;
    }
}

fn best_on_own_data(program: &dyn Program, key: &Key, habits: &Habits) -> Outcome<Attempt> {
    let misses = |attempt: &Outcome<Attempt>| attempt.as_ref().map_or(usize::MAX, Attempt::misses);
    let first = data::attempt(program, key, habits);
    if misses(&first) == 0 {
        return first;
    }
    let ways = habits.other_ways(
        &key.spec.reads,
        &play(program, &key.spec.reads, &key.cases[0].lines, habits, 0),
    );
    ways.iter()
        .map(|way| data::attempt(program, key, way))
        .fold(first, |best, other| std::cmp::min_by_key(best, other, misses))
}

fn outcome(attempt: &Attempt, key: &Key, id: &str) -> Outcome {
    let shows = &key.spec.shows;
    let everything = |played: &Played| {
        worst(
            (0..shows.len())
                .map(|show| result(attempt, key, played, Some(show)))
                .chain(shows.is_empty().then(|| result(attempt, key, played, None))),
        )
    };
    let is_ordinary = |played: &Played| {
        played.case.check.is_none() || attempt.played.iter().all(|other| other.case.check.is_some())
    };
    let show = shows.iter().position(|show| show.id == id);
    if let Err(doubt) = takes_the_inputs(attempt, key) {
        // Stopping while a repeated result is still due is a fault, in a program that gives some rightly.
        let stops_short = |played: &Played| {
            played.run.ending == Ending::Early
                && show.is_some_and(|at| shows[at].repeats && played.results[at].1.is_err())
        };
        let is_fault = attempt.played.iter().any(Played::is_seen_right)
            && attempt.played.iter().any(stops_short);
        return if is_fault { simplest(attempt, stops_short, everything) } else { Err(doubt) };
    }
    if id == Id::Runs.name() && shows.is_empty() {
        simplest(attempt, is_ordinary, everything)
    } else if id == Id::Runs.name() {
        let counts = |played: &Played| {
            played.case.check.as_ref().is_none_or(|check| !key.spec.extras.contains(check))
        };
        simplest(attempt, counts, |played| played.run.breakdown().cloned().map_or(Ok(()), Err))
    } else if let Some(show) = show {
        simplest(attempt, is_ordinary, |played| result(attempt, key, played, Some(show)))?;
        data::covers(attempt, key, show)
    } else {
        let is_its_own = |played: &Played| played.case.check.as_deref() == Some(id);
        simplest(attempt, is_its_own, everything)?;
        // Showing nothing where nothing is due proves nothing of a program that is never right.
        if attempt.played.iter().any(Played::is_seen_right) {
            Ok(())
        } else {
            simplest(attempt, |_| true, everything)
        }
    }
}

/// The fault of the simplest of some cases, or else its doubt.
fn simplest(
    attempt: &Attempt,
    counts: impl Fn(&Played) -> bool,
    test: impl Fn(&Played) -> Outcome,
) -> Outcome {
    let mut all: Vec<&Played> = attempt.played.iter().filter(|played| counts(played)).collect();
    if all.is_empty() {
        return fail_with(Doubt::Unreached, &[]);
    }
    all.sort_by_key(|Played { case, .. }| {
        (case.is_hidden, case.lines.len(), case.lines.concat().len())
    });
    let excused = |played: &Played, finding: Finding| match played
        .excuse
        .clone()
        .filter(|_| finding.is_fault())
    {
        Some(doubt) => Finding { problem: doubt.into(), ..finding },
        None => finding,
    };
    worst(all.into_iter().map(|played| test(played).map_err(|finding| excused(played, finding))))
}

/// One result of one case, or with no `show`, only when the program stops.
fn result(attempt: &Attempt, key: &Key, played: &Played, show: Option<usize>) -> Outcome {
    let (run, read) = (&played.run, show.map(|show| &played.results[show]));
    let outcome = read.map_or(Ok(()), |(_, outcome)| outcome.clone());
    let shows_a_value = |finding: &Finding| matches!(&finding.problem, Problem::Fault(Fault::WrongResult(wrong)) if wrong.shown.is_some());
    let declared = show.map(|at| &key.spec.shows[at]);
    let is_one_answer =
        declared.is_some_and(|own| matches!(own.shape, Shape::Words(_)) && !own.repeats);
    match &run.ending {
        Ending::Breaks(_) if read.is_some_and(|(sight, _)| sight.is_right()) => Ok(()),
        Ending::Breaks(finding) => Err(finding.clone()),
        Ending::Takes(Leaving::Ends) => outcome,
        _ if played.is_refused() => {
            outcome.or_else(|finding| if shows_a_value(&finding) { Err(finding) } else { Ok(()) })
        }
        // An answer may be known before the last input, as that a matrix of 2 by 3 is not symmetric.
        Ending::Early if is_one_answer && !outcome.as_ref().is_err_and(Finding::is_fault) => {
            Err(run.finding(Doubt::OtherInputs))
        }
        Ending::Early => Err(run.finding(Fault::EndsEarly)),
        Ending::Takes(Leaving::GoesBack) if model_goes_round(key) => outcome,
        Ending::Takes(Leaving::GoesBack)
            if show.is_some() && attempt.played.iter().all(|other| other.run.ending != ENDS) =>
        {
            outcome.and(Err(run.finding(Doubt::GoesRound)))
        }
        // After an answer that refuses the input, it is fair to ask for it again.
        Ending::Takes(Leaving::GoesBack)
            if read.is_some_and(|(sight, _)| sight.is_right()) && is_one_answer =>
        {
            Err(run.finding(Doubt::GoesRound))
        }
        Ending::Takes(_) => Err(run.finding(Fault::AsksOn)),
    }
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

/// A program that wants other inputs may fit a case or two by chance, but is not right in them.
fn takes_the_inputs(attempt: &Attempt, key: &Key) -> Outcome {
    let goes_round = attempt.played.iter().any(|played| {
        played.run.ending == Ending::Takes(Leaving::GoesBack) && played.is_seen_right()
    });
    let has_words = key.spec.reads.iter().any(|read| matches!(read.values, Values::OneOf(_)));
    // A menu that nobody declared refuses all but the few inputs that happen to be on it.
    let refuses = |played: &&Played| {
        let reply = played.run.reply();
        text::mentions(&reply, everyday::ERROR)
            && (has_words || text::mentions(&reply, everyday::EXIT))
    };
    let refusals = attempt.played.iter().filter(refuses).count();
    let refuses_every_way = !attempt.played.iter().any(Played::is_seen_right)
        && if has_words {
            refusals == attempt.played.len()
        } else {
            2 * refusals > attempt.played.len()
        };
    let fits = |played: &&Played| match &played.run.ending {
        Ending::Takes(Leaving::Ends) => !refuses_every_way,
        Ending::Takes(Leaving::GoesBack) => goes_round,
        Ending::Early | Ending::Takes(Leaving::AsksMore) => false,
        // A program that expects a number chokes on a word, and C's `scanf` for ever after.
        Ending::Breaks(finding) => match &finding.problem {
            Problem::Fault(Fault::Crashed(crash)) => !crash.is_about_input,
            _ => played.case.lines.iter().all(|line| line.parse::<i64>().is_ok()),
        },
    };
    let due = || {
        attempt.played.iter().filter(|played| {
            played.results.is_empty() || played.case.results.iter().any(Option::is_some)
        })
    };
    let is_right = |played: &Played| played.results.is_empty() || played.is_seen_right();
    let first = &attempt.played[0].run;
    // A program that asks nothing may still solve the exercise, for values of its own.
    let shows_anything =
        first.reply().contains(char::is_numeric) || first.reply().trim().lines().count() > 1;
    if 2 * due().filter(fits).count() >= due().count() || due().filter(fits).any(is_right) {
        Ok(())
    } else if first.prompts.is_empty() && first.ending == Ending::Early && !shows_anything {
        Err(first.finding(Fault::NeverAsks))
    } else {
        Err(first
            .breakdown()
            .filter(|finding| !finding.is_fault())
            .cloned()
            .unwrap_or_else(|| first.finding(Doubt::OtherInputs)))
    }
}
