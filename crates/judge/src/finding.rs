//! What the judge found, as data. The `aula` binary puts it into words.

use crate::Crash;

/// One check of a statement, and how it came out.
#[derive(Debug, Clone)]
pub struct Check {
    /// Which check it is.
    pub id: Id,
    /// Whether it is a requirement, and not an extra.
    pub is_required: bool,
    /// Why it does not hold, if it does not.
    pub finding: Option<Finding>,
}

macro_rules! ids {
    ($($variant:ident $name:literal)*) => {
        /// The checks of all the exercises. Their names never change.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(missing_docs, reason = "the statements describe them")]
        pub enum Id { $($variant),* }

        impl Id {
            /// Its name, for `--skip` and for JSON.
            pub fn name(self) -> &'static str {
                match self { $(Id::$variant => $name),* }
            }
        }
    };
}

ids! {
    Runs "runs" BadInput "bad-input"
    Hints "hints" Secret "secret" Attempts "attempts" Win "win" Loss "loss" Trend "trend"
    Operations "operations" Chain "chain" Zero "zero" Precedence "precedence"
    Numerals "numerals" Range "range" Again "again"
    Binary "binary" Octal "octal" Decimal "decimal" Menu "menu" Negative "negative" Long "long"
    Faces "faces" Money "money" End "end"
    Opens "opens" Refuses "refuses" Locks "locks" Text "text" Hidden "hidden"
    Rounds "rounds" Moves "moves" Score "score" Relation "relation"
    Days "days" Leap "leap" Invalid "invalid"
    Start "start" Fill "fill" Serve "serve" Empty "empty"
}

/// Why a check does not hold, and the dialogue that shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// A fault, or a doubt.
    pub problem: Problem,
    /// The run, up to the reply that matters.
    pub dialogue: Vec<Line>,
}

/// The result of anything that may end a check.
pub(crate) type Outcome<T = ()> = Result<T, Finding>;

/// One turn of a dialogue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    /// What the program printed, just as it came.
    Printed(String),
    /// What the judge typed.
    Typed(String),
}

/// The two ways in which a check does not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    /// The program contradicts its statement.
    Fault(Fault),
    /// The judge could not tell.
    Doubt(Doubt),
}

/// Why the judge could not tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The program seems to want other inputs than the statement's, or in another order.
    OtherInputs,
    /// This could not be found in what the program says.
    Unreadable(Topic),
    /// The situation that the check needs never came about.
    Unreached,
    /// This machine could not follow the program.
    CannotFollow,
}

/// Something that the judge looks for in a reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own description")]
pub enum Topic {
    Result,
    Refusal,
    Hint,
    Ending,
    Rolls,
    Balances,
    Move,
    Point,
    Score,
    Level,
}

