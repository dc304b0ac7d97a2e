//! The handout.

use aula_console::{Sample, Statement, Table, pick};
use aula_core::rpsls::{self, Element, Game, Side};

use crate::flags::RuleFlags;
use crate::words;

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .set("points", rules.points)
        .set("s", if rules.points == 1 { "" } else { "s" })
        .set("one short", rules.points - 1)
        .set("moves", moves().markdown())
        .with_sample(sample(rules.points)))
}

fn moves() -> Table {
    let row = |element: Element| {
        let rules = Element::ALL.into_iter().filter_map(|other| rpsls::relation(element, other));
        let mut wins = rules.filter(|rule| rule.winner == element).map(words::relation);
        let [one, other] = [wins.next(), wins.next()].map(Option::unwrap_or_default);
        [(element as usize + 1).to_string(), words::name(element).to_string(), one, other]
    };
    let headings = pick(
        ["Opción", "Jugada", "Gana así", "Y también así"],
        ["Option", "Move", "Wins like this", "And like this"],
    );
    Table::new(headings, Element::ALL.map(row))
}

/// The first round and the last, of a match that the user wins outright.
fn sample(points: u32) -> Sample {
    let mut game = Game::new(points);
    let mut sample = Sample::default();
    sample.say(words::title());
    sample.say(words::opening(points));
    for number in 1..=points {
        let (user, computer) = match number {
            1 => (Element::Scissors, Element::Paper),
            _ => (Element::Spock, Element::Rock),
        };
        let round = game.play(user, computer);
        if number == 1 || number == points {
            sample.say(if number > 2 { "[…]\n" } else { "" });
            sample.say(words::ask_element());
            sample.choose(&words::menu(), user as usize + 1);
            sample.say(words::choices(&round));
            sample.say(rpsls::relation(user, computer).map(words::relation).unwrap_or_default());
            sample.say(words::point(round.point));
            sample.say(words::score(round.score));
        }
    }
    sample.say("");
    sample.say(words::winner(Side::User));
    sample
}
