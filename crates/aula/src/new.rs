//! `aula new`: the draft of an exercise file, from a few runs of its model.

use std::fs;
use std::path::{Path, PathBuf};

use aula_console::{Console, for_shell, pick};
use aula_course::{Kind, file};
use aula_judge::own::draft;
use aula_runner::Setting;
use clap::Args;

use crate::examine::Examiner;
use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, TimeoutFlag};
use crate::model::Model;
use crate::output::{Output, free_name};
use crate::words;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("MODELO", "MODEL"))]
    #[arg(help = pick("Su solución, en Python, C, C++, Java o PSeInt", "Your solution, in Python, C, C++, Java or PSeInt"))]
    model: PathBuf,

    #[arg(value_name = pick("DATO", "INPUT"), allow_negative_numbers = true)]
    #[arg(help = pick("Los datos de una ejecución cualquiera, en orden", "The inputs of any one run, in order"))]
    inputs: Vec<String>,

    #[command(flatten)]
    force: ForceFlag,

    #[command(flatten)]
    timeout: TimeoutFlag,
}

pub(crate) fn run(console: &mut Console, flags: &Flags) -> Result<u8, Failure> {
    let model = Model::build(&flags.model, &flags.timeout.setting())?;
    let path = flags.model.with_extension("toml");
    let mut output = Output::of_file(&path, flags.force.is_given)?;
    let advice = pick(
        "Escriba tras el modelo los datos de una ejecución, como en: aula new suma.py 3 4",
        "After the model, give the inputs of one run, as in: aula new sum.py 3 4",
    );
    let draft = model
        .ask(words::the_model(), |program| draft(program, &model.constants.all, &flags.inputs))
        .map_err(|cause| {
            if cause.contains("generator =") { cause } else { format!("{cause}\n{advice}") }
        })?;
    let plain = file::draft(
        &draft,
        &flags.model.file_name().unwrap_or_default().to_string_lossy(),
        model.uses_pi,
    );
    let works = |text: &String| try_out(&model, &path, text, &flags.timeout.setting());
    let text =
        with_its_function(&model, &plain).filter(|text| works(text).is_ok()).unwrap_or(plain);
    if let Err(cause) = works(&text) {
        console.note(format!(
            "{}: {cause}",
            pick(
                "nota: el borrador aún no sirve tal cual",
                "note: the draft does not work yet as it is"
            )
        ));
    }
    Failure::unless_interrupted()?;
    let name = path.file_name().unwrap_or_default();
    if fs::read(&path).is_ok_and(|old| old != text.as_bytes()) {
        let copy = free_name(&path, pick("anterior", "earlier"));
        console.note(format!(
            "{} {}",
            pick(
                "nota: el archivo que había se guarda como",
                "note: the file that was there is kept as"
            ),
            shown(&copy)
        ));
        output.keep_as(name.into(), copy.file_name().unwrap_or_default().into());
    }
    output.write(name, text)?;
    output.finish()?;

    let mut steps = vec![pick(
        "escriba el enunciado en task, y revise los nombres y los rangos",
        "write the statement in task, and look over the names and the ranges",
    )];
    steps.extend(draft.gaps.iter().map(|&gap| file::gap(gap)));
    steps.dedup();
    console.say(format!(
        "{} {}. {}",
        pick("Se escribió", "Wrote"),
        shown(&path),
        pick("Ábralo con un editor, y:", "Open it in an editor, and:")
    ));
    steps.iter().for_each(|step| console.say(format!("- {step}")));
    console.say(format!(
        "{} aula cases {}",
        pick("Después, vea sus casos:", "Then see its cases:"),
        for_shell(&path.to_string_lossy())
    ));

    Ok(0)
}

/// The draft with a `[[function]]`, where the model has just one that takes something.
fn with_its_function(model: &Model, draft: &str) -> Option<String> {
    let mut signatures = model.project.as_ref()?.signatures();
    signatures.retain(|signature| !signature.parameters.is_empty());
    let [only] = &signatures[..] else { return None };
    Some(format!("{draft}\n[[function]]\nname = \"{}\"\n", only.name))
}

/// Reads a draft as if it were at `path`, and judges its model by it.
fn try_out(model: &Model, path: &Path, text: &str, setting: &Setting) -> Result<(), String> {
    let mut assignment = file::of_text(path, text)?;
    if let Kind::Own(own) = &mut assignment.parts[0].exercise.kind {
        own.keys = vec![model.learn(&own.spec, &Default::default(), setting)?.0];
    }
    let examiner = Examiner { assignment: &assignment, setting };
    let outcomes =
        model.project.iter().flat_map(|project| examiner.programs(vec![project.clone()], &[], &[]));
    let mut checks = outcomes.flat_map(|outcome| outcome.checks);
    checks.find_map(|check| check.message).map_or(Ok(()), Err)
}
