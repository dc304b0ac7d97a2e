//! The fields of a form, or of an address.

use aula_console::{pick, quote};
use aula_course::{read_number, written};

#[derive(Default, PartialEq)]
pub(super) struct Form(Vec<(String, String)>);

impl Form {
    pub(super) fn parse(bytes: &[u8]) -> Form {
        Form(form_urlencoded::parse(bytes).into_owned().collect())
    }

    pub(super) fn find(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(field, _)| field == name).map(|(_, value)| value.trim())
    }

    /// One that is missing is empty.
    pub(super) fn get(&self, name: &str) -> &str {
        self.find(name).unwrap_or_default()
    }

    /// The values of a field that may come several times, as they were typed.
    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(field, _)| field == name).map(|(_, value)| &**value)
    }

    /// Why a form is refused when its students have changed. It repeats what was typed in it.
    pub(super) fn stale(&self) -> String {
        let cause = pick(
            "No se guardó: esto cambió desde que se abrió la página. Mírelo de nuevo.",
            "Not saved: this has changed since the page was opened. Look at it again.",
        );
        let is_typed = |name: &str| {
            ["points", "adjustment", "comment"].iter().any(|start| name.starts_with(start))
        };
        let typed = self.0.iter().filter(|(name, value)| is_typed(name) && !value.is_empty());
        match typed.map(|(_, value)| &**value).collect::<Vec<_>>().join(" · ") {
            typed if typed.is_empty() => cause.into(),
            typed => format!("{cause}\n{} {typed}", pick("Había escrito:", "You had typed:")),
        }
    }
}

pub(super) fn number(text: &str, lowest: f64, highest: f64) -> Result<f64, String> {
    read_number(text).filter(|number| (lowest..=highest).contains(number)).ok_or_else(|| {
        let (text, [lowest, highest]) = (quote(text), [lowest, highest].map(written));
        pick(
            format!("No se guardó: {text} no es un número entre {lowest} y {highest}."),
            format!("Not saved: {text} is not a number from {lowest} to {highest}."),
        )
    })
}

/// A comment as a field of one line shows it.
pub(super) fn in_one_line(comment: &str) -> String {
    comment.replace(['\r', '\n'], " ").trim().into()
}
