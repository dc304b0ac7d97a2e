//! The notices of the libraries that a target links, as the lock file has them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Result, cargo, files_in, output};

/// A library under any other licence needs a person's decision before it is shipped.
const PERMISSIVE: [&str; 8] =
    ["MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "ISC", "Unicode-3.0", "Zlib"];

pub(super) fn text(target: &str) -> Result<String> {
    let tree = "tree --locked --workspace --exclude xtask --exclude aula-testkit \
        --edges normal,no-proc-macro --prefix none --format {p} --target";
    let tree = output(cargo(tree).arg(target))?;
    let linked: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata =
        output(cargo("metadata --locked --format-version 1 --filter-platform").arg(target))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut list = String::new();
    let mut users_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().ok_or("cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version, licence) =
            (field("name"), format!("v{}", field("version")), field("license"));
        if package["source"].is_null() || !linked.contains(&vec![name, &version]) {
            continue;
        } else if !is_permissive(licence) {
            return Err(
                format!("{name} is under {licence:?}, which may not be shipped unread").into()
            );
        }
        list += &format!("{name} {version}: {licence}\n");
        let texts = licence_texts(Path::new(field("manifest_path")))?;
        if texts.is_empty() {
            list += &format!("    by {}; it has no licence file of its own\n", package["authors"]);
        }
        for text in texts {
            users_by_text.entry(text).or_default().push(name.into());
        }
    }

    list += "The Rust standard library: MIT OR Apache-2.0, copyright The Rust Project Developers\n";
    let runtimes = [
        ("musl", "musl: MIT, copyright 2005-2020 Rich Felker and others", "musl"),
        (
            "windows-gnu",
            "The MinGW-w64 runtime: ZPL-2.1 and public domain, copyright the mingw-w64 project",
            "mingw-w64-common",
        ),
    ];
    for (_, line, package) in runtimes.into_iter().filter(|runtime| target.contains(runtime.0)) {
        list += &format!("{line}\n");
        // Rust's toolchain carries no notice for its C runtimes. Debian's packages do.
        match fs::read_to_string(format!("/usr/share/doc/{package}/copyright")) {
            Ok(text) => users_by_text.entry(text).or_default().push(package.into()),
            Err(_) => {
                eprintln!("xtask: with Debian's {package} installed, its whole notice is included")
            }
        }
    }

    let mut text = format!("The programs in this archive contain these libraries.\n\n{list}");
    for (notice, users) in users_by_text {
        text += &format!("\n{}\n{}\n\n{notice}\n", "=".repeat(79), users.join(", "));
    }
    Ok(text)
}

fn is_permissive(licence: &str) -> bool {
    let has_choice =
        |part: &str| part.split([' ', '/', '(', ')']).any(|licence| PERMISSIVE.contains(&licence));
    licence.split(" AND ").all(has_choice)
}

fn licence_texts(manifest: &Path) -> Result<Vec<String>> {
    let is_notice = |path: &&Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
            && !name.ends_with(".RS")
    };
    let files = files_in(manifest.parent().ok_or("a manifest has no folder")?)?;
    let read = |path: &Path| Ok(String::from_utf8_lossy(&fs::read(path)?).trim_end().to_string());
    files.iter().map(|file| file.as_path()).filter(is_notice).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copyleft_is_shipped_only_where_it_is_a_choice() {
        assert!(
            ["MIT/Apache-2.0", "(MIT OR GPL-2.0) AND Unicode-3.0"].into_iter().all(is_permissive)
        );
        assert!(!["", "LGPL-2.1", "MIT AND MPL-2.0"].into_iter().any(is_permissive));
    }
}
