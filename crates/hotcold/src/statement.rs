//! The handout.

use aula_console::{Sample, Statement, Table, pick, quote};
use aula_core::hotcold::{Game, Hint, Level};
use aula_core::random::Rng;
use aula_core::secret::Secret;

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let secret = rules.range.secret(None)?;
    let (min, max) = secret.range().into_inner();
    let limits = || rules.levels().into_iter().map(|level| rules.of(level, secret).attempts);
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("asks", rules.level.is_none())
        .when("limited", limits().any(|limit| limit.is_some()))
        .when("unlimited", limits().any(|limit| limit.is_none()))
        .set("min", min)
        .set("max", max)
        .set("below", i128::from(min) - 1)
        .set("above", i128::from(max) + 1)
        .set("near", rules.of(rules.levels()[0], secret).near)
        .set("far", u128::from(rules.of(rules.levels()[0], secret).near) + 1)
        .set("levels", levels(rules, secret).markdown())
        .with_sample(sample(rules, secret)))
}

fn levels(rules: &RuleFlags, secret: Secret) -> Table {
    let headings = pick(
        ["Nivel", "Intentos", "Umbral", "Dentro del umbral", "Fuera del umbral"],
        ["Level", "Attempts", "Threshold", "Within it", "Beyond it"],
    );
    let row = |level: Level| {
        let rules = rules.of(level, secret);
        let name = words::levels()[level as usize].label.to_string();
        let attempts = rules.attempts.map(|attempts| attempts.to_string());
        let attempts = attempts.unwrap_or(pick("sin límite", "no limit").into());
        let [near, far] = [Hint::Near, Hint::Far].map(|hint| quote(words::hint(level, hint)));
        [name, attempts, rules.near.to_string(), near, far]
    };
    Table::new(headings, rules.levels().into_iter().map(row))
}

/// A far miss and a near one, where the rules leave room for them, and a hit.
fn sample(flags: &RuleFlags, secret: Secret) -> Sample {
    let level = flags.levels()[0];
    let rules = flags.of(level, secret);
    let mut game = Game::new(secret, rules, &mut Rng::new(42));
    let mut sample = Sample::default();
    sample.say(words::title());
    if flags.level.is_none() {
        sample.say(words::ask_level());
        sample.choose(&words::levels(), 1);
    }
    sample.say(words::opening(level, rules, secret));
    for guess in [*secret.range().start(), game.secret().saturating_sub_unsigned(rules.near)] {
        let is_spare = rules.attempts.is_none_or(|limit| game.attempts_made() + 1 < limit);
        if is_spare && guess != game.secret() && secret.range().contains(&guess) {
            sample.answer(guess);
            sample.say(words::miss(level, &game.guess(guess)));
        }
    }
    sample.answer(game.guess(game.secret()).guess);
    sample.say(words::won(game.attempts_made()));
    sample
}
