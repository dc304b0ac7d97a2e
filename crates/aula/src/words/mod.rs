//! What aula says. Reports speak of "el programa", so they suit a student and an instructor alike.

mod faults;
mod hints;

use aula_console::Lang::{En, Es};
use aula_console::{harmless, lang, pick, quote, shorten, wrap};
use aula_judge::{Crash, Doubt, Line, PAUSE, without_escapes};
use aula_runner::{Obstacle, Tool};

pub(crate) use faults::fault;
pub(crate) use hints::hint;

use crate::report::{Judged, Report, Verdict};

/// What `aula` alone prints.
pub(crate) fn overview() -> String {
    let row = |name: String, about: String| {
        format!("\n  {name:14}{}", wrap(&about, 63).join(&format!("\n{:16}", "")))
    };
    let about =
        |command: &clap::Command| command.get_about().map(ToString::to_string).unwrap_or_default();
    let exercises: String = aula_course::ten::commands()
        .iter()
        .map(|it| row(it.get_name().into(), about(it)))
        .collect();
    let commands: String = crate::flags::command()
        .get_subcommands()
        .map(|it| row(format!("aula {}", it.get_name()), about(it)))
        .collect();
    match lang() {
        Es => format!(
            "Los diez ejercicios:{exercises}\n\nPara quien enseña:{commands}\n\nCada uno explica su uso con --help."
        ),
        En => format!(
            "The ten exercises:{exercises}\n\nFor the instructor:{commands}\n\nEach explains itself with --help."
        ),
    }
}

pub(crate) fn status(check: &Judged) -> &'static str {
    match check.verdict {
        Verdict::Fail if !check.is_required => pick("falta", "not yet"),
        verdict => self::verdict(verdict),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    pick(["cumple", "falla", "en duda"], ["holds", "fails", "unsure"])[verdict as usize]
}

pub(crate) fn summary(report: &Report) -> String {
    let (passed, unsure, all) =
        (report.count(Verdict::Pass), report.count(Verdict::Unsure), report.required().count());
    match (lang(), unsure) {
        (Es, _) if report.obstacle.is_some() => {
            "No se pudo revisar. Hace falta que lo mire una persona.".into()
        }
        (En, _) if report.obstacle.is_some() => {
            "It could not be checked. A person needs to look at it.".into()
        }
        (Es, 0) if passed == all => format!("¡Bien! Cumple todos los requisitos: {all} de {all}."),
        (En, 0) if passed == all => format!("Well done! Every requirement holds: {all} of {all}."),
        (Es, 0) => format!("Cumple {passed} de {all} requisitos."),
        (En, 0) => format!("Requirements that hold: {passed} of {all}."),
        (Es, _) => format!(
            "Cumple {passed} de {all} requisitos, con {unsure} en duda. Una duda no es un error."
        ),
        (En, _) => format!(
            "Requirements that hold: {passed} of {all}, with {unsure} unsure. A doubt is no fault."
        ),
    }
}

pub(crate) fn left_to_instructor(demand: &str) -> String {
    format!("{}: {demand}.", pick("Queda para quien corrige", "Left to the instructor"))
}

pub(crate) fn doubt(doubt: &Doubt) -> String {
    match (lang(), doubt) {
        (Es, Doubt::OtherInputs) => {
            "Parece pedir otros datos que los del enunciado, o en otro orden.".into()
        }
        (En, Doubt::OtherInputs) => {
            "It seems to want other inputs than the statement's, or another order.".into()
        }
        (Es, Doubt::Unreadable(topic)) => {
            format!("No se pudo reconocer {} en lo que muestra.", faults::topic(*topic))
        }
        (En, Doubt::Unreadable(topic)) => {
            format!("Could not make out {} in what it shows.", faults::topic(*topic))
        }
        (Es, Doubt::Unreached) => "No se llegó a la situación que hay que comprobar.".into(),
        (En, Doubt::Unreached) => "The situation to be checked never came about.".into(),
        (Es, Doubt::CannotFollow) => {
            "En este equipo no se pudo saber cuándo espera un dato. Si es un ejecutable, revise mejor su código fuente.".into()
        }
        (En, Doubt::CannotFollow) => "This machine could not tell when it waits for input. If it is an executable, check its source instead.".into(),
    }
}

pub(crate) fn does_not_compile(error: &Crash) -> String {
    format!(
        "{}{}: {}",
        pick("No compila", "It does not compile"),
        faults::place(&error.place),
        shorten(&error.message, 200)
    )
}

