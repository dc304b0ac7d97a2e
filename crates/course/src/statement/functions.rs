//! The functions of a statement: what each is called, takes and returns.

use aula_console::pick;
use aula_judge::Shape;
use aula_judge::own::function::Function;
use aula_judge::own::{Count, Spec};

use super::markdown::plain;

pub(super) fn stated(spec: &Spec) -> String {
    let mut text: Vec<String> =
        spec.functions.iter().map(|own| format!("- {}", one(spec, own))).collect();
    text.push(format!("\n{}", pick(
        "Cada función se prueba por separado: no debe leer del teclado ni usar variables globales. Un arreglo puede ir acompañado de su tamaño.",
        "Each function is tried alone: it must not read the keyboard or use global variables. An array may come with its size.",
    )));
    text.extend(spec.is_only_functions.then(|| {
        pick("No hace falta un programa principal.", "No main program is needed.").into()
    }));
    text.join("\n")
}

fn one(spec: &Spec, function: &Function) -> String {
    let list = |names: Vec<&String>| {
        names.iter().map(|name| format!("**{}**", plain(name))).collect::<Vec<_>>().join(", ")
    };
    let is_size =
        |at: usize| spec.reads.iter().any(|read| read.repeat.counts().contains(&Count::Input(at)));
    let takes = list(
        function.takes.iter().filter(|&&at| !is_size(at)).map(|&at| &spec.reads[at].name).collect(),
    );
    let takes = if takes.is_empty() { pick("ningún dato", "no input").into() } else { takes };
    let gives = list(function.gives.iter().map(|&at| &spec.shows[at].name).collect());
    let name = match (&function.name, function.is_exact) {
        (None, _) => pick("Una función", "A function").into(),
        (Some(name), false) => {
            format!("{} **{}**", pick("La función", "The function"), plain(name))
        }
        (Some(name), true) => format!(
            "{} **{}**{}",
            pick("La función", "The function"),
            plain(name),
            pick(", con ese nombre exacto,", ", by that exact name,")
        ),
    };
    let mut text = match function.must_return {
        true => pick(
            format!("{name} recibe {takes} y devuelve {gives}. No basta con mostrarlo."),
            format!("{name} takes {takes} and returns {gives}. Printing is not enough."),
        ),
        false => pick(
            format!(
                "{name} recibe {takes} y da {gives}: lo devuelve, lo muestra o lo deja en un parámetro."
            ),
            format!(
                "{name} takes {takes} and gives {gives}: it returns it, prints it or leaves it in a parameter."
            ),
        ),
    };
    if function.gives.len() > 1 {
        text += pick(
            " Pueden volver por referencia, o en una tupla, una lista o un arreglo, en ese orden.",
            " They may come back by reference, or in a tuple, a list or an array, in that order.",
        );
    }
    for &at in &function.gives {
        if let Shape::Words(answers) = &spec.shows[at].shape {
            let first = plain(&answers[0][0]);
            text += &match answers.len() {
                2 => pick(
                    format!(" Verdadero (o 1) significa «{first}»."),
                    format!(" True (or 1) means \"{first}\"."),
                ),
                _ => pick(
                    " La respuesta se devuelve como texto.",
                    " The answer is returned as a text.",
                )
                .into(),
            };
        }
    }
    text
}
