//! `aula cases`: what aula understood of an exercise file, and the copy of it for students.

use std::path::{Path, PathBuf};

use aula_console::{Console, Style, Table, harmless, pick, quote, shorten};
use aula_course::{Assignment, Exercise, file};
use aula_judge::own::{Case, Key};
use aula_judge::{Datum, Shape};
use clap::Args;

use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, TimeoutFlag};
use crate::model;
use crate::output::Output;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("ARCHIVO", "FILE"))]
    #[arg(help = pick("Un ejercicio propio o una tarea, en .toml", "An exercise of your own or an assignment, in .toml"))]
    file: PathBuf,

    #[arg(long, value_name = pick("ARCHIVO", "FILE"))]
    #[arg(help = pick("Escribe una copia para estudiantes, sin el modelo", "Write a copy for students, without the model"))]
    out: Option<PathBuf>,

    #[command(flatten)]
    force: ForceFlag,

    #[command(flatten)]
    timeout: TimeoutFlag,
}

pub(crate) fn run(console: &mut Console, flags: &Flags) -> Result<u8, Failure> {
    if let Some(path) = [Some(&flags.file), flags.out.as_ref()]
        .into_iter()
        .flatten()
        .find(|path| !file::is_named_by(&path.to_string_lossy()))
    {
        let cause = pick(
            "no termina en .toml\nSolo los ejercicios propios y las tareas tienen casos y copia",
            "does not end in .toml\nOnly your own exercises and assignments have cases and a copy",
        );
        return Err(format!("{} {cause}", shown(path)).into());
    }
    let mut assignment = file::open(&flags.file)?;
    model::run_all(&mut assignment, &flags.timeout.setting(), &mut |note| console.note(note))?;
    if let Some(out) = &flags.out {
        return write_copy(console, &assignment, out, flags.force.is_given);
    }
    for (at, exercise) in assignment.exercises().enumerate() {
        console.gap();
        console.say_in(Style::Bold, assignment.heading(at));
        match exercise.own() {
            Some(own) if own.is_by_hand() => console.say(pick(
                "Se califica a mano, y no tiene casos.",
                "It is marked by hand, and has no cases.",
            )),
            Some(own) => {
                for (nth, key) in own.keys.iter().enumerate() {
                    if own.keys.len() > 1 {
                        console.gap();
                        console.say(format!("{} {}", pick("Modelo", "Model"), nth + 1));
                    }
                    show(console, exercise, key);
                }
            }
            None => console.say(pick(
                "Es uno de los diez, y aula ya sabe cómo probarlo.",
                "It is one of the ten, and aula already knows how to try it.",
            )),
        }
    }
    Ok(0)
}

fn write_copy(
    console: &mut Console,
    assignment: &Assignment,
    out: &Path,
    force: bool,
) -> Result<u8, Failure> {
    let has_models = |other: Assignment| {
        other.exercises().filter_map(Exercise::own).any(|own| !own.models.is_empty())
    };
    if file::open(out).is_ok_and(has_models) {
        let cause = pick(
            "es un original, y una copia no lo reemplaza\nElija otro --out",
            "is an original, and no copy replaces it\nChoose another --out",
        );
        return Err(format!("{} {cause}", shown(out)).into());
    }
    let mut output = Output::of_file(out, force)?;
    output.write(out.file_name().unwrap_or_default(), file::students_copy(assignment)?)?;
    output.finish()?;
    for exercise in assignment.exercises() {
        if exercise.own().is_some_and(|own| {
            !own.models.is_empty() && own.keys[0].cases.iter().all(|case| !case.is_hidden)
        }) {
            let warning = pick(
                "no tiene más casos que los de la copia, así que una tabla de respuestas lo aprobaría; lea los programas",
                "has no other cases than those in the copy, so a table of answers would pass it; read the programs",
            );
            console.note(format!(
                "{} {} {warning}",
                pick("aviso:", "warning:"),
                quote(&exercise.title)
            ));
        }
    }
    console.say(format!("{} {}", pick("Entregue a la clase", "Give the class"), shown(out)));
    Ok(0)
}

