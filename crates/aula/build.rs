//! Tells the tests which tools this machine has, and lets the Windows build start under Wine 8.

use std::env;

fn main() {
    name_the_tools();
    link_for_wine();
    println!("cargo::rerun-if-changed=build.rs");
}

/// A test that lacks its tool is reported as ignored. CI installs all but PSeInt, which is in no
/// package repository, so there the others must run.
fn name_the_tools() {
    let path = env::var_os("PATH").unwrap_or_default();
    for (name, file) in [
        ("python", "python3"),
        ("gcc", "gcc"),
        ("gxx", "g++"),
        ("java", "javac"),
        ("pseint", "pseint"),
        ("browser", "chromedriver"),
    ] {
        let is_promised =
            env::var_os(if name == "pseint" { "AULA_PSEINT" } else { "CI" }).is_some();
        let is_in = |folder: std::path::PathBuf| {
            folder.join(format!("{file}{}", env::consts::EXE_SUFFIX)).is_file()
        };
        println!("cargo::rustc-check-cfg=cfg(has_{name})");
        if is_promised || env::split_paths(&path).any(is_in) {
            println!("cargo::rustc-cfg=has_{name}");
        }
    }
    println!("cargo::rerun-if-env-changed=CI\ncargo::rerun-if-env-changed=AULA_PSEINT");
}

/// The standard library seeds its hash maps from a library that Wine 8 lacks. `RtlGenRandom` takes
/// the same arguments, and is in both Wine and Windows, where it is exported under this number.
fn link_for_wine() {
    if env::var("TARGET").is_ok_and(|target| target == "x86_64-pc-windows-gnu") {
        for flag in [
            "--undefined=__imp_SystemFunction036",
            "--wrap=__imp_ProcessPrng",
            "--wrap=ProcessPrng",
            "--defsym=__wrap_ProcessPrng=SystemFunction036",
            "--defsym=__wrap___imp_ProcessPrng=__imp_SystemFunction036",
        ] {
            println!("cargo::rustc-link-arg-bins=-Wl,{flag}");
        }
    }
}
