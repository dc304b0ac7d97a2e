//! The surroundings that a program or a compiler is started in.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs, io};

use aula_core::random::Rng;
use aula_judge::Draws;
use tempfile::TempDir;

use crate::Obstacle;

/// Without these, programs do not start on some systems.
const KEPT_VARIABLES: [&str; 7] =
    ["SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "APPDATA", "LD_LIBRARY_PATH", "HOME"];

const DAY: u64 = 86_400_000;
const YEAR: u64 = 31_556_952_000;

/// The random seed and the clock of one run.
pub(crate) struct Chance {
    pub(crate) draws: Draws,
    pub(crate) seed: u64,
    /// The time at which it starts, in milliseconds. It is some moment of this year, so a program
    /// that works out an age still can.
    pub(crate) clock: u64,
}

impl Chance {
    pub(crate) fn new(draws: Draws) -> Chance {
        let mut rng = Rng::new(if let Draws::Seed(number) = draws { number } else { 0 });
        let seed = rng.between(1, 1 << 30) as u64;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let clock = now / YEAR * YEAR + 3 * DAY + rng.between(0, 358 * DAY as i64) as u64;
        Chance { draws, seed, clock }
    }

    /// How a shim is told to force the first draws.
    pub(crate) fn forced(&self) -> String {
        match self.draws {
            Draws::Seed(_) => String::new(),
            Draws::Lowest => "0".into(),
            Draws::Highest { count } => count.to_string(),
        }
    }
}

/// A new folder for one program and its runs.
pub(crate) fn workshop() -> Result<TempDir, Obstacle> {
    let unusable = |_| Obstacle::BadTemporaryFolder(env::temp_dir().display().to_string());
    let folder = tempfile::Builder::new().prefix("aula-").tempdir().map_err(unusable)?;
    fs::create_dir(folder.path().join("runs"))?;
    // Programs clear the screen and pause through these, in every language.
    #[cfg(unix)]
    if let Ok(does_nothing) = which::which("true") {
        fs::create_dir(folder.path().join("commands"))?;
        for name in ["cmd", "cls", "clear", "pause", "color", "title"] {
            std::os::unix::fs::symlink(&does_nothing, folder.path().join("commands").join(name))?;
        }
    }
    Ok(folder)
}

/// A command with a minimal environment, which starts in `folder`. It looks for other commands in
/// `helpers` first.
pub(crate) fn minimal_command(
    words: &[OsString],
    folder: &Path,
    helpers: PathBuf,
) -> io::Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_clear().current_dir(folder);
    command.envs([("TERM", "dumb"), ("LC_ALL", "C.UTF-8"), ("PYTHONHASHSEED", "0")]);
    command.envs(KEPT_VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs(["TMPDIR", "TEMP", "TMP", "USERPROFILE"].map(|name| (name, folder)));
    let paths = env::var_os("PATH").unwrap_or_default();
    let paths = [helpers].into_iter().chain(env::split_paths(&paths));
    command.env("PATH", env::join_paths(paths).map_err(io::Error::other)?);
    Ok(command)
}

/// Writes a file in `folder`, and gives its path. No name leads out of the folder.
pub(crate) fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    let path = folder.join(safe_path(name));
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(&path, contents).map(|()| path)
}

/// A student's path, without what some system would refuse or take for a device.
pub(crate) fn safe_path(name: &str) -> String {
    let safe = |part: &str| {
        let part = part.replace(|c: char| c.is_control() || r#"<>:"\|?*"#.contains(c), "_");
        let start = part.char_indices().map(|(at, _)| at).find(|at| part.len() - at <= 200);
        let stem = part.split('.').next().unwrap_or_default().to_lowercase();
        let is_device =
            ["con", "prn", "aux", "nul", "com1", "lpt1"].contains(&&*stem) && cfg!(windows);
        let prefix = if is_device || part.trim_matches('.').is_empty() { "_" } else { "" };
        format!("{prefix}{}", &part[start.unwrap_or(0)..])
    };
    name.split('/').map(safe).collect::<Vec<_>>().join("/")
}

/// A program and its arguments, none of which has a space.
pub(crate) fn words(program: impl Into<OsString>, arguments: &str) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}

/// Output may change its encoding from one line to the next.
pub(crate) fn decode(output: &[u8]) -> String {
    output.split_inclusive(|&byte| byte == b'\n').map(aula_console::decode).collect()
}
