//! PSeInt, whose interpreter has a mode for tests. Each school sets it up with its own profile.

mod adapt;
mod caller;
mod pieces;

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aula_judge::own::function::{Call, Signature};
use aula_judge::{Crash, Draws, PAUSE};

use super::toolchain::{Built, Piece, Toolchain, latin_1};
use crate::code::Code;
use crate::compiler::{self, line_of};
use crate::environment::{Chance, words, write};
use crate::marks::{Cause, Heard};
use crate::paths::base_name;
use crate::{Language, Obstacle, Project, Source};

const FLAGS: &str = "--nouser --fortest --overload_equal=1 --protect_for_counter=0";

const BASE_ZERO: &str = "--base_zero_arrays=1";

/// The ways of reading a source, to be tried in turn. In the last, `y`, `o` and `es` are names.
const SYNTAXES: [&str; 2] = ["", "--word_operators=0 --coloquial_conditions=0"];

/// An older interpreter takes these for errors.
const NEWER_WORDS: [&str; 4] = ["redimensionar", "horaactual", "fechaactual", "dimensionar"];

pub(super) struct Pseint;

struct Algorithm {
    command: Vec<OsString>,
    folder: PathBuf,
    name: String,
    /// The settings that change what this source does.
    settings: Vec<&'static str>,
    /// Each bit turns one of them on.
    profile: Cell<usize>,
    /// The profile to try first, which is the one that a fault is told in.
    likeliest: usize,
}

impl Toolchain for Pseint {
    fn starts_a_program(&self, source: &Source) -> bool {
        !source.text.trim().is_empty() && pieces::cut(&source.text).len() < 2
    }

    fn uses(&self, _: &[Source], _: &Source) -> bool {
        false
    }

    fn pieces(&self, text: &str) -> Vec<Piece> {
        pieces::cut(text)
    }

    fn signatures(&self, sources: &[Source]) -> Vec<Signature> {
        caller::signatures(&sources[0].text)
    }

    fn with_calls(&self, sources: &[Source], calls: &[Call]) -> Vec<Source> {
        vec![Source {
            name: sources[0].name.clone(),
            text: caller::with_calls(&sources[0].text, calls),
        }]
    }

    fn build(&self, project: &Project, folder: &Path) -> Result<Box<dyn Built>, Obstacle> {
        let interpreter = Language::Pseint.tool()?;
        let code = adapt::adapted(&project.main().text);
        write(folder, "seeded.psc", latin_1(&format!("{}\n", code.text)))?;

        let name = base_name(&project.main().name);
        let mut errors = Vec::new();
        for syntax in SYNTAXES {
            let command = words(&interpreter, &format!("{FLAGS} {syntax}"));
            let output =
                compiler::run(&[command.clone(), words("seeded.psc", "--norun")].concat(), folder)?;
            let found: Vec<Crash> =
                output.lines().filter_map(|line| Some(error(line, name)?.1)).collect();
            if found.is_empty() {
                let settings = settings(&code);
                let tight = code.bare().replace([' ', '\t'], "");
                let counts_from_0 =
                    ["<-0hasta", "=0hasta", "[0]", "[0,"].iter().any(|sign| tight.contains(sign));
                let likeliest = usize::from(counts_from_0 && settings.first() == Some(&BASE_ZERO));
                write_forced_copies(code, folder)?;
                return Ok(Box::new(Algorithm {
                    command,
                    folder: folder.into(),
                    name: name.into(),
                    settings,
                    profile: Cell::new(likeliest),
                    likeliest,
                }));
            } else if errors.is_empty() || found.len() < errors.len() {
                errors = found;
            }
        }
        let is_doubtful = |error: &&Crash| {
            let line = line_of(error, &project.sources).unwrap_or_default();
            let code = Code::new(line, Language::Pseint);
            let is_lost =
                |c: char| c > '\u{ff}' && adapt::SIGNS.iter().all(|(signs, _)| !signs.contains(c));
            NEWER_WORDS.iter().any(|word| code.has(word)) || code.bare().contains(is_lost)
        };
        Err(match errors.iter().find(is_doubtful) {
            Some(error) => Obstacle::MayWorkElsewhere(error.clone()),
            None => Obstacle::DoesNotCompile(errors),
        })
    }

