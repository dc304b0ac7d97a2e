//! Judges one program, and puts the result into words. `check` and `grade` share it.

use std::time::Duration;

use aula_judge::{Check, Crash, Fault, Finding, Problem, Rules};
use aula_runner::{Obstacle, Source, Student, Target};

use crate::flags::JudgingFlags;
use crate::report::{Judged, Report, Verdict};
use crate::words;
use aula_course::Exercise;

/// All that is needed to judge programs for one exercise.
pub(crate) struct Examination {
    pub(crate) exercise: String,
    pub(crate) title: String,
    /// The `aula check` that judges alike, without its path.
    pub(crate) command: String,
    pub(crate) left_to_instructor: Option<String>,
    pub(crate) scale: u32,
    rules: Rules,
    adjusted: Exercise,
    timeout: Duration,
}

impl Examination {
    pub(crate) fn new(exercise: &Exercise, flags: &JudgingFlags) -> Result<Examination, String> {
        let mut adjusted = exercise.clone();
        if flags.strict {
            adjusted.require_extras();
        }
        adjusted.adjust(&[], &flags.skip)?;
        let aula_course::Kind::BuiltIn { rules, .. } = &exercise.kind;
        Ok(Examination {
            exercise: exercise.name.clone(),
            title: exercise.title.clone(),
            command: format!("aula check {}{}", exercise.name, flags.spelled_out(exercise)),
            left_to_instructor: exercise.by_hand.clone(),
            scale: flags.scale,
            rules: rules.clone(),
            adjusted,
            timeout: flags.timeout(),
        })
    }

    /// The report, or what keeps the program from running when that is not its own fault.
    pub(crate) fn of(&self, target: &Target) -> Result<Report, (Obstacle, Vec<Source>)> {
        let (checks, sources) = match Student::prepare(
            target,
            &self.adjusted.file_words.iter().map(String::as_str).collect::<Vec<_>>(),
            self.timeout,
        ) {
            Ok(student) => {
                let checks = student.examined(|program| {
                    aula_judge::examine(program, &self.rules, &self.adjusted.ids())
                });
                let sources = student.sources().to_vec();
                (checks.map_err(|obstacle| (obstacle, sources.clone()))?, sources)
            }
            Err((Obstacle::DoesNotCompile(error), sources)) => {
                return Ok(self.not_compiled(error, sources));
            }
            Err(obstacle) => return Err(obstacle),
        };
        Ok(Report {
            checks: checks.into_iter().map(|it| self.word(it)).collect(),
            obstacle: None,
            sources,
        })
    }

    /// The report on a program that was never questioned, in which every check is unsure.
    pub(crate) fn not_run(&self, reason: String, sources: Vec<Source>) -> Report {
        let unsure =
            |id| Judged { verdict: Verdict::Unsure, ..self.word(Check { id, finding: None }) };
        Report {
            checks: self.adjusted.ids().into_iter().map(unsure).collect(),
            obstacle: Some(reason),
            sources,
        }
    }

    fn not_compiled(&self, error: Crash, sources: Vec<Source>) -> Report {
        let mut report = Report { obstacle: None, ..self.not_run(String::new(), sources) };
        for check in &mut report.checks {
            (check.verdict, check.message, check.place) =
                (Verdict::Fail, Some(words::does_not_compile(&error)), error.place.clone());
        }
        report
    }

    fn word(&self, Check { id, finding }: Check) -> Judged {
        let declared = self.adjusted.checks.iter().find(|check| check.id == id);
        let passed = Judged {
            title: declared.map_or(id.clone(), |check| check.title.clone()),
            is_required: declared.is_some_and(|check| check.is_required),
            id,
            verdict: Verdict::Pass,
            message: None,
            hint: None,
            place: None,
            dialogue: Vec::new(),
        };
        match finding {
            None => passed,
            Some(Finding { problem: Problem::Doubt(doubt), dialogue, .. }) => Judged {
                verdict: Verdict::Unsure,
                message: Some(words::doubt(&doubt)),
                dialogue,
                ..passed
            },
            Some(Finding { problem: Problem::Fault(fault), dialogue, .. }) => {
                let place =
                    if let Fault::Crashed(crash) = &fault { crash.place.clone() } else { None };
                Judged {
                    verdict: Verdict::Fail,
                    message: Some(words::fault(&fault)),
                    hint: words::hint(&fault, None),
                    place,
                    dialogue,
                    ..passed
                }
            }
        }
    }
}
