//! Tells code from prose and from a course's template, in any of the languages.

use crate::project::{Project, Role};

impl Project {
    /// Whether it is more than the course's template, which neither reads, prints nor returns.
    pub fn is_an_attempt(&self) -> bool {
        self.sources.iter().any(|source| has_code(&source.text))
    }

    /// Whether its file has a program in its comments, as students leave one to run the next.
    pub fn has_commented_code(&self) -> bool {
        let source = self.main();
        let is_of_a_file = !matches!(self.role, Role::Piece { .. });
        is_of_a_file
            && lines_of_code(&source.text)
                > lines_of_code(&self.language.without_comments(&source.text)) + 1
    }
}

/// Whether a text reads, prints or gives a value.
pub fn has_code(text: &str) -> bool {
    let gives_a_value = |line: &str| {
        line.contains("<-")
            || line.trim_start().starts_with("return") && !line.contains("return 0;")
    };
    lines_of_code(text) > 0 || text.lines().any(gives_a_value)
}

/// Counts the lines that read or print, in any of the languages.
pub fn lines_of_code(text: &str) -> usize {
    let starts = ["leer ", "escribir ", "escribir\"", "escribir(", "imprimir ", "mostrar \""];
    let signs = [
        "print(",
        "print (",
        "input(",
        "input (",
        "printf",
        "scanf",
        "puts(",
        "cout",
        "cin>",
        "cin >",
        "system.out",
        "joptionpane.",
    ];
    let is_code = |line: &String| {
        let is_prose = line.split_whitespace().count() > 5 && !line.contains(['"', '\'', ','])
            || line.starts_with(['#', '/']) && !line.contains(['"', '\'']);
        signs.iter().any(|sign| line.contains(sign))
            || !is_prose
                && starts
                    .iter()
                    .any(|start| line.trim_start_matches(['/', ' ', '\t']).starts_with(start))
    };
    text.lines().map(|line| line.trim_start().to_lowercase()).filter(is_code).count()
}
