//! Each student's proofs and files, which `review` shows. Each run of `grade` writes them anew.

use std::path::Path;

use aula_lms::Work;
use serde::{Deserialize, Serialize};

use super::ledger::{Ledger, read_json};
use crate::failure::Failure;
use crate::gradebook::Entrant;
use crate::hash::hash;
use crate::report::{Listing, Outcome};

pub(crate) const FOLDER: &str = ".aula/evidence";

/// One student's work, with its proofs.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) files: Files,
    /// What they had handed in before, for as long as a decision on that waits to be asked again.
    pub(crate) earlier: Vec<Files>,
    /// Each PDF or picture by its name, with that of its copy.
    pub(crate) documents: Vec<(String, String)>,
}

/// One submission.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Files {
    /// The hash of it all, and of each file by its name.
    pub(crate) work: String,
    pub(crate) hashes: Vec<(String, String)>,
    pub(crate) texts: Vec<Listing>,
}

impl Evidence {
    /// It keeps the earlier submissions whose hashes are `wanted`, from the evidence in `out`.
    pub(super) fn write(
        student: &Entrant,
        work: &Work,
        (wanted, out): (&[&str], &Path),
        ledger: &mut Ledger,
    ) -> Result<(), Failure> {
        let old = (!wanted.is_empty()).then(|| Evidence::of(student, out)).flatten();
        let earlier = old.into_iter().flat_map(|old| old.earlier.into_iter().chain([old.files]));
        let mut evidence = Evidence {
            outcomes: student.outcomes.clone(),
            files: Files {
                work: student.work.clone(),
                hashes: work.hashes.clone(),
                texts: work
                    .files
                    .iter()
                    .filter_map(|file| file.as_source())
                    .map(Listing::from)
                    .collect(),
            },
            earlier: earlier.filter(|files| wanted.contains(&&*files.work)).collect(),
            documents: Vec::new(),
        };
        for file in &work.documents {
            let ending = file.name.rsplit('.').next().unwrap_or_default().to_lowercase();
            let copy = format!("{}.{ending}", hash(&file.bytes));
            ledger.write(&format!("{FOLDER}/{copy}"), &file.bytes)?;
            evidence.documents.push((file.name.clone(), copy));
        }
        ledger.write(&name(student), &serde_json::to_vec(&evidence).unwrap_or_default())
    }

    pub(crate) fn of(student: &Entrant, out: &Path) -> Option<Evidence> {
        read_json(&out.join(name(student)))
    }
}

pub(super) fn name(student: &Entrant) -> String {
    format!("{FOLDER}/{}.json", hash(student.page.as_bytes()))
}
