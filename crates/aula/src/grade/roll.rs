//! Who is in the class, and what came of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use aula_console::{is_same_person, pick, quote};
use aula_core::text::fold;
use aula_course::corrections::Who;
use aula_course::{Assignment, Mark};
use aula_lms::{Class, Participant, Submission, Work, Worksheet};

use super::fingerprint::fingerprint;
use super::job::Job;
use crate::failure::{Failure, shown};
use crate::gradebook::{Entrant, Marked, Score};
use crate::hash::hash_of_files;
use crate::report::Outcome;

/// A student or a team that handed something in, or someone in the worksheet who did not.
pub(super) struct Student<'a> {
    pub(super) who: Who,
    /// Their name, with their number if they have a namesake.
    pub(super) label: String,
    /// Their report, from the output folder.
    pub(super) page: String,
    /// A hash of all that they handed in.
    pub(super) work: String,
    pub(super) submission: Option<&'a Submission>,
    /// Who gets their mark and their report in Moodle.
    pub(super) participants: Vec<Participant>,
    pub(super) is_team: bool,
    /// Whether there is a worksheet, and they are not in it.
    pub(super) is_unlisted: bool,
}

/// A student's result.
pub(super) struct Row<'a> {
    pub(super) student: &'a Student<'a>,
    /// As aula found them. The score has them as the instructor has settled them.
    pub(super) found: Vec<Outcome>,
    pub(super) score: Score,
    /// Whether the instructor gave a mark to a submission that has changed since.
    pub(super) is_outdated: bool,
}

/// The class's results.
pub(super) struct Results<'a> {
    pub(super) assignment: &'a Assignment,
    /// The `aula check` that judges alike, without its path.
    pub(super) command: String,
    pub(super) rows: Vec<Row<'a>>,
    /// Those who handed in nothing, and have no correction either.
    pub(super) absent: Vec<&'a Student<'a>>,
}

impl<'a> Row<'a> {
    pub(super) fn new(student: &'a Student<'a>, entrant: &Entrant, score: Score) -> Row<'a> {
        let is_outdated =
            score.exercises.iter().chain([&score.total]).any(|marked| marked.has_lapsed)
                || entrant.corrections.iter().any(|correction| correction.is_outdated);
        Row { student, found: entrant.outcomes.clone(), score, is_outdated }
    }

    /// The members of a team who were given something of their own, each by their name.
    pub(super) fn members(&self) -> impl Iterator<Item = (&Participant, &Marked)> {
        self.score.members.iter().filter_map(|(id, marked)| {
            Some((
                self.student.participants.iter().find(|participant| participant.id == *id)?,
                marked,
            ))
        })
    }
}

impl<'a> Student<'a> {
    fn new(name: &str, id: String, slug: &str, submission: Option<&'a Submission>) -> Student<'a> {
        let work = submission.map(Submission::work).unwrap_or_default();
        Student {
            who: Who { name: name.into(), id, fingerprint: fingerprint(&work) },
            work: hash_of(&work),
            label: name.into(),
            page: page(slug),
            submission,
            participants: Vec::new(),
            is_team: false,
            is_unlisted: false,
        }
    }

    /// What the worksheet says of their submission, unless it was simply sent in time.
    pub(super) fn state(&self) -> Option<&'static str> {
        let own = self.participants.first().filter(|_| self.submission.is_some())?;
        match (own.is_draft, own.is_late) {
            (true, true) => {
                Some(pick("borrador sin enviar, y fuera de plazo", "an unsent draft, and late"))
            }
            (true, false) => Some(pick("borrador sin enviar", "an unsent draft")),
            (false, is_late) => is_late.then(|| pick("fuera de plazo", "late")),
        }
    }

    pub(super) fn moodle_id(&self) -> Option<u64> {
        let own = self
            .participants
            .first()
            .map(|participant| participant.id)
            .or(self.submission.and_then(Submission::moodle_id));
        own.filter(|_| !self.is_team)
    }
}

/// The report of the student who has this `slug`, from the output folder.
pub(super) fn page(slug: &str) -> String {
    format!("reports/{slug}.html")
}

pub(super) fn hash_of(work: &Work) -> String {
    hash_of_files(work.hashes.iter().map(|(_, hash)| hash.clone()))
}

