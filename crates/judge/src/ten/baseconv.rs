//! baseconv: an option from 1 to 4, and a number.

use aula_core::baseconv::{self, Base, Format};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use super::examiner::Examiner;
use super::script::{Converter, Script, Step};
use super::session::{Session, TEXT};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Mistake, Topic};
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::spec::datum::{Datum, Shape, Show};
use crate::talk::prompt;
use crate::talk::session::Input;
use crate::text;
use crate::text::vocabulary::{everyday, fixed};

/// The option of each check, and the bases that it goes between.
const OPTIONS: [(Id, i64, Base, Base); 3] = [
    (Id::Binary, 1, Base::DECIMAL, Base::BINARY),
    (Id::Octal, 2, Base::DECIMAL, Base::OCTAL),
    (Id::Decimal, 3, Base::BINARY, Base::DECIMAL),
];

const EASY: [i64; 4] = [45, 26, 73, 100];
/// It is a number in every base.
const ANY: i64 = 101;
const TELLING: [i64; 12] = [0, 1, 2, 6, 7, 8, 64, 255, 256, 512, 1000, 1023];

/// One option of the menu.
#[derive(Clone, Copy)]
struct Conversion {
    option: i64,
    from: Base,
    to: Base,
    /// Whether the menu's words say that the option is this conversion.
    is_labelled: bool,
}

pub(super) fn examine(examiner: &Examiner) -> Outcome {
    let is_labelled = read_menu(examiner)?;
    let scripts = OPTIONS
        .map(|(_, option, from, to)| Conversion { option, from, to, is_labelled }.learn(examiner));
    // One right answer may be an accident in a program that has no menu at all.
    if !is_labelled && scripts.iter().flatten().count() < 2 {
        return examiner.probe()?.fail_with(Doubt::OtherInputs);
    }
    for ((id, ..), script) in OPTIONS.iter().zip(&scripts) {
        examiner.check(*id, || converts_all(script.as_ref().map_err(Clone::clone)?));
    }
    examiner.check(Id::Menu, || worst([1, 2, 3].map(|option| returns_and_quits(examiner, option))));

    let each = |test: &dyn Fn(&Script<Conversion>) -> Outcome| {
        worst(scripts.iter().map(|script| test(script.as_ref().map_err(Clone::clone)?)))
    };
    for (id, number) in [(Id::Negative, -45), (Id::Long, (1 << 40) - 6)] {
        examiner.check(id, || each(&|script| script.alone(&script.converter.steps([number]))));
    }
    examiner.check(Id::BadInput, || each(&refuses_bad_input));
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
            session.say(ANY)?;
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

impl Conversion {
    fn learn<'a>(self, examiner: &'a Examiner<'a>) -> Outcome<Script<'a, Conversion>> {
        let start = if self.is_labelled { Examiner::start } else { Examiner::probe };
        let script = Script::learn(examiner, self, &self.steps(EASY), start)?;
        if self.is_labelled || script.is_ever_right() {
            return Ok(script);
        }
        let mut session = examiner.probe()?;
        self.type_in(&mut session, &self.steps(EASY)[0])?;
        session.fail_with(Doubt::Unreadable(Topic::Result))
    }

    fn steps(self, numbers: impl IntoIterator<Item = i64>) -> Vec<Step> {
        let step = |number| Step {
            question: written(number, self.from),
            due: Some(Datum::of(&written(number, self.to))),
        };
        numbers.into_iter().map(step).collect()
    }
}

impl Converter for Conversion {
    fn show(&self) -> Show {
        Show { shape: Shape::Digits, ..Show::default() }
    }

    fn type_in(&self, session: &mut Session, step: &Step) -> Outcome<usize> {
        session.say(self.option)?;
        if self.is_labelled && (shows_menu(session) || !session.waits()) {
            return session.fail_with(Fault::OptionAsksNothing { option: self.option });
        }
        session.ask(&step.question, Input::for_result(step.due.as_ref()))
    }

    fn mistake(&self, step: &Step, shown: Option<&Datum>) -> Option<Mistake> {
        let backwards: String =
            step.due.as_ref()?.to_string().chars().rev().skip_while(|&c| c == '0').collect();
        match shown {
            None => (step.question == "0").then_some(Mistake::ZeroIsEmpty),
            Some(shown) => (shown.to_string() == backwards).then_some(Mistake::Reversed),
        }
    }
}

fn converts_all(script: &Script<Conversion>) -> Outcome {
    // Alone, a small answer cannot be mistaken for a count of conversions.
    script.alone(&script.converter.steps([6, 10, 0, 1]))?;
    let mut rng = Rng::new(1);
    let drawn = (0..40).map(|_| rng.between(0, 1023));
    let steps = script
        .converter
        .steps(TELLING.into_iter().chain(EASY).chain([ANY]).chain(3..=17).chain(drawn));
    script.in_a_row(&steps, &|session| session.return_to(&session.opening.clone()))
}

fn refuses_bad_input(script: &Script<Conversion>) -> Outcome {
    let mut session = script.examiner.start()?;
    session.try_saying(7)?;
    match session.return_to(&session.opening.clone()) {
        Err(finding) if finding.is_fault() => return Err(finding),
        // It may ask for the option again without showing the menu.
        Err(_) => session = script.examiner.start()?,
        Ok(()) => {}
    }
    let question = if script.converter.from == Base::BINARY { "121" } else { TEXT }.into();
    script.next(&mut session, &Step { question, due: None })?;
    if session.waits() { Ok(()) } else { session.fail_with(Fault::EndsEarly) }
}

fn written(number: i64, base: Base) -> String {
    let (mut digits, mut steps) = (String::new(), Steps::new(false));
    baseconv::read(&number.to_string(), None, &mut steps)
        .and_then(|number| number.write(base, Format::Places(0), &mut digits, &mut steps))
        .ok();
    digits
}
