//! A coffee maker. Its caller owns the two capacities, in millilitres, as the exercise demands.
//!
//! ```
//! use aula_core::cafetera;
//!
//! let mut current = 0;
//! assert_eq!(cafetera::fill(&mut current, 500).amount(), 500);
//! cafetera::serve(&mut current, 150);
//! assert_eq!(current, 350);
//! ```

/// What a cup holds in the classic exercise, in millilitres.
pub const CLASSIC_CUP: u64 = 150;

/// Tops the coffee up to `maximum`.
pub fn fill(current: &mut u64, maximum: u64) -> Change {
    let before = *current;
    *current = maximum;
    Change { action: Action::Filled, before, after: *current }
}

/// Pours all the coffee away.
pub fn empty(current: &mut u64) -> Change {
    let before = *current;
    *current = 0;
    Change { action: Action::Emptied, before, after: *current }
}

/// Serves a whole cup or nothing. Exactly one cup of coffee is enough.
pub fn serve(current: &mut u64, cup: u64) -> Change {
    let before = *current;
    if before < cup {
        return Change { action: Action::TooLittleToServe, before, after: before };
    }
    *current -= cup;
    Change { action: Action::Served, before, after: *current }
}

/// What an action did to the level: one row of the desk check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// What happened.
    pub action: Action,
    /// The level before.
    pub before: u64,
    /// The level after.
    pub after: u64,
}

impl Change {
    /// How much coffee went in or out.
    pub fn amount(&self) -> u64 {
        self.before.abs_diff(self.after)
    }
}

/// What can happen to a coffee maker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// It was topped up.
    Filled,
    /// It was poured away.
    Emptied,
    /// A cup was served.
    Served,
    /// A cup was asked for, and there was less than that.
    TooLittleToServe,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filling_adds_what_was_missing_and_emptying_leaves_nothing() {
        let mut current = 350;
        assert_eq!(fill(&mut current, 500).amount(), 150);
        assert_eq!(fill(&mut current, 500).amount(), 0);
        assert_eq!((empty(&mut current).amount(), current), (500, 0));
    }

    #[test]
    fn exactly_one_cup_serves_and_a_drop_less_does_not() {
        let (mut enough, mut short) = (150, 149);
        assert_eq!((serve(&mut enough, 150).action, enough), (Action::Served, 0));
        assert_eq!((serve(&mut short, 150).action, short), (Action::TooLittleToServe, 149));
    }
}
