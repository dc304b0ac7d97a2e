//! A process on Linux: it talks through a pseudo-terminal, and `/proc` tells when it waits.

mod confine;
mod launcher;
mod watch;

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

pub use confine::containment;
pub(crate) use launcher::command;
pub use launcher::launch_if_asked;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

use crate::marks::ends_waiting;
use crate::{MAX_REPLY, State};
use watch::{Activity, Watch};

/// No exercise needs more processes than this.
const MAX_PROCESSES: usize = 24;

pub(crate) struct Process {
    launcher: Child,
    /// Our end of its terminal.
    screen: File,
    /// Its own end, which shows its settings and whether a typed line is still unread.
    device: File,
    watch: Watch,
    /// Whether it marks its reads, if it has any.
    marks_reads: bool,
}

impl Process {
    pub(crate) fn spawn(mut command: Command, slowdowns: Option<u32>) -> io::Result<Process> {
        let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        pty::grantpt(&screen)?;
        pty::unlockpt(&screen)?;
        let name = pty::ptsname(&screen, Vec::new())?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(&name, flags, Mode::empty())?);
        let mut settings = tcgetattr(&device)?;
        settings.output_modes -= OutputModes::OPOST;
        settings.local_modes -= LocalModes::ECHOCTL;
        tcsetattr(&device, OptionalActions::Now, &settings)?;
        rustix::io::ioctl_fionbio(&screen, true)?;

        command.stdin(device.try_clone()?).stdout(device.try_clone()?).stderr(device.try_clone()?);
        let launcher = command.spawn()?;
        let watch = Watch::new(launcher.id(), name.to_string_lossy().into_owned());
        Ok(Process {
            launcher,
            screen: screen.into(),
            device,
            watch,
            marks_reads: slowdowns.is_none(),
        })
    }

    /// Here nothing is guessed from silence.
    pub(crate) fn was_misread(&mut self) -> bool {
        false
    }

    /// Whether the last run has left the terminal with its echo, and with no line unread.
    pub(crate) fn is_as_it_started(&self) -> bool {
        self.is_echoed() && is_ready(&self.device, Duration::ZERO).is_ok_and(|has_line| !has_line)
    }

    /// Types a line, if there is one, and gives the output up to the next read or the end.
    pub(crate) fn exchange(
        &mut self,
        line: Option<&[u8]>,
        timeout: Duration,
    ) -> io::Result<(Vec<u8>, State)> {
        let typed = line.map_or(Vec::new(), |line| [line, b"\n"].concat());
        let was_echoed = self.is_echoed();
        self.screen.write_all(&typed)?;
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
            // A launcher says when it waits, which is quicker than looking.
            if self.marks_reads && is_ready(&self.screen, Duration::from_millis(2))? {
                self.drain(output)?;
                if ends_waiting(output) {
                    return Ok(State::Reads { is_echoed: self.is_echoed() });
                } else if output.len() <= MAX_REPLY && started.elapsed() < timeout {
                    continue;
                }
            }
            // The order matters: once the line is read, a read that blocks is a new one, and all
            // that was printed before it is already in the terminal.
            let ending = self.launcher.try_wait()?;
            let activity = if is_ready(&self.device, Duration::ZERO)? {
                self.watch.activity().min(Activity::Busy)
            } else {
                self.watch.activity()
            };
            let had = output.len();
            self.drain(output)?;
            match (ending, activity) {
                _ if output.len() > MAX_REPLY => return Ok(State::Floods),
                (Some(status), _) => return Ok(launcher::ending(status)),
                (_, Activity::Reads) => return Ok(State::Reads { is_echoed: self.is_echoed() }),
                _ if ends_waiting(output) => {
                    return Ok(State::Reads { is_echoed: self.is_echoed() });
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
            is_ready(&self.screen, nap)?;
        }
    }

    fn drain(&mut self, output: &mut Vec<u8>) -> io::Result<()> {
        match (&self.screen).take(MAX_REPLY as u64 + 1).read_to_end(output) {
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => Err(error),
            _ => Ok(()),
        }
    }

    fn is_echoed(&self) -> bool {
        tcgetattr(&self.device)
            .is_ok_and(|settings| settings.local_modes.contains(LocalModes::ECHO))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.launcher.try_wait() {
            kill_process(Pid::from_child(&self.launcher), Signal::TERM).ok();
        }
        self.launcher.wait().ok();
    }
}

/// Whether there is something to read, within so long.
fn is_ready(file: &File, wait: Duration) -> io::Result<bool> {
    let wait = Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos().into() };
    match poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&wait)) {
        Err(rustix::io::Errno::INTR) => Ok(true),
        ready => Ok(ready? > 0),
    }
}
