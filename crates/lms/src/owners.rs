//! Tells from the names of a download's files whose they are.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::Path;

use aula_console::{harmless, pick};
use aula_core::text::fold;
use aula_runner::{is_clutter, is_source};

use super::archive::{self, Content, Entry, Zip};
use crate::failure::Failure;

const MAX_STUDENTS: usize = 2000;

pub(super) struct Class {
    pub(super) zip: Option<Zip>,
    pub(super) submissions: Vec<Submission>,
}

#[derive(Default)]
pub(super) struct Submission {
    pub(super) name: String,
    pub(super) moodle_id: Option<u64>,
    /// Unique in the class, and safe as a file's name on any system.
    pub(super) slug: String,
    pub(super) has_online_text: bool,
    /// Their paths are the student's own, without what the download added.
    pub(super) entries: Vec<Entry>,
}

/// Whose an entry is. Two with the same owner are one submission.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Moodle {
        name: String,
        id: u64,
    },
    Canvas {
        name: String,
        id: u64,
    },
    /// The `file` or folder that holds the whole submission.
    Plain {
        name: String,
        file: String,
    },
}

impl Class {
    /// The class in a zip or a folder, in which `ours` are no student's.
    pub(super) fn open(path: &Path, ours: &[&Path]) -> Result<Class, Failure> {
        let refuse = |cause: String| Failure::refusing(path, &cause);
        let real = path.canonicalize().map_err(|error| Failure::reading(path, &error))?;
        let (zip, entries) = if real.is_dir() {
            let ours: Vec<_> = ours.iter().filter_map(|it| it.canonicalize().ok()).collect();
            if ours.contains(&real) {
                let cause = pick(
                    "--out debe ser otra carpeta que la de las entregas",
                    "--out must be another folder than the submissions'",
                );
                return Err(Failure::Usage(cause.into()));
            }
            (None, archive::list(&real, &ours, &[]).map_err(|it| Failure::reading(path, &it))?)
        } else {
            let file = File::open(path).map_err(|error| Failure::reading(path, &error))?;
            Zip::open(file).map(|(zip, entries)| (Some(zip), entries)).map_err(refuse)?
        };
        let own_name = real.file_stem().unwrap_or_default().to_string_lossy();
        let submissions = share_out(entries, &own_name, zip.is_some()).map_err(refuse)?;
        match submissions.len() {
            0 => Err(refuse(pick("no hay ninguna entrega", "it holds no submission").into())),
            1..=MAX_STUDENTS => Ok(Class { zip, submissions }),
            count => Err(refuse(pick(
                format!("hay {count} entregas, y el límite es de {MAX_STUDENTS}"),
                format!("it holds {count} submissions, and the limit is {MAX_STUDENTS}"),
            ))),
        }
    }
}

