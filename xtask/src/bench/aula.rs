//! The rows for `aula`: a check against check50's, whole checks, classes and a quiz.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use aula_testkit::root;

use super::classes::{edited, example, grade, seconds, solution};
use super::inputs::Input;
use super::measure::{Bench, Job, median};
use super::{Row, review};
use crate::{Result, output};

/// The examples that make the assignment of ten exercises.
const SHEET: [&str; 10] = [
    "circulo",
    "descuento",
    "notas",
    "temperaturas",
    "lados",
    "voto",
    "fibonacci",
    "espejo",
    "escalera",
    "velocidad",
];
const NEEDS_PSEINT: &str = "skipped; give PSeInt's interpreter in `AULA_PSEINT`";

pub(super) fn rows(bench: &Bench, row: Row) -> Result {
    let crates = root().join("crates");
    row(
        "aula check of an own exercise in Python, speed against check50",
        "at least 10×",
        &|| against_check50(bench),
    )?;
    let check = |exercise: PathBuf, program: PathBuf| {
        seconds(Command::new(bench.program("aula")).arg("check").args([exercise, program]), 7)
    };
    let own = |name: &str| check(example(&format!("{name}.toml")), example(&format!("{name}.py")));
    row(
        "aula grade, 40 programs in Python, of a matrix; of their own data: time against a formula",
        "2×; 5×",
        &|| {
            let class = |name: &str, program: PathBuf| {
                let files = |_| vec![("a".into(), program.clone())];
                grade(bench, &example(name).to_string_lossy(), 40, files).map(|(time, _)| time)
            };
            let formula = class("circulo.toml", example("circulo.py"))?;
            let matrix = class("traspuesta.toml", example("traspuesta.py"))?;
            let drawn = class("sorteo.toml", crates.join("aula/tests/term/sorteo/pass_random.py"))?;
            Ok(format!("{:.1}×; {:.1}×", matrix / formula, drawn / formula))
        },
    )?;
    row("aula check with a function, time against one without", "2×", &|| {
        let plain = edited(bench, "multiplo", "[[function]]\nname = \"es_multiplo\"", "")?;
        Ok(format!("{:.1}×", own("multiplo")? / check(plain, example("multiplo.py"))?))
    })?;
    let programs = [
        ("C", "guess/solutions/adivinar.c", "about 2 s"),
        ("Python", "guess/solutions/adivinar.py", "about 2 s"),
        ("Java", "aula/tests/programs/guess/pass_two_scanners.java", "3.5 s"),
    ];
    for (language, path, bar) in programs {
        row(&format!("aula check guess, a whole check in {language}"), bar, &|| {
            let mut command = Command::new(bench.program("aula"));
            Ok(format!(
                "{:.1} s",
                seconds(command.args(["check", "guess"]).arg(crates.join(path)), 3)?
            ))
        })?;
    }
    row(
        "aula grade guess, 40 programs in C and Python; 400; memory",
        "60 s; 12×; 200 MiB",
        &|| {
            let solution = |student: usize| {
                vec![(
                    "a".into(),
                    crates.join(format!("guess/solutions/adivinar.{}", ["c", "py"][student % 2])),
                )]
            };
            let [small, large] = [40, 400].map(|size| grade(bench, "guess", size, solution));
            let ((small, _), (large, memory)) = (small?, large?);
            Ok(format!("{small:.0} s; {:.1}×; {memory}", large / small))
        },
    )?;
    row("aula grade of an own exercise, 40 programs in Python, C and PSeInt", "15 s", &|| {
        let files = |student: usize| vec![("a".into(), solution("notas", student))];
        with_pseint(|| {
            Ok(format!(
                "{:.1} s",
                grade(bench, &example("notas.toml").to_string_lossy(), 40, files)?.0
            ))
        })
    })?;
    row(
        "aula grade of an assignment, 40 students of 10 exercises; again with one more spelling; with meaningless names; memory",
        "96 s; 0.25×; 2×; 200 MiB",
        &|| with_pseint(|| assignment(bench)),
    )?;
    row(
        "aula check of a program that prints 1,000 zeros; 80,000: time against 100; memory",
        "2×; 10×; 200 MiB",
        &|| long_replies(bench),
    )?;
    row("aula review, a decision and its next page, with 400 students", "100 ms", &|| {
        review::decision(bench)
    })?;
    row("aula quiz, 500 students", "about 1 s", &|| {
        let mut command = Command::new(bench.program("aula"));
        command.args("quiz roman baseconv --copies 500 --force --out".split(' '));
        Ok(format!("{:.2} s", seconds(command.arg(bench.folder.join("quiz")), 5)?))
    })
}

