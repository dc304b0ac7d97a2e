//! Archives for machines that have no Rust.

mod archive;
mod notices;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use aula_testkit::{exercises, programs, root};

use crate::{Result, cargo, files_in, output, run, target_folder};
use archive::Archive;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each shell, and the file name under which it looks for a program's completions.
const SHELLS: [(&str, &str); 5] = [
    ("bash", "{}"),
    ("elvish", "{}.elv"),
    ("fish", "{}.fish"),
    ("powershell", "{}.ps1"),
    ("zsh", "_{}"),
];

/// Without it, Windows reads the accents of a text or a script in an older encoding.
const BOM: &str = "\u{feff}";

pub(crate) fn dist(target: Option<&str>, cargo_flags: &[&str]) -> Result {
    let own = own_target()?;
    let target = target.unwrap_or(&own);
    let binaries = build(target, cargo_flags)?;
    // Completions and handouts are written by the programs, so a build that runs here is needed too.
    let runnable = if target == own { binaries.clone() } else { build(&own, &[])? };

    let folder = target_folder()?.join("dist");
    fs::create_dir_all(&folder)?;
    let for_everyone = for_everyone(target, &binaries, &runnable)?;
    if target.contains("windows") {
        for_everyone.save_zip(&folder)?
    } else {
        for_everyone.save_tar_gz(&folder)?
    }
    for_instructors(&runnable)?.save_zip(&folder)
}

/// The target that is shipped for machines like this one: on Linux musl, if it can be had.
pub(crate) fn own_target() -> Result<String> {
    let version = output(&mut cargo("-vV"))?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    let host = host.ok_or("cargo does not tell its host")?;
    let musl = host.replace("linux-gnu", "linux-musl");
    let is_there = || sysroot().is_ok_and(|root| root.join("lib/rustlib").join(&musl).is_dir());
    if is_there() || run(Command::new("rustup").args(["target", "add", &musl])).is_ok() {
        return Ok(musl);
    }
    eprintln!(
        "xtask: no {musl} here, so the programs will need this machine's glibc or a later one"
    );
    Ok(host.into())
}

fn sysroot() -> Result<PathBuf> {
    Ok(output(Command::new("rustc").args(["--print", "sysroot"]))?.trim().into())
}

/// Builds the programs as they are shipped, and gives the folder that they are in.
pub(crate) fn build(target: &str, cargo_flags: &[&str]) -> Result<PathBuf> {
    let mut command = cargo("build --release --locked --workspace --exclude xtask --target");
    command.arg(target).args(cargo_flags);
    // glibc is never linked in, since the LGPL would then ask for a way to relink.
    if target.contains("windows") {
        let flags = format!("target.{target}.rustflags=['-C', 'target-feature=+crt-static']");
        command.args(["--config", &flags]);
    }
    // Either of these would replace the flags above, and those in `.cargo/config.toml`.
    command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    run(&mut command)?;
    Ok(target_folder()?.join(target).join("release"))
}

fn for_everyone(target: &str, binaries: &Path, runnable: &Path) -> Result<Archive> {
    let mut archive = Archive::new(format!("aula-{VERSION}-{target}"));
    let is_windows = target.contains("windows");
    let native = |text: &str| if is_windows { format!("{BOM}{}", crlf(text)) } else { text.into() };
    archive.add("LEEME.txt", native(include_str!("../../archive/LEEME.txt")));
    archive.add("THIRD-PARTY-NOTICES.txt", native(&notices::text(target)?));
    if let Ok(page) = fs::read(sysroot()?.join("share/doc/rust/COPYRIGHT-library.html")) {
        archive.add("THIRD-PARTY-NOTICES-RUST.html", page);
    }
    if is_windows {
        archive.add("Abrir aula.cmd", crlf(include_str!("../../archive/open.cmd")));
    }

    // The folders are those of `crates`, so that the links between manuals still work.
    let mut manuals = vec![
        "README.md".to_string(),
        "aula/GUIA.md".into(),
        "aula/CHANGELOG.md".into(),
        "judge/README.md".into(),
    ];
    manuals.extend(names_in("aula/docs")?.iter().map(|name| format!("aula/docs/{name}")));
    for program in &programs() {
        let binary = format!("{program}{}", if is_windows { ".exe" } else { "" });
        archive.add_program(&format!("bin/{binary}"), fs::read(binaries.join(binary))?);
        manuals.push(format!("{program}/README.md"));
        for (shell, file) in SHELLS {
            let mut command = Command::new(runnable.join(program));
            let script = output(command.args(["--lang", "es", "--completions", shell]))?;
            let mark = if shell == "powershell" { BOM } else { "" };
            archive.add(
                &format!("completions/{shell}/{}", file.replace("{}", program)),
                format!("{mark}{script}"),
            );
        }
    }
    for page in manuals {
        archive.add(&format!("manuals/{page}"), fs::read(root().join("crates").join(&page))?);
    }
    Ok(archive)
}

/// The model solutions, the example exercises and the default handouts, apart from what students get.
fn for_instructors(runnable: &Path) -> Result<Archive> {
    let mut archive = Archive::new(format!("aula-{VERSION}-solutions"));
    let topics = names_in("aula/docs")?.into_iter().map(|name| format!("docs/{name}"));
    for page in ["GUIA.md", "README.md", "CHANGELOG.md"].map(String::from).into_iter().chain(topics)
    {
        archive.add(&page, fs::read(root().join("crates/aula").join(&page))?);
    }
    for name in names_in("aula/examples")? {
        archive.add(
            &format!("ejemplos/{name}"),
            fs::read(root().join("crates/aula/examples").join(&name))?,
        );
    }
    let page = runnable.join("handout.html");
    for exercise in exercises() {
        let solutions = format!("{exercise}/solutions");
        for name in names_in(&solutions)? {
            archive.add(
                &format!("{exercise}/{name}"),
                fs::read(root().join("crates").join(&solutions).join(&name))?,
            );
        }
        for (language, name) in [("es", "enunciado"), ("en", "handout")] {
            let mut command = Command::new(runnable.join("aula"));
            output(
                command
                    .args(["handout", &exercise, "--force", "--lang", language, "--out"])
                    .arg(&page),
            )?;
            archive.add(&format!("{exercise}/{name}.html"), fs::read(&page)?);
        }
    }
    fs::remove_file(page)?;
    Ok(archive)
}

/// The names of the files in a folder under `crates`.
fn names_in(folder: &str) -> Result<Vec<String>> {
    let files = files_in(&root().join("crates").join(folder))?;
    Ok(files
        .iter()
        .map(|file| file.file_name().unwrap_or_default().to_string_lossy().into())
        .collect())
}

fn crlf(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\r\n"]).collect()
}
