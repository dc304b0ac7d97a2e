//! Reads a line key by key, for the two prompts that the terminal's own line editing cannot serve.

use std::io;

use crossterm::terminal;
use unicode_width::UnicodeWidthStr;

use crate::Console;
use crate::input::{Line, MAX_LINE};
use crate::show::harmless;

/// How an answer is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typing {
    Plain,
    /// Each character shows as `*`.
    Masked,
    /// This key ends the line, without Enter.
    Until(char),
}

impl Typing {
    pub(crate) fn echo(self, text: &str) -> String {
        if self == Typing::Masked { "*".repeat(text.chars().count()) } else { harmless(text) }
    }
}

const CTRL_C: char = '\x03';
const CTRL_D: char = '\x04';
const CTRL_U: char = '\x15';
const ESCAPE: char = '\x1b';

impl Console {
    /// Shows the prompt and reads a line, with the terminal in raw mode just that long.
    pub(crate) fn read_keys(&mut self, typing: Typing, line: &mut String) -> io::Result<Line> {
        enter_raw_mode()?;
        // Only now is it safe to invite typing: nothing will be echoed but what we echo.
        self.output.write("> ");
        let edited = self.edit(typing, line);
        self.output.flush();
        terminal::disable_raw_mode()?;

        let Some(read) = edited? else {
            self.output.write("^C");
            self.output.flush();
            interrupt();
        };
        if read != Line::End {
            self.say("");
        }
        Ok(read)
    }

    /// Gives `None` on Ctrl-C, which in raw mode is only a key.
    fn edit(&mut self, typing: Typing, line: &mut String) -> io::Result<Option<Line>> {
        line.clear();
        while self.output.flush() {
            match self.next_key()? {
                None => break,
                Some(CTRL_D) if line.is_empty() => break,
                Some(CTRL_C) => return Ok(None),
                Some('\r' | '\n') => return Ok(Some(Line::Read)),
                Some('\x08' | '\x7f') => self.erase(typing, line),
                Some(CTRL_U) => (0..line.len()).for_each(|_| self.erase(typing, line)),
                Some(key) if key.is_control() && key != '\t' => {}
                Some(_) if line.len() >= MAX_LINE => return Ok(Some(Line::TooLong)),
                Some(key) => {
                    let key = if key == '\t' { ' ' } else { key };
                    line.push(key);
                    self.output.write(&typing.echo(&key.to_string()));
                    if typing == Typing::Until(key) {
                        return Ok(Some(Line::Read));
                    }
                }
            }
        }
        Ok(Some(Line::End))
    }

    /// The next key, skipping arrows and the like, which arrive as `ESC [ … letter`.
    fn next_key(&mut self) -> io::Result<Option<char>> {
        let mut key = self.input.read_key()?;
        while key == Some(ESCAPE) {
            key = self.input.read_key()?;
            if let Some('[' | 'O') = key {
                while let Some(' '..='?' | '[') = self.input.read_key()? {}
                key = self.input.read_key()?;
            }
        }
        Ok(key)
    }

    fn erase(&mut self, typing: Typing, line: &mut String) {
        if let Some(last) = line.pop() {
            self.output.write(&"\x08 \x08".repeat(typing.echo(&last.to_string()).width()));
        }
    }
}

#[cfg(unix)]
fn enter_raw_mode() -> io::Result<()> {
    use rustix::termios::{OptionalActions, OutputModes, tcgetattr, tcsetattr};

    restore_on_signals()?;
    terminal::enable_raw_mode()?;
    // Only input should be raw: raw output starts each line where the last one ended.
    if let Ok(mut settings) = tcgetattr(io::stdin()) {
        settings.output_modes |= OutputModes::OPOST;
        tcsetattr(io::stdin(), OptionalActions::Now, &settings).ok();
    }
    Ok(())
}

#[cfg(not(unix))]
fn enter_raw_mode() -> io::Result<()> {
    terminal::enable_raw_mode()
}

/// A signal from outside would otherwise end the process with the terminal still raw.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Ordering::Relaxed) {
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                terminal::disable_raw_mode().ok();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        })?;
    }
    Ok(())
}

/// Ends the process as Ctrl-C does at any other prompt, so that a calling script stops too.
fn interrupt() -> ! {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    std::process::exit(130)
}