    fn sample(&self) -> Source {
        let text =
            "Algoritmo Doble\nDefinir n Como Entero;\nLeer n;\nEscribir 2 * n;\nFinAlgoritmo";
        Source { name: "doble.psc".into(), text: text.into() }
    }
}

impl Built for Algorithm {
    fn command(&self, chance: &Chance) -> Vec<OsString> {
        let file = match chance.draws {
            Draws::Seed(_) => "seeded.psc",
            Draws::Lowest => "lowest.psc",
            Draws::Highest { .. } => "highest.psc",
        };
        let chosen =
            self.settings.iter().enumerate().filter(|(bit, _)| self.profile.get() >> bit & 1 == 1);
        let mut command = self.command.clone();
        command.extend([self.folder.join(file).into(), format!("--seed={}", chance.seed).into()]);
        command.extend(chosen.map(|(_, setting)| setting.into()));
        command
    }

    fn can_be_seeded(&self) -> bool {
        true
    }

    fn encode(&self, line: &str) -> Vec<u8> {
        latin_1(line)
    }

    /// The interpreter prints its errors among the program's output, and exits with 0.
    fn read(&self, output: &str, _: &str) -> Heard {
        let mut heard = Heard::default();
        for line in output.split_inclusive('\n') {
            if let Some((before, crash)) = error(line, &self.name) {
                heard.text += before;
                heard.crash = Some((Cause::Student, crash));
                break;
            }
            let warning = line.find("Lin ").filter(|_| line.contains("): Advertencia"));
            let command = ["***LimpiarPantalla***", "***Esperar"]
                .iter()
                .find_map(|command| line.find(command));
            heard.text += &line[..warning.or(command).unwrap_or(line.len())];
            match command {
                Some(_) if line.contains("***EsperarTecla") => heard.text.push(PAUSE),
                Some(1..) => heard.text.push('\n'),
                _ => {}
            }
        }
        heard
    }

    fn profiles(&self, _: bool) -> usize {
        1 << self.settings.len()
    }

    fn choose_profile(&self, profile: usize) {
        self.profile.set(profile ^ self.likeliest);
    }
}

fn settings(code: &Code) -> Vec<&'static str> {
    let has_places = code.has("dimension") || code.has("subcadena");
    let lacks_step = code
        .bare()
        .lines()
        .any(|line| line.trim_start().starts_with("para ") && !line.contains("paso"));
    let settings = [(has_places, BASE_ZERO), (lacks_step, "--deduce_negative_for_step=0")];
    settings.into_iter().filter_map(|(matters, setting)| matters.then_some(setting)).collect()
}

/// The interpreter's draws cannot be forced, so two copies call functions of ours instead.
fn write_forced_copies(mut code: Code, folder: &Path) -> std::io::Result<()> {
    for (name, with) in [("azar", "aulaAzar"), ("aleatorio", "aulaEntre")] {
        code.replace(code.calls(name).map(|(name, _)| name).collect(), with);
    }
    for (file, below, between) in [("lowest.psc", "0", "a"), ("highest.psc", "n - 1", "b")] {
        let text = format!(
            "{}\nFuncion r <- aulaAzar(n)\nr <- {below}\nFinFuncion\nFuncion r <- aulaEntre(a, b)\nr <- {between}\nFinFuncion\n",
            code.text
        );
        write(folder, file, latin_1(&text))?;
    }
    Ok(())
}

/// What stands before `Lin 7 (inst 1): ERROR 117: …`, and that error.
fn error<'a>(line: &'a str, file: &str) -> Option<(&'a str, Crash)> {
    let (start, message) = line.split_once("ERROR ")?;
    let (before, place) = start.rsplit_once("Lin ")?;
    let crash = Crash {
        message: format!("ERROR {}", message.trim()),
        place: Some((file.into(), place.split([' ', ':']).next()?.parse().ok()?)),
        is_about_input: message.starts_with("120:") || message.starts_with("313:"),
        is_about_types: message.starts_with("202") || message.to_lowercase().contains("tipo"),
        is_about_syntax: false,
    };
    Some((before, crash))
}
