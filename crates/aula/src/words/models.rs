//! Why a model will not do, and what to warn its author of.

use aula_console::{pick, quote, shorten};
use aula_judge::Doubt;
use aula_judge::own::{Flaw, Refusal, Warning};

use super::doubts::doubt;
use super::faults::fault;
use crate::screen;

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
        Warning::NeverMet { numbers } => {
            let numbers = numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
            pick(
                format!(
                    "el modelo compara con {numbers}, y ningún caso del generador llega justo a ese valor; añada uno a cases, o al generador"
                ),
                format!(
                    "the model compares with {numbers}, and no case of the generator comes to just that value; add one to cases, or to the generator"
                ),
            )
        }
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
        Flaw::Breaks(found) => {
            let what = found.as_ref().map_or_else(|| doubt(&Doubt::CannotFollow), fault);
            format!(
                "{}\n{what}",
                pick(
                    "falla con estos datos; corríjalo, o declare otros",
                    "fails on these inputs; mend it, or declare others"
                )
            )
        }
        Flaw::IsAMenu => pick(
            "es un menú, y cada opción lee otros datos, así que no se puede describir con [[reads]]\nEscriba un programa corto que imprima las líneas de un caso al azar, y nómbrelo en el ejercicio: generator = \"casos.py\". La guía tiene un ejemplo",
            "is a menu whose options read different inputs, so [[reads]] cannot describe it\nWrite a short program that prints the lines of one random case, and name it in the exercise: generator = \"cases.py\". The guide has an example",
        )
        .into(),
        Flaw::FailsItsFunction(found) => format!(
            "{}\n{}\n{}",
            pick("tiene una función que no pasaría su propio ejercicio", "has a function that would not pass its own exercise"),
            fault(found),
            pick(
                "Revise takes, gives y returns en [[function]]. Con dos respuestas, la primera de one_of es la de verdadero",
                "Look at takes, gives and returns in [[function]]. With two answers, the first of one_of is the one for true"
            )
        ),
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
