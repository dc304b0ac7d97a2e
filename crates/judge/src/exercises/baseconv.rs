//! baseconv: an option from 1 to 4, and a number.

use aula_core::baseconv::{self, Base, Format};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, worst};
use crate::reading::frame::Frame;
use crate::reading::{prompt, text};
use crate::session::{Session, TEXT};
use crate::{Doubt, Fault, Id, Slip, Topic};

/// The option of each check, and the bases that it goes between.
const OPTIONS: [(Id, i64, Base, Base); 3] = [
    (Id::Binary, 1, Base::DECIMAL, Base::BINARY),
    (Id::Octal, 2, Base::DECIMAL, Base::OCTAL),
    (Id::Decimal, 3, Base::BINARY, Base::DECIMAL),
];

const EASY: [i64; 4] = [45, 26, 73, 100];
const TELLING: [i64; 12] = [0, 1, 2, 6, 7, 8, 64, 255, 256, 512, 1000, 1023];

struct Conversion<'a> {
    examiner: &'a Examiner<'a>,
    option: i64,
    from: Base,
    to: Base,
    frame: Frame,
    /// The same, with digits that are printed one at a time put together.
    joined_frame: Frame,
    /// What stands just before the answer in every easy case, and never before the input.
    lead: Option<String>,
}

pub(super) fn examine(examiner: &Examiner) -> Option<()> {
    let is_labelled = examiner.granted(read_menu(examiner))?;
    let conversions = OPTIONS
        .map(|(_, option, from, to)| Conversion::learn(examiner, option, (from, to), is_labelled));
    for ((id, ..), conversion) in OPTIONS.iter().zip(&conversions) {
        examiner.check(*id, || conversion.as_ref().map_err(Clone::clone)?.converts_all());
    }
    examiner.check(Id::Menu, || {
        // One right answer may be the luck of a program that has no menu at all.
        if !is_labelled && conversions.iter().flatten().count() < 2 {
            return examiner.start()?.found(Doubt::OtherInputs);
        }
        worst([1, 2, 3].map(|option| returns_and_quits(examiner, option)))
    });

    let each = |test: &dyn Fn(&Conversion) -> Outcome| {
        worst(conversions.iter().map(|it| it.as_ref().map_err(Clone::clone).and_then(test)))
    };
    let off_script =
        |it: &Conversion, number| it.converts(&mut it.start()?, number, Session::try_saying);
    examiner.check(Id::Negative, || each(&|it| off_script(it, -45)));
    examiner.check(Id::Long, || each(&|it| off_script(it, (1 << 40) - 6)));
    examiner.check(Id::BadInput, || each(&|it| it.refuses_bad_input()));
    Some(())
}

/// Whether the menu's words agree with the statement. One that has them in another order is a doubt.
fn read_menu(examiner: &Examiner) -> Outcome<bool> {
    let session = examiner.start()?.introduced()?;
    let mut agreeing = 0;
    for (_, option, _, to) in OPTIONS {
        let label = prompt::label(&session.opening, option);
        let bases = text::words(&label).filter(|word| text::is_among(word, "bin* oct* dec* hex*"));
        let mut named: Vec<_> = bases.filter_map(|word| Base::named(&word[..3])).collect();
        // "A binario desde decimal" names its target first.
        let mut words =
            text::words(&label).skip_while(|word| !text::is_among(word, "bin* oct* dec*"));
        if words.any(|word| text::is_among(word, "desde from")) {
            named.reverse();
        }
        match named[..] {
            [.., target] if target == to => agreeing += 1,
            [_, _, ..] => return session.found(Doubt::OtherInputs),
            _ => {}
        }
    }
    if agreeing == OPTIONS.len() {
        examiner.understood();
    }
    Ok(agreeing == OPTIONS.len())
}