fn show(console: &mut Console, exercise: &Exercise, key: &Key) {
    let inputs = |case: &Case| {
        let check = exercise.checks.iter().find(|check| Some(&check.id) == case.check.as_ref());
        let lines: Vec<String> =
            case.lines
                .iter()
                .map(|line| {
                    if line.contains(' ') || line.is_empty() { quote(line) } else { harmless(line) }
                })
                .collect();
        let hidden = if case.is_hidden { " *" } else { "" };
        format!(
            "{}{hidden}{}",
            shorten(&lines.join(" "), 48),
            check.map_or(String::new(), |check| format!(" ({})", check.id))
        )
    };
    let result = |result: &Option<Datum>| match result.as_ref().map(Datum::to_string) {
        None => pick("(no se muestra)", "(not shown)").into(),
        Some(text) if text.is_empty() => pick("(nada)", "(nothing)").into(),
        Some(text) => text,
    };
    console.gap();
    if key.spec.shows.iter().any(|show| matches!(show.shape, Shape::Figure | Shape::Table)) {
        for case in &key.cases {
            console.say(format!("{}: {}", pick("Datos", "Inputs"), inputs(case)));
            let results: Vec<String> = case.results.iter().map(result).collect();
            results
                .join("\n")
                .lines()
                .for_each(|line| console.say(format!("    {}", harmless(line))));
        }
    } else {
        let row = |case: &Case| {
            [inputs(case)]
                .into_iter()
                .chain(case.results.iter().map(|found| shorten(&result(found), 48)))
                .collect()
        };
        let headings = [pick("Datos", "Inputs").into()]
            .into_iter()
            .chain(key.spec.shows.iter().map(|show| show.name.clone()));
        console.table(&Table {
            title: None,
            headings: headings.collect(),
            rows: key.cases.iter().map(row).collect(),
        });
    }
    show_example(console, key);
    console.gap();
    let (count, hidden) = (key.cases.len(), key.cases.iter().filter(|case| case.is_hidden).count());
    let mut summary = format!("{}: {count}.", pick("Casos", "Cases"));
    if hidden > 0 {
        summary += pick(
            " Los que llevan * no van en la copia para estudiantes.",
            " Those with a * are not in the students' copy.",
        );
    }
    console.say(&summary);
    if key.oracle.is_some() && key.cases.iter().any(|case| !case.lines.is_empty()) {
        console.say(pick(
            "Un programa que los pasa recibe algunos más.",
            "A program that passes them gets some more.",
        ));
    }
    let made: Vec<&str> =
        key.spec.reads.iter().filter(|read| !read.is_typed).map(|read| &*read.name).collect();
    if !made.is_empty() {
        let note = pick(
            "Estos datos los genera el programa, y los casos solo valen si los pide",
            "The program makes these inputs, and the cases serve only if it asks for them",
        );
        console.say(format!("{note}: {}.", made.join(", ")));
    }
    console.say(format!("{}: {}.", pick("Comprobaciones", "Checks"), exercise.ids().join(", ")));
}

/// One run of the model, so that its author sees what is checked and what is not.
fn show_example(console: &mut Console, key: &Key) {
    if key.marked.is_empty() || key.spec.shows.is_empty() {
        return;
    }
    console.gap();
    console.say(pick(
        "Del modelo se comprueba solo lo que señalan las flechas:",
        "Of the model, only what the arrows point at is checked:",
    ));
    let lines: Vec<String> = key
        .marked
        .iter()
        .map(|(line, _)| shorten(line.replace('\t', " ").trim_end(), 44))
        .collect();
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    for (line, (_, results)) in lines.iter().zip(&key.marked) {
        let results: Vec<String> =
            results.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        let arrow = if results.is_empty() { "" } else { "← " };
        console.say(
            format!("│ {line:width$}  {arrow}{}", shorten(&results.join("; "), 74 - width))
                .trim_end(),
        );
    }
}
