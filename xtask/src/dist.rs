//! Archives for machines that have no Rust.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::UNIX_EPOCH;

use aula_testkit::{exercises, root};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{Result, cargo, output, run};

/// Each shell, and the file name under which it looks for a program's completions.
const SHELLS: [(&str, &str); 5] = [
    ("bash", "{}"),
    ("elvish", "{}.elv"),
    ("fish", "{}.fish"),
    ("powershell", "{}.ps1"),
    ("zsh", "_{}"),
];

struct Entry {
    path: String,
    bytes: Vec<u8>,
    mode: u32,
}

pub(crate) fn dist(target: Option<&str>, cargo_flags: &[&str]) -> Result {
    let target = target.map_or_else(host, |target| Ok(target.to_string()))?;
    let name = format!("aula-{}-{target}", env!("CARGO_PKG_VERSION"));
    let entries = entries(&name, &target, cargo_flags)?;
    let (file_name, archive) = if target.contains("windows") {
        (format!("{name}.zip"), zip(&entries)?)
    } else {
        (format!("{name}.tar.gz"), tar_gz(&entries)?)
    };

    let folder = root().join("target/dist");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(&file_name), &archive)?;
    // This is the line that `sha256sum --check` reads.
    let checksum = format!("{:x}  {file_name}\n", Sha256::digest(&archive));
    fs::write(folder.join(format!("{file_name}.sha256")), checksum)?;
    println!("{}", folder.join(file_name).display());
    Ok(())
}

/// The target of this machine.
pub(crate) fn host() -> Result<String> {
    let version = output(&mut cargo("-vV"))?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.ok_or("cargo does not tell its host")?.to_string())
}

/// Builds the ten programs as they are shipped, and gives the folder that they are in.
pub(crate) fn build(target: &str, cargo_flags: &[&str]) -> Result<PathBuf> {
    let mut command = cargo("build --release --locked --workspace --exclude xtask --target");
    command.arg(target).arg("--target-dir").arg(root().join("target")).args(cargo_flags);
    // With the C library inside, a binary needs nothing from the machine, and starts sooner.
    if target.contains("linux") || target.contains("windows") {
        let flags = format!("target.{target}.rustflags=['-C', 'target-feature=+crt-static']");
        command.args(["--config", &flags]);
    }
    // Either of these would replace the flags above, and those in `.cargo/config.toml`.
    command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    run(&mut command)?;
    Ok(root().join("target").join(target).join("release"))
}

fn entries(name: &str, target: &str, cargo_flags: &[&str]) -> Result<Vec<Entry>> {
    let binaries = build(target, cargo_flags)?;
    // Completions are printed by the programs, so a build that runs here is needed too.
    let host = host()?;
    let runnable = if target == host { binaries.clone() } else { build(&host, &[])? };
    let suffix = if target.contains("windows") { ".exe" } else { "" };

    let mut entries = Vec::new();
    let mut add = |path: &str, bytes, mode| {
        entries.push(Entry { path: format!("{name}/{path}"), bytes, mode })
    };
    add("manuals/README.md", fs::read(root().join("crates/README.md"))?, 0o644);
    for program in &exercises() {
        let binary = format!("{program}{suffix}");
        add(&format!("bin/{binary}"), fs::read(binaries.join(binary))?, 0o755);
        // The folders are those of `crates`, so that the links between manuals still work.
        for page in ["README.md", "statement/es.md", "statement/en.md"] {
            let bytes = fs::read(root().join("crates").join(program).join(page))?;
            add(&format!("manuals/{program}/{page}"), bytes, 0o644);
        }
        for (shell, file) in SHELLS {
            let mut command = Command::new(runnable.join(program));
            let script = output(command.args(["--lang", "es", "--completions", shell]))?;
            // Without a BOM, Windows PowerShell would read the accents in an older encoding.
            let mark = if shell == "powershell" { "\u{feff}" } else { "" };
            let path = format!("completions/{shell}/{}", file.replace("{}", program));
            add(&path, format!("{mark}{script}").into_bytes(), 0o644);
        }
    }
    Ok(entries)
}

fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, &entry.path, entry.bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        archive
            .start_file(&entry.path, SimpleFileOptions::default().unix_permissions(entry.mode))?;
        archive.write_all(&entry.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
