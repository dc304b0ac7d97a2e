//! The one chart renderer. It draws with blocks that old Windows console fonts have too.

use std::ops::Range;

use aula_core::simulation::{Bar, Figure};
use unicode_width::UnicodeWidthStr;

use crate::{Console, Style, pick};

const GAUGE_CELLS: u128 = 32;
const BAR_CELLS: usize = 44;

/// A track from 0 to `total` with one `part` filled, such as `[░░████░░]`. A part that is not
/// empty always shows, and so does a gap after one that starts at 0.
pub fn gauge(part: Range<u128>, total: u128) -> String {
    let cell = |value: u128| (value * GAUGE_CELLS / total.max(1)).min(GAUGE_CELLS);
    let start = cell(part.start);
    let end = cell(part.end).max(start + u128::from(!part.is_empty()));
    let track = (0..GAUGE_CELLS).map(|at| if (start..end).contains(&at) { '█' } else { '░' });
    format!("[{}]", track.collect::<String>())
}

impl Console {
    /// Prints a bar for each observed share, with its figure and the exact one beside it.
    pub(crate) fn bar_chart(&mut self, axis: &str, bars: &[Bar]) {
        let labels: Vec<String> = bars.iter().map(label).collect();
        let left = labels.iter().map(|label| label.width()).fold(axis.width(), usize::max);
        // The two figures and the spaces take 23 columns.
        let cells = BAR_CELLS.min(self.output.width().min(80).saturating_sub(23 + left));
        let longest = bars.iter().filter_map(|bar| bar.share.observed).fold(0.0, f64::max);

        let [observed, exact] = headings();
        self.say_in(Style::Bold, format!("{axis:>left$}  {:cells$} {observed:>9}  {exact:>8}", ""));
        for (bar, label) in bars.iter().zip(labels) {
            let length = bar.share.observed.unwrap_or(0.0) / longest.max(f64::MIN_POSITIVE);
            let halves = (length * 2.0 * cells as f64).round() as usize;
            let blocks = "█".repeat(halves / 2) + &"▌".repeat(halves % 2);
            let blocks = self.output.paint(Style::Cyan, &format!("{blocks:cells$}"));
            let [observed, exact] = percentages(bar.share);
            // The row was made to fit, and `say` would count its colour codes as text.
            self.output.line(&format!("{label:>left$} │{blocks} {observed:>9}  {exact:>8}"));
        }
    }
}

fn label(bar: &Bar) -> String {
    match bar.to {
        Some(to) if to == bar.from => to.to_string(),
        Some(to) => format!("{}-{to}", bar.from),
        None => format!("{} {}", bar.from, pick("o más", "or more")),
    }
}

pub(crate) fn headings() -> [&'static str; 2] {
    pick(["Observado", "Exacto"], ["Observed", "Exact"])
}

pub(crate) fn percentages(share: Figure) -> [String; 2] {
    both(share, |share| format!("{:.2} %", 100.0 * share))
}

/// The observed figure, or a dash if there is none, and the exact one.
pub(crate) fn both(figure: Figure, show: impl Fn(f64) -> String) -> [String; 2] {
    [figure.observed.map_or("-".to_string(), &show), show(figure.exact)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gauge_looks_empty_or_full_only_when_it_is() {
        let filled = |part| gauge(part, 1000).matches('█').count();
        assert_eq!([0..0, 0..1, 0..500, 0..999, 0..1000].map(filled), [0, 1, 16, 31, 32]);
        assert!(gauge(999..1000, 1000).ends_with("░█]"));
    }
}
