//! PSeInt, whose interpreter has a mode for tests.

use std::ffi::OsString;
use std::path::Path;

use aula_judge::{Crash, Draws, PAUSE};

use super::{Built, words, write};
use crate::project::Project;
use crate::rewrite::Code;
use crate::{Obstacle, Tool, decode};

pub(crate) const BASE_ZERO: &str = "--base_zero_arrays=1";

pub(super) fn build(project: &Project, folder: &Path) -> Result<Built, Obstacle> {
    let command = words(Tool::Pseint.find()?, "--nouser --fortest --overload_equal=1");
    write(folder, "seeded.psc", decode::to_latin_1(&project.main.text))?;

    // The interpreter's draws cannot be forced, so two copies call functions of ours instead.
    let mut code = Code::new(&project.main.text).caseless();
    for (name, with) in [("azar", "aulaAzar"), ("aleatorio", "aulaEntre")] {
        let places = code.calls(name).map(|it| it.0).collect();
        code.replace(places, with);
    }
    for (file, below, between) in [("lowest.psc", "0", "a"), ("highest.psc", "n - 1", "b")] {
        let text = format!(
            "{}\nFuncion r <- aulaAzar(n)\nr <- {below}\nFinFuncion\nFuncion r <- aulaEntre(a, b)\nr <- {between}\nFinFuncion\n",
            code.text
        );
        write(folder, file, decode::to_latin_1(&text))?;
    }
    Ok(Built { command, can_be_seeded: true })
}

pub(crate) fn arguments(folder: &Path, luck: Draws, seed: u32) -> [OsString; 2] {
    let file = match luck {
        Draws::Seed(_) => "seeded.psc",
        Draws::Lowest => "lowest.psc",
        Draws::Highest { .. } => "highest.psc",
    };
    [folder.join(file).into(), format!("--seed={seed}").into()]
}

/// The program's own output, and any error. The interpreter prints both alike, and exits 0.
pub(crate) fn read_output(output: &str, file: &str) -> (String, Option<Crash>) {
    let (mut text, mut crash) = (String::new(), None);
    for line in output.split_inclusive('\n') {
        let error = line.rsplit_once("Lin ").and_then(|(before, error)| {
            let (place, message) = error.split_once("): ERROR ")?;
            Some((before, place.split(' ').next()?.parse().ok()?, message.trim()))
        });
        match (error, line.split_once("***")) {
            (Some((before, number, message)), _) if crash.is_none() => {
                text.push_str(before);
                let is_about_input = message.starts_with("120:") || message.starts_with("313:");
                crash = Some(Crash {
                    message: format!("ERROR {message}"),
                    place: Some((file.into(), number)),
                    is_about_input,
                });
            }
            _ if crash.is_some() => {}
            (_, Some((before, command))) if command.starts_with("EsperarTecla") => {
                text.extend([before, &PAUSE.to_string()])
            }
            (_, Some((before, command)))
                if command.starts_with("LimpiarPantalla")
                    || command.starts_with("Esperar")
                        && command.trim_end().ends_with("***")
                        && !command.contains(' ') =>
            {
                text.extend([before, if before.is_empty() { "" } else { "\n" }]);
            }
            _ => text.push_str(line),
        }
    }
    (text, crash)
}
