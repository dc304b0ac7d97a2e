//! Judges one program, and puts the result into words. `check` and `grade` share it.

use std::time::Duration;

use aula_judge::{Check, Crash, Fault, Finding, Id, Line, Problem, Rules};
use aula_runner::{Obstacle, Source, Student, Target};
use serde_json::{Value, json};

use crate::exercise::Exercise;
use crate::flags::JudgingFlags;
use crate::words;

/// All that is needed to judge programs for one exercise.
pub(crate) struct Examination {
    pub(crate) exercise: &'static str,
    pub(crate) title: String,
    pub(crate) left_to_instructor: Option<&'static str>,
    pub(crate) scale: u32,
    rules: Rules,
    titles: Vec<(Id, String)>,
    file_names: Vec<&'static str>,
    skip: Vec<Id>,
    is_strict: bool,
    timeout: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Fail,
    Unsure,
}

/// What came of one program.
pub(crate) struct Report {
    pub(crate) checks: Vec<Judged>,
    /// Why the program could not be questioned at all.
    pub(crate) obstacle: Option<String>,
    pub(crate) sources: Vec<Source>,
}

/// One check, in words.
#[derive(Clone)]
pub(crate) struct Judged {
    pub(crate) id: &'static str,
    pub(crate) title: String,
    /// Whether it counts. Under `--strict`, the extras do.
    pub(crate) is_required: bool,
    pub(crate) verdict: Verdict,
    pub(crate) message: Option<String>,
    pub(crate) hint: Option<&'static str>,
    /// The student's file and line, where an error names one.
    pub(crate) place: Option<(String, u32)>,
    pub(crate) dialogue: Vec<Line>,
}

impl Examination {
    pub(crate) fn new(exercise: &Exercise, flags: &JudgingFlags) -> Result<Examination, String> {
        Ok(Examination {
            exercise: exercise.name(),
            title: exercise.title(),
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

impl Verdict {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        ["pass", "fail", "unsure"][self as usize]
    }
}

impl Report {
    pub(crate) fn required(&self) -> impl Iterator<Item = &Judged> {
        self.checks.iter().filter(|check| check.is_required)
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.required().filter(|check| check.verdict == verdict).count()
    }

    pub(crate) fn verdict(&self) -> Verdict {
        [Verdict::Fail, Verdict::Unsure]
            .into_iter()
            .find(|&it| self.count(it) > 0)
            .unwrap_or(Verdict::Pass)
    }

    /// The lowest and the highest that the mark could be, to two decimals.
    pub(crate) fn mark_range(&self, scale: u32) -> [f64; 2] {
        let (passed, unsure) = (self.count(Verdict::Pass), self.count(Verdict::Unsure));
        [passed, passed + unsure].map(|count| {
            (100.0 * f64::from(scale) * count as f64 / self.required().count() as f64).round()
                / 100.0
        })
    }

    /// The mark, unless a doubt stands in its way.
    pub(crate) fn mark(&self, scale: u32) -> Option<f64> {
        (self.count(Verdict::Unsure) == 0).then(|| self.mark_range(scale)[0])
    }

    /// The student's line at a place that an error names.
    pub(crate) fn source_line(&self, (file, line): &(String, u32)) -> Option<&str> {
        let source = self
            .sources
            .iter()
            .find(|it| it.name.ends_with(file.as_str()))
            .or(self.sources.first().filter(|_| self.sources.len() == 1))?;
        source.text.lines().nth((*line as usize).checked_sub(1)?).map(str::trim)
    }

    pub(crate) fn json(&self, scale: u32) -> Value {
        let check = |check: &Judged| {
            let line = |line: &Line| match line {
                Line::Printed(text) => {
                    json!({ "from": "program", "text": text.replace(aula_judge::PAUSE, "") })
                }
                Line::Typed(text) => json!({ "from": "aula", "text": text }),
            };
            json!({
                "id": check.id,
                "verdict": check.verdict.name(),
                "required": check.is_required,
                "title": check.title,
                "message": check.message,
                "hint": check.hint,
                "dialogue": check.dialogue.iter().map(line).collect::<Vec<_>>(),
            })
        };
        let [lowest, highest] = self.mark_range(scale);
        json!({
            "verdict": self.verdict().name(),
            "mark": self.mark(scale),
            "lowest_mark": lowest,
            "highest_mark": highest,
            "reason": self.obstacle,
            "checks": self.checks.iter().map(check).collect::<Vec<_>>(),
        })
    }
}
