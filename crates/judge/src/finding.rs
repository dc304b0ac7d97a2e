//! What the judge found, as data. The `aula` binary puts it into words.

use crate::own::function::{Hindrance, Lapse};
use crate::{Crash, Datum, SourceLine};

/// One check of a statement, and how it came out.
#[derive(Debug, Clone)]
pub struct Check {
    /// Which check it is.
    pub id: String,
    /// Why it does not hold, if it does not.
    pub finding: Option<Finding>,
}

macro_rules! ids {
    ($($variant:ident $name:literal)*) => {
        /// The checks of the ten. Their names never change.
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

impl Id {
    pub(crate) fn is_always_an_extra(self) -> bool {
        use Id::{BadInput, Hidden, Long, Negative, Precedence, Relation, Text, Trend};
        matches!(self, BadInput | Hidden | Long | Negative | Precedence | Relation | Text | Trend)
    }
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        self.name()
    }
}

/// Why a check does not hold, and the dialogue that shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// A fault, or a doubt.
    pub problem: Problem,
    /// The run, up to the reply that matters.
    pub dialogue: Vec<Line>,
    /// The places in it of the replies that prove the problem.
    pub marks: Vec<usize>,
    /// For a claim about two runs, the other one. Its last reply is its proof.
    pub second_dialogue: Vec<Line>,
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

impl Line {
    pub(crate) fn typed(&self) -> Option<&str> {
        if let Line::Typed(text) = self { Some(text) } else { None }
    }

    pub(crate) fn printed(&self) -> Option<&str> {
        if let Line::Printed(text) = self { Some(text) } else { None }
    }
}

/// The two ways in which a check does not hold.
#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    /// The program contradicts its statement.
    Fault(Fault),
    /// The judge could not tell.
    Doubt(Doubt),
}

/// Why the judge could not tell.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Doubt {
    /// The program seems to want other inputs than the statement's, or in another order.
    OtherInputs,
    /// It is right with the inputs in another order, and its prompts do not settle which it wants.
    OtherOrder,
    /// Its `reply` has none of the stated answers, or several.
    UnknownAnswer { expected: String, reply: String },
    /// It shows the right value, and another under the result's `name`.
    Mislabelled { name: String },
    /// Two inputs should change places, and it shows them unnamed, in the order they were typed.
    AsTyped,
    /// It is wrong after an answer that the judge had to guess.
    AfterAGuess,
    /// It is right, and starts again where the model ends.
    GoesRound,
    /// It is a piece that asks for nothing, so its call may have been left in the rest of its file.
    NeverCalled,
    /// It makes its own data, and a students' copy has no model to run on them.
    NeedsTheModel,
    /// It is wrong on data of its own, whose size or values the statement does not cover.
    UndeclaredData,
    /// It is right on its own data, which never called for this `answer`, or for any item.
    NeverDue { answer: Option<String> },
    /// The function of this name could not be judged.
    Function(String, Hindrance),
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
    Data,
    Refusal,
    Hint,
    Secret,
    Ending,
    Rolls,
    Balances,
    Move,
    Point,
    Score,
    Level,
}

