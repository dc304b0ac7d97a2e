//! How all ten programs read their input and write their output.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use aula_core::random::Rng;

use crate::{PATIENCE, Program, contents, file_with, run_to_files, wait};

impl Program {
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
        let refusal = "La línea supera el límite de 8 MiB\n";
        if long.code == Some(0) {
            assert_eq!(long.stdout.replacen(&format!("> \n{refusal}"), "", 1), clean.stdout);
            assert_ne!(long.stdout, clean.stdout);
        } else {
            assert_eq!(long.stderr, format!("{}: línea 1: {refusal}", self.name()));
            assert_eq!((long.code, long.stdout), (Some(1), clean.stdout));
        }

        #[cfg(unix)]
        self.check_closed_pipe(args, input);
        if let Ok(full_disk) = File::options().write(true).open("/dev/full") {
            let stderr = file_with(b"");
            let code =
                run_to_files(self.command().args(args), input.as_bytes(), &full_disk, &stderr);
            assert_eq!(code, Some(1));
            let cause = "no se pudo escribir la salida: no queda espacio en el disco";
            assert_eq!(contents(stderr), format!("{}: {cause}\n", self.name()));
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

        let column = format!("?\n{}", input.replace('\n', ";;\n;;\n"));
        let kept = self.run(&[args, &["--keep-lines"]].concat(), column.as_bytes());
        assert_eq!(
            (kept.code, kept.stdout),
            (Some(1), format!("\n{}", results.replace('\n', "\n\n")))
        );
        #[cfg(unix)]
        self.check_non_blocking_output(args, &input.repeat(25_000), &results.repeat(25_000));
    }

    #[cfg(unix)]
    fn check_non_blocking_output(&self, args: &[&str], input: &str, expected: &str) {
        let (stdout, mut reader) = std::os::unix::net::UnixStream::pair().unwrap();
        stdout.set_nonblocking(true).unwrap();
        let mut command = self.command();
        command
            .args(args)
            .stdin(file_with(input.as_bytes()))
            .stdout(std::os::fd::OwnedFd::from(stdout));
        let mut child = command.spawn().unwrap();
        drop(command);
        // A reader this slow lets the socket fill up.
        let (mut received, mut chunk) = (Vec::<u8>::new(), [0; 4096]);
        while let count @ 1.. = reader.read(&mut chunk).unwrap() {
            received.extend(&chunk[..count]);
            thread::sleep(std::time::Duration::from_millis(5));
        }
        assert!(wait(&mut child).success());
        assert!(received == expected.as_bytes(), "{} of {} bytes", received.len(), expected.len());
    }

    /// Checks that a run without a seed tells one, and that this seed gives the same run.
    pub fn check_replay(&self, args: &[&str], input: &str) {
        let first = self.run(args, input.as_bytes());
        let (notes, hint) = first.stderr.split_at(first.stderr.rfind(self.name()).unwrap());
        let (_, seed) = hint.trim_end().split_once("--seed ").unwrap();
        assert!(seed.len() <= 6, "too long for a whiteboard: {seed}");
        let again = self.run(&[args, &["--seed", seed]].concat(), input.as_bytes());
        assert_eq!((again.stdout, again.stderr.as_str()), (first.stdout, notes));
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

    #[cfg(unix)]
    fn check_closed_pipe(&self, args: &[&str], input: &str) {
        // Unlike a pipe, a socket can be closed for good before the program starts.
        let (stdout, _reader) = std::os::unix::net::UnixStream::pair().unwrap();
        stdout.shutdown(std::net::Shutdown::Write).unwrap();
        let (stdout, stderr) = (File::from(std::os::fd::OwnedFd::from(stdout)), file_with(b""));
        let code = run_to_files(self.command().args(args), input.as_bytes(), &stdout, &stderr);
        assert_eq!((code, contents(stderr).as_str()), (Some(self.unfinished_code), ""));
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
