//! Prompts. Each asks until an answer is accepted, and gives `None` when none will come: the user
//! has quit, the input has ended, or nobody reads the output any more.

use std::io;

use aula_core::text::fold;

use crate::input::{Line, MAX_LINE};
use crate::keyboard::Typing;
use crate::{Console, Style, decode, describe, pick, quote, read};

/// How one prompt differs from the usual.
#[derive(Clone, Copy)]
pub(crate) struct Prompt {
    typing: Typing,
    takes_quit_words: bool,
    ending_is_quitting: bool,
}

const USUAL: Prompt =
    Prompt { typing: Typing::Plain, takes_quit_words: true, ending_is_quitting: false };

/// A prompt that offers a way out, so that the input may well end there.
pub(crate) const WITH_EXIT: Prompt = Prompt { ending_is_quitting: true, ..USUAL };

impl Console {
    /// Asks until `accept` takes an answer. What it refuses with is shown as the cause.
    pub fn ask<T>(&mut self, mut accept: impl FnMut(&str) -> Result<T, String>) -> Option<T> {
        self.prompt(USUAL, |_, text| accept(text))
    }

    /// Like [`Console::ask`], for an `accept` that has something to print.
    pub fn ask_with<T>(
        &mut self,
        accept: impl FnMut(&mut Console, &str) -> Result<T, String>,
    ) -> Option<T> {
        self.prompt(USUAL, accept)
    }

    /// Like [`Console::ask`], but `q` is a name like any other.
    pub fn ask_name<T>(&mut self, mut accept: impl FnMut(&str) -> Result<T, String>) -> Option<T> {
        self.prompt(Prompt { takes_quit_words: false, ..USUAL }, |_, text| accept(text))
    }

    /// Like [`Console::ask_with`], but on a terminal the `key` ends the answer without Enter.
    pub fn ask_until<T>(
        &mut self,
        key: char,
        accept: impl FnMut(&mut Console, &str) -> Result<T, String>,
    ) -> Option<T> {
        self.prompt(Prompt { typing: Typing::Until(key), ..USUAL }, accept)
    }

    /// Asks for any answer but an empty one, and never shows it.
    pub fn ask_masked(&mut self) -> Option<String> {
        self.prompt(Prompt { typing: Typing::Masked, ..USUAL }, |_, text| match text {
            "" => Err(read::nothing_typed().to_string()),
            _ => Ok(text.to_string()),
        })
    }

    /// Asks a yes/no question, in which Enter alone gives `on_enter`. Quitting is a no.
    pub fn confirm(&mut self, question: &str, on_enter: Option<bool>) -> bool {
        self.say(question);
        let answer = self.prompt(WITH_EXIT, |_, text| {
            let answer = if text.is_empty() { on_enter } else { yes_or_no(text) };
            answer.ok_or_else(|| not_an_option(text, pick("s (sí) o n (no)", "y (yes) or n (no)")))
        });
        answer == Some(true)
    }

    pub(crate) fn prompt<T>(
        &mut self,
        prompt: Prompt,
        mut accept: impl FnMut(&mut Console, &str) -> Result<T, String>,
    ) -> Option<T> {
        let mut line = String::new();
        loop {
            let cause = match self.read_answer(prompt.typing, &mut line) {
                Ok(Line::Read) => match decode::clean(&line) {
                    text if prompt.takes_quit_words && is_quit(text) => return None,
                    text => match accept(self, text) {
                        Ok(value) => return Some(value),
                        Err(cause) => cause,
                    },
                },
                Ok(Line::TooLong) => too_long(),
                Ok(Line::End) => {
                    self.end_prompt(prompt);
                    return None;
                }
                Err(error) => {
                    self.refuse_input(&error);
                    return None;
                }
            };
            self.say_in(Style::Yellow, cause);
        }
    }

    /// The end of input is a failure, unless the prompt offered a way out or nobody is reading.
    fn end_prompt(&mut self, prompt: Prompt) {
        if !prompt.ending_is_quitting && self.output.flush() {
            self.refuse(pick(
                "la entrada terminó antes que el diálogo",
                "the input ended before the dialogue did",
            ));
        }
    }

    fn read_answer(&mut self, typing: Typing, line: &mut String) -> io::Result<Line> {
        if self.on_keyboard {
            return self.read_typed("> ", typing, line);
        }
        self.output.write("> ");
        let read = self.input.read_line(line, || self.output.flush());
        // With the echo, a piped run prints what a person at the keyboard would see.
        self.say(typing.echo(decode::clean(line)));
        read
    }

    pub(crate) fn refuse_input(&mut self, error: &io::Error) {
        let what = pick("no se pudo leer la entrada", "could not read the input");
        self.refuse(format!("{what}: {}", describe(error.kind())));
    }
}

pub(crate) fn is_quit(text: &str) -> bool {
    matches!(fold(text).as_str(), "salir" | "quit" | "q")
}

pub(crate) fn yes_or_no(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "s" | "si" | "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

pub(crate) fn not_an_option(text: &str, form: &str) -> String {
    if text.is_empty() {
        return read::expected(read::nothing_typed(), form);
    }
    let cause = pick("no es una de las opciones", "is not one of the options");
    read::expected(&format!("{} {cause}", quote(text)), form)
}

pub(crate) fn too_long() -> String {
    let cause = pick("La línea supera el límite de", "The line is over the limit of");
    format!("{cause} {} MiB", MAX_LINE >> 20)
}