fn share_out(
    mut entries: Vec<Entry>,
    own_name: &str,
    is_zip: bool,
) -> Result<Vec<Submission>, String> {
    entries.retain(|it| !it.path.iter().any(|part| part == "__MACOSX" || part.starts_with("._")));
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let (mut class, mut others) = (BTreeMap::<Owner, Submission>::new(), Vec::new());
    let mut wrappers = BTreeSet::new();
    for mut entry in entries {
        let Some((at, (name, id, rest))) =
            entry.path.iter().enumerate().find_map(|(at, part)| Some((at, moodle(part)?)))
        else {
            entry.stays_inside()?;
            others.extend((!is_clutter(&entry.path[0])).then_some(entry));
            continue;
        };
        // Whatever comes before Moodle's mark is a name, and only text.
        let above: Vec<String> = entry.path.drain(..=at).take(at).collect();
        let name = if above.contains(&"..".into()) { above.join("/") + "/" + &name } else { name };
        wrappers.extend((1..=at).map(|depth| above[..depth].to_vec()));
        let submission = class.entry(Owner::Moodle { name, id }).or_default();
        submission.has_online_text |= rest.starts_with("onlinetext");
        if let Some(file) = rest.strip_prefix("file_").filter(|it| !it.is_empty()) {
            entry.path.insert(0, file.into());
        }
        entry.stays_inside()?;
        submission.entries.extend(rest.starts_with("file").then_some(entry));
    }

    others.retain(|entry| !wrappers.contains(&entry.path));
    if class.is_empty() && is_wrapped(&others, own_name, is_zip)
        || wrappers.contains(&shared_top(&others))
    {
        others.iter_mut().for_each(|entry| drop(entry.path.remove(0)));
        others.retain(|entry| entry.path.first().is_some_and(|first| !is_clutter(first)));
    }
    // A document beside a program of the same name is part of that submission.
    others.sort_by_key(is_document);
    for mut entry in others {
        let owner = match canvas(&entry.path[0]) {
            Some((name, id, file)) => {
                entry.path[0] = file;
                Owner::Canvas { name, id }
            }
            None => plain(&mut entry, &class),
        };
        class.entry(owner).or_default().entries.push(entry);
    }

    let mut slugs = BTreeSet::new();
    let named = class.into_iter().map(|(owner, submission)| {
        let (name, id, moodle_id) = match owner {
            Owner::Moodle { name, id } => (name, Some(id), Some(id)),
            Owner::Canvas { name, id } => (name, Some(id), None),
            Owner::Plain { name, .. } => (name, None, None),
        };
        let slug = unique_slug(&name, id, &mut slugs);
        Submission { name: harmless(&name), moodle_id, slug, ..submission }
    });
    Ok(named.collect())
}

/// The name, the number and the rest of `Ana Pérez_123_assignsubmission_file_juego.c`.
fn moodle(part: &str) -> Option<(String, u64, String)> {
    let (student, rest) = part.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_')?;
    Some((name.into(), id.parse().ok()?, rest.into()))
}

/// The name, the number and the file of `perezana_LATE_123_456_juego.py`.
fn canvas(part: &str) -> Option<(String, u64, String)> {
    let (name, rest) = part.split_once('_')?;
    let rest = ["LATE_", "late_"].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
    let (id, rest) = rest.split_once('_')?;
    let file = match rest.split_once('_') {
        Some((number, file)) if number.parse::<u64>().is_ok() => file,
        _ if matches!(rest, "text.html" | "link.html") => rest,
        _ => return None,
    };
    // A file that is handed in again becomes `util-1.py`, which nothing could import.
    let (stem, ending) = file.rsplit_once('.')?;
    let first =
        stem.rsplit_once('-').filter(|it| it.1.parse::<u8>().is_ok()).map_or(stem, |it| it.0);
    Some((name.into(), id.parse().ok()?, format!("{first}.{ending}")))
}

fn plain(entry: &mut Entry, class: &BTreeMap<Owner, Submission>) -> Owner {
    let file = entry.path[0].clone();
    if entry.path.len() > 1 || entry.content == Content::Folder {
        entry.path.remove(0);
        return Owner::Plain { name: file.clone(), file };
    }
    let bare = file.strip_suffix(".txt").filter(|it| is_source(it)).unwrap_or(&file);
    let stem = bare.rsplit_once('.').map_or(bare, |it| it.0).to_string();
    let is_namesake = |owner: &&Owner| matches!(owner, Owner::Plain { name, .. } if *name == stem);
    let namesake = class.keys().find(is_namesake).filter(|_| is_document(entry)).cloned();
    namesake.unwrap_or(Owner::Plain { name: stem, file })
}

fn is_document(entry: &Entry) -> bool {
    let name = entry.path[0].to_lowercase();
    let is_file = entry.path.len() == 1 && entry.content != Content::Folder;
    is_file && !is_source(&name) && !name.ends_with(".zip")
}

/// The path of the one folder that holds all the entries, or else an empty one.
fn shared_top(entries: &[Entry]) -> Vec<String> {
    let top = entries.first().map(|it| it.path[0].clone());
    let holds = |top: &String, it: &Entry| {
        it.path[0] == *top && (it.path.len() > 1 || it.content == Content::Folder)
    };
    top.filter(|top| entries.iter().all(|it| holds(top, it))).into_iter().collect()
}

