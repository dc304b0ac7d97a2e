//! The rows for `aula`: an exchange against check50, whole checks, classes and a quiz.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use aula_judge::{Conversation, Luck, Patience, Program, Reply, Rules};
use aula_runner::{Student, Target};
use aula_testkit::root;

use super::Row;
use super::inputs::Input;
use super::measure::{Bench, Job, median};
use crate::{Result, output};

/// As many as `peers/checks` holds.
const PEER_EXCHANGES: f64 = 100.0;

pub(super) fn rows(bench: &Bench, row: Row) -> Result {
    let crates = root().join("crates");
    row("aula check, speed of an exchange against check50", "at least 30×", &|| {
        against_check50(bench, &crates.join("roman/solutions/romanos.py"))
    })?;
    let programs = [
        ("C", "guess/solutions/adivinar.c", "about 2 s"),
        ("Python", "guess/solutions/adivinar.py", "about 2 s"),
        ("Java", "aula/tests/programs/guess/pass_two_scanners.java", "about 10 s"),
    ];
    for (language, path, bar) in programs {
        row(&format!("aula check guess, a whole check in {language}"), bar, &|| {
            let mut command = Command::new(bench.program("aula"));
            Ok(format!(
                "{:.1} s",
                seconds(command.args(["check", "guess"]).arg(crates.join(path)), 3)?
            ))
        })?;
    }
    row(
        "aula grade guess, 40 programs in C and Python; 400; memory",
        "60 s; 12×; 200 MiB",
        &|| {
            let mut times = Vec::new();
            for size in [40, 400] {
                let (class, out) = (class(bench, size)?, bench.folder.join("marks"));
                let [class, out] = [&class, &out].map(|path| path.to_string_lossy());
                let command = ["aula", "grade", "guess", &class, "--force", "--out", &out];
                let started = Instant::now();
                let memory = bench.peak_memory(Job::to_file(&command, Input::Nothing))?;
                times.push((started.elapsed().as_secs_f64(), memory));
                if !fs::read_to_string(bench.output(0))?.contains(&format!("({size} sin fallos")) {
                    return Err("a model solution did not pass".into());
                }
            }
            Ok(format!("{:.0} s; {:.1}×; {}", times[0].0, times[1].0 / times[0].0, times[1].1))
        },
    )?;
    row("aula quiz, 500 students", "about 1 s", &|| {
        let mut command = Command::new(bench.program("aula"));
        command.args("quiz roman baseconv --copies 500 --force --out".split(' '));
        Ok(format!("{:.2} s", seconds(command.arg(bench.folder.join("quiz")), 5)?))
    })
}

fn against_check50(bench: &Bench, program: &Path) -> Result<String> {
    if output(Command::new("check50").arg("--version")).is_err() {
        return Ok("skipped; `pip install check50==3.5.0`".into());
    }
    // check50 takes whatever is in the current folder.
    let folder = bench.folder.join("student");
    fs::create_dir_all(&folder)?;
    fs::copy(program, folder.join("romanos.py"))?;
    let (mut ours, mut theirs) = (Command::new(bench.program("aula")), Command::new("check50"));
    ours.args(["check", "roman"]).arg(program);
    theirs.args(["--output", "json", "--dev"]).arg(root().join("xtask/peers/checks"));
    theirs.current_dir(folder).env("PYTHONDONTWRITEBYTECODE", "1");
    if !output(&mut theirs)?.contains(r#""passed": true"#) {
        return Err("check50 does not pass the model solution".into());
    }
    let exchanges = exchanges_of_a_check(program)?;
    let mut turns = Vec::new();
    for _ in 0..3 {
        turns.push([seconds(&mut ours, 1)? / exchanges, seconds(&mut theirs, 1)? / PEER_EXCHANGES]);
    }
    let [ours, theirs] =
        [0, 1].map(|side| 1000.0 * median(turns.iter().map(|it| it[side]).collect()));
    let ratio = median(turns.iter().map(|[ours, theirs]| theirs / ours).collect());
    Ok(format!("{ratio:.0}× ({ours:.1} ms, {theirs:.0} ms)"))
}

/// Counts the lines that are typed to what it wraps.
struct Counted<'a, T>(T, &'a Cell<u32>);

impl Program for Counted<'_, &dyn Program> {
    fn start(&self, luck: Luck) -> Box<dyn Conversation + '_> {
        Box::new(Counted(self.0.start(luck), self.1))
    }

    fn takes_luck(&self) -> bool {
        self.0.takes_luck()
    }

    fn let_time_pass(&self) {
        self.0.let_time_pass();
    }
}

impl Conversation for Counted<'_, Box<dyn Conversation + '_>> {
    fn reply_to(&mut self, line: Option<&str>, patience: Patience) -> Reply {
        self.1.set(self.1.get() + u32::from(line.is_some()));
        self.0.reply_to(line, patience)
    }
}

fn exchanges_of_a_check(program: &Path) -> Result<f64> {
    let (count, rules) = (Cell::new(0), Rules::Roman { max: aula_core::roman::MAX });
    Student::prepare(&Target::Path(program.into()), &[], Duration::from_secs(10))
        .map_err(|(obstacle, _)| obstacle)
        .and_then(|it| {
            it.examined(|program| aula_judge::examine(&Counted(program, &count), &rules, &[]))
        })
        .map_err(|obstacle| format!("{obstacle:?}"))?;
    Ok(count.get().into())
}

fn class(bench: &Bench, size: usize) -> Result<PathBuf> {
    let folder = bench.folder.join(format!("class{size}"));
    fs::create_dir_all(&folder)?;
    for (student, ending) in ["c", "py"].iter().cycle().take(size).enumerate() {
        let solution = root().join(format!("crates/guess/solutions/adivinar.{ending}"));
        fs::copy(solution, folder.join(format!("student{student}.{ending}")))?;
    }
    Ok(folder)
}

/// The median time of a command that must succeed.
fn seconds(command: &mut Command, turns: usize) -> Result<f64> {
    let time = |_| {
        let started = Instant::now();
        output(command).map(|_| started.elapsed().as_secs_f64())
    };
    Ok(median((0..turns).map(time).collect::<Result<_>>()?))
}
