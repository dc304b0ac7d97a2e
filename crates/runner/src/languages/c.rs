//! C and C++, linked with `shims/shim.c`, so that what runs in Dev-C++ runs here.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::{Built, compile, words, write};
use crate::project::{Project, Source};
use crate::rewrite::Code;
use crate::{Language, Obstacle, Tool};

/// The flags for C and for C++, to be tried in turn: Dev-C++'s gcc 4.9 knows few of the first.
/// The errors that they turn off were only warnings in the compilers of most labs.
const DIALECTS: [&[&str]; 2] = [
    &[
        "-std=gnu11 -fcommon -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
        -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type",
        "-std=gnu11",
    ],
    &["-std=gnu++17 -fpermissive", "-std=gnu++11 -fpermissive", ""],
];

const ENGINES: [&str; 5] =
    ["random_device", "mt19937", "default_random_engine", "random", "arc4random"];

pub(super) fn build(project: &Project, folder: &Path) -> Result<Built, Obstacle> {
    let is_included = |it: &Source| project.main.text.contains(&format!("{}.c", it.stem()));
    let is_unit = |it: &&Source| {
        matches!(it.language, Some(Language::C | Language::Cpp))
            && !it.has_main()
            && !is_included(it)
    };
    let units: Vec<&Source> =
        [&project.main].into_iter().chain(project.others.iter().filter(is_unit)).collect();
    let is_cpp = units.iter().any(|it| it.language == Some(Language::Cpp));
    let compiler = if is_cpp { Tool::Cpp } else { Tool::C }.find()?;

    let (mut can_be_seeded, mut has_own_seed) = (true, false);
    for source in project.sources() {
        let mut code = Code::new(&source.text);
        can_be_seeded &= !ENGINES.iter().any(|it| {
            code.calls(it).next().is_some() || *it != "random" && code.words(it).next().is_some()
        });
        has_own_seed |= code.calls("srand").any(|(_, seed)| code.is_literal(&seed));
        adapt(&mut code);
        write(&folder.join("src"), &source.name, &code.text)?;
    }
    write(folder, "shim.c", include_str!("../../shims/shim.c"))?;
    write(folder, "include/aula.h", include_str!("../../shims/aula.h"))?;
    write(folder, "include/conio.h", include_str!("../../shims/conio.h"))?;
    if !cfg!(windows) {
        for name in ["windows.h", "Windows.h", "dos.h", "io.h", "process.h", "tchar.h"] {
            write(folder, &format!("include/{name}"), include_str!("../../shims/windows.h"))?;
        }
    }

    let program = folder.join(format!("program{EXE_SUFFIX}"));
    let mut command = words("-w", "-fdiagnostics-color=never -Iinclude -include aula.h -o");
    command.push(program.clone().into());
    command.extend(has_own_seed.then(|| "-DAULA_OWN_SEED".into()));
    command.extend(units.iter().map(|unit| format!("src/{}", unit.name).into()));
    command.extend(words("-xc", "shim.c -lm"));
    if cfg!(windows) {
        command.push("-static".into());
    }
    if cfg!(target_os = "macos") {
        // Its linker cannot wrap a function.
        command.push("-DAULA_NO_WRAP".into());
        can_be_seeded = false;
    } else {
        command.push(
            "-Wl,--wrap=system,--wrap=srand,--wrap=rand,--wrap=fflush,--wrap=sleep,--wrap=usleep"
                .into(),
        );
        // This is how C++'s `sleep_for` sleeps.
        command.extend(cfg!(target_os = "linux").then(|| "-Wl,--wrap=nanosleep".into()));
    }

    let attempt = |flags: &str| {
        compile(&[words(&compiler, flags), command.clone()].concat(), folder, &program)
    };
    let mut outcome = Ok(());
    for dialect in DIALECTS[usize::from(is_cpp)] {
        // A program may have its own `itoa` or `strrev`, unlike the one that Windows declares.
        let plain = || attempt(&format!("{dialect} -DAULA_PLAIN"));
        outcome = attempt(dialect).or_else(|first| plain().map_err(|_| first));
        if !matches!(outcome, Err(Obstacle::System(_))) {
            break;
        }
    }
    match outcome {
        Err(Obstacle::DoesNotCompile(error)) => {
            Err(missing_library(project, &error.message).unwrap_or(Obstacle::DoesNotCompile(error)))
        }
        outcome => outcome.map(|()| Built { command: vec![program.into()], can_be_seeded }),
    }
}

fn adapt(code: &mut Code) {
    // A key that nobody looks at is a pause.
    for name in ["getch", "_getch", "getche"] {
        let is_statement = |start: &str| {
            let is_cast = ["char)", "int)"].iter().any(|it| start.ends_with(it));
            start.ends_with([';', '{', '}', ')', ':']) && !is_cast || start.ends_with("else")
        };
        let pauses = code.calls(name).filter(|(name, inside)| {
            is_statement(code.before(name).trim_end())
                && code.after(&(0..inside.end + 1)).starts_with(';')
        });
        let places = pauses.map(|(name, _)| name).collect();
        code.replace(places, "aula_pause");
    }
    // On Windows the real header is used, and its `Sleep` cannot be wrapped.
    if cfg!(windows) && code.text.to_lowercase().contains("windows.h") {
        let places = code.calls("Sleep").map(|(name, _)| name).collect();
        code.replace(places, "aula_sleep");
    }
    let is_before_main = |place: &_| {
        code.after(place).strip_prefix("main").is_some_and(|it| it.trim_start().starts_with('('))
    };
    let places = code.words("void").filter(is_before_main).collect();
    code.replace(places, "int");
}

/// An error that comes of what only Windows has, and so may not be the student's.
fn missing_library(project: &Project, message: &str) -> Option<Obstacle> {
    let header =
        ["graphics.h", "winbgim.h", "mmsystem.h", "winsock", "direct.h", "ncurses.h", "curses.h"]
            .into_iter()
            .find(|it| message.contains(it));
    let mut names = message.split(|c: char| !c.is_alphanumeric() && c != '_');
    let names_windows = names.any(|name| {
        name.len() > 3 && name.starts_with(char::is_uppercase) && project.main.text.contains(name)
    });
    let has_windows = !cfg!(windows) && project.main.text.to_lowercase().contains("windows.h");
    header
        .or((names_windows && has_windows).then_some("windows.h"))
        .map(|it| Obstacle::MissingLibrary(it.into()))
}
