//! Puts one submission in a folder of its own, where it is checked as if its student had.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use aula_console::{describe, pick, quote};
use aula_runner::{MAX_SOURCE, is_clutter, is_generated};
use tempfile::TempDir;

use super::archive::{Content, Entry, Zip};
use super::submissions::{Class, Submission, is_device};

/// The folder, or why there can be none.
pub(super) fn unpack(class: &Class, submission: &Submission) -> Result<TempDir, String> {
    let folder = tempfile::Builder::new().prefix("aula-").tempdir().map_err(failed)?;
    for entry in submission.entries.iter().filter(|entry| is_wanted(entry)) {
        let name = &entry.path[entry.path.len() - 1];
        let placed = match name.to_lowercase().ends_with(".zip") {
            true => unzip(entry, class.zip.as_ref(), folder.path()),
            false => place(entry, class.zip.as_ref(), folder.path()),
        };
        placed.map_err(|cause| {
            format!("{} {}: {cause}.", pick("No se pudo abrir", "Could not open"), quote(name))
        })?;
    }
    Ok(folder)
}

fn unzip(entry: &Entry, outer: Option<&Zip>, folder: &Path) -> Result<(), String> {
    let mut copy = tempfile::tempfile().map_err(failed)?;
    entry.copy(outer, &mut copy)?;
    let (zip, entries) = Zip::open(copy)?;
    entries.iter().try_for_each(Entry::stays_inside)?;
    let folder = folder.join(safe_path(entry));
    entries.iter().filter(|it| is_wanted(it)).try_for_each(|it| place(it, Some(&zip), &folder))
}

fn is_wanted(entry: &Entry) -> bool {
    let is_file = matches!(entry.content, Content::OnDisk(_) | Content::Zipped(_));
    entry.path.split_last().is_some_and(|(name, folders)| {
        is_file && !is_clutter(name) && !folders.iter().any(|it| is_clutter(it) || is_generated(it))
    })
}

fn place(entry: &Entry, zip: Option<&Zip>, folder: &Path) -> Result<(), String> {
    let path = folder.join(safe_path(entry));
    fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(failed)?;
    // Of two files that get the same name, either could be the one that was meant.
    let mut file = File::create_new(&path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => pick("está repetido", "it comes twice").into(),
        _ => failed(error),
    })?;
    // Of a file too large for a source, only the name matters.
    if entry.size > MAX_SOURCE {
        file.set_len(MAX_SOURCE + 1).map_err(failed)
    } else {
        entry.copy(zip, &mut file)
    }
}

/// The entry's path, without what some system would refuse or take for a device.
fn safe_path(entry: &Entry) -> PathBuf {
    let safe = |part: &String| {
        let part = part.replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
        let start = part.char_indices().map(|it| it.0).find(|at| part.len() - at <= 200);
        let part = &part[start.unwrap_or(0)..];
        if is_device(part.split('.').next().unwrap_or_default()) && cfg!(windows) {
            format!("_{part}")
        } else {
            part.to_string()
        }
    };
    entry.path.iter().map(safe).collect()
}

fn failed(error: io::Error) -> String {
    describe(error.kind()).into()
}
