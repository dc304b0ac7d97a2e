//! A pseudo-terminal, for what a program does only when a person is at the keyboard.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::tcgetattr;

use crate::{PATIENCE, Program, wait};

/// A program running on a terminal of its own.
pub struct Terminal {
    child: Child,
    keyboard: File,
    /// The program's end, kept open so that its settings can be read after the program is gone.
    device: File,
    settings_before: String,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Program {
    /// Starts the program on a terminal, with colour or under `NO_COLOR`.
    pub fn on_terminal(&self, args: &[&str], colour: bool) -> Terminal {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).unwrap();
        pty::unlockpt(&master).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        let settings_before = settings(&device);

        let end = || device.try_clone().unwrap();
        let mut command = self.command();
        command.args(args).env("NO_COLOR", if colour { "" } else { "1" });
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let keyboard = File::from(master);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Terminal { child, keyboard, device, settings_before, output, unread: Vec::new() }
    }
}

impl Terminal {
    /// Waits for `text`, and gives all that has appeared since the last call, up to its end.
    pub fn read_through(&mut self, text: &str) -> String {
        let text = text.replace('\n', "\r\n");
        loop {
            let mut places = self.unread.windows(text.len());
            if let Some(at) = places.position(|window| window == text.as_bytes()) {
                let bytes = self.unread.drain(..at + text.len()).collect();
                let screen = String::from_utf8(bytes).unwrap();
                // A line feed alone would start the next line where this one ended.
                assert!(!screen.replace("\r\n", "").contains('\n'), "{screen:?}");
                return screen.replace("\r\n", "\n");
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    /// Types these keys.
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends the signal with this number, as `kill` does.
    pub fn signal(&self, number: i32) {
        kill_process(Pid::from_child(&self.child), Signal::from_named_raw(number).unwrap())
            .unwrap();
    }

    /// Whether the terminal's settings are those it had at the start.
    pub fn is_as_before(&self) -> bool {
        settings(&self.device) == self.settings_before
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    pub fn finish(mut self) -> ExitStatus {
        let status = wait(&mut self.child);
        assert!(self.is_as_before(), "the terminal was not restored");
        status
    }
}

fn settings(device: &File) -> String {
    format!("{:?}", tcgetattr(device).unwrap())
}
