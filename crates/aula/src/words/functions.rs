//! What is wrong with a function, and why one could not be judged.

use aula_console::{pick, quote, shorten};
use aula_judge::own::function::{Hindrance, Lapse};

pub(super) fn lapse(lapse: &Lapse) -> String {
    match lapse {
        Lapse::Missing { name: None } => {
            pick("Falta la función que se pide.", "The function that is asked for is missing.")
                .into()
        }
        Lapse::Missing { name: Some(name) } => pick(
            format!("Falta la función {}.", quote(name)),
            format!("The function {} is missing.", quote(name)),
        ),
        Lapse::NotReturned { call, .. } => {
            format!("{} {}", shorten(call, 120), pick("no devuelve nada.", "returns nothing."))
        }
        Lapse::Remembers { call } => format!(
            "{} {}",
            shorten(call, 120),
            pick(
                "da otro resultado si antes se hizo otra llamada.",
                "gives another result after an earlier call."
            )
        ),
        Lapse::Gives { call, name, expected, given } => {
            let [call, expected, given] =
                [call, expected, given].map(|text| shorten(&text.replace('\n', " / "), 120));
            pick(
                format!("{call} da {given}, y {} debería ser «{expected}».", quote(name)),
                format!("{call} gives {given}, and {} should be \"{expected}\".", quote(name)),
            )
        }
    }
}

pub(super) fn hindrance(name: &str, hindrance: &Hindrance) -> String {
    let cause = match hindrance {
        Hindrance::OtherParameters => pick(
            "recibe otros parámetros que los del enunciado, o de otro tipo",
            "takes other parameters than the statement's, or of another type",
        )
        .into(),
        Hindrance::OtherOrder => pick(
            "solo acierta con los parámetros en otro orden, o con la respuesta al revés",
            "is right only with its parameters in another order, or with its answer reversed",
        )
        .into(),
        Hindrance::ReadsKeyboard => pick(
            "lee del teclado, y no se puede probar por separado",
            "reads the keyboard, and cannot be tried alone",
        )
        .into(),
        Hindrance::Global(variable) => pick(
            format!(
                "usa la variable global {}, y no se puede probar por separado",
                quote(variable)
            ),
            format!("uses the global variable {}, and cannot be tried alone", quote(variable)),
        ),
        Hindrance::Nested => pick(
            "está dentro de otro bloque, y no se puede llamar desde fuera",
            "is inside another block, and cannot be called from outside",
        )
        .into(),
        Hindrance::LeftInParameter => pick(
            "acierta, pero deja el resultado en un parámetro en lugar de devolverlo",
            "is right, but leaves its result in a parameter instead of returning it",
        )
        .into(),
        Hindrance::BareInput => pick(
            "devuelve el texto que recibe, sin añadirle nada",
            "returns the text that it takes, and adds nothing to it",
        )
        .into(),
        Hindrance::OtherType(value) => pick(
            format!("da {}, que no es del tipo esperado", quote(value)),
            format!("gives {}, which is not of the expected type", quote(value)),
        ),
        Hindrance::OurCall => {
            pick("no se pudo llamar por separado", "could not be called alone").into()
        }
    };
    format!("{} {} {cause}.", pick("La función", "The function"), quote(name))
}
