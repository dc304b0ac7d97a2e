//! The one reader of stdin. It cuts lines, and never waits for more than the line being typed.

use std::io::{self, Read};
use std::mem;

use crate::decode;

pub(crate) const MAX_LINE: usize = 8 << 20;

const CHUNK: usize = 64 << 10;

/// What came of reading a line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Read,
    TooLong,
    End,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub(crate) struct Input<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that were read but cannot be decoded yet.
    raw: Vec<u8>,
    /// Bytes that are ready, of which the first `used` have been taken.
    ready: Vec<u8>,
    used: usize,
    after_cr: bool,
    in_long_line: bool,
    ended: bool,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(source: R) -> Input<R> {
        Input {
            source,
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            ready: Vec::new(),
            used: 0,
            after_cr: false,
            in_long_line: false,
            ended: false,
        }
    }

    /// Replaces `line` with the next one, in the same memory. `before_waiting` is called before
    /// each read that could block, and can end the input by returning `false`.
    pub(crate) fn read_line(
        &mut self,
        line: &mut String,
        mut before_waiting: impl FnMut() -> bool,
    ) -> io::Result<Line> {
        let mut bytes = mem::take(line).into_bytes();
        bytes.clear();
        loop {
            if self.used == self.ready.len() {
                if !before_waiting() {
                    return Ok(Line::End);
                }
                if !self.refill()? {
                    if bytes.is_empty() {
                        return Ok(Line::End);
                    }
                    break;
                }
            }
            // A line ends at its CR, so the LF of a CRLF is dropped when it turns up.
            if mem::take(&mut self.after_cr) && self.ready[self.used] == b'\n' {
                self.used += 1;
                continue;
            }
            let rest = &self.ready[self.used..];
            let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            self.after_cr = end.is_some_and(|at| rest[at] == b'\r');
            self.used += end.map_or(rest.len(), |at| at + 1);
            if self.in_long_line {
                self.in_long_line = end.is_none();
                continue;
            }
            bytes.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            if bytes.len() > MAX_LINE {
                // The refusal comes now; the rest of the line is skipped by the next call.
                self.in_long_line = end.is_none();
                return Ok(Line::TooLong);
            }
            if end.is_some() {
                break;
            }
        }
        *line = decode::text(bytes);
        Ok(Line::Read)
    }

    /// The next character, as soon as it is typed on a terminal in raw mode.
    pub(crate) fn read_key(&mut self) -> io::Result<Option<char>> {
        if self.used == self.ready.len() && !self.refill()? {
            return Ok(None);
        }
        let rest = &self.ready[self.used..self.ready.len().min(self.used + 4)];
        let utf8 = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        self.used += utf8.map_or(1, char::len_utf8);
        Ok(Some(utf8.unwrap_or_else(|| decode::windows_1252(&rest[0]))))
    }

    /// Reads until some bytes are ready, or gives `false` at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        self.ready.clear();
        self.used = 0;
        while self.ready.is_empty() && !self.ended {
            self.ended = self.read_chunk()? == 0;
            self.detect_encoding();
            match self.encoding {
                Encoding::Unknown => {}
                Encoding::Bytes => mem::swap(&mut self.raw, &mut self.ready),
                Encoding::Utf16(unit) => decode::utf16(&mut self.raw, unit, &mut self.ready),
            }
            if self.ended && !self.raw.is_empty() {
                // The file stops inside a character, so its last line must not pass for whole.
                self.ready.extend("\u{fffd}".bytes());
            }
        }
        Ok(!self.ready.is_empty())
    }

    fn read_chunk(&mut self) -> io::Result<usize> {
        let start = self.raw.len();
        self.raw.resize(start + CHUNK, 0);
        let result = loop {
            match self.source.read(&mut self.raw[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.raw.truncate(start + *result.as_ref().unwrap_or(&0));
        result
    }

    /// UTF-16 announces itself in its first two bytes, which then read as a blank.
    fn detect_encoding(&mut self) {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.raw[..] {
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xfe | 0xff] if !self.ended => Encoding::Unknown,
                _ => Encoding::Bytes,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use aula_core::random::Rng;

    use super::*;

    /// Gives its bytes a few at a time, as a pipe may.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    fn lines(source: impl Read) -> Vec<String> {
        let (mut input, mut line, mut lines) = (Input::new(source), String::new(), Vec::new());
        loop {
            match input.read_line(&mut line, || true).unwrap() {
                Line::Read => lines.push(decode::clean(&line).to_string()),
                Line::TooLong => lines.push("too long".to_string()),
                Line::End => return lines,
            }
        }
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_line_end_and_encoding_gives_the_same_lines() {
        let text = "año\r\n\r🎲\n\nĊ\rfin";
        let marked = format!("\u{feff}{text}\r\n");
        let (little, big) = (utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes));
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            for size in [1, 2, 3, 100] {
                assert_eq!(lines(Trickle(bytes, size)), ["año", "", "🎲", "", "Ċ", "fin"]);
            }
        }
        assert_eq!(lines(&b"s\xed\ns\xc3\xad\n\xff"[..]), ["sí", "sí", "ÿ"]);
        assert_eq!(lines(&b"\xff\xfe1\x002"[..]), ["1\u{fffd}"]);
    }

    #[test]
    fn a_whole_line_is_given_without_reading_further() {
        struct Unready;
        impl Read for Unready {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("this read would wait for the next line")
            }
        }
        for bytes in [b"\n".to_vec(), b"1\r".to_vec(), utf16("1\r", u16::to_le_bytes)] {
            let mut input = Input::new(bytes.as_slice().chain(Unready));
            assert_eq!(input.read_line(&mut String::new(), || true).unwrap(), Line::Read);
        }
    }

    #[test]
    fn a_long_line_is_refused_at_once_and_the_next_is_read() {
        let mut endless = Input::new(io::repeat(b'1'));
        assert_eq!(endless.read_line(&mut String::new(), || true).unwrap(), Line::TooLong);

        let spaces = |count: usize| io::repeat(b' ').take(count as u64).chain(&b"\r\n"[..]);
        let source =
            spaces(MAX_LINE).chain(spaces(MAX_LINE + 1)).chain(spaces(MAX_LINE + CHUNK * 3));
        assert_eq!(lines(source.chain(&b"7"[..])), ["", "too long", "too long", "7"]);
    }

    #[test]
    fn arbitrary_bytes_give_the_same_lines_however_they_arrive() {
        let mut rng = Rng::new(1);
        let common = b"\r\n\0a\xd8\xdc\xc3\xb1\xff\xfe";
        for round in 0..600 {
            let mut bytes = [&b""[..], b"\xff\xfe", b"\xfe\xff"][round % 3].to_vec();
            bytes.extend((0..round % 20).map(|_| common[rng.between(0, 9) as usize]));
            assert_eq!(lines(Trickle(&bytes, 1)), lines(bytes.as_slice()), "{bytes:?}");
        }
    }
}
