//! `aula quiz`: a different sheet for each student, their key, and a bank of questions for Moodle.

mod gift;
mod kinds;
mod pages;
mod question;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use aula_console::flags::{Offering, value, within};
use aula_console::{Console, draw_seed, for_shell, pick, quote};
use aula_core::random::Rng;
use aula_core::text::fold;
use clap::Args;

use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, TitleFlag, no_exercise};
use crate::output::Output;
use question::{Kind, Question, Sheet};

const MAX_COPIES: usize = 5000;
const FILES: [&str; 3] = ["sheets.html", "key.html", "moodle.gift"];

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("EJERCICIO", "EXERCISE"), required = true)]
    #[arg(value_parser = Offering(value(read_exercise), aula_course::ten::NAMES.into()))]
    #[arg(help = pick("Uno o varios de los diez", "One or more of the ten"))]
    exercises: Vec<&'static str>,

    #[arg(long, value_name = pick("CARPETA", "DIR"))]
    #[arg(help = pick("Dónde se escriben las hojas y su clave", "Where the sheets and their key are written"))]
    out: PathBuf,

    #[command(flatten)]
    force: ForceFlag,

    #[arg(long, value_name = pick("ARCHIVO", "FILE"), conflicts_with = "copies")]
    #[arg(help = pick("La lista de clase: un nombre por línea, un CSV o un .xlsx", "The class list: a name a line, a CSV or an .xlsx"))]
    students: Option<PathBuf>,

    #[arg(long, value_name = "N", value_parser = within(1..=MAX_COPIES), default_value_t = 1)]
    #[arg(help = pick("Sin lista, cuántas hojas numeradas", "With no list, how many numbered sheets"))]
    copies: usize,

    #[arg(long, value_name = "N", value_parser = within(1..=100_usize), default_value_t = 6)]
    #[arg(help = pick("Preguntas en cada hoja", "Questions on each sheet"))]
    questions: usize,

    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX))]
    #[arg(help = pick("La misma semilla da las mismas hojas", "The same seed gives the same sheets"))]
    seed: Option<u64>,

    #[command(flatten)]
    title: TitleFlag,
}

pub(crate) fn run(console: &mut Console, flags: &Flags) -> Result<u8, Failure> {
    let names = match &flags.students {
        Some(path) => {
            aula_lms::class_list(path, MAX_COPIES).map_err(|error| Failure::of_file(path, error))?
        }
        None => (1..=flags.copies).map(|number| number.to_string()).collect(),
    };
    // Students have aula too, and could try every seed that fits a whiteboard.
    let seed = flags.seed.unwrap_or_else(|| draw_seed() % 1_000_000_000_000);
    let kinds = kinds::in_turn(&flags.exercises, flags.questions);
    let course = flags.title.course.as_deref();

    let [sheets, key, bank] = FILES;
    let mut output = Output::new(&flags.out, &FILES, flags.force.is_given)?;
    output.write(sheets, pages::start_of_sheets(course))?;
    let mut namesakes = BTreeMap::new();
    let label = |name: &String| match namesakes
        .entry(fold(name))
        .and_modify(|count| *count += 1)
        .or_insert(1)
    {
        1 => name.clone(),
        count => format!("{name} ({count})"),
    };
    let labels: Vec<String> = names.iter().map(label).collect();
    // The key opens with everyone's answers. Drawing each sheet twice spares holding them all.
    let each_sheet = || {
        let sheet = |label: &String| Sheet {
            label: label.clone(),
            is_named: flags.students.is_some(),
            questions: draw(&kinds, &mut generator(seed, label)),
        };
        labels.iter().take_while(|_| !aula_runner::is_interrupted()).map(sheet)
    };
    let answers: String = each_sheet().map(|sheet| pages::answers(&sheet)).collect();
    output.write(key, pages::start_of_key(course, &command(flags, seed), &answers))?;
    let mut short_answers = gift::Bank::default();
    for sheet in each_sheet() {
        short_answers.add(&kinds, &sheet.questions);
        output.write(sheets, pages::sheet(course, &sheet))?;
        output.write(key, pages::key(&sheet))?;
    }
    output.write(sheets, crate::page::END)?;
    output.write(key, crate::page::END)?;
    output.write(bank, short_answers.file())?;
    output.finish()?;

    let mut left_out = flags.exercises.clone();
    left_out.retain(|exercise| kinds.iter().all(|(used, _)| used != exercise));
    if !left_out.is_empty() {
        let left_out = left_out.join(", ");
        console.note(pick(
            format!("nota: no cabe ninguna pregunta de {left_out}; aumente --questions"),
            format!("note: no question on {left_out} fits; raise --questions"),
        ));
    }
    console.say(summary(flags, &names));
    Ok(0)
}

