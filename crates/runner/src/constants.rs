//! The numbers in a source, near which its results may change.

use aula_judge::own::Constants;

use crate::language::Language;

impl Language {
    /// The numbers that are written in the code of a source, and those that something is compared with.
    pub(crate) fn numbers_in(self, text: &str) -> Constants {
        let (code, mut found) = (self.without_comments(text), Constants::default());
        let mut end = 0;
        for token in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"._".contains(c)) {
            let (before, start) = (code[..end].trim_end_matches([' ', '-']), end);
            end += token.len();
            let digits = token.trim_end_matches(|c: char| !c.is_ascii_digit());
            let number = digits.replace('_', "").parse::<f64>().ok();
            let Some(number) = number.filter(|_| token.starts_with(|c: char| c.is_ascii_digit()))
            else {
                continue;
            };
            let after = code[start + digits.len()..].trim_start();
            let is_shifted =
                before.ends_with("<<") || before.ends_with(">>") || after.starts_with("<<");
            let is_assigned = code[..start].trim_end().ends_with("<-");
            let is_compared = ["<", ">", "<=", ">="]
                .iter()
                .any(|sign| before.ends_with(sign) || after.starts_with(sign));
            found.all.push(number);
            found.compared.extend((is_compared && !is_shifted && !is_assigned).then_some(number));
        }
        found
    }
}
