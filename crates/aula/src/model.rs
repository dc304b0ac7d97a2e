//! Runs the instructor's model solutions, whose results are the right answers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use aula_console::pick;
use aula_course::{Assignment, Kind, Own};
use aula_judge::Program;
use aula_judge::own::{Key, Refusal, learn};
use aula_lms::Work;
use aula_runner::{
    Project, Role, Student, is_executable, is_source, programs_among, with_neighbours,
};

use crate::failure::{Failure, shown};
use crate::{parallel, words};

/// A model that is built.
pub(crate) struct Model {
    student: Student,
    /// The numbers in its source, near which its results may change.
    constants: Vec<f64>,
    /// Students write pi with more digits or fewer, so a draft must allow for that.
    pub(crate) uses_pi: bool,
    /// Its files, which are never a student's.
    files: Vec<PathBuf>,
}

impl Model {
    pub(crate) fn build(path: &Path, timeout: Duration) -> Result<Model, String> {
        let real = path.canonicalize().map_err(|error| Failure::reading(path, &error).cause())?;
        let (name, folder) = (
            path.to_string_lossy(),
            if real.is_dir() { &*real } else { real.parent().unwrap_or(&real) },
        );
        let refuse = |obstacle| {
            format!(
                "{} {}: {}",
                pick("el modelo", "the model"),
                shown(path),
                words::obstacle(&obstacle)
            )
        };
        if !is_source(&name) && real.is_file() && is_executable(path) {
            return Ok(Model {
                student: Student::from_executable(path, timeout).map_err(refuse)?,
                constants: Vec::new(),
                uses_pi: false,
                files: vec![real],
            });
        }
        let project = match real.is_dir() {
            true => Work::open(path, &[]).ok().and_then(|work| {
                programs_among(&work.files).into_iter().find(|program| program.role == Role::Whole)
            }),
            false => with_neighbours(&real)
                .ok()
                .and_then(|files| Project::starting_at(&files[0], &files)),
        };
        let cause = pick(
            "no es un programa en Python, C, C++, Java o PSeInt",
            "is not a Python, C, C++, Java or PSeInt program",
        );
        let project = project.ok_or_else(|| format!("{} {cause}", shown(path)))?;
        let is_pi = |word: &str| {
            word.starts_with("3.14")
                || word
                    .rsplit(['.', '_'])
                    .next()
                    .is_some_and(|name| name.eq_ignore_ascii_case("pi"))
        };
        Ok(Model {
            uses_pi: project
                .main()
                .text
                .split(|c: char| !c.is_alphanumeric() && !"._".contains(c))
                .any(is_pi),
            student: Student::build(&project, timeout).map_err(refuse)?,
            constants: project
                .sources
                .iter()
                .flat_map(|source| project.language.numbers_in(&source.text))
                .collect(),
            files: project
                .sources
                .iter()
                .map(|source| folder.join(&source.name))
                .chain([real.clone()])
                .collect(),
        })
    }

    /// What `question` finds out, or else why the model will not do, with the run that shows it.
    pub(crate) fn ask<T>(
        &self,
        question: impl Fn(&dyn Program) -> Result<T, Refusal>,
    ) -> Result<T, String> {
        let answer = self.student.examined(question, |answer| answer.is_err().into());
        answer
            .map_err(|obstacle| words::obstacle(&obstacle))?
            .map_err(|refusal| words::refusal(&refusal))
    }

    pub(crate) fn learn(&self, own: &Own) -> Result<Key, String> {
        self.ask(|program| learn(&own.key.spec, program, &self.constants))
    }
}

/// Gives every exercise that has a model its cases. Gives back the models' files.
pub(crate) fn run_all(
    assignment: &mut Assignment,
    timeout: Duration,
) -> Result<Vec<PathBuf>, Failure> {
    let exercises: Vec<Option<Own>> =
        assignment.exercises().map(|exercise| exercise.own().cloned()).collect();
    let run = |own: &Option<Own>| {
        let own = own.as_ref()?;
        let (path, place) = own.model.as_ref()?;
        let learnt =
            Model::build(path, timeout).and_then(|model| Ok((model.learn(own)?, model.files)));
        Some(learnt.map_err(|cause| format!("{place}: {cause}")))
    };
    let mut files = Vec::new();
    parallel::for_each(&exercises, None, run, |at, learnt| {
        if let (Some((key, own_files)), Kind::Own(own)) =
            (learnt.transpose()?, &mut assignment.parts[at].exercise.kind)
        {
            own.key = key;
            files.extend(own_files);
        }
        Ok::<(), String>(())
    })?;
    Failure::unless_interrupted()?;
    Ok(files)
}
