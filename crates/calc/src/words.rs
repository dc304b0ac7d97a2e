//! What the dialogue and the refusals say. In Spanish they address the user as *usted*.

use aula_console::pick;
use aula_core::calc::Note;

mod refusals;

pub use refusals::{mistake, refusal, star_hint};

pub fn title() -> &'static str {
    pick("*** Calculadora ***", "*** Calculator ***")
}

pub fn ask_expression() -> &'static str {
    pick(
        "Escriba números y operadores (+ - * /), y pulse = para ver el resultado",
        "Type numbers and operators (+ - * /), and press = for the result",
    )
}

pub fn result(result: &str) -> String {
    format!("{} {result}", pick("El resultado es", "The result is"))
}

pub fn note(note: Note) -> &'static str {
    match note {
        Note::DividedTwice => pick(
            "en 8÷4/2 se divide de izquierda a derecha\nPara dividir entre una fracción, deje espacios: 8 ÷ 4/2",
            "8÷4/2 is divided from left to right\nTo divide by a fraction, leave spaces: 8 ÷ 4/2",
        ),
        Note::Remainder => pick(
            "% es el resto de una división, no un porcentaje",
            "% is the remainder of a division, not a percentage",
        ),
        Note::ClockTimes => pick(
            "«:» es una división; no se suman ni se restan horas\nPara eso, páselas a minutos: 9:15 es 9*60 + 15",
            "\":\" is a division; clock times are not added or subtracted\nFor that, turn them into minutes: 9:15 is 9*60 + 15",
        ),
        _ => pick("esta escritura admite otra lectura", "this could be read in another way"),
    }
}
