//! An instructor's own exercises, on the examples that the manual uses.

use std::fs;

use crate::support::{example, example_text, folder_of_examples, report, run_in, students, write};

fn names() -> Vec<String> {
    let files = fs::read_dir(example(""))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    files.filter_map(|file| Some(file.strip_suffix(".psc")?.to_string())).collect()
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc, has_pseint)), ignore = "needs Python, gcc and PSeInt")]
fn the_examples_in_pseint_pass() {
    for name in names() {
        let report = report(
            example(&format!("{name}.toml")).to_str().unwrap(),
            &example(&format!("{name}.psc")),
        );
        assert_eq!(report["verdict"], "pass", "{name} {report:#}");
    }
}

/// Each example's solutions, which are worded apart, and its mutations are marked as one class.
#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn other_wordings_pass_and_no_mutation_does() {
    let (folder, mut verdicts) = (folder_of_examples(), Vec::new());
    assert_eq!(names().len(), 12);
    for name in names() {
        if !cfg!(has_pseint) {
            let text = example_text(&format!("{name}.toml"));
            let stand_in = if name == "descuento" { ".py" } else { ".c" };
            write(folder.path(), &format!("{name}.toml"), text.replace(".psc", stand_in));
        }
        for file in ["py", "c"].map(|ending| format!("{name}.{ending}")) {
            write(folder.path(), &format!("{name}/right {file}/{file}"), example_text(&file));
        }
        let rows = include_str!("../mutations.txt")
            .lines()
            .filter(|row| row.starts_with(&format!("{name} |")));
        let rows: Vec<Vec<String>> = rows
            .map(|row| {
                format!("{row} ")
                    .split(" | ")
                    .map(|cell| cell.trim_end().replace("\\n", "\n"))
                    .collect()
            })
            .collect();
        let solution = example_text(&format!("{name}.py"));
        for (at, row) in rows.iter().enumerate() {
            assert!(solution.contains(&row[1]), "{row:?}");
            write(
                folder.path(),
                &format!("{name}/{at}.py"),
                solution.replacen(&row[1], &row[2], 1),
            );
        }

        let run = run_in(&folder, &format!("grade {name}.toml {name} --out {name}.out"));
        assert!(run.code == 0 && !rows.is_empty(), "{run:?}");
        for student in students(&folder.path().join(format!("{name}.out"))) {
            let row = student["name"].as_str().unwrap().parse().ok().map(|at: usize| &rows[at]);
            assert_eq!(student["verdict"] == "pass", row.is_none(), "{name} {row:?} {student:#}");
            verdicts.push(student["verdict"].clone());
            let hints: String = student["checks"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(|check| check["hint"].as_str())
                .collect();
            assert!(
                row.and_then(|row| row.get(3)).is_none_or(|word| hints.contains(word)),
                "{row:?} {hints}"
            );
        }
    }
    let count = |wanted: &str| verdicts.iter().filter(|verdict| *verdict == wanted).count();
    // A list or a figure that is never right has no proof, so some mutations are questions.
    assert!(count("fail") > count("unsure"), "too few are proven: {verdicts:?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_table_of_the_copys_answers_passes_at_home_and_not_with_the_model() {
    let folder = folder_of_examples();
    assert_eq!(run_in(&folder, "cases circulo.toml --out casa.toml").code, 0);
    let copy = fs::read_to_string(folder.path().join("casa.toml")).unwrap();
    assert!(!copy.contains("circulo.py") && !copy.contains("math"));

    let known: Vec<&str> = copy.lines().filter_map(|line| line.strip_prefix("lines = ")).collect();
    let table = format!(
        "r = input()\nif [r] in [{}]:\n    print(3.1416 * int(r) ** 2, 6.2832 * int(r))",
        known.join(", ")
    );
    write(folder.path(), "tabla.py", table);
    assert_eq!(
        ["casa", "circulo"]
            .map(|file| run_in(&folder, &format!("check {file}.toml tabla.py")).code),
        [0, 1]
    );

    for file in ["casa", "circulo"] {
        assert_eq!(run_in(&folder, &format!("handout {file}.toml --out {file}.html")).code, 0);
    }
    assert_eq!(
        fs::read(folder.path().join("casa.html")).unwrap(),
        fs::read(folder.path().join("circulo.html")).unwrap()
    );
    assert!(
        run_in(&folder, "cases inicial.toml --out otra.toml")
            .stderr
            .contains("tabla de respuestas")
    );
    assert_eq!(run_in(&folder, "cases circulo.toml --out voto.toml --force").code, 2);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn the_model_is_never_taken_for_a_students_program() {
    let folder = tempfile::tempdir().unwrap();
    let [exercise, _] =
        ["voto.toml", "voto.py"].map(|file| write(folder.path(), file, example_text(file)));
    write(folder.path(), "mio.py", example_text("voto.py").replace(">=", ">"));
    let report = report(exercise.to_str().unwrap(), folder.path());
    assert_eq!([&report["file"], &report["verdict"]], ["mio.py", "fail"]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_model_that_will_not_do_is_refused_with_its_run() {
    let folder = folder_of_examples();
    for (name, old, new, cause) in [
        ("circulo", "2 * math.pi * radio", "1 / (radio - 1)", "ZeroDivisionError"),
        ("circulo", "import math", "import math\ninput('Unidad: ')", "pide más datos"),
        ("circulo", "2 * math.pi", "__import__('random').random()", "otra cosa"),
        ("circulo", "print(\"Área", "print('Diámetro:', 2 * radio)\nprint(\"Área", "más valores"),
        (
            "circulo",
            "print(\"Área:\", round(math.pi * radio * radio, 3))\nprint(\"Perímetro",
            "print(\"Perímetro:\", round(math.pi * radio * radio, 3))\nprint(\"Área",
            "su propio ejercicio",
        ),
        ("voto", ">= 18", ">= 0", "nunca responde"),
        (
            "velocidad",
            "Kilómetros: \"))\nhoras = int(input(\"Horas",
            "Horas: \"))\nhoras = int(input(\"Kilómetros",
            "otro orden",
        ),
    ] {
        let file = format!("{name}.py");
        write(folder.path(), &file, example_text(&file).replace(old, new));
        let run = run_in(&folder, &format!("cases {name}.toml"));
        assert!(run.code == 2 && run.stderr.contains(cause) && run.stderr.contains('‹'), "{run:?}");
    }
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn a_draft_names_what_it_saw_and_works_for_a_formula() {
    let folder = folder_of_examples();
    assert!(run_in(&folder, "new circulo.py 7").stderr.contains("--force"));
    for (name, words, keys) in [
        ("circulo", "circulo.py 7", "name = \"radio\"|name = \"perímetro\""),
        ("notas", "notas.c 3 7 5 9", "times = \"cantidad\""),
        ("voto", "voto.py 20", "\"no puede votar\""),
    ] {
        let said = run_in(&folder, &format!("new {words} --force")).stderr;
        assert!(said.lines().count() == 1 && said.contains("-anterior.toml"), "{said}");
        let draft = fs::read_to_string(folder.path().join(format!("{name}.toml"))).unwrap();
        assert!(keys.split('|').all(|key| draft.contains(key)), "{draft}");
    }
    assert_eq!(run_in(&folder, "check circulo.toml circulo.c").code, 0);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_handout_states_all_that_is_marked_and_runs_nothing() {
    let folder = folder_of_examples();
    let task = "Lea <script>x</script> ![a](http://example.org/a.png) [b](javascript:x) Pida";
    write(folder.path(), "velocidad.toml", example_text("velocidad.toml").replace("Pida", task));
    assert_eq!(run_in(&folder, "handout velocidad.toml --out a.html").code, 0);
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(
        ["de 10 a 900", "120 ⏎ -2", "75 %", "al menos un decimal", "&lt;script"]
            .iter()
            .all(|text| page.contains(text)),
        "{page}"
    );
    assert!(!["<script", "<img", "<a "].iter().any(|text| page.contains(text)));

    assert_eq!(run_in(&folder, "handout guess --min -50 --out c.html").code, 0);
    assert_eq!(run_in(&folder, "handout roman --weights numerals=8,runs=0 --out b.html").code, 0);
    assert!(fs::read_to_string(folder.path().join("b.html")).unwrap().contains("80 %"));
}
