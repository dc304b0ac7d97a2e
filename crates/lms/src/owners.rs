//! Tells from the names of a download's files whose they are.

use std::collections::{BTreeMap, BTreeSet};

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_runner::is_source;

use crate::archive::{Content, Entry};
use crate::work::ending;
use crate::wrappers::{self, Download};

/// Whose an entry is. Two with the same owner are one submission.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    /// The default group has no number.
    Moodle {
        name: String,
        id: Option<u64>,
    },
    Canvas {
        name: String,
        id: String,
    },
    /// The `file` or folder that holds the whole submission.
    Plain {
        name: String,
        file: String,
    },
}

/// Each owner's entries, with the paths that the student gave them.
pub(crate) type Shares = BTreeMap<Owner, Vec<Entry>>;

pub(crate) fn share_out(mut entries: Vec<Entry>, download: &Download) -> Result<Shares, String> {
    entries.retain(|entry| {
        !entry.path.iter().any(|part| part == "__MACOSX" || part.starts_with("._"))
    });
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let (mut class, mut others, mut above_moodle) = (Shares::new(), Vec::new(), BTreeSet::new());
    for mut entry in entries {
        let Some((at, (name, id, rest))) =
            entry.path.iter().enumerate().find_map(|(at, part)| Some((at, moodle(part)?)))
        else {
            entry.stays_inside()?;
            others.push(entry);
            continue;
        };
        // Whatever comes before Moodle's mark is a name, and only text.
        let above: Vec<String> = entry.path.drain(..=at).take(at).collect();
        let name = if above.contains(&"..".into()) { above.join("/") + "/" + &name } else { name };
        above_moodle.extend((1..=at).map(|depth| above[..depth].to_vec()));
        let (plugin, file) = rest.split_once('_').unwrap_or((&rest, ""));
        entry.path.splice(..0, (!file.is_empty()).then(|| file.to_string()));
        entry.stays_inside()?;
        class
            .entry(Owner::Moodle { name, id })
            .or_default()
            .extend(matches!(plugin, "file" | "onlinetext").then_some(entry));
    }

    for entry in &mut others {
        let depth =
            (0..=entry.path.len()).rfind(|&depth| above_moodle.contains(&entry.path[..depth]));
        entry.path.drain(..depth.unwrap_or(0));
    }
    others.retain(|entry| {
        entry.path.last().is_some_and(|name| !is_clutter(name) && !is_clutter(&entry.path[0]))
    });
    if let Some((entry, system)) =
        others.iter().find_map(|entry| Some((entry, other_system(entry)?)))
    {
        let name = quote(&entry.path.join("/"));
        return Err(pick(
            format!(
                "{name} parece de una descarga de {system}, que aula no sabe repartir\nDeje una carpeta por estudiante, solo con los archivos de su último intento"
            ),
            format!(
                "{name} looks like a download from {system}, which aula cannot share out\nLeave a folder for each student, with only the files of their last attempt"
            ),
        ));
    }
    if class.is_empty() {
        wrappers::unwrap(&mut others, download, |name| canvas(name).is_some());
    }
    // A document beside a program of the same name is part of that submission.
    others.sort_by_key(is_document);
    for mut entry in others.into_iter().filter(|entry| !is_clutter(&entry.path[0])) {
        let owner = match canvas(&entry.path[0]) {
            Some((owner, file)) => {
                entry.path[0] = file;
                owner
            }
            None => plain(&mut entry, &class),
        };
        class.entry(owner).or_default().push(entry);
    }
    for (owner, entries) in &mut class {
        match owner {
            Owner::Canvas { .. } => restore_names(entries),
            Owner::Plain { .. } => wrappers::keep_last_version(entries),
            Owner::Moodle { .. } => {}
        }
    }
    Ok(class)
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__pycache__", "thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}

/// The name, the number and the rest of `Ana Pérez_123_assignsubmission_file_juego.c`.
pub(crate) fn moodle(part: &str) -> Option<(String, Option<u64>, String)> {
    let (student, rest) = part.split_once("_assignsubmission_")?;
    let numbered =
        student.rsplit_once('_').and_then(|(name, id)| Some((name, Some(id.parse().ok()?))));
    let (name, id) = numbered.unwrap_or((student.trim_end_matches('_'), None));
    Some((name.into(), id, rest.into()))
}