/// How a program contradicts its statement.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// It crashed.
    Crashed(Crash),
    /// It neither asked nor ended.
    Hangs,
    /// It printed without end.
    Floods,
    /// It started processes without end.
    Forks,
    /// It ended without asking for anything.
    NeverAsks,
    /// It ended while the statement had more to do.
    EndsEarly,
    /// It went on where the statement ends.
    GoesOn,
    /// The right answer to `input` is missing.
    WrongAnswer { input: String, expected: String, slip: Option<Slip> },
    /// It took an `input` that it should refuse.
    Accepts { input: String },
    /// It refused an `input`, and that cost something.
    RefusalCosts { input: String },
    /// It does not show this.
    Omits(Topic),
    /// Every run was the same game.
    AlwaysTheSame,

    /// The hint for `guess` is false, since the number was `secret`.
    FalseHint { guess: i64, secret: i64 },
    /// The hints call a guess too high when it is too low.
    SwappedHints,
    /// No number fits all the hints.
    HintsDisagree,
    /// The secret is not from `min` to `max`.
    SecretOutside { min: i64, max: i64 },
    /// In so many `games`, the secret was never from `min` to `max`.
    SecretNeverIn { min: i64, max: i64, games: usize },
    /// It `allowed` so many attempts, or more than were tried, and not from `min` to `max`.
    AttemptsOutside { allowed: Option<u64>, min: u64, max: Option<u64> },
    /// It `announced` so many attempts, and `allowed` another number.
    NotAsAnnounced { announced: u64, allowed: u64 },
    /// A win on this `attempt` does not report that many.
    WrongCount { attempt: u64 },
    /// A hit, on the last attempt or before, is told as a loss.
    HitLoses { is_last: bool },
    /// A loss is told as a win.
    MissWins,
    /// A loss does not reveal the number.
    NotRevealed,
    /// The trend for `guess` is missing or false.
    FalseTrend { guess: i64, is_closer: bool },

    /// Dividing by zero gets no message, or a value such as `inf`.
    ZeroUnnoticed,

    /// A die shows this `face`.
    ImpossibleFace { face: i64 },
    /// This player's die never showed this `face` in so many `rounds`.
    MissingFace { player: &'static str, face: u8, rounds: usize },
    /// The draws do not change from round to round, or both dice are always equal.
    DrawsRepeat,
    /// After these `rolls` the balances should be the `expected` ones.
    WrongBalances { players: [&'static str; 2], rolls: [u8; 2], expected: [i64; 2] },

    /// The right PIN does not open on this `attempt`.
    StaysShut { attempt: u32 },
    /// A wrong PIN does not get the words that ask for another.
    NoTryAgain,
    /// This `failure` should be the one that locks, or should not.
    WrongLock { failure: u32, should_lock: bool },
    /// The PIN shows as it is typed.
    PinShows,

    /// This round is not given to the side that won it.
    WrongPoint(aula_core::rpsls::Round),
    /// The relation of this round's moves is missing.
    NoRelation(aula_core::rpsls::Relation),
    /// The computer never played this `element` in so many `rounds`.
    MissingMove { element: aula_core::rpsls::Element, rounds: usize },
    /// The score should be the `expected` one, the user's first.
    WrongScore { expected: [u32; 2] },
    /// The end does not name this side as the winner.
    WrongWinner(aula_core::rpsls::Side),

    /// The level should go from `before` to the `expected` one.
    WrongLevel { before: Option<i64>, expected: i64, slip: Option<Slip> },
    /// Filling does not say that it added the `expected` amount.
    WrongAmount { expected: i64 },
}

/// A classic slip, which a hint can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// A numeral lacks its M's.
    LostThousands,
    /// A numeral is written IIII and not IV.
    NoSubtraction,
    /// The answer is right the first time, and not after another.
    NotReset,
    /// The digits come out backwards.
    Reversed,
    /// Zero converts to nothing.
    ZeroIsEmpty,
    /// A quotient loses its decimals.
    WholeDivision,
    /// The rule for the years that end in 00 is missing.
    Centuries,
    /// Exactly one cup is not enough.
    LastCup,
    /// A function changes a copy of the level.
    LevelUnchanged,
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Problem {
        Problem::Fault(fault)
    }
}

impl From<Doubt> for Problem {
    fn from(doubt: Doubt) -> Problem {
        Problem::Doubt(doubt)
    }
}

impl Finding {
    pub(crate) fn new(problem: impl Into<Problem>, dialogue: &[Line]) -> Finding {
        Finding { problem: problem.into(), dialogue: dialogue.to_vec() }
    }

    /// Whether it is a fault, and not a doubt.
    pub fn is_fault(&self) -> bool {
        matches!(self.problem, Problem::Fault(_))
    }
}

/// Ends a check with this problem, and this dialogue to show it.
pub(crate) fn found<T>(problem: impl Into<Problem>, dialogue: &[Line]) -> Outcome<T> {
    Err(Finding::new(problem, dialogue))
}

/// The first fault among several outcomes, or else the first doubt.
pub(crate) fn worst(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let mut doubt = Ok(());
    for outcome in outcomes {
        match outcome {
            Err(finding) if finding.is_fault() => return Err(finding),
            outcome => doubt = doubt.and(outcome),
        }
    }
    doubt
}
