//! Holds a statement to the program that it describes.

use unicode_width::UnicodeWidthStr;

use crate::transcript::answers_in;
use crate::{Program, Run};

impl Program {
    /// Checks the statement for these rule flags, in both languages. Its sample must be what the
    /// program prints when it also gets `extra` flags, and the sample's own answers or `input`.
    pub fn check_statement(&self, rules: &str, extra: &[&str], input: Option<&str>) {
        let rules: &[&str] = &rules.split_whitespace().collect::<Vec<_>>();
        for lang in ["es", "en"] {
            let rules = [rules, &["--lang", lang]].concat();
            let Run { stdout: page, stderr, code } =
                self.run(&[&rules[..], &["--statement"]].concat(), b"");
            assert_eq!((code, stderr.as_str()), (Some(0), ""));
            assert!(!page.contains(['{', '}']), "left unfilled: {page}");
            let is_command = |word: &str| word.starts_with("--") && !word.starts_with("---");
            assert!(!page.split_whitespace().any(is_command), "shows a flag: {page}");
            assert!(page.lines().all(|line| line.width() <= 90), "too wide: {page}");
            assert!(page.lines().count() <= 100, "longer than two pages: {page}");

            let sample = page.split("```").nth(1).unwrap().strip_prefix("text\n").unwrap();
            let input = input.map_or_else(|| answers_in(sample), String::from);
            let printed = self.run(&[&rules, extra].concat(), input.as_bytes()).stdout;
            match sample.split_once("[…]\n") {
                None => assert_eq!(printed, sample, "{rules:?}"),
                Some((start, end)) => {
                    assert!(printed.starts_with(start) && printed.ends_with(end), "{printed}");
                }
            }
        }

        let unused = self.run(&[rules, &["--statement", "--explain"]].concat(), b"");
        let note = "nota: el enunciado no depende de --explain, que no se usó";
        assert_eq!(unused.stderr, format!("{}: {note}\n", self.name()));
    }
}