/// The owner and the file of `perezana_LATE_123_456_juego.py`, or of `LATE_anon_k3Xp9_456_juego.py`.
fn canvas(part: &str) -> Option<(Owner, String)> {
    let is_late = |word: &&str| word.eq_ignore_ascii_case("late");
    let words: Vec<&str> = part.split('_').skip_while(is_late).collect();
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let reading = |at: usize| {
        let (id, next, rest) = (words[at], *words.get(at + 1)?, words.get(at + 2..)?.join("_"));
        let is_online = rest.is_empty() && matches!(next, "text.html" | "link.html");
        let name =
            words[..at].iter().copied().filter(|word| !is_late(word)).collect::<Vec<_>>().join("_");
        let is_canvas = (name == "anon" || is_number(id))
            && (is_online || is_number(next) && rest.contains('.'));
        let file = if is_online { next.into() } else { rest };
        is_canvas.then(|| (id.len().min(next.len()), (Owner::Canvas { name, id: id.into() }, file)))
    };
    // A group's name and a file's may have numbers too, which are shorter than Canvas's two.
    (1..words.len())
        .rev()
        .filter_map(reading)
        .max_by_key(|(length, _)| *length)
        .map(|(_, found)| found)
}

/// The system whose download an entry is from, if aula would misread that. Sakai's has the teacher's
/// files beside the student's, and Gradescope's has the students' names only in a list.
fn other_system(entry: &Entry) -> Option<&'static str> {
    const SAKAIS: [&str; 2] = ["submission attachment", "feedback attachment"];
    let is_sakais = |part: &String| SAKAIS.iter().any(|start| fold(part).starts_with(start));
    match &entry.path[..] {
        [.., name] if name == "submission_metadata.yml" => Some("Gradescope"),
        // Its folders are named in the site's language, and its stamp of the time never is.
        [.., student, name] if name == "timestamp.txt" && student.ends_with(')') => Some("Sakai"),
        path if path.iter().any(is_sakais) => Some("Sakai"),
        _ => has_dated_attempts(entry).then(|| pick("Blackboard o VPL", "Blackboard or VPL")),
    }
}

/// Blackboard puts the date of an attempt in each file's name, and VPL names a folder by it.
fn has_dated_attempts(entry: &Entry) -> bool {
    let is_stamp = |text: &str| {
        let lengths =
            text.split('-').map(|number| number.parse::<u32>().map_or(0, |_| number.len()));
        lengths.eq([4, 2, 2, 2, 2, 2])
    };
    let folders = entry.path.iter().skip(1).take(entry.path.len().saturating_sub(2));
    let is_blackboards = |name: &String| name.split(['_', '.']).skip(3).any(is_stamp);
    folders.into_iter().any(|folder| is_stamp(folder.trim_end_matches(".ceg")))
        || entry.path.iter().take(2).any(is_blackboards)
}

/// Canvas makes `util-1.py` of a file that is handed in again, and nothing could import that. Where
/// the number is all that tells two files apart, it is the student's own.
fn restore_names(entries: &mut [Entry]) {
    let restored = |entry: &Entry| {
        let (mut stem, ending) = entry.path[0].rsplit_once('.').unwrap_or_default();
        while let Some((first, _)) =
            stem.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok())
        {
            stem = first;
        }
        format!("{stem}.{ending}")
    };
    let names: Vec<String> = entries.iter().map(restored).collect();
    for (entry, name) in entries.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() == 1 {
            entry.path[0].clone_from(name);
        }
    }
}

fn plain(entry: &mut Entry, class: &Shares) -> Owner {
    let file = entry.path[0].clone();
    if entry.path.len() > 1 || entry.content == Content::Folder {
        entry.path.remove(0);
        return Owner::Plain { name: file.clone(), file };
    }
    let bare = file.strip_suffix(".txt").filter(|bare| is_source(bare)).unwrap_or(&file);
    let stem = bare.rsplit_once('.').map_or(bare, |(stem, _)| stem).to_string();
    let is_namesake = |owner: &&Owner| matches!(owner, Owner::Plain { name, .. } if *name == stem);
    let namesake = class.keys().find(is_namesake).filter(|_| is_document(entry)).cloned();
    namesake.unwrap_or(Owner::Plain { name: stem, file })
}