impl<'a> Results<'a> {
    pub(super) fn new(assignment: &'a Assignment, job: &Job) -> Results<'a> {
        Results { assignment, command: job.check_command(), rows: Vec::new(), absent: Vec::new() }
    }

    /// The mean of one of each row's marks, among those that are decided.
    pub(super) fn mean(&self, mark: impl Fn(&Row) -> Option<Mark>) -> Option<f64> {
        let marks: Vec<f64> = self
            .rows
            .iter()
            .filter(|row| !row.student.is_unlisted)
            .filter_map(|row| mark(row)?.on(self.assignment.scale))
            .collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
    }
}

/// The submissions of a job, among which its own files and the `models` are no student's.
pub(super) fn read_class(
    job: &Job,
    out: &Path,
    models: &[PathBuf],
    worksheet: Option<&Worksheet>,
    notes: &mut Vec<String>,
) -> Result<Class, Failure> {
    let (paths, named) = (&job.inputs.paths, job.files().chain([out]));
    let ours: Vec<PathBuf> = named.filter_map(|path| path.canonicalize().ok()).collect();
    let mut class = Class::default();
    class.enrolled = worksheet
        .into_iter()
        .flat_map(Worksheet::participants)
        .map(|participant| participant.name)
        .collect();
    let real: Vec<PathBuf> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    if out.canonicalize().is_ok_and(|out| real.contains(&out)) {
        return Err(Failure::Usage(
            pick(
                "--out debe ser otra carpeta que la de las entregas",
                "--out must be another folder than the submissions'",
            )
            .into(),
        ));
    }
    for path in paths {
        // A folder of late work may lie inside that of the class.
        let replaced = class
            .add(path, &[models, &ours, &real].concat())
            .map_err(|error| Failure::of_file(path, error))?;
        if !replaced.is_empty() {
            let names: Vec<String> = replaced
                .iter()
                .take(8)
                .map(|name| quote(name))
                .chain((replaced.len() > 8).then(|| "…".into()))
                .collect();
            notes.push(format!(
                "{} {} {}",
                shown(path),
                pick("reemplaza la entrega de", "replaces the submission of"),
                names.join(", ")
            ));
        }
    }
    Ok(class)
}

/// Everyone who handed something in, and whoever else is in the `worksheet`, by name.
pub(super) fn call<'a>(
    class: &'a mut Class,
    worksheet: Option<&Worksheet>,
) -> Result<Vec<Student<'a>>, String> {
    let authors = authors(&class.submissions, worksheet)?;
    let present: BTreeSet<u64> =
        authors.iter().flat_map(|(members, _)| members).map(|participant| participant.id).collect();
    let mut absent = Vec::new();
    for one in worksheet
        .into_iter()
        .flat_map(Worksheet::participants)
        .filter(|participant| !present.contains(&participant.id))
    {
        let id = one.id.to_string();
        let student =
            Student::new(&one.name, id.clone(), &class.new_slug(&one.name, Some(&id)), None);
        absent.push(Student { participants: vec![one], ..student });
    }
    let mut students: Vec<Student> = Vec::new();
    for (submission, (participants, team)) in class.submissions.iter().zip(authors) {
        let alone = participants.first().filter(|_| team.is_none());
        // Moodle's zip drops signs from a name, and the worksheet has them.
        let listed = alone
            .map(|participant| &participant.name)
            .filter(|name| is_same_person(name, &submission.name));
        let name = team.as_ref().or(listed).unwrap_or(&submission.name);
        let id = submission
            .id
            .clone()
            .or(alone.map(|participant| participant.id.to_string()))
            .unwrap_or_default();
        let student = Student::new(name, id, &submission.slug, Some(submission));
        let is_unlisted = worksheet.is_some() && participants.is_empty();
        students.push(Student { participants, is_team: team.is_some(), is_unlisted, ..student });
    }
    students.extend(absent);
    tell_namesakes_apart(&mut students);
    students.sort_by_cached_key(|student| (fold(&student.who.name), student.page.clone()));
    Ok(students)
}

/// Who made a submission, and their team's name.
type Authors = (Vec<Participant>, Option<String>);

fn authors(
    submissions: &[Submission],
    worksheet: Option<&Worksheet>,
) -> Result<Vec<Authors>, String> {
    // Only the default group has no number, and then every other number is a group's too.
    let is_by_teams =
        submissions.iter().any(|submission| submission.is_from_moodle && submission.id.is_none());
    let of_one = |submission: &Submission| match (worksheet, submission.moodle_id()) {
        (Some(worksheet), _) => worksheet.authors(submission),
        (None, Some(id)) if !is_by_teams => Ok((
            vec![Participant { name: submission.name.clone(), id, ..Participant::default() }],
            None,
        )),
        _ => Ok((
            Vec::new(),
            (is_by_teams && submission.is_from_moodle).then(|| submission.name.clone()),
        )),
    };
    let all: Vec<Authors> = submissions.iter().map(of_one).collect::<Result<_, String>>()?;
    for (at, (own, _)) in
        all.iter().enumerate().filter(|(_, (members, team))| !members.is_empty() && team.is_some())
    {
        if let Some(other) = all[..at].iter().position(|(others, _)| others == own) {
            let [one, other] = [at, other].map(|at| quote(&submissions[at].name));
            return Err(pick(
                format!(
                    "las entregas {one} y {other} parecen del mismo equipo\nCambie el nombre de uno en Moodle, y descargue de nuevo"
                ),
                format!(
                    "the submissions {one} and {other} look like one team's\nRename one in Moodle, and download again"
                ),
            ));
        }
    }
    Ok(all)
}

fn tell_namesakes_apart(students: &mut [Student]) {
    let mut counts = BTreeMap::<String, usize>::new();
    students.iter().for_each(|student| *counts.entry(fold(&student.who.name)).or_default() += 1);
    for student in students.iter_mut().filter(|student| counts[&fold(&student.who.name)] > 1) {
        if let Some(submission) = student.submission.filter(|_| student.who.id.is_empty()) {
            student.who.id.clone_from(&submission.slug);
        }
        student.label = format!("{} ({})", student.who.name, student.who.id);
    }
}
