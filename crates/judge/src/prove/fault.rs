//! What a program may have done wrong, as data. The `aula` binary puts it into words.

use strum::{IntoStaticStr, VariantNames};

use crate::program::{Crash, Next, SourceLine};
use crate::spec::datum::Datum;

/// How a program may contradict its statement. Without a proof, it is only suspected.
#[derive(Debug, Clone, PartialEq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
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
    SameReply { inputs: Vec<String>, expected: [String; 2], mistake: Option<Mistake> },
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
    /// What stands in its place, as a value and as it was printed. `None` if nothing was found.
    pub shown: Option<(Datum, String)>,
    /// Whether the same reply has the right value too.
    pub is_beside_right: bool,
    /// The classic mistake that would give just this.
    pub mistake: Option<Mistake>,
}

/// How a student's functions contradict the statement.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Lapse {
    /// There is no function but the main one, or none of the exact `name`.
    Missing { name: Option<String> },
    /// This `call` gives nothing back.
    NotReturned { call: String, has_printed: bool },
    /// This `call` goes wrong after another, and otherwise when it is the first.
    Remembers { call: String },
    /// This `call` gives another value for the result of this `name`.
    Gives { call: String, name: String, expected: String, given: String },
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

/// Something that the judge looks for in a reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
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

impl Fault {
    /// That of a run which stopped in this way, unless the machine could not tell.
    pub(crate) fn of_a_stop(next: &Next) -> Option<Fault> {
        Some(match next {
            Next::Crashed(crash) => Fault::Crashed(crash.clone()),
            Next::Hangs(place) => Fault::Hangs(place.clone()),
            Next::Floods => Fault::Floods,
            Next::Forks => Fault::Forks,
            Next::Waits | Next::WaitsUnseen | Next::Ended => Fault::EndsEarly,
            Next::Unknown => return None,
        })
    }

    pub(crate) fn is_a_breakdown(&self) -> bool {
        matches!(self, Fault::Crashed(_) | Fault::Hangs(_) | Fault::Floods | Fault::Forks)
    }

    /// The classic mistake that it comes of, if one fits.
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Fault::WrongResult(wrong) => wrong.mistake,
            Fault::SameReply { mistake, .. } | Fault::WrongLevel { mistake, .. } => *mistake,
            _ => None,
        }
    }
}
