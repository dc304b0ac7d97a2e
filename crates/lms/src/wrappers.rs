//! Finds a class inside the folders that a download or a person has put around it.

use std::collections::BTreeSet;

use aula_core::text::fold;
use aula_runner::is_source;

use crate::archive::{Content, Entry};
use crate::work::ending;

/// Beginnings of words in the name of a folder that holds a class.
const CLASS_WORDS: &str = "entreg enviad submi student alumn estudiant clase class tarea assignment trabajo curso grupo seccion";
/// Names, without their number, of what one student's work holds.
const WORK_NAMES: &str = "src include bin lib test tests docs main nbproject ej ejer ejercicio punto problema exercise ex parte version";

/// What is known of a download, beside its entries.
pub(crate) struct Download<'a> {
    pub(crate) name: &'a str,
    pub(crate) is_zip: bool,
    /// The students of the downloads before it.
    pub(crate) known: &'a [String],
}

/// Takes the wrapping folders off the paths, so that each starts with its student.
pub(crate) fn unwrap(
    entries: &mut Vec<Entry>,
    download: &Download,
    is_students_file: fn(&str) -> bool,
) {
    for depth in 0.. {
        // Teams keeps what was not handed in beside what was.
        let is_named = |entry: &Entry, names: [&str; 2]| names.contains(&&*fold(&entry.path[0]));
        if entries.iter().any(|entry| is_named(entry, ["submitted files", "archivos enviados"])) {
            entries.retain(|entry| !is_named(entry, ["working files", "archivos de trabajo"]));
        }
        let Some(folder) = only_folder(entries) else { break };
        let is_alone = entries.iter().all(|entry| entry.path[0] == folder);
        let inside: Vec<&Entry> = entries.iter().filter(|entry| entry.path[0] == folder).collect();
        let is_own_name = is_alone && depth == 0 && folder == download.name;
        let is_known =
            download.known.iter().any(|name| aula_console::is_same_person(name, &folder));
        if is_known
            || !(is_own_name
                || holds_a_class(&inside, 1, is_alone && download.is_zip, is_students_file))
        {
            break;
        }
        entries
            .iter_mut()
            .filter(|entry| entry.path[0] == folder)
            .for_each(|entry| drop(entry.path.remove(0)));
        entries.retain(|entry| !entry.path.is_empty());
    }
}

/// Whether the name of a late zip is a person's, as in `Eva Sol.zip`.
pub(crate) fn is_a_persons_name(stem: &str) -> bool {
    let words: Vec<&str> = stem.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let is_of_a_class = |word: &&str| {
        CLASS_WORDS
            .split(' ')
            .chain(["late", "tard", "atras"])
            .any(|start| fold(word).starts_with(start))
    };
    let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    capitals > 1 && !stem.contains(char::is_numeric) && !words.iter().any(is_of_a_class)
}

/// The one folder at the top, if no program stands beside it.
fn only_folder(entries: &[Entry]) -> Option<String> {
    let holders = names(entries.iter().filter(|entry| may_hold_a_program(entry, 0)), 0);
    let only = holders.first().filter(|_| holders.len() == 1)?;
    entries
        .iter()
        .any(|entry| entry.path[0] == *only && is_folder(entry, 0))
        .then(|| only.to_string())
}

/// Whether what stands at this `depth`, inside one folder, is students and not one student's work.
fn holds_a_class(
    entries: &[&Entry],
    depth: usize,
    files_will_do: bool,
    is_students_file: fn(&str) -> bool,
) -> bool {
    let all = || entries.iter().copied().filter(|entry| entry.path.len() > depth);
    let (children, folders) =
        (names(all(), depth), names(all().filter(|entry| is_folder(entry, depth)), depth));
    let zips = children.iter().filter(|name| ending(name) == "zip").count();
    let is_work = |name: &&str| {
        let name = fold(name);
        let stem = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        WORK_NAMES.split(' ').any(|known| known == stem)
    };
    let folder = all().next().map_or(String::new(), |entry| fold(&entry.path[depth - 1]));
    let has_class_word = folder
        .split(|c: char| !c.is_alphabetic())
        .any(|word| CLASS_WORDS.split(' ').any(|start| word.starts_with(start)));
    if children.iter().any(|name| is_students_file(name)) {
        true
    } else if children.iter().any(is_work) {
        false
    } else if children.len() == 1 && folders.len() == 1 {
        has_class_word || holds_a_class(entries, depth + 1, false, is_students_file)
    } else {
        children.len() > 1 && (has_class_word || files_will_do || folders.len() + zips > 1)
    }
}

/// Teams keeps every version that a student handed in. Only the last counts.
pub(crate) fn keep_last_version(entries: &mut Vec<Entry>) {
    let version = |entry: &Entry| {
        let number = |part: &String| fold(part).strip_prefix("version ")?.parse::<u32>().ok();
        entry
            .path
            .iter()
            .enumerate()
            .find_map(|(at, part)| Some((entry.path[..at].to_vec(), number(part)?)))
    };
    let versions: BTreeSet<(Vec<String>, u32)> =
        entries.iter().filter(|entry| entry.is_file()).filter_map(version).collect();
    entries.retain(|entry| {
        version(entry)
            .is_none_or(|this| !versions.iter().any(|other| other.0 == this.0 && other.1 > this.1))
    });
}

fn names<'a>(entries: impl Iterator<Item = &'a Entry>, depth: usize) -> BTreeSet<&'a str> {
    entries.map(|entry| &*entry.path[depth]).collect()
}

fn is_folder(entry: &Entry, depth: usize) -> bool {
    entry.path.len() > depth + 1 || entry.content == Content::Folder
}

fn may_hold_a_program(entry: &Entry, depth: usize) -> bool {
    is_folder(entry, depth) || is_source(&entry.path[depth]) || ending(&entry.path[depth]) == "zip"
}
