//! Lists a zip or a folder, and reads its files. No name in either is ever used as a path.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use aula_console::{decode, describe, pick, quote};
use zip::{CompressionMethod, ZipArchive};

const MAX_UNPACKED: u64 = 1 << 30;
const MAX_DEPTH: usize = 16;

/// A file, a folder or a link.
pub(super) struct Entry {
    pub(super) path: Vec<String>,
    pub(super) content: Content,
    pub(super) size: u64,
}

#[derive(PartialEq, Eq)]
pub(super) enum Content {
    OnDisk(PathBuf),
    Zipped(usize),
    Folder,
    /// It is never followed, since it may lead anywhere.
    Link,
}

pub(super) struct Zip(Mutex<ZipArchive<BufReader<File>>>);

impl Zip {
    /// The zip and its entries, or why it is refused.
    pub(super) fn open(mut file: File) -> Result<(Zip, Vec<Entry>), String> {
        let mut start = [0; 2];
        let is_zip = file.rewind().and_then(|()| file.read_exact(&mut start)).is_ok();
        if !is_zip || &start != b"PK" {
            return Err(pick("no es un archivo zip", "it is not a zip file").into());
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
    /// Refuses a path that would leave the folder that it is unpacked in.
    pub(super) fn stays_inside(&self) -> Result<(), String> {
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

    /// Copies a file, from the `zip` that lists it or else from the disk.
    pub(super) fn copy(&self, zip: Option<&Zip>, to: &mut impl Write) -> Result<(), String> {
        let copied = match (&self.content, zip) {
            (Content::OnDisk(path), _) => File::open(path).and_then(|mut it| io::copy(&mut it, to)),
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

fn damaged() -> String {
    pick("el zip está dañado o incompleto", "the zip is damaged or incomplete").into()
}

/// All that a folder holds, but the files and folders to `leave_out`.
pub(super) fn list(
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
            // A folder that cannot be read stops no other student.
            if path.len() < MAX_DEPTH {
                entries.extend(list(&place, leave_out, &path).unwrap_or_default());
            }
            entries.push(Entry { path, content: Content::Folder, size: 0 });
        }
    }
    Ok(entries)
}

/// UTF-8, or else the old code page that makes the most Spanish of it.
fn decode_name(bytes: &[u8]) -> String {
    const CP850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤\
        ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";
    if let Ok(name) = std::str::from_utf8(bytes) {
        return name.into();
    }
    let letter = |&byte: &u8| {
        byte.checked_sub(128).and_then(|at| CP850.chars().nth(at.into())).unwrap_or(byte.into())
    };
    // `Pérez` in one page is `PÚrez` in the other, so a letter must suit its neighbour's case.
    let spanish = |name: &String| {
        let letters: Vec<char> = name.chars().chain([' ']).collect();
        let is_likely = |at: &usize| match letters[*at] {
            'á' | 'é' | 'í' | 'ó' | 'ú' | 'ñ' | 'ü' => {
                *at > 0 && letters[at - 1].is_alphabetic() && !letters[at + 1].is_uppercase()
            }
            'Á' | 'É' | 'Í' | 'Ó' | 'Ú' | 'Ñ' | 'Ü' => {
                *at == 0 || !letters[at - 1].is_alphabetic() || letters[at + 1].is_uppercase()
            }
            _ => false,
        };
        (0..letters.len()).filter(is_likely).count()
    };
    let (dos, windows) = (bytes.iter().map(letter).collect(), decode(bytes));
    if spanish(&windows) > spanish(&dos) { windows } else { dos }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_names_keep_their_accents() {
        assert_eq!(decode_name(b"\xb5lvaro Mu\xa4oz P\x82rez"), "Álvaro Muñoz Pérez");
        assert_eq!(decode_name(b"\xc1lvaro Mu\xf1oz P\xe9rez"), "Álvaro Muñoz Pérez");
        assert_eq!(decode_name(b"\xe9rsula \xe0scar \xd6\xa4igo"), "Úrsula Óscar Íñigo");
        assert_eq!(decode_name(b"RA\xe9L L\xe0PEZ_1_file"), "RAÚL LÓPEZ_1_file");
    }
}
