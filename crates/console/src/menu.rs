//! Numbered menus, which take the number, the word, or a beginning that only one option has.

use aula_core::number;
use aula_core::text::fold;

use crate::Lang::{En, Es};
use crate::dialogue::{WITH_EXIT, not_an_option};
use crate::{Console, lang, pick, quote};

/// One option of a menu.
#[derive(Debug, Clone)]
pub struct Choice<T> {
    /// What choosing it gives.
    pub value: T,
    /// How the menu shows it. Typing this chooses it too.
    pub label: &'static str,
    /// The other words that choose it, in lower case: Spanish ones first, English ones last.
    pub words: &'static [&'static str],
}

impl<T: Copy> Choice<T> {
    /// The value of the option that `text` numbers or names. Flags use this as menus do.
    pub fn find(choices: &[Choice<T>], text: &str) -> Result<T, String> {
        let word = fold(text);
        let having = |fits: fn(&str, &str) -> bool| -> Vec<&Choice<T>> {
            let has_name = |choice: &&Choice<T>| {
                choice.words.iter().chain([&choice.label]).any(|name| fits(&fold(name), &word))
            };
            choices.iter().filter(has_name).collect()
        };
        // A beginning is tried on this run's language first: in Spanish, `s` is not `scissors`.
        let begun = |choice: &&Choice<T>| {
            let own = pick(choice.words.first(), choice.words.last());
            own.into_iter().chain([&choice.label]).any(|name| fold(name).starts_with(&word))
        };
        let candidates =
            match (number::whole(text, 1..=choices.len()), having(|name, word| name == word)) {
                (Ok(number), _) => vec![&choices[number - 1]],
                (_, named) if !named.is_empty() || word.is_empty() => named,
                _ if choices.iter().any(|choice| begun(&choice)) => {
                    choices.iter().filter(begun).collect()
                }
                _ => having(|name, word| name.starts_with(word)),
            };
        if let [_, _, ..] = candidates[..] {
            let cause = pick("puede ser más de una opción:", "could be more than one option:");
            let labels = candidates.iter().map(|choice| format!("\n  {}", choice.label));
            return Err(format!("{} {cause}{}", quote(text), labels.collect::<String>()));
        }
        candidates.first().map(|choice| choice.value).ok_or_else(|| {
            let count = choices.len();
            let words = choices.first().map_or(&[][..], |first| first.words);
            let example = pick(words.first(), words.last()).unwrap_or(&"");
            not_an_option(
                text,
                &match lang() {
                    Es => format!("un número del 1 al {count} o una palabra, como {example}"),
                    En => format!("a number from 1 to {count} or a word, such as {example}"),
                },
            )
        })
    }
}

impl Console {
    /// Shows a menu, and asks for one of its options.
    pub fn choose<T: Copy>(&mut self, choices: &[Choice<T>]) -> Option<T> {
        self.say(listing(choices));
        self.ask(|text| Choice::find(choices, text))
    }

    /// Like [`Console::choose`], with one more option that leaves, and gives `None`.
    pub fn choose_or_exit<T: Copy>(&mut self, choices: &[Choice<T>]) -> Option<T> {
        let choices = with_exit(choices);
        self.say(listing(&choices));
        self.prompt(WITH_EXIT, |_, text| Choice::find(&choices, text))?
    }
}

pub(crate) fn with_exit<T: Copy>(choices: &[Choice<T>]) -> Vec<Choice<Option<T>>> {
    let exit = Choice { value: None, label: pick("Salir", "Quit"), words: &["exit"] };
    let stay = |&Choice { value, label, words }| Choice { value: Some(value), label, words };
    choices.iter().map(stay).chain([exit]).collect()
}

pub(crate) fn listing<T>(choices: &[Choice<T>]) -> String {
    let lines = (1..).zip(choices).map(|(number, choice)| format!("  {number}. {}", choice.label));
    lines.collect::<Vec<_>>().join("\n")
}
