//! The folder under review: what was found, what has been decided, and how a form changes that.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aula_console::{decode, describe, for_shell, pick, quote};
use aula_course::{read_number, written};

use crate::decisions::{self, Decision, Marking, Question, Ruling, file};
use crate::failure::{Failure, shown};
use crate::grade::{Lock, evidence};

pub(super) struct Desk {
    pub(super) folder: PathBuf,
    pub(super) marking: Marking,
    /// As they are on the disk.
    pub(super) decisions: Vec<Decision>,
    lock: Option<Lock>,
}

/// The fields of a form, or of an address.
pub(super) struct Form(pub(super) Vec<(String, String)>);

impl Form {
    pub(super) fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value.trim())
    }

    /// The students that it is for.
    pub(super) fn students(&self) -> Vec<usize> {
        self.0
            .iter()
            .filter(|(name, _)| name == "s")
            .filter_map(|(_, value)| value.parse().ok())
            .collect()
    }
}

impl Desk {
    pub(super) fn open(folder: &Path) -> Result<Desk, Failure> {
        let path = folder.join(evidence::MARKING);
        let missing = || {
            let (name, word) = (shown(folder), for_shell(&folder.to_string_lossy()));
            Failure::Usage(pick(
                format!(
                    "{name} no tiene resultados de esta versión de aula\nCalifique antes, con aula grade … --out {word}"
                ),
                format!(
                    "{name} has no results from this version of aula\nMark first, with aula grade … --out {word}"
                ),
            ))
        };
        let lock = if path.exists() { Lock::take(folder)? } else { return Err(missing()) };
        let marking = evidence::read(&path).ok_or_else(missing)?;
        Ok(Desk {
            folder: folder.into(),
            marking,
            decisions: file::read(folder)?,
            lock: Some(lock),
        })
    }

    /// A warning for each file that `grade` read, and that is no longer there.
    pub(super) fn moved(&self) -> Vec<String> {
        let warning = |path: &PathBuf| {
            pick(
                format!(
                    "Ya no está {}. Puede decidir, pero hará falta para actualizar los resultados.",
                    shown(path)
                ),
                format!(
                    "{} is no longer there. You can decide, but it is needed to update the results.",
                    shown(path)
                ),
            )
        };
        self.marking
            .paths
            .iter()
            .filter(|path| !self.marking.folder.join(path).exists())
            .map(warning)
            .collect()
    }

