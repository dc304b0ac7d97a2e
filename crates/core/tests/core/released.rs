//! The promise about core: whatever has been released still compiles as its users wrote it.
//!
//! Each function is given its released type, each struct is taken apart by all of its fields, and
//! each exhaustive enum is matched without a wildcard. Add to this file; never change a line of it.

#![allow(clippy::type_complexity, reason = "the types are spelled out on purpose")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::{Range, RangeInclusive};

use aula_core::marks::Doubt;
use aula_core::random::Rng;
use aula_core::secret::{self, Secret};
use aula_core::simulation::{Bar, Figure, SimulationError};
use aula_core::steps::Steps;

/// Each item has this type.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

/// The type has exactly these shapes, and the fields that they name have these types.
macro_rules! shaped {
    ($type:ty: $($shape:pat $(=> [$($field:ident: $field_type:ty),*])?),* $(,)?) => {
        let _ = |value: $type| match value {
            $($shape => { $($(let _: $field_type = $field;)*)? })*
        };
    };
}

macro_rules! implement {
    ($check:ident: $($type:ty),*) => { $($check::<$type>();)* };
}

fn state<T: Debug + Clone + Send + Sync>() {}
fn copied<T: Debug + Copy + Send + Sync>() {}
fn compared<T: Debug + Clone + Eq + Send + Sync>() {}
fn measured<T: Debug + Clone + PartialEq + Send + Sync>() {}
fn plain<T: Debug + Copy + Eq + Send + Sync>() {}
fn error<T: Error + Copy + Eq + Send + Sync>() {}
fn shown<T: Display>() {}

#[test]
fn shared_items() {
    use aula_core::number::{self, NumberError, NumberError::*};
    use secret::{SecretError, SecretError::*, State};
    typed! {
        number::whole => fn(&str, RangeInclusive<u8>) -> Result<u8, NumberError>;
        number::money => fn(&str, RangeInclusive<u64>) -> Result<u64, NumberError>;
        number::millilitres => fn(&str, RangeInclusive<u64>) -> Result<u64, NumberError>;
        Rng::new => fn(u64) -> Rng;
        Rng::between => fn(&mut Rng, i64, i64) -> i64;
        Secret::new => fn(i64, i64, Option<i64>) -> Result<Secret, SecretError>;
        Secret::draw => fn(&Secret, &mut Rng) -> i64;
        Secret::range => fn(&Secret) -> RangeInclusive<i64>;
        Steps::new => fn(bool) -> Steps<u8>;
        Steps::record => fn(&mut Steps<u8>, fn() -> u8);
        Steps::is_recording => fn(&Steps<u8>) -> bool;
        Steps::kept => fn(&Steps<u8>) -> &[u8];
        Steps::left_out => fn(&Steps<u8>) -> u64;
        aula_core::text::fold => fn(&str) -> String;
    }
    shaped!(Doubt: Doubt { typed, read_as_decimal } => [typed: String, read_as_decimal: bool]);
    shaped!(NumberError: Empty, NotANumber, NotWhole, TooLow, TooHigh);
    shaped!(State: State::Playing, State::Won, State::Lost);
    shaped!(SecretError: EmptyRange, Outside(n) => [n: i64]);
    shaped!(Figure: Figure { observed, exact } => [observed: Option<f64>, exact: f64]);
    shaped!(Bar: Bar { from, to, share } => [from: u64, to: Option<u64>, share: Figure]);
    shaped!(SimulationError: SimulationError::TooManyRounds { max_games } => [max_games: u64]);
    implement!(state: Rng, Steps<u8>);
    implement!(copied: Secret, Figure, Bar);
    implement!(measured: Figure, Bar);
    implement!(compared: Doubt);
    implement!(plain: State);
    implement!(error: NumberError, SecretError, SimulationError);
    assert_eq!(secret::CLASSIC_RANGE, 1..=1000_i64);
    assert_eq!(aula_core::simulation::MAX_ROUNDS, 10_000_000_000_u64);
}

