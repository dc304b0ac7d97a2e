//! How a converter gets its values: from its arguments, or line by line from stdin.

use std::io;

use crate::dialogue::{is_quit, too_long, yes_or_no};
use crate::flags::KeepLinesFlag;
use crate::input::{Input, Line};
use crate::keyboard::Typing;
use crate::{Console, decode, pick};

impl Console {
    /// Whether a converter should hold its dialogue: when forced to, or when a person is typing
    /// and has given no values.
    pub fn wants_dialogue(&self, forced: bool, values: &[String]) -> bool {
        forced || self.on_keyboard && values.is_empty()
    }

    /// Converts each of the `values`, or if there are none, each line of stdin.
    ///
    /// `convert` writes its result into a string that is reused from each value to the next.
    pub fn convert(
        &mut self,
        values: &[String],
        flag: KeepLinesFlag,
        mut convert: impl FnMut(&mut Console, &str, &mut String) -> Result<(), String>,
    ) {
        let mut result = String::new();
        let mut answer = |console: &mut Console, text: &str| {
            result.clear();
            convert(console, text, &mut result).map(|()| console.say(&result))
        };
        if values.is_empty() {
            return self.filter(flag.keep_lines, answer);
        }
        for value in values {
            if let Err(cause) = answer(self, decode::clean(value)) {
                self.refuse(cause);
                self.skip_line(flag.keep_lines);
            }
        }
    }

    fn filter(
        &mut self,
        keep_lines: bool,
        mut answer: impl FnMut(&mut Console, &str) -> Result<(), String>,
    ) {
        if self.on_keyboard {
            self.note(pick(
                "un valor por línea; «salir» termina",
                "one value a line; \"quit\" ends",
            ));
        }
        // With an input of its own, the filter can keep a line while it uses the console.
        let (mut piped, mut typed) = (Input::new(io::stdin()), String::new());
        let mut has_pointed = false;
        for number in 1_u64.. {
            let read = if self.on_keyboard {
                self.read_typed("", Typing::Plain, &mut typed).map(|read| (read, typed.as_str()))
            } else {
                self.line_number = Some(number);
                piped.lend_line(|| self.output.flush())
            };
            let (read, text) = match read {
                Ok((read, line)) => (read, decode::clean(line)),
                Err(error) => return self.refuse_input(&error),
            };
            let outcome = match read {
                Line::Read if text.is_empty() => {
                    self.skip_line(keep_lines);
                    continue;
                }
                Line::Read => answer(self, text),
                Line::TooLong => Err(too_long()),
                Line::End => break,
            };
            let Err(mut cause) = outcome else { continue };
            if self.on_keyboard && is_quit(text) {
                return;
            }
            if !has_pointed && looks_like_an_answer(text) {
                has_pointed = true;
                cause += pick(
                    "\nParece una respuesta del diálogo, que se abre con --interactive",
                    "\nIt looks like an answer to the dialogue, which --interactive opens",
                );
            }
            self.refuse(format!("{} {number}: {cause}", pick("línea", "line")));
            self.skip_line(keep_lines);
        }
        if !self.on_keyboard && self.output.flush() {
            self.tell_doubts();
        }
    }

    fn skip_line(&mut self, keep_lines: bool) {
        if keep_lines {
            self.say("");
        }
    }
}

/// The arguments as one value, for a converter whose values have spaces in them.
pub fn joined(values: &[String]) -> Vec<String> {
    if values.is_empty() { Vec::new() } else { vec![values.join(" ")] }
}

fn looks_like_an_answer(text: &str) -> bool {
    let is_operator = text.chars().count() == 1 && "=+-−*×x/÷:^%".contains(text);
    is_operator || is_quit(text) || yes_or_no(text).is_some()
}
