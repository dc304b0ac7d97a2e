//! `aula`, started again as the parent of a student's program.
//!
//! Limits must be set between `fork` and `exec`, which takes `unsafe` or a process of its own.
//! That process also adopts every orphan, and so can end them all, even if `aula` is killed.
//!
//! Setting up the limits takes longer than most programs run, so one launcher starts many, in turn.
//! It reads each command from its input. When the program and its children have ended, it writes
//! one byte: the signal that ended it, or 0. Its standard error is the programs' terminal.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use nix::sys::personality::{self, Persona};
use rustix::io::Errno;
use rustix::process::{self as sys, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use signal_hook::iterator::Signals;

use super::confine::{Places, limit_calls};
use super::order;
use super::terminal::is_ready;
use super::watch::descendants;
use crate::State;
use crate::sandbox::Sandbox;

const FLAG: &str = "--launch-contained";

const LIMITS: [(Resource, u64); 3] =
    [(Resource::Data, 1 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)];

/// A launcher, as `aula` holds it. Dropping it ends the program under way.
pub(super) struct Launcher {
    process: Child,
    /// It is ready to be read once the program has ended.
    pub(super) endings: ChildStdout,
}

impl Launcher {
    pub(super) fn new(sandbox: &Sandbox, terminal: File) -> io::Result<Launcher> {
        let mut command = Command::new(env::current_exe()?);
        let Sandbox { readable, tool, is_compiler } = sandbox;
        command.arg(FLAG).args([readable, &tool.clone().unwrap_or_default()]);
        command.arg(is_compiler.to_string());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(terminal);
        let mut process = command.spawn()?;
        Ok(Launcher { endings: process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, process })
    }

    pub(super) fn id(&self) -> u32 {
        self.process.id()
    }

    /// Starts a command, which gets no variable but those that it names.
    pub(super) fn start(&mut self, command: &Command, home: &Path) -> io::Result<()> {
        let orders = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        orders.write_all(&order::write(command, home))
    }

    /// How the program has ended, if it has. Each ending is given once.
    pub(super) fn ending(&mut self) -> io::Result<Option<State>> {
        if !is_ready([self.endings.as_fd()], Duration::ZERO)? {
            return Ok(None);
        }
        let mut signal = [0];
        let has_one = self.endings.read_exact(&mut signal).is_ok();
        // A launcher that cannot start its program exits.
        Ok(Some(if has_one { State::Ended(name_of(signal[0])) } else { State::Unknown }))
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        sys::kill_process(Pid::from_child(&self.process), Signal::TERM).ok();
        // This closes its input first, which ends a launcher that waits for an order.
        self.process.wait().ok();
    }
}

fn name_of(signal: u8) -> Option<&'static str> {
    (signal != 0).then(|| match Signal::from_named_raw(signal.into()) {
        Some(Signal::SEGV | Signal::BUS) => "SIGSEGV",
        Some(Signal::FPE) => "SIGFPE",
        Some(Signal::ABORT) => "SIGABRT",
        Some(Signal::XFSZ) => "SIGXFSZ",
        Some(Signal::ILL | Signal::TRAP) => "SIGILL",
        _ => "SIGKILL",
    })
}

/// If this process was started as the launcher, does that job and exits.
pub fn launch_if_asked() {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    if let [flag, readable, tool, is_compiler] = &words[..] {
        if flag == FLAG {
            let sandbox = Sandbox {
                readable: readable.into(),
                tool: (!tool.is_empty()).then(|| tool.into()),
                is_compiler: is_compiler == "true",
            };
            process::exit(serve(&sandbox).is_err().into());
        }
    }
}

fn serve(sandbox: &Sandbox) -> io::Result<()> {
    let mut signals = Signals::new([SIGCHLD, SIGTERM])?;
    sys::set_parent_process_death_signal(Some(Signal::TERM))?;
    sys::set_child_subreaper(Some(sys::getpid()))?;
    // A session of its own has no way to the instructor's terminal.
    sys::setsid()?;
    for (resource, limit) in LIMITS {
        let limit = Some(sys::getrlimit(resource).maximum.map_or(limit, |most| most.min(limit)));
        sys::setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    // With fixed addresses, a variable that was never set holds the same in every run, and so the
    // report is the same. Some containers forbid this.
    personality::set(Persona::ADDR_NO_RANDOMIZE).ok();
    let places = Places::open(sandbox);
    limit_calls(sandbox)?;

    while let Some((command, home)) = order::read(io::stdin().lock()) {
        let mut program = start(command, &home, &places)?;
        let ending = wait(&mut program, &mut signals);
        end_all(&program);
        let Some(signal) = ending else { break };
        io::stdout().write_all(&[signal]).and_then(|()| io::stdout().flush())?;
    }
    Ok(())
}

fn start(mut command: Command, home: &Path, places: &Places) -> io::Result<Child> {
    let terminal = || io::stderr().as_fd().try_clone_to_owned();
    command.stdin(terminal()?).stdout(terminal()?).process_group(0);
    // Only this thread is confined, so the program cannot signal the process that is to end it.
    let start = || places.confine(home).map_err(io::Error::other).and_then(|()| command.spawn());
    thread::scope(|scope| scope.spawn(start).join()).map_err(|_| io::ErrorKind::Other)?
}

/// The signal that ends a program, or 0 if it exits. `None` if the launcher is told to end first.
fn wait(program: &mut Child, signals: &mut Signals) -> Option<u8> {
    let mut others = signals.forever().take_while(|&signal| signal != SIGTERM);
    let status = others.find_map(|_| program.try_wait().transpose())?.ok()?;
    Some(status.signal().unwrap_or(0) as u8)
}

/// Ends the program and every process that it has started.
fn end_all(program: &Child) {
    sys::kill_process_group(Pid::from_child(program), Signal::KILL).ok();
    while !sys::wait(WaitOptions::NOHANG).is_err_and(|error| error == Errno::CHILD) {
        let left = descendants(process::id()).into_iter().filter_map(|id| Pid::from_raw(id as i32));
        for id in left {
            sys::kill_process(id, Signal::KILL).ok();
        }
        sys::wait(WaitOptions::empty()).ok();
    }
}
