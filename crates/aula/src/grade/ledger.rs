//! Records what aula wrote in the output folder, so that `--force` removes that and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use aula_console::pick;
use fs4::{FileExt, TryLockError};
use serde::de::DeserializeOwned;

use crate::failure::{Failure, shown};
use crate::hash::hash;
use crate::output::{Output, STAGING, free_name};

const LOCK: &str = ".aula/lock";
const LIST: &str = ".aula/written.json";
/// While results are swapped in, it has the hashes of both the old and the new ones.
const PENDING: &str = ".aula/pending.json";

/// The hash of each file, by its path from the output folder.
type Hashes = BTreeMap<String, String>;

pub(super) struct Ledger {
    folder: PathBuf,
    output: Output,
    written: Hashes,
    /// Earlier results that this run leaves as they are.
    spared: Vec<&'static str>,
}

/// Keeps other runs out of the folder. The system lets go of it even after a crash.
pub(crate) struct Lock {
    file: Option<File>,
    folder: PathBuf,
    is_new_folder: bool,
}

impl Ledger {
    /// Gets ready to write these `names` in the locked folder. None may exist, unless `force`.
    pub(super) fn open(lock: &Lock, names: &[&str], force: bool) -> Result<Ledger, Failure> {
        let folder = &lock.folder;
        // A run that was killed leaves its unfinished results behind.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(STAGING)
                && entry.path().join("new").is_dir()
            {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
        let output = Output::new(folder, names, force)?;
        Ok(Ledger { folder: folder.into(), output, written: Hashes::new(), spared: Vec::new() })
    }

    /// Two students may hand in the same document, which is written once.
    pub(super) fn write(&mut self, name: &str, contents: &[u8]) -> Result<(), Failure> {
        if !self.written.contains_key(name) {
            self.output.write(name, contents)?;
            self.written.insert(name.into(), hash(contents));
        }
        Ok(())
    }

    pub(super) fn write_once(&mut self, name: &str, contents: &[u8]) -> Result<(), Failure> {
        self.output.write_once(name, contents)
    }

    /// Leaves an earlier result in place, and tells whether there is one.
    pub(super) fn spare(&mut self, name: &'static str) -> bool {
        self.spared.push(name);
        self.folder.join(name).exists()
    }

    /// Puts everything in place, and tells which edited results were kept under another name.
    pub(super) fn finish(mut self) -> Result<Vec<String>, Failure> {
        let mut earlier: Hashes = read_json(&self.folder.join(LIST)).unwrap_or_default();
        earlier.retain(|name, _| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        });
        let on_disk =
            |name: &str| fs::read(self.folder.join(name)).ok().map(|contents| hash(&contents));
        let mut ours: BTreeSet<String> = read_json(&self.folder.join(PENDING)).unwrap_or_default();
        ours.extend(earlier.values().cloned());
        let mut notes = Vec::new();
        for (name, new) in self.written.iter().filter(|(name, _)| self.folder.join(name).is_file())
        {
            if name.starts_with(".aula/") {
                self.output.outdate(name.into());
            } else if on_disk(name).is_none_or(|found| found != *new && !ours.contains(&found)) {
                let other = Path::new(name).with_file_name(
                    free_name(&self.folder.join(name), pick("editado", "edited"))
                        .file_name()
                        .unwrap_or_default(),
                );
                let (old, kept) =
                    (shown(&self.folder.join(name)), shown(&self.folder.join(&other)));
                notes.push(pick(
                    format!("nota: {old} tenía cambios, y se guardó como {kept}"),
                    format!("note: {old} had been changed, and is kept as {kept}"),
                ));
                self.output.keep_as(name.into(), other);
            }
        }
        for (name, old) in earlier {
            if self.spared.contains(&&*name) {
                self.written.insert(name, old);
            } else if !self.written.contains_key(&name) && on_disk(&name) == Some(old) {
                self.output.outdate(name.into());
            }
        }
        self.output.outdate(LIST.into());
        self.output.write(LIST, serde_json::to_vec_pretty(&self.written).unwrap_or_default())?;
        ours.extend(self.written.into_values());
        let pending = self.folder.join(PENDING);
        fs::write(&pending, serde_json::to_vec(&ours).unwrap_or_default())
            .map_err(|error| Failure::writing(&pending, &error))?;
        self.output.finish()?;
        fs::remove_file(pending).ok();
        Ok(notes)
    }
}

impl Lock {
    pub(crate) fn take(folder: &Path) -> Result<Lock, Failure> {
        let (is_new_folder, path) = (!folder.exists(), folder.join(LOCK));
        let file = fs::create_dir_all(folder.join(".aula"))
            .and_then(|()| File::options().create(true).append(true).read(true).open(&path));
        let file = file.map_err(|error| Failure::writing(folder, &error))?;
        // A disk that has no locks is still safe, since no result ever replaces one that it did not expect.
        if let Err(TryLockError::WouldBlock) = FileExt::try_lock(&file) {
            let cause = pick(
                "está en uso por otro aula grade o aula review\nEspere a que termine, o elija otra carpeta",
                "is in use by another aula grade or aula review\nWait for it to end, or choose another folder",
            );
            return Err(Failure::Usage(format!("{} {cause}", shown(folder))));
        }
        Ok(Lock { file: Some(file), folder: folder.into(), is_new_folder })
    }
}

impl Drop for Lock {
    /// A first run that fails leaves nothing behind.
    fn drop(&mut self) {
        if !self.folder.join(LIST).exists() {
            fs::remove_file(self.folder.join(LOCK)).ok();
            drop(self.file.take());
            fs::remove_dir(self.folder.join(".aula")).ok();
            if self.is_new_folder {
                fs::remove_dir(&self.folder).ok();
            }
        }
    }
}

/// One of aula's own records, unless it is missing or damaged.
pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
