//! Reads an exercise file, or a students' copy of one.

use std::path::{Path, PathBuf};

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_judge::own::{Key, Shape, Show, Spec};

use super::field::{Field, Fields};
use super::{copy, id_of, inputs};
use crate::{Check, Exercise, Kind, Own};

const TOP_KEYS: &str = "format title task model tolerance by_hand cases reads shows check";
/// A shorter word of a title, or one of these, says nothing of which file is which.
const MIN_WORD: usize = 4;
const COMMON_WORDS: &str = "para entre como cual numero numeros ejercicio exercise programa program with from number numbers";

pub(super) fn read(top: Fields, name: &str) -> Result<Exercise, String> {
    top.check_format()?;
    let is_copy = !top.has("model") && top.has(copy::KEY);
    top.allow(&if is_copy { format!("{TOP_KEYS} {}", copy::KEY) } else { TOP_KEYS.into() }, "")?;
    let title =
        top.needed("title", pick("\"Área de un círculo\"", "\"Area of a circle\""))?.name()?;
    let task = top
        .needed(
            "task",
            pick(
                "\"Pida el radio, y muestre el área.\"",
                "\"Ask for the radius, and show the area.\"",
            ),
        )?
        .text()?;
    let mut spec = Spec {
        reads: inputs::reads(top, TOP_KEYS)?,
        cases: top.optional("cases", |field| inputs::cases(field, None))?.unwrap_or_default(),
        tolerance: top.optional("tolerance", |field| field.number(0.0..=1.0))?,
        shows: Vec::new(),
    };
    let checks = checks(top, &mut spec)?;
    let mut key = Key { spec, cases: Vec::new(), example: Vec::new() };
    let model = match top.get(copy::KEY) {
        Some(recorded) => copy::read(recorded.table()?, &mut key).map(|()| None)?,
        None => Some(model(top.needed("model", pick("\"solucion.psc\"", "\"solution.py\""))?)?),
    };
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Exercise {
        name: name.into(),
        file_words: file_words(&format!("{title} {stem}")),
        by_hand: top
            .optional("by_hand", Field::text)?
            .map(|text| text.trim_end_matches('.').into()),
        kind: Kind::Own(Box::new(Own { model, key, task, table: top.to_table()? })),
        skipped: Vec::new(),
        title,
        checks,
    })
}

/// A path that a file gives, from that file's folder.
pub(super) fn path(field: Field) -> Result<PathBuf, String> {
    Ok(field.place.path.parent().unwrap_or(Path::new("")).join(field.text()?.replace('\\', "/")))
}

fn model(field: Field) -> Result<(PathBuf, String), String> {
    let (path, name) = (path(field)?, quote(&field.text()?));
    let cause = pick(
        format!("no existe el modelo {name}\nSu ruta parte de la carpeta de este archivo"),
        format!("there is no model {name}\nIts path starts from this file's folder"),
    );
    if path.exists() { Ok((path, field.place.name())) } else { Err(field.place.refuse(&cause)) }
}

/// Each result is a check, and so is each `[[check]]`. Both also go into the `spec`.
fn checks(top: Fields, spec: &mut Spec) -> Result<Vec<Check>, String> {
    let mut checks = vec![Check { weight: 0.0, ..Check::runs() }];
    for fields in top.each("shows")? {
        fields.allow("name kind exact one_of decimals weight", TOP_KEYS)?;
        let name = fields.needed("name", pick("\"área\"", "\"area\""))?;
        let check = check(fields, name, &checks)?;
        let decimals = fields.optional("decimals", |field| field.whole(0..=10))?.unwrap_or(1) as u8;
        spec.shows.push(Show {
            id: check.id.clone(),
            name: name.name()?,
            shape: shape(fields)?,
            decimals,
            is_early: false,
        });
        checks.push(check);
    }
    if spec.shows.is_empty() {
        return Err(top.place.refuse(pick("falta decir qué muestra el programa\nAñada, por cada resultado, [[shows]] y debajo name = \"área\"", "nothing says what the program shows\nFor each result, add [[shows]], and under it name = \"area\"")));
    }
    let has_ordinary_cases = !spec.reads.is_empty() || !spec.cases.is_empty();
    for fields in top.each("check")? {
        fields.allow("title cases weight extra", TOP_KEYS)?;
        let check = check(
            fields,
            fields.needed("title", pick("\"Divisor cero\"", "\"Zero divisor\""))?,
            &checks,
        )?;
        let field = fields.needed("cases", "[[7, 0]]")?;
        let cases = inputs::cases(field, Some(&check.id))?;
        if cases.is_empty() {
            return Err(field.expected_list("[[7, 0]]"));
        } else if !has_ordinary_cases {
            return Err(fields.place.refuse(pick("los casos de un [[check]] solo cuentan para él; faltan [[reads]] o cases para los resultados", "the cases of a [[check]] count for it alone; the results need [[reads]] or cases")));
        }
        spec.cases.extend(cases);
        checks.push(check);
    }
    if spec.cases.len() > inputs::MAX_CASES {
        let place = top.get("cases").map_or(top.place, |field| field.place);
        return Err(place.refuse(pick(
            "se supera el límite de 1000 casos",
            "it is over the limit of 1000 cases",
        )));
    }
    match checks.iter().any(|check| check.is_required && check.weight > 0.0) {
        true => Ok(checks),
        false => Err(top.place.refuse(pick(
            "todos los weight son 0, y no queda nada que calificar",
            "every weight is 0, and nothing is left to mark",
        ))),
    }
}

