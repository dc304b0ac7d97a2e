//! Lets the Windows build start under Wine 8.
//!
//! The standard library seeds its hash maps from a library that Wine 8 lacks. `RtlGenRandom` takes
//! the same arguments, and is in both Wine and Windows, where it is exported under this number.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target == "x86_64-pc-windows-gnu") {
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
    println!("cargo::rerun-if-changed=build.rs");
}
