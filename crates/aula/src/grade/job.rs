//! What a run of `grade` was asked to do. It is stored, so that `review` can do it again.

use std::path::{Path, PathBuf};

use aula_console::flags::within;
use aula_console::{Lang, for_shell, pick};
use aula_course::{Assignment, Kind, file, ten};
use clap::Args;
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::flags::{MarkingFlags, TimeoutFlag};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Job {
    /// Where it was run. Its paths start there.
    pub(crate) folder: PathBuf,
    is_in_english: bool,
    /// A file, or one of the ten with the words of its flags.
    exercise: String,
    rule_flags: Vec<String>,
    pub(crate) inputs: Inputs,
}

/// The flags that say what is marked, and how.
#[derive(Args, Clone, Serialize, Deserialize)]
pub(crate) struct Inputs {
    #[arg(value_name = pick("RUTA", "PATH"), required = true, help = pick(
        "Un zip o una carpeta, con un archivo, una carpeta o un zip por estudiante. Las rutas siguientes añaden entregas, o las reemplazan",
        "A zip or a folder, with a file, a folder or a zip for each student. Further paths add submissions, or replace them",
    ))]
    #[serde(with = "any_paths")]
    pub(super) paths: Vec<PathBuf>,

    #[arg(long, value_name = pick("ARCHIVO", "FILE"), help = pick(
        "Rellena una copia de la hoja de calificaciones de Moodle",
        "Fill in a copy of Moodle's grading worksheet",
    ))]
    pub(super) worksheet: Option<PathBuf>,

    #[arg(long, value_name = pick("ARCHIVO", "FILE"), help = pick(
        "Sus notas y comentarios, si no están en corrections.xlsx",
        "Your marks and comments, if they are not in corrections.xlsx",
    ))]
    pub(super) corrections: Option<PathBuf>,

    #[command(flatten)]
    pub(super) marking: MarkingFlags,

    #[command(flatten)]
    pub(crate) timeout: TimeoutFlag,

    #[arg(long, value_name = "N", value_parser = within(1..=256_usize), help = pick(
        "Entregas que se revisan a la vez; si no, una por núcleo",
        "Submissions checked at once; otherwise one for each core",
    ))]
    pub(super) jobs: Option<usize>,
}

/// A folder that was unpacked from a Windows zip may have a name that is not UTF-8.
mod any_paths {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(paths: &[PathBuf], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(paths.iter().map(|path| path.as_os_str()))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<PathBuf>, D::Error> {
        Ok(Vec::<OsString>::deserialize(from)?.into_iter().map(PathBuf::from).collect())
    }
}

impl Job {
    pub(super) fn new(assignment: &Assignment, inputs: &Inputs) -> Job {
        let folder = std::env::current_dir().unwrap_or_default();
        Job {
            folder: folder.to_string_lossy().into_owned().into(),
            is_in_english: pick(false, true),
            exercise: assignment.name.clone(),
            rule_flags: match &assignment.parts[0].exercise.kind {
                Kind::BuiltIn { flags, .. } if !assignment.is_sheet => flags.clone(),
                _ => Vec::new(),
            },
            inputs: inputs.clone(),
        }
    }

    pub(super) fn language(&self) -> Lang {
        if self.is_in_english { Lang::En } else { Lang::Es }
    }

    pub(super) fn assignment(&self) -> Result<Assignment, Failure> {
        Ok(match self.file() {
            Some(path) => file::open(path)?,
            None => ten::with_flags(&self.exercise, &self.rule_flags)?.into(),
        })
    }

    fn file(&self) -> Option<&Path> {
        file::is_named_by(&self.exercise).then(|| Path::new(&self.exercise))
    }

    /// The instructor's files that it names.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let Inputs { worksheet, corrections, .. } = &self.inputs;
        worksheet.iter().chain(corrections).map(PathBuf::as_path).chain(self.file())
    }

    /// Those and the submissions.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.inputs.paths.iter().map(PathBuf::as_path))
    }

    /// The `aula check` that judges alike, without the student's path or the instructor's folders.
    pub(super) fn check_command(&self) -> String {
        let name = self.exercise.rsplit(['/', '\\']).next().unwrap_or_default();
        command("check", [vec![name.into()], self.rule_flags.clone(), self.inputs.marking.words()])
    }

    /// The command that does it again, from its folder.
    pub(crate) fn grade_command(&self, out: &Path) -> String {
        let word = |path: &Path| path.to_string_lossy().into_owned();
        let Inputs { paths, worksheet, corrections, marking, timeout, .. } = &self.inputs;
        let named = [("--worksheet", worksheet), ("--corrections", corrections)];
        let named =
            named.into_iter().filter_map(|(flag, path)| Some([flag.into(), word(path.as_ref()?)]));
        let language = ["--lang".into(), "en".into()].into_iter().filter(|_| self.is_in_english);
        command(
            "grade",
            [
                vec![self.exercise.clone()],
                self.rule_flags.clone(),
                paths.iter().map(|path| word(path)).collect(),
                named.flatten().chain(language).collect(),
                marking.words(),
                timeout.words(),
                vec!["--out".into(), word(out), "--force".into()],
            ],
        )
    }
}

fn command(name: &str, words: impl IntoIterator<Item = Vec<String>>) -> String {
    let words: Vec<String> = words.into_iter().flatten().map(|word| for_shell(&word)).collect();
    format!("aula {name} {}", words.join(" "))
}
