//! The rows of a desk check, collected by the code that computes the result.
//!
//! ```
//! use aula_core::steps::Steps;
//!
//! let mut steps = Steps::new(true);
//! for row in 0..1500 {
//!     steps.record(|| row);
//! }
//! assert_eq!(steps.kept().len(), 1000);
//! assert_eq!(steps.left_out(), 500);
//! ```

const MAX_KEPT: usize = 1000;

/// A notebook that keeps the first 1000 steps and counts the rest.
#[derive(Debug, Clone)]
pub struct Steps<T> {
    recording: bool,
    kept: Vec<T>,
    left_out: u64,
}

impl<T> Steps<T> {
    /// An empty notebook. One that is not `recording` ignores every step.
    pub fn new(recording: bool) -> Self {
        Steps { recording, kept: Vec::new(), left_out: 0 }
    }

    /// Notes a step. It comes as a closure so that a step nobody will read is never built.
    #[inline(always)]
    pub fn record(&mut self, step: impl FnOnce() -> T) {
        if self.recording {
            self.keep(step);
        }
    }

    /// Whether a desk check was asked for.
    pub fn is_recording(&self) -> bool {
        self.recording
    }

    /// The steps that were kept, in order.
    pub fn kept(&self) -> &[T] {
        &self.kept
    }

    /// How many steps came after those.
    pub fn left_out(&self) -> u64 {
        self.left_out
    }

    // With this marked as rare and `record` inlined, a loop is compiled as if it recorded nothing.
    #[cold]
    #[inline(never)]
    fn keep(&mut self, step: impl FnOnce() -> T) {
        if self.has_room() {
            self.kept.push(step());
        } else {
            self.left_out += 1;
        }
    }

    /// Takes over another notebook's steps, as far as `convert` has a form for them.
    #[inline]
    pub(crate) fn absorb<U>(&mut self, other: Steps<U>, convert: impl FnMut(U) -> Option<T>) {
        if other.recording {
            other.kept.into_iter().filter_map(convert).for_each(|step| self.record(|| step));
            self.left_out += other.left_out;
        }
    }

    pub(crate) fn off() -> Self {
        Steps::new(false)
    }

    pub(crate) fn has_room(&self) -> bool {
        self.recording && self.kept.len() < MAX_KEPT
    }

    pub(crate) fn leave_out(&mut self, count: usize) {
        if self.recording {
            self.left_out += count as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_not_built_unless_asked_for() {
        let mut steps = Steps::<u8>::new(false);
        steps.record(|| panic!("the step was built"));
        assert_eq!((steps.kept().len(), steps.left_out()), (0, 0));
    }
}
