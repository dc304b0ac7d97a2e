//! Runs the instructor's model solutions, whose results are the right answers.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use aula_console::{pick, quote};
use aula_course::{Assignment, Kind, Named, Own};
use aula_judge::Program;
use aula_judge::own::{self, Constants, Flaw, Generated, Key, Refusal, Spec, Warning};
use aula_lms::Work;
use aula_runner::{
    Project, Role, Setting, Student, is_executable, is_source, programs_among, with_neighbours,
};

use crate::failure::{Failure, shown};
use crate::{examine, parallel, words};

/// A model that is built.
pub(crate) struct Model {
    program: Arc<Shared>,
    /// The numbers in its source, near which its results may change.
    pub(crate) constants: Constants,
    /// Students write pi with more digits or fewer, so a draft must allow for that.
    pub(crate) uses_pi: bool,
    /// Its source, unless it is an executable.
    pub(crate) project: Option<Project>,
    /// Its files, which are never a student's.
    files: Vec<PathBuf>,
}

/// A built program that all the threads may run, one at a time.
struct Shared(Mutex<Student>);

impl Shared {
    fn new(program: Student) -> Arc<Shared> {
        Arc::new(Shared(Mutex::new(program)))
    }
}

impl own::Model for Shared {
    fn lend(&self, work: &mut dyn FnMut(&dyn Program)) {
        let program = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(&*program);
        program.rest();
    }
}

impl Model {
    pub(crate) fn build(path: &Path, setting: &Setting) -> Result<Model, String> {
        let real = path.canonicalize().map_err(|error| Failure::reading(path, &error).cause())?;
        let (name, folder) = (
            path.to_string_lossy(),
            if real.is_dir() { &*real } else { real.parent().unwrap_or(&real) },
        );
        let refuse = |obstacle| format!("{}: {}", shown(path), words::obstacle(&obstacle));
        if !is_source(&name) && real.is_file() && is_executable(path) {
            return Ok(Model {
                program: Shared::new(
                    Student::from_executable(path, true, setting.timeout).map_err(refuse)?,
                ),
                constants: Constants::default(),
                uses_pi: false,
                files: vec![real],
                project: None,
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
            program: Shared::new(Student::build(&project, setting).map_err(refuse)?),
            constants: project.constants(),
            files: project
                .sources
                .iter()
                .map(|source| folder.join(&source.name))
                .chain([real.clone()])
                .collect(),
            project: Some(project),
        })
    }

    /// What `question` finds out, or else why the program will not do, with the run that shows it.
    pub(crate) fn ask<T>(
        &self,
        role: &str,
        question: impl Fn(&dyn Program) -> Result<T, Refusal>,
    ) -> Result<T, String> {
        let program = self.program.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = program.examined(question, |answer| answer.is_err().into());
        program.rest();
        answer
            .map_err(|obstacle| words::obstacle(&obstacle))?
            .map_err(|refusal| words::refusal(role, &refusal))
    }

    pub(crate) fn learn(
        &self,
        spec: &Spec,
        generated: &Generated,
        setting: &Setting,
    ) -> Result<(Key, Vec<Warning>), String> {
        let mut lesson = self.ask(words::the_model(), |program| {
            own::learn(spec, program, &self.constants, generated)
        })?;
        if let Some(project) = &self.project {
            examine::of_the_model(&mut lesson.key, project, setting)
                .map_err(|refusal| words::refusal(words::the_model(), &refusal))?;
        }
        let warnings = lesson.warnings.clone();
        Ok((lesson.with_model(self.program.clone()), warnings))
    }
}

/// What an exercise's models gave.
#[derive(Default)]
struct Learnt {
    keys: Vec<Key>,
    files: Vec<PathBuf>,
    warnings: Vec<Warning>,
}

fn learn(own: &Own, setting: &Setting) -> Result<Learnt, String> {
    let (mut learnt, mut generated) = (Learnt::default(), Generated::default());
    let build = |(path, place): &Named| {
        Model::build(path, setting).map_err(|cause| format!("{place}: {cause}"))
    };
    if let Some(named @ (path, place)) = &own.generator {
        let (generator, role) =
            (build(named)?, format!("{} {}", pick("el generador", "the generator"), shown(path)));
        generated =
            generator.ask(&role, own::generate).map_err(|cause| format!("{place}: {cause}"))?;
        learnt.files.extend(generator.files);
    }
    for named @ (path, place) in &own.models {
        let (model, which) = (
            build(named)?,
            if own.models.len() > 1 { format!(" ({})", shown(path)) } else { String::new() },
        );
        let (key, warnings) = model
            .learn(&own.spec, &generated, setting)
            .map_err(|cause| format!("{place}{which}: {cause}"))?;
        learnt.keys.push(key);
        learnt.files.extend(model.files);
        learnt.warnings.extend(warnings);
    }
    let is_shown = |at: &usize| {
        learnt.keys.iter().flat_map(|key| &key.cases).any(|case| case.results[*at].is_some())
    };
    match (0..own.spec.shows.len()).find(|at| !is_shown(at)) {
        Some(at) => {
            let refusal = Refusal {
                flaw: Flaw::NeverShows { name: own.spec.shows[at].name.clone() },
                dialogue: learnt.keys[0].example.clone(),
            };
            Err(format!("{}: {}", own.models[0].1, words::refusal(words::the_model(), &refusal)))
        }
        None => Ok(learnt),
    }
}

/// Gives every exercise that has a model its cases. Gives back the files of the models and generators.
pub(crate) fn run_all(
    assignment: &mut Assignment,
    setting: &Setting,
    warn: &mut dyn FnMut(String),
) -> Result<Vec<PathBuf>, Failure> {
    let exercises: Vec<Option<Own>> =
        assignment.exercises().map(|exercise| exercise.own().cloned()).collect();
    let run = |own: &Option<Own>| {
        Some(learn(own.as_ref().filter(|own| !own.models.is_empty())?, setting))
    };
    let mut files = Vec::new();
    parallel::for_each(&exercises, None, run, |at, learnt| {
        let exercise = &mut assignment.parts[at].exercise;
        if let (Some(mut learnt), Kind::Own(own)) = (learnt.transpose()?, &mut exercise.kind) {
            own.keys = learnt.keys;
            files.extend(learnt.files);
            learnt.warnings.dedup();
            for warning in &learnt.warnings {
                warn(format!(
                    "{} {}: {}",
                    pick("aviso:", "warning:"),
                    quote(&exercise.title),
                    words::warning(warning)
                ));
            }
        }
        Ok::<(), String>(())
    })?;
    Failure::unless_interrupted()?;
    Ok(files)
}
