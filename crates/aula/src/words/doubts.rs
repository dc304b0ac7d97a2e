//! Why the judge could not tell, and why a model will not do.

use aula_console::{pick, quote, shorten};
use aula_judge::own::{Flaw, Refusal};
use aula_judge::{Doubt, Problem};

use super::faults::{fault, topic};
use crate::screen;

pub(crate) fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherInputs => pick("Parece pedir otros datos que los del enunciado, o en otro orden.", "It seems to want other inputs than the statement's, or another order.").into(),
        Doubt::OtherOrder => pick("Acierta con los datos en otro orden, y sus preguntas no aclaran cuál pide.", "It is right with the inputs in another order, and its prompts do not say which it wants.").into(),
        Doubt::UnknownAnswer { expected, reply } => {
            let (expected, reply) = (quote(expected), shorten(reply, 80));
            pick(format!("Se esperaba {expected}, y no se sabe si «{reply}» quiere decir eso."), format!("The answer is {expected}, and there is no telling whether \"{reply}\" means that."))
        }
        Doubt::Unreadable(missing) => pick(format!("No se pudo reconocer {} en lo que muestra.", topic(*missing)), format!("Could not make out {} in what it shows.", topic(*missing))),
        Doubt::Unreached => pick("No se llegó a la situación que hay que comprobar.", "The situation to be checked never came about.").into(),
        Doubt::CannotFollow => pick(
            "En este equipo no se pudo saber cuándo espera un dato. Si es un ejecutable, revise mejor su código fuente.",
            "This machine could not tell when it waits for input. If it is an executable, check its source instead.",
        ).into(),
    }
}

/// What is wrong with a model, and the run that shows it.
pub(crate) fn refusal(Refusal { flaw, dialogue }: &Refusal) -> String {
    let cause = match flaw {
        Flaw::Breaks(problem) => {
            let what = match problem {
                Problem::Fault(found) => fault(found),
                Problem::Doubt(found) => doubt(found),
            };
            format!(
                "{}\n{what}",
                pick(
                    "falla con estos datos; corríjalo, o declare otros",
                    "fails on these inputs; mend it, or declare others"
                )
            )
        }
        Flaw::ReadsFewer => {
            pick("termina sin leer todos los datos", "ends before it has read all the inputs")
                .into()
        }
        Flaw::ReadsMore => pick(
            "pide más datos de los que se le dan, o rechaza alguno",
            "asks for more inputs than it is given, or refuses one",
        )
        .into(),
        Flaw::Unrepeatable => pick(
            "responde otra cosa al repetir los mismos datos; no puede usar el azar ni la hora",
            "answers otherwise when the same inputs are repeated; it cannot use chance or the time",
        )
        .into(),
        Flaw::OtherOrder => pick(
            "pide los datos en otro orden que los [[reads]]; ordénelos igual",
            "asks for the inputs in another order than the [[reads]]; put them in the same",
        )
        .into(),
        Flaw::Fails(found) => format!(
            "{}\n{}",
            pick(
                "no pasaría su propio ejercicio; revise el orden y el kind de los [[shows]]",
                "would not pass its own exercise; look at the order and the kind of the [[shows]]"
            ),
            fault(found)
        ),
        Flaw::NeverAnswers { answer } => pick(
            format!(
                "nunca responde {}; corrija one_of, o añada a cases un caso con esa respuesta",
                quote(answer)
            ),
            format!(
                "never answers {}; mend one_of, or add a case with that answer to cases",
                quote(answer)
            ),
        ),
        Flaw::NeverShows { name } => pick(
            format!("no muestra {}; revise su kind, y el orden de los [[shows]]", quote(name)),
            format!(
                "does not show {}; look at its kind, and at the order of the [[shows]]",
                quote(name)
            ),
        ),
        Flaw::ShowsMore { values } => {
            let values = shorten(&values.join(", "), 80);
            pick(
                format!(
                    "muestra más valores que [[shows]] hay ({values}); declare cada uno, o quítelo del modelo"
                ),
                format!(
                    "shows more values than there are [[shows]] ({values}); declare each, or take it out of the model"
                ),
            )
        }
    };
    let run = screen::as_text(&screen::turns(dialogue, &[]), 76);
    [format!("{} {cause}", pick("el modelo", "the model"))]
        .into_iter()
        .chain(run)
        .collect::<Vec<_>>()
        .join("\n")
}
