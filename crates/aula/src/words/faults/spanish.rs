//! Each fault in Spanish.

use aula_console::quote;
use aula_judge::Fault;
use rpsls::words as moves;

use super::parts::{cause, given, place, topic};
use super::result;

pub(super) fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Crashed(crash) => format!("Se cae{}: {}", place(&crash.place), cause(crash)),
        Fault::Hangs(line) => {
            format!("Deja de responder{}: ni pide un dato ni termina.", place(line))
        }
        Fault::NeverOffersToEnd => {
            "Pide otro número sin preguntar antes si se desea seguir.".into()
        }
        Fault::OptionAsksNothing { option } => format!("La opción {option} no pide ningún número."),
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
        Fault::WrongResult(wrong) => result::wrong(wrong, true),
        Fault::Function(lapse) => crate::words::functions::lapse(lapse),
        Fault::SameReply { inputs, expected: [first, second], .. } => format!(
            "{}debería responder {}, y dice lo mismo que en otro caso, donde debía ser {}.",
            given(inputs),
            result::answer(first),
            result::answer(second)
        ),
        Fault::AsksOn => "Con estos datos debería terminar, y pide otro más.".into(),
        Fault::Floods => "Escribe sin parar.".into(),
        Fault::Forks => "Crea procesos sin parar.".into(),
        Fault::NeverAsks => "Termina sin pedir ningún dato.".into(),
        Fault::EndsEarly => "Termina tras lo marcado, y debería seguir.".into(),
        Fault::GoesOn => "Sigue tras lo marcado, y debería terminar.".into(),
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
            let allowed = allowed.map_or("No pone límite a los intentos".into(), |count| {
                format!("Permite {count} intento(s)")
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
