//! Python, started through `shims/launch.py`.

mod caller;
mod magics;
mod outline;
mod pieces;

use std::ffi::OsString;
use std::path::Path;

use aula_judge::own::function::{Call, Signature};

use super::toolchain::{Built, Launcher, Piece, Toolchain};
use crate::code::{Code, names};
use crate::environment::{Chance, safe_path, words, write};
use crate::{Language, Obstacle, Project, Source};

const WINDOWS: [&str; 7] =
    ["tkinter", "pygame", "turtle", "PyQt5", "PyQt6", "easygui", "customtkinter"];

/// These draw from the system, where no seed of ours reaches.
const UNSEEDED: [&str; 5] = ["secrets", "SystemRandom", "urandom", "numpy", "uuid"];

/// The launcher prepares these only for a program that mentions them.
const PREPARED: [&str; 4] = ["random", "datetime", "locale", "msvcrt"];

pub(super) struct Python;

struct Script {
    command: Vec<OsString>,
    can_be_seeded: bool,
}

impl Toolchain for Python {
    fn starts_a_program(&self, source: &Source) -> bool {
        let is_test = imports(source)
            .iter()
            .any(|name| ["unittest", "pytest", "setuptools"].contains(&&**name));
        Code::new(&source.text, Language::Python).names().next().is_some() && !is_test
    }

    fn uses(&self, sources: &[Source], other: &Source) -> bool {
        let mut imported = sources.iter().flat_map(imports);
        other.language() == Some(Language::Python) && imported.any(|name| name == other.stem())
    }

    fn pieces(&self, text: &str) -> Vec<Piece> {
        pieces::cut(text)
    }

    fn signatures(&self, sources: &[Source]) -> Vec<Signature> {
        let of_source = |(at, source): (usize, &Source)| {
            let owner = if at == 0 { String::new() } else { source.stem().into() };
            caller::signatures(&source.text)
                .into_iter()
                .map(move |own| Signature { owner: owner.clone(), ..own })
        };
        sources.iter().enumerate().flat_map(of_source).collect()
    }

    fn with_calls(&self, sources: &[Source], calls: &[Call]) -> Vec<Source> {
        caller::with_calls(sources, calls)
    }

    fn build(&self, project: &Project, folder: &Path) -> Result<Box<dyn Built>, Obstacle> {
        let sources: Vec<Source> = project
            .sources
            .iter()
            .map(|source| without_stray_imports(&magics::as_python(source)))
            .collect();
        let imported: Vec<String> = sources.iter().flat_map(imports).collect();
        if let Some(library) =
            WINDOWS.into_iter().find(|library| imported.iter().any(|name| name == library))
        {
            return Err(Obstacle::OpensWindow(library.into()));
        }
        let root = folder.join("src");
        for source in &sources {
            write(&root, &source.name, &source.text)?;
        }
        let codes: Vec<Code> =
            sources.iter().map(|source| Code::new(&source.text, Language::Python)).collect();
        let mentions = |name: &&str| codes.iter().any(|code| code.has(name));
        let cells = magics::is_a_notebook(project.main()).then_some("notebook");
        let prepared: String = PREPARED.into_iter().filter(mentions).chain(cells).collect();

        let mut command = words(Language::Python.tool()?, "-u -B -S -X utf8");
        let launcher = write(folder, "launch.py", include_str!("../../../shims/launch.py"))?;
        let main = root.join(safe_path(&project.main().name));
        command.extend([launcher.into(), root.into(), main.into(), format!(":{prepared}").into()]);
        Ok(Box::new(Script { command, can_be_seeded: !UNSEEDED.iter().any(mentions) }))
    }

    fn sample(&self) -> Source {
        Source { name: "doble.py".into(), text: "print(2 * int(input('n: ')))".into() }
    }
}

impl Built for Script {
    fn command(&self, _: &Chance) -> Vec<OsString> {
        self.command.clone()
    }

    fn can_be_seeded(&self) -> bool {
        self.can_be_seeded
    }

    fn launcher(&self) -> Launcher {
        if cfg!(unix) { Launcher::ForAllRuns } else { Launcher::ForOneRun }
    }
}

/// An editor adds `from turtle import color` when a variable is given that name. It opens nothing.
fn without_stray_imports(source: &Source) -> Source {
    let code = Code::new(&source.text, Language::Python);
    let is_needed = |name: &&str| {
        let after: Vec<&str> = code.words(name).map(|place| code.after(&place)).collect();
        let is_variable = after.iter().any(|rest| rest.starts_with('=') && !rest.starts_with("=="));
        after.len() > 1 && (!is_variable || after.iter().any(|rest| rest.starts_with('(')))
    };
    let is_stray = |bare: &str| match &bare.split([' ', ',']).collect::<Vec<_>>()[..] {
        ["from", library, "import", imported @ ..] => {
            let is_window = names(library).next().is_some_and(|name| WINDOWS.contains(&name));
            let is_plain = !bare.contains(['*', '(', '\\', ';']);
            is_window && is_plain && !imported.iter().filter(|name| !name.is_empty()).any(is_needed)
        }
        _ => false,
    };
    let lines = code.lines().map(|(line, bare)| if is_stray(bare.trim_end()) { "" } else { line });
    Source { name: source.name.clone(), text: lines.map(|line| format!("{line}\n")).collect() }
}

/// Every name in a source's `import` statements.
fn imports(source: &Source) -> Vec<String> {
    let code = Code::new(&source.text, Language::Python);
    let statements = code
        .bare()
        .split(['\n', ';'])
        .filter(|statement| names(statement).any(|word| word == "import"));
    statements.flat_map(names).map(String::from).collect()
}
