//! guess: find a secret number, with a hint of "too high" or "too low" after each miss.

use std::process::ExitCode;

use aula_console::{Console, Style, read};
use aula_core::guess::{Game, Hint};
use aula_core::secret::State;
use guess::flags::Flags;
use guess::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    let settings = console.or_usage_error(flags.rules.settings(flags.secret.forced));
    if let Some(games) = flags.simulate.games {
        teach::simulate(&mut console, settings, games, flags.seed);
        return console.finish();
    }

    let mut game = Game::new(settings, &mut console.rng(flags.seed));
    console.seed_mattered(flags.leave_anything_to_chance());
    let mut steps = console.steps();
    console.say_in(Style::Bold, words::title());
    console.say(words::opening(&game));

    while game.state() == State::Playing {
        let answer = if flags.auto {
            Some(teach::halve(&mut console, &game))
        } else {
            console.ask(|text| read::number_in(text, game.range()))
        };
        let Some(guess) = answer else { break };

        let turn = game.guess(guess);
        if turn.hint != Hint::Right {
            console.say(words::miss(&turn));
        }
        steps.record(|| turn);
    }

    match game.state() {
        State::Won => console.say_in(Style::Green, words::won(&game)),
        State::Lost => console.say_in(Style::Red, words::lost(&game)),
        State::Playing => console.say_goodbye(words::quit(&game)),
    }
    if flags.auto && game.state() == State::Lost {
        console.note(words::reach_of_halving(game.attempts_made()));
    }
    console.explain(|| teach::desk_check(&steps));
    console.finish()
}