/// Whether one folder holds the whole class, as zipping or unzipping a folder leaves it.
fn is_wrapped(entries: &[Entry], own_name: &str, is_zip: bool) -> bool {
    let inside = entries.iter().filter_map(|it| it.path.get(1)).filter(|it| !is_clutter(it));
    let inside: BTreeSet<&str> = inside.map(String::as_str).collect();
    let is_class = is_zip && inside.len() > 1 && !inside.contains("src")
        || inside.iter().any(|it| canvas(it).is_some());
    shared_top(entries).first().is_some_and(|top| top == own_name || is_class)
}

fn unique_slug(name: &str, id: Option<u64>, taken: &mut BTreeSet<String>) -> String {
    let letters: String = fold(name).replace('ñ', "n").chars().take(60).collect();
    let words = letters.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: Vec<String> = words.map(String::from).chain(id.map(|it| it.to_string())).collect();
    let base = if words.is_empty() { "_".into() } else { words.join("-") };
    let is_device = is_device(&base);
    let numbered = (usize::from(!is_device) + 1..).map(|count| format!("{base}-{count}"));
    let mut slugs = (!is_device).then(|| base.clone()).into_iter().chain(numbered);
    slugs.find(|slug| taken.insert(slug.clone())).unwrap_or_default()
}

/// Windows keeps these names for its devices, whatever their ending.
pub(super) fn is_device(stem: &str) -> bool {
    match stem.to_lowercase().as_bytes() {
        [kind @ .., b'0'..=b'9'] => matches!(kind, b"com" | b"lpt"),
        name => matches!(name, b"con" | b"prn" | b"aux" | b"nul"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student as `name (slug): files`.
    fn shared(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| Entry {
            path: path.trim_end_matches('/').split('/').map(Into::into).collect(),
            content: if path.ends_with('/') { Content::Folder } else { Content::Zipped(0) },
            size: 0,
        };
        let student = |it: Submission| {
            let files = it.entries.iter().map(|entry| entry.path.join("/"));
            format!("{} ({}): {}", it.name, it.slug, files.collect::<Vec<_>>().join(" ").trim())
        };
        share_out(paths.iter().map(entry).collect(), "x", true)
            .unwrap()
            .into_iter()
            .map(student)
            .collect()
    }

    #[test]
    fn moodles_layouts_in_a_wrapping_folder() {
        let paths = [
            "t/",
            "t/Ana_B_1_assignsubmission_file/a.c",
            "t/Ana_B_2_assignsubmission_file_/src/A.java",
            "t/Eva_3_assignsubmission_file_mi_juego.py",
            "t/Eva_3_assignsubmission_onlinetext_onlinetext.html",
            "t/late.py",
            "__MACOSX/t/._late.py",
        ];
        let expected = [
            "Ana_B (ana-b-1): a.c",
            "Ana_B (ana-b-2): src/A.java",
            "Eva (eva-3): mi_juego.py",
            "late (late): late.py",
        ];
        assert_eq!(shared(&paths), expected);
    }

    #[test]
    fn canvas_and_plain_names() {
        let paths = ["gil_LATE_7_81_a.py", "gil_LATE_7_82_util-2.py", "paz_8_text.html"];
        assert_eq!(shared(&paths), ["gil (gil-7): a.py util.py", "paz (paz-8): text.html"]);
        let paths =
            ["c/Ana.c", "c/Ana.exe", "c/Ana.py.txt", "c/CON/", "c/J. Núñez/a.c", "c/.DS_Store"];
        let expected = [
            "Ana (ana): Ana.c Ana.exe",
            "Ana (ana-2): Ana.py.txt",
            "CON (con-1): ",
            "J. Núñez (j-nunez): a.c",
        ];
        assert_eq!(shared(&paths), expected);
    }
}
