//! A program that is a Rust function. It is run again from its start for each line that is typed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use aula_core::random::Rng;
use aula_judge::{Conversation, Crash, Draws, Next, Patience, Program, Reply};

/// The ways in which every fake program can talk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wording {
    Plain,
    English,
    /// Capitals, colours, a numbered banner, and a last pause.
    Ornate,
    /// As few words as its statement allows.
    Terse,
}

pub(crate) const WORDINGS: [Wording; 4] =
    [Wording::Plain, Wording::English, Wording::Ornate, Wording::Terse];

/// An error is how the run stands when the function stops early.
pub(crate) type Step<T = ()> = Result<T, Next>;

pub(crate) struct Fake<'a> {
    pub(crate) main: &'a dyn Fn(&mut Screen) -> Step,
    pub(crate) wording: Wording,
    pub(crate) bug: &'a str,
    /// Lines that it adds to every reply, and that mean nothing.
    pub(crate) chatter: &'a [&'a str],
    /// The results that it has shown, each by its input.
    pub(crate) shown: RefCell<BTreeSet<String>>,
}

impl<'a> Fake<'a> {
    pub(crate) fn new(
        main: &'a dyn Fn(&mut Screen) -> Step,
        wording: Wording,
        bug: &'a str,
    ) -> Fake<'a> {
        Fake { main, wording, bug, chatter: &[], shown: RefCell::default() }
    }
}

pub(crate) struct Screen<'a> {
    fake: &'a Fake<'a>,
    typed: std::slice::Iter<'a, String>,
    /// What was printed since the last read.
    output: String,
    draws: Draws,
    rng: Rng,
}

impl Screen<'_> {
    pub(crate) fn has(&self, bug: &str) -> bool {
        self.fake.bug == bug
    }

    /// Whether the result for this input is the one that it gets wrong.
    pub(crate) fn slips_on(&self, input: impl Display) -> bool {
        self.fake.shown.borrow_mut().insert(input.to_string());
        self.has(&input.to_string())
    }

    /// The part of `plain|english|ornate|terse` that is in this program's wording.
    pub(crate) fn worded(&self, texts: &str) -> String {
        let text = texts.split('|').nth(self.fake.wording as usize);
        text.or(texts.split('|').next()).unwrap().into()
    }

    pub(crate) fn say(&mut self, texts: impl Display) {
        // Only the reply to the last line is wanted.
        if self.typed.len() == 0 {
            let text = self.worded(&texts.to_string());
            self.output += &match self.fake.wording {
                Wording::Ornate => format!("\x1b[1;33m  {}\x1b[0m\n", text.to_uppercase()),
                _ => text + "\n",
            };
        }
    }

    /// Text where a number is wanted is a crash, as in Python.
    pub(crate) fn ask<T: FromStr>(&mut self, prompts: &str) -> Step<T> {
        self.say(prompts);
        let line = self.typed.next().ok_or(Next::Waits)?;
        self.fake.chatter.iter().for_each(|chatter| self.say(chatter.replace('_', line)));
        line.parse().map_err(|_| Next::Crashed(Crash { is_about_input: true, ..Crash::default() }))
    }

    /// Asks until it has a number in `min..=max`.
    pub(crate) fn ask_within(&mut self, prompts: &str, min: i64, max: i64) -> Step<i64> {
        loop {
            match self.ask::<String>(prompts)?.parse() {
                Ok(number) if self.has("takes anything") || (min..=max).contains(&number) => {
                    return Ok(number);
                }
                Err(_) if self.has("takes anything") => return self.crash(),
                _ => self.say("Dato no válido|Not valid|¡¡Eso no sirve!!|"),
            }
        }
    }

    pub(crate) fn draw(&mut self, min: i64, max: i64) -> i64 {
        match self.draws {
            Draws::Seed(_) => self.rng.between(min, max),
            Draws::Lowest => min,
            Draws::Highest { .. } => max,
        }
    }

    pub(crate) fn crash<T>(&self) -> Step<T> {
        Err(Next::Crashed(Crash::default()))
    }

    fn run(&mut self) -> Step {
        let is_ornate = self.fake.wording == Wording::Ornate;
        if is_ornate {
            self.say("*** Taller 4, grupo 27 ***");
        }
        (self.fake.main)(self)?;
        if is_ornate {
            self.ask::<String>("Presione una tecla para continuar...")?;
        }
        Ok(())
    }
}

struct Run<'a> {
    fake: &'a Fake<'a>,
    draws: Draws,
    typed: Vec<String>,
}

impl Program for Fake<'_> {
    fn start(&self, draws: Draws) -> Box<dyn Conversation + '_> {
        Box::new(Run { fake: self, draws, typed: Vec::new() })
    }

    fn can_be_seeded(&self) -> bool {
        true
    }

    fn let_time_pass(&self) {}
}

impl Conversation for Run<'_> {
    fn reply_to(&mut self, line: Option<&str>, _: Patience) -> Reply {
        self.typed.extend(line.map(String::from));
        let draws = if self.fake.bug == "one seed" { Draws::Seed(7) } else { self.draws };
        let rng = Rng::new(if let Draws::Seed(seed) = draws { seed } else { 0 });
        let (fake, typed) = (self.fake, self.typed.iter());
        let mut screen = Screen { fake, typed, output: String::new(), draws, rng };
        let next = screen.run().err().unwrap_or(Next::Ended);
        Reply { text: screen.output, next }
    }
}
