//! pin: a PIN for each attempt.

use super::claim::fail_with;
use super::examiner::Examiner;
use super::session::Session;
use crate::prove::doubt::Doubt;
use crate::prove::fault::Fault;
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::talk::prompt;
use crate::text;
use crate::text::vocabulary::{everyday, fixed};

/// Past this many attempts, walking to the last one takes too long.
const MAX_ATTEMPTS: u32 = 1000;

struct Lock<'a> {
    examiner: &'a Examiner<'a>,
    pin: &'a str,
    attempts: u32,
    /// Near misses, none of which is the PIN even as a number.
    wrong: Vec<String>,
    /// What it says to the right PIN, and to a wrong one, at the first attempt.
    welcome: String,
    refusal: String,
}

pub(super) fn examine(examiner: &Examiner, pin: &str, attempts: u32) -> Outcome {
    let lock = Lock::learn(examiner, pin, attempts)?;
    let mut places = vec![1, attempts.min(2), attempts];
    places.dedup();
    examiner.note_that_it_works(
        lock.opens_on(1).is_ok() && lock.wrong.iter().any(|entry| lock.refuses(0, entry).is_ok()),
    );
    examiner.check(Id::Opens, || worst(places.iter().map(|&attempt| lock.opens_on(attempt))));
    examiner.check(Id::Refuses, || {
        lock.wrong.iter().try_for_each(|entry| lock.refuses(0, entry))?;
        places
            .iter()
            .filter(|&&attempt| attempt < attempts)
            .try_for_each(|attempt| lock.refuses(attempt - 1, &lock.wrong[0]))
    });
    examiner.check(Id::Locks, || lock.locks());
    examiner.check(Id::Text, || lock.refuses(0, &format!("0{pin}")));
    examiner.check(Id::Hidden, || {
        let mut session = lock.after_failures(0)?;
        let is_unseen = session.hides_typing();
        if is_unseen && !session.say(pin)?.contains(pin) {
            Ok(())
        } else {
            session.fail_with(Fault::PinShows)
        }
    });
    Ok(())
}

impl<'a> Lock<'a> {
    fn learn(examiner: &'a Examiner<'a>, pin: &'a str, attempts: u32) -> Outcome<Lock<'a>> {
        let changed = |at: usize| {
            let other = if &pin[at..=at] == "9" { '8' } else { '9' };
            format!("{}{other}{}", &pin[..at], &pin[at + 1..])
        };
        let others = [
            pin.chars().rev().collect(),
            pin[..pin.len() - 1].into(),
            pin[1..].into(),
            format!("{pin}6"),
            "11111".into(),
        ];
        let mut wrong: Vec<String> =
            [0, pin.len() - 1].map(changed).into_iter().chain(others).collect();
        wrong.retain(|entry| entry.parse::<u64>() != pin.parse());

        let (welcome, mut session) = (examiner.probe()?.say(pin)?, examiner.probe()?);
        let refusal = session.say(&wrong[0])?;
        // It is this exercise if the PIN alone gets another reply, whatever its prompt calls it.
        let other_refusal = examiner.probe()?.say(&wrong[1]).unwrap_or_default();
        let is_alike = |a: &str, b: &str| text::shape(a) == text::shape(b);
        let singles_out_pin = !is_alike(&welcome, &refusal) && is_alike(&refusal, &other_refusal);
        // Or else if it asks for a PIN, and does not go on to ask something else.
        let has_fixed_words = asks_to_retry(&refusal) || text::mentions(&refusal, fixed::LOCKED);
        let asks_another_thing =
            is_alike(&welcome, &refusal) && session.waits() && !session.is_at(&session.opening);
        let is_attempt = has_fixed_words || prompt::asks_about(&session.opening, everyday::A_PIN);
        if !singles_out_pin && (!is_attempt || asks_another_thing && !asks_to_retry(&refusal)) {
            return session.fail_with(Doubt::OtherInputs);
        }
        if attempts > MAX_ATTEMPTS {
            return fail_with(Doubt::Unreached, &[]);
        }
        Ok(Lock { examiner, pin, attempts, wrong, welcome, refusal })
    }

    fn after_failures(&self, count: u32) -> Outcome<Session<'a>> {
        let mut session = self.examiner.start()?;
        for failure in 1..=count {
            session.say(&self.wrong[failure as usize % 2])?;
            if failure < self.attempts && !session.waits() {
                return session.fail_with(Fault::WrongLock { failure, should_lock: false });
            }
        }
        Ok(session)
    }

    /// What a reply says beyond a banner or a prompt that it repeats.
    fn news(session: &Session) -> String {
        text::new_lines(&session.reply, &[&session.opening])
    }

    /// Whether the last reply is the one that the right PIN gets, and a wrong one does not.
    fn is_welcome(&self, session: &Session) -> bool {
        let own = text::new_words(&self.welcome, &[&self.refusal, &session.opening]);
        let said = own
            .iter()
            .filter(|word| text::words(&session.reply).any(|said| said == **word))
            .count();
        // "Clave correcta" may have no word that "La clave no es correcta" lacks.
        let lines = text::new_lines(&self.welcome, &[&self.refusal, &session.opening]);
        let has_lines = !lines.is_empty() && text::new_lines(&lines, &[&session.reply]).is_empty();
        has_lines || 2 * said > own.len() && !self.says_locked(session)
    }

