//! C and C++, linked with `shims/shim.c`, so that what runs in Dev-C++ runs here.

mod adapt;
mod blame;
mod caller;
mod shims;
mod source;

use std::cell::{Cell, OnceCell};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aula_judge::Crash;
use aula_judge::own::function::{Call, Signature};

use super::toolchain::{Built, JUNK, Toolchain};
use super::typed;
use crate::code::Code;
use crate::compiler::{self, has_any};
use crate::environment::{Chance, words, write};
use crate::paths::base_name;
use crate::{Language, Obstacle, Project, Source};
use adapt::Changes;
use source::{code, defines, file_name, included};

/// These were only warnings in the compilers of most labs. An old compiler lets a `-Wno-` that it
/// does not know pass, and refuses a `-Wno-error=`.
const LENIENT_C: &str = "-fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-error=return-type";

/// The standards that a student's compiler may have had, to be tried in turn. The later attempts
/// also include the headers that come with others on Windows.
const C_DIALECTS: [&str; 3] = [
    "-std=gnu11",
    "-std=gnu11 -include usual.h -include stdbool.h",
    "-std=gnu2x -include usual.h -include stdbool.h -include assert.h -include stdalign.h -Dnullptr=NULL -Dconstexpr=const",
];
const CPP_DIALECTS: [&str; 4] = [
    "-std=gnu++17",
    "-std=gnu++11 -include usual.h",
    "-std=gnu++98 -include usual.h",
    "-std=gnu++2a -include usual.h",
];

/// These draw from the system, where no seed of ours reaches.
const UNSEEDED: [&str; 4] = ["random_device", "arc4random", "getrandom", "rand_s"];

pub(super) struct Gcc(pub(super) Language);

struct Executable {
    program: PathBuf,
    can_be_seeded: bool,
    /// The compiler with its flags and the student's sources.
    compilation: Vec<OsString>,
    /// Once an accent has been typed, a second profile types a byte for each letter.
    is_one_byte: Cell<bool>,
    has_junk: Cell<bool>,
    /// The same program with junk in its unset variables, once that is needed.
    with_junk: OnceCell<PathBuf>,
}

impl Toolchain for Gcc {
    fn starts_a_program(&self, source: &Source) -> bool {
        code(source).calls("main").next().is_some()
    }

    fn uses(&self, sources: &[Source], other: &Source) -> bool {
        if !is_unit(other) || is_included(other, sources) {
            return is_included(other, sources);
        }
        if self.starts_a_program(other) {
            return false;
        }
        let has_its_header = sources
            .iter()
            .any(|source| !is_unit(source) && source.stem().eq_ignore_ascii_case(other.stem()));
        let codes: Vec<Code> = sources.iter().map(code).collect();
        let is_lacking = |Signature { name, .. }: &Signature| {
            codes.iter().any(|code| code.has(name)) && !codes.iter().any(|code| defines(code, name))
        };
        has_its_header || self.signatures(std::slice::from_ref(other)).iter().any(is_lacking)
    }

    fn signatures(&self, sources: &[Source]) -> Vec<Signature> {
        sources
            .iter()
            .flat_map(|source| typed::functions(&code(source), 0))
            .map(|own| own.signature)
            .collect()
    }

    fn with_calls(&self, sources: &[Source], calls: &[Call]) -> Vec<Source> {
        let (mut code, mut sources) = (code(&sources[0]), sources.to_vec());
        code.rename("main", "aula_main");
        sources[0].text = format!("{}\n{}", code.text, caller::main_for(calls));
        sources
    }

