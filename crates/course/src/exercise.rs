//! An exercise, whether one of the ten or an instructor's own, and its checks.

use std::path::PathBuf;

use aula_console::{pick, quote, read};
use aula_judge::own::{Key, Spec};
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
    /// The titles of the checks that were left out.
    pub(crate) skipped: Vec<String>,
    /// Whether its extras were made to count.
    pub(crate) is_strict: bool,
    /// Whether the instructor gave weights, which are then all that makes its mark.
    pub has_weights: bool,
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
        /// The words of those flags, as they were typed.
        flags: Vec<String>,
        /// Its handout, as Markdown.
        statement: String,
    },
    /// From the instructor's model solution.
    Own(Box<Own>),
}

/// What an exercise file says.
#[derive(Debug, Clone)]
pub struct Own {
    /// Its models. A students' copy has none, and nor has an exercise that is marked by hand.
    pub models: Vec<Named>,
    /// The program that prints its cases.
    pub generator: Option<Named>,
    /// Its inputs and results.
    pub spec: Spec,
    /// The cases and results of each model, once those have been run.
    pub keys: Vec<Key>,
    /// What the student is asked to do, as it was typed.
    pub(crate) task: String,
    /// The file as it was written, from which the students' copy is made.
    pub(crate) table: toml::Table,
}

/// A file, and the file and line that name it.
pub type Named = (PathBuf, String);

impl Own {
    /// Whether all of it is the instructor's to mark.
    pub fn is_by_hand(&self) -> bool {
        self.models.is_empty() && self.keys.is_empty()
    }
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

    /// What its file says, unless it is one of the ten.
    pub fn own(&self) -> Option<&Own> {
        if let Kind::Own(own) = &self.kind { Some(own) } else { None }
    }

    /// What the student is asked to do.
    pub fn task(&self) -> &str {
        match &self.kind {
            Kind::BuiltIn { statement, .. } => statement,
            Kind::Own(own) => &own.task,
        }
    }

    /// A name that is the same in every language, and wherever its file is moved.
    pub(crate) fn lasting_name(&self) -> &str {
        if self.own().is_some() { &self.title } else { &self.name }
    }

    /// Whether all of it is the instructor's to mark.
    pub fn is_by_hand(&self) -> bool {
        self.own().is_some_and(Own::is_by_hand)
    }

    /// Makes the extras count too.
    pub fn require_extras(&mut self) {
        self.is_strict |= self.checks.iter().any(|check| !check.is_required);
        self.checks.iter_mut().for_each(|check| check.is_required = true);
    }

    /// Gives some checks other weights, and leaves others out. Something must be left to mark.
    pub fn adjust(&mut self, weights: &[(String, f64)], skip: &[String]) -> Result<(), String> {
        self.has_weights |= !weights.is_empty();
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
        for id in skip {
            self.skipped.push(self.checks[self.place_of(id)?].title.clone());
        }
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
