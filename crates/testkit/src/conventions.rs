//! What all ten programs do alike.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use aula_core::random::Rng;
use unicode_width::UnicodeWidthStr;

use crate::{PATIENCE, Program, contents, file_with, run_to_files, shell, wait};

impl Program {
    /// Checks the flags that every program has, in both languages.
    pub fn check_common_flags(&self) {
        let manual = fs::read_to_string(self.folder().join("README.md")).unwrap();
        let english = ["Usage", "Options", "OPTIONS", "default", "Print", "Show", " the "];
        let spanish = ["Uso", "Opciones", "defecto", "Muestra", " la ", "ó"];
        for (lang, foreign) in [("es", &english[..]), ("en", &spanish)] {
            let help = self.output(&["--help", "--lang", lang], "");
            for line in help.lines() {
                assert!(line.width() <= 80, "too wide: {line}");
                assert!(!foreign.iter().any(|word| line.contains(word)), "not in {lang}: {line}");
            }
            self.check_help_against_use(&help, &manual);

            let statement = fs::read_to_string(self.folder().join(format!("statement/{lang}.md")));
            assert_eq!(self.output(&["--lang", lang, "--statement"], ""), statement.unwrap());
        }
        let version = format!("{} {}\n", self.name(), env!("CARGO_PKG_VERSION"));
        assert_eq!(self.output(&["-V"], ""), version);
        for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
            assert!(self.output(&["--completions", shell], "").contains("explain"), "{shell}");
        }
        let typo = self.run(&["--explian"], b"");
        assert_eq!((typo.code, typo.stdout.as_str()), (Some(2), ""));
        assert!(typo.stderr.contains("la más parecida es --explain"), "{typo:?}");
    }

    /// The manual has each of the program's own flags, and the program takes each example.
    fn check_help_against_use(&self, help: &str, manual: &str) {
        let (flags, examples) = help.split_once("--explain  ").unwrap();
        for flag in flags.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag.trim_end_matches(',')), "the manual lacks {flag}");
        }
        for example in examples.split("\n  # ").skip(1) {
            let command = shell::parse(example.lines().nth(1).unwrap()).unwrap();
            let run = self.run(&command.args.iter().map(String::as_str).collect::<Vec<_>>(), b"");
            assert!(run.code != Some(2) && !run.stdout.is_empty(), "{example}: {run:?}");
        }
    }

    /// Checks a run that succeeds on `input`: it gives the same however that input was saved, and
    /// it copes with noise for input and with output that cannot be written.
    pub fn check_streams(&self, args: &[&str], input: &str) {
        let clean = self.run(args, input.as_bytes());
        assert_eq!(clean.code, Some(0), "{clean:?}");
        for saved in saved_forms(input) {
            assert_eq!(self.run(args, &saved), clean, "{saved:?}");
        }
        for noise in noise(input) {
            let run = self.run(args, &noise);
            assert!(matches!(run.code, Some(0 | 1)), "{noise:?}: {run:?}");
            let printed = run.stdout + &run.stderr;
            assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
        }

        let long =
            self.run(args, &[&vec![b'1'; (8 << 20) + 1], &b"\n"[..], input.as_bytes()].concat());
        assert!(format!("{long:?}").contains("8 MiB"), "{long:?}");
        assert_eq!(long.stdout.lines().last(), clean.stdout.lines().last());

        self.check_closed_pipe(args, input);
        if let Ok(full_disk) = File::options().write(true).open("/dev/full") {
            let stderr = file_with(b"");
            let code =
                run_to_files(self.command().args(args), input.as_bytes(), &full_disk, &stderr);
            assert_eq!(code, Some(1));
            assert!(contents(stderr).contains("no queda espacio en el disco"));
        }
    }

    /// Like [`Self::check_streams`], for a filter, which also skips blank rows and answers each
    /// line before the next is sent.
    pub fn check_filter(&self, args: &[&str], input: &str) {
        self.check_streams(args, input);
        let results = self.output(args, input);
        assert_eq!(self.output(args, &input.replace('\n', "\n\n \t\n\"\"\n")), results);

        let mut command = self.command();
        let mut child =
            command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let (mut stdout, mut bytes) = (child.stdout.take().unwrap(), vec![0; results.len()]);
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(stdout.read_exact(&mut bytes).map(|()| bytes)));
        assert_eq!(receiver.recv_timeout(PATIENCE).unwrap().unwrap(), results.as_bytes());
        drop(child.stdin.take());
        assert!(wait(&mut child).success());
        self.check_endless_refusals(args);
    }

    /// Checks that a run without a seed tells one, and that this seed gives the same run.
    pub fn check_replay(&self, args: &[&str], input: &str) {
        let first = self.run(args, input.as_bytes());
        let (_, seed) = first.stderr.trim_end().split_once("--seed ").unwrap();
        assert!(seed.len() <= 6, "too long for a whiteboard: {seed}");
        let again = self.run(&[args, &["--seed", seed]].concat(), input.as_bytes());
        assert_eq!((again.stdout, again.stderr.as_str()), (first.stdout, ""));
    }

    /// As in `yes '?' | roman 2>&1 | head`, where nothing is ever written to stdout.
    fn check_endless_refusals(&self, args: &[&str]) {
        let mut command = self.command();
        let mut child =
            command.args(args).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stderr.take());
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while stdin.write_all(b"?\n").is_ok() {});
        assert_eq!(wait(&mut child).code(), Some(1));
    }

    fn check_closed_pipe(&self, args: &[&str], input: &str) {
        let (mut command, stderr) = (self.command(), file_with(b""));
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(stderr.try_clone().unwrap()).spawn().unwrap();
        drop(child.stdout.take());
        // The program may be gone already, and then this write fails.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let code = wait(&mut child).code();
        // Only the right PIN gives pin an exit code of 0, and it may not have read that far.
        assert!(code == Some(0) || (self.name() == "pin" && code == Some(1)), "{code:?}");
        assert_eq!(contents(stderr), "");
    }
}

fn saved_forms(input: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", input.replace('\n', "\r\n"));
    vec![
        input.replace('\n', "\r").into(),
        input.replace('\n', " \u{a0}\t\n").into(),
        input.lines().flat_map(|line| format!("\"{line}\"\n").into_bytes()).collect(),
        input.trim_end().into(),
        // Windows-1252 gives Spanish letters the same numbers as Unicode does.
        input.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

/// Arbitrary bytes, mixed with good lines so that they reach every prompt.
fn noise(input: &str) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::new(1);
    (0..30).map(move |round| {
        let mut bytes = if round % 10 == 0 { vec![0xff, 0xfe] } else { Vec::new() };
        for line in input.split_inclusive('\n').cycle().take(20) {
            for _ in 0..rng.between(0, 2) {
                bytes.extend((0..rng.between(0, 40)).map(|_| rng.between(0, 255) as u8));
                bytes.extend(b"\n".repeat(rng.between(0, 1) as usize));
            }
            bytes.extend(line.bytes());
        }
        bytes
    })
}
