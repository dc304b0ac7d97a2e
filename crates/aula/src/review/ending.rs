//! Brings the results up to date, and says what is left and what to upload.

use aula_console::pick;
use maud::html;

use super::desk::Desk;
use super::frame::STYLE;
use crate::failure::shown;
use crate::grade::Done;
use crate::gradebook::{Score, questions};
use crate::page;

const MAX_NAMES: usize = 12;

/// All that the run said, and then what is left to do.
pub(super) type Said = [Vec<String>; 2];

/// It fails with why the results are not up to date.
pub(super) fn finish(desk: &mut Desk) -> Result<Said, String> {
    let Done { notes, summary, uploads, .. } = desk.grade_again().map_err(|cause| {
        let (command, place) = (desk.run.job.grade_command(&desk.folder), shown(&desk.run.job.folder));
        pick(
            format!("{cause}\nLas decisiones están guardadas, pero los resultados no están al día. Corrija y repita, desde {place}:\n{command}"),
            format!("{cause}\nThe decisions are saved, but the results are not up to date. Mend this and repeat, from {place}:\n{command}"),
        )
    })?;
    let path = |name: &&str| shown(&desk.folder.join(name));
    let mut lines = Vec::new();
    lines.push(match &unmarked(desk)[..] {
        [] => format!(
            "{} {}",
            pick("Las notas finales están en", "The final marks are in"),
            path(&"grades.xlsx")
        ),
        names => {
            let (count, more) = (names.len(), if names.len() > MAX_NAMES { "…" } else { "" });
            let names = names[..count.min(MAX_NAMES)].join(", ");
            format!("{} {count} ({names}{more}).", pick("Siguen sin nota:", "Still with no mark:"))
        }
    });
    let uploads: Vec<String> = uploads.iter().map(path).collect();
    lines.extend((!uploads.is_empty()).then(|| {
        format!("{} {}", pick("Suba a Moodle:", "Upload to Moodle:"), uploads.join(", "))
    }));
    Ok([[notes, summary].concat(), lines])
}

/// Those who handed in nothing count until the instructor has left them unmarked.
fn unmarked(desk: &Desk) -> Vec<&str> {
    let (findings, book) = (desk.findings(), desk.book());
    let questions = questions(findings, &book);
    let open = questions
        .iter()
        .filter(|question| question.waiting() > 0)
        .flat_map(|question| &question.members);
    let waiting: Vec<usize> =
        open.filter(|member| member.is_open).map(|member| member.student).collect();
    let has_no_mark = |&at: &usize| {
        let student = &findings.students[at];
        !Score::of(findings, student, &book.records[at]).is_final()
            && (student.has_documents || waiting.contains(&at))
    };
    (0..findings.students.len())
        .filter(has_no_mark)
        .map(|at| &*findings.students[at].label)
        .collect()
}

pub(super) fn page(desk: &Desk, said: &Result<Said, String>) -> String {
    let body = html! { main {
        @match said {
            Ok([lines, last]) => {
                h1 { (pick("Los resultados están al día", "The results are up to date")) }
                @for line in last { p { b { (line) } } }
                pre { (lines.join("\n")) }
            }
            Err(cause) => p.error { (cause) },
        }
        p { (pick("Ya puede cerrar esta página.", "You can close this page now.")) }
    } };
    page::page(&desk.findings().title, STYLE, body)
}
