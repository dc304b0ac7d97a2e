//! What came of one program: each check in words, the verdict and the mark.

use aula_console::pick;
use aula_judge::{Id, Line, PAUSE};
use aula_runner::Source;
use serde_json::{Value, json};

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
    pub(crate) id: String,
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

impl Verdict {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        ["pass", "fail", "unsure"][self as usize]
    }
}

impl Judged {
    pub(crate) fn heading(&self) -> String {
        format!(
            "{}{}",
            self.title,
            if self.is_required { "" } else { pick(" (ampliación)", " (extra)") }
        )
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
    pub(crate) fn mark_range(&self, scale: f64) -> [f64; 2] {
        let (passed, unsure) = (self.count(Verdict::Pass), self.count(Verdict::Unsure));
        [passed, passed + unsure].map(|count| {
            (100.0 * scale * count as f64 / self.required().count() as f64).round() / 100.0
        })
    }

    /// Whether no doubt stands in the way of a mark.
    pub(crate) fn is_decided(&self) -> bool {
        self.count(Verdict::Unsure) == 0
    }

    pub(crate) fn mark(&self, scale: f64) -> Option<f64> {
        self.is_decided().then(|| self.mark_range(scale)[0])
    }

    /// An earlier check that the same thing broke.
    pub(crate) fn first_with_same_cause(&self, check: &Judged) -> Option<&Judged> {
        let mut earlier = self.checks.iter().take_while(|it| it.id != check.id);
        earlier.find(|it| {
            let is_same_run = it.dialogue == check.dialogue || it.id == Id::Runs.name();
            it.message.is_some() && it.message == check.message && is_same_run
        })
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

    /// Adds the fields that `check` and `grade` share to an object. Their names never change.
    pub(crate) fn add_to_json(&self, object: &mut Value, scale: u32, has_dialogues: bool) {
        let line = |line: &Line| match line {
            Line::Printed(text) => json!({ "from": "program", "text": text.replace(PAUSE, "") }),
            Line::Typed(text) => json!({ "from": "aula", "text": text }),
        };
        let check = |check: &Judged| {
            let mut json = json!({
                "id": check.id,
                "verdict": check.verdict.name(),
                "required": check.is_required,
                "title": check.title,
                "message": check.message,
                "hint": check.hint,
            });
            if has_dialogues {
                json["dialogue"] = check.dialogue.iter().map(line).collect();
            }
            json
        };
        let [lowest, highest] = self.mark_range(scale.into());
        object["verdict"] = self.verdict().name().into();
        object["mark"] = self.mark(scale.into()).into();
        object["lowest_mark"] = lowest.into();
        object["highest_mark"] = highest.into();
        object["reason"] = self.obstacle.clone().into();
        object["checks"] = self.checks.iter().map(check).collect();
    }
}
