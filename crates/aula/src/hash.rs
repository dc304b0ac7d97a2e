//! The one hash by which files and findings are told apart.

use sha2::{Digest, Sha256};

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub(crate) fn short_hash(text: &str) -> String {
    hash(text.as_bytes())[..12].into()
}

/// One hash for several files, from the hash of each, in any order. Decisions store it.
pub(crate) fn hash_of_files(hashes: impl IntoIterator<Item = String>) -> String {
    let mut hashes: Vec<String> = hashes.into_iter().collect();
    hashes.sort();
    hash(hashes.join(" ").as_bytes())[..24].into()
}
