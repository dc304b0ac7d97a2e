//! Tells a submission from an earlier one.

use aula_lms::Work;

use crate::hash::hash;

/// A short sign of what was handed in. It starts with a letter, so no spreadsheet makes it a number.
/// Corrections sheets store it, so it must stay the same in every release.
pub(super) fn fingerprint(work: &Work) -> String {
    let unread: Vec<&str> = work.unread.iter().map(|file| &*file.name).collect();
    format!("h{}", &hash(format!("{} {}", hash_of_files(work), unread.join("\n")).as_bytes())[..8])
}

fn hash_of_files(work: &Work) -> String {
    let files: String =
        work.files.iter().map(|file| format!("{} {}\n", hash(&file.bytes), file.name)).collect();
    hash(files.as_bytes())
}
