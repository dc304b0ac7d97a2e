//! The folder of recordings. Each is named by a hash of all that its replies depend on, so deleting
//! one only costs time.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use aula_judge::Draws;
use sha2::{Digest, Sha256};

use crate::environment::Chance;
use crate::project::Project;
use crate::recording::Recording;

/// Where programs' replies are kept from one run of aula to the next.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    used: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Store {
    /// Nothing is written until the folder above this one exists.
    pub fn new(folder: &Path) -> Store {
        Store { folder: folder.into(), used: Arc::default() }
    }

    /// Removes the recordings that have not been asked for.
    pub fn prune(&self) {
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        for unused in paths.map(|entry| entry.path()).filter(|path| !used.contains(path)) {
            fs::remove_file(unused).ok();
        }
    }

    pub(crate) fn path_of(&self, project: &Project, timeout: std::time::Duration) -> PathBuf {
        let mut hasher = LongHasher::default();
        // The clock that a program is given lies in the current year.
        let clock = Chance::new(Draws::Seed(0)).clock;
        (env!("RUNNER_HASH"), project.language.tool_identity(), clock, timeout, project)
            .hash(&mut hasher);
        let path = self.folder.join(format!("{:x}", hasher.0.finalize()));
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone());
        path
    }
}

/// A missing or damaged file is an empty recording.
pub(crate) fn load(path: &Path) -> Recording {
    fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// Two students may hand in the same program, so the file is replaced in one step.
pub(crate) fn save(path: &Path, recording: &Recording) -> std::io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir(folder).ok();
    let draft = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&draft, serde_json::to_vec(recording)?)?;
    draft.persist(path).map(drop).map_err(|refusal| refusal.error)
}

/// The standard hash has 64 bits, so a student could write a program that has another's.
#[derive(Default)]
struct LongHasher(Sha256);

impl Hasher for LongHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().take(8).fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    }
}
