//! Finds the program among a student's files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aula_core::text::fold;

use crate::rewrite::Code;
use crate::{Obstacle, decode};

const MAX_FILES: usize = 2000;
/// A larger file is not read.
pub const MAX_SOURCE: u64 = 1 << 20;
/// Past this much text in one project, files of data are not read either.
const MAX_DATA: usize = 4 << 20;

/// A language that can be built here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Pseint,
}

/// One of a student's files, as text.
#[derive(Debug, Clone)]
pub struct Source {
    /// Its path within the project, with `/` between folders.
    pub name: String,
    /// Its contents.
    pub text: String,
    pub(crate) language: Option<Language>,
}

/// The file that starts the program, and those that it may use.
pub(crate) struct Project {
    pub(crate) main: Source,
    pub(crate) language: Language,
    pub(crate) others: Vec<Source>,
}

impl Project {
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        self.others.iter().chain([&self.main])
    }
}

/// Whether a file or folder of this name is an editor's or a system's, and no part of the work.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || ["__macosx", "__pycache__", "thumbs.db", "desktop.ini"]
            .contains(&name.to_lowercase().as_str())
}

/// Whether a folder of this name holds what a tool made, and no source of the student's.
pub fn is_generated(folder: &str) -> bool {
    ["bin", "build", "out", "target", "obj", "dist", "venv", "nbproject", "cmake-build-debug"]
        .contains(&folder.to_lowercase().as_str())
}

/// Whether a file of this name is in one of the languages that can be built here.
pub fn is_source(name: &str) -> bool {
    language_of(name.strip_suffix(".txt").unwrap_or(name)).is_some()
}

/// The project at `path`. Among several programs, the one whose path has one of `names` is taken.
pub(crate) fn find(path: &Path, names: &[&str]) -> Result<Project, Obstacle> {
    let (mut sources, mut listed) = (Vec::new(), Vec::new());
    if path.is_dir() {
        for file in files_in(path, 12)? {
            let parts =
                file.strip_prefix(path).unwrap_or(&file).iter().map(|it| it.to_string_lossy());
            let name = parts.collect::<Vec<_>>().join("/");
            let size: usize = sources.iter().map(|it: &Source| it.text.len()).sum();
            if size < MAX_DATA || is_source(&name) && size < 4 * MAX_DATA {
                sources.extend(read(&file, &name)?);
            }
            listed.push(name);
        }
        let mut programs: Vec<&Source> =
            sources.iter().filter(|it| starts_a_program(it, &sources)).collect();
        let is_named =
            |it: &&Source, names: &[&str]| names.iter().any(|name| fold(&it.name).contains(name));
        if programs.iter().any(|it| is_named(it, names)) {
            programs.retain(|it| is_named(it, names));
        }
        // Students hand in the same file twice.
        programs.dedup_by(|a, b| a.text == b.text);
        let lone = sources.iter().filter(|it| it.language.is_some()).collect::<Vec<_>>();
        return match (&programs[..], &lone[..]) {
            ([main], _) | ([], [main]) => project((*main).clone(), sources.clone()),
            ([], _) => Err(Obstacle::NoProgram(listed)),
            _ => {
                Err(Obstacle::SeveralPrograms(programs.iter().map(|it| it.name.clone()).collect()))
            }
        };
    }

    let name_of = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let main =
        read(path, &name_of(path))?.ok_or_else(|| Obstacle::NoProgram(vec![name_of(path)]))?;
    // A file may use its neighbours, but only those that it names.
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut neighbours = files_in(folder, 0).unwrap_or_default();
    sources.push(main.clone());
    while let Some(at) =
        neighbours.iter().position(|file| sources.iter().any(|it| it.mentions(&name_of(file))))
    {
        let file = neighbours.swap_remove(at);
        sources
            .extend(read(&file, &name_of(&file)).ok().flatten().filter(|it| it.name != main.name));
    }
    project(main, sources)
}

fn project(main: Source, mut others: Vec<Source>) -> Result<Project, Obstacle> {
    let language = main.language.ok_or_else(|| Obstacle::NoProgram(vec![main.name.clone()]))?;
    others.retain(|it| it.name != main.name);
    Ok(Project { main, language, others })
}

/// Links are not followed, since one may lead anywhere.
fn files_in(folder: &Path, depth: u32) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)?.take(MAX_FILES) {
        let entry = entry?;
        let (name, kind) = (entry.file_name().to_string_lossy().to_lowercase(), entry.file_type()?);
        if kind.is_file() && !is_clutter(&name) {
            files.push(entry.path());
        } else if kind.is_dir()
            && depth > 0
            && files.len() < MAX_FILES
            && !is_clutter(&name)
            && !is_generated(&name)
        {
            files.extend(files_in(&entry.path(), depth - 1)?);
        }
    }
    files.sort();
    Ok(files)
}

/// A source, a header or a small file of data. Anything else is `None`.
fn read(file: &Path, name: &str) -> io::Result<Option<Source>> {
    // Notepad adds `.txt` to whatever name it is given.
    let bare = name.strip_suffix(".txt").filter(|it| language_of(it).is_some()).unwrap_or(name);
    let language = language_of(bare);
    let is_companion = matches!(ending(name).as_str(), "h" | "hpp" | "txt" | "csv" | "json");
    if language.is_none() && !is_companion || fs::metadata(file)?.len() > MAX_SOURCE {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    fs::File::open(file)?.take(MAX_SOURCE).read_to_end(&mut bytes)?;
    let text = decode::leniently(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    // A document that was only renamed is no source.
    Ok((!text.contains('\0')).then(|| Source { name: bare.to_string(), text, language }))
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

fn language_of(name: &str) -> Option<Language> {
    match ending(name).as_str() {
        "py" | "pyw" => Some(Language::Python),
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "psc" => Some(Language::Pseint),
        _ => None,
    }
}

fn starts_a_program(source: &Source, all: &[Source]) -> bool {
    match source.language {
        Some(Language::Python) => {
            let imports =
                |other: &Source| other.name != source.name && other.mentions(&source.name);
            !source.text.trim().is_empty() && !all.iter().any(imports)
        }
        Some(Language::Pseint) => true,
        Some(_) => source.has_main(),
        None => false,
    }
}

impl Source {
    pub(crate) fn has_main(&self) -> bool {
        Code::new(&self.text).calls("main").next().is_some()
    }

    /// Its name without folders or ending.
    pub(crate) fn stem(&self) -> &str {
        stem(&self.name)
    }

    /// Whether it imports, includes, opens or uses the file of this name.
    fn mentions(&self, file: &str) -> bool {
        let has_word = |line: &str| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == stem(file))
        };
        let lines = |start: &'static [&str]| {
            self.text
                .lines()
                .filter(move |line| start.iter().any(|it| line.trim_start().starts_with(it)))
        };
        match (self.language, language_of(file)) {
            (Some(Language::Python), Some(Language::Python)) => {
                lines(&["import ", "from "]).any(has_word)
            }
            (Some(Language::Java), Some(Language::Java)) => {
                Code::new(&self.text).words(stem(file)).next().is_some()
            }
            (_, Some(Language::C | Language::Cpp)) => {
                lines(&["#include \"", "#include\""]).any(has_word)
            }
            (_, other) => other.is_none() && self.text.contains(file),
        }
    }
}

fn stem(name: &str) -> &str {
    let file = name.rsplit('/').next().unwrap_or(name);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}
