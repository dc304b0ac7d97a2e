//! What the dialogue says. In Spanish it addresses the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick};

pub fn title() -> &'static str {
    pick("*** Cajero automático ***", "*** Cash machine ***")
}

pub fn ask_pin(attempts: u32) -> String {
    match lang() {
        Es => format!("Escriba su clave de cinco dígitos, tiene {attempts} intento(s)"),
        En => format!("Type your five-digit PIN, you have {attempts} attempt(s)"),
    }
}

pub fn right() -> &'static str {
    pick("Clave correcta", "Correct PIN")
}

pub fn try_again(left: u32) -> String {
    match lang() {
        Es => format!("Intente Nuevamente, le quedan {left} intento(s)"),
        En => format!("Try again, you have {left} attempt(s) left"),
    }
}

pub fn blocked() -> &'static str {
    pick("Su clave ha sido bloqueada", "Your PIN has been blocked")
}

pub fn quit() -> &'static str {
    pick("Operación cancelada", "Cancelled")
}
