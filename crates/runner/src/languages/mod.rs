//! How each language is built and started.

mod c;
mod clock;
mod java;
mod pseint;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub(crate) use pseint::{
    BASE_ZERO, arguments as pseint_arguments, read_output as read_pseint_output,
};

use crate::conversation::run_to_end;
use crate::project::Project;
use crate::rewrite::Code;
use crate::{Language, Obstacle};

/// A program that is ready to start.
pub(crate) struct Built {
    pub(crate) command: Vec<OsString>,
    /// Whether all of its random draws go through our shims.
    pub(crate) can_be_seeded: bool,
}

const WINDOWS: [&str; 8] =
    ["JOptionPane", "JFrame", "javafx", "tkinter", "pygame", "turtle", "PyQt5", "easygui"];

pub(crate) fn build(project: &Project, folder: &Path) -> Result<Built, Obstacle> {
    let is_used =
        |name: &&str| match project.language {
            Language::Python => project.main.text.lines().any(|line| {
                line.contains("import ") && line.contains(*name) && !line.contains('#')
            }),
            // An import that an editor left behind opens nothing.
            Language::Java => {
                let code = Code::new(&project.main.text);
                code.words(name).any(|place| !code.after(&place).starts_with(';'))
            }
            _ => false,
        };
    if let Some(library) = WINDOWS.into_iter().find(is_used) {
        return Err(Obstacle::OpensWindow(library));
    }
    let mut built = match project.language {
        Language::Python => python::build(project, folder),
        Language::C | Language::Cpp => c::build(project, folder),
        Language::Java => java::build(project, folder),
        Language::Pseint => pseint::build(project, folder),
    }?;
    built.can_be_seeded &=
        !project.sources().any(|it| clock::draws_from_the_clock(&it.text, project.language));
    Ok(built)
}

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Obstacle> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    Ok(fs::write(path, contents)?)
}

/// Runs a compiler, which succeeds if it makes the `product`. Otherwise its first error is given.
fn compile(command: &[OsString], folder: &Path, product: &Path) -> Result<(), Obstacle> {
    let output = run_to_end(command, folder)?;
    if product.exists() {
        return Ok(());
    }
    let is_error = |line: &&str| {
        ["error:", "undefined reference", "multiple definition"].iter().any(|it| line.contains(it))
    };
    let first = output.lines().find(is_error);
    let is_the_machines =
        ["No space left", "cannot execute", "Cannot allocate"].iter().any(|it| output.contains(it));
    let Some(line) = first.filter(|line| !is_the_machines && !is_ours(line)) else {
        return Err(Obstacle::System(first.or(output.lines().next()).unwrap_or_default().into()));
    };

    // The line reads `src/file:line:column: error: message`.
    let mut parts = line.splitn(3, ':');
    let file = parts.next().unwrap_or_default().rsplit(['/', '\\']).next().unwrap_or_default();
    let place = parts.next().and_then(|number| Some((file.to_string(), number.parse().ok()?)));
    let message =
        line.split_once("error: ").or(line.rsplit_once("): ")).map_or(line, |(_, message)| message);
    Err(Obstacle::DoesNotCompile(aula_judge::Crash {
        message: message.into(),
        place,
        is_about_input: false,
    }))
}

/// Whether a compiler's error is about our shims or our flags, and so no student's fault.
fn is_ours(line: &str) -> bool {
    let in_a_shim =
        line.starts_with("shim.c:") && line.contains("error:") || line.contains("Launch.java:");
    let names_a_flag = ["-std=", "-Werror=", "-Wno-", "-fdiag"].iter().any(|it| line.contains(it));
    in_a_shim || names_a_flag && !line.starts_with("src")
}

fn words(program: impl Into<OsString>, arguments: &str) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}