fn returns_and_quits(examiner: &Examiner, option: i64) -> Outcome {
    let mut session = examiner.start()?.introduced()?;
    let menu = session.opening.clone();
    let mut asks_number = String::new();
    for _ in 0..2 {
        asks_number = session.say(option)?;
        if !shows_menu(&session) {
            session.say(101)?;
        }
        if !session.returns_to(&menu) {
            return match session.waits() {
                true => session.found(Doubt::OtherInputs),
                false => session.found(Fault::EndsEarly),
            };
        }
    }
    let reply = session.quits_with("4", &menu)?;
    let question = prompt::last_question(&asks_number);
    if !question.is_empty() && prompt::last_question(&reply) == question {
        return session.found(Fault::GoesOn);
    }
    Ok(())
}

/// Whether the whole menu is back, and not just a prompt that looks like its own.
fn shows_menu(session: &Session) -> bool {
    let labels = |text| [1, 2, 3].map(|option| prompt::label(text, option));
    session.is_at(&session.opening) && labels(&session.reply) == labels(&session.opening)
}

impl<'a> Conversion<'a> {
    fn learn(
        examiner: &'a Examiner<'a>,
        option: i64,
        (from, to): (Base, Base),
        is_labelled: bool,
    ) -> Outcome<Self> {
        let (mut runs, mut sessions) = (Vec::new(), Vec::new());
        for number in EASY {
            let (mut session, input) = (examiner.start()?.introduced()?, written(number, from));
            session.say(option)?;
            if is_labelled && (shows_menu(&session) || !session.waits()) {
                return session.found(Fault::WrongAnswer {
                    input,
                    expected: written(number, to),
                    slip: None,
                });
            }
            runs.push((vec![input.clone()], session.say(input)?));
            sessions = session.dialogue().to_vec();
        }
        let joined: Vec<_> =
            runs.iter().map(|(inputs, reply)| (inputs.clone(), join_digits(reply))).collect();
        let is_lead = |lead: &String| {
            runs.iter().zip(EASY).all(|((inputs, reply), number)| {
                leads(reply, &written(number, to)).contains(lead)
                    && !leads(reply, &inputs[0]).contains(lead)
            })
        };
        let lead = leads(&runs[0].1, &written(EASY[0], to)).into_iter().find(is_lead);
        let [frame, joined_frame] = [&runs, &joined].map(|runs| Frame::learn(runs, digits));
        let conversion = Conversion { examiner, option, from, to, frame, joined_frame, lead };
        let mut shown = runs.iter().zip(EASY);
        if shown
            .any(|((inputs, reply), number)| conversion.shows(inputs, reply, &written(number, to)))
        {
            examiner.understood();
        } else if !is_labelled {
            return crate::finding::found(Doubt::Unreadable(Topic::Result), &sessions);
        }
        Ok(conversion)
    }

