//! The JSON that `check` and `grade` share. The names of its fields never change.

use aula_course::Assignment;
use aula_judge::PAUSE;
use serde_json::{Value, json};

use crate::gradebook::{Marked, Score};
use crate::report::{self, Judged, Outcome, Turn};

/// The fields that say what was marked.
pub(crate) fn heading(assignment: &Assignment) -> Value {
    let scale = assignment.scale;
    json!({ "exercise": assignment.name, "scale": if scale.fract() == 0.0 { json!(scale as u32) } else { json!(scale) } })
}

/// Adds a student's report to an object.
pub(crate) fn add_report(
    object: &mut Value,
    assignment: &Assignment,
    outcomes: &[Outcome],
    score: &Score,
    has_dialogues: bool,
) {
    let checks = |at: usize, is_numbered: bool| {
        let id = move |id: &str| if is_numbered { assignment.id(at, id) } else { id.into() };
        outcomes[at].checks.iter().map(move |judged| check(judged, id(&judged.id), has_dialogues))
    };
    let reason = |(at, outcome): (usize, &Outcome)| {
        let reason = outcome.reason.clone()?;
        Some(if assignment.is_sheet {
            format!("{}: {reason}", assignment.heading(at))
        } else {
            reason
        })
    };
    let reasons: Vec<String> = outcomes.iter().enumerate().filter_map(reason).collect();
    if !assignment.is_sheet {
        object["file"] = json!(outcomes[0].file);
    }
    object["verdict"] = json!(report::verdict(outcomes));
    add_marks(object, &score.total, assignment.scale);
    object["reason"] = json!((!reasons.is_empty()).then(|| reasons.join("\n")));
    object["checks"] = (0..outcomes.len()).flat_map(|at| checks(at, true)).collect();
    if assignment.is_sheet {
        let exercise = |(at, outcome): (usize, &Outcome)| {
            let mut object = json!({ "exercise": assignment.parts[at].exercise.name, "file": outcome.file, "verdict": outcome.verdict() });
            add_marks(&mut object, &score.exercises[at], assignment.scale);
            object["reason"] = json!(outcome.reason);
            object["checks"] = checks(at, false).collect();
            object
        };
        object["exercises"] = outcomes.iter().enumerate().map(exercise).collect();
    }
}

fn add_marks(object: &mut Value, marked: &Marked, scale: f64) {
    let [lowest, highest] = marked.mark.range(scale);
    object["mark"] = json!(marked.mark.on(scale));
    object["automatic_mark"] = json!(marked.automatic.on(scale));
    object["comment"] = json!(marked.comment);
    object["lowest_mark"] = lowest.into();
    object["highest_mark"] = highest.into();
}

fn check(check: &Judged, id: String, has_dialogues: bool) -> Value {
    let turn = |turn: &Turn| json!({ "from": if turn.is_typed { "aula" } else { "program" }, "text": turn.text.replace(PAUSE, ""), "proof": turn.is_proof });
    let mut object = json!({
        "id": id,
        "verdict": check.verdict,
        "required": check.is_required,
        "title": check.title,
        "message": check.message,
        "hint": check.hint,
    });
    if has_dialogues {
        object["dialogue"] = check.dialogue.iter().map(turn).collect();
        object["second_dialogue"] = check.second_dialogue.iter().map(turn).collect();
    }
    object
}
