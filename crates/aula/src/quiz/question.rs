//! A question, with all that its sheet and its key show.

use aula_console::{DeskCheck, Table, pick};
use aula_core::random::Rng;

/// Questions that are all as hard as each other.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// Its category in Moodle.
    pub(super) name: &'static str,
    /// Gives none for a draw that would teach nothing, and is then tried again.
    pub(super) draw: fn(&mut Rng) -> Option<Question>,
}

pub(super) struct Question {
    /// What it is about. Two with one subject could answer each other.
    pub(super) subject: String,
    pub(super) text: String,
    pub(super) task: Task,
    /// The exercise's own desk check, for the key.
    pub(super) worked: Table,
    /// The run of one of the ten that shows the answer, and the lines typed in it.
    pub(super) command: String,
    pub(super) typed: Vec<String>,
}

pub(super) enum Task {
    /// Every right spelling of the answer, the usual one first.
    Answer(Vec<String>),
    /// Filling in the desk check, in which only the `given` columns are written. It has so many
    /// `rows` whatever it needs, so that their number tells nothing.
    Complete { given: &'static [usize], rows: usize },
}

/// A run of one of the ten, about which questions can be asked.
pub(super) struct Case {
    pub(super) subject: String,
    pub(super) desk_check: DeskCheck,
    pub(super) command: String,
    pub(super) typed: Vec<String>,
}

impl Case {
    /// A run that is its own subject.
    pub(super) fn new(command: String, typed: &[impl ToString], desk_check: DeskCheck) -> Case {
        let typed: Vec<String> = typed.iter().map(ToString::to_string).collect();
        Case { subject: format!("{command} {typed:?}"), desk_check, command, typed }
    }

    /// A converter's run, in which nothing is typed.
    pub(super) fn about(subject: impl ToString, command: String, desk_check: DeskCheck) -> Case {
        Case { subject: subject.to_string(), desk_check, command, typed: Vec::new() }
    }

    pub(super) fn ask(self, text: String, mut answers: Vec<String>) -> Option<Question> {
        let mut seen = std::collections::BTreeSet::new();
        answers.retain(|answer| seen.insert(answer.clone()));
        self.question(text, Task::Answer(answers))
    }

    pub(super) fn complete(
        self,
        text: String,
        given: &'static [usize],
        rows: usize,
    ) -> Option<Question> {
        let text = format!(
            "{text} {}",
            pick("Complete la prueba de escritorio.", "Complete the desk check.")
        );
        self.question(text, Task::Complete { given, rows })
    }

    fn question(self, text: String, task: Task) -> Option<Question> {
        let Case { subject, desk_check, command, typed } = self;
        let worked = desk_check.tables.into_iter().next()?;
        Some(Question { subject, text, task, worked, command, typed })
    }
}

impl Question {
    /// The desk check as the student gets it.
    pub(super) fn blanked(&self) -> Option<Table> {
        let Task::Complete { given, rows } = self.task else { return None };
        let cell = |row: usize, column: usize| {
            let cells = self.worked.rows.get(row).filter(|_| given.contains(&column));
            cells.map_or(String::new(), |cells| cells[column].clone())
        };
        let row = |row| (0..self.worked.headings.len()).map(|column| cell(row, column)).collect();
        let rows = (0..rows.max(self.worked.rows.len())).map(row).collect();
        Some(Table { title: None, headings: self.worked.headings.clone(), rows })
    }

    /// Whether the answer happens to be one of the data. A single digit may be any other count.
    pub(super) fn shows_its_answer(&self) -> bool {
        let Task::Answer(answers) = &self.task else { return false };
        let words =
            || self.text.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        answers.iter().any(|answer| answer.len() > 1 && words().any(|word| word == answer))
    }
}

/// One of these, each as likely as any other.
pub(super) fn one_of<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.between(0, options.len() as i64 - 1) as usize]
}

pub(super) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.between(0, last as i64) as usize);
    }
}

/// "1, 2 y 3".
pub(super) fn listed(items: &[impl ToString]) -> String {
    let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    format!("{} {} {last}", items.join(", "), pick("y", "and"))
}

/// The spellings of a number of four digits.
pub(super) fn with_thousands(number: u64) -> Vec<String> {
    ["", ".", ",", " "].map(|mark| format!("{}{mark}{:03}", number / 1000, number % 1000)).into()
}

/// One student's quiz.
pub(super) struct Sheet {
    /// Their name, or the sheet's number.
    pub(super) label: String,
    pub(super) is_named: bool,
    pub(super) questions: Vec<Question>,
}

pub(super) fn desk_check() -> &'static str {
    aula_console::pick("Prueba de escritorio", "Desk check")
}
