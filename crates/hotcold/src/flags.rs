//! The command line.

use aula_console::flags::{Offering, RangeFlags, SecretFlag, SeedFlag, value, within};
use aula_console::{Choice, examples, pick};
use aula_core::hotcold::{Level, Rules};
use aula_core::secret::Secret;
use clap::{Args, Parser};

use crate::words;

#[derive(Parser)]
#[command(name = "hotcold", about = pick(
    "Juego de frío o caliente: las pistas dicen la distancia, no la dirección",
    "Hot or cold: the hints tell distance, never direction",
))]
#[command(after_help = examples(&[
    (
        "hotcold --seed 42",
        pick("La misma partida para toda la clase", "One game for the whole class"),
    ),
    (
        "hotcold --level expert --max 100",
        pick("Cinco intentos, de 1 a 100", "Five attempts, from 1 to 100"),
    ),
]))]
pub struct Flags {
    #[command(flatten)]
    pub seed: SeedFlag,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub secret: SecretFlag,
}

// The flags that change the exercise itself, and so its statement and its marking.
#[derive(Args)]
pub struct RuleFlags {
    #[arg(long, value_name = pick("NIVEL", "LEVEL"))]
    #[arg(value_parser = Offering(value(|text| Choice::find(&words::levels(), text)), pick(vec!["basico", "experto"], vec!["basic", "expert"])))]
    #[arg(help = pick(
        "básico o experto; si falta, se pregunta",
        "basic or expert; asked if not given",
    ))]
    pub level: Option<Level>,

    #[command(flatten)]
    pub range: RangeFlags,

    #[arg(long, value_name = "N", value_parser = within(1..=u64::MAX))]
    #[arg(help = pick(
        "Límite de intentos, en vez del que fija el nivel",
        "Attempts allowed, instead of the level's",
    ))]
    attempts: Option<u64>,

    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX))]
    #[arg(help = pick("Hasta qué distancia se está cerca", "The greatest distance that is near"))]
    near: Option<u64>,
}

impl RuleFlags {
    /// The levels that may be played.
    pub fn levels(&self) -> Vec<Level> {
        self.level.map_or(vec![Level::Basic, Level::Expert], |level| vec![level])
    }

    pub fn of(&self, level: Level, secret: Secret) -> Rules {
        let usual = Rules::of(level, secret);
        Rules { attempts: self.attempts.or(usual.attempts), near: self.near.unwrap_or(usual.near) }
    }
}