fn is_document(entry: &Entry) -> bool {
    let is_file = entry.path.len() == 1 && entry.content != Content::Folder;
    is_file && !is_source(&entry.path[0]) && ending(&entry.path[0]) != "zip"
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student of a zip or a folder as `name id: files`.
    fn shared(is_zip: bool, paths: &str) -> String {
        let entry = |path: &str| Entry {
            path: path.trim_end_matches('/').split('/').map(Into::into).collect(),
            content: if path.ends_with('/') { Content::Folder } else { Content::Zipped(0) },
            size: 0,
        };
        let student = |(owner, entries): (Owner, Vec<Entry>)| {
            let files: Vec<String> = entries.iter().map(|entry| entry.path.join("/")).collect();
            let who = match owner {
                Owner::Moodle { name, id } => format!("{name} {}", id.unwrap_or(0)),
                Owner::Canvas { name, id } => format!("{name} {id}"),
                Owner::Plain { name, .. } => name,
            };
            format!("{who}: {}", files.join(" ").trim())
        };
        let class = share_out(
            paths.split('|').map(entry).collect(),
            &Download { name: "x", is_zip, known: &[] },
        );
        class.unwrap().into_iter().map(student).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn each_file_goes_to_its_student() {
        for (paths, students) in [
            (
                "t/|t/A_B_1_assignsubmission_file/a.c|t/A_B_2_assignsubmission_file_/src/A.java|t/late.py|__MACOSX/t/._late.py",
                "A_B 1: a.c|A_B 2: src/A.java|late: late.py",
            ),
            (
                "Eva_3_assignsubmission_file_mi_juego.py|Eva_3_assignsubmission_onlinetext_onlinetext.html",
                "Eva 3: mi_juego.py onlinetext.html",
            ),
            ("Sin grupo_assignsubmission_file/a.c", "Sin grupo 0: a.c"),
            (
                "gil_LATE_7_81_a-1-1.py|gil_LATE_7_82_util-2.py|paz_8_text.html",
                "gil 7: a.py util.py|paz 8: text.html",
            ),
            ("gil_7_81_ej-1-1.py|gil_7_82_ej-2-1.py", "gil 7: ej-1-1.py ej-2-1.py"),
            (
                "grupo_1_11_501_a.py|grupo_b_LATE_12_502_2_b.py",
                "grupo_1 11: a.py|grupo_b 12: 2_b.py",
            ),
            ("anon_b4_1_a.py|LATE_anon_c5_2_a.py", "anon b4: a.py|anon c5: a.py"),
            (
                "c/Ana.c|c/Ana.exe|c/Ana.py.txt|c/CON/|c/.DS_Store",
                "Ana: Ana.c Ana.exe|Ana: Ana.py.txt|CON: ",
            ),
            (
                "W/Submitted files/Ana/T/Version 1/a.c|W/Submitted files/Ana/T/Version 2/b.c|W/Working files/Ana/c.c",
                "Ana: T/Version 2/b.c",
            ),
        ] {
            assert_eq!(shared(true, paths), students);
        }
    }

    #[test]
    fn a_class_in_folders_is_not_one_student_and_one_students_folder_is_no_class() {
        for (paths, students) in [
            ("a/b/Ana/x.c|a/b/Luis/x.c|leeme.txt", "Ana: x.c|Luis: x.c|leeme: leeme.txt"),
            ("Drive/Tarea 1/ana.c|Drive/Tarea 1/luis.c", "ana: ana.c|luis: luis.c"),
            ("Ana/juego.py|Ana/util.py", "Ana: juego.py util.py"),
            ("Ana/TP/ej1/a.c|Ana/TP/ej2/a.c", "Ana: TP/ej1/a.c TP/ej2/a.c"),
        ] {
            assert_eq!(shared(false, paths), students);
        }
    }
}
