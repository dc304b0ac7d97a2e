//! What the dialogue says. With two players at one keyboard, it addresses neither.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick, quote, read};
use aula_core::dice::{DiceError, Game, Player};

/// The two players' names, safe to print.
pub type Names = [String; 2];

pub fn title() -> &'static str {
    pick("*** Juego de dados ***", "*** A game of dice ***")
}

pub fn ask_name(player: Player) -> &'static str {
    match player {
        Player::First => pick("Nombre del primer jugador:", "First player's name:"),
        Player::Second => pick("Nombre del segundo jugador:", "Second player's name:"),
    }
}

pub fn ask_money(bet: u64, usual: u64) -> String {
    match lang() {
        Es => format!(
            "La apuesta es de ${bet}. ¿Con cuánto dinero empieza cada uno? (Enter: ${usual})"
        ),
        En => format!("The bet is ${bet}. How much money does each start with? (Enter: ${usual})"),
    }
}

pub fn ask_again() -> &'static str {
    pick("¿Otra ronda? (S/n)", "Another round? (Y/n)")
}

pub fn round(number: u64) -> String {
    format!("{} {number}", pick("Ronda", "Round"))
}

pub fn roll(name: &str, face: u8) -> String {
    format!("{name} {} {face}", pick("saca", "rolls"))
}

pub fn tie() -> &'static str {
    pick("Empate", "Tie")
}

pub fn outcome(names: &Names, winner: Option<Player>, bet: u64) -> String {
    match winner {
        Some(player) => format!("{} {} ${bet}", names[player as usize], pick("se lleva", "takes")),
        None => tie().to_string(),
    }
}

pub fn balance(names: &Names, game: &Game, player: Player) -> String {
    format!("{}: ${} ({:+})", names[player as usize], game.balance(player), game.gain(player))
}

pub fn bankrupt(names: &Names, player: Player) -> String {
    format!("{} {}", names[player as usize], pick("queda en bancarrota", "is bankrupt"))
}

pub fn summary(names: &Names, game: &Game) -> String {
    let rounds = game.rounds();
    let leader = game.leader().map(|player| (&names[player as usize], game.gain(player)));
    match (lang(), leader) {
        (Es, Some((name, gain))) => {
            format!("Tras {rounds} ronda(s), gana {name}, con ${gain} de ganancia")
        }
        (En, Some((name, gain))) => {
            format!("After {rounds} round(s), {name} is ahead, with a gain of ${gain}")
        }
        (Es, None) => format!("Tras {rounds} ronda(s), nadie gana ni pierde dinero"),
        (En, None) => format!("After {rounds} round(s), nobody is ahead"),
    }
}

pub fn refusal(error: DiceError) -> String {
    match (lang(), error) {
        (Es, DiceError::CannotCoverBet { money, bet }) => {
            format!("${money} no alcanza para una apuesta\nSe espera un mínimo de ${bet}")
        }
        (En, DiceError::CannotCoverBet { money, bet }) => {
            format!("${money} does not cover one bet\nExpected at least ${bet}")
        }
        (Es, DiceError::OutOfRange) => "un valor está fuera del rango".into(),
        (En, DiceError::OutOfRange) => "a value is out of range".into(),
    }
}

pub(crate) fn no_name() -> String {
    read::expected(read::nothing_typed(), pick("un nombre", "a name"))
}

pub(crate) fn same_name(name: &str) -> String {
    let cause = format!("{} {}", quote(name), pick("ya está en la partida", "is already playing"));
    read::expected(&cause, pick("un nombre distinto", "a different name"))
}

pub(crate) fn not_two_names(text: &str) -> String {
    let cause = format!("{} {}", quote(text), pick("no es un par de nombres", "is not two names"));
    read::expected(&cause, pick("algo como Ana,Luis", "something like Ana,Luis"))
}
