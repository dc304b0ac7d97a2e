//! Reads all that one student handed in, through zips and documents.

use std::path::{Path, PathBuf};

use aula_console::pick;
use aula_runner::{File, MAX_FILE, is_source, is_wanted};
use sha2::{Digest, Sha256};

use crate::Error;
use crate::archive::{self, Content, Entry, Zip};
use crate::document::{self, Document};

/// No more of one submission is held in memory.
const MAX_WORK: usize = 16 << 20;
const MAX_FILES: usize = 2000;

/// What a student handed in.
#[derive(Debug, Clone, Default)]
pub struct Work {
    /// The files that were read. A document is there as its text.
    pub files: Vec<File>,
    /// The others, any of which could be a program.
    pub unread: Vec<Unread>,
    /// The PDFs and pictures among those, for a person to look at.
    pub documents: Vec<File>,
    /// The name of every file, read or not, with the SHA-256 of its bytes. A zip that was opened
    /// has those of its files, since packing them again changes its own.
    pub hashes: Vec<(String, String)>,
}

/// Something handed in that could not be read.
#[derive(Debug, Clone)]
pub struct Unread {
    /// Its path within the submission.
    pub name: String,
    /// Why not.
    pub cause: String,
}

impl Work {
    /// The work in a folder, a zip or a document, without the files to `leave_out`.
    pub fn open(path: &Path, leave_out: &[PathBuf]) -> Result<Work, Error> {
        let real = path.canonicalize()?;
        if real.is_dir() {
            return Ok(Work::read(&archive::list(&real, leave_out, &[])?, None));
        }
        let entry = Entry::of_file(path)?;
        match ending(&entry.path[0]) == "zip" {
            true => Ok(entry.unzip(None).map_or_else(
                |_| Work::read(&[entry], None),
                |(zip, entries)| Work::read(&entries, Some(&zip)),
            )),
            // It was asked for by name, so no name rules it out.
            false => {
                let mut work = Work::default();
                work.add(&entry, None, entry.path[0].clone(), false);
                Ok(work)
            }
        }
    }

    pub(crate) fn read(entries: &[Entry], zip: Option<&Zip>) -> Work {
        let mut work = Work::default();
        work.add_all(entries, zip, "");
        let generated = entries.iter().find(|entry| entry.is_file());
        if let Some(entry) = generated.filter(|_| work.files.is_empty() && work.unread.is_empty()) {
            let cause = pick(
                "solo hay archivos ocultos o generados, sin el código fuente",
                "there are only hidden or generated files, and no source",
            );
            work.unread.push(Unread { name: entry.path.join("/"), cause: cause.into() });
        }
        work
    }

    /// `above` is the name of the student's zip that holds the entries, if one does.
    fn add_all(&mut self, entries: &[Entry], zip: Option<&Zip>, above: &str) {
        let mut entries: Vec<(String, &Entry)> =
            entries.iter().map(|entry| (entry.path.join("/"), entry)).collect();
        // Sources come first, so that pictures never take their room.
        entries.sort_by_cached_key(|(name, _)| (!is_source(name), name.clone()));
        for (name, entry) in entries {
            if entry.content != Content::Folder
                && (is_wanted(&name) || entry.stays_inside().is_err())
            {
                self.add(entry, zip, format!("{above}{name}"), !above.is_empty());
            }
        }
    }

    fn add(&mut self, entry: &Entry, zip: Option<&Zip>, name: String, is_nested: bool) {
        let added = self.try_to_add(entry, zip, &name, is_nested);
        if added.is_err() || ending(&name) != "zip" {
            // A file that cannot be read to its end is known by the part that can.
            let mut hasher = Sha256::new();
            entry.copy(zip, &mut hasher).ok();
            self.hashes.push((name.clone(), format!("{:x}", hasher.finalize())));
        }
        if let Err(cause) = added {
            self.unread.push(Unread { name, cause });
        }
    }

    fn try_to_add(
        &mut self,
        entry: &Entry,
        zip: Option<&Zip>,
        name: &str,
        is_nested: bool,
    ) -> Result<(), String> {
        entry.stays_inside()?;
        let held: usize = self.files.iter().map(|file| file.bytes.len()).sum();
        let shown: usize = self.documents.iter().map(|file| file.bytes.len()).sum();
        let can_be_shown =
            ["pdf", "png", "jpg", "jpeg", "gif", "bmp", "webp"].contains(&&*ending(name));
        let mut bytes = Vec::new();
        if can_be_shown
            && entry.is_file()
            && shown as u64 + entry.size <= MAX_WORK as u64
            && entry.copy(zip, &mut bytes).is_ok()
        {
            self.documents.push(File { name: name.into(), bytes });
        }
        let cause = match &*ending(name) {
            _ if !entry.is_file() => {
                pick("es un enlace, y no se sigue", "it is a link, and is not followed")
            }
            _ if held > MAX_WORK || self.files.len() >= MAX_FILES => pick(
                "la entrega supera el límite de 2000 archivos o 16 MiB",
                "the submission is over the limit of 2000 files or 16 MiB",
            ),
            "zip" if is_nested => pick(
                "es un zip dentro de otro, y no se abre",
                "it is a zip inside another, and is not opened",
            ),
            "zip" => {
                let (inner, entries) = entry.unzip(zip)?;
                entries.iter().try_for_each(Entry::stays_inside)?;
                self.add_all(&entries, Some(&inner), &format!("{name}/"));
                return Ok(());
            }
            "docx" | "odt" => {
                let (inner, entries) = entry.unzip(zip)?;
                return self.add_document(name, document::office(&inner, &entries)?);
            }
            "rar" | "7z" | "gz" | "tar" | "tgz" => pick(
                "solo se abren los archivos comprimidos como zip",
                "only archives that are zips are opened",
            ),
            "pdf" => pick("no se leen programas de un PDF", "programs are not read from a PDF"),
            "doc" | "rtf" | "pages" | "pptx" => pick(
                "de los documentos, solo se leen los .docx, .odt y .txt",
                "of documents, only .docx, .odt and .txt are read",
            ),
            "png" | "jpg" | "jpeg" | "heic" | "gif" | "bmp" | "webp" => {
                pick("no se leen programas de una imagen", "programs are not read from a picture")
            }
            _ if entry.size > MAX_FILE => too_large(),
            ending => {
                let mut bytes = Vec::new();
                entry.copy(zip, &mut bytes)?;
                if matches!(ending, "html" | "htm") {
                    return self.add_document(name, document::web_page(&bytes)?);
                }
                self.push(name, bytes);
                return Ok(());
            }
        };
        Err(cause.into())
    }

    fn add_document(&mut self, name: &str, document: Document) -> Result<(), String> {
        if document.text.len() as u64 > MAX_FILE {
            return Err(too_large().into());
        }
        self.push(name, document.text.replace('\u{a0}', " ").into());
        match document.has_pictures {
            true => Err(pick(
                "tiene imágenes, de las que no se leen programas",
                "it has pictures, and programs are not read from those",
            )
            .into()),
            false => Ok(()),
        }
    }

    /// Of two files with one name, either could be the one that was meant, so both are kept.
    fn push(&mut self, name: &str, bytes: Vec<u8>) {
        let is_taken = self.files.iter().any(|file| file.name == name);
        let name = if is_taken { format!("({})/{name}", self.files.len()) } else { name.into() };
        self.files.push(File { name, bytes });
    }
}

fn too_large() -> &'static str {
    pick("supera el límite de 1 MiB", "it is over the limit of 1 MiB")
}

pub(crate) fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}
