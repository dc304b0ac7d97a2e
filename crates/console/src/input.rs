//! Cuts stdin into lines, and never waits for more than the line being typed.

use std::io::{self, Read};
use std::mem;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};
use memchr::{memchr2, memrchr2};

use crate::decode;
use crate::output::patiently;

pub(crate) const MAX_LINE: usize = 8 << 20;

const CHUNK: usize = 64 << 10;

/// What came of reading a line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Read,
    TooLong,
    End,
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Box<Decoder>),
}

/// Input moves through three buffers, from `raw` to `bytes` to `lines`.
pub(crate) struct Input<R> {
    source: R,
    ended: bool,
    encoding: Encoding,
    /// What was read, until its encoding is known.
    raw: Vec<u8>,
    /// The start of a line that has not ended yet.
    bytes: Vec<u8>,
    /// Whole lines, decoded a chunk at a time. The first `used` bytes have been taken.
    lines: String,
    used: usize,
    after_cr: bool,
    in_long_line: bool,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(source: R) -> Input<R> {
        Input {
            source,
            ended: false,
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            bytes: Vec::new(),
            lines: String::new(),
            used: 0,
            after_cr: false,
            in_long_line: false,
        }
    }

    /// Replaces `line` with a copy of the next one.
    pub(crate) fn read_line(
        &mut self,
        line: &mut String,
        before_waiting: impl FnMut() -> bool,
    ) -> io::Result<Line> {
        line.clear();
        let (read, text) = self.lend_line(before_waiting)?;
        line.push_str(text);
        Ok(read)
    }

    /// The next line, where it lies. `before_waiting` is called before each read that could block,
    /// and can end the input by returning `false`.
    pub(crate) fn lend_line(
        &mut self,
        mut before_waiting: impl FnMut() -> bool,
    ) -> io::Result<(Line, &str)> {
        loop {
            let start = self.used;
            let rest = &self.lines[start..];
            if let Some(end) = line_end(rest.as_bytes()) {
                // A line ends at its CR, so the LF of a CRLF is dropped when it turns up.
                let ends_crlf = self.after_cr && rest.starts_with('\n');
                self.after_cr = rest.as_bytes()[end] == b'\r';
                self.used += end + 1;
                if ends_crlf || mem::take(&mut self.in_long_line) {
                    continue;
                }
                if end > MAX_LINE {
                    return Ok((Line::TooLong, ""));
                }
                return Ok((Line::Read, &self.lines[start..start + end]));
            }
            if self.bytes.len() > MAX_LINE {
                // The refusal comes now, and the rest of the line is dropped as it arrives.
                self.bytes.clear();
                self.after_cr = false;
                if !mem::replace(&mut self.in_long_line, true) {
                    return Ok((Line::TooLong, ""));
                }
            }
            if self.ended || !before_waiting() {
                return Ok((Line::End, ""));
            }
            self.read_lines()?;
        }
    }

    /// Reads once, and decodes the lines that are now whole.
    fn read_lines(&mut self) -> io::Result<()> {
        let start = self.bytes.len();
        self.read_bytes()?;
        if self.ended && !self.bytes.is_empty() {
            self.bytes.push(b'\n');
        }
        if let Some(last) = memrchr2(b'\n', b'\r', &self.bytes[start..]) {
            decode::lines(self.bytes.drain(..=start + last).as_slice(), &mut self.lines);
            self.used = 0;
        }
        Ok(())
    }

    fn read_bytes(&mut self) -> io::Result<()> {
        self.ended = self.read_chunk()? == 0;
        self.detect_encoding();
        match &mut self.encoding {
            Encoding::Unknown => {}
            Encoding::Bytes => self.bytes.append(&mut self.raw),
            Encoding::Utf16(decoder) => {
                // There is room for all of it: no pair of bytes becomes more than three.
                let mut text = String::with_capacity(2 * self.raw.len() + 8);
                let _ = decoder.decode_to_string(&self.raw, &mut text, self.ended);
                self.bytes.extend(text.bytes());
                self.raw.clear();
            }
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<usize> {
        let start = self.raw.len();
        self.raw.resize(start + CHUNK, 0);
        let result = patiently(|| self.source.read(&mut self.raw[start..]));
        self.raw.truncate(start + *result.as_ref().unwrap_or(&0));
        result
    }

    /// UTF-16 announces itself in its first two bytes.
    fn detect_encoding(&mut self) {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.raw[..] {
                [0xff, 0xfe, ..] => Encoding::Utf16(UTF_16LE.new_decoder().into()),
                [0xfe, 0xff, ..] => Encoding::Utf16(UTF_16BE.new_decoder().into()),
                [0xfe | 0xff] if !self.ended => Encoding::Unknown,
                _ => Encoding::Bytes,
            };
        }
    }
}

/// Where the first line ends. Most lines are so short that starting a search costs more than
/// looking at sixteen bytes at once, for the first that is as low as CR and LF are.
fn line_end(bytes: &[u8]) -> Option<usize> {
    if let Some(&start) = bytes.first_chunk::<16>() {
        let (start, each) = (u128::from_le_bytes(start), |byte| u128::from_le_bytes([byte; 16]));
        // Subtracting sets the top bit of a byte that was lower.
        let low_bytes = start.wrapping_sub(each(b'\r' + 1)) & !start & each(0x80);
        let first = low_bytes.trailing_zeros() as usize / 8;
        if let Some(b'\n' | b'\r') = bytes.get(first) {
            return Some(first);
        }
    }
    memchr2(b'\n', b'\r', bytes)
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
    fn a_byte_order_mark_between_line_ends_keeps_them_apart() {
        assert_eq!(lines(&b"1\r\xef\xbb\xbf\n\xf1\n"[..]), ["1", "", "ñ"]);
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
