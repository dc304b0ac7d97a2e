//! Seeds: the only place where chance enters a program.

use std::time::UNIX_EPOCH;

use aula_core::random::Rng;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::flags::SeedFlag;
use crate::{Console, pick};

/// A game's seed is short enough to write on one.
const WHITEBOARD: u64 = 1_000_000;

impl Console {
    /// The generator for `--seed`. Without one, a seed is drawn, and told at the end if it mattered.
    pub fn rng(&mut self, flag: SeedFlag) -> Rng {
        Rng::new(flag.seed.unwrap_or_else(|| *self.drawn_seed.insert(draw_seed() % WHITEBOARD)))
    }

    /// Tells whether anything was left to chance. If not, there is no game to replay.
    pub fn seed_mattered(&mut self, mattered: bool) {
        self.seed_mattered = mattered;
    }

    pub(crate) fn tell_how_to_replay(&mut self) {
        if let Some(seed) = self.drawn_seed.filter(|_| self.seed_mattered) {
            let how = pick(
                "para que salga lo mismo otra vez, basta añadir",
                "to get the same run again, add",
            );
            self.note(format!("{how} --seed {seed}"));
        }
    }
}

/// A seed that nobody chose.
pub fn draw_seed() -> u64 {
    // Without the system's entropy, the clock is random enough for a game.
    let clock = |_| UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros().into();
    SysRng.try_next_u64().unwrap_or_else(clock)
}