#[test]
fn baseconv_items() {
    use aula_core::baseconv::{self, Base, BaseError, BaseError::*, Format, Number, Step};
    typed! {
        baseconv::read => fn(&str, Option<Base>, &mut Steps<Step>) -> Result<Number, BaseError>;
        Number::write => fn(&Number, Base, Format, &mut String, &mut Steps<Step>) -> Result<(), BaseError>;
        Number::doubt => fn(&Number) -> Option<&Doubt>;
        Base::named => fn(&str) -> Option<Base>;
        Base::last_digit => fn(Base) -> char;
    }
    shaped!(Format: Format::Places(n) => [n: usize], Format::Bits(n) => [n: usize]);
    shaped!(BaseError: NoDigits, Malformed, WholeTooLong, FractionTooLong, FractionInBits,
        SignedPattern, Overflow(n) => [n: usize],
        BadDigit { digit, position, base } => [digit: char, position: usize, base: Base]);
    shaped!(Step:
        Step::Place { digit, value, place_value, product, sum } =>
            [digit: String, value: String, place_value: String, product: String, sum: String],
        Step::Division { dividend, base, quotient, remainder, digit } =>
            [dividend: String, base: Base, quotient: String, remainder: u64, digit: char],
        Step::Multiplication { fraction, base, product, digit, rest } =>
            [fraction: String, base: Base, product: String, digit: char, rest: String],
        Step::Complement { bits, before, change, after } =>
            [bits: usize, before: String, change: String, after: String]);
    implement!(state: Number);
    implement!(compared: Step);
    implement!(plain: Base, Format);
    implement!(shown: Base);
    implement!(error: BaseError);
    let bases = [Base::BINARY, Base::OCTAL, Base::DECIMAL, Base::HEXADECIMAL];
    assert_eq!(bases.map(Base::last_digit), ['1', '7', '9', 'F']);
    assert_eq!(
        [baseconv::MAX_WHOLE_DIGITS, baseconv::MAX_FRACTION_DIGITS],
        [4_000_000, 10_000_usize]
    );
}

#[test]
fn cafetera_items() {
    use aula_core::cafetera::{self, Action, Action::*, Change};
    typed! {
        cafetera::fill => fn(&mut u64, u64) -> Change;
        cafetera::empty => fn(&mut u64) -> Change;
        cafetera::serve => fn(&mut u64, u64) -> Change;
        Change::amount => fn(&Change) -> u64;
    }
    shaped!(Change: Change { action, before, after } => [action: Action, before: u64, after: u64]);
    shaped!(Action: Filled, Emptied, Served, TooLittleToServe);
    implement!(plain: Change, Action);
}

#[test]
fn calc_items() {
    use aula_core::calc::{self, Answer, CalcError, CalcError::*, Calculator, Dialogue};
    use aula_core::calc::{Format, Order, Refusal, Step};
    typed! {
        Calculator::new => fn(Order) -> Calculator;
        Calculator::calculate => fn(&mut Calculator, &str, &mut Steps<Step>) -> Result<Answer, Refusal>;
        Dialogue::new => fn(Order) -> Dialogue;
        Dialogue::enter => fn(&mut Dialogue, &str, &mut Steps<Step>) -> Result<Option<Answer>, Refusal>;
        Dialogue::typed => fn(&Dialogue) -> &str;
        Dialogue::kept => fn(&Dialogue) -> &str;
        Answer::write => fn(&Answer, Format, &mut String);
        Answer::doubt => fn(&Answer) -> Option<&Doubt>;
        |refusal| Box::new(refusal) => fn(Refusal) -> Box<dyn Error + Send + Sync>;
    }
    shaped!(Order: Order::Usual, Order::Chain);
    shaped!(Format: Format::Decimal, Format::Fraction, Format::Places(n) => [n: usize]);
    shaped!(Refusal: Refusal { cause, place } => [cause: CalcError, place: Range<usize>]);
    shaped!(Step: Step { operation, result, rounded } =>
        [operation: String, result: String, rounded: Option<String>]);
    shaped!(CalcError: Empty, Unknown, BadNumber, OtherBase, MixedMarks, Percentage,
        MissingOperator, MissingNumber, Unclosed, Unopened, EarlyEquals, DivisionByZero,
        FractionalExponent, WholeTooLarge, FractionTooLarge, TooDeep, TooMuchWork);
    implement!(state: Calculator, Dialogue, Answer);
    implement!(compared: Step, Refusal);
    implement!(plain: Order, Format);
    implement!(error: CalcError);
    let limits = [calc::MAX_WHOLE_DIGITS, calc::MAX_FRACTION_DIGITS, calc::MAX_NESTING];
    assert_eq!(limits, [1_000_000, 100_000, 200_usize]);
}

