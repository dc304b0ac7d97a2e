//! Results are written beside their place, and take it only once they are all whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use aula_console::pick;
use tempfile::{TempDir, TempPath};

use crate::failure::{Failure, shown};

/// The start of the name of the folder in which results wait.
pub(crate) const STAGING: &str = ".aula-";

pub(crate) struct Output {
    folder: PathBuf,
    /// Holds the `new` files, and later the `old` ones that they replace. Dropping it undoes all.
    staging: TempDir,
    written: BTreeSet<PathBuf>,
    outdated: Vec<PathBuf>,
    /// Earlier results that stay, each with its new name.
    kept: Vec<(PathBuf, PathBuf)>,
    /// Files that replace nothing, even under `--force`.
    once: Vec<PathBuf>,
    force: bool,
}

impl Output {
    /// Gets ready to write these `names` in `folder`. None may exist, unless `force`.
    pub(crate) fn new(
        folder: &Path,
        names: &[impl AsRef<Path>],
        force: bool,
    ) -> Result<Output, Failure> {
        let mut paths = names.iter().map(|name| folder.join(name));
        if let Some(taken) = paths.find(|path| !force && path.symlink_metadata().is_ok()) {
            return Err(already_exists(&taken));
        }
        // A file can only be renamed within its disk.
        let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            let cause = pick("no es una carpeta", "is not a folder");
            return Err(format!("--out: {} {cause}", shown(nearest)).into());
        }
        let staging = tempfile::Builder::new().prefix(STAGING).tempdir_in(nearest);
        let staging = staging.map_err(|error| Failure::writing(folder, &error))?;
        Ok(Output {
            folder: folder.into(),
            staging,
            written: BTreeSet::new(),
            outdated: Vec::new(),
            kept: Vec::new(),
            once: Vec::new(),
            force,
        })
    }

    /// The same, for one file.
    pub(crate) fn of_file(path: &Path, force: bool) -> Result<Output, Failure> {
        Output::new(
            path.parent().unwrap_or(Path::new("")),
            &[path.file_name().unwrap_or_default()],
            force,
        )
    }

    /// Adds to the end of a file.
    pub(crate) fn write(
        &mut self,
        name: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> Result<(), Failure> {
        let path = self.staging.path().join("new").join(&name);
        let written = make_room(&path)
            .and_then(|()| File::options().create(true).append(true).open(&path))
            .and_then(|mut file| file.write_all(contents.as_ref()));
        self.written.insert(name.as_ref().into());
        written.map_err(|error| Failure::writing(&self.folder.join(name), &error))
    }

    /// Writes a file that will be the instructor's, and so never replaces one.
    pub(crate) fn write_once(&mut self, name: &str, contents: &[u8]) -> Result<(), Failure> {
        self.once.push(name.into());
        self.write(name, contents)
    }

    /// Has an earlier result removed, when the new ones take their place.
    pub(crate) fn outdate(&mut self, name: PathBuf) {
        self.outdated.push(name);
    }

    /// Has an earlier result renamed, so that the new one does not replace it.
    pub(crate) fn keep_as(&mut self, name: PathBuf, new_name: PathBuf) {
        self.kept.push((name, new_name));
    }

    /// Puts everything in place. If one move fails, those before it are undone.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        Failure::unless_interrupted()?;
        let [old, new] = ["old", "new"].map(|name| self.staging.path().join(name));
        let kept = self
            .kept
            .iter()
            .map(|(name, new_name)| (name, self.folder.join(name), self.folder.join(new_name)));
        let is_replaced = |name: &&PathBuf| {
            self.force
                && !self.once.contains(name)
                && self.kept.iter().all(|(kept, _)| kept != *name)
        };
        // A folder in a file's place is not ours to remove, so the move onto it fails.
        let replaced: BTreeSet<&PathBuf> = self
            .written
            .iter()
            .filter(is_replaced)
            .chain(&self.outdated)
            .filter(|name| self.folder.join(name).is_file())
            .collect();
        let replaced =
            replaced.into_iter().map(|name| (name, self.folder.join(name), old.join(name)));
        let placed = self.written.iter().map(|name| (name, new.join(name), self.folder.join(name)));

        let mut done: Vec<(PathBuf, PathBuf)> = Vec::new();
        for (name, from, to) in kept.chain(replaced).chain(placed) {
            if let Err(error) = move_to_free_place(&from, &to) {
                done.iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
                let is_taken = error.kind() == io::ErrorKind::AlreadyExists && to.is_file();
                return Err(if is_taken {
                    already_exists(&to)
                } else {
                    Failure::writing(&self.folder.join(name), &error)
                });
            }
            done.push((from, to));
        }
        Ok(())
    }
}

/// `worksheet.csv` is kept as `worksheet-WORD.csv`, and then as `worksheet-WORD-2.csv`.
pub(crate) fn free_name(path: &Path, word: &str) -> PathBuf {
    let [stem, ending] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let marks = [word.to_string()].into_iter().chain((2..).map(|count| format!("{word}-{count}")));
    let mut paths = marks.map(|mark| path.with_file_name(format!("{stem}-{mark}.{ending}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn already_exists(path: &Path) -> Failure {
    let cause = pick(
        "ya existe\nElija otro --out, o añada --force para reemplazarlo",
        "already exists\nChoose another --out, or add --force to replace it",
    );
    Failure::Usage(format!("{} {cause}", shown(path)))
}

/// Another run may have taken the place since it was looked at, so the move itself must refuse.
fn move_to_free_place(from: &Path, to: &Path) -> io::Result<()> {
    make_room(to)?;
    let mut file = TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    file.persist_noclobber(to).map_err(|refusal| refusal.error)
}

fn make_room(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
