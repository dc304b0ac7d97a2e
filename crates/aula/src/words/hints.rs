//! For a classic mistake, something that a beginner can act on.

use aula_console::{pick, shorten};
use aula_judge::own::function::Lapse;
use aula_judge::{Crash, Fault, Mistake};
use aula_runner::Language::{self, C, Cpp, Java, Pseint, Python};
use aula_runner::Project;

use super::faults::place;

/// A hint must fit both the cause and the program's language. A compiler's `warning` is of a value
/// that was never set, so it explains a wrong value or a crash, and no fault of wording.
pub(crate) fn hint(
    fault: &Fault,
    project: Option<&Project>,
    warning: Option<&Crash>,
) -> Option<String> {
    use Fault::*;
    let is_of_a_value = matches!(
        fault,
        Crashed(_)
            | Hangs(_)
            | Floods
            | EndsEarly
            | WrongResult { .. }
            | WrongLevel { .. }
            | WrongCount { .. }
            | WrongScore { .. }
            | WrongBalances { .. }
            | WrongLock { .. }
            | NotAsAnnounced { .. }
    );
    match warning.filter(|_| is_of_a_value) {
        Some(warning) => Some(format!(
            "{}{}: {}",
            pick("el compilador avisa", "the compiler warns"),
            place(&warning.place),
            shorten(&warning.message, 200)
        )),
        None if blames_an_innocent_sign(fault, project) => None,
        None => of_fault(fault, project.map(|project| project.language)).map(String::from),
    }
}

/// `<` and `<=` differ only for equal values: two inputs, or a number that the source compares with
/// and an input or their sum.
fn blames_an_innocent_sign(fault: &Fault, project: Option<&Project>) -> bool {
    let Fault::WrongResult(wrong) = fault else { return false };
    let inputs: Vec<f64> = wrong.inputs.iter().filter_map(|input| input.parse().ok()).collect();
    let has_equals = |compared: Vec<f64>| {
        let is_compared =
            |value: f64| compared.iter().any(|number| (number - value.abs()).abs() < 1e-9);
        (0..inputs.len()).any(|at| inputs[..at].contains(&inputs[at]) || is_compared(inputs[at]))
            || is_compared(inputs.iter().sum())
    };
    wrong.mistake == Some(Mistake::Boundary)
        && !wrong.is_beside_right
        && !has_equals(project.map(|project| project.constants().compared).unwrap_or_default())
}

