//! The handout.

use aula_console::{Sample, Statement};
use aula_core::guess::{Game, Settings};
use aula_core::random::Rng;

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let settings = rules.settings(None)?;
    let (min, max) = rules.range.secret(None)?.range().into_inner();
    let (fewest, most) = rules.attempts()?.into_inner();
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("fixed", fewest == most)
        .set("min", min)
        .set("max", max)
        .set("below", i128::from(min) - 1)
        .set("above", i128::from(max) + 1)
        .set("fewest", fewest)
        .set("most", most)
        .set("s", if most == 1 { "" } else { "s" })
        .with_sample(sample(settings)))
}

/// Two misses, where the rules leave room for them, and a hit.
fn sample(settings: Settings) -> Sample {
    let mut game = Game::new(settings, &mut Rng::new(42));
    let mut sample = Sample::default();
    sample.say(words::title());
    sample.say(words::opening(&game));
    for guess in [game.midpoint(), *game.range().end()] {
        if guess != game.secret() && game.attempts_left() > 1 {
            sample.answer(guess);
            sample.say(words::miss(&game.guess(guess)));
        }
    }
    sample.answer(game.guess(game.secret()).guess);
    sample.say(words::won(&game));
    sample
}