/// The program is right, and prints a list after its results.
fn long_replies(bench: &Bench) -> Result<String> {
    let (exercise, program) = (example("notas.toml"), bench.folder.join("zeros.py"));
    let time = |zeros: usize| -> Result<f64> {
        let source = fs::read_to_string(example("notas.py"))?;
        fs::write(&program, format!("{source}\nprint([0] * {zeros})\n"))?;
        seconds(Command::new(bench.program("aula")).arg("check").args([&exercise, &program]), 3)
    };
    let (short, long, longest) = (time(100)?, time(1000)?, time(80_000)?);
    let paths = [&exercise, &program].map(|path| path.to_string_lossy());
    let memory = bench
        .peak_memory(Job::to_file(&["aula", "check", &paths[0], &paths[1]], Input::Nothing))?;
    Ok(format!("{:.1}×; {:.1}×; {memory}", long / short, longest / short))
}

fn with_pseint(measure: impl Fn() -> Result<String>) -> Result<String> {
    if std::env::var_os("AULA_PSEINT").is_some() { measure() } else { Ok(NEEDS_PSEINT.into()) }
}

fn assignment(bench: &Bench) -> Result<String> {
    let path = bench.folder.join("tp.toml");
    let vote = edited(bench, "voto", "", "")?;
    let parts = SHEET.map(|name| {
        let file = if name == "voto" { vote.clone() } else { example(&format!("{name}.toml")) };
        format!("[[exercise]]\nuse = '{}'\n", file.display())
    });
    fs::write(&path, format!("title = 'TP'\n{}", parts.concat()))?;
    let time = |name: fn(usize, usize) -> String| {
        let files = |student: usize| {
            (0..)
                .zip(SHEET)
                .map(|(at, exercise)| (name(student, at), solution(exercise, student + at)))
                .collect()
        };
        grade(bench, &path.to_string_lossy(), 40, files)
    };
    let (named, _) = time(|_, at| format!("ej{}", at + 1))?;
    edited(bench, "voto", "one_of = [\"puede votar\"", "one_of = [[\"puede votar\", \"vota\"]")?;
    let mut again = Command::new(bench.program("aula"));
    again.arg("grade").args([&path, &bench.folder.join("class")]).args(["--force", "--out"]);
    let again = seconds(again.arg(bench.folder.join("marks")), 1)?;
    let (unnamed, memory) =
        time(|student, at| format!("x{}", char::from(b'a' + ((7 * at + student) % 10) as u8)))?;
    Ok(format!("{named:.0} s; {:.2}×; {:.1}×; {memory}", again / named, unnamed / named))
}

fn against_check50(bench: &Bench) -> Result<String> {
    if output(Command::new("check50").arg("--version")).is_err() {
        return Ok("skipped; `pip install check50==3.5.0`".into());
    }
    // check50 takes whatever is in the current folder.
    let folder = bench.folder.join("student");
    fs::create_dir_all(&folder)?;
    fs::copy(example("voto.py"), folder.join("voto.py"))?;
    let table = output(Command::new(bench.program("aula")).arg("cases").arg(example("voto.toml")))?;
    let case = |row: &str| {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim_matches([' ', '*'])).collect();
        cells.get(1)?.parse::<u8>().ok().map(|age| [age.to_string(), format!("(?i){}", cells[2])])
    };
    let cases: Vec<[String; 2]> = table.lines().filter_map(case).collect();
    fs::write(folder.join("cases.json"), serde_json::to_string(&cases)?)?;

    let (mut ours, mut theirs) = (Command::new(bench.program("aula")), Command::new("check50"));
    ours.arg("check").args([example("voto.toml"), folder.join("voto.py")]);
    theirs.args(["--output", "json", "--dev"]).arg(root().join("xtask/peers/checks"));
    theirs.current_dir(folder).env("PYTHONDONTWRITEBYTECODE", "1");
    if cases.is_empty() || !output(&mut theirs)?.contains(r#""passed": true"#) {
        return Err("check50 does not pass the model solution".into());
    }
    let turns: Vec<[f64; 2]> = (0..3)
        .map(|_| Ok([seconds(&mut ours, 1)?, seconds(&mut theirs, 1)?]))
        .collect::<Result<_>>()?;
    let [ours, theirs] = [0, 1].map(|side| median(turns.iter().map(|turn| turn[side]).collect()));
    let ratio = median(turns.iter().map(|[ours, theirs]| theirs / ours).collect());
    Ok(format!("{ratio:.0}× ({ours:.2} s, {theirs:.1} s, {} cases)", cases.len()))
}
