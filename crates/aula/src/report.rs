//! What came of one student's work: each check of each exercise, in words.

use std::collections::BTreeSet;

use aula_console::pick;
use aula_course::{Mark, Verdict};
use aula_judge::Id;
use serde::{Deserialize, Serialize};

/// What came of one exercise. A student's report has one for each, in order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) checks: Vec<Judged>,
    /// The file that was taken for it.
    pub(crate) file: Option<String>,
    /// The heading of the part of that file, if it was cut out.
    pub(crate) piece: Option<String>,
    /// Why no program was questioned.
    pub(crate) reason: Option<String>,
    pub(crate) unrun: Option<Unrun>,
    /// Whether that reason is for whoever runs aula to mend.
    pub(crate) is_of_this_machine: bool,
    /// A hash of the program's files, or else of all those that no other exercise took.
    pub(crate) files: String,
    /// The program as it was run.
    pub(crate) sources: Vec<Listing>,
    /// Where none was recognised, the programs that are left over.
    pub(crate) candidates: Vec<Listing>,
}

/// The reasons for which there is no program to question.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Unrun {
    NoProgram,
    /// Some file is left over, and could be it.
    LeftOver,
    ByHand,
}

impl Unrun {
    /// Decisions store these names, so they never change.
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Unrun::NoProgram => "no-program",
            Unrun::LeftOver => "which-file",
            Unrun::ByHand => "by-hand",
        }
    }
}

/// One check, in words.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Judged {
    pub(crate) id: String,
    pub(crate) title: String,
    /// Whether it counts. Under `--strict`, the extras do.
    pub(crate) is_required: bool,
    pub(crate) weight: f64,
    pub(crate) verdict: Verdict,
    /// A sentence. Any further lines are a figure or a compiler's errors, to be shown as they are.
    pub(crate) message: Option<String>,
    pub(crate) hint: Option<String>,
    /// The student's file and line, where an error names one.
    pub(crate) place: Option<(String, u32)>,
    pub(crate) dialogue: Vec<Turn>,
    /// For a claim about two runs, the other one.
    pub(crate) second_dialogue: Vec<Turn>,
    /// It is equal for students who did the same thing.
    pub(crate) cause: Option<String>,
    /// It is equal for students who did the same in every case.
    pub(crate) pattern: String,
    /// Its cases, with those that do not hold first.
    pub(crate) cases: Vec<Compared>,
    /// Whether it is a main job that was never seen to work, which holds the mark down.
    pub(crate) never_works: bool,
    /// Whether one more spelling of an answer would settle it.
    pub(crate) is_unknown_reply: bool,
}

/// What was due in one case, beside what the program replied.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Compared {
    pub(crate) inputs: Vec<String>,
    pub(crate) due: String,
    pub(crate) reply: String,
    pub(crate) holds: bool,
}

/// What one side of a dialogue said.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(crate) is_typed: bool,
    pub(crate) text: String,
    pub(crate) is_proof: bool,
    /// Where only some of its lines are the proof, their places.
    pub(crate) proof_rows: Option<Vec<usize>>,
}

/// A file's name and text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl From<aula_runner::Source> for Listing {
    fn from(source: aula_runner::Source) -> Listing {
        Listing { name: source.name, text: source.text }
    }
}

impl Judged {
    /// A required check of weight 1, with nothing said about it.
    pub(crate) fn new(id: &str, title: &str, verdict: Verdict) -> Judged {
        let (message, hint, place, dialogue, second_dialogue, cause, pattern, cases) =
            Default::default();
        Judged {
            id: id.into(),
            title: title.into(),
            is_required: true,
            weight: 1.0,
            verdict,
            message,
            hint,
            place,
            dialogue,
            second_dialogue,
            cause,
            pattern,
            cases,
            never_works: false,
            is_unknown_reply: false,
        }
    }

    /// The first line of its message.
    pub(crate) fn sentence(&self) -> &str {
        self.message.as_deref().and_then(|message| message.lines().next()).unwrap_or_default()
    }

