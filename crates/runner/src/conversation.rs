//! One run of a student's program: its surroundings, and the messages of our shims in its output.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use aula_core::random::Rng;
use aula_judge::{Conversation, Crash, Draws, Next, PAUSE, Patience, Reply};
use tempfile::TempDir;

use crate::system::{self, Process};
use crate::{Language, MARK, Obstacle, State, Student, decode, languages};

const COMPILER_TIMEOUT: Duration = Duration::from_secs(90);

/// Without these, programs do not start on some systems.
const KEPT_VARIABLES: [&str; 6] =
    ["SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "APPDATA", "LD_LIBRARY_PATH"];

pub(crate) struct Run<'a> {
    student: &'a Student,
    /// The process ends before its folder goes.
    started: Option<(Process, File, TempDir)>,
    /// Whether it waits for a single key, as with `getch`.
    wants_key: bool,
    is_over: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn start(student: &'a Student, luck: Draws) -> Run<'a> {
        // A busy system may fail to start a process once.
        let spawn = || spawn(student, luck).or_else(|_| spawn(student, luck));
        let started = (!crate::is_interrupted()).then(spawn);
        let started = started.and_then(|it| {
            it.map_err(|error| student.learnt.obstacle.replace(Some(error.into()))).ok()
        });
        Run { student, started, wants_key: false, is_over: false }
    }

    /// Types a line, if there is one, and gives what comes of it.
    fn step(&mut self, line: Option<&str>, timeout: Duration) -> (String, State) {
        let Some((process, clock, _)) = &mut self.started else {
            return (String::new(), State::Unknown);
        };
        if line.is_some() {
            // A person takes a second to answer, which a program that seeds itself anew depends on.
            clock.write_all(b".").ok();
        }
        let (bytes, state) =
            process.exchange(line, timeout).unwrap_or((Vec::new(), State::Unknown));
        let text = decode::leniently(&bytes);
        self.wants_key = text.ends_with(&format!("{MARK}key;"));
        (text, state)
    }

    /// Types a line a key at a time. Enter follows only if the program has just been masking them.
    fn press_keys(&mut self, line: &str, timeout: Duration) -> (String, State) {
        let (mut said, mut state) = (String::new(), State::Unknown);
        for key in line.chars() {
            let (text, now) = self.step(Some(&key.to_string()), timeout);
            (said, state) = (said + &text, now);
            if !self.wants_key {
                return (said, state);
            }
        }
        let has_answered = said
            .replace(&format!("{MARK}key;"), "")
            .contains(|c: char| c == '\n' || c.is_alphabetic() && !line.contains(c));
        if has_answered {
            return (said, state);
        }
        let (text, state) = self.step(Some(""), timeout);
        (said + &text, state)
    }

    /// Takes the shims' messages out of the output.
    fn read_marks(&self, output: &str, typed: &str) -> (String, Option<Crash>, bool) {
        let mut parts = output.split(MARK);
        let (mut text, mut crash, mut is_hidden) =
            (parts.next().unwrap_or_default().to_string(), None, false);
        for part in parts {
            let (mark, rest) = part.split_once(';').unwrap_or((part, ""));
            is_hidden = matches!(mark, "key" | "hidden") || mark == "read" && is_hidden;
            match mark {
                "pause" => text.push(PAUSE),
                "missing" => drop(
                    self.student
                        .learnt
                        .obstacle
                        .replace(Some(Obstacle::MissingLibrary(rest.trim().into()))),
                ),
                "crash" => crash = crash.or(parse_crash(rest, typed)),
                _ => {}
            }
            text.push_str(if matches!(mark, "missing" | "crash") { "" } else { rest });
        }
        (text, crash, is_hidden)
    }

    fn pseint_output(&self, output: &str) -> (String, Option<Crash>, bool) {
        let (text, crash) = languages::read_pseint_output(output, &self.student.sources[0].name);
        let learnt = &self.student.learnt;
        if let Some(crash) = crash.as_ref().filter(|it| it.message.contains("fuera de rango")) {
            learnt.overran_array.set(true);
            learnt
                .used_index_zero
                .set(learnt.used_index_zero.get() || crash.message.contains("(0)"));
        }
        (text, crash, false)
    }
}

impl Conversation for Run<'_> {
    fn reply_to(&mut self, line: Option<&str>, patience: Patience) -> Reply {
        if self.is_over {
            return Reply { text: String::new(), next: Next::Ended };
        }
        // After one hang has had all its time, the others only confirm it.
        let learnt = &self.student.learnt;
        let is_short = patience == Patience::Short || learnt.has_hung.get();
        let timeout = self.student.timeout
            / if is_short && self.student.built.can_be_seeded {
                10
            } else if is_short {
                3
            } else {
                1
            };
        let timeout = timeout.max(self.student.timeout.min(Duration::from_secs(1)));
        let (output, state) = match line {
            Some(line) if self.wants_key => self.press_keys(line, timeout),
            _ => self.step(line, timeout),
        };
        let (text, crash, is_hidden) = match self.student.language {
            Some(Language::Pseint) => self.pseint_output(&output),
            _ => self.read_marks(&output, line.unwrap_or_default()),
        };

        let next = match (state, crash) {
            _ if learnt.obstacle.borrow().is_some() => Next::Unknown,
            (State::Reads { is_echoed }, _) if is_hidden || !is_echoed => Next::WaitsUnseen,
            (State::Reads { .. }, _) => Next::Waits,
            (State::Ended(_), Some(crash)) => Next::Crashed(crash),
            (State::Ended(Some(signal)), None) => {
                Next::Crashed(Crash { message: signal.into(), ..Crash::default() })
            }
            (State::Ended(None), None) => {
                uncaught(&text, self.student.language).map_or(Next::Ended, Next::Crashed)
            }
            (State::Hangs, _) => Next::Hangs(None),
            (State::Floods, _) => Next::Floods,
            (State::Forks, _) => Next::Forks,
            (State::Unknown, _) => Next::Unknown,
        };
        learnt
            .has_hung
            .set(learnt.has_hung.get() || next == Next::Hangs(None) && patience == Patience::Full);
        self.is_over = !matches!(next, Next::Waits | Next::WaitsUnseen);
        // A flood is told by its start.
        let text = if next == Next::Floods { text.chars().take(600).collect() } else { text };
        Reply { text, next }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if let Some((process, ..)) = &mut self.started {
            let learnt = &self.student.learnt;
            learnt.was_misread.set(process.was_misread() || learnt.was_misread.get());
        }
    }
}