fn check(fields: Fields, name: Field, earlier: &[Check]) -> Result<Check, String> {
    let title = name.name()?;
    let id = id_of(&title);
    if id.is_empty() || earlier.iter().any(|check| check.id == id) {
        return Err(name.expected(pick(
            "un nombre con letras, distinto de los demás y de «runs»",
            "a name with letters, unlike the others and unlike \"runs\"",
        )));
    }
    let mut letters = title.chars();
    Ok(Check {
        id,
        title: letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
        weight: fields.optional("weight", Field::weight)?.unwrap_or(1.0),
        is_required: fields.optional("extra", Field::flag)? != Some(true),
    })
}

fn shape(fields: Fields) -> Result<Shape, String> {
    let is_exact = fields.optional("exact", Field::flag)? == Some(true);
    let shape = match (fields.get("kind"), fields.get("one_of")) {
        (Some(kind), Some(_)) => {
            return Err(kind.place.refuse(pick(
                "kind y one_of no pueden ir juntas; para una respuesta en palabras, quite kind",
                "kind and one_of cannot go together; for an answer in words, remove kind",
            )));
        }
        (None, Some(answers)) => Shape::Words(words(answers)?),
        (None, None) => Shape::Number,
        (Some(kind), None) => match kind.raw_text() {
            Some("number") => Shape::Number,
            Some("list") => Shape::List,
            Some("text") => Shape::Text { is_exact },
            Some("figure") => Shape::Figure,
            _ => {
                return Err(kind.expected(pick(
                    "\"number\", \"list\", \"text\" o \"figure\"",
                    "\"number\", \"list\", \"text\" or \"figure\"",
                )));
            }
        },
    };
    match (fields.get("exact"), fields.get("decimals")) {
        (Some(exact), _) if !matches!(shape, Shape::Text { .. }) => Err(exact.place.refuse(pick(
            "exact solo vale con kind = \"text\"",
            "exact only goes with kind = \"text\"",
        ))),
        (_, Some(decimals)) if !matches!(shape, Shape::Number | Shape::List) => {
            Err(decimals.place.refuse(pick(
                "decimals solo vale para un número o una lista",
                "decimals only goes with a number or a list",
            )))
        }
        _ => Ok(shape),
    }
}

fn words(field: Field) -> Result<Vec<Vec<String>>, String> {
    let example =
        pick("[\"par\", [\"impar\", \"no es par\"]]", "[\"even\", [\"odd\", \"not even\"]]");
    let mut answers: Vec<Vec<String>> = Vec::new();
    for answer in field.items(example)? {
        let spellings: Vec<String> = answer
            .items(example)
            .unwrap_or(vec![answer])
            .into_iter()
            .map(Field::name)
            .collect::<Result<_, _>>()?;
        let is_taken = |spelling: &&String| {
            answers.iter().flatten().any(|other| fold(other) == fold(spelling))
        };
        if let Some(spelling) = spellings.iter().find(is_taken) {
            return Err(answer.place.refuse(&format!(
                "{} {}",
                quote(spelling),
                pick("está en dos respuestas", "is in two answers")
            )));
        }
        answers.push(spellings);
    }
    match answers.len() > 1 && answers.iter().all(|spellings| !spellings.is_empty()) {
        true => Ok(answers),
        false => Err(field.expected(&format!(
            "{} {example}",
            pick("dos respuestas o más, como", "two answers or more, such as")
        ))),
    }
}

/// A file's name may have another ending of a word, so only its start is kept.
fn file_words(names: &str) -> Vec<String> {
    let names = fold(names);
    let tells = |word: &&str| {
        word.chars().count() >= MIN_WORD && !COMMON_WORDS.split(' ').any(|common| common == *word)
    };
    names
        .split(|c: char| !c.is_alphabetic())
        .filter(tells)
        .map(|word| word.chars().take(6).collect())
        .collect()
}
