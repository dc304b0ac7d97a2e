//! The pseudo-terminal through which a program talks.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{
    LocalModes, OptionalActions, OutputModes, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr,
};

use crate::MAX_REPLY;

pub(super) struct Terminal {
    /// Our end.
    pub(super) screen: File,
    /// The program's end, which shows its settings and whether a typed line is still unread.
    pub(super) device: File,
    pub(super) path: String,
    settings: Termios,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Terminal> {
        let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        pty::grantpt(&screen)?;
        pty::unlockpt(&screen)?;
        rustix::io::ioctl_fionbio(&screen, true)?;
        let name = pty::ptsname(&screen, Vec::new())?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(&name, flags, Mode::empty())?);
        let mut settings = tcgetattr(&device)?;
        settings.output_modes -= OutputModes::OPOST;
        settings.local_modes -= LocalModes::ECHOCTL;
        Ok(Terminal {
            screen: screen.into(),
            device,
            path: name.to_string_lossy().into(),
            settings,
        })
    }

    /// Undoes what an earlier program has set, and drops what is unread at either end.
    pub(super) fn reset(&self) -> io::Result<()> {
        tcsetattr(&self.device, OptionalActions::Now, &self.settings)?;
        tcflush(&self.device, QueueSelector::IFlush)?;
        tcflush(&self.screen, QueueSelector::IFlush)?;
        Ok(rustix::io::ioctl_fionbio(&self.device, false)?)
    }

    pub(super) fn drain(&self, output: &mut Vec<u8>) -> io::Result<()> {
        match (&self.screen).take(MAX_REPLY as u64 + 1).read_to_end(output) {
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => Err(error),
            _ => Ok(()),
        }
    }

    pub(super) fn is_echoed(&self) -> bool {
        tcgetattr(&self.device)
            .is_ok_and(|settings| settings.local_modes.contains(LocalModes::ECHO))
    }

    pub(super) fn has_an_unread_line(&self) -> io::Result<bool> {
        is_ready([self.device.as_fd()], Duration::ZERO)
    }
}

/// Whether any of the files has something to read, within so long.
pub(super) fn is_ready<const N: usize>(files: [BorrowedFd; N], wait: Duration) -> io::Result<bool> {
    let wait = Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos().into() };
    let mut files = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
    Ok(rustix::io::retry_on_intr(|| poll(&mut files, Some(&wait)))? > 0)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn nothing_is_left_to_read_after_a_reset() {
        let mut terminal = Terminal::open().unwrap();
        terminal.device.write_all(b"printed").unwrap();
        terminal.screen.write_all(b"typed\n").unwrap();
        assert!(is_ready([terminal.screen.as_fd()], Duration::from_millis(900)).unwrap());
        assert!(is_ready([terminal.device.as_fd()], Duration::from_millis(900)).unwrap());

        terminal.reset().unwrap();
        let mut output = Vec::new();
        terminal.drain(&mut output).unwrap();
        assert_eq!((output, terminal.has_an_unread_line().unwrap()), (Vec::new(), false));
    }
}
