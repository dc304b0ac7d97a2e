//! Each fault as a sentence that says what was expected.

use aula_console::Lang::{En, Es};
use aula_console::{lang, pick, quote, shorten};
use aula_judge::{Crash, Fault, SourceLine, Topic};
use rpsls::words as moves;

pub(crate) fn fault(fault: &Fault) -> String {
    match lang() {
        Es => spanish(fault),
        En => english(fault),
    }
}

pub(super) fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Result => pick("el resultado", "the result"),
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

pub(super) fn place(place: &Option<SourceLine>) -> String {
    let place = place
        .as_ref()
        .map(|(file, line)| format!(" ({}, {} {line})", shorten(file, 60), pick("línea", "line")));
    place.unwrap_or_default()
}

/// A signal in plain words, or else the interpreter's own message.
fn cause(crash: &Crash) -> String {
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

fn spanish(fault: &Fault) -> String {
    match fault {
        Fault::Crashed(crash) => format!("Se cae{}: {}", place(&crash.place), cause(crash)),
        Fault::Hangs(line) => {
            format!("Deja de responder{}: ni pide un dato ni termina.", place(line))
        }
        Fault::NeverOffersToEnd => {
            "Pide otro número sin preguntar antes si se desea seguir.".into()
        }
        Fault::OptionAsksNothing { option } => format!("La opción {option} no pide ningún número."),
        Fault::GivesNoAnswer { input, expected } => {
            format!("Rechaza {input}, o no lo convierte: se esperaba {expected}.")
        }
        Fault::HintOnHit => "El acierto recibe además una pista, que es falsa.".into(),
        Fault::ReplaysDisagree => {
            "Ningún número encaja con las pistas de varias partidas con la misma semilla.".into()
        }
        Fault::SameAttempts { allowed } => format!(
            "Todas las partidas permiten {allowed} intento(s), y deberían cambiar de una a otra."
        ),
        Fault::RevealsAnother { secret } => format!(
            "Al perder no muestra el {secret}, que es el número con el que se gana esta partida."
        ),
        Fault::LockUnnamed => {
            "Tras el último fallo falta la palabra «bloqueada» o «bloqueo».".into()
        }
        Fault::Floods => "Escribe sin parar.".into(),
        Fault::Forks => "Crea procesos sin parar.".into(),
        Fault::NeverAsks => "Termina sin pedir ningún dato.".into(),
        Fault::EndsEarly => "Termina tras lo marcado, y debería seguir.".into(),
        Fault::GoesOn => "Sigue tras lo marcado, y debería terminar.".into(),
        Fault::WrongAnswer { input, expected, .. } => {
            format!("Con {input} se esperaba {expected}.")
        }
        Fault::Accepts { input } => format!("Acepta {}, y debería rechazarlo.", quote(input)),
        Fault::RefusalCosts { input } => {
            format!("Después de {} debería seguir como si nada.", quote(input))
        }
        Fault::Omits(missing) => format!("No muestra {}.", topic(*missing)),
        Fault::AlwaysTheSame => "El sorteo da lo mismo en todas las partidas.".into(),
        Fault::FalseHint { guess, secret } => {
            format!(
                "La pista para {guess} es falsa: el número era {secret}, a una distancia de {}.",
                guess.abs_diff(*secret)
            )
        }
        Fault::SwappedHints => {
            "Las pistas están al revés: este es un extremo del rango, y la pista lleva hacia fuera."
                .into()
        }
        Fault::HintsDisagree => "Ningún número encaja con todas las pistas de una partida.".into(),
        Fault::SecretOutside { min, max } => {
            format!("En esta partida, el número secreto no está entre {min} y {max}.")
        }
        Fault::SecretNeverIn { min, max, games } => {
            format!("En {games} partidas, el número secreto nunca estuvo entre {min} y {max}.")
        }
        Fault::AttemptsOutside { allowed, min, max } => {
            let allowed = allowed.map_or("No pone límite a los intentos".into(), |it| {
                format!("Permite {it} intento(s)")
            });
            match max {
                None => format!("{allowed}, y no debería haber límite."),
                Some(max) if max == min => format!("{allowed}, y deberían ser {max}."),
                Some(max) => format!("{allowed}, y deberían ser entre {min} y {max}."),
            }
        }
        Fault::NotAsAnnounced { announced: None, allowed } => {
            format!("Permite {allowed} intento(s), y no los anuncia.")
        }
        Fault::NotAsAnnounced { announced: Some(announced), allowed } => {
            format!("Anuncia {announced} intento(s), pero permite {allowed}.")
        }
        Fault::WrongCount { attempt, .. } => {
            format!(
                "Al acertar en el intento {attempt}, debería decir cuántos se usaron: {attempt}."
            )
        }
        Fault::HitLoses { is_last: true } => {
            "Un acierto en el último intento se da por perdido.".into()
        }
        Fault::HitLoses { is_last: false } => "Tras un acierto, dice que se perdió.".into(),
        Fault::MissWins => "Felicita aunque no se haya acertado.".into(),
        Fault::NotRevealed => "Al perder, no revela el número secreto.".into(),
        Fault::FalseTrend { guess, is_closer } => {
            format!(
                "Con {guess} debería decir «más {}» que antes.",
                if *is_closer { "cerca" } else { "lejos" }
            )
        }
        Fault::ZeroUnnoticed => {
            "Al dividir entre cero se esperaba un mensaje, y ningún inf ni NaN.".into()
        }
        Fault::ImpossibleFace { face } => format!("Un dado saca {face}."),
        Fault::MissingFace { player, face, rounds } => {
            format!("En {rounds} rondas, el dado de {player} nunca sacó {face}.")
        }
        Fault::DrawsRepeat => "El sorteo se repite: no se hace de nuevo cada vez.".into(),
        Fault::WrongBalances { players: [a, b], rolls: [x, y], expected: [first, second] } => {
            format!("Con {x} contra {y}, {a} debería quedar con {first} y {b} con {second}.")
        }
        Fault::StaysShut { attempt, .. } => {
            format!("La clave correcta, en el intento {attempt}, debería aceptarse sin más.")
        }
        Fault::NoTryAgain => "Ante una clave incorrecta debería decir «Intente nuevamente».".into(),
        Fault::WrongLock { failure, should_lock: true } => {
            format!("En el fallo {failure} debería bloquear la clave, y decirlo.")
        }
        Fault::WrongLock { failure, should_lock: false } => {
            format!("Termina en el fallo {failure}, cuando aún quedan intentos.")
        }
        Fault::PinShows => "La clave se ve al escribirla.".into(),
        Fault::WrongPoint(round) => {
            format!(
                "Con {} contra {} de la computadora se esperaba «{}».",
                moves::name(round.user),
                moves::name(round.computer),
                moves::point(round.point)
            )
        }
        Fault::NoRelation(relation) => format!("Se esperaba «{}».", moves::relation(*relation)),
        Fault::MissingMove { element, rounds } => {
            format!("En {rounds} rondas, la computadora nunca jugó {}.", moves::name(*element))
        }
        Fault::WrongScore { expected } => {
            format!("Según los puntos anunciados, el marcador es {}.", moves::score(*expected))
        }
        Fault::WrongWinner(side) => {
            format!("Al final debería decir que gana {}.", moves::side(*side))
        }
        Fault::WrongLevel { before: Some(before), expected, .. } => {
            format!("Con {before} ml, el nivel debería quedar en {expected} ml.")
        }
        Fault::WrongLevel { before: None, expected, .. } => {
            format!("El nivel debería ser de {expected} ml.")
        }
        Fault::WrongAmount { expected } => format!("Debería decir que agregó {expected} ml."),
    }
}

fn english(fault: &Fault) -> String {
    match fault {
        Fault::Crashed(crash) => format!("It crashes{}: {}", place(&crash.place), cause(crash)),
        Fault::Hangs(line) => {
            format!("It stops answering{}: it neither asks for input nor ends.", place(line))
        }
        Fault::NeverOffersToEnd => {
            "It asks for another number without first asking whether to go on.".into()
        }
        Fault::OptionAsksNothing { option } => format!("Option {option} asks for no number."),
        Fault::GivesNoAnswer { input, expected } => {
            format!("It refuses {input}, or does not convert it: the answer is {expected}.")
        }
        Fault::HintOnHit => "The hit gets a hint too, which is false.".into(),
        Fault::ReplaysDisagree => {
            "No number fits the hints of several games with the same seed.".into()
        }
        Fault::SameAttempts { allowed } => format!(
            "Every game allows {allowed} attempt(s), and that should change from game to game."
        ),
        Fault::RevealsAnother { secret } => {
            format!("After a loss it does not show {secret}, the number that wins this game.")
        }
        Fault::LockUnnamed => {
            "After the last failure, the word \"blocked\" or \"locked\" is missing.".into()
        }
        Fault::Floods => "It prints without end.".into(),
        Fault::Forks => "It starts processes without end.".into(),
        Fault::NeverAsks => "It ends without asking for any input.".into(),
        Fault::EndsEarly => "It ends after the marked reply, and should go on.".into(),
        Fault::GoesOn => "It goes on after the marked reply, and should end.".into(),
        Fault::WrongAnswer { input, expected, .. } => {
            format!("For {input}, the answer is {expected}.")
        }
        Fault::Accepts { input } => format!("It accepts {}, and should refuse it.", quote(input)),
        Fault::RefusalCosts { input } => {
            format!("After {} it should go on as if nothing had happened.", quote(input))
        }
        Fault::Omits(missing) => format!("It does not show {}.", topic(*missing)),
        Fault::AlwaysTheSame => "The draw is the same in every game.".into(),
        Fault::FalseHint { guess, secret } => {
            format!(
                "The hint for {guess} is false: the number was {secret}, at a distance of {}.",
                guess.abs_diff(*secret)
            )
        }
        Fault::SwappedHints => {
            "The hints are swapped: this is an end of the range, and the hint points beyond it."
                .into()
        }
        Fault::HintsDisagree => "No number fits all the hints of one game.".into(),
        Fault::SecretOutside { min, max } => {
            format!("In this game, the secret is not from {min} to {max}.")
        }
        Fault::SecretNeverIn { min, max, games } => {
            format!("In {games} games, the secret was never from {min} to {max}.")
        }
        Fault::AttemptsOutside { allowed, min, max } => {
            let allowed = allowed.map_or("It sets no limit on attempts".into(), |it| {
                format!("It allows {it} attempt(s)")
            });
            match max {
                None => format!("{allowed}, and there should be no limit."),
                Some(max) if max == min => format!("{allowed}, and should allow {max}."),
                Some(max) => format!("{allowed}, and should allow from {min} to {max}."),
            }
        }
        Fault::NotAsAnnounced { announced: None, allowed } => {
            format!("It allows {allowed} attempt(s), and does not announce them.")
        }
        Fault::NotAsAnnounced { announced: Some(announced), allowed } => {
            format!("It announces {announced} attempt(s), but allows {allowed}.")
        }
        Fault::WrongCount { attempt, .. } => {
            format!(
                "After a hit on attempt {attempt}, it should say how many were used: {attempt}."
            )
        }
        Fault::HitLoses { is_last: true } => {
            "A hit on the last attempt is taken for a loss.".into()
        }
        Fault::HitLoses { is_last: false } => "After a hit, it says that the game was lost.".into(),
        Fault::MissWins => "It congratulates though no guess was right.".into(),
        Fault::NotRevealed => "After a loss, it does not reveal the secret number.".into(),
        Fault::FalseTrend { guess, is_closer } => {
            format!(
                "For {guess} it should say \"{}\" than before.",
                if *is_closer { "closer" } else { "farther" }
            )
        }
        Fault::ZeroUnnoticed => "Dividing by zero should get a message, and no inf or NaN.".into(),
        Fault::ImpossibleFace { face } => format!("A die shows {face}."),
        Fault::MissingFace { player, face, rounds } => {
            format!("In {rounds} rounds, {player}'s die never showed {face}.")
        }
        Fault::DrawsRepeat => "The draw repeats itself: it is not made anew each time.".into(),
        Fault::WrongBalances { players: [a, b], rolls: [x, y], expected: [first, second] } => {
            format!("With {x} against {y}, {a} should be left with {first} and {b} with {second}.")
        }
        Fault::StaysShut { attempt, .. } => {
            format!("The right PIN, on attempt {attempt}, should simply be accepted.")
        }
        Fault::NoTryAgain => "A wrong PIN should get \"Try again\".".into(),
        Fault::WrongLock { failure, should_lock: true } => {
            format!("At failure {failure} it should block the PIN, and say so.")
        }
        Fault::WrongLock { failure, should_lock: false } => {
            format!("It ends at failure {failure}, with attempts still left.")
        }
        Fault::PinShows => "The PIN shows as it is typed.".into(),
        Fault::WrongPoint(round) => {
            format!(
                "{} against the computer's {} should get \"{}\".",
                moves::name(round.user),
                moves::name(round.computer),
                moves::point(round.point)
            )
        }
        Fault::NoRelation(relation) => format!("It should say \"{}\".", moves::relation(*relation)),
        Fault::MissingMove { element, rounds } => {
            format!("In {rounds} rounds, the computer never played {}.", moves::name(*element))
        }
        Fault::WrongScore { expected } => {
            format!("By the points that it announced, the score is {}.", moves::score(*expected))
        }
        Fault::WrongWinner(side) => {
            format!("At the end it should say that {} wins.", moves::side(*side))
        }
        Fault::WrongLevel { before: Some(before), expected, .. } => {
            format!("From {before} ml, the level should become {expected} ml.")
        }
        Fault::WrongLevel { before: None, expected, .. } => {
            format!("The level should be {expected} ml.")
        }
        Fault::WrongAmount { expected } => format!("It should say that it added {expected} ml."),
    }
}