/// How a program contradicts its statement.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// It crashed.
    Crashed(Crash),
    /// It neither asked nor ended.
    Hangs(Option<SourceLine>),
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
    /// It never asks whether to go on.
    NeverOffersToEnd,
    /// This `option` of its menu does not ask for a number.
    OptionAsksNothing { option: i64 },
    /// It took an `input` that it should refuse.
    Accepts { input: String },
    /// It refused an `input`, and that cost something.
    RefusalCosts { input: String },
    /// It does not show this.
    Omits(Topic),
    /// Every run was the same game.
    AlwaysTheSame,

    /// A result is not the right one.
    WrongResult(Box<WrongResult>),
    /// Two cases get the same reply, though these two answers are `expected`.
    SameReply { inputs: Vec<String>, expected: [String; 2] },
    /// It lacks a function, or has a wrong one.
    Function(Lapse),
    /// It asks for more after the last input of a case.
    AsksOn,

    /// The hint for `guess` is false, since the number was `secret`.
    FalseHint { guess: i64, secret: i64 },
    /// A hit gets a hint too.
    HintOnHit,
    /// The hints call a guess too high when it is too low.
    SwappedHints,
    /// No number fits all the hints.
    HintsDisagree,
    /// No number fits the hints of several runs with one seed.
    ReplaysDisagree,
    /// The secret is not from `min` to `max`.
    SecretOutside { min: i64, max: i64 },
    /// In so many `games`, the secret was never from `min` to `max`.
    SecretNeverIn { min: i64, max: i64, games: usize },
    /// It `allowed` so many attempts, or more than were tried, and not from `min` to `max`.
    AttemptsOutside { allowed: Option<u64>, min: u64, max: Option<u64> },
    /// It `announced` so many attempts, if any, and `allowed` another number.
    NotAsAnnounced { announced: Option<i64>, allowed: u64 },
    /// Every game has `allowed` so many attempts.
    SameAttempts { allowed: u64 },
    /// A win on this `attempt` does not report that many, though it may have `shown` one close to it.
    WrongCount { attempt: u64, shown: Option<i64> },
    /// A hit, on the last attempt or before, is told as a loss.
    HitLoses { is_last: bool },
    /// A loss is told as a win.
    MissWins,
    /// A loss does not reveal the number.
    NotRevealed,
    /// A loss shows another number than the `secret`, which won the same game.
    RevealsAnother { secret: i64 },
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
    StaysShut { attempt: u32, is_refused: bool },
    /// A wrong PIN does not get the words that ask for another.
    NoTryAgain,
    /// This `failure` should be the one that locks, or should not.
    WrongLock { failure: u32, should_lock: bool },
    /// It stops at the right failure, without the word for a lock.
    LockUnnamed,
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
    WrongLevel { before: Option<i64>, expected: i64, mistake: Option<Mistake> },
    /// Filling does not say that it added the `expected` amount.
    WrongAmount { expected: i64 },
}

/// A result that is not the right one.
#[derive(Debug, Clone, PartialEq)]
pub struct WrongResult {
    /// What the statement calls it. A converter's has no name.
    pub name: String,
    /// The case.
    pub inputs: Vec<String>,
    /// `None` where it should be left out.
    pub expected: Option<Datum>,
    /// What stands in its place, as a value and as it was printed. `None` is silence.
    pub shown: Option<(Datum, String)>,
    /// Whether the same reply has the right value too.
    pub is_beside_right: bool,
    /// The classic mistake that would give just this.
    pub mistake: Option<Mistake>,
}

/// A classic mistake, which a hint can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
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
    /// A value on a boundary is put on its other side.
    Boundary,
    /// The value that ends a series is taken for one of it.
    CountsTheEnd,
    /// A largest or a smallest value starts as 0.
    StartsAtZero,
    /// One of the last two, where 0 ends the series.
    ZeroAtEitherEnd,
    /// Each of two answers is given for the other.
    SwappedAnswers,
}

impl Problem {
    /// The classic mistake that it comes of, if one fits.
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Problem::Fault(Fault::WrongResult(wrong)) => wrong.mistake,
            Problem::Fault(Fault::WrongLevel { mistake, .. }) => *mistake,
            _ => None,
        }
    }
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
    /// Its proof is the last reply.
    pub(crate) fn new(problem: impl Into<Problem>, dialogue: &[Line]) -> Finding {
        let (problem, second_dialogue) = (problem.into(), Vec::new());
        Finding { problem, dialogue: dialogue.to_vec(), marks: Vec::new(), second_dialogue }
            .marking([dialogue.len()])
    }

    /// Its proof is each reply after which the dialogue had one of these `lengths`.
    pub(crate) fn marking(self, lengths: impl IntoIterator<Item = usize>) -> Finding {
        Finding {
            marks: lengths.into_iter().filter_map(|length| length.checked_sub(1)).collect(),
            ..self
        }
    }

    /// Its proof is each reply from this place in the dialogue on.
    pub(crate) fn marking_from(self, start: usize) -> Finding {
        let start = start.min(self.dialogue.len().saturating_sub(1));
        let marks =
            (start..self.dialogue.len()).filter(|&at| self.dialogue[at].printed().is_some());
        Finding { marks: marks.collect(), ..self }
    }

    pub(crate) fn beside(self, second_dialogue: &[Line]) -> Finding {
        Finding { second_dialogue: second_dialogue.to_vec(), ..self }
    }

    /// Whether it is a fault, and not a doubt.
    pub fn is_fault(&self) -> bool {
        matches!(self.problem, Problem::Fault(_))
    }
}

/// Ends a check with this problem, and this dialogue to show it.
pub(crate) fn fail_with<T>(problem: impl Into<Problem>, dialogue: &[Line]) -> Outcome<T> {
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
