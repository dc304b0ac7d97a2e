//! Why a program was not questioned.

use aula_console::{ending, harmless, pick, quote, shorten};
use aula_judge::Crash;
use aula_lms::Unread;
use aula_runner::{File, Language, Obstacle};

use super::faults::place;

const MAX_ERRORS: usize = 10;
const MAX_NAMES: usize = 6;

pub(crate) fn obstacle(obstacle: &Obstacle) -> String {
    let error =
        |error: &Crash| format!("{}: {}", place(&error.place), shorten(&error.message, 200));
    match obstacle {
        Obstacle::DoesNotCompile(errors) => {
            let mut errors: Vec<String> = errors.iter().map(error).collect();
            errors.dedup();
            errors.truncate(MAX_ERRORS);
            format!(
                "{}{}",
                pick("No compila", "It does not compile"),
                errors.join("\n").replace("\n ", "\n")
            )
        }
        Obstacle::MayWorkElsewhere(crash) => format!(
            "{}{}",
            pick(
                "Aquí da un error que quizá no dé en el equipo donde se escribió",
                "Here it gives an error that it may not give on the machine where it was written"
            ),
            error(crash)
        ),
        Obstacle::BadCut(crash) => format!(
            "{}{}",
            pick(
                "Se recortó de un archivo más largo, y da un error que puede deberse al recorte",
                "It was cut out of a longer file, and gives an error that may come of the cut"
            ),
            error(crash)
        ),
        Obstacle::Lacks(name) => pick(
            format!(
                "Falla tras buscar {}, que quizá sí estaba en el equipo donde se escribió.",
                quote(name)
            ),
            format!(
                "It fails after looking for {}, which the machine where it was written may have had.",
                quote(name)
            ),
        ),
        Obstacle::MissingTool(language) => {
            let ((name, source), variable) = (tool_and_source(*language), language.variable());
            pick(
                format!(
                    "Falta {name} en este equipo; no es un error del programa\nSe consigue {source}. Si ya está, indique su ruta en {variable}"
                ),
                format!(
                    "This machine lacks {name}; the program is not at fault\nGet it {source}. If it is there, give its path in {variable}"
                ),
            )
        }
        Obstacle::BrokenTool(language) => {
            let ((name, source), variable) = (tool_and_source(*language), language.variable());
            pick(
                format!(
                    "En este equipo, {name} falla hasta con un programa correcto\nInstálelo de nuevo {source}, o indique otro en {variable}"
                ),
                format!(
                    "On this machine, {name} fails even on a right program\nInstall it again {source}, or name another in {variable}"
                ),
            )
        }
        Obstacle::MissingLibrary(name) => pick(
            format!("Usa {}, que no está disponible aquí.", quote(name)),
            format!("It uses {}, which is not available here.", quote(name)),
        ),
        Obstacle::OpensWindow(name) => pick(
            format!("Abre una ventana ({name}), y solo se revisan programas de consola."),
            format!("It opens a window ({name}), and only console programs can be checked."),
        ),
        Obstacle::NotFound(name) => {
            format!("{} {}", pick("no existe", "there is no"), harmless(name))
        }
        Obstacle::BadTemporaryFolder(folder) => {
            let (folder, variable) =
                (ending(folder, 100), if cfg!(windows) { "TMP" } else { "TMPDIR" });
            pick(
                format!(
                    "La carpeta temporal {folder} está llena, no existe, o no deja escribir ni ejecutar programas (noexec)\nIndique otra en {variable}"
                ),
                format!(
                    "The temporary folder {folder} is full or missing, or does not let programs be written or run (noexec)\nName another in {variable}"
                ),
            )
        }
        Obstacle::System(cause) => format!(
            "{}: {}",
            pick("Falló este equipo, no el programa", "This machine failed, not the program"),
            shorten(cause, 200)
        ),
    }
}

/// For a submission in which no program was found.
pub(crate) fn no_program(unread: &[Unread]) -> String {
    if unread.is_empty() {
        return pick("No hay ningún archivo con un programa.", "There is no file with a program.")
            .into();
    }
    let files = unread.iter().map(|file| format!("{} ({})", ending(&file.name, 60), file.cause));
    format!(
        "{}: {}.",
        pick("No se encontró ningún programa, solo", "No program was found, only"),
        listed(files)
    )
}

pub(crate) fn holds_no_program(file: &File) -> &'static str {
    match file.as_source() {
        None => pick("no es un archivo de texto", "it is not a text file"),
        Some(_) if aula_runner::is_source(&file.name) => {
            pick("no tiene un programa principal", "it has no main program")
        }
        Some(_) => pick(
            "no es código en Python, C, C++ o Java, ni tiene un Algoritmo de PSeInt",
            "it is no Python, C, C++ or Java source, and has no PSeInt algorithm",
        ),
    }
}

/// For an exercise that has no program, beside files that might be it.
pub(crate) fn left_over(names: &[String]) -> String {
    let names = listed(names.iter().map(|name| ending(name, 60)));
    format!(
        "{}: {names}.",
        pick(
            "No se reconoció ningún programa como este ejercicio, pero podría estar en",
            "No program was recognised as this exercise, but it could be in"
        )
    )
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = if items.len() > MAX_NAMES { ", …" } else { "" };
    items.take(MAX_NAMES).collect::<Vec<_>>().join(", ") + more
}

fn tool_and_source(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Python => ("Python 3", pick("desde python.org", "from python.org")),
        Language::C => {
            ("gcc", pick("con Dev-C++, o con el paquete gcc", "with Dev-C++, or the package gcc"))
        }
        Language::Cpp => {
            ("g++", pick("con Dev-C++, o con el paquete g++", "with Dev-C++, or the package g++"))
        }
        Language::Java => (
            "javac",
            pick("con un JDK, como el de adoptium.net", "with a JDK, such as adoptium.net's"),
        ),
        Language::Pseint => {
            ("PSeInt", pick("desde pseint.sourceforge.net", "from pseint.sourceforge.net"))
        }
    }
}
