//! Work that is shared among the cores.

use std::sync::{Mutex, mpsc};
use std::thread;

/// Does `work` on so many items at once, or on one for each core, and hands each result to `take`
/// with its item's place. It stops at the first error, or at Ctrl-C.
pub(crate) fn for_each<T: Sync, R: Send, E>(
    items: &[T],
    jobs: Option<usize>,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(usize, R) -> Result<(), E>,
) -> Result<(), E> {
    let jobs = jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
    let waiting = Mutex::new(items.iter().enumerate());
    let next = || waiting.lock().ok()?.next().filter(|_| !aula_runner::is_interrupted());
    let work = &work;
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(0);
        for sender in vec![sender; jobs.min(items.len())] {
            scope.spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|(at, item)| sender.send((at, work(item))).ok())
            });
        }
        results.into_iter().try_for_each(|(at, result)| take(at, result))
    })
}
