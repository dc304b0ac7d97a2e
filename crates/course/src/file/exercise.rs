//! Reads an exercise file, or a students' copy of one.

use std::path::{Path, PathBuf};

use aula_console::{pick, quote};
use aula_core::text::fold;
use aula_judge::own::Spec;

use super::field::{Field, Fields};
use super::{copy, format, functions, id_of, inputs, results};
use crate::{Check, Exercise, Kind, Named, Own};

const TOP_KEYS: &str =
    "format title task model generator tolerance by_hand program cases reads shows function check";
/// A shorter word of a title, or one of these, says nothing of which file is which.
const MIN_WORD: usize = 4;
const COMMON_WORDS: &str = "para entre como cual numero numeros ejercicio exercise programa program with from number numbers";

pub(super) fn read(top: Fields, name: &str) -> Result<Exercise, String> {
    format::check(top)?;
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
        .lines()?;
    let mut spec = Spec {
        reads: inputs::reads(top, TOP_KEYS)?,
        cases: top.optional("cases", |field| inputs::cases(field, None))?.unwrap_or_default(),
        tolerance: top.optional("tolerance", tolerance)?,
        ..Spec::default()
    };
    let is_by_hand = top.has("by_hand") && !top.has("model") && !is_copy;
    let checks = if is_by_hand { by_hand(top)? } else { checks(top, &mut spec)? };
    let models = match is_by_hand || is_copy {
        true => Vec::new(),
        false => models(top.needed("model", pick("\"solucion.psc\"", "\"solution.py\""))?)?,
    };
    spec.has_several_models = models.len() > 1;
    let keys = top
        .optional(copy::KEY, |recorded| copy::read(recorded.table()?, &spec))?
        .unwrap_or_default();
    let generator =
        top.optional("generator", |field| program(field, pick("el generador", "generator")))?;
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Exercise {
        name: name.into(),
        file_words: file_words(&format!("{title} {stem}")),
        by_hand: top
            .optional("by_hand", Field::text)?
            .map(|text| text.trim_end_matches('.').into()),
        kind: Kind::Own(Box::new(Own {
            models,
            generator,
            spec,
            keys,
            task,
            table: top.to_table()?,
        })),
        skipped: Vec::new(),
        is_strict: false,
        has_weights: false,
        title,
        checks,
    })
}

/// A path that a file gives, from that file's folder.
pub(super) fn path(field: Field) -> Result<PathBuf, String> {
    Ok(field.place.path.parent().unwrap_or(Path::new("")).join(field.text()?.replace('\\', "/")))
}

fn program(field: Field, role: &str) -> Result<Named, String> {
    let (path, name) = (path(field)?, quote(&field.text()?));
    let cause = pick(
        format!("no existe {role} {name}\nSu ruta parte de la carpeta de este archivo"),
        format!("there is no {role} {name}\nIts path starts from this file's folder"),
    );
    if path.exists() { Ok((path, field.place.name())) } else { Err(field.place.refuse(&cause)) }
}

fn models(field: Field) -> Result<Vec<Named>, String> {
    match &field.one_or_many()[..] {
        [] => Err(field.expected_list("[\"a.py\", \"b.py\"]")),
        all => all.iter().map(|&one| program(one, pick("el modelo", "model"))).collect(),
    }
}

/// An error of the whole value would let 0 pass for anything, so 1 can only mean 1 %.
fn tolerance(field: Field) -> Result<f64, String> {
    match field.number(0.0..=100.0)? {
        percent @ 1.0.. => Err(field.place.refuse(&pick(
            format!("tolerance es una fracción, y no un porcentaje\nPara un {percent} %, escriba tolerance = {}", percent / 100.0),
            format!("tolerance is a fraction, and not a percentage\nFor {percent} %, write tolerance = {}", percent / 100.0),
        ))),
        fraction => Ok(fraction),
    }
}

/// The one check of an exercise that has no model.
fn by_hand(top: Fields) -> Result<Vec<Check>, String> {
    match ["shows", "check", "generator", "function"].iter().find_map(|key| top.get(key)) {
        Some(field) => Err(field.place.refuse(&pick(
            format!("{} necesita un modelo\nAñada model = \"solucion.psc\", o quítelo para calificar todo a mano", field.key),
            format!("{} needs a model\nAdd model = \"solution.py\", or remove it to mark everything by hand", field.key),
        ))),
        None => Ok(vec![Check::required("by-hand", pick("Se califica a mano", "Marked by hand"))]),
    }
}

/// Each result is a check, and so is each `[[check]]`. Both also go into the `spec`.
fn checks(top: Fields, spec: &mut Spec) -> Result<Vec<Check>, String> {
    // With no results, when the program stops is the whole exercise.
    let mut checks = vec![match top.has("shows") {
        true => Check { weight: 0.0, ..Check::runs() },
        false => Check {
            title: pick("Termina cuando debe", "It stops when it should").into(),
            ..Check::runs()
        },
    }];
    for fields in top.each("shows")? {
        fields.allow(results::KEYS, TOP_KEYS)?;
        let name = fields.needed("name", pick("\"área\"", "\"area\""))?;
        let check = check(fields, name, &checks)?;
        spec.shows.push(results::show(fields, check.id.clone(), name.name()?)?);
        checks.push(check);
    }
    let has_ordinary_cases =
        ["reads", "cases", "generator", copy::KEY].iter().any(|key| top.has(key));
    if spec.shows.is_empty() && !has_ordinary_cases {
        return Err(top.place.refuse(pick("falta decir qué muestra el programa\nAñada, por cada resultado, [[shows]] y debajo name = \"área\"", "nothing says what the program shows\nFor each result, add [[shows]], and under it name = \"area\"")));
    }
    spec.is_only_functions = top.optional("program", Field::flag)? == Some(false);
    if let Some(program) = top.get("program").filter(|_| spec.is_only_functions) {
        if !top.has("function") || top.has("check") {
            return Err(program.place.refuse(pick(
                "program = false necesita un [[function]], y no admite [[check]]",
                "program = false needs a [[function]], and takes no [[check]]",
            )));
        }
        checks.truncate(1);
    }
    for fields in top.each("function")? {
        fields.allow(functions::KEYS, TOP_KEYS)?;
        let (function, check) = functions::function(fields, spec)?;
        if checks.iter().any(|other| other.id == check.id) {
            return Err(fields.place.refuse(&format!(
                "{} {}",
                pick("un resultado ya se llama", "a result is already called"),
                quote(&check.id)
            )));
        }
        spec.functions.push(function);
        checks.push(check);
    }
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
        spec.extras.extend((!check.is_required).then(|| check.id.clone()));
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
        is_required: !fields.is_true("extra")?,
    })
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
