//! hotcold: find a secret number from hints that tell distance, never direction.

use std::process::ExitCode;

use aula_console::{Console, Style, read};
use aula_core::hotcold::{Game, Hint};
use aula_core::secret::State;
use hotcold::flags::Flags;
use hotcold::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    let secret = console.or_usage_error(flags.rules.range.secret(flags.secret.forced));
    let mut rng = console.rng(flags.seed);
    console.seed_mattered(flags.rules.range.leaves_a_choice(flags.secret));

    console.say_in(Style::Bold, words::title());
    let level = flags.rules.level.or_else(|| {
        console.say(words::ask_level());
        console.choose(&words::levels())
    });
    let Some(level) = level else {
        console.say_goodbye(words::quit(0, secret.draw(&mut rng)));
        return console.finish();
    };

    let rules = flags.rules.of(level, secret);
    let mut game = Game::new(secret, rules, &mut rng);
    let mut steps = console.steps();
    console.say(words::opening(level, rules, secret));

    while game.state() == State::Playing {
        let Some(guess) = console.ask(|text| read::number_in(text, secret.range())) else { break };
        let turn = game.guess(guess);
        match turn.hint {
            Hint::Near => console.say_in(Style::Red, words::miss(level, &turn)),
            Hint::Far => console.say_in(Style::Cyan, words::miss(level, &turn)),
            Hint::Right => {}
        }
        steps.record(|| turn);
    }

    let (attempts, number) = (game.attempts_made(), game.secret());
    match game.state() {
        State::Won => console.say_in(Style::Green, words::won(attempts)),
        State::Lost => console.say_in(Style::Red, words::lost(attempts, number)),
        State::Playing => console.say_goodbye(words::quit(attempts, number)),
    }
    console.explain(|| teach::desk_check(level, &steps));
    console.finish()
}
