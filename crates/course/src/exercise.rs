//! An exercise, whether one of the ten or an instructor's own, and its checks.

use aula_console::{pick, quote, read};
use aula_judge::{Id, Rules};

/// All that is needed to state an exercise and to mark it.
#[derive(Debug, Clone)]
pub struct Exercise {
    /// One of the ten, or a file as it was named.
    pub name: String,
    /// The heading of its statement.
    pub title: String,
    /// Its checks, in the order of its statement.
    pub checks: Vec<Check>,
    /// What only reading the source can tell.
    pub by_hand: Option<String>,
    /// Beginnings of words that a student's file for it may have in its name.
    pub file_words: Vec<String>,
    /// Where its right answers come from.
    pub kind: Kind,
}

/// Where an exercise's right answers come from.
#[derive(Debug, Clone)]
pub enum Kind {
    /// From core, for one of the ten.
    BuiltIn {
        /// The variant that its rule flags describe.
        rules: Rules,
        /// Those flags as they were typed, each after a space.
        flags: String,
        /// Its handout, as Markdown.
        statement: String,
    },
}

/// One thing that a statement asks for.
#[derive(Debug, Clone)]
pub struct Check {
    /// Its name in flags and in JSON.
    pub id: String,
    /// Its name for people.
    pub title: String,
    /// Its share of the mark, if it is required.
    pub weight: f64,
    /// Whether it counts. An extra is only advice.
    pub is_required: bool,
}

impl Check {
    pub(crate) fn required(id: impl AsRef<str>, title: &str) -> Check {
        Check { id: id.as_ref().into(), title: title.into(), weight: 1.0, is_required: true }
    }

    pub(crate) fn extra(id: impl AsRef<str>, title: &str) -> Check {
        Check { is_required: false, ..Check::required(id, title) }
    }

    pub(crate) fn runs() -> Check {
        Check::required(Id::Runs, pick("Funciona", "It runs"))
    }
}

impl Exercise {
    /// The ids of its checks.
    pub fn ids(&self) -> Vec<String> {
        self.checks.iter().map(|check| check.id.clone()).collect()
    }

    /// Makes the extras count too.
    pub fn require_extras(&mut self) {
        self.checks.iter_mut().for_each(|check| check.is_required = true);
    }

    /// Gives some checks other weights, and leaves others out. Something must be left to mark.
    pub fn adjust(&mut self, weights: &[(String, f64)], skip: &[String]) -> Result<(), String> {
        for (id, weight) in weights {
            let at = self.place_of(id)?;
            if !self.checks[at].is_required {
                return Err(pick(
                    format!("{} es una ampliación, y solo pesa con --strict", quote(id)),
                    format!("{} is an extra, and weighs only with --strict", quote(id)),
                ));
            }
            self.checks[at].weight = *weight;
        }
        skip.iter().try_for_each(|id| self.place_of(id).map(drop))?;
        self.checks.retain(|check| skip.iter().all(|id| id.trim() != check.id));
        match self.checks.iter().any(|check| check.is_required && check.weight > 0.0) {
            true => Ok(()),
            false => Err(pick("no queda nada que calificar", "nothing is left to mark").into()),
        }
    }

    fn place_of(&self, id: &str) -> Result<usize, String> {
        self.checks.iter().position(|check| check.id == id.trim()).ok_or_else(|| {
            let cause = pick("no es una comprobación de", "is not a check of");
            read::expected(&format!("{} {cause} {}", quote(id), self.name), &self.ids().join(", "))
        })
    }
}
