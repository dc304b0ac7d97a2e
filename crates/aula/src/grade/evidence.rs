//! What `grade` leaves for `review`, which needs no other file. It is not a stored format: each run
//! writes it anew.

use std::fs;
use std::path::Path;

use aula_lms::Work;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use crate::decisions::Entrant;
use crate::failure::Failure;
use crate::hash::hash;
use crate::report::{Listing, Outcome};

pub(crate) const MARKING: &str = ".aula/findings.json";
pub(crate) const FOLDER: &str = ".aula/evidence";

/// One student's work, with its proofs.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub(crate) outcomes: Vec<Outcome>,
    /// For a student with a doubt, every text that they handed in.
    pub(crate) texts: Vec<Listing>,
    /// Each PDF or picture by its name, with that of its copy.
    pub(crate) documents: Vec<(String, String)>,
}

impl Evidence {
    pub(super) fn write(
        student: &Entrant,
        work: &Work,
        ledger: &mut Ledger,
    ) -> Result<(), Failure> {
        let has_doubts = student.outcomes.iter().any(|outcome| !outcome.mark().is_decided());
        let mut evidence = Evidence { outcomes: student.outcomes.clone(), ..Evidence::default() };
        if has_doubts {
            evidence.texts =
                work.files.iter().filter_map(|file| file.as_source()).map(Listing::from).collect();
            for file in &work.documents {
                let copy = format!(
                    "{}.{}",
                    hash(&file.bytes),
                    file.name.rsplit('.').next().unwrap_or_default().to_lowercase()
                );
                ledger.write(&format!("{FOLDER}/{copy}"), &file.bytes)?;
                evidence.documents.push((file.name.clone(), copy));
            }
        }
        ledger.write(&name(student), &serde_json::to_vec(&evidence).unwrap_or_default())
    }

    pub(crate) fn of(student: &Entrant, out: &Path) -> Evidence {
        read(&out.join(name(student))).unwrap_or_else(|| Evidence {
            outcomes: student.outcomes.clone(),
            ..Evidence::default()
        })
    }
}

fn name(student: &Entrant) -> String {
    format!("{FOLDER}/{}.json", hash(student.page.as_bytes()))
}

pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
