//! What `/proc` tells about the processes under a launcher.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// The numbers of `read` and `readv`, of the `epoll` waits, and of `poll` and `select`.
const CALLS: [&[&str]; 3] = if cfg!(target_arch = "x86_64") {
    [&["0", "19"], &["232", "281"], &["7", "23", "270", "271"]]
} else {
    [&["63", "65"], &["22"], &["72", "73"]]
};

/// From the least informative to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Activity {
    /// It works, or sleeps.
    Busy,
    /// It may be waiting for its terminal, in a way that does not show.
    Unclear,
    /// It is blocked, reading its terminal.
    Reads,
}

pub(super) struct Watch {
    launcher: u32,
    terminal: String,
    /// Each thread of each process, as last seen.
    threads: Vec<(u32, u32)>,
    /// The thread that read last, which will nearly always read next.
    reader: Option<(u32, u32)>,
    glances: u32,
}

impl Watch {
    pub(super) fn new(launcher: u32, terminal: String) -> Watch {
        Watch { launcher, terminal, threads: Vec::new(), reader: None, glances: 0 }
    }

    pub(super) fn activity(&mut self) -> Activity {
        self.glances += 1;
        if let Some(reader) = self.reader {
            match self.activity_of(reader) {
                Activity::Busy if self.glances % 16 != 0 => return Activity::Busy,
                Activity::Reads => return Activity::Reads,
                _ => {}
            }
        }
        let processes = descendants(self.launcher);
        self.threads = processes
            .into_iter()
            .flat_map(|id| threads_of(id).into_iter().map(move |thread| (id, thread)))
            .collect();
        let most = self.threads.iter().map(|&thread| (self.activity_of(thread), thread)).max();
        self.reader = most
            .filter(|(activity, _)| *activity == Activity::Reads)
            .map(|(_, thread)| thread)
            .or(self.reader);
        most.map_or(Activity::Busy, |(activity, _)| activity)
    }

    pub(super) fn processes(&self) -> usize {
        self.threads.iter().filter(|(process, thread)| process == thread).count()
    }

    /// The longest that any thread has been ready to run with no core for it.
    pub(super) fn time_starved(&self) -> Duration {
        let of = |(process, thread): &(u32, u32)| {
            let figures =
                fs::read_to_string(format!("/proc/{process}/task/{thread}/schedstat")).ok()?;
            figures.split(' ').nth(1)?.parse().ok()
        };
        Duration::from_nanos(self.threads.iter().filter_map(of).max().unwrap_or(0))
    }

    fn activity_of(&self, (process, thread): (u32, u32)) -> Activity {
        let call = match fs::read_to_string(format!("/proc/{process}/task/{thread}/syscall")) {
            Ok(call) => call,
            Err(_) if Path::new(&format!("/proc/{process}/task/{thread}")).exists() => {
                return Activity::Unclear;
            }
            Err(_) => return Activity::Busy,
        };
        let fields: Vec<&str> = call.split(' ').collect();
        let argument = |at: usize| {
            fields
                .get(at)
                .and_then(|field| u64::from_str_radix(field.trim_start_matches("0x"), 16).ok())
        };
        let is_terminal = |file: u64| {
            fs::read_link(format!("/proc/{process}/fd/{file}"))
                .is_ok_and(|target| target == Path::new(&self.terminal))
        };
        match CALLS.iter().position(|calls| calls.contains(&fields[0])) {
            Some(0) if argument(1).is_some_and(is_terminal) => Activity::Reads,
            // An event loop, such as Node's, waits for its input when it has no timer to wait for.
            Some(1) => {
                let watched = fs::read_to_string(format!(
                    "/proc/{process}/fdinfo/{}",
                    argument(1).unwrap_or(0)
                ))
                .unwrap_or_default();
                let mut files = watched.lines().filter_map(|line| {
                    line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok()
                });
                match (files.any(is_terminal), argument(4).map(|timeout| timeout as i32)) {
                    (true, Some(-1)) => Activity::Reads,
                    (true, _) => Activity::Unclear,
                    (false, _) => Activity::Busy,
                }
            }
            Some(2) => Activity::Unclear,
            _ => Activity::Busy,
        }
    }
}

/// Every process below this one, up to a few thousand.
pub(super) fn descendants(root: u32) -> Vec<u32> {
    let mut found = children(root);
    let mut next = 0;
    while next < found.len().min(4096) {
        found.extend(children(found[next]));
        next += 1;
    }
    found
}

fn children(process: u32) -> Vec<u32> {
    if !Path::new("/proc/thread-self/children").exists() {
        let has_parent = |id: &u32| {
            let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
            status.rsplit_once(") ").and_then(|(_, fields)| fields.split(' ').nth(1)?.parse().ok())
                == Some(process)
        };
        return numbered("/proc").into_iter().filter(has_parent).collect();
    }
    let lists = threads_of(process).into_iter().filter_map(|thread| {
        fs::read_to_string(format!("/proc/{process}/task/{thread}/children")).ok()
    });
    lists
        .flat_map(|list| {
            list.split_whitespace().filter_map(|id| id.parse().ok()).collect::<Vec<u32>>()
        })
        .collect()
}

fn threads_of(process: u32) -> Vec<u32> {
    numbered(&format!("/proc/{process}/task"))
}

fn numbered(folder: &str) -> Vec<u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}