    /// The other lines.
    pub(crate) fn details(&self) -> impl Iterator<Item = &str> {
        self.message.iter().flat_map(|message| message.lines().skip(1))
    }
}

impl Outcome {
    pub(crate) fn required(&self) -> impl Iterator<Item = &Judged> {
        self.checks.iter().filter(|check| check.is_required)
    }

    pub(crate) fn first(&self, verdict: Verdict) -> Option<&Judged> {
        self.required().find(|check| check.verdict == verdict)
    }

    /// The causes of the checks that count and have this verdict, each once.
    pub(crate) fn causes(&self, verdict: Verdict) -> Vec<String> {
        let checks = self.required().filter(|check| check.verdict == verdict);
        let causes: BTreeSet<&String> = checks.filter_map(|check| check.cause.as_ref()).collect();
        causes.into_iter().cloned().collect()
    }

    /// Its program's file, and its heading if it is a part of that.
    pub(crate) fn title(&self) -> Option<String> {
        let file = self.file.clone()?;
        Some(self.piece.as_ref().map_or(file.clone(), |piece| format!("{file} {piece}")))
    }

    pub(crate) fn verdict(&self) -> Verdict {
        Verdict::of_all(self.required().map(|check| check.verdict))
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark::mean(self.required().map(|check| (check.verdict.into(), check.weight))).with_main_job(
            Verdict::of_all(
                self.required().filter(|check| check.never_works).map(|check| check.verdict),
            ),
        )
    }

    /// An earlier check that the same thing broke.
    pub(crate) fn first_with_same_cause(&self, check: &Judged) -> Option<&Judged> {
        self.checks.iter().take_while(|earlier| earlier.id != check.id).find(|earlier| {
            let is_same_run = earlier.dialogue == check.dialogue || earlier.id == Id::Runs.name();
            earlier.message.is_some() && earlier.message == check.message && is_same_run
        })
    }

    /// The source that an error names.
    pub(crate) fn source_named(&self, file: &str) -> Option<&Listing> {
        let named = self
            .sources
            .iter()
            .find(|source| source.name.rsplit('/').next() == file.rsplit('/').next());
        named.or(self.sources.first().filter(|_| self.sources.len() == 1))
    }

    /// The student's line at the place that a check's error names, with its number.
    pub(crate) fn source_line(&self, check: &Judged) -> Option<(u32, &str)> {
        let (file, number) = check.place.as_ref()?;
        Some((
            *number,
            self.source_named(file)?.text.lines().nth((*number as usize).checked_sub(1)?)?.trim(),
        ))
    }

    /// Gives the checks that have these `ids` the instructor's verdict.
    pub(crate) fn overrule(&mut self, ids: &[&str], holds: bool) {
        let denied = pick(
            "Quien corrige lo revisó, y no lo da por bueno del todo.",
            "The instructor has looked at it, and does not find it wholly right.",
        );
        for check in self.checks.iter_mut().filter(|check| ids.contains(&&*check.id)) {
            if holds {
                *check = Judged {
                    weight: check.weight,
                    ..Judged::new(&check.id, &check.title, Verdict::Pass)
                };
                self.reason = None;
            } else if check.verdict == Verdict::Unsure {
                (check.verdict, check.message) = (Verdict::Fail, Some(denied.into()));
                self.reason = match self.unrun {
                    Some(Unrun::NoProgram) => self.reason.take(),
                    _ => self.reason.as_ref().map(|_| denied.into()),
                };
            }
        }
        self.checks.retain(|check| check.is_required || check.verdict != Verdict::Unsure);
    }

    /// Drops what only the student's own page needs.
    pub(crate) fn drop_proofs(&mut self) {
        (self.sources, self.candidates) = Default::default();
        for check in &mut self.checks {
            (check.dialogue, check.second_dialogue, check.cases) = Default::default();
        }
    }
}

/// The verdict of a whole report.
pub(crate) fn verdict(outcomes: &[Outcome]) -> Verdict {
    Verdict::of_all(outcomes.iter().map(Outcome::verdict))
}
