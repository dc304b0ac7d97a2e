//! Results are written beside their place, and take it only once they are all whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use aula_console::pick;
use tempfile::TempDir;

use crate::failure::{Failure, shown};

pub(crate) struct Output {
    folder: PathBuf,
    /// Holds the `new` files, and later the `old` ones that they replace. Dropping it undoes all.
    staging: TempDir,
    written: BTreeSet<PathBuf>,
    outdated: Vec<PathBuf>,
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
            let cause = pick(
                "ya existe\nElija otro --out, o añada --force para reemplazarlo",
                "already exists\nChoose another --out, or add --force to replace it",
            );
            return Err(format!("{} {cause}", shown(&taken)).into());
        }
        // A file can only be renamed within its disk.
        let nearest = folder.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            let cause = pick("no es una carpeta", "is not a folder");
            return Err(format!("--out: {} {cause}", shown(nearest)).into());
        }
        let staging = tempfile::Builder::new().prefix(".aula-").tempdir_in(nearest);
        let staging = staging.map_err(|error| Failure::writing(folder, &error))?;
        Ok(Output {
            folder: folder.into(),
            staging,
            written: BTreeSet::new(),
            outdated: Vec::new(),
        })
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

    /// Has an earlier result removed, when the new ones take their place.
    pub(crate) fn outdate(&mut self, name: PathBuf) {
        self.outdated.push(name);
    }

    /// Puts everything in place. If one move fails, those before it are undone.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        if aula_runner::is_interrupted() {
            return Ok(());
        }
        let mut done = Vec::new();
        let mut rename = |from: PathBuf, to: PathBuf| {
            make_room(&to).and_then(|()| fs::rename(&from, &to)).map(|()| done.push((from, to)))
        };
        let [old, new] = ["old", "new"].map(|name| self.staging.path().join(name));
        let mut earlier = self.written.iter().chain(&self.outdated);
        // A folder in a file's place is not ours to remove, so the move onto it fails.
        let moved = earlier
            .try_for_each(|name| match self.folder.join(name) {
                path if path.is_file() => rename(path, old.join(name)).map_err(|it| (name, it)),
                _ => Ok(()),
            })
            .and_then(|()| {
                self.written.iter().try_for_each(|name| {
                    rename(new.join(name), self.folder.join(name)).map_err(|it| (name, it))
                })
            });
        moved.map_err(|(name, error)| {
            for (from, to) in done.iter().rev() {
                fs::rename(to, from).ok();
            }
            Failure::writing(&self.folder.join(name), &error)
        })
    }
}

fn make_room(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
