//! A pseudo-terminal, for what a program does only when a person is at the keyboard.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{OptionalActions, Termios, Winsize, tcgetattr, tcsetattr, tcsetwinsize};

use crate::{PATIENCE, Program, wait};

/// Tall enough that nothing scrolls away.
const ROWS: u16 = 300;

/// A program running on a terminal of its own.
pub struct Terminal {
    child: Child,
    keyboard: File,
    /// The program's end, kept open so that its settings can be read after the program is gone.
    device: File,
    settings_before: Termios,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    received: Vec<u8>,
}

impl Program {
    /// Starts the program on a terminal that is so many columns wide.
    pub fn on_terminal(&self, args: &[&str], columns: u16, variables: &[(&str, &str)]) -> Terminal {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).unwrap();
        pty::unlockpt(&master).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        tcsetwinsize(
            &device,
            Winsize { ws_row: ROWS, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
        let settings_before = tcgetattr(&device).unwrap();

        let end = || device.try_clone().unwrap();
        let mut command = self.command();
        // Ctrl-Z stops a whole group, which must not be the test's.
        command.args(args).envs(variables.iter().copied()).process_group(0);
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let keyboard = File::from(master);
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        let emulator = vt100::Parser::new(ROWS, columns, 0);
        Terminal {
            child,
            keyboard,
            device,
            settings_before,
            output,
            emulator,
            received: Vec::new(),
        }
    }

    /// Checks that a run which needs no input has the same rows with colour as without it.
    pub fn check_colour_moves_nothing(&self, args: &[&str]) {
        let piped = self.output(args, "");
        for columns in [60, 80] {
            let [coloured, plain] = ["", "1"].map(|no_colour| {
                let mut terminal = self.on_terminal(args, columns, &[("NO_COLOR", no_colour)]);
                let screen = terminal.wait_for(piped.trim_end().rsplit(' ').next().unwrap());
                assert_eq!(terminal.received().contains("\x1b[1m"), no_colour.is_empty());
                assert!(terminal.finish().success());
                screen
            });
            assert_eq!(coloured, plain);
        }
    }

    /// Checks that a run which needs no input fits a narrow terminal, and loses no character to it.
    pub fn check_fits_terminal(&self, args: &[&str]) {
        let piped = self.output(args, "");
        assert!(piped.lines().any(|line| line.chars().count() > 60), "it fits anyway: {piped}");
        let mut terminal = self.on_terminal(args, 60, &[]);
        let screen = terminal.wait_for(piped.trim_end().rsplit(' ').next().unwrap());
        assert!(terminal.finish().success());
        let letters = |text: &str| {
            let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphanumeric()).collect();
            letters.sort_unstable();
            letters
        };
        // The emulator gives a line that the terminal had to wrap as one long line.
        assert!(screen.lines().all(|line| line.chars().count() <= 60), "{screen}");
        assert_eq!(letters(&screen), letters(&piped), "{screen}");
    }
}

impl Terminal {
    /// Waits until the screen ends in `text`, and gives all that is on it.
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            let screen = self.emulator.screen().contents();
            let is_there = screen.trim_end().ends_with(text.trim_end());
            match self.output.recv_timeout(if is_there {
                Duration::from_millis(50)
            } else {
                PATIENCE
            }) {
                Ok(bytes) => {
                    self.emulator.process(&bytes);
                    self.received.extend(bytes);
                }
                Err(_) if is_there => return screen.trim_end().to_string(),
                Err(_) => panic!("no {text:?} at the end of {screen:?}"),
            }
        }
    }

    /// Every byte that has been drawn, even if it was erased later.
    pub fn received(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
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

    /// Stops the program from outside, as `kill -STOP` does.
    pub fn stop(&self) {
        self.signal(Signal::STOP.as_raw());
    }

    /// Once the program has stopped, does what a shell does until `fg` and at it.
    pub fn bring_back(&self) {
        let (_, status) =
            waitpid(Some(Pid::from_child(&self.child)), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
        tcsetattr(&self.device, OptionalActions::Now, &self.settings_before).unwrap();
        self.signal(Signal::CONT.as_raw());
        let started = Instant::now();
        while self.is_as_before() {
            assert!(started.elapsed() < PATIENCE, "the prompt's settings did not come back");
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Whether the terminal's settings are those it had at the start.
    pub fn is_as_before(&self) -> bool {
        format!("{:?}", tcgetattr(&self.device).unwrap()) == format!("{:?}", self.settings_before)
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    pub fn finish(mut self) -> ExitStatus {
        let status = wait(&mut self.child);
        assert!(self.is_as_before(), "the terminal was not restored");
        status
    }
}
