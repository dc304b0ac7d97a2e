//! Runs the examples in Markdown files. xtask's README describes their format.

use std::path::Path;
use std::{env, fs};

use unicode_width::UnicodeWidthStr;

use crate::{Program, contents, file_with, run_to_files, shell};

impl Program {
    /// Checks the runs in the crate's `tests/transcripts.md`.
    pub fn check_transcripts(&self) {
        self.check_file(&self.folder().join("tests/transcripts.md"), crate::root());
    }

    /// Checks the examples in the program's manual, and its own in the shared docs.
    pub fn check_docs(&self) {
        self.check_docs_among(|_| {});
    }

    /// The same, in a new folder for each page, in which `prepare` puts the files that it names.
    pub fn check_docs_among(&self, prepare: impl Fn(&Path)) {
        let shared = ["README.md", "crates/README.md", "crates/aula/GUIA.md", "xtask/README.md"];
        let topics = fs::read_dir(self.folder().join("docs"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        let own = topics
            .filter(|page| page.extension() == Some("md".as_ref()))
            .chain([self.folder().join("README.md")]);
        for page in shared.map(|page| crate::root().join(page)).into_iter().chain(own) {
            let folder = tempfile::tempdir().unwrap();
            prepare(folder.path());
            self.check_file(&page, folder.path());
        }
    }

    fn check_file(&self, path: &Path, folder: &Path) {
        let written = fs::read_to_string(path).unwrap();
        let is_own = path.starts_with(self.folder()) && !path.ends_with("GUIA.md");
        // An exercise file that a page shows is the one that its examples run on.
        for block in written.split("```toml\n").skip(1) {
            let (name, text) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let name = name.strip_prefix("# ").expect("a toml block starts with its file's name");
            let file =
                fs::read_to_string(crate::root().join("crates/aula/examples").join(name)).unwrap();
            assert_eq!(text, file, "{path:?}: {name}");
        }
        let mut count = 0;
        let actual = rewrite(&written, |line, output| {
            let command =
                shell::parse(line).unwrap_or_else(|why| panic!("{path:?}: {line}: {why}"));
            if command.program != self.name() {
                // That program's own test runs it.
                assert!(!is_own, "{path:?}: {line}: no test would run this");
                return output.to_string();
            }
            count += 1;
            self.replay(command, output, folder)
        });
        assert!(
            count > 0 || !is_own || path.parent().unwrap().ends_with("docs"),
            "{path:?} has no example"
        );

        if env::var_os(crate::REGENERATE).is_some() {
            if actual != written {
                fs::write(path, actual).unwrap();
            }
            return;
        }
        for (number, (written, actual)) in (1..).zip(written.lines().zip(actual.lines())) {
            assert_eq!(written, actual, "{path:?}, line {number}; see `cargo xtask transcripts`");
        }
        assert_eq!(written, actual, "{path:?}");
    }

    /// What the command prints today, given the answers that its old output shows.
    fn replay(&self, line: shell::CommandLine, old_output: &str, folder: &Path) -> String {
        let input = line.input.unwrap_or_else(|| answers_in(old_output));

        let screen = file_with(b"");
        let stderr = if line.hides_stderr { &file_with(b"") } else { &screen };
        let mut command = self.command();
        command.args(&line.args).envs(line.variables).current_dir(folder);
        let code = run_to_files(&mut command, input.as_bytes(), &screen, stderr).unwrap();

        // Editors drop the space at the end of a line, so a prompt left empty is written without.
        let output = contents(screen).replace("> \n", ">\n");
        for line in output.lines().filter(|line| line.contains(' ')) {
            assert!(
                line.width() <= if line.starts_with('|') { 100 } else { 80 },
                "too wide: {line}"
            );
        }
        if code == 0 { output } else { format!("{output}[exit {code}]\n") }
    }
}

/// What was typed at the prompts of a run.
pub(crate) fn answers_in(screen: &str) -> String {
    let answers = screen.lines().filter_map(|line| line.strip_prefix('>'));
    answers.map(|answer| format!("{}\n", answer.trim_start())).collect()
}

/// The Markdown with each example's output replaced by `run(command, output)`.
fn rewrite(markdown: &str, mut run: impl FnMut(&str, &str) -> String) -> String {
    let mut parts: Vec<String> = markdown.split("```").map(String::from).collect();
    assert!(parts.len() % 2 == 1, "a code block is left open");
    for block in parts.iter_mut().skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if kind != "console" {
            assert!(
                matches!(kind, "sh" | "text" | "rust" | "python" | "toml"),
                "unknown kind of block: {kind:?}"
            );
            let is_example = |line: &str| line.starts_with("$ ") || shell::parse(line).is_ok();
            assert!(kind != "sh" || !body.lines().any(is_example), "not run by a test: {body}");
            continue;
        }
        let examples = body.strip_prefix("$ ").expect("a console block starts with a command");
        let mut new = String::from("console\n");
        for example in examples.trim_end_matches('\n').split("\n$ ") {
            let (line, output) = example.split_once('\n').unwrap_or((example, ""));
            let output = if output.is_empty() { String::new() } else { format!("{output}\n") };
            new += &format!("$ {line}\n{}", run(line, &output));
        }
        *block = new;
    }
    parts.join("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_output_of_examples_is_rewritten() {
        let page = |a, b| format!("Text\n```console\n$ a\n{a}$ b\n{b}```\n```text\n$ c\n```\n");
        let rewritten = rewrite(&page("1\n\n2\n", ""), |line, old| format!("{old}{line}\n"));
        assert_eq!(rewritten, page("1\n\n2\na\n", "b\n"));
    }

    #[test]
    #[should_panic(expected = "not run by a test")]
    fn an_example_cannot_hide_in_another_kind_of_block() {
        rewrite("```sh\nroman 1994\n```\n", |_, _| String::new());
    }
}
