//! Two players bet on one fair die each, until one of them cannot cover the bet.
//!
//! ```
//! use aula_core::dice::{Die, Game, Player};
//! use aula_core::random::Rng;
//!
//! let mut game = Game::new(700, 500, None)?;
//! let mut die = Die::new(Rng::new(42), &[6, 1])?;
//! let round = game.play([die.roll(), die.roll()]);
//! assert_eq!(round.balances, [1200, 200]);
//! assert_eq!(game.bankrupt(), Some(Player::Second));
//! # Ok::<(), aula_core::dice::DiceError>(())
//! ```

mod odds;
mod simulate;

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use simulate::{Report, simulate};

use crate::number::{self, NumberError};
use crate::random::Rng;

/// The bet of the classic exercise.
pub const CLASSIC_BET: u64 = 500;
/// What each player starts with, unless they say otherwise.
pub const CLASSIC_MONEY: u64 = 2000;
/// The faces of a die.
pub const FACES: RangeInclusive<u8> = 1..=6;
/// The most that a player may start with, so that no balance or gain can overflow.
pub const MAX_MONEY: u64 = 1_000_000_000_000_000_000;

/// One game. Pairs hold the first player's value, then the second's.
#[derive(Debug, Clone, Copy)]
pub struct Game {
    money: u64,
    bet: u64,
    max_rounds: Option<u64>,
    rounds: u64,
    /// What the first player has won, and so the second has lost: the money always adds up.
    gain: i64,
}

impl Game {
    /// A game in which both players start with `money`.
    pub fn new(money: u64, bet: u64, max_rounds: Option<u64>) -> Result<Game, DiceError> {
        if bet == 0 || money > MAX_MONEY || max_rounds == Some(0) {
            return Err(DiceError::OutOfRange);
        }
        if money < bet {
            return Err(DiceError::CannotCoverBet { money, bet });
        }
        Ok(Game { money, bet, max_rounds, rounds: 0, gain: 0 })
    }

    /// Plays a round: the higher roll takes the bet. After the end it changes nothing.
    pub fn play(&mut self, rolls: [u8; 2]) -> Round {
        let winner = higher(rolls[0], rolls[1]);
        if !self.is_over() {
            self.gain += first_players_gain(rolls, self.bet);
            self.rounds += 1;
        }
        let balances = [self.balance(Player::First), self.balance(Player::Second)];
        Round { number: self.rounds, rolls, winner, balances }
    }

    /// Whether a player is bankrupt, or the last round allowed has been played.
    pub fn is_over(&self) -> bool {
        self.lower_balance() < self.bet || Some(self.rounds) == self.max_rounds
    }

    /// The player who cannot cover the bet, if there is one.
    pub fn bankrupt(&self) -> Option<Player> {
        let behind = if self.gain < 0 { Player::First } else { Player::Second };
        (self.lower_balance() < self.bet).then_some(behind)
    }

    /// The player with more money, unless they are level.
    pub fn leader(&self) -> Option<Player> {
        higher(self.gain(Player::First), self.gain(Player::Second))
    }

    /// What a player has now.
    pub fn balance(&self, player: Player) -> u64 {
        self.money.wrapping_add_signed(self.gain(player))
    }

    /// What a player has won so far. A loss is negative.
    pub fn gain(&self, player: Player) -> i64 {
        match player {
            Player::First => self.gain,
            Player::Second => -self.gain,
        }
    }

    /// The rounds played so far.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    fn lower_balance(&self) -> u64 {
        self.money - self.gain.unsigned_abs()
    }
}

/// The bet if the first roll is higher, minus the bet if it is lower, and 0 for a tie.
fn first_players_gain([first, second]: [u8; 2], bet: u64) -> i64 {
    // A `match` says the same, but a processor cannot predict a die, and simulations slow down.
    (i64::from(first) - i64::from(second)).signum() * bet as i64
}

fn higher<T: Ord>(first: T, second: T) -> Option<Player> {
    match first.cmp(&second) {
        Ordering::Greater => Some(Player::First),
        Ordering::Less => Some(Player::Second),
        Ordering::Equal => None,
    }
}

