//! dice: two players bet on one die each, until they stop or one cannot cover the bet.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::dice::{CLASSIC_MONEY, Die, Game, Player};
use dice::flags::{Flags, read_money, read_name};
use dice::words::Names;
use dice::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if let Some(games) = flags.simulate.games {
        let game = console.or_usage_error(flags.game(flags.rules.money.unwrap_or(CLASSIC_MONEY)));
        teach::simulate(&mut console, &game, games, &flags);
        return console.finish();
    }
    let game = console.or_usage_error(flags.rules.money.map(|money| flags.game(money)).transpose());
    let die = Die::forcing(console.rng(flags.seed), &flags.rolls);

    console.say_in(Style::Bold, words::title());
    let Some(names) = flags.players.clone().or_else(|| ask_names(&mut console)) else {
        return console.finish();
    };
    if let Some(game) = game.or_else(|| ask_money(&mut console, &flags)) {
        play(&mut console, &flags, &names, game, die);
    }
    console.finish()
}

fn play(console: &mut Console, flags: &Flags, names: &Names, mut game: Game, mut die: Die) {
    let mut steps = console.steps();
    loop {
        let round = game.play([die.roll(), die.roll()]);
        console.gap();
        console.say_in(Style::Bold, words::round(round.number));
        console.say(words::roll(&names[0], round.rolls[0]));
        console.say(words::roll(&names[1], round.rolls[1]));
        console.say(words::outcome(names, round.winner, flags.rules.bet));
        console.say(words::balance(names, &game, Player::First));
        console.say(words::balance(names, &game, Player::Second));
        steps.record(|| round);

        if game.is_over() || !console.confirm(words::ask_again(), Some(true)) {
            break;
        }
    }

    console.seed_mattered(2 * game.rounds() > flags.rolls.len() as u64);
    console.gap();
    if let Some(player) = game.bankrupt() {
        console.say_in(Style::Red, words::bankrupt(names, player));
    }
    console.say_in(Style::Green, words::summary(names, &game));
    console.explain(|| teach::desk_check(names, &steps));
}

fn ask_names(console: &mut Console) -> Option<Names> {
    console.say(words::ask_name(Player::First));
    let first = console.ask_name(|text| read_name(text, None))?;
    console.say(words::ask_name(Player::Second));
    let second = console.ask_name(|text| read_name(text, Some(&first)))?;
    Some([first, second])
}

fn ask_money(console: &mut Console, flags: &Flags) -> Option<Game> {
    console.say(words::ask_money(flags.rules.bet, CLASSIC_MONEY));
    console.ask(|text| flags.game(if text.is_empty() { CLASSIC_MONEY } else { read_money(text)? }))
}
