//! rpsls: rock, paper, scissors, lizard, Spock, against a computer that plays at random.

use std::process::ExitCode;

use aula_console::{Console, Style};
use aula_core::rpsls::{self as rules, Computer, Element, Game, Side};
use rpsls::flags::Flags;
use rpsls::{statement, teach, words};

fn main() -> ExitCode {
    let (mut console, flags) = Console::start::<Flags, _>(statement);
    if flags.shows_table {
        teach::rules(&mut console);
    } else if let Some(games) = flags.simulate.games {
        teach::simulate(&mut console, flags.rules.points, games, flags.seed);
    } else {
        play(&mut console, &flags);
    }
    console.finish()
}

fn play(console: &mut Console, flags: &Flags) {
    let mut game = Game::new(flags.rules.points);
    let mut computer = Computer::new(console.rng(flags.seed), &flags.moves);
    let mut rounds = 0;
    let mut steps = console.steps();
    console.say_in(Style::Bold, words::title());
    console.say(words::opening(flags.rules.points));

    while game.winner().is_none() {
        console.gap();
        console.say(words::ask_element());
        let Some(user) = console.choose(&words::menu()) else { break };
        let round = game.play(user, computer.choose());
        console.say(words::choices(&round));
        print_relation(console, round.user, round.computer);
        console.say(words::point(round.point));
        console.say_in(Style::Bold, words::score(round.score));
        steps.record(|| round);
        rounds += 1;
    }
    console.seed_mattered(rounds > flags.moves.len());

    console.gap();
    match game.winner() {
        Some(Side::User) => console.say_in(Style::Green, words::winner(Side::User)),
        Some(Side::Computer) => console.say_in(Style::Red, words::winner(Side::Computer)),
        None => console.say_goodbye(words::quit()),
    }
    console.explain(|| teach::desk_check(&steps));
}

/// The function that the exercise asks for: it takes two elements and prints their relation.
fn print_relation(console: &mut Console, one: Element, other: Element) {
    match rules::relation(one, other) {
        Some(relation) => console.say(words::relation(relation)),
        None => console.say(words::same(one)),
    }
}
