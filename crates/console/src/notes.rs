//! Notes on how the input was read. However long a list is, each is given once.

use aula_core::marks::Doubt;

use crate::Lang::{En, Es};
use crate::{Console, lang, pick, quote};

#[derive(Default)]
pub(crate) struct Notes {
    given: Vec<String>,
    /// The first number like `1.500` that was read as thousands, and how many lines had one.
    thousands: Option<(String, u64)>,
    /// The same for those read as decimals.
    decimals: Option<(String, u64)>,
}

impl Console {
    /// Gives a note, unless it has been given already.
    pub fn note_once(&mut self, text: &str) {
        if !self.notes.given.iter().any(|given| given == text) {
            self.notes.given.push(text.to_string());
            let place =
                self.line_number.map(|number| format!(" ({} {number})", pick("línea", "line")));
            self.note(format!("{}{}: {text}", pick("nota", "note"), place.unwrap_or_default()));
        }
    }

    /// Says how a number such as `1.500` was read. A filter says so at its end, with a count.
    pub fn note_doubt(&mut self, doubt: Option<&Doubt>) {
        let Some(Doubt { typed, read_as_decimal }) = doubt else { return };
        let is_first = self.notes.decimals.is_none() && self.notes.thousands.is_none();
        let tally =
            if *read_as_decimal { &mut self.notes.decimals } else { &mut self.notes.thousands };
        tally.get_or_insert_with(|| (typed.clone(), 0)).1 += 1;
        if is_first && self.line_number.is_none() {
            self.tell_doubts();
        }
    }

    pub(crate) fn tell_doubts(&mut self) {
        let lines = |count: u64| match (self.line_number, count) {
            (None, _) => String::new(),
            (_, 1) => pick(" (en 1 línea)", " (on 1 line)").into(),
            _ => pick(format!(" (así en {count} líneas)"), format!(" (so on {count} lines)")),
        };
        let decimals = self.notes.decimals.iter().map(|(typed, count)| {
            let how = pick("se leyó como decimal", "was read as a decimal");
            format!("{} {how}{}", quote(typed), lines(*count))
        });
        let thousands = self.notes.thousands.iter().map(|(typed, count)| {
            let (quoted, plain, lines) =
                (quote(typed), typed.replace(['.', ','], ""), lines(*count));
            match lang() {
                Es => format!("{quoted} se leyó como {plain}, según los demás números{lines}"),
                En => format!("{quoted} was read as {plain}, going by the other numbers{lines}"),
            }
        });
        let readings: Vec<String> = decimals.chain(thousands).collect();
        if !readings.is_empty() {
            let advice = pick(
                "Con --decimal coma o --decimal punto no hay duda",
                "With --decimal comma or --decimal point there is no doubt",
            );
            self.note(format!("{}: {}\n{advice}", pick("nota", "note"), readings.join("\n")));
        }
    }
}
