//! Fills in an exercise's statement, so that it follows the rule flags.
//!
//! A template is Markdown with `{name}` where a value goes. Lines between `{if name}`, `{else}`
//! and `{end}`, each on a line of its own, are kept or dropped.

use crate::menu::{self, Choice};
use crate::pick;

/// A statement that is being filled in.
pub struct Statement(String);

impl Statement {
    /// Starts from the template in the language of this run.
    pub fn new(spanish: &str, english: &str) -> Statement {
        let freedom = pick(
            "Cada dato va en su propia línea. Todo lo que aquí no se fija (títulos,\n\
             preguntas, mayúsculas, tildes, colores, pausas) es de libre elección.",
            "Each input goes on a line of its own. Whatever is not fixed here (titles,\n\
             prompts, capitals, colours, pauses) is up to you.",
        );
        let runs = pick(
            "**Funciona.** Compila, responde y no se cae con datos válidos.",
            "**It runs.** It compiles, answers, and does not crash on valid input.",
        );
        Statement(pick(spanish, english).to_string()).set("freedom", freedom).set("runs", runs)
    }

    /// Puts `value` wherever the template has `{name}`.
    pub fn set(self, name: &str, value: impl ToString) -> Statement {
        Statement(self.0.replace(&format!("{{{name}}}"), &value.to_string()))
    }

    /// Settles each `{if name}`. Such blocks do not nest.
    pub fn when(self, name: &str, holds: bool) -> Statement {
        let opening = format!("{{if {name}}}\n");
        let mut parts = self.0.split(&opening);
        let mut text = parts.next().unwrap_or_default().to_string();
        for part in parts {
            let (block, after) = part.split_once("{end}\n").unwrap_or((part, ""));
            let (yes, no) = block.split_once("{else}\n").unwrap_or((block, ""));
            text.extend([if holds { yes } else { no }, after]);
        }
        Statement(text)
    }

    /// The finished Markdown, with its sample run.
    pub fn with_sample(self, sample: Sample) -> String {
        self.set("sample", format!("```text\n{}```", sample.0)).0
    }
}

/// A sample run, written with the program's own words.
#[derive(Default)]
pub struct Sample(String);

impl Sample {
    /// Adds a line that the program prints.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.0.extend([text.as_ref(), "\n"]);
    }

    /// Adds an answer, after its prompt.
    pub fn answer(&mut self, text: impl ToString) {
        self.say(format!("> {}", text.to_string()));
    }

    /// Adds a menu, and the number that answers it.
    pub fn choose<T>(&mut self, choices: &[Choice<T>], number: usize) {
        self.say(menu::listing(choices));
        self.answer(number);
    }

    /// Like [`Sample::choose`], for a menu whose last option leaves.
    pub fn choose_or_exit<T: Copy>(&mut self, choices: &[Choice<T>], number: usize) {
        self.choose(&menu::with_exit(choices), number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_kept_or_dropped_by_its_own_name() {
        let template = "{n}\n{if a}\nA\n{else}\nnot A\n{end}\n{if b}\nB{n}\n{end}\n.";
        let fill = |a, b| Statement(template.into()).when("a", a).when("b", b).set("n", 7).0;
        assert_eq!([fill(true, false), fill(false, true)], ["7\nA\n.", "7\nnot A\nB7\n."]);
    }
}
