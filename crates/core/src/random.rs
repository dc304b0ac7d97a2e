//! The seeded generator. A seed gives the same draws on every platform and in every release.
//!
//! ```
//! use aula_core::random::Rng;
//!
//! let roll = Rng::new(42).between(1, 6);
//! assert_eq!(roll, Rng::new(42).between(1, 6));
//! ```

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A stream of random numbers: xoshiro256++, seeded through SplitMix64.
#[derive(Debug, Clone)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream that belongs to `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number between the two ends, both included, with each as likely as any other.
    ///
    /// This does not use rand's own ranges, whose results may change between versions.
    #[inline]
    pub fn between(&mut self, one_end: i64, other_end: i64) -> i64 {
        let min = one_end.min(other_end);
        let count = u128::from(one_end.abs_diff(other_end)) + 1;
        // Draws past the last multiple of `count` would favour the low numbers.
        let limit = (1 << 64) / count * count;
        loop {
            let draw = u128::from(self.0.next_u64());
            if draw < limit {
                return min.wrapping_add_unsigned((draw % count) as u64);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(seed: u64, min: i64, max: i64) -> [i64; 4] {
        let mut rng = Rng::new(seed);
        [(); 4].map(|()| rng.between(min, max))
    }

    /// These values are a promise to users. They were worked out apart from this code, in
    /// Python, from the description in the README.
    #[test]
    fn seeds_keep_their_draws() {
        assert_eq!(draws(42, 1, 1000), [952, 754, 101, 465]);
        assert_eq!(draws(0, 1, 6), [6, 2, 5, 5]);
        assert_eq!(draws(u64::MAX, -5, 5), [3, 2, -3, 2]);
        assert_eq!(
            draws(7, i64::MIN, i64::MAX),
            [-8202152233330110147, -6048394918822502892, 4013571156380768370, -1342741834608672452]
        );
        // This range throws away about half of the draws.
        assert_eq!(
            draws(42, -1, i64::MAX),
            [5881210131331364752, 2312344417745909077, 3831705504650218694, 1282610804685344188]
        );
    }

    #[test]
    fn every_number_of_a_range_is_equally_likely() {
        let mut rng = Rng::new(1);
        let mut counts = [0; 7];
        for _ in 0..70_000 {
            counts[(rng.between(-3, 3) + 3) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
