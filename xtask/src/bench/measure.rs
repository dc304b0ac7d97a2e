//! Timing commands, and weighing their memory.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use aula_testkit::{programs, root};

use super::inputs::Input;
use crate::{Result, output, run};

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) command: &'a [&'a str],
    pub(super) input: Input,
    pub(super) to_pipe: bool,
}

impl<'a> Job<'a> {
    pub(super) fn to_file(command: &'a [&'a str], input: Input) -> Job<'a> {
        Job { command, input, to_pipe: false }
    }
}

pub(super) struct Times {
    /// Each job's median, in seconds.
    pub(super) medians: [f64; 2],
    /// The median, over the turns, of the second job's time divided by the first's.
    pub(super) ratio: f64,
}

pub(super) struct Bench {
    binaries: PathBuf,
    pub(super) folder: PathBuf,
}

impl Bench {
    pub(super) fn new(binaries: PathBuf) -> Result<Bench> {
        let folder = crate::target_folder()?.join("bench");
        // An interrupted run may have left half an input behind.
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder)?;
        Ok(Bench { binaries, folder })
    }

    /// Runs two jobs in turns, so that a busy moment slows both: five turns, and ten seconds.
    pub(super) fn compare(&self, jobs: [Job; 2]) -> Result<Times> {
        let programs = [self.locate(jobs[0])?, self.locate(jobs[1])?];
        let mut seconds = [Vec::new(), Vec::new()];
        let mut piped = Vec::new();
        let begun = Instant::now();
        let turns = (0..).take_while(|&turn| turn < 5 || begun.elapsed().as_secs() < 10);
        for side in turns.flat_map(|_| [0, 1]) {
            let mut command = Command::new(&programs[side]);
            self.prepare(&mut command, jobs[side], side)?;
            let started = Instant::now();
            if jobs[side].to_pipe {
                let mut child = command.stdout(Stdio::piped()).spawn()?;
                piped.clear();
                child.stdout.take().ok_or("no pipe")?.read_to_end(&mut piped)?;
                if !child.wait()?.success() {
                    return Err(format!("{command:?} failed").into());
                }
                seconds[side].push(started.elapsed().as_secs_f64());
                fs::write(self.output(side), &piped)?;
            } else {
                run(&mut command)?;
                seconds[side].push(started.elapsed().as_secs_f64());
            }
        }
        let ratios =
            seconds[0].iter().zip(&seconds[1]).map(|(first, second)| second / first).collect();
        Ok(Times { ratio: median(ratios), medians: seconds.map(median) })
    }

    /// What the two jobs of the last comparison printed.
    pub(super) fn last_outputs(&self) -> Result<[String; 2]> {
        Ok([fs::read_to_string(self.output(0))?, fs::read_to_string(self.output(1))?])
    }

    /// A child's own figure starts from its parent's size, so the small GNU time is the parent.
    pub(super) fn peak_memory(&self, job: Job) -> Result<String> {
        if output(Command::new("time").arg("--version")).is_err() {
            return Ok("skipped; `apt-get install time`".into());
        }
        let report = self.folder.join("memory");
        let mut command = Command::new("time");
        command.args(["--format=%M", "--output"]).arg(&report).arg(self.locate(job)?);
        self.prepare(&mut command, job, 0)?;
        run(&mut command)?;
        let kib: f64 = fs::read_to_string(report)?.trim().parse()?;
        Ok(format!("{:.1} MiB", kib / 1024.0))
    }

    /// The program's full path, so that no side spends its time searching for it.
    fn locate(&self, job: Job) -> Result<PathBuf> {
        let name = job.command[0];
        if programs().iter().any(|program| program == name) {
            return Ok(self.program(name));
        }
        // `python3` may be a version manager's script, which is slow to start.
        if name == "python3" {
            let path =
                output(Command::new(name).args(["-c", "import sys; print(sys.executable)"]))?;
            return Ok(path.trim().into());
        }
        let folders = env::var_os("PATH").unwrap_or_default();
        let found =
            env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
        Ok(found.ok_or(format!("{name} is not on the PATH"))?)
    }

    fn prepare(&self, command: &mut Command, job: Job, side: usize) -> Result {
        let input = self.folder.join(format!("{:?}", job.input));
        if !input.exists() {
            job.input.write(&input)?;
        }
        command.args(&job.command[1..]).current_dir(root().join("xtask/peers"));
        command.stdin(File::open(input)?).stdout(File::create(self.output(side))?);
        // Unbuffered output would slow Python unfairly, and cargo's library path a dynamic program.
        command
            .env_remove("PYTHONUNBUFFERED")
            .env_remove("LD_LIBRARY_PATH")
            .env_remove("AULA_LANG");
        Ok(())
    }

    pub(super) fn program(&self, name: &str) -> PathBuf {
        self.binaries.join(name)
    }

    pub(super) fn output(&self, side: usize) -> PathBuf {
        self.folder.join(format!("output{side}"))
    }
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
