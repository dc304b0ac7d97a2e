//! Rock, paper, scissors, lizard, Spock, against a computer that plays at random.
//!
//! ```
//! use aula_core::rpsls::{Element, Game, Side, Verb, relation};
//!
//! let rule = relation(Element::Paper, Element::Scissors);
//! assert_eq!(rule.map(|rule| rule.verb), Some(Verb::Cuts));
//!
//! let mut game = Game::new(1);
//! game.play(Element::Paper, Element::Scissors);
//! assert_eq!(game.winner(), Some(Side::Computer));
//! ```

mod odds;
mod simulate;

use std::collections::VecDeque;

use Element::{Lizard, Paper, Rock, Scissors, Spock};
pub use simulate::{Report, simulate};

use crate::random::Rng;

/// The points that win the classic exercise.
pub const CLASSIC_POINTS: u32 = 3;
/// The most points that a match may be played to.
pub const MAX_POINTS: u32 = 1_000_000;

/// The rule that holds between two elements, in either order. Equal elements have none.
pub fn relation(one: Element, other: Element) -> Option<Relation> {
    beats(one, other).or_else(|| beats(other, one))
}

fn beats(winner: Element, loser: Element) -> Option<Relation> {
    let verb = match (winner, loser) {
        (Scissors, Paper) => Verb::Cuts,
        (Paper, Rock) => Verb::Covers,
        (Rock, Lizard) => Verb::Crushes,
        (Lizard, Spock) => Verb::Poisons,
        (Spock, Scissors) => Verb::Smashes,
        (Scissors, Lizard) => Verb::Decapitates,
        (Lizard, Paper) => Verb::Eats,
        (Paper, Spock) => Verb::Disproves,
        (Spock, Rock) => Verb::Vaporizes,
        (Rock, Scissors) => Verb::Crushes,
        _ => return None,
    };
    Some(Relation { winner, verb, loser })
}

/// One match.
#[derive(Debug, Clone, Copy)]
pub struct Game {
    points: u32,
    user_score: u32,
    computer_score: u32,
}

impl Game {
    /// A match to so many points, which are brought within 1 and [`MAX_POINTS`].
    pub fn new(points: u32) -> Game {
        Game { points: points.clamp(1, MAX_POINTS), user_score: 0, computer_score: 0 }
    }

    /// Plays a round. After the end it changes nothing.
    pub fn play(&mut self, user: Element, computer: Element) -> Round {
        let point = match relation(user, computer) {
            Some(rule) if rule.winner == user => Some(Side::User),
            Some(_) => Some(Side::Computer),
            None => None,
        };
        if self.winner().is_none() {
            match point {
                Some(Side::User) => self.user_score += 1,
                Some(Side::Computer) => self.computer_score += 1,
                None => {}
            }
        }
        Round { user, computer, point, score: [self.user_score, self.computer_score] }
    }

    /// The side that has reached the points, once there is one.
    pub fn winner(&self) -> Option<Side> {
        if self.user_score == self.points {
            Some(Side::User)
        } else if self.computer_score == self.points {
            Some(Side::Computer)
        } else {
            None
        }
    }
}

/// The random opponent, whose first moves may be forced.
#[derive(Debug, Clone)]
pub struct Computer {
    rng: Rng,
    forced: VecDeque<Element>,
}

impl Computer {
    /// An opponent that plays the `forced` moves, and then at random.
    pub fn new(rng: Rng, forced: &[Element]) -> Computer {
        Computer { rng, forced: forced.iter().copied().collect() }
    }

    /// The next move. A forced one still uses up a draw, so later moves do not shift.
    pub fn choose(&mut self) -> Element {
        let drawn = draw(&mut self.rng);
        self.forced.pop_front().unwrap_or(drawn)
    }
}

fn draw(rng: &mut Rng) -> Element {
    Element::ALL[rng.between(0, 4) as usize]
}

/// What a side can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    /// Beats lizard and scissors.
    Rock,
    /// Beats rock and Spock.
    Paper,
    /// Beats paper and lizard.
    Scissors,
    /// Beats Spock and paper.
    Lizard,
    /// Beats scissors and rock.
    Spock,
}

impl Element {
    /// All five, in the order of the menu and of the draw.
    pub const ALL: [Element; 5] = [Rock, Paper, Scissors, Lizard, Spock];
}

/// One of the ten rules, such as "scissors cuts paper".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Relation {
    /// The element that wins.
    pub winner: Element,
    /// What it does to the other.
    pub verb: Verb,
    /// The element that loses.
    pub loser: Element,
}

/// What the winning element does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    /// Scissors, to paper.
    Cuts,
    /// Paper, to rock.
    Covers,
    /// Rock, to lizard and to scissors.
    Crushes,
    /// Lizard, to Spock.
    Poisons,
    /// Spock, to scissors.
    Smashes,
    /// Scissors, to lizard.
    Decapitates,
    /// Lizard, to paper.
    Eats,
    /// Paper, to Spock.
    Disproves,
    /// Spock, to rock.
    Vaporizes,
}

/// One of the two sides of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The person at the keyboard.
    User,
    /// Their opponent.
    Computer,
}

/// A round and what came of it: one row of the desk check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round {
    /// What the user played.
    pub user: Element,
    /// What the computer played.
    pub computer: Element,
    /// Who took the point, unless it was a tie.
    pub point: Option<Side>,
    /// The user's points after it, then the computer's.
    pub score: [u32; 2],
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_25_pairs() {
        // In this circle each element beats the two before it.
        let circle = [Rock, Spock, Paper, Lizard, Scissors];
        for (at, &user) in circle.iter().enumerate() {
            for back in 0..5 {
                let computer = circle[(at + 5 - back) % 5];
                let (point, score) = match back {
                    0 => (None, [0, 0]),
                    1 | 2 => (Some(Side::User), [1, 0]),
                    _ => (Some(Side::Computer), [0, 1]),
                };
                let expected = Round { user, computer, point, score };
                assert_eq!(Game::new(3).play(user, computer), expected);
                assert_eq!(relation(user, computer), relation(computer, user));
            }
        }
    }

    #[test]
    fn a_match_ends_at_its_points() {
        let mut game = Game::new(2);
        for computer in [Lizard, Rock, Paper] {
            game.play(Rock, computer);
            assert_eq!(game.winner(), None);
        }
        game.play(Rock, Scissors);
        assert_eq!(game.winner(), Some(Side::User));
        assert_eq!(game.play(Rock, Paper).score, [2, 1]);
    }

    #[test]
    fn forced_moves_leave_the_later_ones_as_they_were() {
        let moves = |forced| {
            let mut computer = Computer::new(Rng::new(42), forced);
            [(); 8].map(|()| computer.choose())
        };
        assert_eq!(moves(&[Spock, Spock])[..2], [Spock, Spock]);
        assert_eq!(moves(&[Spock, Spock])[2..], moves(&[])[2..]);
    }
}
