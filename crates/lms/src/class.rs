//! A class's submissions, from one download or several.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use aula_console::{harmless, is_same_person, pick, quote};
use aula_core::text::fold;

use crate::archive::{self, Entry, Zip};
use crate::owners::{self, Owner};
use crate::wrappers::{Download, is_a_persons_name};
use crate::{Error, Work};

const MAX_STUDENTS: usize = 2000;

/// Everyone who handed something in.
#[derive(Default)]
pub struct Class {
    /// One for each student, or each team.
    pub submissions: Vec<Submission>,
    /// The names in the worksheet, which has those who handed in nothing too.
    pub enrolled: Vec<String>,
    slugs: BTreeSet<String>,
}

/// What one student, or one team, handed in.
pub struct Submission {
    /// Their name.
    pub name: String,
    /// Their number in Moodle or Canvas.
    pub id: Option<String>,
    /// Whether it comes from Moodle, where only the default group has no number.
    pub is_from_moodle: bool,
    /// Unique in the class, and safe as a file's name on any system.
    pub slug: String,
    zip: Option<Arc<Zip>>,
    entries: Vec<Entry>,
}

impl Submission {
    /// Reads their files.
    pub fn work(&self) -> Work {
        Work::read(&self.entries, self.zip.as_deref())
    }

    /// Their number in Moodle, which is their group's in an assignment by teams.
    pub fn moodle_id(&self) -> Option<u64> {
        self.id.as_ref().filter(|_| self.is_from_moodle)?.parse().ok()
    }
}

impl Class {
    /// Adds the students of a zip or a folder, without the files to `leave_out`. Each replaces the
    /// same student of an earlier one, and the names of those are given back.
    pub fn add(&mut self, path: &Path, leave_out: &[PathBuf]) -> Result<Vec<String>, Error> {
        let real = path.canonicalize()?;
        let own = archive::decode_name(real.file_name().unwrap_or_default().as_encoded_bytes());
        let known: Vec<String> =
            self.submissions.iter().map(|earlier| earlier.name.clone()).collect();
        let everyone = [&known[..], &self.enrolled].concat();
        let stem =
            if real.is_dir() { &own } else { own.rsplit_once('.').map_or(&*own, |(stem, _)| stem) };
        let is_one_student = owners::moodle(&own).is_some()
            || everyone.iter().any(|name| is_same_person(name, stem))
            || !known.is_empty() && real.is_file() && is_a_persons_name(stem);
        let (zip, entries) = if real.is_dir() {
            let above = if is_one_student { vec![own.clone()] } else { Vec::new() };
            (None, archive::list(&real, leave_out, &above)?)
        } else if is_one_student || !known.is_empty() && aula_runner::is_source(&own) {
            (None, vec![Entry::of_file(&real)?])
        } else {
            Zip::open(std::fs::File::open(path)?)
                .map(|(zip, entries)| (Some(Arc::new(zip)), entries))?
        };
        let shares = owners::share_out(
            entries,
            &Download { name: stem, is_zip: zip.is_some(), known: &everyone },
        )?;
        if shares.is_empty() {
            return Err(pick("no hay ninguna entrega", "it holds no submission").into());
        }

        let mut replaced = Vec::new();
        for (owner, entries) in shares {
            let (name, id, is_from_moodle) = match owner {
                Owner::Moodle { name, id } => (name, id.map(|id| id.to_string()), true),
                Owner::Canvas { name, id } => (name, Some(id), false),
                Owner::Plain { name, .. } => (name, None, false),
            };
            let new = Submission {
                name: harmless(&name),
                id,
                is_from_moodle,
                slug: String::new(),
                zip: zip.clone(),
                entries,
            };
            match self.same_student(&new, known.len())? {
                Some(at) if replaced.contains(&at) => {
                    self.submissions[at].entries.extend(new.entries)
                }
                Some(at) => {
                    let old = &mut self.submissions[at];
                    (old.zip, old.entries) = (new.zip, new.entries);
                    if old.id.is_none() {
                        (old.id, old.is_from_moodle) = (new.id, new.is_from_moodle);
                    }
                    replaced.push(at);
                }
                None => {
                    let slug = self.new_slug(&name, new.id.as_deref());
                    self.submissions.push(Submission { slug, ..new });
                }
            }
        }
        match self.submissions.len() {
            ..=MAX_STUDENTS => Ok(replaced.into_iter().map(|at| known[at].clone()).collect()),
            count => Err(pick(
                format!("hay {count} entregas, y el límite es de {MAX_STUDENTS}"),
                format!("it holds {count} submissions, and the limit is {MAX_STUDENTS}"),
            )
            .into()),
        }
    }

    /// The place of the same student among the first `count`: by number, or else by name.
    fn same_student(&self, new: &Submission, count: usize) -> Result<Option<usize>, String> {
        let is_same = |old: &Submission| match (&old.id, &new.id) {
            (Some(old_id), Some(new_id)) => {
                old_id == new_id && old.is_from_moodle == new.is_from_moodle
            }
            _ => is_same_person(&old.name, &new.name),
        };
        let namesakes = self
            .enrolled
            .iter()
            .filter(|name| new.id.is_none() && is_same_person(name, &new.name))
            .count();
        match (0..count).filter(|&at| is_same(&self.submissions[at])).collect::<Vec<_>>()[..] {
            [] if namesakes < 2 => Ok(None),
            [at] if namesakes < 2 => Ok(Some(at)),
            _ => Err(format!(
                "{} {}",
                quote(&new.name),
                pick(
                    "puede ser más de un estudiante\nPonga su entrega en una carpeta llamada como en la descarga: Nombre_NÚMERO_assignsubmission_file",
                    "may be more than one student\nPut their work in a folder named as in the download: Name_NUMBER_assignsubmission_file"
                )
            )),
        }
    }

    /// A name for someone's page that nobody else in the class has.
    pub fn new_slug(&mut self, name: &str, id: Option<&str>) -> String {
        let name: String = fold(name).replace('ñ', "n").chars().take(60).collect();
        let id: String = id.unwrap_or_default().to_lowercase().chars().take(30).collect();
        let both = format!("{name} {id}");
        let words: Vec<&str> = both
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let base = if words.is_empty() { "_".into() } else { words.join("-") };
        let is_device = is_device(&base);
        let numbered = (usize::from(!is_device) + 1..).map(|count| format!("{base}-{count}"));
        let mut slugs = (!is_device).then(|| base.clone()).into_iter().chain(numbered);
        slugs.find(|slug| self.slugs.insert(slug.clone())).unwrap_or_default()
    }
}

/// Windows keeps these names for its devices, whatever their ending.
fn is_device(stem: &str) -> bool {
    match stem.as_bytes() {
        [kind @ .., b'0'..=b'9'] => matches!(kind, b"com" | b"lpt"),
        name => matches!(name, b"con" | b"prn" | b"aux" | b"nul"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_is_plain_unique_and_no_device() {
        let mut class = Class::default();
        let slugs =
            [("J. Núñez", Some("7")), ("Ana", None), ("ANA", None), ("CON", None), ("../", None)];
        assert_eq!(
            slugs.map(|(name, id)| class.new_slug(name, id)),
            ["j-nunez-7", "ana", "ana-2", "con-1", "_"]
        );
    }
}
