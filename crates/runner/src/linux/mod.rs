//! A process on Linux: it talks through a pseudo-terminal, and `/proc` tells when it waits.

mod confine;
mod launcher;
mod order;
mod terminal;
mod watch;

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub use confine::containment;
use launcher::Launcher;
pub use launcher::launch_if_asked;
use terminal::{Terminal, is_ready};
use watch::{Activity, Watch};

use crate::marks::ends_waiting;
use crate::sandbox::Sandbox;
use crate::{MAX_REPLY, State};

/// No exercise needs more processes than this.
const MAX_PROCESSES: usize = 24;

/// A sandbox that is set up, and runs one process at a time.
pub(crate) struct Enclosure {
    launcher: Launcher,
    terminal: Terminal,
}

impl Enclosure {
    pub(crate) fn new(sandbox: &Sandbox) -> io::Result<Enclosure> {
        let terminal = Terminal::open()?;
        Ok(Enclosure { launcher: Launcher::new(sandbox, terminal.device.try_clone()?)?, terminal })
    }
}

pub(crate) struct Process {
    launcher: Launcher,
    terminal: Terminal,
    watch: Watch,
    /// Whether it marks its reads, if it has any.
    marks_reads: bool,
    ending: Option<State>,
}

impl Process {
    /// Starts a command, which may write only in its `home`.
    pub(crate) fn spawn(
        command: Command,
        home: &Path,
        Enclosure { mut launcher, terminal }: Enclosure,
        slowdowns: Option<u32>,
    ) -> io::Result<Process> {
        terminal.reset()?;
        launcher.start(&command, home)?;
        let watch = Watch::new(launcher.id(), terminal.path.clone());
        Ok(Process { launcher, terminal, watch, marks_reads: slowdowns.is_none(), ending: None })
    }

    /// Ends it. If it had ended by itself, its enclosure can take another.
    pub(crate) fn end(self) -> Option<Enclosure> {
        let Process { launcher, terminal, ending, .. } = self;
        matches!(ending, Some(State::Ended(_))).then_some(Enclosure { launcher, terminal })
    }

    /// Here nothing is guessed from silence.
    pub(crate) fn was_misread(&mut self) -> bool {
        false
    }

    /// Whether the last run has left the terminal with its echo, and with no line unread.
    pub(crate) fn is_as_it_started(&self) -> bool {
        self.terminal.is_echoed() && self.terminal.has_an_unread_line().is_ok_and(|has| !has)
    }

    /// Types a line, if there is one, and gives the output up to the next read or the end.
    pub(crate) fn exchange(
        &mut self,
        line: Option<&[u8]>,
        timeout: Duration,
    ) -> io::Result<(Vec<u8>, State)> {
        let typed = line.map_or(Vec::new(), |line| [line, b"\n"].concat());
        let was_echoed = self.terminal.is_echoed();
        self.terminal.screen.write_all(&typed)?;
        let mut output = Vec::new();
        let state = self.listen(&mut output, timeout)?;
        if was_echoed && output.starts_with(&typed) {
            output.drain(..typed.len());
        }
        Ok((output, state))
    }

    fn listen(&mut self, output: &mut Vec<u8>, timeout: Duration) -> io::Result<State> {
        let (started, mut starved_before) = (Instant::now(), None);
        let mut nap = Duration::from_micros(50);
        loop {
            // Looking is slow. Python and Java say when they wait, and the rest ask before they do.
            let screen = self.terminal.screen.as_fd();
            let listens_first = self.marks_reads || output.is_empty();
            if listens_first && is_ready([screen], Duration::from_millis(2))? {
                self.terminal.drain(output)?;
                if ends_waiting(output) {
                    return Ok(State::Reads { is_echoed: self.terminal.is_echoed() });
                } else if output.len() <= MAX_REPLY && started.elapsed() < timeout {
                    continue;
                }
            }
            // The order matters: once the line is read, a read that blocks is a new one, and all
            // that was printed before it is already in the terminal.
            if self.ending.is_none() {
                self.ending = self.launcher.ending()?;
            }
            let activity = if self.ending.is_some() {
                Activity::Busy
            } else if self.terminal.has_an_unread_line()? {
                self.watch.activity().min(Activity::Busy)
            } else {
                self.watch.activity()
            };
            let had = output.len();
            self.terminal.drain(output)?;
            match (self.ending, activity) {
                _ if output.len() > MAX_REPLY => return Ok(State::Floods),
                (Some(ending), _) => return Ok(ending),
                (_, Activity::Reads) => {
                    return Ok(State::Reads { is_echoed: self.terminal.is_echoed() });
                }
                _ if ends_waiting(output) => {
                    return Ok(State::Reads { is_echoed: self.terminal.is_echoed() });
                }
                _ if self.watch.processes() > MAX_PROCESSES => return Ok(State::Forks),
                _ if crate::is_interrupted() => return Ok(State::Unknown),
                _ => {}
            }

            // Time spent waiting for a core is the machine's, and not the program's.
            if started.elapsed() > Duration::from_millis(50) {
                let starved = self.watch.time_starved();
                let excused = starved.saturating_sub(*starved_before.get_or_insert(starved));
                if started.elapsed() > timeout + excused.min(20 * timeout) {
                    return Ok(if activity == Activity::Unclear {
                        State::Unknown
                    } else {
                        State::Hangs
                    });
                }
            }
            nap = if output.len() > had {
                Duration::from_micros(50)
            } else {
                (nap * 3 / 2).min(Duration::from_millis(5))
            };
            is_ready([screen, self.launcher.endings.as_fd()], nap)?;
        }
    }
}