    fn says_locked(&self, session: &Session) -> bool {
        text::mentions(&text::new_lines(&Lock::news(session), &[&self.welcome]), fixed::LOCKED)
    }

    /// Whether it would take one more PIN. A last pause, or a menu behind the lock, is not that.
    fn still_asks(&self, session: &mut Session, entry: &str) -> bool {
        let (opening, before) = (session.opening.clone(), session.reply.clone());
        let is_same_prompt = session.is_at(&opening) && !prompt::last_question(&opening).is_empty();
        session.waits()
            && prompt::yes_and_no(&before).is_none()
            && (is_same_prompt
                || session.try_saying(entry).is_ok_and(|reply| {
                    let is_refusal = text::new_lines(&self.refusal, &[&reply]).is_empty();
                    !reply.trim().is_empty()
                        && (is_refusal || entry == self.pin && self.is_welcome(session))
                }))
    }

    fn opens_on(&self, attempt: u32) -> Outcome {
        let mut session = self.after_failures(attempt - 1)?;
        session.say(self.pin)?;
        let news = Lock::news(&session);
        let locks_anyway = text::lines(&news)
            .any(|line| self.lock_lines().is_ok_and(|lines| lines.contains(&text::shape(line))));
        if !self.is_welcome(&session) || asks_to_retry(&news) || locks_anyway {
            let is_refused =
                text::shape(&session.reply) == text::shape(&self.refusal) && asks_to_retry(&news);
            return session.fail_with(Fault::StaysShut { attempt, is_refused });
        }
        let opened = session.dialogue().to_vec();
        if self.still_asks(&mut session, &self.wrong[0]) {
            fail_with(Fault::GoesOn, &opened)
        } else {
            Ok(())
        }
    }

    /// The shapes of the lines that tell of the lock, at the last failure.
    fn lock_lines(&self) -> Outcome<Vec<String>> {
        let news = Lock::news(&self.after_failures(self.attempts)?);
        Ok(text::lines(&news)
            .filter(|line| text::mentions(line, fixed::LOCKED))
            .map(text::shape)
            .collect())
    }

    fn refuses(&self, failures: u32, entry: &str) -> Outcome {
        // Locking too soon is another fault.
        let Ok(mut session) = self.after_failures(failures) else { return Ok(()) };
        // One that reads a key at a time may open at the PIN's last digit, before any other.
        if session.hides_typing() && entry.starts_with(self.pin) {
            return Ok(());
        }
        session.say(entry)?;
        let is_like_welcome = text::shape(&session.reply) == text::shape(&self.welcome);
        let is_told_again = text::mentions(&Lock::news(&session), everyday::TRY_AGAIN);
        // An entry of another length may get a message of its own.
        let is_excused =
            self.attempts == 1 || entry.len() != self.pin.len() || self.says_locked(&session);
        if self.is_welcome(&session)
            || is_like_welcome && !is_told_again && !text::mentions(&session.reply, fixed::LOCKED)
        {
            session.fail_with(Fault::Accepts { input: entry.into() })
        } else if is_told_again || is_excused {
            Ok(())
        } else {
            session.fail_with(Fault::NoTryAgain)
        }
    }

    fn locks(&self) -> Outcome {
        let mut session = self.after_failures(self.attempts - 1)?;
        let early = session.dialogue().to_vec();
        let (warned, warning) = (self.says_locked(&session), session.reply.clone());
        let reply = session.say(&self.wrong[0])?;
        // The failure before was the last, and this entry only ended a pause.
        if warned && reply.trim().is_empty() {
            return fail_with(
                Fault::WrongLock { failure: self.attempts - 1, should_lock: false },
                &early,
            );
        }
        // What every failure gets does not tell of the lock.
        let is_new = self.attempts == 1 || text::lines(&reply).any(|line| !warning.contains(line));
        let says_so = text::mentions(&Lock::news(&session), fixed::LOCKED) && is_new;
        let last = session.dialogue().to_vec();
        // A locked program may go on asking, as long as nothing opens it.
        let reopens =
            session.waits() && session.try_saying(self.pin).is_ok() && self.is_welcome(&session);
        let stops = !reopens && !text::new_lines(&self.refusal, &[&session.reply]).is_empty();
        match says_so {
            true if !reopens => Ok(()),
            false if stops => fail_with(Fault::LockUnnamed, &last),
            _ => {
                let fault = Fault::WrongLock { failure: self.attempts, should_lock: true };
                session
                    .fail_with(fault)
                    .map_err(|proof| proof.marking([last.len(), session.dialogue().len()]))
            }
        }
    }
}

/// Whether a reply has the statement's "Intente nuevamente".
fn asks_to_retry(reply: &str) -> bool {
    text::lines(reply)
        .any(|line| text::mentions(line, fixed::TRY) && text::mentions(line, fixed::AGAIN))
}
