//! Questions on games of dice.

use aula_console::pick;
use aula_core::dice::{Game, Player};
use aula_core::random::Rng;
use aula_core::steps::Steps;

use crate::quiz::question::{Case, Kind, Question, listed, one_of, with_thousands};

pub(crate) fn kinds() -> Vec<Kind> {
    vec![
        Kind { name: pick("El saldo final", "The final balance"), draw: balance },
        Kind { name: crate::quiz::question::desk_check(), draw: rounds },
    ]
}

fn balance(rng: &mut Rng) -> Option<Question> {
    let (rules, rolls, balance, case) = play(rng)?;
    let rolls = listed(&rolls.map(|[ana, luis]| format!("{ana}-{luis}")));
    let text = pick(
        format!("{rules} Salen {rolls}. ¿Con cuánto dinero termina Ana?"),
        format!("{rules} The rolls are {rolls}. How much money does Ana end with?"),
    );
    let signed = |sum: String| [format!("${sum}"), format!("$ {sum}"), sum];
    case.ask(text, with_thousands(balance).into_iter().flat_map(signed).collect())
}

fn rounds(rng: &mut Rng) -> Option<Question> {
    let (rules, _, _, case) = play(rng)?;
    let balances =
        pick("Se anotan los saldos tras cada ronda.", "The balances are those after each round.");
    case.complete(format!("{rules} {balances}"), &[0, 1], 0)
}

/// Six rounds with exactly one tie, and money enough that no one goes bankrupt.
fn play(rng: &mut Rng) -> Option<(String, [[u8; 2]; 6], u64, Case)> {
    let (bet, money) = (one_of(rng, &[150, 200, 250, 300]), 100 * rng.between(20, 60) as u64);
    let rolls = [(); 6].map(|()| [(); 2].map(|()| rng.between(1, 6) as u8));
    if rolls.iter().filter(|[ana, luis]| ana == luis).count() != 1 {
        return None;
    }
    let (mut game, mut steps) = (Game::new(money, bet, None).ok()?, Steps::new(true));
    rolls.iter().for_each(|&pair| steps.record(|| game.play(pair)));
    let rules = pick(
        format!(
            "Ana y Luis empiezan con ${money} cada uno. En cada ronda lanzan un dado, primero Ana, y quien saca más le gana ${bet} al otro. Un empate no mueve dinero."
        ),
        format!(
            "Ana and Luis start with ${money} each. In each round they roll a die, Ana first, and the higher roll takes ${bet} from the other. A tie moves no money."
        ),
    );
    let faces: Vec<String> = rolls.as_flattened().iter().map(u8::to_string).collect();
    let command =
        format!("dice --players Ana,Luis --money {money} --bet {bet} --rolls {}", faces.join(","));
    let desk_check = dice::teach::desk_check(&["Ana", "Luis"].map(String::from), &steps);
    let typed = [[pick("s", "y"); 5].as_slice(), &["n"]].concat();
    Some((rules, rolls, game.balance(Player::First), Case::new(command, &typed, desk_check)))
}
