//! A command with its whole environment, as it is sent to a launcher.
//!
//! Each part is a letter, a text and a zero byte, which no text of a command can hold. The folder
//! comes last.

use std::ffi::{OsStr, OsString};
use std::io::BufRead;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::process::Command;

const PROGRAM: u8 = b'p';
const ARGUMENT: u8 = b'a';
const VARIABLE: u8 = b'n';
const VALUE: u8 = b'v';
const FOLDER: u8 = b'f';

pub(super) fn write(command: &Command) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut add = |kind: u8, text: &OsStr| bytes.extend([&[kind], text.as_bytes(), &[0]].concat());
    add(PROGRAM, command.get_program());
    command.get_args().for_each(|argument| add(ARGUMENT, argument));
    for (name, value) in command.get_envs() {
        add(VARIABLE, name);
        add(VALUE, value.unwrap_or_default());
    }
    add(FOLDER, command.get_current_dir().map_or(".".as_ref(), |folder| folder.as_os_str()));
    bytes
}

/// The next command, unless the input has ended.
pub(super) fn read(input: impl BufRead) -> Option<Command> {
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
            (_, folder) => {
                command.current_dir(folder);
                return Some(command);
            }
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
        let mut input = std::io::Cursor::new(write(&command).repeat(2));
        for _ in 0..2 {
            assert_eq!(format!("{:?}", read(&mut input)), format!("{:?}", Some(&command)));
        }
        assert!(read(&mut input).is_none());
    }
}