/// One of the two players. `player as usize` is their place in a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// The one who rolls first.
    First,
    /// The one who rolls second.
    Second,
}

/// A round and what came of it: one row of the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round {
    /// Which round it was, from 1.
    pub number: u64,
    /// What each player rolled.
    pub rolls: [u8; 2],
    /// Who took the bet, unless it was a tie.
    pub winner: Option<Player>,
    /// What each player had after it.
    pub balances: [u64; 2],
}

/// A fair die, whose first rolls may be forced.
#[derive(Debug, Clone)]
pub struct Die {
    rng: Rng,
    forced: VecDeque<u8>,
}

impl Die {
    /// A die that shows the `forced` faces, each from 1 to 6, and then rolls freely.
    pub fn new(rng: Rng, forced: &[u8]) -> Result<Die, DiceError> {
        if forced.iter().any(|face| !FACES.contains(face)) {
            return Err(DiceError::OutOfRange);
        }
        Ok(Die { rng, forced: forced.iter().copied().collect() })
    }

    /// Like [`Die::new`], for faces that are known to be right.
    pub fn forcing(rng: Rng, forced: &[Face]) -> Die {
        Die { rng, forced: forced.iter().map(|face| face.0).collect() }
    }

    /// The next face. A forced one still uses up a draw, so later rolls do not shift.
    pub fn roll(&mut self) -> u8 {
        let drawn = roll(&mut self.rng);
        self.forced.pop_front().unwrap_or(drawn)
    }
}

/// A number that a die can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    /// The face that `text` numbers.
    pub fn read(text: &str) -> Result<Face, NumberError> {
        number::whole(text, FACES).map(Face)
    }
}

fn roll(rng: &mut Rng) -> u8 {
    rng.between(1, 6) as u8
}

/// Why a game cannot start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    /// The players would be bankrupt from the start.
    #[error("{money} does not cover a bet of {bet}")]
    CannotCoverBet {
        /// What each would start with.
        money: u64,
        /// The bet.
        bet: u64,
    },
    /// No bet, no rounds, more than [`MAX_MONEY`], or a face that a die does not have.
    #[error("the bet, the money, the rounds or a face is out of range")]
    OutOfRange,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_is_conserved_and_only_the_bet_moves() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let bet = rng.between(1, 700) as u64;
            let money = bet + rng.between(0, 5 * bet as i64) as u64;
            let mut game = Game::new(money, bet, None).unwrap();
            while !game.is_over() {
                let before = game.gain(Player::First);
                let round = game.play([roll(&mut rng), roll(&mut rng)]);
                let direction = round.rolls[0].cmp(&round.rolls[1]) as i64;
                assert_eq!(game.gain(Player::First) - before, direction * bet as i64);
                assert_eq!(round.balances[0] + round.balances[1], 2 * money);
            }
            assert!(game.balance(game.bankrupt().unwrap()) < bet);
            assert_ne!(game.leader(), game.bankrupt());
        }
    }

    #[test]
    fn nothing_moves_after_the_end() {
        for mut game in
            [Game::new(500, 500, None), Game::new(2000, 500, Some(1))].map(Result::unwrap)
        {
            let last = game.play([6, 1]);
            assert!(game.is_over());
            assert_eq!(game.play([6, 1]), last);
        }
    }

    #[test]
    fn the_money_must_cover_the_bet() {
        let refusal = DiceError::CannotCoverBet { money: 499, bet: 500 };
        assert_eq!(Game::new(499, 500, None).unwrap_err(), refusal);
    }

    #[test]
    fn forced_rolls_leave_the_later_ones_as_they_were() {
        let rolls = |forced| {
            let mut die = Die::new(Rng::new(42), forced).unwrap();
            [(); 8].map(|()| die.roll())
        };
        assert_eq!(rolls(&[1, 1, 1])[..3], [1, 1, 1]);
        assert_eq!(rolls(&[1, 1, 1])[3..], rolls(&[])[3..]);
    }
}
