//! Runs a compiler, and reads its messages.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use aula_judge::Crash;

use crate::environment::{decode, minimal_command};
use crate::paths::base_name;
use crate::sandbox::Sandbox;
use crate::system::{Enclosure, Process};
use crate::{Obstacle, Source, State};

const TIMEOUT: Duration = Duration::from_secs(90);

/// All that a compiler prints. It is contained as a program is, since a source can make it loop.
pub(crate) fn run(words: &[OsString], folder: &Path) -> Result<String, Obstacle> {
    // A compiler that is not on the PATH finds its own libraries and helpers beside it.
    let beside = Path::new(&words[0]).parent().unwrap_or(folder);
    let tool = Some(words[0].clone().into());
    let sandbox = Sandbox { readable: folder.into(), tool, is_compiler: true };
    let command = minimal_command(words, folder, beside.into())?;
    let mut process = Process::spawn(command, folder, Enclosure::new(&sandbox)?, None)?;
    match process.exchange(None, TIMEOUT)? {
        (output, State::Ended(_) | State::Floods) => Ok(decode(&output)),
        (_, State::Hangs) => Err(Obstacle::System(format!(
            "{}: {} s",
            words[0].to_string_lossy(),
            TIMEOUT.as_secs()
        ))),
        _ => Err(Obstacle::System(words[0].to_string_lossy().into())),
    }
}

/// A line that reads `src/file:line:column: kind: message`, as gcc, clang and javac print them.
pub(crate) fn message(line: &str) -> Crash {
    let mut parts = line.splitn(3, ':');
    let file = base_name(parts.next().unwrap_or_default());
    let place = parts.next().and_then(|number| Some((file.to_string(), number.parse().ok()?)));
    let message = ["error: ", "warning: ", "): "].iter().find_map(|kind| line.split_once(kind));
    Crash {
        message: message.map_or(line, |(_, message)| message).trim().into(),
        place: place.filter(|_| line.starts_with("src")),
        ..Crash::default()
    }
}

/// The student's line that an error names.
pub(crate) fn line_of<'a>(error: &Crash, sources: &'a [Source]) -> Option<&'a str> {
    let (file, line) = error.place.as_ref()?;
    let source =
        sources.iter().find(|source| source.name.ends_with(file.as_str())).or(sources.first())?;
    source.text.lines().nth((*line as usize).checked_sub(1)?)
}

/// Whether a text has any of these phrases, which `|` separates.
pub(crate) fn has_any(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.contains(phrase))
}
