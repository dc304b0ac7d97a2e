//! Running a simulation with its progress on show, and printing its report.

use std::time::{Duration, Instant};

use aula_core::random::Rng;
use aula_core::simulation::{Bar, Figure, MAX_ROUNDS, SimulationError};

use crate::Lang::{En, Es};
use crate::flags::SeedFlag;
use crate::{Console, Style, Table, chart, lang, pick};

/// One row of a report, with its label.
pub enum Measure<'a> {
    /// Shown as a percentage.
    Share(&'a str, Figure),
    /// Shown as it is.
    Mean(&'a str, Figure),
}

/// The chart that ends a report.
pub struct Chart<'a> {
    /// What the bars show.
    pub title: &'a str,
    /// What their labels count.
    pub axis: &'a str,
    /// The bars.
    pub bars: &'a [Bar],
}

impl Chart<'_> {
    /// The chart of how many rounds the games took.
    pub fn of_lengths(bars: &[Bar]) -> Chart<'_> {
        let title =
            pick("Partidas, según las rondas que duran", "Games, by the rounds that they last");
        Chart { title, axis: pick("Rondas", "Rounds"), bars }
    }
}

impl Console {
    /// Runs one of core's simulations. One that would be too long is a usage error.
    pub fn simulate<T>(
        &mut self,
        seed: SeedFlag,
        run: impl FnOnce(Rng, &mut dyn FnMut(f64)) -> Result<T, SimulationError>,
    ) -> T {
        let started = Instant::now();
        self.seed_mattered(true);
        let result = run(self.rng(seed), &mut |done| {
            if started.elapsed() > Duration::from_millis(300) {
                self.progress(pick("Simulando", "Simulating"), done);
            }
        });
        self.end_progress();
        self.or_usage_error(result.map_err(refusal))
    }

    /// Prints a table of observed and exact figures, and then a chart.
    pub fn report(&mut self, title: &str, measures: &[Measure], chart: Chart) {
        let row = |measure: &Measure| {
            let (label, [observed, exact]) = match *measure {
                Measure::Share(label, figure) => (label, chart::percentages(figure)),
                Measure::Mean(label, figure) => (label, chart::both(figure, |x| format!("{x:.2}"))),
            };
            [label.to_string(), observed, exact]
        };
        let [observed, exact] = chart::headings();
        self.say_in(Style::Bold, title);
        let headings = [pick("Medida", "Measure"), observed, exact];
        self.table(&Table::new(headings, measures.iter().map(row)));
        self.say(chart.title);
        self.gap();
        self.bar_chart(chart.axis, chart.bars);
    }
}

fn refusal(SimulationError::TooManyRounds { max_games }: SimulationError) -> String {
    match lang() {
        Es => format!(
            "--simulate supera el límite de {MAX_ROUNDS} rondas esperadas\n\
             Con estas opciones caben {max_games} partida(s)"
        ),
        En => format!(
            "--simulate is over the limit of {MAX_ROUNDS} expected rounds\n\
             With these options, {max_games} game(s) fit"
        ),
    }
}
