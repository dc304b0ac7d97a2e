//! A process on Windows or macOS, where nothing tells from outside that it waits.
//!
//! Python and Java mark each read. For the rest, a silence is taken for waiting, and that guess is
//! tested before it counts: the first character of the next line is sent alone, and must be read
//! at once. If it only starts a number, nothing more may have been printed by then either.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{StdChildWrapper, StdCommandWrap};

use crate::marks::ends_waiting;
use crate::sandbox::{Containment, Sandbox};
use crate::{MAX_REPLY, State};

const SILENCE: Duration = Duration::from_millis(15);
const TICK: Duration = Duration::from_millis(2);

/// There is no launcher here.
pub fn launch_if_asked() {}

/// Nor is a program confined.
pub fn containment() -> Containment {
    Containment::None
}

/// So there is nothing to set up for one.
pub(crate) struct Enclosure;

impl Enclosure {
    pub(crate) fn new(_: &Sandbox) -> io::Result<Enclosure> {
        Ok(Enclosure)
    }
}

pub(crate) struct Process {
    child: Box<dyn StdChildWrapper>,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    /// The silence that is taken for waiting, unless the program marks its reads.
    silence: Option<Duration>,
    /// Whether the last reply ended on such a guess.
    is_unproven: bool,
    is_misread: bool,
    has_printed: bool,
}

impl Process {
    pub(crate) fn spawn(
        mut command: Command,
        _home: &Path,
        _: Enclosure,
        slowdowns: Option<u32>,
    ) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = StdCommandWrap::from(command);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        let mut child = command.spawn()?;

        let (sender, output) = mpsc::sync_channel(64);
        child.stdout().take().into_iter().for_each(|stream| forward(stream, sender.clone()));
        child.stderr().take().into_iter().for_each(|stream| forward(stream, sender.clone()));
        let stdin = child.stdin().take().ok_or(io::ErrorKind::BrokenPipe)?;
        #[cfg(windows)]
        let keyboard = File::from(std::os::windows::io::OwnedHandle::from(stdin));
        #[cfg(unix)]
        let keyboard = File::from(std::os::fd::OwnedFd::from(stdin));
        let silence = slowdowns.map(|count| SILENCE * 4_u32.pow(count));
        Ok(Process {
            child,
            keyboard,
            output,
            silence,
            is_unproven: false,
            is_misread: false,
            has_printed: false,
        })
    }

    pub(crate) fn end(self) -> Option<Enclosure> {
        None
    }

    /// Whether any reply was cut short. It ends the conversation, by proving the last guess.
    pub(crate) fn was_misread(&mut self) -> bool {
        self.is_misread || self.is_unproven && !self.proves_waiting(b'0', false)
    }

    /// A pipe has no settings that a run could leave changed.
    pub(crate) fn is_as_it_started(&self) -> bool {
        true
    }

    pub(crate) fn exchange(
        &mut self,
        line: Option<&[u8]>,
        timeout: Duration,
    ) -> io::Result<(Vec<u8>, State)> {
        let typed = line.map_or(Vec::new(), |line| [line, b"\n"].concat());
        let mut rest = &typed[..];
        if let ([first, others @ ..], true) = (rest, self.is_unproven && typed != b"\n") {
            // A program that reads a single character answers it without waiting for the rest.
            let starts_number = first.is_ascii_digit() && others.len() > 1;
            self.is_misread = !self.proves_waiting(*first, starts_number);
            rest = others;
        }
        self.is_unproven = false;
        if self.is_misread {
            return Ok((Vec::new(), State::Unknown));
        }
        // The first character may have been enough to end it.
        self.keyboard.write_all(rest).ok();
        let mut output = Vec::new();
        let state = self.listen(&mut output, timeout)?;
        Ok((output, state))
    }

    fn listen(&mut self, output: &mut Vec<u8>, timeout: Duration) -> io::Result<State> {
        let (started, mut last_heard) = (Instant::now(), Instant::now());
        loop {
            if let Ok(bytes) = self.output.recv_timeout(TICK) {
                output.extend(bytes);
                (last_heard, self.has_printed) = (Instant::now(), true);
            } else if let Some(status) = self.child.inner_mut().try_wait()? {
                while let Ok(bytes) = self.output.recv_timeout(SILENCE * 10) {
                    output.extend(bytes);
                    if output.len() > MAX_REPLY {
                        break;
                    }
                }
                return Ok(ending(status));
            }
            // A program that has printed nothing yet is more likely slow than waiting.
            let silence =
                self.silence.map(|usual| if output.is_empty() { usual * 20 } else { usual });
            if output.len() > MAX_REPLY {
                return Ok(State::Floods);
            } else if ends_waiting(output) {
                return Ok(State::Reads { is_echoed: true });
            } else if self.has_printed
                && silence.is_some_and(|silence| last_heard.elapsed() > silence)
            {
                self.is_unproven = true;
                return Ok(State::Reads { is_echoed: true });
            } else if crate::is_interrupted() {
                return Ok(State::Unknown);
            } else if started.elapsed() > timeout {
                // Without marks, it may be waiting with its prompt held back in a buffer.
                return Ok(if self.silence.is_some() && !self.has_printed {
                    State::Unknown
                } else {
                    State::Hangs
                });
            }
        }
    }

    fn proves_waiting(&mut self, first: u8, must_stay_silent: bool) -> bool {
        if self.output.try_recv().is_ok() {
            return false;
        }
        let Ok(keyboard) =
            self.keyboard.write_all(&[first]).and_then(|()| self.keyboard.try_clone())
        else {
            return false;
        };
        let (sender, consumed) = mpsc::channel();
        // On Windows, flushing a pipe returns once it has been read.
        thread::spawn(move || sender.send(keyboard.sync_all().is_ok()));
        let patience = if must_stay_silent {
            Duration::from_secs(2)
        } else {
            4 * self.silence.unwrap_or(SILENCE)
        };
        consumed.recv_timeout(patience) == Ok(true)
            && !(must_stay_silent && self.output.recv_timeout(TICK).is_ok())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.start_kill().ok();
        self.child.inner_mut().wait().ok();
    }
}

fn forward(mut stream: impl Read + Send + 'static, sender: SyncSender<Vec<u8>>) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
}

/// Windows ends a crashed program with a code of its own kind.
fn ending(status: ExitStatus) -> State {
    State::Ended(match status.code().map(|code| code as u32) {
        // It could not be loaded, as when a DLL is missing.
        Some(0xc000_007b | 0xc000_0135 | 0xc000_0138 | 0xc000_0139 | 0xc000_0142) => {
            return State::Unknown;
        }
        Some(0xc000_001d) => Some("SIGILL"),
        Some(0xc000_0094) => Some("SIGFPE"),
        Some(0xc000_0409) => Some("SIGABRT"),
        Some(0xc000_0000..=0xc000_0fff) | None => Some("SIGSEGV"),
        Some(_) => None,
    })
}
