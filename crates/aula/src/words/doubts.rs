//! Why the judge could not tell, and why a model will not do.

use aula_console::{pick, quote, shorten};
use aula_judge::own::{Flaw, Refusal, Warning};
use aula_judge::{Doubt, Problem};

use super::faults::{fault, topic};
use crate::screen;

pub(crate) fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherInputs => pick("Parece pedir otros datos que los del enunciado, o en otro orden.", "It seems to want other inputs than the statement's, or another order.").into(),
        Doubt::OtherOrder => pick("Acierta con los datos en otro orden, y sus preguntas no aclaran cuál pide.", "It is right with the inputs in another order, and its prompts do not say which it wants.").into(),
        Doubt::UnknownAnswer { expected, reply } if expected.is_empty() => {
            pick(format!("No debería dar ninguna respuesta, y no se sabe si «{reply}» es una."), format!("It should give no answer, and there is no telling whether \"{reply}\" is one."))
        }
        Doubt::Mislabelled { name } => pick(
            format!("Muestra el valor correcto, pero llama {} a otro.", quote(name)),
            format!("It shows the right value, but calls another one {}.", quote(name)),
        ),
        Doubt::AsTyped => pick(
            "Muestra los datos en el orden en que se escribieron, y no se sabe si los intercambió.",
            "It shows the inputs in the order in which they were typed, so it may not have swapped them.",
        )
        .into(),
        Doubt::AfterAGuess => pick("No acierta, pero hizo una pregunta que el enunciado no prevé, y aula tuvo que adivinar la respuesta.", "It is not right, but it asked something that the statement does not foresee, and aula had to guess the answer.").into(),
        Doubt::NeverCalled => pick(
            "Se recortó de un archivo más largo, y no pide ningún dato: quizá los pide el resto del archivo.",
            "It was cut out of a longer file, and asks for no input: the rest of the file may ask for it.",
        )
        .into(),
        Doubt::GoesRound => pick("Acierta, pero vuelve a pedir los datos donde debería terminar.", "It is right, but it asks for the inputs again where it should end.").into(),
        Doubt::NeedsTheModel => pick("Genera sus propios datos, y esta copia no tiene el modelo con el que comprobarlos. Se comprobará al calificar.", "It makes its own data, and this copy has no model to check them with. That will be done when it is marked.").into(),
        Doubt::UndeclaredData => pick("Sus datos no tienen el tamaño o los valores del enunciado, y con ellos no se pudo confirmar el resultado.", "Its data do not have the statement's size or values, and the result could not be confirmed on them.").into(),
        Doubt::NeverDue { answer: Some(answer) } => pick(
            format!("Acierta, pero con sus datos la respuesta nunca fue {}.", quote(answer)),
            format!("It is right, but on its data the answer was never {}.", quote(answer)),
        ),
        Doubt::NeverDue { answer: None } => pick("Acierta, pero con sus datos nunca hubo nada que mostrar.", "It is right, but on its data there was never anything to show.").into(),
        Doubt::UnknownAnswer { expected, reply } => {
            let (expected, reply) = (quote(expected), shorten(reply, 80));
            pick(format!("Se esperaba {expected}, y no se sabe si «{reply}» quiere decir eso."), format!("The answer is {expected}, and there is no telling whether \"{reply}\" means that."))
        }
        Doubt::Unreadable(missing) => pick(format!("No se pudo reconocer {} en lo que muestra.", topic(*missing)), format!("Could not make out {} in what it shows.", topic(*missing))),
        Doubt::Function(name, hindrance) => super::functions::hindrance(name, hindrance),
        Doubt::Unreached => pick("No se llegó a la situación que hay que comprobar.", "The situation to be checked never came about.").into(),
        Doubt::CannotFollow => pick(
            "En este equipo no se pudo saber cuándo espera un dato. Si es un ejecutable, revise mejor su código fuente.",
            "This machine could not tell when it waits for input. If it is an executable, check its source instead.",
        ).into(),
    }
}

pub(crate) fn the_model() -> &'static str {
    pick("el modelo", "the model")
}

pub(crate) fn warning(warning: &Warning) -> String {
    match warning {
        Warning::ShownAgain { name } => pick(
            format!(
                "el modelo muestra {} varias veces, y solo se comprueba la última; para comprobarlas todas, añada repeats = true",
                quote(name)
            ),
            format!(
                "the model shows {} several times, and only the last is checked; to check them all, add repeats = true",
                quote(name)
            ),
        ),
        Warning::SeldomDue { answer } => pick(
            format!(
                "el azar casi nunca da la respuesta {}, y muchos programas quedarán en duda; es mejor pedir los datos: quite typed = false",
                quote(answer)
            ),
            format!(
                "chance seldom gives the answer {}, so many programs will be unsure; it is better to type the data: remove typed = false",
                quote(answer)
            ),
        ),
    }
}

/// What is wrong with a model or a generator, and the run that shows it.
pub(crate) fn refusal(role: &str, Refusal { flaw, dialogue }: &Refusal) -> String {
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
        Flaw::MakesNoCase => pick(
            "debe escribir las líneas de un caso y terminar, sin pedir nada",
            "must print the lines of one case and end, without asking for anything",
        )
        .into(),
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
        Flaw::SwappedLabels => pick("no pasaría su propio ejercicio: muestra los resultados en otro orden que los [[shows]]", "would not pass its own exercise: it shows the results in another order than the [[shows]]").into(),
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
                    "muestra más valores que [[shows]] hay ({values}); declare cada uno, use repeats = true si es el mismo varias veces, o quítelo del modelo"
                ),
                format!(
                    "shows more values than there are [[shows]] ({values}); declare each, use repeats = true if it is the same one again, or take it out of the model"
                ),
            )
        }
    };
    let run = screen::as_text(&screen::turns(dialogue, &[]), 76);
    [format!("{role} {cause}")].into_iter().chain(run).collect::<Vec<_>>().join("\n")
}
