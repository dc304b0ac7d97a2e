//! What the dialogue says. In Spanish it addresses the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{Choice, lang, pick};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuOption {
    Fill,
    Empty,
    Serve,
}

pub fn title() -> &'static str {
    pick("*** Cafetera ***", "*** Coffee maker ***")
}

pub fn ask_capacity() -> &'static str {
    pick("Escriba la capacidad máxima, en mililitros", "Type the maximum capacity, in millilitres")
}

pub fn menu() -> [Choice<MenuOption>; 3] {
    [
        Choice {
            value: MenuOption::Fill,
            label: pick("Llenar cafetera", "Fill the pot"),
            words: &["llenar", "fill"],
        },
        Choice {
            value: MenuOption::Empty,
            label: pick("Vaciar cafetera", "Empty the pot"),
            words: &["vaciar", "empty"],
        },
        Choice {
            value: MenuOption::Serve,
            label: pick("Servir vaso", "Serve a cup"),
            words: &["servir", "serve"],
        },
    ]
}

pub fn capacities(current: u64, maximum: u64) -> String {
    match lang() {
        Es => format!("Capacidad actual: {current} ml | Capacidad máxima: {maximum} ml"),
        En => format!("Current capacity: {current} ml | Maximum capacity: {maximum} ml"),
    }
}

pub fn filled(amount: u64) -> String {
    match (lang(), amount) {
        (Es, 0) => "Se agregaron 0 ml: ya estaba llena".into(),
        (En, 0) => "Added 0 ml: it was already full".into(),
        (Es, _) => format!("Se agregaron {amount} ml"),
        (En, _) => format!("Added {amount} ml"),
    }
}

pub fn emptied(amount: u64) -> String {
    match (lang(), amount) {
        (Es, 0) => "La cafetera ya estaba vacía".into(),
        (En, 0) => "The pot was already empty".into(),
        (Es, _) => format!("Se vació la cafetera, que tenía {amount} ml"),
        (En, _) => format!("Emptied the pot, which held {amount} ml"),
    }
}

pub fn served(cup: u64) -> String {
    match lang() {
        Es => format!("Se ha servido un vaso de {cup} ml"),
        En => format!("Served a cup of {cup} ml"),
    }
}

pub fn not_served(current: u64, cup: u64) -> String {
    match lang() {
        Es => format!("No fue posible servir el vaso: hay {current} ml y se necesitan {cup} ml"),
        En => format!("Could not serve the cup: it takes {cup} ml and the pot holds {current} ml"),
    }
}
