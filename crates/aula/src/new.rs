//! `aula new`: the draft of an exercise file, from a few runs of its model.

use std::path::PathBuf;

use aula_console::{Console, for_shell, pick};
use aula_course::file;
use aula_judge::own::draft;
use clap::Args;

use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, TimeoutFlag};
use crate::model::Model;
use crate::output::Output;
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
    let model = Model::build(&flags.model, flags.timeout.duration())?;
    let path = flags.model.with_extension("toml");
    let mut output = Output::of_file(&path, flags.force.is_given)?;
    let advice = pick(
        "Escriba tras el modelo los datos de una ejecución, como en: aula new suma.py 3 4",
        "After the model, give the inputs of one run, as in: aula new sum.py 3 4",
    );
    let draft = model
        .ask(words::the_model(), |program| draft(program, &model.constants, &flags.inputs))
        .map_err(|cause| format!("{cause}\n{advice}"))?;
    output.write(
        path.file_name().unwrap_or_default(),
        file::draft(
            &draft,
            &flags.model.file_name().unwrap_or_default().to_string_lossy(),
            model.uses_pi,
        ),
    )?;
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

    let tried = file::open(&path).and_then(|written| {
        written
            .exercises()
            .filter_map(|exercise| exercise.own())
            .try_for_each(|own| model.learn(&own.spec, &[]).map(drop))
    });
    if let Err(cause) = tried {
        console.note(format!(
            "{} {cause}",
            pick(
                "nota: el borrador aún no sirve tal cual, porque",
                "note: the draft does not work yet as it is, because"
            )
        ));
    }
    Ok(0)
}
