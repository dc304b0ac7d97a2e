//! What a program and its compiler may touch.
//!
//! Landlock limits the files and the signals, and a seccomp filter refuses what Landlock has no
//! rule for. Each holds for the thread that asks for it, and for all that it starts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::libc;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::sandbox::{Containment, Sandbox};

/// The folders of an installation. Its others, such as `/usr/src`, may hold anyone's work.
const PARTS: [&str; 11] = [
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "share",
    "conf",
    "jre",
    "jmods",
    "pyvenv.cfg",
    "x86_64-conda-linux-gnu",
];
const SYSTEM: [&str; 22] = [
    "/bin",
    "/sbin",
    "/usr/bin",
    "/usr/sbin",
    "/usr/local/bin",
    "/etc",
    "/snap",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/cgroups",
    "/proc/sys/vm",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/var/cache/ldconfig",
];

/// With no socket there is no network, and no way to ask a service of this machine for a favour.
const NEVER: [i64; 2] = [libc::SYS_socket, libc::SYS_io_uring_setup];
/// These change a file's mode, owner, date or attributes. A linker needs one of them.
const ON_A_FILE: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr have these numbers on every processor.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const ON_A_FILE_OF_OLD: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const ON_A_FILE_OF_OLD: &[i64] = &[];
/// An x86-64 kernel may also take each call under its number with this bit set.
const X32: i64 = 0x4000_0000;

/// How far this kernel can confine a program.
pub fn containment() -> Containment {
    let ruleset = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_files =
        ruleset().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok();
    let has_signals = ruleset().scope(Scope::Signal).and_then(Ruleset::create).is_ok();
    match (has_files && filter(false).is_ok(), has_signals) {
        (false, _) => Containment::None,
        (true, false) => Containment::AllButSignals,
        (true, true) => Containment::Whole,
    }
}

/// Refuses this thread the calls that no program may make.
pub(super) fn limit_calls(sandbox: &Sandbox) -> io::Result<()> {
    // A processor that the filter does not know gets none, which `containment` tells.
    filter(sandbox.is_compiler)
        .map_or(Ok(()), |filter| seccompiler::apply_filter(&filter).map_err(io::Error::other))
}

/// The places of a sandbox, which are slow to find and so are kept open.
pub(super) struct Places {
    readable: Vec<PathFd>,
    devices: Vec<PathFd>,
}

impl Places {
    /// Its terminal is this process's standard error.
    pub(super) fn open(sandbox: &Sandbox) -> Places {
        let terminal = fs::read_link("/proc/self/fd/2").ok();
        let terminal = terminal.filter(|path| path.starts_with("/dev/pts"));
        let devices = ["/dev/null".into(), "/dev/tty".into()].into_iter().chain(terminal);
        Places {
            readable: readable(sandbox).into_iter().flat_map(PathFd::new).collect(),
            devices: devices.flat_map(PathFd::new).collect(),
        }
    }

    /// Keeps this thread to these places and to its `home`, as far as the kernel can.
    pub(super) fn confine(&self, home: &Path) -> Result<(), RulesetError> {
        let (all, reading) = (AccessFs::from_all(ABI::V3), AccessFs::from_read(ABI::V3));
        let readable = self.readable.iter().map(|place| PathBeneath::new(place, reading));
        let devices = self.devices.iter().map(|place| PathBeneath::new(place, all));
        Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(ABI::V6))?
            .create()?
            .add_rules(path_beneath_rules([home], all))?
            .add_rules(readable.chain(devices).map(Ok::<_, RulesetError>))?
            .restrict_self()
            .map(drop)
    }
}

fn readable(sandbox: &Sandbox) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
    paths.extend(["/", "/usr", "/usr/local"].iter().flat_map(|prefix| parts_of(Path::new(prefix))));
    paths.push(sandbox.readable.clone());
    paths.extend(sandbox.tool.iter().flat_map(|tool| of_a_tool(tool, sandbox.is_compiler)));
    let library_folders = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    paths.extend(env::split_paths(&library_folders).flat_map(|folder| libraries_in(&folder)));
    paths
}

/// A tool and what it needs. It may lie among the instructor's files, so no folder is opened whole
/// but those of an installation, which has the tool in its `bin`.
fn of_a_tool(tool: &Path, is_compiler: bool) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let mut copies: Vec<PathBuf> =
        [Some(tool.into()), tool.canonicalize().ok()].into_iter().flatten().collect();
    copies.extend(base_of_a_virtual_environment(tool));
    for tool in copies {
        let folder = tool.parent().unwrap_or(&tool);
        paths.extend(libraries_in(folder));
        if let Some(prefix) = folder.parent().filter(|_| folder.ends_with("bin")) {
            paths.extend(parts_of(prefix));
            // gcc starts an assembler and a linker from beside itself.
            paths.extend((is_compiler && prefix.join("libexec").exists()).then(|| folder.into()));
        }
        paths.push(tool);
    }
    // `pip install --user` puts packages here.
    paths.extend(env::var_os("HOME").map(|home| Path::new(&home).join(".local/lib")));
    paths
}

fn base_of_a_virtual_environment(python: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(python.parent()?.parent()?.join("pyvenv.cfg")).ok()?;
    Path::new(settings.lines().find_map(|line| line.strip_prefix("home = "))?)
        .join("python3")
        .canonicalize()
        .ok()
}

fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    PARTS.iter().map(|part| prefix.join(part)).collect()
}

fn libraries_in(folder: &Path) -> Vec<PathBuf> {
    // The system's own folders are open already, and are long to list.
    if SYSTEM.iter().any(|open| folder.starts_with(open)) {
        return Vec::new();
    }
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_a_library = |name: &str| name.ends_with(".so") || name.contains(".so.");
    files
        .filter(|file| is_a_library(&file.file_name().to_string_lossy()))
        .map(|file| file.path())
        .collect()
}

fn filter(is_compiler: bool) -> Result<BpfProgram, seccompiler::BackendError> {
    let on_files = ON_A_FILE.iter().chain(ON_A_FILE_OF_OLD).filter(|_| !is_compiler);
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        NEVER.iter().chain(on_files).map(|&call| (call, Vec::new())).collect();
    // A limit that is set on another process can kill it.
    let on_another = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    rules.insert(libc::SYS_prlimit64, vec![SeccompRule::new(vec![on_another])?]);
    let aliases: Vec<_> = rules.iter().map(|(call, rules)| (call | X32, rules.clone())).collect();
    rules.extend(aliases);
    let refuse = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, env::consts::ARCH.try_into()?)?
        .try_into()
}
