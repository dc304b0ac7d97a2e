//! For a classic slip, something that a beginner can act on.

use aula_console::pick;
use aula_judge::{Fault, Slip};

pub(crate) fn hint(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::WrongAnswer { slip, .. } | Fault::WrongLevel { slip, .. } => of_slip((*slip)?),
        Fault::Hangs | Fault::Floods => pick(
            "busque un ciclo cuya condición nunca cambie.",
            "look for a loop whose condition never changes.",
        ),
        Fault::NeverAsks => {
            pick("¿se llama a la función principal?", "is the main function ever called?")
        }
        Fault::AlwaysTheSame => pick(
            "sortee el valor; en C hace falta además srand(time(NULL)), una vez, al empezar.",
            "draw the value; C also needs srand(time(NULL)), once, at the start.",
        ),
        Fault::DrawsRepeat => pick(
            "cada valor se sortea dentro del ciclo, y la semilla se fija una sola vez, fuera de él.",
            "draw each value inside the loop, and set the seed just once, outside it.",
        ),
        Fault::SecretOutside { .. }
        | Fault::SecretNeverIn { .. }
        | Fault::ImpossibleFace { .. }
        | Fault::MissingFace { .. }
        | Fault::MissingMove { .. } => pick(
            "revise los extremos del sorteo: rand() % n y azar(n) van de 0 a n - 1.",
            "look at the ends of the draw: rand() % n and azar(n) run from 0 to n - 1.",
        ),
        Fault::FalseHint { .. } | Fault::HintsDisagree => pick(
            "revise si la comparación lleva < o <=, y que el número se sortee una sola vez.",
            "see whether the comparison needs < or <=, and that the number is drawn only once.",
        ),
        Fault::SwappedHints => pick(
            "«demasiado alto» habla del número escrito, no del secreto.",
            "\"too high\" speaks of the guess, not of the secret.",
        ),
        Fault::NotAsAnnounced { .. } | Fault::WrongLock { .. } | Fault::WrongCount { .. } => pick(
            "revise en cuánto empieza el contador, cuándo aumenta, y si se compara con < o con <=.",
            "see where the counter starts, when it goes up, and whether it is compared with < or <=.",
        ),
        Fault::HitLoses { .. } | Fault::StaysShut { attempt: 2.. } => pick(
            "después del ciclo, pregunte si hubo acierto, no si quedan intentos.",
            "after the loop, ask whether it was right, not whether attempts are left.",
        ),
        Fault::StaysShut { .. } => pick(
            "compare texto con texto: en C con strcmp, y en Java con equals.",
            "compare text with text: with strcmp in C, and equals in Java.",
        ),
        Fault::ZeroUnnoticed => {
            pick("compruebe el divisor antes de dividir.", "test the divisor before you divide.")
        }
        Fault::WrongBalances { rolls: [first, second], .. } if first == second => pick(
            "hay tres casos: mayor, menor y empate.",
            "there are three cases: higher, lower and a tie.",
        ),
        Fault::WrongAmount { .. } => pick(
            "calcule lo que falta antes de llenar.",
            "work out what is missing before you fill.",
        ),
        _ => return None,
    })
}

fn of_slip(slip: Slip) -> &'static str {
    match slip {
        Slip::LostThousands => pick(
            "se pierden los millares: cada uno es una M.",
            "the thousands are lost: each one is an M.",
        ),
        Slip::NoSubtraction => pick(
            "el 4 y el 9 se escriben restando: IV, IX, XL, XC, CD, CM.",
            "4 and 9 are written by subtracting: IV, IX, XL, XC, CD, CM.",
        ),
        Slip::NotReset => pick(
            "la primera vez sale bien, así que alguna variable no se reinicia dentro del ciclo.",
            "it is right the first time, so some variable is not reset inside the loop.",
        ),
        Slip::Reversed => pick(
            "los dígitos salen al revés: el primer resto es el último dígito.",
            "the digits are backwards: the first remainder is the last digit.",
        ),
        Slip::ZeroIsEmpty => pick(
            "con 0, el ciclo no da ninguna vuelta y no escribe nada.",
            "with 0, the loop never runs, and writes nothing.",
        ),
        Slip::WholeDivision => pick(
            "se pierden los decimales: use números reales, no enteros.",
            "the decimals are lost: use real numbers, not whole ones.",
        ),
        Slip::Centuries => pick(
            "un año terminado en 00 solo es bisiesto si es divisible por 400.",
            "a year that ends in 00 is a leap year only if 400 divides it.",
        ),
        Slip::LastCup => pick(
            "con un vaso justo también se sirve: use >= en vez de >.",
            "exactly one cup is enough: use >= and not >.",
        ),
        Slip::LevelUnchanged => pick(
            "si una función cambia una copia del nivel, páselo por referencia o devuélvalo.",
            "if a function changes a copy of the level, pass it by reference or return it.",
        ),
    }
}
