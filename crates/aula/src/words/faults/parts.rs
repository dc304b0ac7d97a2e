//! The parts that several faults' sentences have.

use aula_console::{pick, shorten};
use aula_judge::{Crash, SourceLine, Topic};

pub(in crate::words) fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Result => pick("el resultado", "the result"),
        Topic::Data => pick(
            "el vector, la matriz o el valor que genera",
            "the vector, matrix or value that it makes",
        ),
        Topic::Refusal => pick("un aviso de que no se puede", "a message that it cannot be done"),
        Topic::Hint => pick("la pista", "the hint"),
        Topic::Secret => pick("el número secreto", "the secret number"),
        Topic::Ending => pick("el final de la partida", "the end of the game"),
        Topic::Rolls => pick("el dado de cada jugador", "each player's roll"),
        Topic::Balances => pick("el saldo de cada jugador", "each player's balance"),
        Topic::Move => pick("la jugada de la computadora", "the computer's move"),
        Topic::Point => pick("para quién es el punto", "who gets the point"),
        Topic::Score => pick("el marcador", "the score"),
        Topic::Level => pick(
            "la capacidad actual junto con la máxima",
            "the current capacity along with the maximum",
        ),
    }
}

pub(in crate::words) fn place(place: &Option<SourceLine>) -> String {
    let place = place
        .as_ref()
        .map(|(file, line)| format!(" ({}, {} {line})", shorten(file, 60), pick("línea", "line")));
    place.unwrap_or_default()
}

/// A signal in plain words, or else the interpreter's own message.
pub(super) fn cause(crash: &Crash) -> String {
    let signal = match crash.message.as_str() {
        "SIGSEGV" => pick(
            "usó memoria que no es suya, o se quedó sin ella",
            "it used memory that is not its own, or ran out",
        ),
        "SIGFPE" => pick("dividió un entero entre cero", "it divided a whole number by zero"),
        "SIGABRT" => pick(
            "abortó, por una excepción o por falta de memoria",
            "it aborted, on an exception or for lack of memory",
        ),
        "SIGXFSZ" => pick("escribió un archivo enorme", "it wrote a huge file"),
        message => return shorten(message, 200),
    };
    format!("{signal} ({})", crash.message)
}

/// The start of a sentence about one case, or nothing where the program reads nothing.
pub(super) fn given(inputs: &[String]) -> String {
    match inputs {
        [] => String::new(),
        _ => format!("{} {}: ", pick("Con", "For"), shorten(&inputs.join(", "), 70)),
    }
}
