//! The one writer of stdout. It buffers, and after a failed write it drops whatever follows.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, thread};

use unicode_width::UnicodeWidthStr;

/// Half of what a pipe holds, so that the reader drains one chunk while the next is made.
const CHUNK: usize = 32 << 10;

/// A look for a line on a terminal. The words must say the same without it.
#[derive(Debug, Clone, Copy)]
pub enum Style {
    /// For titles and results.
    Bold,
    /// For success.
    Green,
    /// For failure, and for heat.
    Red,
    /// For a refused answer.
    Yellow,
    /// For bars, and for cold.
    Cyan,
}

pub(crate) struct Output {
    buffer: Vec<u8>,
    failure: Option<io::ErrorKind>,
    has_colour: bool,
    is_terminal: bool,
    has_begun: bool,
    owes_gap: bool,
}

impl Output {
    pub(crate) fn new() -> Output {
        let (has_colour, is_terminal) = (has_colour(), io::stdout().is_terminal());
        Output {
            buffer: Vec::new(),
            failure: None,
            has_colour,
            is_terminal,
            has_begun: false,
            owes_gap: false,
        }
    }

    #[inline]
    pub(crate) fn line(&mut self, text: &str) {
        self.write(text);
        self.buffer.push(b'\n');
        if self.buffer.len() >= CHUNK {
            self.flush();
        }
    }

    #[inline]
    pub(crate) fn write(&mut self, text: &str) {
        if self.owes_gap {
            self.buffer.push(b'\n');
        }
        (self.has_begun, self.owes_gap) = (true, false);
        append(&mut self.buffer, text.as_bytes());
    }

    /// The blank line is owed rather than written, so that output never starts or ends with one.
    pub(crate) fn gap(&mut self) {
        self.owes_gap = self.has_begun;
    }

    /// Writes the buffer out, and tells whether stdout still works.
    #[inline(never)]
    pub(crate) fn flush(&mut self) -> bool {
        if self.failure.is_none() && !self.buffer.is_empty() {
            let result = write_all(&mut io::stdout().lock(), &self.buffer);
            self.failure = result.err().map(|error| error.kind());
        }
        self.buffer.clear();
        self.failure.is_none()
    }

    /// Takes back the last line break, if it has not been written yet, and gives the line that it ended.
    pub(crate) fn stay_on_line(&mut self) -> Option<String> {
        let line = self.buffer.strip_suffix(b"\n")?.rsplit(|&byte| byte == b'\n').next()?;
        let line = String::from_utf8_lossy(line).into_owned();
        self.buffer.pop();
        Some(line)
    }

    /// Draws a `line` again, without what was `typed` at its end.
    pub(crate) fn erase_echo(&mut self, line: &str, typed: &str) {
        if has_escapes() {
            let mut parts = line.split('\x1b');
            let text = parts
                .next()
                .into_iter()
                .chain(parts.filter_map(|part| Some(part.split_once('m')?.1)));
            let columns: usize = text.chain([typed]).map(UnicodeWidthStr::width).sum();
            let rows = columns.div_ceil(self.width().max(1)).max(1);
            self.line(&format!("\x1b[{rows}A\r\x1b[J{line}"));
        }
    }

    /// The columns of the terminal. A pipe or a file has no limit.
    pub(crate) fn width(&self) -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(usize::MAX, |(columns, _)| columns.0.into())
    }

    /// On a terminal, the text broken between words. A pipe gets it as it is.
    #[inline]
    pub(crate) fn fitted<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_terminal { crate::show::fit_to(text, self.width()).into() } else { text.into() }
    }

    /// Carries on as if the reader had closed the pipe.
    pub(crate) fn hang_up(&mut self) {
        self.failure.get_or_insert(io::ErrorKind::BrokenPipe);
    }

    pub(crate) fn failure(&self) -> Option<io::ErrorKind> {
        self.failure
    }

    pub(crate) fn paint(&self, style: Style, text: &str) -> String {
        let code = match style {
            Style::Bold => "1",
            Style::Green => "1;32",
            Style::Red => "1;31",
            Style::Yellow => "33",
            Style::Cyan => "36",
        };
        if self.has_colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_string() }
    }
}

/// musl's `memcpy` is slow to start, so a short text is copied in pieces of a fixed size.
#[inline]
fn append(buffer: &mut Vec<u8>, bytes: &[u8]) {
    let Some(last) = bytes.last_chunk::<8>().filter(|_| bytes.len() <= 64) else {
        return match bytes.len() {
            ..8 => bytes.iter().for_each(|&byte| buffer.push(byte)),
            _ => buffer.extend_from_slice(bytes),
        };
    };
    let (mut rest, end) = (bytes, buffer.len() + bytes.len());
    while let Some((piece, after)) = rest.split_first_chunk::<8>() {
        buffer.extend_from_slice(piece);
        rest = after;
    }
    // The last piece overlaps the one before, which is quicker than a byte at a time.
    buffer.truncate(end - last.len());
    buffer.extend_from_slice(last);
}

/// Like [`Write::write_all`] and a flush, on a stream that may have been left non-blocking.
pub(crate) fn write_all(stream: &mut impl Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match patiently(|| stream.write(bytes))? {
            0 => return Err(io::ErrorKind::WriteZero.into()),
            count => bytes = &bytes[count..],
        }
    }
    patiently(|| stream.flush())
}

/// Tries a read or a write again for as long as the stream is only not ready.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(1))
            }
            result => return result,
        }
    }
}

fn has_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && has_escapes()
}

/// Whether stdout obeys the codes for colours and for the cursor.
fn has_escapes() -> bool {
    let obeys =
        io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|value| value != "dumb");
    // A Windows console prints the codes as text unless it is switched over, which this does.
    #[cfg(windows)]
    let obeys = obeys && crossterm::ansi_support::supports_ansi();
    obeys
}
