//! baseconv: an option from 1 to 4, and a number.

use aula_core::baseconv::{self, Base, Format};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::examiner::Examiner;
use crate::finding::{Outcome, worst};
use crate::in_a_row::Conversions;
use crate::reading::frame::{Frame, Sample};
use crate::reading::numbers::numbers;
use crate::reading::values::{Kind, Place, by_word, values};
use crate::reading::vocabulary::{everyday, fixed};
use crate::reading::{prompt, text};
use crate::session::{Input, Session, TEXT};
use crate::{Doubt, Fault, Id, Mistake, Topic};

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
    /// Where the answer stands in every easy case. Steps that are shown may hide it from a frame.
    places: Vec<Place>,
}

pub(super) fn examine(examiner: &Examiner) -> Outcome {
    let is_labelled = read_menu(examiner)?;
    let conversions = OPTIONS
        .map(|(_, option, from, to)| Conversion::learn(examiner, option, (from, to), is_labelled));
    // One right answer may be an accident in a program that has no menu at all.
    if !is_labelled && conversions.iter().flatten().count() < 2 {
        return examiner.probe()?.fail_with(Doubt::OtherInputs);
    }
    for ((id, ..), conversion) in OPTIONS.iter().zip(&conversions) {
        examiner.check(id, || conversion.as_ref().map_err(Clone::clone)?.converts_all());
    }
    examiner.check(Id::Menu, || worst([1, 2, 3].map(|option| returns_and_quits(examiner, option))));

    let each = |test: &dyn Fn(&Conversion) -> Outcome| {
        worst(conversions.iter().map(|learnt| test(learnt.as_ref().map_err(Clone::clone)?)))
    };
    for (id, number) in [(Id::Negative, -45), (Id::Long, (1 << 40) - 6)] {
        examiner.check(id, || {
            each(&|conversion| conversion.converts(&mut examiner.start()?, number, Input::Unasked))
        });
    }
    examiner.check(Id::BadInput, || each(&|conversion| conversion.refuses_bad_input()));
    Ok(())
}

/// Whether the menu's words agree with the statement. One that has them in another order is a doubt.
fn read_menu(examiner: &Examiner) -> Outcome<bool> {
    let session = examiner.probe()?;
    let mut agreeing = 0;
    for (_, option, _, to) in OPTIONS {
        let label = prompt::label(&session.opening, option);
        let is_base = |word: &&str| text::is_among(word, fixed::BASES);
        let bases = text::words(&label).filter(is_base);
        let mut named: Vec<_> = bases.filter_map(|word| Base::named(word.get(..3)?)).collect();
        // "A binario desde decimal" names its target first.
        let mut later = text::words(&label).skip_while(|word| !is_base(word));
        if later.any(|word| text::is_among(word, everyday::FROM)) {
            named.reverse();
        }
        match named[..] {
            [.., target] if target == to => agreeing += 1,
            [_, _, ..] => return session.fail_with(Doubt::OtherInputs),
            _ => {}
        }
    }
    Ok(agreeing == OPTIONS.len())
}

