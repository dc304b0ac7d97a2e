//! `aula grade`: a class's submissions, checked on all cores, and the files that tell how it went.

mod changes;
mod chart;
mod corrections;
pub(crate) mod evidence;
mod fingerprint;
mod grades_json;
mod groups;
mod job;
mod last_run;
mod ledger;
mod marker;
mod migration;
mod moodle;
mod notes;
mod overview;
mod roll;
mod run;
mod spreadsheet;
pub(crate) mod student_page;
mod uploads;
mod words;

use std::path::PathBuf;
use std::time::Instant;

use aula_console::{Console, pick};
use aula_course::Assignment;
use clap::Args;

use crate::failure::Failure;
use crate::flags::ForceFlag;
use job::{Inputs, Job};
use run::Run;

pub(crate) use last_run::LastRun;
pub(crate) use ledger::Lock;
pub(crate) use migration::old_marking;
pub(crate) use run::{Done, again};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(long, value_name = pick("CARPETA", "DIR"))]
    #[arg(help = pick("Dónde se escriben los resultados", "Where the results are written"))]
    out: PathBuf,

    #[command(flatten)]
    force: ForceFlag,

    #[command(flatten)]
    inputs: Inputs,
}

pub(crate) fn run(
    console: &mut Console,
    assignment: Assignment,
    flags: &Flags,
) -> Result<u8, Failure> {
    let job = Job::new(&assignment, &flags.inputs);
    let run = Run { job: &job, out: &flags.out, force: flags.force.is_given, review: None };
    let mut start = None;
    let done = run.mark(assignment, &mut |done| {
        let elapsed = start.get_or_insert_with(Instant::now).elapsed();
        console.progress(&words::progress(done, elapsed), done);
    });
    console.end_progress();
    let Done { notes, summary, .. } = done?;
    notes.into_iter().for_each(|note| console.note(note));
    summary.into_iter().for_each(|line| console.say(line));
    Ok(0)
}