/// It depends on the name and not on a place in the list, so adding a student changes no other.
fn generator(seed: u64, label: &str) -> Rng {
    // FNV-1a, since the standard library's hashes may change.
    let bytes = seed.to_le_bytes().into_iter().chain(fold(label).into_bytes());
    Rng::new(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }))
}

/// No question gives its own answer away, and none has the subject of another.
fn draw(kinds: &[(&str, Kind)], rng: &mut Rng) -> Vec<Question> {
    let mut subjects = BTreeSet::new();
    let question = |&(exercise, kind): &(&str, Kind)| {
        let sound = std::iter::repeat_with(|| (kind.draw)(rng))
            .flatten()
            .filter(|question| !question.shows_its_answer());
        // A very long quiz may use up a kind's subjects.
        let is_new = |(tries, question): &(usize, Question)| {
            subjects.insert(format!("{exercise} {}", question.subject)) || *tries == 200
        };
        sound.enumerate().find(is_new).map(|(_, question)| question)
    };
    kinds.iter().filter_map(question).collect()
}

/// The command that makes the same quiz again.
fn command(flags: &Flags, seed: u64) -> String {
    let class = match &flags.students {
        Some(path) => format!("--students {}", for_shell(&path.to_string_lossy())),
        None => format!("--copies {}", flags.copies),
    };
    let title = flags.title.course.iter().map(|course| format!(" --title {}", for_shell(course)));
    format!(
        "aula quiz {} {class} --questions {} --seed {seed}{}{} --out {}",
        flags.exercises.join(" "),
        flags.questions,
        title.collect::<String>(),
        pick("", " --lang en"),
        for_shell(&flags.out.to_string_lossy()),
    )
}

fn summary(flags: &Flags, names: &[String]) -> String {
    let (count, questions, out) = (names.len(), flags.questions, shown(&flags.out));
    let [first, last] = [&names[0], &names[count - 1]].map(|name| quote(name));
    let read = pick(
        format!("Estudiantes en la lista: {count}, de {first} a {last}.\n"),
        format!("Students on the list: {count}, from {first} to {last}.\n"),
    );
    let written = pick(
        format!(
            "Hojas: {count}. Preguntas en cada una: {questions}.\nEn {out}: sheets.html (para imprimir), key.html (la clave) y moodle.gift."
        ),
        format!(
            "Sheets: {count}. Questions on each: {questions}.\nIn {out}: sheets.html (to print), key.html (the key) and moodle.gift."
        ),
    );
    if flags.students.is_some() { read + &written } else { written }
}

fn read_exercise(text: &str) -> Result<&'static str, String> {
    let found = aula_course::ten::NAMES.iter().find(|name| **name == fold(text)).copied();
    let cause = match aula_course::file::is_named_by(text) {
        true => pick(
            "es un ejercicio propio, y solo hay preguntas para los diez",
            "is an exercise of your own, and there are questions for the ten only",
        ),
        false => pick("no es un ejercicio", "is not an exercise"),
    };
    found.ok_or_else(|| no_exercise(&format!("{} {cause}", quote(text)), false))
}
