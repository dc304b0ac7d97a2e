//! All that the judge knows about a program.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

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
    /// Whether a value was not of the type that the code expects.
    pub is_about_types: bool,
    /// Whether its source could not be parsed, so that none of it ran.
    pub is_about_syntax: bool,
}

/// One turn of a dialogue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    /// What the program printed.
    Printed(String),
    /// What the judge typed.
    Typed(String),
    /// What it typed without knowing that the program asked for that.
    Guessed(String, Unclean),
}

/// Why a run cannot convict, though it may pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unclean {
    /// The judge made up a name, a yes or a no, which the program may have taken for an input.
    MadeUp,
    /// It typed a choice that the prompt does not offer.
    NotOffered,
    /// It gave an input to a prompt that asks to go on.
    GoOn,
    /// The program is right with its inputs in another order.
    OtherOrder,
    /// The system refused the program a permission.
    Permission,
    /// The function that was called may not be the one that is demanded, or may want other arguments.
    OtherFunction,
    /// A reply was too long to be read whole.
    TooLong,
    /// The program made its own data, and two of them are equal.
    Tie,
    /// It made data of a size, or with values, that the statement does not cover.
    UndeclaredData,
}

impl Line {
    /// What was printed or typed.
    pub fn text(&self) -> &str {
        let (Line::Printed(text) | Line::Typed(text) | Line::Guessed(text, _)) = self;
        text
    }

    /// Its text, if the judge typed it.
    pub fn typed(&self) -> Option<&str> {
        self.printed().is_none().then(|| self.text())
    }

    /// Its text, if the program printed it.
    pub fn printed(&self) -> Option<&str> {
        if let Line::Printed(text) = self { Some(text) } else { None }
    }
}
