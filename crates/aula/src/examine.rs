//! Judges one program, and puts the result into words. `check` and `grade` share it.

use std::time::Duration;

use aula_judge::{Check, Crash, Fault, Finding, Id, Problem, Rules};
use aula_runner::{Obstacle, Source, Student, Target};

use crate::exercise::Exercise;
use crate::flags::JudgingFlags;
use crate::report::{Judged, Report, Verdict};
use crate::words;

/// All that is needed to judge programs for one exercise.
pub(crate) struct Examination {
    pub(crate) exercise: &'static str,
    pub(crate) title: String,
    /// The `aula check` that judges alike, without its path.
    pub(crate) command: String,
    pub(crate) left_to_instructor: Option<&'static str>,
    pub(crate) scale: u32,
    rules: Rules,
    titles: Vec<(Id, String)>,
    file_names: Vec<&'static str>,
    skip: Vec<Id>,
    is_strict: bool,
    timeout: Duration,
}

impl Examination {
    pub(crate) fn new(exercise: &Exercise, flags: &JudgingFlags) -> Result<Examination, String> {
        Ok(Examination {
            exercise: exercise.name(),
            title: exercise.title(),
            command: format!("aula check {}{}", exercise.name(), flags.spelled_out(exercise)),
            left_to_instructor: exercise.left_to_instructor(),
            scale: flags.scale,
            rules: exercise.rules()?,
            titles: exercise.check_titles()?,
            file_names: exercise.file_names(),
            skip: flags.skipped(exercise)?,
            is_strict: flags.strict,
            timeout: flags.timeout(),
        })
    }

    /// The report, or what keeps the program from running when that is not its own fault.
    pub(crate) fn of(&self, target: &Target) -> Result<Report, (Obstacle, Vec<Source>)> {
        let (checks, sources) = match Student::prepare(target, &self.file_names, self.timeout) {
            Ok(student) => {
                let checks = student
                    .examined(|program| aula_judge::examine(program, &self.rules, &self.skip));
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
        let unsure = |(id, is_required)| Judged {
            verdict: Verdict::Unsure,
            ..self.word(Check { id, is_required, finding: None })
        };
        Report {
            checks: self.rules.checks(&self.skip).into_iter().map(unsure).collect(),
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

    fn word(&self, Check { id, is_required, finding }: Check) -> Judged {
        let title =
            self.titles.iter().find(|it| it.0 == id).map_or(id.name().into(), |it| it.1.clone());
        let is_required = is_required || self.is_strict;
        let passed = Judged {
            id: id.name(),
            title,
            is_required,
            verdict: Verdict::Pass,
            message: None,
            hint: None,
            place: None,
            dialogue: Vec::new(),
        };
        match finding {
            None => passed,
            Some(Finding { problem: Problem::Doubt(doubt), dialogue }) => Judged {
                verdict: Verdict::Unsure,
                message: Some(words::doubt(doubt)),
                dialogue,
                ..passed
            },
            Some(Finding { problem: Problem::Fault(fault), dialogue }) => {
                let place =
                    if let Fault::Crashed(crash) = &fault { crash.place.clone() } else { None };
                Judged {
                    verdict: Verdict::Fail,
                    message: Some(words::fault(&fault)),
                    hint: words::hint(&fault),
                    place,
                    dialogue,
                    ..passed
                }
            }
        }
    }
}