    pub(super) fn questions(&self) -> Vec<Question<'_>> {
        decisions::questions(&self.marking, &self.decisions)
    }

    /// The points of an exercise, or of the whole, as the report shows them.
    pub(super) fn points(&self, exercise: Option<usize>) -> f64 {
        let points = exercise.map_or(self.marking.scale, |at| self.marking.tasks[at].points);
        read_number(&written(points)).filter(|shown| *shown > 0.0).unwrap_or(1.0)
    }

    /// Answers a question for the students that are ticked.
    pub(super) fn answer(&mut self, form: &Form) -> Result<(), String> {
        let questions = self.questions();
        let question = questions
            .iter()
            .find(|own| own.key() == form.get("q"))
            .ok_or(pick("Esa pregunta ya no existe.", "That question is no longer there."))?;
        let (of, mut comment) = (self.points(question.exercise), form.get("comment"));
        let ruling = match (form.get("say"), question.earlier) {
            ("earlier", Some(earlier)) => {
                comment = if comment.is_empty() { &earlier.comment } else { comment };
                earlier.ruling.clone()
            }
            ("right", _) if question.exercise.is_none() => Ruling::Points(of, of),
            ("wrong", _) if question.exercise.is_none() => Ruling::Points(0.0, of),
            ("right", _) => Ruling::Right,
            ("wrong", _) => Ruling::Wrong,
            ("leave", _) => Ruling::Leave,
            (say, _) => match say.strip_prefix("file:") {
                Some(title) => Ruling::File(title.into()),
                None => Ruling::Points(number(form.get("points"), 0.0, of)?, of),
            },
        };
        let ticked = form.students();
        let members = question.members.iter().filter(|member| ticked.contains(&member.student));
        let new: Vec<Decision> = members
            .map(|member| {
                self.decision(member.student, question.exercise, &question.cause, &ruling, comment)
            })
            .collect();
        if new.is_empty() {
            return Err(pick("No hay ningún estudiante marcado.", "No student is ticked.").into());
        }
        self.save([self.decisions.clone(), new].concat())?;
        if matches!(ruling, Ruling::File(_)) {
            self.grade_again().map_err(|cause| {
                format!(
                    "{} {cause}",
                    pick(
                        "Se guardó la elección, pero no se pudo ejecutar:",
                        "The choice is saved, but it could not be run:"
                    )
                )
            })?;
        }
        Ok(())
    }

    /// Sets one student's mark, adjustment and comment. An empty field takes away what it had.
    pub(super) fn set(&mut self, form: &Form) -> Result<(), String> {
        let student =
            form.students().into_iter().find(|&at| at < self.marking.students.len()).unwrap_or(0);
        let exercise = form.get("e").parse().ok().filter(|&at| at < self.marking.tasks.len());
        let of = self.points(exercise);
        let ruling = |field: &str, lowest: f64, make: fn(f64, f64) -> Ruling| match form.get(field)
        {
            "" => Ok(Ruling::Leave),
            text => number(text, lowest, of).map(|points| make(points, of)),
        };
        let new = [
            self.decision(
                student,
                exercise,
                "Adjustment",
                &ruling("adjustment", -of, Ruling::Adjustment)?,
                "",
            ),
            self.decision(
                student,
                exercise,
                "Mark",
                &ruling("points", 0.0, Ruling::Points)?,
                form.get("comment"),
            ),
        ];
        let new = new.map(|own| Decision { member: form.get("member").parse().ok(), ..own });
        self.save([&self.decisions[..], &new].concat())
    }

    /// Takes back the decisions of one step.
    pub(super) fn undo(&mut self, step: u32) -> Result<(), String> {
        let (undone, kept): (Vec<_>, _) =
            self.decisions.iter().cloned().partition(|own| own.step == step);
        self.save(kept)?;
        if undone.iter().any(|own| matches!(own.ruling, Ruling::File(_))) {
            self.grade_again()?;
        }
        Ok(())
    }

    pub(super) fn last_step(&self) -> u32 {
        self.decisions.iter().map(|own| own.step).max().unwrap_or(0)
    }

    fn decision(
        &self,
        student: usize,
        exercise: Option<usize>,
        cause: &str,
        ruling: &Ruling,
        comment: &str,
    ) -> Decision {
        let student = &self.marking.students[student];
        Decision {
            step: self.last_step() + 1,
            student: student.name.clone(),
            id: student.id.clone(),
            member: None,
            exercise: exercise.map(|at| (at + 1, self.marking.tasks[at].name.clone())),
            cause: cause.into(),
            // Choosing a file changes what aula sees, so that choice belongs to the submission.
            seen: if matches!(ruling, Ruling::File(_)) {
                student.fingerprint.clone()
            } else {
                student.seen(exercise)
            },
            ruling: ruling.clone(),
            comment: comment.replace("\r\n", "\n"),
        }
    }

    /// Nothing counts as decided until the disk has it.
    fn save(&mut self, decisions: Vec<Decision>) -> Result<(), String> {
        if file::read(&self.folder).map_err(Failure::cause)? != self.decisions {
            return Err(pick(
                "No se guardó: otro programa cambió decisions.json. Vuelva a abrir aula review.",
                "Not saved: another program has changed decisions.json. Start aula review again.",
            )
            .into());
        }
        file::write(&self.folder, &decisions).map_err(|error| {
            format!("{} {}.", pick("No se guardó:", "Not saved:"), describe(error.kind()))
        })?;
        self.decisions = decisions;
        Ok(())
    }

    /// Repeats the last `grade` on this folder, wherever that is now, and gives what it said.
    pub(super) fn grade_again(&mut self) -> Result<String, String> {
        self.lock = None;
        let output = std::path::absolute(&self.folder).and_then(|out| {
            let mut command = Command::new(std::env::current_exe()?);
            command.args(&self.marking.words).args(["--force", "--out"]).arg(out);
            command.current_dir(&self.marking.folder).stdin(Stdio::null()).output()
        });
        self.lock = Some(Lock::take(&self.folder).map_err(Failure::cause)?);
        let output =
            output.map_err(|error| Failure::reading(&self.marking.folder, &error).cause())?;
        if let Some(marking) = evidence::read(&self.folder.join(evidence::MARKING)) {
            self.marking = marking;
        }
        let said = decode(&[output.stderr, output.stdout].concat()).replace("aula: ", "");
        if output.status.success() { Ok(said) } else { Err(said.trim().into()) }
    }
}

fn number(text: &str, lowest: f64, highest: f64) -> Result<f64, String> {
    read_number(text).filter(|number| (lowest..=highest).contains(number)).ok_or_else(|| {
        let (text, [lowest, highest]) = (quote(text), [lowest, highest].map(written));
        pick(
            format!("No se guardó: {text} no es un número entre {lowest} y {highest}."),
            format!("Not saved: {text} is not a number from {lowest} to {highest}."),
        )
    })
}