fn of_fault(fault: &Fault, language: Option<Language>) -> Option<&'static str> {
    Some(match fault {
        Fault::WrongResult(wrong) if wrong.is_beside_right => pick(
            "se cumple más de una condición: revise si falta un «si no» entre ellas.",
            "more than one condition holds: see whether an \"else\" is missing between them.",
        ),
        Fault::Function(Lapse::NotReturned { has_printed: true, .. }) => pick(
            "mostrar un valor no es devolverlo: la función lo devuelve, y el programa principal lo muestra.",
            "printing a value is not returning it: the function returns it, and the main program prints it.",
        ),
        Fault::Function(Lapse::Remembers { .. }) => pick(
            "una variable global, static o sin valor inicial conserva lo de la llamada anterior.",
            "a variable that is global, static or never set keeps what the last call left in it.",
        ),
        Fault::WrongResult(wrong) => of_mistake(wrong.mistake?),
        Fault::SameReply { mistake: Some(Mistake::Boundary), .. } => return None,
        Fault::SameReply { mistake, .. } | Fault::WrongLevel { mistake, .. } => {
            of_mistake((*mistake)?)
        }
        Fault::Hangs(_) | Fault::Floods => pick(
            "busque un ciclo cuya condición nunca cambie.",
            "look for a loop whose condition never changes.",
        ),
        Fault::NeverAsks if language == Some(Python) => pick(
            "si el programa está en una función, ¿se la llama?",
            "if the program is in a function, is that ever called?",
        ),
        Fault::AlwaysTheSame if matches!(language?, C | Cpp) => pick(
            "sortee el valor, y llame a srand(time(NULL)) una vez, al empezar.",
            "draw the value, and call srand(time(NULL)) once, at the start.",
        ),
        Fault::AlwaysTheSame if language != Some(Pseint) => pick(
            "sortee el valor, sin fijar la semilla.",
            "draw the value, and do not fix the seed.",
        ),
        Fault::DrawsRepeat => pick(
            "cada valor se sortea dentro del ciclo, y la semilla se fija una sola vez, fuera de él.",
            "draw each value inside the loop, and set the seed just once, outside it.",
        ),
        Fault::SecretOutside { .. }
        | Fault::SecretNeverIn { .. }
        | Fault::ImpossibleFace { .. }
        | Fault::MissingFace { .. }
        | Fault::MissingMove { .. } => match language? {
            C | Cpp => pick(
                "revise los extremos: rand() % n va de 0 a n - 1.",
                "look at the ends: rand() % n runs from 0 to n - 1.",
            ),
            Java => pick(
                "revise los extremos: nextInt(n) va de 0 a n - 1.",
                "look at the ends: nextInt(n) runs from 0 to n - 1.",
            ),
            Pseint => pick(
                "revise los extremos: azar(n) va de 0 a n - 1.",
                "look at the ends: azar(n) runs from 0 to n - 1.",
            ),
            Python => pick(
                "revise los extremos: randint incluye los dos, y randrange no.",
                "look at the ends: randint includes both, and randrange does not.",
            ),
        },
        Fault::HintOnHit => pick(
            "hay tres casos: mayor, menor e igual.",
            "there are three cases: higher, lower and equal.",
        ),
        Fault::SwappedHints => pick(
            "«demasiado alto» habla del número escrito, no del secreto.",
            "\"too high\" speaks of the guess, not of the secret.",
        ),
        Fault::NotAsAnnounced { announced: Some(_), .. }
        | Fault::WrongLock { .. }
        | Fault::WrongCount { shown: Some(_), .. } => pick(
            "revise en cuánto empieza el contador, cuándo aumenta y cuándo se consulta.",
            "see where the counter starts, when it goes up, and when it is looked at.",
        ),
        Fault::HitLoses { is_last: true } | Fault::StaysShut { attempt: 2.., .. } => pick(
            "después del ciclo, pregunte si hubo acierto, no si quedan intentos.",
            "after the loop, ask whether it was right, not whether attempts are left.",
        ),
        Fault::StaysShut { is_refused: true, .. } => match language? {
            C => pick("dos textos se comparan con strcmp.", "two texts are compared with strcmp."),
            Java => {
                pick("dos textos se comparan con equals.", "two texts are compared with equals.")
            }
            Python => pick(
                "input() da un texto, que nunca es igual a un número.",
                "input() gives a text, which never equals a number.",
            ),
            Cpp | Pseint => return None,
        },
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

fn of_mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LostThousands => pick(
            "se pierden los millares: cada uno es una M.",
            "the thousands are lost: each one is an M.",
        ),
        Mistake::NoSubtraction => pick(
            "el 4 y el 9 se escriben restando: IV, IX, XL, XC, CD, CM.",
            "4 and 9 are written by subtracting: IV, IX, XL, XC, CD, CM.",
        ),
        Mistake::NotReset => pick(
            "la primera vez sale bien, así que alguna variable no se reinicia dentro del ciclo.",
            "it is right the first time, so some variable is not reset inside the loop.",
        ),
        Mistake::Reversed => pick(
            "los dígitos salen al revés: el primer resto es el último dígito.",
            "the digits are backwards: the first remainder is the last digit.",
        ),
        Mistake::ZeroIsEmpty => pick(
            "con 0, el ciclo no da ninguna vuelta y no escribe nada.",
            "with 0, the loop never runs, and writes nothing.",
        ),
        Mistake::WholeDivision => pick(
            "se pierden los decimales: use números reales, no enteros.",
            "the decimals are lost: use real numbers, not whole ones.",
        ),
        Mistake::Centuries => pick(
            "un año terminado en 00 solo es bisiesto si es divisible por 400.",
            "a year that ends in 00 is a leap year only if 400 divides it.",
        ),
        Mistake::LastCup => pick(
            "con un vaso justo también se sirve: use >= en vez de >.",
            "exactly one cup is enough: use >= and not >.",
        ),
        Mistake::Boundary => pick(
            "este valor está justo en un límite: revise si se compara con < o con <=.",
            "this value is right on a boundary: see whether it is compared with < or <=.",
        ),
        Mistake::CountsTheEnd => pick(
            "el valor que termina la serie se cuenta como uno más.",
            "the value that ends the series is counted as one of it.",
        ),
        Mistake::StartsAtZero => pick(
            "el mayor o el menor no puede empezar en 0: empiece con el primer dato.",
            "the largest or the smallest cannot start as 0: start with the first input.",
        ),
        Mistake::ZeroAtEitherEnd => pick(
            "ese 0 no es un dato: o es el valor inicial de la variable, o el que termina la serie.",
            "that 0 is no input: it is either the variable's starting value, or what ends the series.",
        ),
        Mistake::SwappedAnswers => pick(
            "las respuestas están intercambiadas: revise la condición.",
            "the answers are swapped: look at the condition.",
        ),
        Mistake::LevelUnchanged => pick(
            "si una función cambia una copia del nivel, páselo por referencia o devuélvalo.",
            "if a function changes a copy of the level, pass it by reference or return it.",
        ),
    }
}
