//! The messages that our shims put in a program's output: `\x01aula:KIND;FIELD;…\x02`.

use aula_judge::{Crash, PAUSE, SourceLine};

const START: &str = "\x01aula:";
const END: char = '\x02';

/// A reply, with what was said about the program taken out of it.
#[derive(Default)]
pub(crate) struct Heard {
    pub(crate) text: String,
    pub(crate) wait: Option<Wait>,
    pub(crate) crash: Option<(Cause, Crash)>,
    /// The last line that it was seen to be working on.
    pub(crate) place: Option<SourceLine>,
    /// A file or a function that it asked for, and that is not here.
    pub(crate) lacks: Option<String>,
}

/// What a program waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    Line,
    HiddenLine,
    Key,
    /// The program has ended, and its launcher can start it again.
    NextRun,
}

/// What a crash comes of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A mistake on any machine.
    Student,
    /// The same, of a kind that cutting the program out of a longer file could cause too.
    Name,
    MissingLibrary,
    Machine,
}

const WAITS: [(&str, Wait); 4] = [
    ("read", Wait::Line),
    ("hidden", Wait::HiddenLine),
    ("key", Wait::Key),
    ("ready", Wait::NextRun),
];

/// Whether some output ends by saying that the program waits.
pub(crate) fn ends_waiting(output: &[u8]) -> bool {
    output.last() == Some(&(END as u8))
        && WAITS.iter().any(|(kind, _)| output.ends_with(format!("{START}{kind}{END}").as_bytes()))
}

/// Reads the `output` that came after the line that was `typed`.
pub(crate) fn read(output: &str, typed: &str) -> Heard {
    let mut parts = output.split(START);
    let mut heard = Heard { text: parts.next().unwrap_or_default().into(), ..Heard::default() };
    for part in parts {
        let (mark, rest) = part.split_once(END).unwrap_or((part, ""));
        match mark.splitn(5, ';').collect::<Vec<_>>()[..] {
            ["pause"] => heard.text.push(PAUSE),
            ["lacks", name, ..] => heard.lacks = Some(name.into()),
            ["at", file, line] => heard.place = place(file, line).or(heard.place),
            ["crash", kind, file, line, message] => {
                // Choking on an empty line that nobody typed is the program's own doing.
                let is_leftover = !typed.is_empty()
                    && (message.contains("\"\"") || message.contains("empty String"));
                let is_about_input = kind == "input" && !is_leftover;
                let is_a =
                    |errors: [&str; 2]| errors.iter().any(|error| message.starts_with(error));
                let crash = Crash {
                    message: message.trim().into(),
                    place: place(file, line),
                    is_about_input,
                    is_about_types: is_a(["TypeError", "AttributeError"]),
                    is_about_syntax: is_a(["SyntaxError", "IndentationError"]),
                };
                heard.crash = heard.crash.or(Some((cause(kind), crash)));
            }
            _ => heard.wait = WAITS.iter().find(|(kind, _)| *kind == mark).map(|(_, wait)| *wait),
        }
        heard.text += rest;
    }
    heard
}

fn cause(kind: &str) -> Cause {
    match kind {
        "input" | "other" => Cause::Student,
        "name" => Cause::Name,
        "library" => Cause::MissingLibrary,
        _ => Cause::Machine,
    }
}

fn place(file: &str, line: &str) -> Option<SourceLine> {
    line.parse().ok().filter(|&line| line > 0).map(|line| (file.to_string(), line))
}
