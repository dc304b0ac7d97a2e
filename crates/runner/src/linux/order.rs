//! A command with its whole environment and its home, as they are sent to a launcher.
//!
//! Each part is a letter, a text and a zero byte, which no text of a command can hold. The home
//! comes last.

use std::ffi::{OsStr, OsString};
use std::io::BufRead;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRAM: u8 = b'p';
const ARGUMENT: u8 = b'a';
const VARIABLE: u8 = b'n';
const VALUE: u8 = b'v';
const FOLDER: u8 = b'f';
const HOME: u8 = b'h';

pub(super) fn write(command: &Command, home: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut add = |kind: u8, text: &OsStr| bytes.extend([&[kind], text.as_bytes(), &[0]].concat());
    add(PROGRAM, command.get_program());
    command.get_args().for_each(|argument| add(ARGUMENT, argument));
    for (name, value) in command.get_envs() {
        add(VARIABLE, name);
        add(VALUE, value.unwrap_or_default());
    }
    add(FOLDER, command.get_current_dir().unwrap_or(home).as_os_str());
    add(HOME, home.as_os_str());
    bytes
}

/// The next command and its home, unless the input has ended.
pub(super) fn read(input: impl BufRead) -> Option<(Command, PathBuf)> {
    let mut parts = input.split(0).map_while(Result::ok).map_while(|part| {
        let (&kind, text) = part.split_first()?;
        Some((kind, OsString::from_vec(text.into())))
    });
    let mut command = Command::new(parts.next()?.1);
    command.env_clear();
    loop {
        match parts.next()? {
            (ARGUMENT, argument) => command.arg(argument),
            (VARIABLE, name) => command.env(name, parts.next()?.1),
            (FOLDER, folder) => command.current_dir(folder),
            (_, home) => return Some((command, home.into())),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_arrives_as_it_was_sent() {
        let mut command = Command::new("/opt/mi pseint");
        command.env_clear().args(["", "dos\nlíneas"]).arg(OsStr::from_bytes(b"a\xf1o"));
        command.env("AULA_DRAWS", "").env("A", "b=c").current_dir("/tmp/runs");
        let mut input = std::io::Cursor::new(write(&command, "/casa".as_ref()).repeat(2));
        for _ in 0..2 {
            assert_eq!(
                format!("{:?}", read(&mut input)),
                format!("{:?}", Some((&command, "/casa")))
            );
        }
        assert!(read(&mut input).is_none());
    }
}
