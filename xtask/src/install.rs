//! Installs the programs from one build, where `cargo install` would make eleven.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::PathBuf;

use aula_testkit::programs;

use crate::{Result, cargo, run, target_folder};

pub(crate) fn install(root: Option<&str>) -> Result {
    let variable = |name| env::var_os(name).map(PathBuf::from);
    let root =
        root.map(PathBuf::from).or(variable("CARGO_INSTALL_ROOT")).or(variable("CARGO_HOME"));
    let home = variable("HOME").or(variable("USERPROFILE")).map(|home| home.join(".cargo"));
    let folder = root.or(home).ok_or("no home folder; give --root DIR")?.join("bin");
    let files: Vec<String> = programs().iter().map(|name| format!("{name}{EXE_SUFFIX}")).collect();

    // `calc` and `dice` are common names. Every program of ours names this variable.
    let is_ours = |bytes: &[u8]| bytes.windows(9).any(|window| window == b"AULA_LANG");
    for path in files.iter().map(|file| folder.join(file)) {
        if fs::read(&path).is_ok_and(|bytes| !is_ours(&bytes)) {
            return Err(format!(
                "{} is another program; move it, or give --root DIR",
                path.display()
            )
            .into());
        }
    }

    run(&mut cargo("build --release --locked --workspace"))?;
    let built = target_folder()?.join("release");
    fs::create_dir_all(&folder)?;
    for file in &files {
        // A program that is running can be replaced, but not written over.
        let copy = folder.join(format!(".{file}.new"));
        fs::copy(built.join(file), &copy)?;
        fs::rename(copy, folder.join(file))?;
    }
    println!("Installed in {}: {}", folder.display(), programs().join(" "));
    Ok(())
}
