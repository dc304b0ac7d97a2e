//! The handout.

use aula_console::{Sample, Statement, pick};
use aula_core::dice::{CLASSIC_MONEY, Game, MAX_MONEY, Player};

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let bets = |count: u64| (count * rules.bet).min(MAX_MONEY);
    let money = rules.money.unwrap_or(bets(4));
    let game = rules.game(money, None)?;
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("asks", rules.money.is_none())
        .set("bet", rules.bet)
        .set("two bets", bets(2))
        .set("money", money)
        .set("total", 2 * money)
        .with_sample(sample(rules, money, game)))
}

/// A tie and a win.
fn sample(rules: &RuleFlags, money: u64, mut game: Game) -> Sample {
    let names = ["Ana", "Luis"].map(String::from);
    let mut sample = Sample::default();
    sample.say(words::title());
    for player in [Player::First, Player::Second] {
        sample.say(words::ask_name(player));
        sample.answer(&names[player as usize]);
    }
    if rules.money.is_none() {
        sample.say(words::ask_money(rules.bet, CLASSIC_MONEY));
        sample.answer(money);
    }
    for (rolls, again) in [([3, 3], pick("s", "y")), ([6, 2], "n")] {
        let round = game.play(rolls);
        sample.say("");
        sample.say(words::round(round.number));
        sample.say(words::roll(&names[0], rolls[0]));
        sample.say(words::roll(&names[1], rolls[1]));
        sample.say(words::outcome(&names, round.winner, rules.bet));
        sample.say(words::balance(&names, &game, Player::First));
        sample.say(words::balance(&names, &game, Player::Second));
        if !game.is_over() {
            sample.say(words::ask_again());
            sample.answer(again);
        }
    }
    sample.say("");
    if let Some(player) = game.bankrupt() {
        sample.say(words::bankrupt(&names, player));
    }
    sample.say(words::summary(&names, &game));
    sample
}
