//! Finds what could be a program among a student's files.

use aula_judge::own::function::{Call, Signature};

use crate::files::{File, Source, is_source};
use crate::language::Language;
use crate::languages::toolchain::Piece;
use crate::pasted;
use crate::paths::{base_name, ending};
use crate::project::{Project, Role};

/// Words in the name of a file that its student did not mean to hand in.
const SCRATCH: [&str; 8] =
    ["test", "prueba", "borrador", "draft", "sinnombre", "untitled", "scratch", "copia"];

/// A greeting and a name may come with an address.
const MAX_ADDRESS_LINES: usize = 4;

impl Project {
    /// Its functions, but for the main one.
    pub fn signatures(&self) -> Vec<Signature> {
        self.language.toolchain().signatures(&self.sources)
    }

    /// A program that makes any of these calls, and runs nothing else of this one.
    pub fn with_calls(&self, calls: &[Call]) -> Project {
        Project {
            sources: self.language.toolchain().with_calls(&self.sources, calls),
            ..self.clone()
        }
    }

    /// The program that a file starts, whatever it looks like.
    pub fn starting_at(main: &File, files: &[File]) -> Option<Project> {
        let main = main.as_source()?;
        let sources: Vec<Source> = files.iter().filter_map(File::as_source).collect();
        Some(Project::new(main.language()?, main, &sources, files))
    }

    fn new(language: Language, main: Source, all: &[Source], files: &[File]) -> Project {
        let sources = language.toolchain().used_by(main, all);
        let texts = sources.iter().map(|source| source.text.to_lowercase()).collect::<String>();
        let is_data = |file: &&File| {
            !is_source(&file.name) && texts.contains(&base_name(&file.name).to_lowercase())
        };
        let mut data: Vec<File> = files.iter().filter(is_data).cloned().collect();
        data.retain(|file| sources.iter().all(|source| source.name != file.name));
        Project { language, sources, data, role: Role::Whole }
    }
}

/// Every program among the files. A file that may hold several comes whole, and then in pieces.
pub fn programs_among(files: &[File]) -> Vec<Project> {
    let sources: Vec<Source> = files.iter().filter_map(File::as_source).collect();
    let mut programs: Vec<Project> = Vec::new();
    for source in &sources {
        // Any other text may have algorithms in it.
        let language = source.language().unwrap_or(Language::Pseint);
        let is_a_notebook = ending(&source.name) == "ipynb" && language == Language::Python;
        let is_pasted = Language::of(&source.name).is_none() && !is_a_notebook;
        let toolchain = language.toolchain();
        let project = |main| Project::new(language, main, &sources, files);
        let pieces = if is_pasted && language != Language::Pseint {
            pasted::pieces(language, &source.text)
        } else {
            toolchain.pieces(&source.text)
        };
        let is_whole = !is_pasted && toolchain.starts_a_program(source);
        programs.extend(is_whole.then(|| project(source.clone())));
        if pieces.len() > 1 || !is_whole {
            for Piece { label, text } in pieces {
                let piece = project(Source { name: source.name.clone(), text });
                programs.push(Project { role: Role::Piece { label }, ..piece });
            }
        }
    }
    // A lone source with no start is the program all the same, and its compiler says what it lacks.
    let mut code = sources
        .iter()
        .filter(|source| !source.text.trim().is_empty())
        .filter_map(|source| Some((source.language()?, source)));
    if let (true, Some((language, lone)), None) = (programs.is_empty(), code.next(), code.next()) {
        programs.push(Project::new(language, lone.clone(), &sources, files));
    }
    // A file that only has the address of the work elsewhere is for a person to follow.
    programs.retain(|program| program.is_an_attempt() || !is_an_address(&program.main().text));
    set_aside(&mut programs);
    programs
}

fn is_an_address(text: &str) -> bool {
    text.contains("://")
        && text.lines().filter(|line| !line.trim().is_empty()).count() <= MAX_ADDRESS_LINES
}

fn set_aside(programs: &mut [Project]) {
    let is_scratch = |program: &Project| {
        let name = base_name(&program.main().name).to_lowercase().replace([' ', '_'], "");
        SCRATCH.iter().any(|word| name.contains(word))
    };
    let proper = programs.iter().filter(|program| !is_scratch(program));
    let modules: Vec<String> = proper
        .flat_map(|program| &program.sources[1..])
        .map(|source| source.name.clone())
        .collect();
    let is_aside =
        |program: &Project| is_scratch(program) || modules.contains(&program.main().name);
    if !programs.iter().all(is_aside) {
        for program in
            programs.iter_mut().filter(|program| program.role == Role::Whole && is_aside(program))
        {
            program.role = Role::Aside;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(files: &[(&str, &str)]) -> Vec<String> {
        let file = |&(name, text): &(&str, &str)| File { name: name.into(), bytes: text.into() };
        let told = |program: Project| {
            let names: Vec<&str> = program.sources.iter().map(|source| &*source.name).collect();
            format!("{:?} {}", program.role, names.join(" "))
        };
        programs_among(&files.iter().map(file).collect::<Vec<_>>()).into_iter().map(told).collect()
    }

    #[test]
    fn tests_modules_and_scratch_files_are_not_the_program() {
        let files = [
            ("juego.py", "import util\ninput()"),
            ("util.py", "N = 1"),
            ("test_juego.py", "import unittest\nimport juego"),
            ("prueba.py", "print(1)"),
        ];
        assert_eq!(found(&files), ["Whole juego.py util.py", "Aside util.py", "Aside prueba.py"]);
        assert_eq!(found(&[("prueba.py", "print(1)")]), ["Whole prueba.py"]);
    }

    #[test]
    fn a_program_takes_only_the_sources_that_its_code_uses() {
        let files = [
            ("main.c", "#include \"Util.h\"\n// ver viejo.c\nint main() { doble(2); }"),
            ("include/util.h", "int doble(int);"),
            ("src/util.c", "int doble(int n) { return 2 * n; }"),
            ("viejo.c", "int triple(int n) { roto }"),
        ];
        assert_eq!(found(&files), ["Whole main.c include/util.h src/util.c"]);
        let files = [
            ("A.java", "class A { public static void main(String[] a) { new B(); /* C */ } }"),
            ("Otra.java", "class B {}"),
            ("C.java", "class C { roto }"),
        ];
        assert_eq!(found(&files), ["Whole A.java Otra.java"]);
    }
}
