//! All that the judge knows about a program.

use serde::{Deserialize, Serialize};

/// Stands in a reply where the program paused for a key, and was let through at once.
pub const PAUSE: char = '\u{c}';

/// A program that can be run any number of times.
pub trait Program {
    /// Starts a new run.
    fn start(&self, draws: Draws) -> Box<dyn Conversation + '_>;

    /// Whether we set its random seed and its clock. If not, it has the real ones.
    fn can_be_seeded(&self) -> bool;

    /// Waits until a program that seeds itself from the clock would play another game.
    fn let_time_pass(&self);
}

/// One run. Dropping it ends the program.
pub trait Conversation {
    /// Types a line, unless this is the start, and gives all that the program says until it
    /// waits again or ends.
    fn reply_to(&mut self, line: Option<&str>, patience: Patience) -> Reply;
}

/// What a run's random draws are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Draws {
    /// Ordinary ones, unlike those of any other seed.
    Seed(u64),
    /// The first few are as low as the program lets them be.
    Lowest,
    /// The first few are as high. Where a draw is a remainder, it is taken of `count`, which
    /// overshoots only in a program that draws from more than `count` numbers.
    Highest {
        /// How many numbers the statement draws from.
        count: u64,
    },
}

/// How long a reply may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// The whole time limit.
    Full,
    /// Less, where a hang would cost the student nothing.
    Short,
}

/// What a program said, and what it did next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Its output, without the echo of the line typed.
    pub text: String,
    /// Why the output stopped.
    pub next: Next,
}

/// Where a program stands after a reply.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Next {
    /// It waits for a line.
    Waits,
    /// It waits for a line that the screen will not show.
    WaitsUnseen,
    /// It ended, with any exit code.
    Ended,
    /// It was ended by a signal, an uncaught exception or its interpreter.
    Crashed(Crash),
    /// It neither asked nor ended within the time limit. It was at this line, if that is known.
    Hangs(Option<SourceLine>),
    /// It printed without end.
    Floods,
    /// It started processes without end.
    Forks,
    /// This machine cannot tell.
    Unknown,
}

/// A student's file, and the number of a line in it.
pub type SourceLine = (String, u32);

/// How a program crashed.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Crash {
    /// What the system or the interpreter called it.
    pub message: String,
    /// The student's file and line, if they are known.
    pub place: Option<SourceLine>,
    /// Whether it could not convert what was typed, which may only mean that it wanted another input.
    pub is_about_input: bool,
}
