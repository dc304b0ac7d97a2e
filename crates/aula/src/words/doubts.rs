//! A problem in words: what is proven, or what is suspected and why the judge asks.

use aula_console::{pick, quote, shorten};
use aula_judge::{Doubt, Fault, Problem, Unclean, Unread};

use super::faults::{fault, suspicion, topic};

/// A sentence. Any further lines are a figure or a table.
pub(crate) fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Proven(proof) => fault(proof.fault()),
        Problem::Question(_, Some(found @ Fault::NeverAsks)) => fault(found),
        Problem::Question(why, None) => doubt(why),
        Problem::Question(why, Some(found)) => {
            let found = suspicion(found);
            let (sentence, rows) = found.split_at(found.find('\n').unwrap_or(found.len()));
            format!(
                "{sentence}{} {}{rows}",
                if sentence.ends_with('.') { "" } else { "." },
                doubt(why)
            )
        }
    }
}

pub(super) fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Unproven => pick("Parece un fallo, pero aula no puede probarlo.", "It looks like a fault, but aula cannot prove it.").into(),
        Doubt::ByLuck => pick("Eso pasa si las variables sin valor inicial no empiezan en 0: acierta solo por suerte.", "That happens when variables that are never set do not start as 0: it is right only by luck.").into(),
        Doubt::OtherModel => pick("Puede ser correcto según otro de los modelos.", "It may be right by another of the models.").into(),
        Doubt::Unclean(why) => unclean(*why).into(),
        Doubt::Unread(why) => unread(why),
        Doubt::OtherInputs => pick("Parece pedir otros datos que los del enunciado, o en otro orden.", "It seems to want other inputs than the statement's, or another order.").into(),
        Doubt::GoesRound => pick("Acierta, pero vuelve a pedir los datos donde debería terminar.", "It is right, but it asks for the inputs again where it should end.").into(),
        Doubt::NeedsTheModel => pick("Genera sus propios datos, y esta copia no tiene el modelo con el que comprobarlos. Se comprobará al calificar.", "It makes its own data, and this copy has no model to check them with. That will be done when it is marked.").into(),
        Doubt::NeverDue { answer: Some(answer) } => pick(
            format!("Acierta, pero con sus datos la respuesta nunca fue {}.", quote(answer)),
            format!("It is right, but on its data the answer was never {}.", quote(answer)),
        ),
        Doubt::NeverDue { answer: None } => pick("Acierta, pero con sus datos nunca hubo nada que mostrar.", "It is right, but on its data there was never anything to show.").into(),
        Doubt::Unreadable(missing) => pick(format!("No se pudo reconocer {} en lo que muestra.", topic(*missing)), format!("Could not make out {} in what it shows.", topic(*missing))),
        Doubt::Function(name, hindrance) => super::functions::hindrance(name, hindrance),
        Doubt::Unreached => pick("No se llegó a la situación que hay que comprobar.", "The situation to be checked never came about.").into(),
        Doubt::CannotFollow => pick(
            "En este equipo no se pudo saber cuándo espera un dato. Si es un ejecutable, revise mejor su código fuente.",
            "This machine could not tell when it waits for input. If it is an executable, check its source instead.",
        ).into(),
    }
}

fn unclean(why: Unclean) -> &'static str {
    match why {
        Unclean::MadeUp => pick(
            "El programa hizo una pregunta que el enunciado no prevé, y aula tuvo que inventar la respuesta.",
            "The program asked something that the statement does not foresee, and aula had to make up the answer.",
        ),
        Unclean::NotOffered => pick(
            "Pero aula escribió una opción que el programa no ofrece.",
            "But aula typed a choice that the program does not offer.",
        ),
        Unclean::GoOn => pick(
            "Pero aula escribió un dato donde el programa preguntaba si seguir.",
            "But aula typed an input where the program asked to go on.",
        ),
        Unclean::OtherOrder => pick(
            "Acierta con los datos en otro orden, y sus preguntas no aclaran cuál pide.",
            "It is right with the inputs in another order, and its prompts do not say which it wants.",
        ),
        Unclean::Permission => pick(
            "Pero el sistema le negó un permiso, y esa puede ser la causa.",
            "But the system refused it a permission, which may be the cause.",
        ),
        Unclean::OtherFunction => pick(
            "Pero puede que la función pedida sea otra, o que espere otros argumentos.",
            "But the function that is asked for may be another, or may want other arguments.",
        ),
        Unclean::TooLong => pick(
            "Su respuesta es demasiado larga para leerla entera.",
            "Its reply is too long to be read whole.",
        ),
        Unclean::Tie => pick(
            "Pero sus datos tienen valores repetidos, y puede valer más de una respuesta.",
            "But its data have equal values, so more than one answer may be right.",
        ),
        Unclean::UndeclaredData => pick(
            "Sus datos no tienen el tamaño o los valores del enunciado, y con ellos no se pudo confirmar el resultado.",
            "Its data do not have the statement's size or values, and the result could not be confirmed on them.",
        ),
    }
}

fn unread(why: &Unread) -> String {
    match why {
        Unread::UnknownAnswer(words) => {
            let words = shorten(words, 80);
            return pick(format!("No se sabe si «{words}» quiere decir eso."), format!("There is no telling whether \"{words}\" means that."));
        }
        Unread::NoReply => pick("El programa no responde nada.", "The program gives no reply."),
        Unread::NotFound => pick("aula no lo encontró en la respuesta.", "aula did not find that in the reply."),
        Unread::Unclear => pick("La respuesta no deja claro si es eso lo que muestra.", "The reply leaves open whether it shows that."),
        Unread::Mislabelled => pick("Muestra ese valor, pero con otro nombre.", "It shows that value, but under another name."),
        Unread::AsTyped => pick("Muestra los datos en el orden en que se escribieron, y no se sabe si los intercambió.", "It shows the inputs in the order in which they were typed, so it may not have swapped them."),
        Unread::InTheWorking => pick("Muestra ese valor, pero termina con otro.", "It shows that value, but ends on another."),
        Unread::UnusualLine => pick("Ese valor aparece, pero en otra línea que en los demás casos.", "That value is there, but in another line than in the other cases."),
    }
    .into()
}