/// A shim tells a crash as `file;line;whether input was at fault;message`.
fn parse_crash(fields: &str, typed: &str) -> Option<Crash> {
    let [file, line, is_mismatch, message] = fields.splitn(4, ';').collect::<Vec<_>>()[..] else {
        return None;
    };
    // Choking on an empty line that nobody typed is the program's own doing.
    let is_leftover =
        !typed.is_empty() && (message.contains("\"\"") || message.contains("empty String"));
    let place = line.parse().ok().filter(|&line| line > 0).map(|line| (file.to_string(), line));
    Some(Crash {
        message: message.trim().into(),
        place,
        is_about_input: is_mismatch == "1" && !is_leftover,
    })
}

/// An uncaught exception in a command that no shim of ours has started.
fn uncaught(text: &str, language: Option<Language>) -> Option<Crash> {
    const SIGNS: [&str; 4] = [
        "Traceback (most recent call last)",
        "Exception in thread ",
        "' panicked at ",
        "Unhandled exception",
    ];
    let line = text
        .lines()
        .find(|line| language.is_none() && SIGNS.iter().any(|sign| line.contains(sign)))?;
    let line =
        if line.contains("Traceback") { text.lines().next_back().unwrap_or(line) } else { line };
    let is_about_input =
        ["ValueError", "InputMismatch", "Format"].iter().any(|it| text.contains(it));
    Some(Crash { message: line.trim().into(), place: None, is_about_input })
}

/// Each run has a folder of its own, so that no file which one writes can change the next.
fn spawn(student: &Student, luck: Draws) -> io::Result<(Process, File, TempDir)> {
    let folder = tempfile::tempdir_in(student.folder.path())?;
    for data in student.sources.iter().filter(|it| it.language.is_none()) {
        fs::write(
            folder.path().join(data.name.rsplit('/').next().unwrap_or_default()),
            &data.text,
        )?;
    }
    // Seeds that are close give nearly the same first draw in some generators.
    let (number, draws) = match luck {
        Draws::Seed(number) => (number, String::new()),
        Draws::Lowest => (0, "0".into()),
        Draws::Highest { count } => (0, count.to_string()),
    };
    let seed = Rng::new(number).between(1, 1 << 30) as u32;

    let mut words = student.built.command.clone();
    if student.language == Some(Language::Pseint) {
        words.extend(languages::pseint_arguments(student.folder.path(), luck, seed));
        words.extend(student.learnt.counts_from_zero.get().then(|| languages::BASE_ZERO.into()));
    }
    let mut command = contained(&words, folder.path())?;
    let clock = folder.path().join(".clock");
    command.env("AULA_SEED", seed.to_string()).env("AULA_DRAWS", draws).env("AULA_CLOCK", &clock);
    if student.is_command {
        command.current_dir(env::current_dir()?);
    }
    let paths = env::var_os("PATH").unwrap_or_default();
    let paths =
        [student.folder.path().join("commands")].into_iter().chain(env::split_paths(&paths));
    command.env("PATH", env::join_paths(paths).map_err(io::Error::other)?);

    let clock = File::create(clock)?;
    Ok((
        Process::spawn(
            command,
            (!student.marks_reads()).then_some(student.learnt.slowdowns.get()),
        )?,
        clock,
        folder,
    ))
}

/// A command with a minimal environment, which may write only in `folder`.
fn contained(words: &[OsString], folder: &Path) -> io::Result<Command> {
    let mut command = system::command(words, folder)?;
    command
        .env_clear()
        .current_dir(folder)
        .env("TERM", "dumb")
        .env("LC_ALL", "C.UTF-8")
        .env("PYTHONHASHSEED", "0");
    for name in KEPT_VARIABLES.into_iter().chain(["PATH", "HOME"]) {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
    Ok(command)
}

/// All that a compiler prints. It is contained as a program is, since a source can make it loop.
pub(crate) fn run_to_end(words: &[OsString], folder: &Path) -> Result<String, Obstacle> {
    let mut command = contained(words, folder)?;
    // A compiler that is not on the PATH finds its own libraries and helpers beside it.
    let paths = env::var_os("PATH").unwrap_or_default();
    let own = Path::new(&words[0]).parent().map(Path::to_path_buf);
    command.env(
        "PATH",
        env::join_paths(env::split_paths(&paths).chain(own)).map_err(io::Error::other)?,
    );
    match Process::spawn(command, None)?.exchange(None, COMPILER_TIMEOUT)? {
        (output, State::Ended(_) | State::Floods) => Ok(decode::leniently(&output)),
        _ => Err(Obstacle::System(format!(
            "{}: {} s",
            words[0].to_string_lossy(),
            COMPILER_TIMEOUT.as_secs()
        ))),
    }
}