pub(crate) fn obstacle(obstacle: &Obstacle) -> String {
    let listed = |names: &[String]| {
        let more = if names.len() > 4 { ", …" } else { "" };
        names.iter().take(4).map(|name| shorten(name, 60)).collect::<Vec<_>>().join(", ") + more
    };
    match (lang(), obstacle) {
        (_, Obstacle::DoesNotCompile(error)) => does_not_compile(error),
        (Es, Obstacle::MissingTool(tool)) => {
            let (name, source) = tool_and_source(*tool);
            format!(
                "Falta {name} en este equipo; no es un error del programa\nSe consigue {source}. Si ya está, indique su ruta en {}",
                tool.variable()
            )
        }
        (En, Obstacle::MissingTool(tool)) => {
            let (name, source) = tool_and_source(*tool);
            format!(
                "This machine lacks {name}; the program is not at fault\nGet it {source}. If it is there, give its path in {}",
                tool.variable()
            )
        }
        (Es, Obstacle::MissingLibrary(name)) => {
            format!("Usa {}, que no está disponible aquí.", quote(name))
        }
        (En, Obstacle::MissingLibrary(name)) => {
            format!("It uses {}, which is not available here.", quote(name))
        }
        (Es, Obstacle::OpensWindow(name)) => {
            format!("Abre una ventana ({name}), y solo se revisan programas de consola.")
        }
        (En, Obstacle::OpensWindow(name)) => {
            format!("It opens a window ({name}), and only console programs can be checked.")
        }
        (Es, Obstacle::NoProgram(files)) if files.is_empty() => "No hay ningún archivo.".into(),
        (En, Obstacle::NoProgram(files)) if files.is_empty() => "There is no file.".into(),
        (Es, Obstacle::NoProgram(files)) => {
            format!("No hay un programa en Python, C, C++, Java o PSeInt, sino: {}", listed(files))
        }
        (En, Obstacle::NoProgram(files)) => {
            format!("There is no Python, C, C++, Java or PSeInt program, only: {}", listed(files))
        }
        (Es, Obstacle::SeveralPrograms(files)) => {
            format!("Hay varios programas, y no se puede elegir uno: {}", listed(files))
        }
        (En, Obstacle::SeveralPrograms(files)) => {
            format!("There are several programs, and no way to choose: {}", listed(files))
        }
        (Es, Obstacle::NotFound(name)) => format!("no existe {}", harmless(name)),
        (En, Obstacle::NotFound(name)) => format!("there is no {}", harmless(name)),
        (Es, Obstacle::System(cause)) => {
            format!("Falló este equipo, no el programa: {}", shorten(cause, 200))
        }
        (En, Obstacle::System(cause)) => {
            format!("This machine failed, not the program: {}", shorten(cause, 200))
        }
    }
}

fn tool_and_source(tool: Tool) -> (&'static str, &'static str) {
    match tool {
        Tool::Python => ("Python 3", pick("en python.org", "from python.org")),
        Tool::C => {
            ("gcc", pick("con Dev-C++, o con el paquete gcc", "with Dev-C++, or the package gcc"))
        }
        Tool::Cpp => {
            ("g++", pick("con Dev-C++, o con el paquete g++", "with Dev-C++, or the package g++"))
        }
        Tool::Java => (
            "javac",
            pick("con un JDK, como el de adoptium.net", "with a JDK, such as adoptium.net's"),
        ),
        Tool::Pseint => {
            ("PSeInt", pick("en pseint.sourceforge.net", "from pseint.sourceforge.net"))
        }
    }
}

/// A dialogue as a screen would show it: harmless lines, each in parts that were typed or printed.
/// Of a long one, only so many `first` and `last` lines.
pub(crate) fn screen(dialogue: &[Line], (first, last): (usize, usize)) -> Vec<Vec<(bool, String)>> {
    let mut lines = vec![Vec::new()];
    for said in dialogue {
        let (is_typed, text) = match said {
            Line::Typed(text) => {
                (true, format!("{}\n", if text.is_empty() { "Enter" } else { text }))
            }
            Line::Printed(text) => (
                false,
                without_escapes(text).replace(PAUSE, "\n").replace('\r', "").replace('\t', "    "),
            ),
        };
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(Vec::new());
            }
            if let Some(line) = lines.last_mut().filter(|_| !part.trim().is_empty()) {
                line.push((is_typed, shorten(part, 200)));
            }
        }
    }
    lines.retain(|line| !line.is_empty());
    if lines.len() > first + last + 1 {
        let left_out = lines.len() - first - last;
        let gap = format!("… {left_out} {}", pick("líneas más", "more lines"));
        lines.splice(first..first + left_out, [vec![(false, gap)]]);
    }
    lines
}
