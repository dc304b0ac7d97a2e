//! The crate's folders import one way.

use std::fs;
use std::path::Path;

const ORDER: [&str; 7] = ["text", "spec", "talk", "read", "prove", "cases", "ten"];

fn all_the_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| all_the_text(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    for (at, folder) in ORDER.iter().enumerate() {
        let text = all_the_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        for later in &ORDER[at + 1..] {
            assert!(!text.contains(&format!("crate::{later}::")), "{folder} imports {later}");
        }
    }
}
