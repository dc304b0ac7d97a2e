//! Files under one top folder, saved as a zip or a tarball beside its SHA-256.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::Result;

pub(super) struct Archive {
    name: String,
    /// Each file's path, contents and permissions.
    files: Vec<(String, Vec<u8>, u32)>,
}

impl Archive {
    pub(super) fn new(name: String) -> Archive {
        Archive { name, files: Vec::new() }
    }

    pub(super) fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.files.push((format!("{}/{path}", self.name), contents.into(), 0o644));
    }

    pub(super) fn add_program(&mut self, path: &str, contents: Vec<u8>) {
        self.files.push((format!("{}/{path}", self.name), contents, 0o755));
    }

    pub(super) fn save_tar_gz(&self, folder: &Path) -> Result {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
        for (path, contents, mode) in &self.files {
            let mut header = tar::Header::new_gnu();
            header.set_size(contents.len() as u64);
            header.set_mode(*mode);
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
            archive.append_data(&mut header, path, contents.as_slice())?;
        }
        self.save(folder, "tar.gz", &archive.into_inner()?.finish()?)
    }

    pub(super) fn save_zip(&self, folder: &Path) -> Result {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents, mode) in &self.files {
            archive.start_file(path, SimpleFileOptions::default().unix_permissions(*mode))?;
            archive.write_all(contents)?;
        }
        self.save(folder, "zip", &archive.finish()?.into_inner())
    }

    fn save(&self, folder: &Path, ending: &str, bytes: &[u8]) -> Result {
        let file = format!("{}.{ending}", self.name);
        fs::write(folder.join(&file), bytes)?;
        // This is the line that `sha256sum --check` reads.
        let checksum = format!("{:x}  {file}\n", Sha256::digest(bytes));
        fs::write(folder.join(format!("{file}.sha256")), checksum)?;
        println!("{}", folder.join(file).display());
        Ok(())
    }
}