    fn start(&self) -> Outcome<Session<'a>> {
        self.examiner.start()?.introduced()
    }

    fn shows(&self, inputs: &[String], reply: &str, expected: &str) -> bool {
        // Digits may come in groups, with zeros that fill the first.
        let grouped =
            text::lines(reply).map(|line| line.replace(' ', "")).collect::<Vec<_>>().join("\n");
        self.frame.shows(inputs, reply, expected)
            || self.joined_frame.shows(inputs, &join_digits(reply), expected)
            || self.lead.as_ref().is_some_and(|lead| leads(reply, expected).contains(lead))
            || expected.len() > 1
                && digits(&grouped).iter().any(|it| it == expected)
                && inputs[0] != expected
            || self.joined(inputs, reply).trim_start_matches('0') == expected
    }

    fn joined(&self, inputs: &[String], reply: &str) -> String {
        self.frame.changes(inputs, reply).into_iter().map(|change| change.value).collect()
    }

    fn converts(
        &self,
        session: &mut Session<'a>,
        number: i64,
        say: fn(&mut Session<'a>, String) -> Outcome<String>,
    ) -> Outcome {
        let (inputs, expected) = ([written(number, self.from)], written(number, self.to));
        session.say(self.option)?;
        let reply = say(session, inputs[0].clone())?;
        let shown = self.joined(&inputs, &reply);
        let is_padded_zero = number == 0
            && !shown.is_empty()
            && shown.chars().all(|c| c == '0')
            && self.frame.unusual(&reply).is_empty();
        if self.shows(&inputs, &reply, &expected) || is_padded_zero {
            return Ok(());
        }
        let backwards: String = expected.chars().rev().skip_while(|&c| c == '0').collect();
        let slip = match number {
            0 => shown.is_empty().then_some(Slip::ZeroIsEmpty),
            _ => (shown == backwards).then_some(Slip::Reversed),
        };
        let [input] = inputs;
        session.found(Fault::WrongAnswer { input, expected, slip })
    }

    fn converts_all(&self) -> Outcome {
        let alone = |number| self.converts(&mut self.start()?, number, Session::say);
        // Alone, a small answer cannot be mistaken for a count of conversions.
        [6, 10, 0, 1].into_iter().try_for_each(alone)?;

        let mut rng = Rng::new(1);
        let drawn: Vec<i64> = (0..40).map(|_| rng.between(0, 1023)).collect();
        let mut session = self.start()?;
        let (menu, mut previous) = (session.opening.clone(), 0);
        for number in TELLING.into_iter().chain(3..=17).chain(drawn) {
            if let Err(finding) = self.converts(&mut session, number, Session::say) {
                alone(number)?;
                let mut session = self.start()?;
                self.converts(&mut session, previous, Session::say)?;
                session.returns_to(&menu);
                let (input, expected) = (written(number, self.from), written(number, self.to));
                let stale = Fault::WrongAnswer { input, expected, slip: Some(Slip::NotReset) };
                self.converts(&mut session, number, Session::say)
                    .or_else(|_| session.found(stale))?;
                return Err(finding);
            }
            if !session.returns_to(&menu) {
                return TELLING.into_iter().try_for_each(alone);
            }
            previous = number;
        }
        Ok(())
    }

    fn refuses_bad_input(&self) -> Outcome {
        let mut session = self.start()?;
        let menu = session.opening.clone();
        session.try_saying(7)?;
        session.returns_to(&menu);
        session.say(self.option)?;
        let bad = if self.from == Base::BINARY { "121" } else { TEXT };
        let reply = session.say(bad)?;
        if self.frame.unusual(&reply).is_empty() {
            return session.found(Fault::Accepts { input: bad.into() });
        }
        if session.waits() { Ok(()) } else { session.found(Fault::EndsEarly) }
    }
}

/// The word or sign before each copy of a value, in its own line.
fn leads(reply: &str, value: &str) -> Vec<String> {
    let copies = text::lines(reply).flat_map(text::numbers).filter(|it| it.canonical() == value);
    copies.filter_map(|it| it.before.split_whitespace().next_back().map(String::from)).collect()
}

/// The reply with `1 0 1`, `1, 0, 1` or a digit on each line as `101`.
fn join_digits(reply: &str) -> String {
    let (mut joined, mut end, mut follows_digit) = (String::new(), 0, false);
    for number in text::numbers(reply) {
        let (start, gap) = (number.before.len(), &number.before[end..]);
        end = reply.len() - number.after.len();
        // A number that starts a line of words is an option of the menu.
        let rest_of_line = number.after.lines().next().unwrap_or_default();
        let is_option = gap.contains('\n') && rest_of_line.contains(char::is_alphabetic);
        let is_digit = end - start == 1 && !is_option;
        if !(is_digit && follows_digit && gap.chars().all(|c| " ,\n".contains(c))) {
            joined += gap;
        }
        joined += &reply[start..end];
        follows_digit = is_digit;
    }
    joined + &reply[end..]
}

fn digits(line: &str) -> Vec<String> {
    text::numbers(line).iter().map(text::Number::canonical).collect()
}

fn written(number: i64, base: Base) -> String {
    let (mut digits, mut steps) = (String::new(), Steps::new(false));
    baseconv::read(&number.to_string(), None, &mut steps)
        .and_then(|number| number.write(base, Format::Places(0), &mut digits, &mut steps))
        .ok();
    digits
}
