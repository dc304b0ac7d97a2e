//! cafetera: the capacity, and then options from 1 to 4.

use aula_core::cafetera;

use super::claim::fail_with;
use super::examiner::Examiner;
use super::session::{Session, TEXT};
use crate::program::Line;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Mistake, Topic};
use crate::prove::finding::{Finding, Outcome, worst};
use crate::prove::id::Id;
use crate::read::kinds::number::{by_place, whole_at};
use crate::read::sighting::Place;
use crate::talk::prompt;
use crate::text;
use crate::text::numbers::{numbers, shows};
use crate::text::vocabulary::{everyday, fixed};

const FILL: i64 = 1;
const EMPTY: i64 = 2;
const SERVE: i64 = 3;

/// Every option, from several levels.
const TOUR: [i64; 10] = [FILL, SERVE, SERVE, FILL, SERVE, FILL, EMPTY, SERVE, EMPTY, FILL];

/// A pot with more cups than this is not served to the end.
const MAX_CUPS: i64 = 2000;

struct Pot<'a> {
    examiner: &'a Examiner<'a>,
    cup: i64,
    /// The capacity, if the statement fixes it.
    fixed: Option<i64>,
    /// Where the level is shown. It is learnt from the first tour.
    level: Option<Place>,
}

/// One option, and the levels shown around it.
struct Move {
    option: i64,
    before: Option<i64>,
    after: Option<i64>,
    reply: String,
    dialogue: Vec<Line>,
}

pub(super) fn examine(examiner: &Examiner, cup: u64, capacity: Option<u64>) -> Outcome {
    let small = |amount: u64| i64::try_from(amount).unwrap_or(i64::MAX).min(i64::MAX / 4);
    let pot = Pot::learn(examiner, small(cup), capacity.map(small))?;
    let cup = pot.cup;
    // One pot leaves a rest, one holds exactly two cups, and one falls just short of that.
    let mut capacities = [pot.usual_capacity(), 2 * cup, 2 * cup - 1]
        .map(|capacity| pot.fixed.unwrap_or(capacity))
        .to_vec();
    capacities.dedup();
    let runs: Vec<_> = capacities
        .iter()
        .map(|&capacity| {
            let to_the_end =
                [FILL].into_iter().chain((0..(capacity / cup).min(MAX_CUPS) + 2).map(|_| SERVE));
            let options: Vec<i64> = to_the_end.chain([FILL, FILL]).chain(TOUR).collect();
            (capacity, pot.moves(capacity, &options))
        })
        .collect();
    let each = |option: i64,
                is_telling: fn(i64, i64) -> bool,
                test: &dyn Fn(i64, &Move, &[Move]) -> Outcome| {
        let mut was_told = false;
        for (capacity, (moves, ending)) in &runs {
            for step in moves.iter().filter(|step| step.option == option) {
                test(*capacity, step, moves)?;
                was_told |= step.before.is_some_and(|before| is_telling(before, *capacity));
            }
            match ending {
                Err((last, finding)) if *last == option && !is_early_end(finding) => {
                    return Err(finding.clone());
                }
                _ => {}
            }
        }
        if was_told { Ok(()) } else { fail_with(Doubt::Unreached, &[]) }
    };

    examiner.check(Id::Start, || pot.starts_empty());
    examiner.check(Id::Fill, || {
        each(FILL, |before, capacity| before < capacity, &|capacity, step, _| {
            pot.fills(capacity, step)
        })
    });
    examiner.check(Id::Serve, || {
        each(SERVE, |before, _| before > 0, &|_, step, moves| pot.serves(step, moves))
    });
    examiner.check(Id::Empty, || {
        each(EMPTY, |before, _| before > 0, &|_, step, _| reaches(step, 0, None))
    });
    examiner.check(Id::Menu, || {
        let endings = runs.iter().filter_map(|(_, (_, ending))| ending.clone().err());
        worst(
            endings
                .filter(|(_, finding)| is_early_end(finding) || !finding.is_fault())
                .map(|failure| Err(failure.1)),
        )?;
        let (mut session, menu) = pot.start(pot.usual_capacity())?;
        session.quit_with("4", &menu)
    });
    examiner.check(Id::BadInput, || {
        let (mut session, menu) = pot.start(pot.usual_capacity())?;
        session.say(FILL)?;
        session.return_to(&menu)?;
        let before = pot.level_in(&session.reply);
        for input in ["7", TEXT] {
            let reply = session.try_saying(input)?;
            if prompt::is_pause(&reply)
                || !session.waits()
                || pot.level_in(&reply).is_some_and(|level| Some(level) != before)
            {
                return session.fail_with(Fault::RefusalCosts { input: input.into() });
            }
        }
        Ok(())
    });
    Ok(())
}

