//! Judges labelled programs, counts the true and the false faults of each proof, and prints what
//! has moved since the last time. The README says how the folder is laid out.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::{Result, cargo, files_in, output, run, target_folder};

const LABELS: &str = "labels.tsv";

/// How one labelled program came out.
struct Judged {
    /// The first folder of its path, such as a course.
    set: String,
    name: String,
    is_right: bool,
    verdict: String,
    /// The proof of its first fault, or the kind of its first question.
    kind: String,
}

pub(crate) fn verdicts(folder: &Path) -> Result {
    run(&mut cargo("build --release --package aula"))?;
    let (folder, target) = (folder.canonicalize()?, target_folder()?);
    let (aula, results) = (target.join("release/aula"), target.join("verdicts"));
    let mut all = Vec::new();
    for labels in files_in(&folder)?.iter().filter(|file| file.ends_with(LABELS)) {
        let class = labels.parent().unwrap_or(&folder);
        let name = class.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        all.extend(judge(&aula, class, &name, &results.join(&name))?);
    }
    if all.is_empty() {
        return Err(format!("there is no {LABELS} under {}", folder.display()).into());
    }
    print_moves(&all, &results.join("last.json"))?;
    for one in all.iter().filter(|one| one.is_misjudged()) {
        println!("misjudged  {}: {} {}", one.name, one.verdict, one.kind);
    }
    print_sets(&all);
    print_kinds(&all, "fail", "Proof | True | False");
    print_kinds(&all, "unsure", "Question | Wrong programs | Right programs");
    Ok(())
}

/// The folder of results stays, and with it the recordings that make the next time quick.
fn judge(aula: &Path, class: &Path, name: &str, out: &Path) -> Result<Vec<Judged>> {
    let mut grade = Command::new(aula);
    grade.arg("grade").args(fs::read_to_string(class.join("task.txt"))?.split_whitespace());
    output(
        grade.args(["class", "--timeout", "1", "--force", "--out"]).arg(out).current_dir(class),
    )?;
    let marking: Value = serde_json::from_slice(&fs::read(out.join(".aula/findings.json"))?)?;
    let students =
        marking["findings"]["students"].as_array().ok_or("the findings have no students")?;
    let judged = |row: &str| -> Option<Judged> {
        let [student, exercise, label @ ("pass" | "fail")] = Vec::from_iter(row.split('\t'))[..]
        else {
            return None;
        };
        let outcomes = &students.iter().find(|one| one["name"] == student)?["outcomes"];
        let (verdict, kind) = first_finding(&outcomes[exercise.parse::<usize>().ok()? - 1])?;
        let set = name.split('/').next()?.into();
        let name = format!("{name} {student} {exercise}");
        Some(Judged { set, name, is_right: label == "pass", verdict, kind })
    };
    let rows = fs::read_to_string(class.join(LABELS))?;
    let unreadable = |row: &str| format!("{name}/{LABELS}: cannot use the row {row:?}").into();
    rows.lines().map(|row| judged(row).ok_or_else(|| unreadable(row))).collect()
}

/// An exercise's verdict, and the kind of the finding that gives it.
fn first_finding(outcome: &Value) -> Option<(String, String)> {
    let checks = outcome["checks"].as_array()?;
    let first = |verdict: &str| {
        let mut required = checks.iter().filter(|check| check["is_required"] == true);
        let check = required.find(|check| check["verdict"] == verdict)?;
        let cause = check["cause"].as_str().unwrap_or_default();
        Some((verdict.into(), cause.split(' ').next()?.into()))
    };
    ["fail", "unsure", "pass"].into_iter().find_map(first)
}

impl Judged {
    fn is_misjudged(&self) -> bool {
        self.verdict == if self.is_right { "fail" } else { "pass" }
    }
}

fn print_moves(all: &[Judged], last: &Path) -> Result {
    let mut known: BTreeMap<String, String> =
        serde_json::from_slice(&fs::read(last).unwrap_or_default()).unwrap_or_default();
    for one in all {
        let now = format!("{} {}", one.verdict, one.kind).trim_end().to_string();
        let before = known.insert(one.name.clone(), now.clone());
        if let Some(before) = before.filter(|before| !before.starts_with(&one.verdict)) {
            let label = if one.is_right { "right" } else { "wrong" };
            println!("moved      {} ({label}): {before} -> {now}", one.name);
        }
    }
    Ok(fs::write(last, serde_json::to_vec(&known)?)?)
}

fn print_sets(all: &[Judged]) {
    println!("\n| Set | Right: pass | unsure | fail | Wrong: fail | unsure | pass | Unsure |");
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    for set in all.chunk_by(|a, b| a.set == b.set) {
        let count = |is_right: bool, verdict: &str| {
            set.iter().filter(|one| one.is_right == is_right && one.verdict == verdict).count()
        };
        let right = ["pass", "unsure", "fail"].map(|verdict| count(true, verdict).to_string());
        let wrong = ["fail", "unsure", "pass"].map(|verdict| count(false, verdict).to_string());
        let unsure = 100.0 * (count(true, "unsure") + count(false, "unsure")) as f64;
        let share = unsure / set.len() as f64;
        println!("| {} | {} | {share:.1} % |", set[0].set, [right, wrong].concat().join(" | "));
    }
}

fn print_kinds(all: &[Judged], verdict: &str, heading: &str) {
    let mut counts = BTreeMap::<&str, [usize; 2]>::new();
    for one in all.iter().filter(|one| one.verdict == verdict) {
        counts.entry(&one.kind).or_default()[usize::from(one.is_right)] += 1;
    }
    println!("\n| {heading} |\n| --- | --: | --: |");
    for (kind, [wrong, right]) in counts {
        println!("| {kind} | {wrong} | {right} |");
    }
}