fn returns_and_quits(examiner: &Examiner, option: i64) -> Outcome {
    let mut session = examiner.start()?;
    let menu = session.opening.clone();
    for _ in 0..2 {
        session.say(option)?;
        if !shows_menu(&session) {
            session.say(101)?;
        }
        session.return_to(&menu)?;
    }
    session.quit_with("4", &menu)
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
        let start = || if is_labelled { examiner.start() } else { examiner.probe() };
        let (mut samples, mut session) = (Vec::<Sample>::new(), start()?);
        for number in EASY {
            session = start()?;
            session.say(option)?;
            if is_labelled && (shows_menu(&session) || !session.waits()) {
                return session.fail_with(Fault::OptionAsksNothing { option });
            }
            samples.push((vec![written(number, from)], session.say(written(number, from))?));
        }
        let answers = || samples.iter().zip(EASY.map(|number| written(number, to)));
        let holds_answers =
            |place: &Place| answers().all(|((_, reply), answer)| has_at(reply, place, &answer));
        let places = by_word(&samples[0].1).into_keys().filter(holds_answers).collect();
        let joined: Vec<Sample> =
            samples.iter().map(|(inputs, reply)| (inputs.clone(), join_digits(reply))).collect();
        let [frame, joined_frame] = [&samples, &joined].map(|all| Frame::learn(all, Kind::Numbers));
        let conversion = Conversion { examiner, option, from, to, frame, joined_frame, places };
        let is_ever_right =
            answers().any(|((inputs, reply), answer)| conversion.shows(inputs, reply, &answer));
        match is_ever_right || is_labelled {
            true => Ok(conversion),
            false => session.fail_with(Doubt::Unreadable(Topic::Result)),
        }
    }

    fn shows(&self, inputs: &[String], reply: &str, expected: &str) -> bool {
        // Digits may come in groups, with zeros that fill the first.
        let grouped = values(&reply.replace(' ', ""), Kind::Numbers);
        let is_grouped = expected.len() > 1 && grouped.iter().any(|value| value.text == expected);
        self.frame.shows(inputs, reply, expected)
            || self.joined_frame.shows(inputs, &join_digits(reply), expected)
            || self.places.iter().any(|place| has_at(reply, place, expected))
            || is_grouped && inputs[0] != expected
            || self.frame.joined(inputs, reply).trim_start_matches('0') == expected
    }

    fn converts(&self, session: &mut Session, number: i64, input: Input) -> Outcome {
        let (inputs, expected) = ([written(number, self.from)], written(number, self.to));
        session.say(self.option)?;
        let reply = session.type_in(&inputs[0], input)?;
        let shown = self.frame.joined(&inputs, &reply);
        let is_answered = self.frame.unusual(&reply).is_empty();
        let is_padded_zero = number == 0 && !shown.is_empty() && shown.chars().all(|c| c == '0');
        if self.shows(&inputs, &reply, &expected) || is_padded_zero && is_answered {
            return Ok(());
        }
        let backwards: String = expected.chars().rev().skip_while(|&c| c == '0').collect();
        let mistake = match number {
            0 => (shown.is_empty() && is_answered).then_some(Mistake::ZeroIsEmpty),
            _ => (shown == backwards).then_some(Mistake::Reversed),
        };
        let [input] = inputs;
        session.fail_with(Fault::WrongAnswer { input, expected, mistake })
    }

    fn converts_all(&self) -> Outcome {
        let conversions = Conversions {
            start: &|| self.examiner.start(),
            convert: &|session, number| self.converts(session, number, Input::Valid),
            go_again: &|session| session.return_to(&session.opening.clone()),
        };
        // Alone, a small answer cannot be mistaken for a count of conversions.
        [6, 10, 0, 1].into_iter().try_for_each(|number| conversions.alone(number))?;
        let mut rng = Rng::new(1);
        let drawn = (0..40).map(|_| rng.between(0, 1023));
        conversions.in_a_row(&TELLING.into_iter().chain(3..=17).chain(drawn).collect::<Vec<_>>())
    }

    fn refuses_bad_input(&self) -> Outcome {
        let mut session = self.examiner.start()?;
        session.try_saying(7)?;
        match session.return_to(&session.opening.clone()) {
            Err(finding) if finding.is_fault() => return Err(finding),
            // It may ask for the option again without showing the menu.
            Err(_) => session = self.examiner.start()?,
            Ok(()) => {}
        }
        session.say(self.option)?;
        let bad = [if self.from == Base::BINARY { "121" } else { TEXT }.to_string()];
        let reply = session.say(&bad[0])?;
        if self.frame.unusual(&reply).is_empty() && !self.frame.changes(&bad, &reply).is_empty() {
            return session.fail_with(Fault::Accepts { input: bad[0].clone() });
        }
        if session.waits() { Ok(()) } else { session.fail_with(Fault::EndsEarly) }
    }
}

fn has_at(reply: &str, place: &Place, digits: &str) -> bool {
    let all = values(reply, Kind::Numbers);
    all.iter().any(|value| value.text == digits && value.places.contains(place))
}

/// The reply with `1 0 1`, `1, 0, 1` or a digit on each line as `101`.
fn join_digits(reply: &str) -> String {
    let (mut joined, mut end, mut follows_digit) = (String::new(), 0, false);
    for number in numbers(reply) {
        let gap = &number.before[end..];
        // A number that starts a line of words is an option of the menu.
        let rest_of_line = number.after.lines().next().unwrap_or_default();
        let is_option = gap.contains('\n') && rest_of_line.contains(char::is_alphabetic);
        let is_digit = number.span().len() == 1 && !is_option;
        if !(is_digit && follows_digit && gap.chars().all(|c| " ,\n".contains(c))) {
            joined += gap;
        }
        joined += &reply[number.span()];
        (end, follows_digit) = (number.span().end, is_digit);
    }
    joined + &reply[end..]
}

fn written(number: i64, base: Base) -> String {
    let (mut digits, mut steps) = (String::new(), Steps::new(false));
    baseconv::read(&number.to_string(), None, &mut steps)
        .and_then(|number| number.write(base, Format::Places(0), &mut digits, &mut steps))
        .ok();
    digits
}