#[test]
fn dice_items() {
    use aula_core::dice::{self, DiceError, Die, Game, Player, Report, Round};
    typed! {
        dice::simulate => fn(&Game, u64, Rng, fn(f64)) -> Result<Report, SimulationError>;
        Game::new => fn(u64, u64, Option<u64>) -> Result<Game, DiceError>;
        Game::play => fn(&mut Game, [u8; 2]) -> Round;
        Game::is_over => fn(&Game) -> bool;
        Game::bankrupt => fn(&Game) -> Option<Player>;
        Game::leader => fn(&Game) -> Option<Player>;
        Game::balance => fn(&Game, Player) -> u64;
        Game::gain => fn(&Game, Player) -> i64;
        Game::rounds => fn(&Game) -> u64;
        Die::new => fn(Rng, &[u8]) -> Result<Die, DiceError>;
        Die::roll => fn(&mut Die) -> u8;
    }
    shaped!(Player: Player::First, Player::Second);
    shaped!(Round: Round { number, rolls, winner, balances } =>
        [number: u64, rolls: [u8; 2], winner: Option<Player>, balances: [u64; 2]]);
    shaped!(Report: Report { wins, unfinished, rounds, lengths } =>
        [wins: [Figure; 2], unfinished: Figure, rounds: Figure, lengths: Vec<Bar>]);
    shaped!(DiceError: DiceError::OutOfRange,
        DiceError::CannotCoverBet { money, bet } => [money: u64, bet: u64]);
    implement!(state: Die);
    implement!(copied: Game);
    implement!(measured: Report);
    implement!(plain: Player, Round);
    implement!(error: DiceError);
    assert_eq!((dice::MAX_MONEY, Player::Second as usize), (10_u64.pow(18), 1));
}

#[test]
fn guess_items() {
    use aula_core::guess::{self, Game, GuessError, Hint, Report, Settings, Turn};
    typed! {
        guess::simulate => fn(Settings, u64, Rng, fn(f64)) -> Result<Report, SimulationError>;
        Settings::new => fn(Secret, u32, u32) -> Result<Settings, GuessError>;
        Game::new => fn(Settings, &mut Rng) -> Game;
        Game::guess => fn(&mut Game, i64) -> Turn;
        Game::midpoint => fn(&Game) -> i64;
        Game::possible => fn(&Game) -> RangeInclusive<i64>;
        Game::range => fn(&Game) -> RangeInclusive<i64>;
        Game::secret => fn(&Game) -> i64;
        Game::attempts_made => fn(&Game) -> u32;
        Game::attempts_left => fn(&Game) -> u32;
        Game::state => fn(&Game) -> secret::State;
    }
    shaped!(Hint: Hint::TooHigh, Hint::TooLow, Hint::Right);
    shaped!(GuessError: GuessError::BadAttempts);
    shaped!(Turn: Turn { guess, hint, attempts_left, possible } =>
        [guess: i64, hint: Hint, attempts_left: u32, possible: RangeInclusive<i64>]);
    shaped!(Report: Report { wins, wins_by_attempts } => [wins: Figure, wins_by_attempts: Vec<Bar>]);
    implement!(state: Game);
    implement!(copied: Settings);
    implement!(compared: Turn);
    implement!(measured: Report);
    implement!(plain: Hint);
    implement!(error: GuessError);
}

#[test]
fn hotcold_items() {
    use aula_core::hotcold::{Game, Hint, Level, Rules, Trend, Turn};
    typed! {
        Rules::of => fn(Level, Secret) -> Rules;
        Game::new => fn(Secret, Rules, &mut Rng) -> Game;
        Game::guess => fn(&mut Game, i64) -> Turn;
        Game::state => fn(&Game) -> secret::State;
        Game::secret => fn(&Game) -> i64;
        Game::attempts_made => fn(&Game) -> u64;
    }
    shaped!(Level: Level::Basic, Level::Expert);
    shaped!(Hint: Hint::Right, Hint::Near, Hint::Far);
    shaped!(Trend: Trend::Closer, Trend::Farther, Trend::AsFar);
    shaped!(Rules: Rules { attempts, near } => [attempts: Option<u64>, near: u64]);
    shaped!(Turn: Turn { guess, distance, hint, trend, attempts_left } =>
        [guess: i64, distance: u64, hint: Hint, trend: Option<Trend>, attempts_left: Option<u64>]);
    implement!(state: Game);
    implement!(plain: Level, Hint, Trend, Rules, Turn);
}

#[test]
fn nextdate_items() {
    use aula_core::nextdate::{self, Change, Date, DateError, DateError::*, Name, Order, Step};
    typed! {
        nextdate::next_day => fn(&mut u32, &mut u32, &mut u32, &mut Steps<Step>) -> Result<(), DateError>;
        nextdate::is_valid_date => fn(u32, u32, u32) -> bool;
        nextdate::read => fn(&str, fn() -> Result<Date, DateError>) -> Result<(Date, Order), DateError>;
        nextdate::MONTHS => [Name; 12];
        nextdate::WEEKDAYS => [Name; 7];
        Date::new => fn(u32, u32, u32) -> Result<Date, DateError>;
        Date::parts => fn(Date) -> (u32, u32, u32);
        Date::add_days => fn(Date, i64, &mut Steps<Step>) -> Result<Date, DateError>;
        Date::weekday => fn(Date) -> usize;
        Date::write => fn(Date, Order, &mut String);
    }
    shaped!(Name: Name { spanish, english } => [spanish: &'static str, english: &'static str]);
    shaped!(Order: Order::DayFirst, Order::YearFirst);
    shaped!(Change: Change::NextMonth, Change::NextYear, Change::AddDays(n) => [n: i64]);
    shaped!(Step:
        Step::LeapTest { year, by_4, by_100, by_400, leap } =>
            [year: u32, by_4: bool, by_100: bool, by_400: bool, leap: bool],
        Step::MonthLength { month, days } => [month: u32, days: u32],
        Step::Change { change, date } => [change: Change, date: [u32; 3]]);
    shaped!(DateError: Empty, NotADate, UnknownMonth, ShortYear, NoSuchYear, NoSuchMonth,
        ResultOutOfRange, MonthFirst(date) | WrongWeekday(date) => [date: Date],
        NotALeapYear(n) => [n: u32],
        NoSuchDay { month, year, days } => [month: u32, year: u32, days: u32]);
    implement!(copied: Name);
    implement!(plain: Date, Order, Change, Step);
    implement!(error: DateError);
}

