//! The benchmark: each program against its peer, in turns, in one run.

mod aula;
mod classes;
mod inputs;
mod measure;
mod races;
mod review;

use std::fs;
use std::process::Command;

use crate::{Result, dist, output};
use inputs::Input;
use measure::{Bench, Job};
use races::{FILTERS, RACES, Race};

/// Prints a check and its bar, with what the last argument measures, if the row was asked for.
type Row<'a> = &'a dyn Fn(&str, &str, &dyn Fn() -> Result<String>) -> Result;

/// Runs the rows that have `word` in them, and prints them as Markdown.
pub(crate) fn bench(word: &str) -> Result {
    let bench = Bench::new(dist::build(&dist::own_target()?, &[])?)?;
    println!("| Work | Peer | Ours | Theirs | Speed | Bar | Peak memory |");
    println!("| --- | --- | --: | --: | --: | --: | --: |");
    for race in RACES.iter().filter(|race| race.work.contains(word)) {
        race_row(&bench, race)?;
    }

    println!("\n| Check | Measured | Bar |\n| --- | --: | --: |");
    let row = |check: &str, bar: &str, measure: &dyn Fn() -> Result<String>| -> Result {
        if check.contains(word) {
            println!("| {check} | {} | {bar} |", measure()?);
        }
        Ok(())
    };
    for (command, input) in FILTERS {
        let job = Job::to_file(command, input);
        let check = format!("{}, peak memory at 10,000,000 lines", command[0]);
        row(&check, "under 8 MiB", &|| bench.peak_memory(job))?;
    }
    for digits in [100_000, 400_000] {
        let job = |digits| Job::to_file(races::TO_BINARY, Input::Digits(digits));
        let check = format!("baseconv, time for ten times {},000 digits", digits / 1000);
        row(&check, "at most 30×", &|| {
            Ok(format!("{:.1}×", bench.compare([job(digits), job(10 * digits)])?.ratio))
        })?;
    }
    row("start-up of `roman 1994`, time against `true`", "at most 1.3×", &|| {
        let jobs = [&["true"][..], &["roman", "1994"]]
            .map(|command| Job::to_file(command, Input::Nothing));
        Ok(format!("{:.2}×", bench.compare(jobs)?.ratio))
    })?;
    aula::rows(&bench, &row)?;
    Ok(fs::remove_dir_all(bench.folder)?)
}

fn race_row(bench: &Bench, race: &Race) -> Result {
    let Race { work, peer, bar, .. } = race;
    if output(Command::new(peer.probe[0]).args(&peer.probe[1..])).is_err() {
        println!(
            "| {work} | {} | skipped; install it with `{}` | | | | |",
            peer.name, peer.install
        );
        return Ok(());
    }
    let jobs = [race.ours, peer.command].map(|command| Job {
        command,
        input: race.input,
        to_pipe: race.to_pipe,
    });
    let times = bench.compare(jobs)?;
    let [ours, theirs] = bench.last_outputs()?;
    if !(race.agree)(&ours, &theirs) {
        return Err(format!("{work}: the outputs in {} differ", bench.folder.display()).into());
    }

    let [ours, theirs] = times.medians.map(|seconds| format!("{:.0} ms", seconds * 1000.0));
    let verdict = if times.ratio >= *bar { "" } else { ", missed" };
    let (speed, memory) = (times.ratio, bench.peak_memory(jobs[0])?);
    let places = if speed < 10.0 { 2 } else { 0 };
    println!(
        "| {work} | {} | {ours} | {theirs} | {speed:.places$}× | {bar}×{verdict} | {memory} |",
        peer.name
    );
    Ok(())
}
