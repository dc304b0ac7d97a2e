//! `aula`, started again as the parent of a student's program.
//!
//! Limits must be set between `fork` and `exec`, which takes `unsafe` or a process of its own.
//! That process also adopts every orphan, and so can end them all, even if `aula` is killed.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, ExitStatus};
use std::{env, io, thread};

use nix::sys::personality::{self, Persona};
use rustix::process::{self as sys, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use signal_hook::iterator::Signals;

use super::confine::confine;
use super::watch::descendants;
use crate::State;
use crate::sandbox::Sandbox;

const FLAG: &str = "--launch-contained";

const LIMITS: [(Resource, u64); 3] =
    [(Resource::Data, 1 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)];

/// The launcher's exit code is 0 whatever the program's was, or one of these.
const FAILED: i32 = 1;
const SIGNALLED: i32 = 64;

/// The command that starts `words` through the launcher.
pub(crate) fn command(words: &[OsString], sandbox: &Sandbox) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    let Sandbox { home, readable, tool, is_compiler } = sandbox;
    command.arg(FLAG).args([home, readable, &tool.clone().unwrap_or_default()]);
    command.arg(is_compiler.to_string()).args(words);
    Ok(command)
}

pub(super) fn ending(status: ExitStatus) -> State {
    State::Ended(Some(match status.code() {
        Some(0) => return State::Ended(None),
        Some(code) if code > SIGNALLED => match Signal::from_named_raw(code - SIGNALLED) {
            Some(Signal::SEGV | Signal::BUS) => "SIGSEGV",
            Some(Signal::FPE) => "SIGFPE",
            Some(Signal::ABORT) => "SIGABRT",
            Some(Signal::XFSZ) => "SIGXFSZ",
            Some(Signal::ILL | Signal::TRAP) => "SIGILL",
            _ => "SIGKILL",
        },
        _ => return State::Unknown,
    }))
}

/// If this process was started as the launcher, does that job and exits.
pub fn launch_if_asked() {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    if let [flag, home, readable, tool, is_compiler, program, arguments @ ..] = &words[..] {
        if flag == FLAG {
            let sandbox = Sandbox {
                home: home.into(),
                readable: readable.into(),
                tool: (!tool.is_empty()).then(|| tool.into()),
                is_compiler: is_compiler == "true",
            };
            let code = supervise(&sandbox, Command::new(program).args(arguments));
            process::exit(code.unwrap_or(FAILED));
        }
    }
}

fn supervise(sandbox: &Sandbox, command: &mut Command) -> io::Result<i32> {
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

    // Only this thread is confined, so the program cannot signal the process that is to end it.
    let start = || confine(sandbox).and_then(|()| command.process_group(0).spawn());
    let started = thread::scope(|scope| scope.spawn(start).join());
    let mut program = started.map_err(|_| io::ErrorKind::Other)??;
    let mut code = FAILED;
    for signal in &mut signals {
        if let Some(status) = program.try_wait()? {
            code = std::os::unix::process::ExitStatusExt::signal(&status)
                .map_or(0, |signal| SIGNALLED + signal);
            break;
        } else if signal == SIGTERM {
            break;
        }
    }

    sys::kill_process_group(Pid::from_child(&program), Signal::KILL).ok();
    loop {
        let left = descendants(process::id()).into_iter().filter_map(|id| Pid::from_raw(id as i32));
        for id in left {
            sys::kill_process(id, Signal::KILL).ok();
        }
        if sys::wait(WaitOptions::empty()).is_err_and(|error| error == rustix::io::Errno::CHILD) {
            return Ok(code);
        }
    }
}