#[test]
fn pin_items() {
    use aula_core::pin::{Attempt, Lock, Pin, PinError, State};
    typed! {
        Pin::new => fn(&str) -> Result<Pin, PinError>;
        Lock::new => fn(Pin, u32) -> Lock;
        Lock::enter => fn(&mut Lock, &str) -> Attempt;
        Lock::state => fn(&Lock) -> State;
    }
    shaped!(State: State::Waiting, State::Open, State::Blocked);
    shaped!(PinError: PinError::NotFiveDigits);
    shaped!(Attempt: Attempt { number, state, attempts_left } =>
        [number: u32, state: State, attempts_left: u32]);
    implement!(state: Lock, Pin);
    implement!(plain: Attempt, State);
    implement!(error: PinError);
}

#[test]
fn roman_items() {
    use aula_core::roman::{self, RomanError, RomanError::*, Rule, Rule::*, Step, Value};
    typed! {
        roman::to_roman => fn(u32, &mut String, &mut Steps<Step>) -> Result<(), RomanError>;
        roman::read => fn(&str, u32, &mut Steps<Step>) -> Result<Value, RomanError>;
    }
    shaped!(Value: Value::Number(n) | Value::Numeral(n) => [n: u32]);
    shaped!(Step:
        Step::Take { remaining, symbol, value, so_far } =>
            [remaining: u32, symbol: &'static str, value: u32, so_far: String],
        Step::Add { symbol, value, total } => [symbol: char, value: i64, total: i64]);
    shaped!(RomanError: Empty, NotANumber, NotWhole, OutOfRange, NotASymbol(c) => [c: char],
        Misspelled { rule, meant } => [rule: Rule, meant: Option<u32>]);
    shaped!(Rule: SubtractsOnce, InOrder,
        NeverRepeats(c) | AtMostThree(c) | NeverSubtracts(c) => [c: char],
        SubtractsOnlyFrom { symbol, allowed } => [symbol: char, allowed: [char; 2]]);
    implement!(compared: Step);
    implement!(plain: Value, Rule);
    implement!(error: RomanError);
    assert_eq!(roman::MAX, 4999_u32);
}

#[test]
fn rpsls_items() {
    use aula_core::rpsls::{self, Computer, Element, Element::*, Game, Relation, Report};
    use aula_core::rpsls::{Round, Side, Verb, Verb::*};
    typed! {
        rpsls::simulate => fn(u32, u64, Rng, fn(f64)) -> Result<Report, SimulationError>;
        rpsls::relation => fn(Element, Element) -> Option<Relation>;
        Game::new => fn(u32) -> Game;
        Game::play => fn(&mut Game, Element, Element) -> Round;
        Game::winner => fn(&Game) -> Option<Side>;
        Computer::new => fn(Rng, &[Element]) -> Computer;
        Computer::choose => fn(&mut Computer) -> Element;
    }
    shaped!(Element: Rock, Paper, Scissors, Lizard, Spock);
    shaped!(Verb: Cuts, Covers, Crushes, Poisons, Smashes, Decapitates, Eats, Disproves, Vaporizes);
    shaped!(Side: Side::User, Side::Computer);
    shaped!(Relation: Relation { winner, verb, loser } => [winner: Element, verb: Verb, loser: Element]);
    shaped!(Round: Round { user, computer, point, score } =>
        [user: Element, computer: Element, point: Option<Side>, score: [u32; 2]]);
    shaped!(Report: Report { user_wins, ties, rounds, lengths } =>
        [user_wins: Figure, ties: Figure, rounds: Figure, lengths: Vec<Bar>]);
    implement!(state: Computer);
    implement!(copied: Game);
    implement!(measured: Report);
    implement!(plain: Element, Verb, Side, Relation, Round);
    assert_eq!(Element::ALL, [Rock, Paper, Scissors, Lizard, Spock]);
    assert_eq!(rpsls::MAX_POINTS, 1_000_000_u32);
}
