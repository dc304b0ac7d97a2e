//! Puts our headers and `shim.c` beside a student's sources.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::{fs, io};

use crate::environment::{words, write};
use crate::{Language, Obstacle, compiler};

/// One header of ours stands in for all these.
const WINDOWS_HEADERS: &str =
    "windows windef winuser wincon synchapi mmsystem dos io process direct dir mem tchar";

/// Writes the headers in `include`, and `shim.o` as this language's compiler makes it.
pub(super) fn provide(language: Language, folder: &Path) -> Result<(), Obstacle> {
    // It takes longer to compile than most programs, so that is done once.
    static OBJECTS: [OnceLock<Vec<u8>>; 2] = [const { OnceLock::new() }; 2];
    let object = &OBJECTS[usize::from(language == Language::Cpp)];
    write_headers(folder)?;
    if let Some(bytes) = object.get() {
        write(folder, "shim.o", bytes)?;
        return Ok(());
    }
    write(folder, "shim.c", include_str!("../../../shims/shim.c"))?;
    // The linker of macOS cannot wrap a function.
    let no_wrap = if cfg!(target_os = "macos") { "-DAULA_NO_WRAP" } else { "" };
    let flags =
        format!("-std=gnu11 -fno-stack-protector -U_FORTIFY_SOURCE {no_wrap} -c -xc shim.c");
    compiler::run(&words(language.tool()?, &flags), folder)?;
    object.set(fs::read(folder.join("shim.o"))?).ok();
    Ok(())
}

/// The flags that link a `program` with the shim.
pub(super) fn linking(program: &Path) -> Vec<OsString> {
    let wraps = "-Wl,--wrap=system,--wrap=srand,--wrap=rand,--wrap=fflush,--wrap=fopen,--wrap=sleep,--wrap=usleep,--wrap=getpid";
    let flags = match std::env::consts::OS {
        "macos" => String::new(),
        "windows" => format!("-lm -static {wraps}"),
        _ => format!("-lm {wraps},--wrap=nanosleep,--wrap=gettimeofday"),
    };
    [vec!["-o".into(), program.into()], words("shim.o", &flags)].concat()
}

fn write_headers(folder: &Path) -> io::Result<()> {
    write(folder, "include/aula.h", include_str!("../../../shims/aula.h"))?;
    write(folder, "include/usual.h", include_str!("../../../shims/usual.h"))?;
    write(folder, "include/conio.h", include_str!("../../../shims/conio.h"))?;
    // Before 1998, C++'s headers had an ending and no namespace.
    for name in ["iostream", "iomanip", "fstream"] {
        write(
            folder,
            &format!("include/{name}.h"),
            format!("#include <{name}>\nusing namespace std;\n"),
        )?;
    }
    // Visual Studio starts each new project with one of these.
    for name in ["stdafx", "pch"] {
        write(folder, &format!("include/{name}.h"), include_str!("../../../shims/usual.h"))?;
    }
    for name in WINDOWS_HEADERS.split(' ').filter(|_| !cfg!(windows)) {
        write(folder, &format!("include/{name}.h"), include_str!("../../../shims/windows.h"))?;
    }
    Ok(())
}
