//! The one hash by which files and findings are told apart.

use sha2::{Digest, Sha256};

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub(crate) fn short_hash(text: &str) -> String {
    hash(text.as_bytes())[..12].into()
}
