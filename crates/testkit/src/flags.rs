//! The flags that all ten programs have.

use std::collections::BTreeSet;
use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::{Program, Run, shell};

impl Program {
    /// Checks the help, the version, the completions and a usage error.
    pub fn check_common_flags(&self) {
        let [spanish, english] =
            ["es", "en"].map(|lang| self.output(&["--help", "--lang", lang], ""));
        for line in spanish.lines().chain(english.lines()) {
            assert!(line.width() <= 80, "too wide: {line}");
        }
        let (flags, translated) = (described_flags(&spanish), described_flags(&english));
        assert_eq!(flags.len(), translated.len());
        for ((flag, words), (same_flag, other_words)) in flags.iter().zip(&translated) {
            assert_eq!(flag, same_flag);
            assert_ne!(words, other_words, "{flag} is described in one language only");
        }

        let flags = flags.into_iter().map(|(flag, _)| flag).collect();
        self.check_manual_has(&flags);
        self.check_completions_offer(&flags);
        self.check_examples_run(&spanish);
        self.check_examples_run(&english);

        let (name, version) = (self.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(self.output(&["-V"], ""), format!("{name} {version}\n"));
        let stderr = format!(
            "{name}: no existe la opción «--explian»; la más parecida es --explain\n  \
             Más información con {name} --help\n"
        );
        assert_eq!(self.run(&["--explian"], b""), Run { stdout: "".into(), stderr, code: Some(2) });
    }

    /// Each flag has a row in the program's manual or in the shared one, and no row is stale.
    fn check_manual_has(&self, flags: &BTreeSet<String>) {
        let in_rows = |path| {
            let page = fs::read_to_string(path).unwrap();
            let rows = page.lines().filter(|line| line.starts_with("| `-"));
            rows.flat_map(|row| long_flags(row.split('|').nth(1).unwrap())).collect::<BTreeSet<_>>()
        };
        let own = in_rows(self.folder().join("README.md"));
        let shared = in_rows(crate::root().join("crates/README.md"));
        assert_eq!(&own | &(&shared & flags), *flags);
    }

    fn check_completions_offer(&self, flags: &BTreeSet<String>) {
        for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
            let script = self.output(&["--completions", shell], "").replace(" -l ", " --");
            let missing = flags - &long_flags(&script).collect();
            assert!(missing.is_empty(), "{shell} does not offer {missing:?}");
        }
    }

    fn check_examples_run(&self, help: &str) {
        let examples: Vec<_> = help.split("\n  # ").skip(1).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let command = shell::parse(example.lines().nth(1).unwrap()).unwrap();
            let run = self.run(&command.args.iter().map(String::as_str).collect::<Vec<_>>(), b"");
            assert!(run.code != Some(2) && !run.stdout.is_empty(), "{example}: {run:?}");
        }
    }
}

/// Each flag of a help page, with the first line of what is said about it.
fn described_flags(help: &str) -> Vec<(String, String)> {
    let starts_flag = |line: &&str| line.starts_with("  -") || line.starts_with("      --");
    let described = |line: &str| {
        let (flag, words) = line.trim_start().split_once("  ").unwrap();
        (long_flags(flag).next().unwrap(), words.trim().to_string())
    };
    help.lines().filter(starts_flag).map(described).collect()
}

fn long_flags(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c != '-' && !c.is_ascii_lowercase());
    words.filter(|word| word.len() > 2 && word.starts_with("--")).map(String::from)
}