    fn build(&self, project: &Project, folder: &Path) -> Result<Box<dyn Built>, Obstacle> {
        let sources = &project.sources;
        let units: Vec<&Source> = sources
            .iter()
            .filter(|source| is_unit(source) && !is_included(source, sources))
            .collect();
        let is_cpp = units.iter().any(|unit| unit.language() == Some(Language::Cpp));
        let language = if is_cpp { Language::Cpp } else { Language::C };
        let compiler = language.tool()?;
        let (leniency, dialects) =
            if is_cpp { ("-fpermissive", &CPP_DIALECTS[..]) } else { (LENIENT_C, &C_DIALECTS[..]) };
        shims::provide(language, folder)?;

        let program = folder.join(format!("program{EXE_SUFFIX}"));
        let (mut changes, mut failures) = (Changes::default(), Vec::new());
        for dialect in dialects {
            let flags = "-Wformat -fdiagnostics-color=never -fno-stack-protector -U_FORTIFY_SOURCE -D_GLIBCXX_NO_ASSERTIONS -Iinclude -include aula.h";
            let mut compilation = words(&compiler, &format!("{dialect} {leniency} {flags}"));
            compilation.extend(units.iter().map(|unit| format!("src/{}", file_name(unit)).into()));
            let output = loop {
                for source in sources {
                    write(
                        &folder.join("src"),
                        &file_name(source),
                        changes.applied(source, sources),
                    )?;
                }
                std::fs::remove_file(&program).ok();
                let command = [compilation.clone(), shims::linking(&program)].concat();
                let output = compiler::run(&command, folder)?;
                if !changes.learn_from(&output, sources) {
                    break output;
                }
            };
            if program.exists() {
                // Only on Linux do C++'s clocks come to our shim.
                let is_unseeded = |code: Code| {
                    UNSEEDED.iter().any(|name| code.has(name))
                        || code.has("chrono") && !cfg!(target_os = "linux")
                };
                let can_be_seeded =
                    !sources.iter().map(code).any(is_unseeded) && !cfg!(target_os = "macos");
                return Ok(Box::new(Executable {
                    program,
                    can_be_seeded,
                    compilation,
                    is_one_byte: Cell::default(),
                    has_junk: Cell::default(),
                    with_junk: OnceCell::new(),
                }));
            }
            failures.push(output);
        }
        Err(blame::obstacle(&failures, project))
    }

    fn sample(&self) -> Source {
        let text = "#include <stdio.h>\nint main() { int n; puts(\"n:\"); scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";
        Source {
            name: if self.0 == Language::Cpp { "doble.cpp" } else { "doble.c" }.into(),
            text: text.into(),
        }
    }
}

impl Executable {
    /// A compiler that is older than gcc 12 or clang 8 cannot, and then it is the same program.
    fn built_with_junk(&self) -> PathBuf {
        let program = self.program.with_file_name(format!("junk{EXE_SUFFIX}"));
        let junk = vec!["-ftrivial-auto-var-init=pattern".into()];
        let command = [self.compilation.clone(), junk, shims::linking(&program)].concat();
        compiler::run(&command, program.parent().unwrap_or(&program)).ok();
        if program.exists() { program } else { self.program.clone() }
    }
}

impl Built for Executable {
    fn command(&self, _: &Chance) -> Vec<OsString> {
        let program = if self.has_junk.get() {
            self.with_junk.get_or_init(|| self.built_with_junk())
        } else {
            &self.program
        };
        vec![program.into()]
    }

    fn has_unset_variables(&self) -> bool {
        true
    }

    fn can_be_seeded(&self) -> bool {
        self.can_be_seeded
    }

    fn encode(&self, line: &str) -> Vec<u8> {
        if self.is_one_byte.get() { super::toolchain::latin_1(line) } else { line.into() }
    }

    fn profiles(&self, has_accents: bool) -> usize {
        1 + usize::from(has_accents)
    }

    fn choose_profile(&self, profile: usize) {
        self.is_one_byte.set(profile == 1);
        self.has_junk.set(profile == JUNK);
    }

    /// The compiler sees most of these only when it optimises.
    fn warning(&self) -> Option<Crash> {
        let command = [self.compilation.clone(), words("-O1", "-Wall -S")].concat();
        let output = compiler::run(&command, self.program.parent()?).ok()?;
        let explains = |line: &&str| {
            line.starts_with("src")
                && line.contains("warning: ")
                && has_any(line, "uninitialized|-Wformat=|-Wreturn-type|truth value")
        };
        let mut warning = compiler::message(output.lines().find(explains)?);
        warning.message.truncate(warning.message.rfind(" [-W").unwrap_or(warning.message.len()));
        Some(warning)
    }
}

fn is_unit(source: &Source) -> bool {
    matches!(source.language(), Some(Language::C | Language::Cpp))
}

fn is_included(other: &Source, sources: &[Source]) -> bool {
    let is_it = |name: &str| base_name(name).eq_ignore_ascii_case(base_name(&other.name));
    sources.iter().any(|source| code(source).lines().filter_map(included).any(is_it))
}
