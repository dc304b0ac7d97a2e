//! Remembers which grades aula wrote for Moodle, to tell them from those that were typed there.

use std::collections::BTreeMap;
use std::path::Path;

use aula_lms::Worksheet;
use serde::{Deserialize, Serialize};

use super::ledger::read_json;

pub(super) const NAME: &str = ".aula/uploads.json";

/// By each participant's number.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Uploads(BTreeMap<u64, History>);

#[derive(Default, Serialize, Deserialize)]
struct History {
    /// Every grade that aula has given them.
    written: Vec<f64>,
    /// The grade in the last worksheet that was read.
    held: Option<f64>,
    /// Whether that one was typed in Moodle, and still stands.
    is_typed: bool,
    /// A hash of their submission and of the instructor's decisions, at the last run.
    inputs: Option<String>,
}

impl Uploads {
    /// Without a record, an `earlier` worksheet of aula's tells what it wrote.
    pub(super) fn read(out: &Path, earlier: &Path) -> Uploads {
        read_json(&out.join(NAME)).unwrap_or_else(|| {
            let Ok(sheet) = Worksheet::open(earlier) else { return Uploads::default() };
            let history =
                |id| History { written: Vec::from_iter(sheet.grade(id)), ..History::default() };
            Uploads(
                sheet
                    .participants()
                    .iter()
                    .map(|participant| (participant.id, history(participant.id)))
                    .collect(),
            )
        })
    }

    /// Notes a participant's round, in which the worksheet has the grade `held` and aula has this
    /// `mark`. Tells whether the worksheet's was typed in Moodle, and must stay.
    pub(super) fn keeps_typed(
        &mut self,
        id: u64,
        held: Option<f64>,
        mark: Option<f64>,
        inputs: String,
    ) -> bool {
        let is_first_round = !self.0.contains_key(&id);
        let own = self.0.entry(id).or_default();
        let is_foreign = held.is_some_and(|held| !own.written.contains(&held));
        own.is_typed = is_foreign
            && !is_first_round
            && (own.is_typed || held != own.held)
            && own.inputs.as_ref().is_none_or(|last| *last == inputs);
        (own.held, own.inputs) = (held, Some(inputs));
        let stays = own.is_typed && held != mark;
        own.written.extend(mark.filter(|mark| !stays && !own.written.contains(mark)));
        stays
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each round is the worksheet's grade, aula's mark and the student's inputs.
    fn stays(rounds: &[(Option<f64>, f64, &str)]) -> Vec<bool> {
        let mut uploads = Uploads::default();
        let round = |&(held, mark, inputs): &(_, _, &str)| {
            uploads.keeps_typed(1, held, Some(mark), inputs.into())
        };
        rounds.iter().map(round).collect()
    }

    #[test]
    fn a_typed_grade_stays_until_the_student_changes() {
        let typed = Some(9.0);
        let rounds = [
            (None, 5.0, "a"),
            (typed, 5.0, "a"),
            (typed, 6.0, "a"),
            (typed, 6.0, "b"),
            (typed, 6.0, "b"),
        ];
        assert_eq!(stays(&rounds), [false, true, true, false, false]);
    }

    #[test]
    fn neither_the_same_worksheet_nor_an_earlier_upload_is_typed() {
        let rounds = [(Some(3.0), 5.0, "a"), (Some(3.0), 6.0, "a"), (Some(5.0), 7.0, "a")];
        assert_eq!(stays(&rounds), [false; 3]);
    }
}
