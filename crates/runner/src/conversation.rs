//! One run of a student's program.

use std::fs::File;
use std::io::{self, Write};
use std::time::Duration;

use aula_judge::{Crash, Next, Patience, Reply};
use tempfile::TempDir;

use crate::environment::{Chance, decode, minimal_command, write};
use crate::languages::toolchain::Launcher;
use crate::live::Live;
use crate::marks::{Cause, Heard, Wait};
use crate::paths::base_name;
use crate::recording::{Start, Step};
use crate::system::Process;
use crate::{Obstacle, State};

/// The line that makes a launcher end the run under way.
const STOP: &[u8] = b"\x01stop";

/// Only the start of endless output is kept.
const SHOWN_OF_A_FLOOD: usize = 600;

pub(crate) struct Run<'a> {
    live: &'a Live,
    started: Option<Started>,
    /// The line that tells a launcher to start the program.
    order: Option<Vec<u8>>,
    wait: Option<Wait>,
    is_over: bool,
}

/// The process ends before its folder goes.
struct Started {
    process: Process,
    /// It gains a byte with each answer, which moves the clock of a C program.
    answers: File,
    _folder: TempDir,
}

impl<'a> Run<'a> {
    pub(crate) fn start(live: &'a Live, start: Start) -> io::Result<Run<'a>> {
        let mut run = Run { live, started: None, order: None, wait: None, is_over: false };
        let chance = Chance::new(start.draws);
        live.built.choose_profile(start.profile);
        // A busy system may fail to start a process once.
        if !crate::is_interrupted() {
            run.spawn(&chance).or_else(|_| run.spawn(&chance))?;
        }
        Ok(run)
    }

    /// Each run has a folder of its own, so that no file which one writes can change the next.
    fn spawn(&mut self, chance: &Chance) -> io::Result<()> {
        let (live, launcher) = (self.live, self.live.built.launcher());
        let runs = live.folder.path().join("runs");
        let folder = tempfile::tempdir_in(&runs)?;
        for file in &live.data {
            for name in [&file.name, base_name(&file.name), &base_name(&file.name).to_lowercase()] {
                write(folder.path(), name, &file.bytes)?;
            }
        }
        let answers = folder.path().join(".answers");
        let counter = File::create(&answers)?;
        let process = match live.idle.take() {
            Some(process) => process,
            None => {
                let home = if launcher == Launcher::ForAllRuns { &runs } else { folder.path() };
                let mut command = minimal_command(
                    &live.built.command(chance),
                    home,
                    live.folder.path().join("commands"),
                )?;
                command
                    .env("AULA_SEED", chance.seed.to_string())
                    .env("AULA_CLOCK", chance.clock.to_string());
                command
                    .env("AULA_DRAWS", chance.forced())
                    .env("AULA_ANSWERS", answers)
                    .env("USERNAME", "Ximena");
                if live.is_command {
                    command.current_dir(std::env::current_dir()?);
                }
                let mut process = Process::spawn(
                    command,
                    home,
                    live.take_enclosure()?,
                    (launcher == Launcher::None).then_some(live.seen.slowdowns.get()),
                )?;
                if launcher != Launcher::None {
                    // The time that Python or Java takes to start is not the program's.
                    let (output, state) = process.exchange(None, Duration::from_secs(60))?;
                    if !matches!(state, State::Reads { .. }) {
                        return Err(io::Error::other(decode(&output).trim().to_string()));
                    }
                }
                process
            }
        };
        let order = format!(
            "{};{};{};{}",
            chance.seed,
            chance.clock,
            chance.forced(),
            folder.path().display()
        );
        self.order = (launcher != Launcher::None).then(|| order.into());
        self.started = Some(Started { process, answers: counter, _folder: folder });
        Ok(())
    }

    /// Types a line, if there is one, and gives what comes of it.
    fn step(&mut self, line: Option<&str>, timeout: Duration) -> (Heard, State) {
        let Some(Started { process, answers, .. }) = &mut self.started else {
            return (Heard::default(), State::Unknown);
        };
        if line.is_some() {
            answers.write_all(b".").ok();
        }
        let bytes = self.order.take().or(line.map(|line| self.live.built.encode(line)));
        let (output, state) =
            process.exchange(bytes.as_deref(), timeout).unwrap_or((Vec::new(), State::Unknown));
        let heard = self.live.built.read(&decode(&output), line.unwrap_or_default());
        let is_waiting = matches!(state, State::Reads { .. });
        self.wait = is_waiting.then(|| heard.wait.unwrap_or(Wait::Line));
        (heard, if self.wait == Some(Wait::NextRun) { State::Ended(None) } else { state })
    }

    /// Types a line a key at a time. Enter follows only if the program has just been masking them.
    fn press_keys(&mut self, line: &str, timeout: Duration) -> (Heard, State) {
        let mut text = String::new();
        let mut keys = line.chars().map(String::from).chain([String::new()]);
        loop {
            let key = keys.next().unwrap_or_default();
            let (heard, state) = self.step(Some(&key), timeout);
            text += &heard.text;
            let has_answered =
                text.contains(|c: char| c == '\n' || c.is_alphabetic() && !line.contains(c));
            let is_last = keys.clone().count() == 1;
            if self.wait != Some(Wait::Key) || key.is_empty() || is_last && has_answered {
                return (Heard { text, ..heard }, state);
            }
        }
    }

    /// After one hang has had all its time, the others only confirm it.
    fn timeout(&self, patience: Patience) -> Duration {
        let whole = self.live.timeout;
        let is_short = patience == Patience::Short || self.live.seen.has_hung.get();
        // A program that has the real clock also has real sleeps.
        let share = if self.live.built.can_be_seeded() { 10 } else { 3 };
        if is_short { (whole / share).max(whole.min(Duration::from_secs(1))) } else { whole }
    }

    /// A crash counts only if it is of a kind that is the student's on any machine.
    fn crashed(&self, cause: Cause, crash: Crash) -> Result<Next, Obstacle> {
        match cause {
            Cause::Name if self.live.is_piece => Err(Obstacle::BadCut(crash)),
            Cause::Student | Cause::Name => Ok(Next::Crashed(crash)),
            Cause::MissingLibrary => Err(Obstacle::MissingLibrary(crash.message)),
            Cause::Machine => Err(Obstacle::MayWorkElsewhere(crash)),
        }
    }

    /// Types a line, unless this is the start, and gives all that the program says until it waits
    /// again or ends.
    pub(crate) fn reply_to(&mut self, line: Option<&str>, patience: Patience) -> Step {
        if self.is_over {
            let reply = Reply { text: String::new(), next: Next::Ended };
            return Step { reply, obstacle: None, lacks: None };
        }
        let (seen, timeout) = (&self.live.seen, self.timeout(patience));
        let (Heard { mut text, crash, place, lacks, .. }, state) = match line {
            Some(line) if self.wait == Some(Wait::Key) => self.press_keys(line, timeout),
            _ => self.step(line, timeout),
        };
        let next = match (state, crash) {
            (State::Reads { is_echoed: true }, _) if self.wait == Some(Wait::Line) => {
                Ok(Next::Waits)
            }
            (State::Reads { .. }, _) => Ok(Next::WaitsUnseen),
            (State::Ended(_), Some((cause, crash))) => self.crashed(cause, crash),
            (State::Ended(Some(signal)), None) => {
                // Newer compilers trap where older ones let a function end without its value.
                let cause = if matches!(signal, "SIGILL" | "SIGKILL") {
                    Cause::Machine
                } else {
                    Cause::Student
                };
                self.crashed(cause, Crash { message: signal.into(), ..Crash::default() })
            }
            (State::Ended(None), None) => Ok(Next::Ended),
            (State::Hangs, _) => Ok(Next::Hangs(place)),
            (State::Floods, _) => Ok(Next::Floods),
            (State::Forks, _) => Ok(Next::Forks),
            (State::Unknown, _) => Ok(Next::Unknown),
        };
        let (next, obstacle) = (next.clone().unwrap_or(Next::Unknown), next.err());
        seen.has_hung
            .set(seen.has_hung.get() || state == State::Hangs && patience == Patience::Full);
        self.is_over = !matches!(next, Next::Waits | Next::WaitsUnseen);
        let has_broken_down = self.is_over && (next != Next::Ended || line.is_none());
        seen.has_broken_down.set(seen.has_broken_down.get() || has_broken_down);
        if next == Next::Floods {
            text = text.chars().take(SHOWN_OF_A_FLOOD).collect();
        }
        Step { reply: Reply { text, next }, obstacle, lacks }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        let Some(Started { mut process, _folder, .. }) = self.started.take() else { return };
        let (live, seen) = (self.live, &self.live.seen);
        seen.was_misread.set(process.was_misread() || seen.was_misread.get());
        if live.built.launcher() != Launcher::ForAllRuns {
            live.enclosure.replace(process.end());
            return;
        }
        if self.wait.is_some_and(|wait| wait != Wait::NextRun) {
            let output = process
                .exchange(Some(STOP), Duration::from_secs(1))
                .unwrap_or((Vec::new(), State::Unknown))
                .0;
            self.wait = live.built.read(&decode(&output), "").wait;
        }
        match self.wait == Some(Wait::NextRun) && process.is_as_it_started() {
            true => drop(live.idle.replace(Some(process))),
            false => drop(process),
        }
    }
}
