//! The arithmetic of marks.

use aula_console::pick;
use serde::{Deserialize, Serialize};

/// No scale and no weight is larger.
pub const MAX_SCALE: f64 = 1000.0;

/// How a check, an exercise or an assignment came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It holds.
    Pass,
    /// A dialogue proves that it does not.
    Fail,
    /// aula could not tell.
    Unsure,
}

/// A mark as a share of the scale, from 0 to 1, or the two between which it lies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mark {
    lowest: f64,
    highest: f64,
    is_decided: bool,
}

impl Verdict {
    /// That of a whole: it fails if any part does, and is otherwise unsure if any part is.
    pub fn of_all(parts: impl IntoIterator<Item = Verdict>) -> Verdict {
        let parts: Vec<Verdict> = parts.into_iter().collect();
        [Verdict::Fail, Verdict::Unsure]
            .into_iter()
            .find(|worst| parts.contains(worst))
            .unwrap_or(Verdict::Pass)
    }
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Mark {
        match verdict {
            Verdict::Pass => Mark::exactly(1.0),
            Verdict::Fail => Mark::exactly(0.0),
            Verdict::Unsure => Mark { lowest: 0.0, highest: 1.0, is_decided: false },
        }
    }
}

impl Mark {
    /// The highest share of the scale for one of the ten whose main job never works.
    pub const WITHOUT_ITS_MAIN_JOB: f64 = 0.4;

    /// The mark of one of the ten whose main job has this `verdict`, and was never seen to work.
    pub fn with_main_job(self, verdict: Verdict) -> Mark {
        let held = |end: f64, is_held: bool| {
            if is_held { end.min(Mark::WITHOUT_ITS_MAIN_JOB) } else { end }
        };
        let (lowest, highest) = (
            held(self.lowest, verdict != Verdict::Pass),
            held(self.highest, verdict == Verdict::Fail),
        );
        Mark { lowest, highest, ..self }
    }

    /// A mark that is decided.
    pub fn exactly(share: f64) -> Mark {
        Mark { lowest: share, highest: share, is_decided: true }
    }

    /// The mean of marks that each come with their weight. A doubt in any leaves it undecided.
    pub fn mean(parts: impl IntoIterator<Item = (Mark, f64)>) -> Mark {
        let (mut sum, mut total) = (Mark::exactly(0.0), 0.0);
        for (mark, weight) in parts {
            sum.lowest += weight * mark.lowest;
            sum.highest += weight * mark.highest;
            sum.is_decided &= mark.is_decided;
            total += weight;
        }
        Mark { lowest: sum.lowest / total, highest: sum.highest / total, ..sum }
    }

    /// The mark with a share added or taken, within the scale.
    pub fn moved_by(self, share: f64) -> Mark {
        let moved = |end: f64| (end + share).clamp(0.0, 1.0);
        Mark { lowest: moved(self.lowest), highest: moved(self.highest), ..self }
    }

    /// Whether no doubt stands in its way.
    pub fn is_decided(self) -> bool {
        self.is_decided
    }

    /// The lowest and the highest that it could be, to two decimals.
    pub fn range(self, scale: f64) -> [f64; 2] {
        [self.lowest, self.highest].map(|share| rounded(share * scale))
    }

    /// The mark to two decimals, if it is decided.
    pub fn on(self, scale: f64) -> Option<f64> {
        self.is_decided.then(|| self.range(scale)[0])
    }
}

/// Half a hundredth goes up, also where binary arithmetic left it a hair short.
fn rounded(value: f64) -> f64 {
    (100.0 * value + 1e-7).round() / 100.0
}

/// A mark or a weight to two decimals, with the decimal sign of the language.
pub fn written(value: f64) -> String {
    rounded(value).to_string().replace('.', pick(",", "."))
}

/// A mark, a weight or a scale as a person types it, with a point or a comma.
pub fn read_number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace(['−', '–'], "-");
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c));
    text.parse().ok().filter(|number: &f64| is_plain && number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Fail, Pass, Unsure};
    use super::*;

    fn mean(checks: &[(Verdict, f64)]) -> Mark {
        Mark::mean(checks.iter().map(|&(verdict, weight)| (verdict.into(), weight)))
    }

    #[test]
    fn a_mark_is_the_weight_that_holds() {
        assert_eq!(
            mean(&[(Pass, 4.0), (Fail, 1.0), (Fail, 0.0), (Pass, 1.0)]).on(10.0),
            Some(8.33)
        );
        assert_eq!(mean(&[(Pass, 1.0), (Fail, 7.0)]).on(5.0), Some(0.63));
    }

    #[test]
    fn a_doubt_leaves_only_a_range_even_beside_a_failure() {
        let mark = mean(&[(Pass, 1.0), (Fail, 1.0), (Unsure, 2.0)]);
        assert_eq!((mark.on(10.0), mark.range(10.0)), (None, [2.5, 7.5]));
        assert_eq!(mark.moved_by(0.5).range(10.0), [7.5, 10.0]);
        assert_eq!(Verdict::of_all([Pass, Unsure, Fail]), Fail);
    }

    #[test]
    fn only_plain_numbers_are_read() {
        assert_eq!(["7,5", " -1.5", "+2", "−1"].map(read_number), [7.5, -1.5, 2.0, -1.0].map(Some));
        assert_eq!(["", "inf", "1e1", "7/10", "1.000,5"].map(read_number), [None; 5]);
    }
}
