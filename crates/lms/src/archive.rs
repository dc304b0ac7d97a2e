//! Lists a zip or a folder, and reads its files. No name in either is ever used as a path.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use aula_console::{describe, pick, quote};
use oem_cp::code_table::DECODING_TABLE_CP850;
use unicode_normalization::UnicodeNormalization;
use zip::{CompressionMethod, ZipArchive};

const MAX_UNPACKED: u64 = 1 << 30;
const MAX_DEPTH: usize = 16;

/// A file, a folder or a link.
pub(crate) struct Entry {
    pub(crate) path: Vec<String>,
    pub(crate) content: Content,
    pub(crate) size: u64,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Content {
    OnDisk(PathBuf),
    Zipped(usize),
    Folder,
    /// It is never followed, since it may lead anywhere.
    Link,
}

pub(crate) struct Zip(Mutex<ZipArchive<BufReader<File>>>);

impl Zip {
    /// The zip and its entries, or why it is refused.
    pub(crate) fn open(mut file: File) -> Result<(Zip, Vec<Entry>), String> {
        let mut start = [0; 2];
        let is_zip = file.rewind().and_then(|()| file.read_exact(&mut start)).is_ok();
        if !is_zip || &start != b"PK" {
            return Err(not_a_zip(start));
        }
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|_| damaged())?;
        let (mut entries, mut total) = (Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(|_| damaged())?;
            total = total.saturating_add(file.size());
            let known = [
                CompressionMethod::STORE,
                CompressionMethod::DEFLATE,
                CompressionMethod::DEFLATE64,
            ];
            if file.encrypted() {
                return Err(pick("el zip tiene contraseña", "the zip is encrypted").into());
            } else if total > MAX_UNPACKED {
                return Err(pick(
                    "descomprimido, el zip supera el límite de 1 GiB",
                    "unpacked, the zip is over the limit of 1 GiB",
                )
                .into());
            } else if !known.contains(&file.compression()) {
                return Err(pick(
                    "el zip usa una compresión distinta de la habitual (deflate)",
                    "the zip uses another compression than the usual one (deflate)",
                )
                .into());
            }
            let name = decode_name(file.name_raw()).replace('\\', "/");
            let content = match name.ends_with('/') {
                true => Content::Folder,
                false if file.is_symlink() => Content::Link,
                false => Content::Zipped(index),
            };
            // An absolute path keeps an empty first part, and so shows that it leaves the folder.
            let parts = name.split('/').enumerate().filter(|&(at, part)| {
                part != "." && (!part.is_empty() || at == 0 && name.len() > 1)
            });
            let path: Vec<String> = parts.map(|(_, part)| part.into()).collect();
            if !path.is_empty() {
                entries.push(Entry { path, content, size: file.size() });
            }
        }
        Ok((Zip(Mutex::new(archive)), entries))
    }
}

impl Entry {
    pub(crate) fn of_file(path: &Path) -> io::Result<Entry> {
        let (name, about) = (
            decode_name(path.file_name().unwrap_or_default().as_encoded_bytes()),
            path.metadata()?,
        );
        let content = if about.is_file() { Content::OnDisk(path.into()) } else { Content::Link };
        Ok(Entry { path: vec![name], content, size: about.len() })
    }

    /// Refuses a path that would leave the folder that it is unpacked in.
    pub(crate) fn stays_inside(&self) -> Result<(), String> {
        let is_rooted = self.path.first().is_some_and(|first| {
            first.is_empty() || matches!(first.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b':'])
        });
        if is_rooted || self.path.iter().any(|part| part == "..") {
            let cause =
                pick("una ruta del zip sale de su carpeta", "a path in the zip leaves its folder");
            return Err(format!("{cause}: {}", quote(&self.path.join("/"))));
        }
        Ok(())
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.content, Content::OnDisk(_) | Content::Zipped(_))
    }

    /// Opens a file that is itself a zip.
    pub(crate) fn unzip(&self, outer: Option<&Zip>) -> Result<(Zip, Vec<Entry>), String> {
        let failed = |error: io::Error| describe(error.kind()).to_string();
        if let Content::OnDisk(path) = &self.content {
            return Zip::open(File::open(path).map_err(failed)?);
        }
        let mut copy = tempfile::tempfile()
            .map_err(|error| format!("{}: {}", std::env::temp_dir().display(), failed(error)))?;
        self.copy(outer, &mut copy)?;
        Zip::open(copy)
    }

    /// Copies a file, from the `zip` that lists it or else from the disk.
    pub(crate) fn copy(&self, zip: Option<&Zip>, to: &mut impl Write) -> Result<(), String> {
        let copied = match (&self.content, zip) {
            (Content::OnDisk(path), _) => {
                File::open(path).and_then(|file| io::copy(&mut file.take(self.size), to))
            }
            (Content::Zipped(index), Some(Zip(archive))) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let file = archive.by_index(*index).map_err(|_| damaged())?;
                // A bomb lies about its size.
                io::copy(&mut file.take(self.size + 1), to)
            }
            _ => return Ok(()),
        };
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match copied {
            Ok(size) if size > self.size => Err(damaged()),
            Ok(_) => Ok(()),
            Err(error) if matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof) => {
                Err(damaged())
            }
            Err(error) => Err(describe(error.kind()).into()),
        }
    }
}

/// Another kind of archive is known by its first bytes, whatever its name.
fn not_a_zip(start: [u8; 2]) -> String {
    let kind = match &start {
        b"Ra" => "rar",
        b"7z" => "7z",
        b"\x1f\x8b" => "gzip",
        _ => return pick("no es un archivo zip", "it is not a zip file").into(),
    };
    pick(
        format!("es un archivo {kind}, y solo se abren los zip; descomprímalo antes"),
        format!("it is a {kind} file, and only zips are opened; unpack it first"),
    )
}

fn damaged() -> String {
    pick("el zip está dañado o incompleto", "the zip is damaged or incomplete").into()
}

/// All that a folder holds, but the files and folders to `leave_out`.
pub(crate) fn list(
    folder: &Path,
    leave_out: &[PathBuf],
    above: &[String],
) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (kind, place) = (entry.file_type()?, entry.path());
        let path = [above, &[decode_name(entry.file_name().as_encoded_bytes())]].concat();
        if leave_out.contains(&place) {
            continue;
        } else if kind.is_file() {
            let size = entry.metadata()?.len();
            entries.push(Entry { path, content: Content::OnDisk(place), size });
        } else if !kind.is_dir() {
            entries.push(Entry { path, content: Content::Link, size: 0 });
        } else {
            let inside = (path.len() < MAX_DEPTH).then(|| list(&place, leave_out, &path));
            // A folder that cannot be read stops no other student, and counts as such a file.
            let content = if matches!(inside, Some(Err(_))) {
                Content::OnDisk(place)
            } else {
                Content::Folder
            };
            entries.extend(inside.into_iter().flatten().flatten());
            entries.push(Entry { path, content, size: 0 });
        }
    }
    Ok(entries)
}

/// A name that is not UTF-8 is in the code page of a Spanish Windows. A Mac spells accents apart.
pub(crate) fn decode_name(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(name) => name.nfc().collect(),
        Err(_) => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_accents() {
        assert_eq!(decode_name(b"\xb5lvaro Mu\xa4oz P\x82rez"), "Álvaro Muñoz Pérez");
        assert_eq!(decode_name("Mun\u{303}oz Pe\u{301}rez".as_bytes()), "Muñoz Pérez");
    }
}
