//! What the dialogue says. In Spanish it addresses the player as *tú*.

use aula_console::Lang::{En, Es};
use aula_console::{Choice, lang, pick};
use aula_core::rpsls::{Element, Relation, Round, Side, Verb};

pub fn title() -> &'static str {
    pick(
        "*** Piedra, papel, tijeras, lagarto, Spock ***",
        "*** Rock, paper, scissors, lizard, Spock ***",
    )
}

pub fn opening(points: u32) -> String {
    match lang() {
        Es => format!("Gana quien llegue primero a {points} punto(s)"),
        En => format!("The first to reach {points} point(s) wins"),
    }
}

pub fn ask_element() -> &'static str {
    pick("Elige tu jugada:", "Choose your move:")
}

pub fn menu() -> [Choice<Element>; 5] {
    Element::ALL.map(|element| {
        let words: &[&str] = match element {
            Element::Rock => &["piedra", "rock"],
            Element::Paper => &["papel", "paper"],
            Element::Scissors => &["tijeras", "tijera", "scissors"],
            Element::Lizard => &["lagarto", "lizard"],
            Element::Spock => &["spock"],
        };
        Choice { value: element, label: name(element), words }
    })
}

pub(crate) fn move_words() -> Vec<&'static str> {
    menu()
        .iter()
        .filter_map(|choice| pick(choice.words.first(), choice.words.last()))
        .copied()
        .collect()
}

pub fn name(element: Element) -> &'static str {
    match element {
        Element::Rock => pick("Piedra", "Rock"),
        Element::Paper => pick("Papel", "Paper"),
        Element::Scissors => pick("Tijeras", "Scissors"),
        Element::Lizard => pick("Lagarto", "Lizard"),
        Element::Spock => "Spock",
    }
}

pub fn verb(verb: Verb) -> &'static str {
    match verb {
        Verb::Cuts => pick("cortan", "cuts"),
        Verb::Covers => pick("cubre", "covers"),
        Verb::Crushes => pick("aplasta", "crushes"),
        Verb::Poisons => pick("envenena", "poisons"),
        Verb::Smashes => pick("rompe", "smashes"),
        Verb::Decapitates => pick("decapitan", "decapitates"),
        Verb::Eats => pick("come", "eats"),
        Verb::Disproves => pick("refuta", "disproves"),
        Verb::Vaporizes => pick("vaporiza", "vaporizes"),
    }
}

pub fn side(side: Side) -> &'static str {
    match side {
        Side::User => pick("Usuario", "User"),
        Side::Computer => pick("Computadora", "Computer"),
    }
}

pub fn choices(round: &Round) -> String {
    let (user, computer) = (name(round.user), name(round.computer));
    match lang() {
        Es => format!("Tú eliges {user} y la computadora elige {computer}"),
        En => format!("You choose {user} and the computer chooses {computer}"),
    }
}

pub fn relation(relation: Relation) -> String {
    format!("{} {} {}", name(relation.winner), verb(relation.verb), name(relation.loser))
}

pub fn same(element: Element) -> String {
    format!("{0} {1} {0}", name(element), pick("contra", "against"))
}

pub fn point(point: Option<Side>) -> String {
    match point {
        Some(scorer) => format!("{} {}", pick("Punto para", "Point for"), side(scorer)),
        None => pick("Empate", "Tie").to_string(),
    }
}

pub fn score([user, computer]: [u32; 2]) -> String {
    format!("{} {user} - {} {computer}", side(Side::User), side(Side::Computer))
}

pub fn winner(winner: Side) -> String {
    format!("{}: {}", pick("Ganador", "Winner"), side(winner))
}

pub fn quit() -> &'static str {
    pick("La partida queda sin terminar", "The game is left unfinished")
}