fn is_early_end(finding: &Finding) -> bool {
    finding.problem.fault() == Some(&Fault::EndsEarly)
}

impl<'a> Pot<'a> {
    /// The level is the number that follows a tour most closely.
    fn learn(examiner: &'a Examiner<'a>, cup: i64, fixed: Option<i64>) -> Outcome<Pot<'a>> {
        let mut pot = Pot { examiner, cup, fixed, level: None };
        let capacity = pot.usual_capacity();
        let mut session = examiner.probe()?;
        let menu = if fixed.is_some() { session.opening.clone() } else { session.say(capacity)? };
        let has_label = |option, words| text::mentions(&prompt::label(&menu, option), words);
        let mut options = (1..).zip(fixed::POT_OPTIONS);
        let is_moved = options.any(|(option, words)| {
            !has_label(option, words) && (1..=4).any(|other| has_label(other, words))
        });
        if is_moved
            || prompt::label(&menu, FILL).is_empty()
                && !fixed::POT_OPTIONS.iter().any(|words| text::mentions(&menu, words))
        {
            return session.fail_with(Doubt::OtherInputs);
        }

        let (moves, _) = pot.moves(capacity, &TOUR);
        let mut level = 0;
        let mut shown = vec![(0, by_place(&menu))];
        for step in &moves {
            level = pot.after(step.option, level, capacity);
            shown.push((level, by_place(&step.reply)));
        }
        let closeness = |place: &&Place| {
            let agrees =
                shown.iter().filter(|(level, places)| places.get(*place) == Some(level)).count();
            // The capacity agrees whenever the pot is full, and is still not the level.
            let is_capacity = shown.len() > 1
                && shown.iter().all(|(_, places)| places.get(*place) == Some(&capacity));
            let is_always_there =
                shown.iter().skip(1).all(|(_, places)| places.contains_key(*place));
            if is_capacity || !is_always_there { 0 } else { agrees }
        };
        let best = shown.iter().flat_map(|(_, places)| places.keys()).max_by_key(closeness);
        let speaks_millilitres =
            shown.iter().any(|(_, places)| places.values().any(|&value| value == capacity));
        pot.level = best.filter(|place| closeness(place) > 0 && speaks_millilitres).cloned();
        // Options with other names are the statement's if the level follows the whole tour.
        let is_named = fixed::POT_OPTIONS.iter().any(|words| text::mentions(&menu, words));
        match is_named || best.is_some_and(|place| closeness(&place) > TOUR.len()) {
            true => Ok(pot),
            false => session.fail_with(Doubt::OtherInputs),
        }
    }

    fn usual_capacity(&self) -> i64 {
        self.fixed.unwrap_or(3 * self.cup + self.cup / 2 - self.cup / 30)
    }

    /// A run at its first menu, and that menu.
    fn start(&self, capacity: i64) -> Outcome<(Session<'a>, String)> {
        let mut session = self.examiner.start()?;
        let menu =
            if self.fixed.is_some() { session.opening.clone() } else { session.say(capacity)? };
        Ok((session, menu))
    }

    fn level_in(&self, reply: &str) -> Option<i64> {
        whole_at(reply, self.level.as_ref()?)
    }

    /// The moves that were made, and the option and the finding that cut them short, if any did.
    fn moves(&self, capacity: i64, options: &[i64]) -> (Vec<Move>, Result<(), (i64, Finding)>) {
        let mut moves = Vec::new();
        let mut play = || {
            let (mut session, menu) = self.start(capacity).map_err(|finding| (FILL, finding))?;
            let mut before = self.level_in(&menu).or(Some(0));
            for &option in options {
                session.say(option).map_err(|finding| (option, finding))?;
                session.return_to(&menu).map_err(|finding| (option, finding))?;
                let (reply, dialogue) = (session.reply.clone(), session.dialogue().to_vec());
                let after = self.level_in(&reply);
                moves.push(Move { option, before, after, reply, dialogue });
                before = after;
            }
            Ok(())
        };
        let ending = play();
        (moves, ending)
    }

    /// The level that core gives.
    fn after(&self, option: i64, before: i64, capacity: i64) -> i64 {
        let mut level = before.max(0).unsigned_abs();
        match option {
            FILL => cafetera::fill(&mut level, capacity.unsigned_abs()),
            EMPTY => cafetera::empty(&mut level),
            _ => cafetera::serve(&mut level, self.cup.unsigned_abs()),
        };
        level as i64
    }

    fn starts_empty(&self) -> Outcome {
        let (session, menu) = self.start(self.usual_capacity())?;
        match (self.level_in(&menu), &self.level) {
            (Some(0), _) if shows(&menu, self.usual_capacity()) => Ok(()),
            (Some(0) | None, Some(_)) => session.fail_with(Fault::Omits(Topic::Level)),
            (_, Some(_)) => {
                session.fail_with(Fault::WrongLevel { before: None, expected: 0, mistake: None })
            }
            (_, None) if !shows(&menu, 0) && !text::mentions(&menu, everyday::EMPTY) => {
                session.fail_with(Fault::Omits(Topic::Level))
            }
            (_, None) => session.fail_with(Doubt::Unreadable(Topic::Level)),
        }
    }

    fn fills(&self, capacity: i64, step: &Move) -> Outcome {
        reaches(step, capacity, (step.after == step.before).then_some(Mistake::LevelUnchanged))?;
        let missing = capacity - step.before.unwrap_or_default();
        // The lines of the menu have numbers too: the level, the capacity, perhaps the cup.
        let (_, menu) = if missing > 0 { self.start(capacity)? } else { return Ok(()) };
        let count = |text: &str| numbers(text).iter().filter(|number| number.is(missing)).count();
        let in_menu =
            count(&menu) + usize::from(missing == capacity && self.level_in(&menu) == Some(0));
        if shows(&text::new_lines(&step.reply, &[&menu]), missing) || count(&step.reply) > in_menu {
            return Ok(());
        }
        fail_with(Fault::WrongAmount { expected: missing }, &step.dialogue)
    }

    fn serves(&self, step: &Move, moves: &[Move]) -> Outcome {
        let before = step.before.unwrap_or_default();
        let mistake = match step.after == step.before {
            true if before == self.cup => Some(Mistake::LastCup),
            true => Some(Mistake::LevelUnchanged),
            false => None,
        };
        reaches(step, self.after(SERVE, before, 0), mistake)?;
        let was_served = |other: &&Move| other.option == SERVE && other.after < other.before;
        let is_worded_alike = |other: &Move| text::shape(&other.reply) == text::shape(&step.reply);
        let is_silent = || {
            let menu =
                self.start(self.usual_capacity()).map(|started| started.1).unwrap_or_default();
            text::new_lines(&step.reply, &[&menu]).is_empty()
                && text::lines(&step.reply).count() <= text::lines(&menu).count()
        };
        let is_unwarned =
            || moves.iter().filter(was_served).any(is_worded_alike) || before == 0 && is_silent();
        if before < self.cup && is_unwarned() {
            return fail_with(Fault::Omits(Topic::Refusal), &step.dialogue);
        }
        Ok(())
    }
}

fn reaches(step: &Move, expected: i64, mistake: Option<Mistake>) -> Outcome {
    match step.after {
        None => fail_with(Doubt::Unreadable(Topic::Level), &step.dialogue),
        Some(after) if after == expected => Ok(()),
        Some(_) => {
            fail_with(Fault::WrongLevel { before: step.before, expected, mistake }, &step.dialogue)
        }
    }
}
